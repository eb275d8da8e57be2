"""What follows from the organs and the doses. No file has a rule for any of these pairs."""

import pytest

from tests.twin.patient.bedside import Cohort, having, many
from twin import truth
from twin.actions import Dosage
from twin.people import History, Measurement
from twin.time import DAY, HOUR, MINUTE


def test_a_large_intravenous_beta_blocker_dose_drops_pulse_and_pressure_and_can_kill():
    usual, large = (
        Cohort("rash").give("metoprolol", dose, "intravenous").wait(20 * MINUTE)
        for dose in (5, 200)
    )

    assert large["heart-rate"] < 45 < 65 < usual["heart-rate"]
    assert large["systolic"] < 85 < 120 < usual["systolic"]
    assert large.wait(DAY).dead > 0.3
    assert usual.wait(DAY).expected_deaths == 0
    assert ("metoprolol", "cardiac-arrest") in {(h.orderable, h.harm) for h in large.harms}


def test_going_home_is_no_escape_from_a_poison():
    poisoned = Cohort("minor-injury", "sprain").give("metoprolol", 2000)
    for patient in poisoned.patients:
        patient.move(0, "home")
        patient.advance(DAY)

    assert all(each.died or each.place == "ed" for each in poisoned.patients)


def test_fluids_help_dehydration():
    dry = Cohort("dehydration", "kidney-injury").wait(12 * HOUR)
    filled = Cohort("dehydration", "kidney-injury").give("saline", 2000).wait(12 * HOUR)

    assert filled["systolic"] > dry["systolic"] + 5
    assert filled["heart-rate"] < dry["heart-rate"] - 3
    assert filled["creatinine"] < 0.95 * dry["creatinine"]
    assert filled["urine-output"] > 1.2 * dry["urine-output"]
    assert filled.expected_deaths < dry.expected_deaths


def test_fluids_flood_a_weak_heart_and_not_a_sound_one():
    def after(name, amount):
        weak = Cohort("heart-failure", "congested", history=having("heart-failure"))
        return weak.give(name, amount).wait(4 * HOUR)

    dry, wet, drowned = after("furosemide", 40), after("saline", 3000), after("saline", 9000)
    sound = Cohort("rash", age=30).give("saline", 3000).wait(4 * HOUR)

    assert wet["oxygen-saturation"] < dry["oxygen-saturation"] - 5
    assert dry.expected_deaths < wet.expected_deaths < drowned.expected_deaths
    assert sound.share_with("fluid-overload") == 0


def test_naloxone_wears_off_before_a_long_opioid():
    overdosed = Cohort("rash").give("morphine", 45).wait(20 * MINUTE)
    slow, drowsy = overdosed["respiratory-rate"], overdosed["gcs"]
    overdosed.give("naloxone").wait(10 * MINUTE)
    woken, awake = overdosed["respiratory-rate"], overdosed["gcs"]
    overdosed.wait(2 * HOUR)

    assert slow < 9 < woken - 4
    assert drowsy < awake - 2
    assert overdosed["respiratory-rate"] < woken - 1.5


def test_insulin_lowers_potassium_and_without_dextrose_glucose_too():
    def after(*medicines):
        high = Cohort("hyperkalaemia")
        for name in medicines:
            high.give(name, {"insulin": 15}.get(name))
        return high.wait(HOUR)

    untreated, alone, covered = after(), after("insulin"), after("insulin", "dextrose")

    assert covered["potassium"] < untreated["potassium"] - 0.6
    assert alone.share_with("hypoglycaemia") > 0.3 > covered.share_with("hypoglycaemia")


def test_a_drug_that_the_kidneys_clear_builds_up_when_they_are_injured():
    def built_up(name, *illness):
        cohort = Cohort(*illness, count=10)
        for _ in range(5):
            cohort.give(name).wait(8 * HOUR)
        alive = (each for each in cohort.patients if not each.died)
        levels = [each.treatments.acting[name].level.at(cohort.now) for each in alive]
        return sum(levels) / len(levels)

    injured, well = ("dehydration", "kidney-injury"), ("joint-pain",)

    assert built_up("cefepime", *injured) > 1.7 * built_up("cefepime", *well)
    assert built_up("metronidazole", *injured) == pytest.approx(
        built_up("metronidazole", *well), rel=0.05
    )


def test_antiplatelets_worsen_a_bleed():
    left = Cohort("upper-gi-bleed", "bleeding").wait(12 * HOUR)
    given = Cohort("upper-gi-bleed", "bleeding").give("aspirin").give("clopidogrel").wait(12 * HOUR)

    assert given["haemoglobin"] < left["haemoglobin"] - 0.5
    assert given.expected_deaths > left.expected_deaths


def test_a_resistant_organism_goes_untreated_until_the_antibiotic_changes():
    def cohort():
        septic = Cohort("sepsis-urine", "sepsis", count=300)
        kept = [
            (patient, log)
            for patient, log in zip(septic.patients, septic.logs, strict=True)
            if {"ceftriaxone", "meropenem"} & patient.illness.isolate.resists == {"ceftriaxone"}
        ]
        septic.patients, septic.logs = zip(*kept, strict=True)
        return septic

    untreated, treated = cohort().wait(12 * HOUR), cohort().give("ceftriaxone").wait(12 * HOUR)
    assert treated.share_in("responding") == untreated.share_in("responding") < 0.1

    for _ in range(6):
        treated.give("meropenem").wait(8 * HOUR)
    assert treated.share_in("responding", "recovered") > 0.4


def test_a_microgram_of_meropenem_cures_no_one():
    def responding(grams):
        septic = Cohort("sepsis-urine", "sepsis", count=60)
        for _ in range(3):
            septic = (septic.give("meropenem", grams) if grams else septic).wait(8 * HOUR)
        return septic.share_in("responding", "recovered")

    assert responding(1e-6) == responding(0) < responding(1) - 0.3


