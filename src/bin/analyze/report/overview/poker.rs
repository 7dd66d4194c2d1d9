//! The overview's sections on hold'em, on how its starting hands hit the flop and when they push, and on Omaha and short deck.

use cardsweep::cards::Suit;
use cardsweep::holdem::hits::{ClassCounts, ClassSet, HandClass, StartingHandHits};
use cardsweep::holdem::{Preflop, StartingHand};
use cardsweep::omaha::PreflopRow;
use cardsweep::poker::{Category, CategoryCounts};
use cardsweep::tournament::HeadsUpRow;

use super::charts::{GridHand, Group, HandGrid, Line, filters};
use crate::output::percent;

/// The log scale runs from one in a million to certainty.
const DECADES: usize = 6;

#[derive(askama::Template)]
#[template(path = "overview/holdem.html")]
pub struct Holdem<'a> {
    /// The categories of hands of 5, 6 and 7 cards.
    pub by_size: [(usize, CategoryCounts); 3],
    pub by_starting_hand: &'a [(StartingHand, CategoryCounts)],
    pub preflop: &'a Preflop,
}

impl Holdem<'_> {
    fn equity_grid(&self) -> HandGrid {
        let mut hands = Vec::new();
        for (hand, counts) in self.by_starting_hand {
            let line =
                |category: &Category| Line { name: category.to_string(), chance: chance(counts, category) };
            hands.push(GridHand {
                hand: *hand,
                figure: self.preflop.against_random(*hand).equity(),
                groups: vec![Group { heading: "Category", lines: Category::ALL.iter().map(line).collect() }],
            });
        }
        HandGrid {
            id_prefix: "",
            title: "Equity against one random hand, all in before the flop",
            remark: "Each hand's share of the pot, in percent.",
            figure_name: "equity",
            outcome: "makes by the river",
            band_edges: [40, 45, 50, 55, 60, 65, 70],
            full_bar: 50,
            hands,
        }
    }
}

/// Where a chance lies across the chart.
fn on_log_scale(chance: f64) -> String {
    format!("{:.2}%", 100.0 + 100.0 * libm::log10(chance) / DECADES as f64)
}

/// Each power of ten on the scale, and its label.
fn decades() -> impl Iterator<Item = (f64, String)> {
    (0..=DECADES as u32)
        .rev()
        .map(|power| f64::from(10u32.pow(power)))
        .map(|one_in| (1.0 / one_in, format!("{}%", 100.0 / one_in)))
}

fn chance(counts: &CategoryCounts, category: &Category) -> f64 {
    counts.hands(*category) as f64 / counts.total() as f64
}

#[derive(askama::Template)]
#[template(path = "overview/flop.html")]
pub struct Flop<'a> {
    /// Counted with [`Self::hit_classes`].
    pub hits: &'a [StartingHandHits],
}

impl Flop<'_> {
    /// What the page calls a hit. The template says the same in words.
    pub fn hit_classes() -> ClassSet {
        "top pair+, flush draw, open-ended".parse().expect("these are classes")
    }

    fn hit_grid(&self) -> HandGrid {
        let hit_classes = Self::hit_classes();
        let other_classes: ClassSet =
            HandClass::ALL.into_iter().filter(|&class| !hit_classes.contains(class)).collect();

        let mut hands = Vec::new();
        for row in self.hits {
            hands.push(GridHand {
                hand: row.hand,
                figure: row.hit_chance,
                groups: vec![
                    group("A hit", hit_classes, &row.counts),
                    group("No hit by itself", other_classes, &row.counts),
                ],
            });
        }
        HandGrid {
            id_prefix: "hit-",
            title: "How often each starting hand hits the flop",
            remark: "The share of all flops, in percent.",
            figure_name: "hits",
            outcome: "makes on the flop",
            band_edges: [15, 20, 25, 30, 35, 40, 50],
            full_bar: 100,
            hands,
        }
    }
}

fn group(heading: &'static str, classes: ClassSet, counts: &ClassCounts) -> Group {
    let line = |class: HandClass| Line { name: class.to_string(), chance: counts.share(class) };
    Group { heading, lines: classes.iter().map(line).collect() }
}

#[derive(askama::Template)]
#[template(path = "overview/push_fold.html")]
pub struct PushFold<'a> {
    pub rows: &'a [HeadsUpRow],
}

struct StackChart<'a> {
    player: &'static str,
    action: &'static str,
    cells: Vec<StackCell<'a>>,
}

/// The stacks at which a hand goes all-in.
struct StackCell<'a> {
    hand: StartingHand,
    stacks: &'a [u64],
}

impl PushFold<'_> {
    fn charts(&self) -> [StackChart<'_>; 2] {
        let pushes = self.rows.iter().map(|row| StackCell { hand: row.hand, stacks: &row.pushes });
        let calls = self.rows.iter().map(|row| StackCell { hand: row.hand, stacks: &row.calls });
        [
            StackChart { player: "small blind", action: "pushes", cells: pushes.collect() },
            StackChart { player: "big blind", action: "calls", cells: calls.collect() },
        ]
    }
}

impl StackCell<'_> {
    fn deepest(&self) -> u64 {
        self.stacks.last().copied().unwrap_or(0)
    }

    fn has_gap(&self) -> bool {
        self.stacks.len() as u64 != self.deepest()
    }

    fn class(&self) -> &'static str {
        match self.stacks.len() as u64 {
            HeadsUpRow::DEEPEST => "in",
            10.. => "short",
            _ => "out",
        }
    }

    /// As in "1–2, 5–12".
    fn spans(&self) -> String {
        let span = |run: &[u64]| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        };
        Vec::from_iter(self.stacks.chunk_by(|a, b| a + 1 == *b).map(span)).join(", ")
    }
}

/// Of Omaha's best starting hands, and again of its worst.
const HANDS_SHOWN: usize = 10;

#[derive(askama::Template)]
#[template(path = "overview/variants.html")]
pub struct Variants<'a> {
    pub holdem: CategoryCounts,
    pub omaha: CategoryCounts,
    pub short_deck: CategoryCounts,
    /// Best first.
    pub omaha_hands: &'a [PreflopRow],
}

/// Some of Omaha's starting hands, in order.
struct HandList<'a> {
    title: &'static str,
    first_place: usize,
    rows: &'a [PreflopRow],
}

impl Variants<'_> {
    fn games(&self) -> [(&'static str, &CategoryCounts); 3] {
        [("Hold'em", &self.holdem), ("Omaha", &self.omaha), ("Short deck", &self.short_deck)]
    }

    fn best_and_worst(&self) -> [HandList<'_>; 2] {
        let above_worst = self.omaha_hands.len() - HANDS_SHOWN;
        [
            HandList { title: "The best", first_place: 1, rows: &self.omaha_hands[..HANDS_SHOWN] },
            HandList {
                title: "The worst",
                first_place: above_worst + 1,
                rows: &self.omaha_hands[above_worst..],
            },
        ]
    }
}

fn is_red(suit: Suit) -> bool {
    matches!(suit, Suit::Hearts | Suit::Diamonds)
}
