"""Decides who comes, when, and with what. Nothing that happens in the hospital can change it."""

from array import array
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache, cached_property, lru_cache
from itertools import accumulate, count, takewhile
from math import exp, prod
from operator import itemgetter
from typing import TypeAlias

from twin.events import AdmissionKind
from twin.hospital.real_visits import RealVisits
from twin.hospital.stay import Case
from twin.patient.patient import Patient
from twin.people import History, Person, Record
from twin.randomness import KeyedRandom
from twin.spec.scenario import Scenario
from twin.time import HOUR, Seconds
from twin.truth import Truth

# A stored run's next free number is worked out from its MRNs, so this numbering must not change.
_MRNS = 10**8
_MRN_STRIDE = 61_803_399  # shares no factor with _MRNS, so numbers never repeat
_FITTING_VISIT = 10  # how much likelier a record is whose real visit had the complaint
_WEEKDAYS = 5
_ADULT_TEENS = 0.2  # the share of their decade that is 18 or 19
_MOST_KEPT = 256  # conditions' weights

# Each record's age, sex and factors, and how many records are of the same person.
_People: TypeAlias = tuple[tuple[int, str, frozenset[str], int], ...]
# A condition's mean age, its deviation, its share of women, and the risk ratio of each factor.
_Who: TypeAlias = tuple[float, float, float, tuple[tuple[str, float], ...]]


@dataclass(frozen=True, slots=True)
class Arrival:
    number: int
    time: Seconds
    condition: str
    kind: AdmissionKind = "emergency"
    stage: str | None = None  # in which they come, unless it is left to chance
    record: Record | None = None  # whose they have; by default one is drawn


def mrn_of(number: int) -> str:
    return f"M{number % _MRNS:08}"


def number_of(seed: int, mrn: str) -> int:
    """Return the number of the arrival who was given this MRN. Those of a surge are negative."""
    number = (int(mrn[1:]) - _first_mrn(seed)) * pow(_MRN_STRIDE, -1, _MRNS) % _MRNS
    return number if number < _MRNS // 2 else number - _MRNS


def _first_mrn(seed: int) -> int:
    return KeyedRandom(seed).below(_MRNS, "mrn")


