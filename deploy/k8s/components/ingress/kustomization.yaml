# TLS for HTTP, WebSocket and gRPC, through the Gateway API. ../../production shows what to fill in.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [gateway.yaml]
