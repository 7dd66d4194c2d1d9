"""Python and the program read the same input alike, and each names options in its own way."""

import doctest
import inspect
import json
import logging
import re
import subprocess
from types import SimpleNamespace

import pandas as pd
import pytest

from cardsweep import countdown, holdem, omaha, short_deck, twenty_four
from cardsweep.rewards import Reward
from test_commands import ANALYZE, CASES, ROOT, analyze, analyze_file, assert_same, function_of

RIGHT = "<answer>8/(3-8/3)</answer>"
EXAMPLE_ONLY = [{"role": "user", "content": f"As in {RIGHT}"}, {"role": "assistant", "content": "no idea"}]
NO_LAST_ROLE = [{"role": "user", "content": "Make 24."}, {"content": RIGHT}]


def refusal(*arguments):
    run = subprocess.run([ANALYZE, *arguments], capture_output=True, encoding="utf-8")
    assert run.returncode != 0
    return run.stderr


@pytest.mark.parametrize("form", [json.dumps, str, list, lambda chat: json.dumps(chat).encode()])
def test_an_example_in_the_prompt_is_no_answer(form, tmp_path):
    stored = json.dumps(EXAMPLE_ONLY)
    assert analyze(["24", "check", "3 3 8 8", stored])[0]["verdict"] == ["no_answer"]
    in_a_file = analyze_file("24 check", {"cards": ["3 3 8 8"], "answer": [stored]}, tmp_path)
    assert in_a_file["verdict"] == ["no_answer"]

    chat = form(EXAMPLE_ONLY)
    assert twenty_four.check("3 3 8 8", chat).verdict == "no_answer"
    assert twenty_four.check(["3 3 8 8"], [chat])["verdict"] == ["no_answer"]
    assert Reward()([chat], nums=[3, 3, 8, 8]) == [0.0]
    assert Reward()([form([{"role": "assistant", "content": RIGHT}])], nums=[3, 3, 8, 8]) == [1.0]


@pytest.mark.parametrize("form", [json.dumps, list])
def test_a_message_without_a_role_is_damaged(form):
    assert "damaged" in refusal("24", "check", "3 3 8 8", json.dumps(NO_LAST_ROLE))
    with pytest.raises(ValueError, match="damaged"):
        twenty_four.check("3 3 8 8", form(NO_LAST_ROLE))
    with pytest.raises(ValueError, match=r"row 1: .*damaged"):
        twenty_four.check(["3 3 8 8"] * 2, [RIGHT, form(NO_LAST_ROLE)])


@pytest.mark.parametrize(
    "form", [lambda message: SimpleNamespace(**message), lambda message: [*message.values()]]
)
def test_messages_of_another_kind_never_pass_the_prompt_off_as_the_answer(form):
    chat = [form(message) for message in EXAMPLE_ONLY]
    assert twenty_four.check(["3 3 8 8"], [chat])["verdict"] == ["no_answer"]
    assert Reward()([chat], nums=[3, 3, 8, 8]) == [0.0]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ({"prompt": f"As in {RIGHT}", "completion": "no idea"}, 0.0),
        ([{"speaker": "user", "text": RIGHT}, {"speaker": "assistant", "text": "no idea"}], 0.0),
        (("user", RIGHT), 0.0),
        ([{"content": "no idea", "reasoning": RIGHT}], 0.0),
        ([{"content": "<answer>\n8/(3-8/3)\n</answer>"}], 1.0),
        ([{"type": "reasoning", "summary": []}, {"role": "assistant", "content": RIGHT}], 1.0),
        ([{"role": "assistant", "content": RIGHT, "token_ids": range(10**9)}], 1.0),
    ],
)
def test_a_reward_reads_only_what_was_said(reply, expected):
    assert Reward()([reply], nums=[3, 3, 8, 8]) == [expected]


def test_a_table_is_read_as_a_file_is():
    table = pd.DataFrame({"Cards": ["2 5 7", "4 6"], "Target": pd.array([17, None], dtype="Int64")})
    assert twenty_four.puzzles(table)["target"].tolist() == [17, 24]
    assert twenty_four.check(["4 6"], ["4*6"], [""])["verdict"] == ["correct"]


def test_values_that_can_be_read_in_several_forms():
    assert len(holdem.strength(board=iter(["2c", "3c", "4d", "9h", "Ks"]))["hand"]) == 1081
    assert holdem.showdown("AhKhQsQd JcJd", board="Ks7h2d", hand_size=2)["place"].tolist() == [1, 2, 3]
    paid = holdem.showdown("AhKh QsQd", board="Ks7h2d", put_in=["1,500", "70.0"])["payout"]
    assert paid.tolist() == [1570, 0]
    assert twenty_four.puzzles(cards=range(2, 3))["cards"] == twenty_four.puzzles(cards=2)["cards"]


def test_a_reward_refuses_damaged_messages_but_no_text():
    assert Reward()([json.dumps(NO_LAST_ROLE)], nums=[3, 3, 8, 8]) == [0.0]
    with pytest.raises(ValueError, match=r"row 0: .*damaged"):
        Reward()([NO_LAST_ROLE], nums=[3, 3, 8, 8])


