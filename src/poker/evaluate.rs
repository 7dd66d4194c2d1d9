//! From five, six or seven cards to their strength: of one hand, or of many at once.
//!
//! The keys of the cards are added up, and the sum goes through a perfect hash. A flush is looked up by the
//! ranks in its suit instead. `layout.rs` says what a key holds. A slice of hands goes to a kernel.

use std::ops::BitAnd;

use bytemuck::must_cast;
use wide::{u8x16, u64x2};

use super::kernel::{HANDS_AT_ONCE, HANDS_PER_BATCH, Kernel};
use super::layout::{FLUSH_MARK, SUIT_COUNTERS};
use super::ranking::Ranking;
use super::strength::Strength;
use super::tables::{key_and_bit, suit_key};
use crate::cards::{Card, CardError, CardSet, Suit};

impl Strength {
    /// The strength of five, six or seven different cards, in any order.
    ///
    /// ```
    /// use cardsweep::cards::parse_cards;
    /// use cardsweep::holdem::{Category, Strength};
    ///
    /// let strength = Strength::of(&parse_cards("Ks Kh Kd 4d 4c 9s 2h")?)?;
    /// assert_eq!((strength.category(), strength.rank()), (Category::FullHouse, 188));
    /// # Ok::<(), cardsweep::cards::CardError>(())
    /// ```
    #[inline]
    pub fn of(cards: &[Card]) -> Result<Self, CardError> {
        Self::in_ranking(cards, Ranking::Standard)
    }

    /// The caller has checked that the cards are in the deck of `ranking`.
    #[inline]
    pub(crate) fn in_ranking(cards: &[Card], ranking: Ranking) -> Result<Self, CardError> {
        let sum = CardSum::of(cards);
        let number = match sum.suits_with_at_least(5).first() {
            None => ranking.tables().without_flush(sum.key()),
            Some(suit) => ranking.tables().flush(sum.ranks_in(suit)),
        };
        if sum.has_repeat() || !(5..=7).contains(&cards.len()) {
            return Err(why_refused(cards));
        }
        Ok(Self::from_table(number, ranking))
    }

    /// Appends the strength of each of `hands`, of five, six or seven different cards, to `strengths`. For
    /// more than a few dozen hands it is faster than [`of`](Self::of). It stops at the first bad hand, so after an
    /// error the length of `strengths` tells which that is.
    ///
    /// ```
    /// use cardsweep::cards::parse_cards;
    /// use cardsweep::holdem::Strength;
    ///
    /// let cards = parse_cards("Ks Kh Kd 4d 4c  Ac Kc Qc Jc Tc")?;
    /// let mut strengths = Vec::new();
    /// Strength::of_many(cards.as_chunks::<5>().0, &mut strengths)?;
    /// assert_eq!([strengths[0].rank(), strengths[1].rank()], [188, 1]);
    /// # Ok::<(), cardsweep::cards::CardError>(())
    /// ```
    pub fn of_many<const CARDS: usize>(
        hands: &[[Card; CARDS]],
        strengths: &mut Vec<Self>,
    ) -> Result<(), CardError> {
        Self::of_many_by(Kernel::default(), Ranking::Standard, hands, strengths)
    }

    pub(crate) fn of_many_by<const CARDS: usize>(
        kernel: Kernel,
        ranking: Ranking,
        hands: &[[Card; CARDS]],
        strengths: &mut Vec<Self>,
    ) -> Result<(), CardError> {
        if !(5..=7).contains(&CARDS) {
            return Err(wrong_count(CARDS));
        }
        strengths.reserve(hands.len());
        let (mut sets, mut numbers) = ([CardSet::EMPTY; HANDS_PER_BATCH], [0; HANDS_PER_BATCH]);
        for batch in hands.chunks(HANDS_PER_BATCH) {
            let padded = batch.len().next_multiple_of(HANDS_AT_ONCE);
            kernel.gather(batch, &mut sets);
            if ranking != Ranking::Standard {
                // A card from outside the deck then leaves its hand short, as a repeated one does.
                sets = sets.map(|set| set & ranking.deck());
            }
            kernel.rank(ranking, &sets[..padded], CARDS, &mut numbers[..padded]);
            let good = count_before_zero(&numbers[..batch.len()]);
            strengths.extend(numbers[..good].iter().map(|&number| Self::from_table(number, ranking)));
            if let Some(bad) = batch.get(good) {
                ranking.check_in_deck(CardSet::from_iter(*bad))?;
                return Err(why_refused(bad));
            }
        }
        Ok(())
    }
}

#[inline]
fn count_before_zero(numbers: &[u16]) -> usize {
    if numbers.contains(&0) {
        numbers.iter().take_while(|&&number| number != 0).count()
    } else {
        numbers.len()
    }
}

