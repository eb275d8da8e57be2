import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from connectors.subscriptions import interactions
from fhir_adapters.repository.elements import model_of
from tests.clients import link
from tests.connectors.bulk.tokens import token
from tests.connectors.subscriptions.subscribers import backport, r4

pytestmark = pytest.mark.xdist_group("subscriptions")


def test_a_subscription_is_created_found_updated_and_deleted(client, hook):
    created = client.post(r4(hook.url))
    subscription, path = created.json(), f"/fhir/{link(created.json())}"

    assert client.http.get(created.headers["Location"]).json() == subscription
    assert client.search("Subscription", url=hook.url, status="active") == [subscription]
    assert client.search("Subscription", criteria="Encounter") == []

    changed, condition = subscription | {"criteria": "Encounter"}, {"If-Match": 'W/"1"'}
    assert client.http.put(path, json=changed, headers=condition).headers["ETag"] == 'W/"2"'
    assert client.http.put(path, json=changed, headers=condition).status_code == 412
    assert client.http.put(path, json=changed | {"id": "other"}).status_code == 400
    patch = client.http.patch(path, json=[])
    assert (patch.status_code, patch.headers["Allow"]) == (405, "GET, HEAD, PUT, DELETE")
    assert "cannot be written" not in patch.text
    assert client.http.delete(path).status_code == 204
    assert client.http.get(path).status_code == 404


def test_a_client_that_restarts_need_not_subscribe_twice(client, hook):
    named = r4(hook.url) | {"id": "mine"}
    client.made.append(("/fhir/Subscription/mine", None))

    puts = [client.put(named).status_code for _ in range(2)]
    condition = {"If-None-Exist": f"url={hook.url}"}
    again = client.http.post("/fhir/Subscription", json=r4(hook.url), headers=condition)

    assert puts == [201, 200]
    assert (again.status_code, again.json()["id"]) == (200, "mine")

    blind = condition | token("app", "Subscription.c", "Observation.r")
    assert client.http.post("/fhir/Subscription", json=named, headers=blind).status_code == 403


def test_what_is_not_supported_is_refused(client, hook):
    url = hook.url
    for status, resource in [
        (422, r4(url, type="websocket")),
        (422, r4(url, payload="application/fhir+xml")),
        (422, r4(url, "Spaceship?colour=red")),
        (422, r4(url, "Subscription")),
        (400, r4(url, "Observation?colour=red")),
        (400, r4(url, "Observation?date=soon")),
        (422, backport(url, "unknown-topic")),
        (422, backport(url, content="everything")),
        (400, backport(url, filters=["Encounter?status=finished"])),
        (400, backport(url, heartbeat_period="often")),
        (400, r4(url) | {"modifierExtension": [{"url": "urn:test", "valueCode": "not"}]}),
    ]:
        assert client.post(resource).status_code == status, resource
    assert client.search("Subscription") == []


def test_subscriptions_are_bounded(client, hook, monkeypatch):
    monkeypatch.setattr(interactions, "MAX_PER_CLIENT", 1)
    monkeypatch.setattr(interactions, "MAX_SUBSCRIPTIONS", 2)
    client.subscribe(r4(hook.url))
    assert client.post(r4(hook.url)).status_code == 422

    client.subscribe(r4(hook.url), token("second"))
    late = client.http.post("/fhir/Subscription", json=r4(hook.url), headers=token("third"))
    assert late.status_code == 422


def nodes(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from nodes(value[key])


@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    place=st.integers(0, 1000),
    junk=st.sampled_from([None, True, -1, 1.5, 10**30, "", " ", "http://[", [], [[]], {}, [{}]])
    | st.text(max_size=8),
)
def test_a_damaged_subscription_is_refused_or_served_valid(client, hook, place, junk):
    resource = backport(hook.url, max_count=2) | {"end": "2999-01-01T00:00:00Z"}
    resource["channel"]["header"] = ["X-Key: 1"]
    places = list(nodes(resource))
    parent, key = places[place % len(places)]
    parent[key] = junk

    reply = client.http.post("/fhir/Subscription", json=resource)

    assert reply.status_code in (201, 400, 422)
    if reply.is_success:
        client.http.delete(f"/fhir/{link(reply.json())}")
        model_of("Subscription").model_validate(reply.json())
