//! A table before the hand: its stacks, blinds and prizes, and what each way for the hand to end is worth.

use std::fmt;

use super::equilibrium::{AllIn, Payoffs};
use super::error::{AmountKind, TournamentError, check_amount, check_amount_or_zero};
use super::icm::{self, MOST_PLAYERS};
use crate::sweep::{Cancelled, Progress, threads};

pub(super) const MOST_SEATS: usize = 10;

/// The most regret that a solution may leave to a seat: in big blinds, or as a part of the prizes.
const REGRET_IN_BIG_BLINDS: f64 = 1e-4;
const REGRET_IN_PRIZES: f64 = 1e-6;

/// A table at which everybody pushes or folds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// Each seat's chips before it posts anything, in the order of action: the last two post the blinds.
    pub stacks: Vec<f64>,
    /// The small blind.
    pub small_blind: f64,
    /// The big blind.
    pub big_blind: f64,
    /// What every seat pays.
    pub ante: f64,
    /// What the big blind pays for the whole table.
    pub big_blind_ante: f64,
    /// From the winner's down. Without any, the players want chips.
    pub prizes: Vec<f64>,
    /// The stacks at other tables, which matter only to prizes.
    pub others: Vec<f64>,
}

impl Table {
    /// A table with these stacks in big blinds, and no antes or prizes.
    pub fn new(stacks: Vec<f64>) -> Self {
        let (prizes, others) = (Vec::new(), Vec::new());
        Self { stacks, small_blind: 0.5, big_blind: 1.0, ante: 0.0, big_blind_ante: 0.0, prizes, others }
    }

    /// The position of the seat with this index.
    pub fn position(&self, seat: usize) -> Position {
        Position { before: seat, behind: self.stacks.len().saturating_sub(seat + 1) }
    }

    /// The most regret that a solution may leave to a seat.
    pub fn allowed_regret(&self) -> f64 {
        if self.prizes.is_empty() {
            return REGRET_IN_BIG_BLINDS * self.big_blind;
        }
        REGRET_IN_PRIZES * self.prizes.iter().sum::<f64>()
    }

    /// Whether such a table can be.
    pub fn check(&self) -> Result<(), TournamentError> {
        let (seats, players) = (self.stacks.len(), self.stacks.len() + self.others.len());
        if !(2..=MOST_SEATS).contains(&seats) {
            return Err(TournamentError::Seats(seats));
        } else if players > MOST_PLAYERS {
            return Err(TournamentError::Players(players));
        }
        check_amount_or_zero(self.small_blind, AmountKind::Blind, || "the small blind".to_owned())?;
        check_amount(self.big_blind, AmountKind::Blind, || "the big blind".to_owned())?;
        check_amount_or_zero(self.ante, AmountKind::Ante, || "the ante".to_owned())?;
        check_amount_or_zero(self.big_blind_ante, AmountKind::BigBlindAnte, || {
            "the big blind's ante".to_owned()
        })?;
        if self.small_blind > self.big_blind {
            return Err(TournamentError::Blinds(self.small_blind, self.big_blind));
        }
        for (seat, &stack) in self.stacks.iter().enumerate() {
            check_amount(stack, AmountKind::Stack, || format!("the stack of seat {}", seat + 1))?;
            let posts = icm::rounded(self.antes_of(seat) + self.blind_of(seat));
            if stack <= posts {
                return Err(TournamentError::CannotPost {
                    seat: seat + 1,
                    position: self.position(seat),
                    stack,
                    posts,
                });
            }
        }
        for (other, &stack) in (1..).zip(&self.others) {
            check_amount(stack, AmountKind::OtherStack, || format!("stack {other} at the other tables"))?;
        }
        if self.prizes.is_empty() {
            return Ok(());
        }
        icm::check_prizes(&self.prizes, players)?;
        if self.prizes.len() == players && self.prizes.iter().all(|&prize| prize == self.prizes[0]) {
            return Err(TournamentError::SamePrizes);
        }
        Ok(())
    }

