"""A run that is carried on from its stored state is the same hospital, with nothing undone."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from fhir_adapters.journal import Journal, with_types
from hospital_twin.runs import origin
from hospital_twin.runs.folder import RunFolder
from hospital_twin.runs.replay import Recording
from hospital_twin.runs.run import Run, Setup
from tests.hospital_twin.runs.imaging.films import SERIES, library_of
from tests.hospital_twin.runs.resume.folders import rows
from tests.hospitals import RECORDS, Shift, only, scenario
from tests.twin.golden.logs import advise, attend
from twin import events, truth
from twin.actions import ActionError, Advise, ExpectDischarge, Order, RequestBed, Withdraw
from twin.errors import InputError
from twin.hospital.arrivals import number_of
from twin.spec.stress import Stress
from twin.time import DAY, HOUR, MINUTE

pytestmark = pytest.mark.slow

PEOPLE = RECORDS[:60]
SMALL = {"beds": {"ed": 8, "ward": 8, "icu": 2}, "arrivals": {"per_day": 60}}
SPOILS = {"fault": "slip", "share": 0.5, "times": {"sodium": 10}, "corrected_after": "3 h"}
DIRT = {"results": [SPOILS], "messages": {"overtaken": 0.4, "late_by": "100 min"}}
SURGE = {"patients": 9, "case_mix": {"dehydration": 1}}
STRESSES = [
    {"name": "dirt", "at": "0 h", "lasts": "5 h", **DIRT},
    {"name": "down", "at": "2 h", "lasts": "70 min", "outage": {}},
    {"name": "still down", "at": "190 min", "lasts": "1 h", "outage": {}},
    {"name": "crash", "at": "1 h", "lasts": "4 h", "surge": SURGE},
]
_MODELS = count(100)


class Sandbox:
    """A run that can be stopped, and resumed by a later model."""

    def __init__(self, path, scenario, setup, monkeypatch, images=None):
        self.run = Run(scenario, PEOPLE, setup, path, images=images)
        self._monkeypatch, self._images = monkeypatch, images

    def resume(self, model_changes=True):
        run = self.run
        run.close()
        if model_changes:
            model = str(next(_MODELS))
            self._monkeypatch.setattr(origin, "fingerprint", lambda: model)
        folder = RunFolder.reopen(run.folder.path)
        self.run = Run(run.scenario, PEOPLE, run.setup, folder, images=self._images)
        return self.run

    def apply(self, *actions):
        simulation = self.run.simulation
        with self.run.ehr.changing():
            Journal(self.run.folder.db, simulation).note("act", actions=with_types(actions))
            simulation.apply(*actions)

    def events(self, *kinds):
        return list(self.run.folder.events(*kinds))


@pytest.fixture
def sandbox(tmp_path, monkeypatch):
    opened = []

    def open(scenario, images=None, **setup):
        path = tmp_path / str(len(opened))
        opened.append(Sandbox(path, scenario, Setup(served=False, **setup), monkeypatch, images))
        return opened[-1]

    yield open
    for each in opened:
        each.run.close()


def hospital(**more):
    times = {"backfill": "2 d", "warm_up": "1 h", "window": "7 h", "tail": "8 h"}
    return scenario(hospital=SMALL, start="2026-03-02T04:00:00-06:00", **times | more)


@pytest.fixture(scope="module")
def undisturbed():
    return Shift(hospital(stresses=STRESSES), role="sandbox", records=PEOPLE).finish()


def state_of(run):
    survey, simulation = run.simulation.survey(), run.simulation
    encounters = {each: simulation.encounter_of(each) for each in simulation.present}
    return simulation.now, survey.states, encounters, [each.name for each in simulation.stresses]


def assert_in_order(log):
    """No id is used twice, no bed holds two, no order ends twice, and every course ends."""
    kinds = (events.Measured, events.Replied, events.Diagnosed)
    ids = [each.id for each in log if isinstance(each, kinds)]
    ids += (each.order for each in log if isinstance(each, events.Ordered))
    ids += (each.encounter for each in log if isinstance(each, events.Arrived | events.Admitted))
    ids += ((each.order, each.number) for each in log if isinstance(each, events.Performed))
    ids += ((type(e), e.patient) for e in log if isinstance(e, truth.Enrolled | truth.Closed))
    assert [id for id, times in Counter(ids).items() if times > 1] == []
    beds, open = {}, set()
    for event in log:
        match event:
            case events.Moved() | events.Admitted():
                assert (event.unit, event.bed) not in beds.values()
                beds[event.patient] = event.unit, event.bed
            case events.Departed():
                beds.pop(event.patient, None)
            case events.Ordered():
                open.add(event.order)
            case events.Cancelled() | events.Completed(occurrence=None):
                open.remove(event.order)
    patients = {
        kind: {each.patient for each in log if isinstance(each, kind)}
        for kind in (truth.Enrolled, truth.Closed)
    }
    assert patients[truth.Enrolled] <= patients[truth.Closed]


@pytest.mark.parametrize(
    ("role", "client"), [("sandbox", None), ("attending", attend), ("advisor", advise)]
)
def test_it_is_the_same_hospital_wherever_it_stops(sandbox, undisturbed, role, client):
    box, met = sandbox(hospital(stresses=STRESSES), role=role, chart=not client), {}
    for time in range(-30 * MINUTE, 8 * HOUR, 37 * MINUTE):
        box.run.run_to(time)
        for patient in box.run.simulation.present if client and 0 < time < 7 * HOUR else ():
            if patient not in met and not box.run.simulation.is_inpatient(patient):
                met[patient] = len(met)
                actions = [with_id(each) for each in client(patient, met[patient])]
                with suppress(ActionError):  # usual care has already sent them somewhere
                    box.run.simulation.check(actions[-1], actions[:-1])
                    box.apply(*actions)
        before = state_of(box.run)
        assert state_of(box.resume()) == before
        box.run.replay()
    card, log = box.run.finish(), box.events()

    assert_in_order(log)
    assert card["model_changed"]
    ended = {each.order for each in box.events(events.Completed, events.Cancelled)}
    orderables = box.run.scenario.catalogue.orderables
    for each in box.events(events.Ordered):
        if (
            each.time + each.delay < 3 * HOUR
            and orderables[each.orderable].reports
            and "culture" not in each.orderable
        ):
            assert each.order in ended
    assert first_visits(log) == first_visits(undisturbed.log)
    assert box.events(truth.Stressed) == undisturbed.events(truth.Stressed)
    assert len(box.events(events.Asked)) == len(box.events(events.Replied))
    assert len(box.events(events.Advised)) == len(box.events(events.Answered))
    if not client:
        assert_charted_once(box)


def with_id(action):
    if not isinstance(action, Order):
        return action
    return replace(action, id=f"{action.patient}-{action.orderable}")


def first_visits(log):
    """Leave out anyone who comes back, which turns on their care, even from a first admission."""
    first = {}
    for each in log:
        if isinstance(each, events.Arrived | events.Admitted):
            first.setdefault(each.patient, each)
    return [each for each in first.values() if isinstance(each, events.Arrived)]


def assert_charted_once(box):
    charted = Counter(kind for (kind,) in rows(box.run.folder.path, "SELECT kind FROM chart_log"))
    for kind in (events.Arrived, events.Measured, events.Departed, events.Corrected):
        assert charted[kind.__name__.lower()] == len(box.events(kind)) > 0
    wrong = [each for each in box.events(events.Completed) if each.values.get("sodium", 0) > 500]
    right = {each.order: each for each in box.events(events.Corrected)}
    assert wrong
    for each in wrong:
        assert right[each.order].time == each.time + 3 * HOUR
        assert 100 < right[each.order].values["sodium"] < 180


@pytest.mark.parametrize("model_changes", [False, True])
def test_a_stress_that_was_ended_stays_ended_and_nothing_on_paper_is_lost(sandbox, model_changes):
    down = {"name": "down", "at": "1 h", "lasts": "3 h", "outage": {}}
    box = sandbox(hospital(stresses=[down, STRESSES[-1]], backfill="0 h"))
    box.run.run_to(2 * HOUR)
    box.run.inject(Stress(name="still down", lasts="1 h", outage={}))
    for name in ("down", "crash"):
        box.run.end_stress(name)
    box.run.run_to(150 * MINUTE)

    box.resume(model_changes).replay()

    assert [each.name for each in box.run.simulation.stresses] == ["still down"]
    box.run.run_to(5 * HOUR)
    charted = Counter(kind for (kind,) in rows(box.run.folder.path, "SELECT kind FROM chart_log"))
    assert charted["measured"] == len(box.events(events.Measured))
    arrivals = first_visits(box.events())
    surged = [each.time for each in arrivals if number_of(box.run.scenario.seed, each.patient) < 0]
    assert 0 < len(surged) < SURGE["patients"]
    assert max(surged) <= 2 * HOUR


def test_an_order_keeps_its_times(sandbox):
    def performed(stops):
        box = sandbox(only("pneumonia", per_day=12, window="2 d"), role="attending", chart=False)
        while not (triaged := box.events(events.Triaged)):
            box.run.run_to(box.run.simulation.now + 10 * MINUTE)
        actions = [with_id(each) for each in attend(triaged[0].patient, 1)]
        box.apply(*actions[:-1], replace(actions[-1], delay=5 * HOUR))
        for _ in range(8):
            box.run.run_to(box.run.simulation.now + 50 * MINUTE)
            if stops:
                box.resume().replay()
        done = (each for each in box.events(events.Performed) if each.patient == triaged[0].patient)
        return {(e.order, e.number): e.time for e in done if e.order in {a.id for a in actions}}

    calm, cut = performed(stops=False), performed(stops=True)

    assert len(calm) >= 8
    assert cut == pytest.approx(calm, abs=30 * MINUTE)


def test_an_open_order_is_not_signed_again(sandbox):
    box = sandbox(only("pneumonia", per_day=12, window="2 d"), role="attending", chart=False)
    while not (triaged := box.events(events.Triaged)):
        box.run.run_to(box.run.simulation.now + 10 * MINUTE)
    box.apply(Order(triaged[0].patient, "ct-head", by="client", id="later", delay=5 * HOUR))
    for _ in range(2):
        box.run.run_to(box.run.simulation.now + 30 * MINUTE)
        box.resume().replay()

    signings = [each for each in box.events(truth.ResourceUsed) if each.purpose == "ct-head"]
    assert [each.resource for each in signings] == ["physician"]


def test_what_follows_a_carrying_on_is_replayed_exactly(sandbox):
    def log(stops_again):
        box = sandbox(hospital(tail="1 h"), chart=False)
        box.run.run_to(2 * HOUR)
        box.resume().replay()
        box.run.run_to(3 * HOUR)
        box.run.inject(Stress(name="down", lasts="2 h", outage={}))
        box.apply(Order(box.run.simulation.present[0], "ecg", by="client", id="mine"))
        box.run.run_to(4 * HOUR)
        if stops_again:
            box.resume(model_changes=False).replay()
        assert len(box.run.finish()["carried_on"]) == 1
        return box.events()

    assert log(stops_again=True) == log(stops_again=False)


@pytest.mark.parametrize(("days", "speed"), [(1, 9), (4, None)])
def test_a_short_or_a_stepped_sandbox_is_replayed(sandbox, days, speed):
    box = sandbox(only("faint", per_day=5, window="5 d"), speed=speed, chart=False)
    box.run.run_to(days * DAY)
    box.resume(model_changes=False).replay()

    assert "carried_on" not in box.run.finish()


def test_a_long_paced_sandbox_reads_only_those_who_are_not_settled(sandbox):
    box = sandbox(only("panic-attack", per_day=40, window="8 d"), speed=9, chart=False)
    box.run.run_to(7 * DAY)
    stored = box.events()
    settled = {e.patient for e in stored if isinstance(e, truth.Closed) and e.time < 6 * DAY}
    settled -= {e.patient for e in box.events(events.Admitted)}  # their last results may be late
    assert len(stored) - box.run.ehr.kept("checkpoint")["event_count"] < 5500 < len(stored)

    run = box.resume(model_changes=False)
    run.replay()

    assert len(settled) > 100
    assert settled.isdisjoint(each.patient for each in run.events_after(0, len(stored)))
    card = run.finish()
    assert (len(card["carried_on"]), card["model_changed"]) == (1, False)
    assert_in_order(box.events())
    with pytest.raises(InputError, match="carried on from its stored state"):
        Recording.of(run.folder)


def test_the_pictures_of_those_who_have_long_gone_are_the_same(sandbox, tmp_path):
    quiet = only("panic-attack", per_day=4, window="9 d")
    box = sandbox(quiet, library_of(tmp_path / "films", SERIES), speed=9, chart=False)
    while not box.run.simulation.present:
        box.run.run_to(box.run.simulation.now + 10 * MINUTE)
    box.apply(Order(patient := box.run.simulation.present[0], "chest-x-ray"))
    box.run.run_to(8 * DAY)
    film, *_ = films = box.run.pacs.films
    study = box.run.pacs.studies_of(film.imaged.order)[-1].id

    run = box.resume(model_changes=False)
    run.replay()

    assert patient not in {each.patient for each in run.events_after(0, 10**6)}
    assert run.pacs.pixels(study) == film.radiograph.pixels()
    assert run.pacs.films == films


@pytest.mark.parametrize("model_changes", [False, True])
def test_held_beds_and_expected_discharges_outlast_a_resume(sandbox, model_changes):
    always = {"alerts": {"acceptance": 1, "least_acceptance": 1}}
    times = {"backfill": "3 d", "warm_up": "0 h", "start": "2026-03-02T22:00:00-06:00"}
    box = sandbox(
        scenario(hospital={"arrivals": {"per_day": 40}}, care=always, **times), role="advisor"
    )

    def turns():
        rounds = (e for e in box.events(events.Ordered) if e.orderable == "ward-round")
        return {e.patient: e.time + e.delay for e in rounds if e.every == DAY}

    box.run.run_to(0)
    while len(triaged := list({e.patient: e for e in box.events(events.Triaged)})) < 2:
        box.run.run_to(box.run.simulation.now + 5 * MINUTE)
    now, before = box.run.simulation.now, turns()
    last, (kept, dropped, *_) = max(before, key=before.get), triaged
    box.apply(
        Advise(last, "leaves", (ExpectDischarge(now + HOUR),)),
        *(Advise(each, each, (RequestBed("icu"),)) for each in (kept, dropped)),
    )
    box.run.run_to(now + 10 * MINUTE)
    both = box.run.simulation.survey().loads["icu-bed"].busy
    box.apply(Withdraw(dropped, dropped))

    run = box.resume(model_changes)
    run.replay()
    run.run_to(now + 11 * MINUTE)
    assert run.simulation.survey().loads["icu-bed"].busy == both - 1
    assert turns() == before
    run.run_to(now + HOUR)
    assert turns()[last] == min(before.values())
