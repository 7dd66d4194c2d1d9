//! Countdown's sheets, a marked class, data sets for trainers, and scores.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::support::{Record, Run, analyze, analyze_file, names_in, records, shell};

fn run(command: &str) -> Run {
    analyze(&Vec::from_iter(command.split(' ')))
}

fn numbers_in(text: &str) -> Vec<u64> {
    let mut numbers =
        Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()));
    numbers.sort_unstable();
    numbers
}

/// The fewest tiles that make `target`, from all that each subset of them makes.
fn plain_tiles_needed(tiles: &[u64], target: u64) -> Option<usize> {
    let mut made = vec![BTreeSet::new(); 1 << tiles.len()];
    for size in 1..=tiles.len() {
        for subset in (1..made.len()).filter(|subset| subset.count_ones() as usize == size) {
            let mut values = BTreeSet::from_iter((size == 1).then(|| tiles[subset.ilog2() as usize]));
            for left in (1..subset).filter(|left| left & subset == *left) {
                for &a in &made[left] {
                    for &b in made[subset ^ left].iter().take_while(|&&b| b <= a) {
                        values.extend([a + b, a - b, a * b, if a % b == 0 { a / b } else { 0 }]);
                    }
                }
            }
            if values.contains(&target) {
                return Some(size);
            }
            values.remove(&0);
            made[subset] = values;
        }
    }
    None
}

#[track_caller]
fn assert_plainly_solved(games: &Run, tiles_column: &str) {
    for row in games.rows() {
        let needed = plain_tiles_needed(&numbers_in(&row[tiles_column]), row["target"].parse().unwrap());
        assert_eq!(row["tiles_needed"].parse().ok(), needed, "{row:?}");
        assert_eq!(numbers_in(&row["solution"]).len(), needed.unwrap_or(0), "{row:?}");
        assert_eq!(
            row["level"],
            ["", "easy", "easy", "easy", "medium", "hard", "expert"][needed.unwrap_or(0)]
        );
    }
    for row in analyze_file("24 check --countdown --column answer=solution", &games.stdout).rows() {
        assert_eq!(
            (row["correct"] == "true", row["distance"] == "0"),
            (!row["solution"].is_empty(), !row["solution"].is_empty())
        );
    }
}

#[test]
fn games_and_their_levels_agree_with_a_plain_solver() {
    let set = run("countdown dataset --count 80 --unsolvable 0.1 --seed 1");
    assert_eq!(set.column("solvable").iter().filter(|solvable| *solvable == "false").count(), 8);
    assert_plainly_solved(&set, "nums");
    assert_plainly_solved(&run("countdown puzzles --count 24 --large 2 --seed 1"), "numbers");

    let own = analyze_file(
        "countdown puzzles",
        "numbers,target\n100 4 9 2 1 7,409\n1 1 2 2 3 3,999\n100 1,100\n5 6,\n",
    );
    let rows = records(&own.stdout);
    assert_eq!(
        (own.status, rows.len(), &*rows[0]["level"], &*rows[0]["tiles_needed"]),
        (Some(1), 1, "easy", "3")
    );
    for cause in ["cannot make 999", "as a tile", "no target"] {
        assert!(own.stderr.contains(cause), "{}", own.stderr);
    }
}

#[test]
fn a_draw_of_games_takes_every_one_before_it_refuses() {
    let solvable = run("countdown --large 4 --by target").column("solvable_selections");
    let count: usize = solvable[..3].iter().map(|count| count.parse::<usize>().unwrap()).sum();
    let draw = |count: usize| {
        run(&format!("countdown dataset --large 4 --targets 100..102 --seed 2 --count {count}"))
    };
    let games = BTreeSet::from_iter(
        draw(count).rows().iter().map(|row| (numbers_in(&row["nums"]), row["target"].clone())),
    );
    assert_eq!(games.len(), count);
    draw(count + 1).assert_refused(2, &format!("only {count}"));
    run("countdown puzzles --count 3 --targets 99").assert_refused(2, "100 to 999");
}