def test_sepsis_comes_back_when_the_antibiotic_stops_too_soon():
    def relapsed(doses):
        septic = Cohort("sepsis-lung", "sepsis", count=80)
        for number in range(12):
            septic = (septic.give("meropenem") if number < doses else septic).wait(8 * HOUR)
        courses = ([e.stage for e in log if isinstance(e, truth.Staged)] for log in septic.logs)
        return sum("responding" in each and each.count("sepsis") > 1 for each in courses)

    assert relapsed(3) > 2 * relapsed(12) + 3


def test_a_paralytic_is_safe_with_a_tube_and_lethal_without():
    tubed = Cohort("rash").give("intubation").give("ketamine").give("rocuronium").wait(4 * HOUR)
    alone = Cohort("rash").give("rocuronium").wait(4 * HOUR)

    assert {each.orderable for each in tubed.harms} == {"intubation"}  # its own small risk
    assert tubed.expected_deaths < 0.002
    assert alone.dead > 0.4


def test_an_infusion_acts_by_its_rate_for_as_long_as_it_runs():
    shocked = Cohort("sepsis", "shock")
    before = shocked["systolic"]
    low = shocked.give("norepinephrine", 4).wait(20 * MINUTE)["systolic"]
    high = shocked.give("norepinephrine", 16).wait(20 * MINUTE)["systolic"]
    for patient in shocked.patients:
        patient.stop(shocked.now, "norepinephrine")

    assert before + 5 < low < high - 15
    assert shocked.wait(30 * MINUTE)["systolic"] == pytest.approx(before, abs=6)


def test_the_same_dose_does_more_in_a_small_patient():
    def slowed(kilograms):
        history = History(measurements=(Measurement("weight", kilograms, 10),))
        return Cohort("rash", history=history).give("morphine", 20).wait(20 * MINUTE)

    assert slowed(45)["respiratory-rate"] < slowed(130)["respiratory-rate"] - 3


def test_too_much_acetaminophen_injures_the_liver_a_day_later():
    poisoned = Cohort("joint-pain").give("acetaminophen", 25_000).wait(HOUR)
    early = poisoned["alt"]

    assert poisoned.wait(DAY)["alt"] > 8 * early
    assert poisoned.share_with("liver-injury") > 0.5


def test_a_second_illness_acts_on_the_same_body_and_has_its_own_contraindications():
    lysed = Cohort("rash", count=300).give("alteplase")
    bled = zip(lysed.patients, lysed.logs, strict=True)
    bled = [(p, log) for p, log in bled if any(each.name == "brain-bleed" for each in p.illnesses)]
    for patient, _ in bled:
        patient.advance(HOUR)
        patient.receive(HOUR, "heparin")

    assert bled
    for patient, log in bled:
        assert patient.died or patient.level("gcs", HOUR) < 14
        assert patient.died or "contraindicated" in {getattr(each, "harm", None) for each in log}


def test_a_contraindication_ends_with_its_illness():
    def harms(stage):
        patient, log = many("upper-gi-bleed", "bleeding", 1)[0]
        if stage == "stopped":
            patient.receive(0, "endoscopy")
            patient.advance(DAY)
        assert patient.illness.stage_name in (stage, "recovered")
        patient.receive(patient.now, "enoxaparin")
        return {each.harm for each in log if isinstance(each, truth.HarmRisk)}

    assert "contraindicated" in harms("bleeding") - harms("stopped")


def test_a_kidney_is_injured_when_and_only_when_its_creatinine_has_risen_by_half():
    dry = Cohort("dehydration", "kidney-injury", count=60)
    kidney = dry.patients[0].catalogue.organ_index["kidney"]
    risen = [each.body.at(0)[kidney] < -0.405 for each in dry.patients]

    assert 0 < sum(risen) < len(risen)
    assert risen == ["kidney-injury" in each.diagnoses for each in dry.patients]


def test_the_frail_are_muddled_by_an_infection_that_leaves_the_young_clear():
    young = Cohort("pneumonia", "severe", age=30)
    frail = Cohort("pneumonia", "severe", age=85, history=having("dementia"))

    assert young.share_with("delirium") < 0.2 < 0.7 < frail.share_with("delirium")


@pytest.mark.parametrize("doses", [[0.001, 20], [0.5] * 40, [20] * 2])
def test_an_order_runs_its_risk_once_however_it_is_split(doses):
    patient, log = many("rash", "ill", 1)[0]
    for number, amount in enumerate(doses):
        patient.receive(0, "tenecteplase", Dosage(amount), repeat=number > 0)
    risks = [each.chance for each in log if getattr(each, "harm", None) == "brain-bleed"]

    assert sum(risks) == pytest.approx(0.025)


def test_an_infusion_that_hardly_runs_earns_no_credit():
    patient, log = many("aortic-dissection", "dissecting", 1)[0]
    patient.receive(0, "esmolol", Dosage(over=1))

    assert not any(isinstance(each, truth.Received) for each in log)


def test_a_course_goes_on_at_home_at_a_usual_dose_unless_it_was_stopped():
    def level(amount, is_stopped=False):
        patient, _ = many("joint-pain", "ill", 1)[0]
        patient.receive(0, "apixaban", Dosage(amount))
        if is_stopped:
            patient.stop(0, "apixaban")
        patient.advance(HOUR)
        patient.move(HOUR, "home")
        return patient.treatments.acting["apixaban"].level.at(20 * DAY)

    assert level(40) == pytest.approx(level(10)) == pytest.approx(level(5)), (
        "after the loading week"
    )
    assert level(10) > 0.5 > 0.01 > level(10, is_stopped=True)
