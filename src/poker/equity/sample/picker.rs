//! Picking one of some items by its weight, in one step: Walker's alias method.

use std::hint::select_unpredictable;

use crate::sweep::Words;

/// Many lists of weighted items, numbered as they were added.
pub(super) struct Picker<Item> {
    lists: Vec<Span>,
    slots: Vec<Slot<Item>>,
}

/// Where one list lies among all.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) length: u32,
}

/// A slot is drawn evenly, and then gives its own item or its alias.
#[derive(Clone, Copy)]
struct Slot<Item> {
    /// Of its own, in parts of 2^32.
    chance: u32,
    own: Item,
    alias: Item,
}

impl<Item: Copy> Picker<Item> {
    pub(super) fn new() -> Self {
        Self { lists: Vec::new(), slots: Vec::new() }
    }

    /// Each weight is above 0.
    pub(super) fn add_list(&mut self, items: &[(Item, f64)]) {
        let start = self.slots.len();
        self.lists.push(Span { start: start as u32, length: items.len() as u32 });
        self.slots.extend(items.iter().map(|&(own, _)| Slot { chance: 0, own, alias: own }));

        let total: f64 = items.iter().map(|&(_, weight)| weight).sum();
        let mut left = Vec::from_iter(items.iter().map(|&(_, weight)| weight / total * items.len() as f64));
        let (mut light, mut heavy): (Vec<_>, Vec<_>) = (0..items.len()).partition(|&place| left[place] < 1.0);
        // Each light slot is topped up to the mean from a heavy one, which may then be light itself.
        while let (Some(place), Some(&donor)) = (light.pop(), heavy.last()) {
            let slot = &mut self.slots[start + place];
            slot.chance = (left[place] * 2f64.powi(32) + 0.5) as u32;
            slot.alias = items[donor].0;
            left[donor] -= 1.0 - left[place];
            if left[donor] < 1.0 {
                light.extend(heavy.pop());
            }
        }
    }

    /// From a `list` that is not empty.
    #[inline(always)]
    pub(super) fn pick(&self, list: usize, words: &mut Words) -> Item {
        let span = self.lists[list];
        let (place, fraction) = words.below_with_fraction(span.length);
        let slot = self.slots[span.start as usize + place];
        select_unpredictable(fraction < slot.chance, slot.own, slot.alias)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::Random;

    #[test]
    fn each_item_has_the_chance_of_its_weight() {
        let mut random = Random::new(3);
        for count in 1..200 {
            let items =
                Vec::from_iter((0..count).map(|item| (item, 1e-12f64.powf(random.fraction().powi(3)))));
            let mut picker = Picker::new();
            picker.add_list(&items);
            let mut chances = vec![0.0; count];
            for slot in picker.slots {
                let own = f64::from(slot.chance) / 2f64.powi(32);
                chances[slot.own] += own / count as f64;
                chances[slot.alias] += (1.0 - own) / count as f64;
            }
            let total: f64 = items.iter().map(|&(_, weight)| weight).sum();
            for (chance, (_, weight)) in chances.iter().zip(&items) {
                assert!((chance - weight / total).abs() < 2f64.powi(-32));
            }
        }
    }
}
