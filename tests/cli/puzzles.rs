//! Difficulty, puzzle lists, fitting and worksheets.

use std::collections::BTreeSet;

use crate::support::{analyze, analyze_with_input, records, shell};

fn puzzles(options: &str) -> crate::support::Run {
    analyze(&Vec::from_iter(["24", "puzzles"].into_iter().chain(options.split_whitespace())))
}

fn per_level(options: &str) -> [usize; 4] {
    let levels = puzzles(options).column("level");
    ["easy", "medium", "hard", "expert"].map(|name| levels.iter().filter(|level| *level == name).count())
}

#[test]
fn famous_hands_have_the_levels_that_people_give_them() {
    let run = analyze_with_input(
        &["24", "solve", "--input", "-"],
        b"1 1 4 6\n6 6 6 6\n3 3 8 8\n1 3 4 6\n2 3 5 12\n5 5 7 9",
    );
    assert_eq!(run.column("level"), ["easy", "easy", "expert", "expert", "expert", ""]);
    assert!(per_level("").iter().all(|&hands| hands >= 100));
}

#[test]
fn puzzles_run_from_easiest_to_hardest() {
    let numbers =
        |text: &str| Vec::from_iter(text.split([' ', '.']).map(|number| number.parse::<u32>().unwrap()));
    let rows = puzzles("").rows();
    assert!(rows.iter().map(|row| (numbers(&row["difficulty"]), numbers(&row["cards"]))).is_sorted());
    assert!(rows.iter().all(|row| !row["hint"].is_empty() && !row["hint"].contains(['+', '-', '*', '/'])));
    assert!(rows.iter().all(|row| !row["solution"].contains("-(")));
    for row in rows.iter().step_by(60) {
        assert_eq!(analyze(&["24", "solve", &row["cards"]]).column("solution")[0], row["solution"]);
    }
}

#[test]
fn rules_restrict_puzzles_and_their_solutions() {
    assert_eq!(
        ["", "--whole", "--values 1..10"].map(|options| puzzles(options).rows().len()),
        [1_362, 1_346, 566]
    );
    assert!(
        puzzles("--operators -*").column("solution").iter().all(|solution| !solution.contains(['+', '/']))
    );
    assert_eq!(BTreeSet::from_iter(puzzles("--one-solution").column("solutions")).len(), 1);
    assert_eq!(analyze(&["24", "solve", "3 3 8 8", "--whole"]).column("solvable"), ["false"]);
    let dealt = analyze(&["24", "deal", "--level", "expert", "--seed", "3"]).column("cards");
    assert!(puzzles("--level expert").column("cards").contains(&dealt[0]));
    analyze(&["24", "deal", "--level", "easy", "--values", "1", "--seed", "1"]).assert_refused(2, "0 of");
}

#[test]
fn a_draw_is_spread_over_the_levels_without_repeats() {
    assert_eq!(per_level("--count 14 --seed 1"), [4, 4, 3, 3]);
    assert_eq!(per_level("--count 6 --seed 1 --level expert,easy"), [3, 0, 0, 3]);
    let experts = per_level("")[3];
    assert_eq!(per_level("--count 400 --seed 1 --level easy --level expert"), [400 - experts, 0, 0, experts]);
    assert_eq!(BTreeSet::from_iter(puzzles("--count 1362 --seed 2").column("cards")).len(), 1_362);
    assert_eq!(puzzles("--count 9 --seed 5 --threads 1").rows(), puzzles("--count 9 --seed 5").rows());
    puzzles("--count 1363 --seed 1").assert_refused(2, "only 1,362");
}

#[test]
fn used_puzzles_can_be_excluded() {
    let used = puzzles("--count 1000 --seed 1");
    let rest =
        analyze_with_input(&["24", "puzzles", "--exclude", "-"], used.stdout.as_bytes()).column("cards");
    assert_eq!(rest.len(), 362);
    assert!(used.column("cards").iter().all(|cards| !rest.contains(cards)));
}

#[test]
fn a_fit_learns_its_players_and_the_model_option_uses_it() {
    // These players are slow on exactly the hands that hold a 1.
    let has_a_one = |cards: &str| cards.starts_with("1 ");
    let times = puzzles("--count 200 --seed 1")
        .column("cards")
        .into_iter()
        .map(|cards| format!("{cards};{},5\n", if has_a_one(&cards) { 30 } else { 5 }));
    let fit = analyze_with_input(
        &["24", "fit", "--input", "-"],
        format!("Cards;Seconds\n{}", String::from_iter(times)).as_bytes(),
    );
    assert!(fit.stderr.contains("cross-validated") && fit.rows().len() == 60, "{}", fit.stderr);
    for row in analyze_with_input(&["24", "puzzles", "--model", "-"], fit.stdout.as_bytes()).rows() {
        assert_eq!(row["difficulty"].parse::<f64>().unwrap() > 10.0, has_a_one(&row["cards"]), "{row:?}");
    }
    analyze_with_input(&["24", "--model", "-"], b"feature,weight\nbase,1").assert_refused(1, "'slope'");
    analyze_with_input(&["24", "fit", "--input", "-"], b"cards,seconds\n1 1 4 6,5")
        .assert_refused(1, "at least 30");
}

#[test]
fn a_title_stays_text_or_points_to_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = |options: &str| shell(&folder, &format!("$ANALYZE 24 puzzles --count 13 --seed 1 {options}"));
    sheet("--title 算24点 --out sheet.pdf").assert_refused(2, "--out sheet.html");
    assert_eq!(sheet("--title '算24点 <script>' --out sheet.html").status, Some(0));
    let page = std::fs::read_to_string(folder.path().join("sheet.html")).unwrap();
    assert!(page.contains("算24点") && !page.contains("<script"));
    assert_eq!(page.matches("<svg").count(), 3);
    let key = page
        .rsplit("<svg")
        .next()
        .unwrap()
        .replace(' ', "")
        .replace('–', "-")
        .replace('×', "*")
        .replace('÷', "/");
    assert!(records(&sheet("").stdout).iter().all(|row| key.contains(&format!(">{}=24<", row["solution"]))));
}

/// The fixture is a model as users have stored it. It must never be changed to suit the program.
#[test]
fn a_stored_model_keeps_its_meaning() {
    let model = include_bytes!("fixtures/model.csv");
    let rows = analyze_with_input(&["24", "puzzles", "--model", "-"], model).rows();
    let seconds = |cards: &str| rows.iter().find(|row| row["cards"] == cards).unwrap()["difficulty"].as_str();
    assert_eq!(["1 1 4 6", "2 5 7 9", "3 3 8 8"].map(seconds), ["12.21", "66.55", "350.96"]);
}
