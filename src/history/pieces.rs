//! Telling a text's format, and cutting it between hands: first into pieces for the threads, and then into hands.

use std::io::{self, Read};
use std::sync::Arc;

use super::hand::{Hand, Unusable};
use super::{phh, text};

/// A piece has about fifty hands. The memory of larger ones would go back to the system each time.
const PIECE_BYTES: usize = 64 << 10;
const MOST_HAND_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Sites,
    OnePhh,
    ManyPhh,
}

impl Format {
    /// By the `start` of the text or, failing that, the `name` of its file. None if it is no history.
    pub(super) fn of(start: &str, name: &str) -> Option<Self> {
        let lines = start.split(['\n', '\r']).map(trimmed);
        if lines.clone().any(|line| text::starts_hand(line, false) || text::is_summary(line)) {
            return Some(Self::Sites);
        }
        let first = lines.clone().find(|line| !line.is_empty() && !line.starts_with('#'))?;
        let name = name.to_ascii_lowercase();
        if text::starts_hand(first, true) {
            Some(Self::Sites)
        } else if !(phh::is_in(lines.clone()) || name.ends_with(".phh") || name.ends_with(".phhs")) {
            None
        } else if phh::table_name(first).is_some() || phh::has_many_hands(lines) {
            Some(Self::ManyPhh)
        } else {
            Some(Self::OnePhh)
        }
    }

    fn starts_hand(self, line: &str, follows_gap: bool) -> bool {
        match self {
            Self::Sites => text::starts_hand(line, follows_gap),
            Self::OnePhh => false,
            Self::ManyPhh => phh::table_name(line).is_some(),
        }
    }

    /// Where each whole line of `bytes` starts that surely starts a hand, from the last to the second.
    fn hand_starts(self, bytes: &[u8]) -> impl Iterator<Item = usize> {
        let line_ends = memchr::memrchr_iter(b'\n', bytes);
        line_ends.clone().zip(line_ends.skip(1)).filter_map(move |(end, before)| {
            let line = String::from_utf8_lossy(&bytes[before + 1..end]);
            self.starts_hand(trimmed(&line), false).then_some(before + 1)
        })
    }
}

/// Files that were joined may have a byte order mark before any line.
fn trimmed(line: &str) -> &str {
    line.trim_ascii().trim_start_matches('\u{feff}')
}

/// A text that has hands.
pub(super) struct Origin {
    /// What messages call it.
    pub(super) place: String,
    /// Without its folders.
    pub(super) file_name: String,
    pub(super) format: Format,
    /// How many bytes of its file each byte takes, which is less than one in an archive.
    pub(super) packing: f64,
}

/// Some whole hands.
pub(super) struct Piece {
    pub(super) origin: Arc<Origin>,
    first_line: u64,
    bytes: Vec<u8>,
}

/// Cuts a text into pieces.
pub(super) struct Cutter<R> {
    text: R,
    /// What has been read, and is in no piece yet.
    waiting: Vec<u8>,
    line: u64,
    is_at_end: bool,
    has_only_returns: bool,
}

impl<R: Read> Cutter<R> {
    pub(super) fn new(text: R) -> io::Result<Self> {
        let mut cutter =
            Self { text, waiting: Vec::new(), line: 1, is_at_end: false, has_only_returns: false };
        cutter.read_more()?;
        cutter.has_only_returns = !cutter.waiting.contains(&b'\n');
        cutter.mend_line_ends();
        Ok(cutter)
    }

    pub(super) fn start(&self) -> &[u8] {
        &self.waiting
    }

    /// None after the last. Of a hand that is too long, it has only the start.
    pub(super) fn next_piece(&mut self, origin: &Arc<Origin>) -> io::Result<Option<Piece>> {
        let format = origin.format;
        let end = loop {
            if self.is_at_end {
                break self.waiting.len();
            } else if let Some(start) = format.hand_starts(&self.waiting).next() {
                break start;
            } else if self.waiting.len() > MOST_HAND_BYTES {
                let piece =
                    Piece { origin: origin.clone(), first_line: self.line, bytes: self.waiting.clone() };
                self.skip_to_next_hand(format)?;
                return Ok(Some(piece));
            }
            self.read_more()?;
        };
        let first_line = self.line;
        Ok((end > 0).then(|| Piece { origin: origin.clone(), first_line, bytes: self.take(end) }))
    }

    fn skip_to_next_hand(&mut self, format: Format) -> io::Result<()> {
        /// Room for a first line that has been read in part.
        const KEPT: usize = 1_000;
        loop {
            if let Some(start) = format.hand_starts(&self.waiting).last() {
                self.take(start);
                return Ok(());
            } else if self.is_at_end || format == Format::OnePhh {
                (self.waiting, self.is_at_end) = (Vec::new(), true);
                return Ok(());
            }
            self.take(self.waiting.len().saturating_sub(KEPT));
            self.read_more()?;
        }
    }

