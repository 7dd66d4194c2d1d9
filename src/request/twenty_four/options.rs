//! The groups of options that several commands share: the rules, the game, and which of its hands are wanted.

#[cfg(feature = "clap")]
use std::path::PathBuf;

use crate::arithmetic::puzzles::{Game, HandChoice};
use crate::arithmetic::{
    Deck, Faces, Hand, HandSize, Level, Model, ModelError, Operators, Rules, Target, Targets, WrittenCards,
};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Remarks};

/// Which steps a solution may take.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct StepOptions {
    /// Allow no step that gives a fraction
    #[cfg_attr(feature = "clap", arg(long))]
    pub whole: bool,

    /// The operators that may be used
    #[cfg_attr(feature = "clap", arg(long, default_value_t = Operators::ALL, allow_hyphen_values = true))]
    pub operators: Operators,
}

impl Default for StepOptions {
    fn default() -> Self {
        Self { whole: false, operators: Operators::ALL }
    }
}

impl StepOptions {
    /// The rules of the 24 game or of Countdown, narrowed by these options.
    pub fn rules(&self, is_countdown: bool) -> Rules {
        let rules = if is_countdown { Rules::COUNTDOWN } else { Rules::CLASSIC };
        let rules = rules.with_operators(self.operators);
        if self.whole { rules.without_fractions() } else { rules }
    }
}

/// What to make, and by which steps.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Rules"))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct RuleOptions {
    /// The number to make, from 1 to 1,000,000
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = Target::CLASSIC))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    pub target: Target,

    /// The steps.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub steps: StepOptions,

    /// What J, Q and K each count, such as 10 [default: 11, 12 and 13]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub faces: Option<Faces>,
}

impl Default for RuleOptions {
    fn default() -> Self {
        Self { target: Target::CLASSIC, steps: StepOptions::default(), faces: None }
    }
}

/// Which game is being played.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct GameOptions {
    /// The target and the steps.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: RuleOptions,

    /// The values in the deck, from 0 to 1,000: a span or a list, such as 1..10 or 1..9,25,50; each repeat is four more cards, so 1..10,10,10,10 has sixteen tens. To read J, Q and K as ten, give --faces 10
    #[cfg_attr(feature = "clap", arg(long, default_value = "1..13", allow_hyphen_values = true))]
    pub values: Deck,

    /// What to grade by, in place of the built-in model.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read_model"))]
    pub model: Option<Model>,

    // The program reads it into `model`.
    /// Grade by these weights, as written by `analyze 24 fit`
    #[cfg(feature = "clap")]
    #[arg(id = "model", long, value_name = "FILE")]
    #[cfg_attr(feature = "serde", serde(skip))]
    #[doc(hidden)]
    pub model_file: Option<PathBuf>,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self {
            rules: RuleOptions::default(),
            values: Deck::classic(),
            model: None,
            #[cfg(feature = "clap")]
            model_file: None,
        }
    }
}

impl GameOptions {
    /// Sets the model to the rows of a [`Fit`](super::Fit): features, in any letter case, and their weights.
    #[doc(hidden)]
    pub fn set_model(&mut self, weights: &[(String, f64)]) -> Result<(), ModelError> {
        self.model = Some(model_of(weights)?);
        Ok(())
    }

    /// The game. It gets quicker with use, so make one for all the hands of a file.
    pub fn game(&self) -> Game {
        let deck = match self.rules.faces {
            Some(faces) => self.values.with_faces(faces),
            None => self.values.clone(),
        };
        let game = Game::new(deck, self.rules.target, self.rules.steps.rules(false));
        match &self.model {
            Some(model) => game.with_model(model.clone()),
            None => game,
        }
    }

    /// The hand that some cards are in this game.
    #[doc(hidden)]
    pub fn hand(&self, cards: &WrittenCards, remarks: &Remarks<'_>) -> Result<Hand, Error> {
        let hand = cards.hand(self.rules.faces)?;
        let is_in_deck =
            |face: &u64| self.values.values().iter().any(|value| u64::from(value.get()) == *face);
        if self.rules.faces.is_none() && !cards.usual_face_values().all(|face| is_in_deck(&face)) {
            remarks.warn_once("faces", || {
                "J, Q and K are read as 11, 12 and 13, whatever --values has; if they count ten, set --faces to 10"
                    .to_owned()
            });
        }
        Ok(hand)
    }

    pub(super) fn check_beside(&self, targets: Option<&Targets>) -> Result<(), Error> {
        if targets.is_some() && self.rules.target != Target::CLASSIC {
            return Err(Error::options("--targets cannot be used with --target"));
        }
        Ok(())
    }

