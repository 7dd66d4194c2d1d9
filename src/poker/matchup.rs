//! Each player's share of the pot, over every way that a deal can go.
//!
//! A [`Matchup`] lists the hands that each player can be dealt, checks that they fit together, and then chooses
//! between the exact engines and a sample.

use super::equity::{
    Combo, Deal, Equity, EquityError, MOST_PLAYERS, Player, Sampler, Unlisted, WeightOf, dealable,
};
use super::game::{Game, PlayerRange, RangeKind, Variant};
use super::pots::Pots;
use super::range::Range;
use crate::cards::CardSet;
use crate::columns;
use crate::sweep::{Cancelled, Progress, binomial};
use crate::table::{Cell, Column};

/// Work under this many seconds of one core is done exactly by default.
const EXACT_SECONDS: f64 = 10.0;
/// The same, for ranges that cannot be sampled.
const EXACT_SECONDS_IF_CROWDED: f64 = 300.0;
/// Less than that for an exact result, which leaves room for the trials and for an estimate that is too low.
const SAMPLING_SECONDS: f64 = 4.0;
const DAY: f64 = 86_400.0;

/// Enough for a margin under 0.07 points.
const USUAL_SAMPLES: u64 = 2_000_000;

/// Fewer leave a margin of half a point or so, and an exact result is then worth a longer wait.
const FEW_SAMPLES: u64 = 40_000;
const EXACT_SECONDS_IF_FEW_SAMPLES: f64 = 30.0;

/// For all the players together. A range that would take more than its part is left unlisted.
const MOST_LISTED_HANDS: usize = 6_000_000;

const HANDS_PER_REPORT: u64 = 1 << 16;

/// Two to ten ranges that can be dealt together, with a board and dead cards.
///
/// ```
/// use cardsweep::cards::CardSet;
/// use cardsweep::holdem::{Count, Matchup};
/// use cardsweep::sweep::Progress;
///
/// let matchup = Matchup::new(&["AhKh".parse()?, "QsQd".parse()?], CardSet::EMPTY, CardSet::EMPTY)?;
/// let players = matchup.exact(&Progress::new())?;
/// assert_eq!((players[0].wins, players[0].losses), (Count::Whole(787_966), Count::Whole(917_606)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Matchup {
    pub(super) variant: Variant,
    pub(crate) deal: Deal,
}

impl Matchup {
    /// A deal of any game, checked to be possible. An Omaha range of six cards takes seconds to list.
    pub fn of_ranges(
        variant: Variant,
        ranges: &[PlayerRange],
        board: CardSet,
        dead: CardSet,
        progress: &Progress,
    ) -> Result<Self, EquityError> {
        if !(2..=MOST_PLAYERS).contains(&ranges.len()) {
            return Err(EquityError::Players(ranges.len()));
        } else if board.len() > 5 {
            return Err(EquityError::Board(board.len()));
        }
        let known = board.join(dead)?;
        let (hand_size, deck) = (variant.hand_size(), variant.deck().len());
        let needed = 5 + hand_size * ranges.len();
        if needed > deck {
            return Err(EquityError::DeckTooSmall(ranges.len()));
        } else if needed + (dead & variant.deck()).len() > deck {
            return Err(EquityError::TooManyDead(dead.len()));
        }
        let players = players(variant.0, ranges, known, progress).and_then(|players| {
            dealable::check(&players, progress)?;
            Ok(players)
        });
        if let Err(EquityError::NothingLeft(_) | EquityError::Incompatible) = players {
            check_named_cards(variant.0, ranges, known, progress)?;
        }
        let players = players?;
        let (ranking, is_hi_lo) = (variant.0.ranking(), variant.is_hi_lo());
        Ok(Self { variant, deal: Deal { ranking, hand_size, is_hi_lo, players, board, dead, pots: None } })
    }

    /// The same deal, played for these `pots`.
    pub fn with_pots(mut self, pots: Pots) -> Result<Self, EquityError> {
        pots.check_players(self.deal.players.len())?;
        self.deal.pots = Some(pots);
        Ok(self)
    }

    /// The equities by `method`. `seed` matters only to a sample.
    pub fn equity_by(
        &self,
        method: Method,
        seed: u64,
        progress: &Progress,
    ) -> Result<Vec<Equity>, EquityError> {
        match method {
            Method::Automatic => self.equity(seed, progress),
            Method::Exact => self.exact(progress),
            Method::Samples(samples) => self.sample(samples, seed, progress),
        }
    }

