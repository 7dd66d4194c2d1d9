//! Whether every player can be given a hand without any card being used twice, and in about how many ways.

use foldhash::{HashMap, HashSet};

use super::deal::{Deal, Player};
use super::result::EquityError;
use crate::cards::{Card, CardSet};
use crate::poker::holding::Holding;
use crate::sweep::{Progress, Random, binomial};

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

/// For one step of [`ways_so_far`].
const TRIES: usize = 8_192;

/// About how many ways there are to give hands without a clash to the first player, the first two, and so on. It
/// follows some of the ways from player to player, with a fixed seed. Each range must be listed, or be any hand.
pub(crate) fn ways_so_far(deal: &Deal) -> Vec<f64> {
    let mut random = Random::new(0);
    let (mut counts, mut count, mut cards_left) = (Vec::new(), 1.0, deal.undealt().len());
    let mut followed = vec![deal.surely_held()];
    for player in &deal.players {
        if player.has_any_hand() {
            count *= binomial(cards_left, deal.hand_size) as f64;
        } else if player.only_hand().is_none() {
            let (hands, pairings) = (&player.combos, followed.len() * player.combos.len());
            let tries = pairings.min(TRIES);
            let mut longer = Vec::new();
            for number in 0..tries {
                let pairing = if tries == pairings { number } else { random.below(pairings) };
                let (used, hand) = (followed[pairing / hands.len()], hands[pairing % hands.len()].cards);
                if !hand.overlaps(used) {
                    longer.push(used | hand);
                }
            }
            // The deal is known to be possible, so one try at least counts as a success.
            count *= hands.len() as f64 * longer.len().max(1) as f64 / tries as f64;
            if !longer.is_empty() {
                followed = longer;
            }
        }
        cards_left -= if player.only_hand().is_some() { 0 } else { deal.hand_size };
        counts.push(count);
    }
    counts
}
