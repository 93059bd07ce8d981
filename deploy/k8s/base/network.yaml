# No pod can be reached, unless another policy allows it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: closed
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
# Agents reach only this namespace, DNS and the cluster's trace collectors, unless a policy of their own allows more.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: agents
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: agent}
  policyTypes: [Egress]
  egress:
    - to: [{podSelector: {}}]
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to: [{namespaceSelector: {}}]
      ports: [{port: 4317}, {port: 4318}]
