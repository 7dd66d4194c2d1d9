"""The extension module. Only the three `evaluate` functions are for users, under their games' names."""

from collections.abc import Iterable
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

from ._types import Cards, Columns, Numbers, Reply

__all__ = [
    "VERSION",
    "Marker",
    "card_numbers",
    "evaluate_many",
    "holdem_evaluate",
    "holdem_strength",
    "index_many",
    "is_hand",
    "is_missing",
    "omaha_evaluate",
    "omaha_evaluate_many",
    "run",
    "run_for_one_row",
    "short_deck_evaluate",
]

VERSION: str

def run(command: str, keywords: dict[str, Any]) -> Columns:
    """The columns of a command's rows."""

def run_for_one_row(command: str, keywords: dict[str, Any]) -> dict[str, Any]:
    """The cells of a command's only row, as plain values."""

def holdem_strength(keywords: dict[str, Any], compact: bool, threads: int | None) -> Columns: ...
def holdem_evaluate(cards: Cards) -> int:
    """The rank of five to seven cards, from 1 for a royal flush to 7462."""

def short_deck_evaluate(cards: Cards, *, trips_beat_straight: bool = False) -> int:
    """The rank of five to seven cards of the short deck, from 1 for a royal flush to 1404."""

def omaha_evaluate(hand: Cards, board: Cards) -> int:
    """The rank of a hand of four to six cards on a board of three to five, from 1 to 7462."""

def card_numbers(rows: Iterable[Any]) -> NDArray[np.uint8]:
    """Rows of cards in any spelling, as an array of their numbers."""

def evaluate_many(
    hands: NDArray[Any], threads: int | None, *, short_deck: bool = False, trips_beat_straight: bool = False
) -> NDArray[np.int16]: ...
def index_many(hands: NDArray[Any], boards: NDArray[Any], threads: int | None) -> NDArray[np.int64]: ...
def omaha_evaluate_many(
    hands: NDArray[Any], boards: NDArray[Any], threads: int | None
) -> NDArray[np.int16]: ...

@final
class Marker:
    """The rules that a reward marks by."""

    def __new__(
        cls, strict: bool, countdown: bool, whole: bool, operators: str, faces: int | None, thinking: bool
    ) -> Marker: ...
    def is_correct(self, reply: Reply, numbers: Numbers, target: int, prompt: Reply) -> bool | None:
        """Whether the answer in `reply` is correct; None if no answer can be found and read."""

def is_missing(value: object) -> bool:
    """Whether a cell is None, NaN or the like."""

def is_hand(text: str) -> bool:
    """Whether `text` is a whole hand, and not one card of it."""
