import re

import pytest

from tests.clients import link
from tests.connectors.bulk.tokens import token

pytestmark = pytest.mark.xdist_group("bulk")

LEVELS = ["/$export", "/Patient/$export", "/Group/census/$export"]
NO_TOKEN = {"Authorization": ""}


@pytest.mark.parametrize("path", LEVELS)
def test_an_export_holds_only_the_types_granted(client, path):
    narrow = token("app", "Patient.rs", "Encounter.c")

    assert list(client.export(path, narrow)) == ["Patient"]
    assert client.http.get(f"/fhir{path}?_type=Encounter", headers=narrow).status_code == 403
    assert client.http.get(f"/fhir{path}", headers=token("app", "*.c")).status_code == 403
    assert client.http.get(f"/fhir{path}", headers=NO_TOKEN).status_code == 401


@pytest.mark.parametrize("path", LEVELS)
def test_a_patients_token_exports_no_one_else(client, path):
    patient = client.present()[0]

    files = client.export(path, token("app", "*.rs", patient=patient))

    assert files["Observation"]
    assert [link(each) for each in files["Patient"]] == [patient]
    assert {f"Patient/{mrn}" for mrn in re.findall(r"M\d{8}", str(files))} == {patient}


def test_naming_another_patient_does_not_widen_a_token(client):
    patient, other, *_ = client.present()
    own = token("app", "*.rs", patient=patient)

    assert not client.export("/Patient/$export", own, patient=other, _type="Patient,Encounter")
    filtered = {"_typeFilter": f"Encounter?patient={other}"}
    assert client.http.get("/fhir/$export", params=filtered, headers=own).status_code == 403


def test_the_search_in_a_scope_holds(client):
    visits = client.export(headers=token("app", "Encounter.rs?class=EMER"))["Encounter"]

    assert {visit["class"]["code"] for visit in visits} == {"EMER"}


def test_status_files_and_delete_need_the_same_client_and_as_wide_a_token(client):
    job = client.begin(headers=token("app"), _type="Encounter")
    file = f"{job}/Encounter.ndjson"

    for headers, status in [
        (NO_TOKEN, 401),
        (token("rival"), 404),
        (token("app", "Patient.rs"), 403),
        (token("app", "Encounter.rs?class=EMER"), 403),
        (token("app", patient=client.present()[0]), 403),
    ]:
        for method, url in [("GET", job), ("GET", file), ("DELETE", job)]:
            assert client.http.request(method, url, headers=headers).status_code == status
    assert client.http.get(file, headers=token("app", "Encounter.rs")).status_code == 200
    assert client.http.get(f"{job}/Patient.ndjson", headers=token("app")).status_code == 404


@pytest.mark.parametrize("path", ["/$export", "/Group/census"])
def test_a_request_with_no_token_is_reported(client, exporting, path):
    client.http.get(f"/fhir{path}", headers=NO_TOKEN)

    call = exporting.calls[-1]
    assert (call.grant.client, list(call.problems)) == ("unauthenticated", ["Send a token."])
