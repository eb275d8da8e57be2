"""Says what a stage does to a typical, untreated patient, once the organs have settled."""

from collections.abc import Iterable
from math import inf, log

from twin.patient.equations import Values
from twin.patient.illness import presentations_of, rate_of
from twin.patient.organs import Organs, strain_of
from twin.spec.catalogue import Catalogue
from twin.spec.condition import DEAD, Condition, Stage

_SPREAD = 0.1  # of a measure that is the same in everyone who is well


def settled(catalogue: Catalogue, condition: Condition, stage: Stage) -> tuple[Organs, Values]:
    organs, rest = Organs(catalogue, round(condition.who.age), ()), [0.0] * len(catalogue.organs)
    pushes = rest.copy()
    for each in presentations_of(condition, stage):
        for place, push in catalogue.terms(each.organs):
            pushes[place] += push
    return organs, organs.settled(pushes, rest)


def departures(
    catalogue: Catalogue, condition: Condition, stages: Iterable[Stage]
) -> dict[str, float]:
    """Return how far any of the stages moves each measure, in its spread between people."""
    found: dict[str, float] = {}
    for stage in stages:
        _, values = settled(catalogue, condition, stage)
        shown = presentations_of(condition, stage)
        for name, measure in catalogue.measures.items():
            moves = [(1.0, each.shift, each.scale) for each in shown] + [
                (min(strain_of(link, values), sign.up_to or inf), sign.shift, sign.scale)
                for _, sign, link in catalogue.signs_of.get(name, ())
            ]
            share = sum(
                times
                * (
                    shift.get(name, 0) / (measure.typical or measure.possible[1] or 1)
                    + log(scale.get(name, 1))
                )
                for times, shift, scale in moves
            )
            spread = measure.between + measure.drift or _SPREAD
            found[name] = max(found.get(name, 0), abs(share) / spread)
    return found


def death_rate(catalogue: Catalogue, condition: Condition, stage: Stage) -> float:
    """Return the hazard of death, or of a crisis, for each second."""
    organs, values = settled(catalogue, condition, stage)
    own = sum(rate_of(each.median) for each in stage.next if each.to == DEAD)
    death_rate, crisis_rates = organs.rates(values, values)
    return own + death_rate + sum(crisis_rates.values())
