"""A reward for reinforcement learning on arithmetic puzzles, in the forms that TRL and verl call."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ._arguments import as_list, for_each_row, hand_for_each_row, has_items
from ._native import is_correct
from ._types import Numbers, Reply

__all__ = ["Reward", "compute_score"]


@dataclass(frozen=True)
class Reward:
    """What a reply is worth. No text of a model makes it raise; a bad puzzle raises ValueError.

    So does a list of chat messages in which one has no role.

    A reply is `well_formed` if an answer was found and read, but is not `correct`. With `strict`, it needs
    a closed <answer> tag. With `countdown`, steps must be whole and positive, and numbers may stay
    unused; without it, each is used exactly once. `faces` is what "J", "Q" and "K" each count, in
    the puzzle and in the reply, in place of 11, 12 and 13.

    "No solution" is `correct` if a search finds none, and `well_formed` if it finds one. With more than
    seven numbers there is no search, and it gets `otherwise`.
    """

    correct: float = 1.0
    well_formed: float = 0.1
    otherwise: float = 0.0
    strict: bool = True
    countdown: bool = False
    faces: int | None = None

    def __post_init__(self) -> None:
        # TRL names a reward in its logs as if it were a function.
        object.__setattr__(self, "__name__", "cardsweep_reward")
        for name in ("correct", "well_formed", "otherwise"):
            object.__setattr__(self, name, float(getattr(self, name)))

    def __call__(
        self,
        completions: Iterable[Reply],
        nums: Iterable[Numbers] | Numbers,
        target: int | Iterable[int] = 24,
        **others: Any,
    ) -> list[float]:
        """TRL's form: a reward for each completion, given the columns `nums` and `target` of the data set."""
        if not has_items(completions):
            raise ValueError("completions is a list; for a single reply, use compute_score")
        replies = as_list(completions)
        hands = hand_for_each_row("nums", nums, len(replies))
        targets = for_each_row("target", target, len(replies))
        scores: list[float] = []
        try:
            for reply, numbers, goal in zip(replies, hands, targets, strict=True):
                scores.append(self._score(reply, numbers, goal))
        except ValueError as error:
            raise ValueError(f"row {len(scores)}: {error}") from None
        return scores

    def compute_score(
        self,
        data_source: Any,
        solution_str: Reply,
        ground_truth: Mapping[str, Any] | str,
        extra_info: Any = None,
        **others: Any,
    ) -> float:
        """verl's form: one reply's reward. `ground_truth` holds `numbers` and `target`, as a dict or JSON."""
        puzzle = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
        try:
            numbers, target = puzzle["numbers"], puzzle["target"]
        except (LookupError, TypeError):
            raise ValueError("ground_truth needs the keys numbers and target") from None
        return self._score(solution_str, numbers, target)

    def _score(self, reply: Reply, numbers: Numbers, target: int) -> float:
        verdict = is_correct(reply, numbers, target, self.strict, self.countdown, self.faces)
        if verdict is None:
            return self.otherwise
        return self.correct if verdict else self.well_formed


compute_score = Reward().compute_score
