# For trials: Jaeger with traces in memory. See them with: kubectl -n waypost port-forward service/jaeger 16686
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [jaeger.yaml]
configMapGenerator:
  - name: mesh
    behavior: merge
    literals:
      - OTEL_EXPORTER_OTLP_ENDPOINT=http://jaeger:4318
      - WAYPOST_TRACE_URL=http://localhost:16686/trace/{trace_id}
patches:
  # Running pods do not notice a change to `mesh`. This restarts them.
  - target: {kind: Deployment, labelSelector: app.kubernetes.io/part-of=waypost}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: any}
      spec:
        template:
          metadata:
            annotations: {waypost/traces: jaeger}
