//! Counting every hand of four cards on every board, by some coarse measure of how it stands.

use super::classes::{BoardSupply, FlushBoard, HandClasses, RankBoard, RankSupply, Ways};
use super::tables::Lows;
use crate::cards::{CardSet, Suit};
use crate::sweep::{Cancelled, Progress, threads};

const HIGH_GRADES: usize = 16;
const LOW_GRADES: usize = 4;
const GRADES: usize = HIGH_GRADES * LOW_GRADES;

/// Few enough to keep the threads evenly busy.
const CLASSES_PER_JOB: usize = 32;

/// Counts every way to finish both a hand that has the cards `given` and the `board`, from those that are `undealt`.
pub(super) fn count_hands(
    grader: &impl Grader,
    given: CardSet,
    board: CardSet,
    undealt: CardSet,
    progress: &Progress,
) -> Result<GradeCounts, Cancelled> {
    let supply = BoardSupply::new(board, undealt);
    let classes = Vec::from_iter(RankBoard::all().iter().filter(|class| supply.with_ranks(class) > 0));
    let suits = alike_suits(&[given, board, undealt, grader.own_cards()]);
    let counter = Counter { grader, hands: HandClasses::get(), given, pool: undealt | board, supply, suits };
    progress.start(classes.len() as u64);
    let count = |counts: &mut GradeCounts, classes: &[&RankBoard]| {
        for class in classes {
            progress.check()?;
            counter.count(class, counts);
            progress.advance(1);
        }
        Ok(())
    };
    let totals = threads::try_fold(classes.chunks(CLASSES_PER_JOB), || GradeCounts::ZERO, count)?;
    Ok(totals.into_iter().fold(GradeCounts::ZERO, GradeCounts::merge))
}

pub(super) trait Grader: Sync {
    /// All about a board that a grade depends on, beside the hand.
    type Standard: Copy + PartialEq;

    /// `flush` is the suit that the board has three or more of, and its ranks in it.
    fn standard(&self, board: &RankBoard, flush: Option<(Suit, u16)>) -> Self::Standard;
    fn high(&self, standard: Self::Standard, strength: u16) -> u8;
    fn low(&self, standard: Self::Standard, board: &Lows, ranks: u16) -> u8;
    /// The cards by which it tells suits apart.
    fn own_cards(&self) -> CardSet;
}

/// How a hand stands, coarsely. For high, a better hand never has a lower grade.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Grade {
    pub(super) high: u8,
    pub(super) low: u8,
}

impl Grade {
    #[inline]
    fn index(self) -> u8 {
        self.high * LOW_GRADES as u8 + self.low
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..HIGH_GRADES as u8).flat_map(|high| (0..LOW_GRADES as u8).map(move |low| Self { high, low }))
    }
}

/// The deals of a hand and a board, by grade.
#[derive(Clone)]
pub(super) struct GradeCounts {
    /// As if flushes did not count.
    plain: [u64; GRADES],
    /// Those of them that make a flush, by the flush's high grade.
    flushes: [[u64; GRADES]; HIGH_GRADES],
}

impl GradeCounts {
    const ZERO: Self = Self { plain: [0; GRADES], flushes: [[0; GRADES]; HIGH_GRADES] };

    fn merge(mut self, other: Self) -> Self {
        let mine = self.plain.iter_mut().chain(self.flushes.as_flattened_mut());
        for (count, more) in mine.zip(other.plain.iter().chain(other.flushes.as_flattened())) {
            *count += more;
        }
        self
    }

    /// The grades that occur, and how often.
    pub(super) fn by_grade(&self) -> Vec<(Grade, u64)> {
        let mut counts = self.plain;
        for (flush, by_plain_grade) in (0..).zip(&self.flushes) {
            for grade in Grade::all().filter(|grade| grade.high < flush) {
                let raised = by_plain_grade[usize::from(grade.index())];
                counts[usize::from(grade.index())] -= raised;
                counts[usize::from(Grade { high: flush, ..grade }.index())] += raised;
            }
        }
        Grade::all().zip(counts).filter(|&(_, count)| count > 0).collect()
    }
}

/// A suit that stands for so many.
struct AlikeSuits {
    suit: Suit,
    count: u32,
}

