//! Dealing from the cards that the ranges leave: the players who may have any hand, and the board.

use super::seats::Seats;
use crate::cards::CardSet;
use crate::poker::equity::batch::{Batch, ByDeal};
use crate::poker::equity::deal::Deal;
use crate::poker::places::Places;
use crate::sweep::{Digits, Random};

const DRAWS_PER_WORD: usize = 4;

/// Every choice of so many of the cards that no player is sure to hold.
struct Choices {
    choices: Vec<CardSet>,
    digits: Digits<DRAWS_PER_WORD>,
}

impl Choices {
    fn new(deal: &Deal, cards: usize) -> Self {
        let mut choices = Vec::new();
        deal.undealt().for_each_subset(cards, |choice| choices.push(choice));
        // With too few cards left there is no choice, and then none is ever drawn.
        let limit = choices.len().max(1);
        Self { digits: Digits::new([limit; DRAWS_PER_WORD]), choices }
    }

    /// For each deal, draws until the cards are not yet `used`, and adds them to those and to `cards`.
    fn draw_for_each(&self, used: &mut [CardSet], cards: &mut ByDeal<CardSet>, random: &mut Random) {
        let mut drawn = [CardSet::EMPTY; Places::MOST];
        let mut words = random.words();
        for drawn in
            drawn.as_chunks_mut::<DRAWS_PER_WORD>().0.iter_mut().take(used.len().div_ceil(DRAWS_PER_WORD))
        {
            for (drawn, number) in drawn.iter_mut().zip(self.digits.of(self.digits.draw_word(&mut words))) {
                *drawn = self.choices[number];
            }
        }
        let mut clashing = Places::of(drawn.iter().zip(&*used).map(|(drawn, &used)| drawn.overlaps(used)));
        while !clashing.is_empty() {
            for place in std::mem::take(&mut clashing) {
                drawn[place] = self.choices[self.digits.of(self.digits.draw_word(&mut words))[0]];
                clashing.add_if(place, drawn[place].overlaps(used[place]));
            }
        }
        for ((used, cards), &drawn) in used.iter_mut().zip(cards).zip(&drawn) {
            *used = *used | drawn;
            *cards = *cards | drawn;
        }
    }
}

pub(super) struct RemainingCards {
    seats: Vec<usize>,
    hand_size: usize,
    board: CardSet,
    singles: Choices,
    pairs: Choices,
}

impl RemainingCards {
    pub(super) fn new(deal: &Deal, seats: &Seats) -> Self {
        let (singles, pairs) = (Choices::new(deal, 1), Choices::new(deal, 2));
        Self {
            seats: seats.with_any_hand.clone(),
            hand_size: deal.hand_size,
            board: deal.board,
            singles,
            pairs,
        }
    }

    pub(super) fn finish(&self, batch: &mut Batch, random: &mut Random) {
        let used = &mut batch.used[..batch.deals];
        for &seat in &self.seats {
            batch.hands[seat].fill(CardSet::EMPTY);
            self.draw(self.hand_size, used, &mut batch.hands[seat], random);
        }
        batch.boards.fill(self.board);
        self.draw(5 - self.board.len(), used, &mut batch.boards, random);
    }

    /// Two cards at a time take fewer draws.
    fn draw(&self, count: usize, used: &mut [CardSet], cards: &mut ByDeal<CardSet>, random: &mut Random) {
        for _ in 0..count / 2 {
            self.pairs.draw_for_each(used, cards, random);
        }
        if count % 2 == 1 {
            self.singles.draw_for_each(used, cards, random);
        }
    }
}
