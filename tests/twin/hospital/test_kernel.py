"""The clock under the hospital."""

from twin.hospital.kernel import Kernel


def test_a_clock_that_has_run_dry_takes_new_work():
    kernel, rung = Kernel(0), []
    for time in (60, 120):
        kernel.call(lambda: rung.append(kernel.now), time)
        while kernel.step(until=1000):
            pass

    assert rung == [60, 120]
