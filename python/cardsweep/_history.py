"""Hand histories."""

import os
from collections.abc import Iterable

from . import _native
from ._types import Columns


def history(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    player: str | None = None,
    by: str = "hand",
    encoding: str | None = None,
    threads: int | None = None,
) -> Columns:
    """Replays and audits hand histories: a row for each player in each hand, or totals with by="player".

    `paths` are files, folders or zip archives of PokerStars' or GGPoker's text, or of PHH. A damaged hand or
    file gives a warning, and the rest go on. Money is in floats, which print as the exact amounts.
    """
    if isinstance(paths, str | bytes | os.PathLike):
        paths = [paths]
    paths = [os.fsdecode(path) for path in paths]
    return _native.run("history", locals())
