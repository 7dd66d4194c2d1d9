//! ICM against a plain recursion, and push-or-fold charts against a plain best response.

#![allow(clippy::disallowed_types, reason = "the tests share one matrix, and never fork")]

use std::sync::LazyLock;

use cardsweep::holdem::{self, Preflop, Range, StartingHand};
use cardsweep::sweep::Progress;
use cardsweep::tournament::{Charts, Decision, Table, TournamentError, icm};
use proptest::prelude::*;

use crate::{on_threads, seeded};

static PREFLOP: LazyLock<Preflop> = LazyLock::new(|| holdem::preflop(&Progress::new()).unwrap());

/// Each player in turn takes the best prize that is left, and the others play for the rest. An empty stack comes last.
fn plain_icm(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let mut values = vec![0.0; stacks.len()];
    let Some((best, others)) = prizes.split_first() else { return values };
    let chips: f64 = stacks.iter().sum();
    for winner in 0..stacks.len() {
        let chance = if chips > 0.0 { stacks[winner] / chips } else { 1.0 };
        let mut rest = stacks.to_vec();
        rest.remove(winner);
        let mut prizes_won = plain_icm(&rest, others);
        prizes_won.insert(winner, *best);
        for (value, prize) in values.iter_mut().zip(prizes_won) {
            *value += chance * prize;
        }
    }
    values
}

fn values_of(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    icm(stacks, prizes, &Progress::new()).unwrap()
}

#[track_caller]
fn assert_ten_digits(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-10 * expected, "{found} is not {expected}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn icm_agrees_with_the_recursion(
        powers in prop::collection::vec(0.0..1.0f64, 1..=7),
        spread in prop::sample::select(vec![0.0, 1.0, 4.0, 15.0]),
        mut prizes in prop::collection::vec(1.0..1000.0f64, 1..=7),
    ) {
        let stacks = Vec::from_iter(powers.iter().map(|power| 10f64.powf(power * spread)));
        prizes.truncate(stacks.len());
        prizes.sort_by(|a, b| b.total_cmp(a));
        for (found, expected) in values_of(&stacks, &prizes).into_iter().zip(plain_icm(&stacks, &prizes)) {
            assert_ten_digits(found, expected);
        }
    }
}

/// With stacks of just two sizes, the recursion needs only how many of each have finished.
#[test]
fn icm_of_a_large_field_agrees_with_the_recursion_over_two_sizes_of_stack() {
    for (large, small, ratio, paid) in
        [(300, 700, 4.5, 150), (3, 9_997, 2_000.0, 1_500), (900, 600, 30.0, 1_500)]
    {
        let prizes =
            Vec::from_iter((1..=paid).map(|place| 1e6 / f64::from(place) + f64::from(place < 90) * 500.0));
        // The chance that so many large stacks have taken a place so far.
        let mut chances = vec![1.0];
        let mut won = [0.0, 0.0];
        for (place, prize) in prizes.iter().enumerate() {
            let mut next = vec![0.0; place + 2];
            for (gone, &chance) in chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
                let chips = [(large - gone) as f64 * ratio, (small + gone - place) as f64];
                for size in 0..2 {
                    let chance = chance * chips[size] / (chips[0] + chips[1]);
                    won[size] += chance * prize;
                    next[gone + 1 - size] += chance;
                }
            }
            chances = next;
        }
        let values = values_of(&[vec![1.0; small], vec![ratio; large]].concat(), &prizes);
        assert_ten_digits(values[0], won[1] / small as f64);
        assert_ten_digits(values[small], won[0] / large as f64);
    }
}

#[test]
fn icm_is_the_same_on_any_number_of_threads_and_can_be_cancelled() {
    let (stacks, prizes) = (Vec::from_iter((1..=200).map(f64::from)), [50.0, 30.0, 20.0]);
    assert_eq!(on_threads(1, || values_of(&stacks, &prizes)), on_threads(3, || values_of(&stacks, &prizes)));
    let progress = Progress::new();
    progress.cancel();
    assert!(matches!(icm(&stacks, &prizes, &progress), Err(TournamentError::Cancelled(_))));
}

/// The game, written out deal by deal.
struct PlainGame<'a> {
    table: &'a Table,
    charts: &'a Charts,
}

