//! `analyze holdem` and the commands under it.

use cardsweep::holdem::hits::ClassSet;

use super::game::{Game, TwoCardGame};
use super::remarks::GRAMMAR_HELP;
use super::{census, equity, hits, outs, preflop, range, rank, showdown, strength};
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem
  analyze holdem --cards 5 --by rank
  analyze holdem --given 'AsKs Qs7s2d'    # what this hand makes by the river")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    census: census::Arguments,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Rank and describe a hand of 5 to 7 cards
    #[command(after_help = "Examples:
  analyze holdem rank As Ks Qs Js Ts 2d 3c
  analyze holdem rank --input hands.csv --out ranked.csv")]
    Rank(rank::Arguments),
    /// Say who wins a deal, with what, and why
    #[command(after_help = "Examples:
  analyze holdem showdown --board 'As Ad 8c 5h 2d' KhQd Kc9d
  analyze holdem showdown --board 8sQhKs9sTc AsKd JhAd QcQd --put-in 718,138,400 --folded 10
  analyze holdem showdown --input deals.csv
  analyze holdem showdown --input poker.txt --hand-size 5")]
    Showdown(showdown::Arguments),
    /// Work out each player's share of the pot, for hands or ranges
    #[command(after_help = "Examples:
  analyze holdem equity AhKh QsQd
  analyze holdem equity 'QQ+,AKs' 15% --board Ks7h2d
  analyze holdem equity 15% 40% --board Ks7h2d --by starting-hand
  analyze holdem equity AhKh QsQd 9c8c --put-in 100,40,100
  analyze holdem equity --input deals.csv")]
    Equity(equity::Arguments),
    /// Show which holdings a range names, or narrow it on a board
    #[command(after_help = format!("{GRAMMAR_HELP}

Examples:
  analyze holdem range 'TT+,AQs+,AKo@50'
  analyze holdem range 15% --board Jh9h8c --keep 'top pair+,flush draw' --text"))]
    Range(RangeArguments),
    /// Count the made hands and draws of a range, on a board or on every flop
    Hits(hits::Arguments),
    /// Every starting hand's exact equity, heads-up before the flop
    #[command(after_help = "Examples:
  analyze holdem preflop
  analyze holdem preflop --matrix --out matrix.csv")]
    Preflop(preflop::Arguments),
    /// Show what each card that can come next does for a hand
    #[command(after_help = "Examples:
  analyze holdem outs --board 6h7sKc 4c5d
  analyze holdem outs --board 9hJhKc 3h5h KsQd")]
    Outs(outs::Arguments),
    /// Tables for bots: every holding on every board, against a random hand
    Strength(strength::Arguments),
}

#[derive(clap::Args)]
struct RangeArguments {
    #[command(flatten)]
    options: range::RangeOptions,
    /// Keep the holdings in any of these classes of `holdem hits`; + adds the better made hands
    #[arg(long, value_name = "CLASSES", requires = "board")]
    keep: Option<ClassSet>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = TwoCardGame::Holdem;
        match self.command {
            None => self.census.run(game, context),
            Some(Command::Rank(arguments)) => arguments.run(game, context),
            Some(Command::Showdown(arguments)) => arguments.run(Game::HOLDEM, context),
            Some(Command::Equity(arguments)) => arguments.run(Game::HOLDEM, context),
            Some(Command::Range(RangeArguments { options, keep })) => options.run(game, keep, context),
            Some(Command::Hits(arguments)) => arguments.run(context),
            Some(Command::Preflop(arguments)) => arguments.run(game, context),
            Some(Command::Outs(arguments)) => arguments.run(game, context),
            Some(Command::Strength(arguments)) => arguments.run(context),
        }
    }
}
