FROM python:3.11-slim-bookworm

COPY requirements.txt /src/
RUN pip install --no-cache-dir -r /src/requirements.txt

COPY pyproject.toml README.md /src/
COPY gala_site /src/gala_site
COPY games /src/games
COPY templates /src/templates
RUN pip install --no-cache-dir --no-deps /src \
    && useradd --uid 1000 gala \
    && install --directory --owner gala --mode 700 /data

ENV GALA_DATA_DIR=/data
USER 1000
WORKDIR /data
ENTRYPOINT ["gala"]
