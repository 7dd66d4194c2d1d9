//! Orders the starting hands by their equity against three random hands, which is what a
//! percentage in a range follows. This run makes the table that the library holds:
//!
//!     cargo run --release --example hand_order > order.csv && mv order.csv src/poker/range/

use cardsweep::cards::CardSet;
use cardsweep::holdem::{Matchup, Range, StartingHand};
use cardsweep::sweep::Progress;

const SAMPLES: u64 = 5_000_000;
const SEED: u64 = 0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut equities = Vec::new();
    for hand in StartingHand::all() {
        let ranges = [hand.to_string().parse()?, Range::random(), Range::random(), Range::random()];
        let matchup = Matchup::new(&ranges, CardSet::EMPTY, CardSet::EMPTY)?;
        equities.push((hand, matchup.sample(SAMPLES, SEED, &Progress::new())?[0].equity));
    }
    equities.sort_by(|a, b| b.1.total_cmp(&a.1));
    println!("hand,equity");
    for (hand, equity) in equities {
        println!("{hand},{equity:.5}");
    }
    Ok(())
}
