"""Builds a prescription for after discharge, and the pharmacy's handing over of a short course."""

from math import ceil

from fhir_adapters.chart.dosages import instruction
from fhir_adapters.codes import (
    entry_concept,
    hl7,
    identifier,
    medication_id,
    quantity,
    reference,
    whose,
)
from fhir_adapters.outcomes import Resource
from twin.actions import Series
from twin.events import Prescribed
from twin.spec.catalogue import Orderable
from twin.time import DAY

# What is for the long term is written for this many days, and this many refills. Both are assumed.
_DAYS_SUPPLIED, _REFILLS = 30, 2


def prescription(event: Prescribed, medicine: Orderable, now: str) -> Resource:
    assert medicine.dose
    every, times = event.dosage.every, event.dosage.times
    doses = times or (ceil(_DAYS_SUPPLIED * DAY / every) if every else 1)
    supply = {
        "numberOfRepeatsAllowed": _REFILLS if every and not times else 0,
        "quantity": quantity(doses, "{dose}") | {"unit": "dose"},
        "expectedSupplyDuration": quantity(ceil(doses * (every or DAY) / DAY), "d"),
    }
    instructions = [instruction(medicine.dose, Series(0, event.dosage))]
    if event.then:
        instructions.append(instruction(medicine.dose, Series(doses * (every or DAY), event.then)))
        instructions = [{"sequence": n} | each for n, each in enumerate(instructions, 1)]
    return {
        "resourceType": "MedicationRequest",
        "id": event.id,
        "identifier": identifier("order", "PLAC", event.id),
        "status": "active",
        "intent": "order",
        "category": [hl7("medicationrequest-category", "discharge")],
        "reportedBoolean": False,
        "medicationCodeableConcept": entry_concept(event.orderable, medicine),
        **whose(event),
        "authoredOn": now,
        "dosageInstruction": instructions,
        "dispenseRequest": supply,
    }


def dispense(event: Prescribed, request: Resource, pharmacist: Resource) -> Resource:
    name, supply = request["medicationCodeableConcept"]["text"], request["dispenseRequest"]
    product = reference("Medication", medication_id(event.orderable)) | {"display": name}
    return {
        "resourceType": "MedicationDispense",
        "id": f"{event.id}-fill",
        "status": "completed",
        "medicationReference": product,
        "subject": request["subject"],
        "context": request["encounter"],
        "performer": [{"actor": pharmacist}],
        "authorizingPrescription": [reference("MedicationRequest", event.id)],
        "type": hl7("v3-ActCode", "FF"),
        "quantity": supply["quantity"],
        "daysSupply": supply["expectedSupplyDuration"],
        "whenHandedOver": request["authoredOn"],
        "dosageInstruction": request["dosageInstruction"],
    }


def medication(id: str, medicine: Orderable) -> Resource:
    code = entry_concept(id, medicine)
    return {"resourceType": "Medication", "id": medication_id(id), "code": code}
