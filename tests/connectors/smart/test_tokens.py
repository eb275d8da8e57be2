import pytest
from joserfc import jwt
from joserfc.jwk import KeySet

from connectors.smart.tickets import Tickets
from tests.connectors.smart.hospital import HOME, SECRET, error_of

pytestmark = pytest.mark.xdist_group("smart")

INVALID_GRANT = (400, "invalid_grant")
INVALID_CLIENT = (401, "invalid_client")


def introspect(hospital, token, **request):
    request = request or {"auth": ("symmetric", SECRET)}
    return hospital.http.post("/oauth/introspect", data={"token": token}, **request)


def test_a_token_is_not_cached_and_lives_on_wall_time(hospital):
    reply = hospital.redeem(hospital.code(scope="user/*.rs"))
    tokens = reply.json()
    assert (reply.headers["Cache-Control"], reply.headers["Pragma"]) == ("no-store", "no-cache")
    assert (tokens["token_type"], tokens["expires_in"]) == ("Bearer", 3600)
    assert not {"refresh_token", "id_token"} & tokens.keys()

    hospital.http.post("/twin/advance", json={"minutes": 61}, headers=hospital.bearer(tokens))
    assert hospital.get(tokens, "Patient").status_code == 200
    hospital.clock.ahead += 3600
    assert hospital.get(tokens, "Patient").status_code == 401


def test_a_code_that_comes_twice_revokes_what_it_gave(hospital):
    code = hospital.code()
    tokens = hospital.redeem(code).json()

    assert error_of(hospital.redeem(code)) == INVALID_GRANT
    assert error_of(hospital.refresh(tokens)) == INVALID_GRANT
    assert hospital.get(tokens, "Patient").status_code == 401


def test_a_code_expires(hospital):
    code = hospital.code()
    hospital.clock.ahead += 61
    assert error_of(hospital.redeem(code)) == INVALID_GRANT


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"code_verifier": None}, INVALID_GRANT),
        ({"code_verifier": "w" * 43}, INVALID_GRANT),
        ({"code_verifier": "é"}, INVALID_GRANT),
        ({"redirect_uri": f"{HOME}?tenant=1"}, INVALID_GRANT),
        ({"client_id": "symmetric", "client_secret": SECRET}, INVALID_GRANT),
        ({"client_id": "unknown"}, INVALID_CLIENT),
        ({"client_id": None}, INVALID_CLIENT),
    ],
)
def test_a_code_is_bound_to_the_request_that_got_it(hospital, change, error):
    assert error_of(hospital.redeem(hospital.code(), **change)) == error


def test_a_confidential_app_must_prove_itself(hospital):
    for client, proof in [
        ("symmetric", {"auth": ("symmetric", SECRET)}),
        ("symmetric", {"auth": ("symmetric", "a+secret%3A+100%25%2B")}),
        ("symmetric", {"client_secret": SECRET}),
        ("asymmetric", hospital.assertion("asymmetric")),
    ]:
        code = hospital.code(client_id=client)
        for bad in ({}, {"auth": (client, "wrong")}, {"auth": (client, "")}):
            assert error_of(hospital.redeem(code, client_id=client, **bad)) == INVALID_CLIENT
        tokens = hospital.redeem(code, client_id=client, **proof).raise_for_status().json()
        assert error_of(hospital.refresh(tokens)) == INVALID_CLIENT
        assert error_of(hospital.refresh(tokens, client_id="public")) == INVALID_GRANT


def test_a_confidential_app_may_omit_pkce_but_not_half_of_it(hospital):
    plain = {"client_id": "symmetric", "code_challenge": None, "code_challenge_method": None}
    proof = {"client_id": None, "auth": ("symmetric", SECRET)}

    assert error_of(hospital.redeem(hospital.code(**plain), **proof)) == INVALID_GRANT
    tokens = hospital.redeem(hospital.code(**plain), code_verifier=None, **proof).json()
    assert [hospital.refresh(tokens, **proof).status_code for _ in range(2)] == [200, 200]


def test_a_refresh_may_narrow_the_scopes_but_not_widen_them(hospital):
    first = hospital.tokens("patient/*.read offline_access")
    hospital.clock.ahead += 7200
    for wider in ("patient/*.cruds", "user/*.rs", "openid"):
        assert error_of(hospital.refresh(first, scope=wider)) == (400, "invalid_scope")

    second = hospital.refresh(first, scope="patient/Patient.r").json()
    assert (second["scope"], second["patient"]) == ("patient/Patient.r", hospital.patient)
    assert hospital.get(second, "Observation").status_code == 403
    assert hospital.refresh(second).json()["scope"] == first["scope"]
    assert error_of(hospital.refresh(first)) == INVALID_GRANT


def test_the_id_token_is_signed_and_names_a_user_who_can_be_read(hospital):
    tokens = hospital.tokens("openid fhirUser", nonce="once")
    openid = hospital.http.get("/fhir/.well-known/openid-configuration").json()
    keys = KeySet.import_key_set(hospital.http.get(openid["jwks_uri"]).json())
    claims = jwt.decode(tokens["id_token"], keys, ["RS256"]).claims

    assert not any(key.is_private for key in keys)
    assert (claims["iss"], claims["aud"], claims["nonce"]) == (openid["issuer"], "public", "once")
    assert claims["iat"] <= hospital.clock() < claims["exp"]
    assert hospital.get(tokens, claims["fhirUser"]).json()["resourceType"] == "Practitioner"
    assert hospital.get(tokens, "Practitioner").status_code == 403
    assert hospital.get({"access_token": tokens["id_token"]}, "Patient").status_code == 401


def test_introspection_describes_a_live_token_to_a_known_caller(hospital):
    tokens = hospital.tokens("openid fhirUser patient/*.rs")
    token = tokens["access_token"]
    found = introspect(hospital, token, headers=hospital.bearer(tokens)).json()

    assert (found["active"], found["client_id"]) == (True, "public")
    assert (found["scope"], found["patient"]) == (tokens["scope"], hospital.patient)
    assert found.keys() >= {"exp", "iss", "sub", "fhirUser", "encounter"}
    for stranger in ({"auth": None}, {"auth": ("public", "")}):
        assert error_of(introspect(hospital, token, **stranger)) == INVALID_CLIENT
    hospital.clock.ahead += 3600
    assert introspect(hospital, token).json() == {"active": False}


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        ({"data": {"grant_type": "password"}}, "unsupported_grant_type"),
        ({"data": {"grant_type": ["refresh_token"] * 2}}, "invalid_request"),
        ({"json": {"grant_type": "client_credentials"}}, "invalid_request"),
        ({}, "invalid_request"),
    ],
)
def test_a_malformed_request_gets_an_oauth_error(hospital, request_, error):
    assert error_of(hospital.http.post("/oauth/token", **request_)) == (400, error)


def test_a_greedy_client_loses_only_its_own_oldest_tickets():
    tickets = Tickets(lambda: 1, capacity=2)
    issued = [tickets.issue(client, client, 60) for client in "abbb"]

    assert list(map(tickets.get, issued)) == ["a", None, "b", "b"]
