//! Telling the size of the hands from how a deal is written.

use super::game::game;
use crate::cards::{CardError, CardSet};

const USUAL_SIZE: usize = 4;

/// The size of the exact hands among the players' `ranges`, or four if there are none.
///
/// ```
/// assert_eq!(cardsweep::omaha::hand_size_among(&["AA", "KsKhQsQhJs"]), Ok(5));
/// ```
pub fn hand_size_among(ranges: &[&str]) -> Result<usize, CardError> {
    let sizes = Vec::from_iter(ranges.iter().filter_map(|text| size_of_exact_hand(text)));
    let (Some(&fewest), Some(&most)) = (sizes.iter().min(), sizes.iter().max()) else {
        return Ok(USUAL_SIZE);
    };
    // Among hands of five, four cards would be read as a range with a wild card, which may be a slip.
    if fewest == most { Ok(most) } else { Err(CardError::UnequalHands { fewest, most }) }
}

fn size_of_exact_hand(text: &str) -> Option<usize> {
    let size = text.parse::<CardSet>().ok()?.len();
    game(size, false).ok()?.exact_hand(text).map(CardSet::len)
}
