apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: waypost
spec:
  selector:
    matchLabels: {app.kubernetes.io/part-of: waypost}
  podMetricsEndpoints:
    - {port: health, interval: 15s}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: prometheus
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: waypost}
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: 8702}]
