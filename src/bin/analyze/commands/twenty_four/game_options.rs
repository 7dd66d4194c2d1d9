//! The options that say which game is being played.

use std::path::{Path, PathBuf};

use cardsweep::arithmetic::puzzles::Game;
use cardsweep::arithmetic::{Deck, Model};
use cardsweep::sweep::Progress;

use super::rule_options::RuleOptions;
use crate::commands::fields::{FEATURE, WEIGHT, WEIGHTS};
use crate::failure::{Failure, Outcome};
use crate::input::{Input, ReadOptions, parse_real};

#[derive(clap::Args)]
pub struct GameOptions {
    #[command(flatten)]
    rules: RuleOptions,
    /// The values in the deck, from 0 to 1,000: a span or a list, such as 1..10 or 1..9,25,50; each repeat is four more cards, so in 1..10,10,10,10 the faces count ten
    #[arg(long, default_value = "1..13", allow_hyphen_values = true)]
    values: Deck,
    /// Grade by these weights, as written by `analyze 24 fit`
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

impl GameOptions {
    pub fn game(self) -> Outcome<Game> {
        let game = Game::new(self.values, self.rules.target, self.rules.rules());
        match self.model {
            Some(path) => Ok(game.with_model(read_model(&path)?)),
            None => Ok(game),
        }
    }
}

fn read_model(path: &Path) -> Outcome<Model> {
    let mut weights = Vec::new();
    let faults = Input::open(path, &WEIGHTS, &ReadOptions::default())?.for_each(&Progress::new(), |row| {
        weights.push((row.text(&FEATURE).to_lowercase(), parse_real(&row.text(&WEIGHT))?));
        Ok(())
    });
    faults?.outcome()?;
    Model::from_weights(weights.iter().map(|(name, weight)| (name.as_str(), *weight))).map_err(|error| {
        Failure::File(format!("'{}' is not a model as `analyze 24 fit` writes one: {error}", path.display()))
    })
}
