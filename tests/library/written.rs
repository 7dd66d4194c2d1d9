//! Solutions as a person would write them.

use cardsweep::arithmetic::{Deck, Expression, HandSize, Rules, Solver, Target, Verdict, check};
use num_rational::Ratio;

use crate::plain_solver as plain;

fn easiest(hand: &str, rules: Rules) -> Expression {
    Solver::new(rules).summarize(&hand.parse().unwrap(), Target::CLASSIC).solution.unwrap()
}

#[test]
fn idle_cards_come_last_in_their_plainest_form() {
    for (hand, written) in [("3 3 3 8", "3*8+3-3"), ("1 1 3 8", "3*8*1*1"), ("5 6 12 12", "(12+12)*(6-5)")] {
        assert_eq!(easiest(hand, Rules::CLASSIC).to_string(), written);
    }
    let only_products = Rules::CLASSIC.with_operators("*/".parse().unwrap());
    assert_eq!(easiest("3 5 5 8", only_products).to_string(), "3*8*5/5");
}

#[test]
fn a_sum_starts_with_its_products() {
    assert_eq!(easiest("1 1 2 11", Rules::CLASSIC).to_string(), "11*2+1+1");
    let solutions = Solver::new(Rules::CLASSIC).solutions(&"3 3 7 7 13".parse().unwrap(), Target::CLASSIC);
    assert!(solutions.iter().any(|solution| solution.to_string() == "7*3+13-7-3"));
}

#[test]
fn hints_tell_of_plain_sums_and_idle_cards() {
    assert_eq!(easiest("4 5 6 9", Rules::CLASSIC).hint(), "Just add them all");
    assert_eq!(easiest("3 3 3 8", Rules::CLASSIC).hint(), "Some cards only have to cancel each other out");
}

/// Works out text from left to right, as a pupil would, and notes each step.
struct Reader<'a> {
    rest: &'a str,
    steps: Vec<(Ratio<i128>, char, Ratio<i128>)>,
}

impl Reader<'_> {
    fn chain(&mut self, is_sum: bool) -> Ratio<i128> {
        let symbols = if is_sum { ['+', '-'] } else { ['*', '/'] };
        let mut value = self.member(is_sum);
        while let Some(symbol) = self.rest.chars().next().filter(|symbol| symbols.contains(symbol)) {
            self.rest = &self.rest[1..];
            let right = self.member(is_sum);
            self.steps.push((value, symbol, right));
            value = match symbol {
                '+' => value + right,
                '-' => value - right,
                '*' => value * right,
                _ => value / right,
            };
        }
        value
    }

    fn member(&mut self, is_term: bool) -> Ratio<i128> {
        if is_term {
            return self.chain(false);
        }
        if let Some(inside) = self.rest.strip_prefix('(') {
            self.rest = inside;
            let value = self.chain(true);
            self.rest = &self.rest[1..];
            return value;
        }
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (number, rest) = self.rest.split_at(digits);
        self.rest = rest;
        number.parse().unwrap()
    }
}

fn assert_steps_follow(solution: &Expression) {
    let text = solution.to_string();
    let mut reader = Reader { rest: &text, steps: Vec::new() };
    reader.chain(true);
    let steps = solution.step_list();
    let steps = Vec::from_iter(steps.iter().map(|step| (step.left(), step.operator(), step.right())));
    assert_eq!(steps, reader.steps, "{text}");
}

#[test]
fn every_solution_is_correct_and_distinct_and_its_steps_follow_it() {
    let deck: Deck = "0..9".parse().unwrap();
    let mut all_rules = vec![Rules::CLASSIC, Rules::CLASSIC.without_fractions(), Rules::COUNTDOWN];
    for operators in ["+-*", "+*/", "-*/", "+-/", "*/", "-/", "+/", "-*"] {
        let rules = Rules::CLASSIC.with_operators(operators.parse().unwrap());
        all_rules.extend([rules, rules.without_fractions()]);
    }
    let mut checked = 0;
    for (seed, rules) in all_rules.into_iter().enumerate() {
        let solver = Solver::for_deck(rules, &deck);
        for (size, hands) in [(3, 40), (4, 60), (5, 16), (6, 2)] {
            for (turn, hand) in deck.deal(HandSize::new(size).unwrap(), seed as u64).take(hands).enumerate() {
                let target = Target::new([24, 6, 1, 10][turn % 4]).unwrap();
                let solutions = solver.solutions(&hand, target);
                let reread = Vec::from_iter(solutions.iter().map(|found| plain::parse(&found.to_string())));
                assert_eq!(plain::count_distinct(&reread), solutions.len(), "{hand} {target} {rules:?}");
                for solution in solutions.iter().chain(&solver.any_solution(&hand, target)) {
                    let marking = check(&solution.to_string(), &(&hand).into(), target.into(), rules);
                    assert_eq!(marking.verdict, Verdict::Correct, "{solution} {rules:?}");
                    assert_steps_follow(solution);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 2_000);
}
