# A public site: Caddy for HTTPS, two servers, Redis, and a relay for voice.
# See docs/public-hosting.md.
services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?Put DOMAIN=the.name.of.your.site in the file .env}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [tworooms]

  tworooms:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      TWOROOMS_PUBLIC_URL: https://${DOMAIN}
      TWOROOMS_STORE: redis://redis:6379/0
      # Only Caddy can reach the servers: they publish no port.
      TWOROOMS_TRUST_PROXY: "*"
      TWOROOMS_TURN: ${TURN_SECRET:+turn:${DOMAIN}:3478,turn:${DOMAIN}:3478?transport=tcp}
      TWOROOMS_TURN_SECRET: ${TURN_SECRET:-}
      TWOROOMS_RELAY_ONLY: ${RELAY_ONLY:-false}
    depends_on:
      redis:
        condition: service_healthy

  # It starts only with COMPOSE_PROFILES=voice. See docs/voice.md.
  coturn:
    image: coturn/coturn:4.6
    profiles: [voice]
    restart: unless-stopped
    # A relay takes a port for each link, which is too many to publish one by one.
    network_mode: host
    volumes:
      - ./deploy/turnserver.conf:/etc/coturn/turnserver.conf:ro
    environment:
      DOMAIN: ${DOMAIN}
      TURN_SECRET: ${TURN_SECRET:-}
      TURN_ADDRESSES: ${TURN_ADDRESSES:-}
    entrypoint: [sh, -c]
    command:
      - >-
        exec turnserver -c /etc/coturn/turnserver.conf --realm="$$DOMAIN"
        --static-auth-secret="$${TURN_SECRET:?Put it in the file .env}"
        $${TURN_ADDRESSES:+--external-ip=$$TURN_ADDRESSES}

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
    volumes:
      - games:/data

volumes:
  certificates:
  games:
