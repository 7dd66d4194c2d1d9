//! Ranges of Omaha hands, in ProPokerTools' generic syntax.

mod by_ranks;
mod cards;
mod cursor;
mod expression;
mod order;
mod parse;
mod spans;
mod warnings;

use std::sync::Arc;

use self::by_ranks::ByRanks;
use self::cursor::{Fault, Problem};
use self::expression::Expression;
use self::parse::Parser;
use self::warnings::{COLON_PERCENTAGE, COMMAS, LATER_WEIGHT};
use crate::cards::{CardSet, symbols};
use crate::columns;
use crate::poker::range::{numbers_in_doubt, with_advice_on_numbers};
use crate::poker::{Count, PlayerRange, RangeError, RangeKind, RangeWarning};
use crate::sweep::{Cancelled, Progress, binomial};
use crate::table::Cell;

const LONGEST_TEXT: usize = 1 << 20;
const HANDS_PER_REPORT: u64 = 1 << 14;

/// Some hands of four, five or six cards, each with a weight above 0 and at most 1.
///
/// # Grammar
///
/// It is ProPokerTools' generic syntax, in any letter case. Cards that are left out are wild.
///
/// | Form | Hands |
/// | --- | --- |
/// | `AsAhKsKh` | that one, in any spelling of cards |
/// | `AA`, `AsK`, `hh` | at least two aces; the ace of spades and a king; at least two hearts |
/// | `AxAyxy` | `w x y z` are suits that differ from each other and from those named |
/// | `RRON` | `R O N`, and any other spare letters, are ranks that differ from each other and from those named |
/// | `[A-J]`, `[A,K]s`, `A[QQ+]` | one entry from a list |
/// | `$B $M $Z $L $N $F $R $W` | one card: A-J; T-7; 6-2; A or 2-8; K-9; K-J; A-T; A or 2-5 |
/// | `KK+`, `JT98-`, `JT98-6543` | the ranks rise or fall together |
/// | `$ds`, `$ss`, `$np` | double-suited; single-suited; unpaired |
/// | `$op`, `$tp`, `$nt`, `$0g`, `$1g`, `$2g` | one pair; two pair; no trips; a rundown with so many gaps |
/// | `random`, `*` | all |
/// | `15%`, `21%-40%` | the best by equity against one random hand; `40%!20%`; for four cards only |
/// | `15%6h` | the best against five random hands: for high, or in a game of hi-lo for that |
/// | `AA,KK`, `AA:$ds`, `AA!AAA` | or; and; but not. The comma binds last, and `( )` group |
/// | `AA@50` | at half weight. A hand that is named twice has the later weight |
///
/// ```
/// use cardsweep::cards::CardSet;
/// use cardsweep::sweep::Progress;
///
/// let range = cardsweep::omaha::Range::parse("AA$ds, KKQQ@50", 4)?;
/// assert_eq!(range.weight("KsKhQdQc".parse()?), 0.5);
/// assert_eq!(range.list(CardSet::EMPTY, &Progress::new()).count(), 864 + 36);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Range {
    expression: Expression,
    by_ranks: Arc<ByRanks>,
    hand_size: usize,
}

impl Range {
    /// Reads a range of hands of 4, 5 or 6 `cards`.
    pub fn parse(text: &str, cards: usize) -> Result<Self, RangeError> {
        Ok(Self::parse_with_warnings(text, cards)?.0)
    }

    /// The same, and also says where players may mean something else, as by `AKs` or `AAxx`.
    pub fn parse_with_warnings(text: &str, cards: usize) -> Result<(Self, Vec<RangeWarning>), RangeError> {
        Self::read(text, cards, false, &Progress::new())
    }

    /// The same, for a front end that must be able to cancel: to see that a range such as `AA!A` is empty
    /// takes a look at every hand. Once `progress` is cancelled, the error says so.
    #[doc(hidden)]
    pub fn read(
        text: &str,
        cards: usize,
        is_hi_lo: bool,
        progress: &Progress,
    ) -> Result<(Self, Vec<RangeWarning>), RangeError> {
        match Self::read_or_fault(text, cards, is_hi_lo, progress) {
            Ok((range, warnings)) => {
                let mut warnings = Vec::from_iter(warnings.into_iter().map(RangeWarning::of_game));
                warnings.extend(numbers_in_doubt(text));
                Ok((range, warnings))
            }
            Err(fault) => Err(with_advice_on_numbers(fault.in_text(text), text)),
        }
    }

