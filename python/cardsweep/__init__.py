"""Exact, exhaustive analysis of card games.

Each command of the program `analyze` that writes rows is a function here, with its options as keywords.
It returns a dict of the command's columns, which pandas, polars and pyarrow take as it is.

A poker card is text such as "As", or the number 4 * rank + suit, with ranks from the two and suits in the
order c d h s. Bad input raises ValueError. `threads` defaults to RAYON_NUM_THREADS, or else to all cores.
"""

from . import countdown, holdem, omaha, rewards, short_deck, twenty_four
from ._history import history
from ._native import VERSION as _VERSION
from ._tournament import icm

__all__ = ["countdown", "history", "holdem", "icm", "omaha", "rewards", "short_deck", "twenty_four"]
__version__ = _VERSION
