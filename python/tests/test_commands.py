"""Each function gives the columns and the values of its command."""

import csv
import inspect
import io
import os
import shlex
import subprocess
import warnings
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import cardsweep
from cardsweep import countdown, holdem, omaha, short_deck, twenty_four

ROOT = Path(__file__).parents[2]
ANALYZE = os.environ.get("CARDSWEEP_ANALYZE", ROOT / "target/debug/analyze")
MODEL = ROOT / "tests/cli/fixtures/model.csv"
GAMES = {
    "holdem": holdem,
    "omaha": omaha,
    "short-deck": short_deck,
    "24": twenty_four,
    "countdown": countdown,
}

# A command, then the first arguments of its function. The options become keywords.
CASES = [
    ("holdem", [], {}),
    ("holdem", [], {"cards": 5, "by": "rank", "dead": "As", "kernel": "portable"}),
    ("holdem", [], {"by": "starting-hand", "given": "Ks7h2d"}),
    ("holdem rank AsKsQsJs9d2c", [[51, 47, 43, 39, 29, 0]], {}),
    (
        "holdem showdown AhKh QsQd 7c7d",
        [["AhKh", "QsQd", [20, 21]]],
        {"board": "Ks7h2d", "put_in": [718, 138, 400], "folded": [10, 5]},
    ),
    ("holdem showdown AhKhQsQd", ["AhKhQsQd"], {"board": "Ks7h2d", "hand_size": 2}),
    ("holdem equity AhKh QsQd", [["AhKh", [43, 41]]], {"dead": "2c"}),
    (
        "holdem equity AKs:0.5,QQ 15% 77",
        [["AKs:0.5,QQ", "15%", "77"]],
        {"board": "Ks7h2d3c", "put_in": [5, 9, 9], "exact": True},
    ),
    ("holdem equity AA random random", ["AA|random|random"], {"samples": 2000, "seed": 3}),
    *[
        ("holdem equity AhKh 15%", [["AhKh", "15%"]], {"board": "Ks7h2d", "by": by, "player": 2})
        for by in ("holding", "starting-hand", "card")
    ],
    ("holdem equity AA KK", [["AA", "KK"]], {"by": "flop"}),
    ("holdem range TT+,AQs@50", ["TT+,AQs@50"], {"dead": "As"}),
    ("holdem range 15%", ["15%"], {"board": "Jh9h8c", "keep": "top pair+,flush draw", "text": True}),
    ("holdem preflop", [], {}),
    ("holdem outs AhKh QsQd", [["AhKh", "QsQd"]], {"board": "Jh9h2c", "dead": "3h"}),
    ("holdem hits 15%", ["15%"], {"board": "Ks7h2d"}),
    ("holdem hits 15%", ["15%"], {"board": "Ks7h2d", "by": "holding"}),
    ("holdem hits AKs", ["AKs"], {"by": "flop"}),
    ("holdem strength", [], {"board": "Ks7h2d9c", "bins": 3}),
    ("short-deck", [], {"cards": 5, "trips_beat_straight": True}),
    ("short-deck rank As6h7d8s9c", ["As6h7d8s9c"], {"trips_beat_straight": True}),
    ("short-deck showdown AsTs 9h9d", [["AsTs", "9h9d"]], {"board": "KsKh9s7s6d"}),
    ("short-deck equity AhKh 20%", [["AhKh", "20%"]], {"board": "Ks7h6d", "trips_beat_straight": True}),
    ("short-deck range 15%", ["15%"], {"board": "Jh9h8c"}),
    ("short-deck preflop", [], {"matrix": True}),
    ("short-deck outs 8c9d", [["8c9d"]], {"board": "6h7sKc"}),
    ("omaha", [], {"given": "AsAhKsKh", "board": "Qs7d2s", "dead": "3s"}),
    ("omaha rank AhAs2c3d", ["AhAs2c3d"], {"board": "Kh8h7h4hJc"}),
    (
        "omaha showdown 4hAd6sAc 5s7h2s9c",
        [["4hAd6sAc", "5s7h2s9c"]],
        {"board": "Jc7c6c4d3h", "hi_lo": True, "put_in": [50, 80]},
    ),
    (
        "omaha equity AsAh2s3hKd JdTd9c8c7c",
        [["AsAh2s3hKd", "JdTd9c8c7c"]],
        {"board": "6h8dQd", "hi_lo": True},
    ),
    ("omaha equity AA KK", [["AA", "KK"]], {"cards": 5, "samples": 500}),
    ("omaha range AAKK", ["AAKK"], {"cards": 5, "dead": "As"}),
    ("omaha range AA:$ds", ["AA:$ds"], {"text": True}),
    ("24", [], {}),
    (
        "24",
        [],
        {
            "cards": 3,
            "target": 12,
            "values": range(1, 10),
            "whole": True,
            "operators": "+-*",
            "solvable_only": True,
        },
    ),
    ("24", [], {"level": ["easy", "hard"], "one_solution": True, "model": MODEL}),
    ("24", [], {"cards": 3, "targets": "1..20"}),
    ("24 solve 3 3 8 8", [[3, 3, 8, 8]], {"all": True}),
    ("24 solve 1 1 1 1", ["1 1 1 1"], {}),
    ("24 solve A 5 J J", [["A", "5", "J", "J"]], {"one_solution": True, "target": 28}),
    ("24 deal", [], {"seed": 7, "level": "hard"}),
    ("24 puzzles", [], {"values": [1, 2, 3, 5, 8], "relative": True}),
    ("24 puzzles", [], {"count": 5, "sheets": 2, "seed": 1}),
    (
        "24 dataset",
        [],
        {
            "count": 60,
            "cards": "3..4",
            "targets": range(1, 50),
            "test": 0.25,
            "hold_out": "target",
            "unsolvable": 0.2,
            "seed": 2,
        },
    ),
    ("24 moves 8/3 3 8", [[Fraction(8, 3), 3, 8]], {}),
    ("24 moves 100 7 3", ["100 7 3"], {"target": 93, "countdown": True}),
    ("countdown", [], {"large": 4}),
    ("countdown", [], {"large": 4, "by": "target"}),
    ("countdown solve 100 75 50 25 6 3", [[100, 75, 50, 25, 6, 3]], {"target": 952}),
    ("countdown puzzles", [], {"count": 4, "seed": 1}),
    ("countdown dataset --count 5", [5], {"seed": 1}),
    ("holdem call 15% QQ+", ["15%", "QQ+"], {"board": "Ks7h2d", "pot": 6.5, "bet": 4}),
    ("holdem push-fold --stacks 9,9", [[9, 9]], {"seat": 2}),
]


