//! Adding up every class of board, and listing the starting hands.

use std::cmp::Reverse;

use super::one_board::{Beaten, Board, Settler, UNIT};
use super::subsets::Subsets;
use crate::cards::{CardSet, Suit, run_together};
use crate::columns;
use crate::omaha::classes::{Draw, HandClasses, RankBoard, RankSupply, Ways};
use crate::poker::Record;
use crate::poker::suit_classes::BoardClass;
use crate::sweep::{Cancelled, Progress, binomial, threads};
use crate::table::Cell;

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

/// The deals of all the hands of each class together, in [`UNIT`]s.
struct Sums {
    /// For each draw of four ranks.
    without_flushes: Vec<Sum>,
    /// For each class of hand, what flushes in one suit change.
    corrections: Vec<Sum>,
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
        let draw_of = |cards: CardSet| Draw::new(cards.iter().map(|card| card.rank_number()));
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
                if Draw::new(cards.iter().map(|card| card.rank_number())).ranks[..] != ranks {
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
