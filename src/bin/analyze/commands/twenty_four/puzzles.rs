//! `analyze 24 puzzles`: solvable hands from easiest to hardest, or one's own, as a list or as worksheets.

use std::path::Path;

use cardsweep::arithmetic::puzzles::{DrawSize, Game, HandChoice, LevelScale, OwnList, PuzzleRow, Term};
use cardsweep::table::Row;

use super::game_options::GameOptions;
use super::hand_options::HandOptions;
use super::long_table;
use crate::arguments::{positive, seed, seed_or_new};
use crate::commands::fields::{CARDS, SHEET, SHEETS, TARGET};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Faults, Input, InputOptions, ReadOptions, Record};
use crate::output::{Destination, grouped};
use crate::report::worksheet::{Medium, Settings, Worksheet};

const MOST_IN_A_DOCUMENT: usize = 5_000;

#[derive(clap::Args)]
#[command(
    mut_arg("input", |input| input
        .help("Set the hands of this file, in its order, with its columns target and sheet if it has them; \
               one with no solution is named and left out")
        .conflicts_with_all(["count", "sheets", "seed", "cards", "level", "one_solution", "exclude"])),
    after_help = "Examples:
  analyze 24 puzzles --level easy,medium --count 20 --seed 1
  analyze 24 puzzles --count 12 --whole --values 1..10 --out sheet.pdf
  analyze 24 puzzles --sheets 12 --count 20 --hints --lang zh --out term.html
  analyze 24 puzzles --input mine.csv --no-levels --out sheet.pdf"
)]
pub struct Arguments {
    /// Draw this many, spread evenly over the levels [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = positive)]
    count: Option<usize>,
    /// Draw this many sheets of --count puzzles each, with no puzzle twice
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = positive, requires = "count")]
    sheets: Option<usize>,
    /// The same seed draws the same puzzles [default: a new one, which is named]
    #[arg(long, value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Make the levels the quarters of this game's own puzzles, not bands of seconds
    #[arg(long)]
    relative: bool,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    hands: HandOptions,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let scale = if self.relative { LevelScale::Relative } else { LevelScale::Seconds };
        let document = Document::open(self.settings, context)?;

        if let Some(path) = &self.file.input {
            let (term, faults) = read_own_list(&game, scale, path, &self.file.read, context)?;
            if term.sheets.is_empty() {
                faults.outcome()?;
                return Err(Failure::File("the list has no puzzles".into()));
            }
            match document {
                Some(document) => document.write(&game, &term, context)?,
                None => context.write_or_preview(context.writer(&term.columns())?, term.rows())?,
            }
            return faults.outcome();
        }

        let mut size = self.count.map(DrawSize::new);
        if let Some(sheets) = self.sheets {
            size = size.map(|size| size.for_sheets(sheets));
        }
        let choice = self.hands.choice(game.target())?;
        let request = Request { game, choice, scale, size, seed: self.seed };
        let Some(document) = document else { return write_list(&request, context) };
        if let Some(size) = size
            && size.total() > MOST_IN_A_DOCUMENT
        {
            return Err(Failure::argument(format_args!(
                "a worksheet takes 1 to {} puzzles in all; ask for a lower --count or fewer --sheets",
                grouped(MOST_IN_A_DOCUMENT),
            )));
        }
        document.write(&request.game, &request.find_puzzles(context)?, context)
    }
}

/// Which of a game's puzzles are asked for.
struct Request {
    game: Game,
    choice: HandChoice,
    scale: LevelScale,
    size: Option<DrawSize>,
    seed: Option<u64>,
}

impl Request {
    fn find_puzzles(&self, context: &Context) -> Outcome<Term> {
        let (game, choice, scale) = (&self.game, &self.choice, self.scale);
        let found = match self.size {
            Some(size) => {
                let seed = seed_or_new(self.seed);
                context.with_progress(|progress| Term::draw(game, choice, scale, size, seed, progress))
            }
            None => context.with_progress(|progress| Term::all(game, choice, scale, progress)),
        };
        let term = found.map_err(Failure::argument)?;
        for warning in &term.warnings {
            console::say(format_args!("warning: {warning}"));
        }
        Ok(term)
    }
}

fn write_list(request: &Request, context: &Context) -> Outcome {
    if let Some(size) = request.size {
        let writer = context.writer(&size.columns())?;
        let term = request.find_puzzles(context)?;
        // Whoever names a count wants to see that many.
        if context.is_interactive() {
            return writer.finish_with(term.rows());
        }
        return long_table::write(context, writer, size.total(), term.rows());
    }
    let writer = context.writer(PuzzleRow::COLUMNS)?;
    let term = request.find_puzzles(context)?;
    if term.puzzles().next().is_none() {
        context.note("there are no such puzzles");
    }
    long_table::write(context, writer, term.puzzles().count(), term.rows())
}

fn read_own_list(
    game: &Game,
    scale: LevelScale,
    path: &Path,
    options: &ReadOptions,
    context: &Context,
) -> Outcome<(Term, Faults)> {
    let input = Input::open(path, &SHEETS, options)?;
    input.keep_from_being_replaced();
    context.with_progress(|progress| {
        let mut list = OwnList::new(game);
        let faults = input.for_each(progress, |row| add_row(&mut list, row))?;
        Ok((list.finish(scale, progress).map_err(Failure::argument)?, faults))
    })
}

fn add_row(list: &mut OwnList<'_>, row: &Record<'_>) -> Result<(), BadRow> {
    let sheet = match row.text(&SHEET).trim() {
        "" => None,
        text => {
            // A data frame may write its whole numbers as `1.0`.
            let number = text.strip_suffix(".0").unwrap_or(text);
            Some(positive(number).map_err(|advice| format!("sheet: {advice}"))?)
        }
    };
    Ok(list.add(row.text(&CARDS).parse()?, row.parse(&TARGET)?, sheet)?)
}

/// A file of worksheets that is waiting for its puzzles.
struct Document {
    worksheet: Worksheet,
    destination: Destination,
}

impl Document {
    /// `None` if the output is a list.
    fn open(settings: Settings, context: &Context) -> Outcome<Option<Self>> {
        let path = context.document_path();
        match path.and_then(Medium::of) {
            Some(medium) => {
                let worksheet = Worksheet::new(settings, medium)?;
                Ok(Some(Self { worksheet, destination: Destination::open(path)? }))
            }
            None if settings.any_is_given() => Err(Failure::argument(
                "--hints, --no-levels, --lang, --title and --paper are for a worksheet; add --out sheet.pdf or --out sheet.html",
            )),
            None => Ok(None),
        }
    }

    fn write(mut self, game: &Game, term: &Term, context: &Context) -> Outcome {
        let count = term.puzzles().count();
        if !(1..=MOST_IN_A_DOCUMENT).contains(&count) {
            return Err(Failure::argument(format_args!(
                "there are {} such puzzles, and a worksheet takes 1 to {}",
                grouped(count),
                grouped(MOST_IN_A_DOCUMENT),
            )));
        }
        self.destination.write(&self.worksheet.render(game, term)?)?;
        if let Some(path) = self.destination.commit()? {
            let plural = if count == 1 { "" } else { "s" };
            let sheets = match term.sheets.len() {
                1 => String::new(),
                sheets => format!(" on {} sheets", grouped(sheets)),
            };
            let (count, path) = (grouped(count), path.display());
            context.note(format_args!("wrote {count} puzzle{plural}{sheets} and the answers to {path}"));
        }
        Ok(())
    }
}
