//! One result in every format.

use serde_json::{Value, json};

use crate::support::analyze;

#[test]
fn every_format_holds_the_same_rows() {
    let text = |format: &str| analyze(&["24", "--format", format]).stdout;
    let array: Vec<Value> = serde_json::from_str(&text("json")).unwrap();
    let lines: Vec<Value> = text("jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((array.len(), &array), (1_820, &lines));
    assert_eq!(
        [&array[0]["solvable"], &array[0]["deals"], &array[0]["solution"]],
        [&json!(false), &json!(1), &Value::Null]
    );
    assert_eq!(text("tsv").replace('\t', ","), text("csv"));
    assert_eq!(analyze(&["24"]).stdout, text("csv"));
    assert_eq!(text("table").lines().count(), 1_821);
}

#[test]
fn threads_and_kernels_change_no_byte() {
    for job in
        [&["24"][..], &["holdem", "--by", "rank"], &["holdem", "--by", "starting-hand", "--cards", "6"]]
    {
        assert_eq!(
            analyze(&[job, &["--threads", "1"]].concat()).rows(),
            analyze(&[&["--threads", "16"], job].concat()).rows()
        );
    }
    assert_eq!(analyze(&["holdem", "--kernel", "portable"]).rows(), analyze(&["holdem"]).rows());
}

#[test]
fn what_cannot_happen_has_no_odds() {
    let odds = analyze(&["holdem", "--given", "As Ks Qs Js Ts"]).column("odds_against");
    assert_eq!(odds[..2], ["0", ""]);
}

#[test]
fn a_chosen_seed_is_named_and_repeats_the_deal() {
    let first = analyze(&["24", "deal"]);
    let seed = first.stderr.split(' ').nth(1).unwrap();
    assert_eq!(analyze(&["24", "deal", "--seed", seed]).rows(), first.rows());
}
