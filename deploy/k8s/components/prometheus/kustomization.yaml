# Scraping, alerts and a dashboard, for the Prometheus operator and Grafana in the namespace monitoring.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [scrape.yaml, rules.yaml]
configMapGenerator:
  - name: dashboard
    files: [waypost.json=dashboard.json]
    options:
      disableNameSuffixHash: true
      labels: {grafana_dashboard: "1"}
