//! Reading a short file as one text, where it is no table.

use std::io::Read;
use std::path::Path;

use super::decode::decode;
use super::error::FileError;
use super::options::ReadOptions;
use super::source::{Source, name_of};
use crate::failure::Outcome;
use crate::output::forbid_replacing;

const MOST_BYTES: usize = 1 << 20;

/// The text of a file of up to 1 MiB. No output repeats it, so this run may not replace the file.
pub fn read_whole(path: &Path) -> Outcome<String> {
    read(path).map_err(|error| error.in_file(&name_of(path)))
}

fn read(path: &Path) -> Result<String, FileError> {
    let source = Source::open(path)?;
    forbid_replacing(source.id.as_ref(), 1);
    let (text, _) = decode(source.bytes, &ReadOptions::default())?;
    let mut bytes = Vec::new();
    text.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        return Err(FileError::TooLong);
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
