//! Exact equity, one choice of ranks at a time.
//!
//! Once each player's two ranks are chosen, the result without flushes is the same for every
//! choice of suits, and a suit's correction depends only on which of the cards are in that
//! suit: its *pattern*. So the deals are only counted, by pattern, and each pattern is settled once.

use arrayvec::ArrayVec;
use foldhash::HashMap;
use rayon::prelude::*;
use wide::i16x8;

use super::runouts::{Runouts, Supply, Ways, suited_mask};
use super::tally::{POT, Scores, tally};
use super::{Count, Equity, MOST_PLAYERS, Matchup};
use crate::cards::{CardSet, Rank, Suit};
use crate::holdem::Holding;
use crate::sweep::{Progress, binomial};

/// The choices of ranks are cut into this many stretches however many threads there are, so
/// that weighted sums are always added up in the same order.
const STRETCHES: u64 = 2_048;

/// Under this part of a weighted total, a sum is the rounding left by corrections that cancel.
const NOISE: f64 = 1e-13;

/// A player's holdings that have the same two ranks.
pub(in crate::holdem) struct Group {
    pub(super) ranks: [Rank; 2],
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    cards: CardSet,
    weight: f64,
    /// By suit.
    pub(super) suitedness: [u32; 4],
}

impl Group {
    pub(in crate::holdem) fn all(holdings: impl IntoIterator<Item = (Holding, f64)>) -> Vec<Self> {
        let ranks = |holding: Holding| holding.starting_hand().ranks();
        let member = |&(holding, weight): &(Holding, f64)| {
            let [high, low] = holding.cards();
            // Either card of a pair counts as the higher.
            let low_bit = if high.rank() == low.rank() { 1 } else { 2 };
            let suitedness = Suit::ALL
                .map(|suit| u32::from(high.suit() == suit) + low_bit * u32::from(low.suit() == suit));
            Member { cards: holding.into(), weight, suitedness }
        };
        let mut holdings = Vec::from_iter(holdings);
        holdings.sort_by_key(|&(holding, _)| ranks(holding));
        let groups = holdings.chunk_by(|a, b| ranks(a.0) == ranks(b.0));
        groups
            .map(|alike| Self { ranks: ranks(alike[0].0), members: alike.iter().map(member).collect() })
            .collect()
    }
}

/// Weighted counts of deals. Unweighted, they are whole and below 2^53 for any one choice of ranks.
#[derive(Clone, Copy, Default)]
pub(in crate::holdem) struct Sums {
    pub(in crate::holdem) wins: f64,
    pub(in crate::holdem) ties: f64,
    pub(in crate::holdem) losses: f64,
    shared: f64,
}

/// The weight of the deals that have each pattern.
struct Patterns {
    weights: Vec<f64>,
    seen: Vec<u32>,
}

/// Settles choices of ranks. It holds the working memory of one thread.
pub(in crate::holdem) struct Enumerator<'a> {
    runouts: &'a Runouts,
    /// One for each of `runouts.by_suit`.
    patterns: Vec<Patterns>,
    boards: Vec<i16x8>,
    memory: Option<Memory>,
}

/// What has been worked out for the latest choice of ranks.
#[derive(Default)]
struct Memory {
    ranks: Vec<[Rank; 2]>,
    scores: HashMap<Part, Scores>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    WithoutFlushes,
    /// For one of `runouts.by_suit`, and a pattern.
    Correction(usize, u32),
}

impl<'a> Enumerator<'a> {
    pub(in crate::holdem) fn new(runouts: &'a Runouts, players: usize) -> Self {
        let patterns = runouts
            .by_suit
            .iter()
            .map(|_| Patterns { weights: vec![0.0; 1 << (2 * players)], seen: Vec::new() });
        Self { runouts, patterns: patterns.collect(), boards: Vec::new(), memory: None }
    }

    /// For a caller who settles the same ranks several times in a row.
    pub(in crate::holdem) fn remembering(self) -> Self {
        Self { memory: Some(Memory::default()), ..self }
    }

