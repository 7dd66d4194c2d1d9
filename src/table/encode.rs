//! Rows as CSV, TSV or JSON.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::sync::Arc;

use super::cell::Cell;
use super::column::{Column, ColumnType};
use super::row::{CellSink, Row};
use super::text::{is_unsafe, printable};

/// Room for the CSV of a usual batch, which then need not be copied as it grows.
const USUAL_BYTES: usize = 48 * 1024;

/// A format for files of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A header and the rows, with commas between cells.
    Csv,
    /// The same with tabs.
    Tsv,
    /// An array with an object for each row.
    Json,
    /// An object on each line.
    Jsonl,
}

/// Writes the rows of a table in one of the [`Format`]s, in UTF-8.
///
/// ```
/// use cardsweep::cards::parse_cards;
/// use cardsweep::poker::RankedHand;
/// use cardsweep::table::{Encoder, Format, Row};
///
/// let rows = [RankedHand::new(parse_cards("As Ks Qs Js Ts")?, &[])?];
/// let mut bytes = Vec::new();
/// Encoder::new(Format::Jsonl, RankedHand::COLUMNS).write(&rows, &mut bytes)?;
/// assert!(String::from_utf8(bytes)?.contains(r#""category":"royal flush""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Encoder {
    format: Format,
    columns: Arc<[Column]>,
    is_raw: bool,
    is_for_terminal: bool,
}

impl Encoder {
    /// For rows that have these columns.
    pub fn new(format: Format, columns: impl Into<Arc<[Column]>>) -> Self {
        Self { format, columns: columns.into(), is_raw: false, is_for_terminal: false }
    }

    /// Leaves out the `'` that CSV and TSV put before [`ColumnType::UserText`] which a spreadsheet
    /// would run as a formula.
    #[must_use]
    pub fn raw(self, is_raw: bool) -> Self {
        Self { is_raw, ..self }
    }

    /// Spells out the characters that a terminal would act on.
    #[doc(hidden)]
    #[must_use]
    pub fn for_terminal(self, is_for_terminal: bool) -> Self {
        Self { is_for_terminal, ..self }
    }

    /// Writes a whole file, in large pieces, so `out` needs no buffer of its own.
    ///
    /// # Panics
    ///
    /// If a row does not have one cell for each column.
    pub fn write<R: Row>(&self, rows: impl IntoIterator<Item = R>, mut out: impl Write) -> io::Result<()> {
        out.write_all(&self.header())?;
        let mut rows = rows.into_iter().peekable();
        let mut is_first = true;
        while rows.peek().is_some() {
            let mut batch = self.batch();
            for row in rows.by_ref().take(EncodedRows::USUAL_ROWS) {
                row.write(&mut batch);
                batch.end_row();
            }
            out.write_all(&batch.into_bytes(is_first))?;
            is_first = false;
        }
        out.write_all(self.footer())
    }

    /// What comes before the first batch.
    #[doc(hidden)]
    pub fn header(&self) -> Vec<u8> {
        match self.format {
            Format::Csv | Format::Tsv => {
                let mut header = DelimitedRows::new(self);
                for column in self.columns.iter() {
                    header.push(ColumnType::UserText, &Cell::Text(column.name()));
                }
                header.end_row();
                header.into_bytes()
            }
            Format::Json => b"[".to_vec(),
            Format::Jsonl => Vec::new(),
        }
    }

    /// An empty batch.
    #[doc(hidden)]
    pub fn batch(&self) -> EncodedRows {
        let syntax = match self.format {
            Format::Csv | Format::Tsv => Syntax::Delimited(Box::new(DelimitedRows::new(self))),
            Format::Json | Format::Jsonl => Syntax::Json(JsonRows::new(self)),
        };
        EncodedRows { columns: self.columns.clone(), next_column: 0, syntax }
    }

    /// What comes after the last batch.
    #[doc(hidden)]
    pub fn footer(&self) -> &'static [u8] {
        if self.format == Format::Json { b"\n]\n" } else { b"" }
    }
}

/// A batch of rows. Batches are independent, so threads can fill them side by side.
pub struct EncodedRows {
    columns: Arc<[Column]>,
    next_column: usize,
    syntax: Syntax,
}

// Both write to memory, which cannot fail.
enum Syntax {
    Delimited(Box<DelimitedRows>),
    Json(JsonRows),
}

impl EncodedRows {
    /// How many rows are worth encoding before they are written.
    pub const USUAL_ROWS: usize = 2_000;

    /// Takes the cell by reference, because copying one that was only just written stalls the processor.
    #[inline]
    pub fn push_cell(&mut self, cell: &Cell<'_>) {
        let column = &self.columns[self.next_column];
        self.next_column += 1;
        match &mut self.syntax {
            Syntax::Delimited(delimited) => delimited.push(column.kind(), cell),
            Syntax::Json(json) => json.push(column, cell),
        }
    }

    /// Whether the format is one of JSON's two.
    pub fn is_json(&self) -> bool {
        matches!(self.syntax, Syntax::Json(_))
    }

