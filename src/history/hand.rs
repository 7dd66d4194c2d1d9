//! One played hand, as every reader gives it: who put in what, the cards, and who was paid.

use std::fmt;

use arrayvec::ArrayVec;

use super::money::{Currency, Money};
use crate::cards::{Card, CardSet};
use crate::poker::Variant;
pub(super) use crate::poker::pots::MOST_PLAYERS;
use crate::short_deck::Order;
use crate::{holdem, omaha, short_deck};

pub(super) const MOST_RUNS: usize = 3;
pub(super) const WHOLE_BOARD: usize = 5;

/// In the order in which they were written.
pub(super) type Cards = ArrayVec<Card, 6>;

pub(crate) struct Hand {
    pub(super) name: String,
    /// None where the format has no numbers by which to know a hand again.
    pub(super) number: Option<HandNumber>,
    pub(super) time: Option<Time>,
    pub(super) game: Game,
    pub(super) currency: Currency,
    pub(super) big_blind: Money,
    /// Those who were dealt in.
    pub(super) players: Vec<Player>,
    /// The one among them from whose seat it was written down.
    pub(super) hero: Option<usize>,
    /// One for each time that it was run.
    pub(super) boards: ArrayVec<Cards, MOST_RUNS>,
    /// How many cards the board had when the betting ended.
    pub(super) last_betting: usize,
    /// What the house added to the main pot.
    pub(super) cash_drop: Money,
    /// The pot before the house's share, as the history states it.
    pub(super) total: Money,
    pub(super) house_share: Money,
    /// The least that a split pot can give one player more than another.
    pub(super) odd_chip: Money,
    /// Whether the actions stop before the betting does, and only the result is known.
    pub(super) is_cut_short: bool,
    /// The start of a line that names an amount, and is not understood or not possible.
    pub(super) unexplained_line: Option<String>,
    /// The players who gave up at the showdown, whatever their cards, in order.
    pub(super) conceders: Vec<usize>,
    /// Whether somebody bought all-in insurance, which is a bet beside the pot.
    pub(super) has_insurance: bool,
}

impl Hand {
    /// With nobody dealt in yet.
    pub(super) fn new(name: String, game: Game, currency: Currency, big_blind: Money) -> Self {
        Self {
            name,
            number: None,
            time: None,
            game,
            currency,
            big_blind,
            players: Vec::new(),
            hero: None,
            boards: ArrayVec::from_iter([Cards::new()]),
            last_betting: 0,
            cash_drop: Money::ZERO,
            total: Money::ZERO,
            house_share: Money::ZERO,
            odd_chip: if currency.is_chips() { Money::ONE } else { Money::CENT },
            is_cut_short: false,
            unexplained_line: None,
            conceders: Vec::new(),
            has_insurance: false,
        }
    }

    /// Where a player could not pay a whole ante, makes bets of all the antes, so that they win only as
    /// much of each. Otherwise antes are dead money.
    pub(super) fn trim_antes(&mut self) {
        let whole_ante = self.players.iter().map(|player| player.ante).max().unwrap_or_default();
        let is_short = |player: &Player| {
            !player.has_folded
                && player.bet == Money::ZERO
                && Money::ZERO < player.ante
                && player.ante < whole_ante
        };
        if self.players.iter().any(is_short) {
            for player in &mut self.players {
                player.bet += std::mem::take(&mut player.ante);
            }
        }
    }

    /// The whole hand of a player, if it is known.
    pub(super) fn cards_of(&self, player: &Player) -> Option<CardSet> {
        (player.cards.len() == self.game.variant().hand_size())
            .then(|| player.cards.iter().copied().collect())
    }
}

#[derive(Default)]
pub(super) struct Player {
    pub(super) name: String,
    /// Those that are known.
    pub(super) cards: Cards,
    /// What others had to match, less a bet that was returned.
    pub(super) bet: Money,
    pub(super) ante: Money,
    /// Blinds that were missed, and count for nothing.
    pub(super) dead_blinds: Money,
    pub(super) has_folded: bool,
    /// Their part of the pots, after the house's share.
    pub(super) awarded: Money,
    /// What they took. A cash-out makes it differ from that.
    pub(super) won: Money,
}

