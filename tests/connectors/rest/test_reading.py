from datetime import datetime
from email.utils import parsedate_to_datetime

import pytest
from fhirclient.models.capabilitystatement import CapabilityStatement


def links(bundle):
    return {link["relation"]: link["url"] for link in bundle["link"]}


def test_the_server_does_what_its_capability_statement_says(server):
    statement = CapabilityStatement(server.http.get("/fhir/metadata").json())

    assert (statement.fhirVersion, statement.implementation.url) == ("4.0.1", server.fhir)
    for resource in statement.rest[0].resource:
        url = f"/fhir/{resource.type}"
        every_filter = {each.name: "1999" for each in resource.searchParam}
        creates = "create" in [each.code for each in resource.interaction]
        assert server.http.get(url, params=every_filter).json()["total"] == 0
        assert (server.http.post(url, json={}).status_code != 405) == creates


def test_a_read_names_its_version_and_simulated_time(server, visit):
    response = server.http.get(f"/fhir/Encounter/{visit['id']}")
    updated = datetime.fromisoformat(visit["meta"]["lastUpdated"]).replace(microsecond=0)

    assert response.json() == visit
    assert response.headers["ETag"] == f'W/"{visit["meta"]["versionId"]}"'
    assert parsedate_to_datetime(response.headers["Last-Modified"]) == updated


def test_a_search_with_no_match_is_an_empty_bundle(server):
    bundle = server.http.get("/fhir/Observation/?code=urn:none|1&_pretty=true").json()

    assert (bundle["total"], "entry" in bundle) == (0, False)
    assert links(bundle) == {"self": f"{server.fhir}/Observation?code=urn%3Anone%7C1"}


def test_a_posted_search_merges_its_form_with_its_url(server, visit):
    patient = visit["subject"]["reference"]

    posted = server.http.post("/fhir/Encounter/_search?class=EMER", data={"patient": patient})

    assert visit in [entry["resource"] for entry in posted.json()["entry"]]
    assert posted.json() == server.http.get(f"/fhir/Encounter?class=EMER&patient={patient}").json()


def test_pages_hold_still_while_the_hospital_moves_on(server):
    whole = server.http.get("/fhir/Encounter?_count=5000").json()
    page = server.http.get(f"/fhir/Encounter?_count={whole['total'] // 3}").json()
    entries = page["entry"]
    while url := links(page).get("next"):
        server.http.post("/twin/advance", json={"minutes": 20})
        page = server.http.get(url + "&_count=1000").json()
        entries += page["entry"]

    assert entries == whole["entry"]


@pytest.mark.parametrize(
    ("headers", "base"),
    [
        ({"Host": "localhost:9000"}, "http://localhost:9000/fhir"),
        ({"Host": "[::1]:9000"}, "http://[::1]:9000/fhir"),
        ({"Host": "ehr.test", "X-Forwarded-Port": "8080"}, "http://ehr.test:8080/fhir"),
        (
            {
                "X-Forwarded-Host": "ehr.test, inner.test",
                "X-Forwarded-Proto": "https",
                "X-Forwarded-Port": "443",
                "X-Forwarded-Prefix": "/sandbox/",
            },
            "https://ehr.test/sandbox/fhir",
        ),
    ],
)
def test_links_use_the_address_that_the_caller_used(server, ecg, headers, base):
    bundle = server.http.get("/fhir/Patient?_count=1", headers=headers).json()
    created = server.http.post("/fhir/ServiceRequest", json=ecg, headers=headers)

    assert links(bundle)["next"].startswith(f"{base}/Patient?_cursor=")
    assert bundle["entry"][0]["fullUrl"].startswith(f"{base}/Patient/")
    assert created.headers["Location"].startswith(f"{base}/ServiceRequest/")


def test_an_unknown_filter_is_refused_unless_the_client_is_lenient(server, refusal):
    url = "/fhir/Patient?colour=red"
    lenient = server.http.get(url, headers={"Prefer": "return=minimal, handling=lenient"})

    assert "colour" in refusal(server.http.get(url), 400)
    assert links(lenient.json())["self"] == f"{server.fhir}/Patient"


def test_json_is_served_however_it_is_asked_for_and_xml_is_refused(server, refusal):
    def get(accept, query=""):
        return server.http.get(f"/fhir/Patient?{query}", headers={"Accept": accept})

    for accept in ("application/json; charset=utf-8", "text/html, */*; q=0.1", ""):
        assert get(accept).status_code == 200
    assert get("application/fhir+xml", "_format=application/fhir+json").status_code == 200
    assert "only JSON" in refusal(get("application/fhir+xml"), 406)
    assert "only JSON" in refusal(get("*/*", "_format=xml"), 406)
