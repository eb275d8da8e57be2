"""The FHIR resource that an inbound ORM^O01 amounts to."""

import re
from contextlib import suppress
from decimal import Decimal
from hashlib import blake2b
from urllib.parse import quote

from connectors.hl7v2.reading import Received, component
from connectors.hl7v2.terms import PERIODS, ROUTE_CODES, concept_of, filled
from fhir_adapters.codes import LOCAL, SNOMED, hl7, reference
from fhir_adapters.ehr import Ehr
from fhir_adapters.outcomes import Refusal, Resource
from fhir_adapters.repository import parse
from fhir_adapters.site import Site

_WITHDRAWN = {
    "ServiceRequest": {"CA": "revoked", "DC": "revoked"},
    "MedicationRequest": {"CA": "cancelled", "DC": "stopped"},
}
_PRIORITIES = {"": "routine", "R": "routine", "S": "stat", "A": "asap"} | {
    word.upper(): word for word in ("routine", "stat", "asap", "urgent")
}
_ROUTES = {code: snomed for snomed, code in ROUTE_CODES.items()}
_PERIODS = {letter: unit for unit, letter in PERIODS.items()}
_USUAL_INTERVALS = {"QD": "Q1D", "DAILY": "Q1D", "BID": "Q12H", "TID": "Q8H", "QID": "Q6H"}
_INTERVAL = re.compile(rf"Q([1-9][0-9]{{0,3}})([{''.join(_PERIODS)}])")
_NUMBER = re.compile(r"[+-]?([0-9]{1,12}\.?[0-9]{0,12}|\.[0-9]{1,12})")
_ID = re.compile(r"[A-Za-z0-9.-]{1,64}")


class MessageError(Exception):
    """`code` is of HL7's table 0357, and `place` is a segment or a field, such as "PID-3"."""

    def __init__(self, code: str, place: str, reason: str) -> None:
        super().__init__(f"{place}: {reason}" if place else reason)
        self.code = code
        self.place = place


def request_of(message: Received, ehr: Ehr, site: Site) -> Resource:
    for name in ("PID", "ORC"):
        if not message.count(name):
            raise MessageError("100", name, "the segment is missing.")
    details = message.count("OBR") + message.count("RXO")
    if max(message.count("PID"), message.count("ORC"), details) > 1:
        raise MessageError("100", "ORC", "send one order in a message. None of these was taken.")
    if message.count("RXC"):
        raise MessageError("100", "RXC", "compound medicines are not supported.")
    subject = reference("Patient", _mrn(message, site))
    match message["ORC-1"]:
        case "NW":
            return _new(message, site) | {"subject": subject}
        case "CA" | "DC" as control:
            order = _placed(message, subject, ehr)
            return order | {"status": _WITHDRAWN[order["resourceType"]][control]}
    raise MessageError("103", "ORC-1", "expected NW, CA or DC.")


def _mrn(message: Received, site: Site) -> str:
    """Of several identifiers, the one that is most like the hospital's own."""
    best = max(
        message.repetitions("PID-3"),
        key=lambda cx: (component(cx, 5) == "MR", component(cx, 4) == site.hl7.assigning_authority),
    )
    if not _ID.fullmatch(best[0]):
        raise MessageError("204" if best[0] else "101", "PID-3", "expected the patient's MRN.")
    return best[0]


