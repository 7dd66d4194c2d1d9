//! Sweeping every hand of one size, and counting what they are.
//!
//! The sweep is cut into *walks*. A walk covers the hands that draw a fixed number of cards from each suit, so
//! whether they hold a flush is known before it starts. The suit that draws the most cards runs along the lanes
//! of a table's row; the other three suits, with the given cards, choose the row.

use std::cmp::Reverse;
use std::convert::Infallible;

use super::evaluate::key;
use super::holding::StartingHand;
use super::kernel::{Kernel, Rows, Tally};
use super::layout::{Block, LANES};
use super::ranking::{Category, Ranking};
use super::strength::Strength;
use super::tables::{masks_of_length, suit_key};
use crate::cards::{Card, CardError, CardSet, Suit};
use crate::columns;
use crate::sweep::{Cancelled, Multisets, Progress, threads};
use crate::table::Cell;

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
    fn sweep<C: Counter>(&self, starts: &[CardSet], new: impl Fn() -> C + Sync) -> C {
        let walks: Vec<Walk> =
            starts.iter().flat_map(|&given| Walk::all(self.ranking, self.cards, given, self.dead)).collect();
        let Ok(counters) = threads::try_fold(&walks, &new, |counter, walk| {
            walk.visit(counter);
            Ok::<(), Infallible>(())
        });
        counters.into_iter().reduce(C::merge).unwrap_or_else(new)
    }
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

/// How many hands fell into each category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CategoryCounts {
    /// By `Category as usize`.
    pub(crate) tally: Tally,
    pub(crate) ranking: Ranking,
}

impl Default for CategoryCounts {
    fn default() -> Self {
        Self { tally: Tally::default(), ranking: Ranking::Standard }
    }
}

impl CategoryCounts {
    /// The hands of one category.
    pub fn hands(&self, category: Category) -> u64 {
        self.tally[category as usize]
    }

    /// The hands of all categories.
    pub fn total(&self) -> u64 {
        self.tally.iter().sum()
    }

    /// The categories in the order of the game, best first.
    pub fn categories(&self) -> [Category; 10] {
        let mut categories = Category::ALL;
        categories.sort_by_key(|&category| Reverse(self.ranking.height(category)));
        categories
    }
}

/// How often one category occurs.
#[derive(Clone, Copy, Debug)]
pub struct CategoryRow {
    category: Category,
    hands: u64,
    this_or_better: u64,
    total: u64,
}

impl CategoryRow {
    /// One for each category, best first.
    pub fn all(counts: &CategoryCounts) -> Vec<Self> {
        let mut rows = Vec::new();
        let mut this_or_better = 0;
        for category in counts.categories() {
            let hands = counts.hands(category);
            this_or_better += hands;
            rows.push(Self { category, hands, this_or_better, total: counts.total() });
        }
        rows
    }
}

columns! {
    CategoryRow as row {
        "category": Text => Cell::Text(row.category.name()),
        "hands": Count => Cell::whole(row.hands),
        "probability": Share.charted() => Cell::ratio(row.hands, row.total),
        "cumulative": Share => Cell::ratio(row.this_or_better, row.total),
        "odds_against": Real => Cell::ratio(row.total - row.hands, row.hands),
    }
}

/// How often one strength occurs.
#[derive(Clone, Copy, Debug)]
pub struct RankRow {
    strength: Strength,
    hands: u64,
    total: u64,
}

impl RankRow {
    /// The rows of [`Census::by_strength`].
    pub fn all(counts: &[(Strength, u64)]) -> Vec<Self> {
        let total = counts.iter().map(|&(_, hands)| hands).sum();
        counts.iter().map(|&(strength, hands)| Self { strength, hands, total }).collect()
    }
}

columns! {
    RankRow as row {
        let [a, b, c, d, e] = row.strength.ranks();
        "rank": Label => Cell::whole(row.strength.rank()),
        "category": Text => Cell::Text(row.strength.category().name()),
        "ranks": Text => Cell::Formatted(&format_args!("{a} {b} {c} {d} {e}")),
        "hands": Count => Cell::whole(row.hands),
        "probability": Share => Cell::ratio(row.hands, row.total),
    }
}

