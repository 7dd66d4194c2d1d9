//! A range, and how it is written out: in full, or the way players do.

use std::borrow::Cow;
use std::fmt;

use crate::cards::{CardSet, Rank};
use crate::columns;
use crate::poker::holding::{Holding, StartingHand};
use crate::sweep::Lazy;
use crate::table::Cell;

/// Some holdings, each with a weight above 0 and at most 1.
///
/// # Grammar
///
/// Items stand apart by commas, semicolons or spaces, in any letter case. A holding that is named
/// twice counts once, with the later weight; a weight of 0 takes it out.
///
/// | Item | Holdings |
/// | --- | --- |
/// | `AhKh` | that one, in any spelling of cards |
/// | `AA`, `AKs`, `AKo`, `AK` | a pair; suited; offsuit; both |
/// | `TT+` | that pair and the higher ones |
/// | `ATs+` | the kicker rises: `ATs`, `AJs`, `AQs`, `AKs`. So `T9s+` is only `T9s` |
/// | `TT-77`, `A5s-A2s`, `T9s-65s` | a span of pairs, of kickers, or with one gap; either way round |
/// | `66-`, `A5s-` | the lower pairs too; the lower kickers too |
/// | `KXs`, `K*`, `AcT` | a king and a lower card of its suit; a king and any card; the ace of clubs and any ten |
/// | `QdQc+`, `Th9h-7h6h` | the same steps, in those suits |
/// | `random`, `*`, `any two` | all 1,326 |
/// | `15%` | the best starting hands by equity against three random hands, to the nearest whole hand |
/// | `5%-10%` | those in `10%` that are not in `5%` |
/// | `TT+!AA`, `{QQ+, AK}!AKo` | without the hands after the `!` |
/// | `AKs:0.5`, `AKs@50`, `[50]AKs,AQs[/50]`, `0.5(AKs,AQs)`, `50: AKs,AQs` | the same at half weight |
///
/// ```
/// let range: cardsweep::holdem::Range = "QQ+, AKs@50".parse()?;
/// assert_eq!(range.holdings().len(), 22);
/// assert_eq!(range.to_string().parse(), Ok(range));
/// # Ok::<(), cardsweep::holdem::RangeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    /// Borrowed for `random`, which a file may name on every row.
    holdings: Cow<'static, [(Holding, f64)]>,
}

impl Range {
    /// All 1,326 holdings.
    pub fn random() -> Self {
        static RANDOM: Lazy<Range> = Lazy::new(|| Range::from_weights(|_| 1.0));
        Self { holdings: Cow::Borrowed(RANDOM.holdings()) }
    }

    /// The holdings and their weights, in the order of [`StartingHand::all`].
    pub fn holdings(&self) -> &[(Holding, f64)] {
        &self.holdings
    }

    /// How much of a starting hand is in the range, from 0 to 1.
    pub fn share_of(&self, hand: StartingHand) -> f64 {
        self.share_without(hand, CardSet::EMPTY)
    }

    /// The same, among the holdings that have none of the `blocked` cards.
    pub(crate) fn share_without(&self, hand: StartingHand, blocked: CardSet) -> f64 {
        let mut weight = 0.0;
        for &(holding, more) in self.holdings() {
            if holding.starting_hand() == hand && !blocked.overlaps(holding.into()) {
                weight += more;
            }
        }
        weight / live_holdings(hand, blocked).max(1) as f64
    }

    /// The sum of its weights.
    pub fn combos(&self) -> f64 {
        self.holdings.iter().map(|&(_, weight)| weight).sum()
    }

    /// A row for each holding.
    pub fn rows(&self) -> Vec<HoldingRow> {
        self.holdings.iter().map(|&(holding, weight)| HoldingRow { holding, weight }).collect()
    }

