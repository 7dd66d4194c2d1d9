//! All that sampling and plain enumeration need to know of a game's rules: how hands stand on a board.

use std::hint::select_unpredictable;

use super::deal::MOST_PLAYERS;
use crate::cards::{CardSet, Suit};
use crate::poker::index_set::{BATCH_SIZE, IndexSet};
use crate::poker::ranking::Ranking;
use crate::poker::tables::{key_of_two, suit_key};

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

/// One value for each deal of a batch.
pub(crate) type ByDeal<T> = [T; BATCH_SIZE];

pub(crate) struct Batch {
    pub(super) players: usize,
    /// How many deals it holds.
    pub(super) deals: usize,
    pub(super) hands: [ByDeal<CardSet>; MOST_PLAYERS],
    pub(super) boards: ByDeal<CardSet>,
    /// The cards that each deal has used so far.
    pub(super) used: ByDeal<CardSet>,
    /// The two halves of each hand's standing, once the batch is judged.
    pub(super) highs: [ByDeal<u16>; MOST_PLAYERS],
    pub(super) lows: [ByDeal<u8>; MOST_PLAYERS],
}

impl Batch {
    /// With no deal yet. `known` has the hand of each player who has just one, and nothing for the others.
    pub(super) fn new(known: &[CardSet]) -> Self {
        let mut hands = [[CardSet::EMPTY; BATCH_SIZE]; MOST_PLAYERS];
        for (hands, &known) in hands.iter_mut().zip(known) {
            hands.fill(known);
        }
        Self {
            players: known.len(),
            deals: 0,
            hands,
            boards: [CardSet::EMPTY; BATCH_SIZE],
            used: [CardSet::EMPTY; BATCH_SIZE],
            highs: [[0; BATCH_SIZE]; MOST_PLAYERS],
            lows: [[u8::MAX; BATCH_SIZE]; MOST_PLAYERS],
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

    /// Each board is added up once, and only boards with three of a suit are looked at for flushes.
    fn judge_batch(&self, batch: &mut Batch) {
        let tables = self.tables();
        let mut board_keys = [0u64; BATCH_SIZE];
        let mut flush_suits = [Suit::Clubs; BATCH_SIZE];
        let mut with_three_of_a_suit = IndexSet::default();
        for (index, board) in batch.boards[..batch.deals].iter().enumerate() {
            let keys = Suit::ALL.map(|suit| suit_key(board.ranks_in(suit)));
            board_keys[index] = keys.into_iter().fold(0, u64::wrapping_add);
            // A key's low byte counts its cards.
            let [clubs, diamonds, hearts, spades] = keys.map(|key| key as u8 >= 3);
            // At most one suit has three. These are the two bits of its number.
            flush_suits[index] = Suit::ALL[usize::from(diamonds | spades) + 2 * usize::from(hearts | spades)];
            with_three_of_a_suit.add_if(index, clubs | diamonds | hearts | spades);
        }
        for (hands, highs) in batch.hands[..batch.players].iter().zip(&mut batch.highs) {
            for ((high, &hand), board_key) in highs.iter_mut().zip(&hands[..batch.deals]).zip(&board_keys) {
                *high = tables.without_flush(board_key.wrapping_add(key_of_two(hand)));
            }
            for index in with_three_of_a_suit {
                let flush = tables.flush((batch.boards[index] | hands[index]).ranks_in(flush_suits[index]));
                highs[index] = select_unpredictable(flush == 0, highs[index], flush);
            }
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
            for _ in 0..2_000 {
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
