import json
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.xdist_group("smart-clients")


def test_npm_fhirclient_reads_pages_and_orders(hospital, node):
    tokens = hospital.tokens("patient/*.rs patient/ServiceRequest.cu")
    command = [
        node,
        Path(__file__).with_name("read_and_order.js"),
        hospital.fhir,
        json.dumps(tokens),
    ]

    done = subprocess.run(command, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    whole = hospital.get(tokens, "Observation?_count=1000").json()["entry"]
    assert seen["patient"] == hospital.patient
    assert len(seen["pages"]) > 1
    assert [id for page in seen["pages"] for id in page] == [e["resource"]["id"] for e in whole]
    assert seen["statuses"] == ["active", "revoked"]
    assert hospital.get(tokens, f"ServiceRequest/{seen['order']}").json()["status"] == "revoked"
