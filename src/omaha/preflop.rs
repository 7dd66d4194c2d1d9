//! All 16,432 starting hands against a random hand, exactly.
//!
//! A hand's result is its result if flushes did not exist, plus one correction for each suit over the boards
//! that have three or more of it. The first depends only on the hand's ranks, and a correction only on which
//! of them are in the suit. So each class of board is settled once, for every class of hand.
//!
//! On one class of board, going up through the hands by strength, a total is kept of those so far that contain
//! each set of cards. The hands that share no card with a given one follow by inclusion and exclusion over its
//! subsets.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::classes::{HandClasses, RankBoard, RankDraw, RankSupply, Ways};
use crate::cards::{CardSet, Suit, run_together};
use crate::columns;
use crate::poker::Record;
use crate::poker::suit_classes::BoardClass;
use crate::sweep::{Cancelled, Progress, binomial, threads};
use crate::table::Cell;

/// Each of the 16,432 starting hands of four cards against a random hand, best first. It takes one core
/// about twenty seconds.
pub fn preflop(progress: &Progress) -> Result<Vec<PreflopRow>, Cancelled> {
    let sums = Sums::over(&Vec::from_iter(RankBoard::all()), progress)?;
    let deals = (binomial(48, 4) * binomial(44, 5)) as u64;
    let mut rows = Vec::new();
    for BoardClass { board: hand, size } in BoardClass::all(4) {
        let Sum { wins, wins_and_ties } = sums.of(hand);
        let record = Record {
            wins: wins as u64,
            ties: (wins_and_ties - wins) as u64,
            losses: deals - wins_and_ties as u64,
        };
        rows.push(PreflopRow { hand, combos: size, record });
    }
    rows.sort_by_key(|row| Reverse(2 * row.record.wins + row.record.ties));
    Ok(rows)
}

/// One starting hand against a random hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PreflopRow {
    /// One of its holdings.
    pub hand: CardSet,
    /// How many holdings it has.
    pub combos: u32,
    /// The deals of that one holding.
    pub record: Record,
}

columns! {
    PreflopRow as row {
        "hand": Text => Cell::Cards(&run_together(&Vec::from_iter(row.hand.iter()))),
        "combos": Count => Cell::whole(row.combos),
        "equity": Share => Cell::Real(row.record.equity()),
        "wins": Count => Cell::whole(row.record.wins),
        "ties": Count => Cell::whole(row.record.ties),
        "losses": Count => Cell::whole(row.record.losses),
    }
}

/// What `analyze omaha preflop` writes. `.ci/run` works it out afresh and compares.
static TABLE: &str = include_str!("../../data/omaha-preflop.csv");

/// The rows of [`preflop`](crate::omaha::preflop()), best first, read from a stored copy without the wait.
pub fn stored_preflop() -> Vec<PreflopRow> {
    TABLE.lines().skip(1).map(|line| read_row(line).expect("the program wrote this table")).collect()
}

fn read_row(line: &str) -> Option<PreflopRow> {
    let [hand, combos, _equity, wins, ties, losses] = Vec::from_iter(line.split(','))[..] else {
        return None;
    };
    let record = Record { wins: wins.parse().ok()?, ties: ties.parse().ok()?, losses: losses.parse().ok()? };
    Some(PreflopRow { hand: hand.parse().ok()?, combos: combos.parse().ok()?, record })
}

/// The deals of all the hands of each class together, in [`UNIT`]s.
struct Sums {
    /// For each draw of four ranks.
    without_flushes: Vec<Sum>,
    /// For each class of hand, what flushes in one suit change.
    corrections: Vec<Sum>,
}

impl Sums {
    fn over(classes: &[&RankBoard], progress: &Progress) -> Result<Self, Cancelled> {
        let hands = HandClasses::get();
        let subsets = Subsets::new(hands);
        let no_sums = || Self {
            without_flushes: vec![Sum::default(); hands.draws[4].len()],
            corrections: vec![Sum::default(); hands.ranks_of.len()],
        };
        progress.start(classes.iter().map(|class| 1 + class.flushes.len() as u64).sum());
        let new_total = || (no_sums(), Settler::new(hands, &subsets));
        let totals = threads::try_fold(classes, new_total, |(sums, settler), class| {
            progress.check()?;
            sums.add_boards(class, settler);
            progress.advance(1 + class.flushes.len() as u64);
            Ok(())
        })?;
        Ok(totals.into_iter().map(|(sums, _)| sums).fold(no_sums(), Self::merge))
    }

    fn add_boards(&mut self, class: &RankBoard, settler: &mut Settler<'_>) {
        let hands = HandClasses::get();
        let strengths =
            &Vec::from_iter(hands.draws[4].iter().map(|hand| class.pairs.best_of(&hand.ranks[..4])));

        let mut plain = vec![Beaten::default(); strengths.len()];
        let boards = i64::from(ways_from(whole_deck()).to_draw(&class.draw));
        let board = Board { strengths, suit: None, ways: ways_from(whole_deck().without(&class.draw)) };
        settler.settle(&board, |live, beaten| {
            plain[usize::from(live.class)] = beaten;
            self.without_flushes[usize::from(live.class)].add(
                boards * i64::from(live.count),
                beaten.wins,
                beaten.wins_and_ties,
            );
        });

        for flush in &class.flushes {
            let boards = i64::from(ways_from(outside_a_suit()).to_draw(&flush.outside));
            let suit = Some((!flush.suited, hands.flushes(flush.suited)));
            let board = Board { strengths, suit, ways: ways_from(outside_a_suit().without(&flush.outside)) };
            settler.settle(&board, |live, beaten| {
                let class = usize::from(live.class);
                let plain = plain[usize::from(hands.ranks_of[class])];
                let times = boards * i64::from(live.count);
                self.corrections[class].add(
                    times,
                    beaten.wins - plain.wins,
                    beaten.wins_and_ties - plain.wins_and_ties,
                );
            });
        }
    }

    fn merge(mut self, other: Self) -> Self {
        let mine = self.without_flushes.iter_mut().chain(&mut self.corrections);
        for (sum, more) in mine.zip(other.without_flushes.iter().chain(&other.corrections)) {
            sum.wins += more.wins;
            sum.wins_and_ties += more.wins_and_ties;
        }
        self
    }

    /// The deals of one hand.
    fn of(&self, hand: CardSet) -> Sum {
        let draw_of = |cards: CardSet| RankDraw::new(cards.iter().map(|card| card.rank_number()));
        let mut total = Sum::default();
        let mut add_one_of = |class: Sum, hands: u32| {
            let units = i64::from(hands) * i64::from(UNIT);
            total.wins += class.wins / units;
            total.wins_and_ties += class.wins_and_ties / units;
        };
        let ranks = draw_of(hand);
        add_one_of(self.without_flushes[ranks.index()], ways_from(whole_deck()).to_draw(&ranks));
        for suit in Suit::ALL {
            let outside = draw_of(hand - hand.of_suit(suit));
            for part in HandClasses::get().suited_parts.iter().filter(|part| part.mask == hand.ranks_in(suit))
            {
                add_one_of(
                    self.corrections[part.classes.start + outside.index()],
                    ways_from(outside_a_suit()).to_draw(&outside),
                );
            }
        }
        total
    }
}

#[derive(Clone, Copy, Default)]
struct Sum {
    wins: i64,
    wins_and_ties: i64,
}

impl Sum {
    #[inline]
    fn add(&mut self, times: i64, wins: i32, wins_and_ties: i32) {
        self.wins += times * i64::from(wins);
        self.wins_and_ties += times * i64::from(wins_and_ties);
    }
}

fn whole_deck() -> RankSupply {
    RankSupply::of(CardSet::DECK)
}

fn outside_a_suit() -> RankSupply {
    RankSupply::of(CardSet::DECK - CardSet::DECK.of_suit(Suit::Spades))
}

fn ways_from(supply: RankSupply) -> Ways {
    Ways::new(supply, RankSupply::default())
}

/// The working memory of one thread.
struct Settler<'a> {
    hands: &'a HandClasses,
    subsets: &'a Subsets,
    live: Vec<LiveHands>,
    /// Weakest first.
    sorted: Vec<LiveHands>,
    /// For each strength: first how many of `live` have it, then where they go in `sorted`.
    places: Box<[u16; STRENGTHS]>,
    wins: Vec<i32>,
    /// For one set of each class, the hands so far that contain it; negative for an odd set.
    totals: Box<[i32; ROOM_FOR_SUBSETS]>,
    /// What one hand adds to each of those.
    increments: Box<[i32; ROOM_FOR_SUBSETS]>,
}

