//! Dealing a wanted hand from a shuffled deck.

use std::collections::HashSet;

use super::choice::HandChoice;
use super::error::GameError;
use super::game::Game;
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::hand::Hand;
use crate::sweep::Progress;

/// The rarest classic hand comes once in 270,725 deals, so this misses it once in ten million tries.
const MOST_DEALS: usize = 4_500_000;

/// About how long different hands are solved in search of a wanted one.
const SEARCH_SECONDS: f64 = 20.0;

/// Deals hands from a deck that has enough cards for one.
pub struct Dealer<'a> {
    game: &'a Game,
    choice: &'a HandChoice,
}

impl<'a> Dealer<'a> {
    /// A dealer of the hands of `game` that `choice` wants.
    pub fn new(game: &'a Game, choice: &'a HandChoice) -> Result<Self, GameError> {
        if game.deck().deal_count(choice.size()) == 0 {
            return Err(GameError::DeckTooSmall { size: choice.size() });
        }
        Ok(Self { game, choice })
    }

    /// Deals again until a hand is wanted, so that each is as likely as it is at the table.
    /// The same seed gives the same hand.
    pub fn deal(&self, seed: u64, progress: &Progress) -> Result<Hand, GameError> {
        let (deck, size) = (self.game.deck(), self.choice.size());
        let most_hands = TimePerHand::to_grade(size).hands_in(SEARCH_SECONDS).min(deck.hand_count(size));
        let mut tried = HashSet::new();
        // The time left is that until the search is given up.
        progress.start(most_hands as u64);
        for hand in deck.deal(size, seed).take(MOST_DEALS) {
            progress.check()?;
            if tried.len() as u128 == most_hands {
                break;
            }
            let is_new = tried.insert(hand.clone());
            progress.advance(is_new.into());
            if is_new && self.choice.wants(self.game, &hand) {
                return Ok(hand);
            }
        }
        Err(GameError::NoWantedHand { hands_dealt: tried.len() })
    }
}
