import pytest
from fastapi import FastAPI

from connectors.smart import cors
from tests.connectors.smart.hospital import in_memory
from twin.errors import InputError

pytestmark = pytest.mark.xdist_group("smart")

ALLOW = "Access-Control-Allow-Origin"
STRANGER = {"Origin": "https://stranger.example"}


def preflight(http, path, origin):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "authorization,x-medplum",
    }
    return http.options(path, headers=headers)


@pytest.mark.parametrize("origin", ["http://localhost:3000", "https://app.example"])
def test_configured_and_registered_origins_are_let_in(hospital, origin):
    asked = preflight(hospital.http, "/fhir/Patient/x", origin)
    refused = hospital.http.get("/fhir/Patient", headers={"Origin": origin})

    assert (asked.status_code, asked.headers[ALLOW]) == (200, origin)
    assert asked.headers["Access-Control-Allow-Headers"] == "authorization,x-medplum"
    assert (refused.status_code, refused.headers[ALLOW]) == (401, origin)
    exposed = refused.headers["Access-Control-Expose-Headers"].split(", ")
    assert {"Location", "ETag", "Content-Location"} <= set(exposed)


def test_any_other_origin_may_only_discover(hospital):
    for path in ("/fhir/metadata", "/fhir/.well-known/smart-configuration", "/oauth/jwks"):
        assert ALLOW in hospital.http.get(path, headers=STRANGER).headers
    for path in ("/fhir/Patient", "/oauth/token", "/twin/advance"):
        assert ALLOW not in preflight(hospital.http, path, STRANGER["Origin"]).headers


@pytest.mark.parametrize("path", ["/smart/launch", "/smart/authorize", "/smart/%61uthorize"])
def test_no_origin_may_read_the_pages(hospital, path):
    assert ALLOW not in hospital.http.get(path, headers={"Origin": "https://app.example"}).headers


@pytest.mark.parametrize(
    ("origins", "allowed"), [([], False), (["*"], True), (["HTTPS://Stranger.example:443/"], True)]
)
def test_it_works_without_smart(origins, allowed):
    app, statement = FastAPI(), {"rest": [{}]}
    app.state.capabilities = []
    cors(origins)(app)
    app.state.capabilities[0](statement, "")

    assert (ALLOW in in_memory(app, "GET", "/fhir/Patient", headers=STRANGER).headers) is allowed
    assert statement["rest"][0]["security"]["cors"] is allowed


@pytest.mark.parametrize("text", ["localhost:3000", "http://a/b", "https://*.example", "null", ""])
def test_what_is_not_an_origin_is_refused(text):
    with pytest.raises(InputError, match="expected an origin"):
        cors([text])
