//! `analyze holdem hits`: the made hands and draws of a range.

use cardsweep::cards::CardSet;
use cardsweep::holdem::hits::{ClassCounts, ClassRow, FlopHits, HandClass, Hits, HoldingHit};
use cardsweep::table::Row;

use super::remarks::{clause, read_range_argument, short_count};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, bar, for_terminal, grouped, percent};

const BAR_WIDTH: usize = 30;

/// How many flops a summary shows from each end.
const FLOPS_SHOWN: usize = 6;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem hits 15% --board Ks7h2d
  analyze holdem hits 'TT+,AQs+' --board Jh9h8c --by holding
  analyze holdem hits AKs                   # over all flops
  analyze holdem hits 15% --by flop --out flops.csv")]
pub struct Arguments {
    /// The range, as one argument, or @FILE
    range: String,
    /// The flop, turn or river [default: every flop]
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Cards that are in no holding and on no flop
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
    /// What gets a row; holding needs a --board, and flop takes none
    #[arg(long, default_value = "class", ignore_case = true)]
    by: Grouping,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grouping {
    Class,
    Holding,
    Flop,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let range = read_range_argument(&self.range)?;
        let (board, dead) = (self.board.unwrap_or_default(), self.dead.unwrap_or_default());
        let hits = Hits::new(&range, board, dead).map_err(Failure::argument)?;
        match self.by {
            Grouping::Class => {
                let writer = context.writer(ClassRow::COLUMNS)?;
                let counts = context.with_progress(|progress| hits.by_class(progress));
                let counts = counts.map_err(Failure::argument)?;
                if context.is_interactive() {
                    return Destination::print(&chart(&counts, board, dead));
                }
                writer.finish_with(ClassRow::all(&counts))
            }
            Grouping::Holding => {
                let writer = context.writer(HoldingHit::COLUMNS)?;
                context.write_or_preview(writer, hits.by_holding().map_err(Failure::argument)?)
            }
            Grouping::Flop => {
                let writer = context.writer(FlopHits::COLUMNS)?;
                let flops = context.with_progress(|progress| hits.by_flop(progress));
                let flops = flops.map_err(Failure::argument)?;
                if context.is_interactive() {
                    return Destination::print(&best_and_worst(flops));
                }
                writer.finish_with(flops)
            }
        }
    }
}

fn chart(counts: &ClassCounts, board: CardSet, dead: CardSet) -> String {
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
