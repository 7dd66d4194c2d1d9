//! `holdem hits`, and the filters of `holdem range`.

use crate::support::{Run, analyze};

fn holdem(command: &str) -> Run {
    analyze(&Vec::from_iter(["holdem"].into_iter().chain(command.split(' '))))
}

#[test]
fn each_class_of_flop_has_a_row_whose_made_hands_add_up() {
    let run = holdem("hits JJ+,AQs:0.3 --by flop --threads 1");
    assert_eq!(run.stdout, holdem("hits JJ+,AQs:0.3 --by flop --threads 2").stdout);
    let flops = run.column("flops");
    assert_eq!((flops.len(), flops.iter().map(|size| size.parse::<u32>().unwrap()).sum()), (1_755, 22_100));
    for line in run.stdout.lines().skip(1) {
        let made: f64 = line.split(',').skip(2).take(15).map(|share| share.parse::<f64>().unwrap()).sum();
        assert!((made - 1.0).abs() < 1e-12, "{line}");
    }
}

#[test]
fn the_text_of_a_filtered_range_reads_back() {
    let command = "range 30%,AJs:0.25 --board Jh9h8c --dead As --keep top_pair+,flush-draw";
    let text = holdem(&format!("{command} --text")).column("range");
    assert_eq!(analyze(&["holdem", "range", &text[0]]).rows(), holdem(command).rows());
    assert_eq!(holdem("range AA --board As --dead Ah").column("hand"), ["AdAc"]);
}

#[test]
fn a_filter_may_leave_nothing() {
    let command = "range AA --board Ks7h2d --keep flush";
    for (options, output) in [("", "hand,weight\n"), (" --text", "range,combos\n,0\n")] {
        let run = holdem(&format!("{command}{options}"));
        assert_eq!((run.status, run.stdout.as_str()), (Some(0), output));
    }
}

#[test]
fn bad_arguments_name_their_cause() {
    for (command, cause) in [
        ("hits AA --board Ks7h", "3, 4 or 5 cards, not 2"),
        ("hits AA --by holding", "only on a board"),
        ("hits AA --board Ks7h2d --by flop", "leave out the board"),
        ("hits AsKs --board Ks7h2d", "every holding"),
        ("hits AA --board Ks7h2d --dead 2d", "2d is both"),
        ("range AA --keep set", "--board"),
        ("range AA --board Ks7h --keep set", "not 2"),
        ("range AA --board Ks7h2d3c4c5c", "not 6"),
        ("range AA --board Ks7h2d --keep nuts", "pocket pair below top"),
    ] {
        holdem(command).assert_refused(2, cause);
    }
}