#[test]
fn a_term_is_even_or_rises_and_reads_back() {
    for (command, options, cards) in
        [("countdown puzzles", "", "numbers"), ("24 puzzles", " --cards 4 --targets 10..12", "cards")]
    {
        let term = |more: &str| run(&format!("{command}{options} --sheets 4 --count 4 --seed 5{more}"));
        let (even, rising) = (term(""), term(" --rising"));
        let levels = ["easy", "medium", "hard", "expert"];
        assert_eq!(even.column("level"), levels.repeat(4));
        assert_eq!(rising.column("level"), levels.map(|level| [level; 4]).concat());
        assert_eq!(rising.column("number"), ["1", "2", "3", "4"].repeat(4));

        let puzzles =
            |run: &Run| BTreeSet::from_iter(run.column(cards).into_iter().zip(run.column("target")));
        assert_eq!((puzzles(&even).len(), puzzles(&even)), (16, puzzles(&rising)));
        assert_eq!(analyze_file(command, &rising.stdout).stdout, rising.stdout);
        let script = format!(
            "$ANALYZE {command}{options} --count 16 --seed 5 | $ANALYZE {command}{options} --count 16 --seed 5 --exclude -"
        );
        assert!(
            puzzles(&shell(".", &script))
                .is_disjoint(&puzzles(&run(&format!("{command}{options} --count 16 --seed 5"))))
        );
    }
    let count = |targets: &str| run(&format!("24 puzzles --cards 3 --values 1..9 {targets}")).rows().len();
    assert_eq!(count("--targets 10,11"), count("--target 10") + count("--target 11"));
    assert_eq!(
        count(&format!("--targets 10,11 --relative --count {}", count("--targets 10,11"))),
        count("--targets 10,11")
    );
}

#[test]
fn a_document_has_the_parts_that_are_asked_for() {
    for (command, rule) in [("24 puzzles", "Use every card once"), ("countdown puzzles", "at most once")] {
        for (part, puzzles, keys) in [
            ("", 1, 1),
            ("--part puzzles", 1, 0),
            ("--part key --paper letter", 0, 1),
            ("--paper letter", 1, 1),
        ] {
            let script = format!(
                "$ANALYZE {command} --count 12 --hints --seed 1 {part} -o sheet.html && cat sheet.html"
            );
            let html = shell(tempfile::tempdir().unwrap(), &script).stdout;
            let found = [rule, "Hint: ", "Answer key"].map(|words| html.matches(words).count());
            assert_eq!(found, [puzzles, 12 * puzzles, keys], "{command} {part}");
        }
    }
}

fn mark(key: &str, options: &str, form: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("key.csv"), key).unwrap();
    std::fs::write(folder.path().join("form.csv"), form).unwrap();
    shell(folder, &format!("$ANALYZE 24 mark --key key.csv --input form.csv {options}"))
}

#[test]
fn a_class_is_marked_from_a_forms_export() {
    let key = "number,cards,sheet\n1,1 1 1 1,1\n1,3 8,2\n2,1 2 3 4,2\n3,3 3 8 8,2\n";
    let answers = "Ada,8x3,(1+2+3)4=24,8÷(3-8÷3)\nBo,3*8=24,\"1+2=3, 3+3=6, 6x4=24\",\nCy,24,1+2=4; 4+3=6; 6x4=24,8+8+3+3\n";
    for headings in [
        "Name,1,2,3\n",
        "Class 3B\nName,Q1,q 2,Question 3: make 24\n",
        "Name,\"1. Make 24 from 3, 8\",2) 1 2 3 4,3 - 3 3 8 8\n",
    ] {
        let marked = mark(key, "--sheet 2", format!("{headings}{answers}"));
        assert!(
            marked.stdout.starts_with("score,out_of,q1,q2,q3,") && marked.stderr.is_empty(),
            "{marked:?}"
        );
        assert_eq!(
            (marked.column("score"), marked.column("Name")),
            (vec!["3".into(), "2".into(), "0".into()], vec!["Ada".into(), "Bo".into(), "Cy".into()])
        );
        assert_eq!(marked.column("q3"), ["correct", "no_answer", "wrong_value"]);
    }
    let partly = mark(key, "--sheet 2", "Q3;Q3 [Score];Q1;Q9\n;0 / 1;8*3;x\n");
    assert!(
        partly.stdout.contains("\n1,2,correct,no_answer,")
            && partly.stderr.contains("no question 9")
            && partly.stderr.contains("left out: 2")
    );

    mark(key, "", "Name,1\n").assert_refused(2, "--sheet");
    mark(key, "--sheet 3", "Name,1\n").assert_refused(2, "no sheet 3");
    mark(key, "--sheet 2", "Name,First,Second\nAda,8x3,1x2x3x4\n").assert_refused(1, "Question 3");
    mark(key, "--sheet 2", "Name,Q1,1.\nAda,8x3,8x3\n").assert_refused(1, "both");
    let loose = mark(key, "--sheet 2", "Name,Q2\nAda,1+2+3=6 6x4\nBo,1+2+3=6x4=24\n");
    assert_eq!(loose.column("q2"), ["correct", "wrong_value"]);
    assert!(loose.stderr.contains("runs on"));
    mark(key, "--sheet 2", "Name,Q3,1 2 3 4 (make 24)\nAda,8x3,1x2x3x4\n")
        .assert_refused(1, "the puzzle itself");
    mark(key, "--sheet 2", b"PK\x03\x04\x14\0\0\0").assert_refused(1, "save it as CSV");
}

