//! The command-line options for reading a file.

use std::path::PathBuf;

use cardsweep::decode::encoding_named;
use encoding_rs::Encoding;

use super::schema::Field;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputOptions {
    /// Read rows from this file (CSV, TSV, JSON or bare lines); - is standard input
    #[arg(long, short, value_name = "FILE")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub read: ReadOptions,
}

#[derive(clap::Args, Default)]
#[group(requires = "input", multiple = true)]
pub struct ReadOptions {
    /// The file's encoding, such as utf-8, utf-16le, windows-1252, gbk or cp932 [default: judged from the file]
    #[arg(long, value_parser = encoding_named)]
    pub(super) encoding: Option<&'static Encoding>,
    /// The character between cells, or 'tab' [default: judged from the file]
    #[arg(long, value_name = "CHARACTER", value_parser = parse_delimiter)]
    pub(super) delimiter: Option<u8>,
    /// The first line is a row, not a header
    #[arg(long)]
    pub(super) no_header: bool,
    /// Say which column holds what, by name or number, as in cards=Puzzle or, within JSON, cards=meta.nums; repeat it to join columns
    #[arg(long, value_name = "FIELD=NAME", value_parser = parse_column_choice)]
    pub(super) column: Vec<ColumnChoice>,
    /// Answer each row as soon as it arrives; the first line settles the form of the input
    #[arg(long)]
    pub(super) line_buffered: bool,
}

impl ReadOptions {
    /// The same options, with `column` chosen for `field`.
    pub fn with_column(mut self, field: &Field, column: &str) -> Self {
        self.column.push(ColumnChoice { field: field.name().to_owned(), column: column.to_owned() });
        self
    }
}

/// One `--column FIELD=NAME`.
#[derive(Clone)]
pub(super) struct ColumnChoice {
    pub(super) field: String,
    pub(super) column: String,
}

#[derive(Debug, thiserror::Error)]
enum OptionError {
    #[error("use one punctuation character, such as , or ; or the word tab")]
    Delimiter,
    #[error("write it as FIELD=NAME, such as cards=Puzzle")]
    ColumnChoice,
}

fn parse_delimiter(text: &str) -> Result<u8, OptionError> {
    match text.as_bytes() {
        b"tab" | b"\\t" | b"\t" => Ok(b'\t'),
        b"comma" => Ok(b','),
        b"semicolon" => Ok(b';'),
        &[byte] if byte.is_ascii_punctuation() && byte != b'"' => Ok(byte),
        _ => Err(OptionError::Delimiter),
    }
}

fn parse_column_choice(text: &str) -> Result<ColumnChoice, OptionError> {
    let (field, column) = text.split_once('=').ok_or(OptionError::ColumnChoice)?;
    Ok(ColumnChoice { field: field.trim().to_lowercase(), column: column.trim().to_owned() })
}
