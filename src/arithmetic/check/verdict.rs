//! What an answer is worth, and how many answers were worth each.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What an answer is worth. Of those that apply, it gets the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is empty, unreadable, nested too deep, or a chain of equations.
    NoAnswer,
    /// It uses something besides `+ - * /`, or a step that the rules forbid.
    IllegalOperation,
    /// It does not use the numbers that were dealt.
    WrongNumbers,
    /// It divides by zero.
    DivisionByZero,
    /// It makes something other than the target.
    WrongValue,
    /// It is right.
    Correct,
}

impl Verdict {
    const BEST_FIRST: [Self; 6] = [
        Self::Correct,
        Self::WrongValue,
        Self::DivisionByZero,
        Self::WrongNumbers,
        Self::IllegalOperation,
        Self::NoAnswer,
    ];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::NoAnswer => "no_answer",
            Self::IllegalOperation => "illegal_operation",
            Self::WrongNumbers => "wrong_numbers",
            Self::DivisionByZero => "division_by_zero",
            Self::WrongValue => "wrong_value",
            Self::Correct => "correct",
        }
    }
}

/// Prints as `no_answer`, `illegal_operation` and so on.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How many answers got each verdict. Threads may add to it side by side.
#[derive(Debug, Default)]
pub struct VerdictTotals {
    counts: [AtomicU64; Verdict::BEST_FIRST.len()],
}

impl VerdictTotals {
    /// Counts one more answer.
    pub fn add(&self, verdict: Verdict) {
        self.counts[verdict as usize].fetch_add(1, Relaxed);
    }

    /// How many answers there are in all.
    pub fn answers(&self) -> u64 {
        self.counts.iter().map(|count| count.load(Relaxed)).sum()
    }

    /// Each verdict that was given, and how often. The best comes first.
    pub fn given(&self) -> Vec<(Verdict, u64)> {
        let mut given = Vec::new();
        for verdict in Verdict::BEST_FIRST {
            let count = self.counts[verdict as usize].load(Relaxed);
            if count > 0 {
                given.push((verdict, count));
            }
        }
        given
    }
}
