//! From the bytes of a file to its text, in whatever encoding it was saved.

use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A file's form is judged from the rows that start within this many bytes.
pub const SAMPLE_BYTES: usize = 64 * 1024;

const BINARY_SIGNATURES: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-", b"PAR1", b"\xff\xfe\0\0", b"\0\0\xfe\xff"];

/// Why some bytes give no text.
#[derive(Debug)]
pub enum DecodeError {
    /// They cannot be read.
    Io(io::Error),
    /// They are a workbook, a PDF, an archive or UTF-32.
    Binary,
}

/// Takes the names that browsers use for encodings, and those that Python and Windows do.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    let name = name.to_lowercase().replace('_', "-");
    let name = name.replace("-sig", "").replace("utf16", "utf-16").replace("latin-", "latin");
    let label = match name.as_str() {
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        "utf-16-le" => "utf-16le",
        "utf-16-be" => "utf-16be",
        label => label,
    };
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("use a name such as utf-8, utf-16le, windows-1252 or gbk")
}

/// Appends what `source` has ready, waiting only if it has nothing. False at the end of the file.
pub fn read_some(source: &mut dyn Read, buffer: &mut Vec<u8>) -> io::Result<bool> {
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
pub struct Decoding {
    /// The encoding that it is taken to have.
    pub encoding: &'static Encoding,
    /// Whether neither the file nor the user named the encoding, and it is not UTF-8.
    pub is_guessed: bool,
    /// The decoder writes U+FFFD for bytes that it cannot read, unless this says that the
    /// character is in the file itself.
    has_replacement_characters: bool,
}

impl Decoding {
    /// Whether some of a row's bytes did not decode.
    pub fn has_failed(&self, row: &[u8]) -> bool {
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
/// If it `is_line_buffered`, the encoding is judged from no more than the first line.
pub fn decode<'a>(
    mut bytes: Box<dyn Read + 'a>,
    encoding: Option<&'static Encoding>,
    is_line_buffered: bool,
) -> Result<(Box<dyn Read + 'a>, Decoding), DecodeError> {
    let mut start = Vec::new();
    let mut has_more = true;
    while has_more && start.len() < SAMPLE_BYTES && !(is_line_buffered && has_line_end(&start)) {
        has_more = read_some(&mut bytes, &mut start).map_err(DecodeError::Io)?;
    }
    let sample = &start[..start.len().min(SAMPLE_BYTES)];
    if BINARY_SIGNATURES.iter().any(|signature| sample.starts_with(signature)) {
        return Err(DecodeError::Binary);
    }

    let named = Encoding::for_bom(sample).map(|(encoding, _)| encoding).or(encoding);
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
