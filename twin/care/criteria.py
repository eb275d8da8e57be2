"""Tests a pathway's criteria against what is known of a patient."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from math import inf
from operator import gt, lt
from typing import Any, TypeAlias

from twin.events import Value
from twin.people import Sex
from twin.spec.criteria import Criteria
from twin.spec.hospital import Unit
from twin.time import Seconds


@dataclass(slots=True)
class Facts:
    complaint: str
    age: int
    sex: Sex
    history: Set[str]
    values: dict[str, Value] = field(default_factory=dict)  # the latest of each
    done: set[str] = field(default_factory=set)
    open: dict[str, str] = field(default_factory=dict)  # the orderable of each open order
    came_back: int = 0  # how many emergency visits came before this one
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)  # of each test's results
    # These are kept up only for an inpatient.
    unit: Unit = "ed"
    stayed: Seconds = 0
    in_unit_for: Seconds = 0
    now: Seconds = 0
    given: Mapping[str, Seconds] = field(default_factory=dict)  # when each orderable last was
    doses: dict[str, float] = field(default_factory=dict)  # the last of each medicine
    diagnosed: Set[str] = frozenset()
    made: dict[str, Seconds] = field(default_factory=dict)  # when each diagnosis last was
    charted: list[tuple[Seconds, Mapping[str, Value]]] = field(default_factory=list)  # in order
    unexplained: bool = False
    receiving: set[str] = field(default_factory=set)  # orderables and their classes
    leaving: bool = False


Test: TypeAlias = Callable[[Facts], bool]


def as_test(criteria: Criteria) -> Test:
    """Compile criteria into a test, to be kept, that looks only at the parts that are given."""
    return _all(list(_parts(criteria)))


def _parts(criteria: Criteria) -> Iterator[Test]:
    if complaints := frozenset(criteria.complaint):
        yield lambda facts: facts.complaint in complaints
    if history := criteria.has:
        yield lambda facts: not facts.history.isdisjoint(history)
    if (over := criteria.age_over) is not None:
        yield lambda facts: facts.age > over
    if (under := criteria.age_under) is not None:
        yield lambda facts: facts.age < under
    if sex := criteria.sex:
        yield lambda facts: facts.sex == sex
    if times := criteria.came_back:
        yield lambda facts: facts.came_back >= times
    if done := criteria.done:
        yield lambda facts: facts.done.issuperset(done)
    if receiving := frozenset(criteria.receiving):
        yield lambda facts: not receiving.isdisjoint(facts.receiving or facts.open.values())
    yield from _of_a_stay(criteria)
    if span := criteria.within:
        yield from _over_a_span(criteria, span)
    else:
        yield from (_above(*each) for each in criteria.above.items())
        yield from (_below(*each) for each in criteria.below.items())
        yield from (_shows(*each) for each in criteria.shows.items())
    if criteria.any:
        yield _at_least(criteria.at_least, [as_test(each) for each in criteria.any])
    if criteria.unless:
        is_excepted = as_test(criteria.unless)
        yield lambda facts: not is_excepted(facts)


def _of_a_stay(criteria: Criteria) -> Iterator[Test]:
    if diagnoses := frozenset(criteria.diagnosed):
        yield lambda facts: not diagnoses.isdisjoint(facts.diagnosed)
    if criteria.unexplained:
        yield lambda facts: facts.unexplained
    if units := criteria.unit:
        yield lambda facts: facts.unit in units
    if least := criteria.stayed:
        yield lambda facts: facts.stayed >= least
    if since_moving := criteria.in_unit_for:
        yield lambda facts: facts.in_unit_for >= since_moving
    if spans := criteria.lately.items():
        yield lambda f: any(n in f.given and f.now - f.given[n] < span for n, span in spans)
    if doses := criteria.dosed_above.items():
        yield lambda facts: all(facts.doses.get(name, 0) > amount for name, amount in doses)
    if criteria.leaving:
        yield lambda facts: facts.leaving
    yield from (_risen(*each) for each in criteria.risen.items())
    yield from (_fallen(*each) for each in criteria.fallen.items())


def _over_a_span(criteria: Criteria, span: Seconds) -> Iterator[Test]:
    if names := criteria.diagnosed:
        yield lambda f: any(n in f.diagnosed and f.now - f.made.get(n, -inf) <= span for n in names)
    for parts, meets in ((criteria.above, gt), (criteria.below, lt), (criteria.shows, _is_among)):
        yield from (_ever(span, name, meets, limit) for name, limit in parts.items())


def _ever(span: Seconds, name: str, meets: Callable[[Any, Any], bool], limit: object) -> Test:
    def test(facts: Facts) -> bool:
        for time, values in reversed(facts.charted):
            if facts.now - time > span:
                break
            if name in values and meets(values[name], limit):
                return True
        return False

    return test


def _is_among(value: Value, values: Sequence[str]) -> bool:
    return value in values


def _risen(name: str, by: float) -> Test:
    return lambda f: name in f.ranges and float(f.values[name]) >= f.ranges[name][0] * by


def _fallen(name: str, to: float) -> Test:
    return lambda f: name in f.ranges and float(f.values[name]) <= f.ranges[name][1] * to


def _above(name: str, limit: float) -> Test:
    return lambda facts: name in facts.values and float(facts.values[name]) > limit


def _below(name: str, limit: float) -> Test:
    return lambda facts: name in facts.values and float(facts.values[name]) < limit


def _shows(name: str, values: Sequence[str]) -> Test:
    return lambda facts: facts.values.get(name) in values


def _all(tests: Sequence[Test]) -> Test:
    """Chain tests, since most fail at the first, and a loop costs as much as a test does."""
    if len(tests) <= 1:
        return tests[0] if tests else lambda facts: True
    first, rest = tests[0], _all(tests[1:])
    return lambda facts: first(facts) and rest(facts)


def _any(tests: Sequence[Test]) -> Test:
    def test(facts: Facts) -> bool:
        for each in tests:  # noqa: SIM110, since any() takes twice as long
            if each(facts):
                return True
        return False

    return tests[0] if len(tests) == 1 else test


def _at_least(number: int, tests: Sequence[Test]) -> Test:
    def test(facts: Facts) -> bool:
        wanting = number
        for each in tests:
            wanting -= each(facts)
            if not wanting:
                return True
        return False

    return _any(tests) if number == 1 else test
