//! From a file's bytes, in whatever encoding, to UTF-8.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::SAMPLE_BYTES;

/// Stands for bytes that do not decode. It is never valid UTF-8, so its row is found to be bad.
const UNDECODABLE: u8 = 0xff;

/// A short file gives the detector little to go on, and these words settle it.
const GBK_WORDS: [&str; 6] = ["梅花", "方块", "方片", "红桃", "红心", "黑桃"];

const BINARY_SIGNATURES: [&[u8]; 7] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"%PDF-", b"PAR1", b"\xff\xfe\0\0", b"\0\0\xfe\xff"];

pub(super) struct Text {
    source: Box<dyn Read>,
    pub(super) encoding: &'static Encoding,
    /// None for UTF-8, which is checked row by row.
    decoder: Option<Decoder>,
    /// Read, but not yet decoded.
    raw: Vec<u8>,
}

impl Text {
    pub(super) fn open(mut source: Box<dyn Read>, named: Option<&'static Encoding>) -> io::Result<Self> {
        let mut raw = Vec::new();
        source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut raw)?;
        if BINARY_SIGNATURES.iter().any(|signature| raw.starts_with(signature)) {
            return Err(io::Error::other("it is a workbook, a PDF, an archive or UTF-32; use CSV in UTF-8"));
        }
        let (encoding, mark) =
            Encoding::for_bom(&raw).unwrap_or_else(|| (named.unwrap_or_else(|| judge(&raw)), 0));
        raw.drain(..mark);
        let decoder = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        Ok(Self { source, encoding, decoder, raw })
    }

    /// Appends some more text to `out`, and says whether that was the last.
    pub(super) fn read_into(&mut self, out: &mut Vec<u8>) -> io::Result<bool> {
        let is_last =
            self.source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut self.raw)? < SAMPLE_BYTES;
        let Some(decoder) = &mut self.decoder else {
            out.append(&mut self.raw);
            return Ok(is_last);
        };
        let (mut rest, mut decoded) = (&self.raw[..], [0; 4096]);
        loop {
            let (result, read, written) =
                decoder.decode_to_utf8_without_replacement(rest, &mut decoded, is_last);
            out.extend_from_slice(&decoded[..written]);
            rest = &rest[read..];
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => out.push(UNDECODABLE),
            }
        }
        self.raw.clear();
        Ok(is_last)
    }
}

fn judge(sample: &[u8]) -> &'static Encoding {
    let zeros_from = |start: usize| sample.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > sample.len() / 8 && odd > 4 * even => return UTF_16LE,
        (even, odd) if even > sample.len() / 8 && even > 4 * odd => return UTF_16BE,
        _ => {}
    }
    let is_whole_file = sample.len() < SAMPLE_BYTES;
    // The sample may end within a character.
    let is_utf8 =
        std::str::from_utf8(sample).err().is_none_or(|error| error.error_len().is_none() && !is_whole_file);
    let (in_gbk, _) = GBK.decode_without_bom_handling(sample);
    if !is_utf8 && GBK_WORDS.iter().any(|word| in_gbk.contains(word)) {
        return GBK;
    }
    let wide_characters =
        sample.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    let faults = sample.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if is_utf8 || wide_characters >= 2 * faults {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole_file);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // A few lone accents, or × and ÷ alone, are no evidence for a rarer alphabet.
    let has_runs = sample.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii());
    let letters =
        sample.iter().filter(|&&byte| !byte.is_ascii() && !matches!(byte, 0xa0 | 0xb7 | 0xd7 | 0xf7)).count();
    if !has_runs && letters < 4 { WINDOWS_1252 } else { guess }
}