    /// The exact equities if they take under about ten seconds of one core, and otherwise a sample
    /// drawn from `seed`. Which it is depends on the matchup alone.
    pub fn equity(&self, seed: u64, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let plans = self.variant.0.exact_plans(&self.deal);
        if let Some(results) = plans.run_within(EXACT_SECONDS, progress)? {
            return Ok(results);
        }
        let Some(sampler) = Sampler::new(&self.deal, self.variant.0.judge(), USUAL_SAMPLES, progress)? else {
            let results = plans.run_within(EXACT_SECONDS_IF_CROWDED, progress)?;
            return results.ok_or(EquityError::TooCrowdedToSample);
        };
        // Where most draws clash, fewer samples keep the time in bounds.
        let samples = sampler.samples_in(SAMPLING_SECONDS).clamp(1, USUAL_SAMPLES);
        if samples < FEW_SAMPLES
            && let Some(results) = plans.run_within(EXACT_SECONDS_IF_FEW_SAMPLES, progress)?
        {
            return Ok(results);
        }
        Ok(sampler.run(samples, seed, progress)?)
    }

    /// The exact equities, unless they would take one core more than a day.
    pub fn exact(&self, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let plans = self.variant.0.exact_plans(&self.deal);
        if let Some(results) = plans.run_within(DAY, progress)? {
            return Ok(results);
        }
        Err(too_slow(plans.seconds_beyond(DAY)))
    }

    /// Refuses a deal that [`Self::exact`] would refuse, without the work.
    pub(super) fn check_exact_is_in_reach(&self) -> Result<(), EquityError> {
        let seconds = self.variant.0.exact_plans(&self.deal).seconds_beyond(-1.0);
        if seconds > DAY { Err(too_slow(seconds)) } else { Ok(()) }
    }

    /// Estimates from `samples` random deals, each as likely as it is at the table.
    /// The same seed gives the same result on any number of threads, but not in every release.
    pub fn sample(&self, samples: u64, seed: u64, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let sampler = Sampler::new(&self.deal, self.variant.0.judge(), samples.max(1), progress)?
            .ok_or(EquityError::TooCrowdedToSample)?;
        let most = sampler.samples_in(DAY);
        if !(1..=most).contains(&samples) {
            return Err(EquityError::Samples(most));
        }
        Ok(sampler.run(samples, seed, progress)?)
    }

    /// A deal of any game, checked to be possible.
    #[deprecated(note = "use `Matchup::of_ranges`")]
    pub fn in_game(
        variant: Variant,
        ranges: &[PlayerRange],
        board: CardSet,
        dead: CardSet,
    ) -> Result<Self, EquityError> {
        Self::of_ranges(variant, ranges, board, dead, &Progress::new())
    }

    /// The same, with progress.
    #[deprecated(note = "use `Matchup::of_ranges`")]
    pub fn in_game_with_progress(
        variant: Variant,
        ranges: &[PlayerRange],
        board: CardSet,
        dead: CardSet,
        progress: &Progress,
    ) -> Result<Self, EquityError> {
        Self::of_ranges(variant, ranges, board, dead, progress)
    }
}

fn too_slow(seconds: f64) -> EquityError {
    if seconds.is_finite() { EquityError::ExactTooSlow(seconds / DAY) } else { EquityError::TooWideForExact }
}

/// How to work out equities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// As [`Matchup::equity`] does.
    #[default]
    Automatic,
    /// As [`Matchup::exact`] does.
    Exact,
    /// As [`Matchup::sample`] does, from this many deals.
    Samples(u64),
}

/// One player's line in a table of equities.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EquityRow {
    /// Which deal it is, from 1.
    pub deal: u64,
    /// Which player, from 1.
    pub player: usize,
    /// The range as it was written or, for a single holding, in the usual spelling.
    pub range: String,
    /// Whether the range is written as a single holding.
    pub is_holding: bool,
    /// How the player fares.
    pub result: Equity,
    table_has_pots: bool,
}

/// Which of the optional columns a table of equities has.
pub(crate) struct EquityShape {
    is_hi_lo: bool,
    has_pots: bool,
}

impl EquityRow {
    /// Those that every row has, then those of a hi-lo game, and then `payout` and `net` if the rows have pots.
    pub fn columns(variant: Variant, has_pots: bool) -> Vec<Column> {
        Self::columns_of(EquityShape { is_hi_lo: variant.is_hi_lo(), has_pots })
    }

