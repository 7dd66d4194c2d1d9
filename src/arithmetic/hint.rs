//! A nudge towards a solution.

use super::expression::{Expression, Halves};
use super::hand::Number;
use super::step::Exact;

impl Expression {
    /// A nudge towards this solution that does not give it away: `Keep 8 for last and make 3 from the rest`.
    pub fn hint(&self) -> String {
        // It says how the last step is set up, but never an operator, and nothing of the other steps.
        let Some(Halves { left, right, .. }) = self.halves() else { return String::new() };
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
        "Some cards only have to cancel each other out".into()
    } else {
        format!("Split the cards in two groups that make {left} and {right}")
    }
}
