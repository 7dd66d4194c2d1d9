//! Why a player wins, loses or splits a showdown: for high, for low, and in the side pots.

use std::cmp::Ordering;

use super::game::Game;
use super::showdown::{Finish, Showdown, Winners};
use super::strength::Strength;
use super::wording::{difference, name, plural, with_article};
use crate::cards::{Card, CardSet, Rank};

impl Showdown {
    /// Why a player won, lost or split, in words for a beginner. A loser is compared with
    /// the winner, and the winner with the runner-up. After the main pot it goes on to each
    /// side pot of which the player takes a larger part.
    pub fn reason(&self, finish: &Finish) -> String {
        let (game, board, everybody, pots) = (self.variant.0, self.board, self.finishes(), self.pots());
        let mut text = reason_among(game, board, finish, everybody);
        if pots.len() < 2 {
            return text;
        }
        let mut share_before = Winners::among(everybody).share_of(finish.player);
        for (number, pot) in pots.iter().enumerate().skip(1) {
            if !pot.players.contains(&finish.player) {
                if share_before > 0.0 {
                    text += &format!("; has no stake in side pot {number}");
                }
                break;
            }
            let contenders = Vec::from_iter(pot.players.iter().map(|&player| everybody[player - 1]));
            let share = Winners::among(&contenders).share_of(finish.player);
            if contenders.len() == 1 {
                text += &format!("; takes side pot {number}, as nobody matched the bet");
            } else if share != share_before {
                text +=
                    &format!("; in side pot {number}, {}", reason_among(game, board, finish, &contenders));
            }
            share_before = share;
        }
        text
    }
}

fn reason_among(game: &dyn Game, board: CardSet, finish: &Finish, contenders: &[Finish]) -> String {
    let others = contenders.iter().filter(|other| other.player != finish.player);
    let rival = others.map(|other| other.strength).max().unwrap_or(finish.strength);
    let high = high_reason(game, board, finish, rival);
    if game.is_hi_lo() { format!("{high}; {}", low_reason(board, finish, contenders)) } else { high }
}

const LOWEST_SHORT_DECK_STRAIGHT: [Rank; 5] = [Rank::Nine, Rank::Eight, Rank::Seven, Rank::Six, Rank::Ace];

/// `rival` is the best of the other hands.
fn high_reason(game: &dyn Game, board: CardSet, finish: &Finish, rival: Strength) -> String {
    let mine = finish.strength;
    let outcome = mine.cmp(&rival);
    let mut text = String::with_capacity(96);
    text += match outcome {
        Ordering::Greater => "wins",
        Ordering::Less => "loses",
        Ordering::Equal => "splits",
    };
    if game.is_hi_lo() {
        text += " high";
    }

    let misreading = if outcome.is_gt() { None } else { game.misreading(finish.cards, board, mine) };
    // The correction is the whole reason, unless the loser also needs telling what parts two hands of one category.
    if let Some(misreading) = &misreading
        && outcome.is_lt()
        && mine.category() != rival.category()
        && misreading.seems >= rival
        && misreading.seems.category() != mine.category()
    {
        return text + ": " + &misreading.correction;
    }

    let (better, worse) = (mine.max(rival).category(), mine.min(rival).category());
    if outcome.is_eq() {
        text += &why_split(game, board, finish);
    } else if better < worse {
        text += &format!(": {} beats {} here", with_article(better), with_article(worse));
    } else {
        text += " ";
        text += &difference(mine, rival);
        let telling = if better == worse { mine.min(rival) } else { mine.max(rival) };
        if telling.ranks() == LOWEST_SHORT_DECK_STRAIGHT {
            text += "; A 6 7 8 9 is the lowest straight here";
        }
    }
    // A better kicker that would have changed nothing is not worth a word.
    if let Some(misreading) = misreading
        && (misreading.seems.category() != mine.category() || outcome.is_lt() && misreading.seems >= rival)
    {
        text += "; ";
        text += &misreading.correction;
    }
    text
}

/// People expect their best unused card to break the tie, so it is named.
fn why_split(game: &dyn Game, board: CardSet, finish: &Finish) -> String {
    let [a, b, c, d, e] = finish.strength.ranks();
    let equal_fives = format!(": the best five are {a} {b} {c} {d} {e} for each winner");
    if game.plays_exactly_two() {
        return equal_fives + ", with two from the hand";
    }
    let playing = CardSet::from_iter(finish.best_five);
    let unused = Vec::from_iter((finish.cards - playing).iter().map(Card::rank));
    let subject = match unused[..] {
        [] => return equal_fives + ", and suits never break a tie",
        [first, second, ..] if first == second => format!("the pair of {}", plural(first)),
        [first, ..] if finish.strength.ranks().contains(&first) => format!("the second {}", name(first)),
        [first, ..] => format!("the {}", name(first)),
    };
    if playing == board {
        format!(": the board plays, and {subject} does not")
    } else {
        format!("{equal_fives}, and {subject} does not play")
    }
}

/// Best first.
const LOW_RANKS: [Rank; 8] =
    [Rank::Ace, Rank::Two, Rank::Three, Rank::Four, Rank::Five, Rank::Six, Rank::Seven, Rank::Eight];

/// `contenders` are all who can win the pot, with the player among them.
fn low_reason(board: CardSet, finish: &Finish, contenders: &[Finish]) -> String {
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
