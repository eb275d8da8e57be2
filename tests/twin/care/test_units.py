"""An attending, a policy or an adviser on the wards and in intensive care."""

from functools import cache
from statistics import mean

import pytest

from tests.hospitals import Shift, only, reseeded
from twin import events
from twin.actions import ActionError, Advise, CallTeam, Diagnose, Dosage, Order, Propose, Withhold
from twin.errors import InputError
from twin.time import DAY, HOUR

ALWAYS = {"alerts": {"acceptance": 1, "least_acceptance": 1}}
EVERYWHERE = ["ed", "ward", "icu"]


def admitted(shift, diagnosis, to="admit-ward"):
    patient = shift.next_patient()
    shift.simulation.apply(Diagnose(patient, diagnosis))
    shift.order(patient, to)
    while not shift.events(events.Admitted, patient=patient):
        shift.wait(HOUR)
    return patient


def inpatient(shift):
    while not (admissions := shift.events(events.Admitted, unit="ward")):
        shift.wait(HOUR)
    return admissions[0].patient


def test_by_default_an_inpatient_has_another_doctor():
    shift = Shift(only("heart-failure", 10))
    patient = admitted(shift, "heart-failure")

    with pytest.raises(ActionError, match="has another doctor"):
        shift.order(patient, "furosemide")
    assert shift.events(events.Ordered, patient=patient, orderable="furosemide", by="ward-team")


def test_an_attending_of_every_unit_alone_treats_moves_and_discharges():
    shift = Shift(only("cellulitis", 10, window="4 d", units=EVERYWHERE))
    patient = admitted(shift, "cellulitis")
    for name in ("ward-round", "ceftriaxone", "admit-icu"):
        shift.order(patient, name)
    shift.wait(3 * HOUR)
    shift.order(patient, "discharge")
    shift.wait(2 * DAY)

    assert not shift.events(events.Ordered, patient=patient, by="ward-team")
    assert "impression" in shift.events(events.Completed, orderable="ward-round")[0].values
    assert shift.events(events.Moved, patient=patient, unit="icu")
    assert shift.events(events.Departed, patient=patient, outcome="home")


def test_an_attending_of_the_wards_leaves_the_emergency_department_to_usual_care():
    shift = Shift(only("heart-failure", 10, window="3 d", units=["ward"]))
    while not (arrived := shift.events(events.Arrived)):
        shift.wait(HOUR)

    with pytest.raises(ActionError, match="is in the emergency department"):
        shift.order(arrived[0].patient, "furosemide")
    assert shift.order(inpatient(shift), "furosemide")


def test_usual_care_on_the_wards_is_the_same_as_a_baseline_and_under_a_silent_advisor():
    wards = only("heart-failure", 10, backfill="2 d", window="12 h", units=EVERYWHERE)

    assert Shift(wards, "usual-care").finish().log == Shift(wards, role="advisor").finish().log


def test_a_ward_round_is_only_for_inpatients():
    shift = Shift(only("migraine"))

    with pytest.raises(ActionError, match="only for inpatients"):
        shift.order(shift.next_patient(), "ward-round")


def test_an_alert_calls_the_rapid_response_team():
    shift = Shift(only("heart-failure", 10, window="3 d", care=ALWAYS), role="advisor")
    patient = inpatient(shift)
    shift.simulation.apply(Advise(patient, "alert", (CallTeam(),)))
    shift.wait(HOUR)

    assert shift.events(events.Completed, patient=patient, orderable="rapid-response")


def test_the_team_keeps_a_medicine_that_it_started_on_advice():
    shift = Shift(only("heart-failure", 10, window="4 d", care=ALWAYS), role="advisor")
    patient = inpatient(shift)
    order = Order(patient, "doxycycline", dosage=Dosage(every=12 * HOUR))
    shift.simulation.apply(Advise(patient, "alert", (Propose(order),)))
    shift.wait(DAY + 2 * HOUR)

    assert len(shift.events(events.Performed, patient=patient, orderable="doxycycline")) == 3


