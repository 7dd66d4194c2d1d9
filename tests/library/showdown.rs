use cardsweep::cards::{Card, CardSet, Suit};
use cardsweep::holdem::{Hand, Showdown, Strength};
use proptest::prelude::*;

fn settle(board: &str, hands: &str) -> Showdown {
    Showdown::new(board.parse().unwrap(), &Vec::from_iter(hands.split('|').map(|hand| hand.parse().unwrap())))
        .unwrap()
}

fn reasons(board: &str, hands: &str) -> Vec<String> {
    let showdown = settle(board, hands);
    showdown.finishes().iter().map(|finish| showdown.reason(finish)).collect()
}

#[test]
fn reasons_name_what_decides() {
    for (board, hands, reason) in [
        ("As Ad Kc Kh Qd", "Jc9d|3s3d", "splits: the board plays, and the jack does not"),
        ("As Ad Kc Kh Qd", "3s3d|Jc9d", "splits: the board plays, and the pair of threes does not"),
        (
            "Ks Kd Ac 8h 2d",
            "8cJd|8s3d",
            "splits: the best five are K K 8 8 A for each winner, and the jack does not play",
        ),
        (
            "Ks 9d 2c",
            "AcQd|AdQc",
            "splits: the best five are A K Q 9 2 for each winner, and suits never break a tie",
        ),
        ("Ah Kh 9h 4h 2c", "5h3c|7h3d", "loses on the fourth card of the flush, 5 against 7"),
        ("2c 3d 4h Ks Kd", "Ac5d|5c6d", "loses on the top card of the straight, 5 against 6"),
        ("Ks Kd Kc 4h 2d", "9c9d|8c8d", "wins on the pair in the full house, 9 against 8"),
        ("Ks Kd 7c 4h 2d", "7s3c|Ac4d", "wins on the lower pair, 7 against 4"),
        ("9s 9d 9c 9h 2d", "Kc3d|Ac4d", "loses on the kicker, K against A"),
        ("", "2h 4h 6h 8h Th|As Kd Qc Jd Ts", "wins with a flush against a straight"),
    ] {
        assert_eq!(reasons(board, hands)[0], reason);
    }
}

#[test]
fn players_who_tie_share_a_place() {
    let showdown = settle("Ks 9d 7c 4h 2d", "3c3d|AcKd|AdKc|QcJd|3h3s");
    let places = Vec::from_iter(showdown.finishes().iter().map(|finish| (finish.place, finish.share)));
    assert_eq!(places, [(3, 0.0), (1, 0.5), (1, 0.5), (5, 0.0), (3, 0.0)]);
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn the_best_five_are_in_the_hand_and_have_its_rank(mut deck in crate::shuffled_deck(), size in 5..=7usize, bunched in 0..24usize, by_suit: bool) {
        // Bunching makes flushes, straights and full houses common.
        deck[..bunched].sort_by_key(|card| if by_suit { card.suit() as u8 } else { card.rank() as u8 });
        let (mut forwards, mut backwards) = (Hand::new(), Hand::new());
        for index in 0..size {
            forwards.add(deck[index])?;
            backwards.add(deck[size - 1 - index])?;
        }
        let five = forwards.best_five()?;
        prop_assert!(five.iter().all(|card| deck[..size].contains(card)));
        prop_assert_eq!(Strength::of(&five), Strength::of(&deck[..size]));
        prop_assert_eq!(five.map(Card::rank), forwards.strength()?.ranks());
        prop_assert_eq!(backwards.best_five()?, five);
    }

    #[test]
    fn neither_the_order_of_players_nor_the_names_of_suits_matter(
        deck in crate::shuffled_deck(), board in 3..=5usize, players in 2..=23usize, turn in 0..23usize, suits in Just(Suit::ALL.to_vec()).prop_shuffle(),
    ) {
        let outcome = |deck: &[Card], turn: usize| {
            let mut hands = Vec::from_iter(deck[board..].chunks(2).take(players).map(|hand| CardSet::of(hand).unwrap()));
            hands.rotate_left(turn);
            let board = CardSet::of(&deck[..board]).unwrap();
            let showdown = Showdown::new(board, &hands).unwrap();
            for finish in showdown.finishes() {
                assert_eq!(Strength::of(&finish.best_five), Ok(finish.strength));
                assert!((CardSet::from_iter(finish.best_five) - board - finish.cards).is_empty());
            }
            let mut outcome = Vec::from_iter(showdown.finishes().iter().map(|finish| (finish.place, finish.share, finish.strength, showdown.reason(finish))));
            outcome.rotate_right(turn);
            outcome
        };
        let renamed = Vec::from_iter(deck.iter().map(|card| Card::new(card.rank(), suits[card.suit() as usize])));
        let plain = outcome(&deck, 0);
        prop_assert!((plain.iter().map(|player| player.1).sum::<f64>() - 1.0).abs() < 1e-12);
        prop_assert_eq!(plain, outcome(&renamed, turn % players));
    }
}
