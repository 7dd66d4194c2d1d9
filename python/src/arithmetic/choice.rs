//! The keywords that say which of a game's hands are wanted.

use cardsweep::arithmetic::{HandSize, Level, puzzles};
use pyo3::prelude::*;

use super::rows::read_pairs;
use crate::options::Parsed;

/// Which of a game's hands are wanted.
#[pyclass(frozen, module = "cardsweep._native")]
pub struct HandChoice(pub puzzles::HandChoice);

#[pymethods]
impl HandChoice {
    #[new]
    fn new(
        cards: Parsed<HandSize>,
        levels: Vec<Parsed<Level>>,
        one_solution: bool,
        excluded_hands: &Bound<'_, PyAny>,
        excluded_targets: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let levels = Vec::from_iter(levels.into_iter().map(|level| level.0));
        let mut choice = puzzles::HandChoice::new(cards.0).with_levels(&levels);
        if one_solution {
            choice = choice.with_one_solution();
        }
        for (hand, target) in read_pairs(excluded_hands, excluded_targets)? {
            choice.exclude(hand, target);
        }
        Ok(Self(choice))
    }
}
