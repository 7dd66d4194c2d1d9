//! Whether every player can be given a hand without any card being used twice.

use foldhash::{HashMap, HashSet};

use super::deal::Player;
use super::result::EquityError;
use crate::cards::{Card, CardSet};
use crate::poker::holding::Holding;
use crate::sweep::Progress;

/// The search gives up after this many dead ends.
const MOST_DEAD_ENDS: usize = 400_000;
/// In Omaha, where a step may scan millions of hands, it also gives up after this many, or a few seconds.
const MOST_HANDS_SEEN: usize = 1_000_000_000;
/// Looking for a shortage costs about as much as so many scans.
const SCANS_PER_SHORTAGE: usize = 8;

/// Unlisted ranges are taken to fit in.
pub(crate) fn check(players: &[Player], progress: &Progress) -> Result<(), EquityError> {
    let players = &Vec::from_iter(players.iter().filter(|player| player.unlisted.is_none()));
    if first_fit_works(players) {
        return Ok(());
    }
    let mut search = Search { dead_ends: HashSet::default(), hands_seen: 0, progress };
    if search.can_deal(&in_search_order(players), CardSet::EMPTY) {
        Ok(())
    } else if search.has_given_up() {
        progress.check()?;
        Err(EquityError::TooCrowded)
    } else {
        Err(EquityError::Incompatible)
    }
}

/// Most deals are found by giving each player their first hand that is still free.
fn first_fit_works(players: &[&Player]) -> bool {
    let mut used = CardSet::EMPTY;
    for player in players {
        match player.combos.iter().find(|combo| !combo.cards.overlaps(used)) {
            Some(combo) => used = used | combo.cards,
            None => return false,
        }
    }
    true
}

/// The narrowest range first, and in each range the hands that are least in the others' way.
fn in_search_order(players: &[&Player]) -> Vec<Vec<CardSet>> {
    let mut ranges = Vec::new();
    let mut demand = HashMap::<Card, usize>::default();
    for player in players {
        let hands = Vec::from_iter(player.combos.iter().map(|combo| combo.cards));
        for card in hands.iter().flat_map(|hand| hand.iter()) {
            *demand.entry(card).or_default() += 1;
        }
        ranges.push(hands);
    }
    ranges.sort_by_key(Vec::len);
    for range in &mut ranges {
        range.sort_by_cached_key(|hand| hand.iter().map(|card| demand[&card]).sum::<usize>());
    }
    ranges
}

struct Search<'a> {
    /// Sets of used cards after which the remaining players cannot be dealt.
    dead_ends: HashSet<CardSet>,
    hands_seen: usize,
    progress: &'a Progress,
}

impl Search<'_> {
    fn has_given_up(&self) -> bool {
        self.dead_ends.len() > MOST_DEAD_ENDS
            || self.hands_seen > MOST_HANDS_SEEN
            || self.progress.check().is_err()
    }

    fn count_scans(&mut self, ranges: &[Vec<CardSet>], scans: usize) {
        for range in ranges.iter().filter(|range| range.len() > Holding::COUNT) {
            self.hands_seen += scans * range.len();
        }
    }

    fn finds_shortage(&mut self, ranges: &[Vec<CardSet>], used: CardSet) -> bool {
        self.count_scans(ranges, SCANS_PER_SHORTAGE);
        is_short_of_cards(ranges, used)
    }

    fn can_deal(&mut self, ranges: &[Vec<CardSet>], used: CardSet) -> bool {
        let Some((first, rest)) = ranges.split_first() else { return true };
        if self.has_given_up() || self.dead_ends.contains(&used) {
            return false;
        }
        self.count_scans(&ranges[..1], 1);
        for (attempt, &hand) in first.iter().filter(|hand| !hand.overlaps(used)).enumerate() {
            if self.can_deal(rest, used | hand) {
                return true;
            }
            // The test for a shortage is costly, so it waits until one hand has failed.
            if self.has_given_up() || attempt == 0 && self.finds_shortage(ranges, used) {
                break;
            }
        }
        self.dead_ends.insert(used);
        false
    }
}

/// The cards that some hands draw on.
#[derive(Clone, Copy, Default)]
struct Needs {
    /// Those that are the highest card of a hand.
    highest: CardSet,
    others: CardSet,
}

/// Whether some players between them lack cards, as when five players all need an ace.
fn is_short_of_cards(ranges: &[Vec<CardSet>], used: CardSet) -> bool {
    let hand_size = ranges[0].first().map_or(0, |hand| hand.len());
    let mut needs = vec![Needs::default(); ranges.len()];
    for (range, needs) in ranges.iter().zip(&mut needs) {
        for &hand in range.iter().filter(|hand| !hand.overlaps(used)) {
            let highest = CardSet::from_iter(hand.highest());
            needs.highest = needs.highest | highest;
            needs.others = needs.others | (hand - highest);
        }
    }
    // Each bit of `chosen` stands for a player.
    for chosen in 1..1usize << ranges.len() {
        let mut together = Needs::default();
        for (player, needs) in needs.iter().enumerate() {
            if chosen >> player & 1 == 1 {
                together.highest = together.highest | needs.highest;
                together.others = together.others | needs.others;
            }
        }
        let players = chosen.count_ones() as usize;
        if together.highest.len() < players
            || together.others.len() < players * hand_size.saturating_sub(1)
            || (together.highest | together.others).len() < players * hand_size
        {
            return true;
        }
    }
    false
}