    /// One for each player. `ranges` are the players' ranges, as they were written.
    pub fn all(variant: Variant, deal: u64, ranges: &[&str], results: &[Equity]) -> Vec<Self> {
        let mut rows = Vec::with_capacity(results.len());
        for (&text, &result) in ranges.iter().zip(results) {
            let hand = variant.exact_hand(text);
            let range = match hand {
                Some(cards) => cards.to_string().replace(' ', ""),
                None => text.to_owned(),
            };
            rows.push(Self {
                deal,
                player: rows.len() + 1,
                range,
                is_holding: hand.is_some(),
                result,
                table_has_pots: false,
            });
        }
        rows
    }

    /// The same row, for a table whose [`columns`](Self::columns) were asked for with this `has_pots`. Where
    /// only some deals of a table have pots, the others then get an empty `payout`.
    #[must_use]
    pub fn in_table(self, has_pots: bool) -> Self {
        Self { table_has_pots: has_pots, ..self }
    }

    fn shape(&self) -> EquityShape {
        let has_pots = self.table_has_pots || self.result.payout.is_some();
        EquityShape { is_hi_lo: self.result.hi_lo.is_some(), has_pots }
    }
}

columns! {
    EquityRow as row {
        "deal": Label => Cell::whole(row.deal),
        "player": Label => Cell::count(row.player),
        "range": UserText => if row.is_holding { Cell::Cards(&row.range) } else { Cell::Text(&row.range) },
        "combos": Count => Cell::count(row.result.combos),
        "equity": Share => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
        "method": Text => Cell::Text(if row.result.margin.is_some() { "sampled" } else { "exact" }),
        "margin": Share => row.result.margin.map_or(Cell::Empty, Cell::Real),
    }
    optional(shape: EquityShape = row.shape()) {
        [if shape.is_hi_lo] {
            "high_wins": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.high_wins.cell()),
            "high_ties": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.high_ties.cell()),
            "low_wins": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.low_wins.cell()),
            "low_ties": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.low_ties.cell()),
        }
        [if shape.has_pots] {
            "payout": Real => row.result.payout.map_or(Cell::Empty, Cell::Real),
            "net": Real => row.result.net.map_or(Cell::Empty, Cell::Real),
        }
    }
}

/// `known` are the board and the dead cards.
fn players(
    game: &dyn Game,
    ranges: &[PlayerRange],
    known: CardSet,
    progress: &Progress,
) -> Result<Vec<Player>, EquityError> {
    let mut certain = known;
    let mut uncertain_players = 0;
    for (number, range) in (1..).zip(ranges) {
        let Some(cards) = range.only_hand() else {
            uncertain_players += 1;
            continue;
        };
        if cards.len() != game.hand_size() {
            return Err(EquityError::HandSize(number, cards.len(), game.hand_size()));
        }
        certain = certain.join(cards)?;
    }
    game.ranking().check_in_deck(certain)?;

    let unseen = game.ranking().deck() - known;
    let patterns = ranges.iter().filter(|range| matches!(range.0, RangeKind::Matching(_))).count();
    if patterns > 0 {
        progress.start(patterns as u64 * binomial(unseen.len(), game.hand_size()) as u64);
    }
    let mut players = Vec::with_capacity(ranges.len());
    for (number, range) in (1..).zip(ranges) {
        let taken = if range.only_hand().is_some() { known } else { certain };
        let player = match &range.0 {
            RangeKind::TwoCards(_) if game.hand_size() != 2 => {
                return Err(EquityError::HandSize(number, 2, game.hand_size()));
            }
            RangeKind::TwoCards(range) => of_holdings(range, unseen, taken),
            RangeKind::One(cards) => Player::with_hand(*cards),
            RangeKind::Any => Player {
                live_count: binomial(unseen.len(), game.hand_size()) as usize,
                combos: Vec::new(),
                unlisted: Some(Unlisted::Any),
            },
            RangeKind::Matching(weight_of) => {
                let most_listed = MOST_LISTED_HANDS / uncertain_players;
                of_matching(weight_of, game.hand_size(), unseen, taken, most_listed, progress)?
            }
        };
        if player.live_count == 0 {
            return Err(EquityError::NothingLeft(number));
        }
        players.push(player);
    }
    Ok(players)
}

/// Finds a card that is given twice within patterns, such as the `Ah` of `AhK**` and `AhQ**`. It goes through
/// every hand, so it is only for explaining a deal that is known to be impossible.
fn check_named_cards(
    game: &dyn Game,
    ranges: &[PlayerRange],
    known: CardSet,
    progress: &Progress,
) -> Result<(), EquityError> {
    let mut certain = known;
    for range in ranges {
        if let Some(cards) = range.only_hand() {
            certain = certain.join(cards)?;
        } else if let RangeKind::Matching(weight_of) = &range.0 {
            certain = certain.join(cards_in_every_hand(game, weight_of, progress)?)?;
        }
    }
    Ok(())
}

