//! The reader of PHH, the Poker Hand History format. It gives actions without their amounts, so they are replayed.

use toml::de::{DeTable, DeValue};

use super::hand::{Cards, Game, Hand, MOST_PLAYERS, Player, Time, Unusable, WHOLE_BOARD};
use super::money::{Currency, Money};
use super::settle::pay_by_cards;
use crate::cards::Card;
use crate::table::excerpt;

/// PHH does not state the rake. No house takes a fifth of a pot, so more than that is money that has gone missing.
const RAKE_IS_BELOW_ONE_IN: u64 = 5;

/// Whether some `lines` look like PHH.
pub(super) fn is_in<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    lines.clone().any(|line| sets("variant", line)) && lines.clone().any(|line| sets("starting_stacks", line))
}

pub(super) fn has_many_hands<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    lines.filter(|line| sets("variant", line)).count() > 1
}

fn sets(key: &str, line: &str) -> bool {
    line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// The name in a line such as `[12]`, with which a hand of a `.phhs` starts.
pub(super) fn table_name(line: &str) -> Option<&str> {
    let (name, rest) = line.strip_prefix('[')?.split_once(']')?;
    let name = name.trim();
    let is_bare = name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-'));
    let quoted = ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let is_alone = rest.is_empty() || rest.trim_start().starts_with('#');
    quoted.or(is_bare.then_some(name)).filter(|name| is_alone && !name.is_empty())
}

/// The hand in `text`, which is a `.phh` or one table of a `.phhs`.
pub(super) fn read(name: String, text: &str) -> Result<Hand, Unusable> {
    let document = DeTable::parse(text).map_err(|error| {
        let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
        let line = 1 + before.matches('\n').count();
        Unusable::damaged(format_args!("its line {line} is not TOML: {}", error.message()))
    })?;
    let top = document.get_ref();
    let only_table = top.values().next().and_then(|value| value.get_ref().as_table());
    if top.len() > 1 && top.values().all(|value| value.get_ref().is_table()) {
        return Err(Unusable::damaged("it runs into another table, whose name needs quotes"));
    }
    let fields = Fields(only_table.filter(|_| top.len() == 1).unwrap_or(top));

    let game = match fields.text("variant")?.ok_or_else(|| lacks("variant"))? {
        "NT" | "FT" => Game::Holdem,
        "NS" => Game::ShortDeck,
        "PO" => Game::Omaha { cards: 4, is_hi_lo: false },
        "FO/8" => Game::Omaha { cards: 4, is_hi_lo: true },
        _ => return Err(Unusable::OtherGame),
    };
    let currency = match fields.text("currency")?.or(fields.text("currency_symbol")?) {
        Some(code) => Currency::of_code(code).ok_or_else(|| unreadable("currency"))?,
        None => Currency::chips(),
    };
    let players = fields.list("starting_stacks")?.ok_or_else(|| lacks("starting_stacks"))?.len();
    if !(2..=MOST_PLAYERS).contains(&players) {
        return Err(Unusable::damaged(format_args!("a hand has 2 to {MOST_PLAYERS} players, not {players}")));
    }
    let required = |key: &str| fields.amounts(key, players)?.ok_or_else(|| lacks(key));
    let (stacks, blinds) = (required("starting_stacks")?, required("blinds_or_straddles")?);

    let mut hand = Hand::new(name, game, currency, fields.big_blind(&blinds)?);
    hand.time = fields.time();
    hand.players = fields.players(players)?;
    let is_trimmed = fields.get("ante_trimming_status").and_then(DeValue::as_bool) == Some(true);
    let mut table = Table::new(hand, &stacks, required("antes")?, blinds, is_trimmed);
    for action in fields.list("actions")?.ok_or_else(|| lacks("actions"))? {
        table.act(action.as_str().ok_or_else(|| unreadable("actions"))?)?;
    }
    if fields.get("players").is_none() {
        table.dealt_face_up.clear();
    }
    let mut hand = table.finish(is_trimmed);

    let finishing = fields.amounts("finishing_stacks", players)?;
    if let Some(finishing) =
        finishing.filter(|last| !last.contains(&Money::ENDLESS) && !stacks.contains(&Money::ENDLESS))
    {
        for ((player, start), finish) in hand.players.iter_mut().zip(stacks).zip(finishing) {
            if hand.is_cut_short {
                player.bet += (start - finish - player.put_in()).max(Money::ZERO);
            }
            player.awarded = finish - start + player.put_in();
        }
    } else if hand.is_cut_short {
        return Err(Unusable::Unfinished);
    } else if let Some(winnings) = fields.amounts("winnings", players)? {
        for (player, collected) in hand.players.iter_mut().zip(winnings) {
            player.awarded = collected;
        }
    } else {
        pay_by_cards(&mut hand)?;
    }
    Ok(with_totals(hand))
}

/// Works out what the format leaves unsaid: the pot, the rake and the size of a chip.
fn with_totals(mut hand: Hand) -> Hand {
    let (mut paid, mut chip) = (Money::ZERO, hand.big_blind);
    for player in &mut hand.players {
        player.won = player.awarded;
        paid += player.awarded;
        hand.total += player.put_in();
        chip = chip.common_chip(player.put_in()).common_chip(player.awarded);
    }
    // At a live table the least chip may be worth thousands, but no more than a small blind.
    if chip < hand.big_blind {
        hand.odd_chip = chip;
    }
    if paid <= hand.total && (hand.total - paid).times(RAKE_IS_BELOW_ONE_IN) <= hand.total {
        hand.house_share = hand.total - paid;
    }
    hand
}

fn lacks(key: &str) -> Unusable {
    Unusable::damaged(format_args!("it has no {key}"))
}

fn unreadable(key: &str) -> Unusable {
    Unusable::damaged(format_args!("its {key} cannot be read"))
}

struct Fields<'a>(&'a DeTable<'a>);

impl<'a> Fields<'a> {
    fn get(&self, key: &str) -> Option<&'a DeValue<'a>> {
        self.0.get(key).map(|value| value.get_ref())
    }

    fn text(&self, key: &str) -> Result<Option<&'a str>, Unusable> {
        self.get(key).map(|value| value.as_str().ok_or_else(|| unreadable(key))).transpose()
    }

    fn list(&self, key: &str) -> Result<Option<Vec<&'a DeValue<'a>>>, Unusable> {
        let Some(value) = self.get(key) else { return Ok(None) };
        Ok(Some(value.as_array().ok_or_else(|| unreadable(key))?.iter().map(|item| item.get_ref()).collect()))
    }

    fn for_each_player(&self, key: &str, players: usize) -> Result<Option<Vec<&'a DeValue<'a>>>, Unusable> {
        match self.list(key)? {
            Some(list) if list.len() != players => {
                Err(Unusable::damaged(format_args!("it has {players} players, but {} {key}", list.len())))
            }
            list => Ok(list),
        }
    }

    fn amounts(&self, key: &str, players: usize) -> Result<Option<Vec<Money>>, Unusable> {
        let Some(list) = self.for_each_player(key, players)? else { return Ok(None) };
        let amount = |value: &DeValue<'_>| match number_in(value)? {
            "inf" if key.ends_with("stacks") => Some(Money::ENDLESS),
            // A blind that is posted out of turn is written as negative.
            number if key == "blinds_or_straddles" => amount_in(number.trim_start_matches('-')),
            number => amount_in(number),
        };
        list.into_iter().map(amount).collect::<Option<_>>().map(Some).ok_or_else(|| unreadable(key))
    }

    /// The second blind; or else the only one, such as the button's; or else the least bet.
    fn big_blind(&self, blinds: &[Money]) -> Result<Money, Unusable> {
        let bet = |key: &str| amount_in(number_in(self.get(key)?)?);
        let sizes = [Some(blinds[1]), blinds.iter().copied().max(), bet("min_bet"), bet("small_bet")];
        sizes
            .into_iter()
            .flatten()
            .find(|&size| size > Money::ZERO)
            .ok_or_else(|| lacks("blind or least bet"))
    }

    fn players(&self, count: usize) -> Result<Vec<Player>, Unusable> {
        let names = self.for_each_player("players", count)?;
        let mut players = Vec::<Player>::new();
        for seat in 0..count {
            let name = match &names {
                Some(names) => names[seat].as_str().ok_or_else(|| unreadable("players"))?,
                None => "",
            };
            let name = if name.is_empty() { format!("p{}", seat + 1) } else { name.to_owned() };
            if players.iter().any(|player| player.name == name) {
                return Err(Unusable::damaged(format_args!("two seats have the name {name}")));
            }
            players.push(Player { name, ..Player::default() });
        }
        Ok(players)
    }

    fn time(&self) -> Option<Time> {
        let number = |key: &str| number_in(self.get(key)?);
        let clock = self.get("time").and_then(|time| time.as_datetime()?.time);
        let clock = clock.map(|clock| [clock.hour, clock.minute, clock.second.unwrap_or(0)]);
        Time::new(
            number("year")?.parse().ok()?,
            number("month")?.parse().ok()?,
            number("day")?.parse().ok()?,
            clock,
        )
    }
}

