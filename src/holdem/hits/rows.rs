//! Hits as rows of a table.

use super::class::{ClassSet, HandClass};
use super::counts::ClassCounts;
use crate::cards::CardSet;
use crate::columns;
use crate::poker::{Count, Holding};
use crate::table::Cell;

/// How much of a range is in one class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassRow {
    class: HandClass,
    combos: f64,
    share: f64,
}

impl ClassRow {
    /// A row for each of the twenty classes.
    pub fn all(counts: &ClassCounts) -> Vec<Self> {
        let row = |class| Self { class, combos: counts.combos(class), share: counts.share(class) };
        HandClass::ALL.map(row).to_vec()
    }
}

columns! {
    ClassRow as row {
        "class": Text => Cell::Text(row.class.name()),
        "kind": Text => Cell::Text(if row.class.is_draw() { "draw" } else { "made" }),
        "combos": Count => Count::of_combos(row.combos).cell(),
        "share": Share.charted() => Cell::Real(row.share),
    }
}

/// What one holding is on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoldingHit {
    /// The holding.
    pub hand: Holding,
    /// Its weight in the range.
    pub weight: f64,
    /// Its made hand.
    pub made: HandClass,
    /// Its draws.
    pub draws: ClassSet,
}

columns! {
    HoldingHit as row {
        "hand": Text => Cell::Cards(&row.hand.to_string()),
        "weight": Share => Cell::Real(row.weight),
        "made": Text => Cell::Text(row.made.name()),
        "draws": Text => if row.draws.is_empty() { Cell::Empty } else { Cell::Formatted(&row.draws) },
    }
}

/// How a range hits one class of flop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FlopHits {
    /// One flop of the class.
    pub flop: CardSet,
    /// How many flops the class has.
    pub flops: u32,
    /// The holdings on that one flop.
    pub counts: ClassCounts,
}

columns! {
    FlopHits as row {
        let share = |class: HandClass| Cell::Real(row.counts.share(class));
        "flop": Text => Cell::Cards(&row.flop.to_string()),
        "flops": Count => Cell::whole(row.flops),
        "straight_flush": Share => share(HandClass::StraightFlush),
        "four_of_a_kind": Share => share(HandClass::FourOfAKind),
        "full_house": Share => share(HandClass::FullHouse),
        "flush": Share => share(HandClass::Flush),
        "straight": Share => share(HandClass::Straight),
        "set": Share => share(HandClass::Set),
        "trips": Share => share(HandClass::Trips),
        "two_pair": Share => share(HandClass::TwoPair),
        "overpair": Share => share(HandClass::Overpair),
        "top_pair": Share => share(HandClass::TopPair),
        "pocket_pair_below_top": Share => share(HandClass::PocketPairBelowTop),
        "second_pair": Share => share(HandClass::SecondPair),
        "weak_pair": Share => share(HandClass::WeakPair),
        "ace_high": Share => share(HandClass::AceHigh),
        "no_made_hand": Share => share(HandClass::NoMadeHand),
        "flush_draw": Share => share(HandClass::FlushDraw),
        "open_ended": Share => share(HandClass::OpenEnded),
        "gutshot": Share => share(HandClass::Gutshot),
        "backdoor_flush_draw": Share => share(HandClass::BackdoorFlushDraw),
        "overcards": Share => share(HandClass::Overcards),
    }
}
