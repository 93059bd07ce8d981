# Any replica reports the whole mesh. The target is the number of tasks that one instance runs at once.
# An agent with read-only actions never goes to zero, because those calls do not queue.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: prereview
spec:
  scaleTargetRef: {name: prereview}
  minReplicaCount: 0
  maxReplicaCount: 10
  pollingInterval: 5
  advanced:
    scalingModifiers: {formula: queued + running, target: "4"}
  triggers:
    - name: queued
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="prereview",state="queued"}
        targetValue: "4"
    - name: running
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="prereview",state="running"}
        targetValue: "4"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: policy
spec:
  scaleTargetRef: {name: policy}
  minReplicaCount: 2
  maxReplicaCount: 10
  pollingInterval: 5
  advanced:
    scalingModifiers: {formula: queued + running, target: "64"}
  triggers:
    - name: queued
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="policy",state="queued"}
        targetValue: "64"
    - name: running
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="policy",state="running"}
        targetValue: "64"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: report
spec:
  scaleTargetRef: {name: report}
  minReplicaCount: 0
  maxReplicaCount: 10
  pollingInterval: 5
  advanced:
    scalingModifiers: {formula: queued + running, target: "4"}
  triggers:
    - name: queued
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="report",state="queued"}
        targetValue: "4"
    - name: running
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="report",state="running"}
        targetValue: "4"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: finance
spec:
  scaleTargetRef: {name: finance}
  minReplicaCount: 2
  maxReplicaCount: 10
  pollingInterval: 5
  advanced:
    scalingModifiers: {formula: queued + running, target: "32"}
  triggers:
    - name: queued
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="finance",state="queued"}
        targetValue: "32"
    - name: running
      type: metrics-api
      metadata:
        url: http://registry.waypost.svc:8702/metrics
        format: prometheus
        valueLocation: waypost_tasks{agent="finance",state="running"}
        targetValue: "32"
