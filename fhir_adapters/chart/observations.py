"""Observations of measures and findings."""

from collections.abc import Mapping

from fhir_adapters.codes import LOCAL, LOINC, concept, hl7, quantity
from fhir_adapters.outcomes import Resource
from twin.events import Value
from twin.spec.catalogue import Catalogue
from twin.spec.measure import Finding, Measure, Panel

_FLAGS = {
    flag: [hl7("v3-ObservationInterpretation", flag)] for flag in ("N", "A", "L", "H", "LL", "HH")
}
_NOT_MEASURED = hl7("data-absent-reason", "unknown")


class Observations:
    """Most of a chart is observations, so all that does not vary is built once and shared."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        observables: dict[str, Measure | Finding] = {**catalogue.measures, **catalogue.findings}
        self._categories = {
            name: [hl7("observation-category", each.category)] for name, each in observables.items()
        }
        self._codes = {
            name: _code(name, each) for name, each in {**observables, **catalogue.panels}.items()
        }
        self._ranges = {name: _range(each) for name, each in catalogue.measures.items()}
        self._panels = {name: each.panel for name, each in catalogue.measures.items() if each.panel}

    def build(self, id: str, values: Mapping[str, Value], context: Resource) -> list[Resource]:
        """One observation for each value or panel. `context` says whose they are, and when."""
        built: dict[str, Resource] = {}
        for name, value in values.items():
            panel = self._panels.get(name)
            charted = panel or name
            if charted not in built:
                built[charted] = {
                    "resourceType": "Observation",
                    "id": f"{id}-{charted}",
                    "status": "final",
                    "category": self._categories[name],
                    "code": self._codes[charted],
                    **context,
                    **(self._components(panel, values) if panel else self._result(name, value)),
                }
        return list(built.values())

    def _components(self, panel: str, values: Mapping[str, Value]) -> Resource:
        components = [
            {"code": self._codes[name], **self._result(name, values.get(name))}
            for name, its_panel in self._panels.items()
            if its_panel == panel
        ]
        return {"component": components}

    def _result(self, name: str, value: Value | None) -> Resource:
        if value is None:
            return {"dataAbsentReason": _NOT_MEASURED}
        if isinstance(value, str):
            finding = self._catalogue.findings[name]
            shown = concept(finding.values[value], (LOCAL + "finding", value))
            flag = {"interpretation": _FLAGS["N" if value == finding.normal else "A"]}
            return {"valueCodeableConcept": shown, **(flag if finding.has_normal else {})}
        measure = self._catalogue.measures[name]
        result: Resource = {"valueQuantity": quantity(value, measure.unit)}
        if normal := self._ranges[name]:
            result["interpretation"] = _FLAGS[measure.flag(value)]
            result["referenceRange"] = [normal]
        return result


def _code(name: str, observable: Measure | Finding | Panel) -> Resource:
    standard = [(LOINC, observable.loinc)] if observable.loinc else []
    if isinstance(observable, Measure):
        standard += [(LOINC, code) for code in observable.chart_loinc]
        standard += [(LOCAL + "lab", observable.short)] if observable.short else []
    sites = observable.local_codes.items()
    return concept(observable.name, *sites, *standard, (LOCAL + "observation", name))


def _range(measure: Measure) -> Resource:
    bounds = zip(("low", "high"), measure.normal, strict=True)
    return {end: quantity(value, measure.unit) for end, value in bounds if value is not None}
