# Made from alerts.yaml by `make rules`.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: waypost
spec:
  groups:
    - name: waypost
      rules:
        - record: waypost:queued
          expr: max by (namespace, agent) (waypost_tasks{state="queued"})
        - record: waypost:call_faults:ratio5m
          expr: sum by (namespace) (rate(waypost_call_faults_total[5m])) / sum by (namespace) (rate(waypost_calls_total[5m]))
        - record: waypost:call_faults:ratio30m
          expr: sum by (namespace) (rate(waypost_call_faults_total[30m])) / sum by (namespace) (rate(waypost_calls_total[30m]))
        - record: waypost:call_faults:ratio1h
          expr: sum by (namespace) (rate(waypost_call_faults_total[1h])) / sum by (namespace) (rate(waypost_calls_total[1h]))
        - record: waypost:call_faults:ratio6h
          expr: sum by (namespace) (rate(waypost_call_faults_total[6h])) / sum by (namespace) (rate(waypost_calls_total[6h]))
        - alert: WaypostNoInstance
          # An agent that is scaled to zero with nothing to do is well.
          expr: |
            max by (namespace, agent) (waypost_instances) == 0
            and max by (namespace, agent) (waypost_tasks{state="queued"}) > 0
          for: 5m
          labels: {severity: critical}
          annotations:
            summary: "{{ $labels.agent }} has queued tasks and no instance."
            description: Nothing is lost. Read the log of its last instance, and start one.
        - alert: WaypostBacklogGrowing
          expr: |
            waypost:queued > 100 and waypost:queued > (waypost:queued offset 10m)
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: "The queue of {{ $labels.agent }} keeps growing."
            description: Add instances, or see whether its actions have slowed.
        - alert: WaypostDeadLetters
          expr: max by (namespace, agent) (waypost_dead_letters) > 0
          for: 5m
          labels: {severity: warning}
          annotations:
            summary: "{{ $labels.agent }} failed to handle {{ $value }} events."
            description: List them with `waypost tasks --dead`, mend the cause, then run `waypost retry`.
        - alert: WaypostOldQuestion
          expr: max by (namespace, agent) (waypost_oldest_question_age_seconds) > 24 * 3600
          labels: {severity: warning}
          annotations:
            summary: "A question of {{ $labels.agent }} has been open for over a day."
            description: See `waypost questions`.
        - alert: WaypostErrorBudgetBurningFast
          # At 14.4 times the 0.05% allowed, an hour uses 2% of 30 days' budget.
          expr: waypost:call_faults:ratio1h > 14.4 * 0.0005 and waypost:call_faults:ratio5m > 14.4 * 0.0005
          for: 2m
          labels: {severity: critical}
          annotations:
            summary: Calls are failing fast enough to use a month's error budget in two days.
            description: See waypost_calls_total by action and code.
        - alert: WaypostErrorBudgetBurning
          expr: waypost:call_faults:ratio6h > 6 * 0.0005 and waypost:call_faults:ratio30m > 6 * 0.0005
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: Calls are failing fast enough to use a month's error budget in five days.
            description: See waypost_calls_total by action and code.
        - alert: WaypostBlind
          # The gauges are left out without the database, which would silence the alerts above.
          expr: absent(waypost_database_up == 1)
          for: 2m
          labels: {severity: critical}
          annotations:
            summary: No replica that Prometheus scrapes can reach the database.
            description: Check the registry's pods, then PostgreSQL.
