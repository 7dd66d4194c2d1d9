//! `analyze short-deck` and the commands under it.

use cardsweep::short_deck::Order;

use super::game::{Game, TwoCardGame};
use super::remarks::GRAMMAR_HELP;
use super::{census, equity, outs, preflop, range, rank, showdown};
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "The deck runs from the six to the ace. A 6 7 8 9 is the lowest straight, and a flush
beats a full house.

Examples:
  analyze short-deck --cards 5
  analyze short-deck --given AsKs --trips-beat-straight")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Rank three of a kind above a straight, in any command of short deck
    #[arg(long, global = true)]
    trips_beat_straight: bool,
    #[command(flatten)]
    census: census::Arguments,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Rank and describe a hand of 5 to 7 cards
    #[command(after_help = "Examples:
  analyze short-deck rank As 6h 7d 8s 9c
  analyze short-deck rank --input hands.csv --out ranked.csv")]
    Rank(rank::Arguments),
    /// Say who wins a deal, with what, and why
    #[command(after_help = "Examples:
  analyze short-deck showdown --board 'Ks Kh 9s 7s 6d' AsTs 9h9d
  analyze short-deck showdown --input deals.csv")]
    Showdown(showdown::Arguments),
    /// Work out each player's share of the pot, for hands or ranges
    #[command(after_help = "Examples:
  analyze short-deck equity AhKh QsQd
  analyze short-deck equity 15% 40% --board Ks7h6d --by starting-hand
  analyze short-deck equity --input deals.csv")]
    Equity(equity::Arguments),
    /// Show which holdings a range names
    #[command(after_help = format!("{GRAMMAR_HELP}
Wildcards, + and - stop at the six, and a lower card is an error.

Examples:
  analyze short-deck range 'TT+,AQs+,AKo@50'
  analyze short-deck range 15% --board Jh9h8c --text"))]
    Range(range::RangeOptions),
    /// Every starting hand's exact equity, heads-up before the flop
    #[command(after_help = "Examples:
  analyze short-deck preflop
  analyze short-deck preflop --matrix --out matrix.csv")]
    Preflop(preflop::Arguments),
    /// Show what each card that can come next does for a hand
    #[command(after_help = "Examples:
  analyze short-deck outs --board 6h7sKc 8c9d
  analyze short-deck outs --board 9hJhKc 6h7h KsQd")]
    Outs(outs::Arguments),
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let order =
            if self.trips_beat_straight { Order::TripsBeatStraight } else { Order::StraightBeatsTrips };
        let game = TwoCardGame::ShortDeck(order);
        match self.command {
            None => self.census.run(game, context),
            Some(Command::Rank(arguments)) => arguments.run(game, context),
            Some(Command::Showdown(arguments)) => arguments.run(Game::TwoCards(game), context),
            Some(Command::Equity(arguments)) => arguments.run(Game::TwoCards(game), context),
            Some(Command::Range(options)) => options.run(game, None, context),
            Some(Command::Preflop(arguments)) => arguments.run(game, context),
            Some(Command::Outs(arguments)) => arguments.run(game, context),
        }
    }
}
