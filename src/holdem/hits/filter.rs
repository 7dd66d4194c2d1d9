//! Narrowing a range to the holdings that can be dealt, or to some classes.

use super::board::Board;
use super::class::{ClassChoice, ClassSet};
use super::study::{HitsError, known_cards};
use crate::cards::CardSet;
use crate::columns;
use crate::poker::{Count, Holding, Range};
use crate::table::Cell;

/// Which holdings of a range to keep.
///
/// ```
/// use cardsweep::cards::CardSet;
/// use cardsweep::holdem::hits::RangeFilter;
///
/// let filter = RangeFilter::new("Ks 7h 2d".parse()?, CardSet::EMPTY)?.keeping("overpair+".parse()?)?;
/// assert_eq!(filter.apply(&"AA, QQ, AK".parse()?), Some("AA".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RangeFilter {
    board: CardSet,
    /// The board and the dead cards.
    known: CardSet,
    classes: Option<ClassSet>,
}

impl RangeFilter {
    /// Keeps the holdings that share no card with `board` or `dead`. Either may be empty.
    pub fn new(board: CardSet, dead: CardSet) -> Result<Self, HitsError> {
        if board.len() > 5 {
            return Err(HitsError::BoardSize(board.len()));
        }
        Ok(Self { board, known: known_cards(board, dead)?, classes: None })
    }

    /// Keeps only those that are also in one of `classes`. The board must be a flop, turn or river.
    pub fn keeping(self, classes: ClassSet) -> Result<Self, HitsError> {
        self.classifier()?;
        Ok(Self { classes: Some(classes), ..self })
    }

    /// What is left of `range`, with its weights; None if nothing is.
    pub fn apply(&self, range: &Range) -> Option<Range> {
        range.narrowed(|holding| self.keeps(holding))
    }

    /// The same, but only the holdings that `choice` takes. The board must be a flop, turn or river.
    pub fn apply_choice(&self, range: &Range, choice: &ClassChoice) -> Result<Option<Range>, HitsError> {
        let board = self.classifier()?;
        let is_chosen = |holding| choice.takes(|classes| board.classify(holding).is_in(classes));
        Ok(range.narrowed(|holding| self.keeps(holding) && is_chosen(holding)))
    }

    fn classifier(&self) -> Result<Board, HitsError> {
        match self.board.len() {
            0 => Err(HitsError::NoBoard),
            size @ 1..=2 => Err(HitsError::BoardSize(size)),
            _ => Ok(Board::new(self.board)),
        }
    }

    fn keeps(&self, holding: Holding) -> bool {
        if self.known.overlaps(holding.into()) {
            return false;
        }
        let Some(classes) = self.classes else { return true };
        Board::new(self.board).classify(holding).is_in(classes)
    }
}

/// A whole range in one row: short text that reads back as the range, and the sum of its weights.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeTextRow {
    /// The text, which is empty where nothing is left.
    pub text: String,
    /// The sum of the weights.
    pub combos: f64,
}

impl RangeTextRow {
    /// The row for what [`RangeFilter::apply`] leaves.
    pub fn new(range: Option<&Range>) -> Self {
        match range {
            Some(range) => Self { text: range.short_text(), combos: range.combos() },
            None => Self { text: String::new(), combos: 0.0 },
        }
    }
}

columns! {
    RangeTextRow as row {
        "range": Text => Cell::Text(&row.text),
        "combos": Count => Count::of_combos(row.combos).cell(),
    }
}
