"""A run's topics, through confluent-kafka, which shares no code with the twin's client."""

import json
from dataclasses import dataclass

import orjson
from confluent_kafka import OFFSET_BEGINNING, Consumer, Producer, TopicPartition

from tests.servers import eventually


@dataclass
class Received:
    topic: str
    key: bytes
    body: bytes
    headers: dict

    @property
    def json(self):
        return orjson.loads(self.body)


class Topics:
    def __init__(self, address, prefix="fhir"):
        self.prefix = prefix
        self.options = ("--kafka", address, "--kafka-prefix", prefix)
        self._config = {"bootstrap.servers": address, "log_level": 0}

    def send(self, value, key=b"test", compression="none", timestamp=0, **headers):
        producer = Producer(self._config | {"compression.type": compression})
        value = json.dumps(value).encode() if isinstance(value, dict) else value
        producer.produce(f"{self.prefix}.orders", value, key, headers=headers, timestamp=timestamp)
        assert producer.flush(60) == 0

    def read(self, *names):
        """All that these topics hold, in order within each partition."""
        settings = {"group.id": "unused", "enable.auto.commit": False, "fetch.wait.max.ms": 10}
        consumer = Consumer(self._config | settings | {"enable.partition.eof": True})
        topics = consumer.list_topics(timeout=60).topics
        unread = {
            (topic, partition)
            for name in names
            if (topic := f"{self.prefix}.{name}") in topics
            for partition in topics[topic].partitions
        }
        consumer.assign([TopicPartition(*each, OFFSET_BEGINNING) for each in unread])
        received = []
        while unread:
            message = consumer.poll(60)
            if message.error():
                assert message.error().name() == "_PARTITION_EOF", message.error()
                unread.discard((message.topic(), message.partition()))
            else:
                headers = {name: value.decode() for name, value in message.headers() or ()}
                received.append(Received(message.topic(), message.key(), message.value(), headers))
        consumer.close()
        return received

    def replies(self, correlation, count=1):
        def enough():
            found = [m for m in self.read("replies") if m.headers["correlation_id"] == correlation]
            return len(found) >= count and found

        return eventually(enough)

    def ask(self, value, correlation, **more):
        self.send(value, correlation_id=correlation, **more)
        return self.replies(correlation)[0]


def once(messages):
    """Without those whose event id has come before."""
    first = {}
    for message in messages:
        first.setdefault((message.headers["ce_source"], message.headers["ce_id"]), message)
    return list(first.values())


def rebuilt(messages):
    """The chart, from Bundles or bare resources. Each resource's versions must come in order."""
    chart = {}
    for message in messages:
        value = message.json
        bundled = value["resourceType"] == "Bundle"
        for resource in [entry["resource"] for entry in value["entry"]] if bundled else [value]:
            key = resource["resourceType"], resource["id"]
            before = int(chart[key]["meta"]["versionId"]) if key in chart else 0
            assert int(resource["meta"]["versionId"]) > before
            chart[key] = resource
    return chart
