//! The first line of a site's hand: its game, stakes and time.

use super::sites::FirstLine;
use crate::history::hand::{Game, Hand, HandNumber, Time, Unusable};
use crate::history::money::{Currency, Money, is_currency_sign};

const OMAHA: Option<Game> = Some(Game::Omaha { cards: 4, is_hi_lo: false });

/// The name of a tournament or a mixed game may have such words too, so the one that ends last counts, and of two
/// that end together the longer.
const GAME_WORDS: [(&str, Option<Game>); 20] = [
    ("Hold'em", Some(Game::Holdem)),
    ("Hold’em", Some(Game::Holdem)),
    ("Holdem", Some(Game::Holdem)),
    ("6+ Hold'em", Some(Game::ShortDeck)),
    ("6+ Hold’em", Some(Game::ShortDeck)),
    ("ShortDeck", Some(Game::ShortDeck)),
    ("Short Deck", Some(Game::ShortDeck)),
    ("Short Deck Hold'em", Some(Game::ShortDeck)),
    ("Omaha", OMAHA),
    ("PLO", OMAHA),
    ("Swap Hold'em", None),
    ("Split Hold'em", None),
    ("Stud", None),
    ("Razz", None),
    ("Draw", None),
    ("Badugi", None),
    ("Courchevel", None),
    ("Fusion", None),
    ("Irish", None),
    ("Pineapple", None),
];

pub(super) struct Header {
    pub(super) hand: Hand,
    /// Then the stakes are the two sizes of a bet, and the big blind is usually the smaller.
    pub(super) is_fixed_limit: bool,
}

impl Header {
    pub(super) fn read(line: &FirstLine<'_>) -> Result<Self, Unusable> {
        let unreadable =
            |what: &str| Unusable::damaged(format_args!("its first line has no {what} that can be read"));
        let number = HandNumber::new(line.site, line.number).ok_or_else(|| unreadable("number"))?;
        let (title, time) = split_at_time(line.rest).ok_or_else(|| unreadable("time"))?;
        let (game, after_game) = game_in(title).ok_or(Unusable::OtherGame)?;
        let limit = after_game.split_once("Limit").map(|(before, _)| before);
        let is_fixed_limit =
            limit.is_some_and(|before| !before.ends_with("No ") && !before.ends_with("Pot "));
        let (small, big) = stakes_in(after_game).ok_or_else(|| unreadable("stakes"))?;
        let currency = if title.contains("Tournament #") { None } else { currency_in(after_game) };

        let big_blind = if is_fixed_limit { small } else { big };
        let mut hand =
            Hand::new(line.number.to_owned(), game, currency.unwrap_or_else(Currency::chips), big_blind);
        (hand.number, hand.time) = (Some(number), Some(time));
        Ok(Self { hand, is_fixed_limit })
    }
}

/// What comes before a time such as `2025/08/08 9:42:24`, and that time. One in brackets after it is another zone's.
fn split_at_time(text: &str) -> Option<(&str, Time)> {
    let is_time = |dash: &usize| text.as_bytes().get(dash + " - 2025".len()) == Some(&b'/');
    let dashes = text.rmatch_indices(" - ").map(|(dash, _)| dash);
    dashes.filter(is_time).find_map(|dash| Some((&text[..dash], time_at(&text[dash..])?)))
}

fn time_at(text: &str) -> Option<Time> {
    let mut numbers = text.split([' ', '-', '/', ':']).filter(|number| !number.is_empty());
    let year = numbers.next()?.parse().ok()?;
    let mut next = || numbers.next()?.parse().ok();
    Time::new(year, next()?, next()?, Some([next()?, next()?, next()?]))
}

/// The game, and what follows its name; none for another game.
fn game_in(title: &str) -> Option<(Game, &str)> {
    let (mut last, mut game) = ((0, 0), None);
    for (word, named) in GAME_WORDS {
        // Looking whether it is there is far quicker than looking where.
        if title.contains(word)
            && let Some(start) = title.rfind(word)
            && (start + word.len(), word.len()) > last
        {
            (last, game) = ((start + word.len(), word.len()), named);
        }
    }
    let (end, length) = last;
    let (before, after) = (&title[..end - length], &title[end..]);
    if game != OMAHA {
        return Some((game?, after));
    }
    let suffix = after.trim_start_matches('-');
    let has_cards = |count: char| {
        before.strip_suffix(" Card ").is_some_and(|before| before.ends_with(count))
            || suffix.starts_with(count)
    };
    let cards = 4 + usize::from(has_cards('5')) + 2 * usize::from(has_cards('6') && !has_cards('5'));
    let is_hi_lo =
        suffix.starts_with('8') || ["Hi/Lo", "Hi-Lo", "H/L"].iter().any(|word| after.contains(word));
    Some((Game::Omaha { cards, is_hi_lo }, after))
}

/// The two amounts of `($1/$2 USD)`, or twice the one of `($0.02)` or `(Button Blind $5 - Ante $5)`.
fn stakes_in(text: &str) -> Option<(Money, Money)> {
    let is_gap = |character: char| character.is_whitespace() || matches!(character, '(' | ')');
    for word in text.split(is_gap) {
        let mut amounts = word.split('/').map(Money::parse);
        if let (Some(Some(small)), Some(Some(big))) = (amounts.next(), amounts.next()) {
            return Some((small, big));
        }
    }
    let blind = text.rsplit_once('(')?.1.split(is_gap).find_map(Money::parse)?;
    Some((blind, blind))
}

/// None for play money.
fn currency_in(text: &str) -> Option<Currency> {
    let sign = text.chars().find(|&character| is_currency_sign(character));
    let last_word = text.strip_suffix(')').and_then(|stakes| stakes.split_whitespace().next_back());
    match last_word {
        Some(code) if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase()) => {
            Currency::of_code(code)
        }
        _ => Currency::of_sign(sign?),
    }
}
