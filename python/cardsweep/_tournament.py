"""What chips are worth in a tournament."""

from . import _native
from ._types import Amounts, Columns


def icm(stacks: Amounts, prizes: Amounts, *, threads: int | None = None) -> Columns:
    """Each player's mean prize by the independent chip model, for up to 10,000 `stacks`.

    `prizes` are those that are still to be won, from the winner's down.
    """
    return _native.run("icm", locals())
