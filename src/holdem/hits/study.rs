//! Counting the classes of a range on one board or on every flop, and those of every starting hand.

use super::board::{Board, Hit};
use super::class::{ClassSet, HandClass};
use crate::cards::{Card, CardSet, Rank};
use crate::columns;
use crate::poker::suit_classes::{BoardClass, flop_classes, ignores_suits, tells_suits_apart};
use crate::poker::{Count, Holding, Range, StartingHand};
use crate::sweep::{Cancelled, Progress, threads};
use crate::table::Cell;

/// A range and the cards that are known, checked to go together.
#[derive(Clone, Debug)]
pub struct Hits {
    /// What the known cards leave of the range, in its order.
    starting_hands: Vec<SameRanks>,
    board: CardSet,
    dead: CardSet,
}

impl Hits {
    /// `board` has three to five cards or, to stand for every flop, none.
    pub fn new(range: &Range, board: CardSet, dead: CardSet) -> Result<Self, HitsError> {
        if !matches!(board.len(), 0 | 3..=5) {
            return Err(HitsError::BoardSize(board.len()));
        }
        let known = known_cards(board, dead)?;
        let mut live = Vec::new();
        for &(holding, weight) in range.holdings() {
            if !known.overlaps(holding.into()) {
                live.push(Combo { holding, cards: holding.into(), weight });
            }
        }
        if live.is_empty() {
            return Err(HitsError::NoHoldingLeft);
        } else if (CardSet::DECK - dead).len() < 5 {
            return Err(HitsError::NoFlopLeft);
        }
        let mut starting_hands = Vec::new();
        for combos in live.chunk_by(|a, b| a.holding.starting_hand() == b.holding.starting_hand()) {
            let ranks = combos[0].holding.starting_hand().ranks();
            starting_hands.push(SameRanks { ranks, combos: combos.to_vec() });
        }
        Ok(Self { starting_hands, board, dead })
    }

    /// The holdings in each class. Without a board, a holding counts once for each flop that it can meet.
    pub fn by_class(&self, progress: &Progress) -> Result<ClassCounts, HitsError> {
        if !self.board.is_empty() {
            progress.check()?;
            return Ok(self.count_on(self.board));
        }
        let mut sum = ClassCounts::ZERO;
        for row in self.by_flop(progress)? {
            sum.add_times(&row.counts, row.flops);
        }
        Ok(sum)
    }

    /// The classes of each holding, in the order of the range. It needs a board.
    pub fn by_holding(&self) -> Result<Vec<HoldingHit>, HitsError> {
        if self.board.is_empty() {
            return Err(HitsError::NoBoard);
        }
        let board = Board::new(self.board);
        let mut rows = Vec::new();
        for &Combo { holding, weight, .. } in self.combos() {
            let hit = board.classify(holding);
            rows.push(HoldingHit { hand: holding, weight, made: hit.made, draws: hit.draws });
        }
        Ok(rows)
    }

    /// A row for each class of flop that leaves some holding, highest ranks first. Where the range or
    /// the dead cards tell suits apart, every flop is a class of its own. There must be no board.
    pub fn by_flop(&self, progress: &Progress) -> Result<Vec<FlopHits>, HitsError> {
        if !self.board.is_empty() {
            return Err(HitsError::FlopIsOut);
        }
        let weights = self.combos().map(|combo| (combo.cards, combo.weight));
        let suits_matter = !ignores_suits(self.dead) || tells_suits_apart(weights);
        let flops = flop_classes(CardSet::DECK - self.dead, suits_matter);

        progress.start(flops.len() as u64);
        let count = |flop: BoardClass| -> Result<FlopHits, Cancelled> {
            progress.check()?;
            let counts = self.count_on(flop.board);
            progress.advance(1);
            Ok(FlopHits { flop: flop.board, flops: flop.size, counts })
        };
        let mut rows = threads::try_map(flops, count)?;
        rows.retain(|row| row.counts.total() > 0.0);
        Ok(rows)
    }

    fn combos(&self) -> impl Iterator<Item = &Combo> + Clone {
        self.starting_hands.iter().flat_map(|hand| &hand.combos)
    }

