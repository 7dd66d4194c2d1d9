//! What the names of columns say, however they are spelled.

/// A name without its case, punctuation, or a unit in brackets.
pub(super) fn simplified(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or_default();
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The 2 of `hand2`, if `prefix` is `hand`.
pub(super) fn number_after(prefix: &str, simplified: &str) -> Option<u8> {
    simplified.strip_prefix(prefix)?.parse().ok()
}

/// The 3 of `hand3_range` or `p3_hand`.
pub(super) fn number_in(name: &str) -> Option<u8> {
    name.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// The words of `final_board` or `finalBoard2`, in lower case.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for character in name.chars() {
        if after_lower_case && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
        after_lower_case = character.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// What a column is called if the file gives it no name.
pub(super) fn stand_in(column: usize) -> String {
    format!("column_{}", column + 1)
}

/// Whether this is a usual name, in pandas or R, for the column that numbers the rows.
pub(super) fn is_index(name: &str) -> bool {
    let name = simplified(name);
    matches!(name.as_str(), "" | "index" | "id" | "idx" | "level0" | "x")
        || number_after("unnamed", &name).is_some()
}

/// The columns that pandas calls `0`, `1`, `2`… and R calls `V1`, `V2`… or `X1`, `X2`…, for want of names.
pub(super) fn automatic_columns(names: &[String]) -> Vec<usize> {
    for (prefix, first_number) in [("", 0), ("V", 1), ("X", 0), ("X", 1)] {
        let mut columns = Vec::new();
        for (column, name) in names.iter().enumerate() {
            if name
                .strip_prefix(prefix)
                .is_some_and(|rest| rest == (first_number + columns.len()).to_string())
            {
                columns.push(column);
            }
        }
        if !columns.is_empty() {
            return columns;
        }
    }
    Vec::new()
}
