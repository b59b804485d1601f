apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  - name: cachito-api
    # Where you pushed the image.
    newName: registry.example.com/cachito-api
    newTag: 2.1.0