impl PlainGame<'_> {
    fn decision(&self, seat: usize, against: Option<usize>) -> &Decision {
        let is_it = |decision: &&Decision| {
            decision.seat.number == seat + 1 && decision.against.map(|pusher| pusher.number - 1) == against
        };
        self.charts.decisions.iter().find(is_it).unwrap()
    }

    /// What each seat has if those `still_in` have shown down, and the `best` hands are these.
    fn outcome(&self, still_in: &[usize], best: &[usize]) -> Vec<f64> {
        let table = self.table;
        let last = table.stacks.len() - 1;
        let mut stacks = Vec::from_iter(table.stacks.iter().map(|stack| stack - table.ante));
        stacks[last] -= table.big_blind_ante;
        let mut bets = vec![0.0; last + 1];
        (bets[last - 1], bets[last]) = (table.small_blind, table.big_blind);
        still_in.iter().for_each(|&seat| bets[seat] = stacks[seat]);
        (0..=last).for_each(|seat| stacks[seat] -= bets[seat]);

        let mut dead_money = table.ante * (last + 1) as f64 + table.big_blind_ante;
        loop {
            let claimants = Vec::from_iter(still_in.iter().copied().filter(|&seat| bets[seat] > 0.0));
            let Some(level) = claimants.iter().map(|&seat| bets[seat]).reduce(f64::min) else { break };
            let pot = std::mem::take(&mut dead_money) + bets.iter().map(|bet| bet.min(level)).sum::<f64>();
            bets.iter_mut().for_each(|bet| *bet -= bet.min(level));
            let winners = if claimants.len() == 1 { &claimants } else { best };
            winners.iter().for_each(|&seat| stacks[seat] += pot / winners.len() as f64);
        }
        (0..=last).for_each(|seat| stacks[seat] += bets[seat]);
        if table.prizes.is_empty() {
            stacks
        } else {
            plain_icm(&[stacks, table.others.clone()].concat(), &table.prizes)
        }
    }

    /// The value of `seat`, and its value if it chooses the better action everywhere. It also checks the gains.
    fn value_and_best(&self, seat: usize) -> (f64, f64) {
        let (seats, hands) = (self.table.stacks.len(), Vec::from_iter(StartingHand::all()));
        let mut value = self.outcome(&[seats - 1], &[])[seat];
        let mut best = value;
        for pusher in (0..seats - 1).rev() {
            let (value_if_folded, best_if_folded) = (value, best);
            (value, best) = (0.0, 0.0);
            let steal = self.outcome(&[pusher], &[])[seat];
            let all_ins = Vec::from_iter((pusher + 1..seats).map(|caller| {
                let still_in = [pusher, caller];
                let outcomes =
                    [&[pusher][..], &still_in, &[caller]].map(|best| self.outcome(&still_in, best)[seat]);
                (caller, self.decision(caller, Some(pusher)), outcomes)
            }));
            // For each hand that the seat may call with: the chance to face the push, and what calling adds.
            let (mut faced, mut added) = (vec![0.0; hands.len()], vec![0.0; hands.len()]);
            for &hand in &hands {
                let dealt = hand.holdings().count() as f64 / 1326.0;
                let pushes = self.decision(pusher, None).frequency(hand);
                let (mut if_pushed, mut own_turn) = (steal, Vec::new());
                for &(caller, calls, [win, tie, lose]) in all_ins.iter().rev() {
                    let if_passed = if_pushed;
                    let mut passes = 1.0;
                    let mut turn = Vec::new();
                    for &other in &hands {
                        let record = PREFLOP.matchup(hand, other);
                        let deals = (record.wins + record.ties + record.losses) as f64;
                        let chance = deals / 1_712_304.0 / 1225.0 / (dealt * 1326.0);
                        let all_in =
                            record.wins as f64 * win + record.ties as f64 * tie + record.losses as f64 * lose;
                        if_pushed += chance * calls.frequency(other) * (all_in / deals - if_passed);
                        passes -= chance * calls.frequency(other);
                        turn.push((dealt * pushes * chance, all_in / deals - if_passed));
                    }
                    if caller == seat {
                        own_turn = turn;
                    } else {
                        own_turn.iter_mut().for_each(|(chance, _)| *chance *= passes);
                    }
                }
                for (other, (chance, gain)) in own_turn.into_iter().enumerate() {
                    faced[other] += chance;
                    added[other] += chance * gain;
                }
                value += dealt * (pushes * if_pushed + (1.0 - pushes) * value_if_folded);
                if pusher == seat {
                    assert!(
                        (self.decision(seat, None).gain(hand) - (if_pushed - value_if_folded)).abs() < 1e-8
                    );
                    best += dealt * if_pushed.max(best_if_folded);
                } else {
                    best += dealt * (pushes * if_pushed + (1.0 - pushes) * best_if_folded);
                }
            }
            for (index, &hand) in hands.iter().enumerate().filter(|&(index, _)| faced[index] > 1e-9) {
                let calls = self.decision(seat, Some(pusher));
                assert!((calls.gain(hand) - added[index] / faced[index]).abs() < 1e-6);
                best += added[index].max(0.0) - calls.frequency(hand) * added[index];
            }
        }
        (value, best)
    }
}

