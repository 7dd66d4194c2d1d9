//! `analyze omaha range`: the hands that a range names. There are too many for a grid.

use cardsweep::omaha::{Range, RangeRow, RangeTextRow};
use cardsweep::table::Row;

use super::game::{Game, omaha_hand_size};
use super::range::RangeOptions;
use super::remarks::{read_argument, short_count, warned};
use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{Destination, grouped, percent};

/// A reader is shown so many hands.
const SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    options: RangeOptions,
    /// The size of the hands: 4, 5 or 6 [default: that of an exact hand, or else 4]
    #[arg(long, value_name = "N", value_parser = omaha_hand_size, allow_negative_numbers = true)]
    cards: Option<usize>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = Game::Omaha { cards: self.cards, is_hi_lo: false };
        let variant = game.variant_for(&[&self.options.range])?;
        let blocked = self.options.blocked(variant)?;
        let (range, text) = read_argument(&self.options.range, &|text| {
            let parsed =
                Range::parse_with_warnings(text, variant.hand_size()).map_err(|error| error.to_string())?;
            Ok((warned(parsed), text.to_owned()))
        })?;
        if self.options.text {
            let row = RangeTextRow::new(&range, &text, blocked);
            if context.is_interactive() {
                return Destination::print(&format!("{}\n\nCombos: {}\n", row.text, short_count(row.combos)));
            }
            return context.writer(RangeTextRow::COLUMNS)?.finish_with([row]);
        }
        let writer = context.writer(RangeRow::COLUMNS)?;
        if !context.is_interactive() {
            return context.with_progress(|progress| {
                writer.finish_with(range.rows_with_progress(blocked, Some(progress)))
            });
        }

        let (mut first_rows, mut hands, mut combos) = (Vec::new(), 0u64, 0.0);
        context.with_progress(|progress| {
            for row in range.rows_with_progress(blocked, Some(progress)) {
                hands += 1;
                combos += row.weight;
                if first_rows.len() < SHOWN {
                    first_rows.push(row);
                }
            }
        });
        if hands == 0 {
            return Destination::print("No hand of the range is left.\n");
        }
        writer.finish_with(first_rows)?;
        let all = variant.hand_count();
        context.tell_reader(|| {
            let more = if hands > SHOWN as u64 {
                "\nThese are the first. --format table lists them all."
            } else {
                ""
            };
            format!(
                "{} of {} hands; {} by weight.{more}",
                grouped(hands),
                grouped(all),
                percent(combos / all as f64)
            )
        })
    }
}
