"""Tests a pathway's criteria against what is known of a patient."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field

from twin.events import Value
from twin.people import Sex
from twin.spec.pathway import Criteria, TriageRule


@dataclass(slots=True)
class Facts:
    complaint: str
    age: int
    sex: Sex
    history: Set[str]
    values: dict[str, Value] = field(default_factory=dict)  # the latest of each
    done: set[str] = field(default_factory=set)


def meets(facts: Facts, criteria: Criteria) -> bool:
    if criteria.complaint and facts.complaint not in criteria.complaint:
        return False
    if criteria.has and facts.history.isdisjoint(criteria.has):
        return False
    if criteria.age_over is not None and facts.age <= criteria.age_over:
        return False
    if criteria.age_under is not None and facts.age >= criteria.age_under:
        return False
    if criteria.sex and facts.sex != criteria.sex:
        return False
    if not facts.done.issuperset(criteria.done):
        return False
    values = facts.values
    for name, limit in criteria.above.items():
        if name not in values or float(values[name]) <= limit:
            return False
    for name, limit in criteria.below.items():
        if name not in values or float(values[name]) >= limit:
            return False
    for name, shown in criteria.shows.items():
        if values.get(name) not in shown:
            return False
    if criteria.any and sum(meets(facts, each) for each in criteria.any) < criteria.at_least:
        return False
    return not (criteria.unless and meets(facts, criteria.unless))


def triage_level(rules: Sequence[TriageRule], facts: Facts) -> int:
    return next((rule for rule in rules if meets(facts, rule.when)), rules[-1]).level
