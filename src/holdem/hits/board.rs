//! Which classes a holding falls in on one board. A mask has one bit for each rank.

use super::class::{ClassSet, HandClass};
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::{Category, Holding, Strength, evaluate};

/// The classes of one holding.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub(super) made: HandClass,
    pub(super) draws: ClassSet,
}

impl Hit {
    /// Whether its made hand, or one of its draws, is among `classes`.
    pub(super) fn is_in(self, classes: ClassSet) -> bool {
        classes.contains(self.made) || self.draws.iter().any(|draw| classes.contains(draw))
    }
}

/// Three to five cards, with what is worth working out once for all holdings.
pub(super) struct Board {
    cards: CardSet,
    size: usize,
    ranks: RankCounts,
    /// The highest rank, and the next different one. On a board of one rank they are the same.
    top: Rank,
    second: Rank,
    suit_lengths: [usize; 4],
    /// What five cards are by themselves.
    own_strength: Option<Strength>,
    is_flush: bool,
}

impl Board {
    pub(super) fn new(cards: CardSet) -> Self {
        let highest_rank = |cards: CardSet| cards.highest().map(|card| card.rank());
        let top = highest_rank(cards).expect("a board has cards");
        let suit_lengths = Suit::ALL.map(|suit| cards.of_suit(suit).len());
        Self {
            cards,
            size: cards.len(),
            ranks: RankCounts::of(cards),
            top,
            second: highest_rank(cards - cards.of_rank(top)).unwrap_or(top),
            suit_lengths,
            own_strength: (cards.len() == 5).then(|| evaluate(cards)),
            is_flush: suit_lengths.contains(&5),
        }
    }

    /// The classes of a holding that shares no card with the board.
    pub(super) fn classify(&self, holding: Holding) -> Hit {
        self.add_suits(self.classify_ranks(holding.starting_hand().ranks()), holding)
    }

    /// The classes of two ranks, suits aside. None for a straight or better, which takes the evaluator.
    #[inline]
    pub(super) fn classify_ranks(&self, [high, low]: [Rank; 2]) -> Option<Hit> {
        let all = self.ranks.with(high).with(low);
        if all.make_straight_or_better() {
            return None;
        }
        let made = if high == low { self.pocket_pair(high) } else { self.unpaired(high, low) };
        let mut draws = ClassSet::default();
        if self.has_cards_to_come() {
            match straight_outs(all.once, self.ranks.once) {
                0 => {}
                1 => draws.insert(HandClass::Gutshot),
                _ => draws.insert(HandClass::OpenEnded),
            }
            if low > self.top && high != low {
                draws.insert(HandClass::Overcards);
            }
        }
        Some(Hit { made, draws })
    }

    /// The classes of `holding`, given what [`Self::classify_ranks`] says of it.
    #[inline]
    pub(super) fn add_suits(&self, by_ranks: Option<Hit>, holding: Holding) -> Hit {
        let [first, second] = holding.cards().map(|card| card.suit() as usize);
        let is_suited = first == second;
        // Among the holding's suits, with the board's cards.
        let longest_suit =
            self.suit_lengths[first].max(self.suit_lengths[second]) + if is_suited { 2 } else { 1 };

        let mut hit = match by_ranks {
            Some(hit) if longest_suit < 5 && !self.is_flush => hit,
            _ => {
                let strength = evaluate(self.cards | holding.into());
                let hit = Hit { made: self.straight_or_better(strength), draws: ClassSet::default() };
                if strength.category() >= Category::Flush {
                    return hit;
                }
                hit
            }
        };
        if longest_suit == 4 && self.has_cards_to_come() {
            hit.draws.insert(HandClass::FlushDraw);
        } else if longest_suit == 3 && is_suited && self.size == 3 {
            hit.draws.insert(HandClass::BackdoorFlushDraw);
        }
        hit
    }

    fn has_cards_to_come(&self) -> bool {
        self.size < 5
    }

    fn has(&self, rank: Rank) -> bool {
        self.ranks.once & mask_of(rank) != 0
    }

    fn straight_or_better(&self, strength: Strength) -> HandClass {
        if self.own_strength == Some(strength) || self.ranks.four_times != 0 {
            return HandClass::NoMadeHand;
        }
        match strength.category() {
            Category::RoyalFlush | Category::StraightFlush => HandClass::StraightFlush,
            Category::FourOfAKind => HandClass::FourOfAKind,
            Category::FullHouse => HandClass::FullHouse,
            Category::Flush => HandClass::Flush,
            _ => HandClass::Straight,
        }
    }

    fn pocket_pair(&self, rank: Rank) -> HandClass {
        if self.has(rank) {
            HandClass::Set
        } else if rank > self.top {
            HandClass::Overpair
        } else if rank > self.second {
            HandClass::PocketPairBelowTop
        } else {
            HandClass::WeakPair
        }
    }

    fn unpaired(&self, high: Rank, low: Rank) -> HandClass {
        let paired = match (self.has(high), self.has(low)) {
            (true, true) => return HandClass::TwoPair,
            (true, false) => high,
            (false, true) => low,
            (false, false) if high == Rank::Ace => return HandClass::AceHigh,
            (false, false) => return HandClass::NoMadeHand,
        };
        if self.ranks.twice & mask_of(paired) != 0 {
            HandClass::Trips
        } else if paired == self.top {
            HandClass::TopPair
        } else if paired == self.second {
            HandClass::SecondPair
        } else {
            HandClass::WeakPair
        }
    }
}

const WHEEL: u16 = 0b1_0000_0000_1111;

/// The masks of the ten straights, highest first.
const STRAIGHTS: [u16; 10] = {
    let mut straights = [WHEEL; 10];
    let mut place = 0;
    while place < 9 {
        straights[place] = 0b11111 << (8 - place);
        place += 1;
    }
    straights
};

#[inline]
const fn mask_of(rank: Rank) -> u16 {
    1 << rank as u32
}

/// The masks of the ranks that occur at least so often among some cards.
#[derive(Clone, Copy, Default)]
struct RankCounts {
    once: u16,
    twice: u16,
    thrice: u16,
    four_times: u16,
}

impl RankCounts {
    fn of(cards: CardSet) -> Self {
        cards.iter().fold(Self::default(), |counts, card| counts.with(card.rank()))
    }

    #[inline]
    fn with(self, rank: Rank) -> Self {
        let mask = mask_of(rank);
        Self {
            once: self.once | mask,
            twice: self.twice | self.once & mask,
            thrice: self.thrice | self.twice & mask,
            four_times: self.four_times | self.thrice & mask,
        }
    }

    /// Whether they make a straight, a full house or four of a kind.
    #[inline]
    fn make_straight_or_better(self) -> bool {
        let is_full_house = self.thrice != 0 && !self.twice.is_power_of_two();
        is_full_house || self.four_times != 0 || STRAIGHTS.iter().any(|straight| straight & !self.once == 0)
    }
}

/// How many ranks would give a player a higher straight than they give the board alone. `all` has the
/// ranks of both, and is no straight yet.
#[inline]
fn straight_outs(all: u16, board: u16) -> usize {
    let mut outs = 0;
    // A rank is judged by the highest straight that it completes.
    let mut judged = 0;
    for straight in STRAIGHTS {
        let missing = straight & !all;
        if missing.is_power_of_two() && missing & judged == 0 {
            judged |= missing;
            let needs_the_holding = straight & !board != missing;
            outs += usize::from(needs_the_holding);
        }
    }
    outs
}
