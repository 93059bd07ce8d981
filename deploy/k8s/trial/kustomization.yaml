# Everything in one namespace, for a cluster that has nothing else.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: waypost
resources: [../base]
components:
  - ../components/postgres
  - ../components/objects
  - ../components/nats
  - ../components/jaeger
