//! The reader of the text that PokerStars writes and GGPoker copies, in English.
//!
//! A hand has a first line, its seats, its actions, and a summary. A name can hold anything, so a line is known by
//! the seated name that it starts with. Lines that move no money are passed over.
//!
//! Only a second small blind is ambiguous. At $1/$2, after `posts small blind $1`, `calls $1` shows that it was a bet,
//! and `calls $2` that it was dead. After `raises $4 to $6` only the total of the pot tells $6 from $7.

mod action;
mod header;
mod sites;

use self::action::{Action, Blind, amount, cards_in};
use self::header::Header;
use self::sites::{FirstLine, SITES, Site};
use super::hand::{Cards, Game, Hand, MOST_PLAYERS, Player, Unusable};
use super::money::{Currency, Money, is_currency_sign};
use crate::table::excerpt;

const SUMMARY: &str = "*** SUMMARY ***";

/// Such lines move no money, whatever the name in them looks like. It may be an onlooker's.
const COMINGS_AND_GOINGS: [&str; 9] = [
    " the table",
    " is connected",
    " is disconnected",
    " sits out",
    " is sitting out",
    " has returned",
    " has timed out",
    " will be allowed to play",
    " said, \"",
];

/// Whether `line` is the first of a hand. Unless it `follows_gap`, it must be a whole one, as it may be a player's.
pub(super) fn starts_hand(line: &str, follows_gap: bool) -> bool {
    FirstLine::of(line).is_some_and(|first| follows_gap || first.rest.contains(" - "))
}

/// Whether `line` is found only in a hand, and just once there.
pub(super) fn is_summary(line: &str) -> bool {
    line == SUMMARY
}

/// The number of the hand that starts with `line`.
pub(super) fn name_in(line: &str) -> Option<&str> {
    FirstLine::of(line).map(|first| first.number)
}

/// The hand of some trimmed `lines`.
pub(super) fn read(lines: &[&str]) -> Result<Hand, Unusable> {
    let first =
        FirstLine::of(lines[0]).ok_or_else(|| Unusable::damaged("its first line is missing or unknown"))?;
    let Header { hand, is_fixed_limit } = Header::read(&first)?;
    let site = &SITES[usize::from(first.site)];
    let mut reader = Reader { site, hand, is_fixed_limit, seats: Vec::new(), has_small_blind: false };
    if lines.iter().any(|line| line.starts_with("Hand cancel") && !line.contains([':', '"'])) {
        return Err(Unusable::Cancelled);
    }
    let cut_short = || Unusable::damaged("it is cut short, and may still have been in play");
    let summary = lines.iter().position(|line| is_summary(line)).ok_or_else(cut_short)?;
    let total =
        lines[summary..].iter().find_map(|line| line.strip_prefix("Total pot ")).ok_or_else(cut_short)?;

    let first_action = 1 + reader.read_seats(&lines[1..summary])?;
    let mut board_size = 0;
    for line in &lines[first_action..summary] {
        reader.read_line(line, &mut board_size)?;
    }
    reader.read_total(total)?;
    for line in &lines[summary..] {
        reader.read_seat_summary(line)?;
    }
    reader.finish()
}

struct Reader<'a> {
    site: &'static Site,
    hand: Hand,
    is_fixed_limit: bool,
    seats: Vec<Seat<'a>>,
    has_small_blind: bool,
}

#[derive(Default)]
struct Seat<'a> {
    /// As in `Seat 3`.
    label: &'a str,
    name: &'a str,
    player: Player,
    is_dealt_in: bool,
    is_dealt_face_up: bool,
    /// On this street.
    street_bet: Money,
    /// A small blind that was posted out of turn. Whether it is dead shows only later.
    late_blind: Money,
    /// One that a raise has counted in, perhaps wrongly.
    doubtful_blind: Money,
    has_cashed_out: bool,
}