fn cards_in_every_hand(
    game: &dyn Game,
    weight_of: &WeightOf,
    progress: &Progress,
) -> Result<CardSet, Cancelled> {
    let deck = game.ranking().deck();
    let mut common = deck;
    for_each_hand(deck, game.hand_size(), &progress.part(0), |hand| {
        if !(common - hand).is_empty() && weight_of(hand) > 0.0 {
            common = common & hand;
        }
    })?;
    // A pattern that nothing matches names no card.
    Ok(if common == deck { CardSet::EMPTY } else { common })
}

/// Visits each hand of `size` that `cards` make, and advances `progress` by about one for each.
fn for_each_hand(
    cards: CardSet,
    size: usize,
    progress: &Progress,
    mut visit: impl FnMut(CardSet),
) -> Result<(), Cancelled> {
    let (mut hands_seen, mut outcome) = (0, progress.check());
    // Passing over the rest without a visit takes no time to speak of.
    cards.for_each_subset(size, |hand| {
        if outcome.is_err() {
            return;
        }
        visit(hand);
        hands_seen += 1;
        if hands_seen % HANDS_PER_REPORT == 0 {
            progress.advance(HANDS_PER_REPORT);
            outcome = progress.check();
        }
    });
    outcome
}

fn of_holdings(range: &Range, unseen: CardSet, taken: CardSet) -> Player {
    let mut combos = vec![Combo { cards: CardSet::EMPTY, weight: 0.0 }; range.holdings().len()];
    let (mut live_count, mut kept) = (0, 0);
    for &(holding, weight) in range.holdings() {
        let cards = CardSet::from(holding);
        let is_live = (cards - unseen).is_empty();
        // Always written and sometimes kept: a branch here would take a fifth of the time of a file of rivers.
        combos[kept] = Combo { cards, weight };
        kept += usize::from(is_live & !cards.overlaps(taken));
        live_count += usize::from(is_live);
    }
    combos.truncate(kept);
    Player { live_count, combos, unlisted: None }
}

fn of_matching(
    weight_of: &WeightOf,
    hand_size: usize,
    unseen: CardSet,
    taken: CardSet,
    most_listed: usize,
    progress: &Progress,
) -> Result<Player, Cancelled> {
    let mut player = Player { live_count: 0, combos: Vec::new(), unlisted: None };
    let (mut heaviest, mut total_weight) = (0.0f64, 0.0);
    for_each_hand(unseen, hand_size, progress, |cards| {
        let weight = weight_of(cards);
        if weight == 0.0 {
            return;
        }
        player.live_count += 1;
        heaviest = heaviest.max(weight);
        total_weight += weight;
        if !cards.overlaps(taken) && player.combos.len() <= most_listed {
            player.combos.push(Combo { cards, weight });
        }
    })?;
    if player.combos.len() > most_listed {
        let share_kept = total_weight / heaviest / binomial(unseen.len(), hand_size) as f64;
        player.combos = Vec::new();
        player.unlisted = Some(Unlisted::Matching { weight_of: weight_of.clone(), heaviest, share_kept });
    }
    Ok(player)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::holdem;
    use crate::table::{CellSink, Row};

    struct CellCount(usize);

    impl CellSink for CellCount {
        fn push(&mut self, _: Cell<'_>) {
            self.0 += 1;
        }
    }

    #[test]
    fn a_deal_without_pots_fills_every_column_of_a_table_with_them() {
        let ranges = ["AhKh".parse().unwrap(), "QsQd".parse().unwrap()];
        let matchup = Matchup::new(&ranges, "2c 7d 9c".parse().unwrap(), CardSet::EMPTY).unwrap();
        let results = matchup.exact(&Progress::new()).unwrap();
        for has_pots in [false, true] {
            let row = EquityRow::all(holdem::GAME, 1, &["AhKh", "QsQd"], &results).remove(0);
            let mut cells = CellCount(0);
            row.in_table(has_pots).write(&mut cells);
            assert_eq!(cells.0, EquityRow::columns(holdem::GAME, has_pots).len());
        }
    }

    #[test]
    fn listing_a_range_stops_soon_after_it_is_cancelled() {
        let (progress, mut visits) = (Progress::new(), 0);
        let outcome = for_each_hand(CardSet::DECK, 4, &progress, |_| {
            visits += 1;
            progress.cancel();
        });
        assert_eq!((outcome, visits), (Err(Cancelled), HANDS_PER_REPORT));
    }
}
