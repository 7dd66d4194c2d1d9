//! Comparing the numbers that an answer uses with those that were dealt.

use std::fmt;

use arrayvec::ArrayVec;

use super::dealt::{Dealt, MOST_DEALT};
use super::number::Numeral;
use crate::arithmetic::rules::Rules;

/// A message lists no more numbers of one kind than this.
const MOST_LISTED: usize = 16;

/// A longer number is cut to its first [`DIGITS_KEPT`] digits in a message.
const MOST_DIGITS_SHOWN: usize = 24;
const DIGITS_KEPT: usize = 20;

/// The numbers that an answer gets wrong. They are kept as digits, since they may be of any length.
pub(super) struct MisusedNumbers {
    never_dealt: Vec<String>,
    used_too_often: Vec<String>,
    not_used: Vec<String>,
}

impl MisusedNumbers {
    /// `None` if `used` are the right numbers.
    pub(super) fn find(used: &[Numeral], dealt: &Dealt, rules: Rules) -> Option<Self> {
        let mut not_used: ArrayVec<u64, MOST_DEALT> = dealt.numbers().iter().copied().collect();
        let mut never_dealt = Vec::new();
        let mut used_too_often = Vec::new();
        for number in used {
            let is_this = |&card: &u64| *number == Numeral::Short(card);
            if let Some(place) = not_used.iter().position(is_this) {
                not_used.remove(place);
            } else if dealt.numbers().iter().any(is_this) {
                used_too_often.push(number.to_string());
            } else {
                never_dealt.push(number.to_string());
            }
        }
        if !rules.uses_every_card {
            not_used.clear();
        }
        if never_dealt.is_empty() && used_too_often.is_empty() && not_used.is_empty() {
            return None;
        }
        Some(Self { never_dealt, used_too_often, not_used: not_used.iter().map(u64::to_string).collect() })
    }
}

/// Prints as `never dealt: 6; used too often: 2; not used: 1 3 4`.
impl fmt::Display for MisusedNumbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = [
            ("never dealt", &self.never_dealt),
            ("used too often", &self.used_too_often),
            ("not used", &self.not_used),
        ];
        let mut separator = "";
        for (heading, numbers) in lists {
            if !numbers.is_empty() {
                write!(f, "{separator}{heading}:")?;
                write_numbers(f, numbers)?;
                separator = "; ";
            }
        }
        Ok(())
    }
}

fn write_numbers(f: &mut fmt::Formatter<'_>, numbers: &[String]) -> fmt::Result {
    for number in numbers.iter().take(MOST_LISTED) {
        if number.len() > MOST_DIGITS_SHOWN {
            write!(f, " {}...", &number[..DIGITS_KEPT])?;
        } else {
            write!(f, " {number}")?;
        }
    }
    if numbers.len() > MOST_LISTED {
        f.write_str(" ...")?;
    }
    Ok(())
}
