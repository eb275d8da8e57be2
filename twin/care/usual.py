"""Gives usual care: nurses' standing orders, and physicians who follow pathways and may lapse."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from twin.actions import Action, Author, Cancel, Diagnose, Dosage, Order
from twin.care.board import ChartView
from twin.care.criteria import Facts, Test, as_test
from twin.care.prescribing import dose_by_weight
from twin.randomness import KeyedRandom
from twin.spec.condition import LEVELS
from twin.spec.criteria import Criteria
from twin.spec.pathway import Conclusion, Pathway, Rule
from twin.spec.scenario import Scenario
from twin.time import Seconds

_LAPSE_SPREAD = 0.6  # sigma of the logarithm; assumed


@dataclass(frozen=True, slots=True)
class _Rule:
    name: str
    applies: Test
    rule: Rule


@dataclass(frozen=True, slots=True)
class _Pathway:
    applies: Test
    rules: list[_Rule]
    conclusions: list[tuple[Test, Conclusion]]


def _rules(rules: Mapping[str, Rule], prefix: str = "") -> list[_Rule]:
    return [_Rule(prefix + name, as_test(rule.when), rule) for name, rule in rules.items()]


def _pathway(name: str, pathway: Pathway) -> _Pathway:
    conclusions = [(as_test(each.when), each) for each in pathway.conclusions]
    return _Pathway(as_test(pathway.when), _rules(pathway.rules, f"{name}."), conclusions)


def _conclusions(facts: Facts, pathways: Iterable[_Pathway]) -> list[Conclusion]:
    """Return the first conclusion that each pathway reaches, the gravest first."""
    reached: list[Conclusion] = []
    for pathway in pathways:
        reached += islice((c for applies, c in pathway.conclusions if applies(facts)), 1)
    return sorted(reached, key=lambda conclusion: -LEVELS.index(conclusion.disposition))


class UsualCare:
    """Decides what usual care orders for a visit. With no `random`, it never lapses.

    It keeps no state, so it can take over any visit at any time.
    """

    def __init__(self, scenario: Scenario, random: KeyedRandom | None) -> None:
        self._scenario = scenario
        self._catalogue = scenario.catalogue
        self._care = scenario.care
        self._random = random
        self._nursing = _rules(scenario.care.nursing)
        unfit = scenario.care.unfit_to_leave
        self._warnings = unfit.values if unfit else frozenset()
        self._is_unfit = as_test(unfit or Criteria())
        self._awaited = {
            name
            for name, each in scenario.catalogue.orderables.items()
            if each.is_disposition or (each.reports and each.awaited)
        }

    @cached_property
    def _pathways(self) -> list[_Pathway]:
        return [_pathway(*each) for each in self._care.pathways.items()]

    def nurse(self, visit: ChartView) -> list[Order]:
        return self._orders(visit, self._nursing, "nurse")

    def attend(self, visit: ChartView) -> list[Action]:
        facts = visit.facts
        pathways = [pathway for pathway in self._pathways if pathway.applies(facts)]
        rules = [rule for pathway in pathways for rule in pathway.rules]
        orders = self._orders(visit, rules, "physician")
        receiving = {*visit.open.values(), *(each.orderable for each in orders)}
        awaited = self._awaited & receiving
        for each in visit.orders.values():  # a ward team's tests are its own to follow
            if each.by == "ward-team" and self._catalogue.orderables[each.orderable].reports:
                awaited.discard(each.orderable)
        if awaited.issubset(self._care.can_wait):
            reached = _conclusions(replace(facts, receiving=receiving), pathways)
            if not awaited or (reached and reached[0].disposition == "icu"):
                return [*orders, *self._conclude(visit, reached)]
        return [*orders, *self._call_back(visit)]

    def _call_back(self, visit: ChartView) -> Iterator[Action]:
        """Keep under observation someone who turns for the worse while waiting to go home."""
        if self._warnings.isdisjoint(visit.news) or not self._is_unfit(visit.facts):
            return
        for id, order in visit.orders.items():
            is_discharge = self._catalogue.orderables[order.orderable].kind == "discharge"
            if is_discharge and order.by == "physician" and visit.can_cancel(order):
                yield Cancel(visit.patient, id)
                yield Order(visit.patient, self._scenario.disposition("observation"))

    def _orders(self, visit: ChartView, rules: Iterable[_Rule], by: Author) -> list[Order]:
        orders, facts, ordered = list[Order](), visit.facts, visit.ordered
        for each in rules:
            if not each.applies(facts):
                continue
            rule = each.rule
            given = self._lately(visit, rule.again, orders) if rule.again else ordered
            wanting = [options for options in rule.order if given.isdisjoint(options)]
            if wanting and not self._lapses(visit, each.name, rule):
                for chosen in filter(None, (self._choose(visit, options) for options in wanting)):
                    ordered.add(chosen)
                    dosage = Dosage(dose_by_weight(self._scenario, visit, chosen))
                    orders.append(Order(visit.patient, chosen, rule.priority, by, dosage=dosage))
        return orders

    def _lately(self, visit: ChartView, within: Seconds, drafts: Iterable[Order]) -> set[str]:
        since = visit.updated - within
        recent = {name for name, time in visit.last_ordered.items() if time > since}
        return recent.union(visit.open.values(), (each.orderable for each in drafts))

    def _choose(self, visit: ChartView, options: Iterable[str]) -> str | None:
        offered = (n for n in options if n in self._scenario.offered and n not in visit.withheld)
        allergies = visit.allergies and self._allergies_noticed(visit)
        return self._catalogue.first_safe(offered, visit.facts.history, allergies)

    def _lapses(self, visit: ChartView, name: str, rule: Rule) -> bool:
        if not (self._random and rule.lapse):
            return False
        draw = self._random.of(visit.patient, name)
        if not draw.happens(rule.lapse, "lapse"):
            return False
        noticed = draw.lognormal(self._care.lapses.last, _LAPSE_SPREAD, "noticed")
        return visit.updated - visit.arrived < noticed

    def _allergies_noticed(self, visit: ChartView) -> tuple[str, ...]:
        lapse = self._care.lapses.allergy_check
        overlooked = self._random and self._random.happens(lapse, visit.patient, "allergies")
        return () if overlooked else visit.allergies

    def _conclude(self, visit: ChartView, reached: Sequence[Conclusion]) -> Iterator[Action]:
        """Diagnose the patient and send them on, by the gravest conclusion."""
        diagnosis = next((each.diagnosis for each in reached if each.diagnosis), None)
        if diagnosis and diagnosis not in visit.diagnoses.values():
            yield Diagnose(visit.patient, diagnosis)
        level = reached[0].disposition if reached else "home"
        yield Order(visit.patient, self._scenario.disposition(level, diagnosis))
