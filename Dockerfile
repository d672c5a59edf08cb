FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && rm -r /src \
    && useradd --system --uid 10001 carteado \
    && install --directory --owner carteado --mode 700 /data

USER carteado
WORKDIR /data
VOLUME /data

# A standby is unhealthy on purpose: it is not ready for a webhook. The empty ProxyHandler keeps HTTP_PROXY out.
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:%s/healthz' % (os.environ.get('PORT') or 8080))"]
ENTRYPOINT ["carteado"]
CMD ["run"]
