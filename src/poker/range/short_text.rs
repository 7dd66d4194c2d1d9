//! Writing a range the way players do.

use super::weights::{Range, weighted};
use crate::cards::Rank;
use crate::poker::holding::{Holding, StartingHand};

impl Range {
    /// The shortest usual spelling: pairs, then the other starting hands, then single holdings.
    /// It names no holding twice, and reads back as exactly this range, with no warning.
    ///
    /// ```
    /// let range: cardsweep::holdem::Range = "AA KK QQ A2s A3s A4s AKo@50 QhJd".parse()?;
    /// assert_eq!(range.short_text(), "QQ+,A4s-A2s,AKo:0.5,QhJd");
    /// # Ok::<(), cardsweep::holdem::RangeError>(())
    /// ```
    pub fn short_text(&self) -> String {
        if let [(_, weight), others @ ..] = self.holdings()
            && self.holdings().len() == Holding::COUNT
            && others.iter().all(|(_, other)| other == weight)
        {
            return weighted("random", *weight);
        }

        let mut whole_weights = [None; StartingHand::COUNT];
        let mut single_holdings = Vec::new();
        for alike in self.by_starting_hand() {
            match Self::whole_weight(alike) {
                Some(weight) => whole_weights[alike[0].0.starting_hand().index()] = Some(weight),
                None => {
                    single_holdings.extend(alike.iter().map(|&(holding, weight)| weighted(holding, weight)))
                }
            }
        }
        let weight_of = |high, low, suited| whole_weights[StartingHand::new(high, low, suited).index()];

        let mut items = Vec::new();
        for run in runs(&Rank::ALL, |rank| weight_of(rank, rank, false)) {
            items.push(run.text(Rank::Ace, |rank| format!("{rank}{rank}")));
        }
        let mut offsuit_items = Vec::new();
        for high in Rank::ALL.into_iter().rev() {
            let kickers = &Rank::ALL[..high as usize];
            let Some(&best_kicker) = kickers.last() else { break };
            let text = |run: &Run, suits: &str| run.text(best_kicker, |low| format!("{high}{low}{suits}"));
            let suited = runs(kickers, |low| weight_of(high, low, true));
            let offsuit = runs(kickers, |low| weight_of(high, low, false));
            for run in &suited {
                items.push(text(run, if offsuit.contains(run) { "" } else { "s" }));
            }
            for run in offsuit.iter().filter(|run| !suited.contains(run)) {
                offsuit_items.push(text(run, "o"));
            }
        }
        [items, offsuit_items, single_holdings].concat().join(",")
    }
}

/// Neighbouring pairs, or neighbouring kickers, of one weight.
#[derive(PartialEq)]
struct Run {
    highest: Rank,
    lowest: Rank,
    weight: f64,
}

impl Run {
    /// A run that reaches the `best` rank there can be is written with a plus.
    fn text(&self, best: Rank, name: impl Fn(Rank) -> String) -> String {
        let hands = if self.highest == self.lowest {
            name(self.lowest)
        } else if self.highest == best {
            format!("{}+", name(self.lowest))
        } else {
            format!("{}-{}", name(self.highest), name(self.lowest))
        };
        weighted(hands, self.weight)
    }
}

/// The runs among `ranks`, which ascend, from the highest down.
fn runs(ranks: &[Rank], weight_of: impl Fn(Rank) -> Option<f64>) -> Vec<Run> {
    let mut runs = Vec::new();
    for alike in ranks.chunk_by(|&lower, &higher| weight_of(lower) == weight_of(higher)).rev() {
        if let Some(weight) = weight_of(alike[0]) {
            runs.push(Run { highest: alike[alike.len() - 1], lowest: alike[0], weight });
        }
    }
    runs
}
