"""Keeps an inpatient's standing orders in line with their diagnoses, home medicines and state."""

from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from twin.actions import Action, Cancel, Dosage, Order, Priority
from twin.care.board import ChartView
from twin.care.criteria import as_test
from twin.care.prescribing import Prescriber
from twin.events import Ordered
from twin.randomness import KeyedRandom
from twin.spec.scenario import Scenario
from twin.spec.ward import Line


class _Wanted(NamedTuple):
    line: Line
    priority: Priority = "routine"
    reason: str | None = None


def _is_refuted(visit: ChartView, order: Ordered) -> bool:
    """Say whether an order is for a diagnosis that has since been given up."""
    return bool(order.reason) and order.reason in visit.refuted - visit.facts.diagnosed


class Plan:
    """Orders what is wanted and missing, and stops what the team ordered and no longer wants."""

    def __init__(self, scenario: Scenario, prescriber: Prescriber) -> None:
        catalogue, care = scenario.catalogue, scenario.care.ward
        self._catalogue, self._care, self._prescriber = catalogue, care, prescriber
        self._habits = KeyedRandom(scenario.seed, "habits")
        self._sets = [(name, as_test(each.when), each) for name, each in care.order_sets.items()]
        self._treatments = {
            name: [_Wanted(Line(give=options), "urgent", name) for options in each.treatment]
            for name, each in catalogue.diagnoses.items()
        }
        self._at_home = {
            name: Line.model_construct(
                give=(name,), dose=d.dose.value, route=d.dose.route, every=d.every
            )
            for name, each in catalogue.medicines.items()
            if (d := each.daily) and not d.as_needed and name in scenario.offered
        }
        # What a response starts, and no plan names, runs until it is held or weaned.
        responses = (line for each in care.responses.values() for line in each.order)
        self._left_alone = {*care.titrations, care.reviews.round, *care.daily}
        self._responses = {name for line in responses for name in line.give}

    def revise(
        self, visit: ChartView, diagnoses: Sequence[str], held: Set[str], is_round: bool
    ) -> Iterator[Action]:
        running = {each.orderable: each for each in visit.orders.values() if each.every}
        kept: set[str] = set()
        for wanted in self._wanted(visit, diagnoses, kept):
            line, members = wanted.line, self._catalogue.members
            rivals = (name for group in (*line.give, *line.not_with) for name in members[group])
            if not kept.isdisjoint(rivals):
                continue
            options = [name for name in line.give if name not in held]
            if current := [running[name] for name in options if name in running]:
                kept.update(each.orderable for each in current)
                yield from self._correct(visit, current[0], wanted, is_round)
            elif name := self._to_start(visit, line, options, held):
                kept.add(name)
                yield from self._prescriber.start(visit, name, line, wanted.priority, wanted.reason)
        for name, order in running.items():
            is_planned = order.reason or order.priority == "routine" or name not in self._responses
            is_free = order.by == "ward-team" and is_planned and name not in self._left_alone
            if is_free and not (name in kept or name in held or name in visit.advised):
                yield Cancel(visit.patient, order.order)
        for order in visit.orders.values() if visit.refuted else ():
            is_to_come = not (order.every or order.order in visit.begun or order.orderable in held)
            if is_to_come and order.by == "ward-team" and _is_refuted(visit, order):
                yield Cancel(visit.patient, order.order)

    def _wanted(
        self, visit: ChartView, diagnoses: Sequence[str], kept: Set[str]
    ) -> Iterator[_Wanted]:
        """Yield the lines of the plan, those that matter most first. `kept` grows meanwhile."""
        for wanted in (each for name in diagnoses for each in self._treatments[name]):
            if (
                not visit.facts.leaving
                or (options := self._for_home(wanted.line)) == wanted.line.give
            ):
                yield wanted
            elif options:
                yield wanted._replace(line=Line(give=options))
        if not visit.is_inpatient:
            return  # the rest waits for a bed
        treated = {group for name in kept for group in self._catalogue.orderables[name].classes}
        for name in visit.medicines:
            is_replaced = not treated.isdisjoint(self._catalogue.medicines[name].classes)
            if name in self._at_home and not (is_replaced or self._omits(visit, name)):
                yield _Wanted(self._at_home[name])
        for name, applies, order_set in self._sets:
            if applies(visit.facts) and (
                order_set.share == 1 or self._habits.happens(order_set.share, visit.patient, name)
            ):
                reason = next(
                    (d for d in order_set.when.diagnosed if d in visit.facts.diagnosed), None
                )
                yield from (_Wanted(line, order_set.priority, reason) for line in order_set.order)

    def _for_home(self, line: Line) -> tuple[str, ...]:
        """Return the options that can be swallowed or, failing those, that need no vein."""
        routes = {n: dose.route for n in line.give if (dose := self._catalogue.orderables[n].dose)}
        by_mouth = tuple(name for name, route in routes.items() if route == "oral")
        return by_mouth or tuple(name for name, route in routes.items() if route != "intravenous")

    def _omits(self, visit: ChartView, name: str) -> bool:
        prescriber, chance = self._prescriber, self._care.slips.home_medicine_omitted
        if name in visit.last_ordered or not prescriber.errs(chance, visit, "omitted", name):
            return False
        return self._care.reviews.round not in visit.news or prescriber.overlooks(visit, name)

    def _to_start(
        self, visit: ChartView, line: Line, options: Iterable[str], held: Set[str]
    ) -> str | None:
        """Choose what to order, unless the line is on order or was to be given only once."""
        orderables, titrated = self._catalogue.orderables, self._care.titrations
        for name in line.give:
            recurs = (line.every or orderables[name].every) and (
                visit.facts.leaving or not line.times  # a discharge may be ordered again
            )
            if name in visit.given and (
                not recurs or (name in titrated and self._is_over(visit, name))
            ):
                return None
            if name not in held and name in visit.open.values():
                return None
        return self._prescriber.choose(visit, options, held)

    def _is_over(self, visit: ChartView, infusion: str) -> bool:
        """Say whether the ward has weaned an infusion, rather than been handed it running."""
        since = visit.admitted if visit.is_inpatient else visit.referred
        return visit.last_ordered.get(infusion, -(2**62)) >= (since or 0)

    def _correct(
        self, visit: ChartView, current: Ordered, wanted: _Wanted, is_round: bool
    ) -> Iterator[Action]:
        """Rewrite an order that is now for something else or, on a round, is seen to be wrong.

        One from before the admission is rewritten too, so that its doses are charted under that.
        """
        name, prescriber = current.orderable, self._prescriber
        is_awaited = current.priority != "routine" and current.order not in visit.begun
        is_outdated = _is_refuted(visit, current) and current.reason != wanted.reason
        is_repurposed = is_outdated or (
            bool(current.reason) != bool(wanted.reason) and not is_awaited
        )
        is_inherited = current.encounter != visit.encounters[-1]
        if current.by != "ward-team" or name in self._care.titrations or name in visit.advised:
            return
        if not (is_round or is_repurposed or is_inherited):
            return
        written = current.series[0].dosage if current.series else Dosage(every=current.every)
        right = prescriber.dosage(visit, name, wanted.line)
        is_plain = is_repurposed or written.route != right.route
        is_caught = written != right and (is_plain or not prescriber.overlooks(visit, name))
        if is_inherited or is_caught:
            yield Cancel(visit.patient, current.order)
            order = Order(
                visit.patient,
                name,
                wanted.priority,
                "ward-team",
                dosage=right,
                reason=wanted.reason,
            )
            yield prescriber.timed(visit, order)
