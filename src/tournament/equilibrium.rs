//! One push, and the calls behind it: the strategies from which nobody gains by straying.
//!
//! The pusher and the callers take turns at regret matching, for each starting hand apart. Negative regrets are cut to
//! zero, the latest ones count twice as a guess at the next, and later rounds weigh more in the average.

use super::icm::dot;
use crate::poker::{Holding, Preflop, StartingHand, accelerated};
use crate::sweep::{Cancelled, Progress};

const HANDS: usize = StartingHand::COUNT;

/// A number for each starting hand, in the order of [`StartingHand::all`].
pub(super) type ByHand = [f64; HANDS];

const ROUNDS_PER_CHECK: usize = 50;
const MOST_ROUNDS: usize = 20_000;

/// For so many rounds, divided among the callers, it aims far beyond the regret that is allowed. That settles which
/// hands are truly mixed, and so the last digit of a range's share.
const ROUNDS_OF_POLISH: usize = 4_000;
const POLISH: f64 = 100.0;

/// A frequency this near to never or always only clutters a chart. It is kept only if the regret stays too high.
const NEGLIGIBLE_FREQUENCY: f64 = 0.003;

/// A frequency as a chart gives it. A solution is judged as it then stands.
fn as_charted(frequency: f64, negligible: f64) -> f64 {
    if frequency.min(1.0 - frequency) < negligible {
        frequency.round()
    } else {
        (frequency * 1e4).round() / 1e4
    }
}

/// The chance of a choice that never comes up, as behind a seat that always calls. It still needs an answer.
const NEVER: f64 = 1e-13;

/// The chances of an all-in between two starting hands.
pub(super) struct Odds {
    /// Of being dealt each hand.
    pub(super) dealt: ByHand,
    /// For each hand, against each that the other player may have.
    against: Vec<Chances>,
}

/// Chances that the other player has each hand, given one's own: in all, and with a win or a loss for one's own.
#[derive(Clone)]
struct Chances {
    all: ByHand,
    win: ByHand,
    lose: ByHand,
}

impl Chances {
    const NONE: Self = Self { all: [0.0; HANDS], win: [0.0; HANDS], lose: [0.0; HANDS] };

    /// Leaves of the chances of each push only those that this call does not meet.
    #[inline(always)]
    fn take_from(&self, pushes: &mut ByHand) {
        for (push, called) in pushes.iter_mut().zip(self.all) {
            *push *= (1.0 - called).max(NEVER);
        }
    }
}

impl Odds {
    pub(super) fn new(preflop: &Preflop) -> Self {
        let hands = Vec::from_iter(StartingHand::all());
        let mut odds = Self { dealt: [0.0; HANDS], against: Vec::new() };
        for (index, &hand) in hands.iter().enumerate() {
            let records = Vec::from_iter(hands.iter().map(|&other| preflop.matchup(hand, other)));
            let deals =
                records.iter().map(|record| record.wins + record.ties + record.losses).sum::<u64>() as f64;
            let mut chances = Chances::NONE;
            for (other, record) in records.iter().enumerate() {
                chances.all[other] = (record.wins + record.ties + record.losses) as f64 / deals;
                chances.win[other] = record.wins as f64 / deals;
                chances.lose[other] = record.losses as f64 / deals;
            }
            odds.dealt[index] = hand.holdings().count() as f64 / Holding::COUNT as f64;
            odds.against.push(chances);
        }
        odds
    }

    /// The chance that a player with these `pushes` has each hand, and pushes it.
    #[inline(always)]
    fn of_push(&self, pushes: &ByHand) -> ByHand {
        std::array::from_fn(|hand| self.dealt[hand] * pushes[hand])
    }

    /// For each of the pusher's hands, the chances that a player with these `calls` calls, and that the pusher
    /// then wins or loses.
    #[inline(always)]
    fn of_call(&self, calls: &ByHand) -> Chances {
        let mut sum = Chances::NONE;
        // Few hands call, so it is quicker to go by those and turn the chances round.
        for (caller, chances) in self.against.iter().enumerate().filter(|&(caller, _)| calls[caller] > 0.0) {
            let weight = calls[caller] * self.dealt[caller];
            add_times(&mut sum.all, &chances.all, weight);
            add_times(&mut sum.win, &chances.lose, weight);
            add_times(&mut sum.lose, &chances.win, weight);
        }
        for hand in 0..HANDS {
            let share = 1.0 / self.dealt[hand];
            sum.all[hand] *= share;
            sum.win[hand] *= share;
            sum.lose[hand] *= share;
        }
        sum
    }
}

#[inline(always)]
fn add_times(sum: &mut ByHand, more: &ByHand, times: f64) {
    for hand in 0..HANDS {
        sum[hand] += times * more[hand];
    }
}

