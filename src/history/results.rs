//! What a player is shown of their own hands: the totals, the result beside its expectation over time, and the
//! all-ins that differed most from that.

use foldhash::HashMap;

use super::hand::{HandNumber, Time};
use super::money::Currency;
use super::replay::Counts;
use super::rows::{PlayerRow, Total, Totals, cards_or_empty};
use super::settle::{Audit, Settled};
use crate::cards::run_together;
use crate::columns;
use crate::table::Cell;

/// For one player in one currency.
const MOST_ALL_INS: usize = 500;

/// A curve has this many stretches at most. Each keeps its highest and lowest point, so no swing is lost.
const STRETCHES: usize = 400;

/// The results of a run, for people.
pub struct Results {
    /// For the chosen player, or else for each whose own cards the files show; most hands first.
    pub own: Vec<PlayerResults>,
    /// Everybody's totals, if there is no such player.
    pub totals: Vec<PlayerRow>,
    /// What became of the hands.
    pub counts: Counts,
}

/// One player's results in one currency.
pub struct PlayerResults {
    /// What they add up to.
    pub total: PlayerRow,
    /// The days of the first hand and the last, if they are known.
    pub dates: Option<[String; 2]>,
    /// The running totals in order of time, from before the first hand to after the last.
    pub curve: Vec<CurvePoint>,
    /// Those that differed most from expectation, the most first.
    pub all_ins: Vec<AllInRow>,
}

/// The running totals after some hands.
#[derive(Clone, Copy, Default)]
pub struct CurvePoint {
    /// How many.
    pub hands: usize,
    /// What they won.
    pub net: f64,
    /// What average luck would have won.
    pub expected_net: f64,
}

/// One of a player's all-ins.
pub struct AllInRow {
    /// The hand's name.
    pub hand: String,
    /// When it was played; empty if that is not known.
    pub time: String,
    /// The player's cards.
    pub cards: String,
    /// Those of the others who were in, apart by spaces.
    pub against: String,
    /// The board, or the boards.
    pub board: String,
    /// The street on which the betting ended.
    pub street: &'static str,
    /// The player's share of the pots then.
    pub equity: f64,
    /// What the player won.
    pub net: f64,
    /// What they could expect.
    pub expected_net: f64,
}

impl AllInRow {
    fn new(settled: &Settled, seat: usize, equity: f64) -> Self {
        let players = &settled.hand.players;
        let cards = |seat: usize| run_together(&players[seat].cards).to_string();
        let others = (0..players.len()).filter(|&other| other != seat && settled.equity(other).is_some());
        Self {
            hand: settled.hand.name.clone(),
            time: settled.time.clone(),
            cards: cards(seat),
            against: Vec::from_iter(others.map(cards)).join(" "),
            board: settled.boards.clone(),
            street: settled.street(),
            equity,
            net: players[seat].net().to_f64(),
            expected_net: settled.expected_net(seat),
        }
    }

    /// What the player won beyond expectation.
    pub fn luck(&self) -> f64 {
        self.net - self.expected_net
    }
}

columns! {
    AllInRow as row {
        "hand": UserText => Cell::Text(&row.hand),
        "cards": Text => Cell::Cards(&row.cards),
        "against": Text => Cell::Cards(&row.against),
        "all_in": Text => Cell::Text(row.street),
        "equity": Share => Cell::Real(row.equity),
        "net": Real => Cell::Real(row.net),
        "luck": Real => Cell::Real(row.luck()),
        "board": Text => cards_or_empty(&row.board),
    }
}

pub(crate) struct ResultsSoFar {
    is_player_chosen: bool,
    /// For each player who is followed.
    records: HashMap<String, HashMap<Currency, Record>>,
    totals: Totals,
    has_hands: bool,
    /// Whether somebody was first followed after the first hand, and so may have played earlier ones.
    is_any_late: bool,
}

#[derive(Default)]
struct Record {
    total: Total,
    steps: Vec<Step>,
    all_ins: Vec<AllInRow>,
}

/// What one hand adds to the curve. A million of these are kept, so they are small.
struct Step {
    time: Option<Time>,
    /// Among hands of the same second, the last digits of its number; or its place in the files.
    order: u32,
    net: f64,
    expected_net: f64,
}

