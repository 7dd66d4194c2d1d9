use cardsweep::cards::{Card, CardSet, Suit};
use cardsweep::holdem::strength::{Street, StrengthRow, StrengthTable, deal_at, equities, row_number};
use cardsweep::holdem::{Holding, Matchup, Range};
use cardsweep::sweep::{Cancelled, Progress};
use proptest::prelude::*;

const STREETS: [Street; 3] = [Street::Flop, Street::Turn, Street::River];

fn against_random(hand: Holding, board: CardSet) -> f64 {
    let matchup = Matchup::new(&[hand.into(), Range::random()], board, CardSet::EMPTY).unwrap();
    matchup.exact(&Progress::new()).unwrap()[0].equity
}

fn for_each_row(table: StrengthTable, mut visit: impl FnMut(StrengthRow)) {
    let take = |rows: Vec<StrengthRow>| -> Result<(), Cancelled> {
        rows.into_iter().for_each(&mut visit);
        Ok(())
    };
    table.stream(&Progress::new(), |rows| rows, take).unwrap();
}

#[test]
fn row_numbers_stay_as_documented() {
    assert_eq!(STREETS.map(Street::rows), [1_286_792, 13_960_050, 123_156_254]);
    for (street, row, deal) in [
        (Street::Flop, 0, "4s3s on 2s 2h 2d"),
        (Street::Flop, 1, "5s3s on 2s 2h 2d"),
        (Street::Flop, 66, "3s3h on 2s 2h 2d"),
        (Street::Flop, 1_286_791, "AhAd on As Ks Qs"),
        (Street::Turn, 0, "4s3s on 2s 2h 2d 2c"),
        (Street::River, 123_156_253, "AhAd on As Ks Qs Js Ts"),
    ] {
        let (hand, board) = deal_at(street, row).unwrap();
        assert_eq!(format!("{hand} on {board}"), deal);
    }
    assert!(
        STREETS
            .iter()
            .all(|&street| deal_at(street, street.rows()).is_none() && deal_at(street, usize::MAX).is_none())
    );
    assert!(row_number("AsKs".parse().unwrap(), "As 2c 3d".parse().unwrap()).is_err());
    assert!(row_number("AsKs".parse().unwrap(), "2c 3d".parse().unwrap()).is_err());
}

#[test]
fn the_flop_table_has_every_deal_once_in_the_order_of_its_numbers() {
    let (mut rows, mut deals, mut pots) = (0, 0, 0.0);
    for_each_row(StrengthTable::of_street(Street::Flop), |row| {
        assert_eq!(row_number(row.hand, row.board), Ok(rows));
        if rows % 5_003 == 0 {
            assert_eq!(deal_at(Street::Flop, rows), Some((row.hand, row.board)));
            assert!((row.equity - against_random(row.hand, row.board)).abs() < 1e-14);
        }
        rows += 1;
        deals += row.deals;
        pots += row.equity * f64::from(row.deals);
    });
    assert_eq!((rows, deals), (1_286_792, 25_989_600));
    assert!((pots / f64::from(deals) - 0.5).abs() < 1e-9);
}

#[test]
fn the_whole_turn_and_river_tables_agree_with_single_deals() {
    for street in [Street::Turn, Street::River] {
        let table = equities(street, &Progress::new()).unwrap();
        assert_eq!(table.len(), street.rows());
        for row in (0..table.len()).step_by(table.len() / 3_001) {
            let (hand, board) = deal_at(street, row).unwrap();
            assert_eq!(row_number(hand, board), Ok(row));
            assert!((f64::from(table[row]) - against_random(hand, board)).abs() < 1e-7, "{hand} on {board}");
        }
    }
}

#[test]
fn squares_and_bins_come_from_the_rivers() {
    for (board, holdings) in [("Ks 7s 2s", 1_176), ("Ah Kh Qh Jh", 1_128), ("9c 9d 4c 5c 9h", 1_081)] {
        let board: CardSet = board.parse().unwrap();
        let mut rows = Vec::new();
        for_each_row(StrengthTable::of_board(board).unwrap().with_bins(4).unwrap(), |row| rows.push(row));
        assert_eq!(rows.len(), holdings);
        for row in rows.iter().step_by(97) {
            let mut rivers = Vec::new();
            let unseen = Vec::from_iter((CardSet::DECK - board - row.hand.into()).iter());
            crate::each_choice(&unseen, 5 - board.len(), &mut Vec::new(), &mut |runout| {
                rivers.push(against_random(row.hand, board | CardSet::of(runout).unwrap()));
            });
            let mean = |value: &dyn Fn(f64) -> f64| {
                rivers.iter().map(|&equity| value(equity)).sum::<f64>() / rivers.len() as f64
            };
            assert!((row.equity_squared - mean(&|equity| equity * equity)).abs() < 1e-12);
            for (bin, &share) in row.bins.iter().enumerate() {
                assert_eq!(
                    share,
                    mean(&|equity| f64::from(u8::from(((4.0 * equity) as usize).min(3) == bin)))
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn a_row_number_ignores_the_names_of_suits(
        mut deck in crate::shuffled_deck(), street in 0..3usize, bunched in 0..40usize, suits in Just(Suit::ALL.to_vec()).prop_shuffle(),
    ) {
        // Bunching makes suits with equal ranks common.
        deck[..bunched].sort_by_key(|card| card.rank());
        let street = STREETS[street];
        let number = |cards: &[Card]| {
            let (board, hand) = cards.split_at(street.board_size());
            row_number(Holding::new(hand[0], hand[1]).unwrap(), CardSet::of(board).unwrap()).unwrap()
        };
        let renamed = Vec::from_iter(deck.iter().map(|card| Card::new(card.rank(), suits[card.suit() as usize])));
        let row = number(&deck);
        prop_assert_eq!(number(&renamed), row);

        // The row's own deal is a renaming of this one.
        let (hand, board) = deal_at(street, row).unwrap();
        let by_suit = |hand: &[Card], board: &[Card]| {
            let ranks = |cards: &[Card], suit: Suit| cards.iter().filter(|card| card.suit() == suit).map(|card| 1 << card.rank() as u32).sum::<u32>();
            let mut suits = Suit::ALL.map(|suit| (ranks(hand, suit), ranks(board, suit)));
            suits.sort_unstable();
            suits
        };
        let size = street.board_size();
        prop_assert_eq!(by_suit(&hand.cards(), &Vec::from_iter(board.iter())), by_suit(&deck[size..size + 2], &deck[..size]));
    }
}
