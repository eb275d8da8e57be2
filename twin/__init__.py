"""The simulation. It knows no FHIR, HTTP or model vendor."""