/// What each way for a hand to end is worth, once the seats before the pusher have folded. Each is a value for every
/// seat of the table.
pub(super) struct Payoffs {
    /// The pusher's seat, from 0. All later seats may call.
    pub(super) pusher: usize,
    pub(super) if_pusher_folds: Vec<f64>,
    pub(super) if_all_fold: Vec<f64>,
    /// For each caller in turn.
    pub(super) if_called: Vec<AllIn>,
}

/// The values if the pusher wins, ties or loses.
pub(super) struct AllIn {
    pub(super) win: Vec<f64>,
    pub(super) tie: Vec<f64>,
    pub(super) lose: Vec<f64>,
}

impl Payoffs {
    /// For each of the pusher's hands, what `seat` gets on average when the turn has come to the caller with this
    /// index. `calls` are those of all the callers.
    #[inline(always)]
    fn value_from(&self, caller: usize, seat: usize, calls: &[Chances]) -> ByHand {
        let mut value = [self.if_all_fold[seat]; HANDS];
        for (all_in, call) in self.if_called.iter().zip(calls).skip(caller).rev() {
            let (win, tie, lose) = (all_in.win[seat], all_in.tie[seat], all_in.lose[seat]);
            for (hand, value) in value.iter_mut().enumerate() {
                *value += call.all[hand] * (tie - *value)
                    + call.win[hand] * (win - tie)
                    + call.lose[hand] * (lose - tie);
            }
        }
        value
    }

    #[inline(always)]
    fn choice_of_pusher(&self, odds: &Odds, calls: &[Chances]) -> Choice {
        let gains =
            self.value_from(0, self.pusher, calls).map(|value| value - self.if_pusher_folds[self.pusher]);
        Choice { chances: odds.dealt, gains }
    }

    /// `faced` is the chance that the pusher has each hand, pushes it, and is not called before this `caller`.
    #[inline(always)]
    fn choice_of_caller(&self, odds: &Odds, caller: usize, faced: &ByHand, calls: &[Chances]) -> Choice {
        // Even where nobody ever pushes, a call needs an answer. It is that to any two cards.
        let is_faced = faced.iter().any(|&chance| chance > 0.0);
        let faced = if is_faced { faced } else { &odds.dealt };

        let seat = self.pusher + 1 + caller;
        let all_in = &self.if_called[caller];
        let (win, tie, lose) = (all_in.win[seat], all_in.tie[seat], all_in.lose[seat]);
        let if_folding = self.value_from(caller + 1, seat, calls);
        let (mut chances, mut gains) = ([0.0; HANDS], [0.0; HANDS]);
        for (pushed, against) in odds.against.iter().enumerate().filter(|&(pushed, _)| faced[pushed] > 0.0) {
            let weight = faced[pushed];
            let [always, if_beaten, if_ahead] =
                [tie - if_folding[pushed], win - tie, lose - tie].map(|gain| weight * gain);
            for hand in 0..HANDS {
                chances[hand] += weight * against.all[hand];
                gains[hand] += always * against.all[hand]
                    + if_beaten * against.win[hand]
                    + if_ahead * against.lose[hand];
            }
        }
        for hand in 0..HANDS {
            gains[hand] /= chances[hand].max(f64::MIN_POSITIVE);
        }
        Choice { chances: if is_faced { chances } else { [0.0; HANDS] }, gains }
    }
}

/// What a seat faces, against the others' strategies.
#[derive(Clone)]
pub(super) struct Choice {
    /// Of having to choose with each hand.
    chances: ByHand,
    /// What going all-in with it earns over folding.
    pub(super) gains: ByHand,
}

/// A strategy, and how it does.
#[derive(Clone)]
pub(super) struct Play {
    /// How often each hand goes all-in.
    pub(super) frequencies: ByHand,
    pub(super) choice: Choice,
}

impl Play {
    /// What each hand loses beside its better action.
    fn losses(&self) -> ByHand {
        std::array::from_fn(|hand| {
            let gain = self.choice.gains[hand];
            gain.max(0.0) - self.frequencies[hand] * gain
        })
    }

    /// The most that the seat could add by playing otherwise.
    pub(super) fn regret(&self) -> f64 {
        dot(&self.choice.chances, &self.losses())
    }
}

/// How a push and the calls behind it are played.
pub(super) struct Solution {
    /// The pusher's, and then each caller's.
    pub(super) plays: Vec<Play>,
    /// For each seat of the table.
    pub(super) values: Vec<f64>,
}

/// One hand may lose this many times the regret that is allowed to a whole seat. Without a limit, a rare
/// hand could be played quite wrongly.
const LOSS_PER_HAND: f64 = 1_000.0;

