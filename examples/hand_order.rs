//! Orders the starting hands by their equity against three random hands, which is what a
//! percentage in a range follows. The library's tables were made by these runs. They stay
//! fixed, while what a seed draws may change with a release, so a new run agrees only within its margin.
//!
//!     cargo run --release --example hand_order              # src/poker/range/order.csv
//!     cargo run --release --example hand_order short-deck   # src/short_deck/order.csv

use cardsweep::cards::CardSet;
use cardsweep::poker::{Matchup, StartingHand};
use cardsweep::sweep::Progress;
use cardsweep::{holdem, short_deck};

const HOLDEM_SAMPLES: u64 = 5_000_000;
const SHORT_DECK_SAMPLES: u64 = 2_000_000;
const SEED: u64 = 0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (game, samples) = match std::env::args().nth(1).as_deref() {
        None | Some("holdem") => (holdem::GAME, HOLDEM_SAMPLES),
        Some("short-deck") => (short_deck::game(short_deck::Order::default()), SHORT_DECK_SAMPLES),
        Some(_) => return Err("the game is holdem or short-deck".into()),
    };
    let (random, _) = game.parse_range("random")?;
    let mut equities = Vec::new();
    for hand in StartingHand::all() {
        if !hand.holdings().flat_map(|holding| holding.cards()).all(|card| game.deck().contains(card)) {
            continue;
        }
        let ranges = [game.parse_range(&hand.to_string())?.0, random.clone(), random.clone(), random.clone()];
        let matchup = Matchup::of_ranges(game, &ranges, CardSet::EMPTY, CardSet::EMPTY, &Progress::new())?;
        equities.push((hand, matchup.sample(samples, SEED, &Progress::new())?[0].equity));
    }
    equities.sort_by(|a, b| b.1.total_cmp(&a.1));
    println!("hand,equity");
    for (hand, equity) in equities {
        println!("{hand},{equity:.5}");
    }
    Ok(())
}
