"""The 24 game and its relatives: make a target from some numbers with + - * /.

Keywords that several functions share:

- `target` is the number to make, `operators` are those allowed, and `whole` forbids fractions in a step.
- `values` are those of the deck, and `cards` is how many a hand has.
- `faces` is what "J", "Q" and "K" each count, in place of 11, 12 and 13, and so do those of the deck.
- `level` keeps puzzles of some levels, and `one_solution` those with one distinct solution.
- `exclude` leaves out a list of hands, or those of a table such as an earlier result.
- `model` grades by a result of `fit`, or by the CSV file at that path.
- Without a `seed` a new one is drawn, and logged to the logger "cardsweep".
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, overload

from . import _native
from ._arguments import (
    as_list,
    columns_in,
    for_each_row,
    game_options,
    hand_for_each_row,
    has_items,
    is_column_of_hands,
    plain,
    puzzles_in,
    rows_of,
)
from ._types import Columns, Message, Numbers, Span

__all__ = ["Marking", "check", "dataset", "deal", "fit", "mark", "moves", "puzzles", "solve", "sweep"]


def sweep(
    *,
    cards: int = 4,
    solvable_only: bool = False,
    targets: Span | None = None,
    level: str | Iterable[str] | None = None,
    one_solution: bool = False,
    exclude: Any = None,
    target: int = 24,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """Every hand, with its solutions counted and graded.

    `solvable_only` finds just one solution for each. `targets` counts the hands that reach each of them.
    """
    return _native.run("24 sweep", game_options(locals()))


def solve(
    cards: Numbers,
    target: int | Iterable[int] = 24,
    *,
    all: bool = False,
    one_solution: bool = False,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """The distinct solutions of a hand, easiest first; `all` lists every expression, `one_solution` one.

    For a column of hands it gives each one's row of `sweep`; `target` may then be a column too.
    """
    cards = plain(cards)
    options = game_options(locals())
    if is_column_of_hands(cards):
        options["rows"] = rows_of(options.pop("cards"), target=options.pop("target"))
    return _native.run("24 solve", options)


def deal(
    *,
    seed: int | None = None,
    all: bool = False,
    cards: int = 4,
    level: str | Iterable[str] | None = None,
    one_solution: bool = False,
    exclude: Any = None,
    target: int = 24,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """A hand from a shuffled deck, with its solutions as `solve` lists them."""
    return _native.run("24 deal", game_options(locals()))


def puzzles(
    hands: Any = None,
    *,
    count: int | None = None,
    sheets: int | None = None,
    rising: bool = False,
    seed: int | None = None,
    targets: Span | None = None,
    relative: bool = False,
    cards: int = 4,
    level: str | Iterable[str] | None = None,
    one_solution: bool = False,
    exclude: Any = None,
    target: int = 24,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """Solvable hands from easiest to hardest: all of them, or `count` for each of some `sheets`.

    Given `hands`, a list or a table, it sets those in their order, by the table's `sheet` and `target` if it
    has them. `relative` makes the levels the quarters of this game's own puzzles. `rising` has the sheets get
    harder, and `targets` gives each puzzle one of those.
    """
    options = game_options(locals())
    options["rows"] = puzzles_in(options.pop("hands"), "target", "sheet")
    return _native.run("24 puzzles", options)


def dataset(
    count: int,
    *,
    cards: Span = 4,
    targets: Span | None = None,
    test: float | None = None,
    hold_out: str = "numbers",
    unsolvable: float | None = None,
    seed: int | None = None,
    prompt: str | None = None,
    template: str | None = None,
    layout: str | None = None,
    level: str | Iterable[str] | None = None,
    exclude: Any = None,
    target: int = 24,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """Different puzzles for training and testing a model.

    `test` is about the share to hold out, and `hold_out` what the splits never share: "numbers", "target",
    or "stable" for the same numbers in every set. `unsolvable` is the share of puzzles that have no solution.
    `prompt` adds that column, as "text" or a "chat", from a `template` with {nums} and {target} or else from
    the rules. layout="verl" gives that trainer's columns.
    """
    return _native.run("24 dataset", game_options(locals()))


def moves(
    numbers: Numbers,
    target: int = 24,
    *,
    countdown: bool = False,
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    threads: int | None = None,
) -> Columns:
    """Each different next step from some numbers, winning ones first. They may be `Fraction`s, or "8/3"."""
    return _native.run("24 moves", locals())


def fit(
    cards: Iterable[Numbers],
    seconds: Iterable[float],
    target: int | Iterable[int] = 24,
    *,
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    threads: int | None = None,
) -> Columns:
    """The weights of a `model` of difficulty, from a column of hands and one of measured times.

    How well it predicts them is logged to the logger "cardsweep".
    """
    options = dict(locals())
    rows = rows_of(
        as_list(options.pop("cards")), seconds=options.pop("seconds"), target=options.pop("target")
    )
    rows["seconds"] = [float(time) if isinstance(time, Real) else time for time in rows["seconds"]]
    return _native.run("24 fit", options | {"rows": rows})


@dataclass(frozen=True)
class Marking:
    """A marked answer. `wrong_step` and `dead_end_step` count from 1, and need `steps=True`.

    `distance` is how far it lands from the target, and needs `countdown=True`.
    """

    correct: bool
    verdict: str
    value: str | None
    detail: str | None
    wrong_step: int | None = None
    dead_end_step: int | None = None
    distance: int | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.correct


@overload
def check(
    cards: Numbers,
    answer: str | Message | list[dict[str, Any]] | None,
    target: int = 24,
    *,
    countdown: bool = False,
    strict: bool = False,
    steps: bool = False,
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    threads: int | None = None,
) -> Marking: ...


@overload
def check(
    cards: Numbers,
    answer: Iterable[Any],
    target: int | Iterable[int] = 24,
    *,
    countdown: bool = False,
    strict: bool = False,
    steps: bool = False,
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    score: bool = False,
    by: Iterable[Any] | None = None,
    pass_at: int | Iterable[int] | None = None,
    threads: int | None = None,
) -> Columns: ...


def check(
    cards: Numbers,
    answer: Any,
    target: int | Iterable[int] = 24,
    *,
    countdown: bool = False,
    strict: bool = False,
    steps: bool = False,
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    score: bool = False,
    by: Iterable[Any] | None = None,
    pass_at: int | Iterable[int] | None = None,
    threads: int | None = None,
) -> Marking | Columns:
    """Mark an answer, which is text or a chat: a list of messages, or that list as JSON text.

    For a column of answers it gives columns; `cards` and `target` may then be columns too. `countdown` sets
    the show's rules, `strict` asks for a closed <answer> tag, and `steps` marks working step by step.

    A cell of the column may be a list of replies. Each then gets a row, as after pandas' `explode`, and the
    columns `row` and `reply_index` say where it stood, from 0.

    `score` gives the accuracy and the pass at each k of `pass_at` instead, for each value of the column `by`.
    """
    cards, answer = plain(cards), plain(answer)
    options = dict(locals())
    if isinstance(answer, list) and not _is_one_chat(cards, answer):
        hands = hand_for_each_row("cards", options.pop("cards"), len(answer))
        options["rows"] = rows_of(hands, answer=options.pop("answer"), target=options.pop("target"))
        if by is not None:
            if not has_items(by):
                raise ValueError("by: give the column itself, with a value for each answer")
            options["rows"]["group"], options["by"] = for_each_row("by", by, len(answer)), "group"
        return _native.run("24 check", options)
    if is_column_of_hands(cards) and cards:
        raise ValueError("a column of hands needs a column of answers, not a single one")
    if not steps:
        # Marking one answer takes less time than handing it to another thread.
        del options["threads"]
    return Marking(**_native.run_for_one_row("24 check", options))


def _is_one_chat(cards: Numbers, answers: list[Any]) -> bool:
    return bool(answers) and isinstance(answers[0], Mapping) and not is_column_of_hands(cards)


def mark(
    key: Any,
    answers: Any,
    *,
    sheet: int | None = None,
    target: int | None = None,
    countdown: bool = False,
    whole: bool = False,
    operators: str = "+-*/",
    faces: int | None = None,
    threads: int | None = None,
) -> Columns:
    """Mark a class: each pupil's score and verdicts, and then the columns of `answers`.

    `key` is a result of `puzzles`, of either game. `answers` is a table with a row for each pupil, and a
    column for each question whose name starts as "3", "Q3" or "Question 3" does.
    """
    options = dict(locals())
    form = columns_in(options.pop("answers"))
    options["key"] = puzzles_in(key, "target", "sheet", "number", "solution", "tiles_needed")
    options["headings"], options["rows"] = list(form), list(zip(*form.values(), strict=True))
    marks = _native.run("24 mark", options)
    for name, column in form.items():
        while name.lower() in map(str.lower, marks):
            name = f"input_{name}"
        marks[name] = column
    return marks
