//! All that sampling and plain enumeration need to know of a game's rules: how hands stand on a board.

use super::deal::MOST_PLAYERS;
use crate::cards::CardSet;
use crate::poker::kernel::{HANDS_AT_ONCE, Kernel};
use crate::poker::ranking::Ranking;

/// How a hand stands on a finished board. In both halves the smaller number is the better hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) high: u16,
    pub(crate) low: u8,
}

impl Standing {
    pub(crate) const NO_LOW: u8 = u8::MAX;
    pub(crate) const WORST: Self = Self { high: u16::MAX, low: Self::NO_LOW };
}

pub(crate) trait Judge: Sync {
    /// Sets each of `standings` to that of one of `hands`, none of which has a card of the five on the `board`.
    fn judge(&self, hands: &[CardSet], board: CardSet, standings: &mut [Standing]);

    /// Sets the standings in every deal of `batch`.
    fn judge_batch(&self, batch: &mut Batch) {
        let hands = &mut [CardSet::EMPTY; MOST_PLAYERS][..batch.players];
        let standings = &mut [Standing::WORST; MOST_PLAYERS][..batch.players];
        for index in 0..batch.deals {
            for (seat, hand) in hands.iter_mut().enumerate() {
                *hand = batch.hands[seat][index];
            }
            self.judge(hands, batch.boards[index], standings);
            for (seat, standing) in standings.iter().enumerate() {
                (batch.highs[seat][index], batch.lows[seat][index]) = (standing.high, standing.low);
            }
        }
    }
}

/// The most deals in a batch: as many as a byte can tell apart.
pub(super) const BATCH_SIZE: usize = 256;

/// One value for each deal of a batch.
pub(crate) type ByDeal<T> = [T; BATCH_SIZE];

pub(crate) struct Batch {
    pub(super) players: usize,
    /// How many deals it holds.
    pub(super) deals: usize,
    /// For each seat.
    pub(super) hands: Vec<ByDeal<CardSet>>,
    pub(super) boards: ByDeal<CardSet>,
    /// The cards of all the players who have a range.
    pub(super) from_ranges: ByDeal<CardSet>,
    /// For each seat, the hands of the latest tries at a deal.
    pub(super) tried: Vec<ByDeal<CardSet>>,
    /// For each seat, the two halves of its standings, once the batch is judged.
    pub(super) highs: Vec<ByDeal<u16>>,
    pub(super) lows: Vec<ByDeal<u8>>,
}

impl Batch {
    /// With no deal yet. `known` has the hand of each player who has just one, and nothing for the others.
    pub(super) fn new(known: &[CardSet]) -> Self {
        let players = known.len();
        Self {
            players,
            deals: 0,
            hands: known.iter().map(|&hand| [hand; BATCH_SIZE]).collect(),
            boards: [CardSet::EMPTY; BATCH_SIZE],
            from_ranges: [CardSet::EMPTY; BATCH_SIZE],
            tried: vec![[CardSet::EMPTY; BATCH_SIZE]; players],
            highs: vec![[0; BATCH_SIZE]; players],
            lows: vec![[Standing::NO_LOW; BATCH_SIZE]; players],
        }
    }
}

/// The rules of a game in which a player holds two cards, and any five of the seven play.
impl Judge for Ranking {
    fn judge(&self, hands: &[CardSet], board: CardSet, standings: &mut [Standing]) {
        for (standing, &hand) in standings.iter_mut().zip(hands) {
            *standing = Standing { high: self.evaluate(hand | board).rank(), low: Standing::NO_LOW };
        }
    }

    fn judge_batch(&self, batch: &mut Batch) {
        let (kernel, padded) = (Kernel::default(), batch.deals.next_multiple_of(HANDS_AT_ONCE));
        let sevens = &mut [CardSet::EMPTY; BATCH_SIZE][..padded];
        for (hands, highs) in batch.hands.iter().zip(&mut batch.highs) {
            for ((seven, &hand), &board) in sevens.iter_mut().zip(hands).zip(&batch.boards) {
                *seven = hand | board;
            }
            kernel.rank(*self, sevens, 7, &mut highs[..padded]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::Random;

    #[test]
    fn a_batch_of_two_card_hands_stands_as_its_deals_do_one_by_one() {
        let mut random = Random::new(5);
        for ranking in [Ranking::Standard, Ranking::ShortDeck, Ranking::ShortDeckTripsHigh] {
            let mut deck = Vec::from_iter(ranking.deck().iter());
            for _ in 0..200 {
                let mut batch = Batch::new(&[CardSet::EMPTY; 2]);
                batch.deals = 1 + random.below(BATCH_SIZE);
                for index in 0..batch.deals {
                    let cards = random.choose(&mut deck, 9);
                    batch.hands[0][index] = CardSet::of(&cards[..2]).unwrap();
                    batch.hands[1][index] = CardSet::of(&cards[2..4]).unwrap();
                    batch.boards[index] = CardSet::of(&cards[4..]).unwrap();
                }
                ranking.judge_batch(&mut batch);
                for index in 0..batch.deals {
                    let mut standings = [Standing::WORST; 2];
                    ranking.judge(
                        &[0, 1].map(|seat| batch.hands[seat][index]),
                        batch.boards[index],
                        &mut standings,
                    );
                    let in_batch = |seat: usize| Standing {
                        high: batch.highs[seat][index],
                        low: batch.lows[seat][index],
                    };
                    assert_eq!([0, 1].map(in_batch), standings);
                }
            }
        }
    }
}
