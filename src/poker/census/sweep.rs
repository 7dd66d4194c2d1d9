//! A sweep over every hand of one size.

use super::counters::{ByCategory, ByStrength, Counter};
use super::counts::CategoryCounts;
use super::walk::Walk;
use crate::cards::{Card, CardError, CardSet};
use crate::poker::holding::StartingHand;
use crate::poker::kernel::Kernel;
use crate::poker::ranking::Ranking;
use crate::poker::strength::Strength;
use crate::sweep::{Cancelled, Progress, threads};

/// A sweep over every hand of one size.
///
/// ```
/// use cardsweep::cards::CardSet;
/// use cardsweep::holdem::{Category, Census};
///
/// let by_the_river = Census::new(7, "AsKs".parse()?, CardSet::EMPTY)?.by_category();
/// assert_eq!(by_the_river.hands(Category::RoyalFlush), 1_084);
/// assert_eq!(by_the_river.total(), 2_118_760);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Census {
    ranking: Ranking,
    cards: usize,
    given: CardSet,
    dead: CardSet,
    kernel: Kernel,
}

/// Why there is nothing to sweep.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CensusError {
    /// A hand size other than 5, 6 or 7.
    #[error("a hand has 5, 6 or 7 cards, not {0}")]
    Size(usize),
    /// A card that must be in every hand and in none.
    #[error("{0} is both given and dead; it can be only one of them")]
    GivenAndDead(Card),
    /// More cards are given than there is room for: the number given, and the room.
    #[error("{0} cards are given, but there is room for at most {1}")]
    TooManyGiven(usize, usize),
    /// Too many cards are dead: the number left, and the hand size.
    #[error("only {0} cards are not dead, and a hand needs {1}")]
    TooFewLeft(usize, usize),
    /// A card that is not in the deck, or that is named twice.
    #[error(transparent)]
    Cards(#[from] CardError),
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Census {
    pub(crate) fn in_ranking(
        ranking: Ranking,
        cards: usize,
        given: CardSet,
        dead: CardSet,
    ) -> Result<Self, CensusError> {
        ranking.check_in_deck(given | dead)?;
        let left = (ranking.deck() - dead).len();
        if !(5..=7).contains(&cards) {
            Err(CensusError::Size(cards))
        } else if let Some(card) = (given & dead).iter().next() {
            Err(CensusError::GivenAndDead(card))
        } else if given.len() > cards {
            Err(CensusError::TooManyGiven(given.len(), cards))
        } else if left < cards {
            Err(CensusError::TooFewLeft(left, cards))
        } else {
            Ok(Self { ranking, cards, given, dead, kernel: Kernel::default() })
        }
    }

    /// The same sweep, counted by `kernel` instead of the fastest one.
    #[must_use]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Counts the hands of each category.
    pub fn by_category(&self) -> CategoryCounts {
        self.categories_from(&[self.given])
    }

    /// Counts the hands of each strength that occurs, best first.
    pub fn by_strength(&self) -> Vec<(Strength, u64)> {
        self.sweep(&[self.given], || ByStrength::new(self.ranking)).into_counts()
    }

    /// Counts, for each starting hand, the categories of the hands that hold it.
    ///
    /// The counts are for one holding of the starting hand. Given or dead cards make its
    /// holdings differ, so then they are summed over all that can still be dealt; given
    /// cards are the board, and no part of a holding.
    pub fn starting_hands(
        &self,
        progress: &Progress,
    ) -> Result<Vec<(StartingHand, CategoryCounts)>, CensusError> {
        if self.given.len() + 2 > self.cards {
            return Err(CensusError::TooManyGiven(self.given.len(), self.cards - 2));
        }
        let hands = Vec::from_iter(StartingHand::all_in(self.ranking));
        progress.start(hands.len() as u64);
        threads::try_map(hands, |hand| {
            progress.check()?;
            let counts = self.categories_with(hand);
            progress.advance(1);
            Ok((hand, counts))
        })
    }

    /// The same, without progress.
    #[deprecated(note = "use `Census::starting_hands`")]
    pub fn by_starting_hand(&self) -> Result<Vec<(StartingHand, CategoryCounts)>, CensusError> {
        self.starting_hands(&Progress::new())
    }

    fn categories_with(&self, hand: StartingHand) -> CategoryCounts {
        let known = self.given | self.dead;
        let mut starts = Vec::new();
        for holding in hand.holdings().map(CardSet::from) {
            if !holding.overlaps(known) {
                starts.push(holding | self.given);
            }
        }
        if known.is_empty() {
            starts.truncate(1);
        }
        self.categories_from(&starts)
    }

    fn categories_from(&self, starts: &[CardSet]) -> CategoryCounts {
        CategoryCounts {
            tally: self.sweep(starts, || ByCategory::new(self.kernel)).tally,
            ranking: self.ranking,
        }
    }

    /// Visits every way to complete each of `starts`.
    fn sweep<C: Counter>(&self, starts: &[CardSet], new: impl Fn() -> C + Sync + Send) -> C {
        let walks: Vec<Walk> =
            starts.iter().flat_map(|&given| Walk::all(self.ranking, self.cards, given, self.dead)).collect();
        let Ok(counters) = threads::try_fold(&walks, &new, |counter, walk| {
            walk.visit(counter);
            Ok::<(), std::convert::Infallible>(())
        });
        counters.into_iter().reduce(C::merge).unwrap_or_else(new)
    }
}
