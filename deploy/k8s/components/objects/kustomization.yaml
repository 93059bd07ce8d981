# For trials: one SeaweedFS as the S3 store. It makes the bucket at the first upload.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [objects.yaml]
