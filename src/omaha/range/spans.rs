//! The patterns that a span such as `KK+`, `JT98-` or `JT98-6543` stands for.

use super::cards::{Cards, RankPart, SuitPart, WrittenCard};
use super::cursor::Problem;
use super::warnings::{NOTHING_MOVES, Warnings};
use crate::cards::{Rank, Suit};

/// All ranks rise together, until one is an ace.
pub(super) fn span_upwards(first: &[WrittenCard], warnings: &mut Warnings) -> Result<Vec<Cards>, Problem> {
    let (lowest, highest) = extremes(first)?;
    if highest == Rank::Ace && lowest != Rank::Ace {
        // Nothing could rise in `AAT+`, and `ATs+` is hold'em's in two ways, so the writer means something else.
        let suits = Vec::from_iter(first.iter().map(|card| card.suit));
        let is_suited = suits == [SuitPart::Any, SuitPart::Named(Suit::Spades)];
        if is_suited || first.iter().filter_map(|card| card.named_rank()).count() > 2 {
            return Err(Problem::KickerOrAll);
        }
        warnings.add(NOTHING_MOVES);
    }
    let distance = Rank::Ace as isize - highest as isize;
    Ok(steps(first, &vec![distance; first.len()]))
}

/// All ranks fall together, until one is a two.
pub(super) fn span_downwards(first: &[WrittenCard], warnings: &mut Warnings) -> Result<Vec<Cards>, Problem> {
    let (lowest, highest) = extremes(first)?;
    if lowest == Rank::Two && highest != Rank::Two {
        warnings.add(NOTHING_MOVES);
    }
    let distance = Rank::Two as isize - lowest as isize;
    Ok(steps(first, &vec![distance; first.len()]))
}

/// The ranks that differ between the two ends move together, and the others stay.
pub(super) fn span_between(first: &[WrittenCard], last: &[WrittenCard]) -> Result<Vec<Cards>, Problem> {
    if first.len() != last.len() {
        return Err(Problem::NotASpan);
    }
    let mut distances = Vec::new();
    for (from, to) in first.iter().zip(last) {
        distances.push(match (from.named_rank(), to.named_rank()) {
            (Some(start), Some(end)) if from.suit == to.suit => end as isize - start as isize,
            _ if from == to => 0,
            _ => return Err(Problem::NotASpan),
        });
    }
    let moves = Vec::from_iter(distances.iter().filter(|&&distance| distance != 0));
    if moves.windows(2).any(|pair| pair[0] != pair[1]) {
        return Err(Problem::NotASpan);
    }
    Ok(steps(first, &distances))
}

/// The lowest and the highest named rank of a span that has only one end.
fn extremes(cards: &[WrittenCard]) -> Result<(Rank, Rank), Problem> {
    let mut ranks = Vec::from_iter(cards.iter().filter_map(|card| card.named_rank()));
    ranks.sort();
    if cards.iter().any(|card| matches!(card.rank, RankPart::List(_))) {
        return Err(Problem::NotASpan);
    }
    match ranks[..] {
        [] => Err(Problem::NotASpan),
        _ => Ok((ranks[0], ranks[ranks.len() - 1])),
    }
}

/// `first`, and each step on the way to moving its named ranks by their `distances`.
fn steps(first: &[WrittenCard], distances: &[isize]) -> Vec<Cards> {
    let longest = distances.iter().map(|distance| distance.abs()).max().unwrap_or(0);
    let mut patterns = Vec::new();
    for step in 0..=longest {
        let mut cards = first.to_vec();
        for (card, distance) in cards.iter_mut().zip(distances) {
            if let RankPart::Named(rank) = &mut card.rank {
                *rank = Rank::ALL[(*rank as isize + step * distance.signum()) as usize];
            }
        }
        patterns.push(cards);
    }
    patterns
}
