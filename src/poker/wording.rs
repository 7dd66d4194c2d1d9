//! Hands, and what decides between two of them, in words.

use std::fmt;

use super::ranking::Category;
use super::strength::Strength;
use crate::cards::Rank;
use crate::sweep::TableCell;

pub(crate) fn name(rank: Rank) -> &'static str {
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"]
        [rank as usize]
}

pub(crate) fn plural(rank: Rank) -> &'static str {
    [
        "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens", "jacks", "queens",
        "kings", "aces",
    ][rank as usize]
}

impl Strength {
    /// The hand as a dealer announces it: `full house, kings full of fours`.
    pub(crate) fn description(self) -> &'static str {
        // Only the category and two of the ranks show, so each description is put together once.
        static KNOWN: [TableCell<String>; 10 * 13 * 13] = [const { TableCell::new() }; 10 * 13 * 13];
        let (category, ranks) = (self.category(), self.ranks());
        let second = match category {
            Category::FullHouse | Category::TwoPair => ranks[3],
            _ => ranks[0],
        };
        KNOWN[(category as usize * 13 + ranks[0] as usize) * 13 + second as usize]
            .get_or_init(|| self.describe())
    }

    fn describe(self) -> String {
        let (category, ranks) = (self.category(), self.ranks());
        let details: &[&str] = match category {
            Category::RoyalFlush => &[],
            Category::StraightFlush | Category::Flush | Category::Straight => {
                &[", ", name(ranks[0]), " high"]
            }
            Category::FourOfAKind | Category::ThreeOfAKind | Category::OnePair => &[", ", plural(ranks[0])],
            Category::FullHouse => &[", ", plural(ranks[0]), " full of ", plural(ranks[3])],
            Category::TwoPair => &[", ", plural(ranks[0]), " and ", plural(ranks[2])],
            Category::HighCard => &[", ", name(ranks[0])],
        };
        category.name().to_owned() + &details.concat()
    }
}

/// Describes the hand as a dealer announces it: `full house, kings full of fours`.
impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.description())
    }
}

pub(crate) fn with_article(category: Category) -> String {
    use Category::{Flush, FullHouse, HighCard, RoyalFlush, Straight, StraightFlush};
    let takes_one = matches!(category, RoyalFlush | StraightFlush | FullHouse | Flush | Straight | HighCard);
    format!("{}{category}", if takes_one { "a " } else { "" })
}

/// What sets `mine` apart from a different strength, to follow "wins" or "loses".
pub(super) fn difference(mine: Strength, theirs: Strength) -> String {
    let (category, my_ranks, their_ranks) = (mine.category(), mine.ranks(), theirs.ranks());
    let first_difference = (0..5).find(|&place| my_ranks[place] != their_ranks[place]);
    let (Some(place), true) = (first_difference, category == theirs.category()) else {
        return format!("with {} against {}", with_article(category), with_article(theirs.category()));
    };
    let ordinal = |index: usize| ["first", "second", "third", "fourth", "fifth"][index];
    let part = match (category, place) {
        (Category::HighCard, 0) => "highest card".into(),
        (Category::HighCard, _) => format!("{} kicker", ordinal(place - 1)),
        (Category::OnePair, 0) => "rank of the pair".into(),
        (Category::OnePair, _) => format!("{} kicker", ordinal(place - 2)),
        (Category::TwoPair, 0) => "higher pair".into(),
        (Category::TwoPair, 2) => "lower pair".into(),
        (Category::ThreeOfAKind | Category::FourOfAKind, 0) => format!("rank of the {category}"),
        (Category::ThreeOfAKind, _) => format!("{} kicker", ordinal(place - 3)),
        (Category::TwoPair | Category::FourOfAKind, _) => "kicker".into(),
        (Category::FullHouse, 0) => "three of a kind in the full house".into(),
        (Category::FullHouse, _) => "pair in the full house".into(),
        (_, 0) => format!("top card of the {category}"),
        _ => format!("{} card of the {category}", ordinal(place)),
    };
    format!("on the {part}, {} against {}", my_ranks[place], their_ranks[place])
}