def analyze(arguments):
    run = subprocess.run(
        [ANALYZE, *arguments, "--format", "csv", "--raw"], capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0, run.stderr
    return columns_of(run.stdout), run.stderr


def columns_of(text):
    header, *rows = csv.reader(io.StringIO(text))
    return {name: [row[place] for row in rows] for place, name in enumerate(header)}


def flags(options):
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            words.append(flag)
        elif isinstance(value, list | range):
            words.append(f"{flag}={','.join(map(str, value))}")
        else:
            words.append(f"{flag}={value}")
    return words


def is_printed_as(value, cell):
    if value is None:
        return cell == ""
    if isinstance(value, bool):
        return cell == str(value).lower()
    if isinstance(value, float):
        return float(cell) == value
    if isinstance(value, list):
        return cell == " ".join(map(str, value))
    assert isinstance(value, str | int | Decimal)
    return cell == str(value)


def assert_same(table, printed):
    assert list(table) == list(printed)
    for name, column in table.items():
        values = column.tolist() if isinstance(column, np.ndarray) else column
        assert values, name
        for value, cell in zip(values, printed[name], strict=True):
            assert is_printed_as(value, cell), (name, value, cell)


def function_of(command):
    game, *rest = command.split()
    return getattr(GAMES[game], rest[0].replace("-", "_") if rest else "sweep")


@pytest.mark.parametrize(("command", "arguments", "options"), CASES, ids=[case[0] for case in CASES])
def test_a_function_gives_what_its_command_does(command, arguments, options, recwarn):
    printed, remarks = analyze([*shlex.split(command), *flags(options)])
    assert_same(function_of(command)(*arguments, **options), printed)
    warned = [line.split("warning: ")[1] for line in remarks.splitlines() if "warning: " in line]
    assert [str(warning.message) for warning in recwarn] == warned


def test_every_function_is_compared():
    compared = {function_of(case[0]) for case in CASES} | {twenty_four.check, twenty_four.fit, omaha.preflop}
    compared.add(twenty_four.mark)
    for module in GAMES.values():
        for name in module.__all__:
            function = getattr(module, name)
            assert function.__doc__
            assert function in compared or not inspect.isfunction(function) or name.endswith("_many"), name


def test_the_version_is_that_of_the_program():
    assert subprocess.check_output([ANALYZE, "--version"], text=True).split()[-1] == cardsweep.__version__


def test_the_starting_hands_of_omaha_are_those_of_the_committed_table():
    assert_same(omaha.preflop(), columns_of((ROOT / "data/omaha-preflop.csv").read_text(encoding="utf-8")))


def analyze_file(command, columns, folder):
    with open(folder / "rows.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([list(columns), *zip(*columns.values(), strict=True)])
    return analyze([*command.split(), "--input", folder / "rows.csv"])[0]


@pytest.mark.parametrize(
    ("command", "function"), [("24 solve", twenty_four.solve), ("countdown solve", countdown.solve)]
)
def test_a_column_is_solved_as_a_file_is(command, function, tmp_path):
    rows = {"cards": ["3 3 8 8", "1 1 1 1", "2 5 7"], "target": [24, 10, 17]}
    table, printed = function(rows["cards"], rows["target"]), analyze_file(command, rows, tmp_path)
    # A file's result goes on with each row's error and with the columns that were read.
    assert_same(table, {name: printed[name] for name in list(printed)[: list(printed).index("error")]})


def test_a_list_of_puzzles_is_set_as_a_file_is(tmp_path):
    rows = {"cards": ["3 3 8 8", "2 5 7"], "target": [24, 17]}
    assert_same(twenty_four.puzzles(rows), analyze_file("24 puzzles", rows, tmp_path))


@pytest.mark.parametrize(
    "options", [{}, {"steps": True}, {"strict": True}, {"countdown": True}, {"whole": True}]
)
def test_answers_are_marked_as_the_command_marks_them(options):
    answers = ["8/(3-8/3)", "<answer>8*3</answer>", "no idea", "8 - 3 = 5; 5 * 3 = 16"]
    table = twenty_four.check(["3 3 8 8"] * 4, answers, **options)
    for row, answer in enumerate(answers):
        printed, _ = analyze(["24", "check", "3 3 8 8", answer, *flags(options)])
        assert_same({name: column[row : row + 1] for name, column in table.items()}, printed)
        marking = twenty_four.check([3, 3, 8, 8], answer, **options)
        assert_same({name: [getattr(marking, name)] for name in printed}, printed)


def test_a_model_is_fitted_as_the_command_fits_it(tmp_path):
    puzzles = twenty_four.puzzles(count=60, seed=1)
    rows = {"cards": puzzles["cards"], "seconds": (puzzles["difficulty"] * 2).tolist()}
    printed = analyze_file("24 fit", rows, tmp_path)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        model = twenty_four.fit(rows["cards"], rows["seconds"])
    assert_same(model, printed)
    assert (
        twenty_four.solve(["3 3 8 8"], model=model)["difficulty"]
        > twenty_four.solve(["3 3 8 8"])["difficulty"]
    )
