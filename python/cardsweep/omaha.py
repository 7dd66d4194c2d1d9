"""Omaha: hands of four to six cards, of which exactly two play with three of the board."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import card_array
from ._native import omaha_evaluate as evaluate
from ._types import Cards, Columns

__all__ = ["equity", "evaluate", "evaluate_many", "preflop", "range", "rank", "showdown", "sweep"]

_GAME = {"game": "omaha"}


def evaluate_many(hand: ArrayLike, board: ArrayLike, *, threads: int | None = None) -> NDArray[np.int16]:
    """The rank of each deal, as `evaluate` gives it, for arrays of shapes (n, 4 to 6) and (n, 3 to 5)."""
    return _native.omaha_evaluate_many(card_array(hand), card_array(board), threads)


def sweep(
    *,
    given: Cards | None = None,
    board: Cards | None = None,
    dead: Cards | None = None,
    threads: int | None = None,
) -> Columns:
    """Count every deal of four cards and a board by category. `given` cards are in every hand."""
    return _native.run("omaha sweep", locals())


def rank(hand: Cards, *, board: Cards) -> Columns:
    """Rank and describe a hand on a board of three to five cards, for high and for low."""
    return _native.run("omaha rank", locals())


def showdown(
    hands: str | Iterable[Cards],
    *,
    board: Cards,
    hi_lo: bool = False,
    hand_size: int | None = None,
    put_in: Iterable[int] | None = None,
    folded: Iterable[int] | None = None,
    dead_money: int | None = None,
) -> Columns:
    """Who wins, with what, and why: a row for each player.

    With `hi_lo`, half the pot goes to the best low. `hand_size` splits a plain run of cards. `put_in` gives
    each player's chips, for side pots, and `folded` the chips of those who are out.
    `dead_money`, such as a big-blind ante, joins the main pot.
    """
    return _native.run("poker showdown", locals() | _GAME)


def equity(
    ranges: str | Iterable[Cards],
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    hi_lo: bool = False,
    cards: int | None = None,
    by: str | None = None,
    player: int = 1,
    exact: bool = False,
    samples: int | None = None,
    seed: int = 0,
    put_in: Iterable[int] | None = None,
    folded: Iterable[int] | None = None,
    dead_money: int | None = None,
    threads: int | None = None,
) -> Columns:
    """Each player's share of the pot, for hands or for ranges in the notation of ProPokerTools.

    `cards` is the size of the hands, by default that of the exact hands or else four. The result is sampled,
    as the column `method` then says, if `samples` is given, or if enumerating would take over ten seconds
    and `exact` is not set. `hi_lo` and the chips are as in `showdown`. On a flop or turn, by="card" gives the
    exact equity of one `player` after each next card.
    """
    return _native.run("poker equity", locals() | _GAME)


def range(
    range: Cards,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    cards: int | None = None,
    hi_lo: bool = False,
    text: bool = False,
    threads: int | None = None,
) -> Columns:
    """The hands of a range that `board` and `dead` leave, or with `text` one row of short text.

    With `hi_lo`, a percentage such as 15%6h takes the best hands of that game.
    """
    return _native.run("omaha range", locals())


def preflop(*, threads: int | None = None) -> Columns:
    """Every starting hand's exact equity against a random hand, best first. It takes some seconds."""
    return _native.run("omaha preflop", locals())
