//! Taking every hand of some files through its reader and the settlement, on all threads and in order.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use encoding_rs::Encoding;
use foldhash::HashSet;

use super::files::{File, Found};
use super::hand::{HandNumber, Unusable};
use super::pieces::{Origin, Piece, Reading};
use super::settle::{Audit, Settled, imbalance};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, threads};
use crate::table::excerpt;

const MOST_DOUBTFUL_HANDS_NAMED: u64 = 10;

/// What became of the hands and the files of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// The hands that were read.
    pub hands: u64,
    /// Those of them whose money does not add up.
    pub unbalanced: u64,
    /// Those that were paid otherwise than the cards say.
    pub wrong_payouts: u64,
    /// Those in which somebody bought all-in insurance.
    pub insured: u64,
    /// The hands that were skipped because they came before.
    pub repeated: u64,
    /// Those that were skipped because they are of another game.
    pub other_games: u64,
    /// Those that were skipped because the site cancelled them.
    pub cancelled: u64,
    /// Those of PHH that were skipped because they do not tell enough to be settled.
    pub unfinished: u64,
    /// The hands that could not be read.
    pub damaged: u64,
    /// The files of folders and archives that have no hands.
    pub other_files: u64,
    /// The files that could not be read, or that were named and have no hands.
    pub bad_files: u64,
}

/// Something to tell the user of, while the run goes on.
pub(crate) enum Problem {
    InHand(String),
    BadFile { place: String, reason: String },
    Guess { place: String, encoding: &'static Encoding },
}

impl Problem {
    fn in_hand(origin: &Origin, line: u64, name: Option<&str>, fault: &str) -> Self {
        let hand = name.map_or("a hand".to_owned(), |name| format!("hand {}", excerpt(name)));
        Self::InHand(format!("{}, line {line}: {hand} {fault}", origin.place))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InHand(sentence) => f.write_str(sentence),
            Self::BadFile { place, reason } => write!(f, "cannot read {place}: {reason}"),
            Self::Guess { place, encoding } => write!(f, "read {place} as {}", encoding.name()),
        }
    }
}

pub(crate) struct Replay<'a> {
    pub(crate) files: &'a [File],
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) tell: &'a dyn Fn(Problem),
}

/// What the threads are given, and what they make of it. Only hands take any work.
enum Job<Hands> {
    Hands(Hands, u64),
    Problem(Problem),
    OtherFiles(u64),
}

#[derive(Default)]
struct SeenHands {
    sound: HashSet<HandNumber>,
    /// Such a copy may have been cut short, and must not keep out a whole one.
    unbalanced: HashSet<HandNumber>,
}

impl SeenHands {
    fn is_new(&mut self, settled: &Settled) -> bool {
        match settled.hand.number {
            None => true,
            Some(number) if settled.audit != Audit::Unbalanced => self.sound.insert(number),
            Some(number) => !self.sound.contains(&number) && self.unbalanced.insert(number),
        }
    }
}

struct Played<Digest> {
    origin: Arc<Origin>,
    hands: Vec<Arc<Settled>>,
    digest: Digest,
    skipped: Vec<Unusable>,
    damaged: Vec<Problem>,
}

