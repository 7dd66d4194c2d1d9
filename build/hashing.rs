//! The search for rank keys and the perfect hashes over them.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::layout::{PerfectHash, RowHash, SUIT_COUNTERS, StrengthHash};
use crate::rank_counts::RankCounts;
use crate::ranking::Ranking;

/// The bits of a key that `layout.rs` leaves to chance.
const RANDOM_BITS: u64 = u64::MAX << (SUIT_COUNTERS + 16) | 0xffff_ff00;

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

/// Draws keys, from a fixed seed, until both hashes can be built on them.
pub fn search(ranking: &Ranking, row_cards: &[RankCounts]) -> Hashes {
    let mut random = SplitMix64::seed_from_u64(0);
    loop {
        let keys = RankKeys(std::array::from_fn(|_| random.next_u64() & RANDOM_BITS | 1));
        let rows = displace(row_cards.iter().zip(0..).map(|(&counts, row)| (keys.of(counts), row)));
        let Some(rows) = rows else { continue };
        let strengths = displace(ranking.unsuited.iter().map(|(&counts, &number)| (keys.of(counts), number)));
        let Some(strengths) = strengths else { continue };
        return Hashes { keys, strengths, rows };
    }
}

/// Places the fullest buckets first, each at the first displacement where all of it fits.
fn displace<const BUCKETS: usize, const SLOTS: usize>(
    entries: impl Iterator<Item = (u64, u16)>,
) -> Option<Box<PerfectHash<BUCKETS, SLOTS>>> {
    let slot = PerfectHash::<BUCKETS, SLOTS>::slot;
    let mut buckets = vec![Vec::new(); BUCKETS];
    for (key, value) in entries {
        buckets[PerfectHash::<BUCKETS, SLOTS>::bucket(key)].push((key, value));
    }
    let mut order: Vec<usize> = (0..BUCKETS).collect();
    order.sort_by_key(|&bucket| std::cmp::Reverse(buckets[bucket].len()));

    let mut hash = Box::new(PerfectHash { displacements: [0; BUCKETS], values: [0; SLOTS] });
    let mut taken = vec![false; SLOTS];
    for bucket in order {
        let fits = |&shift: &u16| buckets[bucket].iter().all(|&(key, _)| !taken[slot(key, shift)]);
        let displacement = (0..=u16::MAX).find(fits)?;
        hash.displacements[bucket] = displacement;
        for &(key, value) in &buckets[bucket] {
            let slot = slot(key, displacement);
            // Two keys of one bucket that share a slot do so at any displacement.
            if taken[slot] {
                return None;
            }
            taken[slot] = true;
            hash.values[slot] = value;
        }
    }
    Some(hash)
}
