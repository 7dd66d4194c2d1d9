"""Reading whole columns, whichever library they come from."""

from collections.abc import Iterable, Mapping
from typing import Any

from . import _native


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


def puzzles_in(puzzles: Any, target: int) -> tuple[list[Any], list[Any]]:
    """The hands and targets of a column of hands, or of a table such as an earlier result."""
    if puzzles is None:
        return [], []
    if isinstance(puzzles, str):
        return [puzzles], [target]
    names = _column_names(puzzles)
    if names is None:
        hands = as_list(puzzles)
        return hands, [target] * len(hands)
    for name in ("cards", "nums", "numbers"):
        if name in names:
            hands = as_list(puzzles[name])
            targets = puzzles["target"] if "target" in names else target
            return hands, for_each_row("target", targets, len(hands))
    raise ValueError("a table of puzzles needs a column cards, nums or numbers")


def _column_names(table: Any) -> list[str] | None:
    if isinstance(table, Mapping):
        return list(table)
    for attribute in ("column_names", "columns"):
        if hasattr(table, attribute):
            return list(getattr(table, attribute))
    return None
