//! Numbers that any game's grammar reads as hands, though their writer may have meant a weight or a decimal:
//! `AA,75%` on each line of a file, or `22,5%`.

use super::error::RangeError;
use super::text::decimal;
use super::warning::RangeWarning;

const SEPARATORS: [char; 4] = [',', '，', ';', '\t'];

const DECIMAL_COMMA: &str = "a comma between digits parts two items, and is no decimal comma: 22,5% is 22 and 5%. \
    For one number, write a point, as in 22.5% or AA@33.33; if two items are meant, put a space after the comma";

const WEIGHT_APART: &str = "a number after a comma, a tab or a space is more hands, and no weight: AA,75% is AA \
    and the best 75% of all hands. For a weight, write AA@75";

/// The warnings about a text that has been read as a range.
pub(crate) fn numbers_in_doubt(text: &str) -> Vec<RangeWarning> {
    let mut warnings = Vec::new();
    if has_decimal_comma(text) {
        warnings.push(RangeWarning::of_game(DECIMAL_COMMA));
    }
    // One `AKs,50%`, as it is typed, is just two items.
    if text.contains('\n') || text.matches('%').count() > 1 {
        warnings.extend(weights_in_doubt(text));
    }
    warnings
}

/// The warning about lines of hands and their weights, if `text` looks like that.
pub(crate) fn weights_in_doubt(text: &str) -> Option<RangeWarning> {
    let (mut numbers, mut lines, mut lines_with_numbers, mut lines_with_percentage) = (Vec::new(), 0, 0, 0);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let more = numbers_after_hands(line);
        lines += 1;
        lines_with_numbers += usize::from(!more.is_empty());
        lines_with_percentage += usize::from(has_percentage_at_an_end(line));
        numbers.extend(more);
    }
    // Without its sign, a percentage such as 75 is the name of a hand, so it takes a column of them.
    let is_column =
        2 * lines_with_numbers > lines && numbers.len() > 1 && !numbers.iter().all(|number| is_pair(number));
    let has_percentage = lines_with_percentage > 1 || numbers.iter().any(|number| number.ends_with('%'));
    (is_column || has_percentage).then(|| RangeWarning::of_game(WEIGHT_APART))
}

/// As in `AA,KK,75%` or `75%,AA`.
fn has_percentage_at_an_end(line: &str) -> bool {
    let cells = Vec::from_iter(line.split(SEPARATORS).map(str::trim).filter(|cell| !cell.is_empty()));
    let [first, .., last] = cells[..] else { return false };
    [first, last].iter().any(|cell| cell.ends_with('%') && is_percentage(cell))
}

/// The `error` about `text`, with the right spelling if such a number may be its cause.
pub(crate) fn with_advice_on_numbers(error: RangeError, text: &str) -> RangeError {
    if has_decimal_comma(text) && !error.says("decimal") {
        return error.with_advice("for a decimal comma, write a point, as in 7.5%");
    }
    let has_weight = text.lines().flat_map(numbers_after_hands).any(|number| !is_pair(number));
    if has_weight && !error.says("@") {
        return error.with_advice("for a weight, write AA@75, with no comma or space");
    }
    error
}

/// The second cell of `AA,75%`, or every second one of `AA,75%,KK,50%`. None for any other kind of line.
fn numbers_after_hands(line: &str) -> Vec<&str> {
    let line = line.trim().trim_end_matches(SEPARATORS);
    let cells = match line.rsplit_once(' ') {
        Some((hands, last)) if !line.contains(SEPARATORS) => vec![hands.trim(), last],
        _ => line.split(SEPARATORS).map(str::trim).collect(),
    };
    let mut numbers = Vec::new();
    for two in cells.chunks(2) {
        match *two {
            [hands, number] if could_take_weight(hands) && is_percentage(number) => numbers.push(number),
            _ => return Vec::new(),
        }
    }
    numbers
}

/// Whether `cell` has no weight yet, and does not end in a sign that joins it to the next.
fn could_take_weight(cell: &str) -> bool {
    let has_weight =
        cell.contains(['@', '%']) || cell.rsplit_once(':').is_some_and(|(_, last)| is_percentage(last));
    !cell.is_empty() && !has_weight && !cell.ends_with([':', '!', '-', '(', '{'])
}

/// With or without its sign.
fn is_percentage(cell: &str) -> bool {
    decimal(cell.trim_end_matches('%').trim()).is_some_and(|number| number <= 100.0)
}

fn is_pair(number: &str) -> bool {
    matches!(number.as_bytes(), [first @ b'2'..=b'9', second] if first == second)
}

/// Whether a comma stands between two runs of digits that would make one percentage, weight or heading.
fn has_decimal_comma(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    for (comma, _) in text.match_indices(',') {
        let (left, right) = (&text[..comma], &text[comma + 1..]);
        let (before, after) = (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
        // No percentage has three digits and decimals.
        if !matches!(left.len() - before.len(), 1 | 2) || after.len() == right.len() {
            continue;
        }
        // In `A2,5%` and `TT-22,5%` the digits end a hand.
        let starts_number = before.is_empty()
            || before.ends_with("%-")
            || before.ends_with(|last: char| last.is_whitespace() || ",;({!:@".contains(last));
        let after_band = after.strip_prefix('-').map_or(after, |end| end.trim_start_matches(is_digit));
        let is_percentage = after_band.trim_start_matches(' ').starts_with('%');
        let is_weight = before.trim_end().ends_with('@')
            && after.chars().next().is_none_or(|next| next.is_whitespace() || ",;)}!".contains(next));
        let is_heading = after.strip_prefix(": ").is_some_and(|hands| hands.starts_with(char::is_alphabetic));
        if starts_number && (is_percentage || is_weight || is_heading) {
            return true;
        }
    }
    false
}
