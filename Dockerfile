FROM python:3.13-slim AS build
WORKDIR /source
COPY requirements/run.txt requirements/
RUN python -m venv /opt/stackpar && /opt/stackpar/bin/pip install --no-cache-dir -r requirements/run.txt
COPY . .
RUN /opt/stackpar/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
# The folder exists so that a volume mounted on it belongs to the user.
RUN useradd --create-home --uid 10001 stackpar && install -d -m 700 -o stackpar /home/stackpar/data
COPY --from=build /opt/stackpar /opt/stackpar
ENV PATH=/opt/stackpar/bin:$PATH XDG_DATA_HOME=/home/stackpar/data
ENV STACKPAR_TABLES_FOLDER=/home/stackpar/data/tables
VOLUME /home/stackpar/data
USER 10001
EXPOSE 8000
# Straight to the port: urllib would go through HTTP_PROXY.
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open(f'http://127.0.0.1:{os.getenv(\"PORT\") or 8000}/health')"]
CMD ["stackpar", "serve", "--host", "0.0.0.0"]
