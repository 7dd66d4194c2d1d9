//! A solution as people read it.

use std::fmt::{self, Write};

use arrayvec::ArrayVec;
use num_rational::Ratio;

use super::hand::MOST_CARDS;
use super::operator::Operator;
use super::search::tree::{Shape, Tree};
use super::step::Step;
use super::{Number, Rules};

/// Wide enough for any seven cards, with room for the products that division takes.
pub(super) type Exact = Ratio<i128>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Token {
    Card(Number),
    Step(Operator),
}

/// Cards joined by `+ - * /`.
///
/// It prints in ASCII with the fewest brackets: `8/(3-8/3)`. The alternate form, `{:#}`, also
/// keeps those that only fix the order of the steps, as in `1*(2*3)`, so that different
/// expressions never print alike.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Expression {
    postfix: ArrayVec<Token, { 2 * MOST_CARDS - 1 }>,
}

/// An expression, taken apart at its last step.
pub(super) enum Top {
    Card(Number),
    Step(Operator, Expression, Expression),
}

impl Expression {
    pub(super) fn card(number: Number) -> Self {
        Self { postfix: ArrayVec::from_iter([Token::Card(number)]) }
    }

    pub(super) fn join(left: &Self, operator: Operator, right: &Self) -> Self {
        let tokens = left.postfix.iter().chain(&right.postfix).copied();
        Self { postfix: tokens.chain([Token::Step(operator)]).collect() }
    }

    /// Writes `tree` so that it reads in the order it is worked: the operands of `+` and `*`
    /// go chain first, then bracket, then the larger.
    pub(super) fn of(tree: Tree<'_>) -> Self {
        fn write(tree: Tree<'_>, expression: &mut Expression) {
            if let Some((operator, mut left, mut right)) = tree.step() {
                let priority = |operand: Tree<'_>| {
                    (
                        operand.step().map(|inner| inner.0.is_additive() == operator.is_additive()),
                        operand.top.value,
                    )
                };
                if operator.commutes() && priority(left) < priority(right) {
                    (left, right) = (right, left);
                }
                write(left, expression);
                write(right, expression);
            }
            expression.postfix.push(match tree.top.shape {
                Shape::Card(number, _) => Token::Card(number),
                Shape::Step(operator, ..) => Token::Step(operator),
            });
        }
        let mut expression = Self { postfix: ArrayVec::new() };
        write(tree, &mut expression);
        expression
    }

    /// The same solution without brackets after `-` or `/`: `a-(b-c)` becomes `a+c-b`, and
    /// `a/(b*c)` becomes `a/b/c`. No step turns negative or fractional that was not before.
    pub(super) fn unbracketed(self, rules: Rules) -> Self {
        let has_chain_on_right = |pair: &[Token]| matches!(*pair, [Token::Step(inner), Token::Step(outer)] if !outer.commutes() && inner.is_additive() == outer.is_additive());
        if !rules.can_regroup() || !self.postfix.windows(2).any(has_chain_on_right) {
            return self;
        }
        let Top::Step(outer, left, right) = self.top() else { return self };
        let (left, right) = (left.unbracketed(rules), right.unbracketed(rules));
        let undo = if outer.is_additive() { Operator::Add } else { Operator::Multiply };
        match right.top() {
            Top::Step(inner, first, second)
                if !outer.commutes() && inner.is_additive() == outer.is_additive() =>
            {
                match inner.commutes() {
                    true => Self::join(&Self::join(&left, outer, &first), outer, &second).unbracketed(rules),
                    false => Self::join(&Self::join(&left, undo, &second), outer, &first).unbracketed(rules),
                }
            }
            _ => Self::join(&left, outer, &right),
        }
    }

    pub(super) fn top(&self) -> Top {
        let part = |tokens: &[Token]| Self { postfix: tokens.iter().copied().collect() };
        match self.postfix[self.postfix.len() - 1] {
            Token::Card(number) => Top::Card(number),
            Token::Step(operator) => {
                let (left, right) = operands(&self.postfix);
                Top::Step(operator, part(left), part(right))
            }
        }
    }

    /// Its steps in the order they are worked: `8 / 3 = 8/3; 3 - (8/3) = 1/3; 8 / (1/3) = 24`.
    pub fn steps(&self) -> String {
        let steps: Vec<String> = self.step_list().iter().map(Step::to_string).collect();
        steps.join("; ")
    }

    /// Its steps in the order they are worked. The last one makes the target.
    pub fn step_list(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.work(&mut |left, operator, right, result| steps.push(Step { left, operator, right, result }));
        steps
    }

    /// The expression as a school book prints it, with `×`, `÷` and `–`: `8 ÷ (3 – 8 ÷ 3)`.
    pub fn typeset(&self) -> String {
        let mut text = String::new();
        for character in self.to_string().chars() {
            match Operator::of(character) {
                Some(operator) => text.extend([' ', operator.typeset_symbol(), ' ']),
                None => text.push(character),
            }
        }
        text
    }

    /// A nudge towards this solution that does not give it away: `Keep 8 for last and make 3 from the rest`.
    pub fn hint(&self) -> String {
        super::difficulty::hint(self)
    }

    /// Its value. Each step is reported as left operand, operator, right operand and result.
    pub(super) fn work(&self, report: &mut impl FnMut(Exact, Operator, Exact, Exact)) -> Exact {
        match self.top() {
            Top::Card(number) => i128::from(number.get()).into(),
            Top::Step(operator, left, right) => {
                let (left, right) = (left.work(report), right.work(report));
                let result = operator.apply(left, right);
                report(left, operator, right, result);
                result
            }
        }
    }
}

/// The two operands of the step that ends `postfix`.
fn operands(postfix: &[Token]) -> (&[Token], &[Token]) {
    let both = &postfix[..postfix.len() - 1];
    let (mut start, mut missing) = (both.len(), 1);
    while missing > 0 {
        start -= 1;
        missing += if matches!(both[start], Token::Card(_)) { -1 } else { 1 };
    }
    both.split_at(start)
}

fn print(postfix: &[Token], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let operator = match postfix[postfix.len() - 1] {
        Token::Card(number) => return write!(f, "{number}"),
        Token::Step(operator) => operator,
    };
    let (left, right) = operands(postfix);
    let keeps_order = f.alternate() || !operator.commutes();
    for (operand, on_right) in [(left, false), (right, true)] {
        let bracketed = match operand[operand.len() - 1] {
            Token::Card(_) => false,
            Token::Step(inner) if inner.is_additive() == operator.is_additive() => on_right && keeps_order,
            Token::Step(inner) => inner.is_additive(),
        };
        if on_right {
            f.write_char(operator.symbol())?;
        }
        if bracketed {
            f.write_char('(')?;
        }
        print(operand, f)?;
        if bracketed {
            f.write_char(')')?;
        }
    }
    Ok(())
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print(&self.postfix, f)
    }
}