impl Seat<'_> {
    fn add_bet(&mut self, amount: Money) {
        self.street_bet += amount;
        self.player.bet += amount;
    }

    fn make_dead(&mut self, blind: Money) {
        self.add_bet(Money::ZERO - blind);
        self.player.dead_blinds += blind;
    }
}

impl<'a> Reader<'a> {
    /// Returns how many of `lines` come before the first action.
    fn read_seats(&mut self, lines: &[&'a str]) -> Result<usize, Unusable> {
        for (count, line) in lines.iter().enumerate() {
            let Some((label, name)) = seat_in(line) else {
                if !self.seats.is_empty() && !line.is_empty() {
                    return Ok(count);
                } else if line.contains("(Play Money)") {
                    self.hand.currency = Currency::chips();
                }
                continue;
            };
            if self.seats.len() == MOST_PLAYERS {
                return Err(Unusable::damaged(format_args!("it has more than {MOST_PLAYERS} seats")));
            } else if self.seats.iter().any(|seat| seat.name == name) {
                return Err(Unusable::damaged(format_args!("two seats have the name {name}")));
            }
            self.seats.push(Seat { label, name, ..Seat::default() });
        }
        Ok(lines.len())
    }

    fn read_line(&mut self, line: &str, board_size: &mut usize) -> Result<(), Unusable> {
        if line.ends_with('"') && line.contains(" said, \"") {
            return Ok(());
        }
        // One name may start with another. The longer is meant, if an action follows it.
        let (mut found, mut is_unknown_action) = (None::<(usize, Result<Action, Unusable>)>, false);
        for (seat, Seat { name, .. }) in self.seats.iter().enumerate() {
            if line.as_bytes().first() == name.as_bytes().first()
                && let Some(text) = line.strip_prefix(name)
                && text.starts_with([':', ' '])
                && found.as_ref().is_none_or(|&(other, _)| self.seats[other].name.len() < name.len())
            {
                match Action::read(text, self.site).transpose() {
                    Some(action) => found = Some((seat, action)),
                    None => {
                        is_unknown_action |=
                            text.starts_with(':') && text.contains(|digit: char| digit.is_ascii_digit())
                    }
                }
            }
        }
        if let Some((seat, action)) = found {
            let action = action?;
            if action.is_betting() {
                self.hand.last_betting = *board_size;
            }
            if matches!(action, Action::RaisesTo(total) if total < self.seats[seat].street_bet) {
                self.hand.unexplained_line = Some(excerpt(line));
                return Ok(());
            }
            return self.act(seat, action);
        }

        if let Some(text) = line.strip_prefix("Dealt to ") {
            self.deal(text.trim_start())?;
        } else if let Some(text) = line.strip_prefix("*** ") {
            self.read_street(text, board_size)?;
        } else if let Some(text) = line.strip_prefix("Uncalled bet (") {
            self.return_bet(text)?;
        } else if let Some(text) = line.strip_prefix("Cash Drop to Pot : total ") {
            self.hand.cash_drop += amount(text)?;
        } else if (is_unknown_action || self.names_money(line))
            && !COMINGS_AND_GOINGS.iter().any(|words| line.contains(words))
        {
            self.hand.unexplained_line = Some(excerpt(line));
        }
        Ok(())
    }

    /// In a tournament, money with a sign is a prize or a bounty, and no chips.
    fn names_money(&self, line: &str) -> bool {
        let is_amount = |after_sign: &str| after_sign.starts_with(|digit: char| digit.is_ascii_digit());
        !self.hand.currency.is_chips() && line.split(is_currency_sign).skip(1).any(is_amount)
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<(), Unusable> {
        let highest_bet = self.seats.iter().map(|seat| seat.street_bet).max().unwrap_or_default();
        let seat = &mut self.seats[seat];
        seat.is_dealt_in |= !matches!(action, Action::Chats);
        match action {
            Action::Posts { blind, amount, is_all_in } => {
                // A table's first line need not give its big blind, but one who is short posts less.
                let sets_size = blind == Blind::Button || (blind == Blind::Big && self.is_fixed_limit);
                if sets_size && !is_all_in {
                    self.hand.big_blind = amount;
                }
                match blind {
                    Blind::Ante => seat.player.ante += amount,
                    Blind::Missed => seat.player.dead_blinds += amount,
                    Blind::Small if std::mem::replace(&mut self.has_small_blind, true) => {
                        seat.add_bet(amount);
                        seat.late_blind = amount;
                    }
                    Blind::Small | Blind::Big | Blind::Button => {
                        let late_blind = std::mem::take(&mut seat.late_blind);
                        seat.make_dead(late_blind);
                        seat.add_bet(amount);
                    }
                    Blind::SmallAndBig => {
                        seat.add_bet(amount);
                        seat.make_dead(amount - amount.min(self.hand.big_blind));
                    }
                }
            }
            Action::Calls(amount) => {
                let late_blind = std::mem::take(&mut seat.late_blind);
                if seat.street_bet + amount > highest_bet {
                    seat.make_dead(late_blind);
                }
                seat.add_bet(amount);
            }
            Action::Bets(amount) => seat.add_bet(amount),
            Action::RaisesTo(total) => {
                seat.doubtful_blind += std::mem::take(&mut seat.late_blind);
                seat.add_bet(total - seat.street_bet);
            }
            Action::Folds(cards) => {
                seat.player.has_folded = true;
                seat.player.see(cards)?;
            }
            Action::Shows(cards) => seat.player.see(cards)?,
            Action::Collects(amount) => {
                seat.player.awarded += amount;
                seat.player.won += amount;
            }
            Action::CashesOutInsteadOfPot(amount) => {
                seat.has_cashed_out = true;
                seat.player.won += amount;
            }
            Action::ReceivesCashOut(amount) => seat.player.won += amount,
            Action::PaysForCashOut(amount) => seat.player.won -= amount,
            Action::Insures => self.hand.has_insurance = true,
            Action::Checks | Action::Chats => {}
        }
        Ok(())
    }

    /// `Hero [Ah Kd]`, or just a name.
    fn deal(&mut self, text: &str) -> Result<(), Unusable> {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.name == text) {
            seat.is_dealt_in = true;
        } else if let Some(bracket) = text.rfind(" [")
            && let Some(seat) = self.seats.iter_mut().find(|seat| seat.name == &text[..bracket])
        {
            seat.player.see(cards_in(&text[bracket..])?)?;
            (seat.is_dealt_in, seat.is_dealt_face_up) = (true, !seat.player.cards.is_empty());
        }
        Ok(())
    }

    /// `TURN *** [Js 5s Jd] [4d]`, perhaps after `FIRST`, `SECOND` or `THIRD`.
    fn read_street(&mut self, text: &str, board_size: &mut usize) -> Result<(), Unusable> {
        let Some((title, cards)) = text.split_once(" ***") else { return Ok(()) };
        let (run, street) = title.split_once(' ').unwrap_or(("FIRST", title));
        let Some(later_cards) = ["FLOP", "TURN", "RIVER"].iter().position(|&name| name == street) else {
            return Ok(());
        };
        let unreadable = || Unusable::damaged(format_args!("its {} cannot be read", title.to_lowercase()));
        let run = ["FIRST", "SECOND", "THIRD"].iter().position(|&name| name == run).ok_or_else(unreadable)?;
        let mut board = Cards::new();
        for group in cards.split_inclusive(']') {
            board.try_extend_from_slice(&cards_in(group)?).map_err(|_| unreadable())?;
        }
        while self.hand.boards.len() <= run {
            self.hand.boards.push(Cards::new());
        }
        if board.len() != 3 + later_cards || !self.hand.boards[run].iter().all(|card| board.contains(card)) {
            return Err(unreadable());
        }
        *board_size = board.len();
        self.hand.boards[run] = board;
        for seat in &mut self.seats {
            (seat.street_bet, seat.late_blind) = (Money::ZERO, Money::ZERO);
        }
        Ok(())
    }

    /// `$12) returned to Hero`.
    fn return_bet(&mut self, text: &str) -> Result<(), Unusable> {
        let returned = amount(text)?;
        let name = text.split_once(") returned to ").map(|(_, name)| name.trim_start());
        match self.seats.iter_mut().find(|seat| Some(seat.name) == name) {
            Some(Seat { player, .. }) if returned <= player.bet + player.ante => {
                let of_bet = returned.min(player.bet);
                player.bet -= of_bet;
                player.ante -= returned - of_bet;
            }
            _ => self.hand.unexplained_line = Some(excerpt(&format!("Uncalled bet ({text}"))),
        }
        Ok(())
    }

    /// `$9.27 | Rake $0.15 | Jackpot $0.07`.
    fn read_total(&mut self, text: &str) -> Result<(), Unusable> {
        self.hand.total = amount(text)?;
        for part in text.split('|').skip(1) {
            if let Some(("Rake" | "Jackpot" | "Bingo" | "Fortune" | "Tax", share)) =
                part.trim().split_once(' ')
            {
                self.hand.house_share += amount(share)?;
            }
        }
        Ok(())
    }

    /// `Seat 2: Hero (button) showed [Th Ts] and won ($38.95) with …`. Only here are mucked cards shown, and
    /// a pot that the site kept.
    fn read_seat_summary(&mut self, line: &str) -> Result<(), Unusable> {
        if !line.contains('[') {
            return Ok(());
        }
        for seat in &mut self.seats {
            let after_name =
                || line.strip_prefix(seat.label)?.strip_prefix(": ")?.trim_start().strip_prefix(seat.name);
            let Some(text) = after_name() else { continue };
            if let Some((_, cards)) = text.split_once(" showed").or_else(|| text.split_once(" mucked")) {
                seat.player.see(cards_in(cards)?)?;
            }
            if seat.has_cashed_out {
                let pots = text.split(" won (").skip(1).map(amount);
                seat.player.awarded = seat.player.awarded.max(pots.sum::<Result<Money, _>>()?);
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Hand, Unusable> {
        let mut hand = self.hand;
        self.seats.retain(|seat| seat.is_dealt_in);
        if self.seats.is_empty() {
            return Err(Unusable::damaged("nobody is dealt in"));
        } else if hand.big_blind == Money::ZERO {
            return Err(Unusable::damaged("its big blind is 0"));
        }
        let face_up = || self.seats.iter().enumerate().filter(|(_, seat)| seat.is_dealt_face_up);
        hand.hero = face_up().next().filter(|_| face_up().count() == 1).map(|(place, _)| place);

        let put_in: Money = self.seats.iter().map(|seat| seat.player.put_in()).sum();
        let doubtful: Money = self.seats.iter().map(|seat| seat.doubtful_blind).sum();
        let were_dead = put_in + hand.cash_drop + doubtful == hand.total;
        hand.players.reserve(self.seats.len());
        for Seat { name, mut player, doubtful_blind, .. } in self.seats {
            if were_dead {
                player.dead_blinds += doubtful_blind;
            }
            // Some first lines do not say how many cards an Omaha hand has.
            if let Game::Omaha { cards, .. } = &mut hand.game {
                *cards = player.cards.len().max(*cards);
            }
            player.name = name.to_owned();
            hand.players.push(player);
        }
        hand.trim_antes();
        Ok(hand)
    }
}

/// The label and the name in `Seat 3: Hero ($5 in chips)`.
fn seat_in(line: &str) -> Option<(&str, &str)> {
    let digits = line.strip_prefix("Seat ")?.bytes().take_while(u8::is_ascii_digit).count();
    let (label, rest) = line.split_at("Seat ".len() + digits);
    let before_stack = rest.strip_suffix(" in chips)").or_else(|| Some(&rest[..rest.rfind(" in chips")?]))?;
    let name = before_stack.strip_prefix(": ")?.rsplit_once('(')?.0.strip_suffix(' ')?.trim_start();
    (!name.is_empty() && !line.ends_with('"')).then_some((label, name))
}
