//! `analyze 24 dataset`, and its output in the other commands.

use crate::support::{analyze, analyze_file};

const DRAW: &str = "24 dataset --cards 2..4 --values 0..30 --targets 1..30 --count 60 --seed 2";

fn run(arguments: &str) -> crate::support::Run {
    analyze(&Vec::from_iter(arguments.split(' ')))
}

#[test]
fn a_data_set_goes_into_check_and_solve_as_it_is() {
    let solutions = run(DRAW).column("solution");
    for format in ["csv", "tsv", "json", "jsonl"] {
        let file = run(&format!("{DRAW} --format {format}")).stdout;
        assert_eq!(analyze_file("24 check", &file).column("verdict"), ["correct"; 60], "{format}");
        assert_eq!(analyze_file("24 solve", &file).column("solution"), solutions, "{format}");
    }
}

#[test]
fn a_data_set_may_be_reordered_and_have_an_index() {
    for file in [
        r#"{"difficulty":4,"level":"easy","nums":[3,8],"solution":"8*3","solutions":1,"solvable":true,"split":"test","target":24}"#,
        r#"{"target":11,"solution":"8+3","nums":[3,8],"__index_level_0__":7}"#,
        ",level,nums,solution,target\n0,easy,[3 8],8+3,11\n",
        "Unnamed: 0,index,solution,nums,target\n0,5,8+3,\"[3, 8]\",11\n",
    ] {
        assert_eq!(analyze_file("24 check", file).column("verdict"), ["correct"], "{file}");
    }
}

#[test]
fn a_solution_is_not_marked_in_place_of_a_reply() {
    let file = "nums,target,split,solvable,solution,solutions,difficulty,level,guess\n3 8,24,test,true,8*3,1,4,easy,8+3\n";
    assert_ne!(analyze_file("24 check", file).status, Some(0));
}

#[test]
fn the_numbers_are_an_array_in_json() {
    let line = run("24 dataset --cards 2 --values 12 --count 1 --seed 1 --format jsonl").stdout;
    assert!(
        line.starts_with(
            r#"{"nums":[12,12],"target":24,"split":"train","solvable":true,"solution":"12+12","#
        )
    );
}

#[test]
fn what_cannot_be_drawn_is_a_bad_argument() {
    for (options, cause) in [
        ("--count 1363", "only 1,362"),
        ("--count 459 --unsolvable 1", "only 458"),
        ("--count 1e12", "at most 10,000,000"),
        ("--count 9 --test 10", "from 0 to 1"),
        ("--count 9 --test 0.5 --hold-out target", "same target"),
        ("--count 9 --cards 3..8", "2 to 7"),
    ] {
        run(&format!("24 dataset --seed 1 {options}")).assert_refused(2, cause);
    }
}
