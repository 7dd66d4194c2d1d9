//! `24 moves`: the next steps from a half-solved position.

use super::options::RuleOptions;
use crate::arithmetic::{MixedNumber, Move, Position, Target, next_moves};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::{Cancelled, Progress};
use crate::table::Row;

/// `24 moves`: each different next step, winning ones first.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Moves {
    /// 2 to 7 numbers, as one argument or many; they may be fractions, decimals, zero or negative
    #[cfg_attr(feature = "clap", arg(value_name = "NUMBERS", allow_negative_numbers = true))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::items"))]
    pub numbers: Vec<String>,

    /// The target and the steps.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: RuleOptions,

    /// The show's rules: positive whole steps only, and numbers may stay unused
    #[cfg_attr(feature = "clap", arg(long))]
    pub countdown: bool,
}

impl Moves {
    /// Reads one of many positions. Where its numbers came as a list, `text` has commas between them.
    #[doc(hidden)]
    pub fn position(&self, text: &str, remarks: &Remarks<'_>) -> Result<Position, Error> {
        let position = Position::read(text, self.rules.faces)?;
        if let Some(word) = word_with_decimal_comma(text) {
            let decimal = word.replace(',', ".");
            remarks.warn_once("decimal comma", || {
                format!("'{word}' is read as two numbers; for one, write {decimal}")
            });
        }
        let Some(mixed) = MixedNumber::find(text) else { return Ok(position) };
        let (whole, fraction, value) = (mixed.whole, mixed.fraction, mixed.value());
        let advice = format!("write {value} for one number, or '{whole}, {fraction}' for two");
        if mixed.is_set_apart {
            return Err(Error::value(format_args!("'{whole} {fraction}' is a mixed number; {advice}")));
        }
        remarks
            .warn_once("mixed number", || format!("'{whole} {fraction}' is read as two numbers; {advice}"));
        Ok(position)
    }

    /// The moves from one of many positions, which may have a target of its own.
    #[doc(hidden)]
    pub fn moves_row(
        &self,
        position: &Position,
        target: Option<Target>,
        progress: &Progress,
    ) -> Result<Vec<Move>, Cancelled> {
        let rules = self.rules.steps.rules(self.countdown);
        next_moves(position, target.unwrap_or(self.rules.target), rules, progress)
    }
}

/// The `0,5` of `0,5 48`, where something other than that comma parts the other numbers.
fn word_with_decimal_comma(text: &str) -> Option<&str> {
    let words =
        Vec::from_iter(text.split([' ', '\t', ';']).map(|word| word.trim_matches([',', '[', ']', '(', ')'])));
    let is_decimal =
        |word: &&str| word.matches(',').count() == 1 && word.replace(',', ".").parse::<f64>().is_ok();
    words.iter().copied().find(is_decimal).filter(|_| words.len() > 1)
}

impl Request for Moves {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let position = self.position(&self.numbers.join(", "), remarks)?;
        output.begin(Move::COLUMNS)?;
        Ok(output.rows(self.moves_row(&position, None, progress)?)?)
    }
}
