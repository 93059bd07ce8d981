apiVersion: v1
kind: ServiceAccount
metadata:
  name: finance
  annotations:
    waypost/scopes: ""
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: finance
  labels: {app.kubernetes.io/component: agent}
spec:
  # Read-only calls do not queue, so one instance must outlast an eviction.
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: finance}
  template:
    metadata:
      labels: {app.kubernetes.io/name: finance}
    spec:
      serviceAccountName: finance
      containers:
        - name: waypost
          image: waypost/finance:0.1.0
          args: [run, finance]
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {cpu: "1", memory: 512Mi}
          env:
            - {name: WAYPOST_FINANCE_DATABASE_URL_FILE, value: /run/waypost/secrets/finance-database-url}
          volumeMounts:
            - {name: secrets, mountPath: /run/waypost/secrets, readOnly: true}
      volumes:
        - name: secrets
          secret:
            secretName: waypost
            items:
              - {key: finance-database-url, path: finance-database-url}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: finance
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: finance}
---
# The ledger's database, direct or through PgBouncer, and Stripe.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: finance
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: finance}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 5432}, {port: 6432}, {port: 443}]
