//! The columns that each command looks for in a file.

use std::borrow::Cow;

use cardsweep::arithmetic::dataset::DatasetRow;
use cardsweep::arithmetic::{Dealt, Hand, Position};
use cardsweep::cards::{Card, parse_cards};
use cardsweep::holdem::Range;
use cardsweep::omaha;
use cardsweep::request::Amount;
use cardsweep::request::poker::split;
use cardsweep::request::twenty_four::question_in;
use cardsweep::table::Row;

use crate::input::{Field, Schema, is_index, parse_real};

/// Adds what the files of all card games have in common.
const fn schema(fields: &'static [&'static Field], is_data: fn(&str) -> bool) -> Schema {
    Schema { fields, is_data, letters: "akqjtcdhs", filler_words: &["cards", "card"], row_number: "deal" }
}

// The 24 game and Countdown.

pub static CARDS: Field = Field {
    numbered: &["card", "number", "num"],
    rarer_names: &["tiles", "tile"],
    within: Some("reward_model.ground_truth.numbers"),
    join: |cards| numbers_in(cards).join(" "),
    is_whole: |text| text.parse::<Hand>().is_ok(),
    ..Field::required(&["cards", "hand", "puzzle", "puzzles", "numbers", "nums"])
};
/// The commas keep `8, 1/3` apart from the mixed number `8 1/3`.
pub static POSITION: Field = Field { join: |numbers| numbers_in(numbers).join(", "), ..CARDS };
pub static TARGET: Field = Field {
    rarer_names: &["targetnumber", "targetnum", "targetvalue"],
    hints: &["goal", "tgt", "targ", "aim", "objective"],
    within: Some("reward_model.ground_truth.target"),
    ..Field::optional(&["target"])
};
pub static ANSWER: Field = Field {
    join: |lines| lines.join("\n"),
    is_free_text: true,
    stand_in: solution_of_a_data_set,
    ..Field::required(&["answer"])
};
pub static SHEET: Field = Field::optional(&["sheet"]);
pub static NUMBER: Field = Field::optional(&["number"]);
pub static SOLUTION: Field = Field { is_free_text: true, ..Field::optional(&["solution"]) };
pub static TILES_NEEDED: Field = Field::optional(&["tiles_needed", "tilesneeded"]);
pub static GROUP: Field = Field { option: Some("by"), is_free_text: true, ..Field::optional(&["group"]) };
/// The command reads each of its columns for itself.
static QUESTIONS: Field = Field {
    is_heading: |heading| question_in(heading).is_some(),
    advice: Some("start the heading of each with its number, as in 3, Q3 or Question 3"),
    is_free_text: true,
    allows_gaps: true,
    ..Field::required(&["questions"])
};
pub static SECONDS: Field = Field::required(&["seconds"]);
pub static FEATURE: Field = Field::required(&["feature"]);
pub static WEIGHT: Field = Field::required(&["weight"]);

pub static PUZZLES: Schema = schema(&[&CARDS, &TARGET], is_puzzle);
pub static SHEETS: Schema = schema(&[&CARDS, &TARGET, &SHEET], is_puzzle);
pub static ANSWERS: Schema = schema(&[&CARDS, &ANSWER, &TARGET], is_list_of_numbers);
pub static GROUPED_ANSWERS: Schema = schema(&[&CARDS, &ANSWER, &TARGET, &GROUP], is_list_of_numbers);
pub static KEY: Schema = schema(&[&CARDS, &TARGET, &SHEET, &NUMBER, &SOLUTION, &TILES_NEEDED], is_puzzle);
pub static CLASS: Schema = schema(&[&QUESTIONS], is_arithmetic);
pub static POSITIONS: Schema =
    schema(&[&POSITION, &TARGET], |text| text.parse::<Position>().is_ok() && !is_word(text));
pub static TIMES: Schema = schema(&[&CARDS, &SECONDS, &TARGET], is_puzzle);
pub static WEIGHTS: Schema = schema(&[&FEATURE, &WEIGHT], |text| text == "base");

/// Whether a file with these columns is a list or a set of Countdown's games.
pub fn are_of_countdown(columns: &[String]) -> bool {
    columns.iter().any(|name| name == "tiles_needed")
}

/// Only in one of our data sets, in any order and with any index that a data frame added. Another column
/// might hold the answers that were meant.
fn solution_of_a_data_set(columns: &[String]) -> Option<usize> {
    let is_ours = |name: &String| {
        DatasetRow::COLUMNS.iter().any(|column| column.name() == name)
            || ["tiles_needed", "prompt"].contains(&name.as_str())
    };
    // The reader calls a first column without a name `column_1`.
    let is_added = |name: &String| is_index(name) || name == "column_1";
    let is_data_set = columns.iter().any(|name| name == "nums")
        && columns.iter().all(|name| is_ours(name) || is_added(name));
    columns.iter().position(|name| name == "solution").filter(|_| is_data_set)
}

