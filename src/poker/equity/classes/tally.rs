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

/// How many boards each lane of one vector stands for. Vectors with no board need not be listed.
#[derive(Clone, Copy)]
pub(super) struct BoardCounts {
    pub(super) vector: usize,
    pub(super) boards: i16x8,
}

pub(super) type Scores = [Score; MOST_PLAYERS];

/// `strengths` holds each player's strength in each lane, the lowest being the best.
pub(super) fn tally(boards: &[BoardCounts], strengths: &[&[i16x8]]) -> Scores {
    // Compiled for each number of players, the loops over them unroll and keep their sums in registers.
    match strengths.len() {
        2 => heads_up(boards, strengths[0], strengths[1]),
        3 => three_way(boards, strengths[0], strengths[1], strengths[2]),
        4 => multiway::<4>(boards, strengths),
        5 => multiway::<5>(boards, strengths),
        6 => multiway::<6>(boards, strengths),
        7 => multiway::<7>(boards, strengths),
        8 => multiway::<8>(boards, strengths),
        9 => multiway::<9>(boards, strengths),
        _ => multiway::<MOST_PLAYERS>(boards, strengths),
    }
}

/// A true comparison is -1 in each lane, so a dot product with it gives a sum's negative.
fn negated_sum(sums: i32x4) -> i64 {
    -sums.to_array().into_iter().map(i64::from).sum::<i64>()
}

fn heads_up(boards: &[BoardCounts], first: &[i16x8], second: &[i16x8]) -> Scores {
    let (mut wins, mut ties, mut losses) = (i32x4::ZERO, i32x4::ZERO, i32x4::ZERO);
    let second = &second[..first.len()];
    for &BoardCounts { vector, boards } in boards {
        let (first, second) = (first[vector], second[vector]);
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

/// Counts the boards on which each player, each two and all three have the best hand. That takes a third less
/// time than sharing out each lane's pot.
fn three_way(boards: &[BoardCounts], first: &[i16x8], second: &[i16x8], third: &[i16x8]) -> Scores {
    let (second, third) = (&second[..first.len()], &third[..first.len()]);
    let (mut each, mut all_but, mut all) = ([i32x4::ZERO; 3], [i32x4::ZERO; 3], i32x4::ZERO);
    for &BoardCounts { vector, boards } in boards {
        let strengths = [first[vector], second[vector], third[vector]];
        let best = strengths[0].min(strengths[1]).min(strengths[2]);
        let [first, second, third] = strengths.map(|strength| strength.simd_eq(best));
        each[0] += boards.dot(first);
        each[1] += boards.dot(second);
        each[2] += boards.dot(third);
        let of_first = boards & first;
        all_but[0] += (boards & second).dot(third);
        all_but[1] += of_first.dot(third);
        all_but[2] += of_first.dot(second);
        all += (of_first & second).dot(third);
    }
    let of_three = negated_sum(all);
    let of_two_without = all_but.map(|sums| negated_sum(sums) - of_three);
    let mut scores = Scores::default();
    for seat in 0..3 {
        let of_two = of_two_without.iter().sum::<i64>() - of_two_without[seat];
        let ties = of_two + of_three;
        scores[seat] = Score {
            wins: negated_sum(each[seat]) - ties,
            ties,
            shared: of_two * POT / 2 + of_three * POT / 3,
        };
    }
    scores
}

fn multiway<const PLAYERS: usize>(boards: &[BoardCounts], strengths: &[&[i16x8]]) -> Scores {
    let mut scores = Scores::default();
    let strengths: [&[i16x8]; PLAYERS] =
        std::array::from_fn(|player| &strengths[player][..strengths[0].len()]);
    for round in boards.chunks(VECTORS_PER_ROUND) {
        let mut sums = [[i32x4::ZERO; 3]; PLAYERS];
        for &BoardCounts { vector, boards } in round {
            let strengths: [i16x8; PLAYERS] = std::array::from_fn(|player| strengths[player][vector]);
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
