//! Why a hand wins, loses or splits for low, or has none.

use std::cmp::Ordering;

use super::awards::Winners;
use super::finish::Finish;
use crate::cards::{CardSet, Rank};
use crate::poker::wording::name;

/// Best first.
const LOW_RANKS: [Rank; 8] =
    [Rank::Ace, Rank::Two, Rank::Three, Rank::Four, Rank::Five, Rank::Six, Rank::Seven, Rank::Eight];

/// `contenders` are all who can win the pot, with the player among them.
pub(super) fn low_reason(board: CardSet, finish: &Finish, contenders: &[Finish]) -> String {
    let others = contenders.iter().filter(|other| other.player != finish.player);
    let rival = others.filter_map(|other| other.low).max();
    let Some(mine) = finish.low else {
        let cause = why_no_low(finish.cards, board);
        return match rival {
            Some(_) => format!("no low, as {cause}"),
            None => format!("no low, as {cause}, and high takes all"),
        };
    };
    let Some(rival) = rival else { return format!("wins low with {mine}, the only one") };
    match mine.cmp(&rival) {
        Ordering::Greater => format!("wins low, {mine} against {rival}"),
        // A hand with a low has two low ranks, and it hoped to play its lowest.
        Ordering::Less => match counterfeit(&low_ranks(finish.cards)[..2], board) {
            Some(counterfeit) => format!("loses low, {mine} against {rival}, and {counterfeit}"),
            None => format!("loses low, {mine} against {rival}"),
        },
        Ordering::Equal if Winners::among(contenders).share_of(finish.player) == 0.25 => {
            format!("splits low with {mine}, and so is quartered")
        }
        Ordering::Equal => format!("splits low with {mine}"),
    }
}

fn why_no_low(hand: CardSet, board: CardSet) -> String {
    if low_ranks(board).len() < 3 {
        return "the board lacks three ranks of eight or under".to_owned();
    }
    let held = low_ranks(hand);
    match counterfeit(&held, board) {
        Some(counterfeit) if held.len() >= 2 => counterfeit,
        _ => "the hand lacks two ranks of eight or under".to_owned(),
    }
}

/// Names those of the `held` ranks that are on the board too, where everybody has them.
fn counterfeit(held: &[Rank], board: CardSet) -> Option<String> {
    let on_board = held.iter().filter(|&&rank| !board.of_rank(rank).is_empty());
    let names = Vec::from_iter(on_board.map(|&rank| format!("the {}", name(rank))));
    match names.split_last()? {
        (only, []) => Some(format!("the board counterfeits {only}")),
        (last, others) => Some(format!("the board counterfeits {} and {last}", others.join(", "))),
    }
}

fn low_ranks(cards: CardSet) -> Vec<Rank> {
    LOW_RANKS.into_iter().filter(|&rank| !cards.of_rank(rank).is_empty()).collect()
}