/// As it is written, so that no float rounds it.
fn number_in<'a>(value: &'a DeValue<'_>) -> Option<&'a str> {
    let number = match value {
        DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str(),
        DeValue::Float(real) => real.as_str(),
        _ => return None,
    };
    Some(number.trim_start_matches('+'))
}

fn amount_in(number: &str) -> Option<Money> {
    Money::parse(number).or_else(|| Money::parse(&number.parse::<f64>().ok()?.to_string()))
}

/// A hand in play.
struct Table {
    hand: Hand,
    seats: Vec<Seat>,
    /// Unknown cards count too.
    board_size: usize,
    dealt_face_up: Vec<usize>,
}

struct Seat {
    /// What is left of it.
    stack: Money,
    street_bet: Money,
    has_acted: bool,
}

impl Table {
    fn new(
        mut hand: Hand,
        stacks: &[Money],
        mut antes: Vec<Money>,
        mut blinds: Vec<Money>,
        trims_antes: bool,
    ) -> Self {
        if stacks.len() == 2 {
            antes.reverse();
            blinds.reverse();
        }
        let paid = antes.iter().zip(stacks).map(|(&ante, &stack)| ante.min(stack));
        let most_ante = if trims_antes { most_matched(paid) } else { Money::ENDLESS };
        let mut seats = Vec::new();
        for (seat, player) in hand.players.iter_mut().enumerate() {
            // A part of an ante goes back only after the blinds are posted.
            let ante = antes[seat].min(stacks[seat]);
            (player.ante, player.bet) = (ante.min(most_ante), blinds[seat].min(stacks[seat] - ante));
            seats.push(Seat {
                stack: stacks[seat] - player.put_in(),
                street_bet: player.bet,
                has_acted: false,
            });
        }
        Self { hand, seats, board_size: 0, dealt_face_up: Vec::new() }
    }

