"""Knows every name that a scenario defines, and checks those that a part of it uses."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

from twin.errors import unknown
from twin.spec.condition import (
    PLACES,
)
from twin.spec.criteria import Criteria
from twin.spec.measure import Effects
from twin.spec.pharmacology import Risk
from twin.spec.physiology import Influence
from twin.spec.scenario import Scenario
from twin.spec.yaml_text import Where

Problems: TypeAlias = Iterator[tuple[Where, str]]


def among(where: Where, kind: str, used: Iterable[str | None], known: Collection[str]) -> Problems:
    for name in used:
        if name is not None and name not in known:
            yield (*where, name), unknown(kind, name, known)


class Checker:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        catalogue = scenario.catalogue
        classes = {c for medicine in catalogue.medicines.values() for c in medicine.classes}
        history = {*catalogue.problems, *(f"takes-{c}" for c in classes)}
        dosings = (each.dosing for each in catalogue.orderables.values())
        guards = {each.prophylaxis.factor for each in dosings if each and each.prophylaxis}
        self.known: dict[str, Collection[str]] = {
            "allergen": catalogue.allergens,
            "complaint": catalogue.complaints,
            "condition": scenario.conditions,
            "diagnosis": catalogue.diagnoses,
            "factor": {*history, *catalogue.members, *PLACES.values(), *catalogue.states, *guards},
            "finding": catalogue.findings,
            "history": history,
            "measure": catalogue.measures,
            "measure or finding": {*catalogue.measures, *catalogue.findings},
            "medicine": [name for name, each in catalogue.orderables.items() if each.dose],
            "organ": catalogue.organs,
            "organism": catalogue.organisms,
            "orderable": catalogue.orderables,
            "orderable or class": catalogue.members,
            "panel": catalogue.panels,
            "place": PLACES.values(),
            "role or machine": {*scenario.hospital.staff, *scenario.hospital.equipment},
            "workflow": scenario.hospital.workflows,
        }

    def names(self, where: Where, **fields: tuple[str, Iterable[str | None]]) -> Problems:
        """Check several fields of one part: each is the kind it refers to, and the names used."""
        for field, (kind, used) in fields.items():
            yield from among((*where, field), kind, used, self.known[kind])

    def risk(self, where: Where, risk: Risk) -> Problems:
        yield from self.names(
            where, of=("condition", [risk.of]), risk_ratio=("factor", risk.risk_ratio)
        )

    def effects(self, where: Where, effects: Effects) -> Problems:
        yield from self.names(
            where, shift=("measure", effects.shift), scale=("measure", effects.scale)
        )

    def influence(self, where: Where, influence: Influence) -> Problems:
        yield from self.effects(where, influence)
        yield from self.names(where, organs=("organ", influence.organs))

    def values(self, where: Where, finding: str, values: Iterable[str]) -> Problems:
        if known := self.scenario.catalogue.findings.get(finding):
            yield from among(where, f"value of {finding}", values, known.values)

    def chances(self, where: Where, finding: str, chances: dict[str, float]) -> Problems:
        yield from self.values(where, finding, chances)
        if sum(chances.values()) > 1 + 1e-9:
            yield where, "these chances add up to more than 1"

    def criteria(self, where: Where, criteria: Criteria) -> Problems:
        yield from self.names(
            where,
            complaint=("complaint", criteria.complaint),
            has=("history", criteria.has),
            done=("orderable", criteria.done),
            receiving=("orderable or class", criteria.receiving),
            diagnosed=("diagnosis", criteria.diagnosed),
            lately=("orderable", criteria.lately),
            dosed_above=("medicine", criteria.dosed_above),
            risen=("measure", criteria.risen),
            fallen=("measure", criteria.fallen),
            above=("measure", criteria.above),
            below=("measure", criteria.below),
            shows=("finding", criteria.shows),
        )
        for finding, values in criteria.shows.items():
            yield from self.values((*where, "shows", finding), finding, values)
        for index, option in enumerate(criteria.any):
            yield from self.criteria((*where, "any", index), option)
        if criteria.unless:
            yield from self.criteria((*where, "unless"), criteria.unless)
