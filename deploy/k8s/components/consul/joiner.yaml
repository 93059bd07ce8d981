# `waypost consul`, which brings tagged services into the mesh. It signs their tokens, and so is no ordinary agent.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: joiner
  labels: {app.kubernetes.io/part-of: waypost}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: joiner}
  template:
    metadata:
      labels: {app.kubernetes.io/name: joiner, app.kubernetes.io/part-of: waypost}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: waypost
          image: waypost/registry:0.1.0
          args: [consul]
          envFrom:
            - configMapRef: {name: mesh}
            - configMapRef: {name: registry}
          env:
            - {name: WAYPOST_SIGNING_SECRET_FILE, value: /run/waypost/secrets/signing-secret}
          ports:
            - {name: health, containerPort: 8702}
          startupProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: health}
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "1", memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: secrets, mountPath: /run/waypost/secrets, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: secrets
          secret:
            secretName: waypost
            items: [{key: signing-secret, path: signing-secret}]
