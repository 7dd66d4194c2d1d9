//! How the overview's templates write numbers.

use cardsweep::poker::{Category, CategoryCounts};

use crate::output::percent;

/// `part` of `whole` as a percentage.
pub(super) fn share<Count: num_traits::AsPrimitive<f64>>(part: Count, whole: Count) -> String {
    percent(part.as_() / whole.as_())
}

pub(super) fn chance(counts: &CategoryCounts, category: &Category) -> f64 {
    counts.hands(*category) as f64 / counts.total() as f64
}

/// Askama looks for a template's filters in a module of this name.
pub(super) mod filters {
    use std::fmt::Display;

    use askama::Values;

    #[askama::filter_fn]
    pub fn grouped(number: impl Display, _: &dyn Values) -> askama::Result<String> {
        Ok(crate::output::grouped(number))
    }
}
