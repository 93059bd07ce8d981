apiVersion: v1
kind: ServiceAccount
metadata:
  name: prereview
  annotations:
    waypost/scopes: prereview:write mesh:publish:prereview_passed
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: prereview
  labels: {app.kubernetes.io/component: agent}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: prereview}
  template:
    metadata:
      labels: {app.kubernetes.io/name: prereview}
    spec:
      serviceAccountName: prereview
      containers:
        - name: waypost
          image: waypost/prereview:0.1.0
          args: [run, prereview]
          resources:
            requests: {cpu: "1", memory: 1280Mi}
            limits: {cpu: "2", memory: 2Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: prereview
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: prereview}
