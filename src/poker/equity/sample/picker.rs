//! Drawing from a list by weight in constant time, by Walker's alias method.

use std::hint::select_unpredictable;

use crate::sweep::Random;

/// A place is drawn evenly, and then either kept or exchanged for its alias.
#[derive(Clone, Copy)]
struct Alias {
    chance_to_keep: f64,
    place: usize,
}

pub(super) struct Picker {
    count: usize,
    /// Empty if all weights are equal.
    aliases: Vec<Alias>,
}

impl Picker {
    /// There is at least one weight, and all are above 0.
    pub(super) fn new(weights: &[f64]) -> Self {
        let count = weights.len();
        if weights.iter().all(|&weight| weight == weights[0]) {
            return Self { count, aliases: Vec::new() };
        }
        let mean = weights.iter().sum::<f64>() / count as f64;
        let mut left = Vec::from_iter(weights.iter().map(|weight| weight / mean));
        let (mut light, mut heavy): (Vec<_>, Vec<_>) = (0..count).partition(|&place| left[place] < 1.0);
        let mut aliases = Vec::from_iter((0..count).map(|place| Alias { chance_to_keep: 1.0, place }));
        // Each light place is topped up to the mean from a heavy one, which may then be light itself.
        while let (Some(place), Some(&donor)) = (light.pop(), heavy.last()) {
            aliases[place] = Alias { chance_to_keep: left[place], place: donor };
            left[donor] -= 1.0 - left[place];
            if left[donor] < 1.0 {
                light.extend(heavy.pop());
            }
        }
        Self { count, aliases }
    }

    pub(super) fn is_weighted(&self) -> bool {
        !self.aliases.is_empty()
    }

    #[inline(always)]
    pub(super) fn pick(&self, random: &mut Random) -> usize {
        let place = random.below(self.count);
        match self.aliases.get(place) {
            None => place,
            Some(alias) => select_unpredictable(random.fraction() < alias.chance_to_keep, place, alias.place),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_has_the_chance_of_its_weight() {
        let mut random = Random::new(3);
        for count in 2..200 {
            let weights = Vec::from_iter((0..count).map(|_| 1e-12f64.powf(random.fraction().powi(3))));
            let mut chances = vec![0.0; count];
            for (place, alias) in Picker::new(&weights).aliases.iter().enumerate() {
                chances[place] += alias.chance_to_keep / count as f64;
                chances[alias.place] += (1.0 - alias.chance_to_keep) / count as f64;
            }
            let total: f64 = weights.iter().sum();
            for (chance, weight) in chances.iter().zip(&weights) {
                assert!((chance * total / weight - 1.0).abs() < 1e-9);
            }
        }
    }
}
