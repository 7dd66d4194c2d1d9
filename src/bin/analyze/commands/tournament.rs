//! `analyze icm` and `holdem push-fold`: a file of stacks, and what a reader is shown of the charts.

use cardsweep::page::{self, conditions, seat_name};
use cardsweep::poker::StartingHand;
use cardsweep::request::poker::TwoCardGame;
use cardsweep::request::tournament::{Icm, PushFold, PushFoldAnswer, PushFoldGrouping};
use cardsweep::tournament::{Decision, MOST_PLAYERS};

use super::OrFile;
use super::fields::{STACK, STACKS};
use super::poker::{grid, read_file_of};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::Outcome;
use crate::input::Input;
use crate::output::{Destination, grouped, percent};

#[derive(clap::Args)]
#[command(
    mut_arg("input", |input| input.help("Read the stacks from this file's column stack; - is standard input")),
    after_help = "Examples:
  analyze icm --stacks 150000,98750,45500,13250 --prizes 425,280,130,75
  analyze icm --input chip-counts.csv --prizes 5000,3000,2000 --out deal.csv"
)]
pub struct IcmArguments {
    #[command(flatten)]
    arguments: OrFile<Icm>,
}

impl IcmArguments {
    pub fn run(self, context: &Context) -> Outcome {
        let OrFile { mut request, file } = self.arguments;
        let Some(path) = &file.input else { return context.run(&request) };

        // Each value depends on every stack, so one bad row leaves no result.
        let mut input = Input::open(path, &STACKS, &file.read)?;
        let (mut stacks, delimiter) = (Vec::new(), input.delimiter());
        let faults = input.look_ahead(MOST_PLAYERS, |row| {
            stacks.push(Icm::stack_in(&row.text(&STACK), &row.cells(), delimiter, &context.remarks)?);
            Ok(())
        })?;
        faults.outcome()?;
        request.stacks = Some(stacks.into());
        let rows = context.with_progress(|progress| request.rows(&context.remarks, progress))?;
        input.transform(context, MOST_PLAYERS, |row| Ok([rows[row.number as usize - 1]]))?.outcome()
    }
}

pub fn push_fold(mut request: PushFold, context: &Context) -> Outcome {
    request.hand.iter_mut().try_for_each(read_file_of)?;
    if context.wants_page() {
        let destination = Destination::open(context.out_path())?;
        let answer = context.with_progress(|progress| request.for_a_page(&context.remarks, progress))?;
        return context.finish_document(destination, page::charts(&answer).as_bytes());
    } else if !context.is_interactive() || request.by != PushFoldGrouping::Hand {
        context.run(&request)?;
        return context.tell_reader(|| PushFold::LEFT_OUT.to_owned());
    }
    let answer = context.with_progress(|progress| request.solve(&context.remarks, progress))?;
    let mut text = format!("{}\n", conditions(&answer.table).join("\n"));
    if request.hand.is_none() {
        text += &whole_charts(&answer.charts.decisions);
        text += &format!(
            "\n{}\nTo print the charts, add --out charts.html.{HOW_TO_GET_ROWS}",
            PushFold::LEFT_OUT
        );
    } else {
        text += &answers_for_hands(&answer);
        text += &format!("\n{}\n", PushFold::LEFT_OUT);
    }
    Destination::print(&text)
}

fn whole_charts(decisions: &[Decision]) -> String {
    let mut text = String::new();
    for decision in decisions {
        let (seat, share) = (seat_name(decision.seat), percent(decision.share));
        text += &match decision.against {
            None => {
                let grid = grid(TwoCardGame::Holdem, |hand| decision.frequency(hand));
                format!("\n{seat} pushes {share}, first in:\n\n{grid}")
            }
            Some(pusher) => format!("\n{seat} calls {} with {share}:", pusher.position),
        };
        let range = decision.range_text();
        text += &format!("\n  {}\n", if range.is_empty() { "no hand" } else { &range });
    }
    text
}

fn answers_for_hands(answer: &PushFoldAnswer) -> String {
    let mut text = String::new();
    for decision in &answer.charts.decisions {
        let situation = match decision.against {
            None => "first in".to_owned(),
            Some(pusher) => format!("against a push from {}", pusher.position),
        };
        text += &format!("\n{}, {situation}:\n", seat_name(decision.seat));
        for &hand in &answer.hands {
            text += &format!("  {:<4} {}\n", hand.to_string(), advice(decision, hand, answer));
        }
    }
    text
}

/// As in "push; it gains 0.35 big blinds".
fn advice(decision: &Decision, hand: StartingHand, answer: &PushFoldAnswer) -> String {
    let (action, doing) = if decision.against.is_some() { ("call", "calling") } else { ("push", "pushing") };
    let unit = match &answer.table {
        table if !table.prizes.is_empty() => "in prize money",
        table if table.big_blind == 1.0 => "big blinds",
        _ => "chips",
    };
    let gain = decision.gain(hand);
    let decimals = if gain.abs() < 0.1 { 4 } else { 2 };
    let amount = grouped(format_args!("{:.decimals$}", gain.abs()));
    match decision.frequency(hand) {
        1.0 => format!("{action}; it gains {amount} {unit} over folding"),
        0.0 => format!("fold; {doing} loses {amount} {unit}"),
        frequency => format!("{action} {} of the time; it is about as good as folding", percent(frequency)),
    }
}
