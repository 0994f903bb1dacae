local:
  service: Disk
  root: <%= Rails.root.join("storage") %>

google:
  service: GCS
  bucket: studio-uploads

# amazon:
#   service: S3
#   bucket: your_own_bucket
