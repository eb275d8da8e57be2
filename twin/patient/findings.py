"""Decides what a history, an examination or a test finds in someone with several illnesses."""

from collections.abc import Iterable, Sequence

from twin.patient.illness import Illness
from twin.randomness import KeyedRandom
from twin.spec.condition import Level, Presentation
from twin.spec.measure import Finding
from twin.time import HOUR, Seconds


def chances_of(name: str, finding: Finding, *illnesses: Iterable[Presentation]) -> dict[str, float]:
    """Return the chance of each of a finding's values.

    In each illness the first presentation that has the finding counts. An illness shows only where
    those before it leave the finding normal. With none, it has its chances in health.
    """
    shown = (next(filter(None, (p.findings.get(name) for p in each)), None) for each in illnesses)
    chances, normal = dict[str, float](), 1.0
    for abnormal in [each for each in shown if each] or [finding.in_health]:
        for value, chance in abnormal.items():
            chances[value] = chances.get(value, 0) + normal * chance
        normal *= max(1e-9, 1 - sum(abnormal.values()))
    return chances | {finding.normal: chances.get(finding.normal, 0) + normal}


def find(name: str, finding: Finding, illnesses: Sequence[Illness], random: KeyedRandom) -> str:
    """Return a finding's value. The first of the `illnesses` is the one that brought them in."""
    first, later = illnesses[0], illnesses[:0:-1]
    isolate = next((each.isolate for each in (*later, first) if each.isolate), None)
    if isolate and name in isolate.shows:
        return isolate.shows[name]
    # A new illness shows over the first. What the organs' state has brought on shows under both.
    over = [each.presentations for each in later if not each.is_arisen]
    under = [each.presentations for each in later if each.is_arisen]
    if name in first.symptoms and not any(p.findings.get(name) for each in over for p in each):
        return first.symptoms[name]
    own = first.presentations
    if finding.lay and finding.lay.lasting:
        own += (first.condition,)
    # The same draw each time, so a false result stays false until the stage changes.
    return random.pick(chances_of(name, finding, *over, own, *under), "finding", name)


def judge(name: str, finding: Finding, needs: Level, time: Seconds, random: KeyedRandom) -> str:
    """Return a clinician's judgement of how much care is needed. Each hour's errs afresh.

    It is no milder than what the bedside alone shows, by the chances `in_health`.
    """

    def pick(chances: dict[str, float]) -> str:
        rest = chances.get(finding.normal, 0) + max(0, 1 - sum(chances.values()))
        return random.pick(chances | {finding.normal: rest}, "finding", name, time // HOUR)

    judged = pick(finding.by_need.get(needs, {}))
    if not finding.in_health:
        return judged
    return max(judged, pick(finding.in_health), key=list(finding.values).index)
