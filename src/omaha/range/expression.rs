//! What a range's text says, in a form that gives a hand's weight quickly: its operators, and under them
//! patterns of cards, shapes such as `$ds`, and percentages.

use std::ops::Range as Span;
use std::sync::Arc;

use super::cards::{RankPart, SUIT_VARIABLES, SuitPart, WrittenCard};
use super::cursor::Problem;
use super::order::Order;
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::suit_classes::descending;

/// In a hand, and so in a pattern.
const MOST_CARDS: usize = 6;

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Any,
    /// Exact hands and their weights. A long list of them takes one look-up.
    Exact(Arc<foldhash::HashMap<CardSet, f64>>),
    /// The hands that match any of them.
    Patterns(Vec<Pattern>),
    Shape(Shape),
    /// The starting hands at these places of an order, counting from the best.
    Percentiles(Order, Span<usize>),
    /// `a,b`: the last one that names a hand gives its weight.
    Or(Vec<Expression>),
    /// `a:b!c`. At most one of the `wanted` has weights.
    And {
        wanted: Vec<Expression>,
        unwanted: Vec<Expression>,
    },
    /// `a@50`, where `a` has no weights.
    Weighted(Box<Expression>, f64),
}

impl Expression {
    pub(super) fn exact(hand: CardSet) -> Self {
        Self::Exact(Arc::new([(hand, 1.0)].into_iter().collect()))
    }

    /// The hands of `size` cards that match any of the `written` patterns.
    pub(super) fn of_patterns(written: &[Vec<WrittenCard>], size: usize) -> Result<Self, Problem> {
        if let [cards] = written {
            let named = Vec::from_iter(cards.iter().filter_map(|card| card.exact()));
            let named = CardSet::of(&named).map_err(Problem::Cards)?;
            if named.len() == size {
                return Ok(Self::exact(named));
            } else if let Some(shape) = Shape::of_suit_variables(cards) {
                return Ok(Self::Shape(shape));
            }
        }
        let mut patterns = Vec::from_iter(written.iter().map(|cards| Pattern::new(cards)));
        patterns.retain(Pattern::is_possible);
        match &patterns[..] {
            [] => Err(Problem::NamesNothing),
            [only] if only.is_all_wild() => Ok(Self::Any),
            _ => Ok(Self::Patterns(patterns)),
        }
    }

    /// The same hands, at this weight.
    pub(super) fn weighted(self, weight: f64) -> Self {
        match self {
            Self::Exact(hands) => Self::Exact(Arc::new(hands.keys().map(|&hand| (hand, weight)).collect())),
            other => Self::Weighted(Box::new(other), weight),
        }
    }

    /// None for a hand that it does not name. A hand that it names may have a weight of 0.
    pub(super) fn weight(&self, hand: CardSet) -> Option<f64> {
        match self {
            Self::Any => Some(1.0),
            Self::Exact(hands) => hands.get(&hand).copied(),
            Self::Patterns(patterns) => patterns.iter().any(|pattern| pattern.matches(hand)).then_some(1.0),
            Self::Shape(shape) => shape.matches(hand).then_some(1.0),
            Self::Percentiles(order, places) => places.contains(&order.place_of(hand)).then_some(1.0),
            Self::Or(items) => items.iter().rev().find_map(|item| item.weight(hand)),
            Self::And { wanted, unwanted } => {
                let mut weight = 1.0;
                for part in wanted {
                    weight *= part.weight(hand)?;
                }
                unwanted.iter().all(|part| part.weight(hand).is_none()).then_some(weight)
            }
            Self::Weighted(hands, weight) => hands.weight(hand).map(|_| *weight),
        }
    }

    /// The weight that `hand` would have if the largest counted, and not the later one.
    pub(super) fn largest_weight(&self, hand: CardSet) -> Option<f64> {
        match self {
            Self::Or(items) => items.iter().filter_map(|item| item.largest_weight(hand)).reduce(f64::max),
            Self::And { wanted, .. } => {
                self.weight(hand)?;
                wanted.iter().map(|part| part.largest_weight(hand)).product()
            }
            _ => self.weight(hand),
        }
    }

