"""kafka-python's clients, made to fail soon, to say why, and to leave nothing behind."""

import logging
import threading
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from typing import Any

from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer
from kafka.errors import KafkaError, KafkaTimeoutError
from kafka.net.compat import KafkaNetClient

from connectors.feed import DownError
from connectors.kafka.messages import Message
from connectors.kafka.settings import Settings

TIMEOUT_MS = 10_000
_BOOTSTRAP_MS = 3_000

PRODUCER = {
    "batch_size": 256 * 1024,
    "linger_ms": 100,  # a flush cuts it short
    "max_block_ms": TIMEOUT_MS,
    # If the library gave up on one batch, a later one could overtake it. Sender gives up on all.
    "delivery_timeout_ms": 3_600_000,
}


class Sender:
    """A producer that connects on first use and after `close`, and creates its `topics`."""

    def __init__(self, settings: Settings, topics: Iterable[str]) -> None:
        self._settings = settings
        self._topics = [settings.topic(name) for name in topics]
        self._producer: KafkaProducer | None = None
        self._closing = threading.Lock()

    def connect(self) -> KafkaProducer:
        if producer := self._producer:
            return producer
        with closing(_connect(KafkaAdminClient, self._settings)) as admin:
            if absent := sorted(set(self._topics) - set(admin.list_topics())):
                # If this is forbidden, the broker may still create them on first use.
                admin.create_topics(absent, TIMEOUT_MS, raise_errors=False)
        producer = self._producer = _connect(KafkaProducer, self._settings, **PRODUCER)
        for topic in self._topics:  # looked up one at a time, each would take 100 ms
            producer._sender.add_topic(topic)
        return producer

    def send(self, messages: Sequence[Message]) -> None:
        """Returns when the broker has them all. After an error, `close` and send them again."""
        producer, topic = self.connect(), self._settings.topic
        # A topic that cannot be used must fail first, or each retry would repeat the rest.
        for name in {message.topic for message in messages}:
            producer.partitions_for(topic(name))
        sent = [producer.send(topic(m.topic), m.value, m.key, m.headers) for m in messages]
        try:
            producer.flush(TIMEOUT_MS / 1000)
        except KafkaTimeoutError:
            raise DownError(f"it acknowledged nothing for {TIMEOUT_MS // 1000} s") from None
        for future in sent:
            if not future.succeeded():
                future.get(TIMEOUT_MS / 1000)

    def close(self) -> None:
        with self._closing:
            producer, self._producer = self._producer, None
            if producer:
                # With messages pending, close() raises before it stops the thread that sends them.
                producer._sender.force_close()
                producer._sender.join(1)
                with suppress(KafkaError):
                    producer.close(timeout=0)


def consumer(settings: Settings) -> KafkaConsumer:
    """One that belongs to no group, and ignores what a producer's transaction took back."""
    return _connect(
        KafkaConsumer,
        settings,
        enable_auto_commit=False,
        auto_offset_reset="earliest",
        isolation_level="read_committed",
        fetch_max_bytes=4 * 2**20,
    )


class _Cause(logging.Handler):
    """A refused password or certificate is raised as a timeout. Only the log has the cause."""

    text = ""

    def emit(self, record: logging.LogRecord) -> None:
        for argument in record.args or ():
            if isinstance(argument, Exception) and not isinstance(argument, KafkaTimeoutError):
                self.text = self.text or str(argument)  # later attempts say less


def _connect(kind: type, settings: Settings, **options: Any) -> Any:
    networks: list[KafkaNetClient] = []

    def network(**config: Any) -> KafkaNetClient:
        networks.append(KafkaNetClient(**config))
        return networks[-1]

    log, cause = logging.getLogger("kafka.net.manager"), _Cause(logging.WARNING)
    log.addHandler(cause)
    try:
        return kind(
            bootstrap_servers=settings.address.split(","),
            client_id="hospital-twin",
            bootstrap_timeout_ms=_BOOTSTRAP_MS,
            request_timeout_ms=TIMEOUT_MS,
            reconnect_backoff_max_ms=1000,
            kafka_client=network,
            **settings.security,
            **options,
        )
    except Exception as error:
        timed_out = isinstance(error, KafkaTimeoutError)
        reason = (cause.text or "no broker answered") if timed_out else str(error)
        for each in networks:  # a constructor that fails leaves its thread and sockets open
            each.close()
        raise DownError(reason) from None
    finally:
        log.removeHandler(cause)
