//! What hold'em and short deck have, and Omaha does not or has in its own way.

use cardsweep::holdem;
use cardsweep::holdem::hits::{ClassSet, RangeFilter, RangeTextRow};
use cardsweep::poker::{
    CategoryRow, Census, Holding, Kernel, Outs, Preflop, Range, RankRow, RankedHand, StartingHandRow, Variant,
};
use cardsweep::short_deck::{self, Order};
use numpy::PyArray1;
use pyo3::prelude::*;

use super::evaluate::{evaluate_many, order};
use crate::cards::{Cards, range_text};
use crate::columns::Table;
use crate::error::value_error;
use crate::options::{Parsed, choose, positive};
use crate::threads::Threads;

const SUMMED_HOLDINGS: &str =
    "known cards make a hand's holdings differ, so `hands` is summed over all its live holdings";

#[derive(Clone, Copy)]
enum Grouping {
    Category,
    Rank,
    StartingHand,
}

const GROUPINGS: [(&str, Grouping); 3] =
    [("category", Grouping::Category), ("rank", Grouping::Rank), ("starting-hand", Grouping::StartingHand)];

/// Hold'em, or short deck in one of its orders.
#[pyclass(frozen, module = "cardsweep._native")]
pub struct TwoCardGame {
    short_deck: Option<Order>,
}

impl TwoCardGame {
    pub fn variant(&self) -> Variant {
        self.short_deck.map_or(holdem::GAME, short_deck::game)
    }
}

#[pymethods]
impl TwoCardGame {
    #[staticmethod]
    fn holdem() -> Self {
        Self { short_deck: None }
    }

    #[staticmethod]
    fn short_deck(trips_beat_straight: bool) -> Self {
        Self { short_deck: Some(order(trips_beat_straight)) }
    }

    fn evaluate_many<'py>(
        &self,
        hands: &Bound<'py, PyAny>,
        threads: Threads,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        evaluate_many(hands, threads, self.short_deck)
    }

    fn sweep(
        &self,
        cards: &Bound<'_, PyAny>,
        by: &str,
        given: Cards,
        dead: Cards,
        kernel: &str,
        threads: Threads,
    ) -> PyResult<Table> {
        let (size, by) = (positive("cards", cards)?, choose("by", by, &GROUPINGS)?);
        let kernels = [
            ("auto", Some(Kernel::default())),
            ("portable", Some(Kernel::portable())),
            ("avx2", Kernel::avx2()),
        ];
        let kernel =
            choose("kernel", kernel, &kernels)?.ok_or_else(|| value_error("this processor has no AVX2"))?;
        let (given, dead) = (given.set(), dead.set());
        let census = match self.short_deck {
            None => Census::new(size, given, dead),
            Some(order) => short_deck::census(order, size, given, dead),
        };
        let census = census.map_err(value_error)?.with_kernel(kernel);
        threads.run(cards.py(), move |_| match by {
            Grouping::Category => Ok(Table::of(CategoryRow::all(&census.by_category()))),
            Grouping::Rank => Ok(Table::of(RankRow::all(&census.by_strength()))),
            Grouping::StartingHand => {
                let counts =
                    census.by_starting_hand().map_err(|error| format!("{error} beside a starting hand"))?;
                let warning = (!(given | dead).is_empty()).then_some(SUMMED_HOLDINGS);
                Ok(Table::of(StartingHandRow::all(&counts)).with_warnings(warning))
            }
        })
    }

    fn rank(&self, cards: Cards, board: Cards) -> PyResult<Table> {
        let row = match self.short_deck {
            None => RankedHand::new(cards.0, &board.0),
            Some(order) => short_deck::rank(order, cards.0, &board.0),
        };
        Ok(Table::of([row.map_err(value_error)?]))
    }

    fn range(
        &self,
        range: &Bound<'_, PyAny>,
        board: Cards,
        dead: Cards,
        keep: Option<Parsed<ClassSet>>,
        text: bool,
    ) -> PyResult<Table> {
        let written = range_text(range)?;
        let parsed = match self.short_deck {
            None => Range::parse_with_warnings(&written),
            Some(_) => short_deck::parse_range(&written),
        };
        let (range, warnings) = parsed.map_err(value_error)?;
        let mut filter = RangeFilter::new(board.set(), dead.set()).map_err(value_error)?;
        if let Some(Parsed(classes)) = keep {
            filter = filter.keeping(classes).map_err(value_error)?;
        }
        self.variant().known_cards(board.set(), dead.set()).map_err(value_error)?;
        let left = filter.apply(&range);
        let table = if text {
            Table::of([RangeTextRow::new(left.as_ref())])
        } else {
            Table::of(left.iter().flat_map(Range::rows))
        };
        Ok(table.with_warnings(warnings))
    }

    fn preflop(&self, py: Python<'_>, matrix: bool, threads: Threads) -> PyResult<Table> {
        let short_deck = self.short_deck;
        threads.run(py, move |progress| {
            let table = match short_deck {
                None => Preflop::try_compute(progress)?,
                Some(order) => short_deck::preflop(order, progress)?,
            };
            Ok(if matrix { Table::of(table.matrix_rows()) } else { Table::of(table.rows()) })
        })
    }

    fn outs(
        &self,
        py: Python<'_>,
        hands: Vec<Cards>,
        board: Cards,
        dead: Cards,
        threads: Threads,
    ) -> PyResult<Table> {
        let variant = self.variant();
        threads.run(py, move |_| {
            let mut holdings = Vec::new();
            for hand in hands {
                holdings.push(hand.set().to_string().parse::<Holding>()?);
            }
            let (&own, opponents) = holdings.split_first().ok_or("outs takes at least one hand")?;
            Ok(Table::of(Outs::in_game(variant, own, opponents, board.set(), dead.set())?.cards))
        })
    }
}
