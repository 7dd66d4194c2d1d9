//! Working out the tables, one board at a time, from every holding's result on every river.
//!
//! Only a suit that has three cards or more on the board can matter. So rivers fall into 42,783 kinds,
//! by their ranks and by those in that suit, and on one river holdings fall into kinds likewise.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use foldhash::HashMap;

use super::numbering::{MOST_BINS, Numbering, Street, StrengthError, deals_in_class, for_each_holding};
use crate::cards::{Card, CardSet, Suit, spelled};
use crate::columns;
use crate::poker::{Holding, LineUp, against_random, key};
use crate::sweep::{Cancelled, Progress, binomial, in_order, threads};
use crate::table::{Cell, Column};

const BOARDS_AHEAD: usize = 8;

/// A table that is yet to be worked out.
#[derive(Clone, Copy, Debug)]
pub struct StrengthTable {
    scope: Scope,
    bins: usize,
}

impl StrengthTable {
    /// A row for each class of holding and board.
    pub fn of_street(street: Street) -> Self {
        Self { scope: Scope::Street(street), bins: 0 }
    }

    /// A row for each holding on one `board` of three to five cards, in the order of
    /// [`StartingHand::all`](crate::poker::StartingHand::all). Each stands for one deal.
    pub fn of_board(board: CardSet) -> Result<Self, StrengthError> {
        Street::of(board)?;
        Ok(Self { scope: Scope::Board(board), bins: 0 })
    }

    /// The same table with a histogram of up to 1,000 `bins` in each row.
    pub fn with_bins(self, bins: usize) -> Result<Self, StrengthError> {
        if bins > MOST_BINS { Err(StrengthError::Bins(bins)) } else { Ok(Self { bins, ..self }) }
    }

    /// Those of [`StrengthRow`], and then one for each bin.
    pub fn columns(&self) -> Vec<Column> {
        StrengthRow::columns_of(self.bins)
    }

    /// Works it out in bounded memory. The worker threads `encode` one board's rows at a time, and
    /// `sink` gets the results in order, on the calling thread. The first error of `sink` ends the work.
    pub fn stream<Encoded: Send, Error: From<Cancelled>>(
        &self,
        progress: &Progress,
        encode: impl Fn(Vec<StrengthRow>) -> Encoded + Sync,
        mut sink: impl FnMut(Encoded) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (boards, rivers) = match &self.scope {
            Scope::Street(street) => (&Numbering::of(*street).boards[..], all_rivers()),
            Scope::Board(board) => (std::slice::from_ref(board), Rivers::new(finished(*board))),
        };
        let line_up = LineUp::of_all_holdings();
        progress.start(boards.len() as u64);
        let work = |&board: &CardSet| -> Result<Encoded, Cancelled> {
            progress.check()?;
            let encoded = encode(self.rows_on(board, &rivers, &mut line_up.clone()));
            progress.advance(1);
            Ok(encoded)
        };
        in_order(boards, BOARDS_AHEAD, work, |encoded| sink(encoded?))
    }

    fn rows_on(&self, board: CardSet, rivers: &Rivers, line_up: &mut LineUp) -> Vec<StrengthRow> {
        let hands = match self.scope {
            Scope::Street(_) => standard_hands(board),
            Scope::Board(_) => {
                let live = Holding::all().iter().filter(|&&holding| !board.overlaps(holding.into()));
                live.map(|holding| holding.cards()).collect()
            }
        };
        let sums = Sums::over_runouts(board, &hands, self.bins, rivers, line_up);
        let mut rows = Vec::with_capacity(hands.len());
        for (place, &[first, second]) in hands.iter().enumerate() {
            let Ok(hand) = Holding::new(first, second) else { continue };
            let deals = match self.scope {
                Scope::Street(_) => deals_in_class(hand.into(), board),
                Scope::Board(_) => 1,
            };
            let bins = &sums.bins[place * self.bins..][..self.bins];
            rows.push(StrengthRow {
                hand,
                board,
                deals,
                equity: sums.equity(place),
                equity_squared: f64::from(sums.squares[place])
                    / (f64::from(MOST_POINTS).powi(2) * sums.runouts),
                bins: bins.iter().map(|&count| f64::from(count) / sums.runouts).collect(),
            });
        }
        rows
    }
}

