apiVersion: apps/v1
kind: Deployment
metadata:
  name: consul
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: consul}
  template:
    metadata:
      labels: {app.kubernetes.io/name: consul}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: consul
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          image: hashicorp/consul:1.21
          command: [consul]
          args: [agent, -dev, -bind=127.0.0.1, -client=0.0.0.0, -dns-port=-1, -grpc-port=-1, -hcl=disable_update_check=true]
          ports:
            - {name: http, containerPort: 8500}
          readinessProbe:
            httpGet: {path: /v1/status/leader, port: http}
            periodSeconds: 5
          resources:
            requests: {cpu: 50m, memory: 128Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: consul
spec:
  selector: {app.kubernetes.io/name: consul}
  ports:
    - {name: http, port: 8500, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: consul
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: consul}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: registry}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: joiner}
      ports: [{port: 8500}]
