//! Holdings that have the same two ranks, and how they lie in each suit.

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::poker::equity::deal::Combo;

/// Which of a holding's cards are in some suit. Either card of a pair counts as the higher.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InSuit {
    Neither,
    Higher,
    Lower,
    Both,
}

impl InSuit {
    pub(super) const ALL: [Self; 4] = [Self::Neither, Self::Higher, Self::Lower, Self::Both];

    fn of([high, low]: [Card; 2], suit: Suit) -> Self {
        match (high.suit() == suit, low.suit() == suit) {
            (false, false) => Self::Neither,
            (true, false) => Self::Higher,
            (false, true) if high.rank() == low.rank() => Self::Higher,
            (false, true) => Self::Lower,
            (true, true) => Self::Both,
        }
    }

    /// How many cards that is.
    #[inline]
    pub(super) fn count(self) -> usize {
        match self {
            Self::Neither => 0,
            Self::Higher | Self::Lower => 1,
            Self::Both => 2,
        }
    }

    /// A bit for each of the holding's ranks that is in the suit.
    #[inline]
    pub(super) fn mask(self, [high, low]: [Rank; 2]) -> u16 {
        let (high, low) = (1 << high as u32, 1 << low as u32);
        match self {
            Self::Neither => 0,
            Self::Higher => high,
            Self::Lower => low,
            Self::Both => high | low,
        }
    }
}

/// An [`InSuit`] for each player, packed into a number so that it can index a table.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct SuitPattern(u32);

impl SuitPattern {
    /// How many patterns there are for so many players.
    pub(super) fn count(players: usize) -> usize {
        1 << (2 * players)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// The pattern with one more player after the others.
    #[inline]
    pub(super) fn followed_by(self, next: InSuit) -> Self {
        Self(self.0 << 2 | next as u32)
    }

    /// The part of each of so many players, in their order.
    #[inline]
    pub(super) fn parts(self, players: usize) -> impl Iterator<Item = InSuit> {
        (0..players).rev().map(move |place| InSuit::ALL[(self.0 >> (2 * place) & 3) as usize])
    }
}

/// A player's holdings that have the same two ranks.
pub(in crate::poker) struct Group {
    pub(super) ranks: [Rank; 2],
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    pub(super) cards: CardSet,
    pub(super) weight: f64,
    /// One for each suit.
    pub(super) in_suit: [InSuit; 4],
}

impl Group {
    /// The groups of some two-card hands, from the lowest ranks up.
    pub(in crate::poker) fn all(combos: &[Combo]) -> Vec<Self> {
        let mut members = Vec::new();
        for &Combo { cards, weight } in combos {
            let mut downwards = cards.iter();
            let (Some(high), Some(low)) = (downwards.next(), downwards.next()) else { continue };
            let in_suit = Suit::ALL.map(|suit| InSuit::of([high, low], suit));
            members.push(([high.rank(), low.rank()], Member { cards, weight, in_suit }));
        }
        members.sort_by_key(|&(ranks, _)| ranks);
        let mut groups: Vec<Self> = Vec::new();
        for (ranks, member) in members {
            match groups.last_mut() {
                Some(group) if group.ranks == ranks => group.members.push(member),
                _ => groups.push(Self { ranks, members: vec![member] }),
            }
        }
        groups
    }
}
