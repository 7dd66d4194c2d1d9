//! Orders the starting hands by their equity against random hands, which is what a percentage in a range
//! follows: three of them in hold'em and short deck, and five for Omaha's `15%6h`. The library's tables were made by
//! these runs. They stay fixed, while what a seed draws may change with a release, so a new run agrees only within
//! its margin.
//!
//!     cargo run --release --example hand_order               # src/poker/range/order.csv
//!     cargo run --release --example hand_order short-deck    # src/short_deck/order.csv
//!     cargo run --release --example hand_order omaha         # src/omaha/range/six_handed.csv
//!     cargo run --release --example hand_order omaha-hi-lo   # src/omaha/range/six_handed_hi_lo.csv

use cardsweep::cards::CardSet;
use cardsweep::poker::{Matchup, StartingHand, Variant};
use cardsweep::sweep::Progress;
use cardsweep::{holdem, omaha, short_deck};

const HOLDEM_SAMPLES: u64 = 5_000_000;
const SHORT_DECK_SAMPLES: u64 = 2_000_000;
const OMAHA_SAMPLES: u64 = 200_000;
const SEED: u64 = 0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (game, opponents, samples) = match std::env::args().nth(1).as_deref() {
        None | Some("holdem") => (holdem::GAME, 3, HOLDEM_SAMPLES),
        Some("short-deck") => (short_deck::game(short_deck::Order::default()), 3, SHORT_DECK_SAMPLES),
        Some("omaha") => (omaha::game(4, false)?, 5, OMAHA_SAMPLES),
        Some("omaha-hi-lo") => (omaha::game(4, true)?, 5, OMAHA_SAMPLES),
        Some(_) => return Err("the game is holdem, short-deck, omaha or omaha-hi-lo".into()),
    };
    let mut ranges = vec![game.parse_range("random")?.0; 1 + opponents];
    let mut equities = Vec::new();
    for hand in starting_hands(game) {
        ranges[0] = game.parse_range(&hand)?.0;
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

fn starting_hands(game: Variant) -> Vec<String> {
    if game.hand_size() == 4 {
        return omaha::stored_preflop().iter().map(|row| row.hand.to_string().replace(' ', "")).collect();
    }
    let is_in_deck = |hand: &StartingHand| {
        hand.holdings().flat_map(|holding| holding.cards()).all(|card| game.deck().contains(card))
    };
    StartingHand::all().filter(is_in_deck).map(|hand| hand.to_string()).collect()
}