impl Player {
    pub(super) fn put_in(&self) -> Money {
        self.bet + self.ante + self.dead_blinds
    }

    pub(super) fn net(&self) -> Money {
        self.won - self.put_in()
    }

    /// Takes note of `cards` that were dealt or shown, which may be just some of the hand.
    pub(super) fn see(&mut self, cards: Cards) -> Result<(), Unusable> {
        let (fewer, more) =
            if cards.len() > self.cards.len() { (&self.cards, &cards) } else { (&cards, &self.cards) };
        let has_repeat = CardSet::of(&cards).is_err();
        if has_repeat || !fewer.iter().all(|card| more.contains(card)) {
            return Err(Unusable::damaged(format_args!("the cards of {} do not agree", self.name)));
        }
        self.cards = more.clone();
        Ok(())
    }
}

/// Why a hand gives no rows.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unusable {
    OtherGame,
    Cancelled,
    /// Its format lets it stop before the result is known, and it does.
    Unfinished,
    Damaged(String),
}

impl Unusable {
    pub(super) fn damaged(reason: impl fmt::Display) -> Self {
        Self::Damaged(reason.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Game {
    Holdem,
    ShortDeck,
    /// With 4 to 6 cards.
    Omaha {
        cards: usize,
        is_hi_lo: bool,
    },
}

impl Game {
    pub(super) fn variant(self) -> Variant {
        match self {
            Self::Holdem => holdem::GAME,
            Self::ShortDeck => short_deck::game(Order::StraightBeatsTrips),
            Self::Omaha { cards, is_hi_lo } => omaha::game(cards, is_hi_lo).expect("it has 4 to 6 cards"),
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Holdem => "holdem",
            Self::ShortDeck => "short-deck",
            Self::Omaha { cards, is_hi_lo: false } => ["omaha", "omaha-5", "omaha-6"][cards - 4],
            Self::Omaha { cards, is_hi_lo: true } => {
                ["omaha-hi-lo", "omaha-5-hi-lo", "omaha-6-hi-lo"][cards - 4]
            }
        }
    }
}

/// A site and its name for a hand, packed whole. Hands of one series sort by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct HandNumber([u64; 2]);

impl HandNumber {
    const MOST_CHARACTERS: usize = 22;

    /// None unless `name` is some letters and digits.
    pub(super) fn new(site: u8, name: &str) -> Option<Self> {
        if name.is_empty() || name.len() > Self::MOST_CHARACTERS {
            return None;
        }
        let mut packed = 0u128;
        for character in name.chars() {
            packed = 37 * packed + 1 + u128::from(character.to_digit(36)?);
        }
        packed |= u128::from(site) << 120;
        Some(Self([(packed >> 64) as u64, packed as u64]))
    }

    /// Enough to put in order the hands of one second.
    pub(super) fn last_digits(self) -> u32 {
        self.0[1] as u32
    }
}

/// As the history gives it, in whatever zone that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Time {
    year: u16,
    month: u8,
    day: u8,
    /// Hours, minutes and seconds.
    clock: Option<[u8; 3]>,
}

impl Time {
    pub(super) fn new(year: u16, month: u8, day: u8, clock: Option<[u8; 3]>) -> Option<Self> {
        let is_on_clock = clock.is_none_or(|[hour, minute, second]| hour < 24 && minute < 60 && second <= 60);
        (year < 10_000 && (1..=12).contains(&month) && (1..=31).contains(&day) && is_on_clock)
            .then_some(Self { year, month, day, clock })
    }

    pub(super) fn date(self) -> Self {
        Self { clock: None, ..self }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)?;
        match self.clock {
            Some([hour, minute, second]) => write!(f, " {hour:02}:{minute:02}:{second:02}"),
            None => Ok(()),
        }
    }
}
