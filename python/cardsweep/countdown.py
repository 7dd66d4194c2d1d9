"""Countdown's numbers round. `twenty_four.check` marks answers to it, with `countdown=True`."""

from collections.abc import Iterable

from . import _native
from ._arguments import is_column_of_hands, plain, rows_of
from ._types import Columns, Numbers

__all__ = ["solve", "sweep"]


def sweep(*, by: str = "selection", large: int | None = None, threads: int | None = None) -> Columns:
    """Every game, by "selection" or "target". `large` is how many of 25, 50, 75 and 100 a selection has."""
    return _native.run("countdown sweep", locals())


def solve(tiles: Numbers, target: int | Iterable[int], *, threads: int | None = None) -> Columns:
    """The exact answer with the fewest tiles, or else the nearest.

    For a column of selections it gives a row for each; `target` may then be a column too.
    """
    tiles = plain(tiles)
    if not is_column_of_hands(tiles):
        return _native.run("countdown solve", locals())
    return _native.run("countdown solve", {"rows": rows_of(tiles, target=target), "threads": threads})
