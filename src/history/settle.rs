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
    /// That of its file on which it starts.
    pub(super) line: u64,
    pub(super) audit: Audit,
    /// In an all-in, the share of all the pots of each player who is in. Otherwise it is empty.
    equities: Vec<Option<f64>>,
    /// The time and the boards, which each of its rows repeats.
    pub(super) time: String,
    pub(super) boards: String,
}

impl Settled {
    pub(super) fn new(
        hand: Hand,
        line: u64,
        progress: &Progress,
    ) -> Result<Result<Self, Unusable>, Cancelled> {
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
        Ok(Ok(Self { hand, line, audit, equities, time, boards }))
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

/// The players who are still in, and the pots that they play for.
struct Contest {
    seats: Vec<usize>,
    /// What the pots are counted in.
    chip: Money,
    pots: Pots,
}

impl Contest {
    fn new(hand: &Hand) -> Result<Self, EquityError> {
        let seats = Vec::from_iter((0..hand.players.len()).filter(|&seat| !hand.players[seat].has_folded));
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

    /// What the cards make of each pot on each board; none if that takes cards which are not known.
    fn prizes(&self, hand: &Hand) -> Result<Option<Vec<Prize>>, Unusable> {
        let (mut prizes, runs) = (Vec::new(), hand.boards.len() as u64);
        for pot in self.pots.all() {
            let mut claimants = Vec::from_iter(pot.players.iter().map(|&place| self.seats[place]));
            // The last one to be left in a pot need not show to win it.
            for conceder in &hand.conceders {
                if claimants.len() > 1 {
                    claimants.retain(|seat| seat != conceder);
                }
            }
            for (run, board) in (0..).zip(&hand.boards) {
                let chips = pot.chips / runs + u64::from(run < pot.chips % runs);
                let Some(winners) = winners(hand, &claimants, board, chips)? else { return Ok(None) };
                prizes.push(Prize { amount: self.chip.times(pot.chips).to_f64() / runs as f64, winners });
            }
        }
        Ok(Some(prizes))
    }
}

/// One pot on one board, before the house's share.
struct Prize {
    amount: f64,
    /// One who wins both halves is here twice.
    winners: Vec<Winner>,
}

struct Winner {
    seat: usize,
    part: f64,
    /// That part in whole chips, with any odd one.
    chips: u64,
}

fn winners(
    hand: &Hand,
    claimants: &[usize],
    board: &Cards,
    chips: u64,
) -> Result<Option<Vec<Winner>>, Unusable> {
    if claimants.len() == 1 || chips == 0 {
        return Ok(Some(vec![Winner { seat: claimants[0], part: 1.0, chips }]));
    }
    let hands: Option<Vec<CardSet>> =
        claimants.iter().map(|&seat| hand.cards_of(&hand.players[seat])).collect();
    let Some(hands) = hands.filter(|_| board.len() == WHOLE_BOARD) else { return Ok(None) };
    let pot = Pots::with_dead_money(&vec![0; hands.len()], &[], chips).map_err(Unusable::damaged)?;
    let showdown = Showdown::in_game(hand.game.variant(), board.iter().copied().collect(), &hands);
    let showdown = showdown.and_then(|showdown| showdown.with_pots(pot)).map_err(Unusable::damaged)?;

    let SettledPot { high, low, .. } = &showdown.pots()[0];
    let (mut winners, halves) = (Vec::new(), if low.is_empty() { 1 } else { 2 });
    for awards in [high, low] {
        for award in awards {
            let part = 1.0 / (halves * awards.len()) as f64;
            winners.push(Winner { seat: claimants[award.player - 1], part, chips: award.chips });
        }
    }
    Ok(Some(winners))
}

/// Awards the pots of a hand that states no result.
pub(super) fn pay_by_cards(hand: &mut Hand) -> Result<(), Unusable> {
    check_cards(hand)?;
    let contest = Contest::new(hand).map_err(Unusable::damaged)?;
    for prize in contest.prizes(hand)?.ok_or(Unusable::Unfinished)? {
        for winner in prize.winners {
            hand.players[winner.seat].awarded += contest.chip.times(winner.chips);
        }
    }
    Ok(())
}

/// Why the money of a hand does not add up, if it does not.
pub(super) fn imbalance(hand: &Hand) -> Option<String> {
    let put_in = hand.cash_drop + hand.players.iter().map(Player::put_in).sum();
    let (paid_out, total) = (paid_out(hand) + hand.house_share, hand.total.to_f64());
    let is_impossible =
        |player: &&Player| player.awarded.min(player.won) < Money::ZERO || player.won > hand.total;
    if put_in != hand.total {
        Some(format!("{} went in, but the pot is given as {total}", put_in.to_f64()))
    } else if paid_out != hand.total {
        Some(format!("{} went out, with the house's share, of a pot of {total}", paid_out.to_f64()))
    } else if let Some(player) = hand.players.iter().find(is_impossible) {
        Some(format!("{} cannot take {} from a pot of {total}", player.name, player.won.to_f64()))
    } else {
        hand.unexplained_line.as_ref().map(|line| format!("the money in '{line}' cannot be accounted for"))
    }
}

fn audit(hand: &Hand) -> Result<Audit, Unusable> {
    let still_in = || hand.players.iter().filter(|player| !player.has_folded);
    let is_showdown = still_in().count() > 1;
    if imbalance(hand).is_some() {
        return Ok(Audit::Unbalanced);
    } else if hand.is_cut_short || (is_showdown && still_in().any(|player| hand.cards_of(player).is_none())) {
        return Ok(Audit::Unchecked);
    } else if still_in().map(|player| player.awarded).sum::<Money>() != paid_out(hand) {
        return Ok(Audit::WrongPayout);
    } else if !is_showdown {
        return Ok(Audit::Ok);
    }
    let contest = Contest::new(hand).map_err(Unusable::damaged)?;
    let Some(prizes) = contest.prizes(hand)? else { return Ok(Audit::Unchecked) };
    let are_all_due = contest.seats.iter().all(|&seat| is_paid_as_due(seat, &prizes, hand));
    Ok(if are_all_due { Audit::Ok } else { Audit::WrongPayout })
}

/// The house may take its share from any of the prizes, but no more than half of one unless it does so of all.
fn is_paid_as_due(seat: usize, prizes: &[Prize], hand: &Hand) -> bool {
    // The least and the most of any prize that is theirs, and so of the house's share that they bear.
    let (mut least_part, mut most_part) = (1.0f64, 0.0f64);
    let (mut due, mut odd_chips) = (0.0, 0);
    for prize in prizes.iter().filter(|prize| prize.amount > 0.0) {
        let own = prize.winners.iter().filter(|winner| winner.seat == seat);
        let part: f64 = own.map(|winner| winner.part).sum();
        due += part * prize.amount;
        (least_part, most_part) = (least_part.min(part), most_part.max(part));
        if part > 0.0 {
            // Some houses give all the odd chips of a pot to one player.
            odd_chips += (prize.winners.len() - 1) + (hand.boards.len() - 1);
        }
    }
    let (awarded, house_share) = (hand.players[seat].awarded.to_f64(), hand.house_share.to_f64());
    let most_taken = (house_share * most_part).min(due * (house_share / hand.total.to_f64()).max(0.5));
    let off_by = (due - most_taken - awarded).max(awarded - (due - house_share * least_part));
    let rounding = 1e-14 * due;
    off_by <= rounding || off_by < odd_chips as f64 * hand.odd_chip.to_f64() - rounding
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

    let Contest { seats, pots, .. } = Contest::new(hand)?;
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
