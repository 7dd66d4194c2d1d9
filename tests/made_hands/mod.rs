//! Seeded hands for the tests and the benchmark: played out, settled with no help from the library's pots, and
//! written as each format has them. Amounts are in cents.

use std::fmt::Write;

use cardsweep::cards::{Card, CardSet};
use cardsweep::poker::{Showdown, Variant};
use cardsweep::short_deck::Order;
use cardsweep::{holdem, omaha, short_deck};

const SMALL_BLIND: u64 = 25;
const BIG_BLIND: u64 = 50;
const BOARD_SIZES: [usize; 4] = [0, 3, 4, 5];

/// The SplitMix64 generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((word ^ (word >> 31)) % limit as u64) as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    Holdem,
    ShortDeck,
    Omaha(usize),
    OmahaHiLo(usize),
}

impl Game {
    pub fn variant(self) -> Variant {
        match self {
            Self::Holdem => holdem::GAME,
            Self::ShortDeck => short_deck::game(Order::default()),
            Self::Omaha(cards) => omaha::game(cards, false).unwrap(),
            Self::OmahaHiLo(cards) => omaha::game(cards, true).unwrap(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    PokerStars,
    GGPoker,
}

#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub name: String,
    pub cards: Vec<Card>,
    stack: u64,
    pub put_in: u64,
    pub won: u64,
    pub has_folded: bool,
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Fold,
    Call(u64),
    Raise { by: u64, to: u64 },
}

#[derive(Clone, Debug)]
struct Action {
    street: usize,
    seat: usize,
    act: Act,
    is_all_in: bool,
}

/// The blinds sit first, and `Hero` anywhere.
#[derive(Clone, Debug)]
pub struct MadeHand {
    pub number: u64,
    pub game: Game,
    pub seats: Vec<Seat>,
    pub board: Vec<Card>,
    /// The size of the board when the betting ended, if that was an all-in.
    pub all_in: Option<usize>,
    pub rake: u64,
    ante: u64,
    actions: Vec<Action>,
    returned: (usize, u64),
}

impl MadeHand {
    /// Among three or more `names`. Somebody moves in on the `shove_street`, from 0 to 2, and is called.
    pub fn play(
        number: u64,
        game: Game,
        names: &[&str],
        shove_street: Option<usize>,
        dice: &mut Dice,
    ) -> Self {
        let mut deck = Vec::from_iter(game.variant().deck().iter());
        let mut deal = |count: usize, dice: &mut Dice| {
            Vec::from_iter((0..count).map(|_| deck.swap_remove(dice.below(deck.len()))))
        };
        let ante = if game == Game::ShortDeck { 10 } else { 0 };
        let mut seats = Vec::new();
        for name in names {
            let (cards, stack) = (deal(game.variant().hand_size(), dice), 3_000 + dice.below(4_000) as u64);
            seats.push(Seat { name: name.to_string(), cards, stack, put_in: ante, ..Seat::default() });
        }
        seats.rotate_left(dice.below(names.len()));
        let board = deal(5, dice);
        let mut hand = Self {
            number,
            game,
            seats,
            board,
            all_in: None,
            rake: 0,
            ante,
            actions: Vec::new(),
            returned: (0, 0),
        };
        for (street, board_size) in BOARD_SIZES.into_iter().enumerate() {
            hand.bet(street, shove_street, dice);
            if hand.still_in().len() == 1 {
                hand.board.truncate(board_size);
                break;
            } else if shove_street == Some(street) {
                hand.all_in = Some(board_size);
                break;
            }
        }
        hand.settle();
        hand
    }

    pub fn still_in(&self) -> Vec<usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].has_folded).collect()
    }

    fn bet(&mut self, street: usize, shove_street: Option<usize>, dice: &mut Dice) {
        let count = self.seats.len();
        let (mut bets, mut raises) = (vec![0; count], 0);
        if street == 0 {
            (bets[0], bets[1]) = (SMALL_BLIND, BIG_BLIND);
            self.seats[0].put_in += SMALL_BLIND;
            self.seats[1].put_in += BIG_BLIND;
        }
        let (mut seat, mut waiting) = (if street == 0 { 2 } else { 0 }, count);
        while waiting > 0 && self.still_in().len() > 1 {
            let (highest, left) =
                (*bets.iter().max().unwrap(), self.seats[seat].stack - self.seats[seat].put_in);
            let may_fold = bets[seat] < highest && (shove_street.is_none() || self.still_in().len() > 2);
            let is_shove = shove_street == Some(street);
            let to =
                if is_shove { bets[seat] + left } else { 2 * highest + BIG_BLIND + dice.below(40) as u64 };
            // Two who only called would have chips left to bet.
            let has_chips = |other: usize| {
                other != seat && bets[other] + self.seats[other].stack - self.seats[other].put_in > highest
            };
            let may_raise = to > highest && self.still_in().into_iter().any(has_chips);
            let act = if raises == 0 && (is_shove || dice.below(4) == 0) {
                Act::Raise { by: to - highest, to }
            } else if may_fold && dice.below(if is_shove { 10 } else { 4 }) > 0 {
                Act::Fold
            } else if is_shove && may_raise {
                Act::Raise { by: to - highest, to }
            } else {
                Act::Call(left.min(highest - bets[seat]))
            };
            if !self.seats[seat].has_folded && left > 0 {
                let more = match act {
                    Act::Fold => 0,
                    Act::Call(amount) => amount,
                    Act::Raise { to, .. } => {
                        (raises, waiting) = (raises + 1, count);
                        to - bets[seat]
                    }
                };
                bets[seat] += more;
                self.seats[seat].put_in += more;
                self.seats[seat].has_folded = matches!(act, Act::Fold);
                self.actions.push(Action { street, seat, act, is_all_in: more == left });
            }
            (seat, waiting) = ((seat + 1) % count, waiting - 1);
        }
    }

    fn settle(&mut self) {
        let mut order = Vec::from_iter(0..self.seats.len());
        order.sort_by_key(|&seat| std::cmp::Reverse(self.seats[seat].put_in));
        self.returned = (order[0], self.seats[order[0]].put_in - self.seats[order[1]].put_in);
        self.seats[order[0]].put_in -= self.returned.1;
        self.rake = if self.board.is_empty() { 0 } else { (self.total() / 20).min(150) };

        let mut rake = self.rake;
        for (chips, players) in self.pots() {
            let halves = self.winners(&players, &self.board);
            let mut chips = chips - std::mem::take(&mut rake);
            for (half, winners) in halves.iter().enumerate() {
                let mut share = chips.div_ceil((halves.len() - half) as u64);
                chips -= share;
                for (place, &seat) in winners.iter().enumerate() {
                    let own = share.div_ceil((winners.len() - place) as u64);
                    self.seats[seat].won += own;
                    share -= own;
                }
            }
        }
    }

    pub fn total(&self) -> u64 {
        self.seats.iter().map(|seat| seat.put_in).sum()
    }

    /// Each with those who can win it.
    pub fn pots(&self) -> Vec<(u64, Vec<usize>)> {
        let (mut pots, mut below, mut players) = (Vec::new(), 0, self.still_in());
        while let Some(level) = players.iter().map(|&seat| self.seats[seat].put_in).min() {
            pots.push((
                self.seats.iter().map(|seat| seat.put_in.clamp(below, level) - below).sum(),
                players.clone(),
            ));
            players.retain(|&seat| self.seats[seat].put_in > level);
            below = level;
        }
        pots
    }

    /// Those of `players` who have the best high; and then those with the best low, if there is one.
    pub fn winners(&self, players: &[usize], board: &[Card]) -> Vec<Vec<usize>> {
        if players.len() == 1 {
            return vec![players.to_vec()];
        }
        let hands = Vec::from_iter(players.iter().map(|&seat| CardSet::of(&self.seats[seat].cards).unwrap()));
        let showdown = Showdown::in_game(self.game.variant(), CardSet::of(board).unwrap(), &hands).unwrap();
        let finishes = || players.iter().zip(showdown.finishes());
        let best_low = finishes().filter_map(|(_, finish)| finish.low).max();
        let high = finishes().filter(|(_, finish)| finish.place == 1).map(|(&seat, _)| seat).collect();
        let low = finishes().filter(|(_, finish)| finish.low == best_low).map(|(&seat, _)| seat).collect();
        if best_low.is_some() { vec![high, low] } else { vec![high] }
    }

    /// Each hand is a few seconds after the one before.
    fn time(&self) -> String {
        let seconds = self.number * 20;
        let (days, clock) = (seconds / 86_400, [seconds / 3_600 % 24, seconds / 60 % 60, seconds % 60]);
        format!(
            "{}/{:02}/{:02} {:02}:{:02}:{:02}",
            2025 + days / 336,
            1 + days / 28 % 12,
            1 + days % 28,
            clock[0],
            clock[1],
            clock[2]
        )
    }

    pub fn as_text(&self, site: Site) -> String {
        let mut text = String::new();
        self.write_text(site, &mut text).unwrap();
        text
    }

    fn write_text(&self, site: Site, text: &mut String) -> std::fmt::Result {
        let is_stars = site == Site::PokerStars;
        let game = match (self.game, site) {
            (Game::Holdem, _) => "Hold'em No Limit".to_owned(),
            (Game::ShortDeck, Site::PokerStars) => "6+ Hold'em No Limit".to_owned(),
            (Game::ShortDeck, Site::GGPoker) => "ShortDeck No Limit".to_owned(),
            (Game::Omaha(4), _) => "Omaha No Limit".to_owned(),
            (Game::Omaha(cards), Site::GGPoker) => format!("PLO-{cards}"),
            (Game::Omaha(cards), Site::PokerStars) => format!("{cards} Card Omaha No Limit"),
            (Game::OmahaHiLo(4), _) => "Omaha Hi/Lo No Limit".to_owned(),
            (Game::OmahaHiLo(cards), _) => format!("{cards} Card Omaha Hi/Lo No Limit"),
        };
        let (start, code, zone) =
            if is_stars { ("PokerStars Hand #", " USD", " ET") } else { ("Poker Hand #RC", "", "") };
        writeln!(text, "{start}{}: {game} ($0.25/$0.50{code}) - {}{zone}", self.number, self.time())?;
        writeln!(text, "Table 'Sweep' 6-max Seat #{} is the button", self.seats.len())?;
        for (number, seat) in (1..).zip(&self.seats) {
            writeln!(text, "Seat {number}: {} ({} in chips)", seat.name, dollars(seat.stack))?;
        }
        for seat in self.seats.iter().filter(|_| self.ante > 0) {
            writeln!(text, "{}: posts the ante {}", seat.name, dollars(self.ante))?;
        }
        writeln!(
            text,
            "{}: posts small blind $0.25\n{}: posts big blind $0.50",
            self.seats[0].name, self.seats[1].name
        )?;
        writeln!(text, "*** HOLE CARDS ***")?;
        for seat in &self.seats {
            if seat.name == "Hero" {
                writeln!(text, "Dealt to Hero [{}]", spelled(&seat.cards, " "))?;
            } else if !is_stars {
                writeln!(text, "Dealt to {} ", seat.name)?;
            }
        }
        self.write_streets(text)?;

        let shown = Some(self.still_in()).filter(|seats| seats.len() > 1).unwrap_or_default();
        if !is_stars || !shown.is_empty() {
            writeln!(text, "*** {} ***", if is_stars { "SHOW DOWN" } else { "SHOWDOWN" })?;
        }
        for &seat in &shown {
            writeln!(
                text,
                "{}: shows [{}] (a hand)",
                self.seats[seat].name,
                spelled(&self.seats[seat].cards, " ")
            )?;
        }
        for seat in self.seats.iter().filter(|seat| seat.won > 0) {
            writeln!(text, "{} collected {} from pot", seat.name, dollars(seat.won))?;
        }
        let others = if is_stars { "" } else { " | Jackpot $0 | Bingo $0 | Fortune $0 | Tax $0" };
        writeln!(
            text,
            "*** SUMMARY ***\nTotal pot {} | Rake {}{others}",
            dollars(self.total()),
            dollars(self.rake)
        )?;
        if !self.board.is_empty() {
            writeln!(text, "Board [{}]", spelled(&self.board, " "))?;
        }
        for (place, seat) in self.seats.iter().enumerate() {
            let end = if seat.won > 0 { format!("won ({})", dollars(seat.won)) } else { "lost".to_owned() };
            write!(text, "Seat {}: {} ", place + 1, seat.name)?;
            if shown.contains(&place) {
                writeln!(text, "showed [{}] and {end} with a hand", spelled(&seat.cards, " "))?;
            } else {
                writeln!(text, "{}", if seat.has_folded { "folded before Flop (didn't bet)" } else { &end })?;
            }
        }
        writeln!(text, "\n")
    }

    fn write_streets(&self, text: &mut String) -> std::fmt::Result {
        for (street, size) in
            BOARD_SIZES.into_iter().enumerate().filter(|&(_, size)| size <= self.board.len())
        {
            if street == 1 {
                writeln!(text, "*** FLOP *** [{}]", spelled(&self.board[..3], " "))?;
            } else if street > 1 {
                let (name, earlier) = (["TURN", "RIVER"][street - 2], spelled(&self.board[..size - 1], " "));
                writeln!(text, "*** {name} *** [{earlier}] [{}]", self.board[size - 1])?;
            }
            for action in self.actions.iter().filter(|action| action.street == street) {
                let words = match action.act {
                    Act::Fold => "folds".to_owned(),
                    Act::Call(0) => "checks".to_owned(),
                    Act::Call(amount) => format!("calls {}", dollars(amount)),
                    Act::Raise { by, to } if by == to => format!("bets {}", dollars(to)),
                    Act::Raise { by, to } => format!("raises {} to {}", dollars(by), dollars(to)),
                };
                let all_in = if action.is_all_in { " and is all-in" } else { "" };
                writeln!(text, "{}: {words}{all_in}", self.seats[action.seat].name)?;
            }
            if self.returned.1 > 0 && self.actions.last().is_some_and(|last| last.street == street) {
                let (seat, amount) = self.returned;
                writeln!(text, "Uncalled bet ({}) returned to {}", dollars(amount), self.seats[seat].name)?;
            }
        }
        Ok(())
    }

    /// As a table of a `.phhs`; none for a game that PHH lacks.
    pub fn as_phh(&self) -> Option<String> {
        let variant = match self.game {
            Game::Holdem => "NT",
            Game::ShortDeck => "NS",
            Game::Omaha(4) => "PO",
            Game::OmahaHiLo(4) => "FO/8",
            _ => return None,
        };
        let list = |cents: &dyn Fn(usize, &Seat) -> u64| {
            let amounts = self
                .seats
                .iter()
                .enumerate()
                .map(|(place, seat)| dollars(cents(place, seat)).replace('$', ""));
            Vec::from_iter(amounts).join(", ")
        };
        let mut actions = Vec::from_iter(
            (1..).zip(&self.seats).map(|(n, seat)| format!("d dh p{n} {}", spelled(&seat.cards, ""))),
        );
        for (street, size) in
            BOARD_SIZES.into_iter().enumerate().filter(|&(_, size)| size <= self.board.len())
        {
            if street > 0 {
                actions.push(format!("d db {}", spelled(&self.board[BOARD_SIZES[street - 1]..size], "")));
            }
            for action in self.actions.iter().filter(|action| action.street == street) {
                let words = match action.act {
                    Act::Fold => "f".to_owned(),
                    Act::Call(_) => "cc".to_owned(),
                    Act::Raise { to, .. } => format!("cbr {}", &dollars(to)[1..]),
                };
                actions.push(format!("p{} {words}", action.seat + 1));
            }
        }
        Some(format!(
            "[{}]\nvariant = {variant:?}\ncurrency = 'USD'\nplayers = {:?}\nantes = [{}]\nblinds_or_straddles = [{}]\n\
             starting_stacks = [{}]\nactions = {actions:?}\nfinishing_stacks = [{}]\n\n",
            self.number,
            Vec::from_iter(self.seats.iter().map(|seat| &seat.name)),
            list(&|_, _| self.ante),
            list(&|place, _| [SMALL_BLIND, BIG_BLIND].get(place).copied().unwrap_or(0)),
            list(&|_, seat| seat.stack),
            list(&|_, seat| seat.stack - seat.put_in + seat.won),
        ))
    }
}

pub fn dollars(cents: u64) -> String {
    format!("${}.{:02}", cents / 100, cents % 100)
}

fn spelled(cards: &[Card], separator: &str) -> String {
    Vec::from_iter(cards.iter().map(Card::to_string)).join(separator)
}
