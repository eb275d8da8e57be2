import http.client
import json

import pytest

from fhir_adapters.repository import MAX_BODY_BYTES

ORDERS = "/fhir/ServiceRequest"
FHIR_JSON = {"Content-Type": "application/fhir+json; charset=utf-8"}


@pytest.fixture
def no_order_is_stored(server):
    before = server.http.get(ORDERS).json()
    yield
    assert server.http.get(ORDERS).json() == before


def test_a_new_order_comes_back_and_can_be_found_at_once(server, ecg):
    created = server.http.post(ORDERS, content=json.dumps({**ecg, "id": "mine"}), headers=FHIR_JSON)
    id = created.json()["id"]

    assert (created.status_code, created.headers["ETag"]) == (201, 'W/"1"')
    assert id != "mine"
    assert created.headers["Location"] == f"{server.fhir}/ServiceRequest/{id}/_history/1"
    assert server.http.get(created.headers["Location"]).content == created.content
    assert server.http.get(ORDERS, params={"_id": id}).json()["total"] == 1


def test_a_client_may_prefer_less_in_return(server, ecg):
    draft = {**ecg, "status": "draft"}
    minimal = server.http.post(ORDERS, json=draft, headers={"Prefer": "return=minimal"})
    outcome = server.http.post(ORDERS, json=draft, headers={"Prefer": 'return="OperationOutcome"'})

    assert (minimal.status_code, minimal.content) == (201, b"")
    assert server.http.get(minimal.headers["Location"]).json()["code"]["text"] == "ECG"
    assert (outcome.status_code, outcome.json()["issue"][0]["severity"]) == (201, "information")


def test_an_update_creates_then_replaces_and_a_stale_copy_is_refused(server, ecg, refusal):
    def put(status, **headers):
        order = {**ecg, "id": "my-ecg", "status": status}
        return server.http.put(f"{ORDERS}/my-ecg", json=order, headers=headers)

    assert put("active").status_code == 201
    seen = {"If-Match": server.http.get(f"{ORDERS}/my-ecg").headers["ETag"]}
    assert put("revoked", **seen).status_code == 200
    refusal(put("revoked", **seen), 412)
    assert "If-Match" in refusal(put("revoked", **{"If-Match": "latest"}), 400)


def test_a_decimal_keeps_its_precision_into_a_bundle(server, ecg):
    body = json.dumps({**ecg, "quantityQuantity": {"value": "?"}}).replace('"?"', "1.00")
    id = server.http.post(ORDERS, content=body, headers=FHIR_JSON).json()["id"]

    assert '"value":1.00' in server.http.get(ORDERS, params={"_id": id}).text


@pytest.mark.usefixtures("no_order_is_stored")
class TestARefusedWriteChangesNothing:
    def test_when_url_and_body_disagree(self, server, ecg, refusal):
        assert "resourceType" in refusal(server.http.post("/fhir/Condition", json=ecg), 400)
        assert ".id" in refusal(server.http.put(f"{ORDERS}/a", json={**ecg, "id": "b"}), 400)
        assert ".id" in refusal(server.http.put(f"{ORDERS}/a", json=ecg), 400)
        assert ".id" in refusal(server.http.put(f"{ORDERS}/a_b", json={**ecg, "id": "a_b"}), 400)

    def test_when_the_body_is_bad(self, server, ecg, refusal):
        unknown = {**ecg, "code": {"text": "Tricorder scan"}}

        assert "not JSON" in refusal(server.http.post(ORDERS, content="{", headers=FHIR_JSON), 400)
        assert "priority" in refusal(server.http.post(ORDERS, json={**ecg, "priority": "now"}), 400)
        refusal(server.http.post(ORDERS, json=unknown), 422)

    def test_when_it_is_to_start_after_a_week(self, server, ecg, refusal):
        late = ecg | {"occurrenceDateTime": "2026-03-11"}

        assert "which is 2026-03-02T" in refusal(server.http.post(ORDERS, json=late), 422)

    def test_when_any_web_page_could_have_sent_it(self, server, ecg, refusal):
        for media_type in ("", "text/plain; x=application/json", "multipart/form-data"):
            headers = {"Content-Type": media_type} if media_type else {}
            response = server.http.post(ORDERS, content=json.dumps(ecg), headers=headers)
            assert "Content-Type: application/fhir+json" in refusal(response, 415)

    def test_when_no_link_could_be_made_to_it(self, server, ecg, refusal):
        response = server.http.post(ORDERS, json=ecg, headers={"X-Forwarded-Host": "a b"})

        assert "X-Forwarded-Host" in refusal(response, 400)

    @pytest.mark.parametrize("announced", [True, False])
    def test_when_the_body_is_too_large_to_wait_for(self, server, announced):
        size = MAX_BODY_BYTES + 1
        length = {"Content-Length": size} if announced else {"Transfer-Encoding": "chunked"}
        unfinished = b"" if announced else b"%x\r\n" % size + b" " * size
        connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=30)

        connection.request("POST", ORDERS, unfinished, {**FHIR_JSON, **length})

        assert connection.getresponse().status == 413
        connection.close()


def ask_about(subject, **more):
    return {"resourceType": "CommunicationRequest", "status": "active", "subject": subject, **more}


def test_a_communication_request_is_checked_and_stored(server, visit):
    url, sent = "/fhir/CommunicationRequest", ask_about(visit["subject"], priority="stat")

    stored = server.http.get(server.http.post(url, json=sent).headers["Location"]).json()

    assert stored.items() >= sent.items()
    for wrong in ({"status": "final"}, {"priority": "now"}, {"payload": [{"id": "a"}]}):
        assert server.http.post(url, json=sent | wrong).status_code == 400


def test_a_subjects_identifier_must_be_an_mrn(server, visit):
    (mrn,) = server.http.get(f"/fhir/{visit['subject']['reference']}").json()["identifier"]

    for identifier, status in [
        (mrn, 201),
        ({"value": mrn["value"]}, 201),
        (mrn | {"system": "urn:other"}, 422),
    ]:
        sent = ask_about({"identifier": identifier})
        assert server.http.post("/fhir/CommunicationRequest", json=sent).status_code == status


def test_dropping_a_references_version_is_a_repair(server, visit):
    about = [{"reference": f"Encounter/{visit['id']}/_history/9"}]

    reply = server.http.post(
        "/fhir/CommunicationRequest", json=ask_about(visit["subject"], about=about)
    )

    assert reply.json()["about"] == [{"reference": f"Encounter/{visit['id']}"}]
    assert "names a version" in server.calls[-1].repairs[0]
