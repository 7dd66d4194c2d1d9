"""Short deck: hold'em with the 36 cards from six up, which keep their usual numbers.

A 6 7 8 9 is the lowest straight, and a flush beats a full house. A straight beats three of a kind, unless
`trips_beat_straight` is set.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import card_array
from ._native import short_deck_evaluate as evaluate
from ._types import Cards, Columns

__all__ = ["equity", "evaluate", "evaluate_many", "outs", "preflop", "range", "rank", "showdown", "sweep"]

_GAME = {"game": "short-deck"}


def evaluate_many(
    hands: ArrayLike, *, trips_beat_straight: bool = False, threads: int | None = None
) -> NDArray[np.int16]:
    """The rank of each row of an array of shape (n, 5 to 7), as `evaluate` gives it."""
    cards = card_array(hands)
    return _native.evaluate_many(cards, threads, short_deck=True, trips_beat_straight=trips_beat_straight)


def sweep(
    *,
    cards: int = 7,
    by: str = "category",
    given: Cards | None = None,
    dead: Cards | None = None,
    kernel: str = "auto",
    trips_beat_straight: bool = False,
    threads: int | None = None,
) -> Columns:
    """Count every hand of 5, 6 or 7 `cards` by "category", "rank" or "starting-hand".

    `given` cards are in every hand, and `dead` ones in none.
    """
    return _native.run("poker sweep", locals() | _GAME)


def rank(cards: Cards, *, board: Cards | None = None, trips_beat_straight: bool = False) -> Columns:
    """Rank and describe five to seven cards, some of which may be given as a `board`."""
    return _native.run("poker rank", locals() | _GAME)


def showdown(
    hands: str | Iterable[Cards],
    *,
    board: Cards | None = None,
    hand_size: int | None = None,
    put_in: Iterable[int] | None = None,
    folded: Iterable[int] | None = None,
    dead_money: int | None = None,
    trips_beat_straight: bool = False,
) -> Columns:
    """Who wins, with what, and why: a row for each player.

    A hand has two cards with a `board`, or five to seven without. `hand_size` splits a plain run of cards.
    `put_in` gives each player's chips, for side pots, and `folded` the chips of those who are out.
    `dead_money`, such as a big-blind ante, joins the main pot.
    """
    return _native.run("poker showdown", locals() | _GAME)


def equity(
    ranges: str | Iterable[Cards],
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    by: str | None = None,
    player: int = 1,
    exact: bool = False,
    samples: int | None = None,
    seed: int = 0,
    put_in: Iterable[int] | None = None,
    folded: Iterable[int] | None = None,
    dead_money: int | None = None,
    trips_beat_straight: bool = False,
    threads: int | None = None,
) -> Columns:
    """Each player's share of the pot, for two to ten hands or ranges.

    It is sampled, as the column `method` then says, if `samples` is given, or if enumerating would take over
    ten seconds and `exact` is not set. `by` breaks the equity of one `player` down by "holding",
    "starting-hand", "card" or "flop". The chips are as in `showdown`.
    """
    return _native.run("poker equity", locals() | _GAME)


def range(
    range: Cards,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    text: bool = False,
    trips_beat_straight: bool = False,
) -> Columns:
    """The holdings of a range that `board` and `dead` leave, or with `text` one row of short text."""
    return _native.run("poker range", locals() | _GAME)


def preflop(
    *, matrix: bool = False, trips_beat_straight: bool = False, threads: int | None = None
) -> Columns:
    """Every starting hand's exact equity against a random hand, or with `matrix` against each other one."""
    return _native.run("poker preflop", locals() | _GAME)


def outs(
    hands: str | Iterable[Cards],
    *,
    board: Cards,
    dead: Cards | None = None,
    trips_beat_straight: bool = False,
    threads: int | None = None,
) -> Columns:
    """What each next card does for the first of `hands`, against the others or else a random hand."""
    return _native.run("poker outs", locals() | _GAME)
