//! Data sets: what is drawn, how evenly, and what is held out.

use std::collections::{BTreeMap, BTreeSet};

use cardsweep::arithmetic::dataset::{Dataset, DatasetError, DatasetOptions, DatasetRow, HoldOut, Split};
use cardsweep::arithmetic::puzzles::Game;
use cardsweep::arithmetic::{Hand, HandSize, Level, Rules, Target, Targets, Verdict, check};
use cardsweep::sweep::Progress;

use crate::on_threads;
use crate::plain_solver::{self as plain, numbers_in};

type Puzzle = (Hand, Target);

fn game(values: &str, rules: Rules) -> Game {
    Game::new(values.parse().unwrap(), Target::CLASSIC, rules)
}

fn options(count: usize, seed: u64, sizes: &str, targets: &str) -> DatasetOptions {
    DatasetOptions::new(count, seed).with_sizes(sizes.parse().unwrap()).with_targets(targets.parse().unwrap())
}

fn draw(game: &Game, options: &DatasetOptions) -> Result<Vec<DatasetRow>, DatasetError> {
    Ok(Dataset::draw(game, options, &Progress::new())?.rows)
}

fn puzzles(rows: &[DatasetRow]) -> BTreeSet<Puzzle> {
    rows.iter().map(|row| (row.hand(), row.target)).collect()
}

/// By the plain solver.
fn solvable_puzzles(game: &Game, size: u64, targets: &str) -> BTreeSet<Puzzle> {
    let targets: Targets = targets.parse().unwrap();
    let mut solvable = BTreeSet::new();
    for hand in game.deck().hands(HandSize::new(size).unwrap()) {
        for expression in plain::expressions(&numbers_in(&hand.to_string()), "+-*/", None) {
            let whole =
                u64::try_from(expression.value.to_integer()).ok().filter(|_| expression.value.is_integer());
            let target = whole.and_then(|whole| Target::new(whole).ok());
            if let Some(target) = target.filter(|target| targets.list().binary_search(target).is_ok()) {
                solvable.insert((hand.clone(), target));
            }
        }
    }
    solvable
}

/// Draws `count` again and again, and holds how often each solvable puzzle came to a chi-squared test.
fn assert_uniform(values: &str, targets: &str, count: usize, seeds: u64) {
    let game = game(values, Rules::CLASSIC);
    let solvable = solvable_puzzles(&game, 2, targets);
    let mut times = BTreeMap::from_iter(solvable.iter().map(|puzzle| (puzzle.clone(), 0.0)));
    let targets: Targets = targets.parse().unwrap();
    for seed in 0..seeds {
        let options =
            DatasetOptions::new(count, seed).with_sizes("2".parse().unwrap()).with_targets(targets.clone());
        for puzzle in puzzles(&draw(&game, &options).unwrap()) {
            *times.get_mut(&puzzle).unwrap() += 1.0;
        }
    }
    let cells = solvable.len() as f64;
    let chance = count as f64 / cells;
    let (mean, variance) = (seeds as f64 * chance, seeds as f64 * chance * (1.0 - chance));
    let statistic: f64 = times.values().map(|times| (times - mean).powi(2) / variance).sum();
    assert!((statistic - cells).abs() < 4.0 * (2.0 * cells).sqrt(), "{statistic} for {cells} puzzles");
}

#[test]
fn the_draw_is_uniform_by_every_method() {
    // Tries among the targets, tries among each hand's values, and most of a game, which is gone through.
    assert_uniform("1..12", "1..10", 20, 300);
    assert_uniform("1..12", "1..2000", 40, 300);
    assert_uniform("1..25", "1..10", 250, 60);
}

#[test]
fn every_puzzle_can_be_asked_for_but_not_one_more() {
    let game = game("1..8", Rules::CLASSIC);
    let solvable = solvable_puzzles(&game, 3, "1..40");
    assert_eq!(puzzles(&draw(&game, &options(solvable.len(), 1, "3", "1..40")).unwrap()), solvable);
    let refusal = draw(&game, &options(solvable.len() + 1, 1, "3", "1..40")).unwrap_err();
    assert!(
        matches!(refusal, DatasetError::TooFewExist { existing, .. } if existing == solvable.len() as u64)
    );

    let others = options(120 * 40 - solvable.len(), 1, "3", "1..40").with_unsolvable("1".parse().unwrap());
    let unsolvable = puzzles(&draw(&game, &others).unwrap());
    assert!(unsolvable.is_disjoint(&solvable) && unsolvable.len() + solvable.len() == 120 * 40);
}

#[test]
fn rows_are_different_even_graded_and_alike_on_any_threads() {
    let rules = Rules::CLASSIC.with_operators("+-*".parse().unwrap());
    let game = game("1..30", rules);
    let options = options(2_000, 3, "3..4", "1..50").with_unsolvable("10%".parse().unwrap());
    let rows = on_threads(1, || draw(&game, &options).unwrap());
    assert_eq!(rows, on_threads(5, || draw(&game, &options).unwrap()));
    assert_eq!(puzzles(&rows).len(), 2_000);
    assert!((30..70).contains(&rows[..100].iter().filter(|row| row.numbers().len() == 3).count()));
    assert!(rows.iter().filter(|row| row.numbers().is_sorted()).count() < 400);

    for size in [3, 4] {
        let mut of_size = Vec::from_iter(rows.iter().filter(|row| row.numbers().len() == size));
        of_size.sort_by_key(|row| row.difficulty);
        assert_eq!((of_size.len(), of_size.iter().filter(|row| row.solutions == 0).count()), (1_000, 100));
        assert!(of_size.is_sorted_by_key(|row| row.level));
        for level in Level::ALL {
            assert!((215..235).contains(&of_size.iter().filter(|row| row.level == Some(level)).count()));
        }
    }
    for row in &rows {
        let Some(solution) = &row.solution else { continue };
        let marking = check(&solution.to_string(), &(&row.hand()).into(), row.target.into(), rules);
        assert_eq!(marking.verdict, Verdict::Correct);
    }
}

#[test]
fn nothing_that_is_held_out_is_trained_on() {
    let game = game("1..9", Rules::CLASSIC);
    for hold_out in [HoldOut::Numbers, HoldOut::Target] {
        let options = options(2_000, 5, "3..4", "1..60").with_test("0.2".parse().unwrap(), hold_out);
        let rows = draw(&game, &options).unwrap();
        let (test, train): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.split == Split::Test);
        let key = |row: &&DatasetRow| match hold_out {
            HoldOut::Numbers => row.hand().to_string(),
            _ => row.target.to_string(),
        };
        assert!((380..420).contains(&test.len()), "{}", test.len());
        assert!(BTreeSet::from_iter(test.iter().map(key)).is_disjoint(&train.iter().map(key).collect()));
    }
    let one_target = DatasetOptions::new(50, 5).with_test("0.2".parse().unwrap(), HoldOut::Target);
    assert!(matches!(draw(&game, &one_target), Err(DatasetError::NothingToHoldOut { .. })));
}

#[test]
fn a_draw_can_be_cancelled() {
    let progress = Progress::new();
    progress.cancel();
    let drawn = Dataset::draw(&Game::classic(), &DatasetOptions::new(100, 1), &progress);
    assert!(matches!(drawn, Err(DatasetError::Cancelled(_))));
}
