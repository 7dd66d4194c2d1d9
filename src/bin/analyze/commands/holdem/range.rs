//! `analyze holdem range`: what a range means.

use cardsweep::holdem::{Holding, Range, StartingHand};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::equity::read_range;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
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

struct HoldingRow(Holding, f64);

impl Row for HoldingRow {
    const COLUMNS: &'static [Column] =
        &[Column::new("hand", ColumnType::Text), Column::new("weight", ColumnType::Share)];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([Cell::Cards(&self.0.to_string()), Cell::Real(self.1)]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let range = read_range(&self.range).map_err(Failure::argument)?;
        if context.is_interactive() {
            return Destination::print(&grid(&range));
        }
        context
            .writer(HoldingRow::COLUMNS)?
            .finish_with(range.holdings().iter().map(|&(holding, weight)| HoldingRow(holding, weight)))
    }
}

fn grid(range: &Range) -> String {
    let (mut text, mut partial) = (String::new(), Vec::new());
    for (place, hand) in StartingHand::all().enumerate() {
        let weights = range
            .holdings()
            .iter()
            .filter(|(holding, _)| holding.starting_hand() == hand)
            .map(|&(_, weight)| weight);
        text += &match weights.sum::<f64>() / hand.holdings().count() as f64 {
            0.0 => " ·   ".to_owned(),
            1.0 => emphasized(&format!("{:<4}", hand.to_string())) + " ",
            share => {
                partial.push(format!("{hand} {}", percent(share).replace(".00%", "%")));
                format!("{:<5}", format!("{hand}*"))
            }
        };
        if place % 13 == 12 {
            text = text.trim_end().to_owned() + "\n";
        }
    }
    for line in partial.chunks(6) {
        text += &format!("\n* in part: {}", line.join(", "));
    }
    let weight: f64 = range.holdings().iter().map(|&(_, weight)| weight).sum();
    let (gap, holdings) = (if partial.is_empty() { "" } else { "\n" }, grouped(range.holdings().len()));
    text + &format!(
        "{gap}\n{holdings} of 1,326 holdings; {} by weight. --format table lists them.\n",
        percent(weight / 1326.0)
    )
}
