//! Other targets, sizes and values, and the checker.

use crate::support::{analyze, analyze_with_input};

fn sweep(options: &str) -> crate::support::Run {
    analyze(&Vec::from_iter(["24"].into_iter().chain(options.split(' '))))
}

fn solvable(options: &str) -> (usize, usize) {
    let column = sweep(options).column("solvable");
    (column.iter().filter(|cell| *cell == "true").count(), column.len())
}

#[test]
fn larger_games_have_the_known_numbers_of_solvable_hands() {
    assert_eq!(solvable("--cards 5"), (6_104, 6_188));
    assert_eq!(solvable("--cards 5 --solvable-only"), (6_104, 6_188));
    assert_eq!(solvable("--cards 6 --solvable-only"), (18_554, 18_564));
    assert_eq!(solvable("--values 0..9 --target 10"), (552, 715));
    assert_eq!(sweep("solve 1 1 1 11 13").column("solvable")[0], "true");
}

#[test]
fn targets_are_tabulated() {
    let run = sweep("--targets 1..100");
    let hands =
        Vec::from_iter(run.column("solvable_hands").iter().map(|count| count.parse::<u32>().unwrap()));
    assert_eq!([hands[1], hands[9], hands[99], hands.iter().sum()], [1_758, 1_540, 654, 92_368]);
    assert!(run.column("probability")[23].starts_with("0.80456"));
    // Few targets are searched for one by one, and many are looked up among a hand's values.
    for game in [
        "--cards 3 --operators -/",
        "--cards 5 --values 0..4 --whole",
        "--cards 6 --values 2,7",
        "--cards 7 --values 0..2",
    ] {
        assert_eq!(
            sweep(&format!("{game} --targets 1..400")).rows()[36..39],
            sweep(&format!("{game} --targets 37..39")).rows()
        );
    }
}

#[test]
fn a_sweep_that_is_too_large_is_refused_at_once() {
    for options in [
        "--cards 7 --values 0..1000",
        "--cards 7 --values 0..1000 --solvable-only",
        "--cards 7 --values 1..20 --targets 1..1000000",
        "puzzles --values 0..1000",
    ] {
        sweep(options).assert_refused(2, "ask for fewer");
    }
    sweep("--target 1000001").assert_refused(2, "1 to 1,000,000");
    sweep("--values 5..1").assert_refused(2, "rising span");
}

#[test]
fn an_answer_may_start_with_a_minus() {
    assert_eq!(analyze(&["24", "check", "1 2 3 4", "-(1+2+3)*-4", "--quiet"]).column("verdict"), ["correct"]);
    assert_eq!(analyze(&["24", "check", "--target", "-2", "1 3", "-3+1"]).column("verdict"), ["correct"]);
}

#[test]
fn every_solution_that_we_print_is_marked_correct() {
    for (game, rules) in
        [("--cards 4", ""), ("--cards 5 --values 0..7", "--whole"), ("--cards 4", "--operators -/")]
    {
        let puzzles = sweep(format!("puzzles {game} {rules}").trim_end()).stdout;
        let arguments = ["24", "check", "-i", "-", "--column", "answer=solution"]
            .into_iter()
            .chain(rules.split_whitespace());
        let run = analyze_with_input(&Vec::from_iter(arguments), puzzles.as_bytes());
        assert!(
            run.column("verdict").iter().all(|verdict| verdict == "correct")
                && run.stderr.contains("100.00%")
        );
    }
}

#[test]
fn a_few_puzzles_can_be_drawn_from_a_deck_too_large_to_list() {
    assert_eq!(sweep("puzzles --values 1..100 --count 10 --seed 1 --level hard,expert").rows().len(), 10);
}

#[test]
fn plain_sums_are_easier_than_awkward_puzzles_in_any_game() {
    let seconds = |cards: &str, target: &str| -> f64 {
        let run = analyze_with_input(&["24", "solve", "-i", "-", "--target", target], cards.as_bytes());
        run.column("difficulty")[0].parse().unwrap()
    };
    for (plain, awkward, target) in [
        ("1 2 3 4", "1 1 5 8", "10"),
        ("25 25 25 25", "1 7 13 8", "100"),
        ("100 200 300 400", "7 11 13 1", "1000"),
        ("2 4 6 6 6", "1 1 1 8 12", "24"),
    ] {
        assert!(
            seconds(plain, target) < seconds(awkward, target).min(seconds("3 3 8 8", "24") / 4.0),
            "{plain}"
        );
    }
}

#[test]
fn data_sets_are_read_as_python_writes_them() {
    let nested = br#"{"meta": {"numbers": [25, 50, 3], "target": 78}, "answer": "25+50+3"}"#;
    let columns = ["--column", "cards=meta.numbers", "--column", "target=meta.target", "-i", "-"];
    let run = |command: &[&str]| analyze_with_input(&[command, &columns].concat(), nested);
    assert_eq!(run(&["24", "check"]).column("verdict"), ["correct"]);
    assert_eq!(run(&["countdown", "solve"]).column("value"), ["78"]);
    let tuples = b"nums,target\n\"(4, 6)\",24\n\"['3', '8']\",11\n";
    assert_eq!(
        analyze_with_input(&["countdown", "solve", "-i", "-"], tuples).column("solution"),
        ["6*4", "8+3"]
    );
    assert!(analyze_with_input(&["countdown", "solve", "-i", "-"], b"4 6").stderr.contains("no target"));
}
