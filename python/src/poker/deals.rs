//! Showdowns and equity, which every poker game has.

use cardsweep::cards::{Card, CardError};
use cardsweep::omaha;
use cardsweep::poker::{EquityError, EquityRow, Matchup, Method, Pots, Showdown, ShowdownRow, Variant};
use cardsweep::sweep::Progress;
use pyo3::prelude::*;

use super::two_cards::TwoCardGame;
use crate::cards::{Cards, range_text};
use crate::columns::Table;
use crate::error::value_error;
use crate::options::{choose, items_of, positive, positive_or_none, whole_number};
use crate::threads::Threads;

#[derive(Clone, Copy)]
enum Grouping {
    Holding,
    StartingHand,
    Card,
    Flop,
}

const GROUPINGS: [(&str, Grouping); 4] = [
    ("holding", Grouping::Holding),
    ("starting-hand", Grouping::StartingHand),
    ("card", Grouping::Card),
    ("flop", Grouping::Flop),
];

#[derive(Clone, Copy)]
enum Game {
    TwoCards(Variant),
    /// Without `cards`, the hands of the deal tell its size.
    Omaha {
        cards: Option<usize>,
        is_hi_lo: bool,
    },
}

impl Game {
    fn variant_for(self, ranges: &[&str]) -> Result<Variant, CardError> {
        match self {
            Self::TwoCards(variant) => Ok(variant),
            Self::Omaha { cards: Some(cards), is_hi_lo } => omaha::game(cards, is_hi_lo),
            Self::Omaha { cards: None, is_hi_lo } => omaha::game(omaha::hand_size_among(ranges)?, is_hi_lo),
        }
    }
}

/// A poker game, and the pots that it is played for.
#[pyclass(frozen, module = "cardsweep._native")]
pub struct Poker {
    game: Game,
    pots: Option<Pots>,
}

#[pymethods]
impl Poker {
    #[staticmethod]
    fn two_cards(
        game: &TwoCardGame,
        put_in: Option<&Bound<'_, PyAny>>,
        folded: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        Ok(Self { game: Game::TwoCards(game.variant()), pots: pots(put_in, folded)? })
    }

    #[staticmethod]
    fn omaha(
        cards: Option<&Bound<'_, PyAny>>,
        hi_lo: bool,
        put_in: Option<&Bound<'_, PyAny>>,
        folded: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let game = Game::Omaha { cards: positive_or_none("cards", cards)?, is_hi_lo: hi_lo };
        Ok(Self { game, pots: pots(put_in, folded)? })
    }

