import multiprocessing
import os
import signal
import subprocess
import sys
from operator import mul

import pytest

from game.play.workers import Workers
from game.rules.errors import UserError

SPAWNED = """
import multiprocessing, operator, os, signal, sys, time
if __name__ != "__main__":
    {in_a_worker}
else:
    from game.cli.streams import reporting_failures
    from game.play.workers import Workers
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Tests run in the background ignore it.
    multiprocessing.set_start_method("spawn")
    with reporting_failures(), Workers("x" * 500_000, 2) as workers:
        print(list(workers.map(operator.getitem, range(3))))
"""


def spawned(tmp_path, in_a_worker):
    (tmp_path / "script.py").write_text(SPAWNED.format(in_a_worker=in_a_worker), encoding="utf-8")
    return subprocess.Popen(
        [sys.executable, tmp_path / "script.py"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order(jobs):
    with Workers(3, jobs) as workers:
        assert list(workers.map(mul, range(40))) == list(range(0, 120, 3))


def test_a_worker_that_is_killed_is_reported_and_none_is_left():
    with pytest.raises(UserError, match="died"), Workers(3, 2) as workers:
        for _ in workers.map(mul, range(10**9)):
            for worker in multiprocessing.active_children()[:1]:
                worker.kill()
    assert not multiprocessing.active_children()


def test_under_spawn_a_worker_that_cannot_start_is_reported(tmp_path):
    process = spawned(tmp_path, "os._exit(1)")
    assert "could not start" in process.communicate(timeout=60)[1] and process.returncode == 2


@pytest.mark.skipif(os.name == "nt", reason="signals to a process group")
def test_under_spawn_an_early_ctrl_c_prints_nothing(tmp_path):
    process = spawned(tmp_path, "print('starting', flush=True); time.sleep(100)")
    assert process.stdout.readline().startswith("starting")
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)
