//! Which holdings one item of a range names, its weight aside.

use std::borrow::Cow;

use super::class::HandClass;
use super::error::Problem;
use super::numbers::decimal;
use super::order::HandOrder;
use super::pattern::Pattern;
use super::warning::{Doubt, Warnings};
use crate::cards::{CardError, Rank};
use crate::poker::holding::Holding;

/// Longer text after `-` is not repeated in the advice.
const LONGEST_EXCLUSION: usize = 9;

pub(super) fn holdings_of<'a>(
    item: &str,
    order: &'a HandOrder,
    warnings: &mut Warnings,
) -> Result<Cow<'a, [Holding]>, Problem> {
    if let Some(unwanted) = item.strip_prefix('-')
        && unwanted.len() <= LONGEST_EXCLUSION
    {
        return Err(Problem::Exclusion(unwanted.trim().to_owned()));
    }
    if let Some((first, _)) = item.split_once('-')
        && first.parse::<Holding>().is_ok()
    {
        return Err(Problem::NotASpan);
    }
    let item = without_spreadsheet_decimal(item);
    match item.parse::<Holding>() {
        Ok(holding) if order.has(holding) => return Ok(vec![holding].into()),
        Ok(holding) => return Err(Problem::CardNotInDeck(holding.cards()[1])),
        Err(error @ (CardError::Repeated(_) | CardError::Count { found: 3.., .. })) => {
            return Err(Problem::Cards(error));
        }
        Err(CardError::UnknownCharacter(foreign)) if !foreign.is_ascii() => {
            return Err(Problem::NoRankOrSuit(foreign));
        }
        Err(_) => {}
    }
    if item
        .split_once("- ")
        .is_some_and(|(first, _)| !first.ends_with(' ') && HandClass::parse(first).is_ok())
    {
        warnings.add(Doubt::SpaceAfterDash);
    }
    let item = item.replace(' ', "");
    if let Some(pattern) = Pattern::parse(&item, order.lowest)? {
        return Ok(pattern.holdings(order).into());
    }
    if let Some(stray) = item.chars().find(|character| !character.is_ascii_graphic()) {
        return Err(Problem::StrayCharacter(stray));
    }
    if item == "*" || item.eq_ignore_ascii_case("random") {
        return Ok(order.best_first.as_slice().into());
    }
    if let Some(percentages) = item.strip_suffix('%') {
        return Ok(by_percentage(percentages, order).ok_or(Problem::Percentage)?.into());
    }
    Ok(by_class(&item, order.lowest, warnings)?.into())
}

/// `15%`, `5%-10%` or `5-10%`, without the last sign.
fn by_percentage<'a>(text: &str, order: &'a HandOrder) -> Option<&'a [Holding]> {
    let (first, second) = match decimal(text) {
        Some(percentage) => (0.0, percentage),
        None => {
            let (first, second) = text.split_once('-')?;
            (decimal(first.strip_suffix('%').unwrap_or(first))?, decimal(second)?)
        }
    };
    let (from, to) = (first.min(second), first.max(second));
    (to > 0.0 && to <= 100.0).then(|| order.between(from, to))
}

/// `AKs`, `ATs+`, `A5s-` or `A5s-A2s`.
fn by_class(item: &str, lowest_rank: Rank, warnings: &mut Warnings) -> Result<Vec<Holding>, Problem> {
    let parse = |text| HandClass::parse_from(text, lowest_rank);
    if let Some(highest) = item.strip_suffix('-') {
        let highest = parse(highest)?;
        if highest.is_connector() && highest.low != lowest_rank {
            warnings.add(Doubt::ConnectorAndWorse(highest, lowest_rank));
        }
        return highest.and_worse(lowest_rank);
    }
    if let Some((first, last)) = item.split_once('-') {
        return parse(first)?.span(parse(last)?);
    }
    let Some(lowest) = item.strip_suffix('+') else { return Ok(parse(item)?.holdings()) };
    let lowest = parse(lowest)?;
    if lowest.is_connector() && lowest.high != Rank::Ace {
        warnings.add(Doubt::ConnectorAndBetter(lowest));
    }
    lowest.and_better()
}

/// A spreadsheet takes a pair such as 22 for a number, and may save it as `22.0`.
fn without_spreadsheet_decimal(item: &str) -> &str {
    match item.as_bytes() {
        [first, second, b'.', b'0'] if first == second => &item[..2],
        _ => item,
    }
}
