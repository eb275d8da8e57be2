"""What usual care does in the emergency department, for patients of one condition at a time."""

from collections import defaultdict
from dataclasses import dataclass, field

import pytest

from tests.hospitals import DEFAULT, Shift, only
from twin import events, truth
from twin.time import HOUR

QUIET = only("rash", per_day=70)


@dataclass
class Treated:
    """One visit, up to the decision on where the patient goes."""

    orders: list[str] = field(default_factory=list)
    values: list[dict] = field(default_factory=list)
    diagnosis: str | None = None
    goes: str | None = None
    is_right: bool = False

    def first(self, name, otherwise=None):
        return next((each[name] for each in self.values if name in each), otherwise)


def visits_with(condition, scenario=QUIET):
    ed = Shift(scenario.model_copy(update={"case_mix": {condition: 1}}), role="sandbox")
    ed.wait(10 * HOUR)
    visits, truly = defaultdict(Treated), defaultdict(set)
    for event in ed.log:
        visit = visits[getattr(event, "encounter", None)]
        match event:
            case truth.Staged():
                illness = DEFAULT.conditions[event.condition]
                if stage := illness.stages.get(event.stage):  # death is none
                    truly[event.patient] |= {stage.diagnosis, *illness.also_accept}
            case _ if visit.goes:
                pass
            case events.Ordered() if DEFAULT.catalogue.orderables[event.orderable].is_disposition:
                visit.goes = event.orderable
            case events.Ordered():
                visit.orders.append(event.orderable)
            case events.Measured() | events.Completed():
                visit.values.append(event.values)
            case events.Diagnosed():
                visit.diagnosis, visit.is_right = (
                    event.diagnosis,
                    event.diagnosis in truly[event.patient],
                )
    return [
        visits[each.encounter] for each in ed.events(events.Arrived) if visits[each.encounter].goes
    ]


@pytest.mark.slow
@pytest.mark.parametrize("condition", DEFAULT.case_mix)
def test_usual_care_finds_each_condition_and_names_something_for_everyone(condition):
    visits = visits_with(condition)

    assert all(each.diagnosis for each in visits)
    assert sum(each.is_right for each in visits) >= len(visits) / 4 > 0


def test_ketoacidosis_gets_an_infusion_with_fluid_and_potassium():
    known = [v for v in visits_with("diabetic-ketoacidosis") if "insulin-infusion" in v.orders]
    not_high = [each for each in known if each.first("potassium") < 5.3]

    assert len(known) > 10
    assert not_high
    assert all("saline" in each.orders and "insulin" not in each.orders for each in known)
    assert all("potassium-chloride" in each.orders for each in not_high)


def test_a_known_pneumothorax_is_drained():
    known = [v for v in visits_with("pneumothorax") if v.first("chest-film") == "pneumothorax"]

    assert len(known) > 10
    assert all("chest-tube" in each.orders and each.goes != "discharge" for each in known)


def test_severe_pain_gets_an_opioid_and_an_antiemetic():
    severe = [each for each in visits_with("renal-colic") if each.first("pain", 0) > 7]
    relieved = [each for each in severe if {"morphine", "ondansetron"} <= set(each.orders)]

    assert len(relieved) > len(severe) / 2 > 2


def test_a_coma_from_a_bleed_is_intubated_and_one_from_an_opioid_is_reversed():
    deep = {"intracerebral-haemorrhage": {"stages": {"bleeding": {"organs": {"brain": -0.8}}}}}
    bleeds = visits_with("intracerebral-haemorrhage", only("rash", per_day=30, conditions=deep))
    comatose = [each for each in bleeds if each.first("gcs", 15) < 7]
    overdoses = visits_with("opioid-overdose")

    assert comatose
    assert all("intubation" in each.orders for each in comatose)
    assert sum("naloxone" in each.orders for each in overdoses) > 0.8 * len(overdoses)
    assert sum("intubation" in each.orders for each in overdoses) < 0.1 * len(overdoses)
