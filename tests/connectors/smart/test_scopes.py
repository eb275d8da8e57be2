import pytest

from connectors.smart.scopes import narrow
from tests.clients import service
from tests.connectors.smart.hospital import query_of

pytestmark = pytest.mark.xdist_group("smart")

LAB = (
    "Observation.rs?category=http://terminology.hl7.org/CodeSystem/observation-category|laboratory"
)


@pytest.mark.parametrize(
    ("requested", "allowed", "granted"),
    [
        ("user/Patient.read openid", "user/*.rs", "user/Patient.read"),
        ("user/*.write", "user/*.cruds", "user/*.write"),
        ("user/*.*", "user/Patient.rs user/Flag.c", "user/Patient.read user/Flag.c"),
        ("user/Flag.cruds", "user/*.read", "user/Flag.rs"),
        ("user/Flag.cr", "user/*.r user/Flag.c", "user/Flag.cr"),
        (f"user/{LAB}", "user/*.read", f"user/{LAB}"),
        ("user/*.read", f"user/{LAB}", f"user/{LAB}"),
        ("user/Flag.r?status=a", "user/Flag.r?status=b", "user/Flag.r?status=a&status=b"),
        ("user/*.rs system/*.rs", "patient/*.rs", ""),
        ("user/Flag.sr user/Flag. user/flag.r user/Flag.rr user/Flag.r? x", "user/*.*", ""),
        ("user/Flag.r?status= user/Flag.r?x=1 user/Flag.r?& user/*.r?_id=1", "user/*.*", ""),
    ],
)
def test_what_is_granted_is_both_requested_and_allowed(requested, allowed, granted):
    assert " ".join(narrow(requested.split(), allowed.split())) == granted


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer invented", "Basic cHVibGljOg=="])
@pytest.mark.parametrize("path", ["Patient", "Patient/x", "Patient/x/_history/1", "_history"])
def test_the_chart_needs_a_token(hospital, header, path):
    reply = hospital.http.get(f"/fhir/{path}", headers={"Authorization": header} if header else {})

    assert (reply.status_code, reply.json()["resourceType"]) == (401, "OperationOutcome")
    assert reply.headers["WWW-Authenticate"].startswith("Bearer")


@pytest.mark.parametrize(
    ("scope", "status"),
    [("openid fhirUser", 403), ("openid fhirUser patient/*.*", 403), ("user/Patient.r", 200)],
)
def test_the_clock_needs_a_scope_beyond_one_patient(hospital, scope, status):
    headers = hospital.bearer(hospital.tokens(scope))
    reply = hospital.http.post("/twin/advance", json={"minutes": 0}, headers=headers)

    assert reply.status_code == status


def found(reply):
    return [entry["resource"] for entry in reply.raise_for_status().json().get("entry", [])]


@pytest.mark.parametrize("scope", ["patient/*.read", "patient/*.rs"])
def test_a_patient_token_sees_one_chart(hospital, scope):
    tokens, other = hospital.tokens(scope), hospital.patients[0]
    observations = found(hospital.get(tokens, "Observation?_count=1000"))

    assert {o["subject"]["reference"] for o in observations} == {f"Patient/{hospital.patient}"}
    assert hospital.get(tokens, f"Patient/{hospital.patient}").status_code == 200
    for path in (other, f"{other}/_history", f"{other}/_history/1", f"{other}/$everything"):
        assert hospital.get(tokens, f"Patient/{path}").status_code in (403, 404)


def test_a_category_scope_sees_one_category(hospital):
    everything = found(hospital.get(hospital.tokens("user/*.rs"), "Observation?_count=1000"))
    vital = {o["id"] for o in everything if o["category"][0]["coding"][0]["code"] == "vital-signs"}
    other = next(o["id"] for o in everything if o["id"] not in vital)
    tokens = hospital.tokens(f"user/{LAB.replace('laboratory', 'vital-signs')}")

    assert {o["id"] for o in found(hospital.get(tokens, "Observation?_count=1000"))} == vital
    assert hospital.get(tokens, f"Observation/{other}").status_code in (403, 404)


def test_includes_and_batches_reach_no_further_than_the_token(hospital):
    tokens = hospital.tokens("user/Encounter.rs")
    entry = {"request": {"method": "GET", "url": f"Patient/{hospital.patient}"}}
    batch = {"resourceType": "Bundle", "type": "batch", "entry": [entry]}
    answer = hospital.http.post("/fhir", json=batch, headers=hospital.bearer(tokens)).json()
    included = found(hospital.get(tokens, "Encounter?_include=Encounter:patient"))

    assert answer["entry"][0]["response"]["status"].startswith("403")
    assert {resource["resourceType"] for resource in included} == {"Encounter"}


@pytest.mark.parametrize(
    ("scope", "own", "status"),
    [
        ("patient/ServiceRequest.write", True, 201),
        ("patient/*.c", True, 201),
        ("patient/*.c", False, 403),
        ("patient/*.read", True, 403),
        ("patient/MedicationRequest.c", True, 403),
    ],
)
def test_an_order_needs_a_scope_that_reaches_its_patient(hospital, scope, own, status):
    ordered, other = hospital.patients[:2]
    page = hospital.authorize(scope=scope)
    code = query_of(hospital.consent(page, patient=ordered if own else other))["code"]
    headers = hospital.bearer(hospital.redeem(code).json())
    order = service(f"Patient/{ordered}", "ecg")

    reply = hospital.http.post("/fhir/ServiceRequest", json=order, headers=headers)

    assert reply.status_code == status, reply.text