    fn act(&mut self, action: &str) -> Result<(), Unusable> {
        let words = Vec::from_iter(action.split('#').next().unwrap_or_default().split_whitespace());
        let impossible =
            || Unusable::damaged(format_args!("the action '{}' is not possible", excerpt(action)));
        let seat_of = |word: &str| {
            let seat = word.strip_prefix('p').and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
            seat.filter(|&seat| seat < self.seats.len()).ok_or_else(impossible)
        };
        match words[..] {
            [] | [_, "sm", "-"] => Ok(()),
            ["d", "db", cards] => self.deal_board(cards).ok_or_else(impossible),
            ["d", "dh", player, cards] => {
                let (seat, mut cards) = (seat_of(player)?, known_cards(cards).ok_or_else(impossible)?);
                // A hand may be dealt card by card.
                cards.try_extend_from_slice(&self.hand.players[seat].cards).map_err(|_| impossible())?;
                if !cards.is_empty() && !self.dealt_face_up.contains(&seat) {
                    self.dealt_face_up.push(seat);
                }
                self.hand.players[seat].see(cards)
            }
            [player, "sm", cards] => {
                let seat = seat_of(player)?;
                self.hand.players[seat].see(known_cards(cards).ok_or_else(impossible)?)
            }
            [player, "sm"] => {
                let seat = seat_of(player)?;
                self.hand.conceders.push(seat);
                Ok(())
            }
            [player, ref betting @ ..] => self.bet(seat_of(player)?, betting).ok_or_else(impossible),
        }
    }

