//! What a few cards can make. Each multiset of cards is worked out once, when first asked for,
//! and then serves every hand that contains it.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use foldhash::HashSet;

use super::filter::Filter;
use super::operation::Operation;
use super::splits::{Part, Splitter};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::rules::Rules;
use crate::sweep::{multiset_count, multiset_index};

/// What is known of one multiset of cards.
#[derive(Default)]
pub(super) struct Entry {
    values: OnceLock<Box<[Fraction]>>,
    filter: OnceLock<Filter>,
}

impl Entry {
    /// `part` is these cards in the hand of `tables`.
    #[inline(always)]
    pub(super) fn values(&self, tables: &HandTables<'_, '_>, part: Part) -> &[Fraction] {
        get_or_work_out(&self.values, || tables.work_out_values(part)).as_ref()
    }

    /// The same holds here, and `part` has two to four cards.
    #[inline(always)]
    pub(super) fn filter(&self, tables: &HandTables<'_, '_>, part: Part) -> &Filter {
        get_or_work_out(&self.filter, || tables.work_out_filter(part))
    }
}

/// Threads work on neighbouring hands, and so often need the same entry at once. Each then works it out,
/// which is quicker than going to sleep until another has.
#[inline(always)]
fn get_or_work_out<T>(cell: &OnceLock<T>, work_out: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = work_out();
        cell.get_or_init(|| value)
    })
}

/// The values of every multiset over some numbers, up to six cards.
pub(crate) struct ValueTables {
    pub(crate) rules: Rules,
    /// Ascending, each once.
    numbers: Vec<Number>,
    by_size: [OnceLock<Box<[Entry]>>; MOST_CARDS],
}

impl ValueTables {
    /// `numbers` are ascending.
    pub(crate) fn new(rules: Rules, numbers: &[Number]) -> Self {
        let mut numbers = numbers.to_vec();
        numbers.dedup();
        Self { rules, numbers, by_size: Default::default() }
    }

    pub(crate) fn distinct_numbers(&self) -> usize {
        self.numbers.len()
    }

    /// The tables as one ascending hand sees them, unless it has a number that is not here.
    pub(crate) fn view<'a>(&self, cards: &'a [Number]) -> Option<HandTables<'_, 'a>> {
        let mut number_indices = ArrayVec::new();
        for card in cards {
            number_indices.push(self.numbers.binary_search(card).ok()?);
        }
        Some(HandTables {
            tables: self,
            cards,
            number_indices,
            splitter: Splitter::new(cards),
            largest_filter: MOST_CARDS,
        })
    }

    /// One entry for each multiset of `size` cards.
    #[inline]
    fn entries(&self, size: usize) -> &[Entry] {
        self.by_size[size].get_or_init(|| {
            let count = multiset_count(self.numbers.len(), size) as usize;
            std::iter::repeat_with(Entry::default).take(count).collect()
        })
    }
}

/// What the parts of one hand can make.
pub(crate) struct HandTables<'t, 'a> {
    tables: &'t ValueTables,
    pub(super) cards: &'a [Number],
    /// Where each card is among the tables' numbers.
    number_indices: ArrayVec<usize, MOST_CARDS>,
    pub(super) splitter: Splitter<'a>,
    /// The most cards for which a search may ask for a filter.
    pub(super) largest_filter: usize,
}

impl<'t> HandTables<'t, '_> {
    pub(crate) fn with_filters_up_to(self, largest_filter: usize) -> Self {
        Self { largest_filter, ..self }
    }

    #[inline]
    pub(super) fn rules(&self) -> Rules {
        self.tables.rules
    }

    #[inline]
    pub(super) fn entry(&self, part: Part) -> &'t Entry {
        let numbers = part.places().map(|place| self.number_indices[place]);
        &self.tables.entries(part.len())[multiset_index(numbers)]
    }

    /// Each value of `part`, once.
    pub(crate) fn values(&self, part: Part) -> &'t [Fraction] {
        self.entry(part).values(self, part)
    }

    fn work_out_values(&self, part: Part) -> Box<[Fraction]> {
        if let Some(place) = part.single() {
            return Box::new([self.cards[place].into()]);
        }
        let mut values = Vec::new();
        let mut seen = HashSet::default();
        self.for_each_result(part, |value| {
            if seen.insert(value) {
                values.push(value);
            }
        });
        values.into()
    }

    fn work_out_filter(&self, part: Part) -> Filter {
        let mut filter = Filter::new(part.len());
        self.for_each_pair(part, |small, large| filter.add_results(small, large));
        filter
    }

    /// Visits the result of every last step on `part`, so most values many times over.
    #[inline]
    pub(crate) fn for_each_result(&self, part: Part, mut visit: impl FnMut(Fraction)) {
        let rules = self.rules();
        self.for_each_pair(part, |small, large| {
            for operation in Operation::ALL {
                if rules.allows(operation.operator)
                    && let Some(value) = operation.apply(small, large)
                    && let Some(value) = rules.admit(value)
                {
                    visit(value);
                }
            }
        });
    }

    /// Visits each value of a small side of `part` with each value of its large side.
    #[inline]
    fn for_each_pair(&self, part: Part, mut visit: impl FnMut(Fraction, Fraction)) {
        for split in self.splitter.splits(part) {
            let large_values = self.values(split.large);
            for &small in self.values(split.small) {
                for &large in large_values {
                    visit(small, large);
                }
            }
        }
    }
}
