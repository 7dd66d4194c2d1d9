//! Ranges that come from files, spreadsheets and the program's own output.

use crate::support::{analyze, analyze_file, analyze_with_input, shell};

#[test]
fn the_text_of_a_range_reads_back_in_every_format() {
    for (game, range, board) in [
        ("holdem", "KQs,77@50,AhJh", "Ks7h2d"),
        ("holdem", "random", "Ks7h2d"),
        ("short-deck", "15%", "Jh9h8c"),
        ("omaha", "AAKK@50\r\nQQ[JJ,TT]", "AsQs2d"),
        ("omaha", "AsAhKsKhQd", "7c7d2d"),
    ] {
        let expected = analyze(&[game, "range", range, "--board", board]).rows();
        for format in ["csv", "tsv", "json", "jsonl", "table"] {
            let text =
                analyze(&[game, "range", range, "--board", board, "--text", "--format", format]).stdout;
            let read_back = analyze_with_input(&[game, "range", "@-"], text.as_bytes());
            assert_eq!((read_back.rows(), read_back.stderr.as_str()), (expected.clone(), ""), "{text}");
        }
    }
}

#[test]
fn a_saved_range_serves_every_command() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["equity RANGE AhKh --board Qs7h2d", "hits RANGE --board Qs7h2d"] {
        let saved = format!(
            "\"$ANALYZE\" holdem range QQ+,AKs --text --out r.csv && \"$ANALYZE\" holdem {}",
            command.replace("RANGE", "@r.csv")
        );
        let typed = format!("\"$ANALYZE\" holdem {}", command.replace("RANGE", "QQ+,AKs"));
        assert_eq!(shell(&folder, &saved).column("combos"), shell(&folder, &typed).column("combos"));
    }
}

#[test]
fn what_a_terminal_or_a_spreadsheet_puts_around_a_range_is_dropped() {
    let expected = analyze(&["holdem", "range", "QQ+,AKs"]).rows();
    for text in [
        "QQ+,AKs\n\nCombos: 22\n",
        "\u{feff}\"QQ+, AKs\"\r\n",
        "\"QQ+,AKs\",,\r\n",
        "\"AA,KK\"\r\nQQ\r\n\"AKs\"\r\n",
        "\"QQ+\nAKs\"",
        "'QQ+,AKs'",
        "range;combos\r\nQQ+,AKs;22\r\n",
        "\"\",\"range\",\"combos\"\n\"1\",\"QQ+,AKs\",\"22\"\n",
        "Range\nQQ+,AKs\n",
    ] {
        assert_eq!(
            analyze_with_input(&["holdem", "range", "@-"], text.as_bytes()).rows(),
            expected,
            "{text}"
        );
        assert_eq!(
            analyze(&["holdem", "range", text.trim_start_matches('\u{feff}')]).rows(),
            expected,
            "{text}"
        );
    }
    // The size of a range must not pass for a pair, nor one of several ranges for the only one.
    for text in ["\"QQ+,AKs\",22", "\"QQ+,AKs\",\"22\"", "range,combos\nAA,6\nKK,6\n", "range,combos\n,0\n"] {
        analyze_with_input(&["holdem", "range", "@-"], text.as_bytes()).assert_refused(1, "cannot read");
    }
}

#[test]
fn a_hand_is_named_whole_where_only_known_cards_block_it() {
    for (range, text) in [
        ("KQs,77", "(77,KQs)!Ks*!7h*"),
        ("(77,KQs)!Ks*!7h*", "(77,KQs)!Ks*!7h*"),
        ("KQs@50,AA", "(AA,KQs:0.5)!Ks*"),
        ("KQs!KhQh", "KdQd,KcQc"),
        ("AA,QJs", "AA,QJs"),
    ] {
        assert_eq!(
            analyze(&["holdem", "range", range, "--board", "Ks7h2d", "--text"]).column("range"),
            [text]
        );
    }
}

#[test]
fn a_file_of_one_hand_and_its_weight_gets_a_warning() {
    for game in ["holdem", "short-deck", "omaha"] {
        let run = analyze_with_input(&[game, "range", "@-", "--text"], b"AA,75%\n");
        assert!(run.status == Some(0) && run.stderr.contains("AA@75"), "{run:?}");
    }
}

#[test]
fn a_file_of_deals_takes_the_same_forms() {
    let run = analyze_file("holdem equity", "ranges,board\nAny two|QdQc+,2c3c4c5d7h\n\"22,5%|Th9h-7h6h\",\n");
    assert_eq!(run.column("combos"), ["1081", "3", "70", "4"]);
    assert!(run.stderr.contains("decimal comma"), "{run:?}");
}

#[test]
fn words_and_columns_of_weights_get_a_warning() {
    for (game, range, cause) in [
        ("omaha", "AArb", "letter by letter"),
        ("omaha", "btn", "letter by letter"),
        ("holdem", "AA,KK,75%\nQQ,JJ,50%", "For a weight"),
        ("holdem", "AA,75\nKK,55\nQQ,", "For a weight"),
        ("holdem", "75%,AA\n50%,KK", "For a weight"),
    ] {
        let run = analyze(&[game, "range", range, "--text"]);
        assert!(run.rows().len() == 1 && run.stderr.contains(cause), "{range}: {}", run.stderr);
    }
}
