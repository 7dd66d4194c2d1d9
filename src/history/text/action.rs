//! What a player does in one line of a site's text, and the amounts and cards in such a line.

use super::sites::Site;
use crate::cards::parse_cards;
use crate::history::hand::{Cards, Unusable};
use crate::history::money::Money;
use crate::table::excerpt;

pub(super) enum Action {
    Posts {
        blind: Blind,
        amount: Money,
        is_all_in: bool,
    },
    /// With any cards that are shown.
    Folds(Cards),
    Checks,
    Calls(Money),
    Bets(Money),
    /// The total for the street, of a raise or a straddle.
    RaisesTo(Money),
    /// No cards, for a muck.
    Shows(Cards),
    Collects(Money),
    CashesOutInsteadOfPot(Money),
    ReceivesCashOut(Money),
    PaysForCashOut(Money),
    Insures,
    Chats,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blind {
    Small,
    Big,
    SmallAndBig,
    Button,
    Missed,
    Ante,
}

const BLINDS: [(&str, Blind); 7] = [
    ("small blind ", Blind::Small),
    ("big blind ", Blind::Big),
    ("the ante ", Blind::Ante),
    ("ante ", Blind::Ante),
    ("small & big blinds ", Blind::SmallAndBig),
    ("button blind ", Blind::Button),
    ("missed blind ", Blind::Missed),
];

impl Action {
    /// From the `text` that follows a player's name; none if it is no action that is known.
    pub(super) fn read(text: &str, site: &Site) -> Result<Option<Self>, Unusable> {
        if let Some(collected) = text.strip_prefix(" collected ") {
            return Ok(Some(Self::Collects(amount(collected)?)));
        } else if text.starts_with(" said, ") {
            return Ok(Some(Self::Chats));
        }
        let words = text.strip_prefix(": ").unwrap_or_default();
        let (verb, rest) = words.split_once(' ').unwrap_or((words, ""));
        Ok(Some(match verb {
            "folds" => Self::Folds(cards_in(rest)?),
            "checks" => Self::Checks,
            "calls" => Self::Calls(amount(rest)?),
            "bets" => Self::Bets(amount(rest)?),
            "raises" => {
                let total = rest.split_once(' ').and_then(|(_, after)| after.strip_prefix("to "));
                Self::RaisesTo(amount(total.ok_or_else(|| Unusable::damaged("a raise gives no total"))?)?)
            }
            "straddle" | "straddles" => Self::RaisesTo(amount(rest)?),
            "shows" | "mucks" => Self::Shows(cards_in(rest)?),
            "posts" => return Self::posting(rest),
            _ => return (site.action)(text),
        }))
    }

    fn posting(text: &str) -> Result<Option<Self>, Unusable> {
        for (words, blind) in BLINDS {
            if let Some(rest) = text.strip_prefix(words) {
                return Ok(Some(Self::Posts {
                    blind,
                    amount: amount(rest)?,
                    is_all_in: rest.ends_with("all-in"),
                }));
            }
        }
        text.strip_prefix("straddle ").map(|total| amount(total).map(Self::RaisesTo)).transpose()
    }

    pub(super) fn is_betting(&self) -> bool {
        matches!(self, Self::Folds(_) | Self::Checks | Self::Calls(_) | Self::Bets(_) | Self::RaisesTo(_))
    }
}

/// The amount with which `text` starts.
pub(super) fn amount(text: &str) -> Result<Money, Unusable> {
    let word = &text[..text.bytes().position(|byte| matches!(byte, b' ' | b')')).unwrap_or(text.len())];
    Money::parse(word).ok_or_else(|| {
        Unusable::damaged(format_args!(
            "'{}' is not an amount such as 1,250.50, of up to 13 digits",
            excerpt(word)
        ))
    })
}

/// The cards in the brackets with which `text` starts; none if it has no brackets.
pub(super) fn cards_in(text: &str) -> Result<Cards, Unusable> {
    let Some(after_bracket) = text.trim_start().strip_prefix('[') else { return Ok(Cards::new()) };
    let unreadable = || Unusable::damaged(format_args!("'{}' cannot be read as cards", excerpt(text.trim())));
    let (inside, _) = after_bracket.split_once(']').ok_or_else(unreadable)?;
    if inside.trim().is_empty() {
        return Ok(Cards::new());
    }
    let cards = parse_cards(inside).map_err(|_| unreadable())?;
    Cards::try_from(&cards[..]).map_err(|_| unreadable())
}
