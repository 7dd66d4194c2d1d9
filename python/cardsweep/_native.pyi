"""The extension module. Only the three `evaluate` functions are for users, under their games' names."""

from collections.abc import Iterable, Sequence
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

from ._types import Cards, Columns, Numbers, Reply, Span

__all__ = [
    "VERSION",
    "Checker",
    "Game",
    "HandChoice",
    "Poker",
    "TwoCardGame",
    "card_numbers",
    "column_of_counts",
    "countdown_solve",
    "countdown_sweep",
    "fit",
    "holdem_evaluate",
    "holdem_hits",
    "holdem_strength",
    "index_many",
    "is_correct",
    "is_hand",
    "moves",
    "omaha_evaluate",
    "omaha_evaluate_many",
    "omaha_preflop",
    "omaha_range",
    "omaha_rank",
    "omaha_sweep",
    "short_deck_evaluate",
]

VERSION: str

def holdem_evaluate(cards: Cards) -> int:
    """The rank of five to seven cards, from 1 for a royal flush to 7462."""

def short_deck_evaluate(cards: Cards, *, trips_beat_straight: bool = False) -> int:
    """The rank of five to seven cards of the short deck, from 1 for a royal flush to 1404."""

def omaha_evaluate(hand: Cards, board: Cards) -> int:
    """The rank of a hand of four to six cards on a board of three to five, from 1 to 7462."""

def card_numbers(rows: Iterable[Any]) -> NDArray[np.uint8]:
    """Rows of cards in any spelling, as an array of their numbers."""

def column_of_counts(counts: list[int | None]) -> Any:
    """A column of these counts, for the tests."""

@final
class TwoCardGame:
    """Hold'em, or short deck in one of its orders."""

    @staticmethod
    def holdem() -> TwoCardGame: ...
    @staticmethod
    def short_deck(trips_beat_straight: bool) -> TwoCardGame: ...
    def evaluate_many(self, hands: NDArray[Any], threads: int | None) -> NDArray[np.int16]: ...
    def sweep(
        self, cards: int, by: str, given: Cards | None, dead: Cards | None, kernel: str, threads: int | None
    ) -> Columns: ...
    def rank(self, cards: Cards, board: Cards | None) -> Columns: ...
    def range(
        self, range: Cards, board: Cards | None, dead: Cards | None, keep: str | None, text: bool
    ) -> Columns: ...
    def preflop(self, matrix: bool, threads: int | None) -> Columns: ...
    def outs(
        self, hands: Sequence[Cards], board: Cards, dead: Cards | None, threads: int | None
    ) -> Columns: ...

@final
class Poker:
    """A poker game, and the pots that it is played for."""

    @staticmethod
    def two_cards(game: TwoCardGame, put_in: Iterable[int] | None, folded: Iterable[int] | None) -> Poker: ...
    @staticmethod
    def omaha(
        cards: int | None, hi_lo: bool, put_in: Iterable[int] | None, folded: Iterable[int] | None
    ) -> Poker: ...
    def showdown(self, hands: Sequence[Cards], board: Cards | None, hand_size: int | None) -> Columns: ...
    def equity(
        self,
        ranges: Sequence[Cards],
        board: Cards | None,
        dead: Cards | None,
        by: str | None,
        player: int,
        exact: bool,
        samples: int | None,
        seed: int,
        threads: int | None,
    ) -> Columns: ...

def holdem_hits(
    range: Cards, board: Cards | None, dead: Cards | None, by: str, threads: int | None
) -> Columns: ...
def holdem_strength(
    street: str | None, board: Cards | None, bins: int | None, compact: bool, threads: int | None
) -> Columns: ...
def index_many(hands: NDArray[Any], boards: NDArray[Any], threads: int | None) -> NDArray[np.int64]: ...
def omaha_evaluate_many(
    hands: NDArray[Any], boards: NDArray[Any], threads: int | None
) -> NDArray[np.int16]: ...
def omaha_sweep(
    given: Cards | None, board: Cards | None, dead: Cards | None, threads: int | None
) -> Columns: ...
def omaha_rank(hand: Cards, board: Cards) -> Columns: ...
def omaha_range(
    range: Cards, board: Cards | None, dead: Cards | None, cards: int | None, text: bool, threads: int | None
) -> Columns: ...
def omaha_preflop(threads: int | None) -> Columns: ...

@final
class HandChoice:
    """Which of a game's hands are wanted."""

    def __new__(
        cls,
        cards: int,
        levels: list[str],
        one_solution: bool,
        excluded_hands: list[Numbers],
        excluded_targets: list[int],
    ) -> HandChoice: ...

@final
class Game:
    """A deck, a target, rules and a model of difficulty, with the threads to work on."""

    def __new__(
        cls,
        values: Span,
        target: object,
        whole: bool,
        operators: str,
        weights: list[tuple[str, float]] | None,
        threads: int | None,
    ) -> Game: ...
    def sweep(self, choice: HandChoice, solvable_only: bool) -> Columns: ...
    def sweep_targets(self, cards: int, targets: Span) -> Columns: ...
    def solve(self, hand: Numbers, all: bool, one_solution: bool) -> Columns: ...
    def grade(self, hands: list[Numbers], targets: list[int]) -> Columns: ...
    def deal(self, choice: HandChoice, seed: int, all: bool) -> Columns: ...
    def all_puzzles(self, choice: HandChoice, relative: bool) -> Columns: ...
    def draw_puzzles(
        self, choice: HandChoice, relative: bool, count: int, sheets: int | None, seed: int
    ) -> Columns: ...
    def own_puzzles(self, hands: list[Numbers], targets: list[int], relative: bool) -> Columns: ...
    def dataset(
        self,
        count: int,
        cards: Span,
        targets: Span,
        test: float | None,
        hold_out: str,
        unsolvable: float | None,
        seed: int,
    ) -> Columns: ...

@final
class Checker:
    """How answers are marked."""

    def __new__(cls, countdown: bool, whole: bool, operators: str, strict: bool, steps: bool) -> Checker: ...
    def check(self, cards: Numbers, answer: Any, target: object) -> tuple[Any, ...]: ...
    def check_columns(
        self, cards: list[Numbers], answers: list[Reply], targets: list[int], threads: int | None
    ) -> Columns: ...

def is_correct(reply: Reply, numbers: Numbers, target: int, strict: bool, countdown: bool) -> bool | None:
    """Whether the answer in `reply` is correct; None if no answer can be found and read."""

def is_hand(text: str) -> bool:
    """Whether `text` is a whole hand, and not one card of it."""

def moves(
    numbers: Numbers, target: int, countdown: bool, whole: bool, operators: str, threads: int | None
) -> Columns: ...
def fit(
    hands: list[Numbers],
    seconds: list[float],
    targets: list[int],
    whole: bool,
    operators: str,
    threads: int | None,
) -> tuple[Columns, float, float]:
    """The weights, then the cross-validated correlation, and that of the built-in model."""

def countdown_sweep(by: str, large: int | None, threads: int | None) -> Columns: ...
def countdown_solve(tiles: Numbers, target: object, are_columns: bool, threads: int | None) -> Columns: ...
