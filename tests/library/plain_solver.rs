//! The game done the slow and obvious way, on num-rational, sharing nothing with the engine.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use num_rational::Ratio;
use num_traits::{One, Signed, Zero};

pub type Value = Ratio<i128>;

pub struct Plain {
    /// Fully bracketed.
    pub text: String,
    pub value: Value,
    pub is_whole: bool,
    step: Option<(char, Rc<Plain>, Rc<Plain>)>,
}

fn apply(left: Value, operator: char, right: Value) -> Option<Value> {
    match operator {
        '+' => Some(left + right),
        '-' => Some(left - right),
        '*' => Some(left * right),
        _ => (!right.is_zero()).then(|| left / right),
    }
}

fn card(number: i128) -> Rc<Plain> {
    Rc::new(Plain { text: number.to_string(), value: number.into(), is_whole: true, step: None })
}

fn join(left: &Rc<Plain>, operator: char, right: &Rc<Plain>) -> Option<Rc<Plain>> {
    let value = apply(left.value, operator, right.value)?;
    let text = format!("({}{operator}{})", left.text, right.text);
    let is_whole = value.is_integer() && left.is_whole && right.is_whole;
    Some(Rc::new(Plain { text, value, is_whole, step: Some((operator, left.clone(), right.clone())) }))
}

/// Every expression over all of `numbers`, or only those that make `target`.
pub fn expressions(numbers: &[i128], operators: &str, target: Option<Value>) -> Vec<Rc<Plain>> {
    if let [number] = numbers {
        return vec![card(*number)];
    }
    let mut found = BTreeMap::new();
    for mask in 1..(1 << numbers.len()) - 1 {
        let side = |bit: usize| {
            Vec::from_iter((0..numbers.len()).filter(|n| mask >> n & 1 == bit).map(|n| numbers[n]))
        };
        let rights = expressions(&side(0), operators, None);
        for left in expressions(&side(1), operators, None) {
            for (right, operator) in
                rights.iter().flat_map(|right| operators.chars().map(move |operator| (right, operator)))
            {
                if target.is_none() || apply(left.value, operator, right.value) == target {
                    found.extend(join(&left, operator, right).map(|plain| (plain.text.clone(), plain)));
                }
            }
        }
    }
    found.into_values().collect()
}

/// Reads `text` as a calculator that knows precedence does.
pub fn parse(text: &str) -> Rc<Plain> {
    for operators in ["+-", "*/"] {
        let mut depth = 0;
        for (at, character) in text.char_indices().rev() {
            depth += i32::from(character == ')') - i32::from(character == '(');
            if depth == 0 && operators.contains(character) {
                return join(&parse(&text[..at]), character, &parse(&text[at + 1..])).unwrap();
            }
        }
    }
    text.parse().map_or_else(|_| parse(&text[1..text.len() - 1]), card)
}

pub fn numbers_in(text: &str) -> Vec<i128> {
    let mut numbers: Vec<i128> = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    numbers.sort_unstable();
    numbers
}

/// What is left of a solution: a card, or a sum (`'+'`) or product (`'*'`) of members that
/// may be inverted.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Form {
    cards: usize,
    kind: char,
    members: Vec<(bool, Form)>,
    value: Value,
}

fn kind_of(plain: &Plain) -> char {
    plain.step.as_ref().map_or('c', |step| if "+-".contains(step.0) { '+' } else { '*' })
}

fn flatten(plain: &Plain, kind: char, inverted: bool, members: &mut Vec<(bool, Form)>) {
    if let Some((operator, left, right)) = plain.step.as_ref().filter(|_| kind_of(plain) == kind) {
        flatten(left, kind, inverted, members);
        flatten(right, kind, inverted != (*operator != kind), members);
    } else if !plain.value.is_zero() {
        let (form, inverted) = (simplify(plain), inverted != (kind == '+' && plain.value.is_negative()));
        let inner = if form.kind == kind { form.members } else { vec![(false, form)] };
        members.extend(
            inner
                .into_iter()
                .map(|(was, form)| (was != inverted && !(kind == '*' && form.value.is_one()), form)),
        );
    }
}

fn simplify(plain: &Plain) -> Form {
    let (kind, value) = (kind_of(plain), plain.value.abs());
    if kind == 'c' {
        return Form { cards: 1, kind, members: Vec::new(), value };
    }
    let mut all = Vec::new();
    flatten(plain, kind, kind == '+' && plain.value.is_negative(), &mut all);
    all.sort();
    let choices = (1..1 << all.len()).filter_map(|kept| {
        let members = Vec::from_iter((0..all.len()).filter(|n| kept >> n & 1 == 1).map(|n| all[n].clone()));
        let (start, inverse) = if kind == '+' { (Value::zero(), '-') } else { (Value::one(), '/') };
        let worth = members.iter().try_fold(start, |so_far, member| {
            apply(so_far, if member.0 { inverse } else { kind }, member.1.value)
        });
        (worth == Some(value)).then(|| Form {
            cards: members.iter().map(|member| member.1.cards).sum(),
            kind,
            members,
            value,
        })
    });
    let smallest = choices.min().unwrap();
    if let [(false, only)] = &smallest.members[..] { only.clone() } else { smallest }
}

pub fn count_distinct(solutions: &[Rc<Plain>]) -> usize {
    BTreeSet::from_iter(solutions.iter().map(|solution| simplify(solution))).len()
}
