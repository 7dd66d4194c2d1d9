"""Sheets, data sets, scores and rewards, as teachers and trainers use them."""

import json
import pickle
import subprocess

import numpy as np
import pandas as pd
import pytest

from cardsweep import countdown, rewards, twenty_four
from cardsweep.rewards import Reward
from test_commands import ANALYZE, ROOT, analyze_file, assert_same

RIGHT, HAND = "<answer>8/(3-8/3)</answer>", [3, 3, 8, 8]


def as_flags(options):
    return [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in options.items()
    ]


@pytest.mark.parametrize(
    ("function", "command", "options"),
    [
        (
            countdown.puzzles,
            "countdown puzzles",
            {"sheets": 2, "rising": True, "large": 1, "level": "easy,hard"},
        ),
        (countdown.puzzles, "countdown puzzles", {"targets": "100..150"}),
        (twenty_four.puzzles, "24 puzzles", {"targets": "10..12", "sheets": 2, "rising": True}),
        (countdown.dataset, "countdown dataset", {"test": 0.5, "hold_out": "stable", "unsolvable": 0.25}),
        (
            countdown.dataset,
            "countdown dataset",
            {"large": 2, "targets": 500, "level": "hard", "prompt": "chat"},
        ),
        (countdown.dataset, "countdown dataset", {"layout": "verl", "template": '"{nums}" \\ {target}\n'}),
        (twenty_four.dataset, "24 dataset", {"level": "expert", "prompt": "text", "template": "{nums}?"}),
        (twenty_four.dataset, "24 dataset", {"layout": "verl", "test": 0.5}),
    ],
)
def test_the_rows_are_those_of_the_program(function, command, options):
    options |= {"count": 8, "seed": 3}
    printed = subprocess.check_output([ANALYZE, *command.split(), *as_flags(options), "--format=json"])
    rows = json.loads(printed)
    assert {name: list(column) for name, column in function(**options).items()} == {
        name: [row[name] for row in rows] for name in rows[0]
    }


def test_a_table_is_set_again_or_left_out():
    games = countdown.puzzles(count=4, sheets=2, seed=1)
    assert countdown.puzzles(pd.DataFrame(games))["solution"] == games["solution"]
    assert not set(countdown.puzzles(count=4, sheets=2, seed=1, exclude=games)["solution"]) & set(
        games["solution"]
    )
    for layout in (None, "verl"):
        used = twenty_four.dataset(1300, seed=1, layout=layout)
        with pytest.raises(ValueError, match="only 62"):
            twenty_four.dataset(63, exclude=used)


def test_scores_and_marks_are_those_of_the_program(tmp_path):
    table = {"nums": ["3 3 8 8", "8 3 8 3", "4 6"], "answer": [RIGHT, "8*3", "4*6"], "level": [2, 2, 1]}
    scores = twenty_four.check(table["nums"], table["answer"], score=True, by=table["level"], pass_at=[1, 2])
    assert_same(scores, analyze_file("24 check --score --by level --pass-at 1,2", table, tmp_path))
    assert twenty_four.check("25 4 3", "25*4", 103, countdown=True).distance == 3

    key = pd.DataFrame(twenty_four.puzzles(count=2, sheets=2, seed=1, target=10))
    key.to_csv(tmp_path / "key.csv")
    form = {
        "Name": ["Ada", "Bo"],
        "Q1": [key["solution"][2], None],
        "2. Make 10": ["1+9", key["solution"][3]],
    }
    printed = analyze_file(f"24 mark --key {tmp_path}/key.csv --sheet 2", form, tmp_path)
    del printed["error"]
    marks = twenty_four.mark(key, pd.DataFrame(form).astype(object).where(pd.notna, None), sheet=2)
    assert_same(marks, printed)
    assert marks["score"].tolist() == [1, 1]