    fn bet(&mut self, seat: usize, words: &[&str]) -> Option<()> {
        let highest = self.seats.iter().map(|seat| seat.street_bet).max()?;
        let (player, seat) = (&mut self.hand.players[seat], &mut self.seats[seat]);
        if player.has_folded {
            return None;
        }
        let more = match *words {
            ["f"] => {
                player.has_folded = true;
                Money::ZERO
            }
            ["cc"] => seat.stack.min(highest - seat.street_bet),
            ["cbr", total] => amount_in(total).filter(|&total| total > highest)? - seat.street_bet,
            _ => return None,
        };
        if more > seat.stack {
            return None;
        }
        player.bet += more;
        *seat = Seat { stack: seat.stack - more, street_bet: seat.street_bet + more, has_acted: true };
        self.hand.last_betting = self.board_size;
        Some(())
    }

    fn deal_board(&mut self, text: &str) -> Option<()> {
        let boards = &mut self.hand.boards;
        // More cards after the river run it again, from where the betting ended.
        if self.board_size == WHOLE_BOARD {
            self.board_size = self.hand.last_betting;
            boards.try_push(boards[0].iter().copied().take(self.board_size).collect()).ok()?;
        }
        self.board_size += text.len() / 2;
        boards.last_mut()?.try_extend_from_slice(&known_cards(text)?).ok()?;
        for seat in &mut self.seats {
            (seat.street_bet, seat.has_acted) = (Money::ZERO, false);
        }
        (self.board_size <= WHOLE_BOARD).then_some(())
    }

    /// Whether nobody can put in any more.
    fn is_betting_over(&self) -> bool {
        let highest = self.seats.iter().map(|seat| seat.street_bet).max();
        let still_in = || self.seats.iter().zip(&self.hand.players).filter(|(_, player)| !player.has_folded);
        let with_chips =
            Vec::from_iter(still_in().map(|(seat, _)| seat).filter(|seat| seat.stack > Money::ZERO));
        let are_level = with_chips.iter().all(|seat| Some(seat.street_bet) == highest);
        let is_river_done = self.board_size == WHOLE_BOARD && with_chips.iter().all(|seat| seat.has_acted);
        still_in().count() <= 1 || (are_level && (with_chips.len() <= 1 || is_river_done))
    }

    fn finish(self, trims_antes: bool) -> Hand {
        let is_betting_over = self.is_betting_over();
        let mut hand = self.hand;
        if !is_betting_over {
            hand.last_betting = WHOLE_BOARD;
            hand.is_cut_short = true;
        }
        if let [only] = self.dealt_face_up[..] {
            hand.hero = Some(only);
        }
        if trims_antes {
            hand.trim_antes();
        }
        let most_called = most_matched(hand.players.iter().map(|player| player.bet));
        for player in &mut hand.players {
            player.bet = player.bet.min(most_called);
        }
        hand
    }
}

/// The second largest of two or more `amounts`. What is above it goes back.
fn most_matched(amounts: impl Iterator<Item = Money>) -> Money {
    let mut amounts = Vec::from_iter(amounts);
    amounts.sort_unstable();
    amounts[amounts.len() - 2]
}

/// Those of `AcKd` or `Ac??` that have no question mark.
fn known_cards(text: &str) -> Option<Cards> {
    let mut cards = Cards::new();
    for start in (0..text.len()).step_by(2) {
        let card = text.get(start..start + 2)?;
        if !card.contains('?') {
            cards.try_push(card.parse::<Card>().ok()?).ok()?;
        }
    }
    Some(cards)
}