    /// The holdings whose weight is above 0.
    pub(crate) fn from_weights(weight_of: impl Fn(Holding) -> f64) -> Self {
        let mut holdings = Vec::new();
        for &holding in Holding::all() {
            let weight = weight_of(holding);
            if weight > 0.0 {
                holdings.push((holding, weight));
            }
        }
        Self { holdings: holdings.into() }
    }

    /// The holdings that it `keeps`, with their weights; None if there are none.
    pub(crate) fn narrowed(&self, keeps: impl Fn(Holding) -> bool) -> Option<Self> {
        let holdings = Vec::from_iter(self.holdings.iter().copied().filter(|&(holding, _)| keeps(holding)));
        (!holdings.is_empty()).then(|| Self { holdings: holdings.into() })
    }

    /// The holdings, in one slice for each starting hand that has any.
    fn by_starting_hand(&self) -> impl Iterator<Item = &[(Holding, f64)]> {
        self.holdings.chunk_by(|(a, _), (b, _)| a.starting_hand() == b.starting_hand())
    }

    /// The weight of one of those slices, if it has just one, and is all that `blocked` leaves of its starting hand.
    fn whole_weight(alike: &[(Holding, f64)], blocked: CardSet) -> Option<f64> {
        let (first, weight) = alike[0];
        let is_whole = alike.len() == live_holdings(first.starting_hand(), blocked);
        (is_whole && alike.iter().all(|&(_, other)| other == weight)).then_some(weight)
    }

    /// Short text for a range that holds none of the `blocked` cards. It names a starting hand whole where only
    /// they take any of it, and then takes them out, so that it reads back as exactly this range on any board:
    /// `(77,KQs)!Ks*!7h*`.
    pub(crate) fn short_text_without(&self, blocked: CardSet) -> String {
        if self.holdings.len() == 1 {
            return self.short_text();
        }
        let mut weights = [0.0; Holding::COUNT];
        for alike in self.by_starting_hand() {
            if let Some(weight) = Self::whole_weight(alike, blocked) {
                alike[0].0.starting_hand().holdings().for_each(|holding| weights[holding.index()] = weight);
            } else {
                alike.iter().for_each(|&(holding, weight)| weights[holding.index()] = weight);
            }
        }
        let mut whole = Self::from_weights(|holding| weights[holding.index()]);
        let hands = whole.short_text();

        let mut exclusions = String::new();
        for card in blocked.iter() {
            let before = whole.holdings.len();
            whole.holdings.to_mut().retain(|(holding, _)| !holding.cards().contains(&card));
            if whole.holdings.len() < before {
                exclusions += &format!("!{card}*");
            }
        }
        if exclusions.is_empty() { hands } else { format!("({hands}){exclusions}") }
    }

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
            match Self::whole_weight(alike, CardSet::EMPTY) {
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

impl From<Holding> for Range {
    fn from(holding: Holding) -> Self {
        Self { holdings: vec![(holding, 1.0)].into() }
    }
}

/// Names each starting hand that is whole and of one weight, and otherwise its holdings.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = Vec::new();
        for alike in self.by_starting_hand() {
            if let Some(weight) = Self::whole_weight(alike, CardSet::EMPTY) {
                items.push(weighted(alike[0].0.starting_hand(), weight));
            } else {
                items.extend(alike.iter().map(|&(holding, weight)| weighted(holding, weight)));
            }
        }
        f.write_str(&items.join(","))
    }
}

fn live_holdings(hand: StartingHand, blocked: CardSet) -> usize {
    hand.holdings().filter(|&holding| !blocked.overlaps(holding.into())).count()
}

fn weighted(name: impl fmt::Display, weight: f64) -> String {
    if weight == 1.0 { name.to_string() } else { format!("{name}:{weight}") }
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

/// One holding of a range.
#[derive(Clone, Copy, Debug)]
pub struct HoldingRow {
    holding: Holding,
    weight: f64,
}

columns! {
    HoldingRow as row {
        "hand": Text => Cell::Cards(&row.holding.to_string()),
        "weight": Share => Cell::Real(row.weight),
    }
}
