//! From the players' ranges to the hands that each can be dealt.

use crate::cards::CardSet;
use crate::poker::equity::{Combo, EquityError, Player, Unlisted, WeightOf};
use crate::poker::game::Game;
use crate::poker::hands::{HandSource, Hands};
use crate::poker::range::Range;
use crate::sweep::{Cancelled, Progress, binomial};

/// For all the players together. A range that would take more than its part is left unlisted.
const MOST_LISTED_HANDS: usize = 6_000_000;

const HANDS_PER_REPORT: u64 = 1 << 16;

/// `known` are the board and the dead cards.
pub(super) fn players(
    game: &dyn Game,
    ranges: &[Hands],
    known: CardSet,
    progress: &Progress,
) -> Result<Vec<Player>, EquityError> {
    let mut certain = known;
    let mut uncertain_players = 0;
    for (number, range) in (1..).zip(ranges) {
        let Some(cards) = range.only_hand() else {
            uncertain_players += 1;
            continue;
        };
        if cards.len() != game.hand_size() {
            return Err(EquityError::HandSize(number, cards.len(), game.hand_size()));
        }
        certain = certain.join(cards)?;
    }
    game.ranking().check_in_deck(certain)?;

    let unseen = game.ranking().deck() - known;
    let patterns = ranges.iter().filter(|range| matches!(range.0, HandSource::Matching(_))).count();
    if patterns > 0 {
        progress.start(patterns as u64 * binomial(unseen.len(), game.hand_size()) as u64);
    }
    let mut players = Vec::with_capacity(ranges.len());
    for (number, range) in (1..).zip(ranges) {
        let taken = if range.only_hand().is_some() { known } else { certain };
        let player = match &range.0 {
            HandSource::TwoCards(_) if game.hand_size() != 2 => {
                return Err(EquityError::HandSize(number, 2, game.hand_size()));
            }
            HandSource::TwoCards(range) => of_holdings(range, unseen, taken),
            HandSource::One(cards) => {
                Player { live_count: 1, combos: vec![Combo { cards: *cards, weight: 1.0 }], unlisted: None }
            }
            HandSource::Any => Player {
                live_count: binomial(unseen.len(), game.hand_size()) as usize,
                combos: Vec::new(),
                unlisted: Some(Unlisted::Any),
            },
            HandSource::Matching(weight_of) => {
                let most_listed = MOST_LISTED_HANDS / uncertain_players;
                of_matching(weight_of, game.hand_size(), unseen, taken, most_listed, progress)?
            }
        };
        if player.live_count == 0 {
            return Err(EquityError::NothingLeft(number));
        }
        players.push(player);
    }
    Ok(players)
}

/// Finds a card that is given twice within patterns, such as the `Ah` of `AhK**` and `AhQ**`. It goes through
/// every hand, so it is only for explaining a deal that is known to be impossible.
pub(super) fn check_named_cards(
    game: &dyn Game,
    ranges: &[Hands],
    known: CardSet,
    progress: &Progress,
) -> Result<(), EquityError> {
    let mut certain = known;
    for range in ranges {
        if let Some(cards) = range.only_hand() {
            certain = certain.join(cards)?;
        } else if let HandSource::Matching(weight_of) = &range.0 {
            certain = certain.join(cards_in_every_hand(game, weight_of, progress)?)?;
        }
    }
    Ok(())
}

fn cards_in_every_hand(
    game: &dyn Game,
    weight_of: &WeightOf,
    progress: &Progress,
) -> Result<CardSet, Cancelled> {
    let deck = game.ranking().deck();
    let mut common = deck;
    for_each_hand(deck, game.hand_size(), &progress.part(0), |hand| {
        if !(common - hand).is_empty() && weight_of(hand) > 0.0 {
            common = common & hand;
        }
    })?;
    // A pattern that nothing matches names no card.
    Ok(if common == deck { CardSet::EMPTY } else { common })
}

/// Visits each hand of `size` that `cards` make, and advances `progress` by about one for each.
fn for_each_hand(
    cards: CardSet,
    size: usize,
    progress: &Progress,
    mut visit: impl FnMut(CardSet),
) -> Result<(), Cancelled> {
    let (mut hands_seen, mut outcome) = (0, progress.check());
    // Passing over the rest without a visit takes no time to speak of.
    cards.for_each_subset(size, |hand| {
        if outcome.is_err() {
            return;
        }
        visit(hand);
        hands_seen += 1;
        if hands_seen % HANDS_PER_REPORT == 0 {
            progress.advance(HANDS_PER_REPORT);
            outcome = progress.check();
        }
    });
    outcome
}

fn of_holdings(range: &Range, unseen: CardSet, taken: CardSet) -> Player {
    let mut combos = vec![Combo { cards: CardSet::EMPTY, weight: 0.0 }; range.holdings().len()];
    let (mut live_count, mut kept) = (0, 0);
    for &(holding, weight) in range.holdings() {
        let cards = CardSet::from(holding);
        let is_live = (cards - unseen).is_empty();
        // Always written and sometimes kept: a branch here took a fifth of the time of a file of rivers.
        combos[kept] = Combo { cards, weight };
        kept += usize::from(is_live & !cards.overlaps(taken));
        live_count += usize::from(is_live);
    }
    combos.truncate(kept);
    Player { live_count, combos, unlisted: None }
}

fn of_matching(
    weight_of: &WeightOf,
    hand_size: usize,
    unseen: CardSet,
    taken: CardSet,
    most_listed: usize,
    progress: &Progress,
) -> Result<Player, Cancelled> {
    let mut player = Player { live_count: 0, combos: Vec::new(), unlisted: None };
    let (mut heaviest, mut total_weight) = (0.0f64, 0.0);
    for_each_hand(unseen, hand_size, progress, |cards| {
        let weight = weight_of(cards);
        if weight == 0.0 {
            return;
        }
        player.live_count += 1;
        heaviest = heaviest.max(weight);
        total_weight += weight;
        if !cards.overlaps(taken) && player.combos.len() <= most_listed {
            player.combos.push(Combo { cards, weight });
        }
    })?;
    if player.combos.len() > most_listed {
        let share_kept = total_weight / heaviest / binomial(unseen.len(), hand_size) as f64;
        player.combos = Vec::new();
        player.unlisted = Some(Unlisted::Matching { weight_of: weight_of.clone(), heaviest, share_kept });
    }
    Ok(player)
}
