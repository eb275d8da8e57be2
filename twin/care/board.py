"""Keeps the tracking board: each patient's chart as clinicians see it, from observed events."""

from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass, field

from twin import events
from twin.actions import Advice, Propose, RequestBed, Rewrite, Withhold
from twin.care.criteria import Facts
from twin.spec.catalogue import Catalogue
from twin.time import HOUR, Seconds


@dataclass(slots=True)
class ChartView:
    """Holds all that a simulated clinician may decide from. Every part is also in the chart.

    An admission carries on the view of the emergency visit that led to it.
    """

    patient: str
    arrived: Seconds
    facts: Facts
    allergies: tuple[str, ...]
    medicines: tuple[str, ...] = ()  # taken at home
    encounters: list[str] = field(default_factory=list)  # the last is under way
    level: int | None = None
    referred: Seconds | None = None  # when a bed was first asked for
    admitted: Seconds | None = None
    moved: Seconds = 0  # into their present unit
    was_in_bed: bool = False  # when the chart began
    now: Seconds = 0  # of the latest event
    updated: Seconds = 0  # when the latest value was charted
    signs: Set[str] = frozenset()  # in the emergency department's latest set
    not_repeated: Set[str] = frozenset()  # its earlier ones, which the ward must take afresh
    onsets: dict[str, float] = field(default_factory=dict)  # by each `since_onset` measure
    news: set[str] = field(default_factory=set)  # values and tests, since a clinician last looked
    needs_plan: bool = False  # an inpatient's diagnoses or bed have changed since then
    orders: dict[str, events.Ordered] = field(default_factory=dict)  # the open ones
    begun: set[str] = field(default_factory=set)  # those of them that have reached the patient
    last_ordered: dict[str, Seconds] = field(default_factory=dict)  # by orderable
    given: dict[str, Seconds] = field(default_factory=dict)  # when each orderable last was
    diagnoses: dict[str, str | None] = field(default_factory=dict)
    refuted: set[str | None] = field(default_factory=set)
    withheld: set[str] = field(default_factory=set)  # on advice
    advised: set[str] = field(default_factory=set)  # and ordered on advice
    rewritten: set[str] = field(default_factory=set)  # the latest drafts that advice put right

    @property
    def open(self) -> dict[str, str]:
        return self.facts.open

    @property
    def ordered(self) -> set[str]:
        return self.facts.done.union(self.open.values())

    @property
    def is_inpatient(self) -> bool:
        return self.admitted is not None

    def can_cancel(self, order: events.Ordered) -> bool:
        return bool(order.every) or order.order not in self.begun

    def mark_seen(self) -> None:
        self.news, self.needs_plan = set(), False