#[cold]
fn why_refused(cards: &[Card]) -> CardError {
    CardSet::of(cards).err().unwrap_or(wrong_count(cards.len()))
}

pub(crate) fn wrong_count(found: usize) -> CardError {
    CardError::Count { expected: "5 to 7 cards", found }
}

/// The standard strength of `cards`, which the caller knows to be five, six or seven.
#[inline]
pub(crate) fn evaluate(cards: CardSet) -> Strength {
    Ranking::Standard.evaluate(cards)
}

impl Ranking {
    /// The strength of `cards`, which the caller knows to be five, six or seven of the deck.
    #[inline]
    pub(crate) fn evaluate(self, cards: CardSet) -> Strength {
        let (key, tables) = (key(cards), self.tables());
        if (key as u8) < FLUSH_MARK {
            return Strength::from_table(tables.without_flush(key), self);
        }
        // Seven cards that hold a flush have too few others for a full house or four of a kind,
        // so the flush suit alone decides. The other suits look up 0.
        let number = Suit::ALL.iter().fold(0, |number, &suit| number | tables.flush(cards.ranks_in(suit)));
        Strength::from_table(number, self)
    }
}

/// The sum of the cards' rank keys, with the flush mark if they hold a flush.
#[inline]
pub(crate) fn key(cards: CardSet) -> u64 {
    Suit::ALL.iter().fold(0, |key, &suit| key.wrapping_add(suit_key(cards.ranks_in(suit))))
}

/// Equal for up to seven cards that have the same ranks, and different for any others.
#[inline]
pub(crate) fn rank_sum(cards: CardSet) -> u64 {
    key(cards) & !u64::from(FLUSH_MARK)
}

/// Of each vector, the first word is about the cards' keys and the second about their bits in a set.
#[derive(Clone, Copy)]
pub(crate) struct CardSum {
    sum: u64x2,
    union: u64x2,
}

impl CardSum {
    #[inline]
    pub(crate) fn of(cards: &[Card]) -> Self {
        let (mut sum, mut union) = (u64x2::ZERO, u64x2::ZERO);
        for &card in cards {
            sum += key_and_bit(card);
            union |= key_and_bit(card);
        }
        Self { sum, union }
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, union: self.union | other.union }
    }

    #[inline]
    pub(crate) fn key(self) -> u64 {
        self.sum.to_array()[0]
    }

    /// A repeated card makes the sum of the cards' bits differ from their union.
    #[inline]
    pub(crate) fn has_repeat(self) -> bool {
        const SECOND_WORD: u32 = 0xff00;
        let equal_bytes = u8x16::simd_eq(must_cast(self.sum), must_cast::<_, u8x16>(self.union)).to_bitmask();
        equal_bytes < SECOND_WORD
    }

    /// One bit for each rank in `suit`.
    #[inline]
    pub(crate) fn ranks_in(self, suit: Suit) -> u16 {
        (self.union.to_array()[1] >> (16 * suit as u32)) as u16
    }

    /// It holds for up to seven cards.
    #[inline]
    pub(crate) fn suits_with_at_least(self, count: u64) -> Suits {
        // Raised so far, a four-bit counter reaches 8, and sets its top bit, with the last of those cards.
        Suits(self.key().wrapping_add((0x1111 * (8 - count)) << SUIT_COUNTERS) & 0x8888 << SUIT_COUNTERS)
    }
}

/// Some suits: the top bit of each one's counter in a key.
#[derive(Clone, Copy)]
pub(crate) struct Suits(u64);

impl Suits {
    #[inline]
    pub(crate) fn first(self) -> Option<Suit> {
        (self.0 != 0).then(|| Suit::ALL[(self.0.trailing_zeros() - SUIT_COUNTERS) as usize / 4 % 4])
    }
}

