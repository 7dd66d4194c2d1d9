//! What a reader is shown of `holdem hits`: a chart of the classes, several side by side, or the best and the worst flops.

use cardsweep::cards::CardSet;
use cardsweep::holdem::hits::{ClassCounts, FlopHits, HandClass, HitsError};
use cardsweep::request::poker::{Hits, HitsGrouping, Study};
use cardsweep::sweep::Progress;

use super::range::read_file_of;
use super::{clause, short_count};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, bar, for_terminal, grouped, percent};

const BAR_WIDTH: usize = 30;

/// As many as a terminal of 80 has room for.
const MOST_SIDE_BY_SIDE: usize = 5;

/// How many flops a summary shows from each end.
const FLOPS_SHOWN: usize = 6;

pub fn run(mut request: Hits, context: &Context) -> Outcome {
    request.ranges.iter_mut().try_for_each(read_file_of)?;
    if !context.is_interactive() || request.by == HitsGrouping::Holding {
        return context.run(&request);
    }
    let studies = request.studies(&context.remarks)?;
    let text = context.with_progress(|progress| describe(&request, &studies, progress));
    Destination::print(&text.map_err(Failure::argument)?)
}

fn describe(request: &Hits, studies: &[Study], progress: &Progress) -> Result<String, HitsError> {
    let mut parts = Vec::new();
    if request.by == HitsGrouping::Flop {
        for study in studies {
            let heading = if studies.len() > 1 { format!("Range {}: ", study.player) } else { String::new() };
            parts.push(heading + &best_and_worst(study.hits.by_flop(progress)?));
        }
        return Ok(parts.join("\n") + HOW_TO_GET_ROWS);
    } else if let [only] = studies {
        return Ok(chart(&only.hits.by_class(progress)?, only.board, request.dead));
    }
    // The ranges on one board stay together, if they fit.
    let ranges = request.ranges.len().min(MOST_SIDE_BY_SIDE);
    for studies in studies.chunks(MOST_SIDE_BY_SIDE / ranges * ranges) {
        parts.push(side_by_side(studies, progress)?);
    }
    Ok(parts.join("\n"))
}

fn side_by_side(studies: &[Study], progress: &Progress) -> Result<String, HitsError> {
    let (mut boards, mut players, mut all_counts) = (Vec::new(), Vec::new(), Vec::new());
    for study in studies {
        // Colour would upset the widths, so these cards keep their letters.
        boards.push(if study.board.is_empty() {
            "all flops".to_owned()
        } else {
            study.board.to_string().replace(' ', "")
        });
        players.push(format!("range {}", study.player));
        all_counts.push(study.hits.by_class(progress)?);
    }
    let line = |name: &str, cells: Vec<String>| {
        format!("{name:<23}{}\n", String::from_iter(cells.iter().map(|cell| format!(" {cell:>10}"))))
    };
    let figures = |name: &str, figure: &dyn Fn(&ClassCounts) -> String| {
        line(name, all_counts.iter().map(figure).collect())
    };

    let mut text =
        line("", boards) + &line("", players) + &figures("Combos", &|counts| short_count(counts.total()));
    for (heading, are_draws) in [("Made hands", false), ("Draws, which overlap them", true)] {
        let mut lines = String::new();
        for class in HandClass::ALL.into_iter().filter(|class| class.is_draw() == are_draws) {
            if all_counts.iter().any(|counts| counts.combos(class) > 0.0) {
                let share = |counts: &ClassCounts| {
                    if counts.combos(class) > 0.0 { percent(counts.share(class)) } else { "·".to_owned() }
                };
                lines += &figures(&format!("  {class}"), &share);
            }
        }
        if !lines.is_empty() {
            text += &format!("\n{heading}\n{lines}");
        }
    }
    Ok(text
        + "\n"
        + &figures("Top pair or better", &|counts| percent(counts.share_or_better(HandClass::TopPair))))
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
    text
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
