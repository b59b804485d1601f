apiVersion: apps/v1
kind: Deployment
metadata:
  name: cachito-api
spec:
  # The autoscaler sets the replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: cachito-api
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cachito-api
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      # The preStop pause, then up to 25 seconds for requests already begun.
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      # A Service called cachito would otherwise set CACHITO_PORT to a URL, and cause a warning.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: cachito-api
      containers:
        - name: cachito-api
          image: cachito-api
          ports:
            - name: http
              containerPort: 8000
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
            # The CPU limit also sets the number of workers.
            limits:
              cpu: "1"
              memory: 256Mi
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            initialDelaySeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Keep serving until the balancer has stopped sending requests here.
            preStop:
              exec:
                command: [sleep, "10"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