    /// What is left of it for the hands that have the same ranks as `hand`; none if it names none of them. Most
    /// patterns say nothing of suits, and are settled by this.
    pub(super) fn for_ranks_of(&self, hand: CardSet) -> Option<Self> {
        let narrowed =
            |parts: &[Self]| Vec::from_iter(parts.iter().filter_map(|part| part.for_ranks_of(hand)));
        match self {
            Self::Patterns(patterns) => {
                let fitting =
                    Vec::from_iter(patterns.iter().filter(|pattern| pattern.fits_ranks_of(hand)).cloned());
                if fitting.iter().any(|pattern| pattern.without_suits.is_none()) {
                    return Some(Self::Any);
                }
                (!fitting.is_empty()).then_some(Self::Patterns(fitting))
            }
            Self::Shape(Shape::Unpaired) => self.weight(hand).map(|_| Self::Any),
            Self::Or(items) => {
                let mut items = narrowed(items);
                items.dedup_by(|a, b| matches!((a, b), (Self::Any, Self::Any)));
                if items.len() > 1 { Some(Self::Or(items)) } else { items.pop() }
            }
            Self::And { wanted: all_wanted, unwanted } => {
                let (wanted, unwanted) = (narrowed(all_wanted), narrowed(unwanted));
                let is_out =
                    wanted.len() < all_wanted.len() || unwanted.iter().any(|part| matches!(part, Self::Any));
                (!is_out).then_some(Self::And { wanted, unwanted })
            }
            Self::Weighted(hands, weight) => {
                Some(Self::Weighted(Box::new(hands.for_ranks_of(hand)?), *weight))
            }
            Self::Any | Self::Exact(_) | Self::Shape(_) | Self::Percentiles(..) => Some(self.clone()),
        }
    }

    /// How many patterns and the like it has.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Patterns(patterns) => patterns.len(),
            Self::Or(items) => items.iter().map(Self::size).sum(),
            Self::And { wanted, unwanted } => wanted.iter().chain(unwanted).map(Self::size).sum(),
            Self::Weighted(hands, _) => hands.size(),
            Self::Any | Self::Exact(_) | Self::Shape(_) | Self::Percentiles(..) => 1,
        }
    }

    /// Its hand, if it was written as just one, at full weight.
    pub(super) fn only_hand(&self) -> Option<CardSet> {
        let Self::Exact(hands) = self else { return None };
        let (&hand, &weight) = hands.iter().next()?;
        (hands.len() == 1 && weight == 1.0).then_some(hand)
    }

    /// Whether it is exact hands, or one pattern with all `size` ranks of a hand, as `JT98` is.
    pub(super) fn is_whole_hand(&self, size: usize) -> bool {
        match self {
            Self::Exact(_) => true,
            Self::Patterns(patterns) => matches!(&patterns[..], [only] if only.named_ranks() == size),
            _ => false,
        }
    }

    /// Whether it is plain, with no search, that some hand has a weight above 0.
    pub(super) fn surely_has_hands(&self) -> bool {
        match self {
            Self::Any | Self::Patterns(_) | Self::Shape(_) | Self::Percentiles(..) => true,
            Self::Exact(hands) => hands.values().any(|&weight| weight > 0.0),
            Self::Or(items) => items.last().is_some_and(Self::surely_has_hands),
            Self::And { .. } => false,
            Self::Weighted(hands, weight) => *weight > 0.0 && hands.surely_has_hands(),
        }
    }
}

/// Cards such as `AxAyxy`, made ready for matching.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    /// The choosiest first. A card that may be anything has none.
    slots: Arc<[Slot]>,
    /// The same, but for any suits; none if it says nothing of them.
    without_suits: Option<Arc<[Slot]>>,
}

impl Pattern {
    fn new(cards: &[WrittenCard]) -> Self {
        // A variable differs from the ranks, or the suits, that the pattern names.
        let (mut unnamed_ranks, mut unnamed_suits) = (CardSet::DECK, CardSet::DECK);
        for card in cards {
            if let RankPart::Named(rank) = card.rank {
                unnamed_ranks = unnamed_ranks - CardSet::DECK.of_rank(rank);
            }
            if let SuitPart::Named(suit) = card.suit {
                unnamed_suits = unnamed_suits - CardSet::DECK.of_suit(suit);
            }
        }
        let mut slots = Vec::new();
        for card in cards {
            let (of_rank, rank_variable) = match card.rank {
                RankPart::Missing | RankPart::Any if card.suit == SuitPart::Any => continue,
                RankPart::Missing | RankPart::Any => (CardSet::DECK, None),
                RankPart::Named(rank) => (CardSet::DECK.of_rank(rank), None),
                RankPart::List(listed) => (listed, None),
                // A variable goes by the first card that has it, as there are more letters than cards.
                RankPart::Variable(_) => {
                    (unnamed_ranks, cards.iter().position(|first| first.rank == card.rank))
                }
            };
            let (of_suit, suit_variable) = match card.suit {
                SuitPart::Any => (CardSet::DECK, None),
                SuitPart::Named(suit) => (CardSet::DECK.of_suit(suit), None),
                SuitPart::Variable(variable) => (unnamed_suits, Some(variable)),
            };
            slots.push(Slot { allowed: of_rank & of_suit, rank_variable, suit_variable });
        }
        slots.sort_by_key(|slot| slot.allowed.len());
        let in_any_suit = |slot: &Slot| Slot {
            allowed: CardSet::in_every_suit(slot.allowed.ranks()),
            suit_variable: None,
            ..*slot
        };
        let without_suits = Arc::from_iter(slots.iter().map(in_any_suit));
        Self { without_suits: (*without_suits != *slots).then_some(without_suits), slots: slots.into() }
    }

