//! `analyze holdem` and the commands under it.

pub mod census;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem
  analyze holdem --cards 5 --by rank
  analyze holdem --given 'AsKs Qs7s2d'    what this hand makes by the river")]
pub struct Arguments {
    #[command(flatten)]
    census: census::Arguments,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        self.census.run(context)
    }
}
