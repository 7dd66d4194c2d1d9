//! The one settlement of a hand: its pots, whether the money and the cards bear out the payout, and the equity of
//! an all-in.

use super::hand::{Cards, Hand, Player, Unusable, WHOLE_BOARD};
use super::money::Money;
use crate::cards::{CardSet, spelled};
use crate::poker::{EquityError, Matchup, PlayerRange, Pots, SettledPot, Showdown};
use crate::sweep::{Cancelled, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audit {
    Unbalanced,
    Unchecked,
    WrongPayout,
    Ok,
}

impl Audit {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Unbalanced => "unbalanced",
            Self::Unchecked => "unchecked",
            Self::WrongPayout => "wrong_payout",
            Self::Ok => "ok",
        }
    }
}

pub(crate) struct Settled {
    pub(super) hand: Hand,
    pub(super) audit: Audit,
    /// In an all-in, the share of all the pots of each player who is in. Otherwise it is empty.
    equities: Vec<Option<f64>>,
    /// The time and the boards, which each of its rows repeats.
    pub(super) time: String,
    pub(super) boards: String,
}

impl Settled {
    pub(super) fn new(hand: Hand, progress: &Progress) -> Result<Result<Self, Unusable>, Cancelled> {
        let audit = match check_cards(&hand).and_then(|()| audit(&hand)) {
            Ok(audit) => audit,
            Err(unusable) => return Ok(Err(unusable)),
        };
        let equities = match all_in_equities(&hand, progress) {
            Ok(equities) => equities,
            Err(EquityError::Cancelled(cancelled)) => return Err(cancelled),
            Err(error) => return Ok(Err(Unusable::damaged(error))),
        };
        let time = hand.time.map(|time| time.to_string()).unwrap_or_default();
        let boards = Vec::from_iter(hand.boards.iter().map(|board| spelled(board).to_string())).join(" / ");
        Ok(Ok(Self { hand, audit, equities, time, boards }))
    }

    /// None unless the player in `seat` was in an all-in.
    pub(super) fn equity(&self, seat: usize) -> Option<f64> {
        self.equities.get(seat).copied().flatten()
    }

    /// That on which the betting ended.
    pub(super) fn street(&self) -> &'static str {
        match self.hand.last_betting {
            0..3 => "preflop",
            3 => "flop",
            4 => "turn",
            _ => "river",
        }
    }

    pub(super) fn expected_net(&self, seat: usize) -> f64 {
        let player = &self.hand.players[seat];
        match self.equity(seat) {
            Some(equity) => equity * paid_out(&self.hand).to_f64() - player.put_in().to_f64(),
            None => player.net().to_f64(),
        }
    }

    /// What the player in `seat` won beyond expectation.
    pub(super) fn luck(&self, seat: usize) -> f64 {
        self.hand.players[seat].net().to_f64() - self.expected_net(seat)
    }

    pub(crate) fn seat_of(&self, name: &str) -> Option<usize> {
        self.hand.players.iter().position(|player| player.name == name)
    }
}

fn paid_out(hand: &Hand) -> Money {
    hand.players.iter().map(|player| player.awarded).sum()
}

/// No card may be in two places, or from another deck.
fn check_cards(hand: &Hand) -> Result<(), Unusable> {
    let variant = hand.game.variant();
    let mut held = CardSet::EMPTY;
    for player in hand.players.iter().filter(|player| !player.cards.is_empty()) {
        if player.cards.len() > variant.hand_size() {
            return Err(Unusable::damaged(format_args!("{} has {} cards", player.name, player.cards.len())));
        }
        held = held.join(player.cards.iter().copied().collect()).map_err(Unusable::damaged)?;
    }
    for board in &hand.boards {
        CardSet::of(board).and_then(|board| variant.known_cards(board, held)).map_err(Unusable::damaged)?;
    }
    if hand.players.iter().all(|player| player.has_folded) {
        return Err(Unusable::damaged("everybody folds"));
    }
    Ok(())
}

/// The players who can win something, and the pots that they play for.
struct Contest {
    seats: Vec<usize>,
    /// What the pots are counted in.
    chip: Money,
    pots: Pots,
}