    /// The results of every deal that gives each player a holding from their group.
    pub(in crate::holdem) fn settle(&mut self, groups: &[&Group]) -> Option<[Sums; MOST_PLAYERS]> {
        let ranks = || groups.iter().map(|group| group.ranks);
        if let Some(memory) = self.memory.as_mut().filter(|memory| !ranks().eq(memory.ranks.iter().copied()))
        {
            memory.ranks = ranks().collect();
            memory.scores.clear();
        }
        let mut supply = self.runouts.supply;
        for rank in groups.iter().flat_map(|group| group.ranks) {
            supply[rank as usize] = supply[rank as usize].checked_sub(1)?;
        }
        let weight =
            Some(self.count_patterns(groups, CardSet::EMPTY, 1.0, [0; 4])).filter(|&weight| weight > 0.0)?;

        let mut sums = [Sums::default(); MOST_PLAYERS];
        let mut add = |scores: Scores, weight: f64| {
            for (sum, score) in sums.iter_mut().zip(scores).take(groups.len()) {
                sum.wins += weight * score.wins as f64;
                sum.ties += weight * score.ties as f64;
                sum.shared += weight * score.shared as f64;
            }
        };
        add(self.recall(Part::WithoutFlushes, |this| this.without_flushes(groups, &supply)), weight);
        for class in 0..self.patterns.len() {
            while let Some(pattern) = self.patterns[class].seen.pop() {
                let weight = std::mem::take(&mut self.patterns[class].weights[pattern as usize]);
                let suited = (0..groups.len())
                    .map(|player| [0, 1, 1, 2][(pattern >> (2 * player) & 3) as usize])
                    .max()
                    .unwrap_or(0);
                if self.runouts.by_suit[class].len(suited) > 0 {
                    add(
                        self.recall(Part::Correction(class, pattern), |this| {
                            this.correction(groups, supply, class, pattern, suited)
                        }),
                        weight,
                    );
                }
            }
        }

        let left = supply.iter().map(|&count| usize::from(count)).sum();
        let deals = weight * binomial(left, self.runouts.to_come) as f64;
        let noise = (NOISE * deals).min(0.5);
        for sum in &mut sums[..groups.len()] {
            sum.losses = deals - sum.wins - sum.ties;
            for part in [&mut sum.wins, &mut sum.ties, &mut sum.losses] {
                *part = if *part < noise { 0.0 } else { *part };
            }
            sum.shared = if sum.ties == 0.0 { 0.0 } else { sum.shared };
        }
        Some(sums)
    }

    /// Adds each deal's weight to its patterns, and returns the total. The first player's
    /// suitedness ends up in a pattern's highest bits.
    fn count_patterns(&mut self, groups: &[&Group], used: CardSet, weight: f64, so_far: [u32; 4]) -> f64 {
        let mut total = 0.0;
        for member in groups[0].members.iter().filter(|member| (member.cards & used).is_empty()) {
            let (weight, by_suit) = (
                weight * member.weight,
                std::array::from_fn(|suit| so_far[suit] << 2 | member.suitedness[suit]),
            );
            if groups.len() > 1 {
                total += self.count_patterns(&groups[1..], used | member.cards, weight, by_suit);
                continue;
            }
            total += weight;
            for (patterns, classes) in self.patterns.iter_mut().zip(&self.runouts.by_suit) {
                for pattern in classes.suits.iter().map(|&suit| by_suit[suit as usize]) {
                    if patterns.weights[pattern as usize] == 0.0 {
                        patterns.seen.push(pattern);
                    }
                    patterns.weights[pattern as usize] += weight;
                }
            }
        }
        total
    }

    #[inline]
    fn recall(&mut self, what: Part, work_out: impl FnOnce(&mut Self) -> Scores) -> Scores {
        if let Some(scores) = self.memory.as_ref().and_then(|memory| memory.scores.get(&what)) {
            return *scores;
        }
        let scores = work_out(self);
        if let Some(memory) = &mut self.memory {
            memory.scores.insert(what, scores);
        }
        scores
    }

    fn without_flushes(&mut self, groups: &[&Group], supply: &Supply) -> Scores {
        let classes = &self.runouts.by_rank;
        classes.count_boards(&Ways::new(supply), &mut self.boards);
        tally(
            &self.boards,
            &ArrayVec::<_, MOST_PLAYERS>::from_iter(groups.iter().map(|group| classes.ranks(group.ranks))),
        )
    }

