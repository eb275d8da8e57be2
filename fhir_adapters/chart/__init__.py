"""From observed events to FHIR resources."""

from fhir_adapters.chart.chart import Chart

__all__ = ["Chart"]
