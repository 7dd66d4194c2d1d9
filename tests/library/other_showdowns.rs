//! Showdowns of Omaha and short deck, and side pots in every game.

use cardsweep::cards::{Card, CardError, CardSet};
use cardsweep::poker::{Hands, Matchup, Pots, Showdown, ShowdownError, Variant};
use cardsweep::short_deck::{self, Order};
use cardsweep::sweep::Progress;
use cardsweep::{holdem, omaha};
use proptest::prelude::*;

use crate::{seeded, shuffled_deck};

fn omaha(cards: usize, is_hi_lo: bool) -> Variant {
    omaha::game(cards, is_hi_lo).unwrap()
}

fn settle(variant: Variant, board: &str, hands: &str) -> Result<Showdown, ShowdownError> {
    let hands = Vec::from_iter(hands.split(' ').map(|hand| hand.parse().unwrap()));
    Showdown::in_game(variant, board.parse().unwrap(), &hands)
}

fn reasons(showdown: &Showdown) -> Vec<String> {
    showdown.finishes().iter().map(|finish| showdown.reason(finish)).collect()
}

fn payouts(showdown: &Showdown) -> Vec<u64> {
    showdown.finishes().iter().map(|finish| finish.payout.unwrap()).collect()
}

fn with_chips(showdown: Showdown, put_in: &[u64], folded: &[u64]) -> Showdown {
    showdown.with_pots(Pots::new(put_in, folded).unwrap()).unwrap()
}

#[test]
fn the_usual_misreadings_of_omaha_are_named() {
    for (board, hands, reason) in [
        ("Kh8h7h4hJc", "AhAs9c9d 3h2hQcJd", "loses: one heart in the hand makes no flush"),
        ("Kh8h7c4d2s", "AhQh9h3h KsKd9c9d", "loses: four hearts in the hand make no flush, as only two play"),
        ("Kh9h7h2hQc", "AhAsKsKd 3h4h5c6c", "loses: one heart in the hand makes no flush"),
        (
            "KcKdKhKs9c",
            "9h9sQd3c AhAs2c2d",
            "loses on the pair in the full house, 9 against A; the board's own four of a kind does not play",
        ),
        ("Kh8h7h4h2h", "AsAd9c9d KsKd3c3d", "loses: the board's own flush does not play"),
        ("9h8c7d6s5h", "AsAdKcKd 9s9d2c2d", "loses: the board's own straight does not play"),
        ("KhKcKd7s7h", "AsQd3c2d 6s6d4c4d", "loses: the board's own full house does not play"),
        (
            "9h8c7d6sKh",
            "TsAdAc2d KsKd3c3d",
            "loses: the ten alone makes no straight, as two cards of the hand must play",
        ),
        (
            "9h2c2d4sKh",
            "QsJdTc8d KsAd3c7d",
            "loses: a straight would take three cards of the hand, and only two play",
        ),
        ("9h8c2d4sQh", "KsKdKc3d 9s8d3c3h", "loses: only two of the three kings in the hand play"),
    ] {
        assert_eq!(reasons(&settle(omaha(4, false), board, hands).unwrap())[0], reason);
    }
    // The flush would not have been enough.
    assert_eq!(
        reasons(&settle(omaha(4, false), "Kh8h7h4h4c", "AhAs9c9d KsKdQcJd").unwrap())[0],
        "loses with two pair against a full house; one heart in the hand makes no flush"
    );
}

#[test]
fn lows_are_explained() {
    for (board, hands, ending) in [
        (
            "KhQd9c4s2h",
            "As3dKcKd JsJd5c6d",
            "no low, as the board lacks three ranks of eight or under, and high takes all",
        ),
        ("Kh8d7c4sJh", "AsQdKcKd 2s3d9c9d", "no low, as the hand lacks two ranks of eight or under"),
        ("KhAd7c3sJh", "As2d3cKd 4s5d9c9d", "no low, as the board counterfeits the ace and the three"),
        (
            "KhAd2c3sJh",
            "As2d3c4d 4s5d9c9d",
            "no low, as the board counterfeits the ace, the two and the three",
        ),
        ("Kh8d7c2sJh", "As2dKcKd 4s3d9c9d", "no low, as the board counterfeits the two"),
        (
            "Kh8d7c2s5h",
            "As2dKcKd Ah3d9c9d",
            "loses low, 8752A against 7532A, and the board counterfeits the two",
        ),
        ("Kh8d7c4sJh", "As2dQcQd Ah2cKcKd", "splits low with 8742A, and so is quartered"),
        ("Kh8d7c4sJh", "As2dKcKd Ah2cQcQd", "splits low with 8742A"),
        ("Kh8d7c4sJh", "As2dQcQd Ah3cKcKd", "wins low, 8742A against 8743A"),
        ("Kh8d7c4sJh", "As2dQcQd 9s9cKcKd", "wins low with 8742A, the only one"),
    ] {
        let reason = &reasons(&settle(omaha(4, true), board, hands).unwrap())[0];
        assert_eq!(reason.split_once("; ").unwrap().1, ending);
    }
}

