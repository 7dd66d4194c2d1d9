//! The strengths of many hands at once.

use super::evaluate::wrong_count;
use super::kernel::Kernel;
use super::places::Places;
use super::ranking::Ranking;
use super::strength::Strength;
use crate::cards::{Card, CardError};

impl Strength {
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
        Self::of_many_by(Kernel::default(), hands, strengths)
    }

    fn of_many_by<const CARDS: usize>(
        kernel: Kernel,
        hands: &[[Card; CARDS]],
        strengths: &mut Vec<Self>,
    ) -> Result<(), CardError> {
        if !(5..=7).contains(&CARDS) {
            return Err(wrong_count(CARDS));
        }
        strengths.reserve(hands.len());
        for batch in hands.chunks(Places::MOST) {
            let numbers = &mut [0; Places::MOST][..batch.len()];
            let unranked = kernel.rank(batch.as_flattened(), CARDS, numbers);
            let start = strengths.len();
            strengths.extend(numbers.iter().map(|&number| Self::from_table(number, Ranking::Standard)));
            for place in unranked {
                match Self::of(&batch[place]) {
                    Ok(strength) => strengths[start + place] = strength,
                    Err(error) => {
                        strengths.truncate(start + place);
                        return Err(error);
                    }
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::CardSet;
    use crate::sweep::Random;

    fn assert_agrees<const CARDS: usize>(kernel: Kernel) {
        let (mut random, mut deck) = (Random::new(4), Vec::from_iter(CardSet::DECK.iter()));
        let hands: Vec<[Card; CARDS]> =
            (0..200_003).map(|_| random.choose(&mut deck, CARDS).try_into().unwrap()).collect();
        let mut strengths = Vec::new();
        Strength::of_many_by(kernel, &hands, &mut strengths).unwrap();
        assert!(strengths.into_iter().eq(hands.iter().map(|hand| Strength::of(hand).unwrap())));

        // Every two places of a hand, in every lane and past the last whole vector.
        for bad in 0..11 {
            for (first, second) in (0..CARDS).flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                let (mut some, mut strengths) = (hands[..11].to_vec(), Vec::new());
                some[bad][first] = some[bad][second];
                let result = Strength::of_many_by(kernel, &some, &mut strengths);
                assert_eq!((result, strengths.len()), (Err(CardError::Repeated(some[bad][first])), bad));
            }
        }
    }

    #[test]
    fn every_kernel_agrees_with_one_hand_at_a_time() {
        for kernel in [Kernel::portable(), Kernel::default()] {
            assert_agrees::<5>(kernel);
            assert_agrees::<6>(kernel);
            assert_agrees::<7>(kernel);
        }
        let four: [Card; 4] = crate::cards::parse_cards("As Ks Qs Js").unwrap().try_into().unwrap();
        assert_eq!(Strength::of_many(&[four], &mut Vec::new()), Err(wrong_count(4)));
    }
}
