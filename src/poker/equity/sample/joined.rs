//! Dealing ranges by trial. Narrow ranges come from tables that join several players' hands where they do not
//! clash; a range that has too many hands for a table, as in Omaha, is drawn from on its own.

use super::join_table::JoinTable;
use super::seats::{Contested, Picker, RangeDealer, Seats};
use super::triple::{Tries, Triple};
use crate::cards::CardSet;
use crate::poker::equity::deal::{Combo, Deal, Player, Unlisted, WeightOf};
use crate::poker::equity::judge::Batch;
use crate::poker::index_set::{BATCH_SIZE, IndexSet};
use crate::sweep::Random;

pub(super) struct JoinedRanges<'a> {
    surely_held: CardSet,
    steps: Vec<Step<'a>>,
}

impl<'a> JoinedRanges<'a> {
    pub(super) fn new(deal: &'a Deal, seats: &Seats) -> Self {
        let mut narrowest_first = seats.with_range.clone();
        narrowest_first.sort_by_key(|&seat| deal.players[seat].combos.len());
        let (mut tables, mut wide) = (Vec::<JoinTable>::new(), Vec::new());
        for seat in narrowest_first {
            let player = &deal.players[seat];
            let listed = player.unlisted.is_none().then_some(&player.combos);
            if let (Some(combos), Some(last)) = (listed, tables.last_mut())
                && let Some(joined) = last.joined_with(seat, combos)
            {
                *last = joined;
            } else if let Some(table) = listed.and_then(|combos| JoinTable::of_one(seat, combos)) {
                tables.push(table);
            } else {
                wide.push(Step::Wide { seat, range: WideRange::new(deal, player) });
            }
        }

        let contested =
            Contested::new(deal, &Vec::from_iter(tables.iter().flat_map(JoinTable::seats)), Contested::MOST);
        let mut tables = tables.into_iter();
        let mut steps = Vec::new();
        while tables.len() > 0 {
            let three = std::array::from_fn(|_| tables.next().unwrap_or_else(JoinTable::of_nobody));
            steps.push(Step::Joined(Box::new(Triple::new(three, &contested))));
        }
        steps.extend(wide);
        Self { surely_held: deal.surely_held(), steps }
    }

    /// The most that one try can cost.
    pub(super) fn nanoseconds_per_try(&self) -> f64 {
        self.steps.iter().map(Step::nanoseconds).sum()
    }
}

impl RangeDealer for JoinedRanges<'_> {
    fn try_to_deal(&self, tries: usize, random: &mut Random, batch: &mut Batch) -> f64 {
        let mut tries = Tries {
            count: tries,
            nanoseconds: 0.0,
            without_clash: IndexSet::first(tries),
            used: [self.surely_held; BATCH_SIZE],
        };
        for index in take(&self.steps, &mut tries, random, batch) {
            batch.used[batch.deals] = tries.used[index];
            batch.deals += 1;
        }
        tries.nanoseconds
    }
}

/// Hands for some of the players.
enum Step<'a> {
    Joined(Box<Triple>),
    Wide { seat: usize, range: WideRange<'a> },
}

impl Step<'_> {
    fn draws_for(&self, tries: &Tries) -> usize {
        if let Self::Joined(_) = self { tries.count } else { tries.without_clash.count() }
    }

    fn nanoseconds(&self) -> f64 {
        match self {
            Self::Joined(triple) => triple.nanoseconds(),
            Self::Wide { range, .. } => range.nanoseconds(),
        }
    }
}

/// Takes `steps` for all the `tries`, and gives their players hands in each new deal of `batch`.
/// Returns the tries that have become those deals.
fn take(steps: &[Step<'_>], tries: &mut Tries, random: &mut Random, batch: &mut Batch) -> IndexSet {
    if tries.without_clash.is_empty() {
        return IndexSet::default();
    }
    let Some((step, later)) = steps.split_first() else {
        return tries.without_clash.at_most(BATCH_SIZE - batch.deals);
    };
    tries.nanoseconds += step.draws_for(tries) as f64 * step.nanoseconds();
    match step {
        Step::Joined(triple) => {
            let drawn = triple.draw(tries, random);
            let dealt = take(later, tries, random, batch);
            triple.give(&drawn, dealt, batch);
            dealt
        }
        Step::Wide { seat, range } => {
            let mut hands = [CardSet::EMPTY; BATCH_SIZE];
            let mut passed = IndexSet::default();
            for index in tries.without_clash {
                hands[index] = range.draw(random);
                passed.add_if(index, tries.use_cards(index, [hands[index]]));
            }
            tries.without_clash = passed;
            let dealt = take(later, tries, random, batch);
            for (hand, index) in batch.hands[*seat][batch.deals..].iter_mut().zip(dealt) {
                *hand = hands[index];
            }
            dealt
        }
    }
}

// What each costs one core, in nanoseconds.
const READING_A_LONG_LIST: f64 = 60.0;
const TESTING_A_HAND: f64 = 60.0;

enum WideRange<'a> {
    Listed(&'a [Combo], Picker),
    /// Draws any hand, and keeps it with a chance in proportion to its weight.
    Unlisted {
        any: AnyHand,
        weight_of: &'a WeightOf,
        heaviest: f64,
        share_kept: f64,
    },
}

impl<'a> WideRange<'a> {
    fn new(deal: &Deal, player: &'a Player) -> Self {
        if let Some(Unlisted::Matching { weight_of, heaviest, share_kept }) = &player.unlisted {
            let any =
                AnyHand { size: deal.hand_size, deck: deal.unseen().iter().map(CardSet::from).collect() };
            return Self::Unlisted { any, weight_of, heaviest: *heaviest, share_kept: *share_kept };
        }
        Self::Listed(
            &player.combos,
            Picker::new(&Vec::from_iter(player.combos.iter().map(|combo| combo.weight))),
        )
    }

    /// About what a draw costs one core.
    fn nanoseconds(&self) -> f64 {
        match self {
            Self::Listed(..) => READING_A_LONG_LIST,
            Self::Unlisted { share_kept, .. } => TESTING_A_HAND / share_kept,
        }
    }

    fn draw(&self, random: &mut Random) -> CardSet {
        match self {
            Self::Listed(combos, picker) => combos[picker.pick(random)].cards,
            Self::Unlisted { any, weight_of, heaviest, .. } => loop {
                let hand = any.draw(random);
                if random.fraction() * heaviest < weight_of(hand) {
                    return hand;
                }
            },
        }
    }
}

struct AnyHand {
    size: usize,
    /// The cards that are neither dead nor on the board.
    deck: Vec<CardSet>,
}

impl AnyHand {
    fn draw(&self, random: &mut Random) -> CardSet {
        let mut hand = CardSet::EMPTY;
        let mut missing = self.size;
        while missing > 0 {
            let card = self.deck[random.below(self.deck.len())];
            missing -= usize::from(!card.overlaps(hand));
            hand = hand | card;
        }
        hand
    }
}
