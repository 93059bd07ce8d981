# The target is 70% of what one instance can use: two cores for OCR, and one for the others.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: prereview
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: prereview}
  minReplicas: 1
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 1400m}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: policy
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: policy}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 700m}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: report
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: report}
  minReplicas: 1
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 700m}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: finance
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: finance}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 700m}
