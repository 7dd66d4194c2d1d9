//! `moves` and the dead ends of `check_steps`, against a solver that tries every step.

use std::collections::BTreeMap;

use cardsweep::arithmetic::{Checker, Position, Rules, Target, Verdict, moves};
use num_rational::Ratio;
use proptest::prelude::*;

type Value = Ratio<i128>;

#[derive(Clone, Debug)]
struct Game {
    operators: &'static str,
    is_whole: bool,
    is_countdown: bool,
    target: i128,
}

struct PlainStep {
    sum: String,
    result: Value,
    left: Vec<Value>,
}

impl Game {
    fn rules(&self) -> Rules {
        let rules = if self.is_countdown { Rules::COUNTDOWN } else { Rules::CLASSIC };
        let rules = rules.with_operators(self.operators.parse().unwrap());
        if self.is_whole { rules.without_fractions() } else { rules }
    }

    fn steps(&self, numbers: &[Value]) -> Vec<PlainStep> {
        let mut steps = Vec::new();
        for (i, &a) in numbers.iter().enumerate() {
            for (j, &b) in numbers.iter().enumerate().filter(|&(j, _)| j != i) {
                for operator in self.operators.chars() {
                    let result = match operator {
                        '+' => a + b,
                        '-' => a - b,
                        '*' => a * b,
                        _ if b == 0.into() => continue,
                        _ => a / b,
                    };
                    let must_be_whole = self.is_whole || self.is_countdown;
                    if (must_be_whole && !result.is_integer()) || (self.is_countdown && result <= 0.into()) {
                        continue;
                    }
                    let mut left =
                        Vec::from_iter((0..numbers.len()).filter(|&k| k != i && k != j).map(|k| numbers[k]));
                    left.push(result);
                    left.sort();
                    steps.push(PlainStep { sum: format!("({a}) {operator} ({b})"), result, left });
                }
            }
        }
        steps
    }

    fn is_solvable(&self, numbers: &[Value]) -> bool {
        let is_won = (numbers.len() == 1 || self.is_countdown) && numbers.contains(&self.target.into());
        is_won || self.steps(numbers).iter().any(|step| self.is_solvable(&step.left))
    }

    fn assert_moves(&self, numbers: &[Value]) {
        let target = Target::new(self.target as u64).unwrap();
        let ours = moves(&Position::new(numbers).unwrap(), target, self.rules());
        let plain = BTreeMap::from_iter(self.steps(numbers).into_iter().map(|step| (step.left, ())));
        let plain = Vec::from_iter(plain.into_keys().map(|left| (left.clone(), self.is_solvable(&left))));
        let mut found = Vec::from_iter(ours.iter().map(|next| (next.left.clone(), next.solution.is_some())));
        assert!(found.is_sorted_by_key(|(_, is_solvable)| !is_solvable));
        found.sort();
        assert_eq!(found, plain, "{numbers:?} {self:?}");
        for solution in ours.iter().filter_map(|next| next.solution.as_ref()) {
            // As the expression of its own digits, it has the value that it should.
            let digits = solution.replace(|c: char| !c.is_ascii_digit(), " ");
            let dealt = Vec::from_iter(digits.split_whitespace().map(|number| number.parse().unwrap()));
            let dealt = cardsweep::arithmetic::Dealt::new(&dealt).unwrap();
            let marking = Checker::new(Rules::CLASSIC).check(solution, &dealt, target.into());
            assert_eq!(marking.verdict, Verdict::Correct, "{solution}");
        }
    }
}

fn games() -> impl Strategy<Value = Game> {
    let operators =
        prop::sample::select(vec!["+-*/", "+-*/", "+-*/", "+-*", "+*", "-/", "*/", "+/", "-", "-*"]);
    (operators, prop::bool::weighted(0.3), prop::bool::weighted(0.15), 1..=12i128).prop_map(
        |(operators, is_whole, is_countdown, target)| Game { operators, is_whole, is_countdown, target },
    )
}

fn values() -> impl Strategy<Value = Value> {
    (-4..=9i128, prop::sample::select(vec![1, 1, 1, 2, 3]))
        .prop_map(|(above, below)| Value::new(above, below))
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn moves_agree_with_a_plain_solver(game in games(), numbers in prop::collection::vec(values(), 2..=4)) {
        game.assert_moves(&numbers);
    }

    #[test]
    fn steps_agree_with_a_plain_solver(
        game in games(),
        cards in prop::collection::vec(0..=9u64, 2..=5),
        choices in any::<[usize; 4]>(),
        slip in 1..=8usize,
    ) {
        let mut table = Vec::from_iter(cards.iter().map(|&card| Value::from(i128::from(card))));
        let (mut lines, mut wrong_step, mut dead_end, mut last) = (Vec::new(), None, None, None);
        for (number, choice) in (1..).zip(choices) {
            let mut steps = game.steps(&table);
            if steps.is_empty() {
                break;
            }
            let step = steps.swap_remove(choice % steps.len());
            if number == slip {
                lines.push(format!("{} = {}", step.sum, step.result + 1));
                wrong_step = Some(number);
                break;
            }
            lines.push(format!("{} = {}", step.sum, step.result));
            (table, last) = (step.left, Some(step.result));
            dead_end = dead_end.or((!game.is_solvable(&table)).then_some(number));
        }
        let dealt = cardsweep::arithmetic::Dealt::new(&cards).unwrap();
        let ours = Checker::new(game.rules()).check_steps(&lines.join("\n"), &dealt, (game.target as i64).into());
        let is_correct = wrong_step.is_none() && last == Some(game.target.into()) && (game.is_countdown || table.len() == 1);
        let found = (ours.marking.verdict == Verdict::Correct, ours.wrong_step, ours.dead_end_step);
        prop_assert_eq!(found, (is_correct, wrong_step, dead_end), "{:?}", lines);
    }
}

#[test]
fn larger_positions_agree_with_a_plain_solver() {
    for (numbers, operators, is_whole, target) in [
        ("1/2 -3 0 7 5", "+-*/", false, 19),
        ("1 2 3 4 5 6", "+*", false, 47),
        ("0 5 -7 2 3 1/2", "-/", true, 5),
        ("0 9 7 7 7 7 9", "*", false, 9),
    ] {
        let game = Game { operators, is_whole, is_countdown: false, target };
        game.assert_moves(numbers.parse::<Position>().unwrap().numbers());
    }
}

#[test]
fn positions_are_read_exactly_or_refused() {
    let position: Position = "[K, −3, 2.5, 16/6, .5, 8s]".parse().unwrap();
    assert_eq!(
        Vec::from_iter(position.numbers().iter().map(Value::to_string)),
        ["-3", "1/2", "5/2", "8/3", "8", "13"]
    );
    let huge = format!("2 {}", "9".repeat(33));
    for text in ["3", "1/0 2", "1/2/3 4", "- 3 4", "1,000 2", "1.2.3 4", "1 2 3 4 5 6 7 8", "two 3", &huge] {
        assert!(text.parse::<Position>().is_err(), "{text}");
    }
}
