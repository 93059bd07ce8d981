# The whole mesh on one host, with Jaeger. Make its secrets first: waypost secrets --folder deploy/compose/secrets
name: waypost

x-closed: &closed
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-waypost: &waypost
  <<: *closed
  tmpfs: [/tmp]
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8702/readyz')"]
    interval: 10s
    start_period: 60s

x-settings: &settings
  WAYPOST_URL: http://registry:8700
  WAYPOST_HEALTH_PORT: "8702"
  OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4318

x-agent: &agent
  <<: *waypost
  depends_on:
    registry: {condition: service_healthy}

services:
  registry:
    <<: *waypost
    build: {context: ../.., args: {EXTRA: registry}}
    command: [registry]
    environment:
      <<: *settings
      WAYPOST_HOST: 0.0.0.0
      WAYPOST_SIGNING_SECRET_FILE: /run/secrets/signing-secret
      WAYPOST_MASTER_SECRET_FILE: /run/secrets/master-secret
      WAYPOST_DATABASE_URL_FILE: /run/secrets/database-url
      WAYPOST_FILES_URL: /files
      WAYPOST_TRACE_URL: http://localhost:16686/trace/{trace_id}
    secrets: [signing-secret, master-secret, database-url]
    volumes: ["files:/files"]
    ports: ["127.0.0.1:8700:8700", "127.0.0.1:8701:8701"]
    depends_on:
      postgres: {condition: service_healthy}

  prereview:
    <<: *agent
    build: {context: ../.., args: {EXTRA: prereview}}
    command: [run, prereview]
    environment:
      <<: *settings
      WAYPOST_TOKEN_FILE: /run/secrets/prereview-token
    secrets: [prereview-token]

  policy:
    <<: *agent
    build: {context: ../.., args: {EXTRA: policy}}
    command: [run, policy]
    environment:
      <<: *settings
      WAYPOST_TOKEN_FILE: /run/secrets/policy-token
    secrets: [policy-token]

  report:
    <<: *agent
    build: {context: ../.., args: {EXTRA: report}}
    command: [run, report]
    environment:
      <<: *settings
      WAYPOST_TOKEN_FILE: /run/secrets/report-token
    secrets: [report-token]

  finance:
    <<: *agent
    build: {context: ../.., args: {EXTRA: finance}}
    command: [run, finance]
    environment:
      <<: *settings
      WAYPOST_TOKEN_FILE: /run/secrets/finance-token
      WAYPOST_FINANCE_DATABASE_URL_FILE: /run/secrets/finance-database-url
    secrets: [finance-token, finance-database-url]

  assistant:
    <<: *agent
    profiles: [assistant]
    build: {context: ../.., args: {EXTRA: assistant}}
    command: [run, assistant]
    environment:
      <<: *settings
      WAYPOST_TOKEN_FILE: /run/secrets/assistant-token
      WAYPOST_ASSISTANT_MODEL:
      WAYPOST_ASSISTANT_URL:
      WAYPOST_ASSISTANT_KEY:
    secrets: [assistant-token]

  postgres:
    <<: *closed
    image: postgres:17.6-bookworm
    user: "999:999"
    environment:
      POSTGRES_PASSWORD_FILE: /run/secrets/postgres-password
    secrets:
      - postgres-password
      - {source: databases, target: /docker-entrypoint-initdb.d/databases.sql}
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: [/tmp, "/var/run/postgresql:uid=999,gid=999"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 60s

  jaeger:
    <<: *closed
    image: jaegertracing/jaeger:2.21.0
    environment: {JAEGER_LISTEN_HOST: 0.0.0.0}
    ports: ["127.0.0.1:16686:16686"]

volumes:
  files:
  postgres:

secrets:
  signing-secret: {file: secrets/signing-secret}
  master-secret: {file: secrets/master-secret}
  database-url: {file: secrets/database-url}
  finance-database-url: {file: secrets/finance-database-url}
  postgres-password: {file: secrets/postgres-password}
  databases: {file: secrets/databases.sql}
  prereview-token: {file: secrets/prereview-token}
  policy-token: {file: secrets/policy-token}
  report-token: {file: secrets/report-token}
  finance-token: {file: secrets/finance-token}
  assistant-token: {file: secrets/assistant-token}
