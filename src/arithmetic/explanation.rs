//! A puzzle in words: why it is easy or hard, and a hint towards its solution.

use super::deck::CLASSIC_VALUES;
use super::difficulty::level::Level;
use super::difficulty::openings::Openings;
use super::expression::{Exact, Expression, Halves, Step};
use super::hand::{HandSize, Target};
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
        match self.spare_cards() {
            0 => self.pupils_hint_in_english(true),
            1 => "One card only has to do no harm".into(),
            _ => "Some cards only have to cancel each other out".into(),
        }
    }

    /// The same hint in Simplified Chinese.
    pub fn hint_in_chinese(&self) -> String {
        match self.spare_cards() {
            0 => self.pupils_hint_in_chinese(),
            1 => "有一个数只要不改变结果就行".into(),
            _ => "有几个数只要互相抵消就行".into(),
        }
    }

    /// The hint on a worksheet. It always says what to do, where a list's may only speak of spare cards.
    pub(crate) fn pupils_hint_in_english(&self, is_on_cards: bool) -> String {
        self.choose_hint().map(|hint| hint.in_english(is_on_cards)).unwrap_or_default()
    }

    pub(crate) fn pupils_hint_in_chinese(&self) -> String {
        self.choose_hint().map(Hint::in_chinese).unwrap_or_default()
    }

    /// The hint for Countdown, where this solution uses as few tiles as any.
    pub(crate) fn countdown_hint_in_english(&self) -> String {
        let count = self.card_count();
        match self.choose_hint() {
            Some(Hint::AddAll) => format!("Add {count} of the numbers"),
            Some(Hint::KeepForLast(tile) | Hint::KeepAndMakeFraction(tile)) => {
                format!("Use {count} numbers, and keep {tile} for last")
            }
            Some(Hint::KeepAndMake(tile, rest)) => {
                format!("Use {count} numbers: make {rest}, and keep {tile} for last")
            }
            Some(Hint::TwoGroups(first, second)) => {
                format!("Use {count} numbers, in two groups that make {first} and {second}")
            }
            Some(Hint::OneStep) | None => format!("{count} of the numbers are enough"),
        }
    }

    #[cfg(feature = "worksheet")]
    pub(crate) fn countdown_hint_in_chinese(&self) -> String {
        let count = self.card_count();
        match self.choose_hint() {
            Some(Hint::AddAll) => format!("把其中 {count} 个数加起来"),
            Some(Hint::KeepForLast(tile) | Hint::KeepAndMakeFraction(tile)) => {
                format!("用 {count} 个数，把 {tile} 留到最后")
            }
            Some(Hint::KeepAndMake(tile, rest)) => {
                format!("用 {count} 个数：先算出 {rest}，把 {tile} 留到最后")
            }
            Some(Hint::TwoGroups(first, second)) => {
                format!("用 {count} 个数，分成两组，分别算出 {first} 和 {second}")
            }
            Some(Hint::OneStep) | None => format!("用 {count} 个数就够了"),
        }
    }

    /// How many cards lie outside a part that makes the target alone. A plain sum or one step has none.
    fn spare_cards(&self) -> usize {
        let Some(Halves { right, .. }) = self.halves() else { return 0 };
        if self.is_plain_sum() || self.card_count() == 2 {
            return 0;
        }
        let at_the_end = self.card_count() - self.without_idle_end().card_count();
        if right.card_count() > 1 && right.value() == self.value() {
            return at_the_end.max(self.card_count() - right.card_count());
        }
        at_the_end
    }

    /// `None` for a lone card.
    fn choose_hint(&self) -> Option<Hint> {
        let Halves { left, right, .. } = self.halves()?;
        if self.is_plain_sum() {
            return Some(Hint::AddAll);
        }
        let (left, right) = self.core_and_idle_end().unwrap_or((Group::of(&left), Group::of(&right)));
        Some(match (left.lone_card(), right.lone_card()) {
            (Some(_), Some(_)) => Hint::OneStep,
            (Some(card), None) => hint_for_last_card(card, right),
            (None, Some(card)) => hint_for_last_card(card, left),
            (None, None) => Hint::TwoGroups(left.value, right.value),
        })
    }

    /// The cards that make the target, and the others if they make 0 or 1 together: `3*8` and `5-5` of
    /// `3*8+5-5`. The 29 before its last step would be of no help.
    fn core_and_idle_end(&self) -> Option<(Group, Group)> {
        let core = Group::of(&self.without_idle_end());
        let mut end = self.halves()?;
        let last = end.operator;
        while end.left.card_count() > core.cards {
            end = end.left.halves()?;
            if !end.operator.same_precedence(last) {
                return None;
            }
        }
        let value = if last.is_additive() { Exact::ZERO } else { Exact::ONE };
        let idle = Group { cards: self.card_count() - core.cards, value };
        (idle.cards > 0).then_some((core, idle))
    }
}

/// Some of a hand's cards, and what they make.
#[derive(Clone, Copy)]
struct Group {
    cards: usize,
    value: Exact,
}

impl Group {
    fn of(part: &Expression) -> Self {
        Self { cards: part.card_count(), value: part.value() }
    }

    fn lone_card(self) -> Option<Exact> {
        (self.cards == 1).then_some(self.value)
    }
}

/// How a solution's last step is set up. It names no operator, and says nothing of the other steps.
#[derive(Clone, Copy)]
enum Hint {
    /// A plain sum has no last step worth naming.
    AddAll,
    OneStep,
    KeepForLast(Exact),
    KeepAndMakeFraction(Exact),
    KeepAndMake(Exact, Exact),
    TwoGroups(Exact, Exact),
}

impl Hint {
    fn in_english(self, is_on_cards: bool) -> String {
        let (pieces, rest) =
            if is_on_cards { ("cards", "the rest") } else { ("numbers", "the other numbers") };
        match self {
            Self::AddAll if is_on_cards => "Just add them all".into(),
            Self::AddAll => "Just add all the numbers".into(),
            Self::OneStep if is_on_cards => "One step is enough".into(),
            Self::OneStep => "Put one sign between the two numbers".into(),
            Self::KeepForLast(card) if is_on_cards => format!("Keep {card} for last"),
            Self::KeepForLast(card) => format!("Keep the number {card} for last"),
            Self::KeepAndMakeFraction(card) => {
                format!("Keep {card} for last and make a fraction from {rest}")
            }
            Self::KeepAndMake(card, value) => format!("Keep {card} for last and make {value} from {rest}"),
            Self::TwoGroups(left, right) => {
                format!("Split the {pieces} in two groups that make {left} and {right}")
            }
        }
    }

    fn in_chinese(self) -> String {
        match self {
            Self::AddAll => "把所有的数加起来就行".into(),
            Self::OneStep => "一步就能算出来".into(),
            Self::KeepForLast(card) => format!("把 {card} 留到最后"),
            Self::KeepAndMakeFraction(card) => format!("把 {card} 留到最后，先用其余的数算出一个分数"),
            Self::KeepAndMake(card, value) => format!("把 {card} 留到最后，先用其余的数算出 {value}"),
            Self::TwoGroups(left, right) => format!("把这些数分成两组，分别算出 {left} 和 {right}"),
        }
    }
}

fn hint_for_last_card(card: Exact, rest: Group) -> Hint {
    if !rest.value.is_integer() {
        Hint::KeepAndMakeFraction(card)
    } else if rest.cards == 2 {
        // What two cards make would give the whole solution away.
        Hint::KeepForLast(card)
    } else {
        Hint::KeepAndMake(card, rest.value)
    }
}
