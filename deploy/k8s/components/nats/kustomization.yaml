# One NATS between the replicas. It stores nothing. While it is down, calls are slower and streams between replicas fail.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [nats.yaml]
configMapGenerator:
  - name: registry
    behavior: merge
    literals:
      - WAYPOST_NATS_URL=nats://nats:4222