#[test]
fn a_key_brings_its_own_target_and_rules() {
    for command in ["24 puzzles --target 10 --cards 3", "countdown puzzles"] {
        let key = run(&format!("{command} --count 2 --seed 1"));
        let marked = mark(&key.stdout, "", format!("Name,Q1,Q2\nAda,{}\n", key.column("solution").join(",")));
        assert_eq!((marked.column("score"), marked.stderr), (vec!["2".to_owned()], String::new()));
        assert!(mark(&key.stdout, "--operators /", "Name,Q1,Q2\n").stderr.contains("the key's own solution"));
    }
}

#[test]
fn stable_sets_of_any_seed_and_size_share_no_numbers_across_splits() {
    for command in
        ["24 dataset --values 1..20 --cards 3 --targets 1..100", "countdown dataset --level easy --large 3"]
    {
        let mut splits = BTreeMap::new();
        for (count, seed) in [(300, 1), (3_000, 2)] {
            for row in
                run(&format!("{command} --count {count} --seed {seed} --test 0.2 --hold-out stable")).rows()
            {
                assert_eq!(
                    *splits.entry(numbers_in(&row["nums"])).or_insert(row["split"].clone()),
                    row["split"]
                );
            }
        }
        let share = splits.values().filter(|split| *split == "test").count() as f64 / splits.len() as f64;
        assert!((0.16..0.24).contains(&share), "{share}");
    }
    // Every release must give these.
    let rows = run("24 dataset --count 1362 --seed 1 --test 0.01 --hold-out stable").rows();
    let held_out = BTreeSet::from_iter(
        rows.iter().filter(|row| row["split"] == "test").map(|row| numbers_in(&row["nums"])),
    );
    assert_eq!(
        format!("{:?}", Vec::from_iter(held_out)),
        "[[1, 1, 3, 9], [1, 1, 9, 13], [1, 2, 2, 13], [1, 2, 9, 12], [2, 2, 4, 6], [2, 6, 9, 9], [3, 3, 3, 9], [3, 3, 7, 13], [3, 4, 5, 8], [3, 6, 11, 13], [4, 4, 4, 11], [4, 4, 5, 5], [4, 4, 7, 12], [4, 7, 8, 11], [5, 5, 8, 9], [5, 6, 6, 7], [6, 9, 11, 12], [7, 7, 7, 12]]"
    );
}