    fn count_on(&self, cards: CardSet) -> ClassCounts {
        let board = Board::new(cards);
        let mut counts = ClassCounts::ZERO;
        for hand in &self.starting_hands {
            let by_ranks = board.classify_ranks(hand.ranks);
            for combo in &hand.combos {
                if !combo.cards.overlaps(cards) {
                    counts.add(board.add_suits(by_ranks, combo.holding), combo.weight);
                }
            }
        }
        counts
    }
}

/// The holdings of one starting hand. They share their pairs and straights on any board.
#[derive(Clone, Debug)]
struct SameRanks {
    ranks: [Rank; 2],
    combos: Vec<Combo>,
}

#[derive(Clone, Copy, Debug)]
struct Combo {
    holding: Holding,
    cards: CardSet,
    weight: f64,
}

/// Why a range cannot be set against a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HitsError {
    /// The board has this many cards.
    #[error("a board has 3, 4 or 5 cards, not {0}")]
    BoardSize(usize),
    /// A card is in two places.
    #[error("{0} is both on the board and dead")]
    DeadOnBoard(Card),
    /// Single holdings were to be classed without a board.
    #[error("a holding has a class only on a board of 3, 4 or 5 cards")]
    NoBoard,
    /// All flops were asked for beside a board.
    #[error("the flop is already out, so there are no flops to list; leave out the board")]
    FlopIsOut,
    /// Every holding of the range has a card that is known to be elsewhere.
    #[error("every holding of the range has a card that is on the board or dead")]
    NoHoldingLeft,
    /// Too many cards are dead.
    #[error("the dead cards leave too few for a holding and a flop")]
    NoFlopLeft,
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The cards of `board` and `dead`, which must differ.
pub(super) fn known_cards(board: CardSet, dead: CardSet) -> Result<CardSet, HitsError> {
    match (board & dead).highest() {
        Some(card) => Err(HitsError::DeadOnBoard(card)),
        None => Ok(board | dead),
    }
}

/// The holdings in each class, counted by their weights. There is at least one holding.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassCounts {
    by_class: [f64; HandClass::COUNT],
    total: f64,
}

impl ClassCounts {
    const ZERO: Self = Self { by_class: [0.0; HandClass::COUNT], total: 0.0 };

    /// The sum of the weights in `class`.
    pub fn combos(&self, class: HandClass) -> f64 {
        self.by_class[class as usize]
    }

    /// The sum of all weights, which is also that of the made hands.
    pub fn total(&self) -> f64 {
        self.total
    }

    /// The part of the total that is in `class`, from 0 to 1.
    pub fn share(&self, class: HandClass) -> f64 {
        self.combos(class) / self.total
    }

    /// The part of the total that is this made hand or a better one. For a draw, its own share.
    pub fn share_or_better(&self, class: HandClass) -> f64 {
        let combos: f64 = class.or_better().iter().map(|class| self.combos(class)).sum();
        // Weights that are added in another order may round to a little more than the total.
        (combos / self.total).min(1.0)
    }

    #[inline]
    fn add(&mut self, hit: Hit, weight: f64) {
        self.total += weight;
        self.by_class[hit.made as usize] += weight;
        for draw in hit.draws.iter() {
            self.by_class[draw as usize] += weight;
        }
    }

    fn add_times(&mut self, other: &Self, times: u32) {
        self.total += other.total * f64::from(times);
        for (sum, more) in self.by_class.iter_mut().zip(other.by_class) {
            *sum += more * f64::from(times);
        }
    }
}

/// How much of a range is in one class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassRow {
    class: HandClass,
    combos: f64,
    share: f64,
}

impl ClassRow {
    /// A row for each of the twenty classes.
    pub fn all(counts: &ClassCounts) -> Vec<Self> {
        let row = |class| Self { class, combos: counts.combos(class), share: counts.share(class) };
        HandClass::ALL.map(row).to_vec()
    }
}

columns! {
    ClassRow as row {
        "class": Text => Cell::Text(row.class.name()),
        "kind": Text => Cell::Text(if row.class.is_draw() { "draw" } else { "made" }),
        "combos": Count => Count::of_combos(row.combos).cell(),
        "share": Share.charted() => Cell::Real(row.share),
    }
}

