//! Short deck's order of starting hands, and the ranges that are read against it.

use std::sync::LazyLock;

use crate::poker::range::HandOrder;
use crate::poker::{Range, RangeError, RangeWarning};

static ORDER: LazyLock<HandOrder> = LazyLock::new(|| HandOrder::from_table(include_str!("order.csv")));

/// Reads a [`Range`] over the 36 cards, and also says where other tools would read it differently.
///
/// Wildcards, `+` and `-` stop at the six, and to name a lower card is an error. Percentages are of
/// the 630 holdings, in short deck's own order.
///
/// ```
/// let (range, _warnings) = cardsweep::short_deck::parse_range("88-, KXs")?;
/// assert_eq!(range.short_text(), "88-66,K6s+");
/// assert!(cardsweep::short_deck::parse_range("22+").is_err());
/// # Ok::<(), cardsweep::poker::RangeError>(())
/// ```
pub fn parse_range(text: &str) -> Result<(Range, Vec<RangeWarning>), RangeError> {
    Range::parse_in(text, &ORDER)
}