#[test]
fn short_deck_explains_its_order() {
    let (usual, trips_high) =
        (short_deck::game(Order::default()), short_deck::game(Order::TripsBeatStraight));
    assert_eq!(
        reasons(&settle(usual, "KsKh9s7s6d", "AsTs 9h9d").unwrap()),
        ["wins: a flush beats a full house here", "loses: a flush beats a full house here"]
    );
    assert_eq!(
        reasons(&settle(usual, "KsQh9s7c6d", "Ah8h 9h9d").unwrap())[0],
        "wins with a straight against three of a kind; A 6 7 8 9 is the lowest straight here"
    );
    assert_eq!(
        reasons(&settle(trips_high, "KsQh9s7c6d", "Ah8h 9h9d").unwrap())[0],
        "loses: three of a kind beats a straight here"
    );
}

#[test]
fn impossible_deals_are_refused() {
    let card = |text: &str| text.parse::<Card>().unwrap();
    let error = |variant, board, hands| settle(variant, board, hands).unwrap_err();
    let short = short_deck::game(Order::default());
    assert_eq!(error(short, "KsKh9s", "As5s 9h9d"), CardError::BelowShortDeck(card("5s")).into());
    assert_eq!(error(short, "KsKh2s", "AsTs 9h9d"), CardError::BelowShortDeck(card("2s")).into());
    assert_eq!(error(omaha(4, true), "KsKh2s", "AsTs3c4c 9h9dKs5c"), CardError::Repeated(card("Ks")).into());
    assert_eq!(error(omaha(5, false), "", "AsTs3c4c5c 9h9dKs6c7c"), ShowdownError::NoBoard);
    assert!(matches!(
        error(omaha(4, false), "KsKh2s", "AsTs3c4c 9h9d8s5c6c"),
        ShowdownError::HandSize { player: 2, found: 5, expected: 4, .. }
    ));
    let showdown = settle(short, "KsKh9s", "AsTs 9h9d").unwrap();
    assert!(matches!(showdown.with_pots(Pots::new(&[1, 2, 3], &[]).unwrap()), Err(ShowdownError::Pots(_))));
}

#[test]
fn each_side_pot_goes_to_the_best_hand_in_it() {
    let showdown = settle(holdem::GAME, "8sQhKs9sTc", "AsKd JhAd QcQd 9dJd").unwrap();
    let showdown = with_chips(showdown, &[718, 138, 400, 718], &[10]);
    assert_eq!(payouts(&showdown), [0, 562, 0, 1422]);
    assert!(reasons(&showdown)[3].ends_with("; in side pot 1, wins with a straight against three of a kind"));

    let showdown = settle(holdem::GAME, "7c2hTdKcQs", "QhTs 8h2s 4s6d TcQd 4dQc").unwrap();
    assert_eq!(payouts(&with_chips(showdown, &[76, 117, 117, 66, 27], &[115, 1])), [220, 121, 0, 178, 0]);
}

#[test]
fn odd_chips_go_to_high_and_then_to_the_earliest_players() {
    let showdown = settle(omaha(4, true), "Kh8d7c4sJh", "As2dQcQd Ah2c9c9d KsKcTdTc").unwrap();
    assert_eq!(payouts(&with_chips(showdown, &[10, 10, 10], &[1])), [8, 7, 16]);
    let showdown = settle(holdem::GAME, "AsKsQsJsTs", "2c3c 4c5c 6c7c").unwrap();
    assert_eq!(payouts(&with_chips(showdown, &[10, 10, 10], &[2])), [11, 11, 10]);
}

