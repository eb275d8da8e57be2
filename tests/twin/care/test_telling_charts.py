"""What is ordered on charts that call for an answer, and are too rare for a month to bring."""

from dataclasses import replace
from datetime import date

import pytest

from tests.hospitals import DEFAULT
from twin import events
from twin.actions import Cancel, Dosage, Order
from twin.care.board import Board
from twin.care.usual import UsualCare
from twin.care.ward import WardTeam
from twin.people import History, Person
from twin.time import DAY, HOUR

PERSON = Person("M1", "Test", "Patient", date(1966, 1, 1), 60, "female", History())
TEAM, PHYSICIAN = WardTeam(DEFAULT, None), UsualCare(DEFAULT, None)
NOW = 0, "M1", "stay"
LATER = 40 * HOUR, "M1", "stay"
ADMITTED = events.Admitted(*NOW, PERSON, 0, "ward", 1)


def ordered(name):
    return events.Ordered.of(Order("M1", name), 0, "stay", name)


def done(name, values, when=NOW):
    return [
        events.Ordered.of(Order("M1", name), when[0], "stay", name),
        events.Performed(*when, name, name, 1, Dosage()),
        events.Completed(*when, name, name, when[0], values),
    ]


def chart(*log):
    board = Board(DEFAULT.catalogue)
    for event in log:
        board.observe(event)
    return board.visits["stay"]


def boarder(*log, values):
    arrived = events.Arrived(*NOW, PERSON, "vomiting")
    return chart(arrived, *log, ordered("admit-ward"), events.Measured(*LATER, "signs", values))


def names(actions):
    return {getattr(each, "orderable", getattr(each, "diagnosis", None)) for each in actions}


@pytest.mark.parametrize(
    ("diagnosis", "calm", "telling", "answer"),
    [
        ("nstemi", {"appearance": "well"}, {"appearance": "unwell"}, "ecg"),
        ("sepsis", {"abdomen": "tender"}, {"abdomen": "guarding"}, "surgery"),
        ("atrial-fibrillation", {"ecg": "fibrillation"}, {"heart-rate": 160}, "amiodarone"),
        (
            "diabetic-ketoacidosis",
            {"potassium": 3.5, "bicarbonate": 12},
            {"potassium": 3.3},
            "potassium-chloride",
        ),
        ("diabetic-ketoacidosis", {"bicarbonate": 20}, {"bicarbonate": 11}, "medical-consultation"),
        ("sepsis", {"blood-growth": "growth"}, {"organism": "staphylococcus"}, "echocardiogram"),
        ("sepsis", {"lactate": 2}, {"lactate": 7}, "admit-icu"),
        ("cystitis", {"lactate": 2}, {"lactate": 7}, "urgent-review"),
        ("kidney-injury", {"urine-nitrite": "positive"}, {"abdomen": "flank"}, "pyelonephritis"),
        (
            "delirium",
            {"chest-film": "opacity", "white-cells": 15},
            {"lungs": "crackles"},
            "pneumonia",
        ),
    ],
)
def test_the_ward_answers_a_telling_finding(diagnosis, calm, telling, answer):
    def actions(values):
        made = events.Diagnosed(*NOW, "first", diagnosis, "ward-team")
        dosed = done("potassium-chloride", {}, (38 * HOUR + 1, "M1", "stay"))
        return TEAM.attend(chart(ADMITTED, made, *dosed, *done("ward-round", values, LATER)))

    assert answer in names(actions(calm | telling)) - names(actions(calm))


def test_an_infarction_that_still_hurts_gets_angiography_whatever_the_habit():
    made = events.Diagnosed(*NOW, "first", "nstemi", "ward-team")
    for seed in range(6):
        visit = chart(ADMITTED, made, *done("ward-round", {"pain": 6}, LATER))
        team = WardTeam(DEFAULT.model_copy(update={"seed": seed}), None)

        assert "pci" in names(team.attend(visit))


def late_in_a_stay(*log, on_the_round=None):
    made = events.Diagnosed(*NOW, "first", "sepsis", "ward-team")
    round = done("ward-round", {"impression": "ready"} | (on_the_round or {}), day(14))
    return TEAM.attend(chart(ADMITTED, made, *log, *round))


def day(number):
    return round(number * DAY), "M1", "stay"


