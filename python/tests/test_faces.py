"""Faces that count ten, lists of replies, and mixed numbers."""

import json
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from cardsweep import countdown, twenty_four
from cardsweep.rewards import Reward

REPLIES = ["8+3", "8*3", None, "24"]
VERDICTS = ["wrong_value", "correct", "no_answer", "wrong_numbers"]


def test_each_function_reads_faces():
    assert twenty_four.solve(["K", "Q", "J", 6], faces=10)["solution"] == ["10+10+10-6"]
    assert twenty_four.solve(["K K K 6", "13 K"], faces=10)["cards"] == ["6 10 10 10", "10 13"]
    assert twenty_four.puzzles(["K K K 6"], faces=10)["cards"] == ["6 10 10 10"]
    assert twenty_four.moves("K 14", faces=10)["move"][0] == "14 + 10 = 24"
    assert twenty_four.check("K Q J 6", "K+Q+10-6", faces=10)
    assert twenty_four.check(["K Q J 6"], ["K+Q+10-6"], faces=10)["verdict"] == ["correct"]
    assert countdown.solve(["K Q"], 100, faces=10)["solution"] == ["10*10"]
    assert Reward(faces=10)(["<answer>K+Q+10-6</answer>"], nums=["K", "Q", "J", 6]) == [1.0]


def test_the_deck_and_the_excluded_hands_follow():
    hands = twenty_four.sweep(faces=10, exclude=["K Q J 6"])["cards"]
    assert set(twenty_four.sweep(values="1..10")["cards"]) - set(hands) == {"6 10 10 10"}
    with pytest.warns(UserWarning, match="set faces to 10"):
        twenty_four.solve("K K K 6", values="1..10,10,10,10")


def as_chats(replies):
    return [[{"role": "user", "content": "8*3"}, {"role": "assistant", "content": text}] for text in replies]


@pytest.mark.parametrize("form", [list, tuple, np.array, str, json.dumps, as_chats])
def test_each_reply_of_a_list_gets_a_row(form):
    marked = twenty_four.check(["4 6", "3 8"], ["4+6", form(REPLIES)], [10, 24])
    assert marked["verdict"] == ["correct", *VERDICTS]
    assert marked["row"].tolist() == [0, 1, 1, 1, 1]
    assert marked["reply_index"].tolist() == [0, 0, 1, 2, 3]


def test_the_rows_are_those_of_an_exploded_frame():
    frame = pd.DataFrame({"nums": [[4, 6], [3, 8]], "reply": [[], REPLIES]})
    marked = frame.explode("reply").assign(**twenty_four.check(frame["nums"], frame["reply"]))
    assert marked.loc[marked["correct"], "reply"].tolist() == ["8*3"]


def test_one_verdict_never_stands_for_several_replies():
    with pytest.raises(ValueError, match="list of 4 replies"):
        twenty_four.check("3 8", json.dumps(REPLIES))


def test_a_mixed_number_gets_a_message():
    with pytest.raises(ValueError, match="write 3/2"):
        twenty_four.moves(["1 1/2", 16])
    with pytest.warns(UserWarning, match="two numbers"):
        twenty_four.moves("1 1/2 16")
    assert twenty_four.moves([8, Fraction(1, 3)])["solution"][0] == "24"
