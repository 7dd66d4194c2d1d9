//! The command-line options for reading a file.

use std::path::PathBuf;

use encoding_rs::Encoding;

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
    /// The file's encoding, such as utf-8, utf-16le, windows-1252 or gbk [default: judged from the file]
    #[arg(long, value_parser = encoding)]
    pub(super) encoding: Option<&'static Encoding>,
    /// The character between cells, or 'tab' [default: judged from the file]
    #[arg(long, value_name = "CHARACTER", value_parser = delimiter)]
    pub(super) delimiter: Option<u8>,
    /// The first line is a row, not a header
    #[arg(long)]
    pub(super) no_header: bool,
    /// Say which column holds what, by name or number, as in cards=Puzzle or, within JSON, cards=meta.nums; repeat it to join columns
    #[arg(long, value_name = "FIELD=NAME", value_parser = assignment)]
    pub(super) column: Vec<(String, String)>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let label = label
        .to_lowercase()
        .replace('_', "-")
        .replace("-sig", "")
        .replace("utf16", "utf-16")
        .replace("latin-", "latin")
        .replace("cp936", "gbk");
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("use a name such as utf-8, utf-16le, windows-1252 or gbk")
}

fn delimiter(text: &str) -> Result<u8, &'static str> {
    match text.as_bytes() {
        b"tab" | b"\\t" | b"\t" => Ok(b'\t'),
        b"comma" => Ok(b','),
        b"semicolon" => Ok(b';'),
        &[byte] if byte.is_ascii_punctuation() && byte != b'"' => Ok(byte),
        _ => Err("use one punctuation character, such as , or ; or the word tab"),
    }
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (field, name) = text.split_once('=').ok_or("write it as FIELD=NAME, such as cards=Puzzle")?;
    Ok((field.trim().to_lowercase(), name.trim().to_owned()))
}
