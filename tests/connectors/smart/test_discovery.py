import pytest
from fhirclient.models.capabilitystatement import CapabilityStatement

pytestmark = pytest.mark.xdist_group("smart")

PROXY = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "a.example", "X-Forwarded-Prefix": "/b"}


@pytest.mark.parametrize("headers", [{}, PROXY])
def test_discovery_is_open_and_agrees_with_the_capability_statement(hospital, headers):
    smart = hospital.http.get("/fhir/.well-known/smart-configuration", headers=headers).json()
    metadata = CapabilityStatement(hospital.http.get("/fhir/metadata", headers=headers).json())
    security, root = metadata.rest[0].security, "https://a.example/b" if headers else hospital.url

    assert {each.url: each.valueUri for each in security.extension[0].extension} == {
        "authorize": smart["authorization_endpoint"],
        "token": smart["token_endpoint"],
        "introspect": smart["introspection_endpoint"],
    }
    assert (smart["issuer"], smart["token_endpoint"]) == (f"{root}/fhir", f"{root}/oauth/token")
    assert smart["code_challenge_methods_supported"] == ["S256"]
    assert (security.service[0].coding[0].code, security.cors) == ("SMART-on-FHIR", True)
