"""Answers an inpatient's new vital signs and results: what is held, ordered and titrated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from twin.actions import Action, Author, Cancel, Dosage, Order
from twin.care.board import ChartView
from twin.care.criteria import Facts, as_test
from twin.care.prescribing import Prescriber
from twin.events import Ordered
from twin.randomness import KeyedRandom
from twin.spec.catalogue import Catalogue
from twin.spec.scenario import Scenario
from twin.spec.ward import Hold, Line, Response


class Responses:
    """Says what a new value calls for. It keeps no state."""

    def __init__(self, scenario: Scenario, prescriber: Prescriber) -> None:
        care, catalogue = scenario.care.ward, scenario.catalogue
        self._catalogue, self._prescriber = catalogue, prescriber
        self._habits = KeyedRandom(scenario.seed, "habits")
        self._responses = [(id, as_test(each.when), each) for id, each in care.responses.items()]
        # Their positions, by who answers and by each value that can call for one. None is any news.
        self._called_by = defaultdict[tuple[bool, str | None], list[int]](list)
        for position, response in enumerate(care.responses.values()):
            for value in response.when.values or (None,):
                self._called_by[response.by_nurse, value].append(position)
        self._holds = [
            (as_test(each.when), _stopped(each, catalogue)) for each in care.holds.values()
        ]
        self._titrations = {
            name: (each.up.values | each.down.values, as_test(each.up), as_test(each.down), each.by)
            for name, each in care.titrations.items()
        }
        self._tested = [
            (name, each.susceptibility, catalogue.findings[each.susceptibility].normal)
            for name, each in catalogue.orderables.items()
            if each.susceptibility
        ]

    def held(self, facts: Facts) -> set[str]:
        """Name what must not be given now, such as an antibiotic that the organism resists."""
        values = facts.values
        held = {name for name, finding, fine in self._tested if values.get(finding, fine) != fine}
        return held.union(*(names for applies, names in self._holds if applies(facts)))

    def orders(
        self, visit: ChartView, held: Set[str], by_nurse: bool, drafts: Iterable[Action] = ()
    ) -> Iterator[Order]:
        """Yield what the news calls for, and is not among the `drafts` already."""
        facts, called_by = visit.facts, self._called_by.get
        called = {n for value in (None, *visit.news) for n in called_by((by_nurse, value), ())}
        chosen = {each.orderable for each in drafts if isinstance(each, Order)}
        for id, applies, response in map(self._responses.__getitem__, sorted(called)):
            if facts.stayed < response.after:
                continue
            if not (applies(facts) and self._is_heeded(visit, id, response)):
                continue
            for line in response.order:
                if not chosen.isdisjoint(line.give) or self._is_met(visit, line, response):
                    continue
                if name := self._prescriber.choose(visit, line.give, held):
                    chosen.add(name)
                    yield self._order(visit, name, line, response)

    def titrations(self, visit: ChartView, held: Set[str]) -> Iterator[Action]:
        """Turn infusions up or down, or off, and rewrite those from before admission."""
        for running in visit.orders.values():
            name = running.orderable
            if name not in self._titrations or name in held or running.by != "ward-team":
                continue
            if running.order not in visit.begun or list(visit.open.values()).count(name) > 1:
                continue  # a rate is on its way
            if (rate := self._rate(visit, running)) == 0:
                yield Cancel(visit.patient, running.order)
            elif rate or running.encounter != visit.encounters[-1]:
                written = (
                    running.series[0].dosage if running.series else Dosage(every=running.every)
                )
                dosage = Dosage(rate, every=running.every) if rate else written
                order = Order(visit.patient, name, "urgent", "ward-team", dosage=dosage)
                yield replace(order, continues=True, reason=running.reason)

    def _is_heeded(self, visit: ChartView, id: str, response: Response) -> bool:
        is_habit = response.share == 1 or self._habits.happens(response.share, visit.patient, id)
        return is_habit and not self._prescriber.errs(response.lapse, visit, id, visit.updated)

    def _is_met(self, visit: ChartView, line: Line, response: Response) -> bool:
        """Say whether the line is on order, or was given too lately. A bolus goes beside a drip."""
        for order in visit.orders.values():
            if order.orderable in line.give and not (response.again and order.every):
                return True
        last = max((visit.given[name] for name in line.give if name in visit.given), default=None)
        if last is None or line.after:
            return False
        if response.again:
            return visit.now - last < response.again
        return not (line.every or self._catalogue.orderables[line.give[0]].every)

    def _order(self, visit: ChartView, name: str, line: Line, response: Response) -> Order:
        if response.again or response.by_nurse:
            dosage = Dosage(
                line.dose, route=self._prescriber.route(visit, name, line.dose, line.route)
            )
            by: Author = "nurse" if response.by_nurse else "ward-team"
            return Order(
                visit.patient, name, response.priority, by, dosage=dosage, delay=line.after
            )
        return self._prescriber.order(visit, name, line, response.priority, None)

    def _rate(self, visit: ChartView, running: Ordered) -> float | None:
        """Return an infusion's new rate, 0 to end it, or None to leave it as it is."""
        values, is_too_low, is_too_high, by = self._titrations[running.orderable]
        orderable = self._catalogue.orderables[running.orderable]
        if values.isdisjoint(visit.news) or not (orderable.dose and orderable.routes):
            return None
        if not running.every or any(each.dosage.per_kg for each in running.series):
            return None
        rate = (running.series and running.series[0].dosage.amount) or orderable.dose.value
        least, most = orderable.routes[orderable.dose.route].usual
        if is_too_low(visit.facts) and rate < most:
            return min(most, float(f"{rate * by:.2g}"))
        if is_too_high(visit.facts):
            return lower if (lower := float(f"{rate / by:.2g}")) >= least else 0
        return None


def _stopped(hold: Hold, catalogue: Catalogue) -> set[str]:
    stopped = {name for group in hold.stop for name in catalogue.members[group]}
    if hold.all_but:
        spared = {name for group in hold.all_but for name in catalogue.members[group]}
        for name, each in catalogue.orderables.items():
            if not (name in spared or each.is_disposition or each.kind == "assessment"):
                stopped.add(name)
    return stopped
