//! Many hands at once are ranked as they are one by one, and a bad one is found.

use cardsweep::cards::{Card, CardError, CardSet};
use cardsweep::omaha;
use cardsweep::short_deck::{self, Order};
use proptest::prelude::*;

use crate::{seeded, shuffled_deck};

fn assert_omaha_agrees<const HELD: usize, const ON_BOARD: usize>(decks: &[Vec<Card>], bad: usize) {
    let hands: Vec<[Card; HELD]> = decks.iter().map(|deck| *deck.first_chunk().unwrap()).collect();
    let mut boards: Vec<[Card; ON_BOARD]> = decks.iter().map(|deck| *deck.last_chunk().unwrap()).collect();
    let expected =
        Vec::from_iter(hands.iter().zip(&boards).map(|(hand, board)| omaha::strength(hand, board).unwrap()));
    let mut strengths = Vec::new();
    omaha::strength_of_many(&hands, &boards, &mut strengths).unwrap();
    assert_eq!(strengths, expected);
    assert!(omaha::strength_of_many(&hands, &boards[1..], &mut strengths).is_err());

    let repeated = hands[bad][bad % HELD];
    boards[bad][bad % ON_BOARD] = repeated;
    strengths.clear();
    assert_eq!(omaha::strength_of_many(&hands, &boards, &mut strengths), Err(CardError::Repeated(repeated)));
    assert_eq!(strengths, expected[..bad]);
}

fn assert_short_deck_agrees<const CARDS: usize>(order: Order, decks: &[Vec<Card>], bad: usize) {
    let in_deck = |card: &&Card| short_deck::game(order).deck().contains(**card);
    let first_cards =
        |deck: &Vec<Card>| *Vec::from_iter(deck.iter().filter(in_deck).copied()).first_chunk().unwrap();
    let mut hands: Vec<[Card; CARDS]> = decks.iter().map(first_cards).collect();
    let expected = Vec::from_iter(hands.iter().map(|hand| short_deck::strength(order, hand).unwrap()));
    let mut strengths = Vec::new();
    short_deck::strength_of_many(order, &hands, &mut strengths).unwrap();
    assert_eq!(strengths, expected);

    let too_low = (CardSet::DECK - short_deck::game(order).deck()).iter().nth(bad % 16).unwrap();
    for card in [too_low, hands[bad][1]] {
        hands[bad][0] = card;
        strengths.clear();
        let error = short_deck::strength_of_many(order, &hands, &mut strengths).unwrap_err();
        assert_eq!(Err(error), short_deck::strength(order, &hands[bad]));
        assert_eq!(strengths, expected[..bad]);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn slices_agree_with_single_hands(decks in prop::collection::vec(shuffled_deck(), 1..600), bad: prop::sample::Index) {
        let bad = bad.index(decks.len());
        assert_omaha_agrees::<4, 3>(&decks, bad);
        assert_omaha_agrees::<4, 5>(&decks, bad);
        assert_omaha_agrees::<5, 4>(&decks, bad);
        assert_omaha_agrees::<6, 5>(&decks, bad);
        assert_short_deck_agrees::<5>(Order::StraightBeatsTrips, &decks, bad);
        assert_short_deck_agrees::<6>(Order::TripsBeatStraight, &decks, bad);
        assert_short_deck_agrees::<7>(Order::StraightBeatsTrips, &decks, bad);
    }
}
