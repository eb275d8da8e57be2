"""The dose, route and frequency of a MedicationRequest, from its structure or else its words."""

import re
from collections.abc import Iterator

from fhir_adapters.codes import ROUTES
from fhir_adapters.outcomes import Resource, Unprocessable
from twin.actions import Dosage, Route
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
    "meq": ("charge", 1),
}
_PERIODS = {"s": 1, "min": MINUTE, "h": HOUR, "d": DAY, "wk": 7 * DAY, "mo": 30 * DAY}
_ROUTE_WORDS: dict[Route, str] = {
    "intravenous": r"iv|intravenous\w*",
    "intramuscular": r"im|intramuscular\w*",
    "subcutaneous": r"sc|sq|subq|subcut\w*",
    "sublingual": r"sl|sublingual\w*",
    "inhaled": r"inhal\w*|neb\w*",
    "topical": r"topical\w*|cream|ointment",
    "oral": r"po|oral\w*|by mouth",
}
_AMOUNT = re.compile(r"(?<![\d.,])(\d{1,3}(?:,\d{3})+|\d*\.?\d+) ?([a-zµ]+(?:/[a-z]+)*)")
# In a product's name, a number is its strength and not the dose.
_PRODUCT = re.compile(r"tablet|capsule|injection|injectable|solution|syringe|inhaler|spray")


def dosage_of(request: Resource, name: str, standard: Dose) -> Dosage:
    """`name` is what the client called the medicine. What cannot be read is left standard."""
    instruction: Resource = next(iter(request.get("dosageInstruction", ())), {})
    words, name = instruction.get("text", "")[:500].lower(), name.lower()
    amounts = _amounts(instruction, words, "" if _PRODUCT.search(name) else name)
    converted = (_convert(value, unit, standard) for value, unit in amounts)
    amount, per_kg = next(filter(None, converted), (None, False))
    if amount is not None and not 0 < amount < _LARGEST * standard.value:
        raise Unprocessable(f"dosageInstruction: {amount:g} {standard.unit} is not a dose.")
    return Dosage(amount, per_kg, _route(instruction, words, name), _interval(instruction))


def _amounts(instruction: Resource, *texts: str) -> Iterator[tuple[float, str]]:
    for each in instruction.get("doseAndRate", ()):
        for quantity in (each.get("doseQuantity", {}), each.get("rateQuantity", {})):
            if "value" in quantity:
                yield float(quantity["value"]), quantity.get("code") or quantity.get("unit", "")
    for text in texts:
        yield from ((float(n.replace(",", "")), unit) for n, unit in _AMOUNT.findall(text))


def _convert(value: float, unit: str, standard: Dose) -> tuple[float, bool] | None:
    (given, *per), (wanted, *wanted_per) = (u.lower().split("/") for u in (unit, standard.unit))
    if given not in _UNITS or wanted not in _UNITS or [p for p in per if p != "kg"] != wanted_per:
        return None
    (measures, size), (wanted_measures, wanted_size) = _UNITS[given], _UNITS[wanted]
    return (value * size / wanted_size, "kg" in per) if measures == wanted_measures else None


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


def _interval(instruction: Resource) -> Seconds | None:
    repeat = instruction.get("timing", {}).get("repeat", {})
    as_needed = instruction.get("asNeededBoolean") or "asNeededCodeableConcept" in instruction
    if as_needed or repeat.get("count") == 1 or not repeat.get("period"):
        return None
    period = float(repeat["period"]) * _PERIODS.get(repeat.get("periodUnit"), 365 * DAY)
    every = min(period / repeat.get("frequency", 1), 365 * DAY)
    if every < _MOST_OFTEN:
        raise Unprocessable("dosageInstruction.timing: doses must be at least 5 minutes apart.")
    return round(every)
