//! The choices of two ranks for each player, in a fixed order; the holdings that each choice stands for, and how
//! those lie in each suit.
//!
//! Players with the same range can change places without changing any sum, so of the choices that
//! differ only in that way, one stands for all.

use arrayvec::ArrayVec;

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::poker::equity::deal::{Combo, Deal, MOST_PLAYERS};
use crate::sweep::{multiset_at, multiset_count};

/// With more players, the deals of one choice could be too many for a float to count. The rest choose
/// one holding at a time.
const MOST_PLAYERS_BY_RANKS: usize = 9;

/// For each seat, the place of its group. Among alike seats they ascend.
type Choice = [usize; MOST_PLAYERS];

pub(super) struct Choices {
    pub(super) alike: Vec<AlikeSeats>,
    /// For each seat, its place in `alike`.
    range_of: Vec<usize>,
}

impl Choices {
    /// For a pot that only the first `contenders` can win.
    pub(super) fn new(deal: &Deal, contenders: usize) -> Self {
        let (mut alike, mut range_of) = (Vec::<AlikeSeats>::new(), Vec::<usize>::new());
        for (seat, player) in deal.players.iter().enumerate() {
            let is_by_ranks = seat < MOST_PLAYERS_BY_RANKS;
            let is_alike = |&other: &usize| {
                is_by_ranks
                    && deal.players[other].combos == player.combos
                    && (other < contenders) == (seat < contenders)
            };
            if let Some(other) = (0..seat).find(is_alike) {
                range_of.push(range_of[other]);
                alike[range_of[seat]].seats.push(seat);
                continue;
            }
            let groups = if is_by_ranks {
                Group::all(&player.combos)
            } else {
                player.combos.chunks(1).flat_map(Group::all).collect()
            };
            range_of.push(alike.len());
            alike.push(AlikeSeats { seats: vec![seat], groups });
        }
        Self { alike, range_of }
    }

    /// It is exact wherever the work could be done.
    pub(super) fn count(&self) -> f64 {
        self.alike.iter().map(|alike| alike.choices() as f64).product()
    }

    pub(super) fn groups_for(&self, seat: usize) -> &[Group] {
        &self.alike[self.range_of[seat]].groups
    }

    /// Reads `number` as having one digit for each range.
    pub(super) fn at(&self, number: u64) -> Choice {
        let mut number = u128::from(number);
        let mut choice = Choice::default();
        for alike in &self.alike {
            let descending = multiset_at(alike.groups.len(), alike.seats.len(), number % alike.choices());
            for (&seat, place) in alike.seats.iter().rev().zip(descending) {
                choice[seat] = place;
            }
            number /= alike.choices();
        }
        choice
    }

    /// Moves on to the choice with the next number.
    pub(super) fn advance(&self, choice: &mut Choice) {
        for alike in &self.alike {
            for (index, &seat) in alike.seats.iter().enumerate() {
                let highest = alike.seats.get(index + 1).map_or(alike.groups.len() - 1, |&next| choice[next]);
                if choice[seat] < highest {
                    choice[seat] += 1;
                    return;
                }
                choice[seat] = 0;
            }
        }
    }

    pub(super) fn groups(&self, choice: &Choice) -> ArrayVec<&Group, MOST_PLAYERS> {
        (0..self.range_of.len()).map(|seat| &self.groups_for(seat)[choice[seat]]).collect()
    }

    /// How many choices this one stands for: the orders of the groups among alike seats, which is the
    /// factorial of their number over that of each run of equal groups.
    pub(super) fn orders(&self, choice: &Choice) -> u32 {
        let mut orders = 1;
        for alike in &self.alike {
            let mut equal_so_far = 1;
            for (seats_so_far, pair) in (2..).zip(alike.seats.windows(2)) {
                equal_so_far = if choice[pair[0]] == choice[pair[1]] { equal_so_far + 1 } else { 1 };
                orders = orders * seats_so_far / equal_so_far;
            }
        }
        orders
    }
}

/// The players who have one range.
pub(super) struct AlikeSeats {
    pub(super) seats: Vec<usize>,
    groups: Vec<Group>,
}

impl AlikeSeats {
    fn choices(&self) -> u128 {
        multiset_count(self.groups.len(), self.seats.len())
    }
}

/// A player's holdings that have the same two ranks.
pub(crate) struct Group {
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
    pub(crate) fn all(combos: &[Combo]) -> Vec<Self> {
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
