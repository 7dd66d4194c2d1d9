//! What a reader is shown of `holdem hits`: a chart of the classes, or the best and the worst flops.

use cardsweep::cards::CardSet;
use cardsweep::holdem::hits::{ClassCounts, FlopHits, HandClass};
use cardsweep::request::poker::{Hits, HitsGrouping};

use super::range::read_file_of;
use super::{clause, short_count};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, bar, for_terminal, grouped, percent};

const BAR_WIDTH: usize = 30;

/// How many flops a summary shows from each end.
const FLOPS_SHOWN: usize = 6;

pub fn run(mut request: Hits, context: &Context) -> Outcome {
    read_file_of(&mut request.range)?;
    if !context.is_interactive() || request.by == HitsGrouping::Holding {
        return context.run(&request);
    }
    let hits = request.study(&context.remarks)?;
    let text = context.with_progress(|progress| match request.by {
        HitsGrouping::Flop => hits.by_flop(progress).map(best_and_worst),
        _ => Ok(chart(&hits.by_class(progress)?, request.board.unwrap_or_default(), request.dead)),
    });
    Destination::print(&text.map_err(Failure::argument)?)
}

fn chart(counts: &ClassCounts, board: CardSet, dead: Option<CardSet>) -> String {
    let place = if board.is_empty() { "all flops".to_owned() } else { for_terminal(board) };
    let mut text = format!("{} combos on {place}{}\n", short_count(counts.total()), clause("without", dead));
    text += &bars("Made hands", counts, |class| !class.is_draw());
    if board.len() < 5 {
        text += &bars("Draws, which overlap them", counts, HandClass::is_draw);
    }
    text + &format!("\nTop pair or better: {}\n", percent(counts.share_or_better(HandClass::TopPair)))
}

/// A line for each wanted class that holds something.
fn bars(heading: &str, counts: &ClassCounts, is_wanted: impl Fn(HandClass) -> bool) -> String {
    let mut lines = String::new();
    for class in HandClass::ALL {
        if is_wanted(class) && counts.combos(class) > 0.0 {
            let (combos, share) = (short_count(counts.combos(class)), counts.share(class));
            let line = format!("  {class:<21} {combos:>13} {:>8}  {}", percent(share), bar(share, BAR_WIDTH));
            lines += line.trim_end();
            lines += "\n";
        }
    }
    if lines.is_empty() {
        lines += "  none\n";
    }
    format!("\n{heading}\n{lines}")
}

fn best_and_worst(mut flops: Vec<FlopHits>) -> String {
    let measure = |flop: &FlopHits| flop.counts.share_or_better(HandClass::TopPair);
    flops.sort_by(|a, b| measure(b).total_cmp(&measure(a)));
    let all: u32 = flops.iter().map(|flop| flop.flops).sum();
    let mut text = format!(
        "{} flops in {} rows, by how often the range has top pair or better\n",
        grouped(all),
        grouped(flops.len())
    );
    if flops.len() <= 2 * FLOPS_SHOWN {
        text += &flop_lines("Flop", flops.iter());
    } else {
        text += &flop_lines("Best", flops.iter().take(FLOPS_SHOWN));
        text += &flop_lines("Worst", flops.iter().rev().take(FLOPS_SHOWN));
    }
    text + HOW_TO_GET_ROWS
}

fn flop_lines<'a>(heading: &str, flops: impl Iterator<Item = &'a FlopHits>) -> String {
    let mut text = format!("\n{heading:<8}");
    for name in ["top pair+", "two pair+", "flush draw", "open-ended"] {
        text += &format!("{name:>13}");
    }
    for FlopHits { flop, counts, .. } in flops {
        text += &format!("\n{}", for_terminal(flop));
        for class in [HandClass::TopPair, HandClass::TwoPair, HandClass::FlushDraw, HandClass::OpenEnded] {
            text += &format!("{:>13}", percent(counts.share_or_better(class)));
        }
    }
    text + "\n"
}