impl Contest {
    fn new(hand: &Hand, seats: Vec<usize>) -> Result<Self, EquityError> {
        let dead = hand.cash_drop + hand.players.iter().map(|player| player.put_in() - player.bet).sum();
        let bets = || hand.players.iter().map(|player| player.bet);
        let chip = bets().fold(hand.odd_chip.common_chip(dead), Money::common_chip);
        let put_in = Vec::from_iter(seats.iter().map(|&seat| hand.players[seat].bet.in_chips(chip)));

        let most = put_in.iter().copied().max().unwrap_or(0);
        let (mut folded, mut above_all) = (Vec::new(), 0u64);
        for (_, bet) in bets().enumerate().filter(|(seat, _)| !seats.contains(seat)) {
            folded.push(bet.in_chips(chip).min(most));
            above_all = above_all.saturating_add(bet.in_chips(chip).saturating_sub(most));
        }
        let pots =
            Pots::with_dead_money(&put_in, &folded, dead.in_chips(chip))?.with_more_in_last(above_all)?;
        Ok(Self { seats, chip, pots })
    }

    /// On each board; none if some cards are not known.
    fn showdowns(&self, hand: &Hand) -> Result<Option<Vec<Showdown>>, Unusable> {
        let hands: Option<Vec<CardSet>> =
            self.seats.iter().map(|&seat| hand.cards_of(&hand.players[seat])).collect();
        let Some(hands) = hands.filter(|_| hand.boards.iter().all(|board| board.len() == WHOLE_BOARD)) else {
            return Ok(None);
        };
        let showdown_on = |board: &Cards| {
            Showdown::in_game(hand.game.variant(), board.iter().copied().collect(), &hands)?
                .with_pots(self.pots.clone())
        };
        hand.boards.iter().map(showdown_on).collect::<Result<_, _>>().map(Some).map_err(Unusable::damaged)
    }
}

fn seats_where(hand: &Hand, test: impl Fn(&Player) -> bool) -> Vec<usize> {
    (0..hand.players.len()).filter(|&seat| test(&hand.players[seat])).collect()
}

/// Those who have neither folded nor conceded. The last one in need not show to win.
fn claimants(hand: &Hand) -> Vec<usize> {
    let claimants = seats_where(hand, |player| !player.has_folded && !player.has_conceded);
    if claimants.is_empty() { seats_where(hand, |player| !player.has_folded) } else { claimants }
}

/// Awards the pots of a hand that states no result.
pub(super) fn pay_by_cards(hand: &mut Hand) -> Result<(), Unusable> {
    let seats = claimants(hand);
    if let [winner] = seats[..] {
        hand.players[winner].awarded = hand.players.iter().map(Player::put_in).sum();
        return Ok(());
    }
    check_cards(hand)?;
    let contest = Contest::new(hand, seats).map_err(Unusable::damaged)?;
    let showdowns = contest.showdowns(hand)?.ok_or(Unusable::Unfinished)?;
    let runs = showdowns.len() as u64;
    let mut left = contest.pots.chips();
    for (place, &seat) in contest.seats.iter().enumerate() {
        let chips = showdowns.iter().filter_map(|run| run.finishes()[place].payout).sum::<u64>() / runs;
        hand.players[seat].awarded = contest.chip.times(chips);
        left -= chips;
    }
    // What is left of sharing among the runs goes to the earliest winner.
    if let Some(winner) = hand.players.iter_mut().find(|player| player.awarded > Money::ZERO) {
        winner.awarded += contest.chip.times(left);
    }
    Ok(())
}

fn audit(hand: &Hand) -> Result<Audit, Unusable> {
    let put_in = hand.cash_drop + hand.players.iter().map(Player::put_in).sum();
    let is_balanced = put_in == hand.total && paid_out(hand) + hand.house_share == hand.total;
    if !is_balanced || hand.has_unexplained_money || hand.players.iter().any(|player| player.awarded < Money::ZERO)
    {
        return Ok(Audit::Unbalanced);
    }
    let still_in = || hand.players.iter().filter(|player| !player.has_folded);
    if hand.is_cut_short
        || (still_in().count() > 1 && still_in().any(|player| hand.cards_of(player).is_none()))
    {
        return Ok(Audit::Unchecked);
    }
    let seats = claimants(hand);
    if seats.iter().map(|&seat| hand.players[seat].awarded).sum::<Money>() != paid_out(hand) {
        return Ok(Audit::WrongPayout);
    } else if seats.len() == 1 {
        return Ok(Audit::Ok);
    }
    let contest = Contest::new(hand, seats).map_err(Unusable::damaged)?;
    let Some(showdowns) = contest.showdowns(hand)? else { return Ok(Audit::Unchecked) };
    let is_due = |(place, &seat): (usize, &usize)| {
        Due::to(place + 1, &showdowns, &contest, hand).allows(hand.players[seat].awarded, hand.house_share)
    };
    Ok(if contest.seats.iter().enumerate().all(is_due) { Audit::Ok } else { Audit::WrongPayout })
}

