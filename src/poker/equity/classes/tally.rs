//! Settling many boards at once: one lane for each class of board.

use wide::{i16x8, i32x4};

use crate::poker::equity::deal::MOST_PLAYERS;

/// A pot is this many units, which any number of players can share evenly.
pub(super) const POT: i64 = 2_520;

pub(super) const LANES: usize = 8;

/// A lane stands for at most 4^5 boards, so this many vectors cannot overflow 32 bits of pot units.
const VECTORS_PER_ROUND: usize = 256;

/// A player's results over some boards.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub(super) wins: i64,
    pub(super) ties: i64,
    /// Pot units from the ties.
    pub(super) shared: i64,
}

pub(super) type Scores = [Score; MOST_PLAYERS];

/// `strengths` holds each player's strength in each lane, the lowest being the best, and `boards`
/// how many boards the lane stands for.
pub(super) fn tally(boards: &[i16x8], strengths: &[&[i16x8]]) -> Scores {
    // Compiled for each number of players, the loops over them unroll and keep their sums in registers.
    match strengths.len() {
        2 => heads_up(boards, strengths[0], strengths[1]),
        3 => multiway::<3>(boards, strengths),
        4 => multiway::<4>(boards, strengths),
        5 => multiway::<5>(boards, strengths),
        6 => multiway::<6>(boards, strengths),
        7 => multiway::<7>(boards, strengths),
        8 => multiway::<8>(boards, strengths),
        _ => multiway::<MOST_PLAYERS>(boards, strengths),
    }
}

/// A true comparison is -1 in each lane, so a dot product with it gives a sum's negative.
fn negated_sum(sums: i32x4) -> i64 {
    -sums.to_array().into_iter().map(i64::from).sum::<i64>()
}

fn heads_up(boards: &[i16x8], first: &[i16x8], second: &[i16x8]) -> Scores {
    let (mut wins, mut ties, mut losses) = (i32x4::ZERO, i32x4::ZERO, i32x4::ZERO);
    for ((&boards, &first), &second) in boards.iter().zip(first).zip(second) {
        wins += boards.dot(first.simd_lt(second));
        ties += boards.dot(first.simd_eq(second));
        losses += boards.dot(second.simd_lt(first));
    }
    let ties = negated_sum(ties);
    let mut scores = Scores::default();
    scores[0] = Score { wins: negated_sum(wins), ties, shared: ties * POT / 2 };
    scores[1] = Score { wins: negated_sum(losses), ..scores[0] };
    scores
}

fn multiway<const PLAYERS: usize>(boards: &[i16x8], strengths: &[&[i16x8]]) -> Scores {
    let mut scores = Scores::default();
    for start in (0..boards.len()).step_by(VECTORS_PER_ROUND) {
        let boards = &boards[start..boards.len().min(start + VECTORS_PER_ROUND)];
        let strengths: [&[i16x8]; PLAYERS] =
            std::array::from_fn(|player| &strengths[player][start..][..boards.len()]);
        let mut sums = [[i32x4::ZERO; 3]; PLAYERS];
        for (at, &boards) in boards.iter().enumerate() {
            let strengths: [i16x8; PLAYERS] = std::array::from_fn(|player| strengths[player][at]);
            let mut best = strengths[0];
            for strength in strengths {
                best = best.min(strength);
            }
            let mut winners = i16x8::ZERO;
            for strength in strengths {
                winners -= strength.simd_eq(best);
            }
            // Each winner's part of a split pot. It is negative, as the comparisons are.
            let mut negated_share = i16x8::ZERO;
            for count in 2..PLAYERS as i16 + 1 {
                negated_share |= winners.simd_eq(i16x8::splat(count)) & i16x8::splat(-(POT as i16) / count);
            }
            let alone = winners.simd_eq(i16x8::ONE);
            let split = negated_share.simd_lt(i16x8::ZERO);
            for ([wins, ties, shared], strength) in sums.iter_mut().zip(&strengths) {
                let won = boards & strength.simd_eq(best);
                *wins += won.dot(alone);
                *ties += won.dot(split);
                *shared += won.dot(negated_share);
            }
        }
        for (score, [wins, ties, shared]) in scores.iter_mut().zip(sums) {
            score.wins += negated_sum(wins);
            score.ties += negated_sum(ties);
            score.shared += negated_sum(shared);
        }
    }
    scores
}
