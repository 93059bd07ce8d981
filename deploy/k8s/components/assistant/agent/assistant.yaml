apiVersion: v1
kind: ServiceAccount
metadata:
  name: assistant
  annotations:
    # Each call is also held to its caller's scopes. Name fewer here to keep some actions from the model.
    waypost/scopes: "*:*"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: assistant
  labels: {app.kubernetes.io/component: agent}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: assistant}
  template:
    metadata:
      labels: {app.kubernetes.io/name: assistant}
    spec:
      serviceAccountName: assistant
      containers:
        - name: waypost
          image: waypost/assistant:0.1.0
          args: [run, assistant]
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "1", memory: 512Mi}
          env:
            - {name: WAYPOST_ASSISTANT_MODEL_FILE, value: /run/waypost/secrets/model}
            - {name: WAYPOST_ASSISTANT_URL_FILE, value: /run/waypost/secrets/url}
            - {name: WAYPOST_ASSISTANT_KEY_FILE, value: /run/waypost/secrets/key}
          volumeMounts:
            - {name: secrets, mountPath: /run/waypost/secrets, readOnly: true}
      volumes:
        - name: secrets
          secret: {secretName: assistant}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: assistant
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: assistant}
---
# The model's endpoint: HTTPS, or the usual ports of llama.cpp and Ollama.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: assistant
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: assistant}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 443}, {port: 8080}, {port: 11434}]
