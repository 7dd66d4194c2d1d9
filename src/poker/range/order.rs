//! The holdings of a deck, in the order that percentages follow.

use std::sync::LazyLock;

use super::class::HandClass;
use crate::cards::Rank;
use crate::poker::holding::Holding;

/// Every holding of one deck. A range that is read against it names no others.
pub(crate) struct HandOrder {
    /// Best starting hand first.
    pub(super) best_first: Vec<Holding>,
    /// How many holdings each of those starting hands has.
    combos: Vec<usize>,
    /// The deck has every card from this rank up.
    pub(super) lowest: Rank,
}

impl HandOrder {
    /// From a table as `examples/hand_order.rs` writes it.
    pub(crate) fn from_table(csv: &str) -> Self {
        let mut order = Self { best_first: Vec::new(), combos: Vec::new(), lowest: Rank::Ace };
        let names = csv.lines().skip(1).filter_map(|line| line.split(',').next());
        for hand in names.flat_map(HandClass::parse) {
            let holdings = hand.holdings();
            order.combos.push(holdings.len());
            order.best_first.extend(holdings);
            order.lowest = order.lowest.min(hand.low);
        }
        order
    }

    pub(super) fn holdem() -> &'static Self {
        static ORDER: LazyLock<HandOrder> =
            LazyLock::new(|| HandOrder::from_table(include_str!("order.csv")));
        &ORDER
    }

    pub(super) fn has(&self, holding: Holding) -> bool {
        let [_, low] = holding.cards();
        low.rank() >= self.lowest
    }

    /// The holdings that are among the best `to` percent, but not among the best `from` percent.
    pub(super) fn between(&self, from: f64, to: f64) -> &[Holding] {
        let holdings_in = |percentage| self.combos[..count_of_best(percentage, &self.combos)].iter().sum();
        &self.best_first[holdings_in(from)..holdings_in(to)]
    }
}

/// How many whole starting hands, with these numbers of `combos`, come nearest to `percentage` of all
/// combos; at least one, unless it is 0.
pub(crate) fn count_of_best(percentage: f64, combos: &[usize]) -> usize {
    if percentage == 0.0 {
        return 0;
    }
    let wanted = percentage / 100.0 * combos.iter().sum::<usize>() as f64;
    let mut taken = 0;
    for (count, &more) in combos.iter().enumerate() {
        if count > 0 && taken as f64 + more as f64 / 2.0 > wanted {
            return count;
        }
        taken += more;
    }
    combos.len()
}
