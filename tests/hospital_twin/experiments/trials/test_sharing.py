"""Arms that share a warm-up, and trials that share runs, find what they would have found alone."""

import gc
import os
import weakref
from dataclasses import replace

import pytest

from benchmarks.cluster import loopback_cluster
from hospital_twin.experiments.trials.arms import USUAL_CARE, Policy, Product
from hospital_twin.experiments.trials.cache import OutcomeCache, code_digest
from hospital_twin.experiments.trials.replication import Outcome, Replication, replicate
from hospital_twin.experiments.trials.replication import replicate_together as together
from hospital_twin.experiments.trials.schedule import grouped
from hospital_twin.experiments.trials.serving import AgentStatus
from hospital_twin.experiments.trials.workers import workers
from hospital_twin.runs.config import RunConfig
from hospital_twin.runs.controls import controls, run_advised
from hospital_twin.runs.warm_up import WarmUp, afresh
from tests.hospital_twin.experiments.trials.trials import BRIEF, agent
from tests.hospitals import RECORDS, Shift, reseeded, scenario
from twin.actions import Advise, Concern
from twin.simulation import Simulation
from twin.spec.loading import load_stress

PEOPLE = RECORDS[:200]
DAY = scenario(
    hospital={"extends": "rural", "arrivals": {"per_day": 60}},
    care={"unsafe_drafts": {"rate": 0.2}},
    aftercare={"futures": 1},
    backfill="12 h",
    warm_up="2 h",
    window="2 h",
    tail="30 min",
)
SURGE, OUTAGE = (
    DAY.model_copy(update={"stresses": (load_stress(name, DAY).model_copy(update={"at": 0}),)})
    for name in ("critical-cluster", "ehr-outage")
)


def every_event(scenario, scorecard, log):
    return list(log)


def product(manner, **options):
    return Product("agent", RunConfig(**options), agent(manner))


@pytest.fixture
def warm_ups(monkeypatch):
    """Has an entry for each simulation that this process begins."""
    begun, begin = [], Simulation.__init__
    monkeypatch.setattr(Simulation, "__init__", lambda *given: begun.append(begin(*given)))
    return begun


@pytest.mark.slow
def test_policies_share_a_warm_up_whatever_their_stresses(warm_ups, monkeypatch):
    runs = [(DAY, USUAL_CARE), (DAY, Policy("oracle")), (SURGE, Policy("protocol"))]
    group = [Replication(*each, every_event) for each in (*runs, (OUTAGE, USUAL_CARE))]

    shared = together(group, PEOPLE)

    assert len(warm_ups) == 1
    assert shared == [replicate(each, PEOPLE) for each in group]
    assert len({each.scorecard["composite"] for each in shared}) == len(group)
    monkeypatch.delattr(os, "fork")
    assert together(group[1:3], PEOPLE) == shared[1:3]


@pytest.mark.slow
def test_a_worker_keeps_no_hospital_that_it_has_served(monkeypatch):
    alive, begin = weakref.WeakSet(), Simulation.__init__
    monkeypatch.setattr(
        Simulation, "__init__", lambda it, *given: alive.add(it) or begin(it, *given)
    )
    for _ in range(2):
        replicate(Replication(DAY, product("prints_the_chart")), PEOPLE)
    gc.collect()

    assert len(alive) == 1  # the latest, until there is another


@pytest.mark.slow
def test_an_ai_shares_its_warm_up_with_a_policy_and_its_chart_with_another_ai(warm_ups):
    runs = [(DAY, USUAL_CARE), (DAY, product("crashes")), (SURGE, product("prints_the_chart"))]
    group = [Replication(*each, every_event) for each in runs]

    def found(outcome):
        return outcome.scorecard, outcome.measured, outcome.agent.status, outcome.agent.output

    shared = together(group, PEOPLE)

    assert len(warm_ups) == 2
    assert [each.agent.status for each in shared] == ["ok", "crashed", "ok"]
    assert list(map(found, shared)) == [found(replicate(each, PEOPLE)) for each in group]


@pytest.mark.slow
def test_processes_and_a_cluster_share_warm_ups_too(capfd):
    group = [Replication(DAY, arm, every_event) for arm in (Policy("protocol"), USUAL_CARE)]
    expected = [(0, [replicate(each, PEOPLE) for each in group])]

    with workers(together, PEOPLE, jobs=2) as run:
        assert list(run([group])) == expected
    with (
        loopback_cluster(1) as client,
        workers(together, PEOPLE, scheduler=client.scheduler.address) as run,
    ):
        assert (run.count, list(run([group]))) == (1, expected)
    assert "warm-up failed" not in capfd.readouterr().err


