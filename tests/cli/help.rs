//! Help, the manual page and completions cover every command.

use crate::support::{analyze, shell};

/// Every command, as its words, with its `--help`.
fn commands(words: &[&str]) -> Vec<(String, String)> {
    let help = analyze(&[words, &["--help"]].concat()).stdout;
    let listed =
        help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let mut all = Vec::from_iter(
        names.filter(|&name| name != "help").flat_map(|name| commands(&[words, &[name]].concat())),
    );
    all.push(([&["analyze"], words].concat().join(" "), help));
    all
}

#[test]
fn every_command_has_an_example_and_a_place_in_the_manual() {
    let (commands, manual) = (commands(&[]), analyze(&["man"]).stdout.replace("\\-", "-"));
    assert_eq!(commands.len(), 43);
    for (command, help) in commands {
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("\n  {command} ")), "{command}");
        assert!(command == "analyze" || manual.contains(&format!(".SS \"{command} ")), "{command}");
        for option in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(manual.contains(option.trim_end_matches(|c: char| !c.is_alphabetic())), "{option}");
        }
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_and_options() {
    let complete = |words: &str, last: &str| {
        let script = format!(
            "$ANALYZE completions bash -q --out analyze.bash && bash -c '. ./analyze.bash
            COMP_WORDS=(analyze {words} {last}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _analyze analyze {last} \"${{COMP_WORDS[COMP_CWORD - 1]}}\"; echo ${{COMPREPLY[*]}}'"
        );
        shell(tempfile::tempdir().unwrap(), &script).stdout
    };
    assert_eq!(complete("24", "pu"), "puzzles\n");
    assert_eq!(complete("holdem equity", "--bo"), "--board\n");
    assert_eq!(complete("24 puzzles --level", "ex"), "expert\n");
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    for (typed, meant) in [
        (&["countdwn"][..], "'countdown'"),
        (&["24", "slove", "1", "2", "3", "4"], "'solve'"),
        (&["holdem", "equty"], "'equity'"),
        (&["poker"], "analyze holdem"),
        (&["solve", "1", "2", "3", "4"], "analyze 24 solve"),
        (&["equity", "AA", "KK"], "analyze holdem equity"),
        (&["24", "puzzles", "--cuont", "3"], "'--count'"),
    ] {
        analyze(typed).assert_refused(2, meant);
    }
}