fn every_game() -> Vec<Variant> {
    let mut games =
        vec![holdem::GAME, short_deck::game(Order::default()), short_deck::game(Order::TripsBeatStraight)];
    games.extend([4, 5, 6].into_iter().flat_map(|cards| [omaha(cards, false), omaha(cards, true)]));
    games
}

/// A board and the hands, from the top of `deck`.
fn deal(variant: Variant, deck: &[Card], players: usize) -> (CardSet, Vec<CardSet>) {
    let deck = Vec::from_iter(deck.iter().copied().filter(|&card| variant.deck().contains(card)));
    let hands = deck[5..].chunks(variant.hand_size()).take(players).map(|hand| CardSet::of(hand).unwrap());
    (CardSet::of(&deck[..5]).unwrap(), hands.collect())
}

/// What each player takes if chips can be divided, settling one layer of single chips after another.
fn plain_payouts(showdown: &Showdown, put_in: &[u64], folded: &[u64]) -> Vec<f64> {
    let mut payouts = vec![0.0; put_in.len()];
    for layer in 1..=*put_in.iter().max().unwrap() {
        let chips = put_in.iter().chain(folded).filter(|&&amount| amount >= layer).count() as f64;
        let contenders =
            Vec::from_iter(showdown.finishes().iter().filter(|finish| put_in[finish.player - 1] >= layer));
        let (mut high, mut low) = (contenders.clone(), contenders.clone());
        high.retain(|finish| contenders.iter().all(|other| other.strength <= finish.strength));
        low.retain(|finish| finish.low.is_some() && contenders.iter().all(|other| other.low <= finish.low));
        let halves = if low.is_empty() { vec![high] } else { vec![high, low] };
        for winners in &halves {
            for winner in winners {
                payouts[winner.player - 1] += chips / (halves.len() * winners.len()) as f64;
            }
        }
    }
    payouts
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_chip_is_made_or_lost(
        deck in shuffled_deck(),
        mut put_in in prop::collection::vec(0..40u64, 2..=7),
        mut folded in prop::collection::vec(0..40u64, 0..4),
    ) {
        put_in[0] += 1;
        folded.retain(|chips| Some(chips) <= put_in.iter().max());
        let all_chips: u64 = put_in.iter().chain(&folded).sum();
        for variant in every_game() {
            let (board, hands) = deal(variant, &deck, put_in.len());
            let showdown = Showdown::in_game(variant, board, &hands).unwrap();
            let shares: f64 = showdown.finishes().iter().map(|finish| finish.share).sum();
            prop_assert!((shares - 1.0).abs() < 1e-12);

            let showdown = with_chips(showdown, &put_in, &folded);
            prop_assert_eq!(payouts(&showdown).iter().sum::<u64>(), all_chips);
            for pot in showdown.pots() {
                prop_assert_eq!(pot.players.iter().map(|&player| pot.payout(player)).sum::<u64>(), pot.chips);
            }
            let ranges = Vec::from_iter(hands.iter().map(|&hand| Hands::from(hand)));
            let matchup = Matchup::in_game(variant, &ranges, board, CardSet::EMPTY).unwrap();
            let matchup = matchup.with_pots(Pots::new(&put_in, &folded).unwrap()).unwrap();
            let equities = matchup.exact(&Progress::new()).unwrap();
            for (seat, exact) in plain_payouts(&showdown, &put_in, &folded).into_iter().enumerate() {
                // Each half of each pot is rounded by less than a chip.
                let pots_won = showdown.pots().iter().flat_map(|pot| pot.high.iter().chain(&pot.low));
                let roundings = pots_won.filter(|award| award.player == seat + 1).count() as f64;
                prop_assert!((payouts(&showdown)[seat] as f64 - exact).abs() <= roundings);
                prop_assert!((equities[seat].payout.unwrap() - exact).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn a_reason_begins_with_the_outcome_for_high(deck in shuffled_deck(), players in 2..=7usize) {
        for variant in every_game() {
            let (board, hands) = deal(variant, &deck, players);
            let showdown = Showdown::in_game(variant, board, &hands).unwrap();
            let winners = showdown.finishes().iter().filter(|finish| finish.place == 1).count();
            for finish in showdown.finishes() {
                let outcome = if finish.place > 1 { "loses" } else if winners > 1 { "splits" } else { "wins" };
                prop_assert!(showdown.reason(finish).starts_with(outcome));
            }
        }
    }
}
