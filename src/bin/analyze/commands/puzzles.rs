//! `puzzles`, of the 24 game and of Countdown: a draw or one's own list, as rows or as worksheets.

use std::path::Path;

use cardsweep::arithmetic::Rules;
use cardsweep::arithmetic::puzzles::{Game, OwnList, Worksheets};
use cardsweep::request::{self, SheetRequest, write_sheets};
use cardsweep::worksheet::{Medium, Part, Settings, Worksheet};
use clap::Args;

use super::fields::{CARDS, SHEET, SHEETS, TARGET, are_of_countdown};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions, ReadOptions, Record};
use crate::output::{Destination, counted, grouped};

#[derive(Args)]
#[command(mut_arg("input", |input| input
    .help("Set the hands of this file, in its order, with its columns target and sheet if it has them; \
           one with no solution is named and left out")
    .conflicts_with_all(["count", "sheets", "rising", "seed", "targets", "level", "exclude"])))]
pub struct Arguments<R: Args> {
    #[command(flatten)]
    pub request: R,

    #[command(flatten)]
    settings: Settings,

    #[command(flatten)]
    file: InputOptions,
}

impl<R: Args + SheetRequest> Arguments<R> {
    pub fn run(self, context: &Context) -> Outcome {
        let Self { request, settings, file } = self;
        let document = Document::open(settings, context)?;
        if let Some(path) = &file.input {
            return set_own_list(&request, path, &file.read, document, context);
        }
        let Some(document) = document else {
            return context.write_rows(|output, progress| {
                // Whoever names a count wants to see that many.
                output.previews = request.options().count.is_none();
                Ok(request.run(output, &context.remarks, progress)?)
            });
        };
        request.check_part(document.part)?;
        let game = request.game();
        let sheets =
            context.with_progress(|progress| request.for_a_document(&game, &context.remarks, progress))?;
        document.write(&game, &sheets, context)
    }
}

fn set_own_list(
    request: &impl SheetRequest,
    path: &Path,
    options: &ReadOptions,
    document: Option<Document>,
    context: &Context,
) -> Outcome {
    let input = Input::open(path, &SHEETS, options)?;
    let game = request.game();
    if are_of_countdown(input.headings()) && game.rules() != Rules::COUNTDOWN {
        console::say("warning: these seem to be games of Countdown; for its rules, use `countdown puzzles`");
    }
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
        None => context.write_rows(|output, progress| Ok(write_sheets(&sheets, output, progress)?))?,
    }
    faults.outcome()
}

fn add_row(
    list: &mut OwnList<'_>,
    row: &Record<'_>,
    request: &impl SheetRequest,
    context: &Context,
) -> Result<(), BadRow> {
    let sheet = row.positive(&SHEET)?;
    let hand = request.hand(&row.text(&CARDS).parse()?, &context.remarks)?;
    Ok(list.add(hand, row.parse(&TARGET)?, sheet)?)
}

/// A file of worksheets that is waiting for its puzzles.
struct Document {
    worksheet: Worksheet,
    part: Option<Part>,
    destination: Destination,
}

impl Document {
    /// `None` if the output is a list.
    fn open(settings: Settings, context: &Context) -> Outcome<Option<Self>> {
        let path = context.document_path();
        match path.and_then(Medium::of) {
            Some(medium) => {
                let (part, worksheet) = (settings.part, Worksheet::new(settings, medium)?);
                Ok(Some(Self { worksheet, part, destination: Destination::open(path)? }))
            }
            None if settings.any_is_given() => Err(Failure::argument(
                "--hints, --no-levels, --part, --lang, --title and --paper are for a worksheet; add --out sheet.pdf or --out sheet.html",
            )),
            None => Ok(None),
        }
    }

    fn write(mut self, game: &Game, sheets: &Worksheets, context: &Context) -> Outcome {
        self.destination.write(&self.worksheet.render(game, sheets)?)?;
        if let Some(path) = self.destination.commit()? {
            let puzzles = counted(sheets.puzzles().count() as u64, "puzzle");
            let sheets = match sheets.sheets.len() {
                1 => String::new(),
                sheets => format!(" on {} sheets", grouped(sheets)),
            };
            let what = match self.part {
                None => format!("{puzzles}{sheets} and the answers"),
                Some(Part::Key) => format!("the answers to {puzzles}{sheets}"),
                Some(_) => format!("{puzzles}{sheets}"),
            };
            context.note(format_args!("wrote {what} to {}", path.display()));
        }
        Ok(())
    }
}
