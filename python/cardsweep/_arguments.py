"""Taking apart what only Python has: the columns and tables of other libraries, ranges, arrays and paths."""

import csv
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._types import Columns


def as_list(column: Iterable[Any]) -> list[Any]:
    """The items of a list, or of an array or series of NumPy, pandas, polars or pyarrow."""
    if _column_names(column) is not None:
        # Going through a table gives its labels or its columns, and those can pass for cards.
        raise ValueError("expected a list or a single column, but found a table or a mapping")
    for name in ("to_pylist", "to_list", "tolist"):
        if hasattr(column, name):
            return list(getattr(column, name)())
    return list(column)


def has_items(value: object) -> bool:
    """Whether `value` is a list or the like, as opposed to text, a mapping or a single number."""
    if isinstance(value, str | bytes | Mapping) or getattr(value, "ndim", None) == 0:
        return False
    return isinstance(value, Iterable)


def plain(value: Any) -> Any:
    """`value` as a list if it has items, so that it can be gone through more than once."""
    if hasattr(value, "as_py"):
        return value.as_py()
    return as_list(value) if has_items(value) else value


def is_column_of_hands(cards: object) -> bool:
    """Tells ["3 3 8 8"] and [[3, 3, 8, 8]] from the single hand [3, 3, 8, 8]. `cards` is `plain`."""
    if not isinstance(cards, list):
        return False
    return not cards or any(_is_hand(item) for item in cards)


def _is_hand(item: object) -> bool:
    if isinstance(item, int):
        return False
    return _native.is_hand(item) if isinstance(item, str) else has_items(item)


def for_each_row(name: str, value: Any, rows: int) -> list[Any]:
    """A column of that many `rows`. A single value stands for all."""
    column = plain(value)
    if not isinstance(column, list):
        return [column] * rows
    if len(column) != rows:
        raise ValueError(f"{name} has {len(column)} rows, but {rows} are needed")
    return column


def hand_for_each_row(name: str, cards: Any, rows: int) -> list[Any]:
    """A column of that many hands. A single hand stands for all, even if it has `rows` numbers."""
    cards = plain(cards)
    return for_each_row(name, cards, rows) if is_column_of_hands(cards) else [cards] * rows


def rows_of(hands: Any, **columns: Any) -> Columns:
    """A list of `hands`, and beside it each of the `columns`."""
    return {"cards": hands} | {name: for_each_row(name, value, len(hands)) for name, value in columns.items()}


def puzzles_in(puzzles: Any, *optional: str) -> Columns | None:
    """A column of hands; or those of a table such as a result, with the `optional` columns that it has."""
    if puzzles is None:
        return None
    if isinstance(puzzles, str):
        return rows_of([puzzles])
    names = _column_names(puzzles)
    if names is None:
        return rows_of(as_list(puzzles))
    # A name that is already in lower case sorts last, and so wins.
    spelling = {name.strip().lower(): name for name in sorted(map(str, names))}
    for name in ("cards", "nums", "numbers", "tiles"):
        if name in spelling:
            others = {other: puzzles[spelling[other]] for other in optional if other in spelling}
            return rows_of(as_list(puzzles[spelling[name]]), **others)
    if "reward_model" in names:
        truths = [model["ground_truth"] for model in as_list(puzzles["reward_model"])]
        return rows_of([truth["numbers"] for truth in truths], target=[truth["target"] for truth in truths])
    raise ValueError("a table of puzzles needs a column cards, nums or numbers")


def columns_in(table: Any) -> Columns:
    """Each column of a table of any library, as a list."""
    names = _column_names(table)
    if names is None:
        raise ValueError("expected a table, such as a dict of columns or a data frame")
    return {str(name): as_list(table[name]) for name in names}


def _column_names(table: Any) -> list[str] | None:
    if isinstance(table, Mapping):
        return list(table)
    for attribute in ("column_names", "columns"):
        if hasattr(table, attribute):
            return list(getattr(table, attribute))
    return None


def game_options(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """The `keywords` of a function of the 24 game or of Countdown, as the library takes them."""
    options = dict(keywords)
    options["model"] = _weights(options.get("model"))
    if "exclude" in options:
        options["exclude"] = puzzles_in(options["exclude"], "target")
    for name in ("values", "targets", "cards"):
        span = options.get(name)
        if isinstance(span, range) and span.step == 1 and span.stop != span.start + 1:
            options[name] = f"{span.start}..{span.stop - 1}"
    return options


def _weights(model: Any) -> list[tuple[str, float]] | None:
    """The features and weights in a result of `fit`, or in a file that `analyze 24 fit` wrote."""
    if model is None:
        return None
    try:
        if isinstance(model, str | os.PathLike):
            with open(model, encoding="utf-8-sig", newline="") as file:
                pairs = [(row["feature"], row["weight"]) for row in csv.DictReader(file)]
        else:
            pairs = list(zip(as_list(model["feature"]), as_list(model["weight"]), strict=True))
        return [(str(feature), float(weight)) for feature, weight in pairs]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("a model has the columns feature and weight, as `fit` gives them") from error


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
