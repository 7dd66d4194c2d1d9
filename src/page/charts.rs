//! The page of `holdem push-fold`: charts to print.

use askama::Template;

use crate::poker::StartingHand;
use crate::request::tournament::{PushFold, PushFoldAnswer};
use crate::table::{counted, grouped, percent};
use crate::tournament::{Decision, Seat, Table};

const MOST_PRIZES_SHOWN: usize = 9;

#[derive(Template)]
#[template(path = "charts/page.html")]
struct Page<'a> {
    answer: &'a PushFoldAnswer,
    /// Each push, with the calls of it.
    pushes: Vec<&'a [Decision]>,
}

pub fn charts(answer: &PushFoldAnswer) -> String {
    let pushes = answer.charts.decisions.chunk_by(|a, b| pusher(a) == pusher(b)).collect();
    Page { answer, pushes }.to_string()
}

fn pusher(decision: &Decision) -> Seat {
    decision.against.unwrap_or(decision.seat)
}

fn action(decision: &Decision) -> &'static str {
    if decision.against.is_some() { "calls" } else { "pushes" }
}

/// As in "BTN (seat 2, stack 25)".
pub fn seat_name(seat: Seat) -> String {
    format!("{} (seat {}, stack {})", seat.position, seat.number, grouped(seat.stack))
}

/// A sentence on the blinds, and one on what is played for.
pub fn conditions(table: &Table) -> [String; 2] {
    let (small, big) = (grouped(table.small_blind), grouped(table.big_blind));
    let mut blinds = format!("{} seats, blinds {small} and {big}", table.stacks.len());
    for (name, ante) in [("ante", table.ante), ("big blind's ante", table.big_blind_ante)] {
        if ante > 0.0 {
            blinds += &format!(", {name} {}", grouped(ante));
        }
    }
    let mut aim = match table.prizes.len() {
        0 => "The players want chips".to_owned(),
        1..=MOST_PRIZES_SHOWN => {
            format!("Prizes: {}", Vec::from_iter(table.prizes.iter().map(grouped)).join(" / "))
        }
        count => format!("{}, from {} down", counted(count as u64, "prize"), grouped(table.prizes[0])),
    };
    if !table.others.is_empty() {
        aim += &format!(", with {} at other tables", counted(table.others.len() as u64, "player"));
    }
    [blinds + ".", aim + "."]
}

/// How a hand's cell is drawn.
fn class_of(frequency: f64) -> &'static str {
    match frequency {
        0.0 => "out",
        1.0 => "in",
        _ => "mixed",
    }
}

/// A mixed frequency, which must not look like all or nothing.
fn whole_percent(frequency: f64) -> f64 {
    (100.0 * frequency).round().clamp(1.0, 99.0)
}
