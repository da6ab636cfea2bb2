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
    depends_on: [server, server-b]
    restart: unless-stopped

  server: &server
    build: .
    command: [node, dist-server/main.js, --host, 0.0.0.0, --port, "8080", --trust-proxy]
    environment:
      DATABASE_URL: postgres://soulshift@database/soulshift
      # Apart from the address, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    # A copy that is stopping warns the proxy, and then finishes what it has begun.
    stop_grace_period: 20s
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  server-b: *server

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
        # Each copy is named, as Caddy checks the health of no others. It cannot be left to try
        # again instead, since by then some versions have let go of the request's body.
        reverse_proxy server:8080 server-b:8080 {
          health_uri /ready
          health_interval 1s
          lb_try_duration 5s
          transport http {
            # Shorter than the server's, so that no request is sent as its connection closes.
            keepalive 2s
          }
        }
      }

volumes:
  fighters:
