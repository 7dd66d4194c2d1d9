//! The rules of each format of hand history, one hand for each.

use crate::history::read;

const STARS: &str =
    "PokerStars Hand #1: Hold'em No Limit ($1/$2 USD) - 2025/01/02 3:04:05 CET [2025/01/01 21:04:05 ET]";
const GG: &str = "Poker Hand #RC1: Hold'em No Limit ($1/$2) - 2025/01/02 03:04:05";

const BLINDS: &str = "a: posts small blind $1; b: posts big blind $2";
const ALL_IN: &str = "c: folds; a: raises $48 to $50 and is all-in; b: calls $48";
const BOARD: &str = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [3s]; *** RIVER *** [2c 7d 9h 3s] [Jc]";
const SHOWN: &str = "a: shows [As Ah]; b: shows [Ks Kh]";

/// Players `a`, `b` and `c`, and lines that are apart by semicolons.
fn hand(first_line: &str, lines: &str, summary: &str) -> String {
    let seats = "Seat 1: a ($50 in chips); Seat 2: b ($90 in chips); Seat 3: c ($90 in chips)";
    format!("{first_line}; {seats}; {lines}; *** SUMMARY ***; Total pot {summary}").replace("; ", "\n")
}

#[track_caller]
fn assert_reads(text: &str, nets: &str, audit: &str) {
    let (table, _) = read(text);
    assert_eq!((table.column("net").join(" ").as_str(), table.column("audit")[0]), (nets, audit));
}

#[test]
fn a_first_line_gives_the_game_the_currency_and_the_big_blind() {
    for (title, expected) in [
        ("Hold'em No Limit (€0.25/€0.50 - €10 Cap -  EUR)", "holdem EUR 0.5"),
        ("Hold'em No Limit ($1/$2 CAD)", "holdem CAD 2"),
        ("Hold'em Limit (£4/£8)", "holdem GBP 4"),
        ("Hold'em No Limit (1,000/2,000)", "holdem chips 2000"),
        ("6+ Hold'em No Limit (Button Blind\u{a0}$5 - Ante\u{a0}$5 USD)", "short-deck USD 5"),
        ("ShortDeck No Limit (¥3)", "short-deck CNY 3"),
        ("PLO-5 (₹10/₹25)", "omaha-5 INR 25"),
        ("6 Card Omaha Hi/Lo Pot Limit ($1/$2 USD)", "omaha-6-hi-lo USD 2"),
        ("Mixed NLH/PLO (Hold'em No Limit, $1/$3 USD)", "holdem USD 3"),
        ("Tournament #9, Omaha Stud Fans $5/$10 Hold'em No Limit - Level5(100/200(25))", "holdem chips 200"),
        ("Tournament #9, $1+$1 USD HORSE (Omaha Hi/Lo Limit) - Level II (30/60)", "omaha-hi-lo chips 30"),
    ] {
        let first_line = format!("PokerStars Zoom Hand #1: {title} - 2025/01/02 3:04:05 ET");
        let (table, _) = read(&hand(&first_line, "a: posts small blind 1; a collected 1 from pot", "1"));
        assert_eq!(["game", "currency", "big_blind"].map(|name| table.column(name)[0]).join(" "), expected);
        assert_eq!(table.column("time"), ["2025-01-02 03:04:05"]);
    }
    for title in ["Razz Limit ($1/$2)", "8-Game (7 Card Stud Limit, $1/$2)", "Split Hold'em No Limit ($1/$2)"]
    {
        assert_eq!(
            read(&hand(&STARS.replace("Hold'em No Limit ($1/$2 USD)", title), "", "0")).1.other_games,
            1
        );
    }
    assert_eq!(read(&hand(STARS, "a: posts small blind $1; Hand cancelled", "$0")).1.cancelled, 1);
}

#[test]
fn dead_blinds_do_not_count_towards_a_bet() {
    let end = "a: folds; b: folds; Uncalled bet ($4) returned to c; c collected $6 from pot";
    for posted in [
        "c: posts small & big blinds $3",
        "c: posts missed blind $1; c: posts big blind $2",
        "c: posts small blind $1; c: posts big blind $2",
        "c: posts small blind $1",
    ] {
        assert_reads(
            &hand(STARS, &format!("{BLINDS}; {posted}; c: raises $4 to $6; {end}"), "$6"),
            "-1 -2 3",
            "ok",
        );
    }
    // Had it been a bet, it would be a side pot of the loser's own.
    let calls = "c: posts small blind $1; c: calls $2; a: calls $1; b: checks";
    let lines =
        format!("{BLINDS}; {calls}; {BOARD}; a: checks; {SHOWN}; c: shows [4c 5d]; a collected $7 from pot");
    assert_reads(&hand(STARS, &lines, "$7"), "5 -2 -3", "ok");
}

#[test]
fn an_ante_for_the_table_is_dead_but_a_short_one_wins_only_as_much_of_each() {
    let lines =
        format!("b: posts the ante $2; Cash Drop to Pot : total $5; {BLINDS}; {ALL_IN}; {BOARD}; {SHOWN}");
    assert_reads(&hand(GG, &format!("{lines}; a collected $107 from pot"), "$107"), "57 -52 0", "ok");

    let antes = "a: posts the ante $1 and is all-in; b: posts the ante $4; c: posts the ante $4; c: folds";
    let lines =
        format!("{antes}; {BOARD}; {SHOWN}; a collected $3 from main pot; b collected $6 from side pot");
    assert_reads(&hand(STARS, &lines, "$9"), "2 2 -4", "ok");
}

#[test]
fn cashing_out_and_running_it_twice_change_the_result_alone() {
    let start = format!("{BLINDS}; {ALL_IN}; {SHOWN}");
    let plain =
        hand(GG, &format!("{start}; {BOARD}; a collected $97 from pot"), "$100 | Rake $2 | Jackpot $1");
    let second_board = "*** SECOND FLOP *** [Kd 4d 5h]; *** SECOND TURN *** [Kd 4d 5h] [8s]; \
        *** SECOND RIVER *** [Kd 4d 5h 8s] [Tc]; a collected $48.50 from pot; b collected $48.50 from pot";
    let twice = format!("{start}; {}; {second_board}", BOARD.replace("*** F", "*** FIRST F"));
    let kept = "$100 | Rake $3; Seat 1: a showed [As Ah] and won ($97) with a pair (pot not awarded as player cashed out)";
    for (text, nets) in [
        (
            plain.replace(
                "a collected",
                "a: Pays Cashout Risk ($18)\nb: Receives Cashout ($16.5)\na collected",
            ),
            "29 -33.5 0",
        ),
        (
            hand(STARS, &format!("{start}; {BOARD}; a cashed out the hand for $79 | Cash Out Fee $1"), kept),
            "29 -50 0",
        ),
        (hand(GG, &twice, "$100 | Rake $3"), "-1.5 -1.5 0"),
    ] {
        assert_reads(&text, nets, "ok");
        assert_eq!(read(&text).0.column("expected_net"), read(&plain).0.column("expected_net"));
    }
}

#[test]
fn the_audit_names_the_first_thing_that_is_wrong() {
    let played =
        |more: &str| hand(STARS, &format!("{BLINDS}; {ALL_IN}; {BOARD}; {more}"), "$100 | Rake $2.01");
    let tie = "a: shows [As Kh]; b: shows [Ks Ah]";
    for (more, audit) in [
        (format!("{SHOWN}; a said, \"b collected $5 from pot\"; a collected $97.99 from pot"), "ok"),
        (format!("{SHOWN}; b collected $97.99 from pot"), "wrong_payout"),
        (format!("{tie}; a collected $49 from pot; b collected $48.99 from pot"), "ok"),
        (format!("{tie}; a collected $49.01 from pot; b collected $48.98 from pot"), "wrong_payout"),
        ("a: shows [As Ah]; b: mucks hand; b collected $97.99 from pot".to_owned(), "unchecked"),
        ("a: shows [As Ah]; b: mucks hand; a collected $98 from pot".to_owned(), "unbalanced"),
        (format!("{SHOWN}; a collected $97.99 from pot; b: Receives Refund ($5)"), "unbalanced"),
        (format!("{SHOWN}; a collected $97.99 from pot; d cashed out the hand for $17"), "unbalanced"),
        (format!("{SHOWN}; a collected $97.99 from pot; b cashed out the hand for $170"), "unbalanced"),
        (format!("{SHOWN}; a collected $97.99 from pot; a $5 fan joins the table at seat #4"), "ok"),
    ] {
        assert_eq!(read(&played(&more)).0.column("audit")[0], audit, "{more}");
    }
    for more in [
        "a: shows [As Ah]; b: shows [As Kh]",
        "a: shows [As Ah]; a: shows [Qs Qh]",
        "a collected $97,99 from pot",
    ] {
        assert_eq!(read(&played(more)).1.damaged, 1, "{more}");
    }
}

