//! Hand histories, against hands whose results are known because they were made here.

use cardsweep::cards::{Card, CardSet};
use cardsweep::history::{Counts, File};
use cardsweep::request::{History, HistoryGrouping, Remarks, TextTable};
use cardsweep::sweep::Progress;
use proptest::prelude::*;

use crate::made_hands::{Dice, Game, MadeHand, Site, dollars};
use crate::{each_choice, on_threads, seeded};

const GAMES: [Game; 7] = [
    Game::Holdem,
    Game::Holdem,
    Game::ShortDeck,
    Game::Omaha(4),
    Game::Omaha(6),
    Game::OmahaHiLo(4),
    Game::OmahaHiLo(5),
];
const AWKWARD_NAMES: [&str; 6] = ["Hero", "x", "x: folds", "Seat 2", "Zoë (1) [a]", "Hero collected"];

pub fn read_by(by: HistoryGrouping, text: &str) -> (TextTable, Counts) {
    let (mut request, mut table) = (History::default(), TextTable::default());
    request.files.push(File::of_bytes("hands", text.as_bytes()));
    request.by = by;
    let counts = request.run_and_count(&mut table, &Remarks::new(&|_| {}), &Progress::new());
    (table, counts.unwrap_or_default())
}

pub fn read(text: &str) -> (TextTable, Counts) {
    read_by(HistoryGrouping::Hand, text)
}

fn numbers(table: &TextTable, column: &str) -> Vec<f64> {
    table.column(column).iter().map(|cell| cell.parse().unwrap()).collect()
}

fn made_hand(seed: u64) -> MadeHand {
    let mut dice = Dice(seed);
    let (game, names) = (GAMES[dice.below(GAMES.len())], &AWKWARD_NAMES[..3 + dice.below(4)]);
    let shove_street = [None, None, None, Some(0), Some(1), Some(1), Some(2), Some(2)][dice.below(8)];
    MadeHand::play(seed % 1_000_000, game, names, shove_street, &mut dice)
}

fn in_every_format(hand: &MadeHand) -> Vec<String> {
    [hand.as_text(Site::PokerStars), hand.as_text(Site::GGPoker)].into_iter().chain(hand.as_phh()).collect()
}

/// Each player's share of all the pots, over every way to finish the board of that `size`.
fn plain_equities(hand: &MadeHand, size: usize) -> Vec<f64> {
    let held = hand.still_in().into_iter().flat_map(|seat| hand.seats[seat].cards.clone());
    let known = CardSet::from_iter(held.chain(hand.board[..size].iter().copied()));
    let deck: Vec<Card> = (hand.game.variant().deck() - known).iter().collect();
    let (mut chips, mut boards) = (vec![0.0; hand.seats.len()], 0.0);
    each_choice(&deck, 5 - size, &mut hand.board[..size].to_vec(), &mut |board| {
        boards += 1.0;
        for (pot, players) in hand.pots() {
            let halves = hand.winners(&players, board);
            for winners in &halves {
                winners
                    .iter()
                    .for_each(|&seat| chips[seat] += pot as f64 / (halves.len() * winners.len()) as f64);
            }
        }
    });
    chips.iter().map(|chips| chips / boards / hand.total() as f64).collect()
}

fn nets(hand: &MadeHand) -> Vec<f64> {
    hand.seats.iter().map(|seat| (seat.won as f64 - seat.put_in as f64) / 100.0).collect()
}

