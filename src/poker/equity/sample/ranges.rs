//! Dealing to the players who have a range.
//!
//! Most clashes are over a few *contested* cards, such as the aces and kings. The hands of a range that have the same
//! of those are a *class*. For each player and each set of contested cards that may be gone, a table holds the weight
//! of all the *ways* in which the later players can go on without a clash over them. Drawn in proportion to that,
//! hands never clash over a contested card, and each deal keeps its chance. A clash over any other card ends a try.

use super::contested::{Contested, Mask};
use super::joined::JoinedRanges;
use super::picker::{Picker, Span};
use crate::cards::CardSet;
use crate::poker::equity::deal::{Combo, Deal, Unlisted, WeightOf};
use crate::poker::equity::judge::{BATCH_SIZE, Batch, ByDeal};
use crate::sweep::{Random, Words, binomial};

// What each step costs one core, in nanoseconds.
const SORTING_A_HAND: f64 = 30.0;
const TABLING_A_CLASS: f64 = 4.0;
const DRAWING_A_HAND: f64 = 2.0;
const PICKING_BY_WEIGHT: f64 = 2.0;
const MISSING_THE_CACHE: f64 = 4.0;
const STARTING_A_SCAN: f64 = 25.0;
const PASSING_A_CLASS: f64 = 3.0;
const TESTING_A_HAND: f64 = 60.0;

/// A longer table does not stay in the cache.
const MOST_CACHED_SLOTS: usize = 1 << 16;
/// For one player. Where there would be more, the classes are scanned instead.
const MOST_SLOTS: usize = 1 << 17;

pub(super) struct RangeDealer<'a> {
    seats: Vec<usize>,
    surely_held: CardSet,
    /// The first players, if they are dealt together.
    joined: Option<JoinedRanges>,
    listed: Vec<ListedRange>,
    unlisted: Vec<UnlistedRange<'a>>,
}

impl<'a> RangeDealer<'a> {
    /// For the players in `seats`. With no contested cards, it draws each hand on its own. None if the weights
    /// are too small to be multiplied.
    pub(super) fn new(deal: &'a Deal, seats: &[usize], contested_cards: usize) -> Option<Self> {
        Self::within(deal, seats, contested_cards, MOST_SLOTS)
    }

    /// The same, with tables of no more than `most_slots` for a player.
    pub(super) fn within(
        deal: &'a Deal,
        seats: &[usize],
        contested_cards: usize,
        most_slots: usize,
    ) -> Option<Self> {
        let contested = Contested::new(deal, seats, contested_cards);
        let mut dealer = Self {
            seats: seats.to_vec(),
            surely_held: deal.surely_held(),
            joined: None,
            listed: Vec::new(),
            unlisted: Vec::new(),
        };
        for &seat in seats {
            match UnlistedRange::new(deal, seat) {
                Some(range) => dealer.unlisted.push(range),
                None => dealer.listed.push(ListedRange::new(seat, &deal.players[seat].combos, &contested)),
            }
        }
        if contested_cards == 0 {
            return Some(dealer);
        }
        let mut ways = vec![1.0; contested.masks()];
        for (earlier_players, range) in dealer.listed.iter_mut().enumerate().rev() {
            ways = range.choose_classes_by(ways, earlier_players * deal.hand_size, most_slots);
        }
        ways[0].is_normal().then_some(dealer)
    }

    /// With no classes, and as many of `seats` as can be dealt together first. None if those are fewer than three.
    pub(super) fn joining(deal: &'a Deal, seats: &[usize]) -> Option<Self> {
        let joined = JoinedRanges::new(deal, seats)?;
        let others = Vec::from_iter(seats.iter().copied().filter(|seat| !joined.seats().contains(seat)));
        Some(Self { seats: seats.to_vec(), joined: Some(joined), ..Self::new(deal, &others, 0)? })
    }

