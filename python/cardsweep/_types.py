"""Names for the kinds of value that many functions take or give."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex, TypeAlias

Columns: TypeAlias = dict[str, Any]
"""A result. Numbers are NumPy arrays; text, and any column with a missing value (None), is a list."""

Cards: TypeAlias = str | SupportsIndex | Iterable[str | SupportsIndex]
"""Poker cards: "As Kh", ["As", "Kh"] or [51, 46]."""

Amounts: TypeAlias = str | Iterable[float]
"""Stacks or prizes: "10,25,8.5" or [10, 25, 8.5]."""

Numbers: TypeAlias = str | Iterable[Any]
"""The numbers of a puzzle: "3 3 8 8" or [3, 3, 8, 8]."""

Span: TypeAlias = str | int | Iterable[int]
"""Some whole numbers: "1..10", range(1, 11) or [25, 50]."""

Message: TypeAlias = Mapping[str, Any]

Reply: TypeAlias = str | Message | Sequence[Message] | None
"""What a model said: text, or chat messages, of which the assistant's last counts."""
