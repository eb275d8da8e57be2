"""Writes an inpatient's orders: which drug, what dose, when it starts, and the ordinary slips."""

from collections.abc import Iterable, Set
from dataclasses import replace

from twin.actions import Dosage, Order, Priority, Route
from twin.care.board import ChartView
from twin.care.criteria import as_test
from twin.randomness import KeyedRandom
from twin.spec.catalogue import Orderable
from twin.spec.scenario import Scenario
from twin.spec.ward import Line
from twin.time import DAY, HOUR, MINUTE, Seconds

MAINLY = 0.5  # the share of a drug that an organ clears, from which its dose is adjusted
_TROUGH_BEFORE = 30 * MINUTE  # the next dose; assumed


def dose_by_weight(scenario: Scenario, visit: ChartView, name: str) -> float | None:
    """Return a medicine's dose, if it goes by weight and the patient has been weighed."""
    rule = scenario.care.by_weight.get(name)
    weight = visit.facts.values.get(scenario.catalogue.dose_by)
    return rule.dose(float(weight)) if rule and weight else None


def _goes_by_vein(medicine: Orderable, amount: float | None) -> bool:
    if not (medicine.dose and (by_vein := medicine.routes.get("intravenous"))):
        return False
    return by_vein.usual[0] <= (amount or medicine.dose.value) <= by_vein.usual[1]


