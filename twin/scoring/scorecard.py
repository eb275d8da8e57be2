"""Turns a run's losses into scores, and the points lost back into the losses that cost them.

Each part halves with every `halved_at` of burden. Parts combine into sides, and sides into the
composite, as weighted geometric means, so doing well on one never makes up for ruin on another.
"""

from collections import defaultdict
from collections.abc import Iterable
from statistics import median
from typing import Any

from twin.events import Event
from twin.scoring.losses import Ledger
from twin.spec.scenario import Scenario
from twin.time import MINUTE, Seconds

FORMAT = 1

UNITS = {
    "survival": "expected deaths",
    "disability": "lasting disability",
    "timeliness": "critical actions missed",
    "adherence": "guideline items missed",
    "harm": "expected harm",
    "length_of_stay": "emergency hours",
    "throughput": "long or repeat visits",
    "left_unseen": "left unseen",
    "bed_use": "ward-bed days",
    "equipment_use": "machine hours",
    "imposed_waiting": "hours others waited",
}


def score(scenario: Scenario, window_end: Seconds, log: Iterable[Event]) -> dict[str, Any]:
    """The scorecard of a finished run, ready to be written as JSON."""
    ledger, rules, calendar = Ledger(scenario, log), scenario.score, scenario.calendar
    patients = len(ledger.sources)
    totals: defaultdict[str, float] = defaultdict(float)
    for loss in ledger.losses:
        totals[loss.part] += loss.amount

    sides: dict[str, dict[str, Any]] = {}
    halvings_per_unit: dict[str, float] = {}  # of the composite
    for name, side, share in (
        ("patient", rules.patient, rules.patient_share),
        ("operations", rules.operations, 1 - rules.patient_share),
    ):
        weights = sum(each.weight for _, each in side)
        parts, halvings = {}, 0.0
        for part, each in side:
            per_unit = 100 / max(1, patients) / each.halved_at
            halvings += each.weight / weights * per_unit * totals[part]
            halvings_per_unit[part] = share * each.weight / weights * per_unit
            parts[part] = {
                "score": _halve(per_unit * totals[part]),
                "total": round(totals[part], 6),
                "unit": UNITS[part],
            }
        sides[name] = {"score": _halve(halvings), "parts": parts}

    halvings = sum(halvings_per_unit[part] * total for part, total in totals.items())
    points_per_halving = (100 - _halve(halvings)) / halvings if halvings else 0
    losses = [
        {
            "points": round(points_per_halving * halvings_per_unit[loss.part] * loss.amount, 7),
            "part": loss.part,
            "patient": loss.patient,
            "event": loss.event,
            "time": calendar.local(loss.time).isoformat(),
            "why": loss.why,
        }
        for loss in sorted(ledger.losses, key=lambda x: -halvings_per_unit[x.part] * x.amount)
    ]
    sides["patient"] |= {
        "expected_deaths": round(totals["survival"], 6),
        "deaths": ledger.deaths,
        "serious_harms": round(ledger.serious_harms, 6),
    }
    sides["operations"] |= {
        "visits": len(ledger.stays),
        "median_stay_minutes": round(median(ledger.stays) / MINUTE) if ledger.stays else None,
        "admissions": ledger.admissions,
        "left_unseen": round(totals["left_unseen"]),
    }
    return {
        "format": FORMAT,
        "window": {
            "start": calendar.local(0).isoformat(),
            "end": calendar.local(window_end).isoformat(),
        },
        "patients": patients,
        "distinct_records": len(set(ledger.sources.values())),
        "reviewed_by": {
            name: each.reviewed_by for name, each in scenario.conditions.items() if each.reviewed_by
        },
        "unreviewed_conditions": sum(not c.reviewed_by for c in scenario.conditions.values()),
        "composite": _halve(halvings),
        **sides,
        "losses": losses,
    }


def _halve(times: float) -> float:
    return round(float(100 * 0.5**times), 4)
