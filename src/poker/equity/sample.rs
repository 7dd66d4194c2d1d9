//! Equity from random deals.
//!
//! Each player's hand is drawn on its own, and if any two clash, *all* are drawn again.
//! Drawing only the later one again would favour the earlier players' blockers. A player who may have
//! any hand is dealt last, from the cards that are left, since they leave as many hands whatever they are.

use super::deal::{Deal, MOST_PLAYERS, Player, Unlisted, WeightOf};
use super::judge::{Judge, Standing};
use super::result::Equity;
use super::scorer::Scorer;
use crate::cards::CardSet;
use crate::sweep::{Cancelled, Draws, Progress, in_order};

/// Each block of samples has its own stream of draws, so threads do not change the result.
const LARGEST_BLOCK: u64 = 1_000;
/// A short run, whose samples may be slow to draw, is still cut into this many blocks.
const FEWEST_BLOCKS: u64 = 100;

/// A thread takes so many blocks at a time, unless the run is short.
const BLOCKS_PER_JOB: u64 = 16;
const JOBS_AHEAD: usize = 8;

/// A trial run ends at this many deals, this many tries, or about this long.
const TRIAL_DEALS: u64 = 100;
const TRIAL_TRIES: u64 = 20_000_000;
const TRIAL_NANOS: f64 = 1e9;

/// What a sample costs one core, in nanoseconds: playing it out, and each try at dealing it.
const PLAY_NANOS: f64 = 25.0;
const PLAY_NANOS_PER_CARD: f64 = 3.0;
const TRY_NANOS: f64 = 10.0;
const TRY_NANOS_PER_PLAYER: f64 = 2.0;
const TRY_NANOS_PER_UNLISTED_RANGE: f64 = 60.0;

/// Draws one player's hand.
enum HandPicker<'a> {
    /// `cumulative_weights` is empty if every hand is as likely as any other.
    FromList {
        hands: Vec<CardSet>,
        cumulative_weights: Vec<f64>,
    },
    /// Draws any hand, and keeps it with a chance in proportion to its weight.
    ByTrial {
        weight_of: &'a WeightOf,
        heaviest: f64,
    },
    FromWhatIsLeft,
}

impl<'a> HandPicker<'a> {
    fn new(player: &'a Player, by_weight: bool) -> Self {
        match &player.unlisted {
            Some(Unlisted::Any) => return Self::FromWhatIsLeft,
            Some(Unlisted::Matching { weight_of, heaviest, .. }) => {
                return Self::ByTrial { weight_of, heaviest: *heaviest };
            }
            None => {}
        }
        let mut cumulative_weights = Vec::new();
        if by_weight && player.combos.iter().any(|combo| combo.weight != player.combos[0].weight) {
            let mut total = 0.0;
            for combo in &player.combos {
                total += combo.weight;
                cumulative_weights.push(total);
            }
        }
        Self::FromList { hands: player.combos.iter().map(|combo| combo.cards).collect(), cumulative_weights }
    }
}

struct Dealer<'a> {
    deal: &'a Deal,
    pickers: Vec<HandPicker<'a>>,
    /// The cards that are neither dead nor on the board.
    deck: Vec<CardSet>,
}

impl<'a> Dealer<'a> {
    fn new(deal: &'a Deal, by_weight: bool) -> Self {
        let pickers = deal.players.iter().map(|player| HandPicker::new(player, by_weight)).collect();
        Self { deal, pickers, deck: deal.unseen().iter().map(CardSet::from).collect() }
    }

    /// Fills `hands` and returns all their cards, unless two clash.
    #[inline]
    fn try_to_deal(&self, draws: &mut Draws, hands: &mut [CardSet]) -> Option<CardSet> {
        let mut used = CardSet::EMPTY;
        for (picker, hand) in self.pickers.iter().zip(&mut *hands) {
            *hand = match picker {
                HandPicker::FromList { hands, cumulative_weights } => match cumulative_weights.split_last() {
                    None => hands[draws.below(hands.len())],
                    Some((total, bounds)) => {
                        let point = draws.fraction() * total;
                        hands[bounds.partition_point(|&bound| bound <= point)]
                    }
                },
                HandPicker::ByTrial { weight_of, heaviest } => loop {
                    let hand = self.draw(self.deal.hand_size, CardSet::EMPTY, draws);
                    if draws.fraction() * heaviest < weight_of(hand) {
                        break hand;
                    }
                },
                HandPicker::FromWhatIsLeft => continue,
            };
            if hand.overlaps(used) {
                return None;
            }
            used = used | *hand;
        }
        for (picker, hand) in self.pickers.iter().zip(hands) {
            if let HandPicker::FromWhatIsLeft = picker {
                *hand = self.draw(self.deal.hand_size, used, draws);
                used = used | *hand;
            }
        }
        Some(used)
    }

