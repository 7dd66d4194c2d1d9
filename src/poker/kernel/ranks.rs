//! Ranking many hands side by side, with no branch and no table in memory.
//!
//! Each hand has a 16-bit lane in four vectors, one for each suit, with a bit for each rank. Pairs, flushes and
//! straights are then Boolean functions of the four. The number of a strength is that of the worst hand of its
//! category, less the hands of the category that it beats; and those are counted by binomials, as the sets of
//! ranks `a < b < c` that come before a given one are `C(a, 1) + C(b, 2) + C(c, 3)`.

use super::lanes::{Lanes, Table};
use crate::cards::{CardSet, Rank};
use crate::poker::ranking::{Category, Ranking};
use crate::poker::strength::Strength;
use crate::sweep::{Lazy, binomial};

/// Sets each of `numbers` to that of the strength of one of `hands`, or to 0 if it has fewer than `size` cards.
/// There are whole vectors of both.
#[inline(always)]
pub(super) fn rank<V: Lanes>(ranking: Ranking, hands: &[CardSet], size: u16, numbers: &mut [u16]) {
    let numbering = Numbering::of(ranking);
    for (hands, numbers) in hands.chunks_exact(V::COUNT).zip(numbers.chunks_exact_mut(V::COUNT)) {
        number_of(V::suits_of(hands), size, numbering).store(numbers);
    }
}

#[inline(always)]
fn number_of<V: Lanes>(suits: [V; 4], size: u16, numbering: &Numbering) -> V {
    let (mut all_cards, mut longest, mut flush) = (V::all(0), V::all(0), V::all(0));
    for suit in suits {
        let cards = count_bits(suit);
        all_cards = all_cards + cards;
        longest = longest.max(cards);
        flush = flush | (suit & cards.exceeds(V::all(4)));
    }
    // Beside a flush, seven cards have no room for a full house or four of a kind. So its suit alone counts.
    let is_flush = has_any(flush);
    let held = RanksHeld::of(suits).or_where(is_flush, flush);
    let hand = BestFive::of(held, is_flush, is_flush.select(longest, V::all(size)));
    let number = numbering.number_of(hand).min(numbering.straight_in(held.once, is_flush));
    number.without(V::all(size).exceeds(all_cards))
}

/// The ranks of which a hand has at least so many cards.
#[derive(Clone, Copy)]
struct RanksHeld<V> {
    once: V,
    twice: V,
    three_times: V,
    four_times: V,
}

impl<V: Lanes> RanksHeld<V> {
    #[inline(always)]
    fn of([clubs, diamonds, hearts, spades]: [V; 4]) -> Self {
        let (either_black, both_black) = (clubs | spades, clubs & spades);
        let (either_red, both_red) = (diamonds | hearts, diamonds & hearts);
        Self {
            once: either_black | either_red,
            twice: both_black | both_red | (either_black & either_red),
            three_times: (both_black & either_red) | (both_red & either_black),
            four_times: both_black & both_red,
        }
    }

    /// Just the ranks of its `flush`, for each hand that has one.
    #[inline(always)]
    fn or_where(self, is_flush: V, flush: V) -> Self {
        Self {
            once: is_flush.select(flush, self.once),
            twice: self.twice.without(is_flush),
            three_times: self.three_times.without(is_flush),
            four_times: self.four_times,
        }
    }
}

/// The best five cards of a hand, straights aside.
#[derive(Clone, Copy)]
struct BestFive<V> {
    /// Its [`index_of`].
    category: V,
    /// The ranks that decide first: that of the four or three of a kind, or else those of the pairs.
    leading: V,
    /// The other ranks. Here the pair of a full house is one.
    kickers: V,
}

impl<V: Lanes> BestFive<V> {
    /// Among so many `cards`.
    #[inline(always)]
    fn of(held: RanksHeld<V>, is_flush: V, cards: V) -> Self {
        let higher_pairs = without_lowest(held.twice);
        let (has_two_pairs, has_three_pairs) = (has_any(higher_pairs), has_any(without_lowest(higher_pairs)));
        let (has_trips, has_quads) = (has_any(held.three_times), has_any(held.four_times));
        let is_full_house = (has_trips & has_two_pairs).without(has_quads);

        let mut category = V::all(index_of(Category::HighCard));
        for (is_made, better) in [
            (is_flush, Category::Flush),
            (has_any(held.twice), Category::OnePair),
            (has_two_pairs, Category::TwoPair),
            (has_trips, Category::ThreeOfAKind),
            (is_full_house, Category::FullHouse),
            (has_quads, Category::FourOfAKind),
        ] {
            category = is_made.select(V::all(index_of(better)), category);
        }

        let pairs = has_three_pairs.select(higher_pairs, held.twice);
        let trips = without_lowest_of_several(held.three_times);
        let leading = has_quads.select(held.four_times, has_trips.select(trips, pairs));

        // Each card past the fifth costs a kicker. Where one kicker is left, the spare cards share its rank.
        let mut kickers = is_full_house.select(held.twice, held.once).without(leading);
        for enough in [5, 6] {
            kickers = cards.exceeds(V::all(enough)).select(without_lowest_of_several(kickers), kickers);
        }
        Self { category, leading, kickers }
    }
}

/// What one [`Ranking`] needs to number its hands. Ranks count from the lowest of its deck.
#[derive(Default)]
struct Numbering {
    /// The number of the worst hand, by the [`index_of`] its category.
    worst: Table,
    /// How many hands of a category have the same leading ranks.
    choices_of_kickers: Table,
    /// For the lowest rank of a set, the second lowest and so on, its binomial, by the [`index_of_rank`].
    binomials: [Table; 5],
    lowest_rank: u16,
}

