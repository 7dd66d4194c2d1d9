//! `analyze 24 deal`: a hand from a shuffled deck.

use std::collections::HashSet;

use cardsweep::arithmetic::Hand;

use super::game::{Choice, Game, GameOptions, HandOptions};
use super::jobs::Pace;
use super::solve::{Listing, write_solutions};
use crate::arguments::{seed, seed_or_new};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::grouped;

/// The rarest classic hand comes once in 270,725 deals, so this misses it once in ten million tries.
const MOST_DEALS: usize = 4_500_000;

/// About how long different hands are solved in search of a wanted one.
const SEARCH_SECONDS: f64 = 20.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  analyze 24 deal --seed 7\n  analyze 24 deal --level hard --whole")]
pub struct Arguments {
    /// The same seed deals the same hand [default: a new one, which is named]
    #[arg(long, value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// List every expression, not just the distinct solutions
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    hands: HandOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let choice = self.hands.choice(game.target)?;
        if game.deck.deal_count(choice.size) == 0 {
            return Err(Failure::argument(format_args!(
                "a deck of one value has four cards, not {}; add to --values",
                choice.size
            )));
        }
        let seed = seed_or_new(self.seed);
        let hand = context.with_progress(|_| first_wanted(&game, &choice, seed))?;
        write_solutions(
            &game,
            &hand,
            if self.all { Listing::Expressions } else { Listing::Distinct },
            context,
        )
    }
}

/// Deals again until a hand is wanted, so that each is as likely as it is at the table.
fn first_wanted(game: &Game, choice: &Choice, seed: u64) -> Outcome<Hand> {
    let most_hands = (SEARCH_SECONDS / Pace::counting(choice.size).0)
        .min(game.deck.hand_count(choice.size) as f64) as usize;
    let mut tried = HashSet::new();
    for hand in game.deck.deal(choice.size, seed).take(MOST_DEALS) {
        if tried.len() == most_hands {
            break;
        } else if tried.insert(hand.clone())
            && !choice.excludes(&hand)
            && (!choice.needs_summary() || choice.admits(&game.solver.summarize(&hand, game.target)))
        {
            return Ok(hand);
        }
    }
    Err(Failure::argument(format_args!(
        "0 of the {} different hands dealt fit --level, --one-solution and --exclude under these rules; ask for less",
        grouped(tried.len())
    )))
}