impl Replay<'_> {
    /// The threads `digest` some hands at a time, and `sink` gets those in order, each hand just once.
    pub(crate) fn run<Digest: Send>(
        &self,
        digest: impl Fn(&[Arc<Settled>]) -> Digest + Sync,
        mut sink: impl FnMut(Digest) -> Result<(), Cancelled>,
        progress: &Progress,
    ) -> Result<Counts, Cancelled> {
        progress.start(self.files.iter().map(File::length).sum());
        let work = |job: Job<Piece>| {
            Ok(match job {
                Job::Hands(piece, bytes) => Job::Hands(play(&piece, &digest, progress)?, bytes),
                Job::Problem(problem) => Job::Problem(problem),
                Job::OtherFiles(count) => Job::OtherFiles(count),
            })
        };
        let (mut counts, mut seen) = (Counts::default(), SeenHands::default());
        let take = |done: Result<Job<Played<Digest>>, Cancelled>| {
            progress.check()?;
            match done? {
                Job::Hands(mut played, bytes) => {
                    progress.advance(bytes);
                    let before = played.hands.len();
                    played.hands.retain(|settled| seen.is_new(settled));
                    self.name_doubtful_hands(&played, &counts);
                    counts.add(&played, before);
                    played.damaged.into_iter().for_each(self.tell);
                    // Only now is it known which hands came before, so their digest is made again without them.
                    sink(if played.hands.len() == before { played.digest } else { digest(&played.hands) })?;
                }
                Job::Problem(problem) => {
                    counts.bad_files += u64::from(matches!(problem, Problem::BadFile { .. }));
                    (self.tell)(problem);
                }
                Job::OtherFiles(count) => counts.other_files += count,
            }
            Ok(())
        };
        let feed = |submit: &mut dyn FnMut(Job<Piece>) -> ControlFlow<()>| {
            self.files.iter().try_for_each(|file| self.submit_jobs(file, submit))
        };
        threads::in_order_as_fed(feed, JOBS_AHEAD, work, take)?;
        Ok(counts)
    }

    /// Only the first few of a run, which has had so many `earlier` ones.
    fn name_doubtful_hands<Digest>(&self, played: &Played<Digest>, earlier: &Counts) {
        let room = MOST_DOUBTFUL_HANDS_NAMED.saturating_sub(earlier.unbalanced + earlier.wrong_payouts);
        let is_doubtful =
            |settled: &&Arc<Settled>| matches!(settled.audit, Audit::Unbalanced | Audit::WrongPayout);
        for settled in played.hands.iter().filter(is_doubtful).take(room as usize) {
            let fault = match imbalance(&settled.hand) {
                Some(reason) => format!("is unbalanced: {reason}"),
                None => "has a payout that the cards do not bear out".to_owned(),
            };
            (self.tell)(Problem::in_hand(&played.origin, settled.line, Some(&settled.hand.name), &fault));
        }
    }

    fn submit_jobs(
        &self,
        file: &File,
        submit: &mut dyn FnMut(Job<Piece>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut is_history, mut other_files, mut bytes_left) = (false, 0, file.length());
        file.read(self.encoding, &mut |found| {
            is_history |= !matches!(found, Found::OtherFile);
            match found {
                Found::Hands(piece) => {
                    let bytes = bytes_left.min(piece.packed_length());
                    bytes_left -= bytes;
                    submit(Job::Hands(piece, bytes))
                }
                Found::Guess(place, encoding) => submit(Job::Problem(Problem::Guess { place, encoding })),
                Found::Failure(place, reason) => submit(Job::Problem(Problem::BadFile { place, reason })),
                Found::OtherFile => {
                    other_files += 1;
                    ControlFlow::Continue(())
                }
            }
        })?;
        submit(if is_history {
            Job::OtherFiles(other_files)
        } else if file.is_from_folder {
            Job::OtherFiles(1)
        } else {
            let within = if other_files > 0 { "; an archive within an archive is not opened" } else { "" };
            let reason =
                format!("it has no hands of PokerStars or GGPoker in English, and none in PHH{within}");
            Job::Problem(Problem::BadFile { place: file.place(), reason })
        })
    }
}

fn play<Digest>(
    piece: &Piece,
    digest: &impl Fn(&[Arc<Settled>]) -> Digest,
    progress: &Progress,
) -> Result<Played<Digest>, Cancelled> {
    let (mut hands, mut skipped, mut damaged) = (Vec::new(), Vec::new(), Vec::new());
    for Reading { line, name, hand } in piece.read() {
        progress.check()?;
        let settled = match hand {
            Ok(hand) => Settled::new(hand, line, progress)?,
            Err(unusable) => Err(unusable),
        };
        match settled {
            Ok(settled) => hands.push(Arc::new(settled)),
            Err(Unusable::Damaged(reason)) => {
                damaged.push(Problem::in_hand(
                    &piece.origin,
                    line,
                    name.as_deref(),
                    &format!("is damaged: {reason}"),
                ));
            }
            Err(unusable) => skipped.push(unusable),
        }
    }
    Ok(Played { origin: piece.origin.clone(), digest: digest(&hands), hands, skipped, damaged })
}

impl Counts {
    /// `played` had so many hands `before` the repeated ones were taken out.
    fn add<Digest>(&mut self, played: &Played<Digest>, before: usize) {
        self.repeated += (before - played.hands.len()) as u64;
        self.damaged += played.damaged.len() as u64;
        for settled in &played.hands {
            self.hands += 1;
            self.unbalanced += u64::from(settled.audit == Audit::Unbalanced);
            self.wrong_payouts += u64::from(settled.audit == Audit::WrongPayout);
            self.insured += u64::from(settled.hand.has_insurance);
        }
        for unusable in &played.skipped {
            self.other_games += u64::from(*unusable == Unusable::OtherGame);
            self.cancelled += u64::from(*unusable == Unusable::Cancelled);
            self.unfinished += u64::from(*unusable == Unusable::Unfinished);
        }
    }
}
