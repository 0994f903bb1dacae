apiVersion: apps/v1
kind: Deployment
metadata:
  name: parcels
spec:
  replicas: 4
  selector:
    matchLabels: {app: parcels}
  template:
    metadata:
      labels: {app: parcels}
    spec:
      containers:
        - name: parcels
          image: registry.example/parcels:v0.9.0
          ports: [{containerPort: 8080}]
          envFrom: [{secretRef: {name: parcels}}]
