from functools import cache
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hospital_twin.runs.controls import at_random, run_advised, silent
from hospital_twin.runs.warm_up import afresh
from tests.hospitals import DEFAULT, RECORDS, Shift, only, reseeded, scenario
from twin import events, truth
from twin.actions import (
    ActionError,
    Advise,
    Concern,
    Expedite,
    Order,
    Propose,
    RequestBed,
    Retriage,
    Withhold,
)
from twin.care.warning import warning_score
from twin.time import HOUR, MINUTE

pytestmark = pytest.mark.xdist_group("alerts")

ALWAYS = {"alerts": {"acceptance": 1, "least_acceptance": 1}}
AFRESH = afresh(RECORDS)
SEPSIS = (Concern("sepsis"),)
DAY_SHIFT = {
    "warm_up": "0 h",
    "window": "12 h",
    "tail": "3 h",
    "start": "2026-03-02T08:00:00-06:00",
}
# Lapses last long and alerts are heeded, so that an alert has something to gain.
LAPSING = ALWAYS | {"lapses": {"last": "24 h"}}
SEPTIC = scenario(**DAY_SHIFT, backfill="0 h", case_mix={"sepsis": 25}, care=LAPSING)


def advised(condition, per_day=200, **overrides):
    return Shift(only(condition, per_day, **{"care": ALWAYS} | overrides), role="advisor")


def alerting(on, given):
    """An advisor that sees the truth, and alerts within a minute of an arrival."""

    def advisor(simulation, listeners):
        log, read = [], 0
        listeners.append(log.append)
        simulation.advance(0)
        while simulation.now < simulation.window_end:
            news, read = log[read:], len(log)
            ill = {e.patient: e.condition for e in news if isinstance(e, truth.Staged)}
            for event in news:
                if isinstance(event, events.Arrived) and on(ill.get(event.patient, "")):
                    simulation.apply(Advise(event.patient, event.encounter, SEPSIS))
            simulation.advance(simulation.now + MINUTE)
        given.extend(event for event in log if isinstance(event, events.Advised))

    return advisor


@cache
def perfect(seed):
    hospital, given = reseeded(SEPTIC, seed), []
    return run_advised(hospital, alerting(lambda name: "sepsis" in name, given), AFRESH), given


@cache
def beside(seed, arm):
    hospital = reseeded(SEPTIC, seed)
    advisor = at_random(hospital, perfect(seed)[1]) if arm == "random" else silent
    return run_advised(hospital, advisor, AFRESH)


def gain(metric, over, seeds=6):
    gaps = (perfect(seed)[0][metric] - beside(seed, over)[metric] for seed in range(1, seeds + 1))
    return mean(gaps)


@pytest.mark.slow
def test_a_perfect_early_alert_saves_lives_and_beats_random_alerts_at_its_rate():
    assert gain("shown", over="random") == pytest.approx(0, abs=2)
    assert gain("expected_deaths", over="usual", seeds=12) < 0  # one death can outweigh six seeds
    assert gain("patient_score", over="random") > 0


@pytest.mark.slow
def test_alerting_on_everyone_lowers_the_composite():
    gaps = []
    for seed in range(1, 17):  # in about one in eight, it happens to save a life
        hospital = scenario(**DAY_SHIFT, seed=seed)
        noisy, quiet = (
            run_advised(hospital, a, AFRESH) for a in (alerting(lambda _: True, []), silent)
        )
        gaps.append(noisy["composite"] - quiet["composite"])

        assert 0.04 <= noisy["accepted"] / noisy["shown"] <= 0.51
    assert mean(gaps) < 0


@pytest.mark.slow
def test_an_advisor_that_says_nothing_and_any_observer_change_nothing():
    hospital = scenario(**DAY_SHIFT)
    asked, observed = Shift(hospital, role="advisor"), Shift(hospital, role="observer")
    asked.simulation.ask_at({"arrival", "view", "signing", "discharge"}, waits=True)
    moments = set()
    while asked.simulation.now < hospital.window:
        asked.simulation.advance(hospital.window)
        for question in list(asked.simulation.unanswered):
            moments.add(question.hook)
            asked.simulation.answer(question)
    for _ in range(20):
        observed.simulation.apply(Advise(observed.next_patient(), "alert", SEPSIS))
    usual = Shift(hospital, "usual-care").finish()

    assert len(moments) == 4
    assert asked.finish().log == usual.log
    assert [e for e in observed.finish().log if not isinstance(e, events.Advised)] == usual.log


def test_an_advisor_cannot_order():
    ed = advised("rash")

    with pytest.raises(ActionError, match="an advisor cannot act"):
        ed.order(ed.next_patient(), "ecg")


@pytest.mark.slow
def test_a_false_alert_costs_a_physicians_time_tests_and_sometimes_drugs():
    ed = advised("gastroenteritis")
    for _ in range(25):
        ed.simulation.apply(Advise(ed.next_patient(), "alert", SEPSIS))
    ed.wait(4 * HOUR)
    misled = {event.patient for event in ed.events(events.WorkedUp, confirmed=True)}
    drugs = (
        e
        for name in ("ceftriaxone", "levofloxacin", "piperacillin-tazobactam")
        for e in ed.events(truth.Received, orderable=name)
    )

    assert len(ed.events(truth.ResourceUsed, resource="physician", purpose="alert")) == 25
    assert len(ed.events(events.Completed, orderable="lactate")) >= 25
    assert 0 < len(misled) < 20
    assert misled <= {event.patient for event in drugs}


