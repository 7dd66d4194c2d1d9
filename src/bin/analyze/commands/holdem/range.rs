//! `analyze holdem range`: what a range means, and what is left of it on a board.

use cardsweep::cards::CardSet;
use cardsweep::holdem::hits::{ClassSet, HitsError, RangeFilter, RangeTextRow};
use cardsweep::poker::{HoldingRow, Range, StartingHand};
use cardsweep::table::Row;

use super::remarks::{GRAMMAR_HELP, read_range_argument, short_count, short_percent};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, emphasized, grouped, percent};

#[derive(clap::Args)]
#[command(after_help = format!("{GRAMMAR_HELP}

Examples:
  analyze holdem range 'TT+,AQs+,AKo@50'
  analyze holdem range 15% --board Jh9h8c --keep 'top pair+,flush draw' --text"))]
pub struct Arguments {
    /// The range, as one argument, or @FILE
    range: String,
    /// Take out the holdings that these cards block
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Cards that are in no holding
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
    /// Keep the holdings in any of these classes of `holdem hits`; + adds the better made hands
    #[arg(long, value_name = "CLASSES", requires = "board")]
    keep: Option<ClassSet>,
    /// Give the range as one row of short text
    #[arg(long)]
    text: bool,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let range = read_range_argument(&self.range)?;
        let left = self.filter().map_err(Failure::argument)?.apply(&range);
        if context.is_interactive() {
            return Destination::print(&match left {
                None => "No holding of the range is left.\n".to_owned(),
                Some(left) if self.text => {
                    format!("{}\n\nCombos: {}\n", left.short_text(), short_count(left.combos()))
                }
                Some(left) => grid(&left),
            });
        }
        if self.text {
            return context.writer(RangeTextRow::COLUMNS)?.finish_with([RangeTextRow::new(left.as_ref())]);
        }
        context.writer(HoldingRow::COLUMNS)?.finish_with(left.iter().flat_map(Range::rows))
    }

    fn filter(&self) -> Result<RangeFilter, HitsError> {
        let filter = RangeFilter::new(self.board.unwrap_or_default(), self.dead.unwrap_or_default())?;
        match self.keep {
            Some(classes) => filter.keeping(classes),
            None => Ok(filter),
        }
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
    for line in in_part.chunks(5) {
        text += &format!("\n* in part: {}", line.join(", "));
    }
    if !in_part.is_empty() {
        text += "\n";
    }
    let (holdings, share) = (grouped(range.holdings().len()), percent(range.combos() / 1326.0));
    text + &format!("\n{holdings} of 1,326 holdings; {share} by weight. --format table lists them.\n")
}
