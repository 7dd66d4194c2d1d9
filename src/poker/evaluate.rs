//! From five, six or seven cards to their strength, by perfect hash.

use super::card_sum::CardSum;
use super::layout::FLUSH_MARK;
use super::ranking::Ranking;
use super::strength::Strength;
use super::tables::suit_key;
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

#[cfg(test)]
mod tests {
    use super::super::reference::{Class, classify};
    use super::*;
    use crate::cards::Rank;
    use crate::sweep::Multisets;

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
}