def test_a_late_bacteraemia_holds_a_discharge_until_it_is_named_and_is_then_treated_at_home():
    grown = done("blood-culture", {"blood-growth": "growth"}, day(13))
    named = done("identification", {"organism": "e-coli"}, day(13.5))

    assert "discharge" in names(late_in_a_stay())
    assert "amoxicillin-clavulanate" not in names(late_in_a_stay())
    assert "discharge" not in names(late_in_a_stay(*grown, replace(named[0], time=13 * DAY)))
    assert {"discharge", "amoxicillin-clavulanate"} <= names(late_in_a_stay(*grown, *named))


@pytest.mark.parametrize(("taken", "leaves"), [(13.6, False), (13, True)])
def test_a_fever_in_the_night_holds_a_discharge_though_it_has_gone_by_the_round(taken, leaves):
    fever = events.Measured(*day(taken), "signs", {"temperature": 39})

    assert ("discharge" in names(late_in_a_stay(fever, on_the_round={"temperature": 37}))) == leaves


@pytest.mark.parametrize(("scanned", "is_lysed"), [(HOUR, True), (3 * HOUR, False)])
def test_the_window_for_lysis_closes_while_a_scan_is_awaited(scanned, is_lysed):
    found = {"symptom-duration": 2.5, "nihss": 12, "neurology": "focal-deficit", "systolic": 150}
    scan = done("ct-head", {"head-scan": "normal"}, (scanned, "M1", "stay"))
    visit = chart(events.Arrived(*NOW, PERSON, "focal-weakness"), *done("assessment", found), *scan)

    assert ("alteplase" in names(PHYSICIAN.attend(visit))) == is_lysed


@pytest.mark.parametrize(("weight", "dose"), [(50, 45), (130, 90)])
def test_alteplase_goes_by_weight_up_to_its_limit(weight, dose):
    found = {"symptom-duration": 1, "nihss": 12, "neurology": "focal-deficit", "systolic": 150}
    log = [*done("assessment", found), *done("ct-head", {"head-scan": "normal", "weight": weight})]
    orders = PHYSICIAN.attend(chart(events.Arrived(*NOW, PERSON, "focal-weakness"), *log))

    assert [each.dosage.amount for each in orders if names([each]) == {"alteplase"}] == [dose]


def test_a_procedure_is_called_off_when_its_diagnosis_is_refuted():
    made = events.Diagnosed(*NOW, "first", "lower-gi-bleed", "ward-team")
    booked = replace(ordered("colonoscopy"), by="ward-team", reason="lower-gi-bleed")
    refuted = events.Verified(*LATER, "first", False)

    assert Cancel("M1", booked.order) not in TEAM.attend(chart(ADMITTED, made, booked))
    assert Cancel("M1", booked.order) in TEAM.attend(chart(ADMITTED, made, booked, refuted))


def test_a_level_is_drawn_just_before_a_dose():
    made = events.Diagnosed(*NOW, "first", "diabetic-foot", "ward-team")
    running = replace(ordered("vancomycin"), by="ward-team", every=12 * HOUR, reason=made.diagnosis)
    dosed = events.Performed(38 * HOUR, "M1", "stay", running.order, "vancomycin", 1, Dosage())
    actions = TEAM.attend(
        chart(ADMITTED, made, running, dosed, *done("ward-round", {"pain": 0}, LATER))
    )
    (level,) = (each for each in actions if names([each]) == {"vancomycin-level"})

    assert (LATER[0] + level.delay - dosed.time) % running.every == 11.5 * HOUR


def test_a_boarders_blood_tests_are_repeated():
    visit = boarder(*done("metabolic-panel", {"sodium": 124}), values={"heart-rate": 80})

    assert "metabolic-panel" in names(TEAM.attend_boarder(visit, []))


def test_a_boarder_whose_vasopressor_ran_out_gets_it_again_and_goes_to_intensive_care():
    visit = boarder(*done("norepinephrine", {}), values={"systolic": 86, "mean-pressure": 60})

    assert {"norepinephrine", "admit-icu"} <= names(TEAM.attend_boarder(visit, []))


def test_a_boarder_on_a_ventilator_stays_sedated():
    visit = boarder(*done("intubation", {}), *done("propofol", {}), values={"heart-rate": 90})
    orders = [each for each in TEAM.attend_boarder(visit, []) if isinstance(each, Order)]

    assert "propofol" in names(each for each in orders if each.recurs)


def test_a_boarder_does_not_get_the_same_kind_of_drug_from_two_physicians():
    def added(*drafts):
        return names(TEAM.attend_boarder(boarder(values={"gcs": 6}), drafts))

    assert "etomidate" in added() - added(Order("M1", "ketamine"))


