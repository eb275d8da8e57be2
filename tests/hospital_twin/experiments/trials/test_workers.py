import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import psutil
import pytest

from benchmarks.cluster import loopback_cluster
from hospital_twin.experiments.trials.workers import workers
from tests import forked
from tests.hospital_twin.experiments.trials.trials import agent
from tests.servers import eventually


def run_with_a_worker_killed(trials, *options, told, **sizes):
    """The victim is in the middle of a replication."""

    def kill():
        try:
            eventually(lambda: len(list(told.iterdir())) > 1 or (told / "go").exists())
            last = max(told.iterdir(), key=lambda path: path.stat().st_mtime_ns)
            parents = psutil.Process(int(last.stem)).parents()
            worker = next(each for each in parents if "multiprocessing" in " ".join(each.cmdline()))
            assert psutil.Process() in worker.parents()
            worker.kill()
        finally:
            (told / "go").touch()

    for path in told.iterdir():
        path.unlink()
    with ThreadPoolExecutor(1) as pool:
        killing = pool.submit(kill)
        try:
            trials.run(*options, **sizes)
        finally:
            (told / "go").touch()
        killing.result()
    assert len(list(told.glob("*.json"))) > 2  # so one was run again


@pytest.mark.slow
def test_processes_and_a_cluster_give_the_same_bytes_even_when_a_worker_is_killed(trials, tmp_path):
    told = tmp_path / "told"
    told.mkdir()
    (told / "go").touch()
    arm = ("--agent", agent("waits_in_second_run", told))
    local, dask = (replace(trials, out=tmp_path / name) for name in ("local", "dask"))

    found = trials.run(*arm)
    run_with_a_worker_killed(local, *arm, told=told, jobs=2)
    with loopback_cluster(2) as client:
        family = (psutil.Process(), *psutil.Process().children(recursive=True))
        sockets = [
            s for each in family if each.status() != "zombie" for s in each.net_connections()
        ]
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}
        scheduler = ("--scheduler", client.scheduler.address)
        run_with_a_worker_killed(dask, *arm, *scheduler, told=told, jobs=None)

    assert not found["failures"]
    assert found["metrics"]["composite"]["difference"] < 0
    assert dask.result == local.result == trials.result
    assert "saw" in dask.kept("arm.log")[0].read_text()


@pytest.mark.slow
def test_workers_that_die_with_large_tasks_on_their_way_leave_nothing_to_hold_up_the_exit():
    before = set(threading.enumerate())

    with pytest.raises(OSError, match="keep dying"), workers(forked.die, (), jobs=2) as run:
        list(run([bytes(2**21)] * 6))

    eventually(lambda: set(threading.enumerate()) <= before)
