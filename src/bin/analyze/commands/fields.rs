//! The columns that each command looks for in a file.

use cardsweep::arithmetic::{Dealt, Hand};
use cardsweep::cards::{CardError, parse_cards};
use cardsweep::holdem::Range;

use crate::input::{Field, Schema};

pub static CARDS: Field = Field {
    numbered: &["card", "number", "num"],
    ..Field::required(&["cards", "hand", "puzzle", "puzzles", "numbers", "nums"])
};
pub static TARGET: Field = Field::optional(&["target"]);

fn is_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok()
}

/// A file of puzzles: the cards, then the target.
pub static PUZZLES: Schema = Schema { fields: &[&CARDS, &TARGET], is_data: is_hand };

pub static FEATURE: Field = Field::required(&["feature"]);
pub static WEIGHT: Field = Field::required(&["weight"]);

pub static WEIGHTS: Schema = Schema { fields: &[&FEATURE, &WEIGHT], is_data: |text| text == "base" };

pub static ANSWER: Field = Field { joiner: "\n", ..Field::required(&["answer"]) };

pub static ANSWERS: Schema = Schema {
    fields: &[&CARDS, &ANSWER, &TARGET],
    is_data: |text| text.contains([' ', ',', '-']) && text.parse::<Dealt>().is_ok(),
};

pub static SECONDS: Field = Field::required(&["seconds"]);

pub static TIMES: Schema = Schema { fields: &[&CARDS, &SECONDS, &TARGET], is_data: is_hand };

pub static PLAYERS: Field = Field {
    numbered: &["hand", "range", "player"],
    joiner: "|",
    ..Field::required(&["hands", "ranges", "players", "hand", "range", "cards"])
};
pub static BOARD: Field = Field {
    numbered: &["board"],
    pieces: &["flop", "flop1", "flop2", "flop3", "turn", "river"],
    ..Field::optional(&["board", "community", "communitycards"])
};

pub static POKER_CARDS: Field = Field { numbered: &["card"], ..Field::required(&["cards", "hand"]) };

pub static HANDS: Schema = Schema {
    fields: &[&POKER_CARDS, &BOARD],
    is_data: |text| parse_cards(text).is_ok_and(|cards| cards.len() >= 2),
};

pub static SHOWDOWNS: Schema = Schema {
    fields: &[&PLAYERS, &BOARD],
    is_data: |text| players(text).iter().all(|hand| parse_cards(hand).is_ok_and(|cards| cards.len() >= 2)),
};

pub static DEAD: Field = Field::optional(&["dead", "deadcards"]);

pub static MATCHUPS: Schema = Schema {
    fields: &[&PLAYERS, &BOARD, &DEAD],
    is_data: |text| matches!(&ranges(text)[..], ranges @ [_, _, ..] if ranges.iter().all(|range| range.parse::<Range>().is_ok())),
};

/// Each player's part of a cell. Bars separate players; spaces do so only between cards that are run together.
pub fn players(cell: &str) -> Vec<&str> {
    let by_bars = Vec::from_iter(cell.split(['|', '｜']).map(str::trim));
    let words = Vec::from_iter(cell.split_whitespace());
    let is_run = |word: &&str| match parse_cards(word) {
        Ok(cards) => cards.len() >= 2,
        Err(error) => matches!(error, CardError::Repeated(_)),
    };
    if by_bars.len() == 1 && words.len() > 1 && words.iter().all(is_run) { words } else { by_bars }
}

/// Each player's part of a cell. A comma goes on with a range, so `AhKh, AdKd` is one.
pub fn ranges(cell: &str) -> Vec<&str> {
    if cell.contains(',') && !cell.contains(['|', '｜']) { vec![cell] } else { players(cell) }
}
