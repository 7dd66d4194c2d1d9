//! What is read in a way that its writer may not have meant.

use std::fmt;
use std::mem::discriminant;

use super::names::HandName;
use crate::cards::Rank;
use crate::poker::holding::Holding;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Doubt {
    ConnectorAndBetter(HandName),
    /// With the deck's lowest rank.
    ConnectorAndWorse(HandName, Rank),
    UnderOnePercent,
    NamedTwice(Holding),
    NothingTakenOut,
    OmahaHand,
    PercentageBesideItem,
    PercentageAsLabel,
    SpaceAfterDash,
    /// In words that are not hold'em's alone.
    OfGame(&'static str),
}

/// An item, such as `T9s+`, that other tools read differently or that may be a slip.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RangeWarning(Doubt);

impl RangeWarning {
    pub(crate) fn of_game(message: &'static str) -> Self {
        Self(Doubt::OfGame(message))
    }
}

impl fmt::Display for RangeWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Doubt::ConnectorAndBetter(hand) => write!(
                f,
                "{hand}+ raises only the kicker, so it is just {hand}; other tools differ, and raise both cards. For that, write {}-{hand}",
                hand.with_ranks(Rank::Ace, Rank::King)
            ),
            Doubt::ConnectorAndWorse(hand, lowest) => write!(
                f,
                "{hand}- lowers only the kicker; other tools differ, and lower both cards. For that, write {hand}-{}",
                hand.with_ranks(Rank::ALL[lowest as usize + 1], lowest)
            ),
            Doubt::UnderOnePercent => f.write_str(
                "a weight after @ or in square brackets is a percentage, so @0.5 is half a percent. For a half, write @50 or :0.5; if it is meant, write @0.5%",
            ),
            Doubt::NamedTwice(holding) => write!(
                f,
                "{holding} is named twice with different weights, and gets the later one; some tools take the first"
            ),
            Doubt::NothingTakenOut => f.write_str(
                "a '!' takes nothing out. Joined to an item, it acts on that item alone; for several, write '(QQ+,AK)!AA'",
            ),
            Doubt::PercentageBesideItem => f.write_str(
                "a percentage on its own is no weight: AKs 50% is AKs and the best half of all hands. For a weight, write AKs@50; if it is meant, put a comma between them",
            ),
            Doubt::PercentageAsLabel => f.write_str(
                "the percentage is about the size of the rest of the range, so it may be a label, as push charts print it. It is read as more hands or, before a colon, as a weight; if it is a label, leave it out",
            ),
            Doubt::SpaceAfterDash => f.write_str(
                "a dash and a space between two hands make one span: 66- 99 is 99-66. For two items, write 66-,99; if it is meant, leave out the space",
            ),
            Doubt::OfGame(message) => f.write_str(message),
            Doubt::OmahaHand => f.write_str(
                "these cards are read two by two, as several holdings, but look like one Omaha hand. If holdings are meant, put a comma between them",
            ),
        }
    }
}

/// The warnings about one text. They are few: one for each connector, and the first of each other kind.
#[derive(Default)]
pub(super) struct Warnings(pub(super) Vec<RangeWarning>);

impl Warnings {
    /// It says better why a percentage stands beside an item.
    pub(super) fn add_about_number(&mut self, warning: RangeWarning) {
        self.0.retain(|known| known.0 != Doubt::PercentageBesideItem);
        self.0.push(warning);
    }

    pub(super) fn add(&mut self, doubt: Doubt) {
        let is_known = match doubt {
            Doubt::NamedTwice(_) => self.0.iter().any(|known| discriminant(&known.0) == discriminant(&doubt)),
            _ => self.0.contains(&RangeWarning(doubt)),
        };
        if !is_known {
            self.0.push(RangeWarning(doubt));
        }
    }
}
