//! Other programs' results for Omaha and short deck. See `published` for how to run these.

use crate::published::{path, published};
use crate::support::{Record, analyze, analyze_file, records};

/// Runs `command` on the deals of a file that has a row for each player. Gives our row and theirs for each.
fn side_by_side(command: &str, name: &str) -> Vec<(Record, Record)> {
    let theirs = published(name);
    let mut file = String::from("hands,board,dead\n");
    for deal in theirs.chunk_by(|a, b| a["deal"] == b["deal"]) {
        let hands = Vec::from_iter(deal.iter().map(|player| player["hole"].as_str()));
        let dead = deal[0].get("dead").map_or("", String::as_str);
        file += &format!("{},{},{dead}\n", hands.join("|"), deal[0]["board"]);
    }
    let ours = analyze_file(command, file).rows();
    assert_eq!(ours.len(), theirs.len());
    ours.into_iter().zip(theirs).collect()
}

/// `columns` are pairs of our name and theirs.
#[track_caller]
fn assert_equal(ours: &Record, theirs: &Record, columns: &[(&str, &str)]) {
    for &(our_name, their_name) in columns {
        assert_eq!(ours[our_name], theirs[their_name], "{our_name} in {theirs:?}");
    }
}

/// `theirs` is a decimal or a fraction.
#[track_caller]
fn assert_close(ours: &str, theirs: &str) {
    let number = |text: &str| text.parse::<f64>().unwrap();
    let (above, below) = theirs.split_once('/').unwrap_or((theirs, "1"));
    assert!((number(ours) - number(above) / number(below)).abs() < 1e-12, "{ours} is not {theirs}");
}

const COUNTS: [(&str, &str); 3] = [("wins", "wins"), ("ties", "ties"), ("losses", "losses")];

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn omaha_ranks_equal_those_of_phevaluator() {
    let run = analyze(&["omaha", "rank", "--input", &path("omaha-ranks.csv")]);
    let theirs = published("omaha-ranks.csv").into_iter().map(|row| row["rank"].clone());
    assert_eq!(run.column("rank"), Vec::from_iter(theirs));
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn equities_equal_those_of_aya_poker() {
    for game in ["omaha", "short-deck"] {
        for (ours, theirs) in side_by_side(&format!("{game} equity"), &format!("{game}-equity.csv")) {
            assert_equal(&ours, &theirs, &COUNTS);
            assert_close(&ours["equity"], &theirs["equity_fraction"]);
        }
    }
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn hi_lo_equities_equal_those_of_aya_poker() {
    for (ours, theirs) in side_by_side("omaha equity --hi-lo", "omaha-hi-lo-equity.csv") {
        assert_equal(&ours, &theirs, &[("wins", "scoops"), ("ties", "partial"), ("losses", "nothing")]);
        assert_equal(
            &ours,
            &theirs,
            &["high_wins", "high_ties", "low_wins", "low_ties"].map(|name| (name, name)),
        );
        assert_close(&ours["equity"], &theirs["equity_fraction"]);
    }
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn showdowns_equal_those_of_pokerkit() {
    for (ours, theirs) in side_by_side("omaha showdown --hi-lo", "omaha-hi-lo-showdowns.csv") {
        assert_equal(&ours, &theirs, &[("rank", "high_rank"), ("low", "low")]);
        assert_close(&ours["share"], &theirs["share"]);
    }
    for (ours, theirs) in side_by_side("short-deck showdown", "short-deck-showdowns.csv") {
        assert_close(&ours["share"], &theirs["share"]);
    }
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn short_deck_categories_equal_those_of_aya_poker() {
    for theirs in published("short-deck-categories.csv") {
        let rows_by = |grouping: &str| {
            let mut rows = analyze(&["short-deck", "--cards", &theirs["cards"], "--by", grouping]).rows();
            rows.retain(|row| row["category"] == theirs["category"]);
            rows
        };
        assert_equal(&rows_by("category")[0], &theirs, &[("hands", "hands")]);
        assert_eq!(rows_by("rank").len().to_string(), theirs["distinct_ranks"], "{theirs:?}");
    }
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn omaha_against_a_random_hand_equals_two_other_programs() {
    for theirs in published("omaha-against-random.csv") {
        let ours =
            &analyze(&["omaha", "equity", &theirs["hole"], "random", "--board", &theirs["board"]]).rows()[0];
        assert_equal(ours, &theirs, &COUNTS);
        assert_close(&ours["equity"], &theirs["equity"]);
    }
}

/// The least spelling of `hand` under any renaming of suits.
fn without_suit_names(hand: &str) -> Vec<(u8, usize)> {
    let cards = Vec::from_iter(
        hand.as_bytes().chunks(2).map(|card| (card[0], "cdhs".find(card[1] as char).unwrap())),
    );
    let renamings = (0..256usize).map(|number| [0, 2, 4, 6].map(|shift| number >> shift & 3));
    let rename = |suits: [usize; 4]| {
        let mut renamed = Vec::from_iter(cards.iter().map(|&(rank, suit)| (rank, suits[suit])));
        renamed.sort_unstable();
        renamed
    };
    renamings.filter(|suits| (0..4).all(|suit| suits.contains(&suit))).map(rename).min().unwrap()
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn the_omaha_preflop_table_equals_two_other_programs() {
    let table =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/data/omaha-preflop.csv")).unwrap();
    let ours = records(&table).into_iter().map(|row| (without_suit_names(&row["hand"]), row));
    let ours = std::collections::HashMap::<_, _>::from_iter(ours);
    assert_eq!(ours.len(), 16_432);
    for theirs in published("omaha-preflop.csv") {
        let ours = &ours[&without_suit_names(&theirs["hand"])];
        assert_equal(ours, &theirs, &COUNTS);
        assert_equal(ours, &theirs, &[("combos", "combos")]);
    }
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn omaha_ranges_have_the_counts_of_propokertools() {
    for theirs in published("omaha-ranges.csv") {
        let ours = analyze(&["omaha", "range", &theirs["range"], "--text"]).rows();
        assert_equal(&ours[0], &theirs, &[("combos", "hands")]);
    }
}
