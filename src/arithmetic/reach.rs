//! Whether some numbers can make a goal, if they may be fractions or negative, as cards cannot.
//!
//! Like the search for cards, it works backwards: it cuts the numbers in two, takes each value of
//! the smaller side, and solves the last step for what the larger side must be worth.

use std::cell::OnceCell;
use std::fmt;

use foldhash::HashMap;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::expression::Exact;
use super::hand::MOST_CARDS;
use super::operator::Operator;
use super::rules::Rules;
use crate::sweep::{Cancelled, Progress};

/// Some way to make `goal` of `numbers`, for which [`can_search`] holds.
pub(super) fn solution(
    numbers: &[Exact],
    goal: Exact,
    rules: Rules,
    progress: &Progress,
) -> Result<Option<Formula>, Cancelled> {
    let all: Part = (1 << numbers.len()) - 1;
    // A table of four numbers repays its cost only if there are six or more.
    let largest_table = if numbers.len() >= 6 { 4 } else { numbers.len().div_ceil(2) };
    let search = Search { numbers, rules, largest_table, tables: vec![OnceCell::new(); all + 1], progress };
    let found = if rules.uses_every_card {
        search.find(all, goal)
    } else {
        let mut parts = Vec::from_iter(1..=all);
        parts.sort_by_key(|part| part.count_ones());
        parts.into_iter().find_map(|part| search.find(part, goal))
    };
    progress.check()?;
    Ok(found)
}

/// Whether there are few enough numbers for [`solution`], and they are small enough.
pub(super) fn can_search(numbers: &[Exact], goal: Exact) -> bool {
    numbers.len() <= MOST_CARDS && size(&[numbers, &[goal]].concat()).is_some()
}

/// The product, over `numbers`, of |numerator| + denominator. No numerator or denominator of
/// anything made of them is larger, even unreduced. `None` if it is beyond an `i128`.
pub(super) fn size(numbers: &[Exact]) -> Option<i128> {
    let mut product: i128 = 1;
    for number in numbers {
        product = product.checked_mul(number.numer().checked_abs()?.checked_add(*number.denom())?)?;
    }
    Some(product)
}

/// Some of the numbers, as one bit for each.
type Part = usize;

/// What a step gives, unless it divides by zero or the rules forbid it.
pub(super) fn legal_result(left: Exact, operator: Operator, right: Exact, rules: Rules) -> Option<Exact> {
    if !rules.allows(operator) {
        return None;
    }
    apply(left, operator, right).filter(|&result| may_result(result, rules))
}

fn may_result(value: Exact, rules: Rules) -> bool {
    (!rules.whole || value.is_integer()) && (!rules.positive || value.is_positive())
}

/// `None` for a division by zero. It reduces once, and in 64 bits if it can, which is several times
/// quicker than the operators of `Exact`.
fn apply(left: Exact, operator: Operator, right: Exact) -> Option<Exact> {
    let ((a, b), (c, d)) = (left.into_raw(), right.into_raw());
    let (numerator, denominator) = match operator {
        Operator::Add => (a * d + c * b, b * d),
        Operator::Subtract => (a * d - c * b, b * d),
        Operator::Multiply => (a * c, b * d),
        Operator::Divide if c == 0 => return None,
        Operator::Divide => (a * d * c.signum(), b * c.abs()),
    };
    Some(match (i64::try_from(numerator), i64::try_from(denominator)) {
        (_, Ok(1)) => Exact::from(numerator),
        (Ok(numerator), Ok(denominator)) => {
            let common = numerator.gcd(&denominator);
            Exact::new_raw((numerator / common).into(), (denominator / common).into())
        }
        _ => Exact::new(numerator, denominator),
    })
}

/// Each way to cut `part` in two, as the smaller side and the larger.
fn splits(part: Part) -> impl Iterator<Item = (Part, Part)> {
    let sides = (1..part).filter(move |side| side & part == *side).map(move |side| (side, part ^ side));
    sides.filter(|&(small, large)| (small.count_ones(), small) < (large.count_ones(), large))
}

/// One side of a step.
#[derive(Clone, Copy)]
struct Side {
    part: Part,
    value: Exact,
}

#[derive(Clone, Copy)]
struct LastStep {
    left: Side,
    operator: Operator,
    right: Side,
}

/// What a part can make.
#[derive(Clone, Default)]
struct Table {
    /// In the order they were found, so that every run gives the same solution.
    values: Vec<Exact>,
    /// By numerator and denominator, which hash more quickly than an `Exact`.
    last_steps: HashMap<(i128, i128), LastStep>,
}

struct Search<'a> {
    numbers: &'a [Exact],
    rules: Rules,
    /// Parts of up to so many numbers are looked up, not searched.
    largest_table: usize,
    tables: Vec<OnceCell<Table>>,
    /// Once it is cancelled the search cuts its work short, and what it finds counts for nothing.
    progress: &'a Progress,
}

