//! Chats in files, and the arguments of `24 moves`.

use crate::support::{analyze, analyze_file, records};

#[test]
fn only_the_last_reply_of_a_chat_is_marked() {
    let json = r#"{"nums":[3,8],"answer":[{"role":"user","content":"<answer>3*8</answer>"},{"role":"assistant","content":"no"}]}
{"nums":[3,8],"answer":[{"role":"assistant","content":[{"type":"text","text":"3*8"},{"type":"thinking","text":"3+8"}]}]}
{"nums":[3,8],"answer":[{"role":"user","content":"3*8"}]}
{"nums":[3,8],"answer":["So:","Answer: 3*8"]}
"#;
    assert_eq!(
        analyze_file("24 check", json).column("verdict"),
        ["no_answer", "correct", "no_answer", "no_answer", "correct"]
    );
    let csv = r#"nums,answer
3 8,"[{'role': 'assistant', 'content': ""It's\n3\xd78"", 'name': None}, {'role': 'user', 'content': '3+8'}]"
3 8,"[{'role': 'user', 'content': '<answer>3*8</answer>'}, {'role': 'assis"
"#;
    let rows = records(&analyze_file("24 check", csv).stdout);
    assert_eq!((&*rows[0]["verdict"], &*rows[1]["verdict"]), ("correct", ""));
    assert!(rows[1]["error"].contains("cut short"));
}

#[test]
fn negative_numbers_are_no_options() {
    for numbers in [&["-8/3", "-3"][..], &["-3 -8/3"]] {
        let run = analyze(&[&["24", "moves"], numbers, &["--target", "8"]].concat());
        assert_eq!(run.column("move")[0], "(-8/3) * (-3) = 8");
    }
    assert_eq!(analyze_file("24 moves", "nums,target\n-8/3 -3,8\n").column("solution")[0], "8");
    analyze(&["24", "moves", "1/0", "2"]).assert_refused(2, "divides by zero");
}

#[test]
fn no_solution_is_marked_against_each_rows_own_target() {
    let csv = "nums,target,answer\n25 4 3,103,No solution\n25 4 3,100,No solution\n25 4 3,999,No solution\n";
    assert_eq!(analyze_file("24 check", csv).column("verdict"), ["wrong_value", "correct", "correct"]);
    for command in ["24 check --countdown", "24 check --countdown --steps"] {
        assert_eq!(analyze_file(command, csv).column("verdict"), ["wrong_value", "wrong_value", "correct"]);
    }
}

#[test]
fn a_check_after_the_tag_does_not_overrule_it() {
    for (after, verdict) in
        [(r"Check: 8/(1/3) = \boxed{24}", "correct"), (r"8+8+3+3 = \boxed{24}", "wrong_value")]
    {
        let reply = format!("<answer>8/(3-8/3)</answer>\n{after}");
        for mode in ["--strict", "--quiet"] {
            assert_eq!(
                crate::support::analyze(&["24", "check", "3 3 8 8", &reply, mode]).column("verdict"),
                [verdict]
            );
        }
    }
}
