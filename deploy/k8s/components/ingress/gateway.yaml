# Clients look for gRPC on port 8701 of the host that they called. So one name and one certificate serve both,
# and agents inside the cluster do not go round through the gateway.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: waypost
spec:
  gatewayClassName: default
  listeners:
    - name: https
      protocol: HTTPS
      port: 443
      tls:
        certificateRefs: [{name: waypost-tls}]
    - name: grpc
      protocol: HTTPS
      port: 8701
      tls:
        certificateRefs: [{name: waypost-tls}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: registry
spec:
  parentRefs: [{name: waypost, sectionName: https}]
  rules:
    - backendRefs: [{name: registry, port: 8700}]
      # No limit: sockets, streams of updates and waits are long.
      timeouts: {request: 0s}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  name: registry
spec:
  parentRefs: [{name: waypost, sectionName: grpc}]
  rules:
    - backendRefs: [{name: registry, port: 8701}]
---
# A gateway's pods may be in any namespace, or outside the cluster. These two ports are public now in any case.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: registry}
  ingress:
    - ports: [{port: 8700}, {port: 8701}]
---
# Some controllers run the gateway's pods in this namespace.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-pods
spec:
  podSelector:
    matchLabels: {gateway.networking.k8s.io/gateway-name: waypost}
  ingress: [{}]