def arrivals(scenario: Scenario, since: Seconds) -> Iterator[Arrival]:
    """Yield Poisson arrivals for ever, from the hour of `since`, by the hour and the weekday."""
    demand, calendar = scenario.hospital.arrivals, scenario.calendar
    random = KeyedRandom(scenario.seed, "arrivals")
    per_share = demand.per_day * 7 / sum(demand.by_hour) / sum(demand.by_weekday)
    numbers = count()
    for hour in count(since // HOUR) if demand.per_day else ():
        clock = calendar.local(hour * HOUR)
        expected = per_share * demand.by_hour[clock.hour] * demand.by_weekday[clock.weekday()]
        coming: list[tuple[Seconds, str, AdmissionKind, str | None]] = [
            (*each, "emergency", None)
            for each in _in_hour(random, hour, expected, scenario.case_mix)
        ]
        planted = (each for each in scenario.planted if each.at // HOUR == hour)
        coming += ((each.at, each.condition, "emergency", each.stage) for each in planted)
        for kind, booked in demand.booked.items():
            if clock.weekday() < _WEEKDAYS and clock.hour in booked.hours:
                expected = demand.per_day * 7 * booked.share / _WEEKDAYS / len(set(booked.hours))
                these = _in_hour(random.of(kind), hour, expected, booked.case_mix)
                coming += ((*each, kind, None) for each in these)
        for each in sorted(coming, key=itemgetter(0)):
            yield Arrival(next(numbers), *each)


def _in_hour(
    random: KeyedRandom, hour: int, expected: float, case_mix: Mapping[str, float]
) -> Iterator[tuple[Seconds, str]]:
    for index, reached in enumerate(accumulate(random.exponential(hour, n) for n in count())):
        if reached >= expected:
            return
        yield (
            int((hour + reached / expected) * HOUR),
            random.pick(case_mix, "condition", hour, index),
        )


def later_arrivals(
    scenario: Scenario, now: Seconds, last: tuple[int, Seconds] | None
) -> Iterator[Arrival]:
    """Yield those who come from `now`, numbered on from the number and time of the `last`."""
    coming = arrivals(scenario, last[1] if last else -scenario.warm_up - scenario.backfill)
    if last:
        later = (each for each in coming if each.time > last[1])
        coming = (replace(each, number=n) for n, each in enumerate(later, last[0] + 1))
    return (each for each in coming if each.time >= now)


def window_arrivals(scenario: Scenario) -> Iterator[Arrival]:
    """Yield those who come in the window, numbered as a run numbers them, without a surge."""
    everyone = arrivals(scenario, -scenario.warm_up - scenario.backfill)
    in_time = takewhile(lambda each: each.time < scenario.window, everyone)
    return (each for each in in_time if each.time >= 0)


class PatientFactory:
    """Gives each arrival a complaint, a record that suits its condition, and a new identity."""

    def __init__(
        self, scenario: Scenario, records: Sequence[Record], emit: Callable[[Truth], None]
    ) -> None:
        self._scenario = scenario
        self._records = records
        visits, factors = Counter(record.source for record in records), scenario.catalogue.factors
        self._people = tuple((r.age, r.sex, factors(r.history), visits[r.source]) for r in records)
        self._real = RealVisits(scenario, records)
        self._emit = emit
        self._first_mrn = _first_mrn(scenario.seed)
        self._weights: dict[str, Sequence[float]] = {}
        self._came_with = defaultdict[str, list[int]](list)  # the records of each real complaint
        for index, record in enumerate(records):
            for complaint in set(record.presentation.complaints if record.presentation else ()):
                self._came_with[complaint].append(index)
        self._totals: dict[tuple[str, str], Sequence[float]] = {}

    def make(self, arrival: Arrival) -> Case:
        scenario, (person, record, complaint) = self._scenario, self.person(arrival)
        course = scenario.courses.by_patient.get(person.mrn) if scenario.courses else None
        about = scenario, person, arrival.condition, arrival.time
        stage = arrival.stage or self._real.stage(person, record, arrival.condition, arrival.time)
        patient, is_booked = Patient(*about, self._emit, course, stage), arrival.kind != "emergency"
        return Case(patient, record, course.complaint if course else complaint, is_booked)

    def person(self, arrival: Arrival) -> tuple[Person, Record, str]:
        """Return who an arrival is, whose record they have, and what they complain of."""
        scenario = self._scenario
        mrn = mrn_of(self._first_mrn + arrival.number * _MRN_STRIDE)
        random = KeyedRandom(scenario.seed, mrn)
        complaints = scenario.conditions[arrival.condition].complaints
        complaint = random.pick(complaints, "complaint") if complaints else ""
        if record := arrival.record or self._real.record(arrival.condition, random):
            complaint = self._real.complaint(record, arrival.condition, random) or complaint
        else:
            totals = self._running_totals(arrival.condition, complaint)
            record = self._records[bisect(totals, random.uniform("record") * totals[-1])]

        names = scenario.catalogue.population
        given, family = names.given_names[record.sex], names.family_names
        days_old = 365.25 * record.age + 2 + random.below(360, "birthday")
        person = Person(
            mrn,
            given[random.below(len(given), "given")],
            family[random.below(len(family), "family")],
            scenario.calendar.local(arrival.time).date() - timedelta(days=days_old),
            record.age,
            record.sex,
            record.history,
        )
        return person, record, complaint

    def recall(self, patient: Patient, complaint: str | None) -> Case:
        """Make a case for someone who came before the run was carried on."""
        person, complaints = patient.person, patient.illness.condition.complaints
        complaint = complaint or patient.random.pick(complaints, "complaint")
        record = self._real.record(patient.illness.name, patient.random)
        if not record or record.history != person.history:
            record = self._alike[person.age, person.sex, person.history]
        return Case(patient, record, complaint)

    @cached_property
    def _alike(self) -> dict[tuple[int, str, History], Record]:
        return {(each.age, each.sex, each.history): each for each in self._records}

    def _running_totals(self, condition: str, complaint: str) -> Sequence[float]:
        if (condition, complaint) not in self._totals:
            if condition not in self._weights:
                who = self._scenario.conditions[condition].who
                key = who.age, who.age_sd, who.female, tuple(who.risk.items())
                self._weights[condition] = _suitability(self._people, key)
            weights = list(self._weights[condition])
            for index in self._came_with[complaint]:
                weights[index] *= _FITTING_VISIT
            self._totals[condition, complaint] = array("d", accumulate(weights))
        return self._totals[condition, complaint]


@lru_cache(maxsize=_MOST_KEPT)
def _suitability(people: _People, who: _Who) -> Sequence[float]:
    """Weigh each record, so that each decade and sex gets the condition's share.

    Every run of the same records needs the same weights, so they are kept.
    """
    mean_age, age_sd, female, ratios = who
    risks, strata = [], defaultdict[tuple[int, str], float](float)
    for age, sex, factors, visits in people:
        risk = prod([ratio for factor, ratio in ratios if factor in factors]) if factors else 1
        risks.append(risk := risk / visits)
        strata[age // 10, sex] += risk

    @cache
    def share(age: int, sex: str) -> float:
        by_age = exp(-(((age - mean_age) / age_sd) ** 2) / 2)
        by_sex = female if sex == "female" else 1 - female
        years = _ADULT_TEENS if age < 20 else 1
        return max(1e-12, by_age * by_sex * years) / strata[age // 10, sex]

    return array("d", [risk * share(*each[:2]) for risk, each in zip(risks, people, strict=True)])
