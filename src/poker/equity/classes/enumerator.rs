//! Settling every deal in which each player has two given ranks.

use arrayvec::ArrayVec;
use foldhash::HashMap;

use super::choices::{Group, InSuit, SuitPattern};
use super::runouts::{Runouts, Supply, Ways};
use super::tally::{BoardCounts, Scores, tally};
use crate::cards::{CardSet, Rank};
use crate::poker::equity::deal::MOST_PLAYERS;
use crate::sweep::{Progress, binomial};

/// Under this part of a weighted total, a sum is the rounding left by corrections that cancel.
const ROUNDING_NOISE: f64 = 1e-13;

/// The deals of so many players are counted in about ten milliseconds at most.
const PLAYERS_PER_STEP: usize = 5;

/// A choice of ranks with more deals can take over a tenth of a second.
const MOST_QUICK_DEALS: u64 = 1 << 22;

/// Where one choice of ranks takes long, about so many parts in a hundred go to counting its deals.
const COUNTING_PERCENT: u64 = 80;

/// Settles choices of ranks. It holds the working memory of one thread.
pub(crate) struct Enumerator<'a> {
    runouts: &'a Runouts,
    /// One for each of [`Runouts::by_suit`].
    patterns: Vec<PatternWeights>,
    boards: Vec<BoardCounts>,
    cache: Option<TermCache>,
    /// So many of the first players play for the pot. The others only hold cards.
    contenders: usize,
}

impl<'a> Enumerator<'a> {
    pub(crate) fn new(runouts: &'a Runouts, players: usize) -> Self {
        let no_weights =
            |_| PatternWeights { weights: vec![0.0; SuitPattern::count(players)], seen: Vec::new() };
        Self {
            runouts,
            patterns: runouts.by_suit.iter().map(no_weights).collect(),
            boards: Vec::new(),
            cache: None,
            contenders: players,
        }
    }

    /// For a caller who settles the same ranks several times in a row.
    pub(crate) fn with_cache(self) -> Self {
        Self { cache: Some(TermCache::default()), ..self }
    }

    /// For a side pot that only the first `contenders`, two or more, can win.
    pub(super) fn among(self, contenders: usize) -> Self {
        Self { contenders, ..self }
    }

    /// The results of every deal that gives each player a holding from their group; none if there is no such deal.
    pub(crate) fn settle(&mut self, groups: &[&Group]) -> Option<[Sums; MOST_PLAYERS]> {
        let supply = self.supply_after(groups)?;
        let weight = self.count_patterns(groups, CardSet::EMPTY, 1.0, Default::default(), None);
        self.settle_patterns(groups, supply, weight, None)
    }

    pub(super) fn may_take_long(groups: &[&Group]) -> bool {
        groups.iter().map(|group| group.members.len() as u64).product::<u64>() > MOST_QUICK_DEALS
    }

    /// As [`Self::settle`], with progress. The result means nothing if that has been cancelled.
    pub(super) fn settle_in_steps(
        &mut self,
        groups: &[&Group],
        progress: &Progress,
    ) -> Option<[Sums; MOST_PLAYERS]> {
        let supply = self.supply_after(groups)?;
        progress.start(100);
        let counting = progress.part(COUNTING_PERCENT);
        counting.start(steps_for(groups));
        let weight = self.count_patterns(groups, CardSet::EMPTY, 1.0, Default::default(), Some(&counting));
        drop(counting);
        let settling = progress.part(100 - COUNTING_PERCENT);
        settling.start(self.patterns.iter().map(|patterns| patterns.seen.len() as u64).sum());
        self.settle_patterns(groups, supply, weight, Some(&settling))
    }

    /// None if the players need a fifth card of some rank.
    fn supply_after(&self, groups: &[&Group]) -> Option<Supply> {
        let mut supply = self.runouts.supply;
        for rank in groups.iter().flat_map(|group| group.ranks) {
            supply[rank as usize] = supply[rank as usize].checked_sub(1)?;
        }
        Some(supply)
    }

