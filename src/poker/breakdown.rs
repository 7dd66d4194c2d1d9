//! One player's exact equity, broken down by holding, starting hand, next card or flop.

use std::fmt::Display;

use super::equity::{Combo, Count, Deal, Equity, EquityError, Player, boards, classes, dealable};
use super::holding::{Holding, StartingHand};
use super::matchup::Matchup;
use super::suit_classes::{flop_classes, ignores_suits, tells_suits_apart};
use crate::cards::{Card, CardSet};
use crate::columns;
use crate::sweep::{Cancelled, Progress, binomial, threads};
use crate::table::Cell;

impl Matchup {
    /// The exact equity of `player`, who counts from 1, with each of their holdings that can be dealt.
    /// Like the other breakdowns, it takes two players, or three once there is a flop.
    pub fn by_holding(
        &self,
        player: usize,
        progress: &Progress,
    ) -> Result<Vec<HandEquity<Holding>>, EquityError> {
        let deal = &self.deal;
        let seat = seat_of(deal, player)?;
        let combos = &deal.players[seat].combos;
        let settle =
            |combo: &Combo| self.equity_if_possible(with_hand(deal, seat, combo.cards), seat, progress);
        let mut results = Vec::new();
        if has_contested_side_pot(deal) {
            results = each_in_turn(combos, settle, progress)?;
        } else if deal.players.len() == 2 {
            results = classes::by_holding(deal, seat, progress)?;
        } else {
            let is_weighted = deal.are_others_weighted(seat);
            for (combo, tally) in combos.iter().zip(boards::by_holding(deal, seat, progress)?) {
                progress.check()?;
                results.push(match tally.is_precise(is_weighted) {
                    true => tally.to_equity(1, is_weighted),
                    false => settle(combo)?,
                });
            }
        }
        let mut rows = Vec::new();
        for (combo, result) in combos.iter().zip(results) {
            if let (Some(hand), Some(result)) = (Holding::of(combo.cards), result) {
                rows.push(HandEquity { hand, combos: combo.weight, result: paid(result, deal, seat) });
            }
        }
        Ok(rows)
    }

    /// The same for each of their starting hands.
    pub fn by_starting_hand(
        &self,
        player: usize,
        progress: &Progress,
    ) -> Result<Vec<HandEquity<StartingHand>>, EquityError> {
        let holdings = self.by_holding(player, progress)?;
        let alike = holdings.chunk_by(|a, b| a.hand.starting_hand() == b.hand.starting_hand());
        Ok(alike.map(|holdings| add_up(holdings, &self.deal, player - 1)).collect())
    }

    /// Their exact equity after each card that can follow a flop or turn, highest card first.
    /// It is the one breakdown that Omaha has, for any players whose exact equity is in reach.
    pub fn by_card(&self, player: usize, progress: &Progress) -> Result<Vec<CardEquity>, EquityError> {
        let deal = &self.deal;
        let is_omaha = deal.hand_size > 2;
        let seat = if is_omaha { seat_among(deal.players.len(), player)? } else { seat_of(deal, player)? };
        if !(3..=4).contains(&deal.board.len()) {
            return Err(EquityError::NoNextCard(deal.board.len()));
        } else if is_omaha {
            self.check_exact_is_in_reach()?;
        }
        let cards = Vec::from_iter(deal.unseen().iter());
        let settle = |&card: &Card| {
            let result =
                self.equity_if_possible(with_board(deal, deal.board | CardSet::from(card)), seat, progress)?;
            Ok(result.map(|result| CardEquity { card, result: paid(result, deal, seat) }))
        };
        Ok(each_in_turn(&cards, settle, progress)?.into_iter().flatten().collect())
    }