    /// About how long [`Self::new`] takes one core. Each contested card doubles the table of ways.
    pub(super) fn nanoseconds_to_set_up(deal: &Deal, seats: &[usize], contested_cards: usize) -> f64 {
        let most_classes: u128 = (0..=deal.hand_size).map(|held| binomial(contested_cards, held)).sum();
        let mut nanoseconds = 0.0;
        for &seat in seats {
            let hands = deal.players[seat].combos.len() as f64;
            let steps = hands.min(most_classes as f64) * f64::from(1 << contested_cards);
            nanoseconds += hands * SORTING_A_HAND + steps * TABLING_A_CLASS / 3.0;
        }
        nanoseconds
    }

    /// Whether no player has a range.
    pub(super) fn is_empty(&self) -> bool {
        self.seats.is_empty()
    }

    /// The most that one try can cost.
    pub(super) fn nanoseconds_per_try(&self) -> f64 {
        let listed: f64 = self.listed.iter().map(|range| range.nanoseconds).sum();
        let joined = self.joined.as_ref().map_or(0.0, |joined| joined.nanoseconds(1, 1));
        joined + listed + self.unlisted.iter().map(UnlistedRange::nanoseconds).sum::<f64>()
    }

    /// Makes `count` independent tries, a batch at most, and adds those without a clash to `batch` while it has
    /// room. Returns about how many nanoseconds that takes one core.
    pub(super) fn try_to_deal(&self, count: usize, random: &mut Random, batch: &mut Batch) -> f64 {
        let start = |number: usize| Try { used: self.surely_held, gone: 0, class: 0, number: number as u8 };
        let mut all_tries: ByDeal<Try> = std::array::from_fn(start);
        let mut tries = &mut all_tries[..count];
        let mut nanoseconds = 0.0;
        if let Some(joined) = &self.joined {
            let mut drawn = Vec::with_capacity(BATCH_SIZE);
            nanoseconds += joined.draw(count, random.words(), &mut drawn);
            tries = &mut tries[..drawn.len()];
            joined.give(&drawn, &mut batch.tried);
            tries = without_clashes(tries, joined.seats(), &batch.tried);
        }
        for range in &self.listed {
            nanoseconds += tries.len() as f64 * range.nanoseconds;
            tries = range.draw(tries, &mut batch.tried[range.seat], random.words());
        }
        for range in &self.unlisted {
            nanoseconds += tries.len() as f64 * range.nanoseconds();
            tries = go_on(tries, &mut batch.tried[range.seat], |_| (range.draw(random), 0));
        }

        let dealt = &tries[..tries.len().min(BATCH_SIZE - batch.deals)];
        for &seat in &self.seats {
            for (hand, dealt) in batch.hands[seat][batch.deals..].iter_mut().zip(dealt) {
                *hand = batch.tried[seat][usize::from(dealt.number)];
            }
        }
        for (held, dealt) in batch.from_ranges[batch.deals..].iter_mut().zip(dealt) {
            *held = dealt.used - self.surely_held;
        }
        batch.deals += dealt.len();
        nanoseconds
    }
}

/// A try at a deal, so far.
#[derive(Clone, Copy)]
struct Try {
    used: CardSet,
    /// The contested cards among those.
    gone: Mask,
    /// That of the next hand.
    class: u16,
    /// Where its hands are kept.
    number: u8,
}

/// Gives each of `tries` one more of `hands`, and returns those in which it does not clash. `draw` is told a
/// class, and returns a hand of it with its contested cards.
#[inline(always)]
fn go_on<'t>(
    tries: &'t mut [Try],
    hands: &mut ByDeal<CardSet>,
    mut draw: impl FnMut(u16) -> (CardSet, Mask),
) -> &'t mut [Try] {
    keep(tries, |this| {
        let (hand, contested) = draw(this.class);
        let is_free = !hand.overlaps(this.used);
        hands[usize::from(this.number)] = hand;
        this.used = this.used | hand;
        this.gone |= contested;
        is_free
    })
}

/// Adds to each of `tries` the hands that were `tried` in `seats`, and returns those in which none clashes.
fn without_clashes<'t>(tries: &'t mut [Try], seats: &[usize], tried: &[ByDeal<CardSet>]) -> &'t mut [Try] {
    let (mut used, mut twice) = ([CardSet::EMPTY; BATCH_SIZE], [CardSet::EMPTY; BATCH_SIZE]);
    for &seat in seats {
        for ((used, twice), &hand) in used.iter_mut().zip(&mut twice).zip(&tried[seat][..tries.len()]) {
            *twice = *twice | (*used & hand);
            *used = *used | hand;
        }
    }
    keep(tries, |this| {
        let (added, twice) = (used[usize::from(this.number)], twice[usize::from(this.number)]);
        let is_free = (twice | (added & this.used)).is_empty();
        this.used = this.used | added;
        is_free
    })
}

