//! The steps that solutions of four cards are made of. Each is graded once, for all the hands that take it.

use std::ops::Range;

use foldhash::{HashMap, HashMapExt};

use crate::arithmetic::difficulty::features::{MadeBy, Operand, ValueFacts};
use crate::arithmetic::difficulty::grader::{CostSum, Grader, OperandCosts};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Number;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::forest::{CanonicalOperand, new_member};
use crate::arithmetic::search::graph::SpellingCounts;
use crate::arithmetic::search::operation::Operation;
use crate::arithmetic::search::tree::Magnitude;

/// A value of the deck.
#[derive(Clone, Copy)]
pub(super) struct Card {
    /// Its place among the deck's values.
    pub(super) index: u8,
    pub(super) number: Number,
    facts: ValueFacts,
}

impl Card {
    pub(super) fn new(index: u8, number: Number, grader: &Grader<'_>) -> Self {
        Self { index, number, facts: grader.facts(number.into()) }
    }

    pub(super) fn operand(&self) -> Operand<'_> {
        Operand { facts: &self.facts, card: Some(self.number) }
    }

    pub(super) fn subtree(&self) -> Subtree {
        Subtree::card(self.number)
    }
}

/// A step on two cards, whose operation takes the lower first.
pub(super) struct PairStep<'a> {
    pub(super) low: Card,
    pub(super) high: Card,
    pub(super) operation: Operation,
    pub(super) value: Fraction,
    facts: ValueFacts,
    pub(super) subtree: Subtree,
    /// All but the features that depend on the rest of the hand.
    cost: CostSum<'a>,
}

impl<'a> PairStep<'a> {
    /// `None` if the rules forbid it, or it only swaps equal cards.
    fn new(low: Card, high: Card, operation: Operation, rules: Rules, grader: &Grader<'a>) -> Option<Self> {
        let are_equal = low.index == high.index;
        if !rules.allows(operation.operator) || (operation.swapped && are_equal) {
            return None;
        }
        let value = rules.admit(operation.apply(low.number.into(), high.number.into())?)?;
        let facts = grader.facts(value);
        let mut subtree = Subtree::join(operation, low.subtree(), high.subtree(), facts, rules);
        if are_equal {
            subtree = subtree.with_identical_operands(operation, rules);
        }
        let cost = grader.cost_in_any_hand(
            operation.operator,
            operation.arrange(low.operand(), high.operand()),
            facts,
            false,
        );
        Some(Self { low, high, operation, value, facts, subtree, cost })
    }

    pub(super) fn cards(&self) -> [u8; 2] {
        [self.low.index, self.high.index]
    }

    pub(super) fn numbers(&self) -> [Number; 2] {
        [self.low.number, self.high.number]
    }

    /// What it adds to a step with these `extra` costs, in a hand that has two `other` cards, ascending.
    #[inline(always)]
    pub(super) fn cost_as_operand(&self, other: [Number; 2], extra: &OperandCosts) -> f64 {
        let operator = self.operation.operator;
        Grader::pair_cost(self.cost, operator, self.numbers(), &other) + extra.cost(MadeBy::of(operator))
    }

    pub(super) fn facts(&self) -> ValueFacts {
        self.facts
    }

    pub(super) fn operand(&self) -> Operand<'_> {
        Operand { facts: &self.facts, card: None }
    }
}

/// A step's place in its list.
pub(super) type StepId = u32;

/// Every step on two cards of a deck.
pub(super) struct PairSteps<'a> {
    /// In order of their cards, and then of [`Operation::ALL`].
    pub(super) all: Vec<PairStep<'a>>,
    /// The same steps with those of one value together, and where each value's are.
    by_value: Vec<StepId>,
    places: HashMap<Fraction, Range<usize>>,
}

impl<'a> PairSteps<'a> {
    pub(super) fn new(cards: &[Card], rules: Rules, grader: &Grader<'a>) -> Self {
        let mut all = Vec::with_capacity(cards.len() * (cards.len() + 1) / 2 * Operation::ALL.len());
        for (place, &low) in cards.iter().enumerate() {
            for &high in &cards[place..] {
                for operation in Operation::ALL {
                    all.extend(PairStep::new(low, high, operation, rules, grader));
                }
            }
        }
        let value_of = |id: &StepId| all[*id as usize].value;
        let mut by_value = Vec::from_iter(0..all.len() as StepId);
        // No two values of two cards are so near as to round to the same `f64`.
        by_value.sort_by_cached_key(|id| value_of(id).to_f64().to_bits());
        let mut places = HashMap::with_capacity(all.len());
        for (place, id) in by_value.iter().enumerate() {
            places.entry(value_of(id)).or_insert(place..place).end += 1;
        }
        Self { all, by_value, places }
    }

    #[inline]
    pub(super) fn get(&self, id: StepId) -> &PairStep<'a> {
        &self.all[id as usize]
    }

    /// Those that give `value`, in order.
    #[inline]
    pub(super) fn giving(&self, value: Fraction) -> &[StepId] {
        self.places.get(&value).map_or(&[], |places| &self.by_value[places.clone()])
    }
}

/// A step that has an earlier one for an operand.
#[derive(Clone, Copy)]
pub(super) struct LaterStep {
    /// Its second value is the earlier step's.
    pub(super) operation: Operation,
    /// Its first value, if that is a card.
    pub(super) card: Option<Number>,
    pub(super) value: Fraction,
}

impl LaterStep {
    /// For a step that is known to take in a card.
    pub(super) fn card(&self) -> Number {
        self.card.expect("only the last step on two pairs has no card")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Subtree {
    pub(super) spellings: SpellingCounts,
    /// Whether no step gives a fraction.
    pub(super) is_whole: bool,
    /// Every distinct solution has a canonical tree, so counting them can pass over the rest.
    pub(super) is_canonical: bool,
    order: CanonicalOperand,
}

impl Subtree {
    #[inline(always)]
    fn card(number: Number) -> Self {
        let order = CanonicalOperand {
            operator: None,
            magnitude: Magnitude::of(number.get().into()),
            last_member: Magnitude::default(),
        };
        Self { spellings: SpellingCounts::CARD, is_whole: true, is_canonical: true, order }
    }

    /// The tree that ends in `operation`, which gives `result`.
    #[inline(always)]
    pub(super) fn join(
        operation: Operation,
        first: Self,
        second: Self,
        result: ValueFacts,
        rules: Rules,
    ) -> Self {
        let (operator, [left, right]) = (operation.operator, operation.arrange(first, second));
        let is_zero = result.value == 0.0;
        let spellings = SpellingCounts::of_step(left.spellings, operator, right.spellings, rules);
        let member = new_member(left.order, operator, right.order);
        let is_in_order = left.is_canonical & right.is_canonical & member.is_some();
        Self {
            spellings: if is_zero { spellings.for_zero() } else { spellings },
            is_whole: left.is_whole & right.is_whole & result.is_whole,
            // No order is asked of a zero, or of rules under which terms cannot be moved.
            is_canonical: is_in_order | is_zero | !rules.can_regroup(),
            order: CanonicalOperand {
                operator: Some(operator),
                magnitude: Magnitude::of(result.value),
                last_member: member.unwrap_or_default(),
            },
        }
    }

    /// The same, where the operands of `operation` were the same tree of equal cards.
    pub(super) fn with_identical_operands(self, operation: Operation, rules: Rules) -> Self {
        Self { spellings: self.spellings.for_identical_operands(operation.operator, rules), ..self }
    }
}