impl Solution {
    /// `strategies` are the pusher's, and then each caller's.
    fn of(payoffs: &Payoffs, odds: &Odds, strategies: &[ByHand]) -> Self {
        let calls = Vec::from_iter(strategies[1..].iter().map(|calls| odds.of_call(calls)));
        let pushed = odds.of_push(&strategies[0]);

        let mut plays =
            vec![Play { frequencies: strategies[0], choice: payoffs.choice_of_pusher(odds, &calls) }];
        let mut faced = pushed;
        for (caller, &frequencies) in strategies[1..].iter().enumerate() {
            plays.push(Play { frequencies, choice: payoffs.choice_of_caller(odds, caller, &faced, &calls) });
            calls[caller].take_from(&mut faced);
        }
        let mut values = payoffs.if_pusher_folds.clone();
        for (seat, value) in values.iter_mut().enumerate() {
            *value += dot(&pushed, &payoffs.value_from(0, seat, &calls).map(|if_pushed| if_pushed - *value));
        }
        Self { plays, values }
    }

    /// How far it is from an equilibrium, as a regret.
    fn error(&self) -> f64 {
        let mut error = 0.0f64;
        for play in &self.plays {
            let worst_hand = play.losses().into_iter().fold(0.0, f64::max);
            error = error.max(play.regret()).max(worst_hand / LOSS_PER_HAND);
        }
        error
    }
}

/// One seat's regrets so far.
#[derive(Clone)]
struct Learner {
    for_playing: ByHand,
    for_folding: ByHand,
    frequencies: ByHand,
    average: ByHand,
}

impl Learner {
    const NEW: Self = Self {
        for_playing: [0.0; HANDS],
        for_folding: [0.0; HANDS],
        frequencies: [0.5; HANDS],
        average: [0.0; HANDS],
    };

    /// `share` is this round's part in the average.
    #[inline(always)]
    fn learn(&mut self, choice: &Choice, share: f64) {
        for hand in 0..HANDS {
            if choice.chances[hand] < NEVER {
                // Regrets from the rounds in which it did come up would outweigh all that follow.
                (self.for_playing[hand], self.for_folding[hand]) = (0.0, 0.0);
            }
            let gain = choice.gains[hand] * choice.chances[hand].max(NEVER);
            let (playing, folding) = ((1.0 - self.frequencies[hand]) * gain, -self.frequencies[hand] * gain);
            self.for_playing[hand] = (self.for_playing[hand] + playing).max(0.0);
            self.for_folding[hand] = (self.for_folding[hand] + folding).max(0.0);
            let (playing, folding) =
                ((self.for_playing[hand] + playing).max(0.0), (self.for_folding[hand] + folding).max(0.0));
            if playing + folding > 0.0 {
                self.frequencies[hand] = playing / (playing + folding);
            }
            self.average[hand] += share * (self.frequencies[hand] - self.average[hand]);
        }
    }
}

/// A solution with no regret above `allowed`, or else the best that was found.
pub(super) fn solve(
    payoffs: &Payoffs,
    odds: &Odds,
    allowed: f64,
    progress: &Progress,
) -> Result<Solution, Cancelled> {
    let callers = payoffs.if_called.len();
    let mut learners = vec![Learner::NEW; 1 + callers];
    let mut calls = vec![odds.of_call(&Learner::NEW.frequencies); callers];
    let mut best = Solution::of(payoffs, odds, &vec![Learner::NEW.frequencies; 1 + callers]);
    for round in 1..=MOST_ROUNDS {
        accelerated(
            #[inline(always)]
            || play_round(round, payoffs, odds, &mut learners, &mut calls),
        );
        if round % ROUNDS_PER_CHECK != 0 {
            continue;
        }
        progress.check()?;
        let work = round * callers;
        let negligible = if work < 2 * ROUNDS_OF_POLISH { NEGLIGIBLE_FREQUENCY } else { 0.0 };
        // Only the average must settle down, but the latest strategies often do so sooner.
        for is_latest in [true, false] {
            let strategies =
                learners.iter().map(|learner| if is_latest { learner.frequencies } else { learner.average });
            let strategies =
                strategies.map(|strategy| strategy.map(|frequency| as_charted(frequency, negligible)));
            let solution = Solution::of(payoffs, odds, &Vec::from_iter(strategies));
            if solution.error() < best.error() {
                best = solution;
            }
        }
        let aim = if work < ROUNDS_OF_POLISH { allowed / POLISH } else { allowed };
        if best.error() <= aim {
            break;
        }
    }
    Ok(best)
}

/// `learners` are the pusher and then the callers, whose latest `calls` it keeps up to date.
#[inline(always)]
fn play_round(round: usize, payoffs: &Payoffs, odds: &Odds, learners: &mut [Learner], calls: &mut [Chances]) {
    // The rounds then weigh about as their cubes.
    let share = 4.0 / (round as f64 + 3.0);
    learners[0].learn(&payoffs.choice_of_pusher(odds, calls), share);
    let mut faced = odds.of_push(&learners[0].frequencies);
    for (caller, learner) in learners[1..].iter_mut().enumerate() {
        learner.learn(&payoffs.choice_of_caller(odds, caller, &faced, calls), share);
        calls[caller] = odds.of_call(&learner.frequencies);
        calls[caller].take_from(&mut faced);
    }
}
