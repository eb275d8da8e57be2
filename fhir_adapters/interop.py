"""The interoperability report: what each client asked for, and what its author should know."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from fhir_adapters.access import Scope
from fhir_adapters.codes import codes_of
from fhir_adapters.intake.orders import UNKNOWN
from fhir_adapters.repository import SEARCHABLE
from fhir_adapters.traffic import Call
from twin.spec.scenario import Scenario

# Clients choose what is counted, so every tally is bounded.
_MOST_CLIENTS, _MOST_KINDS, _MOST_SEARCHES, _LONGEST_TEXT = 100, 200, 5000, 300
_OTHERS = "(others)"
_SKEW = timedelta(minutes=5)
_ID = re.compile(r"M\d{8}[\w.-]*")


class _Tally(Counter[str]):
    def add(self, text: str) -> None:
        key = _ID.sub("{id}", text)[:_LONGEST_TEXT]
        self[key if key in self or len(self) < _MOST_KINDS else _OTHERS] += 1


@dataclass(slots=True)
class _Client:
    calls: _Tally = field(default_factory=_Tally)
    refused: _Tally = field(default_factory=_Tally)
    repaired: _Tally = field(default_factory=_Tally)
    empty: _Tally = field(default_factory=_Tally)
    fruitful: _Tally = field(default_factory=_Tally)
    unknown_codes: _Tally = field(default_factory=_Tally)
    clock: _Tally = field(default_factory=_Tally)
    unchanged: _Tally = field(default_factory=_Tally)
    answers: dict[int, int] = field(default_factory=dict)  # hashes, by search; the oldest go first
    granted: _Tally = field(default_factory=_Tally)
    used: _Tally = field(default_factory=_Tally)


class InteropReport:
    def __init__(self, scenario: Scenario, now: Callable[[], datetime]) -> None:
        self._now = now
        self._codes = _codes_by_type(scenario)
        self._clients: dict[str, _Client] = {}
        self.unknown_orders = _Tally()  # the twin's gaps, and so not the clients' errors

    def note(self, call: Call) -> None:
        name = call.grant.client
        if name not in self._clients and len(self._clients) >= _MOST_CLIENTS:
            name = _OTHERS
        client = self._clients.get(name) or self._clients.setdefault(name, _Client())
        client.calls.add(f"{call.interaction} {call.type}".strip())
        for tally, reasons in ((client.refused, call.problems), (client.repaired, call.repairs)):
            for reason in reasons:
                tally.add(reason)
        for order, is_unknown, _ in (problem.partition(UNKNOWN) for problem in call.problems):
            if is_unknown:
                self.unknown_orders.add(order.partition('"')[2].rstrip('" '))
        for scope in (each for each in call.grant.scopes if each.text):
            client.granted.add(scope.text)
            if _uses(call, scope):
                client.used.add(scope.text)
        if call.found is not None:
            self._search(client, call)

    def summary(self) -> dict[str, Any]:
        """By client, ready for JSON."""
        return {
            name: {
                "calls": dict(client.calls.most_common()),
                "refused": dict(client.refused.most_common()),
                "repaired": dict(client.repaired.most_common()),
                "searches_always_empty": {
                    shape: n for shape, n in client.empty.items() if shape not in client.fruitful
                },
                "codes_never_emitted": dict(client.unknown_codes),
                "clock_disagrees": dict(client.clock),
                "polls_with_nothing_new": dict(client.unchanged.most_common()),
                "scopes_unused": sorted(client.granted.keys() - client.used.keys()),
            }
            for name, client in self._clients.items()
        }

    def _search(self, client: _Client, call: Call) -> None:
        if any(name == "_cursor" for name, _ in call.params):
            return
        shape = f"{call.type}?{'&'.join(sorted(map(_shape, call.params)))}"
        (client.fruitful if call.found else client.empty).add(shape)
        for code in self._unknown_codes(call):
            client.unknown_codes.add(f"{call.type} {code}")
        for problem in self._clock_problems(call):
            client.clock.add(problem)
        # A poll's dates move on, so it is known by the rest of its parameters.
        search = hash((call.type, *(p for p in call.params if not _is_date(call.type, p[0]))))
        answer, before = hash(tuple(call.found or ())), client.answers.pop(search, None)
        if before is not None and (answer == before or not call.found):
            client.unchanged.add(shape)
        client.answers[search] = answer
        if len(client.answers) > _MOST_SEARCHES:
            del client.answers[next(iter(client.answers))]

    def _unknown_codes(self, call: Call) -> Iterator[str]:
        known = self._codes.get(call.type)
        for name, value in call.params if known else ():
            if name in ("code", "combo-code", "component-code"):
                tokens = (token for token in value.split(",") if not token.endswith("|"))
                yield from (t for t in tokens if t.rpartition("|")[2] not in (known or ()))

    def _clock_problems(self, call: Call) -> Iterator[str]:
        chart, wall = self._now(), datetime.now(UTC)
        for name, value in call.params:
            if _is_date(call.type, name) and name != "birthdate":
                with suppress(ValueError, OverflowError):
                    asked = datetime.fromisoformat(value.lstrip("abeglnpqst").replace(" ", "+"))
                    asked = asked.replace(tzinfo=asked.tzinfo or chart.tzinfo)
                    if abs(wall - chart) > timedelta(days=4) > 2 * abs(asked - wall):
                        yield f"{call.type} {name} follows the wall clock, not the chart's"
                    elif asked > chart + _SKEW and not value.startswith(("l", "eb", "ne")):
                        yield f"{call.type} {name} asks for what is after the chart's present"


def _uses(call: Call, scope: Scope) -> bool:
    types = {call.type, *(type for type, _, _ in call.found or ())}
    fits = scope.type == "*" or scope.type in types
    return fits and call.permission in scope.permissions and not call.problems


def _shape(param: tuple[str, str]) -> str:
    """Codes tell one search from another. Patients, dates and paging do not."""
    name, value = param
    return f"{name}={value}" if name in ("category", "class", "code", "status", "type") else name


def _is_date(type: str, name: str) -> bool:
    parameter = SEARCHABLE.get(type, {}).get(name)
    return parameter is not None and parameter.type == "date"


def _codes_by_type(scenario: Scenario) -> dict[str, set[str | None]]:
    catalogue = scenario.catalogue
    observed: set[str | None] = {"75636-1", "triage-level"}
    for section in (catalogue.measures, catalogue.findings, catalogue.panels):
        for id, each in section.items():
            observed.update((id, each.loinc, *each.local_codes.values()))
    for measure in catalogue.measures.values():
        observed.update((measure.short, *measure.chart_loinc))
    ordered: set[str | None] = set()
    diagnosed: set[str | None] = set()
    for codes, entries in ((ordered, scenario.offered), (diagnosed, catalogue.diagnoses)):
        for id, entry in entries.items():
            codes.update(dict(reversed(list(codes_of(id, entry)))).values())  # each system's first

    def of(terms: Any) -> set[str | None]:
        return {code for id, t in terms.items() for code in (id, t.snomed, t.icd10, t.rxnorm)}

    carried_out = ("DiagnosticReport", "MedicationAdministration", "Procedure")
    return {
        "AllergyIntolerance": of(catalogue.allergens),
        "Condition": diagnosed | of(catalogue.problems),
        "MedicationStatement": of(catalogue.medicines),
        "Observation": observed,
        **dict.fromkeys((*carried_out, "MedicationRequest", "ServiceRequest"), ordered),
    }
