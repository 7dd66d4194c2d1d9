//! A file or standard input as text: opening it, decoding it to UTF-8, and holding what is not yet used.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::FileError;
use super::options::ReadOptions;
use crate::output::{FileId, forbid_replacing};

/// A file's form is judged from the rows that start within this many bytes.
pub(super) const SAMPLE_BYTES: usize = 64 * 1024;

const BINARY_SIGNATURES: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-", b"PAR1", b"\xff\xfe\0\0", b"\0\0\xfe\xff"];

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

/// Appends what `source` has ready, waiting only if it has nothing. False at the end of the file.
fn read_some(source: &mut dyn Read, buffer: &mut Vec<u8>) -> io::Result<bool> {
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

/// How a file is being decoded.
#[derive(Clone, Copy)]
pub(super) struct Decoding {
    pub(super) encoding: &'static Encoding,
    /// Whether neither the file nor the user named the encoding, and it is not UTF-8.
    pub(super) is_guessed: bool,
    /// The decoder writes U+FFFD for bytes that it cannot read, unless this says that the
    /// character is in the file itself.
    has_replacement_characters: bool,
}

impl Decoding {
    /// Whether some of a row's bytes did not decode.
    pub(super) fn has_failed(&self, row: &[u8]) -> bool {
        if row.is_ascii() {
            return false;
        }
        match std::str::from_utf8(row) {
            Ok(row) => !self.has_replacement_characters && row.contains(char::REPLACEMENT_CHARACTER),
            Err(_) => true,
        }
    }
}

/// The text of `bytes`. UTF-8 passes unchecked, so that a stray byte spoils only its own row.
pub(super) fn decode(
    mut bytes: Box<dyn Read>,
    options: &ReadOptions,
) -> Result<(Box<dyn Read>, Decoding), FileError> {
    let mut start = Vec::new();
    let mut has_more = true;
    while has_more && start.len() < SAMPLE_BYTES && !(options.line_buffered && has_line_end(&start)) {
        has_more = read_some(&mut bytes, &mut start)?;
    }
    let sample = &start[..start.len().min(SAMPLE_BYTES)];
    if BINARY_SIGNATURES.iter().any(|signature| sample.starts_with(signature)) {
        return Err(FileError::Binary);
    }

    let named = Encoding::for_bom(sample).map(|(encoding, _)| encoding).or(options.encoding);
    let encoding = named.unwrap_or_else(|| guess(sample, !has_more));
    let (sample_text, had_errors) = encoding.decode_without_bom_handling(sample);
    let decoding = Decoding {
        encoding,
        is_guessed: named.is_none() && encoding != UTF_8,
        has_replacement_characters: encoding == UTF_8
            || !had_errors && sample_text.contains(char::REPLACEMENT_CHARACTER),
    };

    // A terminal that is asked for more after its end would wait for a second Ctrl-D.
    let rest = bytes.take(if has_more { u64::MAX } else { 0 });
    let text = DecodeReaderBytesBuilder::new()
        .encoding((encoding != UTF_8).then_some(encoding))
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Cursor::new(start).chain(rest));
    Ok((Box::new(text), decoding))
}

fn has_line_end(bytes: &[u8]) -> bool {
    bytes.contains(&b'\n') || bytes.contains(&b'\r')
}

/// chardetng's guess, except for the two things that it does not look for.
fn guess(sample: &[u8], is_whole_file: bool) -> &'static Encoding {
    if let Some(utf16) = utf16_without_mark(sample) {
        return utf16;
    }
    if is_mostly_utf8(sample, is_whole_file) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole_file);
    detector.guess(None, Utf8Detection::Deny)
}

/// In UTF-16, every other byte of ASCII text is zero.
fn utf16_without_mark(sample: &[u8]) -> Option<&'static Encoding> {
    let zeros_from = |start: usize| sample.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if odd > sample.len() / 8 && odd > 4 * even {
        Some(UTF_16LE)
    } else if even > sample.len() / 8 && even > 4 * odd {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Whether the sample is UTF-8, but for stray bytes that its good characters outnumber two to one.
fn is_mostly_utf8(sample: &[u8], is_whole_file: bool) -> bool {
    let Err(error) = std::str::from_utf8(sample) else { return true };
    let ends_within_character = error.error_len().is_none();
    if ends_within_character && !is_whole_file {
        return true;
    }
    let (mut good, mut stray) = (0, 0);
    for chunk in sample.utf8_chunks() {
        good += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        stray += usize::from(!chunk.invalid().is_empty());
    }
    good >= 2 * stray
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
