//! The hands that people see in Omaha when they forget that exactly two of their cards play.

use crate::cards::{Card, CardSet, Suit};
use crate::poker::wording::{name, plural, with_article};
use crate::poker::{Category, Misreading, Ranking, Strength};

const NUMBERS: [&str; 7] = ["no", "one", "two", "three", "four", "five", "six"];

/// What `hand` would be if any five cards could play, where that is better than its true `strength`.
pub(super) fn misreading(hand: CardSet, board: CardSet, strength: Strength) -> Option<Misreading> {
    let mut seems = strength;
    let mut one_card_flush = None;
    (hand | board).for_each_subset(5, |five| {
        let made = Ranking::Standard.evaluate(five);
        seems = seems.max(made);
        if made.category().is_flush() && (five & hand).len() == 1 {
            one_card_flush = one_card_flush.max(Some(made));
        }
    });
    // This is the commonest slip, so it is named even where the cards would make something better still.
    if let Some(flush) = one_card_flush
        && flush.category() > strength.category()
    {
        seems = flush;
    }
    if seems == strength {
        return None;
    }
    let correction = if seems.category() == strength.category() {
        "exactly two cards of the hand play".to_owned()
    } else {
        correct(hand, board, seems.category())
    };
    Some(Misreading { seems, correction })
}

/// Why the hand is not of this `category`.
fn correct(hand: CardSet, board: CardSet, category: Category) -> String {
    let made = nearest_to_legal(hand, board, category);
    let (own, whole_name) = (made & hand, with_article(category));
    let Some(highest) = own.highest() else { return format!("the board's own {category} does not play") };

    let of_rank = hand.of_rank(highest.rank()).len();
    let of_suit = hand.of_suit(highest.suit()).len();
    let suit = suit_name(highest.suit());
    if category.is_flush() && of_suit == 1 {
        format!("one {suit} in the hand makes no flush")
    } else if category == Category::Flush {
        format!("{} {suit}s in the hand make no flush, as only two play", NUMBERS[of_suit])
    } else if own.len() == 1 {
        format!("the {} alone makes no {category}, as two cards of the hand must play", name(highest.rank()))
    } else if own.of_rank(highest.rank()) == own {
        format!("only two of the {} {} in the hand play", NUMBERS[of_rank], plural(highest.rank()))
    } else {
        format!("{whole_name} would take {} cards of the hand, and only two play", NUMBERS[own.len()])
    }
}

/// The cards that make `category`, without kickers, in the way that comes nearest to two from the hand.
fn nearest_to_legal(hand: CardSet, board: CardSet, category: Category) -> CardSet {
    let mut ways = Vec::new();
    (hand | board).for_each_subset(5, |five| {
        if Ranking::Standard.evaluate(five).category() == category {
            ways.push(without_kickers(five));
        }
    });
    ways.into_iter().min_by_key(|&made| (made & hand).len().abs_diff(2)).unwrap_or_default()
}

fn without_kickers(five: CardSet) -> CardSet {
    let is_paired = |card: &Card| five.of_rank(card.rank()).len() > 1;
    let paired = CardSet::from_iter(five.iter().filter(is_paired));
    if paired.is_empty() { five } else { paired }
}

fn suit_name(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => "club",
        Suit::Diamonds => "diamond",
        Suit::Hearts => "heart",
        Suit::Spades => "spade",
    }
}
