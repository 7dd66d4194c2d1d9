//! `range`: what a range means, and what is left of it on a board.

use cardsweep::cards::CardSet;
use cardsweep::holdem::hits::{ClassSet, HitsError, RangeFilter, RangeTextRow};
use cardsweep::poker::{HoldingRow, Range, Variant};
use cardsweep::table::Row;

use super::game::TwoCardGame;
use super::remarks::{read_argument, read_holdings, short_count, short_percent};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, emphasized, grouped, percent};

#[derive(clap::Args)]
pub struct RangeOptions {
    /// The range, as one argument, or @FILE
    pub range: String,
    /// Take out the holdings that these cards block
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Cards that are in no holding
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
    /// Give the range as one row of short text
    #[arg(long)]
    pub text: bool,
}

impl RangeOptions {
    /// `keep` are classes of hold'em.
    pub fn run(self, game: TwoCardGame, keep: Option<ClassSet>, context: &Context) -> Outcome {
        let range = read_argument(&self.range, &|text| read_holdings(game, text))?;
        let left = self.filter(keep).map_err(Failure::argument)?.apply(&range);
        self.blocked(game.variant())?;
        if context.is_interactive() {
            return Destination::print(&match left {
                None => "No holding of the range is left.\n".to_owned(),
                Some(left) if self.text => {
                    format!("{}\n\nCombos: {}\n", left.short_text(), short_count(left.combos()))
                }
                Some(left) => grid(game, &left),
            });
        }
        if self.text {
            return context.writer(RangeTextRow::COLUMNS)?.finish_with([RangeTextRow::new(left.as_ref())]);
        }
        context.writer(HoldingRow::COLUMNS)?.finish_with(left.iter().flat_map(Range::rows))
    }

    /// The board and the dead cards, if a deal of `variant` can have them.
    pub fn blocked(&self, variant: Variant) -> Outcome<CardSet> {
        variant
            .known_cards(self.board.unwrap_or_default(), self.dead.unwrap_or_default())
            .map_err(Failure::argument)
    }

    fn filter(&self, keep: Option<ClassSet>) -> Result<RangeFilter, HitsError> {
        let filter = RangeFilter::new(self.board.unwrap_or_default(), self.dead.unwrap_or_default())?;
        match keep {
            Some(classes) => filter.keeping(classes),
            None => Ok(filter),
        }
    }
}

fn grid(game: TwoCardGame, range: &Range) -> String {
    let mut text = String::new();
    let mut in_part = Vec::new();
    for row in game.starting_hand_grid() {
        let mut line = String::new();
        for hand in row {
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
    let all = game.variant().hand_count();
    let (holdings, share) = (grouped(range.holdings().len()), percent(range.combos() / all as f64));
    text + &format!(
        "\n{holdings} of {} holdings; {share} by weight. --format table lists them.\n",
        grouped(all)
    )
}
