//! Equity from random deals.
//!
//! Each player's hand is drawn on its own, and if any two clash, *all* are drawn again.
//! Drawing only the later one again would favour the earlier players' blockers.

use rayon::prelude::*;

use super::deal::{Deal, MOST_PLAYERS, Player};
use super::result::{Count, Equity};
use crate::cards::CardSet;
use crate::sweep::{Cancelled, Draws, Progress};

/// Each block of samples has its own stream of draws, so threads do not change the result.
const LARGEST_BLOCK: u64 = 1_000;
/// A short run, whose samples may be slow to draw, is still cut into this many blocks.
const FEWEST_BLOCKS: u64 = 100;

/// A trial run ends at this many deals, or this many tries.
const TRIAL_DEALS: u64 = 100;
const TRIAL_TRIES: u64 = 20_000_000;

/// What a sample costs one core, in nanoseconds: playing it out, and each try at dealing it.
const PLAY_NANOS: f64 = 25.0;
const PLAY_NANOS_PER_PLAYER: f64 = 6.0;
const TRY_NANOS: f64 = 10.0;
const TRY_NANOS_PER_PLAYER: f64 = 2.0;

/// The half-width of a 95% interval, in standard deviations.
const Z_95: f64 = 1.959_964;

/// Draws one player's hand.
struct HandPicker {
    hands: Vec<CardSet>,
    /// Empty if every hand is as likely as any other.
    cumulative_weights: Vec<f64>,
}

impl HandPicker {
    fn uniform(player: &Player) -> Self {
        Self {
            hands: player.combos.iter().map(|combo| combo.cards).collect(),
            cumulative_weights: Vec::new(),
        }
    }

    fn weighted(player: &Player) -> Self {
        let mut picker = Self::uniform(player);
        if player.combos.iter().any(|combo| combo.weight != player.combos[0].weight) {
            let mut total = 0.0;
            for combo in &player.combos {
                total += combo.weight;
                picker.cumulative_weights.push(total);
            }
        }
        picker
    }

    #[inline]
    fn pick(&self, draws: &mut Draws) -> CardSet {
        let Some((total, bounds)) = self.cumulative_weights.split_last() else {
            return self.hands[draws.below(self.hands.len())];
        };
        let point = draws.fraction() * total;
        self.hands[bounds.partition_point(|&bound| bound <= point)]
    }
}

/// Fills `hands` and returns all their cards, unless two clash.
#[inline]
fn try_to_deal(pickers: &[HandPicker], draws: &mut Draws, hands: &mut [CardSet]) -> Option<CardSet> {
    let mut used = CardSet::EMPTY;
    for (picker, hand) in pickers.iter().zip(hands) {
        *hand = picker.pick(draws);
        if hand.overlaps(used) {
            return None;
        }
        used = used | *hand;
    }
    Some(used)
}

/// About what part of the tries have no clash, from a trial with a fixed seed.
fn acceptance(pickers: &[HandPicker]) -> f64 {
    let mut draws = Draws::new(0);
    let mut hands = [CardSet::EMPTY; MOST_PLAYERS];
    let (mut deals, mut tries) = (0, 0);
    while deals < TRIAL_DEALS && tries < TRIAL_TRIES {
        tries += 1;
        if try_to_deal(pickers, &mut draws, &mut hands).is_some() {
            deals += 1;
        }
    }
    deals as f64 / tries as f64
}

/// About what part of all choices of hands have no clash, weights aside.
pub(super) fn share_without_clash(deal: &Deal) -> f64 {
    acceptance(&Vec::from_iter(deal.players.iter().map(HandPicker::uniform)))
}

/// An estimate that uses no clock. It is infinite if a trial finds no deal at all.
pub(super) fn seconds_per_sample(deal: &Deal) -> f64 {
    let players = deal.players.len() as f64;
    let acceptance = acceptance(&Vec::from_iter(deal.players.iter().map(HandPicker::weighted)));
    let dealing = (TRY_NANOS + TRY_NANOS_PER_PLAYER * players) / acceptance;
    (PLAY_NANOS + PLAY_NANOS_PER_PLAYER * players + dealing) * 1e-9
}

/// How one player's samples ended.
#[derive(Clone, Copy, Default)]
struct Outcomes {
    /// How often the player was one of so many winners. Entry 0 counts the losses.
    by_winners: [u64; MOST_PLAYERS + 1],
}

