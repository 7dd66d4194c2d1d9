//! Reading a range: its lists, brackets, exclusions and weights. `text.rs` finds where an item ends, and
//! `item.rs` which holdings it names.

use std::ops::Range as Span;
use std::str::FromStr;

use super::error::{Problem, RangeError};
use super::item::holdings_of;
use super::label::Label;
use super::list::{List, Named};
use super::names::{HandName, HandOrder};
use super::numbers::{numbers_in_doubt, with_advice_on_numbers};
use super::text::{
    Text, checked_percent_weight, decimal, is_separator, is_space, parse_weight, percent_weight,
    without_percent_sign,
};
use super::warning::{Doubt, RangeWarning, Warnings};
use super::weights::Range;
use crate::cards::{Card, symbols};
use crate::poker::holding::Holding;

const DEEPEST_BRACKET: usize = 16;

impl Range {
    /// Reads a range, and also says where other tools would read it differently.
    pub fn parse_with_warnings(text: &str) -> Result<(Self, Vec<RangeWarning>), RangeError> {
        if text == "*" || text.eq_ignore_ascii_case("random") {
            return Ok((Self::random(), Vec::new()));
        }
        Self::parse_in(text, HandOrder::holdem())
    }

    /// The same, over the deck whose holdings are in `order`.
    pub(crate) fn parse_in(text: &str, order: &HandOrder) -> Result<(Self, Vec<RangeWarning>), RangeError> {
        // Among cards a dash means nothing, but `QdQc-` is a span.
        if let Ok(holding) = text.parse::<Holding>()
            && order.has(holding)
            && !text.contains(|character| symbols::plain(character) == '-')
        {
            return Ok((holding.into(), Vec::new()));
        }
        let mut parser = Parser::new(text, order);
        let range = parser.read_all().map_err(|error| with_advice_on_numbers(error, text))?;
        let mut warnings = parser.warnings;
        if is_omaha_hand(text) {
            warnings.add(Doubt::OmahaHand);
        }
        if let Some(label) = Label::of(text)
            && let Ok(rest) = Parser::new(label.rest, order).read_all()
            && label.is_size_of(&rest, order.best_first.len())
        {
            warnings.add(Doubt::PercentageAsLabel);
        }
        for warning in numbers_in_doubt(text) {
            warnings.add_about_number(warning);
        }
        Ok((range, warnings.0))
    }
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        Ok(Self::parse_with_warnings(text)?.0)
    }
}

/// Four or six cards with only spaces between them.
fn is_omaha_hand(text: &str) -> bool {
    let is_card = |word: &str| !word.contains([',', '，']) && word.parse::<Card>().is_ok();
    text.split_whitespace().all(is_card) && matches!(text.split_whitespace().count(), 4 | 6)
}

