//! How long the enumeration would take one core. The estimate uses no clock, so the same
//! input always takes the same route.

use super::choices::{Choices, Group, InSuit};
use crate::cards::{CardSet, Suit};
use crate::poker::equity::deal::Deal;
use crate::sweep::{Random, binomial, multiset_count};

/// Work below this many seconds is not worth a closer look.
const QUICK: f64 = 1.0;

// What each step costs, in nanoseconds on a current server core.
const CHOOSING_RANKS_PER_PLAYER: f64 = 6.0;
const SETTLING_RANKS: f64 = 150.0;
const COUNTING_A_CLASS: f64 = 2.0;
const SETTLING_A_PATTERN_PER_PLAYER: f64 = 60.0;
const SKIPPING_A_PATTERN: f64 = 10.0;
const COUNTING_A_DEAL: f64 = 3.0;
const COUNTING_A_DEAL_PER_PLAYER: f64 = 1.0;
const HEADS_UP_LANE: f64 = 0.3;
const MULTIWAY_LANE: f64 = 0.4;
const MULTIWAY_LANE_PER_PLAYER: f64 = 0.3;

pub(crate) fn seconds(deal: &Deal) -> f64 {
    let choices = Choices::new(deal, deal.players.len());
    let work = Work::new(deal, &choices);
    let without_clashes = work.seconds(1.0, 1.0);
    if without_clashes < QUICK {
        return without_clashes;
    }
    work.seconds(share_of_possible_choices(&work.groups), share_of_possible_deals(deal))
}

struct Work<'a> {
    deal: &'a Deal,
    /// For each player.
    groups: Vec<&'a [Group]>,
    players: f64,
    /// In the deck.
    ranks: usize,
    /// What part of the choices of ranks is left when players with the same range change places freely.
    different_choices: f64,
    /// Of a holding for each player, clashes included.
    deals: f64,
}

impl<'a> Work<'a> {
    fn new(deal: &'a Deal, choices: &'a Choices) -> Self {
        let groups = Vec::from_iter((0..deal.players.len()).map(|seat| choices.groups_for(seat)));
        let all_choices: f64 = groups.iter().map(|groups| groups.len() as f64).product();
        Self {
            deal,
            groups,
            different_choices: choices.count() / all_choices,
            players: deal.players.len() as f64,
            ranks: deal.ranking.ranks().count_ones() as usize,
            deals: deal.players.iter().map(|player| player.combos.len() as f64).product(),
        }
    }

    /// The time, if these parts of the choices of ranks and of the deals have no clash.
    fn seconds(&self, possible_choices: f64, possible_deals: f64) -> f64 {
        let choices: f64 = self.groups.iter().map(|groups| groups.len() as f64).product();
        let rank_classes = multiset_count(self.ranks, self.deal.cards_to_come()) as f64;
        let without_flushes =
            choices * (SETTLING_RANKS + rank_classes * (COUNTING_A_CLASS + self.per_lane() / 2.0));
        let corrections: f64 = self.alike_suits().iter().map(|suits| self.corrections(suits)).sum();
        // Clashes rule out patterns less often than whole deals, and more often than choices of ranks.
        let possible_patterns = (possible_choices * possible_deals).sqrt();
        let nanoseconds = choices * CHOOSING_RANKS_PER_PLAYER * self.players
            + without_flushes * possible_choices
            + corrections * possible_patterns
            + self.deals * possible_deals * (COUNTING_A_DEAL + COUNTING_A_DEAL_PER_PLAYER * self.players);
        nanoseconds * self.different_choices * 1e-9
    }

    fn per_lane(&self) -> f64 {
        if self.groups.len() == 2 {
            HEADS_UP_LANE
        } else {
            MULTIWAY_LANE + MULTIWAY_LANE_PER_PLAYER * self.players
        }
    }

    /// The suits, gathered by what is on the board and dead in them.
    fn alike_suits(&self) -> Vec<Vec<Suit>> {
        let known = |suit: Suit| (self.deal.board.ranks_in(suit), self.deal.dead.ranks_in(suit));
        let mut sets: Vec<Vec<Suit>> = Vec::new();
        for suit in Suit::ALL {
            match sets.iter_mut().find(|set| known(set[0]) == known(suit)) {
                Some(set) => set.push(suit),
                None => sets.push(vec![suit]),
            }
        }
        sets
    }

    /// The nanoseconds for the corrections of some suits that are alike.
    fn corrections(&self, suits: &[Suit]) -> f64 {
        let on_board = self.deal.board.of_suit(suits[0]).len();
        let to_come = self.deal.cards_to_come();
        let (mut nanoseconds, mut lanes, mut patterns_so_far) = (0.0, 0.0, 0.0);
        for suited in 0..=2usize {
            if let Some(drawn) = (5 - suited).checked_sub(on_board)
                && drawn <= to_come
            {
                lanes += (binomial(self.ranks - on_board, drawn)
                    * multiset_count(self.ranks, to_come - drawn)) as f64;
            }
            let patterns: f64 =
                self.groups.iter().map(|groups| ways_in_suit(groups, suits, suited)).product();
            let per_pattern = if lanes > 0.0 {
                SETTLING_A_PATTERN_PER_PLAYER * self.players + lanes * self.per_lane()
            } else {
                SKIPPING_A_PATTERN
            };
            nanoseconds += (patterns - patterns_so_far) * per_pattern;
            patterns_so_far = patterns;
        }
        // A deal has only one pattern in each suit.
        nanoseconds * (self.deals * suits.len() as f64 / patterns_so_far).min(1.0)
    }
}

/// In how many ways a player's holdings lie in one of `suits`, with at most `suited` cards in it.
fn ways_in_suit(groups: &[Group], suits: &[Suit], suited: usize) -> f64 {
    let mut ways = 0.0;
    for group in groups {
        let mut occurs = [false; InSuit::ALL.len()];
        for member in &group.members {
            for &suit in suits {
                occurs[member.in_suit[suit as usize] as usize] = true;
            }
        }
        ways +=
            InSuit::ALL.iter().filter(|&&way| occurs[way as usize] && way.count() <= suited).count() as f64;
    }
    ways
}

/// About what part of the choices of ranks need no fifth card of a rank.
fn share_of_possible_choices(players: &[&[Group]]) -> f64 {
    const TRIES: usize = 2_000;
    let mut random = Random::new(0);
    // The deal is known to be possible, so one try counts as a success.
    let mut possible = 1;
    for _ in 1..TRIES {
        let mut copies = [0; 13];
        for groups in players {
            for rank in groups[random.below(groups.len())].ranks {
                copies[rank as usize] += 1;
            }
        }
        if copies.iter().all(|&copies| copies <= 4) {
            possible += 1;
        }
    }
    f64::from(possible) / TRIES as f64
}

/// About what part of all choices of holdings have no clash, from a trial with a fixed seed.
fn share_of_possible_deals(deal: &Deal) -> f64 {
    const ENOUGH_DEALS: u32 = 100;
    const MOST_TRIES: u32 = 5_000_000;
    let mut random = Random::new(0);
    let (mut deals, mut tries) = (0, 0);
    while deals < ENOUGH_DEALS && tries < MOST_TRIES {
        let mut hands =
            deal.players.iter().map(|player| player.combos[random.below(player.combos.len())].cards);
        tries += 1;
        deals += u32::from(hands.try_fold(CardSet::EMPTY, |used, hand| used.join(hand).ok()).is_some());
    }
    f64::from(deals.max(1)) / f64::from(tries)
}
