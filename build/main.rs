//! Generates the poker tables from the reference ranking, so that the program builds nothing
//! when it starts. `src/poker/tables.rs` says what each table holds.

// The shared files also hold items that only the run time needs.
#[allow(dead_code)]
#[path = "../src/cards/card.rs"]
mod cards;
#[allow(dead_code)]
#[path = "../src/poker/layout.rs"]
mod layout;
#[allow(dead_code)]
#[path = "../src/poker/ranking.rs"]
mod ranking;

mod hashing;
mod strengths;

use std::{env, fs, io, path::Path};

use cards::{Card, Rank, Suit};
use hashing::{Hashes, RankKeys};
use layout::{FLUSH_MARK, LANES, SUIT_COUNTERS, SUIT_MASKS};
use ranking::Ranking;
use strengths::{RankCounts, Strengths};

fn main() -> io::Result<()> {
    // Cargo runs the script again whenever it recompiles it.
    println!("cargo::rerun-if-changed=build");

    // The short deck's hands are among the standard ones, so one pair of hashes serves all.
    let hands = Vec::from_iter((5..=7).flat_map(|size| RankCounts::all(size, Ranking::Standard)));
    let hashes = hashing::search(&hands, &row_cards(Ranking::Standard));
    write("strength_displacements", hashes.strengths.displacements)?;
    write("row_displacements", hashes.rows.displacements)?;
    write("suit_keys", suit_masks().map(|mask| suit_key(&hashes.keys, mask)))?;
    write(
        "rank_keys",
        Rank::ALL.map(|rank| hashes.keys.of(RankCounts::one(rank))).into_iter().chain([0; 3]),
    )?;
    write("cards", card_table(&hashes.keys))?;

    let mut by_length: Vec<u16> = suit_masks().collect();
    by_length.sort_by_key(|mask| mask.count_ones());
    write("masks_by_length", by_length)?;

    for ranking in [Ranking::Standard, Ranking::ShortDeck, Ranking::ShortDeckTripsHigh] {
        write_tables_of(ranking, &hashes)?;
    }
    write_order("omaha_heads_up", "data/omaha-preflop.csv")?;
    write_order("omaha_six_handed", "src/omaha/range/six_handed.csv")?;
    write_order("omaha_six_handed_hi_lo", "src/omaha/range/six_handed_hi_lo.csv")
}

/// The hands of a table without its figures, which would be a quarter of what a browser has to fetch.
fn write_order(name: &str, table: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={table}");
    let text = fs::read_to_string(table)?;
    let hands = Vec::from_iter(text.lines().skip(1).filter_map(|row| row.split(',').next()));
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join(name), hands.join(" "))
}

fn write_tables_of(ranking: Ranking, hashes: &Hashes) -> io::Result<()> {
    let name = |table: &str| format!("{ranking:?}_{table}");
    let strengths = Strengths::new(ranking);
    let unsuited = strengths.unsuited.iter().map(|(&cards, &number)| (hashes.keys.of(cards), number));
    write(&name("strengths"), hashing::values(&hashes.strengths, unsuited))?;
    write(&name("flushes"), suit_masks().map(|mask| strengths.flush(mask)))?;
    write(&name("codes"), strengths.codes.iter().copied())?;
    write(
        &name("five_ranks"),
        strengths.classes.iter().flat_map(|class| class.ranks).map(|rank| rank as u8),
    )?;

    let row_numbers = row_cards(ranking).into_iter().map(|cards| hashes.keys.of(cards)).zip(0..);
    write(&name("row_numbers"), hashing::values(&hashes.rows, row_numbers))?;
    for length in 2..=4 {
        write(&name(&format!("rows_{length}")), row_table(ranking, &strengths, length))?;
    }
    Ok(())
}

/// The cards that each row stands for.
fn row_cards(ranking: Ranking) -> Vec<RankCounts> {
    (0..=5).flat_map(|size| RankCounts::all(size, ranking)).collect()
}

fn suit_masks() -> impl Iterator<Item = u16> {
    0..SUIT_MASKS as u16
}

fn suit_key(keys: &RankKeys, mask: u16) -> u64 {
    let mark = if mask.count_ones() >= 5 { FLUSH_MARK } else { 0 };
    keys.of(RankCounts::of_mask(mask)).wrapping_add(mark.into())
}

/// Each card's key, with its suit counted, and its bit.
fn card_table(keys: &RankKeys) -> [u64; 257] {
    let mut table = [0; 257];
    for suit in Suit::ALL {
        for rank in Rank::ALL {
            let card = Card::new(rank, suit);
            let one_of_suit = 1 << (SUIT_COUNTERS + 4 * suit as u32);
            table[card.offset()] = keys.of(RankCounts::one(rank)) + one_of_suit;
            table[card.offset() + 1] = card.bit();
        }
    }
    table
}

/// For each of `row_cards`, its code together with each set of `length` ranks.
fn row_table(ranking: Ranking, strengths: &Strengths, length: usize) -> Vec<u16> {
    let masks =
        suit_masks().filter(|mask| mask.count_ones() as usize == length && mask & !ranking.ranks() == 0);
    let suits = Vec::from_iter(masks.map(RankCounts::of_mask));
    let mut table = Vec::new();
    for cards in row_cards(ranking).into_iter().take_while(|cards| cards.len() + length <= 7) {
        for &suit in &suits {
            table.push(strengths.codes[usize::from(strengths.without_flush(cards.plus(suit)))]);
        }
        table.resize(table.len().next_multiple_of(LANES), 0);
    }
    table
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
