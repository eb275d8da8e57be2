"""Usual care: nurses' standing orders, and physicians who follow pathways and sometimes lapse."""

from collections.abc import Iterable, Iterator

from twin.actions import Action, Author, Diagnose, Order
from twin.care.board import Visit
from twin.care.criteria import meets
from twin.chance import Chance
from twin.spec.condition import LEVELS
from twin.spec.pathway import Conclusion, Pathway, Rule
from twin.spec.scenario import Scenario

_LAPSE_SPREAD = 0.6  # sigma of the logarithm; assumed


class UsualCare:
    """Keeps no state, so it can take over any visit at any time. With no `chance`, never lapses."""

    def __init__(self, scenario: Scenario, chance: Chance | None) -> None:
        self._scenario = scenario
        self._catalogue = scenario.catalogue
        self._care = scenario.care
        self._chance = chance

    def nurse(self, visit: Visit) -> list[Order]:
        return self._orders(visit, self._care.nursing.items(), "nurse")

    def attend(self, visit: Visit) -> list[Action]:
        pathways = {n: p for n, p in self._care.pathways.items() if meets(visit.facts, p.when)}
        rules = (
            (f"{name}.{step}", rule)
            for name, pathway in pathways.items()
            for step, rule in pathway.rules.items()
        )
        orders = self._orders(visit, rules, "physician")
        pending = [*visit.open.values(), *(order.orderable for order in orders)]
        for orderable in (self._catalogue.orderables[name] for name in pending):
            if orderable.is_disposition or (orderable.reports and orderable.awaited):
                return list(orders)
        return [*orders, *self._conclude(visit, pathways.values())]

    def _orders(self, visit: Visit, rules: Iterable[tuple[str, Rule]], by: Author) -> list[Order]:
        orders, ordered = [], visit.ordered
        for name, rule in rules:
            wanting = [options for options in rule.order if ordered.isdisjoint(options)]
            if wanting and meets(visit.facts, rule.when) and not self._lapses(visit, name, rule):
                for options in wanting:
                    known = self._allergies_noticed(visit)
                    offered = (
                        n
                        for n in options
                        if n in self._scenario.offered and n not in visit.withheld
                    )
                    if chosen := self._catalogue.first_safe(offered, visit.facts.history, known):
                        ordered.add(chosen)
                        orders.append(Order(visit.patient, chosen, rule.priority, by))
        return orders

    def _lapses(self, visit: Visit, name: str, rule: Rule) -> bool:
        if not (self._chance and rule.lapse):
            return False
        luck = self._chance.of(visit.patient, name)
        noticed = luck.lognormal(self._care.lapses.last, _LAPSE_SPREAD, "noticed")
        return luck.happens(rule.lapse, "lapse") and visit.updated - visit.arrived < noticed

    def _allergies_noticed(self, visit: Visit) -> tuple[str, ...]:
        lapse = self._care.lapses.allergy_check
        overlooked = self._chance and self._chance.happens(lapse, visit.patient, "allergies")
        return () if overlooked else visit.allergies

    def _conclude(self, visit: Visit, pathways: Iterable[Pathway]) -> Iterator[Action]:
        """Each pathway has its say, and the gravest conclusion wins."""
        reached: list[Conclusion] = []
        for pathway in pathways:
            reached += [c for c in pathway.conclusions if meets(visit.facts, c.when)][:1]
        reached.sort(key=lambda conclusion: -LEVELS.index(conclusion.disposition))
        diagnosis = next((each.diagnosis for each in reached if each.diagnosis), None)
        if diagnosis and diagnosis not in visit.diagnoses.values():
            yield Diagnose(visit.patient, diagnosis)
        level = reached[0].disposition if reached else "home"
        yield Order(visit.patient, self._scenario.disposition(level, diagnosis))
