"""A fork at a bad moment, and too little memory, each in an interpreter of its own."""

import sys

import pytest

from test_threads import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they fork, and limit the address space")


@pytest.mark.parametrize(
    "call",
    [
        "omaha.equity(['AsAhKsKh', '10%'], board='Qs7d2s9c3h', hi_lo=True)",
        "omaha.evaluate_many([[0, 1, 2, 3]] * 70_000, [[4, 9, 30]] * 70_000)",
        "holdem.index_many([[0, 1]] * 70_000, [[4, 9, 30, 31]] * 70_000)",
    ],
)
def test_a_child_works_that_was_forked_during_the_first_call(call):
    script = f"""
import os, signal, threading, time
first = threading.Thread(target=lambda: {call})
first.start()
children = []
while not children or first.is_alive() and len(children) < 10:
    if (child := os.fork()) == 0:
        signal.alarm(30)
        {call}
        os._exit(0)
    children.append(child)
    time.sleep(0.001 * len(children))
print({{os.waitpid(child, 0)[1] for child in children}})
"""
    assert run(script, PYTHONWARNINGS="ignore") == "{0}"


@pytest.mark.parametrize(
    "call",
    [
        "holdem.strength(street='flop', bins=700)",
        "holdem.strength(street='flop', bins=700, compact=True)",
        "holdem.strength(street='river')",
        "twenty_four.dataset(5_000_000, values='1..100', targets='1..100', seed=1)",
        "omaha.range('random', cards=6)",
    ],
)
def test_a_result_that_does_not_fit_raises_memory_error(call):
    script = f"""
import resource
holdem.sweep(cards=5)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 300_000_000,) * 2)
try:
    {call}
except MemoryError:
    print(holdem.sweep(cards=5)["hands"].sum())
"""
    assert run(script, RAYON_NUM_THREADS="2") == "2598960"
