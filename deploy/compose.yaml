services:
  cachito-api:
    image: cachito-api:2.1.0
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - "127.0.0.1:8000:8000"
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Docker refuses a `cpus` above the host's. This bounds the CPU too, and fits the memory.
    environment:
      CACHITO_WORKERS: 2
    mem_limit: 384m
    restart: unless-stopped
    # Requests already begun get up to 25 seconds.
    stop_grace_period: 30s