/// What one holding is on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoldingHit {
    /// The holding.
    pub hand: Holding,
    /// Its weight in the range.
    pub weight: f64,
    /// Its made hand.
    pub made: HandClass,
    /// Its draws.
    pub draws: ClassSet,
}

columns! {
    HoldingHit as row {
        "hand": Text => Cell::Cards(&row.hand.to_string()),
        "weight": Share => Cell::Real(row.weight),
        "made": Text => Cell::Text(row.made.name()),
        "draws": Text => if row.draws.is_empty() { Cell::Empty } else { Cell::Formatted(&row.draws) },
    }
}

/// How a range hits one class of flop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FlopHits {
    /// One flop of the class.
    pub flop: CardSet,
    /// How many flops the class has.
    pub flops: u32,
    /// The holdings on that one flop.
    pub counts: ClassCounts,
}

columns! {
    FlopHits as row {
        let share = |class: HandClass| Cell::Real(row.counts.share(class));
        "flop": Text => Cell::Cards(&row.flop.to_string()),
        "flops": Count => Cell::whole(row.flops),
        "straight_flush": Share => share(HandClass::StraightFlush),
        "four_of_a_kind": Share => share(HandClass::FourOfAKind),
        "full_house": Share => share(HandClass::FullHouse),
        "flush": Share => share(HandClass::Flush),
        "straight": Share => share(HandClass::Straight),
        "set": Share => share(HandClass::Set),
        "trips": Share => share(HandClass::Trips),
        "two_pair": Share => share(HandClass::TwoPair),
        "overpair": Share => share(HandClass::Overpair),
        "top_pair": Share => share(HandClass::TopPair),
        "pocket_pair_below_top": Share => share(HandClass::PocketPairBelowTop),
        "second_pair": Share => share(HandClass::SecondPair),
        "weak_pair": Share => share(HandClass::WeakPair),
        "ace_high": Share => share(HandClass::AceHigh),
        "no_made_hand": Share => share(HandClass::NoMadeHand),
        "flush_draw": Share => share(HandClass::FlushDraw),
        "open_ended": Share => share(HandClass::OpenEnded),
        "gutshot": Share => share(HandClass::Gutshot),
        "backdoor_flush_draw": Share => share(HandClass::BackdoorFlushDraw),
        "overcards": Share => share(HandClass::Overcards),
    }
}

/// What one starting hand flops.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StartingHandHits {
    /// The starting hand.
    pub hand: StartingHand,
    /// Its holdings, each counted once for each flop that it can meet.
    pub counts: ClassCounts,
    /// The chance of at least one of the wanted classes. Classes overlap, so it is not the sum of theirs.
    pub hit_chance: f64,
}

/// How often each starting hand flops each class, and any of the `wanted` ones, in the order of
/// [`StartingHand::all`].
pub fn by_starting_hand(wanted: ClassSet, progress: &Progress) -> Result<Vec<StartingHandHits>, Cancelled> {
    let mut flops = Vec::new();
    for class in flop_classes(CardSet::DECK, false) {
        flops.push(Flop { cards: class.board, board: Board::new(class.board), times: class.size.into() });
    }
    let hands = Vec::from_iter(StartingHand::all());
    progress.start(hands.len() as u64);
    let count = |hand: StartingHand| {
        progress.check()?;
        let hits = count_hits(hand, &flops, wanted);
        progress.advance(1);
        Ok(hits)
    };
    threads::try_map(hands, count)
}

/// One flop, which stands for all that differ from it only in the names of the suits.
struct Flop {
    cards: CardSet,
    board: Board,
    times: f64,
}

fn count_hits(hand: StartingHand, flops: &[Flop], wanted: ClassSet) -> StartingHandHits {
    let mut counts = ClassCounts::ZERO;
    let mut hits = 0.0;
    for holding in hand.holdings() {
        for flop in flops {
            if flop.cards.overlaps(holding.into()) {
                continue;
            }
            let hit = flop.board.classify(holding);
            counts.add(hit, flop.times);
            if hit.is_in(wanted) {
                hits += flop.times;
            }
        }
    }
    StartingHandHits { hand, hit_chance: hits / counts.total(), counts }
}
