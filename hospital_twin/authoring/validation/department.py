"""Sets the emergency department under usual care beside published figures."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from math import inf, sqrt
from statistics import fmean

import numpy as np
from scipy import optimize, special, stats

from hospital_twin.authoring.validation.figures import (
    Figure,
    Z,
    average,
    median_of,
    percent,
    percentile_of,
)
from hospital_twin.authoring.validation.visits import Survey
from hospital_twin.authoring.validation.wards import ward_figures
from twin.hospital.arrivals import PatientFactory, arrivals
from twin.population import synthetic_records
from twin.scoring.estimates import Estimate
from twin.spec.scenario import Scenario
from twin.time import DAY, HOUR, MINUTE
from twin.visits import Visit

_NHAMCS = "NHAMCS 2022, adults, unweighted"
_TRIAGE_MIX = {1: 1.4, 2: 17.1, 3: 55.1, 4: 23.8, 5: 2.6}
_MEDIAN_VISIT = {2: 298, 3: 236, 4: 134, 5: 94}
_ADMITTED_BY_AGE = {(18, 44): 7.4, (45, 64): 16.6, (65, 120): 29.6}
_VISIT_BY_PERCENTILE = {25: 121, 75: 344, 90: 613}
_DANGEROUS = ("acute-coronary-syndrome", "aortic-dissection", "pneumothorax", "pulmonary-embolism")
_ARRIVAL_DAYS = 365
_ENRICHED = 15  # times the usual share of coronary syndromes, to have enough of them


def _survey(scenario: Scenario, days: int, weighs_risk: bool = False) -> Survey:
    if not weighs_risk:  # a patient's other futures change nothing but their expected deaths
        aftercare = scenario.aftercare.model_copy(update={"futures": 1})
        scenario = scenario.model_copy(update={"aftercare": aftercare})
    records = synthetic_records(scenario.catalogue.population, scenario.catalogue.measures)
    return Survey(scenario.model_copy(update={"window": days * DAY, "tail": 2 * DAY}), records)


def ordinary_days(scenario: Scenario, days: int) -> list[Figure]:
    survey = _survey(scenario, days)
    figures = [*_flow(survey), *_test_use(scenario, survey, days), *_clinical(scenario, survey)]
    return [*figures, *ward_figures(survey, days * DAY)]


def _flow(survey: Survey) -> Iterator[Figure]:
    visits = survey.visits
    seen = [v for v in visits if v.outcome != "left-unseen"]  # as in the published table

    def stays(of: Callable[[Visit], bool]) -> list[float]:
        return [(v.left - v.arrived) / MINUTE for v in seen if v.left is not None and of(v)]

    def stay(name: str, of: Callable[[Visit], bool], minutes: int) -> Figure:
        name, target = f"Median visit, {name}, min", (0.8 * minutes, 1.2 * minutes)
        return Figure(name, median_of(stays(of)), str(minutes), _NHAMCS, target, fitted=True)

    def share(name: str, flags: list[bool], published: float) -> Figure:
        target = max(0, published - 3), published + 3
        return Figure(f"{name}, %", percent(flags), str(published), _NHAMCS, target, fitted=True)

    for level, published in _TRIAGE_MIX.items():
        yield share(f"Triage level {level}", [v.first_level == level for v in seen], published)
    yield share("Admitted", [_is_admitted(v) for v in seen], 15.9)
    for (least, most), published in _ADMITTED_BY_AGE.items():
        admitted = percent([_is_admitted(v) for v in seen if least <= v.person.age <= most])
        name, target = f"Admitted at {least} to {most}, %", (0.8 * published, 1.2 * published)
        yield Figure(name, admitted, str(published), _NHAMCS, target, fitted=True)
    yield stay("all", lambda v: True, 207)
    for rank, minutes in _VISIT_BY_PERCENTILE.items():
        name, target = f"Visit, {rank}th percentile, min", (0.87 * minutes, 1.13 * minutes)
        length = percentile_of(stays(lambda v: True), rank)
        yield Figure(name, length, str(minutes), _NHAMCS, target, fitted=True)
    for level, minutes in _MEDIAN_VISIT.items():
        yield stay(f"level {level}", lambda v, level=level: v.first_level == level, minutes)  # type: ignore[misc]
    yield stay("admitted", _is_admitted, 344)
    yield stay("not admitted", lambda v: not _is_admitted(v), 188)
    long = percent([minutes > 360 for minutes in stays(lambda v: True)])
    source = "NHAMCS 2004, with children, when visits were shorter; the target is assumed"
    yield Figure("Visits over 6 h, %", long, "10.6", source, (10, 30), fitted=True)
    waits = median_of([(v.seen - v.arrived) / MINUTE for v in seen if v.seen is not None])
    yield Figure("Median wait to be seen, min", waits, "14", _NHAMCS, (10, 25), fitted=True)
    left = percent([v.outcome == "left-unseen" for v in visits])
    yield Figure("Left unseen, %", left, "2 to 3", "CMS, 2019 and 2022", (1, 4), fitted=True)
    source = "Howanitz, Arch Pathol Lab Med 1992; MIMIC-IV demo"
    labs = median_of(survey.turnarounds)
    yield Figure("Median draw to result, min", labs, "36; 44", source, (33, 55), fitted=True)


def _is_admitted(visit: Visit) -> bool:
    return visit.outcome == "admitted" and not (visit.judged and visit.judged.went == "observation")


def _test_use(scenario: Scenario, survey: Survey, days: int) -> Iterator[Figure]:
    orderables, workflows = scenario.catalogue.orderables, scenario.hospital.workflows

    def using(machine: str) -> set[str]:
        uses = {
            name for name, each in workflows.items() if any(s.by == machine for s in each.steps)
        }
        return {name for name, orderable in orderables.items() if orderable.workflow in uses}

    blood = {name for name, orderable in orderables.items() if orderable.specimen == "blood"}
    for name, tests, published, year in (
        ("a blood test", blood, "36.8", 2004),
        ("an ECG", {"ecg"}, "16.6", 2004),
        ("an X-ray", using("x-ray"), "35", 2010),
        ("a CT", using("ct"), "17, with MRI", 2010),
    ):
        had = percent([not tests.isdisjoint(survey.ordered[v.id]) for v in survey.visits])
        yield Figure(f"Visits with {name}, %", had, published, f"NHAMCS {year}, with children")
    back = [
        survey.returned.get(v.id, inf) - v.left <= 72 * HOUR
        for v in survey.visits
        if v.outcome == "home" and v.left is not None and v.left < (days - 1) * DAY
    ]
    source = "six US states, 2006-10, to any hospital; Ann Intern Med 2015, in The Hospitalist"
    yield Figure("Back within 72 h, %", percent(back), "8.2", source)


def _clinical(scenario: Scenario, survey: Survey) -> Iterator[Figure]:
    visits = survey.visits
    chest = percent([condition in _DANGEROUS for condition in _causes(scenario, "chest-pain")])
    source = "Hsia, JAMA Intern Med 2016"
    yield Figure("Chest pain with a dangerous cause, %", chest, "5.5", source, (4, 8), fitted=True)

    septic = [bool(v.illness and v.illness.condition.startswith("sepsis")) for v in visits]
    name, auroc = "Sepsis from triage vitals, AUROC", _auroc(scenario, survey, septic)
    yield Figure(name, auroc, "-", "the ceiling is assumed", (0.5, 0.9), fitted=True)
    antibiotics = scenario.catalogue.members["intravenous-antibiotic"]
    times = _door_to(antibiotics, survey, [v for v, ill in zip(visits, septic, strict=True) if ill])
    name, source = "Median door to antibiotic in sepsis, min", "Peltan, Chest 2019"
    yield Figure(name, times, "166", source, (110, 200), fitted=True)


def _causes(scenario: Scenario, complaint: str) -> Iterator[str]:
    """Yield the conditions behind a complaint, from more days of arrivals than are simulated."""
    catalogue = scenario.catalogue
    records = synthetic_records(catalogue.population, catalogue.measures)
    factory = PatientFactory(scenario, records, lambda event: None)
    for arrival in takewhile(lambda each: each.time < _ARRIVAL_DAYS * DAY, arrivals(scenario, 0)):
        possible = complaint in scenario.conditions[arrival.condition].complaints
        if possible and factory.person(arrival)[2] == complaint:
            yield arrival.condition


def coronary_days(scenario: Scenario, days: int) -> list[Figure]:
    """Measure coronary care on extra such patients, with spare beds so that they crowd no one."""
    name, hospital = "acute-coronary-syndrome", scenario.hospital
    mix = scenario.case_mix | {name: _ENRICHED * scenario.case_mix[name]}
    beds = {unit: n if unit == "ed" else 2 * n for unit, n in hospital.beds.items()}
    changes = {"case_mix": mix, "hospital": hospital.model_copy(update={"beds": beds})}
    survey = _survey(scenario.model_copy(update=changes), days)
    # Someone who comes back with a complication after their infarct has healed is not one.
    ill = {(name, id) for id, stage in scenario.conditions[name].stages.items() if stage.next}
    coronary = [
        v for v in survey.visits if v.illness and (v.illness.condition, v.illness.stage) in ill
    ]
    infarcts = [v for v in coronary if v.judged and {"nstemi", "stemi"} & set(v.judged.diagnoses)]
    sent_home = percent([v.outcome == "home" for v in infarcts if v.seen is not None])
    occluded = [v for v in survey.visits if v.illness and v.illness.stage == "occlusion"]
    balloon = _door_to(["pci"], survey, occluded)
    return [
        Figure("Infarctions sent home, %", sent_home, "2.1", "Pope, NEJM 2000", (1, 4), True),
        Figure("Median door to balloon, min", balloon, "83", "Rathore, BMJ 2009", (60, 100), True),
    ]


def fewer_beds(scenario: Scenario, days: int) -> list[Figure]:
    """Measure what halving the ward beds costs. Any harm comes from queues: no hazard knows it."""
    beds = scenario.hospital.beds | {"ward": scenario.hospital.beds["ward"] // 2}
    hospital = scenario.hospital.model_copy(update={"beds": beds})
    usual = _survey(scenario, days // 3, weighs_risk=True)
    cramped = _survey(
        scenario.model_copy(update={"hospital": hospital}), days // 3, weighs_risk=True
    )
    patients = dict.fromkeys(v.person.mrn for v in usual.visits)
    deaths = [cramped.expected_deaths[p] - usual.expected_deaths[p] for p in patients]
    boarding = [cramped.boarding[p] - t for p, t in usual.boarding.items() if p in cramped.boarding]
    name, source = "Half the ward beds: extra", "Jones, Emerg Med J 2022"
    return [
        Figure(f"{name} boarding, h", average(boarding, 1 / 60), "rises", source, (1e-9, inf)),
        Figure(f"{name} deaths in 1,000", average(deaths, 1000), "rise", source, (1e-9, inf)),
    ]


def _door_to(treatments: Sequence[str], survey: Survey, visits: Sequence[Visit]) -> Estimate:
    given = (
        [t - v.arrived for n, t in survey.done[v.id].items() if n in treatments] for v in visits
    )
    return median_of([min(times) / MINUTE for times in given if times])


def _auroc(scenario: Scenario, survey: Survey, labels: Sequence[bool]) -> Estimate:
    """Return the AUROC of a logistic model of vital signs and their squares, on held-out visits."""
    measures, names = scenario.catalogue.measures, scenario.hospital.emergency.vitals
    signs = [n for n in names if measures[n].category == "vital-signs" and measures[n].typical]
    taken = [survey.vitals.get(v.id, {}) for v in survey.visits]
    x = np.array([[float(each.get(n, measures[n].typical)) for n in signs] for each in taken])
    x = (x - x.mean(axis=0)) / x.std(axis=0)
    x, y = np.column_stack([np.ones(len(x)), x, x**2]), np.array(labels)
    scores = np.empty(len(y))
    for half in (0, 1):
        a, b = x[half::2], y[half::2]
        fit = optimize.minimize(
            lambda w, a=a, b=b: w @ w / 10 - special.log_expit((2 * b - 1) * (a @ w)).sum(),  # type: ignore[misc]
            np.zeros(x.shape[1]),
        )
        scores[1 - half :: 2] = x[1 - half :: 2] @ fit.x
    outranked = stats.percentileofscore(scores[~y], scores[y]) / 100
    value, margin = fmean(outranked), Z * float(outranked.std()) / sqrt(len(outranked))
    return Estimate(value, value - margin, value + margin, len(outranked))