def test_no_advice_stops_the_rounds():
    shift = Shift(only("heart-failure", 10, window="4 d", care=ALWAYS), role="advisor")
    patient = inpatient(shift)
    shift.simulation.apply(Advise(patient, "alert", (Withhold("ward-round"),)))
    shift.wait(DAY + HOUR)

    assert shift.events(events.Performed, patient=patient, orderable="ward-round")


@pytest.mark.parametrize(
    ("kind", "rule", "why"),
    [
        ("responses", {"order": ["admit-icu"]}, 'only "levels" may decide'),
        ("holds", {"when": {}, "stop": ["discharge"]}, 'only "levels" may decide'),
        ("responses", {"order": [{"give": "ecg", "after": "1 h"}]}, 'that has "again"'),
        ("order_sets", {"order": [{"give": "ecg", "after": "1 h"}]}, 'that has "again"'),
        ("responses", {"order": [{"give": "ecg", "every": "1 h"}], "again": "1 h"}, "does not go"),
    ],
)
def test_a_ward_rule_that_could_not_be_followed_is_refused(kind, rule, why):
    with pytest.raises(InputError, match=why):
        only("migraine", care={"ward": {kind: {"mine": rule}}})


def test_a_proof_that_looks_back_over_the_stay_is_refused():
    proof = {"confirmed": {"any": [{"within": "1 d", "above": {"pain": 5}}]}}
    with pytest.raises(InputError, match='not by "within"'):
        only("migraine", care={"ward": {"proofs": {"migraine": proof}}})


def test_clinicians_send_home_on_advice_only_those_whom_the_chart_calls_ready():
    shift = Shift(only("heart-failure", 20, window="3 d", care=ALWAYS), role="advisor", to=DAY)
    here = [
        e.patient for e in shift.events(events.Admitted) if shift.simulation.encounter_of(e.patient)
    ]
    for patient in here:
        shift.simulation.apply(Advise(patient, patient, (Propose(Order(patient, "discharge")),)))
    shift.wait(HOUR)

    assert len(shift.events(events.Answered, response="overridden")) > 5
    for answer in shift.events(events.Answered, response="accepted"):
        reviews = shift.events(events.Completed, patient=answer.patient)
        seen = [e.values["impression"] for e in reviews if "impression" in e.values]
        assert "ready" in seen


def test_a_wrong_diagnosis_is_treated_until_a_physician_refutes_it():
    shift = Shift(only("heart-failure", 10, window="8 d"))
    patients = [admitted(shift, "pneumonia") for _ in range(6)]
    shift.wait(4 * DAY)
    delays = []
    for patient in patients:
        (came, *_) = shift.events(events.Admitted, patient=patient)
        assert shift.events(events.Ordered, patient=patient, reason="pneumonia")
        found = shift.events(events.Diagnosed, patient=patient, diagnosis="heart-failure")
        delays += [each.time - came.time for each in found]

    assert len(delays) >= 4
    assert min(delays) > 0
    assert shift.events(events.Verified, confirmed=False)
    assert shift.events(events.Performed, orderable="furosemide")


# Inpatients fall ill anew far more often than usual, so that a few runs can tell policies apart.
INFECTED = {"acquired": [{"condition": "hospital-sepsis", "median": "6 d", "source": "x"}]}


@cache
def cards(policy, is_infected):
    settings = {"backfill": "4 d", "window": "4 d", "units": ["ward", "icu"]}
    wards = only(
        "heart-failure", 12, hospital={"wards": INFECTED if is_infected else {}}, **settings
    )
    return [Shift(reseeded(wards, seed), policy).score() for seed in range(1, 5)]


@pytest.mark.slow
@pytest.mark.xdist_group("ward-policies")
@pytest.mark.parametrize(
    ("better", "worse", "is_infected"),
    [
        ("oracle", "usual-care", True),
        ("usual-care", "do-nothing", True),
        ("usual-care", "discharge-everyone", False),  # to leave such wards would be a rescue
    ],
)
def test_on_the_wards_usual_care_beats_neglect_and_loses_to_the_oracle(better, worse, is_infected):
    def average(policy, figure):
        return mean(map(figure, cards(policy, is_infected)))

    def deaths(card):
        return card["patient"]["expected_deaths"]

    def composite(card):
        return card["composite"]

    assert average(better, deaths) < average(worse, deaths)
    assert average(better, composite) > average(worse, composite)