class Prescriber:
    """Turns a line of a plan into an order. With no `random`, it never slips."""

    def __init__(self, scenario: Scenario, random: KeyedRandom | None) -> None:
        self._scenario = scenario
        self._catalogue = scenario.catalogue
        self._random = random
        self._slips = scenario.care.ward.slips
        self._maintenance = scenario.care.ward.maintenance
        self._tablets = scenario.care.ward.tablets
        fasting = scenario.care.ward.nil_by_mouth
        self._is_fasting = as_test(fasting) if fasting else lambda facts: False
        self._swallowed = {
            name
            for name, each in self._catalogue.orderables.items()
            if each.dose and each.dose.route == "oral" and not _goes_by_vein(each, None)
        }
        self._adjustments = [
            (organ, as_test(each.when), each.interval)
            for organ, each in scenario.care.ward.adjustments.items()
        ]

    def errs(self, chance: float, visit: ChartView, *key: str | int) -> bool:
        return bool(chance and self._random and self._random.happens(chance, visit.patient, *key))

    def overlooks(self, visit: ChartView, name: str) -> bool:
        """Say whether a mistake in this medicine gets past today's round too."""
        if visit.facts.leaving:  # when a pharmacist checks every one
            return False
        return self.errs(1 - self._slips.caught, visit, "uncaught", name, visit.now // DAY)

    def cannot_take(self, visit: ChartView) -> Set[str]:
        return self._swallowed if self._is_fasting(visit.facts) else frozenset()

    def route(
        self, visit: ChartView, name: str, amount: float | None, route: Route | None
    ) -> Route | None:
        """Return the route as it is written, unless someone who is fasting can have it by vein."""
        orderable = self._catalogue.orderables[name]
        is_oral = orderable.dose and (route or orderable.dose.route) == "oral"
        if is_oral and _goes_by_vein(orderable, amount) and self._is_fasting(visit.facts):
            return "intravenous"
        return route

    def choose(self, visit: ChartView, options: Iterable[str], held: Set[str]) -> str | None:
        """Return the first option that is safe, unless another has been begun already."""
        offered = [name for name in options if name in self._scenario.offered and name not in held]
        if not visit.is_inpatient:
            offered = [name for name in offered if not self._scenario.offered[name].inpatients_only]
        offered.sort(key=lambda name: name not in visit.given)
        allergies = visit.allergies
        if allergies and self.errs(self._scenario.care.lapses.allergy_check, visit, "allergies"):
            allergies = ()
        return self._catalogue.first_safe(offered, visit.facts.history, allergies)

    def dosage(self, visit: ChartView, name: str, line: Line) -> Dosage:
        """Return the right dosage: the line's, spaced out if the drug would build up."""
        orderable = self._catalogue.orderables[name]
        every = line.every or orderable.every
        dose = orderable.dose
        if every and dose and orderable.kinetics and not (dose.is_rate or dose.route == "inhaled"):
            for organ, is_failing, interval in self._adjustments:
                if orderable.kinetics.cleared_by.get(organ, 0) >= MAINLY and is_failing(
                    visit.facts
                ):
                    every = round(every * interval)
        amount = (
            line.dose or self._maintenance.get(name) or dose_by_weight(self._scenario, visit, name)
        )
        route = line.route
        if name in self._tablets and not (amount or route or self._is_fasting(visit.facts)):
            amount, route = self._tablets[name], "oral"
        route = self.route(visit, name, amount, route)
        return Dosage(amount, route=route, every=every, times=line.times)

    def start(
        self, visit: ChartView, name: str, line: Line, priority: Priority, reason: str | None
    ) -> list[Order]:
        """Begin a treatment, with a loading dose if it takes one."""
        order = self.order(visit, name, line, priority, reason)
        if line.dose or name not in self._maintenance or name in visit.given:
            return [order]
        loading = Order(visit.patient, name, "urgent", "ward-team", reason=reason)
        return [loading, replace(order, delay=order.dosage.every or 0, continues=True)]

    def order(
        self, visit: ChartView, name: str, line: Line, priority: Priority, reason: str | None
    ) -> Order:
        """Write a new order, perhaps with a slip in it."""
        dosage, dose = self.dosage(visit, name, line), self._catalogue.orderables[name].dose
        if self._random and dose and not (dose.is_rate or visit.facts.leaving):
            if self.errs(self._slips.not_adjusted, visit, "unadjusted", name):
                dosage = replace(dosage, every=line.every or self._catalogue.orderables[name].every)
            if self.errs(self._slips.wrong_dose, visit, "wrong dose", name):
                factor = self._random.pick(self._slips.dose_factors, visit.patient, "by", name)
                dosage = replace(dosage, amount=(dosage.amount or dose.value) * float(factor))
        return self.timed(
            visit, Order(visit.patient, name, priority, "ward-team", dosage=dosage, reason=reason)
        )

    def timed(self, visit: ChartView, order: Order) -> Order:
        """Start a recurring order an interval after the last dose or, if routine, on a round."""
        name, every = order.orderable, order.dosage.every
        dose, last = self._catalogue.orderables[name].dose, visit.given.get(name)
        if not every:
            return order
        if (trough := self._until_trough(visit, name)) is not None:
            return replace(order, delay=trough, by_clock=True)
        if dose and dose.is_rate:  # which runs on with no gap
            return replace(order, continues=last is not None and visit.now - last <= every)
        if last is not None and visit.now - last <= every:
            return replace(order, delay=last + every - visit.now, continues=bool(dose))
        if order.priority == "routine":
            hour = self._scenario.hospital.wards.drug_round_hour
            hour += 12 * (name in self._scenario.care.ward.at_night)
            return replace(order, delay=self.until(visit, hour) % min(every, DAY), by_clock=True)
        return order

    def _until_trough(self, visit: ChartView, test: str) -> Seconds | None:
        """Return the time until a running medicine's level is due: before the dose after next."""
        assayed = self._catalogue.assayed_by.get(test, ())
        for each in visit.orders.values() if assayed else ():
            if each.orderable in assayed and each.every:
                due = visit.given.get(each.orderable, visit.now) - _TROUGH_BEFORE
                return (due - visit.now) % each.every + each.every
        return None

    def until(self, visit: ChartView, hour: int) -> Seconds:
        """Return the time until the hospital's clock next strikes `hour`."""
        clock = self._scenario.calendar.local(visit.now)
        return (hour * HOUR - clock.hour * HOUR - clock.minute * 60 - clock.second - 1) % DAY + 1
