//! Finding terms that together are worth 0, and factors that together are worth 1.

use arrayvec::ArrayVec;

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;

/// Visits, ascending, each subset of a sum's terms or a product's factors that changes nothing, but for
/// the whole. A subset has one bit for each member. Each comes as its value, which is no zero if it is a
/// factor, and whether it is subtracted or divided by.
#[inline(always)]
pub(crate) fn for_each_neutral_subset(
    members: impl ExactSizeIterator<Item = (Fraction, bool)>,
    is_sum: bool,
    visit: impl FnMut(usize),
) {
    if is_sum {
        let terms = members.map(|(value, is_inverted)| if is_inverted { value.negated() } else { value });
        visit_subsets(terms, Fraction::ZERO, Fraction::small_sum, Fraction::is_zero, visit);
    } else {
        let factors =
            members.map(|(value, is_inverted)| if is_inverted { value.reciprocal() } else { value });
        visit_subsets(factors, Fraction::ONE, Fraction::small_product, Fraction::is_one, visit);
    }
}

#[inline(always)]
fn visit_subsets(
    values: impl ExactSizeIterator<Item = Fraction>,
    neutral: Fraction,
    join: impl Fn(Fraction, Fraction) -> Fraction,
    is_neutral: impl Fn(Fraction) -> bool,
    mut visit: impl FnMut(usize),
) {
    let whole = (1 << values.len()) - 1;
    // Each value doubles the subsets: those without it, and then the same with it.
    let mut totals = ArrayVec::<Fraction, { 1 << MOST_CARDS }>::new();
    totals.push(neutral);
    for value in values {
        let without = totals.len();
        for subset in without..whole.min(2 * without) {
            let total = join(totals[subset - without], value);
            if is_neutral(total) {
                visit(subset);
            }
            totals.push(total);
        }
    }
}
