# The assistant. It needs the Secret `assistant`, with the keys model, url and key.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [agent]