@pytest.mark.slow
def test_acceptance_falls_with_load_and_with_false_alarms():
    def accepted(**alerts):
        ed = advised("rash", care={"alerts": {"halved_at": 1e6, "distrust": 0} | alerts})
        for _ in range(100):
            ed.simulation.apply(Advise(ed.next_patient(), "alert", SEPSIS))
        return len(ed.events(events.Answered, response="accepted"))

    fresh = accepted()

    assert 35 < fresh < 65
    assert accepted(halved_at=40) < 0.8 * fresh
    assert accepted(distrust=0.6) < 0.8 * fresh


def test_the_same_advice_is_not_shown_twice():
    ed = advised("rash")
    patient = ed.next_patient()
    ed.simulation.apply(Advise(patient, "first", SEPSIS), Advise(patient, "second", SEPSIS))
    ed.wait(HOUR)

    assert {e.id: e.response for e in ed.events(events.Answered)} == {
        "first": "accepted",
        "second": "repeat",
    }


def test_a_proposal_is_not_shown_again_for_a_change_of_detail():
    ed = advised("rash")
    patient = ed.next_patient()
    for delay in range(3):
        ed.simulation.apply(Advise(patient, "a", (Propose(Order(patient, "ecg", delay=delay)),)))

    assert len(ed.events(events.Answered, response="repeat")) == 2


@pytest.mark.slow
def test_what_is_withheld_stays_withheld_in_a_work_up_and_on_the_ward():
    ed = advised("sepsis", 30, window="12 h")
    patients = set()
    for _ in range(6):
        patients.add(patient := ed.next_patient())
        ed.simulation.apply(Advise(patient, "a", (Withhold("ceftriaxone"), *SEPSIS)))
    stays = {f"{each}-{encounter}" for each in patients for encounter in ("visit1", "admission1")}
    came_back = {e.patient for e in ed.finish().events(truth.Returned)}
    ordered = {
        e.orderable
        for e in ed.events(events.Ordered)
        if e.encounter in stays and not (e.patient in came_back and "admission" in e.encounter)
    }

    assert "piperacillin-tazobactam" in ordered
    assert "ceftriaxone" not in ordered


def test_advice_may_change_triage_and_propose_an_order():
    ed = advised("rash")
    patient = ed.next_patient()
    ed.simulation.apply(Advise(patient, "a", (Retriage(2), Propose(Order(patient, "ecg")))))
    ed.wait(HOUR)

    assert ed.events(events.Triaged, patient=patient)[-1].level == 2
    assert ed.events(events.Ordered, patient=patient, orderable="ecg", by="physician")


@pytest.mark.slow
def test_a_higher_priority_shortens_a_wait_and_an_early_bed_an_admission():
    def stay(condition, *advice, **hospital):
        ed = advised(condition, hospital=hospital)
        ed.wait(2 * HOUR)
        patient = ed.next_patient()
        ed.simulation.apply(Advise(patient, "a", advice))
        while not (left := ed.events(events.Departed, patient=patient)):
            ed.wait(HOUR)
        return left[0].time

    short = {"staff": {"porter": 1}}
    assert stay("hip-fracture", Expedite("stat"), **short) < stay("hip-fracture", **short) - HOUR
    assert stay("hip-fracture", RequestBed("ward")) < stay("hip-fracture") - 30 * MINUTE


@pytest.mark.slow
def test_an_objection_at_signing_makes_the_physician_choose_an_alternative():
    ed = advised("back-pain", window="3 h")
    ed.simulation.ask_at({"signing"}, waits=True)
    while ed.simulation.now < 3 * HOUR:
        ed.simulation.advance(3 * HOUR)
        for question in list(ed.simulation.unanswered):
            drafted = {draft.orderable for draft in question.drafts} & {"acetaminophen"}
            objections = [Advise(question.patient, question.id, (Withhold(x),)) for x in drafted]
            ed.simulation.answer(question, objections)

    assert not ed.events(events.Ordered, orderable="acetaminophen")
    assert len(ed.events(events.Ordered, orderable="ibuprofen")) > 5


@pytest.mark.slow
@settings(max_examples=5)
@given(st.randoms(use_true_random=True))
def test_no_advice_breaks_the_hospital_or_leaks_a_bed(random):
    ed = Shift(scenario(**DAY_SHIFT | {"window": "3 h"}, care=ALWAYS), role="advisor")
    ed.simulation.ask_at({"view", "signing"}, waits=random.random() < 0.5)
    for number in range(200):
        ed.wait(random.choice([0, 20, 120]))
        patient = random.choice(ed.simulation.present or ["nobody"])
        name = random.choice([*DEFAULT.catalogue.orderables, *["admit-ward", "discharge"] * 15])
        advice = random.choice(
            [
                Concern(random.choice(list(DEFAULT.care.concerns))),
                Propose(Order(patient, name)),
                Withhold(name),
                Retriage(random.randint(1, 5)),
                RequestBed(random.choice(["ward", "icu"])),
            ]
        )
        ed.simulation.apply(Advise(patient, str(number), (advice,)))
        for question in ed.simulation.unanswered[: random.randint(0, 5)]:
            ed.simulation.answer(question)
    ed.simulation.close_window()
    horizon = ed.finish().simulation.horizon
    held = [e for e in ed.events(truth.ResourceUsed, time=horizon) if e.resource.endswith("-bed")]

    assert {e.patient for e in held if e.granted < horizon - HOUR} <= set(ed.simulation.present)


@pytest.mark.parametrize(
    ("vitals", "points"),
    [
        ({"heart-rate": 70, "temperature": 37, "respiratory-rate": 16}, 0),
        ({"heart-rate": 111, "temperature": 38.1, "systolic": 100, "oxygen-flow": 3}, 7),
        ({"respiratory-rate": 8, "oxygen-saturation": 91, "gcs": 14, "pain": 9}, 9),
    ],
)
def test_the_early_warning_score(vitals, points):
    assert warning_score(DEFAULT.care.early_warning, vitals) == points
