//! Numbers as people like to read them, and text that is safe to show them.

use std::borrow::Cow;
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

/// A percentage with two decimals, or as many more as it takes to tell it from 0% and 100%.
pub fn percent(share: f64) -> String {
    // Near 0% two digits of the share must show; near 100%, one digit of what is missing.
    let must_show = if share < 0.5 { share } else { 10.0 * (1.0 - share) };
    let mut decimals = 2.0;
    if must_show > 0.0 {
        decimals = (1.0 - (100.0 * must_show).log10().floor()).clamp(2.0, 9.0);
    }
    format!("{:.*}%", decimals as usize, 100.0 * share)
}

/// `+1,250.50`, or `-0.25`.
pub fn signed(amount: f64) -> String {
    let digits = grouped(format_args!("{:.2}", amount.abs()));
    match amount {
        _ if digits == "0.00" => digits,
        ..0.0 => format!("-{digits}"),
        _ => format!("+{digits}"),
    }
}

/// Whether a terminal would act on `character`, or reorder the text around it.
pub fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with such characters spelled out, as in `\n` or `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// As much of a user's text as a message has room for.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// `1 hand`, or `2,500 hands`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `text` in quotes, as JSON writes it. The library has no JSON crate unless a feature asks for one.
pub(crate) fn json_string(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(['\\', character]),
            '\n' => json += "\\n",
            ..' ' => json += &format!("\\u{:04x}", u32::from(character)),
            _ => json.push(character),
        }
    }
    json + "\""
}
