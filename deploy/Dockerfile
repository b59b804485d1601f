# Build from the repository's root: docker build -f deploy/Dockerfile -t cachito-api:2.1.0 .
# BASE can be any image with Python 3.11 or newer as python3, and its venv module.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY requirements/runtime.txt .
RUN python3 -m venv /opt/cachito \
    && /opt/cachito/bin/pip install --no-cache-dir --only-binary :all: -r runtime.txt
COPY pyproject.toml README.md ./
COPY rules rules
COPY api api
RUN /opt/cachito/bin/pip install --no-cache-dir --no-deps . \
    && /opt/cachito/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
COPY --from=build /opt/cachito /opt/cachito
# /dev/shm stays writable when the root file system is not. The workers' heartbeats go there.
ENV PATH=/opt/cachito/bin:$PATH \
    CACHITO_HOST=0.0.0.0 \
    TMPDIR=/dev/shm
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["python3", "-c", "\
import http.client, os; \
ports = [os.getenv('CACHITO_PORT', ''), os.getenv('PORT', ''), '8000']; \
server = http.client.HTTPConnection('127.0.0.1', int(next(filter(str.isdigit, ports)))); \
server.request('GET', '/healthz'); \
raise SystemExit(server.getresponse().status != 200)"]
ENTRYPOINT ["cachito-api"]
CMD ["serve"]
