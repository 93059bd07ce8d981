# Each agent scales on its own queued and running tasks. Needs KEDA 2.17 or later, in the namespace keda.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [agents.yaml, network.yaml]
patches:
  # The autoscaler owns the count, and applying again must not set it back.
  - target: {kind: Deployment, labelSelector: app.kubernetes.io/component=agent}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: any}
      spec: {replicas: null}