    /// How many of its cards can have only one rank.
    fn named_ranks(&self) -> usize {
        self.slots.iter().filter(|slot| slot.allowed.ranks().is_power_of_two()).count()
    }

    fn is_all_wild(&self) -> bool {
        self.slots.is_empty()
    }

    /// Whether it is in any hand at all, as `AAAAA` is not.
    fn is_possible(&self) -> bool {
        self.matches(CardSet::DECK)
    }

    #[inline]
    fn matches(&self, hand: CardSet) -> bool {
        can_fill(&self.slots, hand)
    }

    /// False only if no hand with the same ranks matches.
    fn fits_ranks_of(&self, hand: CardSet) -> bool {
        can_fill(self.without_suits.as_ref().unwrap_or(&self.slots), hand)
    }
}

#[inline]
fn can_fill(slots: &[Slot], hand: CardSet) -> bool {
    // Most hands fail the first test, which needs no search.
    slots.iter().all(|slot| slot.allowed.overlaps(hand)) && fill(slots, hand, &mut Variables::default())
}

/// What one card must be.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Slot {
    allowed: CardSet,
    rank_variable: Option<usize>,
    suit_variable: Option<usize>,
}

/// The cards of the rank or suit that each variable stands for; none while it is still open.
#[derive(Default)]
struct Variables {
    ranks: [CardSet; MOST_CARDS],
    suits: [CardSet; SUIT_VARIABLES.len()],
}

/// Tries each card that is `left` in the first slot, and the other cards in the other slots.
fn fill(slots: &[Slot], left: CardSet, variables: &mut Variables) -> bool {
    let Some((slot, later)) = slots.split_first() else { return true };
    let mut candidates = left & slot.allowed;
    if let Some(variable) = slot.rank_variable {
        candidates = candidates & cards_for(variable, &variables.ranks);
    }
    if let Some(variable) = slot.suit_variable {
        candidates = candidates & cards_for(variable, &variables.suits);
    }
    if later.is_empty() {
        return !candidates.is_empty();
    }
    let open_rank = slot.rank_variable.filter(|&variable| variables.ranks[variable].is_empty());
    let open_suit = slot.suit_variable.filter(|&variable| variables.suits[variable].is_empty());
    while let Some(card) = candidates.take_any() {
        if let Some(variable) = open_rank {
            variables.ranks[variable] = CardSet::DECK.of_rank(Rank::ALL[card.ranks().ilog2() as usize]);
        }
        if let Some(variable) = open_suit {
            variables.suits[variable] = CardSet::DECK.of_suit(card.highest_suit());
        }
        if fill(later, left - card, variables) {
            return true;
        }
    }
    if let Some(variable) = open_rank {
        variables.ranks[variable] = CardSet::EMPTY;
    }
    if let Some(variable) = open_suit {
        variables.suits[variable] = CardSet::EMPTY;
    }
    false
}

/// The cards that a variable stands for or, if it is still open, those that no other has taken.
fn cards_for(variable: usize, values: &[CardSet]) -> CardSet {
    if !values[variable].is_empty() {
        return values[variable];
    }
    values.iter().fold(CardSet::DECK, |free, &taken| free - taken)
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    /// `xxyy`
    DoubleSuited,
    /// `xxyz!xxyy`, which with four cards is just `xxyz`.
    SingleSuited,
    /// `*!RR`
    Unpaired,
    /// At least so many cards in the longest suit, the next longest, and so on.
    SuitLengths([u32; 4]),
}

impl Shape {
    /// From the letters after the `$`.
    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "ds" => Some(Self::DoubleSuited),
            "ss" => Some(Self::SingleSuited),
            "np" => Some(Self::Unpaired),
            _ => None,
        }
    }

    /// The shape of a pattern of suit variables alone, for which a search would try the most cards.
    fn of_suit_variables(cards: &[WrittenCard]) -> Option<Self> {
        let mut lengths = [0; 4];
        for card in cards {
            let (RankPart::Missing | RankPart::Any, SuitPart::Variable(variable)) = (card.rank, card.suit)
            else {
                return None;
            };
            lengths[variable] += 1;
        }
        Some(Self::SuitLengths(descending(lengths)))
    }

    fn matches(self, hand: CardSet) -> bool {
        let suits = Suit::ALL.map(|suit| hand.ranks_in(suit));
        let lone_cards = suits.iter().filter(|ranks| ranks.is_power_of_two()).count();
        let longer_suits = suits.iter().filter(|&&ranks| ranks != 0).count() - lone_cards;
        match self {
            Self::DoubleSuited => longer_suits >= 2,
            Self::SingleSuited => longer_suits == 1 && lone_cards >= 2,
            Self::Unpaired => hand.ranks().count_ones() as usize == hand.len(),
            Self::SuitLengths(needed) => {
                let lengths = descending(suits.map(u16::count_ones));
                lengths.into_iter().zip(needed).all(|(length, needed)| length >= needed)
            }
        }
    }
}