    /// Takes the cell of the next column as a `value` that is JSON already. Only for rows of JSON.
    pub fn push_json(&mut self, value: &str) {
        if let Syntax::Json(json) = &mut self.syntax {
            json.push_raw(self.columns[self.next_column].name(), value);
            self.next_column += 1;
        }
    }

    /// The same for a cell that has no column.
    pub fn push_extra_json(&mut self, name: &str, value: &str) {
        if let Syntax::Json(json) = &mut self.syntax {
            json.push_raw(name, value);
        }
    }

    /// Ends a row that has had a cell for each column.
    #[inline]
    pub fn end_row(&mut self) {
        assert_eq!(self.next_column, self.columns.len());
        self.next_column = 0;
        match &mut self.syntax {
            Syntax::Delimited(delimited) => delimited.end_row(),
            Syntax::Json(json) => json.end_row(),
        }
    }

    /// `is_first` says that no row comes before these in the file.
    pub fn into_bytes(self, is_first: bool) -> Vec<u8> {
        match self.syntax {
            Syntax::Delimited(delimited) => delimited.into_bytes(),
            Syntax::Json(mut json) => {
                if is_first && json.bytes.starts_with(b",") {
                    json.bytes.remove(0);
                }
                json.bytes
            }
        }
    }
}

impl CellSink for EncodedRows {
    #[inline]
    fn push(&mut self, cell: Cell<'_>) {
        self.push_cell(&cell);
    }

    #[inline]
    fn push_all<const N: usize>(&mut self, cells: [Cell<'_>; N]) {
        for cell in &cells {
            self.push_cell(cell);
        }
    }
}

struct DelimitedRows {
    writer: csv::Writer<Vec<u8>>,
    record: csv::ByteRecord,
    /// Reused for each cell that has to be formatted.
    text: String,
    is_for_terminal: bool,
    guards_formulas: bool,
}

impl DelimitedRows {
    fn new(encoder: &Encoder) -> Self {
        let delimiter = if encoder.format == Format::Tsv { b'\t' } else { b',' };
        Self {
            writer: csv::WriterBuilder::new()
                .delimiter(delimiter)
                .flexible(true)
                .from_writer(Vec::with_capacity(USUAL_BYTES)),
            record: csv::ByteRecord::new(),
            text: String::new(),
            is_for_terminal: encoder.is_for_terminal,
            guards_formulas: !encoder.is_raw,
        }
    }

    #[inline]
    fn push(&mut self, kind: ColumnType, cell: &Cell<'_>) {
        let mut digits = itoa::Buffer::new();
        let text = match *cell {
            Cell::Empty => return self.record.push_field(b""),
            // Nearly every number fits 64 bits, which are quicker to write.
            Cell::Integer(number) => match u64::try_from(number) {
                Ok(small) => return self.record.push_field(digits.format(small).as_bytes()),
                Err(_) => return self.record.push_field(digits.format(number).as_bytes()),
            },
            Cell::Bool(truth) => return self.record.push_field(if truth { b"true" } else { b"false" }),
            Cell::Text(text) | Cell::Cards(text) => text,
            _ => {
                self.text.clear();
                let _ = match *cell {
                    Cell::Formatted(text) => write!(self.text, "{text}"),
                    Cell::Real(number) => write_real(number, &mut self.text),
                    _ => write!(self.text, "{cell}"),
                };
                &self.text
            }
        };
        let is_guarded = kind == ColumnType::UserText && self.guards_formulas && needs_guard(text);
        if !is_guarded && !self.is_for_terminal {
            return self.record.push_field(text.as_bytes());
        }
        let guard = if is_guarded { "'" } else { "" };
        let text = if self.is_for_terminal { printable(text) } else { text.into() };
        self.record.push_field(format!("{guard}{text}").as_bytes());
    }

    fn end_row(&mut self) {
        let _ = self.writer.write_byte_record(&self.record);
        self.record.clear();
    }

    fn into_bytes(self) -> Vec<u8> {
        self.writer.into_inner().unwrap_or_default()
    }
}

/// As `{number}` does, but several times as fast for an amount of money.
fn write_real(number: f64, text: &mut String) -> std::fmt::Result {
    let cents = (number.abs() * 100.0 + 0.5) as u64;
    if cents >= 10u64.pow(15) || cents as f64 / 100.0 != number.abs() {
        return write!(text, "{number}");
    }
    if number.is_sign_negative() {
        text.push('-');
    }
    text.push_str(itoa::Buffer::new().format(cents / 100));
    let (tenths, hundredths) = ((cents / 10 % 10) as u8, (cents % 10) as u8);
    if tenths + hundredths > 0 {
        text.push('.');
        text.push(char::from(b'0' + tenths));
    }
    if hundredths > 0 {
        text.push(char::from(b'0' + hundredths));
    }
    Ok(())
}

/// Whether `text` needs a `'` before it, or a spreadsheet would run it as a formula. Text that already
/// has one gets another, so that taking one off always gives back what was there.
fn needs_guard(text: &str) -> bool {
    if text.as_bytes().first().is_none_or(u8::is_ascii_alphanumeric) {
        return false;
    }
    let bare = text.trim_start_matches('\'');
    let is_number = || {
        bare.trim().replacen(',', ".", 1).parse::<f64>().is_ok()
            && bare.contains(|c: char| c.is_ascii_digit())
    };
    (bare.starts_with(['\t', '\r'])
        || bare.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']))
        && !is_number()
}

/// `text` without the `'` that guards it, if it has one.
pub fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

struct JsonRows {
    /// In an array, each row comes with the comma before it.
    bytes: Vec<u8>,
    /// Reused for each cell that has to be formatted.
    text: String,
    is_row_open: bool,
    is_array: bool,
    is_for_terminal: bool,
}

impl JsonRows {
    fn new(encoder: &Encoder) -> Self {
        Self {
            bytes: Vec::new(),
            text: String::new(),
            is_row_open: false,
            is_array: encoder.format == Format::Json,
            is_for_terminal: encoder.is_for_terminal,
        }
    }

    fn push(&mut self, column: &Column, cell: &Cell<'_>) {
        let start = self.begin_member(column.name());
        match cell {
            Cell::Empty => self.bytes.extend_from_slice(b"null"),
            Cell::List(numbers) => {
                let _ = serde_json::to_writer(&mut self.bytes, numbers);
            }
            Cell::Text(json) if column.kind() == ColumnType::Json => {
                self.bytes.extend_from_slice(json.as_bytes())
            }
            _ if column.kind().is_text() => {
                self.text.clear();
                let _ = write!(self.text, "{cell}");
                let _ = serde_json::to_writer(&mut self.bytes, &self.text);
            }
            _ => {
                let _ = write!(self.bytes, "{cell}");
            }
        }
        self.escape_for_terminal(start);
    }

    /// Adds a `value` that is JSON already.
    fn push_raw(&mut self, name: &str, value: &str) {
        let start = self.begin_member(name);
        // In valid JSON these bytes can only be layout.
        self.bytes.extend(value.bytes().filter(|byte| !b"\n\r\t".contains(byte)));
        self.escape_for_terminal(start);
    }

    fn end_row(&mut self) {
        self.bytes.extend_from_slice(if self.is_array { b"}" } else { b"}\n" });
        self.is_row_open = false;
    }

    /// Writes a key and what comes before it, and returns where the key starts.
    fn begin_member(&mut self, name: &str) -> usize {
        let before: &[u8] = match (self.is_row_open, self.is_array) {
            (true, _) => b",",
            (false, true) => b",\n{",
            (false, false) => b"{",
        };
        self.bytes.extend_from_slice(before);
        self.is_row_open = true;
        let start = self.bytes.len();
        let _ = serde_json::to_writer(&mut self.bytes, name);
        self.bytes.push(b':');
        start
    }

    /// JSON escapes only the first 32 control characters; a terminal acts on more.
    fn escape_for_terminal(&mut self, start: usize) {
        if !self.is_for_terminal {
            return;
        }
        let written = self.bytes.split_off(start);
        for character in String::from_utf8_lossy(&written).chars() {
            let _ = match is_unsafe(character) {
                true => write!(self.bytes, "\\u{:04x}", u32::from(character)),
                false => write!(self.bytes, "{character}"),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Note(usize, &'static str);

    crate::columns! {
        Note as row {
            "number": Label => Cell::count(row.0),
            "note": UserText => Cell::Text(row.1),
        }
    }

    fn written(encoder: &Encoder, rows: &[Note]) -> String {
        let mut bytes = Vec::new();
        encoder.write(rows, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn formulas_are_guarded_unless_raw() {
        let rows = [Note(1, "=1+2"), Note(2, "a,b")];
        let (csv, tsv) = (Encoder::new(Format::Csv, Note::COLUMNS), Encoder::new(Format::Tsv, Note::COLUMNS));
        assert_eq!(written(&csv, &rows), "number,note\n1,'=1+2\n2,\"a,b\"\n");
        assert_eq!(written(&tsv.raw(true), &rows), "number\tnote\n1\t=1+2\n2\ta,b\n");
    }

    #[test]
    fn any_number_of_batches_makes_one_array() {
        for count in [0, 1, 2 * EncodedRows::USUAL_ROWS + 1] {
            let rows = Vec::from_iter((0..count).map(|number| Note(number, "")));
            let json = written(&Encoder::new(Format::Json, Note::COLUMNS), &rows);
            assert_eq!(serde_json::from_str::<Vec<serde_json::Value>>(&json).unwrap().len(), count);
        }
    }

    #[test]
    fn an_amount_is_written_as_any_real_number_is() {
        let mut random = crate::sweep::Random::new(1);
        let large = (0..100_000).map(|case| random.below(10usize.pow(case % 19)) as f64);
        for whole in (0..20_000).map(f64::from).chain(large).chain([f64::NAN, f64::INFINITY]) {
            for number in [whole, whole / 100.0, -whole / 100.0, whole / 1_000.0, whole * 0.01] {
                let mut text = String::new();
                write_real(number, &mut text).unwrap();
                assert_eq!(text, number.to_string());
            }
        }
    }
}