    /// Settles the patterns that have been counted, whose deals have that `weight` in all.
    fn settle_patterns(
        &mut self,
        groups: &[&Group],
        supply: Supply,
        weight: f64,
        progress: Option<&Progress>,
    ) -> Option<[Sums; MOST_PLAYERS]> {
        if weight == 0.0 {
            return None;
        }
        self.forget_other_ranks(groups);

        let mut all_sums = [Sums::default(); MOST_PLAYERS];
        let sums = &mut all_sums[..groups.len()];
        add_scores(sums, &self.scores(Term::WithoutFlushes, groups, supply), weight);
        for suit_class in 0..self.patterns.len() {
            while let Some((pattern, weight)) = self.patterns[suit_class].pop() {
                if let Some(progress) = progress {
                    progress.check().ok()?;
                    progress.advance(1);
                }
                let can_make_flush =
                    self.runouts.by_suit[suit_class].vectors_for(most_suited(pattern, groups)) > 0;
                if can_make_flush {
                    add_scores(
                        sums,
                        &self.scores(Term::Correction { suit_class, pattern }, groups, supply),
                        weight,
                    );
                }
            }
        }

        let cards_left = supply.iter().map(|&count| usize::from(count)).sum();
        let deals = weight * binomial(cards_left, self.runouts.to_come) as f64;
        for sum in sums {
            sum.complete(deals);
        }
        Some(all_sums)
    }

    /// Adds each deal's weight to its pattern in each suit, and returns the total.
    fn count_patterns(
        &mut self,
        groups: &[&Group],
        used: CardSet,
        weight: f64,
        so_far: [SuitPattern; 4],
        progress: Option<&Progress>,
    ) -> f64 {
        if let Some(progress) = progress {
            if progress.check().is_err() {
                return 0.0;
            }
            let blocked = groups[0].members.iter().filter(|member| member.cards.overlaps(used)).count();
            let is_one_step = groups.len() <= PLAYERS_PER_STEP;
            progress.advance(if is_one_step { 1 } else { blocked as u64 * steps_for(&groups[1..]) });
        }
        let progress = progress.filter(|_| groups.len() > PLAYERS_PER_STEP);
        let mut total = 0.0;
        for member in groups[0].members.iter().filter(|member| !member.cards.overlaps(used)) {
            let weight = weight * member.weight;
            let by_suit = std::array::from_fn(|suit| so_far[suit].followed_by(member.in_suit[suit]));
            if groups.len() > 1 {
                total += self.count_patterns(&groups[1..], used | member.cards, weight, by_suit, progress);
                continue;
            }
            total += weight;
            for (patterns, classes) in self.patterns.iter_mut().zip(&self.runouts.by_suit) {
                for &suit in &classes.suits {
                    patterns.add(by_suit[suit as usize], weight);
                }
            }
        }
        total
    }

    fn forget_other_ranks(&mut self, groups: &[&Group]) {
        let Some(cache) = &mut self.cache else { return };
        let ranks = groups.iter().map(|group| group.ranks);
        if !ranks.clone().eq(cache.ranks.iter().copied()) {
            cache.ranks = ranks.collect();
            cache.scores.clear();
        }
    }

    #[inline]
    fn scores(&mut self, term: Term, groups: &[&Group], supply: Supply) -> Scores {
        if let Some(cache) = &self.cache
            && let Some(scores) = cache.scores.get(&term)
        {
            return *scores;
        }
        let scores = match term {
            Term::WithoutFlushes => self.without_flushes(groups, &supply),
            Term::Correction { suit_class, pattern } => self.correction(groups, supply, suit_class, pattern),
        };
        if let Some(cache) = &mut self.cache {
            cache.scores.insert(term, scores);
        }
        scores
    }

    fn without_flushes(&mut self, groups: &[&Group], supply: &Supply) -> Scores {
        let classes = &self.runouts.by_rank;
        classes.count_boards(&Ways::new(supply), &mut self.boards);
        let strengths: ArrayVec<_, MOST_PLAYERS> =
            groups.iter().map(|group| classes.strengths(group.ranks)).collect();
        tally(&self.boards, &strengths[..self.contenders])
    }

