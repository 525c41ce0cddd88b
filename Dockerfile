# Untested: no container engine has built or run this file.

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/wordroom && /opt/wordroom/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/wordroom /opt/wordroom
RUN useradd --system --uid 10001 wordroom && install -d -o wordroom -m 0700 /data
USER wordroom
ENV PATH=/opt/wordroom/bin:$PATH \
    WORDROOM_HOST=0.0.0.0 \
    WORDROOM_PORT=8000 \
    WORDROOM_DATABASE=/data/wordroom.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request as web; web.urlopen('http://127.0.0.1:$WORDROOM_PORT/healthz', timeout=5)"
ENTRYPOINT ["wordroom"]
CMD ["serve"]