    fn read_or_fault(
        text: &str,
        hand_size: usize,
        is_hi_lo: bool,
        progress: &Progress,
    ) -> Result<(Self, Vec<&'static str>), Fault> {
        let whole = 0..text.len();
        if !(4..=6).contains(&hand_size) {
            return Err(Problem::HandSize(hand_size).at(whole));
        } else if text.len() > LONGEST_TEXT {
            return Err(Problem::TooLong(LONGEST_TEXT).at(whole));
        }
        if let Some(hand) = exact_hand(text, hand_size) {
            let is_doubtful = count_signs(text, &[',']) > 0 && count_signs(text, &['[']) == 0;
            let warnings = if is_doubtful { vec![COMMAS] } else { Vec::new() };
            return Ok((Self::new(Expression::exact(hand), hand_size), warnings));
        }
        let mut parser = Parser::new(text, hand_size, is_hi_lo);
        let range = Self::new(parser.read_all()?, hand_size);
        if !range.expression.surely_has_hands() {
            match range.list(CardSet::EMPTY, progress).next() {
                None if parser.warnings.has(COLON_PERCENTAGE) => return Err(Problem::ColonWeight.at(whole)),
                None => return Err(Problem::Empty.at(whole)),
                Some(Err(cancelled)) => return Err(Problem::Cancelled(cancelled).at(whole)),
                Some(Ok(_)) => {}
            }
        }
        if parser.has_falling_weights {
            match range.lowers_a_weight(progress) {
                Ok(true) => parser.warnings.add(LATER_WEIGHT),
                Ok(false) => {}
                Err(cancelled) => return Err(Problem::Cancelled(cancelled).at(whole)),
            }
        }
        Ok((range, parser.warnings.0))
    }

    fn new(expression: Expression, hand_size: usize) -> Self {
        Self { expression, by_ranks: Arc::new(ByRanks::new()), hand_size }
    }

    /// The part of its expression that can name `hand`, which is of its size.
    #[inline]
    fn expression_for(&self, hand: CardSet) -> Option<&Expression> {
        self.by_ranks.part_of(&self.expression, hand)
    }

    /// Whether some hand has less than the largest weight that it is named with.
    fn lowers_a_weight(&self, progress: &Progress) -> Result<bool, Cancelled> {
        // Exact hands were compared as they were read.
        if let Expression::Exact(_) = self.expression {
            return Ok(false);
        }
        for (hand, number) in self.candidates(CardSet::EMPTY, Some(progress)).zip(0..) {
            if number % HANDS_PER_REPORT == 0 {
                progress.check()?;
            }
            if let Some(expression) = self.expression_for(hand)
                && let Some(weight) = expression.weight(hand)
                && expression.largest_weight(hand) > Some(weight)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How many cards its hands have.
    pub fn hand_size(&self) -> usize {
        self.hand_size
    }

    /// The weight of `hand`: 0 if it is not in the range, as a hand of another size never is.
    pub fn weight(&self, hand: CardSet) -> f64 {
        if hand.len() != self.hand_size {
            return 0.0;
        }
        self.row_of(hand).map_or(0.0, |row| row.weight)
    }

    /// A row for each hand that holds none of `blocked`, such as a board and dead cards; highest cards first.
    /// Hands of six cards take seconds, so `progress` advances as the rows are taken. Once it is cancelled,
    /// the last item is an error.
    pub fn list<'a>(
        &'a self,
        blocked: CardSet,
        progress: &'a Progress,
    ) -> impl Iterator<Item = Result<RangeRow, Cancelled>> + 'a {
        let mut candidates = self.candidates(blocked, Some(progress)).zip(0..);
        let mut is_cancelled = false;
        std::iter::from_fn(move || {
            while !is_cancelled {
                let (hand, number) = candidates.next()?;
                if number % HANDS_PER_REPORT == 0 && progress.check().is_err() {
                    is_cancelled = true;
                    return Some(Err(Cancelled));
                } else if let Some(row) = self.row_of(hand) {
                    return Some(Ok(row));
                }
            }
            None
        })
    }

