import json
from datetime import UTC, datetime

from connectors.kafka.messages import messages_of
from fhir_adapters.repository import Entry, Version

NOW = datetime(2026, 3, 2, tzinfo=UTC)


def bundles_of(*versions):
    entry = Entry(7, "opened", None, NOW, versions)
    return [m for m in messages_of(entry, "urn:uuid:run") if m.topic == "bundles"]


def bed(id, version=1, name=""):
    body = json.dumps({"resourceType": "Location", "id": id, "name": name}).encode()
    return Version("Location", id, version, NOW, body)


def test_an_event_too_large_for_one_message_comes_in_parts():
    beds = [bed(f"{n:064}") for n in range(8000)]
    parts = bundles_of(*beds)
    ids = [dict(part.headers)["ce_id"] for part in parts]
    held = [e["resource"]["id"] for part in parts for e in json.loads(part.value)["entry"]]

    assert (ids[0], ids[-1]) == (b"7.1", b"7")
    assert max(len(part.value) for part in parts) < 1_000_000
    assert held == [each.id for each in beds]


def test_a_bundle_holds_each_resource_once():
    (bundle,) = bundles_of(bed("a"), bed("b"), bed("a", 2, "renamed"))

    assert [e["resource"]["name"] for e in json.loads(bundle.value)["entry"]] == ["renamed", ""]


def test_a_deletion_is_in_the_bundle_and_on_no_other_topic():
    told = []
    for version in (bed("a"), Version("Location", "a", 2, NOW, b""), bed("a", 3)):
        bundle, *bare = messages_of(Entry(7, "written", None, NOW, [version]), "urn:uuid:run")
        (entry,) = json.loads(bundle.value)["entry"]
        told.append((*entry["request"].values(), [each.topic for each in bare]))

    put = ("PUT", "Location/a", ["Location"])
    assert told == [put, ("DELETE", "Location/a", []), put]
