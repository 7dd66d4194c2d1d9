"""What the reward gives for the forms that replies come in."""

from cardsweep.rewards import Reward


def test_no_solution_is_worth_most_only_where_there_is_none():
    hands = [[1, 1, 1, 1], [3, 3, 8, 8], [1] * 16]
    assert Reward()(["<answer>No solution</answer>"] * 3, nums=hands) == [1.0, 0.1, 0.0]
    assert Reward()(["No solution"], nums=[1, 1, 1, 1]) == [0.0]
    assert Reward(strict=False)(["No solution"], nums=[1, 1, 1, 1]) == [1.0]
    assert Reward(countdown=True)(["<answer>impossible</answer>"] * 2, [25, 4, 3], [100, 999]) == [0.1, 1.0]


def test_strict_is_never_worth_more():
    replies = [
        "<answer>8*3\n8/(3-8/3)</answer>",
        "<answer>8/(3-8/3) = 8/(1/3) = 24</answer>\nAnswer: 24",
        "<answer>8*3</answer>\nAnswer: no idea",
        "<answer>\\boxed{8/(3-8/3)}+1</answer>",
    ]
    for reward in (Reward(), Reward(strict=False)):
        assert reward(replies, nums=[3, 3, 8, 8]) == [1.0, 1.0, 0.1, 0.0]