    fn showdown(
        &self,
        hands: Vec<Cards>,
        board: Cards,
        hand_size: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Table> {
        let mut hands = Vec::from_iter(hands.into_iter().map(|hand| hand.0));
        if let Some(size) = positive_or_none("hand_size", hand_size)? {
            hands = in_hands_of(size, hands)?;
        }
        let variant = match (self.game, hands.first()) {
            (Game::Omaha { is_hi_lo, .. }, Some(hand)) => omaha::game(hand.len(), is_hi_lo),
            (game, _) => game.variant_for(&[]),
        };
        let variant = variant.map_err(value_error)?;
        let sets: Result<Vec<_>, _> = hands.iter().map(|hand| cardsweep::cards::CardSet::of(hand)).collect();
        let mut showdown =
            Showdown::in_game(variant, board.set(), &sets.map_err(value_error)?).map_err(value_error)?;
        if let Some(pots) = &self.pots {
            showdown = showdown.with_pots(pots.clone()).map_err(value_error)?;
        }
        let columns = ShowdownRow::columns(variant, self.pots.is_some());
        Ok(Table::new(&columns).with_rows(ShowdownRow::all(1, &showdown, hands)))
    }

    #[expect(clippy::too_many_arguments, reason = "they are the command's options")]
    fn equity(
        &self,
        ranges: Vec<Bound<'_, PyAny>>,
        board: Cards,
        dead: Cards,
        by: Option<&str>,
        player: &Bound<'_, PyAny>,
        exact: bool,
        samples: Option<&Bound<'_, PyAny>>,
        seed: &Bound<'_, PyAny>,
        threads: Threads,
    ) -> PyResult<Table> {
        let py = seed.py();
        let texts = ranges.iter().map(range_text).collect::<PyResult<Vec<_>>>()?;
        let by = by.map(|by| choose("by", by, &GROUPINGS)).transpose()?;
        let (player, seed) = (positive("player", player)?, whole_number("seed", seed, 0)?);
        if player != 1 && by.is_none() {
            return Err(value_error("player needs by"));
        }
        let method = match positive_or_none("samples", samples)? {
            Some(_) if exact || by.is_some() => {
                return Err(value_error("samples cannot be used with exact or by"));
            }
            Some(samples) => Method::Samples(samples as u64),
            None if exact => Method::Exact,
            None => Method::Automatic,
        };
        let (game, pots) = (self.game, self.pots.clone());
        threads.run(py, move |progress| {
            let texts = Vec::from_iter(texts.iter().map(|text| text.trim()));
            let variant = game.variant_for(&texts)?;
            let (mut ranges, mut warnings) = (Vec::new(), Vec::new());
            for text in &texts {
                progress.check()?;
                let (range, doubts) = variant.parse_range(text)?;
                ranges.push(range);
                warnings.extend(doubts);
            }
            let columns = EquityRow::columns(variant, pots.is_some());
            let mut matchup = Matchup::in_game(variant, &ranges, board.set(), dead.set())?;
            if let Some(pots) = pots {
                matchup = matchup.with_pots(pots)?;
            }
            let table = match by {
                Some(by) => break_down(&matchup, by, player, progress)?,
                None => {
                    let results = matchup.equity_by(method, seed, progress)?;
                    Table::new(&columns).with_rows(EquityRow::all(variant, 1, &texts, &results))
                }
            };
            Ok(table.with_warnings(warnings))
        })
    }
}

fn break_down(
    matchup: &Matchup,
    by: Grouping,
    player: usize,
    progress: &Progress,
) -> Result<Table, EquityError> {
    Ok(match by {
        Grouping::Holding => Table::of(matchup.by_holding(player, progress)?),
        Grouping::StartingHand => Table::of(matchup.by_starting_hand(player, progress)?),
        Grouping::Card => Table::of(matchup.by_card(player, progress)?),
        Grouping::Flop => Table::of(matchup.by_flop(player, progress)?),
    })
}

/// Splits a plain run of cards. Hands that are already apart must have that size.
fn in_hands_of(size: usize, parts: Vec<Vec<Card>>) -> PyResult<Vec<Vec<Card>>> {
    let is_one_run = parts.len() == 1 || parts.iter().all(|part| part.len() == 1);
    let hands = if is_one_run { parts.concat().chunks(size).map(<[Card]>::to_vec).collect() } else { parts };
    if hands.iter().any(|hand| hand.len() != size) {
        return Err(value_error(format!("not every hand has {size} cards, as hand_size says")));
    }
    Ok(hands)
}

fn pots(put_in: Option<&Bound<'_, PyAny>>, folded: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Pots>> {
    let folded = match folded {
        Some(folded) => chips("folded", folded)?,
        None => Vec::new(),
    };
    match put_in {
        Some(put_in) => Ok(Some(Pots::new(&chips("put_in", put_in)?, &folded).map_err(value_error)?)),
        None if folded.is_empty() => Ok(None),
        None => Err(value_error("folded needs put_in, the chips of those who are still in")),
    }
}

fn chips(name: &str, amounts: &Bound<'_, PyAny>) -> PyResult<Vec<u64>> {
    let Some(amounts) = items_of(amounts)? else {
        return Err(value_error(format!("{name}: use a list with each player's chips, as in [718, 138]")));
    };
    amounts.iter().map(|amount| whole_number(name, amount, 0)).collect()
}
