//! Recognising a table that pandas or R printed: aligned by spaces, with row numbers down the left.

use super::names::automatic_columns;
use super::sample::SAMPLE_BYTES;

const LINES_LOOKED_AT: usize = 5;

pub(super) fn is_printed_table(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&text[..text.len().min(SAMPLE_BYTES)]);
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(LINES_LOOKED_AT).collect();
    let [header, first_row, ..] = lines[..] else { return false };
    if !first_row.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    // The row numbers have no name, so the header starts further right, and ends where the rows do.
    let is_aligned = header.starts_with("  ") && header.chars().count() == first_row.chars().count();
    // Pasting often loses the header's indent, and a series has no header.
    let has_unnamed_column = is_automatic_header(header)
        && first_row.split_whitespace().count() == header.split_whitespace().count() + 1;
    is_aligned || has_unnamed_column || counts_from_zero(&lines[1..]) || counts_from_zero(&lines)
}

/// Whether a line is `0 1 2 3`, `V1 V2` or the like.
pub(super) fn is_automatic_header(line: &str) -> bool {
    let names: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
    names.len() > 1 && automatic_columns(&names).len() == names.len()
}

/// pandas leaves at least two spaces after a row's number.
fn counts_from_zero(lines: &[&str]) -> bool {
    let mut rows = lines.iter().take(2).enumerate();
    rows.all(|(number, row)| row.starts_with(&format!("{number}  ")))
}