def _new(message: Received, site: Site) -> Resource:
    is_medicine = bool(message.count("RXO"))
    place = "RXO-1" if is_medicine else "OBR-4"
    if not (what := concept_of(message.repetitions(place)[0], site)):
        raise MessageError("101", place, "say what is ordered, in OBR-4 or for a medicine RXO-1.")
    priority = message.first("TQ1-9", "ORC-7.6", "OBR-27.6", "OBR-5").upper()
    if priority not in _PRIORITIES:
        raise MessageError("103", "ORC-7", "expected a priority of S, A or R.")
    if (visit := message["PV1-19"]) and not _ID.fullmatch(visit):
        raise MessageError("204", "PV1-19", "expected a visit number, or nothing.")
    by = "ORC-12" if any(message.repetitions("ORC-12")[0]) else "OBR-16"
    name = f"{message[by + '.3']} {message[by + '.2']}".strip()
    placer = _placer(message)
    request = filled(
        id=placer and _id_of(placer),
        identifier=placer and [placer],
        status="active",
        intent="order",
        priority=_PRIORITIES[priority],
        encounter=visit and reference("Encounter", visit),
        requester=filled(identifier=filled(value=message[by]), display=name),
        note=message["NTE-3"] and [{"text": message["NTE-3"]}],
    )
    if not is_medicine:
        return request | {"resourceType": "ServiceRequest", "code": what}
    dosage = _dosage(message)
    medicine = filled(medicationCodeableConcept=what, dosageInstruction=dosage and [dosage])
    return request | {"resourceType": "MedicationRequest"} | medicine


def _placer(message: Received) -> Resource:
    place = "ORC-2" if message["ORC-2"] else "OBR-2"
    if not (number := message[place]):
        return {}
    namespace = message[f"{place}.2"]
    return filled(
        type=hl7("v2-0203", "PLAC"),
        system=f"{LOCAL}placer:{quote(namespace or message['MSH-3'], safe='')}",
        value=number,
        assigner=filled(display=namespace),
    )


def _id_of(placer: Resource) -> str:
    """A placer number names one order, so it cannot be placed twice even by a new message."""
    name = f"{placer['system']}|{placer['value']}"
    return f"hl7-{blake2b(name.encode(), digest_size=8).hexdigest()}"


def _placed(message: Received, subject: Resource, ehr: Ehr) -> Resource:
    placer = _placer(message)
    ids = (message.first("ORC-3", "OBR-3"), placer and _id_of(placer), placer.get("value"))
    for id, type in ((str(id), type) for id in ids if id for type in _WITHDRAWN):
        with suppress(Refusal):
            order = parse(ehr.read(type, id).body)
            if order["subject"].get("reference") == subject["reference"]:
                # Without these, a message that is sent again amounts to the same resource.
                meta = order.pop("meta") | {"versionId": None, "lastUpdated": None}
                return order | filled(meta=filled(**meta))
    raise MessageError("204", "ORC-2", "this patient has no order with that number.")


def _dosage(message: Received) -> Resource:
    amounts = filled(
        doseQuantity=_quantity(message, "RXO-2", "RXO-4"),
        rateQuantity=_quantity(message, "RXO-21", "RXO-22"),
    )
    route, words = _ROUTES.get(message["RXR-1"].upper()), message.first("RXR-1.2", "RXR-1")
    pattern = message.first("TQ1-3", "ORC-7.2").upper()
    interval = _INTERVAL.fullmatch(_USUAL_INTERVALS.get(pattern, pattern))
    if not (interval or pattern in ("", "ONCE", "C") or pattern.startswith("PRN")):
        raise MessageError("103", "ORC-7", "expected an interval such as Q6H, BID, ONCE or PRN.")
    repeat = interval and {"period": int(interval[1]), "periodUnit": _PERIODS[interval[2]]}
    return filled(
        text=message.first("RXO-7.2", "RXO-7"),
        timing=repeat and {"repeat": {"frequency": 1, **repeat}},
        asNeededBoolean=pattern.startswith("PRN"),
        route=filled(coding=route and [{"system": SNOMED, "code": route}], text=words),
        doseAndRate=amounts and [amounts],
    )


def _quantity(message: Received, amount: str, units: str) -> Resource:
    if not (number := message[amount]):
        return {}
    if not _NUMBER.fullmatch(number):
        raise MessageError("102", amount, "expected a number.")
    if not (unit := message.first(units, f"{units}.2")):
        raise MessageError("101", units, f"give the units of {amount}.")
    return {"value": Decimal(number), "unit": unit}