fn solved(table: &Table) -> Charts {
    Charts::solve_with(table, &PREFLOP, &Progress::new()).unwrap()
}

fn table_of(stacks: &[f64], antes: [f64; 2], prizes: &[f64], others: &[f64]) -> Table {
    let mut table = Table::new(stacks.to_vec());
    [table.ante, table.big_blind_ante] = antes;
    (table.prizes, table.others) = (prizes.to_vec(), others.to_vec());
    table
}

#[test]
fn no_seat_gains_by_a_plain_best_response() {
    let mut in_chips = table_of(&[9_000.0, 4_100.0, 12_000.0], [0.0, 800.0], &[], &[]);
    (in_chips.small_blind, in_chips.big_blind) = (300.0, 800.0);
    for table in [
        in_chips,
        table_of(&[12.0, 7.0], [0.125, 0.0], &[], &[]),
        table_of(&[10.0, 25.0, 8.0, 40.0], [0.1, 0.0], &[50.0, 30.0, 20.0], &[]),
        // Whoever busts is paid; a satellite; a field of two tables; stacks below a blind.
        table_of(&[6.0, 6.0, 15.0], [0.0, 1.0], &[50.0, 30.0, 20.0], &[]),
        table_of(&[30.0, 3.0, 12.0, 12.0, 25.0], [0.2, 0.0], &[1.0; 4], &[]),
        table_of(&[14.0, 9.0, 20.0], [0.0, 0.0], &[40.0, 30.0, 20.0, 10.0], &[2.0, 35.0]),
        table_of(&[0.4, 9.0, 0.8, 0.7, 5.0], [0.1, 0.0], &[], &[]),
        table_of(&[11.0, 4.0, 22.0, 8.0, 15.0, 6.0, 30.0, 9.0, 13.0, 17.0], [0.0, 1.0], &[65.0, 35.0], &[]),
    ] {
        let charts = solved(&table);
        assert!(charts.is_solved, "{table:?}");
        let allowed = if table.prizes.is_empty() {
            1e-4 * table.big_blind
        } else {
            1e-6 * table.prizes.iter().sum::<f64>()
        };
        for (seat, row) in charts.seats.iter().enumerate() {
            let (value, best) = PlainGame { table: &table, charts: &charts }.value_and_best(seat);
            assert_ten_digits(row.value, value);
            assert!(best - value <= allowed, "seat {seat} of {table:?}");
            assert!((row.regret - (best - value)).abs() <= 1e-4 * allowed, "seat {seat} of {table:?}");
        }
    }
}

#[test]
fn the_known_tables_have_their_shares_and_values() {
    for (table, decimals, expected) in [
        (Table::new(vec![5.0, 5.0]), 4, "71.5 62.1 [5.0562, 4.9438]"),
        (Table::new(vec![10.0, 10.0]), 4, "58.3 37.4 [9.9546, 10.0454]"),
        (Table::new(vec![20.0, 20.0]), 4, "40.2 21.7 [19.8168, 20.1832]"),
        (
            table_of(&[10.0, 25.0, 8.0, 40.0], [0.1, 0.0], &[50.0, 30.0, 20.0], &[]),
            2,
            "15.0 8.6 [18.21, 30.68, 14.24, 36.87]",
        ),
    ] {
        let charts = solved(&table);
        let [pushes, calls] = [0, table.stacks.len() - 1].map(|index| 100.0 * charts.decisions[index].share);
        let values = Vec::from_iter(charts.seats.iter().map(|row| row.value));
        assert_eq!(format!("{pushes:.1} {calls:.1} {values:.decimals$?}"), expected);

        for decision in &charts.decisions {
            let (range, warnings) = Range::parse_with_warnings(&decision.range_text()).unwrap();
            assert!(warnings.is_empty());
            assert_ten_digits(range.combos() / 1326.0, decision.share);
        }
    }
}
