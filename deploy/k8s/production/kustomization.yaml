# An example to copy: your own PostgreSQL and S3, with TLS, monitoring and autoscaling.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: waypost
resources: [../base]
components:
  - ../components/nats
  - ../components/ingress
  - ../components/prometheus
  - ../components/keda
images:
  - {name: waypost/registry, newName: images.example.com/waypost/registry}
  - {name: waypost/prereview, newName: images.example.com/waypost/prereview}
  - {name: waypost/policy, newName: images.example.com/waypost/policy}
  - {name: waypost/report, newName: images.example.com/waypost/report}
  - {name: waypost/finance, newName: images.example.com/waypost/finance}
configMapGenerator:
  - name: registry
    behavior: merge
    literals:
      - WAYPOST_PUBLIC_URL=https://mesh.example.com
patches:
  - target: {kind: Gateway}
    patch: |
      # One of `kubectl get gatewayclass`.
      - {op: replace, path: /spec/gatewayClassName, value: example}
      - {op: add, path: /spec/listeners/0/hostname, value: mesh.example.com}
      - {op: add, path: /spec/listeners/1/hostname, value: mesh.example.com}
