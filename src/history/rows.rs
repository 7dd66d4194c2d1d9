//! The two tables: a row for each player in each hand, and each player's totals.

use std::cmp::Reverse;
use std::sync::Arc;

use foldhash::HashMap;

use super::money::{Currency, Money};
use super::settle::{Audit, Settled};
use crate::cards::run_together;
use crate::columns;
use crate::table::Cell;

/// One player in one hand.
pub(crate) struct HandRow {
    settled: Arc<Settled>,
    seat: usize,
}

impl HandRow {
    /// Of everybody in `hands`, or just of the one `player`.
    pub(crate) fn all(hands: &[Arc<Settled>], player: Option<&str>) -> Vec<Self> {
        let mut rows = Vec::new();
        for settled in hands {
            rows.extend(seats(settled, player).map(|seat| Self { settled: settled.clone(), seat }));
        }
        rows
    }
}

fn seats(settled: &Settled, player: Option<&str>) -> impl Iterator<Item = usize> {
    let players = &settled.hand.players;
    (0..players.len()).filter(move |&seat| player.is_none_or(|name| players[seat].name == name))
}

pub(super) fn text_or_empty(text: &str) -> Cell<'_> {
    if text.is_empty() { Cell::Empty } else { Cell::Text(text) }
}

pub(super) fn cards_or_empty(cards: &str) -> Cell<'_> {
    if cards.is_empty() { Cell::Empty } else { Cell::Cards(cards) }
}

columns! {
    HandRow as row {
        let settled = &*row.settled;
        let (hand, equity) = (&settled.hand, settled.equity(row.seat));
        let player = &hand.players[row.seat];
        let cards = run_together(if hand.cards_of(player).is_some() { &player.cards } else { &[] });
        "hand": UserText => Cell::Text(&hand.name),
        "time": Text => text_or_empty(&settled.time),
        "game": Text => Cell::Text(hand.game.name()),
        "currency": Text => Cell::Text(hand.currency.code()),
        "big_blind": Real => Cell::Real(hand.big_blind.to_f64()),
        "player": UserText => Cell::Text(&player.name),
        "cards": Text => cards_or_empty(&cards),
        "board": Text => cards_or_empty(&settled.boards),
        "put_in": Real => Cell::Real(player.put_in().to_f64()),
        "won": Real => Cell::Real(player.won.to_f64()),
        "net": Real => Cell::Real(player.net().to_f64()),
        "all_in": Text => equity.map_or(Cell::Empty, |_| Cell::Text(settled.street())),
        "equity": Share => equity.map_or(Cell::Empty, Cell::Real),
        "expected_net": Real => Cell::Real(settled.expected_net(row.seat)),
        "audit": Text => Cell::Text(settled.audit.name()),
    }
}

/// What one player's hands in one currency add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Total {
    hands: u64,
    all_ins: u64,
    net: Money,
    luck: f64,
    net_in_blinds: f64,
    luck_in_blinds: f64,
}

impl Total {
    pub(super) fn add(&mut self, settled: &Settled, seat: usize) {
        let (net, big_blind) = (settled.hand.players[seat].net(), settled.hand.big_blind.to_f64());
        self.hands += 1;
        self.net += net;
        self.net_in_blinds += net.to_f64() / big_blind;
        if settled.equity(seat).is_some() {
            self.all_ins += 1;
            self.luck += settled.luck(seat);
            self.luck_in_blinds += settled.luck(seat) / big_blind;
        }
    }
}

/// Each player's totals, without the hands that are unbalanced.
#[derive(Default)]
pub(crate) struct Totals(HashMap<Currency, HashMap<Box<str>, Total>>);

impl Totals {
    /// For everybody in the hand, or just for the one `player`.
    pub(crate) fn add(&mut self, settled: &Settled, player: Option<&str>) {
        if settled.audit == Audit::Unbalanced {
            return;
        }
        let by_name = self.0.entry(settled.hand.currency).or_default();
        for seat in seats(settled, player) {
            let name = settled.hand.players[seat].name.as_str();
            match by_name.get_mut(name) {
                Some(total) => total.add(settled, seat),
                None => by_name.entry(name.into()).or_default().add(settled, seat),
            }
        }
    }

    /// Most hands first.
    pub(crate) fn into_rows(self) -> Vec<PlayerRow> {
        let mut rows = Vec::new();
        for (currency, by_name) in self.0 {
            rows.extend(by_name.into_iter().map(|(player, total)| PlayerRow { player, currency, total }));
        }
        rows.sort_unstable_by(|a, b| a.order().cmp(&b.order()));
        rows
    }
}

/// One player's totals in one currency.
#[derive(Clone)]
pub struct PlayerRow {
    pub(super) player: Box<str>,
    pub(super) currency: Currency,
    pub(super) total: Total,
}

impl PlayerRow {
    pub(super) fn order(&self) -> impl Ord {
        (Reverse(self.total.hands), &self.player, self.currency)
    }

    /// The player's name.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// A code such as `USD`, or `chips`.
    pub fn currency(&self) -> &str {
        self.currency.code()
    }

    /// How many hands the player was dealt into.
    pub fn hands(&self) -> u64 {
        self.total.hands
    }

    /// How many of them were all-in.
    pub fn all_ins(&self) -> u64 {
        self.total.all_ins
    }

    /// What the player won.
    pub fn net(&self) -> f64 {
        self.total.net.to_f64()
    }

    /// What average luck in the all-ins would have won.
    pub fn expected_net(&self) -> f64 {
        self.net() - self.total.luck
    }

    /// [`Self::net`] in big blinds for a hundred hands, each hand by its own blind.
    pub fn bb_per_100(&self) -> f64 {
        100.0 * self.total.net_in_blinds / self.total.hands as f64
    }

    /// The same of [`Self::expected_net`].
    pub fn expected_bb_per_100(&self) -> f64 {
        100.0 * (self.total.net_in_blinds - self.total.luck_in_blinds) / self.total.hands as f64
    }
}

columns! {
    PlayerRow as row {
        "player": UserText => Cell::Text(row.player()),
        "currency": Text => Cell::Text(row.currency()),
        "hands": Count => Cell::whole(row.hands()),
        "net": Real => Cell::Real(row.net()),
        "expected_net": Real => Cell::Real(row.expected_net()),
        "bb_per_100": Real => Cell::Real(row.bb_per_100()),
        "expected_bb_per_100": Real => Cell::Real(row.expected_bb_per_100()),
        "all_ins": Count => Cell::whole(row.all_ins()),
    }
}
