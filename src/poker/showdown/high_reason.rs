//! Why a hand wins, loses or splits for high.

use std::cmp::Ordering;

use super::finish::Finish;
use crate::cards::{Card, CardSet, Rank};
use crate::poker::game::Game;
use crate::poker::strength::Strength;
use crate::poker::wording::{difference, name, plural, with_article};

const LOWEST_SHORT_DECK_STRAIGHT: [Rank; 5] = [Rank::Nine, Rank::Eight, Rank::Seven, Rank::Six, Rank::Ace];

/// `rival` is the best of the other hands.
pub(super) fn high_reason(game: &dyn Game, board: CardSet, finish: &Finish, rival: Strength) -> String {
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