impl BitAnd for Suits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::CardSet;
    use crate::cards::Rank;
    use crate::poker::ranking::{Class, classify};
    use crate::sweep::Multisets;
    use crate::sweep::Random;

    const RANKINGS: [Ranking; 3] = [Ranking::Standard, Ranking::ShortDeck, Ranking::ShortDeckTripsHigh];

    fn best_of(cards: &[Card], ranking: Ranking) -> Class {
        if let Ok(five) = cards.try_into() {
            return classify(five, ranking);
        }
        let without = |index: usize| best_of(&[&cards[..index], &cards[index + 1..]].concat(), ranking);
        (0..cards.len()).map(without).max().unwrap()
    }

    fn class_of(strength: Strength, ranking: Ranking) -> Class {
        let category = strength.category();
        Class { height: ranking.height(category), category, ranks: strength.ranks() }
    }

    /// In every ranking whose deck has the cards.
    fn assert_agrees(cards: &[Card]) {
        let set = CardSet::of(cards).unwrap();
        for ranking in RANKINGS.into_iter().filter(|ranking| (set - ranking.deck()).is_empty()) {
            let strength = Strength::in_ranking(cards, ranking).unwrap();
            assert_eq!(class_of(strength, ranking), best_of(cards, ranking), "{cards:?}");
            assert_eq!(ranking.evaluate(set), strength);
        }
    }

    #[test]
    fn strengths_are_in_the_order_of_the_rules() {
        assert_eq!(RANKINGS.map(|ranking| Strength::all_in(ranking).count()), [7_462, 1_404, 1_404]);
        for ranking in RANKINGS {
            let classes = Strength::all_in(ranking).map(|strength| class_of(strength, ranking));
            assert!(classes.is_sorted_by(|better, worse| better > worse));
        }
    }

    #[test]
    fn every_five_card_hand_agrees_with_the_reference() {
        let deck: Vec<Card> = CardSet::DECK.iter().collect();
        let hands = Multisets::new(48, 5).map(|gaps| std::array::from_fn::<_, 5, _>(|n| deck[gaps[n] + n]));
        assert_eq!(hands.inspect(|hand| assert_agrees(hand)).count(), 2_598_960);
    }

    #[test]
    fn every_six_and_seven_card_class_without_a_flush_agrees() {
        for (size, classes) in [(6, 18_395), (7, 49_205)] {
            let hands = Multisets::new(13, size)
                .map(|ranks| {
                    Vec::from_iter((0..size).map(|n| Card::new(Rank::ALL[ranks[n]], Suit::ALL[n % 4])))
                })
                .filter(|hand| CardSet::of(hand).is_ok());
            assert_eq!(hands.inspect(|hand| assert_agrees(hand)).count(), classes);
        }
    }

    #[test]
    fn every_six_and_seven_card_class_with_a_flush_agrees() {
        for mask in (0..1u16 << 13).filter(|mask| (5..=7).contains(&mask.count_ones())) {
            let suit = usize::from(mask) % 4;
            let suited = CardSet::suited(Suit::ALL[suit], mask);
            for others in (0..=7 - suited.len()).flat_map(|count| Multisets::new(13, count)) {
                let others = others
                    .iter()
                    .zip(1..)
                    .map(|(&rank, n)| Card::new(Rank::ALL[rank], Suit::ALL[(suit + n) % 4]));
                assert_agrees(&Vec::from_iter(suited.iter().chain(others)));
            }
        }
    }

    #[test]
    fn repeats_and_wrong_counts_are_refused() {
        let deck: Vec<Card> = CardSet::DECK.iter().collect();
        for count in (0..5).chain(8..=52) {
            assert!(
                matches!(Strength::of(&deck[..count]), Err(CardError::Count { found, .. }) if found == count)
            );
        }
        let mut royal = crate::cards::parse_cards("As Ks Qs Js Ts").unwrap();
        royal.push(royal[0]);
        assert_eq!(Strength::of(&royal), Err(CardError::Repeated(royal[0])));
    }

    fn assert_kernel_agrees<const CARDS: usize>(kernel: Kernel) {
        let (mut random, mut deck) = (Random::new(4), Vec::from_iter(CardSet::DECK.iter()));
        let hands: Vec<[Card; CARDS]> =
            (0..200_003).map(|_| random.choose(&mut deck, CARDS).try_into().unwrap()).collect();
        let mut strengths = Vec::new();
        Strength::of_many_by(kernel, Ranking::Standard, &hands, &mut strengths).unwrap();
        assert!(strengths.into_iter().eq(hands.iter().map(|hand| Strength::of(hand).unwrap())));

        // Every two places of a hand, in every lane and past the last whole vector.
        for bad in 0..19 {
            for (first, second) in (0..CARDS).flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                let (mut some, mut strengths) = (hands[..19].to_vec(), Vec::new());
                some[bad][first] = some[bad][second];
                let result = Strength::of_many_by(kernel, Ranking::Standard, &some, &mut strengths);
                assert_eq!((result, strengths.len()), (Err(CardError::Repeated(some[bad][first])), bad));
            }
        }
    }

    #[test]
    fn every_kernel_agrees_with_one_hand_at_a_time() {
        for kernel in Kernel::all() {
            assert_kernel_agrees::<5>(kernel);
            assert_kernel_agrees::<6>(kernel);
            assert_kernel_agrees::<7>(kernel);
        }
        let four: [Card; 4] = crate::cards::parse_cards("As Ks Qs Js").unwrap().try_into().unwrap();
        assert_eq!(Strength::of_many(&[four], &mut Vec::new()), Err(wrong_count(4)));
    }
}