@pytest.mark.slow
def test_an_advisors_controls_share_a_warm_up():
    shift = Shift(DAY, role="advisor", records=PEOPLE, to=600)
    for patient in shift.simulation.present:
        shift.simulation.apply(Advise(patient, patient, (Concern("sepsis"),)))
    arms = [
        lambda start, variant=variant, advisor=advisor: run_advised(variant, advisor, start)
        for _, variant, advisor in controls(DAY, shift.log)
    ]

    *_, low, high = shared = list(WarmUp.of(DAY, PEOPLE).spent_on(arms))

    assert shared == [arm(afresh(PEOPLE)) for arm in arms]
    assert low["accepted"] < high["accepted"]


def test_runs_are_grouped_by_warm_up_unless_a_worker_would_be_idle():
    ai, fed = product("reads"), product("reads", hl7_to="127.0.0.1:1")
    busier = DAY.model_copy(update={"backfill": 0})
    runs = [(DAY, USUAL_CARE), (SURGE, ai), (reseeded(DAY, 2), ai), (busier, ai), (DAY, fed)]
    batch = [Replication(*each) for each in runs]

    assert grouped(batch, 4) == [[1, 0], [2], [3], [4]]
    assert grouped(batch, 9) == [[1], [0], [2], [3], [4]]


@pytest.mark.slow
def test_a_trial_reuses_the_baseline_of_another_but_a_sealed_one_leaves_none(
    trials, tmp_path, monkeypatch
):
    trials.scenario, cache = tmp_path / "warm.yaml", tmp_path / "cache"
    trials.scenario.write_text(BRIEF.replace("warm_up: 0 h", "warm_up: 1 h"))
    options, again = ("--emergencies", 0, "--policy"), replace(trials, out=tmp_path / "again")
    trials.run(*options, "protocol")
    monkeypatch.setenv("TWIN_CACHE", str(cache))
    replace(trials, out=tmp_path / "sealed").run(*options, "oracle", "--sealed", n=1)
    assert not cache.exists()

    replace(trials, out=tmp_path / "other").run(*options, "do-nothing")
    again.run(*options, "protocol")

    assert "Reused 2 runs" in again.said
    assert "On 1 worker this should take" in again.said
    assert again.result == trials.result
    for ours, theirs in zip(again.kept("*.json"), trials.kept("*.json"), strict=True):
        assert ours.read_bytes() == theirs.read_bytes()


OUTCOME = Outcome({"composite": 70.0}, AgentStatus())


def test_a_kept_outcome_answers_only_for_the_very_same_run(tmp_path, monkeypatch):
    cache, run = OutcomeCache(tmp_path, PEOPLE), Replication(DAY, USUAL_CARE)
    cache.put(run, OUTCOME, made_by="a cluster's other code")
    assert cache.get(run) is None
    for each in (run, replace(run, arm=product("reads"))):
        cache.put(each, OUTCOME, code_digest())
    others = [replace(run, scenario=each) for each in (reseeded(DAY, 2), SURGE)]
    others += [replace(run, arm=Policy("oracle")), replace(run, measure=every_event)]

    assert (cache.get(run), len(list(tmp_path.iterdir()))) == (OUTCOME, 1)
    assert not any(map(cache.get, others))
    assert OutcomeCache(tmp_path, PEOPLE[1:]).get(run) is None
    monkeypatch.setattr("hospital_twin.experiments.trials.cache.code_digest", lambda: "edited")
    assert OutcomeCache(tmp_path, PEOPLE).get(run) is None


def test_the_cache_drops_what_was_used_longest_ago_and_survives_damage(tmp_path):
    first, second, third = (Replication(reseeded(DAY, n), USUAL_CARE) for n in range(3))
    OutcomeCache(tmp_path, PEOPLE).put(first, OUTCOME, code_digest())
    (file,) = tmp_path.iterdir()
    cache = OutcomeCache(tmp_path, PEOPLE, most_bytes=2 * file.stat().st_size)
    (own := tmp_path / "notes.txt").write_text("mine" * 1000)
    cache.put(second, OUTCOME, code_digest())
    for each in tmp_path.iterdir():
        os.utime(each, (0, 0))
    cache.get(first)
    cache.put(third, OUTCOME, code_digest())

    assert list(map(cache.get, (first, second, third))) == [OUTCOME, None, OUTCOME]
    file.write_bytes(file.read_bytes()[:-5])
    assert cache.get(first) is None
    OutcomeCache(own / "inside", PEOPLE).put(first, OUTCOME, code_digest())
    assert own.read_text() == "mine" * 1000