fn phh(stacks: &str, actions: &str, more: &str) -> String {
    let blinds = if stacks.matches(',').count() == 1 {
        "antes = [0, 0]\nblinds_or_straddles = [1, 2]"
    } else {
        "antes = [4, 4, 4]\nblinds_or_straddles = [0, 0, 0]"
    };
    format!(
        "variant = 'NT'\nmin_bet = 2\n{blinds}\nstarting_stacks = [{stacks}]\nactions = {:?}\n{more}",
        Vec::from_iter(actions.split(", "))
    )
}

#[test]
fn phh_is_replayed_by_its_own_rules() {
    let (dealt, board) = ("d dh p1 AsAh, d dh p2 KsKh", "d db 2c7d9h, d db 3s, d db Jc");
    assert_reads(&phh("inf, inf", "d dh p1 ????, , p2 f # the button", ""), "1 -1", "ok");
    let all_in = format!("{dealt}, p2 cbr 90, p1 cc, {board}");
    assert_reads(&phh("50, 90", &all_in, ""), "50 -50", "ok");
    assert_reads(&phh("50, 90", &format!("{all_in}, p2 sm -, p1 sm"), ""), "-50 50", "ok");
    assert_reads(&phh("50, 90", &format!("{all_in}, d db Kd4d5h, d db 8s, d db Tc"), ""), "0 0", "ok");
    assert_reads(&phh("50, 90", &all_in, "winnings = [97.5, 0]"), "47.5 -50", "ok");
    assert_reads(&phh("50, 90", &all_in, "finishing_stacks = [0, 140]"), "-50 50", "wrong_payout");
    assert_reads(&phh("50, 90", &all_in, "finishing_stacks = [101, 40]"), "51 -50", "unbalanced");
    assert_reads(&phh("50, 90", dealt, "finishing_stacks = [70, 70]"), "20 -20", "unchecked");
    assert_reads(
        &phh("50, 90", &format!("{}, p2 sm", all_in.replace("KsKh", "????")), ""),
        "50 -50",
        "unchecked",
    );
    assert_eq!(read(&phh("50, 90", dealt, "")).1.unfinished, 1);
    assert_eq!(read(&phh("50, 90", dealt, "").replace("NT", "F7S")).1.other_games, 1);

    let short_ante = format!("{dealt}, p2 cc, p3 f, {board}");
    assert_reads(&phh("1, 90, 90", &short_ante, "ante_trimming_status = true"), "2 2 -4", "ok");
    assert_reads(&phh("1, 90, 90", &short_ante, ""), "8 -4 -4", "ok");
    let side_pot = format!("{dealt}, d dh p3 QsQh, p2 cbr 86, p3 cc, p1 cc, {board}");
    assert_reads(&phh("5, 90, 90", &format!("{side_pot}, p2 sm, p3 sm"), ""), "10 -90 80", "ok");
    // The main pot is less than a rake might be, but no house takes all of one.
    assert_reads(&phh("5, 90, 90", &side_pot, "winnings = [0, 170, 0]"), "-5 80 -90", "wrong_payout");
    for action in ["p2 cbr 91", "p2 cbr 2", "p3 f", "p2 f, p2 cc", "p2 raise", "d db 2c7", "d db As2c3c"] {
        assert_eq!(
            read(&phh("50, 90", &format!("{dealt}, {action}"), "finishing_stacks = [50, 90]")).1.damaged,
            1,
            "{action}"
        );
    }
}

#[test]
fn a_copy_that_was_cut_in_its_summary_does_not_keep_out_the_whole_one() {
    let whole = hand(
        GG,
        &format!("{BLINDS}; {ALL_IN}; {BOARD}; {SHOWN}; a collected $97 from pot"),
        "$100 | Rake $3",
    );
    let cut = whole.replace(" | Rake $3", "");
    let counts = read(&[&cut[..], &cut, &whole.replace('\n', "\n\n"), &whole, &cut].join("\n\n")).1;
    assert_eq!((counts.hands, counts.unbalanced, counts.repeated), (2, 1, 3));
}
