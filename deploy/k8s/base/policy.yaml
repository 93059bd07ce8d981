apiVersion: v1
kind: ServiceAccount
metadata:
  name: policy
  annotations:
    waypost/scopes: policy:write mesh:subscribe:prereview_passed mesh:publish:policy_matched
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: policy
  labels: {app.kubernetes.io/component: agent}
spec:
  # Read-only calls do not queue, so one instance must outlast an eviction.
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: policy}
  template:
    metadata:
      labels: {app.kubernetes.io/name: policy}
    spec:
      serviceAccountName: policy
      containers:
        - name: waypost
          image: waypost/policy:0.1.0
          args: [run, policy]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "1", memory: 512Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: policy
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: policy}