fn alike_suits(sets: &[CardSet]) -> Vec<AlikeSuits> {
    let mut all: Vec<AlikeSuits> = Vec::new();
    for suit in Suit::ALL {
        match all
            .iter_mut()
            .find(|alike| sets.iter().all(|set| set.ranks_in(suit) == set.ranks_in(alike.suit)))
        {
            Some(alike) => alike.count += 1,
            None => all.push(AlikeSuits { suit, count: 1 }),
        }
    }
    all
}

struct Counter<'a, G> {
    grader: &'a G,
    hands: &'static HandClasses,
    given: CardSet,
    /// The cards of which the board is made, and from whose rest the hand is finished.
    pool: CardSet,
    supply: BoardSupply,
    suits: Vec<AlikeSuits>,
}

/// The boards of one [`RankBoard`] that have the same standard.
struct Graded<Standard> {
    standard: Standard,
    boards: u32,
    /// The [`Grade::index`] of each draw of four ranks, flushes aside.
    grades: Vec<u8>,
}

impl<G: Grader> Counter<'_, G> {
    fn count(&self, class: &RankBoard, counts: &mut GradeCounts) {
        let strengths =
            Vec::from_iter(self.hands.draws[4].iter().map(|hand| class.pairs.best_of(&hand.ranks[..4])));
        let lows = Lows::on(class.draw.mask);
        let grade_all = |standard: G::Standard, boards: u32| {
            let mut grades = Vec::with_capacity(strengths.len());
            for (hand, &strength) in self.hands.draws[4].iter().zip(&strengths) {
                let (high, low) =
                    (self.grader.high(standard, strength), self.grader.low(standard, lows, hand.mask));
                grades.push(Grade { high, low }.index());
            }
            Graded { standard, boards, grades }
        };

        let mut all = vec![grade_all(self.grader.standard(class, None), self.supply.with_ranks(class))];
        for &AlikeSuits { suit, count } in &self.suits {
            for flush in &class.flushes {
                let boards = count * self.supply.with_flush(flush, suit);
                if boards == 0 {
                    continue;
                }
                let standard = self.grader.standard(class, Some((suit, flush.suited)));
                let place = all.iter().position(|graded| graded.standard == standard).unwrap_or_else(|| {
                    all.push(grade_all(standard, 0));
                    all.len() - 1
                });
                all[0].boards -= boards;
                all[place].boards += boards;
                self.count_flushes(flush, suit, boards, &all[place], counts);
            }
        }

        let ways = Ways::new(RankSupply::of(self.pool).without(&class.draw), RankSupply::of(self.given));
        let ways = Vec::from_iter(self.hands.draws[4].iter().map(|hand| ways.to_draw(hand)));
        for graded in all {
            for (&grade, &ways) in graded.grades.iter().zip(&ways) {
                counts.plain[usize::from(grade) % GRADES] += u64::from(ways * graded.boards);
            }
        }
    }

    /// Counts the hands that have two or more of the suit.
    fn count_flushes(
        &self,
        flush: &FlushBoard,
        suit: Suit,
        boards: u32,
        graded: &Graded<G::Standard>,
        counts: &mut GradeCounts,
    ) {
        let outside = |cards: CardSet| RankSupply::of(cards - cards.of_suit(suit));
        let ways = Ways::new(outside(self.pool).without(&flush.outside), outside(self.given));
        let deals = [0, 1, 2].map(|size| {
            Vec::from_iter(self.hands.draws[size].iter().map(|draw| u64::from(boards * ways.to_draw(draw))))
        });
        let (given, left) = (self.given.ranks_in(suit), self.pool.ranks_in(suit) & !flush.suited);
        for (part, &strength) in self.hands.suited_parts.iter().zip(self.hands.flushes(flush.suited)) {
            if part.outside > 2 || (part.mask ^ given) & !left != 0 {
                continue;
            }
            let counts = &mut counts.flushes[usize::from(self.grader.high(graded.standard, strength))];
            for (&ranks, &deals) in self.hands.ranks_of[part.classes.clone()].iter().zip(&deals[part.outside])
            {
                counts[usize::from(graded.grades[usize::from(ranks)]) % GRADES] += deals;
            }
        }
    }
}
