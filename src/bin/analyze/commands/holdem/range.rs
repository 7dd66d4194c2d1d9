//! `analyze holdem range`: what a range means.

use cardsweep::poker::{HoldingRow, Range, StartingHand};
use cardsweep::table::Row;

use super::remarks::{read_range_argument, short_percent};
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{Destination, emphasized, grouped, percent};

#[derive(clap::Args)]
#[command(after_help = "A range is a list, by commas or spaces and in any letter case, of:
  AhKh                         one holding
  AA  AKs  AKo  AK             a pair; suited; offsuit; both
  TT+  ATs+                    higher pairs too; higher kickers too
  TT-77  A5s-A2s  T9s-65s      spans
  15%  random  *               the best hands; all hands
  AKs:0.5  AKs@50  [50]AKs,AQs[/50]    at half weight

Example:
  analyze holdem range 'TT+,AQs+,AKo@50'")]
pub struct Arguments {
    /// The range, as one argument
    range: String,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let range = read_range_argument(&self.range)?;
        if context.is_interactive() {
            return Destination::print(&grid(&range));
        }
        context.writer(HoldingRow::COLUMNS)?.finish_with(range.rows())
    }
}

fn grid(range: &Range) -> String {
    let mut text = String::new();
    let mut in_part = Vec::new();
    for row in Vec::from_iter(StartingHand::all()).chunks(13) {
        let mut line = String::new();
        for &hand in row {
            let share = range.share_of(hand);
            if share == 0.0 {
                line += " ·   ";
            } else if share == 1.0 {
                line += &emphasized(&format!("{:<4}", hand.to_string()));
                line += " ";
            } else {
                line += &format!("{:<5}", format!("{hand}*"));
                in_part.push(format!("{hand} {}", short_percent(share)));
            }
        }
        text += line.trim_end();
        text += "\n";
    }
    for line in in_part.chunks(6) {
        text += &format!("\n* in part: {}", line.join(", "));
    }
    if !in_part.is_empty() {
        text += "\n";
    }
    let (holdings, share) = (grouped(range.holdings().len()), percent(range.combos() / 1326.0));
    text + &format!("\n{holdings} of 1,326 holdings; {share} by weight. --format table lists them.\n")
}