fn is_puzzle(text: &str) -> bool {
    text.parse::<Hand>().is_ok() && !is_word(text)
}

/// `task` spells T, As and K, but people give a suit to every card or to none.
fn is_word(text: &str) -> bool {
    let suits = text.chars().filter(|letter| "cdhs".contains(letter.to_ascii_lowercase())).count();
    text.chars().all(|letter| letter.is_ascii_alphabetic()) && suits > 0 && 2 * suits != text.len()
}

/// Whether it is a pupil's answer. `8x3` or `3*8` would otherwise pass for the heading of a question.
fn is_arithmetic(text: &str) -> bool {
    let is_sign = |sign: char| "+*x×/÷".contains(sign);
    let is_part = |part: char| is_sign(part) || part.is_ascii_digit() || "-=(),; ".contains(part);
    text.chars().all(is_part) && text.contains(is_sign)
}

fn is_list_of_numbers(text: &str) -> bool {
    text.contains([' ', ',', '-']) && text.parse::<Dealt>().is_ok()
}

/// A comma within one card's own cell, as in `3,0`, is a decimal comma and not the way to another card.
fn numbers_in<'a>(cards: &'a [Cow<'_, str>]) -> Vec<Cow<'a, str>> {
    let is_digits = |text: &str| text.parse::<u64>().is_ok();
    let mut numbers = Vec::new();
    for card in cards {
        match card.split_once(',') {
            Some((whole, decimals)) if cards.len() > 1 && is_digits(whole) && is_digits(decimals) => {
                numbers.push(Cow::Owned(format!("{whole}.{decimals}")));
            }
            _ => numbers.push(Cow::Borrowed(&**card)),
        }
    }
    numbers
}

// Poker.

const FLOP_CARDS: usize = 3;
const BOARD_CARDS: usize = 5;
const MOST_HAND_CARDS: usize = 7;

pub static POKER_CARDS: Field = Field {
    numbered: &["card"],
    additions: &["hole", "hole1", "hole2", "pocket", "pocket1", "pocket2"],
    add: |hand, hole| add_cards(hand, hole, MOST_HAND_CARDS),
    is_whole: is_poker_hand,
    has_whole_parts: true,
    ..Field::required(&["cards", "hand"])
};
static PLAYERS: Field = Field {
    numbered: &["hand", "range", "player"],
    rarer_names: &["hole"],
    of_a_player: &["hand", "range", "hole"],
    join: join_players,
    is_whole: is_deal,
    has_whole_parts: true,
    ..Field::required(&["hands", "ranges", "players", "hand", "range", "cards"])
};
pub static BOARD: Field = Field {
    numbered: &["board"],
    rarer_names: &["community"],
    hints: &["tablecard", "sharedcard", "commoncard", "publiccard", "runout"],
    additions: &["flop", "flop1", "flop2", "flop3", "turn", "river"],
    add: |board, streets| add_cards(board, streets, BOARD_CARDS),
    is_whole: |text| parse_cards(text).is_ok_and(|cards| cards.len() >= FLOP_CARDS),
    has_whole_parts: true,
    ..Field::optional(&["board", "community", "communitycards"])
};
pub static DEAD: Field = Field {
    rarer_names: &["dead"],
    hints: &["burn", "burned", "burnt", "muck", "mucked", "discard", "discarded", "exposed", "removed"],
    allows_gaps: true,
    ..Field::optional(&["dead", "deadcards"])
};
pub static PUT_IN: Field = Field {
    numbered: &["putin"],
    of_a_player: &["putin"],
    hints: &["put"],
    join: join_chips,
    ..Field::optional(&["put_in", "putin"])
};
pub static FOLDED: Field = Field {
    numbered: &["folded"],
    of_a_player: &["folded"],
    join: join_folded,
    allows_gaps: true,
    ..Field::optional(&["folded"])
};
pub static DEAD_MONEY: Field = Field::optional(&["dead_money", "deadmoney"]);

pub static HANDS: Schema = schema(&[&POKER_CARDS, &BOARD], is_several_cards);
pub static SHOWDOWNS: Schema = schema(&[&PLAYERS, &BOARD, &PUT_IN, &FOLDED, &DEAD_MONEY], |text| {
    split::hands(text).into_iter().all(is_several_cards)
});
pub static MATCHUPS: Schema = schema(&[&PLAYERS, &BOARD, &DEAD, &PUT_IN, &FOLDED, &DEAD_MONEY], is_matchup);

fn is_several_cards(text: &str) -> bool {
    parse_cards(text).is_ok_and(|cards| cards.len() >= 2)
}

fn is_poker_hand(text: &str) -> bool {
    parse_cards(text).is_ok_and(|cards| cards.len() >= 5)
}

fn is_matchup(text: &str) -> bool {
    let ranges = split::ranges(text);
    ranges.len() >= 2 && ranges.iter().all(|range| range.parse::<Range>().is_ok())
}

/// Whether `text` holds several players, or more cards than any one player has.
fn is_deal(text: &str) -> bool {
    if split::ranges(text).len() >= 2 {
        return true;
    }
    !text.contains(',')
        && parse_cards(text).is_ok_and(|cards| cards.len() == 4 || cards.len() > MOST_HAND_CARDS)
}

/// Each part is a player, unless all are single cards, as in `["Ah", "Kh"]`.
fn join_players(parts: &[Cow<'_, str>]) -> String {
    let are_single_cards = parts.iter().all(|part| part.parse::<Card>().is_ok());
    parts.join(if are_single_cards { " " } else { "|" })
}

/// The items of a list, or the cells of several columns, are clearly apart: no comma in one starts another.
fn join_chips(parts: &[Cow<'_, str>]) -> String {
    parts.join("|")
}

/// A second player with no chips changes no pot, but shows that a lone `1,500` is one player's.
fn join_folded(parts: &[Cow<'_, str>]) -> String {
    if let [only] = parts { format!("{only}|0") } else { join_chips(parts) }
}

/// The cards of a column such as `board` together with those of `flop`, `turn` and `river`, which
/// some files repeat in it and others do not. A card that is truly there twice stays, to be refused.
fn add_cards(own_text: &str, added_text: &str, most_cards: usize) -> String {
    let side_by_side = format!("{own_text} {added_text}");
    let Ok(own) = parse_cards(own_text) else { return own_text.to_owned() };
    let Ok(added) = parse_cards(added_text) else {
        // Beside a full board, a `turn` that holds no cards means something else.
        return if own.len() == most_cards { own_text.to_owned() } else { side_by_side };
    };
    let new: Vec<String> = added.iter().filter(|card| !own.contains(card)).map(Card::to_string).collect();
    let repeats_own = added.len() - new.len() == own.len();
    // A flop alone cannot include the turn, but a longer board can.
    let includes_all = own.len() > FLOP_CARDS && new.is_empty();
    let lacks_only_river = own.len() == BOARD_CARDS - 1 && new.len() == 1;
    if repeats_own || includes_all || lacks_only_river {
        return format!("{own_text} {}", new.join(" "));
    }
    side_by_side
}

// Tournaments.

pub static STACK: Field = Field {
    rarer_names: &["chips", "chipcount", "chipcounts", "stacksize", "chipstack"],
    ..Field::required(&["stack", "stacks"])
};

pub static STACKS: Schema = Schema {
    letters: "e",
    filler_words: &[],
    row_number: "player",
    ..schema(&[&STACK], |text| text.parse::<Amount>().is_ok() || parse_real(text).is_ok())
};

// Omaha, where four cards are one player's.

const OMAHA_SIZES: [usize; 3] = [4, 5, 6];

pub static OMAHA_CARDS: Field = Field {
    numbered: &["card"],
    rarer_names: &["hole", "pocket"],
    is_whole: split::is_omaha_hand,
    ..Field::required(&["hand", "cards"])
};
static OMAHA_PLAYERS: Field = Field { is_whole: |text| split::omaha_ranges(text).len() >= 2, ..PLAYERS };

pub static OMAHA_HANDS: Schema = schema(&[&OMAHA_CARDS, &BOARD], is_several_cards);
pub static OMAHA_SHOWDOWNS: Schema =
    schema(&[&OMAHA_PLAYERS, &BOARD, &PUT_IN, &FOLDED, &DEAD_MONEY], SHOWDOWNS.is_data);
pub static OMAHA_MATCHUPS: Schema =
    schema(&[&OMAHA_PLAYERS, &BOARD, &DEAD, &PUT_IN, &FOLDED, &DEAD_MONEY], is_omaha_matchup);

fn is_omaha_matchup(text: &str) -> bool {
    let is_range = |text: &&str| OMAHA_SIZES.iter().any(|&size| omaha::Range::parse(text, size).is_ok());
    let ranges = split::omaha_ranges(text);
    ranges.len() >= 2 && ranges.iter().all(is_range)
}
