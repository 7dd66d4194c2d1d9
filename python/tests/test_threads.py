"""Threads, Ctrl-C and fork, each in an interpreter of its own."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they fork, and count threads in /proc")


def run(script, **environment):
    # The timeout only ends a test that would hang.
    command = [sys.executable, "-c", "from cardsweep import *\n" + script]
    return subprocess.check_output(command, text=True, timeout=120, env=os.environ | environment).strip()


def test_another_thread_runs_during_endless_work_and_can_interrupt_it():
    script = """
import os, signal, threading
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    holdem.equity(["random"] * 6, samples=10**11)
except KeyboardInterrupt:
    print(holdem.sweep(cards=5)["hands"].sum())
"""
    assert run(script) == "2598960"


def test_it_works_in_a_child_that_was_forked_after_the_parent_used_it():
    script = """
import multiprocessing, numpy
def work(_):
    ranks = holdem.evaluate_many(numpy.tile([51, 47, 43, 39, 35], (100_000, 1)))
    steps = twenty_four.check("1 2 3 4 5 6 7", "1 + 2 = 3", steps=True)
    return ranks.sum(), holdem.sweep(cards=5)["hands"].sum(), twenty_four.sweep()["solvable"].sum(), steps
own = work(0)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(work, range(4)) == [own] * 4 and work(0) == own)
"""
    assert run(script) == "True"


@pytest.mark.parametrize(
    ("keyword", "variable", "expected"), [(None, "1", 1), (1, "2", 1), (2, "1", 2), (None, "2", 2)]
)
def test_the_keyword_or_else_the_environment_sets_the_threads(keyword, variable, expected):
    if len(os.sched_getaffinity(0)) < expected:
        pytest.skip("there are never more threads than cores")
    script = f"""
import os
before = len(os.listdir("/proc/self/task"))
holdem.sweep(threads={keyword})
print(len(os.listdir("/proc/self/task")) - before)
"""
    assert run(script, RAYON_NUM_THREADS=variable) == str(expected)
