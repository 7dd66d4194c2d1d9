//! The features that the model has a weight for.
//!
//! In their names, a *factor* is a whole number above 1 that divides the target, a *made* operand
//! is one that is not a card, an *inner* step is any but the last, and a *size* is a logarithm.

/// Declares the features and their names from one list.
macro_rules! features {
    ($($name:ident)*) => {
        /// Named as in a model file, where the names must stay as they are.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        pub(crate) enum Feature { $($name),* }

        pub(super) const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

features! {
    // The link from cost to seconds.
    base slope floor
    // Any step.
    subtract multiply divide fraction size_of_largest size_of_smaller equal_operands smaller_is_one
    cards_larger_is_factor inner_larger_is_factor inner_both_above_5 last_uses_made_factor
    add_sub_one add_sub_zero last_add_sub_of_products last_add_sub_both_odd
    add_carry inner_add_both_even inner_add_smaller_is_factor inner_add_makes_factor last_add_larger_is_card
    sub_both_factors sub_both_above_5 sub_uses_made_factor sub_makes_half_target inner_sub_both_even
    sub_cards_both_even sub_cards_size_of_smaller
    mul_div_larger_is_card mul_div_of_sums mul_div_both_odd
    mul_cards_above_10 inner_mul_half_target mul_square mul_larger_is_factor last_mul_size_of_smaller
    div_of_products div_cards_makes_one_or_factor
    // A step on two cards, seen against the rest of the hand.
    pair_two_largest pair_leaves_a_one pair_add_two_largest pair_add_leaves_neighbours
    pair_sub_leaves_equal_cards pair_sub_uses_largest pair_sub_div_ways
    pair_mul_two_smallest pair_mul_ways pair_div_uses_smallest
    // The hand as a whole.
    openings openings_at_target dead_factors dead_partners three_card_sum
    has_a_one factor_cards sum_below_target never_ends_in_multiply
}

pub(crate) const FEATURES: usize = NAMES.len();

/// One number for each feature: its weight, say, or how much of it a solution has.
pub(crate) type FeatureVector = [f64; FEATURES];

/// Receives features: to add up their costs, or to record them for a fit.
pub(crate) trait FeatureSink {
    fn amount(&mut self, feature: Feature, amount: f64);

    fn flag(&mut self, feature: Feature, is_present: bool);
}

impl FeatureSink for FeatureVector {
    fn amount(&mut self, feature: Feature, amount: f64) {
        self[feature as usize] += amount;
    }

    fn flag(&mut self, feature: Feature, is_present: bool) {
        self.amount(feature, f64::from(is_present));
    }
}
