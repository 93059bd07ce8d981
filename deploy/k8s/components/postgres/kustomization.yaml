# For trials: one PostgreSQL with no replica and no backup, holding the mesh's database and the ledger.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [postgres.yaml]
