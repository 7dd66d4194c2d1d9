//! Cutting a range's text into items, and reading their weights.

use std::ops::Range as Span;

use super::hands::{decimal, named_by};
use super::{Range, RangeError, RangeWarning};
use crate::cards::{Card, symbols};
use crate::holdem::Holding;

/// Nine such weights multiplied are still far from underflow.
const SMALLEST_WEIGHT: f64 = 1e-12;

struct Parser<'a> {
    original: &'a str,
    /// One for each character of the original, so that positions carry over.
    text: Vec<char>,
    /// The weight of the `[50]` group that is open, and where that stands.
    group: Option<(f64, Span<usize>)>,
    weights: foldhash::HashMap<Holding, f64>,
    warnings: Vec<RangeWarning>,
}

pub(super) fn parse(original: &str) -> Result<(Range, Vec<RangeWarning>), RangeError> {
    if let Ok(holding) = original.parse::<Holding>() {
        return Ok((holding.into(), Vec::new()));
    }
    let text = original.chars().map(|c| if c.is_whitespace() { ' ' } else { symbols::plain(c) }).collect();
    let mut parser =
        Parser { original, text, group: None, weights: Default::default(), warnings: Vec::new() };
    let mut start = 0;
    while let Some(gap) = parser.text[start..].iter().position(|&c| c != ' ' && c != ',') {
        start += gap;
        let end = parser.item_end(start);
        parser.read(start..end).map_err(|problem| parser.error(start..end, problem))?;
        start = end;
    }
    if let Some((_, tag)) = parser.group.clone() {
        return Err(parser.error(tag, "this weight is never closed; write [50]AKs,AQs[/50]".into()));
    }
    let range = Range::of(std::mem::take(&mut parser.weights));
    if range.holdings.is_empty() {
        return Err(parser
            .error(0..parser.text.len(), "a range needs at least one holding with a weight above 0".into()));
    }
    Ok((range, parser.warnings))
}

impl Parser<'_> {
    fn error(&self, at: Span<usize>, problem: String) -> RangeError {
        let item = self.original.chars().skip(at.start).take(at.len()).collect();
        RangeError { range: self.original.into(), item, position: at.start + 1, problem }
    }

    /// An item ends at a comma, a bracket or a space, unless the space is within a holding
    /// (`Ah Kh`) or beside a sign (`TT - 77`).
    fn item_end(&self, start: usize) -> usize {
        let find = |from: usize, stops: fn(char) -> bool| {
            (from..self.text.len()).find(|&at| stops(self.text[at])).unwrap_or(self.text.len())
        };
        if self.text[start] == '[' {
            return (find(start, |c| c == ']') + 1).min(self.text.len());
        }
        let mut end = start;
        loop {
            end = find(end, |c| matches!(c, ' ' | ',' | '['));
            let next = find(end, |c| c != ' ');
            let goes_on = match self.text.get(next) {
                None | Some(',' | '[') => false,
                Some('-' | ':' | '@' | '+' | '%') => true,
                Some(_) => {
                    matches!(self.text[end - 1], '-' | ':' | '@')
                        || end - start < 8
                            && String::from_iter(&self.text[start..end]).parse::<Card>().is_ok()
                }
            };
            if !goes_on {
                return end;
            }
            end = next;
        }
    }

    fn read(&mut self, at: Span<usize>) -> Result<(), String> {
        let item = String::from_iter(&self.text[at.clone()]);
        let tag = item
            .strip_prefix('[')
            .and_then(|tag| tag.strip_suffix(']'))
            .filter(|_| item.parse::<Holding>().is_err());
        match (tag.map(str::trim), &self.group) {
            (None, _) if self.has_decimal_comma(&item, at.end) => {
                return Err(
                    "the comma after it may be a decimal one; write a point, or a space after the comma"
                        .into(),
                );
            }
            (None, _) => return self.add(&item),
            (Some(tag), Some((weight, _))) => match tag.strip_prefix('/') {
                Some(closing) if percent_weight(closing).as_ref() == Ok(weight) => self.group = None,
                _ => return Err(
                    "the weight that is open must be closed first, by the same number, as in [50]AKs[/50]"
                        .into(),
                ),
            },
            (Some(tag), None) if tag.starts_with('/') => return Err("no weight is open here".into()),
            (Some(tag), None) => self.group = Some((percent_weight(tag)?, at)),
        }
        Ok(())
    }

    /// `KK:0,75` and `AKs@12,5%` would otherwise pass for two items each.
    fn has_decimal_comma(&self, item: &str, end: usize) -> bool {
        let [',', after @ ..] = &self.text[end..] else { return false };
        let digits = after.iter().take_while(|c| c.is_ascii_digit()).count();
        match after.get(digits) {
            _ if digits == 0 => false,
            None | Some(',' | ' ') => item.ends_with(":0"),
            Some('%') => item.contains('@') && !item.contains(['.', '%']),
            _ => false,
        }
    }

    fn add(&mut self, item: &str) -> Result<(), String> {
        let (hands, weight) = item.split_at(item.find([':', '@']).unwrap_or(item.len()));
        let weight = match (weight.split_at_checked(1), &self.group) {
            (None, group) => group.as_ref().map_or(1.0, |group| group.0),
            (Some(_), Some(_)) => {
                return Err("it has a weight of its own within a weighted group; keep one".into());
            }
            (Some((":", fraction)), None) if !fraction.ends_with('%') => checked(decimal(fraction.trim()))
                .ok_or("a weight after ':' is from 0 to 1; for a percentage, write AKs@50")?,
            (Some((_, percentage)), None) => percent_weight(percentage)?,
        };
        let holdings = named_by(hands.trim(), &mut self.warnings)?;
        self.weights.extend(holdings.into_iter().map(|holding| (holding, weight)));
        Ok(())
    }
}

fn checked(weight: Option<f64>) -> Option<f64> {
    weight.filter(|&weight| weight == 0.0 || (SMALLEST_WEIGHT..=1.0).contains(&weight))
}

fn percent_weight(text: &str) -> Result<f64, String> {
    let digits = text.trim().trim_end_matches('%').trim_end();
    // Moving the point in the text makes `@33.3` the very same number as `:0.333`.
    let weight = decimal(digits).and_then(|_| format!("{digits}e-2").parse().ok());
    checked(weight)
        .ok_or("after @ or in [ ] stands a percentage from 0 to 100, as in AKs@50 or [50]AKs[/50]".into())
}
