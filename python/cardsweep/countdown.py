"""Countdown's numbers round. `twenty_four.check` marks answers to it, with `countdown=True`."""

from collections.abc import Iterable

from . import _native
from ._arguments import is_column_of_hands, plain, rows_of
from ._types import Columns, Numbers

__all__ = ["solve", "sweep"]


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
