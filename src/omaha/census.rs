//! The categories of every deal of four cards and a board.

use super::classes::RankBoard;
use super::grades::{Grader, count_hands};
use super::tables::Lows;
use crate::cards::{CardError, CardSet, Suit};
use crate::poker::{CategoryCounts, CensusError, Ranking, Strength};
use crate::sweep::{Cancelled, Progress};

const HAND_SIZE: usize = 4;
const BOARD_SIZE: usize = 5;

/// A sweep over every deal of a hand of four cards and a board of five. It counts them by classes.
///
/// ```
/// use cardsweep::cards::CardSet;
/// use cardsweep::omaha::Census;
/// use cardsweep::poker::Category;
/// use cardsweep::sweep::Progress;
///
/// let census = Census::new("AsKs 7h7d".parse()?, "Qs Js 2c".parse()?, CardSet::EMPTY)?;
/// assert_eq!(census.by_category(&Progress::new())?.hands(Category::RoyalFlush), 44);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Census {
    given: CardSet,
    board: CardSet,
    dead: CardSet,
}

impl Census {
    /// The deals whose hand has all of `given`, whose board has all of `board`, and that have none of `dead`.
    pub fn new(given: CardSet, board: CardSet, dead: CardSet) -> Result<Self, CensusError> {
        if let Some(card) = (given & dead).highest() {
            return Err(CensusError::GivenAndDead(card));
        }
        given.join(board)?.join(dead)?;
        let left = (CardSet::DECK - dead).len();
        if given.len() > HAND_SIZE {
            Err(CensusError::TooManyGiven(given.len(), HAND_SIZE))
        } else if board.len() > BOARD_SIZE {
            Err(CardError::Count { expected: "a board of up to 5 cards", found: board.len() }.into())
        } else if left < HAND_SIZE + BOARD_SIZE {
            Err(CensusError::TooFewLeft(left, HAND_SIZE + BOARD_SIZE))
        } else {
            Ok(Self { given, board, dead })
        }
    }

    /// Counts the deals of each category.
    pub fn by_category(&self, progress: &Progress) -> Result<CategoryCounts, Cancelled> {
        let mut categories = ByCategory(vec![0]);
        categories.0.extend(Strength::all().map(|strength| strength.category() as u8));
        let undealt = CardSet::DECK - self.given - self.board - self.dead;
        let mut counts = CategoryCounts { tally: [0; 10], ranking: Ranking::Standard };
        for (grade, deals) in count_hands(&categories, self.given, self.board, undealt, progress)?.by_grade()
        {
            counts.tally[usize::from(grade.high)] += deals;
        }
        Ok(counts)
    }
}

/// The category of each strength, by its number.
struct ByCategory(Vec<u8>);

impl Grader for ByCategory {
    type Standard = ();

    fn standard(&self, _: &RankBoard, _: Option<(Suit, u16)>) {}

    /// Five of a kind has no strength, but neither can it be dealt.
    #[inline]
    fn high(&self, (): (), strength: u16) -> u8 {
        self.0.get(usize::from(strength)).copied().unwrap_or(0)
    }

    #[inline]
    fn low(&self, (): (), _: &Lows, _: u16) -> u8 {
        0
    }

    fn own_cards(&self) -> CardSet {
        CardSet::EMPTY
    }
}
