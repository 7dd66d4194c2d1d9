//! Values that the options of several commands take.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};

use crate::console;

/// A seed that we choose is short enough to type again.
const CHOSEN_SEEDS: u64 = 1_000_000_000;

/// clap lets `-3` through as a number, but takes `-8/3` and `'-3 8'` for options. After `24 moves`,
/// their hyphen becomes a true minus sign, which a position reads alike.
pub fn with_negative_fractions(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments = Vec::from_iter(arguments);
    let Some(command) = arguments.windows(2).position(|words| words == ["24", "moves"]) else {
        return arguments;
    };
    for argument in &mut arguments[command..] {
        if let Some(unsigned) = argument.to_str().and_then(|text| text.strip_prefix('-'))
            && unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.')
            && unsigned.parse::<u64>().is_err()
        {
            *argument = format!("\u{2212}{unsigned}").into();
        }
    }
    arguments
}

/// A whole number from 1 up, as in `1000`, `1,000`, `1_000` or `1e3`.
pub fn positive(text: &str) -> Result<usize, &'static str> {
    match whole_number(&text.replace([',', '_'], "")) {
        Some(number @ 1..) => Ok(number),
        _ => Err("use a whole number from 1 up"),
    }
}

fn whole_number(text: &str) -> Option<usize> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let scale = 10usize.checked_pow(exponent.parse().ok()?)?;
    digits.parse::<usize>().ok()?.checked_mul(scale)
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

/// The user's seed, or a fresh one, which is named so that the draw can be repeated.
pub fn seed_or_new(given: Option<u64>) -> u64 {
    if let Some(seed) = given {
        return seed;
    }
    let seed = RandomState::new().hash_one(()) % CHOSEN_SEEDS;
    console::say(format_args!("seed {seed} (--seed {seed} repeats this draw)"));
    seed
}
