"""What goes in and comes out: columns of other libraries, missing values, large counts, and bad input."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from cardsweep import countdown, holdem, omaha, short_deck, twenty_four

FRAMES = [pd.DataFrame, pl.DataFrame, pa.table]


def test_missing_values_arrive_as_missing():
    table = twenty_four.solve(["1 1 1 1", "3 3 8 8"])
    assert isinstance(table["solutions"], np.ndarray)
    for name in ("solution", "difficulty"):
        assert pd.DataFrame(table)[name].isna().tolist() == [True, False]
        assert pl.DataFrame(table)[name].is_null().to_list() == [True, False]
        assert pa.table(table)[name].is_null().to_pylist() == [True, False]
    assert pa.table(table)["difficulty"].type == pa.float64()


@pytest.mark.parametrize("frame", FRAMES)
def test_a_data_set_goes_into_a_frame_and_its_columns_come_back(frame):
    data = frame(twenty_four.dataset(40, cards=[3, 4], targets="1..30", unsolvable=0.25, seed=1))
    marked = twenty_four.check(data["nums"], data["solution"], data["target"])
    assert marked["correct"].sum() == 30
    assert (twenty_four.solve(data["nums"], data["target"])["solvable"] == marked["correct"]).all()


@pytest.mark.parametrize("frame", [dict, *FRAMES])
def test_an_earlier_result_can_be_excluded(frame):
    first = twenty_four.puzzles(count=5, seed=1)
    rest = twenty_four.puzzles(exclude=frame(first))
    assert len(rest["cards"]) == 1362 - 5
    assert set(rest["cards"]).isdisjoint(first["cards"])


def test_one_hand_or_one_target_stands_for_all_rows():
    assert twenty_four.check([3, 3, 8, 8], ["8/(3-8/3)", "24", None])["correct"].tolist() == [
        True,
        False,
        False,
    ]
    assert twenty_four.solve(np.array([[3, 3, 8, 8], [1, 1, 1, 1]]))["solvable"].tolist() == [True, False]
    assert twenty_four.check([], [])["verdict"] == []
    assert twenty_four.check("3 3 8 8", [{"role": "assistant", "content": "8/(3-8/3)"}]).correct
    assert not twenty_four.check("3 3 8 8", "24")


@pytest.mark.parametrize("frame", [dict, *FRAMES])
def test_the_labels_of_a_table_never_pass_for_its_values(frame):
    table = frame({str(label): [6, 7] for label in range(1, 6)})
    for call in (
        lambda: holdem.evaluate(table),
        lambda: holdem.equity(table),
        lambda: holdem.showdown("AsAh|KsKh", board="2c3c4c5d9h", put_in=table),
        lambda: twenty_four.solve(table),
        lambda: twenty_four.moves(table),
        lambda: twenty_four.check(table, "1+2"),
        lambda: countdown.solve(table, 100),
    ):
        with pytest.raises(ValueError, match="found a table"):
            call()


def test_a_warning_names_the_callers_line():
    with pytest.warns(UserWarning, match="known cards") as caught:
        holdem.sweep(cards=5, by="starting_hand", dead="As")
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: holdem.evaluate([0, 1, 2, 3]), "expected 5 to 7 cards, but found 4"),
        (lambda: holdem.evaluate(list(range(8))), "found 8"),
        (lambda: holdem.evaluate([0, 1, 2, 3, 4.5]), "4.5 is not a card"),
        (lambda: holdem.evaluate("As Ks Qs Js \ud800"), "is not a rank"),
        (lambda: holdem.rank("As Ks Qs", board="As 2d 3d"), "As occurs twice"),
        (lambda: holdem.equity(["AA"]), "players"),
        (lambda: holdem.equity(["AA", "KK"], by="suit"), "by: use one of holding"),
        (lambda: holdem.equity(["AA", "KK"], by="card", board="2c3c4d", player=3), "player"),
        (lambda: holdem.equity(["AA", "KK"], samples=-1), "samples: use a whole number from 1"),
        (lambda: holdem.equity(["AA", "KK"], threads=0), "threads"),
        (lambda: holdem.equity(["AA", "KK"], folded=[5]), "folded needs put_in"),
        (lambda: holdem.equity(["AA", "KK"], put_in=[5, 1.5]), "put_in: use a whole number"),
        (lambda: holdem.showdown([], board="2c3c4d"), "players"),
        (lambda: holdem.outs([], board="2c3c4d"), "at least one hand"),
        (lambda: holdem.outs(["AsKsQs"], board="2c3c4d"), "found 3"),
        (lambda: holdem.sweep(cards=9), "9"),
        (lambda: holdem.strength(), "either a street or a board"),
        (lambda: holdem.strength(street="river", bins=50), "up to 8 bins"),
        (lambda: short_deck.range("AA", dead="2c"), "not in the short deck"),
        (lambda: omaha.equity(["AsAhKsKh", "2c3c4c5c6c"]), "one hand has 4 cards and another 5"),
        (lambda: omaha.range("AA", cards=3), "4 to 6"),
        (lambda: twenty_four.solve([3, -3, 8, 8]), "-3"),
        (lambda: twenty_four.solve([3, 3.5, 8, 8]), r"3\.5"),
        (lambda: twenty_four.solve(["3 3 8 8", "3"]), "row 1: expected 2 to 7 numbers"),
        (lambda: twenty_four.solve(["3 3 8 8"], [24, 25]), "target has 2 rows"),
        (lambda: twenty_four.check([[1, 2], None], ["1", "2"]), "row 1: a value is missing"),
        (lambda: twenty_four.check([[3, 3], [8, 8]], "8/(3-8/3)"), "needs a column of answers"),
        (lambda: twenty_four.sweep(values=range(10**12)), "1,000"),
        (lambda: twenty_four.sweep(model={"feature": ["base"]}), "feature and weight"),
        (lambda: twenty_four.dataset(5, hold_out="target"), "hold_out needs test"),
        (lambda: countdown.solve([[1, 2], [1, 2, 3, 4, 5, 6, 7]], 100), "row 1"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()
