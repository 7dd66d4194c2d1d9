//! How the overview's templates write numbers.

use crate::output::percent;

/// `part` of `whole` as a percentage.
pub(super) fn share<Count: num_traits::AsPrimitive<f64>>(part: Count, whole: Count) -> String {
    percent(part.as_() / whole.as_())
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
