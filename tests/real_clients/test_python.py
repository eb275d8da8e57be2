"""PyPI's fhirclient, which finds OAuth through /metadata alone, and the example service."""

import re
import subprocess
import sys

import pytest
from fhirclient.client import FHIRClient
from fhirclient.models.observation import Observation
from fhirclient.models.patient import Patient

from tests.connectors.smart.hospital import HOME, SECRET
from tests.real_clients.conftest import EXAMPLES

pytestmark = pytest.mark.xdist_group("smart-clients")


def test_fhirclient_launches_standalone_with_a_secret_and_refreshes(hospital):
    settings = {"app_id": "symmetric", "app_secret": SECRET, "redirect_uri": HOME}
    app = FHIRClient(
        settings | {"api_base": hospital.fhir, "scope": "patient/*.read offline_access"}
    )
    assert not app.prepare()

    app.handle_callback(hospital.consent(hospital.http.get(app.authorize_url)).headers["Location"])
    hospital.clock.ahead += 3600

    assert app.patient.id == hospital.patient
    search = Observation.where({"patient": app.patient_id, "_count": "3"})
    assert len(list(search.perform_resources_iter(app.server))) > 3


def test_fhirclient_is_launched_from_the_ehr_with_its_default_scopes(hospital):
    settings = {"app_id": "public", "redirect_uri": HOME, "launch_token": hospital.launch()}
    app = FHIRClient(settings | {"api_base": hospital.fhir})
    app.prepare()

    app.handle_callback(hospital.http.get(app.authorize_url).headers["Location"])

    assert app.patient.id == hospital.patient


def test_fhirclient_is_a_backend_service(hospital):
    settings = {"app_id": "service", "jwt_token": hospital.assertion()["client_assertion"]}
    service = FHIRClient(settings | {"api_base": hospital.fhir, "scope": "system/Patient.read"})
    service.prepare()

    service.authorize()

    assert Patient.read(hospital.patient, service.server).id == hospital.patient


def test_the_example_service_counts_the_visits(hospital, jwks_socket):
    hospital.clock.ahead = 0
    port = str(jwks_socket.getsockname()[1])
    jwks_socket.close()

    command = [sys.executable, EXAMPLES / "service.py", hospital.fhir, port]
    done = subprocess.run(command, capture_output=True, text=True)

    assert re.fullmatch(r"[1-9]\d* visits are in progress\n", done.stdout), done.stderr
