//! Finding the header, and the columns that hold each field.

use crate::support::analyze_file;

#[test]
fn a_name_that_reads_as_cards_is_still_a_name() {
    for file in [
        "task,nums,target\nx,1 2 3 4,24",
        "q1;cards\nx;1 2 3 4",
        "Puzzles\nA1,K2,hand\nx,y,1 2 3 4",
        "stats,t5,card1,card2,card3,card4\nx,y,1,2,3,4",
    ] {
        assert_eq!(analyze_file("24 solve", file).column("cards"), ["1 2 3 4"], "{file}");
    }
    assert_eq!(analyze_file("holdem rank", "AsKs,cards\nx,As Ks Qs Js Ts").column("rank"), ["1"]);
    analyze_file("24 solve", "task,Karten\nx,1 2 3 4").assert_refused(1, "'task', 'Karten'");
}

#[test]
fn the_turn_and_river_count_once_whether_or_not_the_board_includes_them() {
    for (names, board) in [
        ("board,turn,river", "2h7h9c,3h,4c"),
        ("board,turn,river", "2h7h9c3h,3h,4c"),
        ("board,turn,river", "2h7h9c3h4c,3h,4c"),
        ("board,river", "2h7h9c3h,4c"),
        ("board,flop,turn,river", "2h7h9c3h4c,2h7h9c,3h,4c"),
        ("board,flop,turn,river", "2h7h9c,2h7h9c,3h,4c"),
        ("board,flop,turn,river", ",2h7h9c,3h,4c"),
        ("board,turn", "2h7h9c3h4c,player 2"),
        ("board_cards", "2h7h9c3h4c"),
        ("Flop Cards,turn_card,riverCard", "2h7h9c,3h,4c"),
        ("board_card_1,board_card_2,board_card_3,turn,river", "2h,7h,9c,3h,4c"),
    ] {
        let run = analyze_file("holdem showdown", format!("hand1,hand2,{names}\nAhKh,QsQd,{board}"));
        assert_eq!(run.column("best_five")[0], "Ah Kh 7h 3h 2h", "{names}: {board}");
        assert_eq!((run.column("place"), run.stderr), (vec!["1".to_owned(), "2".to_owned()], String::new()));
    }
    for (board, cause) in [("2h7h9c,2h", "twice"), ("2h7h9c,3x", "'x'")] {
        let run = analyze_file("holdem showdown", format!("hand1,hand2,board,turn\nAhKh,QsQd,{board}"));
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn rarer_names_are_read() {
    assert_eq!(analyze_file("24 solve", "nums,target_number\n4 6,10").column("solution"), ["6+4"]);
    for file in [
        "hole1,hole2,card1,card2,card3,card4,card5\nAs,Ks,Qs,Js,Ts,2d,3c",
        "hole_cards,board\nAsKs,QsJsTs",
        "cards,hole_card_1,hole_card_2\nAsKsQsJsTs,As,Ks",
    ] {
        assert_eq!(analyze_file("holdem rank", file).column("rank"), ["1"], "{file}");
    }
    let equities = |file: &str| analyze_file("holdem equity", file).column("equity");
    let expected = equities("hands,board,dead\nAhKh|QsQd,2h7h9c,3h4h");
    assert_ne!(expected, equities("hands,board\nAhKh|QsQd,2h7h9c"));
    assert_eq!(expected, equities("hole1,hole2,board,dead1,dead2\nAhKh,QsQd,2h7h9c,3h,4h"));
    assert_eq!(
        expected,
        equities("player1_cards,player2_cards,flop,dead_card_1,dead_card_2\nAhKh,QsQd,2h7h9c,3h,4h")
    );
}

#[test]
fn an_unread_column_that_is_named_like_a_field_is_warned_of() {
    for (command, file, advice) in [
        ("24 solve", "nums,gt_target\n4 6,10", "--column target=gt_target"),
        ("24 solve", "{\"nums\":[4,6],\"gt\":{\"target\":10}}", "--column target=gt.target"),
        (
            "24 solve",
            "{\"nums\":[4,6],\"gt\":null}\n{\"nums\":[4,6],\"gt\":{\"target\":10}}",
            "--column target=gt.target",
        ),
        ("holdem rank", "cards,finalBoard\nAsKsQsJs2d,Ts", "--column board=finalBoard"),
        ("holdem rank", "cards,the turn\nAsKsQsJs2d,Ts", "--column 'board=the turn'"),
    ] {
        let run = analyze_file(command, file);
        assert!(run.status == Some(0) && run.stderr.contains(advice), "{file}: {}", run.stderr);
    }
    assert_eq!(analyze_file("24 solve", "puzzle_id,hand_number,cards\n1,1,4 6").stderr, "");
}

#[test]
fn a_path_that_no_row_has_is_a_bad_argument() {
    let file = "{\"nums\":[3,8]}\n{\"nums\":[4,6],\"gt\":{\"target\":10}}";
    analyze_file("24 solve --column target=gt.targt", file).assert_refused(2, "gt.targt");
    assert_eq!(analyze_file("24 solve --column target=gt.target", file).column("solution"), ["8*3", "6+4"]);
    let run = analyze_file("24 solve --column cards=a.x --column cards=a.y", "{\"a\":{\"x\":4,\"y\":6}}");
    assert_eq!(run.column("cards"), ["4 6"]);
}

#[test]
fn the_index_and_stand_in_names_of_pandas_and_r_are_no_cards() {
    for file in [
        ",0,1,2,3\n0,3,3,8,8\n1,1,2,3,4",
        "\t0\t1\t2\t3\n7\t3\t3\t8\t8\n9\t1\t2\t3\t4",
        ",Unnamed: 0,0,1,2,3\n0,0,3,3,8,8\n1,1,1,2,3,4",
        "id,0,1,2,3\n7,3,3,8,8\n9,1,2,3,4",
        ",0,1,2,3,note\n0,3,3,8,8,hard\n1,1,2,3,4,easy",
        ",0\n0,3 3 8 8\n1,1 2 3 4",
        "0\n3 3 8 8\n1 2 3 4",
        ",0,1,2,3,target\n0,3,3,8,8,24\n1,1,2,3,4,24",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",3,3,8,8\n\"2\",1,2,3,4",
        "\"cards\",\"note\"\n\"1\",\"3 3 8 8\",\"a\"\n\"2\",\"1 2 3 4\",\"b\"",
        "[{\"0\":3,\"1\":3,\"2\":8,\"3\":8},{\"0\":1,\"1\":2,\"2\":3,\"3\":4}]",
    ] {
        assert_eq!(analyze_file("24 solve", file).column("cards"), ["3 3 8 8", "1 2 3 4"], "{file}");
    }
    assert_eq!(analyze_file("holdem rank", "0,1,2,3,4\nAs,Ks,Qs,Js,Ts").column("rank"), ["1"]);
    assert_eq!(analyze_file("24 check", ",0,1\n0,4 6,4*6").column("correct"), ["true"]);
    assert_eq!(analyze_file("24 solve", ",0,1\n0,4 6,24").status, Some(1));
}

#[test]
fn what_could_be_either_cards_or_a_header_or_index_is_warned_of() {
    let run = analyze_file("24 solve", "0,1,2,3\n3,3,8,8");
    assert!(run.rows().len() == 2 && run.stderr.contains("if it is a header"), "{}", run.stderr);
    assert!(analyze_file("24 solve", "task\n3 3 8 8").stderr.contains("if it is a header"));
    assert!(analyze_file("24 solve", ",1,2\n0,4,6\n1,3,8").stderr.contains("if it is an index"));
    assert!(analyze_file("24 solve", "0,4,6\n1,3,8\n2,2,12").stderr.contains("if it is an index"));
}

#[test]
fn following_a_warning_adds_a_column_and_drops_none() {
    for (options, names) in [
        ("", "flop,turn,river_dealt"),
        ("", "board,turn,river_dealt"),
        ("--column board=b --column board=turn", "b,turn,river"),
    ] {
        let file = format!("hand1,hand2,{names}\nAhKh,QsQd,2h7h9c,4c,3h");
        let warning = analyze_file(format!("holdem showdown {options}").trim(), &file).stderr;
        let (_, advice) = warning.split_once(", give ").expect(names);
        let run = analyze_file(&format!("holdem showdown {}", advice.trim()), &file);
        assert_eq!(run.column("best_five")[0], "Ah Kh 7h 3h 2h", "{warning}");
        assert_eq!(run.stderr, "");
    }
    let file = "hands,flop,turn,river,turn_bet\nAhKh|QsQd,2h7h9c,4c,3h,10";
    assert_eq!(analyze_file("holdem showdown", file).stderr, "");
}

#[test]
fn any_column_of_dead_cards_may_be_empty() {
    let equities = |file: &str| analyze_file("holdem equity", file).column("equity");
    assert_eq!(
        equities("hands,board,dead1,dead2\nAhKh|QsQd,2h7h9c,,4h"),
        equities("hands,board,dead\nAhKh|QsQd,2h7h9c,4h")
    );
}

#[test]
fn a_river_without_a_turn_is_a_bad_row() {
    for names in ["board,turn,river", "flop,turn,river"] {
        let run = analyze_file("holdem showdown", format!("hands,{names}\nAhKh|QsQd,2h7h9c,,4c"));
        assert!(run.status == Some(1) && run.stderr.contains("'turn' is empty"), "{}", run.stderr);
    }
    for board in ["2h7h9c,,", "2h7h9c,3h,", "2h7h9c3h4c,,4c"] {
        let run = analyze_file("holdem showdown", format!("hands,board,turn,river\nAhKh|QsQd,{board}"));
        assert_eq!(run.rows().len(), 2);
    }
}

#[test]
fn a_further_player_or_a_vague_name_is_warned_of() {
    for (name, advice) in [
        ("hand3_range", "--column hands=hand1 --column hands=hand2 --column hands=hand3_range"),
        ("hand_c", "--column hands=hand_c"),
        ("p3_hand", "--column hands=p3_hand"),
        ("burned", "--column dead=burned"),
        ("Burn Cards", "--column 'dead=Burn Cards'"),
    ] {
        let run = analyze_file("holdem equity", format!("hand1,hand2,board,{name}\nAhKh,QsQd,2h7h9c,JsJd"));
        assert!(run.status == Some(0) && run.stderr.contains(advice), "{name}: {}", run.stderr);
    }
    for name in ["goal", "tgt"] {
        assert!(analyze_file("24 solve", format!("nums,{name}\n4 6,10")).stderr.contains("--column target="));
    }
    let run = analyze_file("holdem rank", "cards,table_cards\nAsKsQsJs2d,Ts");
    assert!(run.stderr.contains("--column board=table_cards"), "{}", run.stderr);

    let file = "hand_id,table,hand1,hand2,hand1_note,p2_hand_rank\n1,4,AsKsQsJsTs,2c3c4c5c7d,x,y";
    assert_eq!(analyze_file("holdem showdown", file).stderr, "");
    assert_eq!(analyze_file("24 solve", "nums,target,goal\n4 6,10,practice").stderr, "");
}

#[test]
fn a_hand_in_a_list_is_not_joined_to_the_other_items() {
    for list in [r#"["1 2 3","4"]"#, r#"[4,"1 2 3"]"#, "[[1,2,3],[4]]", r#""['1 2 3', '4']""#] {
        let run = analyze_file("24 solve", format!("{{\"puzzles\":{list}}}"));
        assert!(run.status == Some(1) && run.stderr.contains("lists several"), "{list}: {}", run.stderr);
    }
    assert_eq!(analyze_file("24 solve", r#"{"puzzles":["1 2 3 4"]}"#).column("cards"), ["1 2 3 4"]);
    let streets = r#"{"cards":"AsKs","board":["QsJs2d","3c","Ts"]}"#;
    assert_eq!(analyze_file("holdem rank", streets).column("rank"), ["1"]);
}

#[test]
fn a_printed_table_is_warned_of() {
    for file in [
        "   0  1  2  3\n0  3  3  8  8\n1  1  2  3  4",
        "0  1  2  3\n7  3  3  8  8\n9  1  2  3  4",
        "     cards\n7  3 3 8 8\n9  1 2 3 4",
        "cards\n0  3 3 8 8\n1  1 2 3 4",
        "   card1  card2\n0      4      6\n1      3      8",
        "  V1 V2\n1  4  6\n2  3  8",
        "0    3 3 8 8\n1    1 2 3 4",
    ] {
        let run = analyze_file("24 solve", file);
        assert!(run.stderr.contains("printed table"), "{file}: {}", run.stderr);
    }
    assert!(analyze_file("24 solve", "0 1 2 3\n3 3 8 8").stderr.contains("if it is a header"));
    for file in ["1  2  3  4\n2  3  4  5", " 1  2  3  4\n10 11 12 13", "cards\n1 2 3 4\n2 3 4 5"] {
        assert_eq!(analyze_file("24 solve", file).stderr, "", "{file}");
    }
}

#[test]
fn countdown_has_tiles() {
    for file in
        ["Tiles,target\n25 4,100", "tile_1,tile_2,target\n25,4,100", r#"{"tiles":[25,4],"target":100}"#]
    {
        assert_eq!(analyze_file("countdown solve", file).column("solution"), ["25*4"], "{file}");
    }
    let chosen = analyze_file("countdown solve --column tiles=drawn", "drawn,target\n25 4,100");
    assert_eq!(chosen.column("value"), ["100"]);
    assert_eq!(analyze_file("countdown solve", "numbers,tiles,target\n25 4,2,100").column("value"), ["100"]);
    assert_eq!(analyze_file("24 check --countdown", "tiles,answer\n6 4 1,6*4").column("correct"), ["true"]);
}

#[test]
fn a_mixed_number_never_passes_for_two_in_silence() {
    for file in [
        r#"{"nums":["1 1/2",16]}"#,
        "card_1,card_2\n1 1/2,16",
        "id;nums\n1;16, 1 1/2",
        "nums\n\"['1 1/2', 16]\"",
    ] {
        let run = analyze_file("24 moves", file);
        assert!(run.status == Some(1) && run.stderr.contains("mixed number; write 3/2"), "{run:?}");
    }
    let run = analyze_file("24 moves", "nums\n-1 1/2\n16 1 1/2\n");
    assert_eq!(run.column("move")[0], "(1/2) + (-1) = -1/2");
    assert_eq!(
        run.stderr,
        "warning: '-1 1/2' is read as two numbers; write -3/2 for one number, or '-1, 1/2' for two\n"
    );

    for file in
        [r#"{"nums":[8,"1/3"]}"#, "card_1,card_2\n8,1/3", "nums\n\"8, 1/3\"", "nums\n1/3 8", "nums\n2 8/3"]
    {
        let run = analyze_file("24 moves", file);
        assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{file}");
    }
}

/// The second is right.
const FOUR_REPLIES: [&str; 4] = ["wrong_value", "correct", "no_answer", "wrong_numbers"];

#[test]
fn each_reply_of_a_list_gets_a_row() {
    let chat = |reply: &str| {
        format!("[{{'role': 'user', 'content': '8*3'}}, {{'role': 'assistant', 'content': {reply}}}]")
    };
    let chats = ["'8+3'", "'8*3'", "None", "'24'"].map(chat);
    for list in [
        r#"["8+3", "8*3", null, "24"]"#.to_owned(),
        r"['8+3', 'So:\n8\xd73', nan, '24']".to_owned(),
        "['8+3' '8*3'\n '' '24']".to_owned(),
        "array(['8+3', '8*3', None, '24'], dtype=object)".to_owned(),
        "(np.str_('8+3'), '8*3', '', 24)".to_owned(),
        "[['8+3', '8*3', '', '24']]".to_owned(),
        "[{'text': '8+3'}, {'message': {'role': 'assistant', 'content': '8*3'}}, {}, {'text': '24'}]"
            .to_owned(),
        format!("[{}]", chats.join(", ")),
        format!("[{}]", chats.map(|chat| format!("array({chat}, dtype=object)")).join("\n ")),
    ] {
        let run = analyze_file("24 check", format!("nums,answer\n3 8,\"{}\"\n", list.replace('"', "\"\"")));
        assert_eq!(run.column("verdict"), FOUR_REPLIES, "{list}");
        assert!(run.stderr.starts_with("answers marked: 4\n"), "{list}");
    }
}

#[test]
fn a_row_shows_its_own_reply() {
    let file = "{\"id\":7,\"nums\":[3,8],\"answer\":[\"8+3\",\"8*3\",null,\"24\"]}\n{\"id\":8,\"nums\":[4,6],\"answer\":[]}\n";
    let run = analyze_file("24 check", file);
    assert_eq!(run.column("answer"), ["8+3", "8*3", "", "24", "[]"]);
    assert_eq!(run.column("id"), ["7", "7", "7", "7", "8"]);
    assert_eq!(analyze_file("24 check", &run.stdout).column("verdict")[..4], FOUR_REPLIES);
    let json = analyze_file("24 check --format jsonl", file).stdout;
    assert!(json.lines().nth(1).unwrap().ends_with(r#""answer":"8*3"}"#), "{json}");
}

#[test]
fn a_list_that_is_cut_short_gets_no_verdict() {
    for list in ["['<answer>8*3</answer>', '<answer>8+", "['8*3' '8+3' ... '24']"] {
        let run = analyze_file("24 check", format!("nums;answer\n3 8;{list}\n"));
        assert!(run.status == Some(1) && run.stderr.contains("cut short"), "{run:?}");
    }
}

#[test]
fn a_list_may_still_be_one_reply() {
    let marked =
        |command: &str, list: &str| analyze_file(command, format!(r#"{{"nums":[1,2,3,4],"answer":{list}}}"#));
    for (command, list, warning) in [
        ("24 check", r#"[["user", "Like 1+2"], ["assistant", "1*2*3*4"]]"#, ""),
        ("24 check", r#"[{"type": "text", "text": "So:"}, {"type": "text", "text": "1*2*3*4"}]"#, ""),
        (
            "24 check",
            r#"[{"role": "ai", "content": "hm"}, {"role": "ai", "content": "1*2*3*4"}]"#,
            "one chat",
        ),
        ("24 check --steps", r#"["1+2=3", "3+3=6", "6*4=24", "Answer: (1+2+3)*4"]"#, "one working"),
    ] {
        let run = marked(command, list);
        assert_eq!(run.column("verdict"), ["correct"], "{list}");
        assert!(
            run.stderr.contains(warning) && run.stderr.contains("warning") != warning.is_empty(),
            "{list}"
        );
    }
    for list in [
        r#"["1+2=3; 3+3=6; 6*4=24", "1+2=4\n4+3=7"]"#,
        r#"[["1+2=3", "3+3=6", "6*4=24"], ["1+2=4"]]"#,
        r#"["1*2*3*4 = 24", "1+2+3+4 = 24"]"#,
    ] {
        assert_eq!(marked("24 check --steps", list).column("verdict"), ["correct", "wrong_value"], "{list}");
    }
}
