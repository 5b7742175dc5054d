# POSTGRES_PASSWORD=... docker compose up --build
x-moonfeed: &moonfeed
  build:
    context: ../..
    dockerfile: examples/reader/Dockerfile
  environment:
    MOONFEED_DATABASE: postgres://reader@database/reader
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    HOST: 0.0.0.0
  depends_on:
    database:
      condition: service_healthy
  init: true
  restart: unless-stopped

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: reader
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=reader]
      interval: 2s
      retries: 30
    restart: unless-stopped
    volumes:
      - data:/var/lib/postgresql/data

  web:
    <<: *moonfeed
    command: [node, examples/reader/server.js]
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *moonfeed
    command: [node, packages/cli/bin.cjs, watch, --quiet]
    deploy:
      replicas: 2

volumes:
  data:
