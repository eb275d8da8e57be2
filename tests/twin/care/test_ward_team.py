"""What a physician reading a month of inpatient charts would insist on."""

from collections import Counter, defaultdict
from statistics import median

import pytest

from tests.hospitals import DEFAULT, Shift, scenario
from twin import events, truth
from twin.time import DAY, HOUR

pytestmark = pytest.mark.xdist_group("a-month-on-the-wards")

ORDERABLES, MEMBERS = DEFAULT.catalogue.orderables, DEFAULT.catalogue.members
MINOR = [
    name
    for name, condition in DEFAULT.conditions.items()
    if name in DEFAULT.case_mix
    and all(condition.stages[stage].needs == "home" for stage in condition.presenting)
]
RARE = ["hyperkalaemia", "diabetic-hypoglycaemia", "acute-coronary-syndrome", "sepsis-urine"]


class Chart:
    """One encounter's observed events."""

    def __init__(self, log):
        self.log, self.admitted = log, log[0]
        self.left = next((each for each in log if isinstance(each, events.Departed)), None)

    def events(self, kind, *orderables):
        names = {name for each in orderables for name in MEMBERS[each]}
        return [e for e in self.log if isinstance(e, kind) and (not names or e.orderable in names)]

    def readings(self, measure):
        found = self.events(events.Measured | events.Completed)
        return [(each.time, each.values[measure]) for each in found if measure in each.values]

    def is_comforted(self, time):
        return any(each.time <= time for each in self.events(events.Ordered, "comfort-care"))


def a_month(policy):
    """With no minor illness, so that the time goes on the wards, and more of what is rare."""
    arrivals = {"per_day": 14, "booked": {"elective": {"share": 0.1}, "direct": {"share": 0.05}}}
    hospital = scenario(
        window="30 d",
        backfill="0 h",
        warm_up="0 h",
        units=["ed", "ward", "icu"],
        case_mix=dict.fromkeys(MINOR, 0) | {name: 4 * DEFAULT.case_mix[name] for name in RARE},
        hospital={"arrivals": arrivals},
    )
    shift, logs = Shift(hospital, policy, to=30 * DAY), defaultdict(list)
    for event in shift.events(events.Observed):
        logs[event.encounter].append(event)
    shift.charts = [Chart(log) for log in logs.values() if isinstance(log[0], events.Admitted)]
    shift.visits = [Chart(log) for log in logs.values() if isinstance(log[0], events.Arrived)]
    return shift


@pytest.fixture(scope="module")
def careful(slow):
    """Care with no lapse or slip, so that nothing excuses a value that goes unanswered."""
    return a_month("protocol")


@pytest.fixture(scope="module")
def usual(slow):
    return a_month("usual-care")


SUPPORT = ["oxygen", "ventilation", "chest-tube", "rapid-response", "urgent-review"]


@pytest.mark.parametrize(
    ("measure", "is_dangerous", "answers", "before", "within"),
    [
        ("potassium", lambda x: x > 6.2, ["calcium-gluconate", "insulin", "dialysis"], 6, 2),
        ("potassium", lambda x: x < 3, ["potassium-chloride"], 2, 2),
        ("glucose", lambda x: x < 60, ["dextrose"], 0.5, 1),
        ("glucose", lambda x: x > 350, ["insulin", "insulin-lispro"], 4, 2),
        ("haemoglobin", lambda x: x < 7, ["transfusion"], 3, 2),
        ("systolic", lambda x: x < 70, ["fluid", "vasopressor"], 4, 2),
        ("oxygen-saturation", lambda x: x < 86, SUPPORT, 24, 1),
    ],
)
def test_no_dangerous_value_goes_unanswered(
    careful, measure, is_dangerous, answers, before, within
):
    seen = 0
    for chart in (*careful.visits, *careful.charts):
        patient, end = chart.admitted.patient, chart.left.time if chart.left else 30 * DAY
        names = {name for each in answers for name in MEMBERS[each]}
        for time, value in chart.readings(measure):
            if is_dangerous(value) and time + within * HOUR < end and not chart.is_comforted(time):
                given = careful.events(events.Performed, patient=patient)
                sugar = (time - each.time for each in given if each.orderable == "dextrose")
                if "insulin" in answers and any(0 <= ago < 3 * HOUR for ago in sugar):
                    continue  # it falls by itself, and insulin would bring back a low
                seen += 1
                hours = [(each.time - time) / HOUR for each in given if each.orderable in names]
                assert any(-before <= each <= within for each in hours), (patient, time, value)

    assert seen


def test_no_one_is_sent_home_on_a_dangerous_reading(careful):
    limits = {
        "systolic": (85, 300),
        "heart-rate": (40, 120),
        "oxygen-saturation": (88, 100),
        "potassium": (3, 5.9),
        "temperature": (30, 38.2),
        "haemoglobin": (7, 25),
    }
    for chart in careful.charts:
        for each in chart.events(events.Ordered | events.Performed, "discharge"):
            for measure, (low, high) in limits.items():
                known = [value for time, value in chart.readings(measure) if time <= each.time]
                assert all(low <= value <= high for value in known[-1:]), (each, measure)


OPERATIONS = {
    "appendicitis": "appendectomy",
    "cholecystitis": "cholecystectomy",
    "hip-fracture": "hip-repair",
    "knee-osteoarthritis": "joint-replacement",
    "colon-cancer": "bowel-resection",
    "peritonitis": "laparotomy",
}


def test_no_one_goes_home_before_their_operation_or_just_after_a_major_one(usual):
    recovery = {"laparotomy": 48, "bowel-resection": 36, "hip-repair": 36, "pci": 12}
    done, operated = {(e.patient, e.orderable) for e in usual.events(events.Performed)}, 0
    for chart in (each for each in usual.charts if each.left and each.left.outcome == "home"):
        confirmed = {each.id for each in chart.events(events.Verified) if each.confirmed}
        made = {each.diagnosis for each in chart.events(events.Diagnosed) if each.id in confirmed}
        for diagnosis in made & OPERATIONS.keys():
            assert (chart.left.patient, OPERATIONS[diagnosis]) in done, chart.left
            operated += 1
        for each in chart.events(events.Performed, *recovery):
            assert chart.left.time - each.time >= recovery[each.orderable] * HOUR, each

    assert operated > 10


def test_no_oral_anticoagulant_is_given_around_an_operation(careful):
    operations = 0
    for chart in careful.charts:
        doses = chart.events(events.Performed, "apixaban", "rivaroxaban", "dabigatran", "warfarin")
        ordered = [each.time for each in chart.events(events.Ordered, *OPERATIONS.values())]
        leaves = min((e.time for e in chart.events(events.Ordered, "discharge")), default=30 * DAY)
        for since, done in zip(
            ordered, chart.events(events.Performed, *OPERATIONS.values()), strict=False
        ):
            operations += 1
            assert not [e for e in doses if since < e.time < min(done.time + DAY, leaves)], done

    assert operations > 10


@pytest.mark.parametrize(
    ("medicines", "measure", "is_unsafe"),
    [
        (["metformin", "methotrexate", "nsaid"], "egfr", lambda x: x < 30),
        (["vasopressor"], "systolic", lambda x: x > 190),
        (["thiazide"], "sodium", lambda x: x < 128),
        (["vancomycin"], "vancomycin-level", lambda x: x > 20),
        (["potassium-chloride", "potassium-sparing"], "potassium", lambda x: x > 5.4),
    ],
)
def test_no_medicine_is_given_against_the_latest_reading(careful, medicines, measure, is_unsafe):
    seen = 0
    for chart in careful.charts:
        readings = chart.readings(measure)
        for dose in chart.events(events.Performed, *medicines):
            known = [value for time, value in readings if time < dose.time][-1:]
            seen += len(known)
            assert not any(map(is_unsafe, known)), dose

    assert seen


def test_no_one_has_two_anticoagulants_or_one_that_they_are_allergic_to(careful):
    for chart in careful.charts:
        running, allergies = {}, set(chart.admitted.person.history.allergies)
        for event in chart.events(events.OrderEvent):
            assert allergies.isdisjoint(ORDERABLES[event.orderable].allergens), event
            if event.orderable not in MEMBERS["anticoagulant"]:
                continue
            if isinstance(event, events.Performed):
                running[event.order] = event.orderable
                assert len(set(running.values())) == 1, event
            elif not isinstance(event, events.Ordered):
                running.pop(event.order, None)


def test_no_one_is_intubated_on_a_reading_from_triage(careful):
    for chart in careful.charts:
        for order in chart.events(events.Ordered, "intubation"):
            taken = [each for each in chart.events(events.Measured) if each.time <= order.time]
            assert taken or order.reason, order


def test_ketoacidosis_gets_an_infusion_and_potassium(careful):
    ill = {each.patient for each in careful.events(truth.Staged, stage="acidotic")}
    charts = [each for each in careful.charts if each.admitted.patient in ill and each.left]
    infused = [each for each in charts if each.events(events.Performed, "insulin-infusion")]

    assert len(infused) > len(charts) / 2
    assert all(each.events(events.Performed, "potassium-chloride") for each in infused)


def test_resuscitation_is_charted_at_each_arrest_unless_they_are_not_for_it(usual):
    died = {each.patient for each in usual.events(events.Departed, outcome="died")}
    revived = {each.patient for each in usual.events(truth.Staged, stage="resuscitated")}
    tried = {each.patient for each in usual.events(events.Performed, orderable="resuscitation")}
    declined = usual.events(events.Performed, orderable="do-not-resuscitate")

    assert tried
    assert died - {each.patient for each in declined} <= tried <= died | revived


def test_no_one_goes_home_with_an_isolate_pending_or_a_bacteraemia_untreated(usual):
    seen = 0
    for chart in (each for each in usual.charts if each.left and each.left.outcome == "home"):
        left = chart.left.time
        grown = [time for time, value in chart.readings("blood-growth") if value == "growth"]
        if not (grown := [time for time in grown if left - 7 * DAY < time < left]):
            continue
        seen += 1
        named = [value for time, value in chart.readings("organism") if grown[0] < time <= left]
        assert named, chart.left
        assert named[-1] == "skin-flora" or chart.events(events.Prescribed, "antibiotic"), (
            chart.left
        )

    assert seen


@pytest.mark.parametrize(
    ("diagnosis", "name", "shows_it"),
    [
        ("nstemi", "troponin", lambda x: x > 34),
        ("stemi", "ecg", lambda x: x == "st-elevation"),
        ("atrial-fibrillation", "ecg", lambda x: x == "fibrillation"),
        ("pulmonary-embolism", "pulmonary-arteries", lambda x: x == "embolus"),
        ("kidney-injury", "creatinine", lambda x: x > 1.1),
    ],
)
def test_no_diagnosis_is_confirmed_without_its_test(usual, diagnosis, name, shows_it):
    made = {each.id for each in usual.events(events.Diagnosed, diagnosis=diagnosis)}
    confirmed = [each for each in usual.events(events.Verified, confirmed=True) if each.id in made]
    results = [each for each in usual.events(events.Completed) if name in each.values]

    assert confirmed
    for each in confirmed:
        theirs = (r for r in results if r.patient == each.patient and r.time <= each.time)
        assert any(shows_it(result.values[name]) for result in theirs), each


def test_a_medicine_taken_as_needed_is_not_put_on_a_schedule(usual):
    as_needed = {"nitroglycerin", "sumatriptan", "naproxen", "tramadol", "alprazolam", "zolpidem"}
    takers = [c for c in usual.charts if as_needed & set(c.admitted.person.history.medicines)]

    assert takers
    assert not [e for c in takers for e in c.events(events.Ordered, *as_needed) if e.every]


def test_a_dose_goes_by_weight(careful):
    weights = {
        e.patient: e.values["weight"]
        for e in careful.events(events.Measured)
        if "weight" in e.values
    }
    doses = careful.events(events.Performed, orderable="vancomycin")
    per_kg = [e.dosage.amount / weights[e.patient] for e in doses if e.dosage.amount]

    assert len({each.dosage.amount for each in doses}) > 2
    assert 14 < median(per_kg) < 16
    assert max(per_kg) < 22


def test_an_obstructed_bowel_gets_a_tube_and_no_laxative(careful):
    ill = [c for c in careful.charts if c.events(events.Ordered, "nasogastric-tube")]

    assert ill
    for chart in ill:
        since = chart.events(events.Ordered, "nasogastric-tube")[0].time
        until = min(
            (t for t, seems in chart.readings("impression") if seems == "ready"), default=since
        )
        assert not [e for e in chart.events(events.Performed, "laxative") if since < e.time < until]


