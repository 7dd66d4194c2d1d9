//! Finding terms that together are worth 0, and factors that together are worth 1.

use arrayvec::ArrayVec;

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;

/// Visits, ascending, each subset of a sum's terms or a product's factors that changes nothing, but for
/// the whole. A subset has one bit for each member. Each comes as its value, which is no zero if it is a
/// factor, and whether it is subtracted or divided by.
#[inline(always)]
pub(crate) fn for_each_neutral_subset(
    members: impl Iterator<Item = (Fraction, bool)>,
    is_sum: bool,
    mut visit: impl FnMut(usize),
) {
    let mut values = ArrayVec::<Fraction, MOST_CARDS>::new();
    for (value, is_inverted) in members {
        let inverse = if is_sum { value.negated() } else { value.reciprocal() };
        values.push(if is_inverted { inverse } else { value });
    }
    let mut totals = ArrayVec::<Fraction, { 1 << MOST_CARDS }>::new();
    totals.push(if is_sum { Fraction::ZERO } else { Fraction::ONE });
    for subset in 1..(1usize << values.len()) - 1 {
        // A subset's total is that of a smaller one and one member more.
        let first = subset.trailing_zeros() as usize;
        let (value, others) = (values[first], totals[subset - (1 << first)]);
        let total = if is_sum { others.small_sum(value) } else { others.small_product(value) };
        let is_neutral = if is_sum { total.is_zero() } else { total.is_one() };
        if is_neutral {
            visit(subset);
        }
        totals.push(total);
    }
}
