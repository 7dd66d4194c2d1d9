//! A solution as people read it: an expression, and the steps that work it out.

use std::fmt;

use arrayvec::{ArrayString, ArrayVec};
use num_rational::Ratio;
use num_traits::Signed;

use super::hand::{MOST_CARDS, Number};
use super::operator::Operator;
use super::search::tree::{Branches, Node, Shape, Tree};

/// Cards joined by `+ - * /`.
///
/// It prints in ASCII with the fewest brackets: `8/(3-8/3)`. The alternate form, `{:#}`, also
/// keeps those that only fix the order of the steps, as in `1*(2*3)`, so that different
/// expressions never print alike.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Expression {
    postfix: ArrayVec<Token, { 2 * MOST_CARDS - 1 }>,
}

impl Expression {
    pub(super) fn card(number: Number) -> Self {
        Self { postfix: ArrayVec::from_iter([Token::Card(number)]) }
    }

    pub(super) fn join(left: &Self, operator: Operator, right: &Self) -> Self {
        let mut joined = left.clone();
        joined.push(operator, right);
        joined
    }

    /// Writes `tree` so that it reads in the order it is worked.
    pub(super) fn of(tree: Tree<'_>) -> Self {
        let mut expression = Self { postfix: ArrayVec::new() };
        expression.append(tree);
        expression
    }

    fn append(&mut self, tree: Tree<'_>) {
        if let Some(Branches { operator, mut left, mut right }) = tree.branches() {
            if reads_better_swapped(left.top, operator, right.top) {
                std::mem::swap(&mut left, &mut right);
            }
            self.append(left);
            self.append(right);
        }
        self.postfix.push(match tree.top.shape {
            Shape::Card { number, .. } => Token::Card(number),
            Shape::Step { operator, .. } => Token::Step(operator),
        });
    }

    /// Adds a last step, which has the expression so far on its left.
    pub(super) fn push(&mut self, operator: Operator, right: &Self) {
        match right.postfix[..] {
            [card] => self.postfix.push(card),
            _ => self.postfix.try_extend_from_slice(&right.postfix).expect("a hand has at most seven cards"),
        }
        self.postfix.push(Token::Step(operator));
    }

    /// Its cards and operators, each operator after its operands.
    pub(super) fn postfix(&self) -> &[Token] {
        &self.postfix
    }

    pub(super) fn is_plain_sum(&self) -> bool {
        self.postfix.iter().all(|token| matches!(token, Token::Card(_) | Token::Step(Operator::Add)))
    }

    /// Its shortest beginning that already makes the target: `3*8` of `3*8+5-5`.
    pub(super) fn without_idle_end(&self) -> Self {
        let target = self.value();
        let (mut shortest, mut beginning) = (self.clone(), self.clone());
        while let Some(Halves { left, .. }) = beginning.halves() {
            if left.value() == target {
                shortest = left.clone();
            }
            beginning = left;
        }
        shortest
    }

    pub(super) fn card_count(&self) -> usize {
        self.postfix.iter().filter(|token| matches!(token, Token::Card(_))).count()
    }

    /// Its number, if it is a single card.
    pub(super) fn as_card(&self) -> Option<Number> {
        match self.postfix[..] {
            [Token::Card(number)] => Some(number),
            _ => None,
        }
    }

    /// `None` for a single card.
    pub(super) fn halves(&self) -> Option<Halves> {
        let Token::Step(operator) = self.postfix[self.postfix.len() - 1] else { return None };
        let half = |tokens: &[Token]| Self { postfix: tokens.iter().copied().collect() };
        let (left, right) = operands(&self.postfix);
        Some(Halves { left: half(left), operator, right: half(right) })
    }

    /// Its steps in the order they are worked: `8 / 3 = 8/3; 3 - (8/3) = 1/3; 8 / (1/3) = 24`.
    pub fn steps(&self) -> String {
        let steps: Vec<String> = self.step_list().iter().map(Step::to_string).collect();
        steps.join("; ")
    }

