//! Reading an Omaha range: its operators, brackets, macros, percentages and weights.

use std::sync::Arc;

use super::AllHands;
use super::cards::{Cards, MOST_PATTERNS, RANK_VARIABLES, is_before_card_macro, read_cards};
use super::cursor::{Cursor, Fault, Problem, Token};
use super::expression::{Expression, Shape};
use super::order::Order;
use super::spans::{span_between, span_downwards, span_upwards};
use super::warnings::{
    COLON_PERCENTAGE, LATER_WEIGHT, NO_TRIPS, ORDER_FOR_HIGH, UNDER_ONE_PERCENT, Warnings, doubt_about,
};
use crate::cards::CardSet;
use crate::poker::range::{decimal, weight_of_percentage};

const DEEPEST_BRACKET: usize = 16;

/// The macros for a whole hand that are no [`Shape`], and what each stands for.
const MACROS: [(&str, &str); 6] = [
    ("op", "RRON"),
    ("tp", "RROO"),
    ("nt", "*!RRR"),
    ("0g", "AKQJ-"),
    ("1g", "AKQT-,AKJT-,AQJT-"),
    ("2g", "AKQ9-,AKT9-,AJT9-"),
];

/// After a percentage, it names the order for a table of six.
const SIX_HANDED: &str = "6h";

/// What may stand between the items of a list.
const SEPARATORS: &str = ",;\n";

/// Some hands, and whether any weight was written for them.
struct Named {
    hands: Expression,
    is_weighted: bool,
}