type AllOutcomes = [Outcomes; MOST_PLAYERS];

fn add(mut sum: AllOutcomes, more: AllOutcomes) -> AllOutcomes {
    for (sum, more) in sum.iter_mut().zip(more) {
        for (count, more) in sum.by_winners.iter_mut().zip(more.by_winners) {
            *count += more;
        }
    }
    sum
}

struct Sampler<'a> {
    deal: &'a Deal,
    pickers: Vec<HandPicker>,
    /// The cards that are neither dead nor on the board.
    deck: Vec<CardSet>,
}

impl Sampler<'_> {
    fn play(&self, samples: u64, mut draws: Draws) -> AllOutcomes {
        let mut outcomes = AllOutcomes::default();
        let hands = &mut [CardSet::EMPTY; MOST_PLAYERS][..self.pickers.len()];
        for _ in 0..samples {
            let held = loop {
                if let Some(held) = try_to_deal(&self.pickers, &mut draws, hands) {
                    break held;
                }
            };
            let board = self.finish_board(held, &mut draws);
            // The lowest number is the best hand.
            let mut numbers = [u16::MAX; MOST_PLAYERS];
            for (number, &hand) in numbers.iter_mut().zip(&*hands) {
                *number = self.deal.game.strength(hand, board).rank();
            }
            let best = numbers.into_iter().fold(u16::MAX, u16::min);
            let winners = numbers.iter().filter(|&&number| number == best).count();
            for (outcomes, &number) in outcomes.iter_mut().zip(&numbers[..hands.len()]) {
                outcomes.by_winners[if number == best { winners } else { 0 }] += 1;
            }
        }
        outcomes
    }

    #[inline]
    fn finish_board(&self, held: CardSet, draws: &mut Draws) -> CardSet {
        let mut board = self.deal.board;
        let mut missing = self.deal.cards_to_come();
        while missing > 0 {
            // Empty if the card is out already.
            let card = self.deck[draws.below(self.deck.len())] - held - board;
            board = board | card;
            missing -= usize::from(!card.is_empty());
        }
        board
    }
}

pub(super) fn run(
    deal: &Deal,
    samples: u64,
    seed: u64,
    progress: &Progress,
) -> Result<Vec<Equity>, Cancelled> {
    let sampler = Sampler {
        deal,
        pickers: deal.players.iter().map(HandPicker::weighted).collect(),
        deck: deal.unseen().iter().map(CardSet::from).collect(),
    };
    let per_block = (samples / FEWEST_BLOCKS).clamp(1, LARGEST_BLOCK);
    progress.start(samples);
    let play_block = |block: u64| {
        progress.check()?;
        let count = per_block.min(samples - block * per_block);
        let outcomes = sampler.play(count, Draws::stream(seed, block));
        progress.advance(count);
        Ok(outcomes)
    };
    let blocks = (0..samples.div_ceil(per_block)).into_par_iter();
    let outcomes = blocks.map(play_block).try_reduce(AllOutcomes::default, |a, b| Ok(add(a, b)))?;
    Ok(deal
        .players
        .iter()
        .zip(outcomes)
        .map(|(player, outcomes)| summarize(player, outcomes, samples))
        .collect())
}

fn summarize(player: &Player, outcomes: Outcomes, samples: u64) -> Equity {
    let (mut sum, mut sum_of_squares) = (0.0, 0.0);
    for (winners, &count) in outcomes.by_winners.iter().enumerate().skip(1) {
        let share = 1.0 / winners as f64;
        sum += count as f64 * share;
        sum_of_squares += count as f64 * share * share;
    }
    // Two wins and two losses are added, as Agresti and Coull do, so that a short or
    // one-sided run never claims a margin of nothing.
    let padded = samples as f64 + 4.0;
    let mean = (sum + 2.0) / padded;
    let variance = (sum_of_squares + 2.0) / padded - mean * mean;
    let [losses, wins, ..] = outcomes.by_winners;
    Equity {
        combos: player.live_count,
        equity: sum / samples as f64,
        wins: Count::Whole(wins.into()),
        ties: Count::Whole((samples - losses - wins).into()),
        losses: Count::Whole(losses.into()),
        margin: Some(Z_95 * (variance / padded).sqrt()),
    }
}
