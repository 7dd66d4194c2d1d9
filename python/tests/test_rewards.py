"""The reward, called as TRL and verl call it."""

import pickle
import random

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from cardsweep import rewards
from cardsweep.rewards import Reward

RIGHT, WRONG = "<think>Hm.</think> <answer>8/(3-8/3)</answer>", "<answer>8+8+3+3</answer>"
PUZZLE = {"numbers": [3, 3, 8, 8], "target": 24}


def test_trl_calls_it_with_keywords_and_every_column():
    completions = [RIGHT, WRONG, "8/(3-8/3)"]
    columns = {"nums": [[3, 3, 8, 8]] * 3, "target": [24] * 3, "prompts": [""] * 3, "trainer_state": None}
    assert Reward()(completions=completions, **columns) == [1.0, 0.1, 0.0]
    assert Reward(2, 1, -1, strict=False)(completions, **columns) == [2.0, 1.0, 2.0]
    chats = [[{"role": "assistant", "content": text}] for text in completions]
    assert Reward()(completions=chats, **columns) == [1.0, 0.1, 0.0]
    assert Reward().__name__ == "cardsweep_reward"


def test_only_what_the_assistant_last_said_counts():
    chats = [
        [{"role": "user", "content": RIGHT}],
        [{"role": "assistant", "content": RIGHT}, {"role": "assistant", "content": WRONG}],
        [{"role": "assistant", "content": [{"type": "image"}, {"type": "text", "text": RIGHT}]}],
        [{"role": "assistant", "content": [{"type": "thinking", "text": RIGHT}]}],
        [{"role": "assistant", "content": None, "tool_calls": []}],
        [{"from": "gpt", "value": RIGHT}, {"from": "human", "value": WRONG}],
    ]
    assert Reward()(chats, nums=[[3, 3, 8, 8]] * 6) == [0.0, 0.1, 1.0, 0.0, 0.0, 1.0]


def test_verl_calls_it_with_what_parquet_gives():
    truth = {"numbers": np.array([3, 3, 8, 8]), "target": np.int64(24)}
    assert (
        rewards.compute_score(data_source="24", solution_str=RIGHT, ground_truth=truth, extra_info={}) == 1.0
    )
    assert rewards.compute_score("24", WRONG, '{"numbers": [3, 3, 8, 8], "target": 24}') == 0.1
    assert Reward(countdown=True).compute_score("24", "<answer>8*3</answer>", PUZZLE) == 1.0


@pytest.mark.parametrize("column", [pd.Series, pl.Series, pa.array, lambda items: list(pa.array(items))])
@pytest.mark.parametrize("form", [str, str.encode, lambda text: [{"role": "assistant", "content": text}]])
def test_replies_are_read_as_parquet_readers_give_them(column, form):
    replies = column([form(RIGHT), form(WRONG), None])
    assert Reward()(replies, nums=column([[3, 3, 8, 8]] * 3), target=column([24] * 3)) == [1.0, 0.1, 0.0]
    assert [rewards.compute_score("24", reply, PUZZLE) for reply in replies] == [1.0, 0.1, 0.0]


@pytest.mark.parametrize("count", [1, 4, 5])
def test_one_puzzle_stands_for_a_whole_group(count):
    assert Reward()([RIGHT] * count, nums=[3, 3, 8, 8], target=24) == [1.0] * count


def test_it_pickles():
    reward = pickle.loads(pickle.dumps(Reward(correct=5, strict=False)))
    assert reward == Reward(correct=5, strict=False)
    assert reward.compute_score("24", "8/(3-8/3)", PUZZLE) == 5.0
    assert pickle.loads(pickle.dumps(rewards.compute_score))("24", RIGHT, PUZZLE) == 1.0


def test_no_text_makes_it_raise():
    pieces = [
        *"0389()+-*/^=.{} \n\0\ud800\xe9\u00d7\U0001f600",
        "<answer>",
        "</answer>",
        "<think>",
        "\\frac",
        "9" * 50,
    ]
    draw = random.Random(1)
    texts = ["".join(draw.choices(pieces, k=draw.randrange(30))) for _ in range(5000)]
    texts += ["(" * 100_000, "9" * 100_000, "9**9**9**9", "1/0"]
    replies = [*texts, *(f"<answer>{text}</answer>" for text in texts), None, [], [None], {}]
    for reward in (Reward(), Reward(strict=False)):
        assert set(reward(replies, nums=[[3, 3, 8, 8]] * len(replies))) == {0.0, 0.1}
    assert rewards.compute_score("24", "\ud800" + RIGHT, PUZZLE) == 1.0


def test_a_bad_puzzle_is_an_error_and_not_a_score():
    with pytest.raises(ValueError, match="row 1"):
        Reward()([RIGHT, RIGHT], nums=[[3, 3, 8, 8], []])
    with pytest.raises(ValueError, match="nums has 1 rows"):
        Reward()([RIGHT, RIGHT], nums=[[3, 3, 8, 8]])
    with pytest.raises(ValueError, match="completions is a list"):
        Reward()({"role": "assistant", "content": RIGHT}, nums=[3, 3, 8, 8])
    with pytest.raises(ValueError, match="numbers and target"):
        rewards.compute_score("24", RIGHT, {"target": 24})
