//! What several poker commands say beside their results.

use std::collections::HashSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use cardsweep::cards::CardSet;
use cardsweep::poker::{Range, RangeError, RangeWarning};

use crate::console;
use crate::output::{for_terminal, percent};

/// Some known cards in a remark to a reader, as in ", without As"; nothing if there are none.
pub fn clause(word: &str, cards: CardSet) -> String {
    if cards.is_empty() { String::new() } else { format!(", {word} {}", for_terminal(cards)) }
}

/// A percentage, without decimals if it is whole.
pub fn short_percent(share: f64) -> String {
    percent(share).replace(".00%", "%")
}

/// Reads a range, and gives each warning about it once in a run.
pub fn read_range(text: &str) -> Result<Range, RangeError> {
    static GIVEN: LazyLock<Mutex<HashSet<RangeWarning>>> = LazyLock::new(Mutex::default);
    let (range, warnings) = Range::parse_with_warnings(text)?;
    for warning in warnings {
        let is_new = GIVEN.lock().unwrap_or_else(PoisonError::into_inner).insert(warning.clone());
        if is_new {
            console::say(format_args!("warning: {warning}"));
        }
    }
    Ok(range)
}