def test_no_one_is_intubated_on_arrival_for_a_reading_from_before_their_mask():
    low = {"oxygen-saturation": 83}
    log = [events.Arrived(*NOW, PERSON, "dyspnoea"), events.Measured(*NOW, "signs", low)]
    log += [*done("non-invasive-ventilation", {}), events.Departed(*NOW, "admitted"), ADMITTED]
    log += [events.Diagnosed(*NOW, "first", "respiratory-failure", "ward-team")]
    again = events.Measured(300, "M1", "stay", "again", low)

    assert "intubation" in names(TEAM.attend(chart(*log, again))) - names(TEAM.attend(chart(*log)))


@pytest.mark.parametrize(("hours", "leaves"), [(4, False), (20, True)])
def test_no_one_goes_home_just_after_insulin_by_vein(hours, leaves):
    dosed = done("insulin", {}, ((40 - hours) * HOUR, "M1", "stay"))
    visit = chart(ADMITTED, *dosed, *done("ward-round", {"impression": "ready"}, LATER))

    assert ("discharge" in names(TEAM.attend(visit))) == leaves


@pytest.mark.parametrize(("potassium", "is_given"), [(3.8, True), (5.2, False)])
def test_a_boarder_with_ketoacidosis_is_not_given_potassium_without_end(potassium, is_given):
    panel = {"glucose": 400, "bicarbonate": 8, "anion-gap": 25, "potassium": potassium}
    log = *done("metabolic-panel", panel), *done("insulin-infusion", {})
    orders = names(PHYSICIAN.attend(boarder(*log, values={"heart-rate": 90})))

    assert ("potassium-chloride" in orders) == is_given


@pytest.mark.parametrize(("systolic", "is_sedated"), [(130, True), (75, False)])
def test_someone_in_shock_is_not_sedated_as_psychotic(systolic, is_sedated):
    found = done("assessment", {"mood": "psychotic", "systolic": systolic})
    visit = chart(events.Arrived(*NOW, PERSON, "fever"), *found)

    assert ("olanzapine" in names(PHYSICIAN.attend(visit))) == is_sedated


@pytest.mark.parametrize(("systolic", "is_treated"), [(150, False), (240, True)])
def test_a_pressure_that_resists_treatment_gets_more_and_stops_a_discharge(systolic, is_treated):
    found = {"impression": "ready", "systolic": systolic}
    round = done("ward-round", found, (9 * DAY, "M1", "stay"))
    visit = chart(ADMITTED, *done("hydralazine", {}), ordered("amlodipine"), *round)
    orders = names(TEAM.attend(visit))

    assert ("clonidine" in orders) == ("discharge" not in orders) == is_treated


@pytest.mark.parametrize(("pulse", "goes"), [(90, "discharge"), (140, "observe")])
def test_no_one_goes_home_from_the_department_with_a_racing_pulse(pulse, goes):
    log = [events.Arrived(*NOW, PERSON, "limb-injury")]
    log += done("assessment", {"heart-rate": pulse}) + done("ecg", {"ecg": "st-depression"})
    while orders := [each for each in PHYSICIAN.attend(chart(*log)) if isinstance(each, Order)]:
        if any(DEFAULT.catalogue.orderables[each.orderable].is_disposition for each in orders):
            break
        log += (event for each in orders for event in done(each.orderable, {}))

    assert goes in names(orders)


@pytest.mark.parametrize(
    ("diagnosis", "resumes"), [("gout", True), ("diabetic-ketoacidosis", False)]
)
def test_a_medicine_that_causes_ketoacidosis_is_not_resumed_after_it(diagnosis, resumes):
    made = events.Diagnosed(*NOW, "first", diagnosis, "ward-team")
    visit = chart(ADMITTED, made, ordered("discharge"))

    assert TEAM.objects_to(visit, Order("M1", "empagliflozin")) != resumes


def test_warfarin_is_measured_and_reversed_before_an_operation():
    person = replace(PERSON, history=History(medicines=("warfarin",)))
    log = replace(ADMITTED, person=person), ordered("cholecystectomy")

    assert "inr" in names(TEAM.attend(chart(*log, events.Measured(*NOW, "signs", {"pain": 3}))))
    assert "prothrombin-complex" in names(TEAM.attend(chart(*log, *done("inr", {"inr": 2.6}))))
