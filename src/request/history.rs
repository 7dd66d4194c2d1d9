//! The command `history`.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::values::choices;
use super::{Error, Output, Remarks, Request, RowStream};
use crate::decode::encoding_named;
use crate::history::{
    Counts, File, HandRow, PlayerRow, Problem, Replay, Results, ResultsSoFar, Settled, Totals,
};
use crate::sweep::{Cancelled, Progress};
use crate::table::{Row, grouped};

/// `history`: replay and audit hand histories, and work out the luck of their all-ins.
///
/// A damaged hand or file gives a warning, and the rest go on. [`History::run_and_count`] also counts them.
///
/// ```
/// use cardsweep::history::File;
/// use cardsweep::request::{History, Remarks, Request, TextTable};
/// use cardsweep::sweep::Progress;
///
/// let hand = r#"
///     variant = "NT"
///     antes = [0, 0]
///     blinds_or_straddles = [1, 2]
///     starting_stacks = [50, 80]
///     actions = ["d dh p1 AhKh", "d dh p2 QsQd", "p2 cbr 80", "p1 cc", "d db Ks7h2d", "d db 9c", "d db 3s"]
/// "#;
/// let mut request = History::default();
/// request.files.push(File::of_bytes("flip.phh", hand.as_bytes()));
///
/// let mut table = TextTable::default();
/// request.run(&mut table, &Remarks::new(&|remark| eprintln!("{remark}")), &Progress::new())?;
/// assert_eq!(table.column("net"), ["50", "-50"]);
/// assert!(table.column("equity")[0].starts_with("0.462"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct History {
    /// Files, folders or zip archives of PokerStars' or GGPoker's text, or of PHH; - is standard input
    #[cfg_attr(feature = "clap", arg(required = true, value_name = "PATH"))]
    pub paths: Vec<PathBuf>,

    /// More files, which come after those of the paths.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub files: Vec<File>,

    /// Only this player
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", allow_hyphen_values = true))]
    pub player: Option<String>,

    /// What each row is about
    #[cfg_attr(feature = "clap", arg(long, default_value = "hand", ignore_case = true))]
    pub by: HistoryGrouping,

    /// The files' encoding, such as utf-8, utf-16le or windows-1252 [default: judged from each file]
    #[cfg_attr(feature = "clap", arg(long))]
    pub encoding: Option<String>,
}

/// What the rows of a [`History`] are about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum HistoryGrouping {
    /// One player in one hand.
    #[default]
    Hand,
    /// One player's hands in one currency.
    Player,
}

choices!(HistoryGrouping { Hand: "hand", Player: "player" });

impl Request for History {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        self.run_and_count(output, remarks, progress).map(|_| ())
    }
}

