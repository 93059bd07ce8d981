# One image for each extra: registry, prereview, policy, report, finance, assistant, or graph for your own agents.
#   docker build --build-arg EXTRA=registry -t waypost/registry .
# 3.14 while ONNX Runtime, which prereview needs, has no build for 3.15.
ARG BASE=python:3.14-slim-trixie

FROM ${BASE} AS build
# A folder of wheels, mounted into the build, to use in place of the package index.
ARG WHEELS
RUN python3 -m venv /tools \
    && /tools/bin/pip install --no-cache-dir ${WHEELS:+--no-index --find-links $WHEELS} uv==0.14.1 \
    && python3 -m venv --without-pip /opt/waypost
# Bytecode is compiled now, because a read-only file system could not keep it.
ENV VIRTUAL_ENV=/opt/waypost UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source
COPY pyproject.toml requirements.txt ./
ARG EXTRA=registry
# py-rattler only fetches PostgreSQL for `waypost up`.
RUN /tools/bin/uv pip install ${WHEELS:+--no-index --find-links $WHEELS} \
        --requirements pyproject.toml --extra "$EXTRA" --constraints requirements.txt \
    && /tools/bin/uv pip uninstall py-rattler
COPY . .
RUN /tools/bin/uv pip install ${WHEELS:+--no-index --find-links $WHEELS} --no-deps .

FROM ${BASE}
# A volume that Docker mounts here takes this owner.
RUN install -d -o 10001 -g 10001 /files
COPY --from=build /opt/waypost /opt/waypost
ENV PATH=/opt/waypost/bin:$PATH HOME=/tmp PYTHONUNBUFFERED=1
USER 10001:10001
ENTRYPOINT ["waypost"]
