//! A nudge towards a solution.

use super::expression::{Expression, Halves};
use super::hand::Number;
use super::step::Exact;

const SOME_CANCEL: &str = "Some cards only have to cancel each other out";

impl Expression {
    /// A nudge towards this solution that does not give it away: `Keep 8 for last and make 3 from the rest`.
    pub fn hint(&self) -> String {
        // It says how the last step is set up, but no operator, and nothing of the other steps.
        // A plain sum has no last step worth naming.
        let Some(Halves { left, right, .. }) = self.halves() else { return String::new() };
        if self.is_plain_sum() {
            return "Just add them all".into();
        }
        if self.card_count() - self.without_idle_end().card_count() > 1 {
            return SOME_CANCEL.into();
        }
        match (left.as_card(), right.as_card()) {
            (Some(_), Some(_)) => "One step is enough".into(),
            (Some(card), None) => hint_for_last_card(card, &right, self.value()),
            (None, Some(card)) => hint_for_last_card(card, &left, self.value()),
            (None, None) => hint_for_two_groups(left.value(), right.value(), self.value()),
        }
    }
}

fn hint_for_last_card(card: Number, rest: &Expression, target: Exact) -> String {
    let value = rest.value();
    if value == target {
        "One card only has to do no harm".into()
    } else if !value.is_integer() {
        format!("Keep {card} for last and make a fraction from the rest")
    } else if rest.card_count() == 2 {
        // What two cards make would give the whole solution away.
        format!("Keep {card} for last")
    } else {
        format!("Keep {card} for last and make {value} from the rest")
    }
}

fn hint_for_two_groups(left: Exact, right: Exact, target: Exact) -> String {
    if left == target || right == target {
        SOME_CANCEL.into()
    } else {
        format!("Split the cards in two groups that make {left} and {right}")
    }
}
