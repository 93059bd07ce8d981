# Two registry replicas and the four agents. The Secret `waypost`, from `waypost secrets`, names their stores.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: waypost
resources:
  - namespace.yaml
  - network.yaml
  - registry.yaml
  - prereview.yaml
  - policy.yaml
  - report.yaml
  - finance.yaml
components: [common]
configMapGenerator:
  # For the registry and every agent. Its name has no hash, so that agents deployed on their own can find it.
  - name: mesh
    options: {disableNameSuffixHash: true}
    literals:
      - WAYPOST_URL=http://registry:8700
      - WAYPOST_HEALTH_HOST=0.0.0.0
      - WAYPOST_HEALTH_PORT=8702
  - name: registry
    literals:
      - WAYPOST_HOST=0.0.0.0
