//! Generates the hold'em tables from the reference ranking, so that the program
//! builds nothing when it starts. `src/holdem/tables.rs` says what each table holds.

// The shared files also hold items that only the run time needs.
#[allow(dead_code)]
#[path = "../src/cards/card.rs"]
mod cards;
#[allow(dead_code)]
#[path = "../src/holdem/category.rs"]
mod category;
#[allow(dead_code)]
#[path = "../src/holdem/layout.rs"]
mod layout;
#[path = "../src/holdem/reference.rs"]
mod reference;

mod hashing;
mod ranking;

use std::{env, fs, io, path::Path};

use cards::{Card, Rank, Suit};
use category::Category;
use layout::{FLUSH_MARK, LANES, ROW_SUIT_LENGTHS, SUIT_COUNTERS, SUIT_MASKS};
use ranking::{RankCounts, Ranking};

fn main() -> io::Result<()> {
    // Cargo runs the script again whenever it recompiles it; nothing else matters.
    println!("cargo::rerun-if-changed=build");

    let ranking = Ranking::new();
    let prefixes: Vec<RankCounts> = (0..=5).flat_map(RankCounts::all).collect();
    let hashes = hashing::search(&ranking, &prefixes);
    let masks = || 0..SUIT_MASKS as u16;

    write("rank_displacements", hashes.ranks.displacements)?;
    write("rank_values", hashes.ranks.values)?;
    write("row_displacements", hashes.rows.displacements)?;
    write("row_values", hashes.rows.values)?;
    write("flushes", masks().map(|mask| ranking.flush(mask)))?;
    write("lanes", (0..=ranking.classes.len() as u16).map(|rank| ranking.lane(rank)))?;

    let suit_keys = masks().map(|mask| {
        let mark = if mask.count_ones() >= 5 { FLUSH_MARK } else { 0 };
        hashes.keys.of(RankCounts::of_mask(mask)).wrapping_add(mark.into())
    });
    write("suit_keys", suit_keys)?;

    let mut card_keys = [0; 257];
    for card in Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Card::new(rank, suit))) {
        let key = hashes.keys.of(RankCounts::of_mask(1 << card.rank() as u32));
        card_keys[card.offset()] = key + (1 << (SUIT_COUNTERS + 4 * card.suit() as u32));
        card_keys[card.offset() + 1] = card.bit();
    }
    write("cards", card_keys)?;

    let class_ranks = ranking.classes.iter().flat_map(|(_, ranks)| ranks.map(|rank| rank as u8));
    write("class_ranks", class_ranks)?;

    let mut by_length: Vec<u16> = masks().collect();
    by_length.sort_by_key(|mask| mask.count_ones());
    write("masks_by_length", by_length)?;

    for length in ROW_SUIT_LENGTHS {
        let added: Vec<RankCounts> =
            masks().filter(|mask| mask.count_ones() as usize == length).map(RankCounts::of_mask).collect();
        let mut rows = Vec::new();
        for &prefix in prefixes.iter().take_while(|prefix| prefix.len() + length <= 7) {
            rows.extend(added.iter().map(|&suit| ranking.lane(ranking.unsuited(prefix.plus(suit)))));
            rows.resize(rows.len().next_multiple_of(LANES), 0);
        }
        write(&format!("rows_{length}"), rows)?;
    }
    Ok(())
}

/// Writes a table in the byte order of the target, which may not be this machine's.
fn write<T: Into<u64>>(name: &str, table: impl IntoIterator<Item = T>) -> io::Result<()> {
    let big_endian = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|order| order == "big");
    let mut bytes = Vec::new();
    for value in table {
        let word = &mut value.into().to_le_bytes()[..size_of::<T>()];
        if big_endian {
            word.reverse();
        }
        bytes.extend_from_slice(word);
    }
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&folder).join(name), bytes)
}