    /// Every hand without `blocked` that may be in the range.
    fn candidates(&self, blocked: CardSet, progress: Option<&Progress>) -> impl Iterator<Item = CardSet> {
        let cards = match &self.expression {
            Expression::Exact(hands) => hands.keys().fold(CardSet::EMPTY, |cards, &hand| cards | hand),
            _ => CardSet::DECK,
        };
        if let Some(progress) = progress {
            progress.start(binomial((cards - blocked).len(), self.hand_size) as u64);
        }
        AllHands::new(cards - blocked, self.hand_size).zip(1..).map(move |(hand, number)| {
            if number % HANDS_PER_REPORT == 0
                && let Some(progress) = progress
            {
                progress.advance(HANDS_PER_REPORT);
            }
            hand
        })
    }

    #[inline]
    fn row_of(&self, hand: CardSet) -> Option<RangeRow> {
        let weight = self.expression_for(hand)?.weight(hand)?;
        (weight > 0.0).then_some(RangeRow { hand, weight })
    }

    /// A row for each hand, highest cards first.
    #[deprecated(note = "use `Range::list`")]
    pub fn rows(&self) -> impl Iterator<Item = RangeRow> + '_ {
        self.candidates(CardSet::EMPTY, None).filter_map(|hand| self.row_of(hand))
    }

    /// The same, but for the hands that hold any of `blocked`.
    #[deprecated(note = "use `Range::list`")]
    pub fn rows_without(&self, blocked: CardSet) -> impl Iterator<Item = RangeRow> + '_ {
        self.candidates(blocked, None).filter_map(|hand| self.row_of(hand))
    }

    /// The same, advancing `progress`. It cannot be cancelled.
    #[deprecated(note = "use `Range::list`")]
    pub fn rows_with_progress<'a>(
        &'a self,
        blocked: CardSet,
        progress: Option<&'a Progress>,
    ) -> impl Iterator<Item = RangeRow> + 'a {
        self.candidates(blocked, progress).filter_map(|hand| self.row_of(hand))
    }
}

impl From<Range> for PlayerRange {
    fn from(range: Range) -> Self {
        if let Some(hand) = range.expression.only_hand() {
            return hand.into();
        } else if let Expression::Any = range.expression {
            return Self(RangeKind::Any);
        }
        Self(RangeKind::Matching(Arc::new(move |hand| range.weight(hand))))
    }
}

/// The whole text as one hand. Commas or dashes must stand between all its cards or none, since
/// `AsAh,KsKh` and `AsAh-KsKh` are ranges.
fn exact_hand(text: &str, size: usize) -> Option<CardSet> {
    let hand: CardSet = text.parse().ok()?;
    let signs = count_signs(text.trim_end().trim_end_matches(','), &[',', '-']);
    let is_list_by_list = count_signs(text, &['[']) > 1 && signs > 0;
    (hand.len() == size && (signs == 0 || signs == size - 1) && !is_list_by_list).then_some(hand)
}

fn count_signs(text: &str, signs: &[char]) -> usize {
    text.chars().filter(|&character| signs.contains(&symbols::plain(character))).count()
}

/// One hand of a range.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeRow {
    /// Its cards.
    pub hand: CardSet,
    /// Above 0 and at most 1.
    pub weight: f64,
}

columns! {
    RangeRow as row {
        let letters = row.hand.iter().flat_map(|card| [card.rank().letter(), card.suit().letter()]);
        "hand": Text => Cell::Cards(&String::from_iter(letters)),
        "weight": Share => Cell::Real(row.weight),
    }
}

/// Text that reads back as what some cards leave of a range, and the sum of its weights.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeTextRow {
    /// The text, which is empty where nothing is left.
    pub text: String,
    /// The sum of the weights.
    pub combos: f64,
}

