//! Counting, listing and numbering multisets.

use arrayvec::ArrayVec;

/// The largest multiset that any game needs.
const MOST_ITEMS: usize = 7;

/// The ways to choose 0 to 4 cards of a rank, of which 0 to 4 are left: `CHOOSE[left][chosen]`.
pub(crate) const CHOOSE: [[u8; 5]; 5] =
    [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];

/// The ways to choose `chosen` of `items`. No caller overflows it: the largest
/// request is seven of 400,400 cards.
pub(crate) fn binomial(items: usize, chosen: usize) -> u128 {
    let mut ways = 1;
    for taken in 0..chosen {
        ways = ways * items.saturating_sub(taken) as u128 / (taken as u128 + 1);
    }
    ways
}

/// How many multisets of `size` there are over `kinds` kinds of item.
pub(crate) fn multiset_count(kinds: usize, size: usize) -> u128 {
    binomial((kinds + size).saturating_sub(1), size)
}

/// A number below [`multiset_count`] that no other multiset of the same size has.
/// The items come in ascending order.
#[inline]
pub(crate) fn multiset_index(items: impl Iterator<Item = usize>) -> usize {
    let mut index = 0;
    for (place, item) in items.enumerate() {
        // The first four are spelled out because `binomial` divides 128-bit numbers, which is slow.
        index += match place {
            0 => item,
            1 => item * (item + 1) / 2,
            2 => item * (item + 1) * (item + 2) / 6,
            3 => item * (item + 1) * (item + 2) * (item + 3) / 24,
            _ => binomial(item + place, place + 1) as usize,
        };
    }
    index
}

/// The items of the multiset whose [`multiset_index`] is `index`, in descending order.
pub(crate) fn multiset_at(kinds: usize, size: usize, mut index: u128) -> impl Iterator<Item = usize> {
    (1..=size).rev().map(move |length| {
        // A binary search for the largest item that has at most `index` multisets below it.
        let (mut item, mut above) = (0, kinds);
        while item + 1 < above {
            let middle = item.midpoint(above);
            if multiset_count(middle, length) <= index { item = middle } else { above = middle }
        }
        index -= multiset_count(item, length);
        item
    })
}

/// Every ascending list of `size` items below `kinds`, in lexicographic order.
#[derive(Clone, Debug)]
pub(crate) struct Multisets {
    kinds: usize,
    upcoming: Option<ArrayVec<usize, MOST_ITEMS>>,
}

impl Multisets {
    pub(crate) fn new(kinds: usize, size: usize) -> Self {
        let upcoming = (kinds > 0 || size == 0).then(|| (0..size).map(|_| 0).collect());
        Self { kinds, upcoming }
    }
}

impl Iterator for Multisets {
    type Item = ArrayVec<usize, MOST_ITEMS>;

    fn next(&mut self) -> Option<Self::Item> {
        let current = self.upcoming.take()?;
        if let Some(place) = current.iter().rposition(|&item| item + 1 < self.kinds) {
            let mut next = current.clone();
            next[place..].fill(current[place] + 1);
            self.upcoming = Some(next);
        }
        Some(current)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indexes_number_the_multisets_without_gaps() {
        for size in 0..=6 {
            let mut indexes: Vec<usize> =
                Multisets::new(7, size).map(|items| multiset_index(items.into_iter())).collect();
            let found = indexes.iter().map(|&index| Vec::from_iter(multiset_at(7, size, index as u128)));
            assert!(found.eq(Multisets::new(7, size).map(|items| Vec::from_iter(items.into_iter().rev()))));
            indexes.sort_unstable();
            assert_eq!(indexes, Vec::from_iter(0..multiset_count(7, size) as usize));
        }
    }
}
