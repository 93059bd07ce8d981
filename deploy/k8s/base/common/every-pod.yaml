# What the registry and the agents have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
  labels: {app.kubernetes.io/part-of: waypost}
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {app.kubernetes.io/part-of: waypost}
    spec:
      # An agent drains for up to 20 s and exits within 5 more. The registry waits 5, drains for 10 and exits within 5.
      terminationGracePeriodSeconds: 30
      # A Service named waypost would otherwise set WAYPOST_PORT.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: waypost
          ports:
            - {name: health, containerPort: 8702}
          startupProbe:
            httpGet: {path: /healthz, port: health}
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /readyz, port: health}
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: health}
            timeoutSeconds: 5
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {}
