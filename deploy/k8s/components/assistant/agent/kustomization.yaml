# A folder of its own, so that the common patches reach no other Deployment.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: waypost
resources: [assistant.yaml]
components: [../../../base/common]
