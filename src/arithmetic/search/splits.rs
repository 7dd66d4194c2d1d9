//! The ways to cut some of a hand's cards in two, equal cards not told apart.

use std::cmp::Ordering;

use crate::arithmetic::hand::{MOST_CARDS, Number};

/// Some of a hand's cards: one bit for each place in the ascending hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part(u8);

/// How many parts the largest hand has.
pub(super) const PARTS: usize = 1 << MOST_CARDS;

/// How many cards each part has. The default x86-64 target has no instruction that counts bits.
static LENGTHS: [u8; PARTS] = {
    let mut lengths = [0; PARTS];
    let mut part = 0;
    while part < PARTS {
        lengths[part] = part.count_ones() as u8;
        part += 1;
    }
    lengths
};

/// The parts within one part that have at most half its cards, those with fewest first.
#[derive(Clone, Copy)]
struct SmallSides {
    sides: [Part; PARTS / 2 - 1],
    count: u8,
}

static SMALL_SIDES: [SmallSides; PARTS] = {
    let mut all = [SmallSides::NONE; PARTS];
    let mut part = 0;
    while part < PARTS {
        all[part] = SmallSides::of(Part(part as u8));
        part += 1;
    }
    all
};

impl SmallSides {
    const NONE: Self = Self { sides: [Part(0); _], count: 0 };

    const fn of(part: Part) -> Self {
        let mut found = Self::NONE;
        let mut size = 1;
        while size <= part.0.count_ones() / 2 {
            let mut side = Part(1);
            while side.0 < part.0 {
                if part.contains(side) && side.0.count_ones() == size {
                    found.sides[found.count as usize] = side;
                    found.count += 1;
                }
                side.0 += 1;
            }
            size += 1;
        }
        found
    }
}

impl Part {
    /// The whole of a hand of so many cards.
    pub(crate) const fn all(cards: usize) -> Self {
        Self((1 << cards) - 1)
    }

    /// Its place in a table of all [`PARTS`]. The remainder only spares the table a bounds check.
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize % PARTS
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        LENGTHS[self.index()] as usize
    }

    /// The place of its first card.
    #[inline]
    pub(super) const fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The place of its last card.
    #[inline]
    pub(super) const fn highest(self) -> usize {
        self.0.ilog2() as usize
    }

    #[inline]
    const fn contains(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    #[inline]
    const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Every part of it that has a card, itself included.
    pub(crate) fn subparts(self) -> impl Iterator<Item = Self> {
        (1..=self.0).map(Self).filter(move |&part| self.contains(part))
    }

    /// The place of its card, if it has just one.
    #[inline]
    pub(crate) const fn single(self) -> Option<usize> {
        if self.0.is_power_of_two() { Some(self.lowest()) } else { None }
    }

    /// The places of its cards, ascending.
    #[inline]
    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            if rest.0 == 0 {
                return None;
            }
            let place = rest.lowest();
            rest = rest.without(Self(1 << place));
            Some(place)
        })
    }
}

/// Two sides that together are some part.
#[derive(Clone, Copy)]
pub(crate) struct Split {
    pub(crate) small: Part,
    pub(crate) large: Part,
    /// Whether both sides hold the same numbers.
    pub(super) has_equal_sides: bool,
}

/// Cuts parts of one hand.
#[derive(Clone, Copy)]
pub(crate) struct Splitter<'a> {
    numbers: &'a [Number],
    /// The cards that equal the one before.
    repeats: Part,
}

impl<'a> Splitter<'a> {
    /// `numbers` are ascending.
    #[inline]
    pub(crate) fn new(numbers: &'a [Number]) -> Self {
        let mut repeats = 0;
        for place in 1..numbers.len() {
            repeats |= u8::from(numbers[place] == numbers[place - 1]) << place;
        }
        Self { numbers, repeats: Part(repeats) }
    }

    /// Each unordered pair of multisets that `part` falls into, once; single cards come off first.
    #[inline]
    pub(crate) fn splits(self, part: Part) -> Splits<'a> {
        let SmallSides { sides, count } = &SMALL_SIDES[part.index()];
        Splits { splitter: self, part, small_sides: sides[..usize::from(*count)].iter() }
    }

    /// The split into these sides, unless another stands for it.
    #[inline(always)]
    fn split(self, small: Part, large: Part) -> Option<Split> {
        if self.skips_an_equal_card(small, large) {
            return None;
        }
        // Sides of one size come up both ways round; the one with the lower numbers counts as small.
        let order = if small.len() == large.len() { self.compare(small, large) } else { Ordering::Less };
        if order.is_gt() {
            return None;
        }
        Some(Split { small, large, has_equal_sides: order.is_eq() })
    }

    /// Of equal cards the small side must take the first. That also keeps each side's equal cards
    /// next to each other, so it is enough to look one place back.
    #[inline(always)]
    fn skips_an_equal_card(self, small: Part, large: Part) -> bool {
        let equal_cards_before = (small.0 & self.repeats.0) >> 1;
        equal_cards_before & large.0 != 0
    }

    #[inline]
    fn compare(self, first: Part, second: Part) -> Ordering {
        let number_at = |place: usize| self.numbers[place];
        first.places().map(number_at).cmp(second.places().map(number_at))
    }
}

/// The splits of one part.
#[derive(Clone)]
pub(crate) struct Splits<'a> {
    splitter: Splitter<'a>,
    part: Part,
    small_sides: std::slice::Iter<'static, Part>,
}

impl Iterator for Splits<'_> {
    type Item = Split;

    #[inline(always)]
    fn next(&mut self) -> Option<Split> {
        loop {
            let small = *self.small_sides.next()?;
            if let Some(split) = self.splitter.split(small, self.part.without(small)) {
                return Some(split);
            }
        }
    }
}