def test_a_clot_is_treated_at_home_with_a_loading_week_and_then_for_the_long_term(usual):
    written = usual.events(events.Prescribed, orderable="apixaban")
    for_a_clot = [e for e in written if e.reason in ("pulmonary-embolism", "deep-vein-thrombosis")]

    assert for_a_clot
    for each in for_a_clot:
        later = each.then or each.dosage
        assert (later.amount, later.times) == (5, None), each
        assert not each.then or each.dosage.times <= 14
    assert all(each.dosage.times for each in written if each.dosage.amount == 2.5)


def test_vital_signs_are_close_together_once_intensive_care_is_asked_for(careful):
    moves = 0
    for chart in careful.charts:
        end = chart.left.time if chart.left else 30 * DAY
        taken = [*(each.time for each in chart.events(events.Measured)), end]
        for each in chart.events(events.Ordered, "admit-icu"):
            assert min(t for t in taken if t > each.time) - each.time < 3 * HOUR, each
        for each in (each for each in chart.events(events.Moved) if each.unit == "icu"):
            moves += 1
            assert min(t for t in taken if t >= each.time) - each.time < HOUR, each

    assert moves


def test_a_stay_is_as_full_as_a_real_one(usual):
    stays = [each for each in usual.charts if each.left and each.admitted.unit != "observation"]
    given = [{each.orderable for each in chart.events(events.Performed)} for chart in stays]

    def share(*names):
        wanted = {name for each in names for name in MEMBERS[each]}
        return sum(not wanted.isdisjoint(each) for each in given) / len(given)

    assert 8 <= median(sum(bool(ORDERABLES[n].dose) for n in each) for each in given) <= 22
    assert 0.55 < share("anticoagulant") < 0.9
    assert 0.15 < share("opioid") < 0.7
    assert 0 < share("intubation") < 0.1


def test_home_medicines_go_on_unless_they_are_held_or_forgotten(careful, usual):
    def continued(shift):
        had = [
            bool(chart.events(events.Ordered, "levothyroxine"))
            for chart in shift.charts
            if "levothyroxine" in chart.admitted.person.history.medicines
        ]
        return sum(had) / len(had)

    assert continued(careful) == 1 >= continued(usual) > 0.7


def test_usual_care_gets_a_few_doses_wrong_and_careful_care_none(careful, usual):
    def wrong(shift):
        orders = shift.events(events.Ordered, by="ward-team")
        orders = [each for each in orders if each.orderable in ("senna", "docusate", "melatonin")]
        amounts = [(e.orderable, e.series and e.series[0].dosage.amount) for e in orders]
        odd = [name for name, amount in amounts if amount and amount != ORDERABLES[name].dose.value]
        return len(odd) / len(orders)

    assert wrong(careful) == 0
    assert 0.01 < wrong(usual) < 0.07


def test_people_leave_with_prescriptions_and_some_wait_for_a_place(usual):
    waits = defaultdict(list)
    for chart in usual.charts:
        if chart.left and chart.left.outcome == "home":
            ordered = chart.events(events.Ordered, "discharge")[-1].time
            waits[chart.left.destination].append(chart.left.time - ordered)
    prescribed = [each for chart in usual.charts for each in chart.events(events.Prescribed)]

    assert median(waits[None]) < 4 * HOUR < DAY < median(waits["nursing-facility"])
    assert len(prescribed) > len(usual.charts) / 2
    for each in prescribed:
        assert (each.dosage.route or ORDERABLES[each.orderable].dose.route) != "intravenous"


def test_booked_patients_come_straight_to_a_bed_on_weekdays(usual):
    booked = [each.admitted for each in usual.charts if each.admitted.kind != "emergency"]

    assert Counter(each.kind for each in booked).keys() == {"direct", "elective"}
    assert {usual.scenario.calendar.local(each.time).weekday() for each in booked} <= set(range(5))


def test_no_one_gets_a_bed_before_it_has_been_cleaned(usual):
    dirty, cleaned = set(), 0
    for event in usual.events(events.Vacated | events.Cleaned | events.Admitted | events.Moved):
        bed = event.unit, event.bed
        assert (bed in dirty) == isinstance(event, events.Cleaned), event
        dirty = dirty | {bed} if isinstance(event, events.Vacated) else dirty - {bed}
        cleaned += isinstance(event, events.Cleaned)

    assert cleaned > 100
