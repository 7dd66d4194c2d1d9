//! Working out the tables, one board at a time.

use super::error::{MOST_BINS, StrengthError};
use super::numbering::{Numbering, deals_in_class, for_each_holding};
use super::river::{MOST_POINTS, Rivers, flush_suit, holding_kind};
use super::row::StrengthRow;
use super::street::Street;
use crate::cards::{Card, CardSet, Suit};
use crate::poker::{Holding, LineUp};
use crate::sweep::{Cancelled, Progress, binomial, in_order, threads};
use crate::table::Column;

const BOARDS_AHEAD: usize = 8;

#[derive(Clone, Copy, Debug)]
enum Scope {
    Street(Street),
    Board(CardSet),
}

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

/// The `equity` of every row of a street's table, by [`row_number`](super::row_number). The river's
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
    let mut boards = Vec::new();
    (CardSet::DECK - board).for_each_subset(5 - board.len(), |runout| boards.push(board | runout));
    boards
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
