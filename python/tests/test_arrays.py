"""Ranking single hands and arrays of them."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest

from cardsweep import holdem, omaha, short_deck

INTEGER_TYPES = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4", np.longlong]


def deals(count, cards, lowest=0):
    decks = np.tile(np.arange(lowest, 52), (count, 1))
    return np.random.default_rng(1).permuted(decks, axis=1)[:, :cards].copy()


def spelled(cards):
    return " ".join("23456789TJQKA"[card // 4] + "cdhs"[card % 4] for card in cards)


@pytest.mark.parametrize("cards", [5, 6, 7])
@pytest.mark.parametrize(
    ("game", "lowest", "options"),
    [(holdem, 0, {}), (short_deck, 16, {}), (short_deck, 16, {"trips_beat_straight": True})],
)
def test_every_way_to_rank_agrees_with_the_text_of_the_hand(game, lowest, options, cards):
    hands = deals(300, cards, lowest)
    expected = [game.rank(spelled(hand), **options)["rank"][0] for hand in hands]
    assert game.evaluate_many(hands, **options).tolist() == expected
    for form in (np.ndarray.tolist, tuple, spelled, np.asarray):
        assert [game.evaluate(form(hand), **options) for hand in hands] == expected


def test_omaha_agrees_with_the_text_of_the_deal():
    cards = deals(300, 10)
    hands, boards = cards[:, :5], cards[:, 5:]
    expected = [omaha.rank(spelled(row[:5]), board=spelled(row[5:]))["rank"][0] for row in cards]
    assert omaha.evaluate_many(hands, boards.astype("u1")).tolist() == expected
    assert [omaha.evaluate(row[:5], row[5:]) for row in cards.tolist()] == expected
    with pytest.raises(ValueError, match="300 hands, but 299 boards"):
        omaha.evaluate_many(hands, boards[1:])


@pytest.mark.parametrize("kind", INTEGER_TYPES)
def test_any_integer_type_and_any_strides_give_the_same(kind):
    hands = deals(2500, 7).astype(kind)
    expected = np.array([holdem.evaluate(hand) for hand in hands.tolist()])
    unaligned = np.zeros(2500, dtype=[("flag", "u1"), ("cards", kind, 7)])
    unaligned["cards"] = hands
    for array in (
        hands,
        np.asfortranarray(hands),
        hands[:, ::-1],
        hands.repeat(2, axis=1)[:, ::2],
        unaligned["cards"],
    ):
        assert (holdem.evaluate_many(array) == expected).all()
    assert (holdem.evaluate_many(hands[::-3]) == expected[::-3]).all()
    assert holdem.evaluate_many(np.broadcast_to(hands[0], (3, 7))).tolist() == [expected[0]] * 3
    assert holdem.evaluate_many(hands[:0]).shape == (0,)


def test_lists_frames_and_text_are_read_too():
    hands = deals(20, 7)
    texts = [spelled(hand) for hand in hands]
    for rows in (
        hands.tolist(),
        pd.DataFrame(hands),
        texts,
        pd.Series(texts),
        np.array([text.split() for text in texts]),
    ):
        assert (holdem.evaluate_many(rows) == holdem.evaluate_many(hands)).all()


def test_an_empty_list_of_hands_has_no_results():
    for results in (holdem.evaluate_many([]), omaha.evaluate_many([], []), holdem.index_many([], [])):
        assert results.shape == (0,)


def test_a_strided_array_is_not_copied():
    hands = np.tile(deals(1000, 8), (200, 1))[:, :7]
    tracemalloc.start()
    ranks = holdem.evaluate_many(hands)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * ranks.nbytes
    assert (ranks.reshape(200, 1000) == holdem.evaluate_many(hands[:1000], threads=1)).all()


@pytest.mark.parametrize("row", [0, 1500, 69_999])
@pytest.mark.parametrize(
    ("card", "message"),
    [
        (52, "52 is not a card"),
        (260, "260 is not"),
        (-1, "-1 is not"),
        (2**32 + 4, "4294967300 is not"),
        (0, "2c occurs twice"),
    ],
)
def test_a_bad_card_never_gives_a_rank(card, message, row):
    hands = np.tile([0, 9, 18, 27, 36, 45, 50], (70_000, 1))
    hands[row, 3] = card
    for call in (
        lambda: holdem.evaluate_many(hands),
        lambda: holdem.evaluate_many(np.asfortranarray(hands)),
        lambda: omaha.evaluate_many(hands[:, :4], hands[:, 4:]),
        lambda: holdem.index_many(hands[:, :2], hands[:, 2:]),
    ):
        with pytest.raises(ValueError, match=f"^row {row}: {message}"):
            call()
    with pytest.raises(ValueError, match=f"^{message}"):
        holdem.evaluate(hands[row].tolist())


@pytest.mark.parametrize(
    "hands",
    [
        np.zeros((2, 4), int),
        np.zeros((2, 0), int),
        np.arange(7),
        np.arange(7.0)[None],
        np.ones((1, 7), bool),
        [[0, 1, 2, 3, 4], [0, 1, 2, 3, 4, 5]],
        [[True, 2, 3, 4, 5]],
        [[2**70, 2, 3, 4, 5]],
        np.ma.masked_equal([[1, 2, 3, 4, 5, 6]], 3),
        "As Ks Qs Js Ts",
    ],
)
def test_what_is_no_array_of_hands_is_refused(hands):
    with pytest.raises(ValueError, match=r"card|row"):
        holdem.evaluate_many(hands)


def test_the_short_deck_has_no_low_cards():
    with pytest.raises(ValueError, match="row 1: 5s is not in the short deck"):
        short_deck.evaluate_many(np.array([[16, 20, 24, 28, 32], [15, 20, 24, 28, 32]]))


def test_a_compact_table_holds_the_values_of_the_usual_one():
    usual, compact = (holdem.strength(board="Ks7h2d9c", bins=4, compact=compact) for compact in (False, True))
    assert list(usual) == list(compact)
    for name in ("hand", "board"):
        assert [spelled(cards).replace(" ", "") for cards in compact.pop(name)] == [
            text.replace(" ", "") for text in usual[name]
        ]
    for name, column in compact.items():
        assert (column == usual[name]).all()


def test_a_deal_is_found_in_its_row_of_the_table():
    table = holdem.strength(street="flop", compact=True)
    assert (holdem.index_many(table["hand"], table["board"]) == np.arange(1_286_792)).all()
    assert table["deals"].sum() == 1326 * 19_600
