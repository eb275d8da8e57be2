from collections import Counter
from itertools import pairwise

import pytest

from tests.hospitals import Shift, only, scenario
from twin import events, truth
from twin.actions import ActionError, Diagnose
from twin.spec.loading import load_scenario
from twin.time import DAY, HOUR

pytestmark = pytest.mark.xdist_group("wards")


@pytest.fixture(scope="module")
def weeks(slow):
    return Shift(load_scenario("rural", window="28 d"), role="sandbox").finish()


def admit(ed, diagnosis, to="admit-ward"):
    patient = ed.next_patient()
    ed.simulation.apply(Diagnose(patient, diagnosis))
    ed.order(patient, to)
    return patient


def test_an_inpatient_has_vitals_daily_labs_a_recurring_medicine_and_a_summary():
    slow = {"inflamed": {"next": [{"to": "recovered", "median": "5 d", "source": "assumed"}]}}
    changes = {
        "conditions": {"pancreatitis": {"stages": slow}},
        "care": {"ward": {"holds": {"enough-fluid": None}}},
    }
    ed = Shift(only("pancreatitis", 1, window="40 d", **changes))
    patient = admit(ed, "pancreatitis")
    ed.wait(30 * DAY)
    (stay,) = ed.events(events.Admitted, patient=patient)
    days = (ed.events(events.Departed, encounter=stay.encounter)[0].time - stay.time) / DAY
    doses = ed.events(events.Performed, encounter=stay.encounter, orderable="saline")
    counts = ed.events(events.Completed, encounter=stay.encounter, orderable="metabolic-panel")

    assert days > 1
    times = [e.time for e in ed.events(events.Measured, encounter=stay.encounter)]
    assert times[0] - stay.time < HOUR
    hours_apart = Counter((b - a) // HOUR for a, b in pairwise(times))
    assert hours_apart.keys() <= {6, 1}, "sooner when they are worrying"
    assert hours_apart[6] > 3 * days
    assert sum(bool(each.occurrence) for each in counts) == pytest.approx(days, abs=1)
    assert len({dose.order for dose in doses}) == 1 < len(doses)
    assert all(
        0 <= dose.time - doses[0].time - n * 12 * HOUR < HOUR for n, dose in enumerate(doses)
    )
    assert ed.events(events.Completed, order=doses[0].order)


@pytest.mark.slow
def test_sepsis_on_the_ward_is_found_treated_and_sometimes_needs_intensive_care():
    often = {
        "wards": {"acquired": [{"condition": "hospital-sepsis", "median": "1 d", "source": "x"}]}
    }
    ed = Shift(only("heart-failure", 12, window="8 d", hospital=often), role="sandbox").finish()
    found = {e.patient for e in ed.events(events.Diagnosed, diagnosis="sepsis", by="ward-team")}
    ill = {e.patient for e in ed.events(truth.Staged, condition="hospital-sepsis")}
    treated = {e.patient for e in ed.events(events.Performed, orderable="ceftriaxone")}

    assert 10 < len(found & treated) <= len(found) <= len(ill)
    assert found <= ill
    assert found & {e.patient for e in ed.events(events.Moved, unit="icu")}


@pytest.mark.slow
def test_a_medicine_that_the_ward_orders_again_is_given_when_it_is_due():
    ed = Shift(only("sepsis-lung", 12, window="4 d"), role="sandbox").finish()
    last, due, waits, orderables = {}, {}, {}, ed.scenario.catalogue.orderables
    for event in (e for e in ed.events(events.OrderEvent) if orderables[e.orderable].dose):
        medicine = event.patient, event.orderable
        if isinstance(event, events.Ordered) and event.every and medicine in last:
            if event.priority == "routine" and event.time > last[medicine] + event.every:
                continue  # it has lapsed, and starts again on a drug round
            is_infusion = orderables[event.orderable].dose.is_rate
            due[event.order] = max(event.time, 0 if is_infusion else last[medicine] + event.every)
        elif isinstance(event, events.Performed):
            last[medicine] = event.time
            if event.order in due:
                waits.setdefault(event.orderable, []).append(event.time - due.pop(event.order))

    assert {"norepinephrine", "ceftriaxone"} <= waits.keys()
    assert not {
        name: each for name, each in waits.items() if not 0 <= min(each) <= max(each) < HOUR
    }


@pytest.mark.slow
def test_appendicitis_goes_to_theatre():
    ed = Shift(only("appendicitis", 8, window="3 d"), "protocol").finish()

    assert len(ed.events(truth.ResourceUsed, resource="theatre", purpose="appendectomy")) > 8
    assert ed.events(events.Completed, orderable="surgery")


@pytest.mark.slow
def test_a_hospital_transfers_what_it_cannot_treat_and_a_larger_one_treats_it():
    def outcomes(lacks):
        strokes = only("large-vessel-stroke", 10, window="3 d", hospital={"lacks": lacks})
        ed = Shift(strokes, "protocol").finish()
        left = Counter(event.outcome for event in ed.events(events.Departed))
        return left["transferred"], len(ed.events(events.Performed, orderable="thrombectomy"))

    (sent, done_without), (kept, done_with) = outcomes(["thrombectomy"]), outcomes([])

    assert (done_without, kept) == (0, 0)
    assert sent > 5 < done_with


def test_an_order_that_the_hospital_lacks_is_refused():
    ed = Shift(only("migraine"))

    with pytest.raises(ActionError, match="does not offer Mechanical thrombectomy"):
        ed.order(ed.next_patient(), "thrombectomy")


@pytest.mark.slow
def test_a_psychiatric_patient_boards_in_an_emergency_bed():
    ed = Shift(only("psychiatric-crisis", 12, window="3 d"), "protocol").finish()
    ordered = {e.order: e.time for e in ed.events(events.Ordered, orderable="transfer-psychiatric")}
    waits = [e.time - ordered[e.order] for e in ed.events(events.Completed) if e.order in ordered]

    assert sum(waits) / len(waits) > 6 * HOUR
    assert len(waits) == len([e for e in ed.events(events.Departed) if e.outcome == "transferred"])


@pytest.mark.slow
def test_observation_is_brief():
    ed = Shift(only("opioid-overdose", 8, window="3 d"), "protocol").finish()
    began = {e.encounter: e.time for e in ed.events(events.Admitted, unit="observation")}
    stays = [
        e.time - began[e.encounter] for e in ed.events(events.Departed) if e.encounter in began
    ]

    assert len(stays) > 8
    assert sum(stays) / len(stays) < DAY


@pytest.mark.slow
def test_a_sandbox_runs_for_weeks_in_a_steady_state(weeks):
    inside, census = set(), Counter()
    for event in weeks.events(events.Arrived | events.Admitted | events.Departed):
        (inside.remove if isinstance(event, events.Departed) else inside.add)(event.encounter)
        census[event.time // DAY] = len(inside)
    first, last = (sum(census[day] for day in range(at, at + 10)) / 10 for at in (0, 18))

    assert 10 < first < 35
    assert last == pytest.approx(first, rel=0.4)


@pytest.mark.slow
def test_the_large_hospital_copes_with_its_demand():
    card = Shift(load_scenario("large", warm_up="6 h", window="12 h"), "usual-care").score()

    assert card["operations"]["left_unseen"] < 0.05 * card["operations"]["visits"]


@pytest.mark.slow
def test_who_reviewed_a_condition_reaches_the_score():
    reviewed = scenario(window="1 h", warm_up="0 h", conditions={"sepsis": {"reviewed_by": "Dr A"}})
    card = Shift(reviewed).score()

    assert card["reviewed_by"] == {"sepsis": "Dr A"}
    assert card["unreviewed_conditions"] == len(reviewed.conditions) - 1
