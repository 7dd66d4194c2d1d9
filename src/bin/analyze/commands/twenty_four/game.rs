//! Which game is being played: its deck, target and rules, and which of its hands are wanted.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use cardsweep::arithmetic::{Deck, Hand, HandSize, Level, Model, Operators, Rules, Solver, Summary, Target};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

use crate::commands::fields::{CARDS, FEATURE, PUZZLES, TARGET, WEIGHT, WEIGHTS};
use crate::failure::{Failure, Outcome};
use crate::input::{Input, ReadOptions, parse_real};
use crate::report::HandRow;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// The number to make, from 1 to 1,000,000
    #[arg(long, value_name = "N", default_value_t = Target::CLASSIC, allow_negative_numbers = true)]
    pub target: Target,
    #[command(flatten)]
    steps: StepOptions,
}

impl RuleOptions {
    pub fn rules(&self) -> Rules {
        self.steps.restrict(Rules::CLASSIC)
    }
}

#[derive(clap::Args)]
pub struct StepOptions {
    /// Allow no step that gives a fraction
    #[arg(long)]
    whole: bool,
    /// The operators that may be used
    #[arg(long, default_value_t = Operators::ALL, allow_hyphen_values = true)]
    operators: Operators,
}

impl StepOptions {
    pub fn restrict(&self, rules: Rules) -> Rules {
        let rules = rules.with_operators(self.operators);
        if self.whole { rules.without_fractions() } else { rules }
    }
}

#[derive(clap::Args)]
pub struct GameOptions {
    #[command(flatten)]
    rules: RuleOptions,
    /// The values in the deck, from 0 to 1,000: a span or a list, such as 1..10 or 1..9,25,50
    #[arg(long, default_value = "1..13", allow_hyphen_values = true)]
    values: Deck,
    /// Grade by these weights, as written by `analyze 24 fit`
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
}

pub struct Game {
    pub deck: Deck,
    pub target: Target,
    pub rules: Rules,
    pub solver: Solver,
}

impl Game {
    pub fn classic() -> Self {
        Self {
            deck: Deck::classic(),
            target: Target::CLASSIC,
            rules: Rules::CLASSIC,
            solver: Solver::new(Rules::CLASSIC),
        }
    }

    pub fn grade(&self, hand: Hand, target: Target) -> HandRow {
        HandRow { summary: self.solver.summarize(&hand, target), deals: self.deck.deals(&hand), hand }
    }

    /// The rows of those of `hands` that are wanted.
    pub fn grade_chosen(&self, choice: &Choice, hands: Vec<Hand>) -> impl Iterator<Item = HandRow> {
        let rows =
            hands.into_iter().filter(|hand| !choice.excludes(hand)).map(|hand| self.grade(hand, self.target));
        rows.filter(|row| choice.admits(&row.summary))
    }
}

impl GameOptions {
    pub fn game(self) -> Outcome<Game> {
        let rules = self.rules.rules();
        let mut solver = Solver::for_deck(rules, &self.values);
        if let Some(path) = self.model {
            solver = solver.with_model(read_model(&path)?);
        }
        Ok(Game { deck: self.values, target: self.rules.target, rules, solver })
    }
}

fn read_model(path: &Path) -> Outcome<Model> {
    let mut weights = Vec::new();
    let faults = Input::open(path, &WEIGHTS, &ReadOptions::default())?.for_each(|row| {
        weights.push((row.text(&FEATURE).to_lowercase(), parse_real(&row.text(&WEIGHT))?));
        Ok(())
    });
    faults?.outcome()?;
    Model::from_weights(weights.iter().map(|(name, weight)| (name.as_str(), *weight))).map_err(|error| {
        Failure::File(format!("'{}' is not a model as `analyze 24 fit` writes one: {error}", path.display()))
    })
}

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

/// The hands that are wanted.
pub struct Choice {
    pub size: HandSize,
    /// Any, if empty.
    pub levels: Vec<Level>,
    one_solution: bool,
    excluded: HashSet<Hand>,
}

impl HandOptions {
    pub fn choice(mut self, target: Target) -> Outcome<Choice> {
        let mut excluded = HashSet::new();
        for path in &self.exclude {
            let faults = Input::open(path, &PUZZLES, &ReadOptions::default())?.for_each(|row| {
                let hand = row.text(&CARDS).parse()?;
                excluded.extend((row.parse_or(&TARGET, target)? == target).then_some(hand));
                Ok(())
            });
            // A row that cannot be read might be the very puzzle that must not come again.
            faults?.outcome()?;
        }
        self.level.sort_unstable();
        self.level.dedup();
        Ok(Choice { size: self.cards, levels: self.level, one_solution: self.one_solution, excluded })
    }
}

impl Choice {
    pub fn classic() -> Self {
        Self { size: HandSize::CLASSIC, levels: Vec::new(), one_solution: false, excluded: HashSet::new() }
    }

    /// Whether a hand has to be solved before it is known to be wanted.
    pub fn needs_summary(&self) -> bool {
        self.one_solution || !self.levels.is_empty()
    }

    pub fn excludes(&self, hand: &Hand) -> bool {
        self.excluded.contains(hand)
    }

    pub fn admits(&self, summary: &Summary) -> bool {
        let has_level =
            summary.difficulty.is_some_and(|difficulty| self.levels.contains(&difficulty.level()));
        (has_level || self.levels.is_empty()) && (summary.solutions == 1 || !self.one_solution)
    }
}
