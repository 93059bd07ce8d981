apiVersion: v1
kind: ServiceAccount
metadata:
  name: report
  annotations:
    waypost/scopes: mesh:subscribe:policy_matched
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: report
  labels: {app.kubernetes.io/component: agent}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: report}
  template:
    metadata:
      labels: {app.kubernetes.io/name: report}
    spec:
      serviceAccountName: report
      containers:
        - name: waypost
          image: waypost/report:0.1.0
          args: [run, report]
          resources:
            requests: {cpu: 250m, memory: 1024Mi}
            limits: {cpu: "2", memory: 2Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: report
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: report}
