//! The range in what `range --text` wrote, in any format, or in what a spreadsheet saved.

/// The name of the column that holds it.
const COLUMN: &str = "range";

/// What a terminal shows under it.
const FOOTER: &str = "Combos:";

/// The pairs of marks that may stand around it.
const QUOTES: [(char, char); 3] = [('"', '"'), ('\'', '\''), ('“', '”')];

/// The range itself, if `text` has something around it. None of these forms is a range as it stands.
pub(super) fn unwrapped(text: &str) -> Option<String> {
    // A file of deals has ranges on every row, and nearly all are bare.
    if !text.contains(['\n', '\r', '"', '\'', '“']) {
        return None;
    }
    let text = text.trim();
    from_json(text)
        .or_else(|| from_table(text))
        .or_else(|| above_footer(text))
        .or_else(|| without_quotes(text).map(str::to_owned))
        .or_else(|| from_quoted_lines(text))
}

/// One object, alone or in an array.
fn from_json(text: &str) -> Option<String> {
    let value: serde_json::Value = serde_json::from_str(text).ok()?;
    let row = match value.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        _ => &value,
    };
    Some(row.get(COLUMN)?.as_str()?.to_owned())
}

/// A header and one row: delimited, or aligned for a reader.
fn from_table(text: &str) -> Option<String> {
    let (header, row) = text.split_once(['\n', '\r'])?;
    if header.split(' ').map(str::trim_end).filter(|name| !name.is_empty()).eq([COLUMN, "combos"]) {
        let (range, _) = row.rsplit_once("  ").filter(|_| !row.trim().contains('\n'))?;
        // An aligned table spells these out.
        return Some(range.trim().replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t"));
    }
    let delimiter = header.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b'\t');
    let mut table = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(text.as_bytes());
    let place = table.headers().ok()?.iter().position(|name| name.trim().eq_ignore_ascii_case(COLUMN))?;
    let mut rows = table.into_records().collect::<Result<Vec<_>, _>>().ok()?;
    rows.retain(|row| row.iter().any(|cell| !cell.trim().is_empty()));
    let [only] = &rows[..] else { return None };
    Some(only[place].trim().to_owned())
}

fn above_footer(text: &str) -> Option<String> {
    let (range, footer) = text.rsplit_once('\n')?;
    let count = footer.trim_start().strip_prefix(FOOTER)?;
    let is_count = count.chars().all(|character| character.is_ascii_digit() || " ,.<".contains(character));
    is_count.then(|| range.trim().to_owned())
}

/// What is within one quoted cell. Empty cells may follow it, but no other, which could be its weight or its size.
fn without_quotes(text: &str) -> Option<&str> {
    let cell = text.trim().trim_end_matches([',', ';', '\t']);
    for (opening, closing) in QUOTES {
        if let Some(within) = cell.strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing)) {
            return (!within.contains(closing)).then_some(within);
        }
    }
    None
}

/// A column of cells, of which a spreadsheet quotes those that hold a comma.
fn from_quoted_lines(text: &str) -> Option<String> {
    text.lines().find_map(without_quotes)?;
    Some(Vec::from_iter(text.lines().map(|line| without_quotes(line).unwrap_or(line))).join("\n"))
}