    fn blind_of(&self, seat: usize) -> f64 {
        match self.position(seat).behind {
            0 => self.big_blind,
            1 => self.small_blind,
            _ => 0.0,
        }
    }

    fn antes_of(&self, seat: usize) -> f64 {
        if self.position(seat).behind == 0 { self.ante + self.big_blind_ante } else { self.ante }
    }

    /// What a seat can bet, its blind included.
    fn live_stack(&self, seat: usize) -> f64 {
        self.stacks[seat] - self.antes_of(seat)
    }

    /// The stacks after all fold to `winner`, or after `winner` is all-in with `loser` and gets `share` of their pot.
    fn stacks_after(&self, winner: usize, loser: Option<usize>, share: f64) -> Vec<f64> {
        let loser = loser.unwrap_or(winner);
        let mut after = Vec::from_iter((0..self.stacks.len()).map(|seat| self.live_stack(seat)));
        let (shorter, longer) = if after[winner] <= after[loser] { (winner, loser) } else { (loser, winner) };
        let (at_risk, covered) = (after[shorter], after[longer]);

        let (mut pot, mut side_pot) = (0.0, 0.0);
        for (seat, stack) in after.iter_mut().enumerate() {
            // Nobody wins more of a blind than they have put in themselves.
            let bet =
                if seat == winner || seat == loser { at_risk } else { self.blind_of(seat).min(covered) };
            *stack -= bet;
            pot += self.antes_of(seat) + bet.min(at_risk);
            side_pot += bet - bet.min(at_risk);
        }
        after[winner] += share * pot;
        after[loser] += (1.0 - share) * pot;
        after[longer] += side_pot;
        after
    }

    /// What the seats have, in chips or prize money, if they are left with these stacks.
    fn values_of(&self, stacks: Vec<f64>, progress: &Progress) -> Result<Vec<f64>, Cancelled> {
        if self.prizes.is_empty() {
            return Ok(stacks);
        }
        let mut field = [&stacks[..], &self.others].concat();
        let bust = stacks.iter().position(|&stack| stack == 0.0);
        field.retain(|&stack| stack > 0.0);
        let (prizes, last_prize) = self.prizes.split_at(self.prizes.len().min(field.len()));
        let mut values = icm::values(&field, prizes, progress)?;
        if let Some(seat) = bust {
            values.insert(seat, last_prize.first().copied().unwrap_or(0.0));
        }
        values.truncate(stacks.len());
        Ok(values)
    }

    /// The values if everybody folds to the big blind.
    pub(super) fn values_of_walk(&self, progress: &Progress) -> Result<Vec<f64>, Cancelled> {
        self.values_of(self.stacks_after(self.stacks.len() - 1, None, 1.0), progress)
    }

    pub(super) fn payoffs(
        &self,
        pusher: usize,
        if_pusher_folds: Vec<f64>,
        progress: &Progress,
    ) -> Result<Payoffs, Cancelled> {
        let values =
            |caller, share| self.values_of(self.stacks_after(pusher, caller, share), &progress.part(0));
        let if_called = threads::try_map(pusher + 1..self.stacks.len(), |caller| {
            let caller = Some(caller);
            Ok(AllIn { win: values(caller, 1.0)?, tie: values(caller, 0.5)?, lose: values(caller, 0.0)? })
        })?;
        Ok(Payoffs { pusher, if_pusher_folds, if_all_fold: values(None, 1.0)?, if_called })
    }
}

/// Where a seat is in the order of action. It prints as `UTG`, `UTG+1`, `LJ`, `HJ`, `CO`, `BTN`, `SB` or `BB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// How many seats act before it.
    before: usize,
    behind: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match ["BB", "SB", "BTN", "CO", "HJ", "LJ"].get(self.behind) {
            Some(name) => f.pad(name),
            None if self.before == 0 => f.pad("UTG"),
            None => f.pad(&format!("UTG+{}", self.before)),
        }
    }
}
