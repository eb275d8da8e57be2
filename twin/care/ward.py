"""Looks after inpatients from the chart alone: under observation, on wards and in intensive care.

The team starts from the diagnosis that it is handed, and stays with it until a result, a
consultant or the failure of treatment says otherwise.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from twin.actions import Action, Cancel, Diagnose, Dosage, Order, Priority
from twin.care.board import ChartView
from twin.care.criteria import as_test
from twin.care.plan import Plan
from twin.care.prescribing import Prescriber
from twin.care.responses import Responses
from twin.randomness import KeyedRandom
from twin.spec.condition import LEVELS, Level
from twin.spec.scenario import Scenario
from twin.time import DAY, HOUR, Seconds

# All assumed.
_REVIEW_SPREAD = 0.4  # sigma of the logarithm
_ROUND_TAKES = 4 * HOUR
_LABS_TAKE = 2 * HOUR
_CALLS_APART = 8 * HOUR


@dataclass(frozen=True, slots=True)
class Assessment:
    """Holds what a physician takes to be so of a patient."""

    to_treat: list[str]  # diagnoses
    level: Level
    unfit: Set[str] = frozenset()  # orderables


class WardTeam:
    """Decides an inpatient's orders. With no `random`, it never slips.

    It keeps no state, so it can take over any stay at any time.
    """

    def __init__(self, scenario: Scenario, random: KeyedRandom | None) -> None:
        self._scenario, self._catalogue = scenario, scenario.catalogue
        self._care = care = scenario.care.ward
        self._times = scenario.hospital.wards
        self._draws = KeyedRandom(scenario.seed, "reviews")
        self._prescriber = Prescriber(scenario, random)
        self._plan = Plan(scenario, self._prescriber)
        self._responses = Responses(scenario, self._prescriber)
        self._reviews = frozenset(dict(care.reviews).values())
        self._is_worrying, self._worries = as_test(care.escalate), care.escalate.values
        self._needs_outreach = as_test(care.outreach) if care.outreach else lambda facts: False
        self._levels = [(as_test(each.when), each.level) for each in care.levels]
        self._suspects = [(d, each.values, as_test(each)) for d, each in care.suspects.items()]
        self._settled = {name: as_test(each) for name, each in care.settled.items()}
        self._settled_by = {name: each.values for name, each in care.settled.items()}
        self._supports = {
            name: each.acts_for
            for name, each in self._catalogue.orderables.items()
            if each.acts_for and not each.dose
        }

    def nurse(self, visit: ChartView) -> list[Order]:
        """Return what nurses do by themselves, whoever is in charge. They may call a physician."""
        self.take_stock(visit)
        held = visit.withheld.union(self._prescriber.cannot_take(visit))
        orders = list(self._responses.orders(visit, held, by_nurse=True))
        reviews, last = self._care.reviews, visit.last_ordered.get(self._care.reviews.call)
        if self._worries.isdisjoint(visit.news) or (last and visit.now - last < _CALLS_APART):
            return orders
        is_coming = reviews.emergency in (*visit.open.values(), *(o.orderable for o in orders))
        if self._is_worrying(visit.facts) and not is_coming:
            delay = self._delay(visit, self._times.response)
            orders.append(Order(visit.patient, reviews.call, "urgent", "nurse", delay=delay))
        return orders

    def attend(self, visit: ChartView, known: Assessment | None = None) -> list[Action]:
        """Return the team's actions on the news. What is `known` replaces its own assessment."""
        self.take_stock(visit)
        if not known and (found := list(self._diagnose(visit))):
            return [*found]  # which is news, so the rest follows at once
        is_round = self._care.reviews.round in visit.news
        is_review = bool(known) or not self._reviews.isdisjoint(visit.news)
        known = known or self._assess(visit)
        held, facts, actions = self._held(visit, known), visit.facts, list[Action]()
        needs_icu = known.level == "icu" and (facts.unit != "icu" or self._awaits_a_bed(visit))
        was_leaving = facts.leaving
        if is_review or needs_icu or (was_leaving and known.level != "home"):
            actions += self._place(visit, known, held, is_round)
        if facts.leaving != was_leaving:
            held = self._held(visit, known)
        actions += _stop(visit, held)
        if actions or is_review or visit.needs_plan or self._bears_on_plan(visit):
            actions += self._routine(visit, held)
            actions += self._plan.revise(visit, known.to_treat, held, is_round)
        actions += self._responses.titrations(visit, held)
        actions += list(self._responses.orders(visit, held, False, actions))
        if self._care.reviews.call in visit.news:
            busy = {*held, *(each.orderable for each in actions if isinstance(each, Order))}
            busy.update(each.orderable for each in visit.orders.values() if not each.every)
            tests = (n for n in self._care.work_up if n in self._scenario.offered and n not in busy)
            actions += (Order(visit.patient, name, "urgent", "ward-team") for name in tests)
        return actions

    def attend_boarder(self, visit: ChartView, drafts: Sequence[Action]) -> list[Action]:
        """Return what the team adds to the emergency physician's `drafts`.

        It treats someone who is critically ill or has waited long for a bed, and may ask for
        intensive care instead.
        """
        if not visit.news:  # a change of attending is no news, and hastens nothing
            return []
        if not (self._has_boarded(visit) or self._needs_outreach(visit.facts)):
            return []
        self.take_stock(visit)
        known = self._assess(visit)
        held = self._held(visit, known)
        actions: list[Action] = [
            each for each in _stop(visit, held) if visit.orders[each.order].by == "ward-team"
        ]
        if known.level == "icu" and visit.referred is not None:
            actions += self._place(visit, known, held, is_round=False)
        actions += self._plan.revise(visit, known.to_treat, held, is_round=False)
        actions += self._responses.titrations(visit, held)
        for by_nurse in (True, False):
            actions += list(self._responses.orders(visit, held, by_nurse, [*drafts, *actions]))
        visit.facts.receiving = set()  # emergency pathways go by the open orders
        drafted = {each.orderable for each in drafts if isinstance(each, Order)}
        return [a for a in actions if not (isinstance(a, Order) and a.orderable in drafted)]

    def objects_to(self, visit: ChartView, order: Order) -> bool:
        """Say whether the chart speaks against an order that someone proposes."""
        self.take_stock(visit)
        orderable, known = self._catalogue.orderables[order.orderable], self._assess(visit)
        if orderable.kind in ("discharge", "admission"):
            return LEVELS.index(orderable.unit or "home") < LEVELS.index(known.level)
        return not self._prescriber.choose(visit, [order.orderable], self._held(visit, known))

    def holds(self, visit: ChartView) -> set[str]:
        """Name what the team would stop at once, if it were on order."""
        self.take_stock(visit)
        return self._held(visit, self._assess(visit))

    def take_stock(self, visit: ChartView) -> None:
        """Bring up to date those facts that follow from the rest of the chart."""
        facts, catalogue = visit.facts, self._catalogue
        facts.stayed, facts.in_unit_for = visit.now - visit.arrived, visit.now - visit.moved
        facts.now, facts.given = visit.now, visit.given
        facts.diagnosed = {name for name in visit.diagnoses.values() if name}
        facts.unexplained = not any(catalogue.diagnoses[d].treatment for d in facts.diagnosed)
        facts.receiving = receiving = set(visit.open.values())
        for name in self._supports.keys() & visit.given.keys():
            if visit.now - visit.given[name] < self._supports[name]:
                receiving.add(name)
        orderables = [catalogue.orderables[name] for name in receiving]
        receiving.update(group for each in orderables for group in each.classes)
        facts.leaving = any(each.kind == "discharge" for each in orderables)

    def _has_boarded(self, visit: ChartView) -> bool:
        after = self._care.boarding
        if after is None or visit.referred is None or visit.now - visit.referred < after:
            return False
        return self._awaits_a_bed(visit)

    def _awaits_a_bed(self, visit: ChartView) -> bool:
        orderables = self._catalogue.orderables
        return any(orderables[name].kind == "admission" for name in visit.open.values())

    def _bears_on_plan(self, visit: ChartView) -> bool:
        """Say whether the news may start or end a treatment, or change what goes home."""
        if visit.facts.leaving:
            return bool(visit.news)
        watched = (self._settled_by.get(name, ()) for name in visit.facts.diagnosed)
        return not all(map(visit.news.isdisjoint, watched))

    def _diagnose(self, visit: ChartView) -> Iterator[Diagnose]:
        for name, values, applies in self._suspects:
            is_open = name not in visit.facts.diagnosed and name not in visit.refuted
            if is_open and not values.isdisjoint(visit.news) and applies(visit.facts):
                yield Diagnose(visit.patient, name, "ward-team")

    def _assess(self, visit: ChartView) -> Assessment:
        facts, settled = visit.facts, self._settled
        named = dict.fromkeys(filter(None, visit.diagnoses.values()))
        to_treat = [name for name in named if not (name in settled and settled[name](facts))]
        levels = (level for applies, level in self._levels if applies(facts))
        return Assessment(to_treat, next(levels, self._levels[-1][1]))

    def _held(self, visit: ChartView, known: Assessment) -> set[str]:
        catalogue = self._catalogue
        groups = (group for name in known.to_treat for group in catalogue.diagnoses[name].holds)
        held = self._responses.held(visit.facts) | self._prescriber.cannot_take(visit)
        return held.union(visit.withheld, known.unfit, *(catalogue.members[g] for g in groups))

    def _place(
        self, visit: ChartView, known: Assessment, held: Set[str], is_round: bool
    ) -> Iterator[Action]:
        """Ask for the right bed or for discharge, and call off a move that is no longer right."""
        scenario, facts, level = self._scenario, visit.facts, known.level
        may_leave = is_round or facts.leaving or facts.unit == "observation"
        if level == "home" and not may_leave:  # none goes from a ward at night
            return
        diagnoses = self._catalogue.diagnoses  # no one is transferred for a treatment that is held
        treated = (
            d for d in known.to_treat if not any(held >= set(g) for g in diagnoses[d].treatment)
        )
        options = [scenario.disposition(level, name) for name in (*treated, None)]
        wanted = max(options, key=lambda name: scenario.offered[name].kind == "transfer")
        orderable = scenario.offered[wanted]
        stays = orderable.kind == "admission" and orderable.unit in (facts.unit, "observation")
        is_lower = orderable.kind == "admission" and facts.unit == "icu"
        for id, order in visit.orders.items():
            if (earlier := self._catalogue.orderables[order.orderable]).is_disposition:
                if order.orderable == wanted or order.by == "client" or earlier.kind == "transfer":
                    return
                if not visit.can_cancel(order) or (
                    order.orderable in visit.advised and not is_round
                ):
                    return
                yield Cancel(visit.patient, id)
        facts.leaving = orderable.kind == "discharge"
        if not stays and (is_round or not is_lower):
            priority: Priority = "urgent" if level == "icu" else "routine"
            yield Order(visit.patient, wanted, priority, "ward-team")

    def _routine(self, visit: ChartView, held: Set[str]) -> Iterator[Action]:
        """Keep up the rounds and the daily tests, each at this patient's turn."""
        times, reviews, facts = self._times, self._care.reviews, visit.facts
        every = times.observation_rounds if facts.unit == "observation" else DAY
        running = {each.orderable: each for each in visit.orders.values() if each.every}
        rounds = running.get(reviews.round)
        if not rounds or rounds.every != every:
            if rounds:
                yield Cancel(visit.patient, rounds.order)
            wait = self._turn(visit, times.round_hour, _ROUND_TAKES) if every == DAY else every
            yield self._recurring(visit, reviews.round, every, wait)
        if not (visit.was_in_bed or reviews.round in visit.last_ordered):
            delay = self._delay(visit, times.first_review)
            yield Order(visit.patient, reviews.admission, by="ward-team", delay=delay)
        for name in (n for n in self._care.daily if n in self._scenario.offered and n not in held):
            if name in running and facts.leaving and running[name].by == "ward-team":
                yield Cancel(visit.patient, running[name].order)
            elif not (name in running or facts.leaving):
                wait = self._turn(visit, times.labs_hour, _LABS_TAKE)
                yield self._recurring(visit, name, DAY, wait)

    def _recurring(self, visit: ChartView, name: str, every: Seconds, delay: Seconds) -> Order:
        order = Order(visit.patient, name, by="ward-team", dosage=Dosage(every=every))
        return replace(order, delay=delay, by_clock=True)

    def _turn(self, visit: ChartView, hour: int, takes: Seconds) -> Seconds:
        """Return the time until this patient's turn in the next daily round at `hour`."""
        turn = self._prescriber.until(visit, hour) + self._draws.below(takes, visit.patient)
        return (turn - 1) % DAY + 1

    def _delay(self, visit: ChartView, median: Seconds) -> Seconds:
        return round(self._draws.lognormal(median, _REVIEW_SPREAD, visit.patient, visit.now))


def _stop(visit: ChartView, held: Set[str]) -> list[Cancel]:
    orders = (each for each in visit.orders.values() if each.orderable in held)
    return [Cancel(visit.patient, each.order) for each in orders if visit.can_cancel(each)]
