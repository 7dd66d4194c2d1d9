//! `analyze holdem` and `analyze short-deck`: the sweep over every hand.

use cardsweep::cards::CardSet;
use cardsweep::poker::{CategoryRow, Census, Kernel, RankRow, StartingHandRow};
use cardsweep::short_deck;
use cardsweep::table::Row;

use super::game::TwoCardGame;
use super::remarks::clause;
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::grouped;

#[derive(clap::Args)]
#[group(id = "census")]
pub struct Arguments {
    /// The size of a hand: 5, 6 or 7
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = hand_size, allow_negative_numbers = true)]
    cards: usize,
    /// What to count
    #[arg(long, default_value = "category", ignore_case = true)]
    by: Grouping,
    /// Cards that are in every hand, as one argument; with --by starting-hand, they are the board
    #[arg(long, value_name = "CARDS")]
    given: Option<CardSet>,
    /// Cards that are in no hand
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
    /// The instructions to count with; the result is the same
    #[arg(long, default_value = "auto", ignore_case = true)]
    kernel: KernelName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grouping {
    Category,
    Rank,
    StartingHand,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KernelName {
    Auto,
    Portable,
    Avx2,
}

fn hand_size(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(size @ 5..=7) => Ok(size),
        _ => Err("a hand has 5, 6 or 7 cards"),
    }
}

impl Arguments {
    pub fn run(self, game: TwoCardGame, context: &Context) -> Outcome {
        let kernel = match self.kernel {
            KernelName::Auto => Kernel::default(),
            KernelName::Portable => Kernel::portable(),
            KernelName::Avx2 => Kernel::avx2()
                .ok_or(Failure::argument("this processor has no AVX2; use --kernel portable"))?,
        };
        let (given, dead) = (self.given.unwrap_or_default(), self.dead.unwrap_or_default());
        let census = match game {
            TwoCardGame::Holdem => Census::new(self.cards, given, dead),
            TwoCardGame::ShortDeck(order) => short_deck::census(order, self.cards, given, dead),
        };
        let census = census.map_err(Failure::argument)?.with_kernel(kernel);
        match self.by {
            Grouping::Category => {
                let writer = context.writer(CategoryRow::COLUMNS)?;
                let counts = census.by_category();
                writer.finish_with(CategoryRow::all(&counts))?;
                let known = clause("with", given) + &clause("without", dead);
                context.tell_reader(|| {
                    format!("{} hands of {} cards{known}", grouped(counts.total()), self.cards)
                })
            }
            Grouping::Rank => {
                let writer = context.writer(RankRow::COLUMNS)?;
                context.write_or_preview(writer, RankRow::all(&census.by_strength()))
            }
            Grouping::StartingHand => write_by_starting_hand(&census, given | dead, context),
        }
    }
}

fn write_by_starting_hand(census: &Census, known: CardSet, context: &Context) -> Outcome {
    let writer = context.writer(StartingHandRow::COLUMNS)?;
    let counts = context.with_progress(|_| census.by_starting_hand());
    let counts = counts.map_err(|error| Failure::argument(format_args!("{error} beside a starting hand")))?;
    if !known.is_empty() {
        console::say(
            "warning: known cards make a hand's holdings differ, so `hands` is summed over all its live holdings",
        );
    }
    context.write_or_preview(writer, StartingHandRow::all(&counts))
}
