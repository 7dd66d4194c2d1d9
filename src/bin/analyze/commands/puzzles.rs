//! `analyze 24 puzzles`: a draw of puzzles or one's own, as a list or as worksheets.

use std::path::Path;

use cardsweep::arithmetic::puzzles::{Game, OwnList, Worksheets};
use cardsweep::request::twenty_four::Puzzles;
use cardsweep::request::values::positive;
use cardsweep::request::{self, Output, Request};
use cardsweep::worksheet::{Medium, Settings, Worksheet};

use super::fields::{CARDS, SHEET, SHEETS, TARGET};
use super::twenty_four::{read_exclusions, read_model};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions, ReadOptions, Record};
use crate::output::{Destination, grouped};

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
    #[command(flatten)]
    request: Puzzles,

    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let Self { mut request, file } = self;
        read_model(&mut request.game)?;
        let document = Document::open(request.settings.clone(), context)?;
        if let Some(path) = &file.input {
            return set_own_list(&request, path, &file.read, document, context);
        }
        read_exclusions(&mut request.hands)?;
        let Some(document) = document else {
            return context.write_rows(|output, progress| {
                // Whoever names a count wants to see that many.
                output.previews = request.count.is_none();
                Ok(request.run(output, &context.remarks, progress)?)
            });
        };
        let game = request.game.game();
        let sheets =
            context.with_progress(|progress| request.for_a_document(&game, &context.remarks, progress))?;
        document.write(&game, &sheets, context)
    }
}

fn set_own_list(
    request: &Puzzles,
    path: &Path,
    options: &ReadOptions,
    document: Option<Document>,
    context: &Context,
) -> Outcome {
    let input = Input::open(path, &SHEETS, options)?;
    let game = request.game.game();
    let (sheets, faults) = context.with_progress(|progress| {
        let mut list = OwnList::new(&game);
        let faults = input.for_each(progress, |row| add_row(&mut list, row, request, context))?;
        Outcome::Ok((list.finish(request.scale(), progress).map_err(request::Error::from)?, faults))
    })?;
    if sheets.sheets.is_empty() {
        faults.outcome()?;
        return Err(Failure::File("the list has no puzzles".into()));
    }
    match document {
        Some(document) => document.write(&game, &sheets, context)?,
        None => context.write_rows(|output, _| {
            output.begin(&sheets.columns())?;
            Ok(output.rows(sheets.rows())?)
        })?,
    }
    faults.outcome()
}

fn add_row(
    list: &mut OwnList<'_>,
    row: &Record<'_>,
    request: &Puzzles,
    context: &Context,
) -> Result<(), BadRow> {
    let sheet = match row.text(&SHEET).trim() {
        "" => None,
        text => {
            // A data frame may write its whole numbers as `1.0`.
            let number = text.strip_suffix(".0").unwrap_or(text);
            Some(positive(number).map_err(|advice| format!("sheet: {advice}"))?)
        }
    };
    let hand = request.game.hand(&row.text(&CARDS).parse()?, &context.remarks)?;
    Ok(list.add(hand, row.parse(&TARGET)?, sheet)?)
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

    fn write(mut self, game: &Game, sheets: &Worksheets, context: &Context) -> Outcome {
        self.destination.write(&self.worksheet.render(game, sheets)?)?;
        if let Some(path) = self.destination.commit()? {
            let count = sheets.puzzles().count();
            let plural = if count == 1 { "" } else { "s" };
            let sheets = match sheets.sheets.len() {
                1 => String::new(),
                sheets => format!(" on {} sheets", grouped(sheets)),
            };
            let (count, path) = (grouped(count), path.display());
            context.note(format_args!("wrote {count} puzzle{plural}{sheets} and the answers to {path}"));
        }
        Ok(())
    }
}
