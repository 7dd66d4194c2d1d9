"""The 24 game and its relatives: make a target from some numbers with + - * /.

Keywords that several functions share:

- `target` is the number to make, `operators` are those allowed, and `whole` forbids fractions in a step.
- `values` are those of the deck, and `cards` is how many a hand has.
- `level` keeps puzzles of some levels, and `one_solution` those with one distinct solution.
- `exclude` leaves out a list of hands, or those of a table such as an earlier result.
- `model` grades by a result of `fit`, or by the CSV file at that path.
- Without a `seed` a new one is drawn, and logged to the logger "cardsweep".
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, overload

from . import _native
from ._columns import as_list, for_each_row, hand_for_each_row, is_column_of_hands, plain, puzzles_in
from ._game import hand_choice, logger, seed_or_new, weights
from ._types import Columns, Message, Numbers, Span

__all__ = ["Marking", "check", "dataset", "deal", "fit", "moves", "puzzles", "solve", "sweep"]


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
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """Every hand, with its solutions counted and graded.

    `solvable_only` finds just one solution for each. `targets` counts the hands that reach each of them.
    """
    game = _native.Game(values, target, whole, operators, weights(model), threads)
    if targets is None:
        return game.sweep(hand_choice(cards, level, one_solution, exclude, target), solvable_only)
    if target != 24 or level is not None or one_solution or exclude is not None or model is not None:
        raise ValueError("targets cannot be used with target, level, one_solution, exclude or model")
    return game.sweep_targets(cards, targets)


def solve(
    cards: Numbers,
    target: int | Iterable[int] = 24,
    *,
    all: bool = False,
    one_solution: bool = False,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """The distinct solutions of a hand, easiest first; `all` lists every expression, `one_solution` one.

    For a column of hands it gives each one's row of `sweep`; `target` may then be a column too.
    """
    cards = plain(cards)
    if not is_column_of_hands(cards):
        if all and one_solution:
            raise ValueError("all cannot be used with one_solution")
        return _native.Game(values, target, whole, operators, weights(model), threads).solve(
            cards, all, one_solution
        )
    if all or one_solution:
        raise ValueError("all and one_solution are for a single hand, not a column")
    hands = list(cards)
    game = _native.Game(values, 24, whole, operators, weights(model), threads)
    return game.grade(hands, for_each_row("target", target, len(hands)))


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
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """A hand from a shuffled deck, with its solutions as `solve` lists them."""
    game = _native.Game(values, target, whole, operators, weights(model), threads)
    return game.deal(hand_choice(cards, level, one_solution, exclude, target), seed_or_new(seed), all)


def puzzles(
    hands: Any = None,
    *,
    count: int | None = None,
    sheets: int | None = None,
    seed: int | None = None,
    relative: bool = False,
    cards: int = 4,
    level: str | Iterable[str] | None = None,
    one_solution: bool = False,
    exclude: Any = None,
    target: int = 24,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """Solvable hands from easiest to hardest: all of them, or `count` for each of some `sheets`.

    Given `hands`, a list or a table, it sets those in their order. `relative` makes the levels the quarters
    of this game's own puzzles.
    """
    game = _native.Game(values, target, whole, operators, weights(model), threads)
    if hands is not None:
        if one_solution or any(option is not None for option in (count, sheets, seed, level, exclude)):
            raise ValueError("hands cannot be used with count, sheets, seed, level, one_solution or exclude")
        return game.own_puzzles(*puzzles_in(hands, target), relative)
    choice = hand_choice(cards, level, one_solution, exclude, target)
    if count is not None:
        return game.draw_puzzles(choice, relative, count, sheets, seed_or_new(seed))
    if sheets is not None:
        raise ValueError("sheets needs count")
    return game.all_puzzles(choice, relative)


def dataset(
    count: int,
    *,
    cards: Span = 4,
    targets: Span | None = None,
    test: float | None = None,
    hold_out: str = "numbers",
    unsolvable: float | None = None,
    seed: int | None = None,
    target: int = 24,
    values: Span = "1..13",
    whole: bool = False,
    operators: str = "+-*/",
    model: Any = None,
    threads: int | None = None,
) -> Columns:
    """Different puzzles for training and testing a model.

    `test` is about the share to hold out, and `hold_out` what the splits never share: "numbers" or "target".
    `unsolvable` is the share of puzzles that have no solution.
    """
    if test is None and hold_out != "numbers":
        raise ValueError("hold_out needs test")
    if targets is None:
        targets = target
    elif target != 24:
        raise ValueError("targets cannot be used with target")
    game = _native.Game(values, target, whole, operators, weights(model), threads)
    return game.dataset(count, cards, targets, test, hold_out, unsolvable, seed_or_new(seed))


def moves(
    numbers: Numbers,
    target: int = 24,
    *,
    countdown: bool = False,
    whole: bool = False,
    operators: str = "+-*/",
    threads: int | None = None,
) -> Columns:
    """Each different next step from some numbers, winning ones first. They may be `Fraction`s, or "8/3"."""
    return _native.moves(plain(numbers), target, countdown, whole, operators, threads)


def fit(
    cards: Iterable[Numbers],
    seconds: Iterable[float],
    target: int | Iterable[int] = 24,
    *,
    whole: bool = False,
    operators: str = "+-*/",
    threads: int | None = None,
) -> Columns:
    """The weights of a `model` of difficulty, from a column of hands and one of measured times.

    How well it predicts them is logged to the logger "cardsweep".
    """
    hands = as_list(cards)
    times = for_each_row("seconds", seconds, len(hands))
    targets = for_each_row("target", target, len(hands))
    model, correlation, before = _native.fit(hands, times, targets, whole, operators, threads)
    logger.info(
        "cross-validated Spearman correlation: %.3f; the built-in model gives %.3f", correlation, before
    )
    return model


@dataclass(frozen=True)
class Marking:
    """A marked answer. `wrong_step` and `dead_end_step` count from 1, and need `steps=True`."""

    correct: bool
    verdict: str
    value: str | None
    detail: str | None
    wrong_step: int | None = None
    dead_end_step: int | None = None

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
    threads: int | None = None,
) -> Marking | Columns:
    """Mark an answer, which is text or a list of chat messages.

    For a column of answers it gives columns; `cards` and `target` may then be columns too. `countdown` sets
    the show's rules, `strict` reads only a closed <answer> tag, and `steps` marks working step by step.
    """
    checker = _native.Checker(countdown, whole, operators, strict, steps)
    cards, answer = plain(cards), plain(answer)
    if not isinstance(answer, list) or _is_one_chat(cards, answer):
        if is_column_of_hands(cards) and cards:
            raise ValueError("a column of hands needs a column of answers, not a single one")
        return Marking(*checker.check(cards, answer, target))
    rows = len(answer)
    hands = hand_for_each_row("cards", cards, rows)
    return checker.check_columns(hands, answer, for_each_row("target", target, rows), threads)


def _is_one_chat(cards: Numbers, answers: list[Any]) -> bool:
    return bool(answers) and isinstance(answers[0], Mapping) and not is_column_of_hands(cards)
