# What every Deployment of Waypost's own gets.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - path: every-agent.yaml
    target: {kind: Deployment, labelSelector: app.kubernetes.io/component=agent}
  - path: every-pod.yaml
    target: {kind: Deployment}