impl ResultsSoFar {
    pub(crate) fn new(player: Option<&str>) -> Self {
        let records = HashMap::from_iter(player.map(|name| (name.to_owned(), HashMap::default())));
        Self {
            is_player_chosen: player.is_some(),
            records,
            totals: Totals::default(),
            has_hands: false,
            is_any_late: false,
        }
    }

    /// An empty one that follows the same players from the start, if this one may have missed some of their hands.
    pub(crate) fn for_second_reading(&self) -> Option<Self> {
        let records = self.records.keys().map(|name| (name.clone(), HashMap::default()));
        self.is_any_late.then(|| Self { records: records.collect(), ..Self::new(None) })
    }

    pub(crate) fn add(&mut self, settled: &Settled) {
        let hand = &settled.hand;
        if settled.audit == Audit::Unbalanced {
            return;
        }
        if let Some(hero) = hand.hero.filter(|_| !self.is_player_chosen)
            && !self.records.contains_key(&hand.players[hero].name)
        {
            self.records.insert(hand.players[hero].name.clone(), HashMap::default());
            self.totals = Totals::default();
            self.is_any_late |= self.has_hands;
        }
        self.has_hands = true;
        if self.records.is_empty() {
            self.totals.add(settled, None);
        }
        for (seat, player) in hand.players.iter().enumerate() {
            if let Some(by_currency) = self.records.get_mut(&player.name) {
                by_currency.entry(hand.currency).or_default().add(settled, seat);
            }
        }
    }

    pub(crate) fn finish(self, counts: Counts) -> Results {
        let mut own = Vec::new();
        for (player, by_currency) in self.records {
            for (currency, record) in by_currency {
                let total = PlayerRow { player: player.as_str().into(), currency, total: record.total };
                own.push(record.finish(total));
            }
        }
        own.sort_by(|a, b| a.total.order().cmp(&b.total.order()));
        Results { own, totals: self.totals.into_rows(), counts }
    }
}

impl Record {
    fn add(&mut self, settled: &Settled, seat: usize) {
        let hand = &settled.hand;
        self.total.add(settled, seat);
        self.steps.push(Step {
            time: hand.time,
            order: hand.number.map_or(self.steps.len() as u32, HandNumber::last_digits),
            net: hand.players[seat].net().to_f64(),
            expected_net: settled.expected_net(seat),
        });
        if let Some(equity) = settled.equity(seat) {
            self.all_ins.push(AllInRow::new(settled, seat, equity));
            if self.all_ins.len() == 2 * MOST_ALL_INS {
                self.keep_largest_all_ins();
            }
        }
    }

    fn keep_largest_all_ins(&mut self) {
        self.all_ins.sort_by(|a, b| b.luck().abs().total_cmp(&a.luck().abs()));
        self.all_ins.truncate(MOST_ALL_INS);
    }

    fn finish(mut self, total: PlayerRow) -> PlayerResults {
        self.keep_largest_all_ins();
        self.steps.sort_unstable_by_key(|step| (step.time, step.order));
        let times =
            [self.steps.iter().find_map(|step| step.time), self.steps.last().and_then(|step| step.time)];
        let dates =
            times[0].zip(times[1]).map(|(first, last)| [first, last].map(|time| time.date().to_string()));
        PlayerResults { total, dates, curve: curve_of(&self.steps), all_ins: self.all_ins }
    }
}

fn curve_of(steps: &[Step]) -> Vec<CurvePoint> {
    let mut point = CurvePoint::default();
    let mut curve = vec![point];
    for stretch in steps.chunks(steps.len().div_ceil(STRETCHES)) {
        let mut points = Vec::new();
        for step in stretch {
            point.hands += 1;
            point.net += step.net;
            point.expected_net += step.expected_net;
            points.push(point);
        }
        let by_net = |a: &&CurvePoint, b: &&CurvePoint| a.net.total_cmp(&b.net);
        curve.extend(points.iter().min_by(by_net).into_iter().chain(points.iter().max_by(by_net)));
    }
    curve.push(point);
    curve.sort_by_key(|point| point.hands);
    curve.dedup_by_key(|point| point.hands);
    curve
}
