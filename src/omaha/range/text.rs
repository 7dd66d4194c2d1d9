//! A whole range in one row.

use super::weights::Range;
use crate::cards::CardSet;
use crate::columns;
use crate::poker::Count;
use crate::sweep::{Cancelled, Progress};
use crate::table::Cell;

/// Text that reads back as what some cards leave of a range, and the sum of its weights.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeTextRow {
    /// The text, which is empty where nothing is left.
    pub text: String,
    /// The sum of the weights.
    pub combos: f64,
}

impl RangeTextRow {
    /// For `range`, which was read from `written`, without the hands that hold any of `blocked`.
    pub fn of(
        range: &Range,
        written: &str,
        blocked: CardSet,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        // Adding millions of weights one by one would show its rounding.
        let mut hands_by_weight = std::collections::BTreeMap::new();
        for row in range.list(blocked, progress) {
            *hands_by_weight.entry(row?.weight.to_bits()).or_insert(0.0) += 1.0;
        }
        if hands_by_weight.is_empty() {
            return Ok(Self { text: String::new(), combos: 0.0 });
        }
        let combos = hands_by_weight.iter().map(|(&weight, hands)| f64::from_bits(weight) * hands).sum();
        let text = match written.parse::<CardSet>().ok().filter(|&hand| range.weight(hand) == combos) {
            Some(hand) => hand.to_string().replace(' ', ""),
            None if blocked.is_empty() => written.trim().to_owned(),
            None => format!("({})!{}", written.trim(), blocked.to_string().replace(' ', "!")),
        };
        Ok(Self { text, combos })
    }

    /// The same, without progress.
    #[deprecated(note = "use `RangeTextRow::of`")]
    pub fn new(range: &Range, written: &str, blocked: CardSet) -> Self {
        Self::of(range, written, blocked, &Progress::new()).expect("nobody else can cancel it")
    }
}

columns! {
    RangeTextRow as row {
        "range": UserText => Cell::Text(&row.text),
        "combos": Count => Count::of_combos(row.combos).cell(),
    }
}