struct Parser<'a> {
    text: Text<'a>,
    order: &'a HandOrder,
    /// The first character not yet read.
    at: usize,
    /// How many brackets are open.
    depth: usize,
    warnings: Warnings,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, order: &'a HandOrder) -> Self {
        Self { text: Text::new(text), order, at: 0, depth: 0, warnings: Warnings::default() }
    }

    fn read_all(&mut self) -> Result<Range, RangeError> {
        let list = self.read_list()?;
        if self.at < self.text.len() {
            return Err(self.text.error(self.at..self.at + 1, Problem::UnopenedBracket));
        }
        let range = Range::from_weights(|holding| list.weight_of(holding));
        if range.holdings().is_empty() {
            return Err(self.text.error(0..self.text.len(), Problem::Empty));
        }
        Ok(range)
    }

    /// An error about what has been read since `start`.
    fn error(&self, start: usize, problem: Problem) -> RangeError {
        self.text.error(start..self.at, problem)
    }

    /// Reads up to a closing bracket or the end.
    fn read_list(&mut self) -> Result<List, RangeError> {
        let (mut list, mut weighting) = (List::new(), Weighting::default());
        let mut is_first = true;
        loop {
            self.at = self.text.find(self.at, |character| !is_separator(character));
            let start = self.at;
            match self.text.get(start) {
                None | Some(')' | '}') => break,
                Some('!') => {
                    self.at += 1;
                    let unwanted = self.read_unwanted(start)?;
                    if is_first {
                        return Err(self.error(start, Problem::NothingBefore));
                    } else if unwanted.is_weighted {
                        return Err(self.error(start, Problem::WeightedExclusion));
                    }
                    list.take_out(&unwanted);
                }
                Some(_) if self.read_tag(&mut weighting)? => {}
                Some(_) => {
                    self.read_entry(&mut list, &mut weighting)?;
                    is_first = false;
                }
            }
        }
        match weighting.unclosed_tag() {
            Some(tag) => Err(self.text.error(tag, Problem::NeverClosed)),
            None => Ok(list),
        }
    }

    /// Reads a `[50]` or a `[/50]`, if one comes next.
    fn read_tag(&mut self, weighting: &mut Weighting) -> Result<bool, RangeError> {
        if self.text.get(self.at) != Some('[') {
            return Ok(false);
        }
        let at = self.at..self.text.item_end(self.at);
        let item = self.text.string(at.clone());
        if !item.ends_with(']') || item.parse::<Holding>().is_ok() {
            return Ok(false);
        }
        self.at = at.end;
        let tag = item[1..item.len() - 1].trim();
        weighting
            .read_tag(tag, at.clone(), &mut self.warnings)
            .map_err(|problem| self.text.error(at, problem))?;
        Ok(true)
    }

    /// Reads a `75:` or a `Weights:`, if one comes next.
    fn read_heading(&mut self, weighting: &mut Weighting) -> Result<bool, RangeError> {
        let at = self.at..self.text.item_end(self.at);
        let item = self.text.string(at.clone());
        let Some((before, after)) = item.split_once(':') else { return Ok(false) };
        let is_heading = weighting
            .read_heading(before.trim(), after.trim())
            .map_err(|problem| self.text.error(at, problem))?;
        if is_heading {
            self.at = self.text.after_spaces(self.at + before.chars().count() + 1);
        }
        Ok(is_heading)
    }

    /// Adds one item or bracket to the list, and reads any heading before it.
    fn read_entry(&mut self, list: &mut List, weighting: &mut Weighting) -> Result<(), RangeError> {
        let heading_start = self.at;
        if self.read_heading(weighting)? {
            match self.text.get(self.at) {
                None | Some(')' | '}') if weighting.is_reweighing => return Ok(()),
                None | Some(',' | ';' | ')' | '}' | '!') => {
                    return Err(self.error(heading_start, Problem::Heading));
                }
                Some('[') => return Ok(()),
                Some(_) => {}
            }
        }
        let start = self.at;
        let mut named = self.read_difference()?;
        if self.text.is_percentage_beside_item(start..self.at) {
            self.warnings.add(Doubt::PercentageBesideItem);
        }
        weighting.apply(&mut named).map_err(|problem| self.error(start, problem))?;
        if weighting.is_reweighing {
            return list.reweigh(&named).map_err(|problem| self.error(start, problem));
        }
        list.add(&named, &mut self.warnings);
        Ok(())
    }

    /// `TT+`, or `TT+!AA!KK`. A weight anywhere in it is that of what is left.
    fn read_difference(&mut self) -> Result<Named, RangeError> {
        let start = self.at;
        let mut named = self.read_hands()?;
        loop {
            if let Some(weight) = self.read_weight(start)? {
                named.weigh(weight).map_err(|problem| self.error(start, problem))?;
            }
            // In `TT+ AK !AA`, the `!AA` is an item of the list.
            let sign = self.text.after_spaces(self.at);
            let starts_item = sign > self.at && !self.text.get(sign + 1).is_some_and(is_space);
            if self.text.get(sign) != Some('!') || starts_item {
                return Ok(named);
            }
            self.at = sign + 1;
            let unwanted = self.read_unwanted(sign)?;
            if unwanted.is_weighted {
                return Err(self.error(sign, Problem::WeightedExclusion));
            }
            let mut left = List::new();
            left.set(&named);
            if !left.take_out(&unwanted) {
                self.warnings.add(Doubt::NothingTakenOut);
            }
            named = left.into_named();
        }
    }

    /// What follows the `!` at `sign`.
    fn read_unwanted(&mut self, sign: usize) -> Result<Named, RangeError> {
        self.at = self.text.after_spaces(self.at);
        match self.text.get(self.at) {
            None | Some(',' | ';' | ')' | '}' | '!') => Err(self.error(sign, Problem::NothingAfter)),
            Some(_) => self.read_hands(),
        }
    }

    /// An item up to its weight, or a bracket with any weight before it.
    fn read_hands(&mut self) -> Result<Named, RangeError> {
        let start = self.at;
        if matches!(self.text.get(start), Some('(' | '{')) {
            return self.read_bracket();
        }
        let end = self.text.item_end(start);
        let item = self.text.string(start..end);
        let after = self.text.find(end, |character| character != ' ');
        if matches!(self.text.get(after), Some('(' | '{')) {
            return self.read_weighted_bracket(start..end, after);
        }
        let hands = &item[..item.find([':', '@']).unwrap_or(item.len())];
        let holdings = if self.text.has_decimal_comma(&item, end) {
            Err(Problem::DecimalComma)
        } else if hands.is_empty() {
            Err(Problem::WeightAlone)
        } else {
            holdings_of(hands.trim(), self.order, &mut self.warnings)
        };
        let holdings = holdings.map_err(|problem| self.text.error(start..end, problem))?;
        if holdings.is_empty() {
            return Err(self.text.error(start..end, Problem::NamesNothing));
        }
        self.at = start + hands.chars().count();
        Ok(Named::new(&holdings))
    }

    /// Reads a `:0.5` or an `@50`, if one comes next, for the hands that began at `start`.
    fn read_weight(&mut self, start: usize) -> Result<Option<f64>, RangeError> {
        let sign = self.text.after_spaces(self.at);
        if !matches!(self.text.get(sign), Some(':' | '@')) {
            return Ok(None);
        }
        self.at = self.text.item_end(sign);
        let text = self.text.string(sign..self.at);
        let weight = if self.text.has_decimal_comma(&text, self.at) {
            Err(Problem::DecimalComma)
        } else if let Some(percentage) = text.strip_prefix('@') {
            checked_percent_weight(percentage, &mut self.warnings)
        } else {
            parse_weight(&text[1..])
        };
        weight.map(Some).map_err(|problem| self.error(start, problem))
    }

    /// `0.8(QQ+, AKs)` or `80%(QQ+, AKs)`.
    fn read_weighted_bracket(&mut self, prefix: Span<usize>, bracket: usize) -> Result<Named, RangeError> {
        let text = self.text.string(prefix.clone());
        // `50% (AA)` could also be the best half of all hands, and aces.
        let is_ambiguous = text.ends_with('%') && bracket > prefix.end;
        let Some(weight) = parse_weight(&text).ok().filter(|_| !is_ambiguous) else {
            return Err(self.text.error(prefix, Problem::BeforeBracket));
        };
        self.at = bracket;
        let mut named = self.read_bracket()?;
        named.weigh(weight).map_err(|problem| self.error(prefix.start, problem))?;
        Ok(named)
    }

    fn read_bracket(&mut self) -> Result<Named, RangeError> {
        let start = self.at;
        let closing = if self.text.get(start) == Some('(') { ')' } else { '}' };
        self.at += 1;
        if self.depth == DEEPEST_BRACKET {
            return Err(self.error(start, Problem::TooDeep(DEEPEST_BRACKET)));
        }
        self.depth += 1;
        let list = self.read_list()?;
        self.depth -= 1;
        if self.text.get(self.at) != Some(closing) {
            return Err(self.error(start, Problem::UnclosedBracket(closing)));
        }
        self.at += 1;
        match self.text.get(self.at) {
            Some(next) if !is_separator(next) && !matches!(next, ')' | '}' | '[' | '!' | ':' | '@') => {
                Err(self.text.error(self.at..self.at + 1, Problem::AfterBracket))
            }
            _ => Ok(list.into_named()),
        }
    }
}

