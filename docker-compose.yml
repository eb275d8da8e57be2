# The twin, Kafka, and HAPI FHIR on PostgreSQL. See docs/operating.md.
# The volumes hold one run, which a restart resumes. `docker compose down --volumes` clears them.
name: hospital-twin

services:
  twin:
    build: .
    command:
      - serve
      - --host=0.0.0.0
      - --allow-unauthenticated # the port is published on loopback only
      - --allow-host=host.docker.internal # so that a subscription can call the host
      - --kafka=kafka:19092
      - --mirror=http://hapi:8080/fhir
      - --out=/runs/live
      - --resume=/runs/live # if it is there
    environment:
      - TWIN_OPERATOR_TOKEN
    ports: ["127.0.0.1:8080:8080"]
    extra_hosts: ["host.docker.internal:host-gateway"] # only Docker Desktop has it by itself
    volumes: ["runs:/runs"]
    # The feeds catch up by themselves, so this need not wait for health. It is stopped first.
    depends_on: [kafka, hapi]
    stop_signal: SIGHUP # which suspends the run. SIGTERM would end it

  kafka:
    image: apache/kafka:4.3.1
    # Setting any property drops all of the image's defaults.
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:29093
      KAFKA_LISTENERS: CONTROLLER://:29093,HOST://:9092,PLAINTEXT://:19092
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:9092,PLAINTEXT://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,HOST:PLAINTEXT,PLAINTEXT:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: PLAINTEXT
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_NUM_PARTITIONS: 3
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:19092", --list]
      interval: 30s
      timeout: 20s
      start_period: 1m

  hapi:
    image: hapiproject/hapi:v8.10.0-3
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/hapi
      SPRING_DATASOURCE_USERNAME: hapi
      SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:-local-only}
      SPRING_DATASOURCE_DRIVER_CLASS_NAME: org.postgresql.Driver
      # Images differ in which of these two they read. Without it, HAPI writes SQL for H2.
      HIBERNATE_DIALECT: &dialect ca.uhn.fhir.jpa.model.dialect.HapiFhirPostgresDialect
      SPRING_JPA_PROPERTIES_HIBERNATE_DIALECT: *dialect
      HAPI_FHIR_FHIR_VERSION: R4
      HAPI_FHIR_REUSE_CACHED_SEARCH_RESULTS_MILLIS: 0 # or searches are a minute stale
    ports: ["127.0.0.1:8090:8080"]
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, java, -cp, /app, HealthCheck] # the image has no shell
      interval: 15s
      timeout: 10s
      start_period: 3m

  postgres:
    image: postgres:17.6
    environment:
      POSTGRES_DB: hapi
      POSTGRES_USER: hapi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-local-only}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hapi, --dbname=hapi]
      interval: 5s
      timeout: 5s
      start_period: 30s

volumes:
  runs:
  kafka:
  postgres:
