# Each agent scales on its CPU use: the alternative to keda, for a cluster with only a metrics server.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [agents.yaml]
patches:
  # The autoscaler owns the count, and applying again must not set it back.
  - target: {kind: Deployment, labelSelector: app.kubernetes.io/component=agent}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: any}
      spec: {replicas: null}