/// The `tries` that pass a `step`. No processor can predict a clash, so a step only notes it in a bit; then no
/// step waits for the one before.
#[inline(always)]
fn keep(tries: &mut [Try], mut step: impl FnMut(&mut Try) -> bool) -> &mut [Try] {
    let mut kept = 0;
    for first in (0..tries.len()).step_by(64) {
        let mut passed = 0u64;
        for (place, this) in tries[first..].iter_mut().take(64).enumerate() {
            passed |= u64::from(step(this)) << place;
        }
        while passed != 0 {
            tries[kept] = tries[first + passed.trailing_zeros() as usize];
            kept += 1;
            passed &= passed - 1;
        }
    }
    &mut tries[..kept]
}

struct ListedRange {
    seat: usize,
    /// Class by class.
    hands: Vec<CardSet>,
    classes: Vec<Class>,
    class_choice: ClassChoice,
    /// For each class, the places of its hands. None if within each class they weigh the same.
    by_weight: Option<Picker<u32>>,
    /// About what a draw costs one core.
    nanoseconds: f64,
}

#[derive(Clone, Copy)]
struct Class {
    cards: Mask,
    hands: Span,
    weight: f64,
}

impl Class {
    /// Its weight, times that of the ways to go on after it.
    #[inline]
    fn ways(self, gone: Mask, later_ways: &[f64]) -> f64 {
        f64::from(u8::from(self.cards & gone == 0)) * self.weight * later_ways[(gone | self.cards) as usize]
    }
}

/// How the number of a class is drawn, by the contested cards that are gone.
enum ClassChoice {
    OnlyOne,
    Tabled(Picker<u16>),
    Scanned { ways: Vec<f64>, later_ways: Vec<f64> },
}

impl ListedRange {
    fn new(seat: usize, combos: &[Combo], contested: &Contested) -> Self {
        let mut by_cards = vec![Vec::new(); contested.masks()];
        for (place, combo) in (0u32..).zip(combos) {
            by_cards[contested.among(combo.cards) as usize].push(place);
        }
        let weight = |place: &u32| combos[*place as usize].weight;
        let is_even = |class: &Vec<u32>| class.iter().all(|place| weight(place) == weight(&class[0]));
        let mut by_weight = (!by_cards.iter().all(is_even)).then(Picker::new);
        let (mut hands, mut classes) = (Vec::with_capacity(combos.len()), Vec::new());
        for (cards, class) in by_cards.iter().enumerate().filter(|(_, class)| !class.is_empty()) {
            let span = Span { start: hands.len() as u32, length: class.len() as u32 };
            classes.push(Class { cards: cards as Mask, hands: span, weight: class.iter().map(weight).sum() });
            hands.extend(class.iter().map(|&place| combos[place as usize].cards));
            if let Some(picker) = &mut by_weight {
                picker.add_list(&Vec::from_iter((span.start..).zip(class.iter().map(weight))));
            }
        }
        let mut nanoseconds = DRAWING_A_HAND + if by_weight.is_some() { PICKING_BY_WEIGHT } else { 0.0 };
        if hands.len() > MOST_CACHED_SLOTS {
            nanoseconds += MISSING_THE_CACHE;
        }
        Self { seat, hands, classes, class_choice: ClassChoice::OnlyOne, by_weight, nanoseconds }
    }

