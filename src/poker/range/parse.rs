//! Cutting a range's text into items, and reading their weights.

use std::ops::Range as Span;
use std::str::FromStr;

use super::error::{Problem, RangeError, RangeWarning};
use super::item::{decimal, holdings_of};
use super::weights::Range;
use crate::cards::{Card, symbols};
use crate::poker::holding::Holding;

/// Nine such weights multiplied are still far from underflow.
const SMALLEST_WEIGHT: f64 = 1e-12;

/// No spelling of one card has more characters.
const LONGEST_CARD: usize = 7;

impl Range {
    /// Reads a range, and also says where other tools would read it differently.
    pub fn parse_with_warnings(text: &str) -> Result<(Self, Vec<RangeWarning>), RangeError> {
        if text == "random" {
            return Ok((Self::random(), Vec::new()));
        }
        if let Ok(holding) = text.parse::<Holding>() {
            return Ok((holding.into(), Vec::new()));
        }
        let mut parser = Parser::new(text);
        let range = parser.read_all()?;
        Ok((range, parser.warnings))
    }
}

impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        Ok(Self::parse_with_warnings(text)?.0)
    }
}

/// A `[50]` whose `[/50]` has not come yet.
struct OpenGroup {
    weight: f64,
    tag: Span<usize>,
}

struct Parser<'a> {
    original: &'a str,
    /// One for each character of the original, so that positions carry over.
    text: Vec<char>,
    group: Option<OpenGroup>,
    /// By [`Holding::index`].
    weights: Vec<f64>,
    warnings: Vec<RangeWarning>,
}

impl<'a> Parser<'a> {
    fn new(original: &'a str) -> Self {
        let text =
            original.chars().map(|c| if c.is_whitespace() { ' ' } else { symbols::plain(c) }).collect();
        Self { original, text, group: None, weights: vec![0.0; Holding::COUNT], warnings: Vec::new() }
    }

    fn read_all(&mut self) -> Result<Range, RangeError> {
        let mut end = 0;
        loop {
            let start = self.find(end, |c| c != ' ' && c != ',');
            if start == self.text.len() {
                break;
            }
            end = self.item_end(start);
            self.read_item(start..end).map_err(|problem| self.error(start..end, problem))?;
        }
        if let Some(group) = &self.group {
            return Err(self.error(group.tag.clone(), Problem::NeverClosed));
        }
        let range = Range::from_weights(|holding| self.weights[holding.index()]);
        if range.holdings().is_empty() {
            return Err(self.error(0..self.text.len(), Problem::Empty));
        }
        Ok(range)
    }

    fn error(&self, at: Span<usize>, problem: Problem) -> RangeError {
        let item = self.original.chars().skip(at.start).take(at.len()).collect();
        RangeError { range: self.original.into(), item, position: at.start + 1, problem }
    }

    /// The place of the first wanted character from `start` on, or else the end.
    fn find(&self, start: usize, is_wanted: fn(char) -> bool) -> usize {
        (start..self.text.len()).find(|&at| is_wanted(self.text[at])).unwrap_or(self.text.len())
    }

    /// An item ends at a comma, a bracket or a space, unless the space is within a holding
    /// (`Ah Kh`) or beside a sign (`TT - 77`).
    fn item_end(&self, start: usize) -> usize {
        if self.text[start] == '[' {
            return (self.find(start, |c| c == ']') + 1).min(self.text.len());
        }
        let mut end = start;
        loop {
            end = self.find(end, |c| matches!(c, ' ' | ',' | '['));
            let next = self.find(end, |c| c != ' ');
            let goes_on = match self.text.get(next) {
                None | Some(',' | '[') => false,
                Some('-' | ':' | '@' | '+' | '%') => true,
                Some(_) => matches!(self.text[end - 1], '-' | ':' | '@') || self.is_one_card(start..end),
            };
            if !goes_on {
                return end;
            }
            end = next;
        }
    }

    fn is_one_card(&self, at: Span<usize>) -> bool {
        at.len() <= LONGEST_CARD && String::from_iter(&self.text[at]).parse::<Card>().is_ok()
    }

    fn read_item(&mut self, at: Span<usize>) -> Result<(), Problem> {
        let item = String::from_iter(&self.text[at.clone()]);
        if item.starts_with('[') && item.ends_with(']') && item.parse::<Holding>().is_err() {
            return self.read_tag(item[1..item.len() - 1].trim(), at);
        }
        if self.has_decimal_comma(&item, at.end) {
            return Err(Problem::DecimalComma);
        }
        let (hands, weight) = item.split_at(item.find([':', '@']).unwrap_or(item.len()));
        let weight = self.read_weight(weight)?;
        for holding in holdings_of(hands.trim(), &mut self.warnings)?.iter() {
            self.weights[holding.index()] = weight;
        }
        Ok(())
    }

    /// What stands in the brackets of `[50]` or `[/50]`.
    fn read_tag(&mut self, tag: &str, at: Span<usize>) -> Result<(), Problem> {
        self.group = match (&self.group, tag.strip_prefix('/')) {
            (None, None) => Some(OpenGroup { weight: percent_weight(tag)?, tag: at }),
            (None, Some(_)) => return Err(Problem::NotOpen),
            (Some(group), Some(closing)) if percent_weight(closing) == Ok(group.weight) => None,
            (Some(_), _) => return Err(Problem::StillOpen),
        };
        Ok(())
    }

    /// `KK:0,75` and `AKs@12,5%` would otherwise pass for two items each.
    fn has_decimal_comma(&self, item: &str, end: usize) -> bool {
        let [',', after @ ..] = &self.text[end..] else { return false };
        let digits = after.iter().take_while(|c| c.is_ascii_digit()).count();
        if digits == 0 {
            return false;
        }
        match after.get(digits) {
            None | Some(',' | ' ') => item.ends_with(":0"),
            Some('%') => item.contains('@') && !item.contains(['.', '%']),
            _ => false,
        }
    }

    /// `text` is empty, or starts with `:` or `@`.
    fn read_weight(&self, text: &str) -> Result<f64, Problem> {
        if text.is_empty() {
            return Ok(self.group.as_ref().map_or(1.0, |group| group.weight));
        } else if self.group.is_some() {
            return Err(Problem::TwoWeights);
        } else if text.starts_with('@') || text.ends_with('%') {
            return percent_weight(&text[1..]);
        }
        decimal(text[1..].trim()).filter(|&weight| is_weight(weight)).ok_or(Problem::FractionWeight)
    }
}

fn is_weight(weight: f64) -> bool {
    weight == 0.0 || (SMALLEST_WEIGHT..=1.0).contains(&weight)
}

fn percent_weight(text: &str) -> Result<f64, Problem> {
    let digits = text.trim().trim_end_matches('%').trim_end();
    decimal(digits).ok_or(Problem::PercentWeight)?;
    // Moving the point in the text makes `@33.3` the very same number as `:0.333`.
    match format!("{digits}e-2").parse() {
        Ok(weight) if is_weight(weight) => Ok(weight),
        _ => Err(Problem::PercentWeight),
    }
}
