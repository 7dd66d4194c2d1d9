//! The ways to cut some of a hand's cards in two, equal cards not told apart.

use crate::arithmetic::Number;
use crate::arithmetic::hand::MOST_CARDS;

/// Some of a hand's cards: one bit for each place in the ascending hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::arithmetic) struct Part(u8);

pub(in crate::arithmetic) const PARTS: usize = 1 << MOST_CARDS;

/// Looked up, because the default x86-64 target has no instruction that counts bits.
static LENGTHS: [u8; PARTS] = {
    let mut lengths = [0; PARTS];
    let mut part = 1;
    while part < PARTS {
        lengths[part] = lengths[part / 2] + part as u8 % 2;
        part += 1;
    }
    lengths
};

/// For each part, its sides of at most half its size, smallest first, closed by a zero.
static SMALL_SIDES: [[u8; PARTS / 2]; PARTS] = {
    let mut sides = [[0; PARTS / 2]; PARTS];
    let mut part = 0;
    while part < PARTS {
        let (mut found, mut candidate) = (0, 0);
        while candidate < PARTS * (part.count_ones() as usize / 2) {
            let (size, side) = (candidate / PARTS + 1, candidate % PARTS);
            if side & !part == 0 && side.count_ones() as usize == size {
                sides[part][found] = side as u8;
                found += 1;
            }
            candidate += 1;
        }
        part += 1;
    }
    sides
};

impl Part {
    pub(in crate::arithmetic) const fn all(cards: usize) -> Self {
        Self((1 << cards) - 1)
    }

    #[inline]
    pub(in crate::arithmetic) const fn index(self) -> usize {
        self.0 as usize % PARTS
    }

    #[inline]
    pub(in crate::arithmetic) const fn len(self) -> usize {
        LENGTHS[self.index()] as usize
    }

    #[inline]
    pub(in crate::arithmetic) const fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    #[inline]
    pub(in crate::arithmetic) const fn highest(self) -> usize {
        self.0.ilog2() as usize
    }

    /// Every part of it that has a card, itself included.
    pub(in crate::arithmetic) fn subparts(self) -> impl Iterator<Item = Self> {
        (1..=self.0).filter(move |part| part & !self.0 == 0).map(Self)
    }

    /// The place of its card, if it has just one.
    #[inline]
    pub(in crate::arithmetic) const fn single(self) -> Option<usize> {
        if self.0.is_power_of_two() { Some(self.lowest()) } else { None }
    }

    #[inline]
    pub(in crate::arithmetic) fn places(self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.0), |left| Some(left & left.wrapping_sub(1)))
            .take_while(|&left| left != 0)
            .map(|left| left.trailing_zeros() as usize)
    }
}

/// Two sides that together are some part.
#[derive(Clone, Copy)]
pub(in crate::arithmetic) struct Split {
    pub(in crate::arithmetic) small: Part,
    pub(in crate::arithmetic) large: Part,
    /// Whether both sides hold the same numbers.
    pub(in crate::arithmetic) twins: bool,
}

/// Cuts parts of one hand.
#[derive(Clone, Copy)]
pub(in crate::arithmetic) struct Splitter<'a> {
    numbers: &'a [Number],
    /// The places whose card equals the one before.
    repeats: u8,
}

impl<'a> Splitter<'a> {
    pub(in crate::arithmetic) fn new(numbers: &'a [Number]) -> Self {
        let repeats =
            (1..numbers.len()).map(|place| u8::from(numbers[place] == numbers[place - 1]) << place).sum();
        Self { numbers, repeats }
    }

    /// Each unordered pair of multisets that `part` falls into, once; single cards come off first.
    #[inline]
    pub(in crate::arithmetic) fn splits(self, part: Part) -> impl Iterator<Item = Split> + use<'a> {
        let half = part.len().is_multiple_of(2).then_some(part.len() / 2);
        let sides = SMALL_SIDES[part.index()].iter().take_while(|&&side| side != 0);
        sides.filter_map(move |&side| {
            let (small, large) = (Part(side), Part(part.0 ^ side));
            // Of equal cards the small side takes the first, so each part's are neighbours.
            if (side & self.repeats) >> 1 & large.0 != 0 {
                return None;
            }
            let numbers = |part: Part| part.places().map(|place| self.numbers[place]);
            let order = match half == Some(small.len()) {
                true => numbers(small).cmp(numbers(large)),
                false => std::cmp::Ordering::Less,
            };
            order.is_le().then_some(Split { small, large, twins: order.is_eq() })
        })
    }
}
