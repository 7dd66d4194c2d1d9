"""Texas hold'em: ranks, showdowns, ranges, equity, and tables for bots."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import card_array
from ._native import holdem_evaluate as evaluate
from ._types import Amounts, Cards, Columns

__all__ = [
    "call",
    "equity",
    "evaluate",
    "evaluate_many",
    "hits",
    "index_many",
    "outs",
    "preflop",
    "push_fold",
    "range",
    "rank",
    "showdown",
    "strength",
    "sweep",
]


def evaluate_many(hands: ArrayLike, *, threads: int | None = None) -> NDArray[np.int16]:
    """The rank of each row of an array of shape (n, 5 to 7), as `evaluate` gives it."""
    return _native.evaluate_many(card_array(hands), threads)


def sweep(
    *,
    cards: int = 7,
    by: str = "category",
    given: Cards | None = None,
    dead: Cards | None = None,
    kernel: str = "auto",
    threads: int | None = None,
) -> Columns:
    """Count every hand of 5, 6 or 7 `cards` by "category", "rank" or "starting-hand".

    `given` cards are in every hand, and `dead` ones in none.
    """
    return _native.run("poker sweep", locals())


def rank(cards: Cards, *, board: Cards | None = None) -> Columns:
    """Rank and describe five to seven cards, some of which may be given as a `board`."""
    return _native.run("poker rank", locals())


def showdown(
    hands: str | Iterable[Cards],
    *,
    board: Cards | None = None,
    hand_size: int | None = None,
    put_in: Iterable[int] | None = None,
    folded: Iterable[int] | None = None,
    dead_money: int | None = None,
) -> Columns:
    """Who wins, with what, and why: a row for each player.

    A hand has two cards with a `board`, or five to seven without. `hand_size` splits a plain run of cards.
    `put_in` gives each player's chips, for side pots, and `folded` the chips of those who are out.
    `dead_money`, such as a big-blind ante, joins the main pot.
    """
    return _native.run("poker showdown", locals())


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
    threads: int | None = None,
) -> Columns:
    """Each player's share of the pot, for two to ten hands or ranges.

    It is sampled, as the column `method` then says, if `samples` is given, or if enumerating would take over
    ten seconds and `exact` is not set. `by` breaks the equity of one `player` down by "holding",
    "starting-hand", "card" or "flop". The chips are as in `showdown`.
    """
    return _native.run("poker equity", locals())


def range(
    range: Cards,
    *,
    board: Cards | None = None,
    dead: Cards | None = None,
    keep: str | Iterable[str] | None = None,
    text: bool = False,
) -> Columns:
    """The holdings of a range that `board` and `dead` leave, or with `text` one row of short text.

    `keep` narrows it to some classes of `hits`, as in "top pair+,flush draw" or ["top pair+", "flush draw"].
    In "oesd!top pair+", the ! is "but not".
    """
    return _native.run("poker range", locals())


def preflop(*, matrix: bool = False, threads: int | None = None) -> Columns:
    """Every starting hand's exact equity against a random hand, or with `matrix` against each other one."""
    return _native.run("poker preflop", locals())


def outs(
    hands: str | Iterable[Cards], *, board: Cards, dead: Cards | None = None, threads: int | None = None
) -> Columns:
    """What each next card does for the first of `hands`, against the others or else a random hand."""
    return _native.run("poker outs", locals())


def hits(
    range: Cards | Iterable[Cards],
    *,
    board: Cards | Iterable[Cards] | None = None,
    dead: Cards | None = None,
    by: str = "class",
    threads: int | None = None,
) -> Columns:
    """The made hands and draws of a range by "class", "holding" or "flop"; without a board, on all flops.

    With a list of ranges or of boards, the rows end in `player` and `board`.
    """
    return _native.run("holdem hits", locals())


def call(
    range: Cards,
    bettor: Cards,
    *,
    pot: float,
    bet: float,
    board: Cards | None = None,
    dead: Cards | None = None,
    by: str = "holding",
    text: bool = False,
    threads: int | None = None,
) -> Columns:
    """What each holding of `range` gains by calling a `bet` into `pot`, if there is no more betting.

    `by` may also be "starting-hand", "class" or "range". `text` gives the holdings that gain as short text.
    """
    return _native.run("holdem call", locals())


def push_fold(
    stacks: Amounts,
    *,
    prizes: Amounts | None = None,
    blinds: Amounts | None = None,
    ante: float | None = None,
    bb_ante: float | None = None,
    others: Amounts | None = None,
    seat: int | str | None = None,
    against: int | str | None = None,
    hand: Cards | None = None,
    by: str = "hand",
    threads: int | None = None,
) -> Columns:
    """Which hands to push and to call with, by "hand", "range" or "seat", for chips or for `prizes`.

    `stacks` are in the order of action, so the last two post the blinds. Amounts are big blinds, or chips if
    `blinds` gives the small and the big one. `others` are the stacks at other tables. `seat`, `against` and
    `hand` narrow the rows. The model leaves out a second caller, smaller raises, and later hands.
    """
    return _native.run("holdem push-fold", locals())


def strength(
    *,
    street: str | None = None,
    board: Cards | None = None,
    bins: int | None = None,
    compact: bool = False,
    threads: int | None = None,
) -> Columns:
    """Every holding against a random hand, on one `board` or on all of a `street`: "flop", "turn" or "river".

    `bins` adds a histogram of the equity on the river. With `compact`, and always for the river's table of
    3.3 GB, `hand` and `board` are arrays with a row of card numbers for each deal.
    """
    return _native.holdem_strength(locals(), compact, threads)


def index_many(hands: ArrayLike, boards: ArrayLike, *, threads: int | None = None) -> NDArray[np.int64]:
    """The row of each deal in its street's `strength`, for arrays of shapes (n, 2) and (n, 3 to 5)."""
    return _native.index_many(card_array(hands), card_array(boards), threads)