/// Where each amount of `text` is.
fn amounts_in(text: &str) -> Vec<std::ops::Range<usize>> {
    let is_in_number = |character: char| character.is_ascii_digit() || character == '.';
    let around = |point: usize| {
        let start = text[..point].trim_end_matches(is_in_number).len();
        start..text.len() - text[point..].trim_start_matches(is_in_number).len()
    };
    text.match_indices('.').map(|(point, _)| around(point)).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_hand_that_is_written_out_reads_back(seed: u64) {
        let hand = made_hand(seed);
        let equities = hand.all_in.filter(|&size| size > 0).map(|size| plain_equities(&hand, size));
        for text in in_every_format(&hand) {
            let (table, _) = read(&text);
            prop_assert_eq!(table.column("player"), Vec::from_iter(hand.seats.iter().map(|seat| &seat.name)), "{}", text);
            prop_assert_eq!(numbers(&table, "put_in"), Vec::from_iter(hand.seats.iter().map(|seat| seat.put_in as f64 / 100.0)));
            prop_assert_eq!(numbers(&table, "net"), nets(&hand));
            prop_assert_eq!(table.column("audit")[0], "ok", "{}", text);
            for (place, seat) in hand.seats.iter().enumerate() {
                let street = hand.all_in.filter(|_| !seat.has_folded).map_or("", |size| ["preflop", "", "", "flop", "turn"][size]);
                prop_assert_eq!(table.column("all_in")[place], street);
                let expected = match &equities {
                    _ if street.is_empty() => nets(&hand)[place],
                    Some(equities) => (equities[place] * (hand.total() - hand.rake) as f64 - seat.put_in as f64) / 100.0,
                    None => continue,
                };
                prop_assert!((numbers(&table, "expected_net")[place] - expected).abs() < 1e-9, "{}", text);
            }
        }
    }

    #[test]
    fn a_hand_that_is_cut_short_gives_no_wrong_figure_and_spares_the_others(seed: u64, cut: prop::sample::Index) {
        let (hand, mut next) = (made_hand(seed), made_hand(seed));
        next.number = 7_000_000;
        for (text, whole) in in_every_format(&hand).iter().zip(in_every_format(&next)) {
            let ends = Vec::from_iter(text.char_indices().map(|(place, _)| place).skip(25));
            let start = &text[..*cut.get(&ends)];
            for text in [format!("{whole}{start}"), format!("{start}\n\n{whole}")] {
                let (table, counts) = read(&text);
                prop_assert_eq!(counts.hands + counts.damaged + counts.other_games, 2, "{}", text);
                // PHH that has lost just its result is settled, with no rake.
                let is_settled_anew = start.starts_with('[') && !start.contains("finishing_stacks");
                let is_figured = counts.hands - counts.unbalanced == 2 && !is_settled_anew;
                let right = numbers(&table, "net").chunks(hand.seats.len()).filter(|net| *net == nets(&hand)).count();
                prop_assert!(right > usize::from(is_figured), "{}", text);
            }
        }
    }

    #[test]
    fn a_changed_amount_that_changes_a_figure_is_caught(seed: u64, which: prop::sample::Index, more in 1..500u64) {
        let hand = made_hand(seed);
        for site in [Site::PokerStars, Site::GGPoker] {
            let mut text = hand.as_text(site);
            let place = which.get(&amounts_in(&text)).clone();
            let cents: u64 = text[place.clone()].replace('.', "").parse().unwrap();
            text.replace_range(place, &dollars(cents + more)[1..]);
            let (table, counts) = read(&text);
            prop_assert!(counts.unbalanced + counts.damaged == 1 || numbers(&table, "net") == nets(&hand), "{}", text);
        }
    }

    #[test]
    fn money_that_goes_to_the_wrong_player_is_caught(seed: u64, loser: prop::sample::Index) {
        let mut hand = made_hand(seed);
        let winner = (0..hand.seats.len()).max_by_key(|&seat| hand.seats[seat].won).unwrap();
        let losers = Vec::from_iter((0..hand.seats.len()).filter(|&seat| hand.seats[seat].won == 0));
        prop_assume!(!losers.is_empty());
        let moved = hand.seats[winner].won / (1 + seed % 9);
        hand.seats[winner].won -= moved;
        hand.seats[*loser.get(&losers)].won += moved;
        for text in in_every_format(&hand) {
            let (table, _) = read(&text);
            prop_assert_eq!(table.column("audit")[0], "wrong_payout", "{}", text);
        }
    }

    #[test]
    fn a_hand_with_no_result_is_settled(seed: u64) {
        let hand = made_hand(seed);
        let Some(text) = hand.as_phh() else { return Ok(()) };
        let (table, _) = read(&text[..text.find("finishing_stacks").unwrap()]);
        prop_assert_eq!(table.column("audit")[0], "ok");
        for (net, after_rake) in numbers(&table, "net").into_iter().zip(nets(&hand)) {
            prop_assert!((-0.05..hand.rake as f64 / 100.0 + 0.05).contains(&(net - after_rake)), "{}", text);
        }
    }
}

#[test]
fn a_long_file_adds_up_on_any_threads_and_counts_each_hand_once() {
    let mut dice = Dice(1);
    let play = |number: u64| {
        MadeHand::play(
            number,
            Game::Holdem,
            &AWKWARD_NAMES,
            number.is_multiple_of(50).then_some(1),
            &mut dice,
        )
    };
    let hands = Vec::from_iter((0..1_000).map(play));
    let once = String::from_iter(hands.iter().map(|hand| hand.as_text(Site::GGPoker)));
    let text = format!("{once}-- a line between --\n{}", &once[once.find("Poker Hand #RC400:").unwrap()..]);

    let (rows, counts) = on_threads(2, || read(&text));
    assert_eq!((counts.hands, counts.repeated, counts.damaged), (1_000, 600, 0));
    assert!(rows == on_threads(1, || read(&once.replace('\n', "\r"))).0);
    assert_eq!(numbers(&rows, "net"), Vec::from_iter(hands.iter().flat_map(nets)));

    let (totals, _) = read_by(HistoryGrouping::Player, &text);
    for (place, name) in totals.column("player").into_iter().enumerate() {
        let own = hands.iter().flat_map(|hand| &hand.seats).filter(|seat| seat.name == name);
        let cents: i64 = own.map(|seat| seat.won as i64 - seat.put_in as i64).sum();
        assert_eq!(numbers(&totals, "net")[place], cents as f64 / 100.0);
        assert!((numbers(&totals, "bb_per_100")[place] - cents as f64 / 500.0).abs() < 1e-9);
        let own_rows = rows.column("player").into_iter().zip(numbers(&rows, "expected_net"));
        let expected: f64 = own_rows.filter(|(player, _)| *player == name).map(|(_, net)| net).sum();
        assert!((numbers(&totals, "expected_net")[place] - expected).abs() < 1e-6);
    }
}