impl Numbering {
    fn of(ranking: Ranking) -> &'static Self {
        static ALL: [Lazy<Numbering>; 3] = [
            Lazy::new(|| Numbering::new(Ranking::Standard)),
            Lazy::new(|| Numbering::new(Ranking::ShortDeck)),
            Lazy::new(|| Numbering::new(Ranking::ShortDeckTripsHigh)),
        ];
        &ALL[ranking as usize]
    }

    fn new(ranking: Ranking) -> Self {
        let lowest = ranking.lowest_rank() as usize;
        let ranks = Rank::ALL.len() - lowest;
        let mut numbering = Self { lowest_rank: 1 << lowest, ..Self::default() };
        for strength in Strength::all_in(ranking) {
            numbering.worst.set(index_of(strength.category()), strength.rank());
        }
        for (category, leading, kickers) in [
            (Category::OnePair, 1, 3),
            (Category::TwoPair, 2, 1),
            (Category::ThreeOfAKind, 1, 2),
            (Category::FullHouse, 1, 1),
            (Category::FourOfAKind, 1, 1),
        ] {
            numbering.choices_of_kickers.set(index_of(category), binomial(ranks - leading, kickers) as u16);
        }
        for rank in 0..ranks {
            let index = (numbering.lowest_rank << rank).wrapping_mul(DE_BRUIJN) >> 12;
            // Five ranks that make a straight are in another category. The ace's first set is the lowest straight.
            let straights_before = rank.saturating_sub(4) + usize::from(rank == ranks - 1);
            for (size, table) in (1..).zip(&mut numbering.binomials) {
                let sets_before =
                    binomial(rank, size) as usize - if size == 5 { straights_before } else { 0 };
                table.set(index, sets_before as u16);
            }
        }
        numbering
    }

    #[inline(always)]
    fn number_of<V: Lanes>(&self, hand: BestFive<V>) -> V {
        let higher = without_lowest(hand.leading);
        let lower = hand.leading.without(higher);
        let leading_before = self.binomials[0].small_at(index_of_rank(lower))
            + self.binomials[1].small_at(index_of_rank(higher));
        let mut beaten = leading_before * self.choices_of_kickers.small_at(hand.category);

        // No kicker has a leading rank, so those do not count.
        let mut kickers = closing_gap(closing_gap(hand.kickers, higher), lower);
        for (size, binomials) in (1..).zip(&self.binomials) {
            let rest = without_lowest(kickers);
            let index = index_of_rank(kickers.without(rest));
            beaten = beaten + if size <= 3 { binomials.small_at(index) } else { binomials.at(index) };
            kickers = rest;
        }
        self.worst.at(hand.category) - beaten
    }

    /// The number of the best straight, or straight flush, among `ranks`; all ones if there is none.
    #[inline(always)]
    fn straight_in<V: Lanes>(&self, ranks: V, is_flush: V) -> V {
        // Each rank moves up by one, which makes room for the ace at the bottom.
        let has_ace = ranks.exceeds(V::all((1 << Rank::Ace as u16) - 1));
        let row = (ranks + ranks) | (has_ace & V::all(self.lowest_rank));
        let two_in_a_row = row & row.shift_down::<1>();
        let starts = two_in_a_row & two_in_a_row.shift_down::<2>() & row.shift_down::<4>();
        // The straights in seven cards start side by side.
        let best_start = starts.without(starts.shift_down::<1>());

        let worst_of = |category: Category| self.worst.get(index_of(category));
        let worst =
            is_flush.select(V::all(worst_of(Category::StraightFlush)), V::all(worst_of(Category::Straight)));
        (worst - self.binomials[0].small_at(index_of_rank(best_start))) | V::all(1).exceeds(starts)
    }
}

/// In a [`Table`], where 0 stands for nothing.
const fn index_of(category: Category) -> u16 {
    category as u16 + 1
}

/// Times the bit of each rank, its top four bits differ, and are not 0.
const DE_BRUIJN: u16 = 0b0001_0011_0101_1110;

/// Of the one bit that `rank` has, in a [`Table`]; 0 if it has none.
#[inline(always)]
fn index_of_rank<V: Lanes>(rank: V) -> V {
    (rank * V::all(DE_BRUIJN)).shift_down::<12>()
}

#[inline(always)]
fn has_any<V: Lanes>(ranks: V) -> V {
    ranks.exceeds(V::all(0))
}

#[inline(always)]
fn without_lowest<V: Lanes>(ranks: V) -> V {
    ranks & (ranks - V::all(1))
}

#[inline(always)]
fn without_lowest_of_several<V: Lanes>(ranks: V) -> V {
    let rest = without_lowest(ranks);
    has_any(rest).select(rest, ranks)
}

/// Moves those of `ranks` that are above the `gap`, if there is one, down by one.
#[inline(always)]
fn closing_gap<V: Lanes>(ranks: V, gap: V) -> V {
    ranks - ranks.without(gap - V::all(1)).shift_down::<1>()
}

#[inline(always)]
fn count_bits<V: Lanes>(ranks: V) -> V {
    const BITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    let nibbles = V::all(0x0f0f);
    let in_each_byte = (ranks & nibbles).look_up(&BITS) + (ranks.shift_down::<4>() & nibbles).look_up(&BITS);
    (in_each_byte * V::all(0x0101)).shift_down::<8>()
}
