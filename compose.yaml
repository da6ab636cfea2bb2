# Two copies of the server on one PostgreSQL, behind a proxy that shares requests between them.
# POSTGRES_PASSWORD=… docker compose up --build
name: soulshift

services:
  proxy:
    image: caddy:2
    configs:
      - source: proxy
        target: /etc/caddy/Caddyfile
    ports:
      - "127.0.0.1:8080:8080"
    depends_on: [server]
    restart: unless-stopped

  server:
    build: .
    environment:
      DATABASE_URL: postgres://soulshift@database/soulshift
      # Apart from the address, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    deploy:
      replicas: 2
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: soulshift
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, soulshift]
      interval: 5s
      retries: 12
    volumes:
      - fighters:/var/lib/postgresql/data
    restart: unless-stopped

configs:
  proxy:
    content: |
      :8080 {
        reverse_proxy {
          dynamic a server 8080
        }
      }

volumes:
  fighters:
