"""A CDS Hooks service built with HealthChain, which suspects sepsis in anyone who has a fever.

Run it in an environment that has healthchain.txt installed, with a port as its argument.
"""

import sys

import httpx
import uvicorn
from healthchain.gateway import CDSHooksService, HealthChainAPI
from healthchain.models import CDSRequest, CDSResponse

TEMPERATURE = "http://loinc.org|8310-5"
FEVER_CELSIUS = 38

hooks = CDSHooksService()
fhir = httpx.Client(trust_env=False)


@hooks.hook("patient-view", id="fever")
def fever(request: CDSRequest) -> CDSResponse:
    found = fhir.get(
        f"{request.fhirServer}/Observation",
        params={"patient": request.context.patientId, "code": TEMPERATURE},
        headers={"Authorization": f"Bearer {request.fhirAuthorization.access_token}"},
    )
    entries = found.raise_for_status().json().get("entry", ())
    if all(each["resource"]["valueQuantity"]["value"] < FEVER_CELSIUS for each in entries):
        return CDSResponse(cards=[])
    card = {"summary": "Fever: could it be sepsis?", "indicator": "warning"}
    return CDSResponse(cards=[card | {"source": {"label": "Fever screen"}}])


app = HealthChainAPI()
app.register_service(hooks)

if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning")
