//! Whether every player can be given a holding without any card being used twice.

use foldhash::{HashMap, HashSet};

use super::{EquityError, Player};
use crate::cards::{Card, CardSet};

/// The search gives up after this many dead ends.
const MOST_DEAD_ENDS: usize = 400_000;

pub(super) fn check(players: &[Player]) -> Result<(), EquityError> {
    let mut ranges = Vec::from_iter(
        players
            .iter()
            .map(|player| Vec::from_iter(player.holdings.iter().map(|&(holding, _)| holding.cards()))),
    );
    ranges.sort_by_key(Vec::len);
    // The holdings that are least in the others' way are tried first.
    let mut demand = HashMap::<Card, usize>::default();
    ranges.iter().flatten().flatten().for_each(|&card| *demand.entry(card).or_default() += 1);
    ranges.iter_mut().for_each(|range| range.sort_by_cached_key(|[high, low]| demand[high] + demand[low]));
    let mut dead_ends = HashSet::default();
    match can_deal(&ranges, CardSet::EMPTY, &mut dead_ends) {
        true => Ok(()),
        false if dead_ends.len() > MOST_DEAD_ENDS => Err(EquityError::TooCrowded),
        false => Err(EquityError::Incompatible),
    }
}

fn can_deal(ranges: &[Vec<[Card; 2]>], used: CardSet, dead_ends: &mut HashSet<CardSet>) -> bool {
    let Some((first, rest)) = ranges.split_first() else { return true };
    if dead_ends.len() > MOST_DEAD_ENDS || dead_ends.contains(&used) {
        return false;
    }
    // Most deals are found at the first try, so the costly test waits until one has failed.
    let mut is_tested = false;
    for holding in live(first, used).map(CardSet::from_iter) {
        if can_deal(rest, used | holding, dead_ends) {
            return true;
        } else if dead_ends.len() > MOST_DEAD_ENDS
            || !std::mem::replace(&mut is_tested, true) && is_hopeless(ranges, used)
        {
            break;
        }
    }
    dead_ends.insert(used);
    false
}

fn live(range: &[[Card; 2]], used: CardSet) -> impl Iterator<Item = [Card; 2]> {
    range.iter().copied().filter(move |&holding| (CardSet::from_iter(holding) & used).is_empty())
}

/// Whether some players between them lack cards: two each, or one each from a set that all their
/// holdings draw on, as when five players all need an ace.
fn is_hopeless(ranges: &[Vec<[Card; 2]>], used: CardSet) -> bool {
    let cards_at = |range: &[[Card; 2]], place: usize| {
        live(range, used).map(|holding| holding[place]).collect::<CardSet>()
    };
    let cards = Vec::from_iter(ranges.iter().map(|range| [cards_at(range, 0), cards_at(range, 1)]));
    (1..1usize << ranges.len()).any(|players| {
        let chosen = || (0..ranges.len()).filter(|player| players >> player & 1 == 1);
        let [highs, lows] =
            [0, 1].map(|place| chosen().fold(CardSet::EMPTY, |all, player| all | cards[player][place]));
        highs.len().min(lows.len()).min((highs | lows).len() / 2) < chosen().count()
    })
}
