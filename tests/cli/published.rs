//! Results that others have published. Their files are not part of the project: name the
//! folder that holds them in `CARDSWEEP_REFERENCE`, and run `cargo test -- --ignored`.

use crate::support::{Record, analyze, records};

pub fn path(name: &str) -> String {
    format!("{}/{name}", std::env::var("CARDSWEEP_REFERENCE").expect("CARDSWEEP_REFERENCE names a folder"))
}

pub fn published(name: &str) -> Vec<Record> {
    let rows = records(&std::fs::read_to_string(path(name)).unwrap());
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn solution_counts_equal_those_of_4nums() {
    let ours = analyze(&["24"]).rows().into_iter().filter(|row| row["solvable"] == "true");
    let ours = Vec::from_iter(ours.map(|row| (row["cards"].clone(), row["solutions"].clone())));
    let theirs =
        published("24-solutions.csv").into_iter().map(|row| (row["cards"].clone(), row["count"].clone()));
    assert_eq!(ours, Vec::from_iter(theirs));
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn ranks_equal_those_of_phevaluator() {
    let run = analyze(&["holdem", "rank", "--input", &path("holdem-seven-ranks.csv")]);
    let theirs = published("holdem-seven-ranks.csv").into_iter().map(|row| row["rank"].clone());
    assert_eq!(run.column("rank"), Vec::from_iter(theirs));
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn the_deals_that_evaluators_get_wrong_come_out_right() {
    let rows = analyze(&["holdem", "showdown", "--input", &path("holdem-showdowns.csv")]).rows();
    assert_eq!(rows.len(), 2 * published("holdem-showdowns.csv").len());
    for row in rows {
        assert_eq!(
            row["place"] == "1",
            row["winners"].split(' ').any(|winner| winner == row["player"]),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn the_built_in_model_is_the_fit_to_the_times_of_4nums() {
    let fit = analyze(&["24", "fit", "--input", &path("24-human-times.csv")]);
    assert_eq!(fit.stdout, include_str!("../../src/arithmetic/difficulty/weights.csv"));
    let correlation = fit.stderr.split(' ').find_map(|word| word.parse::<f64>().ok());
    assert!(correlation >= Some(0.93), "{}", fit.stderr);
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn equities_equal_those_of_ompeval() {
    let rows = analyze(&["holdem", "equity", "--input", &path("holdem-equity.csv")]).rows();
    assert_eq!(rows.last().unwrap()["deal"], published("holdem-equity.csv").len().to_string());
    for row in rows {
        let theirs = row["equities"].split(' ').nth(row["player"].parse::<usize>().unwrap() - 1).unwrap();
        assert!(
            (row["equity"].parse::<f64>().unwrap() - theirs.parse::<f64>().unwrap()).abs() <= 1e-9,
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn preflop_counts_equal_those_of_holdem_hand_evaluator() {
    let counts = |rows: Vec<Record>| {
        std::collections::BTreeSet::from_iter(
            rows.iter().map(|row| ["hand", "wins", "ties", "losses"].map(|name| row[name].clone())),
        )
    };
    assert_eq!(counts(analyze(&["holdem", "preflop"]).rows()), counts(published("holdem-preflop.csv")));
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn marks_equal_those_of_exact_fractions_on_model_answers() {
    let run = analyze(&["24", "check", "--input", &path("24-model-answers.csv")]);
    let theirs = published("24-model-answers.csv").into_iter().map(|row| row["correct"].clone());
    assert_eq!(run.column("correct"), Vec::from_iter(theirs));
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn replies_get_their_model_labelled_verdicts() {
    let run = analyze(&["24", "check", "--input", &path("24-replies.jsonl")]);
    assert!(!run.rows().is_empty());
    assert_eq!(run.column("verdict"), run.column("expected"));
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn hits_equal_those_of_a_plain_program() {
    for mut theirs in published("holdem-hits.csv") {
        let board = theirs.remove("board").unwrap();
        let rows = analyze(&["holdem", "hits", "random", "--board", &board]).rows();
        let ours = Record::from_iter(rows.iter().map(|row| (row["class"].clone(), row["combos"].clone())));
        assert_eq!(ours, theirs, "{board}");
    }
}
