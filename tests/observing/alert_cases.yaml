# For `promtool test rules`. Each case has series that must raise its alert, beside some that must not.
rule_files: [../../deploy/k8s/components/prometheus/alerts.yaml]
tests:
  - name: no instance, but not while scaled to zero or starting
    interval: 1m
    input_series:
      - {series: 'waypost_instances{agent="down"}', values: 0x10}
      - {series: 'waypost_tasks{agent="down",state="queued"}', values: 1x10}
      - {series: 'waypost_instances{agent="idle"}', values: 0x10}
      - {series: 'waypost_tasks{agent="idle",state="queued"}', values: 0x10}
      - {series: 'waypost_tasks{agent="idle",state="waiting"}', values: 3x10}
      - {series: 'waypost_instances{agent="busy"}', values: 1x10}
      - {series: 'waypost_tasks{agent="busy",state="queued"}', values: 9x10}
      - {series: 'waypost_instances{agent="starting"}', values: 0x10}
      - {series: 'waypost_tasks{agent="starting",state="queued"}', values: 0x7 1x2}
      - {series: waypost_database_up, values: 1x10}
    promql_expr_test:
      - expr: &firing 'count by (alertname, agent) (ALERTS{alertstate="firing"})'
        eval_time: 10m
        exp_samples: [{labels: '{alertname="WaypostNoInstance",agent="down"}', value: 1}]

  - name: a backlog that grows, once for both replicas
    interval: 1m
    input_series:
      - {series: 'waypost_tasks{pod="a",agent="growing",state="queued"}', values: 100+10x30}
      - {series: 'waypost_tasks{pod="b",agent="growing",state="queued"}', values: 100+10x30}
      - {series: 'waypost_tasks{pod="a",agent="small",state="queued"}', values: 60+1x30}
      - {series: 'waypost_tasks{pod="b",agent="small",state="queued"}', values: 60+1x30}
      - {series: 'waypost_tasks{agent="shrinking",state="queued"}', values: 9000-10x30}
      - {series: 'waypost_tasks{agent="burst",state="queued"}', values: 0x10 5000-10x19}
      - {series: waypost_database_up, values: 1x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples: [{labels: '{alertname="WaypostBacklogGrowing",agent="growing"}', value: 1}]

  - name: dead letters and old questions
    interval: 1m
    input_series:
      - {series: 'waypost_dead_letters{agent="failing"}', values: 2x10}
      - {series: 'waypost_dead_letters{agent="retried"}', values: 2x8 0x1}
      - {series: 'waypost_oldest_question_age_seconds{agent="forgotten"}', values: 86000+60x10}
      - {series: 'waypost_oldest_question_age_seconds{agent="asking"}', values: 80000+60x10}
      - {series: waypost_database_up, values: 1x10}
    promql_expr_test:
      - expr: *firing
        eval_time: 10m
        exp_samples:
          - {labels: '{alertname="WaypostDeadLetters",agent="failing"}', value: 1}
          - {labels: '{alertname="WaypostOldQuestion",agent="forgotten"}', value: 1}

  - name: the budget burns at 0.8%, 0.4% and 0.2% of calls, and after an outage has ended
    interval: 1m
    input_series:
      - {series: 'waypost_calls_total{namespace="fast"}', values: 0+1000x90}
      - {series: 'waypost_call_faults_total{namespace="fast"}', values: 0+8x90}
      - {series: 'waypost_calls_total{namespace="slow"}', values: 0+1000x90}
      - {series: 'waypost_call_faults_total{namespace="slow"}', values: 0+4x90}
      - {series: 'waypost_calls_total{namespace="bearable"}', values: 0+1000x90}
      - {series: 'waypost_call_faults_total{namespace="bearable"}', values: 0+2x90}
      - {series: 'waypost_calls_total{namespace="mended"}', values: 0+1000x90}
      - {series: 'waypost_call_faults_total{namespace="mended"}', values: 0+100x50 5000x39}
      - {series: waypost_database_up, values: 1x90}
    promql_expr_test:
      - expr: count by (alertname, namespace) (ALERTS{alertstate="firing"})
        eval_time: 90m
        exp_samples:
          - {labels: '{alertname="WaypostErrorBudgetBurningFast",namespace="fast"}', value: 1}
          - {labels: '{alertname="WaypostErrorBudgetBurning",namespace="fast"}', value: 1}
          - {labels: '{alertname="WaypostErrorBudgetBurning",namespace="slow"}', value: 1}

  - name: blind only when the last replica loses the database
    interval: 1m
    input_series:
      - {series: 'waypost_database_up{pod="a"}', values: 0x10}
      - {series: 'waypost_database_up{pod="b"}', values: 1x5 0x4}
    promql_expr_test:
      - {expr: *firing, eval_time: 5m, exp_samples: []}
      - expr: *firing
        eval_time: 10m
        exp_samples: [{labels: '{alertname="WaypostBlind"}', value: 1}]
