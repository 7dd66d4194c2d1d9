//! Settling many boards at once: one lane for each class of board.

use wide::{i16x8, i32x4};

use super::MOST_PLAYERS;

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

/// `ranks` holds each player's rank in each lane, and `boards` how many boards the lane stands for.
pub(super) fn tally(boards: &[i16x8], ranks: &[&[i16x8]]) -> Scores {
    // Compiled for each number of players, the loops over them unroll and keep their sums in registers.
    match ranks.len() {
        2 => heads_up(boards, ranks[0], ranks[1]),
        3 => multiway::<3>(boards, ranks),
        4 => multiway::<4>(boards, ranks),
        5 => multiway::<5>(boards, ranks),
        6 => multiway::<6>(boards, ranks),
        7 => multiway::<7>(boards, ranks),
        8 => multiway::<8>(boards, ranks),
        _ => multiway::<MOST_PLAYERS>(boards, ranks),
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
    let (mut scores, ties) = (Scores::default(), negated_sum(ties));
    for (score, wins) in scores.iter_mut().zip([wins, losses]) {
        *score = Score { wins: negated_sum(wins), ties, shared: ties * POT / 2 };
    }
    scores
}

fn multiway<const PLAYERS: usize>(boards: &[i16x8], ranks: &[&[i16x8]]) -> Scores {
    let mut scores = Scores::default();
    for start in (0..boards.len()).step_by(VECTORS_PER_ROUND) {
        let boards = &boards[start..boards.len().min(start + VECTORS_PER_ROUND)];
        let ranks: [&[i16x8]; PLAYERS] =
            std::array::from_fn(|player| &ranks[player][start..][..boards.len()]);
        let mut sums = [[i32x4::ZERO; 3]; PLAYERS];
        for (at, &boards) in boards.iter().enumerate() {
            let ranks: [i16x8; PLAYERS] = std::array::from_fn(|player| ranks[player][at]);
            let best = ranks.iter().fold(ranks[0], |best, &rank| best.min(rank));
            let winners = ranks.iter().fold(i16x8::ZERO, |winners, rank| winners - rank.simd_eq(best));
            let share_if =
                |count: i16| winners.simd_eq(i16x8::splat(count)) & i16x8::splat(-(POT as i16) / count);
            let negated_share =
                (2..PLAYERS as i16 + 1).fold(i16x8::ZERO, |share, count| share | share_if(count));
            let (alone, split) = (winners.simd_eq(i16x8::ONE), negated_share.simd_lt(i16x8::ZERO));
            for ([wins, ties, shared], rank) in sums.iter_mut().zip(&ranks) {
                let won = boards & rank.simd_eq(best);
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
