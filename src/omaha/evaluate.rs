//! From a hand and a board to their strength, their low, and the five cards that play.

use arrayvec::ArrayVec;

use super::tables::{Lows, PairStrengths, best_flush, flush_of};
use crate::cards::{Card, CardError, CardSet, Suit, run_together, spelled};
use crate::columns;
use crate::poker::equity::Standing;
use crate::poker::{CardSum, Low, Ranking, Strength, accelerated, best_five, key};
use crate::table::Cell;

pub(super) const MOST_CARDS: usize = 6;

/// How good a `hand` of four to six cards is on a `board` of three to five. It is one of hold'em's strengths.
#[inline(always)]
pub fn strength(hand: &[Card], board: &[Card]) -> Result<Strength, CardError> {
    let (held, on_board) = (CardSum::of(hand), CardSum::of(board));
    if held.plus(on_board).has_repeat() || check_sizes(hand.len(), board.len()).is_err() {
        return Err(why_refused(hand, board));
    }
    let pairs = PairStrengths::on(on_board.key());
    // With its length known, each of these unrolls.
    let number = match *hand {
        [a, b, c, d] => pairs.best_of(&[a.rank_number(), b.rank_number(), c.rank_number(), d.rank_number()]),
        [a, b, c, d, e] => pairs.best_of(&[
            a.rank_number(),
            b.rank_number(),
            c.rank_number(),
            d.rank_number(),
            e.rank_number(),
        ]),
        _ => {
            pairs.best_of(&ArrayVec::<u8, MOST_CARDS>::from_iter(hand.iter().map(|card| card.rank_number())))
        }
    };
    Ok(Strength::from_table(or_flush(number, held, on_board), Ranking::Standard))
}

/// Appends the strength of each of `hands` to `strengths`, on the board at the same place in `boards`. For more than
/// a few dozen hands it is faster than [`strength`]. It stops at the first bad deal, so after an error the length of
/// `strengths` tells which that is.
///
/// ```
/// use cardsweep::cards::parse_cards;
///
/// let hands = parse_cards("Ac As 2c 3d  Ah Qh 2d 3c")?;
/// let boards = parse_cards("Kd 8h 7h  Kh Jh Th")?;
/// let mut strengths = Vec::new();
/// cardsweep::omaha::strength_of_many(hands.as_chunks::<4>().0, boards.as_chunks::<3>().0, &mut strengths)?;
/// assert_eq!([strengths[0].to_string(), strengths[1].to_string()], ["one pair, aces", "royal flush"]);
/// # Ok::<(), cardsweep::cards::CardError>(())
/// ```
pub fn strength_of_many<const HELD: usize, const ON_BOARD: usize>(
    hands: &[[Card; HELD]],
    boards: &[[Card; ON_BOARD]],
    strengths: &mut Vec<Strength>,
) -> Result<(), CardError> {
    check_sizes(HELD, ON_BOARD)?;
    if hands.len() != boards.len() {
        return Err(CardError::Count { expected: "a board for each hand", found: boards.len() });
    }
    strengths.reserve(hands.len());
    for (hands, boards) in hands.chunks(DEALS_PER_BATCH).zip(boards.chunks(DEALS_PER_BATCH)) {
        if let Some(numbers) = accelerated(
            #[inline(always)]
            || rank_batch(hands, boards),
        ) {
            let numbers = numbers[..hands.len()].iter();
            strengths.extend(numbers.map(|&number| Strength::from_table(number, Ranking::Standard)));
            continue;
        }
        for (hand, board) in hands.iter().zip(boards) {
            strengths.push(strength(hand, board)?);
        }
    }
    Ok(())
}

/// As many as a word has bits.
const DEALS_PER_BATCH: usize = 64;

/// None if a deal has a card twice. Each step is taken for all deals before the next, and flushes come last. So no
/// look-up waits for the one before, or for a branch that was mispredicted.
#[inline(always)]
fn rank_batch<const HELD: usize, const ON_BOARD: usize>(
    hands: &[[Card; HELD]],
    boards: &[[Card; ON_BOARD]],
) -> Option<[u16; DEALS_PER_BATCH]> {
    let mut board_keys = [0; DEALS_PER_BATCH];
    let (mut with_flush, mut has_repeat) = (0u64, false);
    for (deal, ((hand, board), key)) in hands.iter().zip(boards).zip(&mut board_keys).enumerate() {
        let (held, on_board) = (CardSum::of(hand), CardSum::of(board));
        has_repeat |= held.plus(on_board).has_repeat();
        *key = on_board.key();
        with_flush |= u64::from(flush_suit(held, on_board).is_some()) << deal;
    }
    if has_repeat {
        return None;
    }
    let rows = board_keys.map(PairStrengths::on);
    let mut numbers = [0; DEALS_PER_BATCH];
    for ((number, pairs), hand) in numbers.iter_mut().zip(rows).zip(hands) {
        *number = pairs.best_of(&hand.map(Card::rank_number));
    }
    while with_flush != 0 {
        let deal = with_flush.trailing_zeros() as usize;
        with_flush &= with_flush - 1;
        numbers[deal] = or_flush(numbers[deal], CardSum::of(&hands[deal]), CardSum::of(&boards[deal]));
    }
    Some(numbers)
}

#[inline(always)]
fn flush_suit(held: CardSum, on_board: CardSum) -> Option<Suit> {
    (held.suits_with_at_least(2) & on_board.suits_with_at_least(3)).first()
}