    fn take(&mut self, length: usize) -> Vec<u8> {
        let rest = self.waiting.split_off(length);
        self.line += memchr::memchr_iter(b'\n', &self.waiting).count() as u64;
        std::mem::replace(&mut self.waiting, rest)
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.waiting.reserve_exact(PIECE_BYTES);
        self.is_at_end =
            self.text.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut self.waiting)? < PIECE_BYTES;
        self.mend_line_ends();
        Ok(())
    }

    fn mend_line_ends(&mut self) {
        if self.has_only_returns {
            self.waiting.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
    }
}

/// What was made of one hand's text.
pub(super) struct Reading {
    pub(super) line: u64,
    pub(super) name: Option<String>,
    pub(super) hand: Result<Hand, Unusable>,
}

impl Piece {
    /// About how much of its file it is.
    pub(super) fn packed_length(&self) -> u64 {
        (self.bytes.len() as f64 * self.origin.packing) as u64
    }

    pub(super) fn read(&self) -> Vec<Reading> {
        let whole = match std::str::from_utf8(&self.bytes) {
            Ok(text) => text.into(),
            Err(_) => String::from_utf8_lossy(&self.bytes),
        };
        let (mut lines, mut start) = (Vec::with_capacity(whole.len() / 20), 0);
        for end in memchr::memchr_iter(b'\n', whole.as_bytes()).chain([whole.len()]) {
            lines.push(trimmed(&whole[start..end]));
            start = end + 1;
        }
        let mut readings = Vec::new();
        let starts = self.starts_among(&lines);
        for (&start, &end) in starts.iter().zip(starts.iter().skip(1).chain([&lines.len()])) {
            let (name, mut hand) = self.read_hand(&lines[start..end]);
            let has_stray_bytes = match &hand {
                _ if whole.len() == self.bytes.len() => false,
                Ok(hand) => hand.players.iter().any(|player| player.name.contains('\u{fffd}')),
                Err(Unusable::Damaged(_)) => lines[start..end].iter().any(|line| line.contains('\u{fffd}')),
                Err(_) => false,
            };
            if has_stray_bytes {
                hand = Err(Unusable::damaged("some bytes are not UTF-8; name the file's encoding"));
            }
            readings.push(Reading { line: self.first_line + start as u64, name, hand });
        }
        readings
    }

    /// The lines on which hands start. What is left of a hand whose first line is lost counts as one too.
    fn starts_among(&self, lines: &[&str]) -> Vec<usize> {
        let format = self.origin.format;
        let first = lines.iter().position(|line| !line.is_empty() && !line.starts_with('#'));
        let has_no_name = |&first: &usize| format != Format::Sites && !format.starts_hand(lines[first], true);
        let mut starts = Vec::from_iter(first.filter(has_no_name));
        let (mut is_in_hand, mut follows_gap, mut after_gap) = (false, true, 0);
        for (number, line) in lines.iter().enumerate() {
            if follows_gap && !line.is_empty() {
                after_gap = number;
            }
            if format.starts_hand(line, follows_gap) {
                starts.push(number);
                is_in_hand = true;
            } else if format == Format::Sites && text::is_summary(line) && !std::mem::take(&mut is_in_hand) {
                starts.push(if starts.last() < Some(&after_gap) { after_gap } else { number });
            }
            follows_gap = line.is_empty();
        }
        if starts.is_empty() && self.bytes.len() > MOST_HAND_BYTES {
            starts.push(0);
        }
        starts
    }

    fn read_hand(&self, lines: &[&str]) -> (Option<String>, Result<Hand, Unusable>) {
        let Origin { file_name, format, .. } = &*self.origin;
        let name = match format {
            Format::Sites => text::name_in(lines[0]).map(str::to_owned),
            Format::OnePhh => Some(file_name.clone()),
            Format::ManyPhh => Some(format!("{file_name}#{}", phh::table_name(lines[0]).unwrap_or_default())),
        };
        let is_long = self.bytes.len() > MOST_HAND_BYTES;
        let length = || {
            lines[lines.len() - 1].as_ptr().addr() + lines[lines.len() - 1].len() - lines[0].as_ptr().addr()
        };
        let hand = match format {
            _ if is_long && length() >= MOST_HAND_BYTES => Err(Unusable::damaged("it is longer than 1 MiB")),
            Format::Sites => text::read(lines),
            _ => phh::read(name.clone().unwrap_or_default(), &lines.join("\n")),
        };
        (name, hand)
    }
}