/// How often one starting hand makes one category.
#[derive(Clone, Copy, Debug)]
pub struct StartingHandRow {
    hand: StartingHand,
    counts: CategoryRow,
}

impl StartingHandRow {
    /// The rows of [`Census::starting_hands`].
    pub fn all(counts: &[(StartingHand, CategoryCounts)]) -> Vec<Self> {
        let mut rows = Vec::new();
        for (hand, counts) in counts {
            for counts in CategoryRow::all(counts) {
                rows.push(Self { hand: *hand, counts });
            }
        }
        rows
    }
}

columns! {
    StartingHandRow as row {
        "hand": Text => Cell::Formatted(&row.hand),
        "category": Text => Cell::Text(row.counts.category.name()),
        "hands": Count => Cell::whole(row.counts.hands),
        "probability": Share.charted() => Cell::ratio(row.counts.hands, row.counts.total),
    }
}

/// How many rows a counter is handed at once, at least.
const BATCH: usize = 1024;

/// The hands that draw a fixed number of cards from each suit.
struct Walk {
    ranking: Ranking,
    given: CardSet,
    dead: CardSet,
    /// The suits that choose the row, fewest cards first.
    shorter: [SuitDraw; 3],
    longest: SuitDraw,
}

impl Walk {
    /// The walks that between them visit each hand once.
    fn all(ranking: Ranking, cards: usize, given: CardSet, dead: CardSet) -> Vec<Self> {
        let mut walks = Vec::new();
        for suits in Multisets::new(4, cards - given.len()) {
            let mut draws = Suit::ALL.map(|suit| SuitDraw { cards: 0, suit });
            for suit in suits {
                draws[suit].cards += 1;
            }
            draws.sort_unstable();
            let [shorter @ .., longest] = draws;
            walks.push(Self { ranking, given, dead, shorter, longest });
        }
        // Those that read the same table stand together, so that it stays in the cache.
        walks.sort_by_key(|walk| walk.longest.cards);
        walks
    }

    fn visit(&self, counter: &mut impl Counter) {
        if self.makes_flush(self.longest) {
            return self.visit_flushes(counter);
        }
        let has_other_flush = self.shorter.iter().any(|&draw| self.makes_flush(draw));
        let tables = self.ranking.tables();
        match tables.rows(self.longest.cards) {
            Some(table) if !has_other_flush => {
                let masks = self.masks_in_deck(self.longest.cards).into_iter();
                let live = masks.map(|mask| if self.is_live(self.longest.suit, mask) { u16::MAX } else { 0 });
                self.visit_rows(table, &blocks(live), |key| tables.row_number(key), counter);
            }
            _ => self.visit_singly(counter),
        }
    }

    /// The flush suit alone decides, so every row of the walk is the same row.
    fn visit_flushes(&self, counter: &mut impl Counter) {
        let held = self.given.ranks_in(self.longest.suit);
        let masks = self.masks(self.longest);
        if masks.is_empty() {
            return;
        }
        let strength =
            |mask: u16| Strength::from_table(self.ranking.tables().flush(mask | held), self.ranking);
        let row = blocks(masks.iter().map(|&mask| strength(mask).code()));
        let live = blocks(masks.iter().map(|_| u16::MAX));
        self.visit_rows(&row, &live, |_| 0, counter);
    }

    fn visit_rows(
        &self,
        table: &[Block],
        live: &[Block],
        row_of: impl Fn(u64) -> u16,
        counter: &mut impl Counter,
    ) {
        let [outer, middle, inner] = self.shorter.map(|draw| self.keys(draw));
        let given = key(self.given);
        let mut numbers = Vec::with_capacity(2 * BATCH);
        for outer in outer {
            for &middle in &middle {
                let so_far = given.wrapping_add(outer).wrapping_add(middle);
                numbers.extend(inner.iter().map(|&inner| row_of(so_far.wrapping_add(inner))));
                if numbers.len() >= BATCH {
                    counter.count_rows(Rows { table, numbers: &numbers, live });
                    numbers.clear();
                }
            }
        }
        counter.count_rows(Rows { table, numbers: &numbers, live });
    }

