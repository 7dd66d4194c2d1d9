//! `analyze 24 dataset`: different puzzles for training and testing a model.

use cardsweep::arithmetic::Targets;
use cardsweep::arithmetic::dataset::{Dataset, DatasetOptions, DatasetRow, HandSizes, HoldOut, Share};
use cardsweep::table::Row;

use super::game_options::GameOptions;
use super::long_table;
use crate::arguments::{positive, seed, seed_or_new};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 dataset --count 1000 --test 0.1 --seed 1
  analyze 24 dataset --cards 3..4 --values 1..100 --targets 1..100 --count 100000 --out set.jsonl")]
pub struct Arguments {
    /// How many puzzles to draw, up to 10,000,000
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = positive)]
    count: usize,
    /// How many numbers a puzzle has, from 2 to 7; several sizes, such as 3..4, get equally many puzzles
    #[arg(long, value_name = "SPAN", default_value = "4", allow_hyphen_values = true)]
    cards: HandSizes,
    /// Draw from these targets, such as 1..100
    #[arg(long, value_name = "SPAN", allow_hyphen_values = true, conflicts_with = "target")]
    targets: Option<Targets>,
    /// Hold out about this share for testing, such as 0.1
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    test: Option<Share>,
    /// What the two splits never share: numbers or target [default: numbers]
    #[arg(long, value_name = "WHAT", requires = "test")]
    hold_out: Option<HoldOut>,
    /// Make this share of the puzzles ones that have no solution
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    unsolvable: Option<Share>,
    /// The same seed draws the same puzzles [default: a new one, which is named]
    #[arg(long, value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    game: GameOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let writer = context.writer(DatasetRow::COLUMNS)?;
        let options = DatasetOptions::new(self.count, seed_or_new(self.seed))
            .with_sizes(self.cards)
            .with_targets(self.targets.unwrap_or_else(|| game.target().into()))
            .with_test(self.test.unwrap_or(Share::NONE), self.hold_out.unwrap_or(HoldOut::Numbers))
            .with_unsolvable(self.unsolvable.unwrap_or(Share::NONE));
        let dataset = context.with_progress(|progress| Dataset::draw(&game, &options, progress));
        long_table::write(context, writer, self.count, dataset.map_err(Failure::argument)?.rows.iter())
    }
}
