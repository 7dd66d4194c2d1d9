//! A player's whole reason: for high, for low, and for the side pots.

use super::awards::{SettledPot, Winners};
use super::finish::Finish;
use super::high_reason::high_reason;
use super::low_reason::low_reason;
use crate::cards::CardSet;
use crate::poker::game::Game;

/// The reason in the main pot, and then in each side pot of which the player takes a larger part.
pub(super) fn reason(
    game: &dyn Game,
    board: CardSet,
    finish: &Finish,
    everybody: &[Finish],
    pots: &[SettledPot],
) -> String {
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
            text += &format!("; in side pot {number}, {}", reason_among(game, board, finish, &contenders));
        }
        share_before = share;
    }
    text
}

fn reason_among(game: &dyn Game, board: CardSet, finish: &Finish, contenders: &[Finish]) -> String {
    let others = contenders.iter().filter(|other| other.player != finish.player);
    let rival = others.map(|other| other.strength).max().unwrap_or(finish.strength);
    let high = high_reason(game, board, finish, rival);
    if game.is_hi_lo() { format!("{high}; {}", low_reason(board, finish, contenders)) } else { high }
}
