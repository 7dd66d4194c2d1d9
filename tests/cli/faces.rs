//! `--faces`: jack, queen and king all count the same.

use crate::support::{Run, analyze, analyze_file, analyze_with_input};

fn run(arguments: &str) -> Run {
    analyze(&Vec::from_iter(arguments.split(' ')))
}

#[test]
fn faces_count_the_same_however_they_are_written() {
    for cards in ["K K K 6", "j q k 6", "KsQh10d6c", "🂮 Ｑ J♦ 6", "K Q T 6 --values 1..10,10,10,10"] {
        let run = run(&format!("24 solve {cards} --faces 10"));
        assert_eq!((run.column("solution"), run.stderr), (vec!["10+10+10-6".to_owned()], String::new()));
    }
    assert_eq!(run("24 solve K 13 A Q --faces 1").column("cards")[0], "1 1 1 13");
    run("24 solve K K K 6 --faces ten").assert_refused(2, "--faces");
}

#[test]
fn every_command_reads_them() {
    assert_eq!(run("24 moves K 14 --faces 10").column("move")[0], "14 + 10 = 24");
    assert_eq!(run("countdown solve K Q --target 100 --faces 10").column("solution"), ["10*10"]);
    for command in
        ["24 solve --values 1..10", "24 puzzles", "24 moves", "24 check", "countdown solve --target 24"]
    {
        let solutions = |command: &str, cards: &str| {
            let mut rows = analyze_file(command, format!("hand,answer\n{cards},10+10+10-6\n")).rows();
            rows.retain_mut(|row| row.remove("hand").is_none_or(|hand| hand == cards));
            assert!(!rows.is_empty());
            rows
        };
        assert_eq!(solutions(&format!("{command} --faces 10"), "J Q K 6"), solutions(command, "10 10 10 6"));
    }
}

#[test]
fn times_are_fitted_to_the_hands_as_they_were_played() {
    let mut times = "cards,seconds\n".to_owned();
    for (place, cards) in run("24 puzzles --values 1..10").column("cards").iter().step_by(8).enumerate() {
        times += &format!("{cards},{}\n", 3 + place);
    }
    let with_kings = times.replace(" 10", " K");
    assert_eq!(analyze_file("24 fit --faces 10", with_kings).rows(), analyze_file("24 fit", times).rows());
}

#[test]
fn an_excluded_hand_follows_the_rule() {
    let excluding = |option: &str, value: &str| {
        let arguments = ["24", "--solvable-only", "--exclude", "-", option, value];
        let run = analyze_with_input(&arguments, b"K Q J 6\n");
        (run.column("cards").contains(&"6 10 10 10".to_owned()), run.stderr.contains("--faces"))
    };
    assert_eq!(excluding("--faces", "10"), (false, false));
    assert_eq!(excluding("--values", "1..10"), (true, true));
}

#[test]
fn an_answer_may_name_them() {
    let verdict = |answer: &str, options: &[&str]| {
        analyze(&[&["24", "check", "K Q J 6", answer, "--faces", "10"], options].concat()).column("verdict")
    };
    for answer in ["10+10+10-6", "K+Q+J-6", "OK, Jack. The answer is k + q + 10 - 6.", "答案：K+Q+J-6"] {
        assert_eq!(verdict(answer, &[]), ["correct"], "{answer}");
    }
    assert_eq!(verdict("K + Q = 20; 20 + J = 30; 30 - 6 = 24", &["--steps"]), ["correct"]);
    assert_eq!(verdict("13+12+11-6", &[]), ["wrong_numbers"]);
    assert_eq!(run("24 check 2,K 2K --target 210 --faces 10").column("verdict"), ["no_answer"]);
}

#[test]
fn the_deck_follows() {
    for command in ["24", "24 --targets 1..30", "24 deal --seed 3", "24 dataset --count 9 --seed 1"] {
        let tens = run(&format!("{command} --values 1..10,10,10,10")).rows();
        assert_eq!(run(&format!("{command} --faces 10")).rows(), tens, "{command}");
    }
    assert_eq!(run("24 --values 7..K --faces 10").rows(), run("24 --values 7..10,10,10,10").rows());

    let numbers = run("24 --cards 2 --values 1..20 --faces 10");
    assert_eq!(numbers.rows(), run("24 --cards 2 --values 1..20").rows());
    assert!(numbers.stderr.contains("leaves the deck as it is"));
}

#[test]
fn the_deals_of_the_largest_deck_are_counted() {
    let values = ["1..5,10..13"; 100].join(",");
    let run = analyze_file(&format!("24 solve --faces 10 --values {values}"), "1 2 3 4 K K K\n");
    assert_eq!(run.column("deals"), [(400_u64.pow(4) * (1600 * 1599 * 1598 / 6)).to_string()]);
}

#[test]
fn a_face_that_the_deck_lacks_gets_one_warning() {
    let run = analyze_file("24 solve --values 1..10,10,10,10", "K K K 6\nQ 2 3 4\n");
    assert_eq!(run.column("cards"), ["6 13 13 13", "2 3 4 12"]);
    assert_eq!(run.stderr.matches("--faces").count(), 1);
    for quiet in ["24 solve K K K 6", "24 solve 13 13 A T --values 1..10"] {
        assert_eq!(self::run(quiet).stderr, "");
    }
}

#[test]
fn a_decimal_comma_in_a_position_gets_a_warning() {
    assert!(analyze(&["24", "moves", "0,5 48"]).stderr.contains("write 0.5"));
    for clear in ["5,48", "[3,8,1]", "3, 8, 1"] {
        assert_eq!(analyze(&["24", "moves", clear]).stderr, "");
    }
}
