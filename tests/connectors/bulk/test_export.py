import json
import re
from datetime import timedelta

import pytest

from connectors.bulk import jobs
from tests.clients import link
from tests.connectors.bulk.tokens import token

pytestmark = pytest.mark.xdist_group("bulk")


def links(resources):
    return [link(each) for each in resources]


def note(patient):
    observation = {"resourceType": "Observation", "status": "final", "code": {"text": "Note"}}
    return observation | {"subject": {"reference": patient}}


def test_an_export_holds_what_searches_find_one_type_to_a_file(client, monkeypatch):
    monkeypatch.setattr(jobs, "SLICE", 37)

    files = client.export()

    assert {"Patient", "Encounter", "Observation", "ActivityDefinition"} <= files.keys()
    for type, resources in files.items():
        assert resources
        assert resources == sorted(client.search(type), key=lambda each: each["id"])


def test_a_job_is_polled_fetched_and_deleted(client, exporting, monkeypatch):
    monkeypatch.setattr(jobs, "SURVEY_S", 0)
    job = client.begin("/$export?_type=Patient,Location", {"Prefer": "respond-async"})

    waiting, done = client.http.get(job), client.http.get(job)
    manifest = done.json()
    file = client.http.get(manifest["output"][0]["url"], headers={"Accept": "application/ndjson"})

    assert waiting.status_code == 202
    assert (waiting.headers["X-Progress"], waiting.headers["Retry-After"]) == ("1 of 2 types", "1")
    assert done.headers["Content-Type"] == "application/json"
    assert manifest["request"] == f"{exporting.fhir}/$export?_type=Patient,Location"
    assert (manifest["requiresAccessToken"], manifest["error"]) == (True, [])
    assert file.headers["Content-Type"] == "application/fhir+ndjson"
    assert client.http.delete(job).status_code == 202
    for gone in (client.http.get(job), client.http.get(file.url), client.http.delete(job)):
        assert (gone.status_code, gone.json()["resourceType"]) == (404, "OperationOutcome")


def test_a_write_during_an_export_is_in_the_next_and_only_there(client):
    patient = client.present()[0]
    earlier = [client.post(note(patient)).json() for _ in range(3)]  # ahead of the stopped clock
    job = client.begin(_type="Observation")
    created = client.post(note(patient)).json()
    amended = client.put(earlier[0] | {"status": "amended"}).json()

    first = client.download(job)["Observation"]
    second = client.export(_since=client.manifest(job)["transactionTime"])

    assert all(each in first for each in earlier)
    assert link(created) not in links(first)
    assert sorted(second["Observation"], key=link) == sorted([created, amended], key=link)


def test_exports_in_a_chain_add_up_to_the_chart_while_the_clock_runs(client):
    copy, since = {}, {}
    for _ in range(3):
        job = client.begin(_type="Encounter,ServiceRequest", **since)
        client.advance(10)
        copy |= {link(each): each for file in client.download(job).values() for each in file}
        since = {"_since": client.manifest(job)["transactionTime"]}
    last = client.export(_type="Encounter,ServiceRequest", **since)
    copy |= {link(each): each for file in last.values() for each in file}

    chart = client.search("Encounter") + client.search("ServiceRequest")
    assert copy == {link(each): each for each in chart}


def test_type_filters_are_alternatives_and_leave_other_types_whole(client):
    filters = "Encounter?class=IMP,OBSENC&status=in-progress,Encounter?status=finished"

    files = client.export(_type=["Encounter", "Patient"], _typeFilter=filters)

    expected = [
        each
        for each in client.search("Encounter")
        if each["status"] == "finished" or each["class"]["code"] != "EMER"
    ]
    assert links(files["Encounter"]) == sorted(links(expected))
    assert len(files["Patient"]) == len(client.search("Patient"))


def test_a_group_export_holds_its_members_and_the_directory_they_refer_to(client):
    members = client.present("EMER")

    files = client.export("/Group/emergency/$export")

    assert links(files["Patient"]) == members
    assert {f"Patient/{mrn}" for mrn in re.findall(r"M\d{8}", str(files))} == set(members)
    assert {"Observation", "Provenance", "Location", "Organization"} <= files.keys()
    assert "ActivityDefinition" not in files