    /// What flushes in one suit change, when nobody holds more than `suited` cards of it.
    fn correction(
        &mut self,
        groups: &[&Group],
        mut supply: Supply,
        class: usize,
        pattern: u32,
        suited: usize,
    ) -> Scores {
        let classes = &self.runouts.by_suit[class];
        let (mut with, mut without, mut taken) =
            (ArrayVec::<_, MOST_PLAYERS>::new(), ArrayVec::<_, MOST_PLAYERS>::new(), 0);
        for (group, place) in groups.iter().zip((0..groups.len()).rev()) {
            let suitedness = (pattern >> (2 * place) & 3) as usize;
            taken |= suited_mask(group.ranks, suitedness);
            with.push(classes.ranks(group.ranks, suitedness));
            without.push(classes.ranks_without_flushes(group.ranks));
        }
        for (rank, left) in supply.iter_mut().enumerate() {
            *left -= u8::from((taken | classes.known) >> rank & 1 == 0);
        }
        classes.count_boards(suited, taken, &Ways::new(&supply), &mut self.boards);
        let mut scores = tally(&self.boards, &with);
        for (score, plain) in scores.iter_mut().zip(tally(&self.boards, &without)).take(groups.len()) {
            score.wins -= plain.wins;
            score.ties -= plain.ties;
            score.shared -= plain.shared;
        }
        scores
    }
}

/// One player's sums over many choices of ranks: wins, ties and losses.
#[derive(Clone, Copy, Default)]
struct Total {
    whole: [u128; 3],
    weighted: [f64; 3],
    shared: f64,
}

impl Total {
    fn add(&mut self, other: Self) {
        for part in 0..3 {
            self.whole[part] += other.whole[part];
            self.weighted[part] += other.weighted[part];
        }
        self.shared += other.shared;
    }
}

impl From<Sums> for Total {
    fn from(sums: Sums) -> Self {
        let weighted = [sums.wins, sums.ties, sums.losses];
        Self { whole: weighted.map(|count| (count as u64).into()), weighted, shared: sums.shared }
    }
}

pub(super) fn enumerate(matchup: &Matchup, progress: &Progress) -> Vec<Equity> {
    let runouts = Runouts::new(matchup.board, matchup.dead);
    let players =
        Vec::from_iter(matchup.players.iter().map(|player| Group::all(player.holdings.iter().copied())));
    let choices: u64 = players.iter().map(|groups| groups.len() as u64).product();
    let per_stretch = choices.div_ceil(STRETCHES).max(4);
    progress.start(choices);

    let settle_stretch = |enumerator: &mut Enumerator<'_>, stretch: u64| {
        let mut totals = [Total::default(); MOST_PLAYERS];
        let stretch = stretch * per_stretch..choices.min((stretch + 1) * per_stretch);
        for mut choice in stretch.clone() {
            let mut pick = |groups: &[Group]| {
                let count = groups.len() as u64;
                let place = choice % count;
                choice /= count;
                place as usize
            };
            let groups: ArrayVec<&Group, MOST_PLAYERS> =
                players.iter().map(|groups| &groups[pick(groups)]).collect();
            if let Some(sums) = enumerator.settle(&groups) {
                totals
                    .iter_mut()
                    .zip(sums)
                    .take(groups.len())
                    .for_each(|(total, sums)| total.add(sums.into()));
            }
        }
        progress.advance(stretch.end - stretch.start);
        totals
    };
    let stretches = (0..choices.div_ceil(per_stretch)).into_par_iter();
    let stretches: Vec<_> =
        stretches.map_init(|| Enumerator::new(&runouts, players.len()), settle_stretch).collect();

    let is_weighted =
        matchup.players.iter().flat_map(|player| &player.holdings).any(|&(_, weight)| weight != 1.0);
    let result = |player: usize| {
        let mut total = Total::default();
        stretches.iter().for_each(|stretch| total.add(stretch[player]));
        let count = |part: usize| {
            if is_weighted { Count::Weighted(total.weighted[part]) } else { Count::Whole(total.whole[part]) }
        };
        let equity = (total.weighted[0] + total.shared / POT as f64) / total.weighted.iter().sum::<f64>();
        Equity {
            combos: matchup.players[player].combos,
            equity,
            wins: count(0),
            ties: count(1),
            losses: count(2),
            margin: None,
        }
    };
    (0..players.len()).map(result).collect()
}
