import pytest

from tests.hospitals import Shift, only, scenario
from twin import events
from twin.time import HOUR, MINUTE

SHORT = {"warm_up": "3 h", "window": "6 h", "start": "2026-03-02T12:00:00-06:00"}


def losses(card, patient, part):
    return [x["why"] for x in card["losses"] if (x["patient"], x["part"]) == (patient, part)]


@pytest.mark.slow
def test_each_lost_point_traces_to_a_patient_and_an_event():
    ed = Shift(scenario(**SHORT), "usual-care")
    card = ed.score()

    assert sum(loss["points"] for loss in card["losses"]) == pytest.approx(
        100 - card["composite"], abs=1e-3
    )
    assert all(ed.log[loss["event"] - 1].patient == loss["patient"] for loss in card["losses"])


def test_the_composite_is_the_weighted_geometric_mean_of_its_sides():
    card = Shift(scenario(**SHORT, score={"patient_share": 0.75}), "admit-everyone").score()
    patient, operations = card["patient"]["score"], card["operations"]["score"]

    assert card["composite"] == pytest.approx(patient**0.75 * operations**0.25, abs=1e-3)


@pytest.mark.slow
def test_an_omitted_critical_action_scores_worse_than_a_late_one():
    no_ecg = {"ward": {"responses": dict.fromkeys(("new-coronary", "lasting-angina"))}}

    def cost(ecg_after):
        ed = Shift(only("acute-coronary-syndrome", per_day=5, window="48 h", care=no_ecg))
        patient = ed.next_patient()
        ed.order(patient, "assessment")
        if ecg_after is not None:
            ed.wait(ecg_after)
            ed.order(patient, "ecg", "stat")
        ed.order(patient, "admit-ward")
        mine = (x for x in ed.score()["losses"] if x["patient"] == patient)
        return {x["why"].split()[-1] for x in mine if x["why"].startswith("ecg")}

    assert cost(ecg_after=HOUR) == {"late"}
    assert cost(ecg_after=None) == {"omitted"}


@pytest.mark.slow
def test_using_a_machine_is_charged_with_the_waiting_it_causes():
    ed = Shift(only("migraine", window="6 h"))
    first, second = ed.next_patient(), ed.next_patient()
    for _ in range(4):
        ed.order(first, "ct-head", "stat")
    ed.order(first, "assessment")
    ed.order(second, "assessment")
    ed.wait(20 * MINUTE)
    ed.order(second, "ct-head")

    assert "kept others waiting: ct for ct-head" in losses(ed.score(), first, "imposed_waiting")


def test_a_hospital_with_no_patients_loses_nothing():
    ed = Shift(only("migraine", per_day=0))

    assert ed.score()["composite"] == 100
    assert not ed.events(events.Arrived)
