"""The keywords that several functions of the 24 game share."""

import csv
import logging
import os
import secrets
from collections.abc import Iterable
from typing import Any

from . import _native
from ._columns import as_list, puzzles_in

# A seed that we choose is short enough to type again.
_CHOSEN_SEEDS = 1_000_000_000

logger = logging.getLogger("cardsweep")


def seed_or_new(seed: int | None) -> int:
    """The caller's seed, or a fresh one, which is logged so that the draw can be repeated."""
    if seed is None:
        seed = secrets.randbelow(_CHOSEN_SEEDS)
        logger.info("seed=%d repeats this draw", seed)
    return seed


def weights(model: Any) -> list[tuple[str, float]] | None:
    """The features and weights in a result of `fit`, or in a file that `analyze 24 fit` wrote."""
    if model is None:
        return None
    try:
        if isinstance(model, str | os.PathLike):
            with open(model, encoding="utf-8-sig", newline="") as file:
                pairs = [(row["feature"], row["weight"]) for row in csv.DictReader(file)]
        else:
            pairs = list(zip(as_list(model["feature"]), as_list(model["weight"]), strict=True))
        return [(feature.lower(), float(weight)) for feature, weight in pairs]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("a model has the columns feature and weight, as `fit` gives them") from error


def hand_choice(
    cards: int, level: str | Iterable[str] | None, one_solution: bool, exclude: Any, target: int
) -> _native.HandChoice:
    """Which hands are wanted. An excluded hand that names no target is taken to have `target`."""
    if isinstance(level, str):
        level = level.replace(",", " ").split()
    levels = [] if level is None else list(level)
    return _native.HandChoice(cards, levels, one_solution, *puzzles_in(exclude, target))
