"""The jobs of the group `python`. For each name on standard input it does that job once, and prints the
seconds that one hand or reply took."""

import sys
import time

import numpy as np
import pkrbot

from cardsweep import holdem, rewards

CALLS = 10_000

DECKS = np.random.default_rng(0).permuted(np.tile(np.arange(52, dtype=np.uint8), (1_000_000, 1)), axis=1)
HANDS = DECKS[:, :7].copy()
LISTS = HANDS[:CALLS].tolist()
PEER_DECK = [pkrbot.Card(rank + suit) for rank in "23456789TJQKA" for suit in "cdhs"]
PEER_LISTS = [[PEER_DECK[card] for card in hand] for hand in LISTS]
RANKS = [holdem.rank(hand)["rank"][0] for hand in LISTS]

THOUGHT = "Let me try 8 * 3 = 24, but then 3 and 8 are left over. What about (8 - 3) * 3 + 8 = 23? No. "
REPLY = f"<think>{(THOUGHT * 11)[:960]}</think>\n<answer>8 / (3 - 8 / 3)</answer>"


def time_calls(function, hands):
    start = time.perf_counter()
    for hand in hands:
        function(hand)
    return (time.perf_counter() - start) / len(hands)


def evaluate_many():
    start = time.perf_counter()
    ranks = holdem.evaluate_many(HANDS, threads=1)
    seconds = time.perf_counter() - start
    assert ranks[:CALLS].tolist() == RANKS
    return seconds / len(HANDS)


def reward():
    puzzle, scores = {"numbers": [3, 3, 8, 8], "target": 24}, []
    start = time.perf_counter()
    for _ in range(1000):
        scores.append(rewards.compute_score("24", REPLY, puzzle))
    seconds = time.perf_counter() - start
    assert scores == [1.0] * 1000
    return seconds / 1000


JOBS = {
    "pkrbot": lambda: time_calls(pkrbot.evaluate, PEER_LISTS),
    "evaluate": lambda: time_calls(holdem.evaluate, LISTS),
    "evaluate_many": evaluate_many,
    "reward": reward,
}


def main():
    # Both must put the hands in the same order; pkrbot counts upwards.
    assert [holdem.evaluate(hand) for hand in LISTS] == RANKS
    values = np.array([pkrbot.evaluate(hand) for hand in PEER_LISTS])
    assert (np.sign(np.diff(values)) == -np.sign(np.diff(RANKS))).all()
    for name in sys.stdin:
        print(JOBS[name.strip()](), flush=True)


if __name__ == "__main__":
    main()
