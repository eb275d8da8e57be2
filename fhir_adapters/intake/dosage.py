"""The dose, route and frequency of a MedicationRequest, from its structure or else its words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC
from math import ceil

from fhir_adapters.codes import ROUTES
from fhir_adapters.outcomes import Resource, Unprocessable
from fhir_adapters.repository.dates import span_of_date
from twin.actions import STANDARD, Dosage, Route
from twin.spec.catalogue import Dose
from twin.time import DAY, HOUR, MINUTE, Seconds

_MOST_OFTEN = 5 * MINUTE
_LARGEST = 1_000_000  # standard doses; beyond it a number is a mistake, not an overdose
_UNITS = {  # what each measures, and how much of it
    "g": ("mass", 1000),
    "mg": ("mass", 1),
    **dict.fromkeys(("ug", "mcg", "µg"), ("mass", 0.001)),
    "l": ("volume", 1000),
    "ml": ("volume", 1),
    **dict.fromkeys(("[iu]", "iu", "u", "unit", "units", "unt"), ("activity", 1)),
    **dict.fromkeys(("meq", "mmol"), ("charge", 1)),
}
_YEAR = 365 * DAY
_PERIODS = {
    "s": 1,
    "min": MINUTE,
    "wk": 7 * DAY,
    "mo": 30 * DAY,
    **dict.fromkeys(("h", "hr", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
}
_EVERY = re.compile(r"\b(?:q|every) ?(\d{1,4})? ?(min|h|d)(?:rs?|ours?|ays?|s|utes?)?\b")
_ROUTE_WORDS: dict[Route, str] = {
    "intravenous": r"iv|intravenous\w*",
    "intramuscular": r"im|intramuscular\w*",
    "subcutaneous": r"sc|sq|subq|subcut\w*",
    "sublingual": r"sl|sublingual\w*",
    "inhaled": r"inhal\w*|neb\w*",
    "rectal": r"pr|rectal\w*",
    "topical": r"topical\w*|cream|ointment",
    "oral": r"po|oral\w*|by mouth",
}
_AMOUNT = re.compile(r"(?<![\d.,])(\d{1,3}(?:,\d{3})+|\d*\.?\d+) ?([a-zµ]+(?:/[a-z]+)*)")
# In a product's name, a number is its strength and not the dose.
_PRODUCT = re.compile(r"tablet|capsule|injection|injectable|solution|syringe|inhaler|spray")


def dosage_of(request: Resource, name: str, standard: Dose) -> Dosage:
    """`name` is what the client called the medicine. What is not stated is left standard."""
    instruction: Resource = next(iter(request.get("dosageInstruction", ())), {})
    words, name = instruction.get("text", "")[:500].lower(), name.lower()
    stated = _amounts(instruction, words, "" if _PRODUCT.search(name) else name)
    amounts = [(value, unit) for value, unit in stated if unit.lower().split("/")[0] in _UNITS]
    converted = (_convert(value, unit, standard) for value, unit in amounts)
    dosage = next(filter(None, converted), STANDARD)
    if amounts and not 0 < (dosage.amount or 0) < _LARGEST * standard.value:
        raise Unprocessable(
            f"dosageInstruction: {amounts[0][0]:g} {amounts[0][1][:20]} cannot be given."
            f" State an amount above zero, in {standard.unit} or a multiple of it."
        )
    every = _interval(instruction, words) or dosage.every
    times = _times(instruction, every) if every else None
    return replace(dosage, route=_route(instruction, words, name), every=every, times=times)


def _amounts(instruction: Resource, *texts: str) -> Iterator[tuple[float, str]]:
    for each in instruction.get("doseAndRate", ()):
        for quantity in (each.get("doseQuantity", {}), each.get("rateQuantity", {})):
            if "value" in quantity:
                yield float(quantity["value"]), quantity.get("code") or quantity.get("unit", "")
    for text in texts:
        yield from ((float(n.replace(",", "")), unit) for n, unit in _AMOUNT.findall(text))


def _convert(value: float, unit: str, standard: Dose) -> Dosage | None:
    """An infusion of what is usually given at once becomes an hour's worth, every hour."""
    (given, *per), (wanted, *wanted_per) = (u.lower().split("/") for u in (unit, standard.unit))
    (measures, size), (wanted_measures, wanted_size) = _UNITS[given], _UNITS.get(wanted, ("", 1))
    times = [each for each in per if each != "kg"]
    if measures != wanted_measures or not len(wanted_per) <= len(times) <= 1:
        return None
    amount = value * size / wanted_size
    if times and times[0] not in _PERIODS:
        return None
    if times:
        amount *= _PERIODS.get("".join(wanted_per), HOUR) / _PERIODS[times[0]]
    return Dosage(amount, "kg" in per, every=HOUR if times and not wanted_per else None)


def _route(instruction: Resource, *texts: str) -> Route | None:
    concept = instruction.get("route", {})
    codings = concept.get("coding", ())
    for route, code in ROUTES.items():
        if any(coding.get("code") == code for coding in codings):
            return route
    named = (concept.get("text"), *(c.get(key) for c in codings for key in ("display", "code")))
    for text in filter(None, (*named, *texts)):
        for route, words in _ROUTE_WORDS.items():
            if re.search(rf"\b({words})\b", text[:500].lower()):
                return route
    return None


def _interval(instruction: Resource, words: str) -> Seconds | None:
    repeat = instruction.get("timing", {}).get("repeat", {})
    as_needed = instruction.get("asNeededBoolean") or "asNeededCodeableConcept" in instruction
    if as_needed or re.search(r"\bprn\b|as needed", words):
        return None
    if repeat.get("period"):
        every: float = _seconds(repeat["period"], repeat.get("periodUnit")) / repeat.get(
            "frequency", 1
        )
    elif said := _EVERY.search(words):
        every = _seconds(said[1] or 1, said[2])
    else:
        return None
    if every < _MOST_OFTEN:
        raise Unprocessable("dosageInstruction.timing: doses must be at least 5 minutes apart.")
    return round(every)


def _times(instruction: Resource, every: Seconds) -> int | None:
    repeat = instruction.get("timing", {}).get("repeat", {})
    lasts, period = repeat.get("boundsDuration", {}), repeat.get("boundsPeriod", {})
    limits: list[int | None] = [repeat.get("count")]
    if "value" in lasts:
        limits.append(
            ceil(_seconds(lasts["value"], lasts.get("code") or lasts.get("unit")) / every)
        )
    if "end" in period:
        if "start" not in period:
            raise Unprocessable(
                "dosageInstruction.timing: a boundsPeriod with an end needs a start."
            )
        start, end = (span_of_date(period[key], UTC) for key in ("start", "end"))
        limits.append(ceil((end.high - start.low) / 1000 / every))
    stated = [max(1, limit) for limit in limits if limit is not None]
    return min(stated) if stated else None


def _seconds(value: float | str, unit: str | None) -> float:
    return max(0, min(float(value) * _PERIODS.get(unit or "", _YEAR), _YEAR))
