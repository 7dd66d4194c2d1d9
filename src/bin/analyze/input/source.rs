//! A file or standard input as text: opening it, and holding what is not yet used.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use cardsweep::decode::read_some;

use crate::output::{FileId, forbid_replacing};

pub(super) struct Source {
    pub(super) bytes: Box<dyn Read>,
    /// 0 for a pipe.
    pub(super) length: u64,
    /// None unless it is a regular file.
    pub(super) id: Option<FileId>,
}

impl Source {
    /// Every file that a command reads is opened here, and from then on `--out` cannot replace it.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let source = if is_standard_input(path) {
            Self { bytes: Box::new(io::stdin()), length: 0, id: FileId::of_open(&io::stdin()) }
        } else {
            let file = File::open(path)?;
            let length = file.metadata().map_or(0, |metadata| metadata.len());
            Self { bytes: Box::new(file), length, id: FileId::of_path(path) }
        };
        forbid_replacing(source.id.as_ref());
        Ok(source)
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub(super) fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { format!("'{}'", path.display()) }
}

/// The text that has been read from a file and not yet used.
pub(super) struct Lookahead {
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// How much of the buffer has been used.
    used: usize,
    at_end: bool,
    /// Whether the writer may be waiting for an answer, so that no more must be asked for than is needed.
    line_buffered: bool,
    line: u64,
    /// Whether the last byte used was a CR, so that an LF now would end the same line.
    after_return: bool,
}

impl Lookahead {
    pub(super) fn new(source: Box<dyn Read>, line_buffered: bool) -> Self {
        Self {
            source,
            buffer: Vec::new(),
            used: 0,
            at_end: false,
            line_buffered,
            line: 1,
            after_return: false,
        }
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[self.used..]
    }

    /// Whether nothing follows the text.
    pub(super) fn at_end(&self) -> bool {
        self.at_end
    }

    /// The line that the text starts on, from 1.
    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// Reads until the text has `length` bytes, or the file ends.
    pub(super) fn fill(&mut self, length: usize) -> io::Result<()> {
        self.buffer.drain(..self.used);
        self.used = 0;
        while !self.at_end && self.buffer.len() < length {
            self.at_end = !read_some(&mut self.source, &mut self.buffer)?;
        }
        Ok(())
    }

    /// Adds to the text, unless the file ends.
    pub(super) fn read_more(&mut self) -> io::Result<()> {
        let length = self.text().len();
        // An unfinished row is parsed again after each read, so doubling keeps the total linear.
        self.fill(if self.line_buffered { length + 1 } else { 2 * length + 1 })
    }

    /// Uses up some bytes, counting their lines.
    pub(super) fn skip(&mut self, length: usize) {
        for &byte in &self.buffer[self.used..][..length] {
            if byte == b'\r' || (byte == b'\n' && !self.after_return) {
                self.line += 1;
            }
            self.after_return = byte == b'\r';
        }
        self.used += length;
    }

    /// Uses up some bytes that hold no line end.
    pub(super) fn skip_within_line(&mut self, length: usize) {
        self.used += length;
        self.after_return = false;
    }
}
