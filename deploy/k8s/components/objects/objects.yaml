apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: objects
spec:
  serviceName: objects
  selector:
    matchLabels: {app.kubernetes.io/name: objects}
  template:
    metadata:
      labels: {app.kubernetes.io/name: objects}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: objects
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          image: chrislusf/seaweedfs:4.18
          command: [weed]
          # Only the S3 port asks for a key, so the other parts stay on loopback.
          args:
            - server
            - -dir=/data
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -master.telemetry=false
            - -master.volumeSizeLimitMB=256
            - -volume.max=32
            - -s3
            - -s3.ip.bind=0.0.0.0
            - -s3.port.iceberg=0
            - -s3.config=/run/waypost/secrets/objects.json
          ports:
            - {name: s3, containerPort: 8333}
          readinessProbe:
            httpGet: {path: /healthz, port: s3}
            periodSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
            - {name: secrets, mountPath: /run/waypost/secrets, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: secrets
          secret:
            secretName: waypost
            items: [{key: objects.json, path: objects.json}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: objects
spec:
  selector: {app.kubernetes.io/name: objects}
  ports:
    - {name: s3, port: 8333, targetPort: s3}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: objects
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: objects}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: registry}
      ports: [{port: 8333}]