def test_a_posted_kick_off_can_name_patients(client):
    inside = client.present("EMER")[0]
    outside = next(each for each in client.present() if each not in client.present("EMER"))
    parameters = [
        {"name": "_type", "valueString": "Patient"},
        {"name": "_since", "valueInstant": "2020-01-01T00:00:00+01:00"},
        *({"name": "patient", "valueReference": {"reference": r}} for r in (inside, outside)),
    ]

    def exported(path):
        body = {"resourceType": "Parameters", "parameter": parameters}
        job = client.http.post(f"/fhir/{path}/$export", json=body).headers["Content-Location"]
        return links(client.download(job)["Patient"])

    assert exported("Patient") == sorted([inside, outside])
    assert exported("Group/emergency") == [inside]
    assert client.http.post("/fhir/$export?_type=Patient").status_code == 202


@pytest.mark.parametrize(
    "query",
    [
        "_outputFormat=application/fhir+ndjson",
        "_outputFormat=application/ndjson",
        "_outputFormat=ndjson",
        "_since=2026-03-02T12:00:00+01:00",
        "_since=2026-03-02",
    ],
)
def test_common_spellings_are_accepted(client, query):
    client.begin(f"/%24export?{query}")


@pytest.mark.parametrize(
    "path",
    [
        "$export?_outputFormat=text/csv",
        "$export?_since=yesterday",
        "$export?_since=0001-01-01T00:00:00Z",
        "$export?_type=Spaceship",
        "$export?_type=Subscription",
        "$export?_type=",
        "$export?_elements=id",
        "$export?patient=Patient/a",
        "$export?_typeFilter=Observation",
        "$export?_typeFilter=Observation%3Fcolour%3Dred",
        "$export?_typeFilter=Observation%3Fdate%3Dsoon",
        "$export?_typeFilter=Observation%3F_include%3DObservation:patient",
        "$export?_typeFilter=" + ",".join(["Patient%3Fgender%3Dmale"] * 51),
        "Patient/$export?_type=ActivityDefinition",
    ],
    ids=lambda path: path[:60],
)
def test_what_cannot_be_applied_is_refused_and_reported(client, exporting, path):
    refused = client.http.get(f"/fhir/{path}")

    assert (refused.status_code, refused.json()["resourceType"]) == (400, "OperationOutcome")
    assert exporting.calls[-1].interaction == "$export"
    assert exporting.calls[-1].problems


@pytest.mark.parametrize(
    "parameter",
    [3, [3], [{}], [{"name": 1}], [{"name": "_type"}], [{"name": "_type", "valueString": []}]],
)
def test_malformed_parameters_are_refused(client, parameter):
    body = {"resourceType": "Parameters", "parameter": parameter}

    assert client.http.post("/fhir/$export", json=body).status_code == 400


def test_a_lenient_export_lists_what_it_passed_over(client):
    job = client.begin(headers={"Prefer": "respond-async, handling=lenient"}, _type="Patient,Goat")

    (error,) = client.manifest(job)["error"]

    assert list(client.download(job)) == ["Patient"]
    assert "Goat" in json.loads(client.http.get(error["url"]).text)["issue"][0]["diagnostics"]


def test_links_use_the_callers_origin_and_prefix(client):
    proxy = {"X-Forwarded-Host": "ehr.example", "X-Forwarded-Prefix": "/a"}
    job = client.begin(headers=proxy, _type="Patient")

    manifest = client.manifest(job.removeprefix("http://ehr.example/a"), proxy)

    for url in (job, manifest["request"], manifest["output"][0]["url"]):
        assert url.startswith("http://ehr.example/a/fhir/$export")


def test_jobs_are_bounded(client, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_JOBS_PER_CLIENT", 2)
    busy = token("busy")
    begun = [client.begin(headers=busy, _type="Location") for _ in range(3)]
    assert [client.http.get(job, headers=busy).status_code for job in begun] == [404, 200, 200]

    monkeypatch.setattr(jobs, "LIFETIME", timedelta(0))
    assert client.http.get(client.begin()).status_code == 404

    monkeypatch.setattr(jobs, "MAX_JOBS", 2)
    refused = client.http.get("/fhir/$export", headers=token("late"))
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "60")


def test_the_capability_statement_declares_export_and_groups(client):
    statement = client.read("metadata")
    rest = statement["rest"][0]
    types = {each["type"]: each for each in rest["resource"]}

    assert any(url.endswith("/bulk-data") for url in statement["instantiates"])
    for part in (rest, types["Patient"], types["Group"]):
        assert "export" in [operation["name"] for operation in part["operation"]]


def test_an_unescaped_plus_in_since_is_a_repair(client, exporting, monkeypatch):
    url = "/fhir/$export?_since=2026-03-02T12:00:00+00:00"

    assert client.http.get(url).status_code == 202
    assert "not escaped" in exporting.calls[-1].repairs[0]
    monkeypatch.setattr(exporting.ehr, "strict", True)
    assert client.http.get(url).status_code == 400
