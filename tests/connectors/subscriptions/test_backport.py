import threading

import pytest

from fhir_adapters.repository.elements import model_of
from tests.clients import link
from tests.connectors.subscriptions.subscribers import answering, backport, status_of
from tests.servers import eventually

pytestmark = pytest.mark.xdist_group("subscriptions")


def statuses(hook):
    return [status_of(request.body["entry"][0]["resource"]) for request in hook.requests]


def numbers(status):
    return [int(event["event-number"]) for event in status["events"]]


def resources(hook):
    return [entry["resource"] for request in hook.requests for entry in request.body["entry"][1:]]


def test_topics_are_discovered_and_each_can_be_subscribed_to(client, hook):
    types = {each["type"]: each for each in client.read("metadata")["rest"][0]["resource"]}
    advertised = [each["valueCanonical"] for each in types["Subscription"]["extension"]]

    topics = client.search("Basic", code="http://hl7.org/fhir/fhir-types|SubscriptionTopic")

    assert [topic["extension"][0]["valueUri"] for topic in topics] == advertised
    for topic in topics:
        model_of("Basic").model_validate(client.read(link(topic)))
        created = client.subscribe(backport(hook.url, topic["id"], filters=()))
        model_of("Subscription").model_validate(client.wait_for(created, "active"))


@pytest.mark.parametrize("content", ["empty", "id-only", "full-resource"])
def test_a_handshake_comes_first_then_events_at_the_level_asked(client, hook, notifying, content):
    created = client.subscribe(backport(hook.url, content=content))
    note = client.note()
    client.settle()

    handshake, notification = statuses(hook)
    bundle = hook.requests[1].body
    model_of("Bundle").model_validate(bundle)
    assert created["status"] == handshake["status"] == "requested"
    assert (handshake["type"], handshake["events-since-subscription-start"]) == ("handshake", "0")
    assert (notification["type"], notification["status"]) == ("event-notification", "active")
    assert (bundle["type"], numbers(notification)) == ("history", [1])
    if content == "empty":
        assert note["id"] not in str(bundle)
    else:
        url = f"{notifying.url}/fhir/{link(note)}"
        assert notification["events"][0]["focus"] == {"reference": url}
        assert bundle["entry"][1].get("resource") == (note if content == "full-resource" else None)


def test_events_wait_for_the_handshake_and_come_in_batches_of_max_count(client, hook):
    hook.answer = answering(404)
    subscription = client.subscribe(backport(hook.url, max_count=2))
    for _ in range(5):
        client.note()
    client.wait_for(subscription, "error")

    (entry,) = client.read(f"{link(subscription)}/$status")["entry"]
    waiting = status_of(entry["resource"])
    hook.answer = answering(200)
    client.settle()

    assert (waiting["status"], waiting["events-since-subscription-start"]) == ("error", "5")
    assert "404" in waiting["error"]["text"]
    assert [numbers(each) for each in statuses(hook)[-4:]] == [[], [1, 2], [3, 4], [5]]
    assert [each["events-since-subscription-start"] for each in statuses(hook)[-4:]] == [*"0245"]


@pytest.mark.parametrize("form", ["Observation?patient={}", "Observation.patient={}", "patient={}"])
def test_every_filter_applies_and_a_topic_fires_once_for_a_change_of_status(client, hook, form):
    filters = [form.format(client.patients[0]), "code=urn:test|note"]
    client.subscribe(backport(hook.url, filters=filters, content="full-resource"))
    client.note(client.patients[1])
    client.note(code={"text": "Something else"})
    final = client.put(client.note(status="preliminary") | {"status": "final"}).json()
    client.put(final | {"valueString": "Still final"}).raise_for_status()
    client.settle()

    assert resources(hook) == [final]


def test_an_arrival_starts_one_encounter_and_their_past_is_no_event(client, hook):
    now = client.advance(0)["now"]
    for topic in ("encounter-start", "observation-final"):
        client.subscribe(backport(hook.url, topic, (), "full-resource", max_count=100))
    patient = client.next_patient()
    client.settle()

    theirs = [each for each in resources(hook) if each["subject"]["reference"] == patient]
    assert [each["resourceType"] for each in theirs].count("Encounter") == 1
    assert all(each.get("effectiveDateTime", now) >= now for each in theirs)


def test_a_quiet_subscription_has_a_heartbeat(client, hook):
    client.subscribe(backport(hook.url, heartbeat_period=1))

    eventually(lambda: len(hook.requests) > 1)

    assert statuses(hook)[1]["type"] == "heartbeat"
    assert statuses(hook)[1]["events-since-subscription-start"] == "0"


def test_silence_beyond_the_timeout_is_an_error(client, hook):
    released = threading.Event()
    hook.answer = lambda handler: released.wait()

    failing = client.wait_for(client.subscribe(backport(hook.url, timeout=1)), "error")
    released.set()

    assert "no answer in 1 s" in failing["error"]


def test_events_are_replayed_by_number(client, hook):
    events = f"/fhir/{link(client.subscribe(backport(hook.url)))}/$events"
    notes = [client.note() for _ in range(4)]
    asked = {"eventsSinceNumber": "2", "eventsUntilNumber": "3", "content": "full-resource"}
    posted = [{"name": name, "valueString": value} for name, value in asked.items()]

    for reply in (
        client.http.get(events, params=asked),
        client.http.post(events, json={"resourceType": "Parameters", "parameter": posted}),
    ):
        status, *entries = [entry["resource"] for entry in reply.json()["entry"]]
        assert (status_of(status)["type"], numbers(status_of(status))) == ("query-event", [2, 3])
        assert entries == notes[1:3]
    for query in ("eventsSinceNumber=-1", "content=all", "colour=red"):
        assert client.http.get(f"{events}?{query}").status_code == 400


def test_status_lists_subscriptions_by_id_or_status(client, hook):
    running = client.subscribe(backport(hook.url))
    client.subscribe(backport(hook.url) | {"status": "off"})

    for query, total in [("", 2), ("status=off", 1), (f"id={running['id']}&status=off", 0)]:
        assert client.read(f"Subscription/$status?{query}")["total"] == total