class Board:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._since_onset = {name for name, each in catalogue.measures.items() if each.since_onset}
        self.visits: dict[str, ChartView] = {}  # by the encounter that is under way
        self._views: dict[str, ChartView] = {}  # by each encounter of their stays
        self._admitting: dict[str, ChartView] = {}  # between a visit and its admission
        self._earlier: Counter[str] = Counter()  # each patient's visits so far

    def observe(self, event: events.Observed) -> ChartView | None:
        """Update the board, and return the visit if a clinician should look at it again."""
        if isinstance(event, events.Arrived | events.Admitted):
            self._begin(event)
        visit = self._views.get(event.encounter)
        if visit is None:
            return None
        visit.now = event.time
        if isinstance(event, events.OrderEvent):
            self._follow_order(visit, event)
        else:
            self._follow_stay(visit, event)
        if visit.admitted is None:
            self._count_from_onset(visit, event)
            return visit if isinstance(event, _NEWS) else None
        is_here = visit.encounters[-1] in self.visits
        return visit if is_here and (visit.news or visit.needs_plan) else None

    def _count_from_onset(self, visit: ChartView, event: events.Observed) -> None:
        """Keep up the age of the illness, which was right only when the history was taken."""
        if isinstance(event, events.Completed):
            for name in self._since_onset & event.values.keys():
                visit.onsets[name] = event.performed - float(event.values[name]) * HOUR
        for name, onset in visit.onsets.items():
            visit.facts.values[name] = (visit.now - onset) / HOUR

    def _begin(self, event: events.Arrived | events.Admitted) -> None:
        if not (visit := self._admitting.pop(event.patient, None)):
            person, is_visit = event.person, isinstance(event, events.Arrived)
            history = self._catalogue.factors(person.history)
            facts = Facts(getattr(event, "complaint", ""), person.age, person.sex, history)
            facts.came_back = self._earlier[event.patient]
            self._earlier[event.patient] += is_visit
            since, past = getattr(event, "since", event.time), person.history
            visit = ChartView(event.patient, since, facts, past.allergies, past.medicines)
        visit.encounters.append(event.encounter)
        self.visits[event.encounter] = self._views[event.encounter] = visit

    def _follow_order(self, visit: ChartView, event: events.OrderEvent) -> None:
        match event:
            case events.Performed():
                visit.begun.add(event.order)
                visit.given[event.orderable] = event.time
                orderable = self._catalogue.orderables[event.orderable]
                if dose := orderable.dose:
                    visit.facts.doses[event.orderable] = event.dosage.amount or dose.value
                for name in orderable.ends:
                    visit.given.pop(name, None)
            case events.Ordered():
                visit.open[event.order], visit.orders[event.order] = event.orderable, event
                visit.last_ordered[event.orderable] = event.time
                is_admission = self._catalogue.orderables[event.orderable].kind == "admission"
                if is_admission and visit.referred is None:
                    visit.referred = event.time
            case events.Completed():
                visit.facts.done.add(event.orderable)
                if not event.occurrence:
                    _close(visit, event.order)
                if event.values:
                    _take_in(visit, event)
                    visit.news.add(event.orderable)
                elif (
                    self._catalogue.orderables[event.orderable].recovery
                    or event.encounter != visit.encounters[-1]  # the ward may now carry it on
                ):
                    visit.needs_plan = True
            case events.Corrected():
                _take_in(visit, event)
            case events.Cancelled():
                _close(visit, event.order)

    def _follow_stay(self, visit: ChartView, event: events.Observed) -> None:
        match event:
            case events.Measured():
                if not visit.is_inpatient:
                    visit.not_repeated = {*visit.not_repeated, *visit.signs} - event.values.keys()
                    visit.signs = frozenset(event.values)
                _take_in(visit, event)
            case events.Triaged():
                visit.level = event.level
            case events.Admitted():
                visit.admitted, visit.facts.unit, visit.needs_plan = event.time, event.unit, True
                visit.was_in_bed, visit.moved = event.since < event.time, event.since
                visit.facts.done.update(event.done)
                # The times are unknown. To be safe, a medicine is due and a procedure is recent.
                for name in event.done:
                    is_medicine = self._catalogue.orderables[name].dose
                    visit.given[name] = event.since if is_medicine else event.time
                for name in visit.not_repeated - {self._catalogue.dose_by}:
                    visit.facts.values.pop(name, None)
                visit.news.update(visit.facts.values)  # all is new to the ward
            case events.Moved():
                visit.facts.unit, visit.moved, visit.needs_plan = event.unit, event.time, True
            case events.Diagnosed():
                visit.diagnoses[event.id], visit.needs_plan = event.diagnosis, True
                if event.diagnosis:
                    is_older = visit.was_in_bed and event.time == visit.admitted  # than the chart
                    visit.facts.made[event.diagnosis] = visit.arrived if is_older else event.time
            case events.Verified(confirmed=False):
                visit.refuted.add(visit.diagnoses.pop(event.id, None))
                visit.needs_plan = True
            case events.Retracted():
                visit.diagnoses.pop(event.id, None)
                visit.needs_plan = True
            case events.Answered(response="accepted"):
                self._take_advice(visit, event.advice)
            case events.Departed():
                del self.visits[event.encounter]
                if event.outcome == "admitted":
                    self._admitting[event.patient] = visit
                for encounter in () if event.outcome == "admitted" else visit.encounters:
                    del self._views[encounter]

    def _take_advice(self, visit: ChartView, advice: Iterable[Advice]) -> None:
        orderables = self._catalogue.orderables
        for each in advice:
            match each:
                case Withhold(name) if orderables[name].can_be_withheld:
                    visit.withheld.add(name)
                case Rewrite(name):
                    visit.rewritten.add(name)
                case Propose(order):
                    visit.advised.add(order.orderable)
                case RequestBed(unit):
                    visit.advised.update(n for n, o in orderables.items() if o.unit == unit)


def _close(visit: ChartView, order: str) -> None:
    if order in visit.open:  # unless it was placed before a discharge that has been taken back
        del visit.open[order], visit.orders[order]
    visit.begun.discard(order)


def _take_in(
    visit: ChartView, event: events.Measured | events.Completed | events.Corrected
) -> None:
    facts = visit.facts
    facts.values |= event.values
    visit.news.update(event.values)
    if event.values:
        visit.updated = event.time
        facts.charted.append((event.time, event.values))
    for name, value in () if isinstance(event, events.Measured) else event.values.items():
        if not isinstance(value, str):
            low, high = facts.ranges.get(name, (value, value))
            facts.ranges[name] = min(low, value), max(high, value)


_NEWS = (events.Triaged, events.Measured, events.Completed, events.Corrected, events.Cancelled)
