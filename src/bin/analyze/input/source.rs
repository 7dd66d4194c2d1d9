//! Opening a file, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::output::FileId;

pub(super) struct Source {
    pub(super) bytes: Box<dyn Read>,
    /// 0 for a pipe.
    pub(super) length: u64,
    /// None unless it is a regular file.
    pub(super) id: Option<FileId>,
}

impl Source {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        if is_standard_input(path) {
            return Ok(Self { bytes: Box::new(io::stdin()), length: 0, id: FileId::of_open(&io::stdin()) });
        }
        let file = File::open(path)?;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        Ok(Self { bytes: Box::new(file), length, id: FileId::of_path(path) })
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub(super) fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { format!("'{}'", path.display()) }
}

/// Appends what `source` has ready, waiting only if it has nothing. False at the end of the file.
pub(super) fn read_some(source: &mut dyn Read, buffer: &mut Vec<u8>) -> io::Result<bool> {
    let mut block = [0; 64 * 1024];
    loop {
        match source.read(&mut block) {
            Ok(length) => {
                buffer.extend_from_slice(&block[..length]);
                return Ok(length > 0);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}
