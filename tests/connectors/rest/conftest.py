import pytest


@pytest.fixture
def visit(server):
    """The latest arrival who is still in the emergency department."""
    found = server.http.get("/fhir/Encounter?class=EMER&status=in-progress&_sort=-date").json()
    return found["entry"][0]["resource"]


@pytest.fixture
def ecg(visit):
    return {
        "resourceType": "ServiceRequest",
        "status": "active",
        "intent": "order",
        "code": {"text": "ECG"},
        "subject": {"reference": visit["subject"]["reference"]},
    }


@pytest.fixture
def refusal():
    """Checks that a response is an OperationOutcome with a status, and gives its reasons."""

    def reasons(response, status):
        assert response.status_code == status, response.text
        assert response.headers["Content-Type"].startswith("application/fhir+json")
        outcome = response.json()
        assert outcome["resourceType"] == "OperationOutcome"
        assert all(each["severity"] in ("error", "fatal") for each in outcome["issue"])
        return " ".join(each["diagnostics"] for each in outcome["issue"])

    return reasons
