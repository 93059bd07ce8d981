apiVersion: apps/v1
kind: Deployment
metadata:
  name: registry
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: registry}
  template:
    metadata:
      labels: {app.kubernetes.io/name: registry}
    spec:
      serviceAccountName: registry
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: registry}
      containers:
        - name: waypost
          image: waypost/registry:0.1.0
          args: [registry]
          ports:
            - {name: http, containerPort: 8700}
            - {name: grpc, containerPort: 8701}
          envFrom:
            - configMapRef: {name: mesh}
            - configMapRef: {name: registry}
          env:
            - {name: WAYPOST_SIGNING_SECRET_FILE, value: /run/waypost/secrets/signing-secret}
            - {name: WAYPOST_MASTER_SECRET_FILE, value: /run/waypost/secrets/master-secret}
            - {name: WAYPOST_DATABASE_URL_FILE, value: /run/waypost/secrets/database-url}
            - {name: WAYPOST_FILES_URL_FILE, value: /run/waypost/secrets/files-url}
            - name: WAYPOST_KUBERNETES_NAMESPACES
              valueFrom:
                fieldRef: {fieldPath: metadata.namespace}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
          lifecycle:
            # New connections keep coming until every node has heard that this pod is leaving.
            preStop:
              sleep: {seconds: 5}
          volumeMounts:
            - {name: secrets, mountPath: /run/waypost/secrets, readOnly: true}
      volumes:
        - name: secrets
          secret:
            secretName: waypost
            items:
              - {key: signing-secret, path: signing-secret}
              - {key: master-secret, path: master-secret}
              - {key: database-url, path: database-url}
              - {key: files-url, path: files-url}
---
apiVersion: v1
kind: Service
metadata:
  name: registry
spec:
  selector: {app.kubernetes.io/name: registry}
  ports:
    - {name: http, port: 8700, targetPort: http, appProtocol: kubernetes.io/ws}
    - {name: grpc, port: 8701, targetPort: grpc, appProtocol: kubernetes.io/h2c}
    - {name: health, port: 8702, targetPort: health}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: registry
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: registry}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: registry
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: registry}
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels: {waypost/calls: "true"}
      ports: [{port: 8700}, {port: 8701}]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: registry
---
# An agent's scopes are an annotation on its account.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: read-accounts
rules:
  - {apiGroups: [""], resources: [serviceaccounts], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: registry-reads-accounts
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: read-accounts}
subjects:
  - {kind: ServiceAccount, name: registry}
