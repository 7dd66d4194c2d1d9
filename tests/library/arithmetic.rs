use std::collections::BTreeSet;

use cardsweep::arithmetic::{Deck, Hand, HandSize, Number, Rules, Solver, Summary, Target, Verdict, check};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::plain_solver::{self as plain, numbers_in};

fn summary(hand: &str) -> Summary {
    Solver::new(Rules::CLASSIC).summarize(&hand.parse().unwrap(), Target::CLASSIC)
}

fn hand_of(numbers: &[u64]) -> Hand {
    Hand::new(&Vec::from_iter(numbers.iter().map(|&number| Number::new(number).unwrap()))).unwrap()
}

fn rules_of(operators: &str, whole: bool) -> Rules {
    let rules = Rules::CLASSIC.with_operators(operators.parse().unwrap());
    if whole { rules.without_fractions() } else { rules }
}

/// Holds every answer about a hand against the plain solver.
fn assert_agrees(solver: &Solver, hand: &Hand, target: Target, operators: &str, whole: bool) {
    let case = format!("{hand} -> {target} with {operators}, whole: {whole}");
    let numbers = numbers_in(&hand.to_string());
    let mut expected = plain::expressions(&numbers, operators, Some(i128::from(target.get()).into()));
    expected.retain(|plain| plain.is_whole || !whole);

    let summary = solver.summarize(hand, target);
    assert_eq!(summary.expressions, expected.len() as u64, "{case}");
    assert_eq!(summary.solutions, plain::count_distinct(&expected) as u64, "{case}");
    assert_eq!(
        summary.needs_fractions,
        !expected.is_empty() && expected.iter().all(|plain| !plain.is_whole),
        "{case}"
    );

    let mut listed = Vec::from_iter(
        solver.expressions(hand, target).map(|found| plain::parse(&format!("{found:#}")).text.clone()),
    );
    listed.sort();
    assert_eq!(listed, Vec::from_iter(expected.iter().map(|plain| plain.text.clone())), "{case}");

    let solutions = solver.solutions(hand, target);
    let any = solver.any_solution(hand, target);
    assert_eq!((solutions.len() as u64, any.is_some()), (summary.solutions, !expected.is_empty()), "{case}");
    let reread = Vec::from_iter(solutions.iter().map(|solution| plain::parse(&solution.to_string())));
    assert_eq!(plain::count_distinct(&reread), solutions.len(), "{case}");
    for solution in solutions.iter().chain(&summary.solution).chain(&any) {
        let read = plain::parse(&solution.to_string());
        assert!(expected.iter().any(|plain| plain.text == read.text), "{case}: {solution}");
        let marking = check(&solution.to_string(), &hand.into(), target.into(), rules_of(operators, whole));
        assert_eq!(marking.verdict, Verdict::Correct, "{case}: {solution}");
        assert!(solution.steps().ends_with(&format!(" = {target}")), "{case}: {solution}");
    }
}

#[test]
fn every_classic_hand_agrees_with_the_plain_solver() {
    let solver = Solver::new(Rules::CLASSIC);
    let hands = Vec::from_iter(Deck::classic().hands(HandSize::CLASSIC));
    assert!(hands.len() == 1_820 && hands.is_sorted());
    hands.par_iter().for_each(|hand| assert_agrees(&solver, hand, Target::CLASSIC, "+-*/", false));
}

#[test]
fn the_classic_sweep_gives_the_published_totals() {
    let (deck, solver) = (Deck::classic(), Solver::new(Rules::CLASSIC));
    let mut totals = [0; 5];
    for hand in deck.hands(HandSize::CLASSIC) {
        let summary = solver.summarize(&hand, Target::CLASSIC);
        let solvable = u64::from(summary.solutions > 0);
        let deals = solvable * deck.deals(&hand).unwrap();
        let figures =
            [solvable, summary.solutions, summary.expressions, summary.needs_fractions.into(), deals];
        totals = std::array::from_fn(|index| totals[index] + figures[index]);
    }
    assert_eq!(totals, [1_362, 3_017, 53_282, 16, 217_817]);
    assert_eq!(deck.deal_count(HandSize::CLASSIC), 270_725);
}