#[test]
fn each_split_gets_a_file_that_a_trainer_reads() {
    let folder = tempfile::tempdir().unwrap();
    let draw = "24 dataset --count 40 --seed 1 --test 0.25 --whole";
    shell(&folder, &format!("$ANALYZE {draw} --layout verl --out '{{split}}.jsonl'")).rows();
    assert_eq!(names_in(&folder), ["test.jsonl", "train.jsonl"]);
    let read =
        |text: &str| Vec::from_iter(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let plain = read(&run(&format!("{draw} --prompt chat --format jsonl")).stdout);
    let tests = read(&std::fs::read_to_string(folder.path().join("test.jsonl")).unwrap());
    assert_eq!(tests.len(), 10);
    for row in tests {
        let same = &plain[row["extra_info"]["index"].as_u64().unwrap() as usize];
        let truth = json!({"numbers": same["nums"], "target": 24, "whole": true, "operators": "+-*/"});
        assert_eq!(row["reward_model"], json!({"style": "rule", "ground_truth": truth}));
        assert_eq!((&row["prompt"], &row["extra_info"]["split"]), (&same["prompt"], &same["split"]));
        assert!(row["prompt"][0]["content"].as_str().unwrap().contains("whole number"));
    }
    let rest = "$ANALYZE 24 dataset --count 1323 --targets 24,1000000 --exclude train.jsonl --exclude test.jsonl --seed 1";
    shell(&folder, rest).assert_refused(2, "only 1,322");

    let row = &analyze(&["24", "dataset", "--count=1", "--template", "\\boxed{} {target}: {nums}"]).rows()[0];
    assert_eq!(row["prompt"], format!("\\boxed{{}} 24: {}", row["nums"].replace(' ', ", ")));
    run("countdown dataset --count 1 --template {nums}").assert_refused(2, "{target}");
    run("24 dataset --count 1 --template {numbers}").assert_refused(2, "{nums}");
}

#[test]
fn a_set_of_some_levels_has_just_those() {
    let seconds = |level: &str| {
        let rows = run(&format!("24 dataset --count 330 --seed 1 --level {level}")).rows();
        assert!(rows.len() == 330 && rows.iter().all(|row| row["level"] == level));
        Vec::from_iter(rows.iter().map(|row| row["difficulty"].parse::<f64>().unwrap()))
    };
    assert!(
        seconds("medium").into_iter().fold(0.0, f64::max) < seconds("hard").into_iter().fold(1e9, f64::min)
    );
    run("24 dataset --count 400 --seed 1 --level hard").assert_refused(2, "--level leaves only");
}

#[test]
fn scores_are_by_puzzle_and_group() {
    let file = r#"{"nums": [4, 6], "target": 24, "answer": ["4*6", "4+6", "6-4", "4/6"], "meta": {"model": "a"}}
{"nums": [6, 4], "target": 24, "answer": "6*4", "meta": {"model": "a"}}
{"nums": [4, 6], "target": 10, "answer": ["4*6", "none", "4-6"], "meta": {"model": "a"}}
{"nums": [3, 8], "target": 24, "answer": "3*8", "meta": {"model": "b"}}
"#;
    let score = |options: &str| analyze_file(&format!("24 check --score {options}"), file).rows();
    let cells = |row: &Record| ["group", "puzzles", "answers", "accuracy"].map(|name| row[name].clone());
    let rows = score("--by meta.model --pass-at 1,3,4");
    assert_eq!([cells(&rows[0]), cells(&rows[1])], [["a", "2", "8", "0.25"], ["b", "1", "1", "1"]]);
    // Of five answers two are right: C(3, 3) of the C(5, 3) draws hold neither.
    assert!((rows[0]["pass_at_3"].parse::<f64>().unwrap() - 0.9 / 2.0).abs() < 1e-15);
    assert_eq!([&rows[0]["pass_at_1"], &rows[0]["pass_at_4"], &rows[1]["pass_at_3"]], ["0.2", "", ""]);
    assert_eq!(cells(&score("--by target")[1]), ["10", "1", "3", "0"]);
    assert_eq!(cells(&score("--strict")[0]), ["all", "3", "9", "0"]);
    analyze_file("24 check --score --by level", file).assert_refused(1, "--by names 'level'");
}

#[test]
fn countdown_says_how_near_an_answer_that_keeps_the_rules_is() {
    let file = "nums,target,answer\n25 4 3,103,25*4+3\n25 4 3,103,25*4\n25 4 3,103,25*4+4\n25 4 3,103,25/3\n";
    assert_eq!(analyze_file("24 check --countdown", file).column("distance"), ["0", "3", "", ""]);
}