    /// Their exact equity on each class of flop, highest ranks first. Where the ranges or the dead
    /// cards tell suits apart, each flop is a class of its own.
    pub fn by_flop(&self, player: usize, progress: &Progress) -> Result<Vec<FlopEquity>, EquityError> {
        let deal = &self.deal;
        if !deal.board.is_empty() {
            return Err(EquityError::FlopIsOut(deal.board.len()));
        }
        let seat = seat_of(deal, player)?;
        let is_lopsided = |player: &Player| {
            tells_suits_apart(player.combos.iter().map(|combo| (combo.cards, combo.weight)))
        };
        let suits_matter = !ignores_suits(deal.dead) || deal.players.iter().any(is_lopsided);
        let deck = deal.undealt();
        let flops = flop_classes(deck, suits_matter);
        let tallies = boards::by_flop(deal, seat, deck, &flops, suits_matter, progress)?;

        let is_weighted = deal.is_weighted();
        let mut rows = Vec::new();
        for (flop, tally) in flops.into_iter().zip(tallies) {
            progress.check()?;
            let result = match tally.is_precise(is_weighted) {
                true => tally.to_equity(live_count(&deal.players[seat], flop.board), is_weighted),
                false => self.equity_if_possible(with_board(deal, flop.board), seat, progress)?,
            };
            if let Some(result) = result {
                rows.push(FlopEquity {
                    flop: flop.board,
                    flops: flop.size,
                    result: paid(result, deal, seat),
                });
            }
        }
        Ok(rows)
    }

    /// The result of `seat` in a part of this deal; None if the players cannot all be dealt there.
    fn equity_if_possible(
        &self,
        mut deal: Deal,
        seat: usize,
        progress: &Progress,
    ) -> Result<Option<Equity>, Cancelled> {
        if dealable::check(&deal.players, &Progress::new()).is_err() {
            return Ok(None);
        }
        // Without pots, a quicker engine may take the deal.
        if !has_contested_side_pot(&deal) {
            deal.pots = None;
        }
        let results = self.variant.0.exact_plans(&deal).run_within(f64::INFINITY, &progress.part(0))?;
        Ok(results.map(|results| results[seat]))
    }
}

/// A player's result when they have one holding, or one starting hand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HandEquity<Hand> {
    /// The holding or starting hand.
    pub hand: Hand,
    /// The sum of the weights of its holdings that can be dealt.
    pub combos: f64,
    /// The result with that in place of the range. A starting hand's holdings keep their weights.
    pub result: Equity,
}

columns! {
    impl[Hand: Display] HandEquity<Hand> as row {
        let hand = row.hand.to_string();
        // The `s` of `AKs` is no suit.
        let is_holding = hand.len() == "AsKs".len();
        "hand": Text => if is_holding { Cell::Cards(&hand) } else { Cell::Text(&hand) },
        "combos": Count => Count::Weighted(row.combos).cell(),
        "equity": Share.charted() => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
    }
}

/// A player's result when one card comes next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CardEquity {
    /// The card.
    pub card: Card,
    /// The result with it on the board.
    pub result: Equity,
}

columns! {
    CardEquity as row {
        "card": Text => Cell::Cards(&row.card.to_string()),
        "equity": Share.charted() => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
    }
}

/// A player's result on one flop.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FlopEquity {
    /// The flop.
    pub flop: CardSet,
    /// How many flops it stands for: those that differ only in the names of their suits, where those do not matter.
    pub flops: u32,
    /// The result on one of them.
    pub result: Equity,
}

columns! {
    FlopEquity as row {
        "flop": Text => Cell::Cards(&row.flop.to_string()),
        "flops": Count => Cell::whole(row.flops),
        "equity": Share.charted() => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
    }
}

/// The seat of `player`, who counts from 1, if the deal is one that can be broken down.
fn seat_of(deal: &Deal, player: usize) -> Result<usize, EquityError> {
    let players = deal.players.len();
    if deal.hand_size != 2 {
        return Err(EquityError::NoBreakdown);
    } else if players > 3 || players == 3 && deal.board.len() < 3 {
        return Err(EquityError::TooManyToBreakDown { players, board: deal.board.len() });
    }
    seat_among(players, player)
}

