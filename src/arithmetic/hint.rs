//! A nudge towards a solution.

use super::expression::{Expression, Halves};
use super::hand::Number;
use super::step::Exact;

/// How a solution's last step is set up. It names no operator, and says nothing of the other steps.
enum Hint {
    /// A plain sum has no last step worth naming.
    AddAll,
    OneStep,
    HarmlessCard,
    CardsCancel,
    KeepForLast(Number),
    KeepAndMakeFraction(Number),
    KeepAndMake(Number, Exact),
    TwoGroups(Exact, Exact),
}

impl Hint {
    fn in_english(&self) -> String {
        match self {
            Self::AddAll => "Just add them all".into(),
            Self::OneStep => "One step is enough".into(),
            Self::HarmlessCard => "One card only has to do no harm".into(),
            Self::CardsCancel => "Some cards only have to cancel each other out".into(),
            Self::KeepForLast(card) => format!("Keep {card} for last"),
            Self::KeepAndMakeFraction(card) => {
                format!("Keep {card} for last and make a fraction from the rest")
            }
            Self::KeepAndMake(card, value) => format!("Keep {card} for last and make {value} from the rest"),
            Self::TwoGroups(left, right) => {
                format!("Split the cards in two groups that make {left} and {right}")
            }
        }
    }

    fn in_chinese(&self) -> String {
        match self {
            Self::AddAll => "把所有的数加起来就行".into(),
            Self::OneStep => "一步就能算出来".into(),
            Self::HarmlessCard => "有一个数只要不改变结果就行".into(),
            Self::CardsCancel => "有几个数只要互相抵消就行".into(),
            Self::KeepForLast(card) => format!("把 {card} 留到最后"),
            Self::KeepAndMakeFraction(card) => format!("把 {card} 留到最后，先用其余的数算出一个分数"),
            Self::KeepAndMake(card, value) => format!("把 {card} 留到最后，先用其余的数算出 {value}"),
            Self::TwoGroups(left, right) => format!("把这些数分成两组，分别算出 {left} 和 {right}"),
        }
    }
}

impl Expression {
    /// A nudge towards this solution that does not give it away: `Keep 8 for last and make 3 from the rest`.
    pub fn hint(&self) -> String {
        self.choose_hint().map(|hint| hint.in_english()).unwrap_or_default()
    }

    /// The same hint in Simplified Chinese.
    pub fn hint_in_chinese(&self) -> String {
        self.choose_hint().map(|hint| hint.in_chinese()).unwrap_or_default()
    }

    /// `None` for a lone card.
    fn choose_hint(&self) -> Option<Hint> {
        let Halves { left, right, .. } = self.halves()?;
        if self.is_plain_sum() {
            return Some(Hint::AddAll);
        }
        if self.card_count() - self.without_idle_end().card_count() > 1 {
            return Some(Hint::CardsCancel);
        }
        Some(match (left.as_card(), right.as_card()) {
            (Some(_), Some(_)) => Hint::OneStep,
            (Some(card), None) => hint_for_last_card(card, &right, self.value()),
            (None, Some(card)) => hint_for_last_card(card, &left, self.value()),
            (None, None) => hint_for_two_groups(left.value(), right.value(), self.value()),
        })
    }
}

fn hint_for_last_card(card: Number, rest: &Expression, target: Exact) -> Hint {
    let value = rest.value();
    if value == target {
        Hint::HarmlessCard
    } else if !value.is_integer() {
        Hint::KeepAndMakeFraction(card)
    } else if rest.card_count() == 2 {
        // What two cards make would give the whole solution away.
        Hint::KeepForLast(card)
    } else {
        Hint::KeepAndMake(card, value)
    }
}

fn hint_for_two_groups(left: Exact, right: Exact, target: Exact) -> Hint {
    if left == target || right == target { Hint::CardsCancel } else { Hint::TwoGroups(left, right) }
}
