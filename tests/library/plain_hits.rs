//! The classes of hand, straight from their definitions, with no care for speed.

use cardsweep::cards::{Card, Rank, Suit};
use cardsweep::holdem::{Category, Strength};

fn copies(cards: &[Card], rank: Rank) -> usize {
    cards.iter().filter(|card| card.rank() == rank).count()
}

fn suit_length(cards: &[Card], suit: Suit) -> usize {
    cards.iter().filter(|card| card.suit() == suit).count()
}

/// The top card, from 5 to 14, of the best straight among `cards` and one more rank.
fn best_straight(cards: &[Card], more: Rank) -> Option<usize> {
    let has = |value: usize| {
        let rank = if value == 1 { Rank::Ace } else { Rank::ALL[value - 2] };
        rank == more || copies(cards, rank) > 0
    };
    (5..=14).rev().find(|&top| (top - 4..=top).all(has))
}

pub fn made(hand: [Card; 2], board: &[Card]) -> &'static str {
    let strength = Strength::of(&[&hand, board].concat()).unwrap();
    if strength.category() >= Category::Straight {
        let plays_board = board.len() == 5 && Strength::of(board).unwrap() == strength;
        if plays_board || Rank::ALL.iter().any(|&rank| copies(board, rank) == 4) {
            return "no made hand";
        }
        return strength.category().min(Category::StraightFlush).name();
    }
    let ranks = hand.map(Card::rank);
    let matches = ranks.map(|rank| copies(board, rank));
    let downwards = Vec::from_iter(Rank::ALL.into_iter().rev().filter(|&rank| copies(board, rank) > 0));
    let is_pocket_pair = ranks[0] == ranks[1];
    if is_pocket_pair && matches[0] > 0 {
        "set"
    } else if matches.contains(&2) {
        "trips"
    } else if matches == [1, 1] {
        "two pair"
    } else if is_pocket_pair && ranks[0] > downwards[0] {
        "overpair"
    } else if ranks.contains(&downwards[0]) {
        "top pair"
    } else if is_pocket_pair && ranks[0] > downwards[1] {
        "pocket pair below top"
    } else if downwards.len() > 1 && ranks.contains(&downwards[1]) {
        "second pair"
    } else if is_pocket_pair || matches.contains(&1) {
        "weak pair"
    } else if ranks.contains(&Rank::Ace) {
        "ace high"
    } else {
        "no made hand"
    }
}

pub fn draws(hand: [Card; 2], board: &[Card]) -> Vec<&'static str> {
    if board.len() == 5 {
        return Vec::new();
    }
    let all = [&hand, board].concat();
    let category = Strength::of(&all).unwrap().category();
    let (below_flush, below_straight) = (category < Category::Flush, category < Category::Straight);
    let outs =
        Rank::ALL.iter().filter(|&&rank| best_straight(&all, rank) > best_straight(board, rank)).count();
    let has_four = hand.iter().any(|card| suit_length(&all, card.suit()) == 4);
    let is_backdoor = hand[0].suit() == hand[1].suit() && suit_length(board, hand[0].suit()) == 1;
    let is_above = hand.iter().all(|card| board.iter().all(|other| card.rank() > other.rank()));
    let has_no_pair = ["ace high", "no made hand"].contains(&made(hand, board));
    let draws = [
        ("flush draw", has_four && below_flush),
        ("open-ended", outs >= 2 && below_straight),
        ("gutshot", outs == 1 && below_straight),
        ("backdoor flush draw", board.len() == 3 && is_backdoor && below_flush),
        ("overcards", is_above && has_no_pair && below_straight),
    ];
    draws.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect()
}
