//! A quick test that four cards cannot make a target. It needs no tables, so it suits hands that have
//! little in common. It never turns away a target that they can make, under any rules.
//!
//! Every solution joins two of the cards first. So one of their results must be a value that the target
//! comes to when it is worked backwards through the other two. Signs are ignored throughout.

use crate::arithmetic::hand::{Number, Target};

/// A value that could match is at most a million, and two steps leave it within 1e-9 of the truth.
const TOLERANCE: f64 = 1e-7;

/// The places of the two cards that are joined first, and then of the other two.
const ORDERS: [[usize; 4]; 6] =
    [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2], [1, 2, 0, 3], [1, 3, 0, 2], [2, 3, 0, 1]];

pub(crate) fn may_make(cards: [Number; 4], target: Target) -> bool {
    // A product with zero cannot be worked backwards.
    if cards.iter().any(|card| card.get() == 0) {
        return true;
    }
    let cards = cards.map(|card| f64::from(card.get()));
    let target = f64::from(target.get());
    for order in ORDERS {
        let [a, b, c, d] = order.map(|place| cards[place]);
        let first_results = results(a, b);
        let mut is_near = false;
        for (after_one_step, last) in
            [(results(target, c), d), (results(target, d), c), (results(c, d), target)]
        {
            for value in after_one_step {
                for needed in results(value, last) {
                    // No early exit, so that the compiler can use vectors.
                    for result in first_results {
                        is_near |= (needed - result).abs() < TOLERANCE;
                    }
                }
            }
        }
        if is_near {
            return true;
        }
    }
    false
}

/// What one step makes of two values, which are also what either must be joined with to give the other.
#[inline(always)]
fn results(a: f64, b: f64) -> [f64; 5] {
    [a + b, (a - b).abs(), a * b, a / b, b / a]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::{Hand, Rules, Solver};
    use crate::sweep::Random;

    #[test]
    fn it_lets_every_solvable_target_through_and_few_others() {
        let (solver, mut random) = (Solver::new(Rules::CLASSIC), Random::new(5));
        let targets = "1..1000000".parse().unwrap();
        let (mut unsolvable, mut let_through) = (0, 0);
        for case in 0..900 {
            let numbers = [(); 4].map(|()| random.below([8, 101, 1_001][case % 3]).to_string());
            let hand: Hand = numbers.join(" ").parse().unwrap();
            let cards = hand.numbers().try_into().unwrap();
            let reached = solver.reached(&hand, &targets);
            assert!(reached.iter().all(|&target| may_make(cards, target)), "{hand}");
            let other = Target(1 + random.below(200) as u32);
            if !reached.contains(&other) && cards[0].get() > 0 {
                unsolvable += 1;
                let_through += usize::from(may_make(cards, other));
            }
        }
        assert!(unsolvable > 400 && let_through < unsolvable / 20, "{let_through} of {unsolvable}");
    }
}
