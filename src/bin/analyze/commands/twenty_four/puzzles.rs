//! `analyze 24 puzzles`: solvable hands from easiest to hardest, as a list or a worksheet.

use std::path::Path;

use cardsweep::arithmetic::puzzles::{Game, HandChoice, PuzzleList, PuzzleRow};
use cardsweep::table::Row;

use super::game_options::GameOptions;
use super::hand_options::HandOptions;
use crate::arguments::{positive, seed, seed_or_new};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, grouped};
use crate::report::worksheet::{Medium, Paper, Worksheet};

const MOST_ON_A_SHEET: usize = 5_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 puzzles --level easy,medium --count 20 --seed 1
  analyze 24 puzzles --count 12 --whole --values 1..10 --out sheet.pdf")]
pub struct Arguments {
    /// Draw this many, spread evenly over the levels [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = positive)]
    count: Option<usize>,
    /// The same seed draws the same puzzles [default: a new one, which is named]
    #[arg(long, value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The heading of a worksheet (--out FILE.pdf or FILE.html), up to 100 characters
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// The paper of a worksheet [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    #[command(flatten)]
    hands: HandOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let choice = self.hands.choice(game.target())?;
        let request = Request { game, choice, count: self.count, seed: self.seed };

        if let Some(path) = context.document_path()
            && let Some(medium) = Medium::of(path)
        {
            let sheet = Worksheet::new(self.title, self.paper.unwrap_or_default(), medium, &request.game)?;
            return write_worksheet(&request, &sheet, path, context);
        }
        if self.title.is_some() || self.paper.is_some() {
            return Err(Failure::argument(
                "--title and --paper are for a worksheet; add --out sheet.pdf or --out sheet.html",
            ));
        }
        write_list(&request, context)
    }
}

/// Which puzzles are asked for.
struct Request {
    game: Game,
    choice: HandChoice,
    count: Option<usize>,
    seed: Option<u64>,
}

impl Request {
    fn find_puzzles(&self, context: &Context) -> Outcome<PuzzleList> {
        let found = match self.count {
            Some(count) => {
                let seed = seed_or_new(self.seed);
                context.with_progress(|progress| {
                    PuzzleList::draw(&self.game, &self.choice, count, seed, progress)
                })
            }
            None => context.with_progress(|progress| PuzzleList::all(&self.game, &self.choice, progress)),
        };
        let list = found.map_err(Failure::argument)?;
        for warning in &list.warnings {
            console::say(format_args!("warning: {warning}"));
        }
        Ok(list)
    }
}

fn write_list(request: &Request, context: &Context) -> Outcome {
    let writer = context.writer(PuzzleRow::COLUMNS)?;
    let list = request.find_puzzles(context)?;
    if list.puzzles.is_empty() {
        context.note("there are no such puzzles");
    }
    // Whoever names a count wants to see that many.
    if request.count.is_some() {
        writer.finish_with(list.rows())
    } else {
        context.write_or_preview(writer, list.rows())
    }
}

fn write_worksheet(request: &Request, sheet: &Worksheet, path: &Path, context: &Context) -> Outcome {
    let mut destination = Destination::open(Some(path))?;
    let list = request.find_puzzles(context)?;
    let count = list.puzzles.len();
    if !(1..=MOST_ON_A_SHEET).contains(&count) {
        return Err(Failure::argument(format_args!(
            "there are {} such puzzles, and a worksheet takes 1 to {}",
            grouped(count),
            grouped(MOST_ON_A_SHEET),
        )));
    }
    destination.write(&sheet.render(&list)?)?;
    destination.commit()?;
    let plural = if count == 1 { "" } else { "s" };
    context.note(format_args!(
        "wrote {} puzzle{plural} and the answers to {}",
        grouped(count),
        path.display()
    ));
    Ok(())
}