fn seat_among(players: usize, player: usize) -> Result<usize, EquityError> {
    if !(1..=players).contains(&player) {
        return Err(EquityError::NoSuchPlayer { player, players });
    }
    Ok(player - 1)
}

/// Such a pot has winners of its own, whom a pass over all the holdings at once does not find.
fn has_contested_side_pot(deal: &Deal) -> bool {
    deal.pots.as_ref().is_some_and(|pots| pots.all()[1..].iter().any(|pot| pot.players.len() > 1))
}

/// Adds the payout to a result that lacks it. Any side pot is then a bet that nobody matched.
fn paid(mut result: Equity, deal: &Deal, seat: usize) -> Equity {
    if let (Some(pots), None) = (&deal.pots, result.payout) {
        let returned: u64 = pots.all().iter().filter(|pot| pot.players == [seat]).map(|pot| pot.chips).sum();
        result.set_payout(pots.all()[0].chips as f64 * result.equity + returned as f64, pots, seat);
    }
    result
}

/// Settles a deal of its own for each of `items`.
fn each_in_turn<Item: Sync, Settled: Send>(
    items: &[Item],
    settle: impl Fn(&Item) -> Result<Settled, Cancelled> + Sync,
    progress: &Progress,
) -> Result<Vec<Settled>, Cancelled> {
    progress.start(items.len() as u64);
    threads::try_map(items, |item| {
        progress.check()?;
        let settled = settle(item)?;
        progress.advance(1);
        Ok(settled)
    })
}

/// The holdings of one starting hand, each counted by its weight.
fn add_up(holdings: &[HandEquity<Holding>], deal: &Deal, seat: usize) -> HandEquity<StartingHand> {
    let (mut combos, mut wins, mut ties, mut losses, mut pots) = (0.0, 0.0, 0.0, 0.0, 0.0);
    let mut chips = 0.0;
    for HandEquity { combos: weight, result, .. } in holdings {
        chips += weight * result.deals() * result.payout.unwrap_or(0.0);
        combos += weight;
        wins += weight * result.wins.to_f64();
        ties += weight * result.ties.to_f64();
        losses += weight * result.losses.to_f64();
        // A holding's pots are a whole number of sixths, but for weights.
        let sixths = 6.0 * result.equity * result.deals();
        pots += weight * if matches!(result.wins, Count::Whole(_)) { sixths.round() } else { sixths };
    }
    let is_whole = holdings.iter().all(|row| row.combos == 1.0 && matches!(row.result.wins, Count::Whole(_)));
    let count = |count: f64| if is_whole { Count::Whole(count as u128) } else { Count::Weighted(count) };
    let equity = (pots / 6.0 / (wins + ties + losses)).min(1.0);
    let mut result = Equity::new(holdings.len(), equity, [wins, ties, losses].map(count));
    if let Some(pots) = &deal.pots {
        result.set_payout(chips / result.deals(), pots, seat);
    }
    HandEquity { hand: holdings[0].hand.starting_hand(), combos, result }
}

fn live_count(player: &Player, board: CardSet) -> usize {
    player.combos.iter().filter(|combo| !combo.cards.overlaps(board)).count()
}

fn with_board(deal: &Deal, board: CardSet) -> Deal {
    let mut deal = Deal { board, ..deal.clone() };
    let all_hands = binomial(deal.unseen().len(), deal.hand_size) as usize;
    for player in &mut deal.players {
        player.combos.retain(|combo| !combo.cards.overlaps(board));
        player.live_count = if player.has_any_hand() { all_hands } else { player.combos.len() };
    }
    deal
}

fn with_hand(deal: &Deal, seat: usize, cards: CardSet) -> Deal {
    let mut deal = deal.clone();
    for player in &mut deal.players {
        player.combos.retain(|combo| !combo.cards.overlaps(cards));
    }
    deal.players[seat] = Player::with_hand(cards);
    deal
}