impl<'a> Settler<'a> {
    fn new(hands: &'a HandClasses, subsets: &'a Subsets) -> Self {
        Self {
            hands,
            subsets,
            live: Vec::new(),
            sorted: Vec::new(),
            places: bytemuck::zeroed_box(),
            wins: Vec::new(),
            totals: bytemuck::zeroed_box(),
            increments: bytemuck::zeroed_box(),
        }
    }

    /// Gives `take` the result of each class of hand that the board leaves.
    fn settle(&mut self, board: &Board<'_>, mut take: impl FnMut(LiveHands, Beaten)) {
        self.list_live(board);
        self.sort();
        self.set_increments(board);
        let totals = &mut *self.totals;
        totals.fill(0);
        let mut all = 0;
        let apart_from = |totals: &[i32; ROOM_FOR_SUBSETS], all: i32, hands: &LiveHands| {
            let subsets = &self.subsets.of_hand[usize::from(hands.class)];
            subsets.iter().fold(all, |sum, &subset| sum + totals[usize::from(subset) % ROOM_FOR_SUBSETS])
        };
        for level in self.sorted.chunk_by(|a, b| a.strength == b.strength) {
            self.wins.clear();
            self.wins.extend(level.iter().map(|hands| apart_from(totals, all, hands)));
            for hands in level {
                let count = i32::from(hands.count);
                all += count * UNIT;
                for &subset in &self.subsets.of_hand[usize::from(hands.class)] {
                    let subset = usize::from(subset) % ROOM_FOR_SUBSETS;
                    totals[subset] += count * self.increments[subset];
                }
            }
            for (hands, &wins) in level.iter().zip(&self.wins) {
                // The last term of the sum is the hand itself, which is among the totals by now.
                take(*hands, Beaten { wins, wins_and_ties: apart_from(totals, all, hands) + UNIT });
            }
        }
    }

    fn list_live(&mut self, board: &Board<'_>) {
        let ways = self
            .hands
            .draws
            .each_ref()
            .map(|draws| Vec::from_iter(draws.iter().map(|draw| board.ways.to_draw(draw) as u16)));
        let (left, flushes) = board.suit.unwrap_or((0, &[u16::MAX]));
        self.live.resize(self.hands.ranks_of.len(), LiveHands::default());
        let mut kept = 0;
        for (part, &flush) in
            self.hands.suited_parts.iter().zip(flushes).filter(|(part, _)| part.mask & !left == 0)
        {
            let ranks_of = &self.hands.ranks_of[part.classes.clone()];
            for ((class, &ranks), &count) in
                (part.classes.start as u16..).zip(ranks_of).zip(&ways[part.outside])
            {
                self.live[kept] =
                    LiveHands { class, count, strength: board.strengths[usize::from(ranks)].min(flush) };
                kept += usize::from(count > 0);
            }
        }
        self.live.truncate(kept);
    }

    /// A counting sort, since there are few strengths and many hands.
    fn sort(&mut self) {
        let places = &mut *self.places;
        places.fill(0);
        for hands in &self.live {
            places[usize::from(hands.strength) % STRENGTHS] += 1;
        }
        let mut next = 0;
        for place in places.iter_mut().rev() {
            next += std::mem::replace(place, next);
        }
        self.sorted.resize(self.live.len(), LiveHands::default());
        for &hands in &self.live {
            let place = &mut places[usize::from(hands.strength) % STRENGTHS];
            self.sorted[usize::from(*place)] = hands;
            *place += 1;
        }
    }

    fn set_increments(&mut self, board: &Board<'_>) {
        let left = board.suit.map_or(0, |(left, _)| left);
        for (increment, subset) in self.increments.iter_mut().zip(&self.subsets.all) {
            if subset.suited & !left == 0 {
                let part = UNIT / board.ways.to_draw(&subset.outside).max(1) as i32;
                *increment = if subset.is_odd { -part } else { part };
            }
        }
    }
}

/// A total counts hands in units of so many. The ways to draw any three cards divide it, so that a class's
/// total can be shared out among its sets in whole numbers.
const UNIT: i32 = 1_728;

/// Above the number of any strength.
const STRENGTHS: usize = 1 << 13;

/// Some hands that are alike on the board.
#[derive(Clone, Copy, Default)]
struct LiveHands {
    class: u16,
    /// How many there are.
    count: u16,
    strength: u16,
}

/// The hands that one hand beats, and those that it beats or ties, in [`UNIT`]s.
#[derive(Clone, Copy, Default)]
struct Beaten {
    wins: i32,
    wins_and_ties: i32,
}

