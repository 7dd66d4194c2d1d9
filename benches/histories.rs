//! Hand histories beside `pokerkit`, on hands that are made here.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::Command;
use std::time::Duration;

use crate::harness::{Bench, Goal, compare};
use crate::made_hands::{Dice, Game, MadeHand, Site};

const NAMES: [&str; 6] = ["Hero", "3fa91c07", "b2e45d18", "90c7a3e2", "5d18f6b4", "e7206c9a"];

/// The peer is timed on so many hands, without its start-up.
const PEER_HANDS: u64 = 300;
const PEER_SCRIPT: &str = "
import sys, time, pokerkit
text = open(sys.argv[1]).read()
start = time.perf_counter()
states = [list(hand)[-1] for hand in pokerkit.HandHistory.from_pokerstars(text)]
print(len(states), time.perf_counter() - start)";

/// Writes `count` hands of six players, of which 18 in 1,000 are all-in, half of those before the flop.
/// Returns what `Hero` nets, in cents.
pub fn write_hands(bench: &Bench, name: &str, site: Site, count: u64) -> i64 {
    let mut file = BufWriter::new(File::create(bench.scratch.path().join(name)).unwrap());
    let (mut dice, mut net) = (Dice(1), 0);
    for number in 0..count {
        let shove_street = (number * 18 % 1_000 < 18).then(|| [0, 0, 1, 2][dice.below(4)]);
        let hand = MadeHand::play(number + 1, Game::Holdem, &NAMES, shove_street, &mut dice);
        file.write_all(hand.as_text(site).as_bytes()).unwrap();
        let hero = hand.seats.iter().find(|seat| seat.name == "Hero").unwrap();
        net += hero.won as i64 - hero.put_in as i64;
    }
    file.flush().unwrap();
    net
}

/// Whether the rows are of so many `hands`, all of them in order, in which `Hero` nets so many `cents`.
fn is_right(csv: &str, hands: u64, cents: i64) -> bool {
    let own = csv.lines().map(|line| Vec::from_iter(line.split(','))).filter(|cells| cells[5] == "Hero");
    let net: f64 = own.map(|cells| cells[10].parse::<f64>().unwrap()).sum();
    csv.matches(",ok\n").count() as u64 == 6 * hands && (100.0 * net).round() as i64 == cents
}

pub fn all(bench: &Bench) {
    let job = |name: &str, site: Site, hands: u64, threads: usize| {
        let cents = write_hands(bench, name, site, hands);
        bench.analyze(&format!("history {name}"), threads, move |csv| is_right(csv, hands, cents))
    };
    let small = || job("small.txt", Site::GGPoker, 15_000, 1);
    let large = |threads: usize| job("large.txt", Site::GGPoker, 150_000, threads);
    compare("history, 15,000 GGPoker hands with 270 all-ins", small(), "P", bench.p(), Goal::TimeAtMost(1.2));
    // Ten runs together, because the best of many short runs would meet less noise than a long one.
    let mut one_run = small();
    let ten_runs = Box::new(move || (0..10).map(|_| one_run()).sum());
    compare("ten times the hands", large(1), "10 runs", ten_runs, Goal::TimeAtMost(1.1));
    compare("the same, 2 threads", large(2), "1 thread", large(1), Goal::TimesAsFast(1.6));

    write_hands(bench, "peer.txt", Site::PokerStars, PEER_HANDS);
    let mut peer = Command::new(bench.python_with(["pokerkit==0.7.7"]));
    peer.args(["-c", PEER_SCRIPT, "peer.txt"]).current_dir(&bench.scratch);
    let theirs = Box::new(move || {
        let output = String::from_utf8(peer.output().unwrap().stdout).unwrap();
        let seconds =
            output.trim().strip_prefix(&format!("{PEER_HANDS} ")).expect("pokerkit reads every hand");
        Duration::from_secs_f64(seconds.parse().unwrap()) * (15_000 / PEER_HANDS) as u32
    });
    let ours = job("small.txt", Site::PokerStars, 15_000, 1);
    compare("15,000 of PokerStars; the peer's time is 50 times 300", ours, "pokerkit", theirs, Goal::None);

    write_hands(bench, "large.txt", Site::GGPoker, 1_000_000);
    for options in ["", " --by player", " --out results.html"] {
        bench.memory(&format!("history large.txt{options}"), 150.0);
    }
    std::fs::remove_file(bench.scratch.path().join("large.txt")).unwrap();
}