impl RangeTextRow {
    /// For `range`, which was read from `written`, without the hands that hold any of `blocked`.
    pub fn of(
        range: &Range,
        written: &str,
        blocked: CardSet,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        // Adding millions of weights one by one would show its rounding.
        let mut hands_by_weight = std::collections::BTreeMap::new();
        for row in range.list(blocked, progress) {
            *hands_by_weight.entry(row?.weight.to_bits()).or_insert(0.0) += 1.0;
        }
        if hands_by_weight.is_empty() {
            return Ok(Self { text: String::new(), combos: 0.0 });
        }
        let combos = hands_by_weight.iter().map(|(&weight, hands)| f64::from_bits(weight) * hands).sum();
        let text = match written.parse::<CardSet>().ok().filter(|&hand| range.weight(hand) == combos) {
            Some(hand) => hand.to_string().replace(' ', ""),
            None if blocked.is_empty() => written.trim().to_owned(),
            None => format!("({})!{}", written.trim(), blocked.to_string().replace(' ', "!")),
        };
        Ok(Self { text, combos })
    }

    /// The same, without progress.
    #[deprecated(note = "use `RangeTextRow::of`")]
    pub fn new(range: &Range, written: &str, blocked: CardSet) -> Self {
        Self::of(range, written, blocked, &Progress::new()).expect("nobody else can cancel it")
    }
}

columns! {
    RangeTextRow as row {
        "range": UserText => Cell::Text(&row.text),
        "combos": Count => Count::of_combos(row.combos).cell(),
    }
}

/// Each choice of `size` cards, highest cards first.
struct AllHands {
    /// Highest first.
    cards: Vec<CardSet>,
    /// The next hand, as ascending places in `cards`; empty after the last.
    chosen: Vec<usize>,
}

impl AllHands {
    fn new(cards: CardSet, size: usize) -> Self {
        let chosen = if size <= cards.len() { (0..size).collect() } else { Vec::new() };
        Self { cards: cards.iter().map(CardSet::from).collect(), chosen }
    }

    /// Moves on the last card that can move, and puts the later ones right behind it.
    fn advance(&mut self) {
        let size = self.chosen.len();
        let spare = self.cards.len() - size;
        let Some(moving) = (0..size).rfind(|&index| self.chosen[index] < spare + index) else {
            return self.chosen.clear();
        };
        self.chosen[moving] += 1;
        for index in moving + 1..size {
            self.chosen[index] = self.chosen[index - 1] + 1;
        }
    }
}

impl Iterator for AllHands {
    type Item = CardSet;

    fn next(&mut self) -> Option<CardSet> {
        if self.chosen.is_empty() {
            return None;
        }
        let hand = self.chosen.iter().fold(CardSet::EMPTY, |hand, &place| hand | self.cards[place]);
        self.advance();
        Some(hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_part_for_some_ranks_weighs_their_hands_as_the_whole_does() {
        let mut random = crate::sweep::Random::new(6);
        let mut deck = Vec::from_iter(CardSet::DECK.iter());
        for text in [
            "AA,KK@50,[2-5]xx@20",
            "AxAy,KsQs,RROO!AA",
            "(A,K):(xxyy,$np)!(RR,T9)",
            "AK!(AsKs,AhKh)@30,Q[8+]:ss",
            "$np@10,$ds:$B$B,JT9-!ccc",
            "*!(A,Kx,xxx)",
        ] {
            for size in 4..=6 {
                let range = Range::parse(text, size).unwrap();
                let mut named = 0;
                for _ in 0..20_000 {
                    let hand = CardSet::of(random.choose(&mut deck, size)).unwrap();
                    let weight = range.expression.weight(hand).unwrap_or(0.0);
                    assert_eq!(range.weight(hand), weight, "{hand} in {text}");
                    named += usize::from(weight > 0.0);
                }
                assert!(named > 100, "{text}");
            }
        }
    }

    #[test]
    fn a_cancelled_list_ends_with_one_error() {
        let (range, progress) = (Range::parse("*", 6).unwrap(), Progress::new());
        let mut rows = range.list(CardSet::EMPTY, &progress);
        assert!(rows.next().unwrap().is_ok());
        progress.cancel();
        let rest = Vec::from_iter(rows);
        assert_eq!((rest.len() as u64, rest.last()), (HANDS_PER_REPORT, Some(&Err(Cancelled))));
        assert_eq!(RangeTextRow::of(&range, "*", CardSet::EMPTY, &progress), Err(Cancelled));
        assert!(Range::read("AA!A", 6, false, &progress).unwrap_err().to_string().ends_with("cancelled"));
    }
}
