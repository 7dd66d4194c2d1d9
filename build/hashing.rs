//! The search for rank keys and the perfect hashes over them.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::layout::{PerfectHash, RowHash, SUIT_COUNTERS, StrengthHash};
use crate::strengths::RankCounts;

/// The bits of a key that `layout.rs` leaves to chance.
const RANDOM_BITS: u64 = u64::MAX << (SUIT_COUNTERS + 16) | 0xffff_0000;

pub struct RankKeys([u64; 13]);

impl RankKeys {
    pub fn of(&self, counts: RankCounts) -> u64 {
        counts.ranks().fold(0, |key, rank| key.wrapping_add(self.0[rank as usize]))
    }
}

pub struct Hashes {
    pub keys: RankKeys,
    pub strengths: Box<StrengthHash>,
    pub rows: Box<RowHash>,
}

/// Draws keys, from a fixed seed, until both hashes can be built on them. Their values are left at 0.
pub fn search(hands: &[RankCounts], row_cards: &[RankCounts]) -> Hashes {
    let mut random = SplitMix64::seed_from_u64(0);
    loop {
        let keys = RankKeys(std::array::from_fn(|_| random.next_u64() & RANDOM_BITS | 1));
        let Some(rows) = displace(row_cards.iter().map(|&cards| keys.of(cards))) else { continue };
        let Some(strengths) = displace(hands.iter().map(|&cards| keys.of(cards))) else { continue };
        return Hashes { keys, strengths, rows };
    }
}

/// The values that make `hash` give each of some keys its own.
pub fn values<const BUCKETS: usize, const SLOTS: usize>(
    hash: &PerfectHash<BUCKETS, SLOTS>,
    entries: impl Iterator<Item = (u64, u16)>,
) -> Vec<u16> {
    let mut values = vec![0; SLOTS];
    for (key, value) in entries {
        values[hash.slot_of(key)] = value;
    }
    values
}

/// Places the fullest buckets first, each at the first displacement where all of it fits.
fn displace<const BUCKETS: usize, const SLOTS: usize>(
    keys: impl Iterator<Item = u64>,
) -> Option<Box<PerfectHash<BUCKETS, SLOTS>>> {
    let slot = PerfectHash::<BUCKETS, SLOTS>::slot;
    let mut buckets = vec![Vec::new(); BUCKETS];
    for key in keys {
        buckets[PerfectHash::<BUCKETS, SLOTS>::bucket(key)].push(key);
    }
    let mut order: Vec<usize> = (0..BUCKETS).collect();
    order.sort_by_key(|&bucket| std::cmp::Reverse(buckets[bucket].len()));

    let mut hash = Box::new(PerfectHash { displacements: [0; BUCKETS], values: [0; SLOTS] });
    let mut taken = vec![false; SLOTS];
    for bucket in order {
        let fits = |&shift: &u16| buckets[bucket].iter().all(|&key| !taken[slot(key, shift)]);
        let displacement = (0..=u16::MAX).find(fits)?;
        hash.displacements[bucket] = displacement;
        for &key in &buckets[bucket] {
            let slot = slot(key, displacement);
            // Two keys of one bucket that share a slot do so at any displacement.
            if taken[slot] {
                return None;
            }
            taken[slot] = true;
        }
    }
    Some(hash)
}
