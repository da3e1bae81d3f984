# A production deployment of Lungward, with Orthanc as the PACS. See docs/deployment.md.
name: lungward

x-settings: &settings
  LUNGWARD_DATABASE_URL: postgresql://lungward:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/lungward
  LUNGWARD_BROKER_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
  LUNGWARD_LISTENER__HOST: 0.0.0.0
  # The time zone of results whose source images specify none.
  TZ: ${TZ:-UTC}
  LUNGWARD_PEERS: '[{"ae_title": "ORTHANC", "host": "orthanc", "port": 4242}]'

x-health: &health
  interval: 30s
  timeout: 20s
  start_period: 60s

x-lungward: &lungward
  build: .
  environment: *settings
  volumes:
    - data:/var/lib/lungward
    - audit:/var/lib/lungward-audit
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck:
    <<: *health
    test: [CMD, lungward, doctor, --only, disk, --only, database, --only, broker]
  init: true
  restart: unless-stopped
  stop_grace_period: 40s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  listener:
    <<: *lungward
    command: [listen]
    healthcheck:
      <<: *health
      test: [CMD, lungward, doctor, --only, database, --only, listener, --running]

  analyse:
    <<: *lungward
    command: [work, --queue, analyse]

  deliver:
    <<: *lungward
    command: [work, --queue, deliver]

  background:
    <<: *lungward
    command: [work, --queue, background]

  web:
    <<: *lungward
    command: [web]
    environment:
      <<: *settings
      LUNGWARD_WEB__HOST: 0.0.0.0
    ports:
      - 127.0.0.1:8080:8080

  analyse-gpu:
    <<: *lungward
    profiles: [gpu]
    build:
      context: .
      args: { EXTRAS: "[gpu]" }
    command: [work, --queue, analyse]
    environment:
      <<: *settings
      LUNGWARD_DEVICE: gpu
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: 1, capabilities: [gpu] }

  orthanc:
    image: orthancteam/orthanc:26.11.0
    environment:
      ORTHANC_JSON: |
        {
          "DicomAet": "ORTHANC",
          "AuthenticationEnabled": true,
          "RegisteredUsers": {"admin": "${ORTHANC_PASSWORD:?set it in .env}"},
          "DicomModalities": {"lungward": ["LUNGWARD", "listener", 11112]}
        }
    ports:
      - 127.0.0.1:8042:8042
      - 127.0.0.1:4242:4242
    volumes:
      - orthanc:/var/lib/orthanc/db
    healthcheck:
      <<: *health
      test: [CMD, /probes/test-aliveness.py]
    restart: unless-stopped

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: lungward
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      # The image refuses a volume of an earlier major version. See docs/upgrading.md.
      - postgres:/var/lib/postgresql
    healthcheck:
      <<: *health
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, lungward]
    restart: unless-stopped

  redis:
    image: redis:8.10
    # Redis only notifies workers, so persistence is disabled.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      <<: *health
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
    restart: unless-stopped

volumes:
  audit:
  data:
  orthanc:
  postgres:
