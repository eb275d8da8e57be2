FROM python:3.11.13-slim-bookworm AS build
RUN python -m venv /opt/twin
COPY . /source
RUN /opt/twin/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[all]'

FROM python:3.11.13-slim-bookworm
COPY --from=build /opt/twin /opt/twin
RUN useradd --uid 10001 --create-home twin && install -d -o twin -g twin /runs
ENV PATH="/opt/twin/bin:$PATH" PYTHONUNBUFFERED=1
USER 10001
WORKDIR /runs
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=10s --start-period=120s \
    CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8080/fhir/metadata', trust_env=False).raise_for_status()"]
ENTRYPOINT ["twin"]
CMD ["serve", "--host", "0.0.0.0", "--allow-unauthenticated"]