pub(super) struct Parser<'a> {
    cursor: Cursor<'a>,
    hand_size: usize,
    is_hi_lo: bool,
    /// How many brackets are open.
    depth: usize,
    patterns: usize,
    /// The largest weight of any item so far.
    largest_weight: f64,
    /// Whether an item has a smaller weight than an earlier one, which matters if they share a hand.
    pub(super) has_falling_weights: bool,
    pub(super) warnings: Warnings,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, hand_size: usize, is_hi_lo: bool) -> Self {
        Self {
            cursor: Cursor::new(text),
            hand_size,
            is_hi_lo,
            depth: 0,
            patterns: 0,
            largest_weight: 0.0,
            has_falling_weights: false,
            warnings: Warnings::default(),
        }
    }

    pub(super) fn read_all(&mut self) -> Result<Expression, Fault> {
        let named = self.read_list()?;
        match self.cursor.peek() {
            None => Ok(named.hands),
            Some(_) => Err(self.cursor.fault_ahead(Problem::UnopenedBracket)),
        }
    }

    /// `a,b,c`, up to a closing bracket or the end.
    fn read_list(&mut self) -> Result<Named, Fault> {
        let (mut items, mut is_weighted) = (Vec::new(), false);
        loop {
            while self.cursor.take(SEPARATORS) || self.cursor.take(" ") {}
            if self.is_at_end_of_list() && !items.is_empty() {
                let hands = if items.len() == 1 { items.remove(0) } else { Expression::Or(items) };
                return Ok(Named { hands, is_weighted });
            }
            let start = self.cursor.at;
            let item = self.read_item()?;
            is_weighted |= item.is_weighted;
            match (items.last_mut(), item.hands) {
                (Some(Expression::Exact(earlier)), Expression::Exact(later)) => {
                    for (&hand, &weight) in later.iter() {
                        if Arc::make_mut(earlier).insert(hand, weight).is_some_and(|before| before > weight) {
                            self.warnings.add(LATER_WEIGHT);
                        }
                    }
                    self.patterns -= 1;
                }
                (_, hands) => items.push(hands),
            }
            self.check_patterns(start)?;
            self.cursor.skip(" ");
            if !self.is_at_end_of_list() && !self.cursor.is_before(SEPARATORS) {
                return Err(self.unexpected(Problem::NoOperator));
            }
        }
    }

    fn is_at_end_of_list(&self) -> bool {
        matches!(self.cursor.peek(), None | Some(Token::Sign(')')))
    }

    /// A fault in the next token: `problem`, unless it has no place in a range at all.
    fn unexpected(&self, problem: Problem) -> Fault {
        self.cursor.fault_ahead(match self.cursor.peek() {
            Some(Token::Sign('+' | '-')) => Problem::NotASpan,
            Some(Token::Sign(sign)) if !"()[*,;:!@$wxyz".contains(sign) && !RANK_VARIABLES.contains(sign) => {
                Problem::StrayCharacter(self.cursor.character().unwrap_or(sign))
            }
            _ => problem,
        })
    }

    fn check_patterns(&self, start: usize) -> Result<(), Fault> {
        if self.patterns > MOST_PATTERNS {
            return Err(self.cursor.fault(start, Problem::TooManyPatterns(MOST_PATTERNS)));
        }
        Ok(())
    }

    /// `a:b!c@50`. A weight anywhere in it is that of what is left.
    fn read_item(&mut self) -> Result<Named, Fault> {
        let start = self.cursor.at;
        if self.cursor.is_before("!") {
            return Err(self.cursor.fault_ahead(Problem::NothingBefore));
        }
        let largest_before = self.largest_weight;
        let first = self.read_operand()?;
        let mut weights = usize::from(first.is_weighted);
        let (mut wanted, mut unwanted, mut weight) = (vec![first.hands], Vec::new(), None);
        loop {
            let sign = self.cursor.at;
            if self.cursor.take_after_spaces("@") {
                weight = Some(self.read_weight(sign)?);
                weights += 1;
            } else if self.cursor.take_after_spaces("!") {
                let operand = self.read_operand()?;
                if operand.is_weighted {
                    return Err(self.cursor.fault(sign, Problem::WeightedExclusion));
                }
                unwanted.push(operand.hands);
            } else if self.cursor.is_before("$") || self.cursor.take_after_spaces(":") {
                self.check_colon_weight(&wanted[0], sign)?;
                if self.cursor.peek().is_none() {
                    return Err(self.cursor.fault_ahead(Problem::NothingAfterColon));
                }
                let operand = self.read_operand()?;
                if !self.warnings.has(COLON_PERCENTAGE) && looks_like_weight(&wanted[0], &operand.hands) {
                    self.warnings.add(COLON_PERCENTAGE);
                }
                weights += usize::from(operand.is_weighted);
                wanted.push(operand.hands);
            } else {
                break;
            }
            if weights > 1 {
                return Err(self.cursor.fault(start, Problem::TwoWeights));
            }
            self.check_patterns(start)?;
        }
        let is_alone = wanted.len() == 1 && unwanted.is_empty();
        let mut hands = if is_alone { wanted.remove(0) } else { Expression::And { wanted, unwanted } };
        if let Some(weight) = weight {
            hands = hands.weighted(weight);
            self.has_falling_weights |= weight < largest_before;
            self.largest_weight = largest_before.max(weight);
        } else if weights == 0 {
            self.largest_weight = 1.0;
        }
        Ok(Named { hands, is_weighted: weights > 0 })
    }

    /// Refuses hold'em's `AA:0.5` and `AA:50`, and warns of `AsAhKsKh:75`, which is also a seven and a five.
    fn check_colon_weight(&mut self, hands: &Expression, sign: usize) -> Result<(), Fault> {
        let mut ahead = self.cursor;
        ahead.skip(" \n");
        let digits = ahead.take_number();
        let Some(number) = decimal(&digits) else { return Ok(()) };
        if ahead.take_after_spaces("%-") {
            return Ok(());
        } else if number <= 1.0 || digits.replace("10", "T").contains(['0', '.']) {
            return Err(ahead.fault(sign, Problem::ColonWeight));
        }
        let ends_item = ahead.peek().is_none() || ahead.is_before(",;) \n");
        if ends_item && number < 100.0 && hands.is_whole_hand(self.hand_size) {
            self.warnings.add(COLON_PERCENTAGE);
        }
        Ok(())
    }

    /// What follows the `@` at `sign`.
    fn read_weight(&mut self, sign: usize) -> Result<f64, Fault> {
        self.cursor.skip(" ");
        let number = self.cursor.take_number();
        let has_percent_sign = self.cursor.take_after_spaces("%");
        let weight = weight_of_percentage(&number).ok_or(self.cursor.fault(sign, Problem::Weight))?;
        // `AA@12,5` would otherwise pass for aces and the hands with a five.
        let mut ahead = self.cursor;
        if !has_percent_sign && !number.contains('.') && ahead.take(",") {
            let digits = ahead.take_number();
            let is_alone = matches!(ahead.peek(), None | Some(Token::Sign(',' | ';' | ')' | ' ' | '\n')));
            if !digits.is_empty() && (ahead.is_before("%") || (is_alone && digits.len() == 1)) {
                return Err(self.cursor.fault(sign, Problem::DecimalComma));
            }
        }
        if weight > 0.0 && weight < 0.01 && !has_percent_sign {
            self.warnings.add(UNDER_ONE_PERCENT);
        }
        Ok(weight)
    }

    /// What an operator acts on.
    fn read_operand(&mut self) -> Result<Named, Fault> {
        self.cursor.skip(" \n");
        let start = self.cursor.at;
        if self.cursor.take("(") {
            return self.read_bracket(start);
        }
        self.patterns += 1;
        let mut after_word = self.cursor;
        let hands = if after_word.take_while(|letter| letter.is_ascii_alphabetic()) == "random" {
            self.cursor = after_word;
            Expression::Any
        } else if self.cursor.is_before("$") && !is_before_card_macro(self.cursor) {
            self.read_macro()?
        } else if let Some(places) = self.read_percentages()? {
            places
        } else {
            self.read_patterns()?
        };
        Ok(Named { hands, is_weighted: false })
    }

    /// A `$` and the name of some whole hands.
    fn read_macro(&mut self) -> Result<Expression, Fault> {
        let start = self.cursor.at;
        self.cursor.take("$");
        let name = self.cursor.take_while(|letter| letter.is_ascii_alphanumeric());
        if let Some(shape) = Shape::named(&name) {
            return Ok(Expression::Shape(shape));
        }
        let Some((_, meaning)) = MACROS.iter().find(|(known, _)| *known == name) else {
            return Err(self.cursor.fault(start, Problem::UnknownMacro));
        };
        if self.cursor.text_since(start) == "$NT" {
            self.warnings.add(NO_TRIPS);
        }
        let mut parser = Parser::new(meaning, self.hand_size, self.is_hi_lo);
        let hands = parser.read_all()?;
        self.patterns += parser.patterns - 1;
        Ok(hands)
    }

    /// What follows the `(` at `start`.
    fn read_bracket(&mut self, start: usize) -> Result<Named, Fault> {
        if self.depth == DEEPEST_BRACKET {
            return Err(self.cursor.fault(start, Problem::TooDeep(DEEPEST_BRACKET)));
        }
        self.depth += 1;
        let named = self.read_list()?;
        self.depth -= 1;
        if !self.cursor.take(")") {
            return Err(self.cursor.fault(start, Problem::UnclosedBracket(')')));
        }
        Ok(named)
    }

    /// Reads `15%`, `5%-10%` or `5-10%`, with or without `6h`, if that comes next.
    fn read_percentages(&mut self) -> Result<Option<Expression>, Fault> {
        let (start, mut ahead) = (self.cursor.at, self.cursor);
        let (mut first, mut last) = ("0".to_owned(), ahead.take_number());
        let first_has_sign = ahead.take_after_spaces("%");
        let mut last_has_sign = first_has_sign;
        let mut suffix = if first_has_sign { take_suffix(&mut ahead) } else { String::new() };
        if ahead.take_after_spaces("-") {
            ahead.skip(" ");
            (first, last) = (last, ahead.take_number());
            last_has_sign = ahead.take_after_spaces("%");
            let last_suffix = take_suffix(&mut ahead);
            if suffix.is_empty() || !last_suffix.is_empty() && last_suffix != SIX_HANDED {
                suffix = last_suffix;
            }
        }
        if !first_has_sign && !last_has_sign {
            return Ok(None);
        }
        self.cursor = ahead;
        let (from, to) = match (decimal(&first), decimal(&last)) {
            (Some(first), Some(last)) if last_has_sign => (first.min(last), first.max(last)),
            _ => return Err(ahead.fault(start, Problem::Percentage)),
        };
        if to == 0.0 || to > 100.0 {
            return Err(ahead.fault(start, Problem::Percentage));
        } else if self.hand_size != 4 {
            return Err(ahead.fault(start, Problem::PercentageOfLargerHands));
        }
        // `21%-40%` begins with the 21st percent, so it leaves out the best 20.
        let left_out = if from >= 1.0 && from.fract() == 0.0 { from - 1.0 } else { from };
        let order = match suffix.as_str() {
            "" => Order::HeadsUp,
            SIX_HANDED if self.is_hi_lo => Order::SixHandedHiLo,
            SIX_HANDED => Order::SixHanded,
            _ => return Err(ahead.fault(start, Problem::UnknownOrder)),
        };
        if self.is_hi_lo && order == Order::HeadsUp && (left_out > 0.0 || to < 100.0) {
            self.warnings.add(ORDER_FOR_HIGH);
        }
        let places = order.places_between(left_out, to);
        if places.is_empty() {
            return Err(ahead.fault(start, Problem::NamesNothing));
        }
        Ok(Some(Expression::Percentiles(order, places)))
    }

    /// One pattern, or a span of them.
    fn read_patterns(&mut self) -> Result<Expression, Fault> {
        let start = self.cursor.at;
        let first = self.read_checked_cards()?;
        if first.is_empty() {
            return Err(self.unexpected(Problem::NoHands));
        }
        let steps = if self.cursor.take_after_spaces("+") {
            match &first[..] {
                [first] => span_upwards(first, &mut self.warnings),
                _ => Err(Problem::NotASpan),
            }
        } else if self.cursor.take_after_spaces("-") {
            self.cursor.skip(" ");
            let last = self.read_checked_cards()?;
            match (&first[..], &last[..]) {
                ([first], []) => span_downwards(first, &mut self.warnings),
                ([first], [last]) => span_between(first, last),
                _ => Err(Problem::NotASpan),
            }
        } else {
            Ok(first)
        };
        let steps = steps.map_err(|problem| self.cursor.fault(start, problem))?;
        self.patterns += steps.len() - 1;
        Expression::of_patterns(&steps, self.hand_size).map_err(|problem| self.cursor.fault(start, problem))
    }

    fn read_checked_cards(&mut self) -> Result<Vec<Cards>, Fault> {
        let start = self.cursor.at;
        let cards = read_cards(&mut self.cursor, self.hand_size, &mut self.warnings);
        // This error says more about `AAKKo` than that it has five cards.
        let warning = doubt_about(self.cursor.text_since(start), self.hand_size)
            .map_err(|problem| self.cursor.fault(start, problem))?;
        if let Some(warning) = warning {
            self.warnings.add(warning);
        }
        cards
    }
}

/// What is written straight after a `%`, and starts with a digit.
fn take_suffix(cursor: &mut Cursor<'_>) -> String {
    if !cursor.character().is_some_and(|next| next.is_ascii_digit()) {
        return String::new();
    }
    cursor.take_while(|letter| letter.is_ascii_alphanumeric())
}

/// Whether in `hands:after`, a percentage is of no use to narrow the hands: they are one hand, or all within it.
fn looks_like_weight(hands: &Expression, after: &Expression) -> bool {
    if !matches!(after, Expression::Percentiles(Order::HeadsUp, places) if places.start == 0) {
        return false;
    }
    let is_one_pattern = matches!(hands, Expression::Patterns(patterns) if patterns.len() == 1);
    let is_kept = |hand| hands.weight(hand).is_none() || after.weight(hand).is_some();
    hands.is_whole_hand(4) || (is_one_pattern && AllHands::new(CardSet::DECK, 4).all(is_kept))
}