    /// Its steps in the order they are worked. The last one makes the target.
    pub fn step_list(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        evaluate(&self.postfix, &mut |step| steps.push(step));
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

    pub(super) fn value(&self) -> Exact {
        evaluate(&self.postfix, &mut |_| {})
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Text::new();
        print(&self.postfix, f.alternate(), &mut text);
        f.write_str(&text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Token {
    Card(Number),
    Step(Operator),
}

/// An expression, taken apart at its last step.
pub(super) struct Halves {
    pub(super) left: Expression,
    pub(super) operator: Operator,
    pub(super) right: Expression,
}

/// The kinds of operand of `+` or `*`, from the one that is written last to the one written first.
#[derive(PartialEq, PartialOrd)]
enum OperandKind {
    Card,
    OtherPrecedence,
    SamePrecedence,
}

impl OperandKind {
    fn of(operand: &Node, operator: Operator) -> Self {
        match operand.operator() {
            None => Self::Card,
            Some(inner) if inner.same_precedence(operator) => Self::SamePrecedence,
            Some(_) => Self::OtherPrecedence,
        }
    }
}

/// Whether the `right` operand should be written first. Of two of a kind, the larger goes first.
pub(super) fn reads_better_swapped(left: &Node, operator: Operator, right: &Node) -> bool {
    let (left_kind, right_kind) = (OperandKind::of(left, operator), OperandKind::of(right, operator));
    operator.commutes()
        && if left_kind == right_kind { right.value > left.value } else { right_kind > left_kind }
}

/// The two operands of the step that ends `postfix`.
fn operands(postfix: &[Token]) -> (&[Token], &[Token]) {
    let both = &postfix[..postfix.len() - 1];
    // Read backwards, a card supplies a missing operand; a step supplies one but needs two.
    let mut right_start = both.len();
    let mut missing = 1;
    while missing > 0 {
        right_start -= 1;
        match both[right_start] {
            Token::Card(_) => missing -= 1,
            Token::Step(_) => missing += 1,
        }
    }
    both.split_at(right_start)
}

/// The value of `postfix`. Each step is visited as it is worked.
fn evaluate(postfix: &[Token], visit: &mut impl FnMut(Step)) -> Exact {
    match postfix[postfix.len() - 1] {
        Token::Card(number) => i128::from(number.get()).into(),
        Token::Step(operator) => {
            let (left, right) = operands(postfix);
            let (left, right) = (evaluate(left, visit), evaluate(right, visit));
            let result = operator.apply(left, right);
            visit(Step { left, operator, right, result });
            result
        }
    }
}

/// Has room for any expression in print.
type Text = ArrayString<{ "(1000)+".len() * MOST_CARDS }>;

/// With `keeps_order`, brackets stay that only fix the order of the steps.
fn print(postfix: &[Token], keeps_order: bool, text: &mut Text) {
    let operator = match postfix[postfix.len() - 1] {
        Token::Card(number) => return number.push_digits(text),
        Token::Step(operator) => operator,
    };
    let (left, right) = operands(postfix);
    print_operand(left, needs_brackets(left, operator, false), keeps_order, text);
    text.push(operator.symbol());
    print_operand(
        right,
        needs_brackets(right, operator, keeps_order || !operator.commutes()),
        keeps_order,
        text,
    );
}

/// A sum within a product always gets brackets. An operand of the same precedence as `outer` gets
/// them if `order_matters`.
fn needs_brackets(operand: &[Token], outer: Operator, order_matters: bool) -> bool {
    match operand[operand.len() - 1] {
        Token::Card(_) => false,
        Token::Step(inner) if inner.same_precedence(outer) => order_matters,
        Token::Step(inner) => inner.is_additive(),
    }
}

fn print_operand(operand: &[Token], in_brackets: bool, keeps_order: bool, text: &mut Text) {
    if !in_brackets {
        return print(operand, keeps_order, text);
    }
    text.push('(');
    print(operand, keeps_order, text);
    text.push(')');
}

/// Wide enough for any seven cards, with room for the products that division takes.
pub(super) type Exact = Ratio<i128>;

/// Two values, an operator and their result. It prints in ASCII, with brackets round an operand
/// that is negative or a fraction: `3 - (8/3) = 1/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) left: Exact,
    pub(super) operator: Operator,
    pub(super) right: Exact,
    pub(super) result: Exact,
}

impl Step {
    /// The value before the operator.
    pub fn left(&self) -> Ratio<i128> {
        self.left
    }

    /// One of `+ - * /`.
    pub fn operator(&self) -> char {
        self.operator.symbol()
    }

    /// The value after the operator.
    pub fn right(&self) -> Ratio<i128> {
        self.right
    }

    /// What the step makes.
    pub fn result(&self) -> Ratio<i128> {
        self.result
    }

    /// The step as a school book prints it, with `×`, `÷` and `–`: `8 ÷ (1/3) = 24`.
    pub fn typeset(&self) -> String {
        let symbol = self.operator.typeset_symbol();
        format!("{} {symbol} {} = {}", Operand(self.left), Operand(self.right), self.result)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} = {}", Operand(self.left), self.operator(), Operand(self.right), self.result)
    }
}

/// A value beside an operator, in brackets if its own `-` or `/` could be misread.
struct Operand(Exact);

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value) = self;
        if value.is_integer() && !value.is_negative() { value.numer().fmt(f) } else { write!(f, "({value})") }
    }
}