    /// For the shapes that no table covers. They arise only when at most four cards are drawn.
    fn visit_singly(&self, counter: &mut impl Counter) {
        let [first, second, third] = self.shorter.map(|draw| self.card_sets(draw));
        let fourth = self.card_sets(self.longest);
        for &first in &first {
            for &second in &second {
                for &third in &third {
                    for &fourth in &fourth {
                        counter
                            .count_one(self.ranking.evaluate(self.given | first | second | third | fourth));
                    }
                }
            }
        }
    }

    fn makes_flush(&self, draw: SuitDraw) -> bool {
        draw.cards + self.given.of_suit(draw.suit).len() >= 5
    }

    fn is_live(&self, suit: Suit, mask: u16) -> bool {
        mask & (self.given | self.dead).ranks_in(suit) == 0
    }

    /// Every way for a suit to draw its cards, as a bit for each rank.
    fn masks(&self, draw: SuitDraw) -> Vec<u16> {
        self.masks_in_deck(draw.cards).into_iter().filter(|&mask| self.is_live(draw.suit, mask)).collect()
    }

    /// In the order of a row's lanes.
    fn masks_in_deck(&self, cards: usize) -> Vec<u16> {
        masks_of_length(cards).iter().copied().filter(|mask| mask & !self.ranking.ranks() == 0).collect()
    }

    fn keys(&self, draw: SuitDraw) -> Vec<u64> {
        self.masks(draw).into_iter().map(suit_key).collect()
    }

    fn card_sets(&self, draw: SuitDraw) -> Vec<CardSet> {
        self.masks(draw).into_iter().map(|mask| CardSet::suited(draw.suit, mask)).collect()
    }
}

/// How many cards come from one suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SuitDraw {
    cards: usize,
    suit: Suit,
}

/// `values` in whole blocks, the last filled up with zeros.
fn blocks(values: impl ExactSizeIterator<Item = u16>) -> Vec<Block> {
    let mut blocks = vec![[0; LANES]; values.len().div_ceil(LANES)];
    for (lane, value) in blocks.as_flattened_mut().iter_mut().zip(values) {
        *lane = value;
    }
    blocks
}

/// What a sweep does with the hands that it visits. Each thread has its own.
trait Counter: Send + Sized {
    fn count_rows(&mut self, rows: Rows<'_>);
    fn count_one(&mut self, strength: Strength);
    fn merge(self, other: Self) -> Self;
}

struct ByCategory {
    kernel: Kernel,
    tally: Tally,
}

impl ByCategory {
    fn new(kernel: Kernel) -> Self {
        Self { kernel, tally: Tally::default() }
    }
}

impl Counter for ByCategory {
    fn count_rows(&mut self, rows: Rows<'_>) {
        self.kernel.count(rows, &mut self.tally);
    }

    fn count_one(&mut self, strength: Strength) {
        self.tally[strength.category() as usize] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        for (total, more) in self.tally.iter_mut().zip(other.tally) {
            *total += more;
        }
        self
    }
}

/// One counter for every possible code, so that none needs a bounds check. No count can
/// pass the 133,784,560 hands that there are.
struct ByStrength {
    ranking: Ranking,
    counts: Box<[u32; 1 << 16]>,
}

impl ByStrength {
    fn new(ranking: Ranking) -> Self {
        Self { ranking, counts: bytemuck::zeroed_box() }
    }

    fn into_counts(self) -> Vec<(Strength, u64)> {
        let mut counts = Vec::new();
        for strength in Strength::all_in(self.ranking) {
            let hands = self.counts[usize::from(strength.code())];
            if hands > 0 {
                counts.push((strength, hands.into()));
            }
        }
        counts
    }
}

impl Counter for ByStrength {
    fn count_rows(&mut self, rows: Rows<'_>) {
        let counts = &mut *self.counts;
        for &number in rows.numbers {
            for (block, live) in rows.row(number).iter().zip(rows.live) {
                for (code, live) in block.iter().zip(live) {
                    counts[usize::from(code & live)] += 1;
                }
            }
        }
    }

    fn count_one(&mut self, strength: Strength) {
        self.counts[usize::from(strength.code())] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        for code in Strength::all_in(self.ranking).map(|strength| usize::from(strength.code())) {
            self.counts[code] += other.counts[code];
        }
        self
    }
}
