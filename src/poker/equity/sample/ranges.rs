//! Dealing to the players who have a range.
//!
//! Most clashes are over a few *contested* cards, such as the aces and kings. The hands of a range that have the same
//! of those are a *class*. For each player and each set of contested cards that may be gone, a table holds the weight
//! of all the *ways* in which the later players can go on without a clash over them. Drawn in proportion to that,
//! hands never clash over a contested card, and each deal keeps its chance. A clash over any other card ends a try.

use super::picker::{Picker, Span};
use crate::cards::{Card, CardSet};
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

/// Some of the contested cards, with a bit for each.
type Mask = u16;

pub(super) struct RangeDealer<'a> {
    surely_held: CardSet,
    listed: Vec<ListedRange>,
    unlisted: Vec<UnlistedRange<'a>>,
}

impl<'a> RangeDealer<'a> {
    /// For the players in `seats`. With no contested cards, it draws each hand on its own. None if the weights
    /// are too small to be multiplied.
    pub(super) fn new(deal: &'a Deal, seats: &[usize], contested_cards: usize) -> Option<Self> {
        let contested = Contested::new(deal, seats, contested_cards);
        let mut dealer = Self { surely_held: deal.surely_held(), listed: Vec::new(), unlisted: Vec::new() };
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
            ways = range.choose_classes_by(ways, earlier_players * deal.hand_size);
        }
        ways[0].is_normal().then_some(dealer)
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

    /// The most that one try can cost.
    pub(super) fn nanoseconds_per_try(&self) -> f64 {
        let listed: f64 = self.listed.iter().map(|range| range.nanoseconds).sum();
        listed + self.unlisted.iter().map(UnlistedRange::nanoseconds).sum::<f64>()
    }

    /// Makes `count` independent tries, a batch at most, and adds those without a clash to `batch` while it has
    /// room. Returns about how many nanoseconds that takes one core.
    pub(super) fn try_to_deal(&self, count: usize, random: &mut Random, batch: &mut Batch) -> f64 {
        let start = |number: usize| Try { used: self.surely_held, gone: 0, number: number as u8 };
        let mut all_tries: ByDeal<Try> = std::array::from_fn(start);
        let mut tries = &mut all_tries[..count];
        let mut nanoseconds = 0.0;
        for range in &self.listed {
            nanoseconds += tries.len() as f64 * range.nanoseconds;
            tries = range.draw(tries, &mut batch.tried[range.seat], random.words());
        }
        for range in &self.unlisted {
            nanoseconds += tries.len() as f64 * range.nanoseconds();
            tries = go_on(tries, &mut batch.tried[range.seat], |_| (range.draw(random), 0));
        }

        let dealt = &tries[..tries.len().min(BATCH_SIZE - batch.deals)];
        let seats = self.listed.iter().map(|range| range.seat);
        for seat in seats.chain(self.unlisted.iter().map(|range| range.seat)) {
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
    /// Where its hands are kept.
    number: u8,
}

/// Gives each of `tries` one more of `hands`, and returns those in which it does not clash. `draw` is told the
/// contested cards that are gone, and returns a hand with its own.
#[inline(always)]
fn go_on<'t>(
    tries: &'t mut [Try],
    hands: &mut ByDeal<CardSet>,
    mut draw: impl FnMut(Mask) -> (CardSet, Mask),
) -> &'t mut [Try] {
    let mut kept = 0;
    for index in 0..tries.len() {
        let Try { used, gone, number } = tries[index];
        let (hand, contested) = draw(gone);
        hands[usize::from(number)] = hand;
        // Always written and sometimes kept, since no processor can predict a clash.
        tries[kept] = Try { used: used | hand, gone: gone | contested, number };
        kept += usize::from(!hand.overlaps(used));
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
        f64::from(u8::from(self.cards & gone == 0)) * self.weight * later_ways[usize::from(gone | self.cards)]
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
            by_cards[usize::from(contested.among(combo.cards))].push(place);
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
    fn choose_classes_by(&mut self, later_ways: Vec<f64>, earlier_cards: usize) -> Vec<f64> {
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
            if slots <= MOST_SLOTS {
                possible.retain(|&(_, ways)| ways > 0.0);
                slots += possible.len();
                picker.add_list(&possible);
            }
        }
        if slots <= MOST_SLOTS {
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
            ClassChoice::OnlyOne => go_on(tries, hands, |_| self.draw_in(0, words)),
            ClassChoice::Tabled(picker) => {
                go_on(tries, hands, |gone| self.draw_in(picker.pick(gone.into(), words).into(), words))
            }
            ClassChoice::Scanned { ways, later_ways } => go_on(tries, hands, |gone| {
                let point = words.fraction() * ways[usize::from(gone)];
                self.draw_in(self.class_at(point, gone, later_ways), words)
            }),
        }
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

/// The most contested cards, each with a bit of a mask.
struct Contested {
    cards: CardSet,
    /// By the card's bit in a set.
    bits: [Mask; 64],
}

impl Contested {
    /// The `count` undealt cards over which most pairs of the players in `seats` are expected to clash.
    fn new(deal: &Deal, seats: &[usize], count: usize) -> Self {
        let mut contested = Self { cards: CardSet::EMPTY, bits: [0; 64] };
        if count == 0 {
            return contested;
        }
        // For each card, how many of the players so far are expected to hold it, and how many pairs of them.
        let (mut holders, mut clashes) = ([0.0; 64], [0.0; 64]);
        for &seat in seats {
            let combos = &deal.players[seat].combos;
            let total: f64 = combos.iter().map(|combo| combo.weight).sum();
            let mut chances = [0.0; 64];
            for combo in combos {
                for bit in combo.cards.bit_numbers() {
                    chances[bit] += combo.weight / total;
                }
            }
            for ((holders, clashes), chance) in holders.iter_mut().zip(&mut clashes).zip(chances) {
                *clashes += chance * *holders;
                *holders += chance;
            }
        }
        let mut cards = Vec::from_iter(deal.undealt().iter());
        let clashes_over = |card: &Card| -> f64 { clashes[card.bit_number()] };
        cards.sort_by(|a, b| clashes_over(b).total_cmp(&clashes_over(a)));
        for (place, &card) in cards.iter().take(count).enumerate() {
            contested.cards = contested.cards | card.into();
            contested.bits[card.bit_number()] = 1 << place;
        }
        contested
    }

    /// How many masks there are.
    fn masks(&self) -> usize {
        1 << self.cards.len()
    }

    /// The mask of the contested ones among `cards`.
    fn among(&self, cards: CardSet) -> Mask {
        (cards & self.cards).bit_numbers().map(|bit| self.bits[bit]).sum()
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