    /// What flushes in one suit change.
    fn correction(
        &mut self,
        groups: &[&Group],
        mut supply: Supply,
        suit_class: usize,
        pattern: SuitPattern,
    ) -> Scores {
        let classes = &self.runouts.by_suit[suit_class];
        let mut with_flushes = ArrayVec::<_, MOST_PLAYERS>::new();
        let mut without_flushes = ArrayVec::<_, MOST_PLAYERS>::new();
        let mut taken = 0;
        for (group, in_suit) in groups.iter().zip(pattern.parts(groups.len())) {
            taken |= in_suit.mask(group.ranks);
            with_flushes.push(classes.strengths(group.ranks, in_suit));
            without_flushes.push(classes.strengths_without_flushes(group.ranks));
        }
        // What is left of each rank outside the suit.
        for (rank, left) in supply.iter_mut().enumerate() {
            let is_left_in_suit = (taken | classes.known) & 1 << rank == 0;
            *left -= u8::from(is_left_in_suit);
        }
        classes.count_boards(most_suited(pattern, groups), taken, &Ways::new(&supply), &mut self.boards);
        let mut scores = tally(&self.boards, &with_flushes[..self.contenders]);
        let plain_scores = tally(&self.boards, &without_flushes[..self.contenders]);
        for (score, plain) in scores.iter_mut().zip(&plain_scores[..groups.len()]) {
            score.wins -= plain.wins;
            score.ties -= plain.ties;
            score.shared -= plain.shared;
        }
        scores
    }
}

/// One for each choice of holdings of all but the last few players, clashes included.
fn steps_for(groups: &[&Group]) -> u64 {
    groups.iter().rev().skip(PLAYERS_PER_STEP).map(|group| group.members.len() as u64).product()
}

/// The most cards of the suit that one player holds.
#[inline]
fn most_suited(pattern: SuitPattern, groups: &[&Group]) -> usize {
    pattern.parts(groups.len()).map(InSuit::count).max().unwrap_or(0)
}

/// Weighted counts of deals. Unweighted, they are whole and below 2^53 for any one choice of ranks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sums {
    pub(crate) wins: f64,
    pub(crate) ties: f64,
    pub(crate) losses: f64,
    /// Pot units from the ties.
    pub(super) shared: f64,
}

impl Sums {
    /// Takes the rest of `deals` as losses.
    fn complete(&mut self, deals: f64) {
        self.losses = deals - self.wins - self.ties;
        let noise = (ROUNDING_NOISE * deals).min(0.5);
        for count in [&mut self.wins, &mut self.ties, &mut self.losses] {
            if *count < noise {
                *count = 0.0;
            }
        }
        if self.ties == 0.0 {
            self.shared = 0.0;
        }
    }
}

fn add_scores(sums: &mut [Sums], scores: &Scores, weight: f64) {
    for (sum, score) in sums.iter_mut().zip(scores) {
        sum.wins += weight * score.wins as f64;
        sum.ties += weight * score.ties as f64;
        sum.shared += weight * score.shared as f64;
    }
}

/// The weight of the deals that have each pattern.
struct PatternWeights {
    weights: Vec<f64>,
    /// The patterns whose weight is not 0.
    seen: Vec<SuitPattern>,
}

impl PatternWeights {
    #[inline]
    fn add(&mut self, pattern: SuitPattern, weight: f64) {
        if self.weights[pattern.index()] == 0.0 {
            self.seen.push(pattern);
        }
        self.weights[pattern.index()] += weight;
    }

    fn pop(&mut self) -> Option<(SuitPattern, f64)> {
        let pattern = self.seen.pop()?;
        Some((pattern, std::mem::take(&mut self.weights[pattern.index()])))
    }
}

/// One term of a result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Term {
    WithoutFlushes,
    /// `suit_class` is a place in [`Runouts::by_suit`].
    Correction {
        suit_class: usize,
        pattern: SuitPattern,
    },
}

/// The terms that have been worked out for the latest choice of ranks.
#[derive(Default)]
struct TermCache {
    ranks: Vec<[Rank; 2]>,
    scores: HashMap<Term, Scores>,
}
