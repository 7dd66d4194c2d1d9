use std::collections::BTreeSet;

use cardsweep::arithmetic::countdown::{self, TARGETS};
use cardsweep::arithmetic::{Rules, Target, Verdict, check};
use cardsweep::sweep::Progress;
use rayon::prelude::*;

use crate::plain_solver::numbers_in;

/// For each subset of the tiles, all that it makes when every one is used.
fn plain_values(tiles: &[i128]) -> Vec<BTreeSet<i128>> {
    let mut values = vec![BTreeSet::new(); 1 << tiles.len()];
    for subset in 1..values.len() {
        let mut made = BTreeSet::from_iter(subset.is_power_of_two().then(|| tiles[subset.ilog2() as usize]));
        for left in (1..subset).filter(|left| left & subset == *left) {
            for (a, b) in values[left].iter().flat_map(|a| values[subset ^ left].iter().map(move |b| (a, b)))
            {
                made.extend(
                    [a + b, a - b, a * b, if a % b == 0 { a / b } else { 0 }]
                        .into_iter()
                        .filter(|&value| value > 0),
                );
            }
        }
        values[subset] = made;
    }
    values
}

#[test]
fn the_census_gives_the_published_figures() {
    let selections = countdown::census(&Progress::new());
    assert_eq!(selections.len(), 13_243);
    assert_eq!(selections.iter().map(|selection| selection.solvable_targets()).sum::<u32>(), 10_871_986);
    assert_eq!(selections.iter().filter(|selection| selection.solvable_targets() == 900).count(), 1_226);
    assert_eq!(selections.iter().filter(|selection| selection.reaches(947)).count(), 9_017);
}

#[test]
fn the_census_and_the_solver_agree_with_a_plain_search() {
    countdown::census(&Progress::new()).par_iter().enumerate().step_by(67).for_each(|(index, selection)| {
        let values = plain_values(&numbers_in(&selection.tiles().to_string()));
        for target in TARGETS {
            assert_eq!(
                selection.reaches(target),
                values.iter().any(|made| made.contains(&target.into())),
                "{selection:?} {target}"
            );
        }
        let target = 100 + index as i128 % 900;
        let ranked = values.iter().enumerate().flat_map(|(subset, made)| {
            made.iter().map(move |value| ((value - target).abs(), subset.count_ones() as usize))
        });
        let answer = countdown::solve(selection.tiles(), Target::new(target as u64).unwrap()).unwrap();
        let text = answer.solution.to_string();
        assert_eq!(Some((answer.distance.into(), numbers_in(&text).len())), ranked.min());
        let marking = check(
            &text,
            &selection.tiles().into(),
            Target::new(answer.value).unwrap().into(),
            Rules::COUNTDOWN,
        );
        assert_eq!(marking.verdict, Verdict::Correct, "{text}");
    });
}