impl History {
    /// As [`Request::run`], and says what became of the hands.
    pub fn run_and_count(
        &self,
        output: &mut impl Output,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Counts, Error> {
        if self.by == HistoryGrouping::Hand {
            output.begin(HandRow::COLUMNS)?;
            let rows = HandRows { request: self, remarks, counts: Cell::default() };
            output.stream(&rows, progress)?;
            return Ok(rows.counts.get());
        }
        output.begin(PlayerRow::COLUMNS)?;
        let mut totals = Totals::default();
        let counts =
            self.for_each_hand(|hand| totals.add(hand, self.player.as_deref()), remarks, progress)?;
        output.rows(totals.into_rows())?;
        Ok(counts)
    }

    /// What to show a person in place of rows.
    #[doc(hidden)]
    pub fn results(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<Results, Error> {
        let mut results = ResultsSoFar::new(self.player.as_deref());
        let counts = self.for_each_hand(|hand| results.add(hand), remarks, progress)?;
        if let Some(second) = results.for_second_reading()
            && self.all_files()?.iter().all(File::can_be_read_twice)
        {
            results = second;
            self.for_each_hand(|hand| results.add(hand), &Remarks::new(&|_| {}), progress)?;
        }
        Ok(results.finish(counts))
    }

    fn all_files(&self) -> Result<Vec<File>, Error> {
        let mut files = File::all_at(&self.paths).map_err(|error| Error::value(error).of_data())?;
        files.extend(self.files.iter().cloned());
        Ok(files)
    }

    fn for_each_hand(
        &self,
        mut visit: impl FnMut(&Settled),
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Counts, Error> {
        let sink = |hands: Vec<Arc<Settled>>| {
            hands.iter().for_each(|hand| visit(hand));
            Ok(())
        };
        self.replay(<[_]>::to_vec, sink, remarks, progress)
    }

    fn replay<Digest: Send>(
        &self,
        digest: impl Fn(&[Arc<Settled>]) -> Digest + Sync,
        sink: impl FnMut(Digest) -> Result<(), Cancelled>,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<Counts, Error> {
        let encoding = self.encoding.as_deref().map(encoding_named).transpose();
        let encoding = encoding.map_err(|reason| Error::value(reason).in_option("encoding"))?;
        let files = self.all_files()?;

        let tell = |problem: Problem| match problem {
            Problem::Guess { .. } => remarks.note(problem),
            _ => remarks.warn(problem),
        };
        let is_player_found = AtomicBool::new(false);
        let digest = |hands: &[Arc<Settled>]| {
            if self.player.as_ref().is_some_and(|name| hands.iter().any(|hand| hand.seat_of(name).is_some()))
            {
                is_player_found.store(true, Relaxed);
            }
            digest(hands)
        };
        let counts = Replay { files: &files, encoding, tell: &tell }.run(digest, sink, progress)?;

        remark_on(&counts, remarks);
        let skipped = counts.other_games + counts.cancelled + counts.unfinished;
        if counts.hands + skipped + counts.damaged == 0 {
            return Err(Error::value("found no hand histories").of_data());
        }
        match &self.player {
            Some(name) if !is_player_found.into_inner() => {
                Err(Error::value(format_args!("nobody in these hands is called '{name}'"))
                    .in_option("player"))
            }
            _ => Ok(counts),
        }
    }
}

fn remark_on(counts: &Counts, remarks: &Remarks<'_>) {
    let counted = |count: u64, one: &str, many: &str| {
        format!("{} {}", grouped(count), if count == 1 { one } else { many })
    };
    let mut skipped = Vec::new();
    for (count, one, many) in [
        (counts.repeated, "repeated hand", "repeated hands"),
        (counts.other_games, "hand of another game", "hands of other games"),
        (counts.cancelled, "cancelled hand", "cancelled hands"),
        (counts.unfinished, "hand with no result", "hands with no result"),
        (counts.other_files, "file that is no history", "files that are no histories"),
    ] {
        if count > 0 {
            skipped.push(counted(count, one, many));
        }
    }
    if !skipped.is_empty() {
        remarks.note(format_args!("skipped {}", skipped.join(", ")));
    }
    if counts.insured > 0 {
        let hands = counted(counts.insured, "hand", "hands");
        remarks
            .note(format_args!("all-in insurance, which was bought in {hands}, is left out of the results"));
    }
    if counts.unbalanced > 0 {
        let hands = counted(counts.unbalanced, "unbalanced hand is", "unbalanced hands are");
        remarks.warn(format_args!("{hands} left out of totals"));
    }
    if counts.wrong_payouts > 0 {
        let hands = counted(counts.wrong_payouts, "hand", "hands");
        remarks.warn(format_args!("the audit finds a wrong payout in {hands}"));
    }
}

struct HandRows<'a> {
    request: &'a History,
    remarks: &'a Remarks<'a>,
    counts: Cell<Counts>,
}

impl RowStream for HandRows<'_> {
    type Row = HandRow;

    fn run<Encoded: Send>(
        &self,
        encode: impl Fn(Vec<HandRow>) -> Encoded + Sync,
        mut sink: impl FnMut(Encoded) -> Result<(), Cancelled>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let player = self.request.player.as_deref();
        let digest = |hands: &[Arc<Settled>]| {
            Some(HandRow::all(hands, player)).filter(|rows| !rows.is_empty()).map(&encode)
        };
        let sink = |encoded: Option<Encoded>| encoded.map_or(Ok(()), &mut sink);
        self.counts.set(self.request.replay(digest, sink, self.remarks, progress)?);
        Ok(())
    }
}