    /// For a command that takes its hands from the deck, where `faces` might otherwise do nothing in silence.
    pub(super) fn warn_of_idle_faces(&self, remarks: &Remarks<'_>) {
        if self.rules.faces.is_some() && self.values.goes_beyond_kings() {
            remarks.warn_of_options(
                "--faces leaves the deck as it is, since --values above 13 are no playing cards",
            );
        }
    }
}

fn model_of(weights: &[(String, f64)]) -> Result<Model, ModelError> {
    let weights = Vec::from_iter(weights.iter().map(|(feature, weight)| (feature.to_lowercase(), *weight)));
    Model::from_weights(weights.iter().map(|(feature, weight)| (feature.as_str(), *weight)))
}

#[cfg(feature = "serde")]
fn read_model<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<Model>, D::Error> {
    read::rows(value)?.map(|weights| model_of(&weights)).transpose().map_err(serde::de::Error::custom)
}

/// Which of a game's hands are wanted.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Hands"))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct HandOptions {
    /// How many cards a hand has, from 2 to 7
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = HandSize::CLASSIC))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    pub cards: HandSize,

    /// Only puzzles with exactly one distinct solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub one_solution: bool,

    /// The levels, and the puzzles to leave out.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub puzzles: PuzzleOptions,
}

impl Default for HandOptions {
    fn default() -> Self {
        Self { cards: HandSize::CLASSIC, one_solution: false, puzzles: PuzzleOptions::default() }
    }
}

impl HandOptions {
    pub(super) fn choice(&self, options: &GameOptions, remarks: &Remarks<'_>) -> Result<HandChoice, Error> {
        options.warn_of_idle_faces(remarks);
        let mut choice = HandChoice::new(self.cards).with_levels(&self.puzzles.level);
        if self.one_solution {
            choice = choice.with_one_solution();
        }
        for (hand, target) in self.puzzles.excluded(|cards| options.hand(cards, remarks))? {
            choice.exclude_row(hand, target);
        }
        Ok(choice)
    }

    /// Whether it wants only some of the hands of its size.
    pub(super) fn narrows(&self) -> bool {
        self.one_solution || self.puzzles.narrows()
    }
}

/// Which puzzles of any game may be drawn.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct PuzzleOptions {
    /// Only puzzles of these levels
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', num_args = 1.., value_parser = LevelParser))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::levels"))]
    pub level: Vec<Level>,

    /// Puzzles to leave out.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows_or_empty"))]
    pub exclude: Vec<GivenHand>,

    // The program reads them into `exclude`.
    /// Leave out the hands in this file, such as an earlier list of puzzles; may be repeated
    #[cfg(feature = "clap")]
    #[arg(id = "exclude", long, value_name = "FILE")]
    #[cfg_attr(feature = "serde", serde(skip))]
    #[doc(hidden)]
    pub exclude_files: Vec<PathBuf>,
}

impl PuzzleOptions {
    /// The hands to leave out, as `hand_of` reads them, each with its target if it has one.
    pub(in crate::request) fn excluded(
        &self,
        hand_of: impl Fn(&WrittenCards) -> Result<Hand, Error>,
    ) -> Result<Vec<(Hand, Option<Target>)>, Error> {
        let mut hands = Vec::new();
        for (row, given) in self.exclude.iter().enumerate() {
            let hand = hand_of(&given.cards).map_err(|error| error.in_row(row).in_option("exclude"))?;
            hands.push((hand, given.target));
        }
        Ok(hands)
    }

    pub(in crate::request) fn narrows(&self) -> bool {
        !self.level.is_empty() || !self.exclude.is_empty()
    }
}

/// Reads a level as the library does, and names the levels for help and completions.
#[cfg(feature = "clap")]
#[derive(Clone)]
struct LevelParser;

#[cfg(feature = "clap")]
impl clap::builder::TypedValueParser for LevelParser {
    type Value = Level;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        text: &std::ffi::OsStr,
    ) -> Result<Level, clap::Error> {
        str::parse::<Level>.parse_ref(command, option, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = clap::builder::PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.into_iter().map(|level| level.name().into())))
    }
}

/// One row of a user's list of puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct GivenHand {
    /// The numbers.
    pub cards: WrittenCards,
    /// Its own target. Without one, it has the request's.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::cell"))]
    pub target: Option<Target>,
    /// The worksheet that it is on, if they are numbered.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::sheet"))]
    pub sheet: Option<usize>,
}

impl GivenHand {
    /// A row that names no sheet.
    pub fn new(cards: WrittenCards, target: Option<Target>) -> Self {
        Self { cards, target, sheet: None }
    }
}
