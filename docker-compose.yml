# Settings come from a file named .env beside this one, as docs/operations.md says.
name: stackpar

services:
  api:
    build: .
    command: ["stackpar", "serve", "--host", "0.0.0.0", "--port", "8000", "--workers", "${STACKPAR_WORKERS:-2}"]
    # All of it, so that the server can refuse a setting that is misspelt.
    env_file:
      - path: .env
        required: false
    environment:
      STACKPAR_DATABASE_URL: postgresql://stackpar@database/stackpar
      STACKPAR_TABLES_FOLDER: /home/stackpar/data/tables
      PGPASSWORD: ${POSTGRES_PASSWORD:-stackpar}
      STACKPAR_ALLOWED_HOSTS: localhost,127.0.0.1,${STACKPAR_ALLOWED_HOSTS:-}
      STACKPAR_CORS_ORIGINS:
      STACKPAR_GUESTS:
      STACKPAR_MAKE_TABLES:
      STACKPAR_PUBLIC_URL:
      STACKPAR_RATE_LIMIT:
      STACKPAR_ROOT_PATH:
      STACKPAR_SIGNUP_KEY:
      STACKPAR_SOLVER_PROCESSES:
      STACKPAR_STREAMS:
      STACKPAR_STREAMS_PER_CLIENT:
      STACKPAR_TRUSTED_PROXIES:
      STACKPAR_WARM_SOLVER:
    ports:
      - "127.0.0.1:8000:8000"
    volumes:
      - tables:/home/stackpar/data
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      # Straight to the port: urllib would go through HTTP_PROXY.
      test: ["CMD", "python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/health')"]
      interval: 10s
      timeout: 8s
      start_period: 30s
    init: true
    stop_grace_period: 40s
    restart: unless-stopped

  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: stackpar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-stackpar}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that runs during the first set-up listens only on its socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "stackpar"]
      interval: 5s
      timeout: 3s
      retries: 12
    restart: unless-stopped

volumes:
  games:
  tables:
