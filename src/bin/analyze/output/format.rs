//! The formats that rows can be written in.

use std::path::Path;

use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Tsv,
    Json,
    Jsonl,
}

impl Format {
    /// What the extension of `path` asks for, if it has one.
    pub fn of_path(path: &Path) -> Outcome<Option<Self>> {
        let Some(extension) = path.extension() else { return Ok(None) };
        Ok(Some(match extension.to_string_lossy().to_lowercase().as_str() {
            "csv" => Self::Csv,
            "tsv" => Self::Tsv,
            "json" => Self::Json,
            "jsonl" | "ndjson" => Self::Jsonl,
            "txt" => Self::Table,
            other => {
                return Err(Failure::argument(format_args!(
                    "unknown extension '.{other}' in --out '{}': use .csv, .tsv, .json, .jsonl or .txt, or give --format",
                    path.display()
                )));
            }
        }))
    }
}
