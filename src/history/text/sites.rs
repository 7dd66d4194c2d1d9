//! What sets each site's text apart: how a hand starts, and the lines that only it has.
//!
//! To add a site that writes as these do, add it to [`SITES`].

use super::action::{Action, amount};
use crate::history::hand::Unusable;

pub(super) struct Site {
    /// What follows the `#`, if the line starts a hand.
    after_number_sign: fn(&str) -> Option<&str>,
    /// One of its own actions, from what follows a player's name.
    pub(super) action: fn(&str) -> Result<Option<Action>, Unusable>,
}

pub(super) static SITES: [Site; 2] = [
    Site { after_number_sign: pokerstars_start, action: pokerstars_action },
    Site { after_number_sign: ggpoker_start, action: ggpoker_action },
];

/// The first line of a hand.
pub(super) struct FirstLine<'a> {
    /// Its place in [`SITES`].
    pub(super) site: u8,
    pub(super) number: &'a str,
    /// The game, the stakes and the time.
    pub(super) rest: &'a str,
}

impl<'a> FirstLine<'a> {
    pub(super) fn of(line: &'a str) -> Option<Self> {
        for (site, rules) in (0..).zip(&SITES) {
            if let Some(text) = (rules.after_number_sign)(line) {
                let (number, rest) = text.split_once(':').unwrap_or((text, ""));
                return (!number.contains(' ')).then_some(Self { site, number, rest });
            }
        }
        None
    }
}

/// `PokerStars Hand #`, `PokerStars Zoom Hand #`, `PokerStars Home Game Hand #`, `PokerStars Game #`.
fn pokerstars_start(line: &str) -> Option<&str> {
    let (kind, rest) = line.strip_prefix("PokerStars")?.split_once(" #")?;
    let is_words = kind.chars().all(|character| character.is_ascii_alphabetic() || character == ' ');
    (is_words && (kind.ends_with("Hand") || kind.ends_with("Game"))).then_some(rest)
}

/// The site keeps the pot of a player who has cashed out. The amount is net of its fee.
fn pokerstars_action(text: &str) -> Result<Option<Action>, Unusable> {
    let Some(paid) = text.strip_prefix(" cashed out the hand for ") else { return Ok(None) };
    Ok(Some(Action::CashesOutInsteadOfPot(amount(paid)?)))
}

fn ggpoker_start(line: &str) -> Option<&str> {
    line.strip_prefix("Poker Hand #")
}

/// The pot is awarded as ever, and a cash-out makes up the difference.
fn ggpoker_action(text: &str) -> Result<Option<Action>, Unusable> {
    Ok(if let Some(paid) = text.strip_prefix(": Receives Cashout (") {
        Some(Action::ReceivesCashOut(amount(paid)?))
    } else if let Some(paid) = text.strip_prefix(": Pays Cashout Risk (") {
        Some(Action::PaysForCashOut(amount(paid)?))
    } else if text.starts_with(": ") && text.contains(" all-in insurance") {
        Some(Action::Insures)
    } else {
        None
    })
}
