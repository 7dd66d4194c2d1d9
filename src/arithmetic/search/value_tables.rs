//! What a few cards can make. Each multiset of cards is worked out once, when first asked for,
//! and then serves every hand that contains it.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use foldhash::HashSet;

use super::operation::Operation;
use super::splits::{Part, Splitter};
use crate::arithmetic::fraction::{EXACT_IN_F64, Fraction};
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::rules::Rules;
use crate::sweep::{multiset_count, multiset_index};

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
            // In a deck with no gap, a card's place follows from its number.
            let guess = usize::from(card.get().wrapping_sub(self.numbers.first()?.get()));
            let is_there = self.numbers.get(guess) == Some(card);
            number_indices.push(if is_there { guess } else { self.numbers.binary_search(card).ok()? });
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

/// A quick test that some cards cannot be worth a value: a Bloom filter with one hash. It never
/// turns away a value that they can make; the few that it lets through wrongly cost a search that
/// finds nothing.
///
/// A value is hashed by the `f64` nearest to it, its sign aside. That is one correctly rounded
/// division of two whole numbers that an `f64` holds exactly, so equal values hash alike however
/// they were reached, and no gcd is needed.
pub(super) struct Filter {
    words: Box<[u64]>,
    /// Cuts a hash down to the index of a bit.
    shift: u32,
}

impl Filter {
    /// Room for the values of two to four cards, at about one false hit in twenty.
    fn new(cards: usize) -> Self {
        let bits = 4 * 8usize.pow(cards as u32);
        Self { words: vec![0; bits / 64].into(), shift: u64::BITS - bits.ilog2() }
    }

    /// Adds all that one step makes of two values of at most four cards between them.
    #[inline]
    fn add_results(&mut self, a: Fraction, b: Fraction) {
        for result in results(a, b) {
            let bit = self.bit_of(result);
            self.words[bit / 64] |= 1 << (bit % 64);
        }
    }

    /// Which results of one step on two values may be here.
    #[inline(always)]
    pub(super) fn test_results(&self, a: Fraction, b: Fraction) -> Hits {
        if !results_are_exact(a, b) {
            return Hits::ALL;
        }
        let mut hits = 0;
        for result in results(a, b).into_iter().rev() {
            hits = 2 * hits + u8::from(self.may_contain(result));
        }
        Hits(hits)
    }

    #[inline(always)]
    fn may_contain(&self, value: f64) -> bool {
        let bit = self.bit_of(value);
        self.words[bit / 64] & (1 << (bit % 64)) != 0
    }

    #[inline(always)]
    fn bit_of(&self, value: f64) -> usize {
        // A small whole number differs from the next only in its high bytes, so those are brought down.
        (value.abs().to_bits().swap_bytes().wrapping_mul(HASH_MULTIPLIER) >> self.shift) as usize
    }
}

/// 2^64 over the golden ratio, the usual multiplier for spreading keys over a table.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The five results of joining `a` and `b`, signs aside.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Sum,
    Difference,
    Product,
    /// `a / b`.
    Quotient,
    /// `b / a`.
    InverseQuotient,
}

const OUTCOMES: usize = 5;

/// The outcomes that may be in a filter, one bit for each.
#[derive(Clone, Copy)]
pub(super) struct Hits(u8);

impl Hits {
    pub(super) const ALL: Self = Self((1 << OUTCOMES) - 1);

    #[inline]
    pub(super) fn has(self, outcome: Outcome) -> bool {
        self.0 & (1 << outcome as u8) != 0
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Whether every numerator and denominator in [`results`] fits an `f64` exactly.
#[inline(always)]
fn results_are_exact(first: Fraction, second: Fraction) -> bool {
    let (a, b) = first.parts_as_f64();
    let (c, d) = second.parts_as_f64();
    (a.abs() + b) * (c.abs() + d) < EXACT_IN_F64 as f64
}

/// What one step makes of `a/b` and `c/d`, in the order of [`Outcome`].
#[inline(always)]
fn results(first: Fraction, second: Fraction) -> [f64; OUTCOMES] {
    let (a, b) = first.parts_as_f64();
    let (c, d) = second.parts_as_f64();
    let (ad, bc, bd) = (a * d, b * c, b * d);
    [(ad + bc) / bd, (ad - bc) / bd, a * c / bd, ad / bc, bc / ad]
}
