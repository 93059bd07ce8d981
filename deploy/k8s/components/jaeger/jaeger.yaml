apiVersion: apps/v1
kind: Deployment
metadata:
  name: jaeger
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: jaeger}
  template:
    metadata:
      labels: {app.kubernetes.io/name: jaeger}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: jaeger
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          image: jaegertracing/jaeger:2.21.0
          ports:
            - {name: otlp, containerPort: 4318}
            - {name: ui, containerPort: 16686}
          env:
            - {name: JAEGER_LISTEN_HOST, value: 0.0.0.0}
          readinessProbe:
            tcpSocket: {port: otlp}
            periodSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: jaeger
spec:
  selector: {app.kubernetes.io/name: jaeger}
  ports:
    - {name: otlp, port: 4318, targetPort: otlp}
    - {name: ui, port: 16686, targetPort: ui}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: jaeger
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: jaeger}
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels: {waypost/calls: "true"}
      ports: [{port: 4318}]
