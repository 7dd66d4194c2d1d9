//! `analyze omaha` and the commands under it.

use super::game::{Game, omaha_hand_size};
use super::{equity, omaha_range, omaha_rank, omaha_sweeps, showdown};
use crate::context::Context;
use crate::failure::Outcome;

const GRAMMAR_HELP: &str = "Ranges are written as in ProPokerTools. Cards that are left out are wild.
  AsAhKsKh                 one hand
  AA  AsK  hh  A*h         at least two aces; As and a king; two hearts; * is any rank
  AxAyxy  RRON             w x y z are suits that differ, and R O N ranks that differ
  $ds  $ss  $np            double-suited; single-suited; no pair
  KK+  JT98-6543  [A-J]    ranks that move together; one card from a list
  15%  5%-10%  random      the best hands of four cards; a band of them; all hands
  AA,KK  AA:$ds  AA!AAA    or; and; but not. Brackets group
  AA@50                    at half weight
@FILE stands for the range in that file.";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze omaha
  analyze omaha --given AsAhKsKh --board Qs7d2s    # what this hand makes by the river
  analyze omaha showdown --hi-lo --board Jc7c6c4d3h 4hAd6sAc 5s7h2s9c")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    census: omaha_sweeps::CensusOptions,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Rank and describe a hand of 4 to 6 cards on a board, for high and low
    #[command(after_help = "Examples:
  analyze omaha rank --board Kh8h7h4hJc AhAs2c3d
  analyze omaha rank --input hands.csv --out ranked.csv")]
    Rank(omaha_rank::Arguments),
    /// Say who wins a deal, with what, and why
    #[command(after_help = "Examples:
  analyze omaha showdown --board Kh8h7h4hJc AhAs9c9d 3h2hQcJd
  analyze omaha showdown --hi-lo -b Jc7c6c4d3h 4hAd6sAc 5s7h2s9c --put-in 50,80
  analyze omaha showdown --input deals.csv")]
    Showdown(ShowdownArguments),
    /// Work out each player's share of the pot, for hands or ranges
    #[command(after_help = "Examples:
  analyze omaha equity AsAhKsKh JdTd9c8c
  analyze omaha equity 'AA:$ds' 15% --board Qs7d2s9c
  analyze omaha equity AsAh2s3h random --hi-lo --board 6h8dQd
  analyze omaha equity --input deals.csv")]
    Equity(EquityArguments),
    /// Show which hands a range names
    #[command(after_help = format!("{GRAMMAR_HELP}

Examples:
  analyze omaha range 'AA:$ds'
  analyze omaha range AAKK --cards 5 --dead As"))]
    Range(omaha_range::Arguments),
    /// Every starting hand's exact equity against a random hand; it takes some seconds
    #[command(after_help = "Example:
  analyze omaha preflop --out omaha-preflop.csv")]
    Preflop,
}

#[derive(clap::Args)]
#[command(
    mut_arg("hands", |hands| hands.help("2 or more hands, one argument each, all of 4, 5 or 6 cards")),
    mut_arg("hand_size", |size| size
        .help("Split a plain run of cards into hands of this size: 4, 5 or 6")
        .alias("cards")
        .value_parser(omaha_hand_size))
)]
struct ShowdownArguments {
    /// Give half the pot to the best low of eight or under
    #[arg(long)]
    hi_lo: bool,
    #[command(flatten)]
    shared: showdown::Arguments,
}

#[derive(clap::Args)]
#[command(mut_arg("by", |by| by.hide(true)), mut_arg("player", |player| player.hide(true)))]
struct EquityArguments {
    /// Give half the pot to the best low of eight or under
    #[arg(long)]
    hi_lo: bool,
    /// The size of the hands: 4, 5 or 6 [default: that of the exact hands, or else 4]
    #[arg(long, value_name = "N", value_parser = omaha_hand_size, allow_negative_numbers = true)]
    cards: Option<usize>,
    #[command(flatten)]
    shared: equity::Arguments,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let Some(command) = self.command else { return self.census.run(context) };
        match command {
            Command::Rank(arguments) => arguments.run(context),
            Command::Showdown(ShowdownArguments { hi_lo, shared }) => {
                shared.run(Game::Omaha { cards: None, is_hi_lo: hi_lo }, context)
            }
            Command::Equity(EquityArguments { hi_lo, cards, shared }) => {
                shared.run(Game::Omaha { cards, is_hi_lo: hi_lo }, context)
            }
            Command::Range(arguments) => arguments.run(context),
            Command::Preflop => omaha_sweeps::preflop(context),
        }
    }
}
