FROM python:3.12-slim

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system --uid 10001 snakeline \
    && install -d -o snakeline /data

# The default database is a file in the working directory: mount a volume there.
USER snakeline
WORKDIR /data
ENV HTTP_HOST=0.0.0.0 PORT=8080
EXPOSE 8080 8081
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:' + os.environ['PORT'] + '/health')"]
ENTRYPOINT ["snakeline"]
