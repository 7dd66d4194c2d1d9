//! The options that say which of a game's hands are wanted.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use cardsweep::arithmetic::puzzles::HandChoice;
use cardsweep::arithmetic::{HandSize, Level, Target};
use cardsweep::sweep::Progress;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

use crate::commands::fields::{CARDS, PUZZLES, TARGET};
use crate::failure::Outcome;
use crate::input::{Input, ReadOptions};

#[derive(clap::Args)]
#[command(next_help_heading = "Hands")]
pub struct HandOptions {
    /// How many cards a hand has, from 2 to 7
    #[arg(long, value_name = "N", default_value_t = HandSize::CLASSIC, allow_negative_numbers = true)]
    cards: HandSize,
    /// Only puzzles of these levels
    #[arg(long, value_delimiter = ',', num_args = 1.., value_parser = LevelParser)]
    level: Vec<Level>,
    /// Only puzzles with exactly one distinct solution
    #[arg(long)]
    one_solution: bool,
    /// Leave out the hands in this file, such as an earlier list of puzzles; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
}

impl HandOptions {
    /// An excluded hand that names no target is taken to have the game's, `target`.
    pub fn choice(self, target: Target) -> Outcome<HandChoice> {
        let mut choice = HandChoice::new(self.cards).with_levels(&self.level);
        if self.one_solution {
            choice = choice.with_one_solution();
        }
        for path in &self.exclude {
            exclude_file(&mut choice, path, target)?;
        }
        Ok(choice)
    }
}

fn exclude_file(choice: &mut HandChoice, path: &Path, target: Target) -> Outcome {
    let faults = Input::open(path, &PUZZLES, &ReadOptions::default())?.for_each(&Progress::new(), |row| {
        choice.exclude(row.text(&CARDS).parse()?, row.parse_or(&TARGET, target)?);
        Ok(())
    })?;
    // A row that cannot be read might be the very puzzle that must not come again.
    faults.outcome()
}

/// Reads a level as the library does, and names the levels for help and completions.
#[derive(Clone)]
struct LevelParser;

impl TypedValueParser for LevelParser {
    type Value = Level;

    fn parse_ref(&self, command: &Command, option: Option<&Arg>, text: &OsStr) -> Result<Level, clap::Error> {
        Level::from_str.parse_ref(command, option, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.into_iter().map(|level| level.name().into())))
    }
}
