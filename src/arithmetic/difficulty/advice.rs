//! Putting a puzzle's easiest solution into words: a hint, and why it is easy or hard.

use super::Openings;
use crate::arithmetic::expression::{Exact, Top};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::{Expression, Hand, Level, Summary, Target};

/// Says how the last step is set up, but never an operator, and nothing of the other steps.
pub(in crate::arithmetic) fn hint(solution: &Expression) -> String {
    let Top::Step(_, left, right) = solution.top() else { return String::new() };
    let value = |operand: &Expression| operand.work(&mut |_, _, _, _| {});
    let (card, rest) = match (left.top(), right.top()) {
        (Top::Card(_), Top::Card(_)) => return "One step is enough".into(),
        (Top::Card(card), _) => (card, right),
        (_, Top::Card(card)) => (card, left),
        _ if [&left, &right].into_iter().any(|side| value(side) == value(solution)) => {
            return "Some cards only have to cancel each other out".into();
        }
        _ => {
            return format!("Split the cards in two groups that make {} and {}", value(&left), value(&right));
        }
    };
    match rest.top() {
        _ if value(&rest) == value(solution) => "One card only has to do no harm".into(),
        _ if !value(&rest).is_integer() => format!("Keep {card} for last and make a fraction from the rest"),
        Top::Step(_, a, b) if matches!((a.top(), b.top()), (Top::Card(_), Top::Card(_))) => {
            format!("Keep {card} for last")
        }
        _ => format!("Keep {card} for last and make {} from the rest", value(&rest)),
    }
}

/// One line on what makes the hand easy or hard, if it is solvable.
pub(in crate::arithmetic) fn explain(
    hand: &Hand,
    target: Target,
    summary: &Summary,
    openings: &Openings,
) -> Option<String> {
    let (solution, difficulty) = (summary.solution.as_ref()?, summary.difficulty?);
    let goal = Exact::from(i128::from(target.get()));
    let mut steps = Vec::new();
    solution.work(&mut |left, operator, right, result| steps.push((left, operator, right, result)));
    let &(left, last_operator, right, _) = steps.last()?;
    let (highest, ending) =
        (steps.iter().map(|step| step.3).max()?, format!("{left} {} {right}", last_operator.symbol()));
    let is_idle = |&(left, operator, right, _): &(Exact, Operator, Exact, Exact)| {
        let neutral = if operator.is_additive() { Exact::ZERO } else { Exact::ONE };
        right == neutral || left == neutral && operator.commutes()
    };
    let mut dead_end = None;
    openings.each(hand.numbers(), target, |opening| {
        if opening.is_dead && (opening.has_partner || opening.value == u64::from(target.get())) {
            dead_end = Some(format!(
                "{} {} {} is a tempting dead end",
                opening.high,
                opening.operator.symbol(),
                opening.low
            ));
        }
    });

    let ends_on_factors = last_operator == Operator::Multiply
        && left.min(right) > Exact::ONE
        && left.is_integer()
        && right.is_integer();
    let helps = [
        steps.iter().all(|step| step.1 == Operator::Add).then(|| "the cards simply add up".to_owned()),
        ends_on_factors.then(|| format!("it ends on the familiar {ending}")),
        steps.iter().any(is_idle).then(|| "spare cards cancel out".to_owned()),
        (summary.solutions >= 3).then(|| format!("there are {} solutions to find", summary.solutions)),
    ];
    let hindrances = [
        summary.needs_fractions.then(|| "it needs a fraction".to_owned()),
        (highest > goal).then(|| format!("it overshoots to {highest} on the way")),
        openings.misleads_multipliers().then(|| "no solution ends by multiplying".to_owned()),
        dead_end,
        (summary.solutions == 1).then(|| "there is only one solution".to_owned()),
    ];
    let list =
        |reasons: &[Option<String>]| Vec::from_iter(reasons.iter().flatten().take(3).cloned()).join(", ");
    let reasons = match (difficulty.level(), list(&helps), list(&hindrances)) {
        (Level::Medium, helps, hindrances) if !helps.is_empty() && !hindrances.is_empty() => {
            format!("{helps}; but {hindrances}")
        }
        (Level::Easy | Level::Medium, helps, _) if !helps.is_empty() => helps,
        (Level::Medium | Level::Hard | Level::Expert, _, hindrances) if !hindrances.is_empty() => hindrances,
        (Level::Easy | Level::Medium, ..) => format!("ordinary steps lead to {ending}"),
        _ => format!("the way to {ending} is not one that people try early"),
    };
    // Nobody has been timed on other games.
    let is_classic = target == Target::CLASSIC
        && hand.numbers().len() == 4
        && hand.numbers().iter().all(|card| (1..=13).contains(&card.get()));
    let time =
        if is_classic { format!(", about {:.0} seconds", difficulty.seconds()) } else { String::new() };
    Some(format!("{}{time}: {reasons}", difficulty.level()))
}
