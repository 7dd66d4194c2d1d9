//! How long a calculation would take one core. The estimates use no clock, so the same
//! input always takes the same route. Their constants are nanoseconds on a current server core.

use super::exact::Group;
use super::{Matchup, sample};
use crate::cards::Suit;
use crate::sweep::{Draws, binomial, multiset_count};

/// Work below this is not worth a closer look.
const QUICK: f64 = 1.0;

pub(super) fn seconds_per_sample(matchup: &Matchup) -> f64 {
    let players = matchup.players.len() as f64;
    (25.0 + 6.0 * players + (10.0 + 2.0 * players) / sample::acceptance(matchup, true)) * 1e-9
}

pub(super) fn exact_seconds(matchup: &Matchup) -> f64 {
    let players =
        Vec::from_iter(matchup.players.iter().map(|player| Group::all(player.holdings.iter().copied())));
    let choices: f64 = players.iter().map(|groups| groups.len() as f64).product();
    let deals: f64 = matchup.players.iter().map(|player| player.holdings.len() as f64).product();
    let count = players.len() as f64;
    let per_lane = if players.len() == 2 { 0.3 } else { 0.4 + 0.3 * count };
    let to_come = 5 - matchup.board.len();

    let by_rank = choices * (150.0 + multiset_count(13, to_come) as f64 * (2.0 + per_lane / 2.0));
    let signature = |suit: Suit| (matchup.board.ranks_in(suit), matchup.dead.ranks_in(suit));
    let mut by_suit = 0.0;
    for suit in Suit::ALL
        .into_iter()
        .filter(|&suit| Suit::ALL[..suit as usize].iter().all(|&other| signature(other) != signature(suit)))
    {
        let alike =
            Vec::from_iter(Suit::ALL.into_iter().filter(|&other| signature(other) == signature(suit)));
        let (mut lanes, mut with_fewer) = (0.0, 0.0);
        let on_board = matchup.board.ranks_in(suit).count_ones() as usize;
        let mut of_suit = 0.0;
        for suited in 0..=2 {
            if let Some(drawn) = (5 - suited as usize).checked_sub(on_board).filter(|&drawn| drawn <= to_come)
            {
                lanes += (binomial(13 - on_board, drawn) * multiset_count(13, to_come - drawn)) as f64;
            }
            let patterns: f64 = players
                .iter()
                .map(|groups| groups.iter().map(|group| kinds(group, &alike, suited)).sum::<f64>())
                .product();
            of_suit +=
                (patterns - with_fewer) * if lanes > 0.0 { 60.0 * count + lanes * per_lane } else { 10.0 };
            with_fewer = patterns;
        }
        // A deal has only one pattern in each suit.
        by_suit += of_suit * (deals * alike.len() as f64 / with_fewer).min(1.0);
    }

    let total = |possible_choices: f64, possible_deals: f64| {
        // Clashes rule out patterns less often than whole deals, and more often than choices of ranks.
        let possible_patterns = (possible_choices * possible_deals).sqrt();
        (choices * 6.0 * count
            + by_rank * possible_choices
            + by_suit * possible_patterns
            + deals * possible_deals * (3.0 + count))
            * 1e-9
    };
    match total(1.0, 1.0) {
        seconds if seconds < QUICK => seconds,
        _ => total(possible_choices(&players), sample::acceptance(matchup, false)),
    }
}

/// In how many ways a group's holdings lie in one of `suits`, with at most `suited` cards in it.
fn kinds(group: &Group, suits: &[Suit], suited: u32) -> f64 {
    let occurs = |suitedness: u32| {
        group
            .members
            .iter()
            .any(|member| suits.iter().any(|&suit| member.suitedness[suit as usize] == suitedness))
    };
    (0..4u32).filter(|&suitedness| suitedness.count_ones() <= suited && occurs(suitedness)).count() as f64
}

/// About what part of the choices of ranks need no fifth card of a rank.
fn possible_choices(players: &[Vec<Group>]) -> f64 {
    const TRIES: usize = 2_000;
    let mut draws = Draws::new(0);
    let mut is_possible = || {
        let mut copies = [0; 13];
        players
            .iter()
            .flat_map(|groups| groups[draws.below(groups.len())].ranks)
            .for_each(|rank| copies[rank as usize] += 1);
        copies.iter().all(|&copies| copies <= 4)
    };
    (1 + (1..TRIES).filter(|_| is_possible()).count()) as f64 / TRIES as f64
}