    /// Prepares to draw classes in proportion to their ways, after players who hold so many `earlier_cards`.
    /// Returns the ways for this player and the later ones together.
    fn choose_classes_by(
        &mut self,
        later_ways: Vec<f64>,
        earlier_cards: usize,
        most_slots: usize,
    ) -> Vec<f64> {
        let mut ways = vec![0.0; later_ways.len()];
        let (mut picker, mut slots, mut possible) = (Picker::new(), 0, Vec::new());
        for (gone, ways) in ways.iter_mut().enumerate() {
            possible.clear();
            if gone.count_ones() as usize <= earlier_cards {
                possible.extend(
                    (0..).zip(self.classes.iter().map(|class| class.ways(gone as Mask, &later_ways))),
                );
                *ways = possible.iter().map(|&(_, ways)| ways).sum();
            }
            if slots <= most_slots {
                possible.retain(|&(_, ways)| ways > 0.0);
                slots += possible.len();
                picker.add_list(&possible);
            }
        }
        if slots <= most_slots {
            self.nanoseconds += PICKING_BY_WEIGHT + MISSING_THE_CACHE * slots as f64 / MOST_SLOTS as f64;
            self.class_choice = ClassChoice::Tabled(picker);
        } else {
            self.nanoseconds += STARTING_A_SCAN + PASSING_A_CLASS * self.classes.len() as f64 / 2.0;
            self.class_choice = ClassChoice::Scanned { ways: ways.clone(), later_ways };
        }
        ways
    }

    fn draw<'t>(&self, tries: &'t mut [Try], hands: &mut ByDeal<CardSet>, mut words: Words) -> &'t mut [Try] {
        let words = &mut words;
        match &self.class_choice {
            ClassChoice::OnlyOne => return go_on(tries, hands, |_| self.draw_in(0, words)),
            ClassChoice::Tabled(picker) => {
                for this in tries.iter_mut() {
                    this.class = picker.pick(this.gone as usize, words);
                }
            }
            ClassChoice::Scanned { ways, later_ways } => {
                for this in tries.iter_mut() {
                    let point = words.fraction() * ways[this.gone as usize];
                    this.class = self.class_at(point, this.gone, later_ways) as u16;
                }
            }
        }
        go_on(tries, hands, |class| self.draw_in(class.into(), words))
    }

    /// The class at which the running total of ways passes `point`.
    #[inline]
    fn class_at(&self, point: f64, gone: Mask, later_ways: &[f64]) -> usize {
        let mut total = 0.0;
        let passes = |class: &Class| {
            total += class.ways(gone, later_ways);
            total > point
        };
        let last_possible = || self.classes.iter().rposition(|class| class.ways(gone, later_ways) > 0.0);
        self.classes
            .iter()
            .position(passes)
            .or_else(last_possible)
            .expect("no try goes where there is no way on")
    }

    #[inline(always)]
    fn draw_in(&self, class: usize, words: &mut Words) -> (CardSet, Mask) {
        let Class { cards, hands, .. } = self.classes[class];
        let place = match &self.by_weight {
            Some(picker) => picker.pick(class, words) as usize,
            None => hands.start as usize + words.below_with_fraction(hands.length).0,
        };
        (self.hands[place], cards)
    }
}

/// A range of too many hands to list. Any hand is drawn, and kept with a chance in proportion to its weight.
struct UnlistedRange<'a> {
    seat: usize,
    hand_size: usize,
    /// The cards that are neither dead nor on the board.
    deck: Vec<CardSet>,
    weight_of: &'a WeightOf,
    heaviest: f64,
    share_kept: f64,
}

impl<'a> UnlistedRange<'a> {
    fn new(deal: &'a Deal, seat: usize) -> Option<Self> {
        let Some(Unlisted::Matching { ref weight_of, heaviest, share_kept }) = deal.players[seat].unlisted
        else {
            return None;
        };
        let deck = deal.unseen().iter().map(CardSet::from).collect();
        Some(Self { seat, hand_size: deal.hand_size, deck, weight_of, heaviest, share_kept })
    }

    /// About what a draw costs one core.
    fn nanoseconds(&self) -> f64 {
        TESTING_A_HAND / self.share_kept
    }

    fn draw(&self, random: &mut Random) -> CardSet {
        loop {
            let (mut hand, mut missing) = (CardSet::EMPTY, self.hand_size);
            while missing > 0 {
                let card = self.deck[random.below(self.deck.len())];
                missing -= usize::from(!card.overlaps(hand));
                hand = hand | card;
            }
            if random.fraction() * self.heaviest < (self.weight_of)(hand) {
                return hand;
            }
        }
    }
}
