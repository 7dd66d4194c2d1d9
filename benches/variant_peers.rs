//! The peers' side of the Omaha and short-deck jobs. Each returns a figure that shows it did the work.

use aya_poker::base::Hand;
use aya_poker::short_deck_rank;
use cardsweep::cards::{Card, CardSet, parse_cards};
use cardsweep::short_deck::{self, Order};
use openpql_prelude::{Card64, eval_omaha};
use poker_equity::odds::{EquityRequest, Target, equity};
use poker_equity::variants::OmahaHiLo;

pub fn run_together(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect()
}

pub fn openpql_set(cards: &[Card]) -> Card64 {
    let convert = |card: &Card| {
        openpql_prelude::Card::new(
            openpql_prelude::Rank::all::<false>()[card.rank() as usize],
            openpql_prelude::Suit::ARR_ALL[card.suit() as usize],
        )
    };
    cards.iter().map(convert).collect()
}

/// Calls `visit` with `chosen` and each choice of `count`, two or more, of `cards`, each added by `add`.
fn each_choice<Set: Copy, C>(
    cards: &[C],
    count: usize,
    chosen: Set,
    add: &impl Fn(Set, &C) -> Set,
    visit: &mut impl FnMut(Set),
) {
    for (place, card) in cards.iter().enumerate() {
        let (chosen, later) = (add(chosen, card), &cards[place + 1..]);
        if count > 2 {
            each_choice(later, count - 1, chosen, add, visit);
            continue;
        }
        for last in later {
            visit(add(chosen, last));
        }
    }
}

fn openpql_cards_without(cards: &[Card]) -> Vec<Card64> {
    (CardSet::DECK - CardSet::of(cards).unwrap()).iter().map(|card| openpql_set(&[card])).collect()
}

fn union(set: Card64, card: &Card64) -> Card64 {
    set | *card
}

/// The boards on which the two hands of `deal` do not tie.
pub fn omaha_decided_boards(deal: &[Card]) -> u64 {
    let (first, second) = (openpql_set(&deal[..4]), openpql_set(&deal[4..]));
    let mut decided = 0;
    each_choice(&openpql_cards_without(deal), 5, Card64::default(), &union, &mut |board| {
        decided += u64::from(eval_omaha(first, board) != eval_omaha(second, board));
    });
    decided
}

pub fn omaha_wins_against_random(hand: &str, flop: &str) -> u64 {
    let known = parse_cards(&format!("{hand}{flop}")).unwrap();
    let (hand, left) = (openpql_set(&known[..4]), openpql_cards_without(&known));
    let mut wins = 0;
    each_choice(&left, 2, openpql_set(&known[4..]), &union, &mut |board| {
        let mine = eval_omaha(hand, board);
        let left = Vec::from_iter(left.iter().copied().filter(|&card| !board.contains(card)));
        each_choice(&left, 4, Card64::default(), &union, &mut |other| {
            wins += u64::from(mine > eval_omaha(other, board))
        });
    });
    wins
}

/// Of the first of the two hands of `deal`, on one thread.
pub fn hi_lo_equity(deal: &[Card]) -> f64 {
    let hands = [run_together(&deal[..4]), run_together(&deal[4..])];
    let request =
        EquityRequest::from_text(OmahaHiLo, &[&hands[0], &hands[1]], "", "").unwrap().with_threads(1);
    equity(&request, Target::Exact).unwrap().equities()[0].percent() / 100.0
}

fn aya_cards(cards: CardSet) -> Vec<aya_poker::base::Card> {
    cards.iter().map(|card| card.to_string().parse().unwrap()).collect()
}

fn with_card(mut hand: Hand, card: &aya_poker::base::Card) -> Hand {
    hand.insert_unchecked(card);
    hand
}

pub fn short_deck_high_cards() -> u64 {
    const RANKS_IN_A_CATEGORY: usize = 4_096;
    let mut counts = [0; 16];
    let deck = aya_cards(short_deck::game(Order::default()).deck());
    each_choice(&deck, 7, Hand::new(), &with_card, &mut |hand| {
        counts[usize::from(short_deck_rank(&hand).0) / RANKS_IN_A_CATEGORY] += 1
    });
    counts[0]
}

/// The boards on which the two hands of `deal` do not tie.
pub fn short_deck_decided_boards(deal: &[Card]) -> u64 {
    let hand = |cards: &[Card]| aya_cards(CardSet::of(cards).unwrap()).iter().fold(Hand::new(), with_card);
    let left = aya_cards(short_deck::game(Order::default()).deck() - CardSet::of(deal).unwrap());
    let both_with_card =
        |hands: [Hand; 2], card: &aya_poker::base::Card| hands.map(|hand| with_card(hand, card));
    let mut decided = 0;
    each_choice(&left, 5, [hand(&deal[..2]), hand(&deal[2..])], &both_with_card, &mut |[first, second]| {
        decided += u64::from(short_deck_rank(&first) != short_deck_rank(&second));
    });
    decided
}
