# For trials: one Consul in memory. It has no ACLs, so only the registry and the joiner may reach it.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [consul.yaml, joiner.yaml]
configMapGenerator:
  - name: registry
    behavior: merge
    literals:
      - WAYPOST_CONSUL_URL=http://consul:8500
