"""Putting the arguments of the poker functions into the form that the extension takes."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._columns import as_list
from ._types import Cards


def players(hands: str | Iterable[Cards]) -> list[Cards]:
    """One item for each player. In a single text, bars separate them."""
    if isinstance(hands, str):
        return [*hands.split("|")]
    return as_list(hands)


def card_array(rows: ArrayLike) -> NDArray[Any]:
    """An array with a row of card numbers for each hand. One that can be read in place is not copied."""
    if np.ma.isMaskedArray(rows):
        # A masked card becomes None, which is refused with its row.
        return _native.card_numbers(np.ma.asarray(rows).tolist())
    if isinstance(rows, list | tuple):
        # NumPy would turn every number into text or a float for the sake of one such item.
        return _native.card_numbers(rows)
    array = np.asarray(rows)
    if array.dtype.kind in "OUT" and array.ndim > 0:
        return _native.card_numbers(array)
    if array.ndim != 2:
        raise ValueError(f"expected an array with a row for each hand, but its shape is {array.shape}")
    if array.dtype.kind not in "iu":
        raise ValueError(f"cards are whole numbers or text, but the array holds {array.dtype}")
    if not (array.dtype.isnative and array.flags.aligned):
        return array.astype(array.dtype.newbyteorder("="))
    return array
