//! `24 solve` and `24 deal`: the solutions of a hand that is given, or drawn from a shuffled deck.

use super::options::{GameOptions, GivenHand, HandOptions};
use crate::arithmetic::puzzles::{Dealer, Game, GradedHand, Listing, SolutionRow};
use crate::arithmetic::{Hand, Rules, Target};
use crate::request::output::{RowForEach, followed};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

/// `24 solve`: one hand's solutions, or the grade of each of many.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Solve {
    /// 2 to 7 cards, as one argument or many; A, J, Q and K are 1, 11, 12 and 13, but see --faces
    #[cfg_attr(feature = "clap", arg(id = "hand", value_name = "CARDS", allow_negative_numbers = true))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::items"))]
    pub cards: Vec<String>,

    /// List every expression, not just the distinct solutions
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "input"))]
    pub all: bool,

    /// Show only the easiest solution
    #[cfg_attr(feature = "clap", arg(long, conflicts_with_all = ["all", "input"]))]
    pub one_solution: bool,

    /// Which game.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: GameOptions,

    /// Many hands, in place of `cards`. Each gets its row of the sweep.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows"))]
    pub rows: Option<Vec<GivenHand>>,
}

impl Solve {
    /// How many hands a thread takes at a time.
    #[doc(hidden)]
    pub const ROWS_PER_JOB: usize = 64;

    /// Its own `cards`, ready to be listed.
    #[doc(hidden)]
    pub fn hand(&self, remarks: &Remarks<'_>) -> Result<ChosenHand, Error> {
        let listing = match (self.all, self.one_solution) {
            (true, true) => return Err(Error::options("--all cannot be used with --one-solution")),
            (true, false) => Listing::Expressions,
            (false, true) => Listing::Easiest,
            (false, false) => Listing::Distinct,
        };
        let hand = self.game.hand(&self.cards.join(" ").parse()?, remarks)?;
        Ok(ChosenHand { hand, game: self.game.game(), listing })
    }

    /// The grade of one of many hands, which may have a target of its own.
    #[doc(hidden)]
    pub fn grade_row(game: &Game, hand: Hand, target: Option<Target>) -> GradedHand {
        game.grade(hand, target.unwrap_or(game.target()))
    }
}

impl Request for Solve {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let Some(inputs) = &self.rows else { return self.hand(remarks)?.run(output, remarks, progress) };
        if self.all || self.one_solution {
            return Err(Error::options("--all and --one-solution are for a single hand, not a column"));
        }
        let game = self.game.game();
        let row_of = &|row: &GivenHand, _: &Progress| {
            Ok(Self::grade_row(&game, self.game.hand(&row.cards, remarks)?, row.target))
        };
        output.begin(GradedHand::COLUMNS)?;
        output.stream(&RowForEach { inputs, per_job: Self::ROWS_PER_JOB, row_of }, progress)
    }
}

/// `24 deal`: a hand from a shuffled deck, and its solutions.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Deal {
    /// The same seed deals the same hand [default: a new one, which is named]
    #[cfg_attr(feature = "clap", arg(long, value_parser = crate::request::values::seed))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::seed_or_none"))]
    pub seed: Option<u64>,

    /// List every expression, not just the distinct solutions
    #[cfg_attr(feature = "clap", arg(long))]
    pub all: bool,

    /// Which hands may be dealt.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub hands: HandOptions,

    /// Which game.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: GameOptions,
}

impl Deal {
    /// Deals the hand, ready to be listed.
    #[doc(hidden)]
    pub fn hand(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<ChosenHand, Error> {
        let game = self.game.game();
        let choice = self.hands.choice(&self.game, remarks)?;
        let hand = Dealer::new(&game, &choice)?.deal(remarks.seed_or_new(self.seed), progress)?;
        let listing = if self.all { Listing::Expressions } else { Listing::Distinct };
        Ok(ChosenHand { game, hand, listing })
    }
}

impl Request for Deal {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        self.hand(remarks, progress)?.run(output, remarks, progress)
    }
}

/// A hand in its game. Running it lists the solutions.
#[doc(hidden)]
pub struct ChosenHand {
    game: Game,
    hand: Hand,
    listing: Listing,
}

impl ChosenHand {
    /// What makes the hand easy or hard, or that it has no solution.
    pub fn explanation(&self) -> String {
        let Self { game, hand, .. } = self;
        if let Some(explanation) = game.solver().explain(hand, game.target()) {
            return explanation;
        }
        let condition = if game.rules() == Rules::CLASSIC { "" } else { " under these rules" };
        format!("{hand} cannot make {}{condition}", game.target())
    }
}

impl Request for ChosenHand {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        output.begin(SolutionRow::COLUMNS)?;
        let rows = SolutionRow::list(&self.game, &self.hand, self.listing, progress)?;
        let count = rows.size_hint().0;
        Ok(output.rows(followed(rows, count, progress))?)
    }
}
