# An agent signs in with a token that only the mesh accepts, and that the kubelet replaces before it expires.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      labels: {app.kubernetes.io/component: agent}
    spec:
      automountServiceAccountToken: false
      containers:
        - name: waypost
          envFrom:
            - configMapRef: {name: mesh}
          env:
            - {name: WAYPOST_TOKEN_FILE, value: /run/waypost/account/token}
          volumeMounts:
            - {name: account, mountPath: /run/waypost/account, readOnly: true}
      volumes:
        - name: account
          projected:
            sources:
              - serviceAccountToken: {audience: waypost, expirationSeconds: 3600, path: token}
