//! `analyze history`: a player's results at a terminal or as a page, and otherwise the rows.

use std::fmt::Write;
use std::io;

use cardsweep::history::{AllInRow, Counts, File, PlayerResults, PlayerRow, Results};
use cardsweep::request::{History, HistoryGrouping};
use cardsweep::table::{Row, printable};

use crate::context::{Context, PREVIEW_ROWS, preview_remark};
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, FileId, counted, forbid_replacing, grouped, signed};

const MOST_PLAYERS_SHOWN: usize = 4;
const MOST_ALL_INS_SHOWN: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze history ~/Downloads/hands.zip
  analyze history ~/Poker --out results.html    # a chart of the result against expectation
  analyze history ~/Poker --player Hero --out hands.csv
  analyze history server.phhs --by player")]
pub struct Arguments {
    #[command(flatten)]
    request: History,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let mut request = self.request;
        let paths = std::mem::take(&mut request.paths);
        request.files = File::all_at(&paths).map_err(|error| Failure::File(error.to_string()))?;
        keep_histories(&request.files, context);

        let remarks = &context.remarks;
        let is_page = context.wants_page();
        if is_page && request.by == HistoryGrouping::Player {
            return Err(Failure::argument(
                "a page charts one player's hands; leave out --by, or write to FILE.csv",
            ));
        }
        let results = || context.with_progress(|progress| request.results(remarks, progress));
        let counts = if is_page {
            let (destination, results) = (Destination::open(context.out_path())?, results()?);
            context.finish_document(destination, cardsweep::page::results(&results).as_bytes())?;
            results.counts
        } else if context.is_interactive() && request.by == HistoryGrouping::Hand {
            let results = results()?;
            show(&results, context)?;
            results.counts
        } else {
            context.write_rows(|output, progress| Ok(request.run_and_count(output, remarks, progress)?))?
        };
        outcome(counts)
    }
}

/// Keeps `--out` from replacing a history. The page of an earlier run, in the same folder, may be replaced.
fn keep_histories(files: &[File], context: &Context) {
    let Some(out) = context.out_path().and_then(FileId::of_path) else { return };
    for file in files {
        let id = file
            .path()
            .and_then(|path| if path == "-" { FileId::of_open(&io::stdin()) } else { FileId::of_path(path) });
        if id.as_ref() == Some(&out) && !file.is_passed_over() {
            forbid_replacing(id.as_ref());
        }
    }
}

/// Status 1, if a hand or a file could not be read.
fn outcome(counts: Counts) -> Outcome {
    let mut lost = Vec::new();
    for (count, what) in [(counts.damaged, "damaged hand"), (counts.bad_files, "file")] {
        if count > 0 {
            lost.push(counted(count, what));
        }
    }
    if lost.is_empty() {
        return Ok(());
    }
    Err(Failure::File(format!(
        "{} could not be read, and the results are from {}",
        lost.join(" and "),
        counted(counts.hands, "hand")
    )))
}

fn show(results: &Results, context: &Context) -> Outcome {
    if results.own.is_empty() {
        context.writer(PlayerRow::COLUMNS)?.finish_with(results.totals.iter().take(PREVIEW_ROWS))?;
        if results.totals.len() > PREVIEW_ROWS {
            let remark = preview_remark("first", grouped(results.totals.len()));
            context.tell_reader(|| remark.replace("add --out", "add --by player with --out"))?;
        }
        return context.tell_reader(|| "For one player's results and all-ins, add --player NAME.".to_owned());
    }
    for own in results.own.iter().take(MOST_PLAYERS_SHOWN) {
        Destination::print(&summary(own))?;
        if !own.all_ins.is_empty() {
            let mut writer = context.writer(AllInRow::COLUMNS)?;
            writer.fit_to_terminal(AllInRow::COLUMNS.len() - 1);
            writer.finish_with(own.all_ins.iter().take(MOST_ALL_INS_SHOWN))?;
            Destination::print("\n")?;
        }
    }
    if let Some(more @ 1..) = results.own.len().checked_sub(MOST_PLAYERS_SHOWN) {
        Destination::print(&format!("There are {more} more of these; choose one with --player NAME.\n"))?;
    }
    Destination::print(
        "For a chart, add --out results.html; for every hand, --out FILE.csv; for everybody, --by player.\n",
    )
}

fn summary(own: &PlayerResults) -> String {
    let total = &own.total;
    let (currency, hands) = (total.currency(), counted(total.hands(), "hand"));
    let mut text = format!("{}: {hands} in {currency}{}\n\n", printable(total.player()), dates(own));
    let _ = writeln!(text, "{:10}{currency:>16}{:>12}", "", "bb/100");
    for (name, amount, rate) in [
        ("Result", total.net(), total.bb_per_100()),
        ("Expected", total.expected_net(), total.expected_bb_per_100()),
        ("Luck", total.net() - total.expected_net(), total.bb_per_100() - total.expected_bb_per_100()),
    ] {
        let _ = writeln!(text, "{name:10}{:>16}{:>12}", signed(amount), signed(rate));
    }
    let all_ins = counted(total.all_ins(), "all-in");
    let _ = match total.all_ins() as usize {
        0 => writeln!(text, "\nNo hand was all-in before the river, so there is no luck to measure.\n"),
        1..=MOST_ALL_INS_SHOWN => writeln!(text, "\n{all_ins} before the river:\n"),
        _ => writeln!(text, "\nOf {all_ins} before the river, these differed most from expectation:\n"),
    };
    text
}

/// `, from 2025-08-08 to 2025-08-10`; nothing if they are not known.
fn dates(own: &PlayerResults) -> String {
    match &own.dates {
        Some([first, last]) if first == last => format!(", on {first}"),
        Some([first, last]) => format!(", from {first} to {last}"),
        None => String::new(),
    }
}
