//! What a few cards can make. Each multiset is worked out once, when first asked for,
//! and then serves every hand that contains it.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use foldhash::HashSet;

use super::filter::Filter;
use super::splits::{Part, Splitter};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::{Number, Rules};
use crate::sweep::{multiset_count, multiset_index};

#[derive(Default)]
struct Entry {
    values: OnceLock<Box<[Fraction]>>,
    filter: OnceLock<Filter>,
}

/// The values of every multiset over some numbers, up to six cards.
pub(in crate::arithmetic) struct Reach {
    pub(in crate::arithmetic) rules: Rules,
    numbers: Vec<Number>,
    by_size: [OnceLock<Box<[Entry]>>; MOST_CARDS],
}

impl Reach {
    /// `numbers` are ascending.
    pub(in crate::arithmetic) fn new(rules: Rules, numbers: &[Number]) -> Self {
        let mut numbers = numbers.to_vec();
        numbers.dedup();
        Self { rules, numbers, by_size: Default::default() }
    }

    pub(in crate::arithmetic) fn kinds(&self) -> usize {
        self.numbers.len()
    }

    /// The view of one ascending hand, unless it has a number that is not here.
    pub(in crate::arithmetic) fn view<'a>(&'a self, cards: &'a [Number]) -> Option<HandReach<'a>> {
        let kinds = cards.iter().map(|card| self.numbers.binary_search(card).ok()).collect::<Option<_>>()?;
        Some(HandReach { reach: self, cards, kinds, splitter: Splitter::new(cards) })
    }
}

/// What the parts of one hand can make.
pub(in crate::arithmetic) struct HandReach<'a> {
    reach: &'a Reach,
    pub(in crate::arithmetic) cards: &'a [Number],
    /// Each card's place among the reach's numbers.
    kinds: ArrayVec<usize, MOST_CARDS>,
    pub(in crate::arithmetic) splitter: Splitter<'a>,
}

impl<'a> HandReach<'a> {
    pub(in crate::arithmetic) fn rules(&self) -> Rules {
        self.reach.rules
    }

    #[inline]
    fn entry(&self, part: Part) -> &'a Entry {
        let new = || (0..multiset_count(self.reach.kinds(), part.len())).map(|_| Entry::default()).collect();
        &self.reach.by_size[part.len()].get_or_init(new)
            [multiset_index(part.places().map(|place| self.kinds[place]))]
    }

    /// Each value of `part`, once.
    pub(in crate::arithmetic) fn values(&self, part: Part) -> &'a [Fraction] {
        self.entry(part).values.get_or_init(|| {
            if let Some(place) = part.single() {
                return [self.cards[place].into()].into();
            }
            let (mut values, mut seen) = (Vec::new(), HashSet::default());
            self.each_value(part, |value| values.extend(seen.insert(value).then_some(value)));
            values.into()
        })
    }

    /// The filter of `part`, which has two to four cards.
    pub(in crate::arithmetic) fn filter(&self, part: Part) -> &'a Filter {
        self.entry(part).filter.get_or_init(|| {
            let mut filter = Filter::new(part.len());
            self.each_pair(part, |a, b| filter.add_results(a, b));
            filter
        })
    }

    /// The value of every last step on `part`, so most values many times over.
    #[inline]
    pub(in crate::arithmetic) fn each_value(&self, part: Part, mut found: impl FnMut(Fraction)) {
        let rules = self.rules();
        self.each_pair(part, |a, b| {
            for (operator, swapped) in Operator::ORDERED {
                let (left, right) = if swapped { (b, a) } else { (a, b) };
                if rules.allows(operator)
                    && let Some(value) = left.apply(operator, right).and_then(|value| rules.admit(value))
                {
                    found(value);
                }
            }
        });
    }

    #[inline]
    fn each_pair(&self, part: Part, mut visit: impl FnMut(Fraction, Fraction)) {
        for split in self.splitter.splits(part) {
            let large = self.values(split.large);
            for &a in self.values(split.small) {
                large.iter().for_each(|&b| visit(a, b));
            }
        }
    }
}
