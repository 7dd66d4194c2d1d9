//! The overview's section on how hold'em's starting hands hit the flop.

use cardsweep::holdem::hits::{ClassCounts, ClassSet, HandClass, StartingHandHits};

use super::hand_grid::{GridHand, Group, HandGrid, Line};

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
