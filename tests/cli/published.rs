//! Results that others have published. Their files are not part of the project: name the
//! folder that holds them in `CARDSWEEP_REFERENCE`, and run `cargo test -- --ignored`.

use cardsweep::cards::parse_cards;
use cardsweep::holdem::Strength;

use crate::support::{Record, analyze, records};

fn path(name: &str) -> String {
    format!("{}/{name}", std::env::var("CARDSWEEP_REFERENCE").expect("CARDSWEEP_REFERENCE names a folder"))
}

fn published(name: &str) -> Vec<Record> {
    let rows = records(&std::fs::read_to_string(path(name)).unwrap());
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs CARDSWEEP_REFERENCE"]
fn solution_counts_equal_those_of_4nums() {
    let ours = analyze(&["24"]).rows().into_iter().filter(|row| row["solvable"] == "true");
    let ours = Vec::from_iter(ours.map(|row| (row["cards"].clone(), row["solutions"].clone())));
    let theirs =
        published("24-solutions.csv").into_iter().map(|row| (row["cards"].clone(), row["count"].clone()));
    assert_eq!(ours, Vec::from_iter(theirs));
}

#[test]
#[ignore = "needs CARDSWEEP_REFERENCE"]
fn ranks_equal_those_of_phevaluator() {
    for row in published("holdem-seven-ranks.csv") {
        let cards: String = (1..=7).map(|card| row[&format!("card_{card}")].as_str()).collect();
        assert_eq!(
            Strength::of(&parse_cards(&cards).unwrap()).unwrap().rank().to_string(),
            row["rank"],
            "{cards}"
        );
    }
}

#[test]
#[ignore = "needs CARDSWEEP_REFERENCE"]
fn the_built_in_model_is_the_fit_to_the_times_of_4nums() {
    let fit = analyze(&["24", "fit", "--input", &path("24-human-times.csv")]);
    assert_eq!(fit.stdout, include_str!("../../src/arithmetic/difficulty/weights.csv"));
    let correlation = fit.stderr.split(' ').find_map(|word| word.parse::<f64>().ok());
    assert!(correlation >= Some(0.93), "{}", fit.stderr);
}
