"""Countdown's numbers round. `twenty_four.check` marks answers to it, with `countdown=True`."""

from collections.abc import Iterable
from typing import Any

from . import _native
from ._arguments import game_options, is_column_of_hands, plain, puzzles_in, rows_of
from ._types import Columns, Numbers, Span

__all__ = ["dataset", "puzzles", "solve", "sweep"]


def sweep(*, by: str = "selection", large: int | None = None, threads: int | None = None) -> Columns:
    """Every game, by "selection" or "target". `large` is how many of 25, 50, 75 and 100 a selection has."""
    return _native.run("countdown sweep", locals())


def solve(
    tiles: Numbers, target: int | Iterable[int], *, faces: int | None = None, threads: int | None = None
) -> Columns:
    """The exact answer with the fewest tiles, or else the nearest.

    For a column of selections it gives a row for each; `target` may then be a column too. `faces` is what
    "J", "Q" and "K" each count, in place of 11, 12 and 13.
    """
    tiles = plain(tiles)
    if not is_column_of_hands(tiles):
        return _native.run("countdown solve", locals())
    rows = rows_of(tiles, target=target)
    return _native.run("countdown solve", {"rows": rows, "faces": faces, "threads": threads})


def puzzles(
    games: Any = None,
    *,
    count: int | None = None,
    sheets: int | None = None,
    rising: bool = False,
    seed: int | None = None,
    large: int | None = None,
    targets: Span | None = None,
    level: str | Iterable[str] | None = None,
    exclude: Any = None,
    threads: int | None = None,
) -> Columns:
    """`count` solvable games for each of some `sheets`, easiest first; or those of the table `games`.

    A game that needs up to three tiles is "easy", four "medium", five "hard" and six "expert". The other
    keywords are as in `twenty_four.puzzles`.
    """
    options = game_options(locals())
    options["rows"] = puzzles_in(options.pop("games"), "target", "sheet")
    return _native.run("countdown puzzles", options)


def dataset(
    count: int,
    *,
    large: int | None = None,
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
    threads: int | None = None,
) -> Columns:
    """Different games for training and testing a model. The keywords are as in `twenty_four.dataset`."""
    return _native.run("countdown dataset", game_options(locals()))