#[derive(Clone, Copy, Debug)]
enum Scope {
    Street(Street),
    Board(CardSet),
}

/// How one holding on one board fares against a random hand.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StrengthRow {
    /// The holding.
    pub hand: Holding,
    /// The board.
    pub board: CardSet,
    /// How many deals of a holding and a board the row stands for.
    pub deals: u32,
    /// The mean of its equity on the river, over all ways to finish the board.
    pub equity: f64,
    /// The mean of the square of that equity.
    pub equity_squared: f64,
    /// The share of those ways whose equity lies in each of some equal spans from 0 to 1.
    pub bins: Vec<f64>,
}

columns! {
    StrengthRow as row {
        let board = ArrayVec::<_, 5>::from_iter(row.board.iter().take(5));
        "hand": Text => Cell::Cards(&spelled(&row.hand.cards())),
        "board": Text => Cell::Cards(&spelled(&board)),
        "deals": Count => Cell::whole(row.deals),
        "equity": Share.charted() => Cell::Real(row.equity),
        "equity_squared": Real.with_decimals(4) => Cell::Real(row.equity_squared),
    }
    optional(bins: usize = row.bins.len()) {
        [for bin in 0..bins] {
            (format!("bin_{}", bin + 1)): Share => Cell::Real(row.bins[bin]),
        }
    }
}

/// The `equity` of every row of a street's table, by [`row_number`](super::numbering::row_number). The river's
/// takes 493 MB.
pub fn equities(street: Street, progress: &Progress) -> Result<Vec<f32>, Cancelled> {
    let numbering = Numbering::of(street);
    let mut table = vec![0.0; street.rows()];
    let mut by_board = Vec::with_capacity(numbering.boards.len());
    let mut rest = &mut table[..];
    for (&board, rows) in numbering.boards.iter().zip(numbering.first_rows.windows(2)) {
        let (own, later) = rest.split_at_mut(rows[1] - rows[0]);
        by_board.push((board, own));
        rest = later;
    }

    let rivers = all_rivers();
    progress.start(by_board.len() as u64);
    threads::try_map_with(by_board, LineUp::of_all_holdings, |line_up, (board, equities)| {
        progress.check()?;
        fill_equities(board, equities, &rivers, line_up);
        progress.advance(1);
        Ok(())
    })?;
    Ok(table)
}

fn fill_equities(board: CardSet, equities: &mut [f32], rivers: &Rivers, line_up: &mut LineUp) {
    if board.len() < 5 {
        let sums = Sums::over_runouts(board, &standard_hands(board), 0, rivers, line_up);
        for (place, equity) in equities.iter_mut().enumerate() {
            *equity = sums.equity(place) as f32;
        }
        return;
    }
    let by_kind = rivers.points(board, line_up).map(|points| f32::from(points) / f32::from(MOST_POINTS));
    let suit = flush_suit(board);
    let mut place = 0;
    for_each_holding(board, |first, second| {
        equities[place] = by_kind[holding_kind(first, second, suit)];
        place += 1;
    });
}

fn all_rivers() -> Rivers {
    Rivers::new(Numbering::of(Street::River).boards.iter().copied())
}

/// Every way to make five cards of `board`.
fn finished(board: CardSet) -> Vec<CardSet> {
    board.finished_boards(CardSet::DECK - board)
}

fn standard_hands(board: CardSet) -> Vec<[Card; 2]> {
    let mut hands = Vec::with_capacity(Holding::COUNT);
    for_each_holding(board, |first, second| hands.push([first, second]));
    hands
}

/// The points of some hands, over all ways to finish a board.
struct Sums {
    /// How many ways each hand leaves.
    runouts: f64,
    points: Vec<u32>,
    /// The 1,081 ways to finish a flop, at 1,980 squared each, just fit.
    squares: Vec<u32>,
    /// The counts of one hand after another.
    bins: Vec<u16>,
}

