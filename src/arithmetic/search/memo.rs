//! The trees already found for some cards and a value.

use std::ops::Range;

use foldhash::{HashMap, HashMapExt};

use super::node::NodeId;
use super::splits::Part;
use crate::arithmetic::fraction::Fraction;

pub(super) struct Memo {
    /// Where each list lies in `trees`.
    lists: HashMap<(Part, Fraction), Range<usize>>,
    /// All the lists, end to end, so that none needs an allocation of its own.
    trees: Vec<NodeId>,
}

impl Memo {
    #[inline]
    pub(super) fn with_capacity(lists: usize) -> Self {
        Self { lists: HashMap::with_capacity(lists), trees: Vec::new() }
    }

    #[inline]
    pub(super) fn get(&self, part: Part, value: Fraction) -> Option<&[NodeId]> {
        let list = self.lists.get(&(part, value))?;
        Some(&self.trees[list.clone()])
    }

    #[inline]
    pub(super) fn insert(&mut self, part: Part, value: Fraction, trees: &[NodeId]) {
        let start = self.trees.len();
        self.trees.extend_from_slice(trees);
        self.lists.insert((part, value), start..self.trees.len());
    }

    pub(super) fn clear(&mut self) {
        self.lists.clear();
        self.trees.clear();
    }
}