#[test]
fn the_hands_that_simple_solvers_miss() {
    let counts =
        ["3 3 8 8", "10 12 12 12", "1 7 9 10", "1 4 5 6", "5 5 7 9"].map(|hand| summary(hand).solutions);
    assert_eq!(counts, [1, 1, 1, 2, 0]);
    assert_eq!(summary("1 2 3 4").expressions, 242);
    assert_eq!(summary("3 3 8 8").solution.unwrap().steps(), "8 / 3 = 8/3; 3 - (8/3) = 1/3; 8 / (1/3) = 24");
}

#[test]
fn a_seed_always_deals_the_same_hands() {
    let hands =
        Vec::from_iter(Deck::classic().deal(HandSize::CLASSIC, 7).take(2).map(|hand| hand.to_string()));
    assert_eq!(hands, ["3 10 11 12", "7 12 12 13"]);
    let small: Deck = "1..2".parse().unwrap();
    let possible =
        BTreeSet::from_iter(small.deal("7".parse().unwrap(), 0).take(100).map(|hand| hand.to_string()));
    assert_eq!(Vec::from_iter(possible), ["1 1 1 1 2 2 2", "1 1 1 2 2 2 2"]);
}

fn number() -> impl Strategy<Value = u64> {
    prop_oneof![5 => 0..=4u64, 4 => 0..=13u64, 1 => 990..=1000u64]
}

fn operators() -> impl Strategy<Value = String> {
    let some = prop::sample::subsequence(vec!['+', '-', '*', '/'], 1..=4).prop_map(String::from_iter);
    prop_oneof![Just("+-*/".to_owned()), some]
}

/// Checks a target that the first four numbers can make, so that there is usually something to count.
fn assert_agrees_on_some_target(numbers: &[u64], operators: &str, whole: bool, pick: prop::sample::Index) {
    let first = Vec::from_iter(numbers.iter().take(4).map(|&number| i128::from(number)));
    let values = plain::expressions(&first, operators, None)
        .into_iter()
        .map(|plain| plain.value)
        .filter(|value| value.is_integer());
    let targets = values.filter_map(|value| Target::new(value.to_integer().try_into().ok()?).ok());
    let targets = Vec::from_iter(BTreeSet::from_iter(targets.chain([Target::CLASSIC])));
    assert_agrees(
        &Solver::new(rules_of(operators, whole)),
        &hand_of(numbers),
        *pick.get(&targets),
        operators,
        whole,
    );
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    #[test]
    fn small_hands_agree_under_any_rules(numbers in prop::collection::vec(number(), 2..=4), operators in operators(), whole: bool, pick: prop::sample::Index) {
        assert_agrees_on_some_target(&numbers, &operators, whole, pick);
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn five_cards_agree_under_any_rules(numbers in [number(), number(), number(), number(), number()], operators in operators(), whole: bool, pick: prop::sample::Index) {
        assert_agrees_on_some_target(&numbers, &operators, whole, pick);
    }

    #[test]
    fn six_cards_agree_with_few_operators(numbers in prop::collection::vec(0..=2u64, 6), operators in prop::sample::select(vec!["+-", "-/", "+*"]), whole: bool, target in 1..5u64) {
        assert_agrees(&Solver::new(rules_of(operators, whole)), &hand_of(&numbers), Target::new(target)?, operators, whole);
    }
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let solver = Solver::new(Rules::CLASSIC);
    for (hand, target) in
        [("1000 1000 1000 1000 1000 1000 1000", 1_000_000), ("994 995 996 997 998 999 1000", 999_000)]
    {
        let solutions = solver.solutions(&hand.parse().unwrap(), Target::new(target).unwrap());
        assert!(!solutions.is_empty());
        for text in solutions.iter().map(ToString::to_string) {
            assert_eq!(
                (plain::parse(&text).value, numbers_in(&text)),
                (i128::from(target).into(), numbers_in(hand))
            );
        }
    }
}
