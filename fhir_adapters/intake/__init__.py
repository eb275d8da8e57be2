"""From written resources to actions."""

from fhir_adapters.intake.intake import WRITABLE, Accepted, Intake

__all__ = ["WRITABLE", "Accepted", "Intake"]