/// A `[50]` whose `[/50]` has not come yet.
struct OpenTag {
    weight: f64,
    at: Span<usize>,
}

/// What is in force at one place in a list.
#[derive(Default)]
struct Weighting {
    tag: Option<OpenTag>,
    heading: Option<f64>,
    /// Whether `Weights:` has come.
    is_reweighing: bool,
}

impl Weighting {
    fn apply(&self, named: &mut Named) -> Result<(), Problem> {
        if let Some(tag) = &self.tag {
            named.weigh(tag.weight)?;
        }
        self.heading.map_or(Ok(()), |weight| named.weigh(weight))
    }

    fn unclosed_tag(&self) -> Option<Span<usize>> {
        self.tag.as_ref().map(|tag| tag.at.clone())
    }

    /// What stands in the brackets of `[50]` or `[/50]`.
    fn read_tag(&mut self, text: &str, at: Span<usize>, warnings: &mut Warnings) -> Result<(), Problem> {
        self.tag = match (&self.tag, text.strip_prefix('/')) {
            (None, None) => Some(OpenTag { weight: checked_percent_weight(text, warnings)?, at }),
            (None, Some(_)) => return Err(Problem::NotOpen),
            (Some(tag), Some(closing)) if percent_weight(closing) == Ok(tag.weight) => None,
            (Some(_), _) => return Err(Problem::StillOpen),
        };
        Ok(())
    }

    /// Takes what stands `before` an item's first colon as a heading, if it is one.
    fn read_heading(&mut self, before: &str, after: &str) -> Result<bool, Problem> {
        if before.eq_ignore_ascii_case("weights") || before.eq_ignore_ascii_case("weight") {
            (self.heading, self.is_reweighing) = (None, true);
            return Ok(true);
        }
        let Some(number) = decimal(without_percent_sign(before)) else { return Ok(false) };
        // `75`, `22.0` and `15%` are also hands, which a weight may follow.
        let is_percentage = before.ends_with('%');
        let is_hand = HandName::parse(before.strip_suffix(".0").unwrap_or(before)).is_ok();
        if (is_hand || is_percentage) && parse_weight(after).is_ok() {
            return Ok(false);
        }
        let has_heading = self.heading.is_some();
        if (is_hand || is_percentage) && !has_heading && decimal(without_percent_sign(after)).is_some() {
            return Err(Problem::HandOrHeading);
        }
        if !is_percentage && !has_heading && number > 0.0 && number <= 1.0 {
            return Err(Problem::FractionHeading);
        }
        self.heading = Some(percent_weight(before).map_err(|_| Problem::Heading)?);
        Ok(true)
    }
}