def test_a_reward_has_the_rules_of_the_set():
    assert Reward(whole=True)([RIGHT], HAND) == Reward(operators="+-*")([RIGHT], HAND) == [0.1]
    assert pickle.loads(pickle.dumps(Reward(whole=True))).whole
    with pytest.raises(ValueError, match=r"^operators: "):
        Reward(operators="^")
    games = countdown.dataset(5, seed=1, level="easy")
    replies = [f"<answer>{solution}</answer>" for solution in games["solution"]]
    assert Reward(countdown=True)(replies, **games) == [1.0] * 5
    with pytest.warns(UserWarning, match="countdown=True"):
        Reward()(replies, **games)


@pytest.mark.parametrize("name", ["targets", "goal", "Target", "target_number"])
def test_a_target_under_another_name_is_not_taken_for_24(name):
    with pytest.raises(ValueError, match=name):
        Reward()([RIGHT], [HAND], **{name: [10]})
    with pytest.raises(ValueError, match=name):
        rewards.compute_score("x", RIGHT, {"nums": HAND, name: 10})
    assert Reward()([RIGHT], [HAND], target=24, **{name: [10]}) == [1.0]


@pytest.mark.parametrize("missing", [None, float("nan"), pd.NA])
def test_a_row_of_another_task_scores_none(missing):
    assert Reward()([RIGHT] * 2, [missing, HAND], [missing, 24]) == [None, 1.0]
    assert Reward()([RIGHT] * 2, [missing] * 2, [missing] * 2) == [None, None]


@pytest.mark.parametrize(
    ("prompt", "is_open"),
    [
        ("Make 24.\nAssistant: Let me solve this.\n<think>", True),
        ("<|im_start|>assistant\n<think>\nOkay,", True),
        ([{"role": "user", "content": "Go"}, {"role": "assistant", "content": "Well. <think> First"}], True),
        ([{"role": "user", "content": "Make 24. <think>"}], True),
        ("Show your work in <think> tags, and make 24.", False),
        ("Use <think> </think>. Assistant: <think>\n\n</think>\n", False),
        (
            [{"role": "system", "content": "Begin with\n<think>"}, {"role": "user", "content": "Make 24."}],
            False,
        ),
    ],
)
def test_a_thought_that_the_prompt_opens_must_be_closed(prompt, is_open):
    parsed = [{"role": "assistant", "reasoning_content": "Hm.", "content": RIGHT}]
    replies = [f"I could say {RIGHT} but", f"Hm.</think>{RIGHT}", parsed]
    assert Reward()(replies, HAND, prompts=[prompt] * 3) == [0.0 if is_open else 1.0, 1.0, 1.0]
    assert Reward(thinking=True)(replies, HAND) == [0.0, 1.0, 1.0]


def test_verl_calls_it_singly_and_in_batches():
    assert rewards.compute_score("x", RIGHT, {"nums": HAND, "target": None}, correct=3, unknown=1) == 3.0
    assert rewards.compute_score("x", "8/(3-8/3)", {"numbers": HAND}, strict=False, whole=True) == 0.1
    with pytest.warns(UserWarning, match="is correct meant"):
        rewards.compute_score("x", RIGHT, {"nums": HAND}, corect=3)
    for model in twenty_four.dataset(40, seed=1, unsolvable=1, whole=True, operators="+*", layout="verl")[
        "reward_model"
    ]:
        assert rewards.compute_score("x", "<answer>no solution</answer>", model["ground_truth"]) == 1.0
    solutions = countdown.dataset(3, seed=1, level="easy")["solution"]
    rows = countdown.dataset(3, seed=1, level="easy", layout="verl")
    batch = {
        "data_sources": np.array(rows["data_source"], dtype=object),
        "solution_strs": [f"<answer>{solutions[0]}</answer>", "<answer>1</answer>", ""],
        "ground_truths": [model["ground_truth"] for model in rows["reward_model"]],
        "extra_infos": np.array(rows["extra_info"]),
    }
    assert rewards.compute_score(**batch, otherwise=-1) == [1.0, 0.1, -1.0]


def test_the_recipe_of_the_docs_is_the_example():
    example = (ROOT / "examples/train_with_trl.py").read_text(encoding="utf-8").split('"""\n\n')[1]
    assert f"```python\n{example}```" in (ROOT / "docs/training.md").read_text(encoding="utf-8")
