//! The library, through its public interface. One program, so that it is linked once.

// Released tests never change, so they go on calling what has since been deprecated.
#![allow(deprecated)]

mod arithmetic;
mod arithmetic_progress;
mod breakdown;
mod cancelling;
mod cards;
mod census;
mod check;
mod chips;
mod countdown;
mod dataset;
mod equity;
mod history;
mod history_rules;
mod hits;
mod many_players;
mod moves;
mod omaha;
mod omaha_ranges;
mod other_showdowns;
mod overview;
mod pasted_ranges;
mod plain_hits;
mod plain_solver;
mod puzzles;
mod range_forms;
mod range_text;
mod ranges;
mod replies;
mod reply_forms;
mod request;
mod sheet_wording;
mod short_deck_ranges;
mod showdown;
mod slices;
mod steps;
mod strength;
mod tournament;
mod working;
mod written;

#[path = "../common/mod.rs"]
mod common;
#[path = "../made_hands/mod.rs"]
mod made_hands;

use common::seeded;

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// The deck in a random order.
fn shuffled_deck() -> impl proptest::strategy::Strategy<Value = Vec<cardsweep::cards::Card>> {
    use proptest::prelude::*;
    Just(Vec::from_iter(cardsweep::cards::CardSet::DECK.iter())).prop_shuffle().no_shrink()
}

/// Calls `visit` with `held` and each choice of `count` of `cards`.
fn each_choice<T: Copy>(cards: &[T], count: usize, held: &mut Vec<T>, visit: &mut impl FnMut(&[T])) {
    if count == 0 {
        return visit(held);
    }
    for (index, &card) in cards.iter().enumerate() {
        held.push(card);
        each_choice(&cards[index + 1..], count - 1, held, visit);
        held.pop();
    }
}
