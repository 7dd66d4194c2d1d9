"""Tournament decisions, calls and the study of ranges give the program's rows."""

import numpy as np
import pandas as pd
import pytest

import cardsweep
from cardsweep import holdem, omaha
from test_commands import analyze, assert_same

TABLE = {"blinds": (400, 800), "ante": 100, "bb_ante": 200.0, "prizes": [50, 30, 20], "others": "7000"}
TABLE_FLAGS = (
    "--stacks 8000,9000,12000 --blinds 400,800 --ante 100 --bb-ante 200 --prizes 50,30,20 --others 7000"
)
STACKS = np.array([8000, 9000, 12000])
BET = {"pot": 6.5, "bet": 4, "board": "Ks7h2d", "dead": "Ac"}
BET_FLAGS = "15% QQ+,AK --pot 6.5 --bet 4 --board Ks7h2d --dead Ac"


@pytest.mark.parametrize(
    ("call", "command"),
    [
        (
            lambda: cardsweep.icm(pd.Series([150, 98.75]), [425, 280]),
            "icm --stacks 150,98.75 --prizes 425,280",
        ),
        (
            lambda: holdem.push_fold(STACKS, **TABLE, seat=3, against="btn", hand="AJ"),
            f"holdem push-fold {TABLE_FLAGS} --seat 3 --against btn --hand AJ",
        ),
        (lambda: holdem.push_fold(STACKS, **TABLE, by="range"), f"holdem push-fold {TABLE_FLAGS} --by range"),
        (lambda: holdem.push_fold([9, 9], by="seat"), "holdem push-fold --stacks 9,9 --by seat"),
        (lambda: holdem.call("15%", "QQ+,AK", **BET), f"holdem call {BET_FLAGS}"),
        (lambda: holdem.call("15%", "QQ+,AK", **BET, by="class"), f"holdem call {BET_FLAGS} --by class"),
        (lambda: holdem.call("15%", "QQ+,AK", **BET, text=True), f"holdem call {BET_FLAGS} --text"),
        (
            lambda: holdem.hits(["15%", ["As", "Ah"]], board=["Ks7h2d", [0, 1, 2]]),
            "holdem hits 15% AsAh -b Ks7h2d -b 2c2d2h",
        ),
        (lambda: holdem.hits(["As", "Ah"], board=["Ks7h2d", "9c"]), "holdem hits AsAh -b Ks7h2d9c"),
        (
            lambda: holdem.range("15%", board="Jh9h8c", keep=["oesd", "!set"]),
            "holdem range 15% -b Jh9h8c --keep oesd,!set",
        ),
        (
            lambda: omaha.equity(["AsAhKsKh", "JdTd9c8c"], board="Qs7d2s", by="card", player=2),
            "omaha equity AsAhKsKh JdTd9c8c -b Qs7d2s --by card --player 2",
        ),
        (lambda: omaha.range("1%6h", hi_lo=True), "omaha range 1%6h --hi-lo"),
    ],
)
def test_the_rows_are_those_of_the_program(call, command):
    assert_same(call(), analyze(command.split())[0])


def test_bad_amounts_are_refused_in_the_words_of_python():
    with pytest.raises(ValueError, match=r"^stacks: "):
        cardsweep.icm([10, float("nan")], [5])
    with pytest.raises(ValueError, match="the stack of player 2 is -1"):
        cardsweep.icm([10, -1], [5])
    with pytest.raises(ValueError, match=r"^others needs prizes"):
        holdem.push_fold([10, 10], others=[5])