/// The cards that a board leaves, and what it makes of them.
struct Board<'a> {
    /// The strength of each draw of four ranks, flushes aside.
    strengths: &'a [u16],
    /// The ranks that are left in its flush suit, and the flush that each suited part makes.
    suit: Option<(u16, &'a [u16])>,
    /// For the cards outside that suit.
    ways: Ways,
}

/// A hand of four has four single cards, six pairs and four triples.
const SUBSETS_OF_A_HAND: usize = 14;

/// Above the number of classes, and a power of two, so that a look-up needs no bounds check.
const ROOM_FOR_SUBSETS: usize = 4_096;

/// A class of sets of cards.
struct Subset {
    /// A bit for each rank in the suit.
    suited: u16,
    outside: RankDraw,
    is_odd: bool,
}

struct Subsets {
    all: Vec<Subset>,
    /// For each class of hand, the places in `all` of its subsets.
    of_hand: Vec<[u16; SUBSETS_OF_A_HAND]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum CardKind {
    Suited(u8),
    Outside(u8),
}

impl Subsets {
    fn new(hands: &HandClasses) -> Self {
        let mut subsets = Self { all: Vec::new(), of_hand: Vec::new() };
        let mut places = HashMap::<Vec<CardKind>, u16>::default();
        for part in &hands.suited_parts {
            for outside in &hands.draws[part.outside] {
                let suited = (0..13).filter(|rank| part.mask & 1 << rank != 0).map(CardKind::Suited);
                let cards =
                    Vec::from_iter(suited.chain(outside.ranks.iter().copied().map(CardKind::Outside)));
                // The bits of 1 to 14 choose every subset but the empty one and the whole.
                let of_hand = std::array::from_fn(|index| {
                    let chosen = (0..4).filter(|card| (index + 1) & 1 << card != 0).map(|card| cards[card]);
                    *places.entry(chosen.collect()).or_insert_with_key(|cards| {
                        subsets.all.push(Subset::new(cards));
                        subsets.all.len() as u16 - 1
                    })
                });
                subsets.of_hand.push(of_hand);
            }
        }
        assert!(subsets.all.len() <= ROOM_FOR_SUBSETS);
        subsets
    }
}

impl Subset {
    fn new(cards: &[CardKind]) -> Self {
        let (mut suited, mut outside) = (0, Vec::new());
        for &card in cards {
            match card {
                CardKind::Suited(rank) => suited |= 1 << rank,
                CardKind::Outside(rank) => outside.push(rank),
            }
        }
        Self { suited, outside: RankDraw::new(outside), is_odd: cards.len() % 2 == 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Card, Rank};
    use crate::omaha::evaluate::Board as PlainBoard;

    /// The whole table is too slow for a test, so some classes of board are held against every deal on them.
    #[test]
    fn the_boards_of_one_class_agree_with_plain_enumeration() {
        for (ranks, hand) in [
            ([0, 1, 2, 3, 12], "As2s 3h4h"),
            ([8, 9, 10, 12, 12], "AsKs Th7h"),
            ([5, 5, 5, 6, 7], "Ts9s6s 4d"),
        ] {
            let class = RankBoard::all().iter().find(|class| class.draw.ranks[..] == ranks).unwrap();
            let sums = Sums::over(&[class], &Progress::new()).unwrap();
            let hand: CardSet = hand.parse().unwrap();
            let of_class = CardSet::from_iter(
                ranks
                    .iter()
                    .flat_map(|&rank| Suit::ALL.map(|suit| Card::new(Rank::ALL[usize::from(rank)], suit))),
            );
            let (mut wins, mut wins_and_ties) = (0, 0);
            (of_class - hand).for_each_subset(5, |cards| {
                if RankDraw::new(cards.iter().map(|card| card.rank_number())).ranks[..] != ranks {
                    return;
                }
                let board = PlainBoard::new(cards, false);
                let mine = board.standing(hand).high;
                (CardSet::DECK - hand - cards).for_each_subset(4, |other| {
                    let theirs = board.standing(other).high;
                    wins += i64::from(mine < theirs);
                    wins_and_ties += i64::from(mine <= theirs);
                });
            });
            let sum = sums.of(hand);
            assert_eq!((sum.wins, sum.wins_and_ties), (wins, wins_and_ties), "{hand} on {ranks:?}");
        }
    }
}
