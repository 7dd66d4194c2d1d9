//! Bringing the many ways to write working down to a few, before its equations are picked out.

use super::tokens::leading_digits;
use crate::cards::symbols::plain;

/// It may stand for `=`, or lead on to the next step.
pub(super) const ARROW: &str = "→";

#[rustfmt::skip]
const ARROWS: [&str; 19] = [
    "-->", "==>", "->", "=>", "⇒", "⟶", "⟹", "➔", "➜", "➡\u{fe0f}", "➡", "⇨", "↦",
    "\\rightarrow", "\\Rightarrow", "\\longrightarrow", "\\Longrightarrow", "\\implies", "\\to",
];

#[rustfmt::skip]
const FRACTIONS: [(char, &str); 18] = [
    ('½', "1/2"), ('⅓', "1/3"), ('⅔', "2/3"), ('¼', "1/4"), ('¾', "3/4"), ('⅕', "1/5"), ('⅖', "2/5"),
    ('⅗', "3/5"), ('⅘', "4/5"), ('⅙', "1/6"), ('⅚', "5/6"), ('⅐', "1/7"), ('⅛', "1/8"), ('⅜', "3/8"),
    ('⅝', "5/8"), ('⅞', "7/8"), ('⅑', "1/9"), ('⅒', "1/10"),
];

/// What may stand before and after the digits that repeat.
const REPEAT_MARKS: [(&str, &str); 6] =
    [("(", ")"), ("\\overline{", "}"), ("\\bar{", "}"), ("\\dot{", "}"), ("", "\u{305}"), ("", "\u{307}")];

/// Spellings that are replaced before anything else is read, in this order. A semicolon ends a formula.
const RESPELLINGS: &[(&str, &str)] = &[
    ("\\\\", "\n"),
    ("\\]", "\n"),
    ("\\)", "\n"),
    ("$ $", "\n"),
    ("\\quad", "\n"),
    ("\\qquad", "\n"),
    ("\\approx", "="),
    ("≈", "="),
    ("≒", "="),
    ("~=", "="),
    ("等于", "="),
    (" equals ", "="),
    ("…", "..."),
    ("\\ldots", "..."),
    ("\\dots", "..."),
    ("=/=", "≠"),
    ("\\not=", "≠"),
    ("!=", "≠"),
    ("<=", "≤"),
    (">=", "≥"),
    ("{,}", ","),
    ("➕", "+"),
    ("➖", "-"),
    ("⨯", "*"),
    ("**", " "),
    ("&", " "),
];

/// LaTeX's spaces and its marks around a formula, and Markdown's for code.
const BLANKS: [&str; 9] = ["\\(", "\\[", "\\,", "\\;", "\\:", "\\!", "\\ ", "$", "`"];

pub(super) fn respelled(text: &str) -> String {
    // A full-width colon is never a division.
    let mut text: String = text.chars().map(|c| if "：。".contains(c) { ';' } else { plain(c) }).collect();
    text = with_repeating_decimals_spelled_out(&with_fractions_spelled_out(&with_powers_spelled_out(&text)));
    let (arrows, blanks) = (ARROWS.map(|arrow| (arrow, ARROW)), BLANKS.map(|blank| (blank, " ")));
    for &(spelling, meaning) in arrows.iter().chain(RESPELLINGS).chain(&blanks) {
        if text.contains(spelling) {
            text = text.replace(spelling, meaning);
        }
    }
    with_decimal_points(&text.replace('’', "'"), '\'')
}

/// Between two digits `**` is a power, and not bold type.
fn with_powers_spelled_out(text: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut spelled = String::with_capacity(text.len());
    for (index, piece) in text.split("**").enumerate() {
        if index > 0 {
            spelled += if spelled.ends_with(is_digit) && piece.starts_with(is_digit) { "^" } else { "**" };
        }
        spelled += piece;
    }
    spelled
}

/// Turns `2⅔` into `2 2/3`, and `⅓` into `(1/3)`.
pub(super) fn with_fractions_spelled_out(text: &str) -> String {
    let mut spelled = String::with_capacity(text.len());
    for character in text.chars() {
        let follows_digit =
            || spelled.strip_suffix(' ').unwrap_or(&spelled).ends_with(|c: char| c.is_ascii_digit());
        match FRACTIONS.iter().find(|(symbol, _)| *symbol == character) {
            Some((_, fraction)) if follows_digit() => spelled.extend([" ", fraction]),
            Some((_, fraction)) => spelled.extend(["(", fraction, ")"]),
            None => spelled.push(character),
        }
    }
    spelled
}

/// Turns `2.(6)` and `2.\overline{6}` into `2.666...`.
fn with_repeating_decimals_spelled_out(text: &str) -> String {
    let mut spelled = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(point) = rest.find(['.', ',']) {
        let is_in_number = rest[..point].ends_with(|c: char| c.is_ascii_digit());
        spelled += &rest[..=point];
        rest = &rest[point + 1..];
        if is_in_number && let Some((digits, after)) = repeating_digits(rest) {
            spelled.extend([&digits, "..."]);
            rest = after;
        }
    }
    spelled + rest
}

/// Given what follows a decimal point: its first digits, if some repeat, and what follows them.
fn repeating_digits(text: &str) -> Option<(String, &str)> {
    for (opening, closing) in REPEAT_MARKS {
        // A mark with no opening stands over the last digit.
        let (fixed, rest) =
            text.split_at(leading_digits(text).saturating_sub(usize::from(opening.is_empty())));
        let Some(rest) = rest.strip_prefix(opening) else { continue };
        let (repeating, rest) = rest.split_at(leading_digits(rest));
        let Some(after) = rest.strip_prefix(closing) else { continue };
        // In `1+2=3,(2)3+3=6` the brackets number a step.
        let is_label = after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit() || c == '(');
        if !repeating.is_empty() && !is_label {
            return Some((fixed.to_owned() + &repeating.repeat(3), after));
        }
    }
    None
}

/// Turns `2 and 2/3` into `2 2/3`.
pub(super) fn with_mixed_numbers(text: &str) -> String {
    let mut spelled = String::with_capacity(text.len());
    for (index, piece) in text.split(" and ").enumerate() {
        if index > 0 {
            let starts_with_fraction =
                leading_digits(piece) > 0 && piece[leading_digits(piece)..].starts_with('/');
            let is_mixed = starts_with_fraction && spelled.ends_with(|c: char| c.is_ascii_digit());
            spelled += if is_mixed { " " } else { " and " };
        }
        spelled += piece;
    }
    spelled
}

/// Turns `0,2` into `0.2`, if `mark` is a comma. A number has only one point, so the second comma of `0,2,5-1` stays.
pub(super) fn with_decimal_points(text: &str, mark: char) -> String {
    let mut spelled = String::with_capacity(text.len());
    for (index, piece) in text.split(mark).enumerate() {
        if index > 0 {
            let before_digits = spelled.trim_end_matches(|c: char| c.is_ascii_digit());
            let follows_whole_number = before_digits.len() < spelled.len() && !before_digits.ends_with('.');
            spelled.push(if follows_whole_number && leading_digits(piece) > 0 { '.' } else { mark });
        }
        spelled += piece;
    }
    spelled
}
