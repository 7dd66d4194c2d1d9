//! `equity --by` and `strength`.

use crate::support::analyze;

fn holdem(arguments: &str) -> crate::support::Run {
    analyze(&Vec::from_iter(["holdem"].into_iter().chain(arguments.split(' '))))
}

#[test]
fn each_breakdown_has_its_columns_and_rows() {
    for (arguments, header, rows) in [
        ("--board Ks7h2d --by holding", "hand,combos,equity,wins,ties,losses", 9),
        ("--board Ks7h2d --by starting-hand --player 2", "hand,combos,equity,wins,ties,losses", 3),
        ("--board Ks7h2d --by card --dead 3c", "card,equity,wins,ties,losses", 48),
        ("--by flop", "flop,flops,equity,wins,ties,losses", 1_755),
    ] {
        let run = holdem(&format!("equity KK+ AK,QQ {arguments}"));
        assert_eq!((run.stdout.lines().next(), run.rows().len()), (Some(header), rows));
    }
}

#[test]
fn a_breakdown_that_cannot_be_exact_says_what_works() {
    holdem("equity AA KK QQ --by holding").assert_refused(2, "two players, or for three on a flop");
    holdem("equity AA KK --by card").assert_refused(2, "3 or 4 cards");
    holdem("equity AA KK --by flop --board Ks7h2d").assert_refused(2, "by card");
    holdem("equity AA KK --by holding --player 3").assert_refused(2, "no player 3");
    holdem("equity AA KK --by holding --samples 10").assert_refused(2, "--samples");
    holdem("equity AA KK --player 2").assert_refused(2, "--by");
}

#[test]
fn strength_agrees_with_equity_against_a_random_hand() {
    let run = holdem("strength --board Ks7s2d --bins 2");
    assert!(run.stdout.starts_with("hand,board,deals,equity,equity_squared,bin_1,bin_2\n"));
    let row = &run.rows()[40];
    assert_eq!(
        row["equity"],
        holdem(&format!("equity {} random --board Ks7s2d", row["hand"])).column("equity")[0]
    );
    holdem("strength --board Ks7s").assert_refused(2, "3 to 5 cards");
    holdem("strength --street flop --bins 1001").assert_refused(2, "1,000");
    holdem("strength").assert_refused(2, "--street <STREET>|--board");
    holdem("strength --street flop --board Ks7s2d").assert_refused(2, "cannot be used with");
}
