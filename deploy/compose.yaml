# Two Blocks processes with PostgreSQL and Redis, behind a proxy. docs/deploy.md has the steps.
name: blocks

x-server: &server
  build: ..
  restart: unless-stopped
  # The server finishes its requests within 10 seconds.
  stop_grace_period: 15s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-environment: &environment
  DATABASE_URL: postgres://blocks@postgres/blocks
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
  REDIS_URL: redis://redis
  BLOCKS_PROXY: '1'
  BLOCKS_ADMIN_TOKEN: ${BLOCKS_ADMIN_TOKEN:?Set it in deploy/.env}
  BLOCKS_WEBHOOK_URL: '${BLOCKS_WEBHOOK_URL:-}'
  BLOCKS_WEBHOOK_SECRET: '${BLOCKS_WEBHOOK_SECRET:-}'

services:
  # Only the proxy can be reached from outside.
  proxy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      BLOCKS_DOMAIN: ${BLOCKS_DOMAIN:?Set it in deploy/.env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  one:
    <<: *server
    environment:
      <<: *environment
      BLOCKS_ADDRESS: https://${BLOCKS_DOMAIN}/one

  two:
    <<: *server
    environment:
      <<: *environment
      BLOCKS_ADDRESS: https://${BLOCKS_DOMAIN}/two

  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: blocks
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets a new database up answers on its socket before it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=blocks]
      interval: 5s
      retries: 24

  # It holds only counts and the list of rooms, which the processes write again.
  redis:
    image: docker.io/library/redis:7
    restart: unless-stopped
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  certificates:
  database:
