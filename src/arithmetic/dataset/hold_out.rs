//! Choosing the test rows, so that they share no numbers, or no target, with the training rows.

use std::hash::Hash;

use foldhash::HashMap;

use super::error::DatasetError;
use super::options::{HoldOut, Share};
use super::row::{DatasetRow, Split};
use crate::sweep::Random;

/// Moves about `share` of the rows to the test split. Unless that is none or all, each split gets some.
pub(super) fn hold_out(
    rows: &mut [DatasetRow],
    share: Share,
    hold_out: HoldOut,
    mut draws: Random,
) -> Result<(), DatasetError> {
    if share == Share::NONE || rows.is_empty() {
        return Ok(());
    }
    let groups = match hold_out {
        HoldOut::Numbers => Groups::by(rows, DatasetRow::hand),
        HoldOut::Target => Groups::by(rows, |row| row.target),
    };
    let is_test = if share.get() == 1.0 {
        vec![true; groups.sizes.len()]
    } else if groups.sizes.len() == 1 {
        return Err(DatasetError::NothingToHoldOut { hold_out });
    } else {
        choose_groups(&groups.sizes, share.of(rows.len()), &mut draws)
    };
    for (row, group) in rows.iter_mut().zip(groups.of_row) {
        if is_test[group] {
            row.split = Split::Test;
        }
    }
    Ok(())
}

/// The rows that have to stay together.
struct Groups {
    of_row: Vec<usize>,
    sizes: Vec<usize>,
}

impl Groups {
    fn by<Key: Hash + Eq>(rows: &[DatasetRow], key: impl Fn(&DatasetRow) -> Key) -> Self {
        let mut groups = Self { of_row: Vec::with_capacity(rows.len()), sizes: Vec::new() };
        let mut numbering = HashMap::default();
        for row in rows {
            let group = *numbering.entry(key(row)).or_insert(groups.sizes.len());
            if group == groups.sizes.len() {
                groups.sizes.push(0);
            }
            groups.sizes[group] += 1;
            groups.of_row.push(group);
        }
        groups
    }
}

/// Goes through two or more groups at random, and takes each that brings the rows nearer to `wanted`.
fn choose_groups(sizes: &[usize], wanted: usize, draws: &mut Random) -> Vec<bool> {
    let mut order = Vec::from_iter(0..sizes.len());
    draws.choose(&mut order, sizes.len());
    let mut is_chosen = vec![false; sizes.len()];
    let mut rows = 0;
    for &group in &order {
        if (rows + sizes[group]).abs_diff(wanted) < rows.abs_diff(wanted) {
            is_chosen[group] = true;
            rows += sizes[group];
        }
    }
    let is_one_sided = is_chosen.iter().all(|&chosen| chosen == is_chosen[0]);
    if is_one_sided && let Some(smallest) = order.into_iter().min_by_key(|&group| sizes[group]) {
        is_chosen[smallest] = !is_chosen[smallest];
    }
    is_chosen
}
