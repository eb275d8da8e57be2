"""An example AI, short enough to copy: a rule-based attending that speaks plain FHIR over HTTP.

    twin run --agent 'python -m twin_agents.rules' --out runs/example

It is a demonstration of the wire, and no guide to medicine.
"""

import os
from collections.abc import Iterator
from typing import Any

import httpx

from twin_agents.doctor import Doctor, Resource


def search(http: httpx.Client, type: str, **params: Any) -> Iterator[Resource]:
    url: str | None = str(httpx.URL(f"/fhir/{type}", params={"_count": 500, **params}))
    while url:
        bundle = http.get(url).raise_for_status().json()
        yield from (entry["resource"] for entry in bundle.get("entry", []))
        url = next((link["url"] for link in bundle["link"] if link["relation"] == "next"), None)


def main() -> None:
    doctor, since = Doctor(), "1970"
    with httpx.Client(base_url=os.environ["TWIN_URL"], timeout=60, trust_env=False) as http:
        status = http.get("/twin/status").raise_for_status().json()
        while not status["finished"]:
            for type in ("Encounter", "AllergyIntolerance", "ServiceRequest", "Observation"):
                for resource in search(http, type, _lastUpdated=f"ge{since}", _sort="_lastUpdated"):
                    doctor.read(resource)
            for resource in doctor.decide():
                reply = http.post(f"/fhir/{resource['resourceType']}", json=resource)
                if reply.is_error:
                    print("Refused:", reply.json()["issue"][0]["diagnostics"])
            since = status["now"]
            status = http.post("/twin/advance", json={"minutes": 3}).raise_for_status().json()


if __name__ == "__main__":
    main()