/// The `number` of a strength without flushes, or that of a flush which beats it.
#[inline(always)]
fn or_flush(number: u16, held: CardSum, on_board: CardSum) -> u16 {
    match flush_suit(held, on_board) {
        Some(suit) => number.min(flush_of(held.ranks_in(suit), on_board.ranks_in(suit))),
        None => number,
    }
}

/// The best low of a `hand` of four to six cards on a `board` of three to five, if it has one.
pub fn low(hand: &[Card], board: &[Card]) -> Result<Option<Low>, CardError> {
    strength(hand, board)?;
    Ok(low_of(CardSet::of(hand)?, CardSet::of(board)?))
}

#[cold]
fn why_refused(hand: &[Card], board: &[Card]) -> CardError {
    let checked = CardSet::of(&[hand, board].concat()).and(check_sizes(hand.len(), board.len()));
    checked.expect_err("it was refused for one of the two")
}

#[inline(always)]
fn check_sizes(held: usize, on_board: usize) -> Result<(), CardError> {
    if !(3..=5).contains(&on_board) {
        Err(CardError::Count { expected: "a board of 3 to 5 cards", found: on_board })
    } else if !(4..=MOST_CARDS).contains(&held) {
        Err(CardError::Count { expected: "a hand of 4 to 6 cards", found: held })
    } else {
        Ok(())
    }
}

/// A hand and a board, with what they make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedHand {
    /// The four to six cards of the hand, in the order that they were given.
    pub hand: Vec<Card>,
    /// The three to five of the board, likewise.
    pub board: Vec<Card>,
    /// How good they are.
    pub strength: Strength,
    /// The cards that play, in the order that a dealer reads them.
    pub best_five: [Card; 5],
    /// Their best low, if they have one.
    pub low: Option<Low>,
}

impl RankedHand {
    /// Ranks `hand` on `board`.
    pub fn new(hand: Vec<Card>, board: Vec<Card>) -> Result<Self, CardError> {
        let strength = strength(&hand, &board)?;
        let (held, on_board) = (CardSet::of(&hand)?, CardSet::of(&board)?);
        Ok(Self {
            hand,
            board,
            strength,
            best_five: five_that_play(held, on_board, strength),
            low: low_of(held, on_board),
        })
    }
}

columns! {
    RankedHand as row {
        "hand": Text => Cell::Cards(&run_together(&row.hand)),
        "board": Text => Cell::Cards(&spelled(&row.board)),
        "rank": Label => Cell::whole(row.strength.rank()),
        "category": Text => Cell::Text(row.strength.category().name()),
        "best_five": Text => Cell::Cards(&spelled(&row.best_five)),
        "description": Text => Cell::Text(row.strength.description()),
        "low": Text => Cell::text_or_empty(row.low.as_ref()),
    }
}

/// As [`PairStrengths::best_of`] takes them.
pub(super) fn ranks_of(hand: CardSet) -> ArrayVec<u8, MOST_CARDS> {
    hand.iter().map(Card::rank_number).collect()
}

pub(super) fn low_of(hand: CardSet, board: CardSet) -> Option<Low> {
    match Lows::on(board.ranks()).of(hand.ranks()) {
        Standing::NO_LOW => None,
        ranks => Some(Low { ranks }),
    }
}

/// A board of three to five cards, ready for many hands.
pub(super) struct Board {
    pairs: PairStrengths,
    lows: &'static Lows,
    /// The suit of which it has three or more, with their ranks.
    flush: Option<(Suit, u16)>,
}

impl Board {
    #[inline]
    pub(super) fn new(cards: CardSet, is_hi_lo: bool) -> Self {
        let flush_suit = Suit::ALL.into_iter().find(|&suit| has_three(cards.ranks_in(suit)));
        Self {
            pairs: PairStrengths::on(key(cards)),
            lows: if is_hi_lo { Lows::on(cards.ranks()) } else { &Lows::NONE },
            flush: flush_suit.map(|suit| (suit, cards.ranks_in(suit))),
        }
    }

    #[inline]
    pub(super) fn standing(&self, hand: CardSet) -> Standing {
        let mut left = hand;
        let four = [(); 4].map(|()| left.take_rank_number());
        let mut high = if left.is_empty() {
            self.pairs.best_of(&four)
        } else {
            let mut ranks = ArrayVec::<u8, MOST_CARDS>::from_iter(four);
            while !left.is_empty() {
                ranks.push(left.take_rank_number());
            }
            self.pairs.best_of(&ranks)
        };
        if let Some((suit, on_board)) = self.flush {
            high = high.min(best_flush(hand.ranks_in(suit), on_board));
        }
        Standing { high, low: self.lows.of(hand.ranks()) }
    }
}

/// Whether `mask` has three bits or more. It is quicker than counting them.
#[inline]
fn has_three(mask: u16) -> bool {
    let without_lowest = |mask: u16| mask & mask.wrapping_sub(1);
    without_lowest(without_lowest(mask)) != 0
}

/// The two cards of `hand` and three of `board` that make `strength`.
pub(super) fn five_that_play(hand: CardSet, board: CardSet, strength: Strength) -> [Card; 5] {
    let mut playing = CardSet::EMPTY;
    hand.for_each_subset(2, |two| {
        board.for_each_subset(3, |three| {
            if Ranking::Standard.evaluate(two | three) == strength {
                playing = two | three;
            }
        });
    });
    best_five(playing, strength, CardSet::EMPTY)
}