    #[inline]
    fn draw(&self, count: usize, used: CardSet, draws: &mut Draws) -> CardSet {
        let mut drawn = CardSet::EMPTY;
        let mut missing = count;
        while missing > 0 {
            // Empty if the card is out already.
            let card = self.deck[draws.below(self.deck.len())] - used - drawn;
            drawn = drawn | card;
            missing -= usize::from(!card.is_empty());
        }
        drawn
    }

    /// About how long one try takes.
    fn nanoseconds_per_try(&self) -> f64 {
        let mut nanoseconds = TRY_NANOS;
        for player in &self.deal.players {
            nanoseconds += match &player.unlisted {
                Some(Unlisted::Matching { share_kept, .. }) => TRY_NANOS_PER_UNLISTED_RANGE / share_kept,
                _ => TRY_NANOS_PER_PLAYER,
            };
        }
        nanoseconds
    }

    /// About what part of the tries have no clash, from a trial with a fixed seed.
    fn acceptance(&self) -> f64 {
        let most_tries = TRIAL_TRIES.min((TRIAL_NANOS / self.nanoseconds_per_try()) as u64);
        let mut draws = Draws::new(0);
        let mut hands = [CardSet::EMPTY; MOST_PLAYERS];
        let (mut deals, mut tries) = (0, 0);
        while deals < TRIAL_DEALS && tries < most_tries {
            tries += 1;
            if self.try_to_deal(&mut draws, &mut hands).is_some() {
                deals += 1;
            }
        }
        deals as f64 / tries.max(1) as f64
    }

    fn play(&self, samples: u64, mut draws: Draws, judge: &dyn Judge, scorer: &mut Scorer<'_>) {
        let hands = &mut [CardSet::EMPTY; MOST_PLAYERS][..self.pickers.len()];
        let standings = &mut [Standing::WORST; MOST_PLAYERS][..self.pickers.len()];
        let to_come = self.deal.cards_to_come();
        for _ in 0..samples {
            let held = loop {
                if let Some(held) = self.try_to_deal(&mut draws, hands) {
                    break held;
                }
            };
            judge.judge(hands, self.deal.board | self.draw(to_come, held, &mut draws), standings);
            scorer.add(standings, 1.0);
        }
    }
}

/// About what part of all choices of hands have no clash, weights aside.
pub(super) fn share_without_clash(deal: &Deal) -> f64 {
    Dealer::new(deal, false).acceptance()
}

/// An estimate that uses no clock. It is infinite if a trial finds no deal at all.
pub(in crate::poker) fn seconds_per_sample(deal: &Deal) -> f64 {
    let dealer = Dealer::new(deal, true);
    let playing = PLAY_NANOS + PLAY_NANOS_PER_CARD * (deal.players.len() * deal.hand_size) as f64;
    (playing + dealer.nanoseconds_per_try() / dealer.acceptance()) * 1e-9
}

pub(in crate::poker) fn run(
    deal: &Deal,
    judge: &dyn Judge,
    samples: u64,
    seed: u64,
    progress: &Progress,
) -> Result<Vec<Equity>, Cancelled> {
    let dealer = Dealer::new(deal, true);
    let per_block = (samples / FEWEST_BLOCKS).clamp(1, LARGEST_BLOCK);
    let blocks = samples.div_ceil(per_block);
    let per_job = (blocks / FEWEST_BLOCKS).clamp(1, BLOCKS_PER_JOB);
    progress.start(samples);
    let play_job = |job: u64| {
        let mut scorer = Scorer::new(deal);
        for block in job * per_job..blocks.min((job + 1) * per_job) {
            progress.check()?;
            let count = per_block.min(samples - block * per_block);
            dealer.play(count, Draws::stream(seed, block), judge, &mut scorer);
            progress.advance(count);
        }
        Ok(scorer)
    };
    let mut total = Scorer::new(deal);
    in_order(0..blocks.div_ceil(per_job), JOBS_AHEAD, play_job, |scorer: Result<Scorer<'_>, Cancelled>| {
        total.merge(&scorer?);
        Ok(())
    })?;
    Ok(total.sampled_results())
}
