"""Translation between FHIR and the twin. It knows no transport."""