impl Search<'_> {
    fn is_cancelled(&self) -> bool {
        self.progress.check().is_err()
    }

    fn single(&self, part: Part) -> Option<Exact> {
        part.is_power_of_two().then(|| self.numbers[part.trailing_zeros() as usize])
    }

    fn table(&self, part: Part) -> &Table {
        self.tables[part].get_or_init(|| self.work_out_table(part))
    }

    fn work_out_table(&self, part: Part) -> Table {
        let mut table = Table::default();
        table.values.extend(self.single(part));
        for (small_part, large_part) in splits(part) {
            if self.is_cancelled() {
                break;
            }
            for &value in &self.table(small_part).values {
                let small = Side { part: small_part, value };
                for &value in &self.table(large_part).values {
                    self.add_results(&mut table, small, Side { part: large_part, value });
                }
            }
        }
        table
    }

    fn add_results(&self, table: &mut Table, small: Side, large: Side) {
        for operator in Operator::ALL {
            let orders = if operator.commutes() { 1 } else { 2 };
            for (left, right) in [(large, small), (small, large)].into_iter().take(orders) {
                if let Some(result) = legal_result(left.value, operator, right.value, self.rules) {
                    table.last_steps.entry(result.into_raw()).or_insert_with(|| {
                        table.values.push(result);
                        LastStep { left, operator, right }
                    });
                }
            }
        }
    }

    fn look_up(&self, part: Part, value: Exact) -> Option<Formula> {
        if let Some(number) = self.single(part) {
            return (number.into_raw() == value.into_raw()).then_some(Formula::Number(number));
        }
        let &LastStep { left, operator, right } = self.table(part).last_steps.get(&value.into_raw())?;
        let (left, right) = (self.look_up(left.part, left.value)?, self.look_up(right.part, right.value)?);
        Some(Formula::join(left, operator, right))
    }

    fn find(&self, part: Part, goal: Exact) -> Option<Formula> {
        if part.count_ones() as usize <= self.largest_table {
            return self.look_up(part, goal);
        }
        if !may_result(goal, self.rules) || self.is_cancelled() {
            return None;
        }
        for (small, large) in splits(part) {
            for &value in &self.table(small).values {
                if let Some(formula) = self.solve_last_step(Side { part: small, value }, large, goal) {
                    return Some(formula);
                }
            }
        }
        None
    }

    fn solve_last_step(&self, small: Side, large: Part, goal: Exact) -> Option<Formula> {
        let small_formula = || self.look_up(small.part, small.value);
        for operator in Operator::ALL {
            if !self.rules.allows(operator) {
                continue;
            }
            // Zero times anything is zero, and so is zero divided by anything else.
            if small.value.is_zero() && !operator.is_additive() {
                if goal.is_zero()
                    && let Some(other) = self.any_formula(large, operator == Operator::Multiply)
                {
                    return Some(Formula::join(small_formula()?, operator, other));
                }
                continue;
            }
            if let Some(need) = apply(goal, operator.inverse(), small.value)
                && let Some(left) = self.find(large, need)
            {
                return Some(Formula::join(left, operator, small_formula()?));
            }
            if !operator.commutes()
                && let Some(need) = apply(small.value, operator, goal)
                && let Some(right) = self.find(large, need)
            {
                return Some(Formula::join(small_formula()?, operator, right));
            }
        }
        None
    }

    /// A formula of `part` that may be worth anything.
    fn any_formula(&self, part: Part, may_be_zero: bool) -> Option<Formula> {
        // The table of a large part is slow to make, and only narrow rules leave no easier way.
        self.chain(part, may_be_zero).or_else(|| {
            let &value = self.table(part).values.iter().find(|value| may_be_zero || !value.is_zero())?;
            self.look_up(part, value)
        })
    }

    /// Joins the numbers from the left, each by the first operator that will do.
    fn chain(&self, part: Part, may_be_zero: bool) -> Option<Formula> {
        let mut numbers = (0..self.numbers.len()).filter_map(|place| self.single(part & (1 << place)));
        let mut value = numbers.next()?;
        let mut formula = Formula::Number(value);
        for number in numbers {
            let (operator, result) = Operator::ALL.into_iter().find_map(|operator| {
                let result = legal_result(value, operator, number, self.rules)?;
                (may_be_zero || !result.is_zero() || value.is_zero()).then_some((operator, result))
            })?;
            formula = Formula::join(formula, operator, Formula::Number(number));
            value = result;
        }
        (may_be_zero || !value.is_zero()).then_some(formula)
    }
}

/// An expression of any numbers, where an `Expression` holds only cards.
/// It prints like an `Expression`, with brackets round a number that is negative or a fraction.
pub(super) enum Formula {
    Number(Exact),
    Step { left: Box<Formula>, operator: Operator, right: Box<Formula> },
}

impl Formula {
    fn join(left: Self, operator: Operator, right: Self) -> Self {
        Self::Step { left: Box::new(left), operator, right: Box::new(right) }
    }

    fn write_operand(&self, outer: Operator, is_right: bool, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_brackets = match *self {
            Self::Number(number) => !number.is_integer() || number.is_negative(),
            Self::Step { operator, .. } if operator.same_precedence(outer) => is_right,
            Self::Step { operator, .. } => operator.is_additive(),
        };
        if needs_brackets { write!(f, "({self})") } else { write!(f, "{self}") }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Step { left, operator, right } => {
                left.write_operand(*operator, false, f)?;
                write!(f, "{}", operator.symbol())?;
                right.write_operand(*operator, true, f)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_is_cut_short_does_not_pass_for_a_dead_end() {
        let (numbers, goal) = ([1, 2, 3, 4, 5, 6, 7].map(Exact::from), Exact::from(24));
        let progress = Progress::new();
        let is_found = || solution(&numbers, goal, Rules::CLASSIC, &progress).map(|found| found.is_some());
        assert_eq!(is_found(), Ok(true));
        progress.cancel();
        assert_eq!(is_found(), Err(Cancelled));
    }
}
