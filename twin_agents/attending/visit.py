"""Holds what the chart shows of one emergency visit, and tests a rule's criteria against it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import gt, lt
from typing import Any, TypeAlias

Criteria: TypeAlias = Mapping[str, Any]  # as in a scenario's pathways: every part must hold

_SINCE_ONSET = "symptom-duration"
_COMPARE: dict[str, Callable[[Any, Any], Any]] = {
    "shows": lambda found, findings: found in listed(findings),
    "above": gt,
    "below": lt,
}


@dataclass(slots=True)
class Order:
    name: str
    status: str
    time: float  # in seconds, as are all times here


@dataclass(slots=True)
class Visit:
    patient: str
    complaint: str
    arrived: float
    age: int = 0
    sex: str = ""
    history: set[str] = field(default_factory=set)  # problems, and `takes-<class>`
    allergies: set[str] = field(default_factory=set)
    earlier_visits: int = 0  # in the last 30 days
    values: dict[str, Any] = field(default_factory=dict)  # the latest of each observation
    taken: dict[str, float] = field(default_factory=dict)  # when each of those was
    orders: dict[str, Order] = field(default_factory=dict)  # by reference, whoever wrote them
    diagnoses: dict[str, str] = field(default_factory=dict)  # likewise
    refused: set[str] = field(default_factory=set)  # what the hospital would not take

    def value(self, name: str) -> Any:
        """Return an observation. The hours since the symptoms began go on counting."""
        if name != _SINCE_ONSET:
            return self.values[name]
        return self.values[name] + (max(self.taken.values()) - self.taken[name]) / 3600

    def named(self, status: str) -> set[str]:
        return {each.name for each in self.orders.values() if each.status == status}


@dataclass(slots=True)
class Reading:
    """Reads a visit as it stands, or with `foresees` as it will once the patient is examined.

    Foresight meets only the criteria that will hold whatever the examination finds.
    """

    visit: Visit
    done: set[str]
    open: set[str]
    foresees: bool = False

    def meets(self, criteria: Criteria, is_exception: bool = False) -> bool:
        for key, wanted in criteria.items():
            if key == "any":
                met = sum(self.meets(each, is_exception) for each in wanted)
                holds = met >= criteria.get("at_least", 1)
            elif key == "unless":
                holds = not self.meets(wanted, not is_exception)
            else:
                holds = key == "at_least" or self._holds(key, wanted, is_exception)
            if not holds:
                return False
        return True

    def _holds(self, key: str, wanted: Any, is_exception: bool) -> bool:
        visit = self.visit
        unknown = self.foresees and is_exception  # an exception may yet be found to hold
        match key:
            case "complaint":
                return visit.complaint in wanted
            case "shows" | "above" | "below":
                for name, expected in wanted.items():
                    is_known = name in visit.values
                    if not (_COMPARE[key](visit.value(name), expected) if is_known else unknown):
                        return False
                return True
            case "done":
                return self.done.issuperset(wanted)
            case "receiving":
                return not self.open.isdisjoint(wanted)
            case "has":
                return not visit.history.isdisjoint(wanted)
            case "age_over":
                return bool(visit.age > wanted)
            case "age_under":
                return bool(visit.age < wanted)
            case "sex":
                return bool(visit.sex == wanted)
            case "came_back":
                return bool(visit.earlier_visits >= wanted)
        return False  # the other criteria are met only by inpatients


def listed(one_or_more: str | list[str]) -> list[str]:
    return [one_or_more] if isinstance(one_or_more, str) else one_or_more
