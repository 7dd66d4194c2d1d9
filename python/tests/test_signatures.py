"""Each released function keeps its parameters, their kinds and their defaults."""

import inspect
import operator
from pathlib import Path

import pytest

import cardsweep

RELEASED = (Path(__file__).parent / "released_signatures.txt").read_text(encoding="utf-8").splitlines()


def described(function):
    """The kind and default of each parameter, by name. Unlike the values, their text tells 0 from False."""
    parameters = inspect.signature(function).parameters.values()
    return {parameter.name: (parameter.kind, repr(parameter.default)) for parameter in parameters}


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line.partition("(")[0])
def test_a_call_that_worked_in_the_last_release_means_the_same(line):
    name, _, parameters = line.removesuffix(")").partition("(")
    function = operator.attrgetter(name)(cardsweep)
    released, current = described(eval(f"lambda {parameters}: None")), described(function)
    assert {name: current.get(name) for name in released} == released

    positional = [name for name, (kind, _) in released.items() if kind < inspect.Parameter.KEYWORD_ONLY]
    assert list(current)[: len(positional)] == positional
    # This raises if a new parameter has no default.
    inspect.signature(function).bind(**dict.fromkeys(released))
