import json
import threading
from base64 import urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from joserfc.jwk import ECKey, OctKey

from connectors.smart import credentials, keys
from tests.connectors.smart.hospital import EC, JWKS, RSA, SECRET, error_of
from tests.servers import eventually

pytestmark = pytest.mark.xdist_group("smart")

INVALID_CLIENT = (401, "invalid_client")
STRANGER = ECKey.generate_key("P-384", {"kid": "ec"})


def unsigned(header, claims):
    parts = [part if isinstance(part, str) else json.dumps(part) for part in (header, claims, "")]
    return ".".join(urlsafe_b64encode(part.encode()).decode().rstrip("=") for part in parts)


@pytest.mark.parametrize("key", [RSA, EC])
@pytest.mark.parametrize("header", [{}, {"kid": None}])
def test_a_service_signs_for_a_short_token(hospital, key, header):
    tokens = hospital.service(**hospital.assertion(key=key, header=header)).json()

    assert (tokens["scope"], tokens["expires_in"]) == ("system/*.rs system/ServiceRequest.c", 300)
    assert "refresh_token" not in tokens
    assert hospital.get(tokens, "Patient").json()["total"] > 1


def test_a_service_may_use_a_secret_and_gets_no_more_than_is_registered(hospital):
    proof = {"auth": ("secret-service", SECRET)}

    assert hospital.service(scope="system/*.*", **proof).json()["scope"] == "system/Patient.read"
    assert error_of(hospital.service(scope="user/*.read", **proof)) == (400, "invalid_scope")
    assert error_of(hospital.service(client_id="service", **proof)) == INVALID_CLIENT
    assert error_of(hospital.service(**proof, **hospital.assertion())) == (400, "invalid_request")


def test_an_app_is_not_a_service(hospital):
    assert error_of(hospital.service(client_id="public")) == INVALID_CLIENT
    assert error_of(hospital.service(auth=("symmetric", SECRET))) == (400, "unauthorized_client")


@pytest.mark.parametrize(
    "change",
    [
        {"key": STRANGER},
        {"key": OctKey.import_key(json.dumps(JWKS)), "header": {"alg": "HS384", "kid": "rsa"}},
        {"header": {"kid": "ec"}},
        {"header": {"kid": "unknown"}},
        {"client": "unknown"},
        {"client": "secret-service"},
        {"sub": "asymmetric"},
        {"aud": "https://other.example/oauth/token"},
        {"aud": None},
        {"lasts": -60},
        {"lasts": 400},
        {"exp": None},
        {"exp": "soon"},
        {"exp": float("nan")},
        {"nbf": 10**400},
        {"jti": None},
        {"jti": ["a"]},
    ],
)
def test_a_wrong_assertion_is_refused(hospital, change):
    assert error_of(hospital.service(**hospital.assertion(**change))) == INVALID_CLIENT


@pytest.mark.parametrize(
    "change",
    [
        {"client_assertion_type": "saml"},
        {"client_assertion": "not.a.jwt"},
        {"client_assertion": "é"},
        {"client_assertion": unsigned({"alg": "none"}, {"iss": "service", "sub": "service"})},
        {"client_assertion": unsigned({"alg": "RS384"}, {"iss": "service", "sub": "service"})},
        {"client_assertion": unsigned({"alg": []}, {"iss": [], "sub": []})},
        {"client_assertion": unsigned(["alg"], [])},
        {"client_assertion": unsigned({"alg": "RS384"}, "[" * 9000)},
    ],
)
def test_what_is_no_assertion_is_refused(hospital, change):
    assert error_of(hospital.service(**hospital.assertion() | change)) == INVALID_CLIENT


def test_an_assertion_cannot_be_replayed_even_when_memory_is_full(hospital, monkeypatch):
    monkeypatch.setattr(credentials, "MAX_ASSERTIONS", 1)
    hospital.clock.ahead += 400
    assertion = hospital.assertion()
    assert hospital.service(**assertion).status_code == 200

    assert hospital.service(**hospital.assertion()).status_code == 429
    for _ in range(2):
        assert error_of(hospital.service(**assertion)) == INVALID_CLIENT
        hospital.clock.ahead += 200
    assert hospital.service(**hospital.assertion()).status_code == 200


def test_published_keys_can_be_rotated(hospital, key_host):
    named = hospital.assertion("published", header={"jku": key_host.url})
    assert hospital.service(**named).status_code == 200

    key_host.answer = (200, {"keys": [STRANGER.as_dict(private=False)]})
    hospital.clock.ahead += 2
    assert hospital.service(**hospital.assertion("published", STRANGER)).status_code == 200
    assert error_of(hospital.service(**hospital.assertion("published"))) == INVALID_CLIENT


def test_only_the_registered_url_is_called(hospital, key_host):
    elsewhere = f"{key_host.url}/elsewhere"
    key_host.answer = (302, JWKS, ("Location", elsewhere))

    for header in ({"jku": elsewhere}, {}):
        reply = hospital.service(**hospital.assertion("published", header=header))
        assert error_of(reply) == INVALID_CLIENT
    assert key_host.asked == ["/fhir"]


@pytest.mark.parametrize(
    "answer", [(500, JWKS), (200, []), (200, {"keys": [1]}), (200, JWKS | {"more": "x" * 300_000})]
)
def test_a_url_that_gives_no_key_set_is_named(hospital, key_host, answer):
    key_host.answer = answer
    reply = hospital.service(**hospital.assertion("published"))

    assert "jwks_url" in reply.json()["error_description"]


def test_a_silent_key_host_holds_up_nobody_else_and_is_given_up(hospital, key_host, monkeypatch):
    release = threading.Event()
    key_host.before_answering = release.wait
    monkeypatch.setattr(keys, "FETCH_SECONDS", 60)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(hospital.service, **hospital.assertion("published"))
        eventually(lambda: key_host.asked)
        assert hospital.service(**hospital.assertion()).status_code == 200
        release.set()
        assert waiting.result().status_code == 200

    release.clear()
    hospital.clock.ahead += 2
    monkeypatch.setattr(keys, "FETCH_SECONDS", 0.05)
    reply = hospital.service(**hospital.assertion("published"))
    release.set()
    assert error_of(reply) == INVALID_CLIENT
