"""Small FHIR resources about one invented patient, for tests to arrange."""

import json
import re

ARRIVAL = "2020-06-01T10:00:00-04:00"
EARLIER = "2019-06-01T10:00:00-04:00"
LATER = "2020-07-01T10:00:00-04:00"
ICD10 = "http://hl7.org/fhir/sid/icd-10-cm"
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"


def ref(target):
    return {"reference": target}


def coded(code, system=None, **more):
    return {"coding": [{"code": code, **({"system": system} if system else {}), **more}]}


def _about(kind, **elements):
    subject = "patient" if kind == "AllergyIntolerance" else "subject"
    resource = {"resourceType": kind, subject: ref("Patient/p"), **elements}
    return {name: value for name, value in resource.items() if value is not None}


def patient(**more):
    resource = {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1960-03-04"}
    return resource | more


def encounter(name="ed", start=ARRIVAL, end=None, kind="EMER", **more):
    period = {"start": start, **({"end": end} if end else {})}
    usual = {"id": name, "status": "finished", "class": {"code": kind}, "period": period}
    return _about("Encounter", **usual | more)


def condition(code, recorded=EARLIER, **more):
    code = coded(code, ICD10) if isinstance(code, str) else code
    return _about("Condition", code=code, recordedDate=recorded, **more)


def allergy(name, recorded=EARLIER, **more):
    return _about("AllergyIntolerance", code={"text": name}, recordedDate=recorded, **more)


def prescription(name, written=EARLIER, status="active", **more):
    drug = name and {"text": name}
    return _about(
        "MedicationRequest",
        medicationCodeableConcept=drug,
        authoredOn=written,
        status=status,
        **more,
    )


def statement(name, asserted=EARLIER, status="active", **more):
    return _about(
        "MedicationStatement",
        medicationCodeableConcept={"text": name},
        dateAsserted=asserted,
        status=status,
        **more,
    )


def observation(loinc, value=None, unit=None, taken=ARRIVAL, **more):
    if isinstance(value, str):
        more["valueString"] = value
    elif value is not None:
        more["valueQuantity"] = {"value": value, "code": unit}
    return _about("Observation", code=coded(loinc, LOINC), effectiveDateTime=taken, **more)


def blood_pressure(systolic, diastolic, **more):
    parts = [
        {"code": coded(code, LOINC), "valueQuantity": {"value": value, "code": "mm[Hg]"}}
        for code, value in (("8480-6", systolic), ("8462-4", diastolic))
    ]
    return observation("85354-9", component=parts, **more)


def story():
    """A woman with a history comes in with an infarct; a man with asthma never comes in."""
    at_visit = {"encounter": ref("Encounter/ed")}
    resources = [
        patient(),
        condition("I10"),
        allergy("Penicillin"),
        {"resourceType": "Medication", "id": "m", "code": {"text": "Warfarin 5 mg tablet"}},
        prescription(None, medicationReference=ref("Medication/m")),
        observation("2160-0", 1.4, "mg/dL", EARLIER),
        encounter(partOf=ref("Encounter/ward")),
        encounter("ward", "2020-06-01T14:00:00-04:00", "2020-06-04T12:00:00-04:00", "IMP"),
        observation("8661-1", "Chest pain, NSTEMI", **at_visit),
        observation("8867-4", 104, "/min", **at_visit),
        observation("8867-4", 108, "/min", **at_visit),
        blood_pressure(150, 90, **at_visit),
        condition("I21.4", None, **at_visit),
        condition("I50.9", None, encounter=ref("Encounter/ward")),
        patient(id="q", gender="male", birthDate="1990"),
        condition("J45.909", subject=ref("Patient/q")),
    ]
    return [{"id": f"r{n}", **resource} for n, resource in enumerate(resources)]


def bundle(resources, kind="collection"):
    return {"resourceType": "Bundle", "type": kind, "entry": [{"resource": r} for r in resources]}


def ndjson(resources):
    return "".join(json.dumps(resource) + "\n" for resource in resources)


def with_references(resources, spell):
    """The same resources, with each reference written as `spell(type, id)`."""
    pattern = r'"reference": "(\w+)/([\w-]+)"'
    written = re.sub(
        pattern, lambda m: f'"reference": "{spell(*m.groups())}"', json.dumps(resources)
    )
    return json.loads(written)


def problems(record):
    return [problem.term for problem in record.history.problems]


def values(measurements):
    return {measurement.measure: measurement.value for measurement in measurements}
