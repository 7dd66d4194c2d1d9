//! The 24 game and its relatives: sweeping, solving and drawing hands.

use std::sync::Arc;

use cardsweep::arithmetic::dataset::{Dataset, DatasetOptions, HoldOut, Share};
use cardsweep::arithmetic::puzzles::{
    self, Dealer, DrawSize, LevelScale, Listing, OwnList, SolutionRow, Sweep, Term, tabulate_targets,
};
use cardsweep::arithmetic::{Hand, HandSize, Model, Operators, Target, Targets};
use cardsweep::sweep::Progress;
use cardsweep::table::Row;
use pyo3::prelude::*;

use super::choice::HandChoice;
use super::rows::{read_pairs, row_for_each, rules};
use crate::columns::Table;
use crate::error::{Outcome, in_row, value_error};
use crate::options::{Parsed, parse_spans, positive, positive_or_none, whole_number};
use crate::threads::Threads;

const ROWS_PER_JOB: usize = 64;

/// A deck, a target, rules and a model of difficulty, with the threads to work on.
#[pyclass(frozen, module = "cardsweep._native")]
pub struct Game {
    game: Arc<puzzles::Game>,
    threads: Threads,
}

impl Game {
    fn run(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&puzzles::Game, &Progress) -> Outcome<Table> + Send + 'static,
    ) -> PyResult<Table> {
        let game = Arc::clone(&self.game);
        self.threads.run(py, move |progress| work(&game, progress))
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(
        values: &Bound<'_, PyAny>,
        target: Parsed<Target>,
        whole: bool,
        operators: Parsed<Operators>,
        weights: Option<Vec<(String, f64)>>,
        threads: Threads,
    ) -> PyResult<Self> {
        let mut game = puzzles::Game::new(parse_spans(values)?, target.0, rules(false, whole, operators.0));
        if let Some(weights) = weights {
            let model = Model::from_weights(weights.iter().map(|(name, weight)| (name.as_str(), *weight)));
            game = game.with_model(model.map_err(value_error)?);
        }
        Ok(Self { game: Arc::new(game), threads })
    }

    fn sweep(&self, py: Python<'_>, choice: &HandChoice, solvable_only: bool) -> PyResult<Table> {
        let choice = choice.0.clone();
        self.run(py, move |game, progress| {
            if solvable_only {
                gather(&Sweep::solvable(game, &choice)?, progress)
            } else {
                gather(&Sweep::graded(game, &choice)?, progress)
            }
        })
    }

    fn sweep_targets(&self, cards: Parsed<HandSize>, targets: &Bound<'_, PyAny>) -> PyResult<Table> {
        let (py, targets) = (targets.py(), parse_spans(targets)?);
        self.run(py, move |game, progress| {
            Ok(Table::of(tabulate_targets(game, cards.0, &targets, progress)?))
        })
    }

    fn solve(&self, py: Python<'_>, hand: Parsed<Hand>, all: bool, one_solution: bool) -> PyResult<Table> {
        let listing = if one_solution { Listing::Easiest } else { listing(all) };
        self.run(py, move |game, progress| solutions(game, &hand.0, listing, progress))
    }

    fn grade(&self, hands: &Bound<'_, PyAny>, targets: &Bound<'_, PyAny>) -> PyResult<Table> {
        let puzzles: Vec<(Hand, Target)> = read_pairs(hands, targets)?;
        self.run(hands.py(), move |game, progress| {
            row_for_each(&puzzles, ROWS_PER_JOB, progress, |(hand, target)| {
                Ok(game.grade(hand.clone(), *target))
            })
        })
    }

    fn deal(&self, choice: &HandChoice, seed: &Bound<'_, PyAny>, all: bool) -> PyResult<Table> {
        let (py, choice, seed) = (seed.py(), choice.0.clone(), whole_number("seed", seed, 0)?);
        self.run(py, move |game, progress| {
            let hand = Dealer::new(game, &choice)?.deal(seed, progress)?;
            solutions(game, &hand, listing(all), progress)
        })
    }

    fn all_puzzles(&self, py: Python<'_>, choice: &HandChoice, relative: bool) -> PyResult<Table> {
        let choice = choice.0.clone();
        self.run(py, move |game, progress| {
            Ok(table_of(&Term::all(game, &choice, scale(relative), progress)?))
        })
    }

    fn draw_puzzles(
        &self,
        choice: &HandChoice,
        relative: bool,
        count: &Bound<'_, PyAny>,
        sheets: Option<&Bound<'_, PyAny>>,
        seed: &Bound<'_, PyAny>,
    ) -> PyResult<Table> {
        let (choice, seed) = (choice.0.clone(), whole_number("seed", seed, 0)?);
        let mut size = DrawSize::new(positive("count", count)?);
        if let Some(sheets) = positive_or_none("sheets", sheets)? {
            size = size.for_sheets(sheets);
        }
        self.run(count.py(), move |game, progress| {
            Ok(table_of(&Term::draw(game, &choice, scale(relative), size, seed, progress)?))
        })
    }

    fn own_puzzles(
        &self,
        hands: &Bound<'_, PyAny>,
        targets: &Bound<'_, PyAny>,
        relative: bool,
    ) -> PyResult<Table> {
        let puzzles: Vec<(Hand, Target)> = read_pairs(hands, targets)?;
        self.run(hands.py(), move |game, progress| {
            let mut list = OwnList::new(game);
            for (row, (hand, target)) in puzzles.into_iter().enumerate() {
                progress.check()?;
                let own_target = (target != game.target()).then_some(target);
                list.add(hand, own_target, None).map_err(|error| in_row(row, error))?;
            }
            Ok(table_of(&list.finish(scale(relative), progress)?))
        })
    }

    #[expect(clippy::too_many_arguments, reason = "they are the command's options")]
    fn dataset(
        &self,
        count: &Bound<'_, PyAny>,
        cards: &Bound<'_, PyAny>,
        targets: &Bound<'_, PyAny>,
        test: Option<Parsed<Share>>,
        hold_out: Parsed<HoldOut>,
        unsolvable: Option<Parsed<Share>>,
        seed: &Bound<'_, PyAny>,
    ) -> PyResult<Table> {
        let share = |share: Option<Parsed<Share>>| share.map_or(Share::NONE, |share| share.0);
        let options = DatasetOptions::new(positive("count", count)?, whole_number("seed", seed, 0)?)
            .with_sizes(parse_spans(cards)?)
            .with_targets(parse_spans::<Targets>(targets)?)
            .with_test(share(test), hold_out.0)
            .with_unsolvable(share(unsolvable));
        self.run(count.py(), move |game, progress| {
            Ok(Table::of(&Dataset::draw(game, &options, progress)?.rows))
        })
    }
}

fn listing(all: bool) -> Listing {
    if all { Listing::Expressions } else { Listing::Distinct }
}

fn scale(relative: bool) -> LevelScale {
    if relative { LevelScale::Relative } else { LevelScale::Seconds }
}

fn gather<R: Row + Send>(sweep: &Sweep<'_, R>, progress: &Progress) -> Outcome<Table> {
    let mut table = Table::new(R::COLUMNS);
    sweep.stream(progress, |rows| rows, |rows| table.extend(rows, progress))?;
    Ok(table)
}

fn solutions(game: &puzzles::Game, hand: &Hand, listing: Listing, progress: &Progress) -> Outcome<Table> {
    let mut table = Table::new(SolutionRow::COLUMNS);
    table.extend(SolutionRow::all(game, hand, listing), progress)?;
    Ok(table)
}

fn table_of(term: &Term) -> Table {
    Table::new(&term.columns()).with_rows(term.rows()).with_warnings(&term.warnings)
}