@pytest.mark.parametrize(
    ("command", "players"),
    [
        ("holdem equity", "AhKh QsQd"),
        ("holdem equity", "AhKh\uff5cQQ"),
        ("holdem showdown", "AhKh QsQd"),
        ("holdem outs", "AhKh QsQd"),
        ("short-deck equity", "AhKh QsQd"),
        ("short-deck showdown", "AhKh QsQd"),
        ("omaha equity", "AhKh2c3c QsQd4c5c"),
        ("omaha showdown", "AhKh2c3c QsQd4c5c"),
    ],
)
def test_one_text_holds_several_players(command, players):
    printed, _ = analyze([*command.split(), players, "--board", "Js9h8c"])
    apart, _ = analyze([*command.split(), *re.split("[ \uff5c]", players), "--board", "Js9h8c"])
    assert printed == apart
    for given in (players, [players]):
        assert_same(function_of(command)(given, board="Js9h8c"), printed)


def test_a_list_of_classes_keeps_each():
    printed, _ = analyze(["holdem", "range", "15%", "--board", "Jh9h8c", "--keep", "top pair+,flush draw"])
    assert_same(holdem.range("15%", board="Jh9h8c", keep=["top pair+", "flush draw"]), printed)


def test_chips_may_be_written_as_the_program_takes_them():
    printed, _ = analyze(["holdem", "showdown", "AhKh", "QsQd", "--board", "Js9h8c", "--put-in", "1,500|70"])
    assert_same(holdem.showdown("AhKh|QsQd", board="Js9h8c", put_in="1,500|70"), printed)


def test_a_list_keeps_its_sheets_and_targets(tmp_path):
    rows = {"cards": ["3 3 8 8", "1 2 3 4", "4 6"], "target": [24, None, 24], "sheet": [2, 1, 2]}
    assert_same(twenty_four.puzzles(rows), analyze_file("24 puzzles", rows, tmp_path))


def test_a_row_without_a_target_has_the_usual_one(tmp_path):
    rows = {"cards": ["3 3 8 8", "2 5"], "answer": ["8/(3-8/3)", "2*5"], "target": [None, 10]}
    assert analyze_file("24 check", rows, tmp_path)["verdict"] == ["correct"] * 2
    assert twenty_four.check(*rows.values())["verdict"] == ["correct"] * 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: twenty_four.puzzles(count=5000), "count asks for 5,000"),
        (lambda: twenty_four.sweep(cards=7, values="1..1000"), "fewer cards or values, or solvable_only"),
        (lambda: twenty_four.sweep(solvable_only=True, level="easy"), "level and one_solution need"),
        (lambda: twenty_four.deal(cards=5, values=[1]), "add to values"),
        (lambda: twenty_four.dataset(10**9), "with these cards"),
        (lambda: twenty_four.dataset(9, test=0.5, hold_out="target"), "change hold_out"),
        (lambda: countdown.solve([[1, 2]], [None]), "give target"),
        (lambda: omaha.range("AAKKQ"), "; cards sets the size"),
        (lambda: holdem.showdown("AhKh", board="2c3c4c"), "give hand_size"),
        (lambda: holdem.rank("AhKhQhJh"), r"use cardsweep\.omaha"),
        (lambda: short_deck.sweep(dead="Zz"), "^dead: "),
    ],
)
def test_no_message_names_a_flag(call, message):
    with pytest.raises(ValueError, match=message) as caught:
        call()
    assert not re.search("--|analyze", str(caught.value))


def keywords():
    """Each keyword of each function, with arguments that are good without it."""
    calls = {function_of(command): (arguments, options) for command, arguments, options in reversed(CASES)}
    calls[twenty_four.check] = (["3 3 8 8", "24"], {"steps": True})
    calls[twenty_four.fit] = ([["3 3 8 8"], [10]], {})
    calls[omaha.preflop] = ([], {})
    for function, (arguments, options) in calls.items():
        for name in list(inspect.signature(function).parameters)[len(arguments) :]:
            label = f"{function.__module__}.{function.__name__}-{name}"
            if name not in ("compact", "model"):
                yield pytest.param(function, arguments, options, name, id=label)


@pytest.mark.parametrize(("function", "arguments", "options", "name"), list(keywords()))
def test_each_keyword_reaches_the_request(function, arguments, options, name):
    # The library passes over a name that it does not know, so a misspelt keyword would do nothing.
    with pytest.raises(ValueError, match=f"^({name}|row 0): "):
        function(*arguments, **(options | {name: ["?"]}))


def test_a_chosen_seed_is_logged_and_repeats_the_draw(caplog):
    with caplog.at_level(logging.INFO, logger="cardsweep"):
        first = twenty_four.puzzles(count=5)
    seed = int(re.fullmatch(r"seed=(\d+) repeats this draw", caplog.messages[0])[1])
    assert twenty_four.puzzles(count=5, seed=seed)["cards"] == first["cards"]


def test_the_readme_gives_what_it_shows():
    text = (ROOT / "README.md").read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "README", None, 0))
    assert result.attempted > 0
    assert result.failed == 0