/// What the cards give one player. The house may take its share from any of the pots, on any of the boards.
struct Due {
    /// Before the house's share.
    amount: f64,
    /// The least and the most of any pot that is theirs, and so of the house's share that they bear.
    least_part: f64,
    most_part: f64,
    /// Odd chips make a difference of less than this.
    leeway: f64,
}

impl Due {
    /// `player` counts from 1, as in a showdown.
    fn to(player: usize, showdowns: &[Showdown], contest: &Contest, hand: &Hand) -> Self {
        let mut due = Self { amount: 0.0, least_part: 1.0, most_part: 0.0, leeway: 0.0 };
        for pot in showdowns.iter().flat_map(Showdown::pots).filter(|pot| pot.chips > 0) {
            let part = part_of(pot, player);
            due.amount += part * contest.chip.times(pot.chips).to_f64() / showdowns.len() as f64;
            due.least_part = due.least_part.min(part);
            due.most_part = due.most_part.max(part);
            if part > 0.0 {
                // Some houses give all the odd chips of a pot to one player.
                let odd_chips = (pot.high.len() + pot.low.len() - 1) + (showdowns.len() - 1);
                due.leeway += odd_chips as f64 * hand.odd_chip.to_f64();
            }
        }
        due
    }

    fn allows(&self, awarded: Money, house_share: Money) -> bool {
        let (awarded, house_share) = (awarded.to_f64(), house_share.to_f64());
        let (least, most) =
            (self.amount - house_share * self.most_part, self.amount - house_share * self.least_part);
        let off_by = (least - awarded).max(awarded - most);
        let rounding = 1e-14 * self.amount;
        off_by <= rounding || off_by < self.leeway - rounding
    }
}

fn part_of(pot: &SettledPot, player: usize) -> f64 {
    let halves = if pot.low.is_empty() { &[&pot.high][..] } else { &[&pot.high, &pot.low] };
    let mut part = 0.0;
    for winners in halves.iter().filter(|winners| winners.iter().any(|award| award.player == player)) {
        part += 1.0 / (halves.len() * winners.len()) as f64;
    }
    part
}

/// For each seat; nothing unless the betting ended before the river, and the cards of those still in are known.
fn all_in_equities(hand: &Hand, progress: &Progress) -> Result<Vec<Option<f64>>, EquityError> {
    let still_in = || hand.players.iter().filter(|player| !player.has_folded);
    if hand.last_betting >= WHOLE_BOARD || still_in().count() < 2 {
        return Ok(Vec::new());
    }
    let hands: Option<Vec<_>> =
        still_in().map(|player| hand.cards_of(player).map(PlayerRange::from)).collect();
    let as_it_stood =
        |board: &Cards| Some(CardSet::from_iter(board.get(..hand.last_betting)?.iter().copied()));
    let (Some(hands), Some(mut boards)) =
        (hands, hand.boards.iter().map(as_it_stood).collect::<Option<Vec<_>>>())
    else {
        return Ok(Vec::new());
    };
    // They differ only where two boards were dealt from the start, each for half.
    boards.dedup();

    let Contest { seats, pots, .. } = Contest::new(hand, seats_where(hand, |player| !player.has_folded))?;
    let (mut equities, progress) = (vec![None; hand.players.len()], progress.part(0));
    for &board in &boards {
        let mut matchup = Matchup::of_ranges(hand.game.variant(), &hands, board, CardSet::EMPTY, &progress)?;
        if pots.all().len() > 1 {
            matchup = matchup.with_pots(pots.clone())?;
        }
        for (&seat, result) in seats.iter().zip(matchup.exact(&progress)?) {
            *equities[seat].get_or_insert(0.0) += result.equity / boards.len() as f64;
        }
    }
    Ok(equities)
}
