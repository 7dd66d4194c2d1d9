//! Numbers as people like to read them.

use std::fmt::Display;

/// A number that is not negative, with commas between its thousands: `133,784,560`.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    let mut end = digits.find('.').unwrap_or(digits.len());
    while end > 3 {
        end -= 3;
        digits.insert(end, ',');
    }
    digits
}
