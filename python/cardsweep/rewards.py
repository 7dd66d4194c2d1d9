"""A reward for reinforcement learning on arithmetic puzzles, in the forms that TRL and verl call."""

import dataclasses
import difflib
import functools
import json
import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, final

from ._arguments import as_list, for_each_row, hand_for_each_row, has_items, plain
from ._native import Marker, is_missing
from ._types import Numbers, Reply

__all__ = ["Reward", "compute_score"]

_COUNTDOWN_SOURCE = "cardsweep/countdown"
_OTHER_NAMES_OF_A_TARGET = re.compile(r"(targets?|goals?|tgt)(_?(num|number|value)s?)?", re.IGNORECASE)


@final
class _Unstated(int):
    """A default that can be told from the same number when it is given."""


_USUAL_TARGET = _Unstated(24)


def _also_for_batches(score: Callable[..., float]) -> Callable[..., Any]:
    """verl's batch manager calls the same function with lists, under other keywords."""

    @functools.wraps(score)
    def score_one_or_many(self: "Reward", *arguments: Any, **keywords: Any) -> float | list[float]:
        if "solution_strs" not in keywords:
            return score(self, *arguments, **keywords)
        replies = as_list(keywords.pop("solution_strs"))
        sources = for_each_row("data_sources", keywords.pop("data_sources", None), len(replies))
        truths = for_each_row("ground_truths", keywords.pop("ground_truths", None), len(replies))
        return [score(self, *row, **keywords) for row in zip(sources, replies, truths, strict=True)]

    return score_one_or_many


@dataclasses.dataclass(frozen=True)
class Reward:
    """What a reply is worth. No text of a model makes it raise; a bad puzzle raises ValueError.

    So does a list of chat messages in which one has no role.

    A reply is `well_formed` if an answer was found and read, but is not `correct`. With `strict`, it needs
    a closed <answer> tag. With `countdown`, steps must be whole and positive, and numbers may stay
    unused; without it, each is used exactly once. `whole` forbids fractions, and `operators` are those
    allowed. `faces` is what "J", "Q" and "K" each count, in the puzzle and in the reply, in place of 11, 12
    and 13.

    "No solution" is `correct` if a search finds none, and `well_formed` if it finds one. With more than
    seven numbers there is no search, and it gets `otherwise`.

    If the prompt ends inside <think>, a reply that never closes it has no answer. `thinking` says that every
    prompt does, for a chat template that adds the tag where the reward cannot see it.
    """

    correct: float = 1.0
    well_formed: float = 0.1
    otherwise: float = 0.0
    strict: bool = True
    countdown: bool = False
    faces: int | None = None
    whole: bool = False
    operators: str = "+-*/"
    thinking: bool = False

    def __post_init__(self) -> None:
        # TRL names a reward in its logs as if it were a function.
        object.__setattr__(self, "__name__", "cardsweep_reward")
        for name in ("correct", "well_formed", "otherwise"):
            object.__setattr__(self, name, float(getattr(self, name)))
        # Bad rules are refused here, and not after the first batch has been generated.
        self._marker()

    def __call__(
        self,
        completions: Iterable[Reply],
        nums: Iterable[Numbers | None] | Numbers,
        target: int | Iterable[int] = _USUAL_TARGET,
        **others: Any,
    ) -> list[float | None]:
        """TRL's form: a reward for each completion, given the columns `nums` and `target` of the data set.

        A row whose `nums` is None belongs to some other task, and gets None.
        """
        if not has_items(completions):
            raise ValueError("completions is a list; for a single reply, use compute_score")
        if target is _USUAL_TARGET:
            target = _usual_target(others)
        if "tiles_needed" in others and not self.countdown:
            warnings.warn("the rows are games of Countdown; use Reward(countdown=True)", stacklevel=2)
        replies, nums = as_list(completions), plain(nums)
        if isinstance(nums, list) and nums and all(map(is_missing, nums)):
            return [None] * len(for_each_row("nums", nums, len(replies)))
        hands = hand_for_each_row("nums", nums, len(replies))
        targets = for_each_row("target", target, len(replies))
        prompts = for_each_row("prompts", others.get("prompts"), len(replies))
        marker = self._marker()
        scores: list[float | None] = []
        try:
            for reply, numbers, goal, prompt in zip(replies, hands, targets, prompts, strict=True):
                if is_missing(numbers):
                    scores.append(None)
                else:
                    scores.append(self._worth(marker.is_correct(reply, numbers, goal, prompt)))
        except ValueError as error:
            raise ValueError(f"row {len(scores)}: {error}") from None
        return scores

    @_also_for_batches
    def compute_score(
        self,
        data_source: Any,
        solution_str: Reply,
        ground_truth: Mapping[str, Any] | str,
        extra_info: Any = None,
        **others: Any,
    ) -> float:
        """verl's form: one reply's reward. `ground_truth` is a dict or JSON, with `numbers` or `nums`, and
        `target` unless that is 24. It may have `whole` and `operators`.

        Keywords that a Reward has, as verl's `reward_kwargs` may, take the place of its own. The data source
        "cardsweep/countdown" has the show's rules. Called with `data_sources`, `solution_strs`,
        `ground_truths` and `extra_infos`, it gives a list.
        """
        puzzle = json.loads(ground_truth) if isinstance(ground_truth, str) else ground_truth
        # Parquet gives every row each key that any row has.
        keys = puzzle.keys() if hasattr(puzzle, "keys") else []
        given = {key: puzzle[key] for key in keys if not is_missing(puzzle[key])}
        numbers = given.get("numbers", given.get("nums"))
        if numbers is None:
            raise ValueError("ground_truth needs the keys numbers and target, or numbers alone for 24")
        target = given["target"] if "target" in given else _usual_target(given)

        settings = {name: given[name] for name in ("whole", "operators") if name in given}
        settings |= self._settings_in(others)
        if isinstance(data_source, str) and data_source == _COUNTDOWN_SOURCE:
            settings.setdefault("countdown", True)
        reward = dataclasses.replace(self, **settings) if settings else self
        return reward._worth(reward._marker().is_correct(solution_str, numbers, target, None))

    def _settings_in(self, keywords: Mapping[str, Any]) -> dict[str, Any]:
        """verl adds keywords of its own, so an unknown one is suspect only if it is nearly one of ours."""
        known = self.__dataclass_fields__
        for name in keywords.keys() - known.keys():
            for meant in _near_names(name, tuple(known), n=1, cutoff=0.8):
                warnings.warn(f"the keyword {name} is passed over; is {meant} meant?", stacklevel=4)
        return {name: value for name, value in keywords.items() if name in known}

    def _marker(self) -> Marker:
        return Marker(self.strict, self.countdown, self.whole, self.operators, self.faces, self.thinking)

    def _worth(self, is_correct: bool | None) -> float:
        if is_correct is None:
            return self.otherwise
        return self.correct if is_correct else self.well_formed


# verl sends the same keywords with every reply.
_near_names: Callable[..., list[str]] = functools.cache(difflib.get_close_matches)


def _usual_target(names: Iterable[str]) -> int:
    """24, unless one of the `names` beside the missing target seems to hold it."""
    for name in names:
        if _OTHER_NAMES_OF_A_TARGET.fullmatch(str(name).strip()):
            raise ValueError(
                f"there is no target, but there is {name!r}; rename that, or give the target too"
            )
    return 24


compute_score = Reward().compute_score
