//! The rules of hold'em, and the shared poker types made by those rules.

use crate::cards::{Card, CardError, CardSet};
use crate::poker::{
    Census, CensusError, EquityError, Game, Holding, Matchup, Outs, PlayerRange, Preflop, Range, RangeError,
    RangeWarning, RankedHand, Ranking, Showdown, ShowdownError, Variant,
};
use crate::sweep::{Cancelled, Progress};

/// Texas hold'em, for what takes any game.
pub const GAME: Variant = Variant(&Holdem);

#[derive(Debug)]
struct Holdem;

impl Game for Holdem {
    #[inline]
    fn ranking(&self) -> Ranking {
        Ranking::Standard
    }

    fn parse_range(&self, text: &str, _: &Progress) -> Result<(PlayerRange, Vec<RangeWarning>), RangeError> {
        let (range, warnings) = Range::parse_with_warnings(text)?;
        Ok((range.into(), warnings))
    }
}

impl Census {
    /// The hold'em hands of `cards` cards that hold all of `given` and none of `dead`.
    pub fn new(cards: usize, given: CardSet, dead: CardSet) -> Result<Self, CensusError> {
        Self::in_ranking(Ranking::Standard, cards, given, dead)
    }
}

/// Each of the 169 starting hands against every other. It takes a fraction of a second.
pub fn preflop(progress: &Progress) -> Result<Preflop, Cancelled> {
    Preflop::in_ranking(Ranking::Standard, progress, &|| progress.check())
}

impl Preflop {
    /// The whole table of hold'em. It cannot be cancelled.
    #[deprecated(note = "use `holdem::preflop`")]
    pub fn compute(progress: &Progress) -> Self {
        Self::in_ranking(Ranking::Standard, progress, &|| Ok(())).expect("nothing cancels it")
    }

    /// The whole table of hold'em.
    #[deprecated(note = "use `holdem::preflop`")]
    pub fn try_compute(progress: &Progress) -> Result<Self, Cancelled> {
        preflop(progress)
    }
}

impl RankedHand {
    /// Ranks the five to seven cards of `hand` and `board` together, as in hold'em.
    pub fn new(hand: Vec<Card>, board: &[Card]) -> Result<Self, CardError> {
        Self::in_ranking(Ranking::Standard, hand, board)
    }
}

impl Showdown {
    /// Settles a deal of hold'em: two-card `hands` on a `board` of three to five cards or, if the
    /// board is empty, hands of five to seven cards as they stand.
    pub fn new(board: CardSet, hands: &[CardSet]) -> Result<Self, ShowdownError> {
        Self::in_game(GAME, board, hands)
    }
}

impl Matchup {
    /// A deal of hold'em, checked to be possible.
    pub fn new(ranges: &[Range], board: CardSet, dead: CardSet) -> Result<Self, EquityError> {
        let ranges = Vec::from_iter(ranges.iter().cloned().map(PlayerRange::from));
        Self::of_ranges(GAME, &ranges, board, dead, &Progress::new())
    }
}

impl Outs {
    /// The outs of a hold'em hand.
    ///
    /// With no `opponents`, an out raises the hand's category above both its present one and the
    /// board's own. A card that pairs only the board must make a flush, a full house or better.
    /// Equity is then against a random hand.
    ///
    /// With opponents, an out takes the hand from behind to ahead or level.
    pub fn new(
        hand: Holding,
        opponents: &[Holding],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        Self::in_game(GAME, hand, opponents, board, dead)
    }
}
