//! A puzzle in words: why it is easy or hard, and a hint towards its solution.

use super::deck::CLASSIC_VALUES;
use super::difficulty::level::Level;
use super::difficulty::openings::Openings;
use super::expression::{Exact, Expression, Halves, Step};
use super::hand::{HandSize, Number, Target};
use super::operator::Operator;
use super::summary::Summary;

/// The most reasons given on either side.
const MOST_REASONS: usize = 3;

/// From this many solutions on, their number counts as a help.
const MANY_SOLUTIONS: u64 = 3;

/// One line on what makes the hand easy or hard, if it is solvable.
pub(super) fn explain(summary: &Summary, openings: &Openings<'_>) -> Option<String> {
    let difficulty = summary.difficulty?;
    let solution = summary.solution.as_ref()?;
    // The steps that only use up idle cards say nothing about the puzzle.
    let core = solution.without_idle_end();
    let steps = if core.card_count() > 1 { core.step_list() } else { solution.step_list() };
    let last = steps.last()?;
    let helps = join_reasons(helps(summary, solution, last));
    let hindrances = join_reasons(hindrances(summary, &steps, openings));

    let level = difficulty.level();
    let reasons = match (level, helps, hindrances) {
        (Level::Medium, Some(helps), Some(hindrances)) => format!("{helps}; but {hindrances}"),
        (Level::Easy | Level::Medium, Some(helps), _) => helps,
        (Level::Medium | Level::Hard | Level::Expert, _, Some(hindrances)) => hindrances,
        (Level::Easy | Level::Medium, ..) => format!("ordinary steps lead to {}", without_result(last)),
        _ => format!("the way to {} is not one that people try early", without_result(last)),
    };
    // Nobody has been timed on other games.
    if is_classic(openings) {
        Some(format!("{level}, about {:.0} seconds: {reasons}", difficulty.seconds()))
    } else {
        Some(format!("{level}: {reasons}"))
    }
}

fn helps(summary: &Summary, solution: &Expression, last: &Step) -> Vec<String> {
    let mut reasons = Vec::new();
    if solution.is_plain_sum() {
        reasons.push("the cards simply add up".into());
    }
    if multiplies_factors(last) {
        reasons.push(format!("it ends on the familiar {}", without_result(last)));
    }
    if solution.without_idle_end() != *solution || solution.step_list().iter().any(changes_nothing) {
        reasons.push("spare cards cancel out".into());
    }
    if summary.solutions >= MANY_SOLUTIONS {
        reasons.push(format!("there are {} solutions to find", summary.solutions));
    }
    reasons
}

fn hindrances(summary: &Summary, steps: &[Step], openings: &Openings<'_>) -> Vec<String> {
    let mut reasons = Vec::new();
    if summary.needs_fractions {
        reasons.push("it needs a fraction".into());
    }
    if let Some(highest) = steps.iter().map(Step::result).max()
        && highest > Exact::from(i128::from(openings.target.get()))
    {
        reasons.push(format!("it overshoots to {highest} on the way"));
    }
    if openings.misleads_multipliers() {
        reasons.push("no solution ends by multiplying".into());
    }
    if let Some(step) = tempting_dead_end(openings) {
        reasons.push(format!("{step} is a tempting dead end"));
    }
    if summary.solutions == 1 {
        reasons.push("there is only one solution".into());
    }
    reasons
}

fn join_reasons(mut reasons: Vec<String>) -> Option<String> {
    reasons.truncate(MOST_REASONS);
    if reasons.is_empty() { None } else { Some(reasons.join(", ")) }
}

/// A first step that seems to lead to the target, but is in no solution.
fn tempting_dead_end(openings: &Openings<'_>) -> Option<String> {
    let mut dead_end = None;
    openings.for_each(|opening| {
        let is_tempting = opening.has_partner || opening.value == u64::from(openings.target.get());
        if opening.is_dead && is_tempting {
            dead_end = Some(format!("{} {} {}", opening.high, opening.operator.symbol(), opening.low));
        }
    });
    dead_end
}

fn multiplies_factors(step: &Step) -> bool {
    let is_factor = |value: Exact| value.is_integer() && value > Exact::ONE;
    step.operator == Operator::Multiply && is_factor(step.left) && is_factor(step.right)
}

/// Whether the step adds or subtracts 0, or multiplies or divides by 1.
fn changes_nothing(step: &Step) -> bool {
    let neutral = if step.operator.is_additive() { Exact::ZERO } else { Exact::ONE };
    step.right == neutral || (step.left == neutral && step.operator.commutes())
}

fn without_result(step: &Step) -> String {
    format!("{} {} {}", step.left, step.operator.symbol(), step.right)
}

fn is_classic(openings: &Openings<'_>) -> bool {
    openings.target == Target::CLASSIC
        && openings.hand.len() == HandSize::CLASSIC.get()
        && openings.hand.iter().all(|card| CLASSIC_VALUES.contains(&card.get()))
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