impl Sums {
    fn over_runouts(
        board: CardSet,
        hands: &[[Card; 2]],
        bins: usize,
        rivers: &Rivers,
        line_up: &mut LineUp,
    ) -> Self {
        let mut sums = Self {
            runouts: binomial(50 - board.len(), 5 - board.len()) as f64,
            points: vec![0; hands.len()],
            squares: vec![0; hands.len()],
            bins: vec![0; hands.len() * bins],
        };
        let cards = Vec::from_iter(hands.iter().map(|&hand| CardSet::from_iter(hand)));
        // Without a flush suit, and then with each; worked out when first needed.
        let mut kinds_by_suit: [Option<Vec<u16>>; 5] = Default::default();
        for river in finished(board) {
            let suit = flush_suit(river);
            let kinds =
                kinds_by_suit[suit.map_or(0, |suit: Suit| 1 + suit as usize)].get_or_insert_with(|| {
                    hands.iter().map(|&[first, second]| holding_kind(first, second, suit) as u16).collect()
                });
            let by_kind = rivers.points(river, line_up);
            for (((&kind, cards), sum), square) in
                kinds.iter().zip(&cards).zip(&mut sums.points).zip(&mut sums.squares)
            {
                // A product, because a branch on the blocked hands is often mispredicted.
                let points = u32::from(by_kind[usize::from(kind)]) * u32::from(!cards.overlaps(river));
                *sum += points;
                *square += points * points;
            }
            if bins == 0 {
                continue;
            }
            for ((&kind, cards), counts) in kinds.iter().zip(&cards).zip(sums.bins.chunks_exact_mut(bins)) {
                let bin = usize::from(by_kind[usize::from(kind)]) * bins / usize::from(MOST_POINTS);
                counts[bin.min(bins - 1)] += u16::from(!cards.overlaps(river));
            }
        }
        sums
    }

    fn equity(&self, place: usize) -> f64 {
        f64::from(self.points[place]) / (f64::from(MOST_POINTS) * self.runouts)
    }
}

/// A win against each of the 990 other holdings scores two points, and a tie one.
const MOST_POINTS: u16 = 2 * 990;

/// Pairs of the 26 kinds of card: a rank, in the flush suit or not.
const HOLDING_KINDS: usize = 26 * 27 / 2;

/// The points of each kind of holding.
type Points = [u16; HOLDING_KINDS];

/// The suit in which a flush is possible on a board.
#[inline]
fn flush_suit(board: CardSet) -> Option<Suit> {
    Suit::ALL.into_iter().find(|&suit| board.of_suit(suit).len() >= 3)
}

/// A holding's place in [`Points`].
#[inline]
fn holding_kind(one: Card, other: Card, flush_suit: Option<Suit>) -> usize {
    let [one, other] =
        [one, other].map(|card| 2 * card.rank() as usize + usize::from(Some(card.suit()) == flush_suit));
    let (high, low) = (one.max(other), one.min(other));
    high * (high + 1) / 2 + low
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BoardKind {
    ranks_key: u64,
    flush_ranks: u16,
}

impl BoardKind {
    #[inline]
    fn of(board: CardSet) -> Self {
        Self { ranks_key: key(board), flush_ranks: flush_suit(board).map_or(0, |suit| board.ranks_in(suit)) }
    }
}

/// The points on each kind of board, worked out when they are first needed.
struct Rivers(HashMap<BoardKind, OnceLock<Box<Points>>>);

impl Rivers {
    /// Makes room for the kinds of these boards.
    fn new(boards: impl IntoIterator<Item = CardSet>) -> Self {
        Self(boards.into_iter().map(|board| (BoardKind::of(board), OnceLock::new())).collect())
    }

    /// `line_up` is the calling thread's [`LineUp::of_all_holdings`].
    fn points(&self, board: CardSet, line_up: &mut LineUp) -> &Points {
        self.0[&BoardKind::of(board)].get_or_init(|| {
            let suit = flush_suit(board);
            let mut points = Box::new([0; HOLDING_KINDS]);
            against_random(line_up, board, |[high, low], scored| {
                points[holding_kind(high, low, suit)] = scored;
            });
            points
        })
    }
}
