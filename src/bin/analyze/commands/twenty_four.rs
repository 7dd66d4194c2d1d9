//! `analyze 24`, and the commands under it.

use std::path::{Path, PathBuf};

use cardsweep::arithmetic::puzzles::{GradedTotals, SolvableTotals, WeightRow};
use cardsweep::arithmetic::{Level, Timings, WrittenCards};
use cardsweep::request::Output;
use cardsweep::request::twenty_four::{
    Check, ChosenHand, Dataset, Deal, Fit, GameOptions, GivenHand, GivenTime, Moves, PuzzleOptions, Puzzles,
    Solve, Sweep, SweepTotals,
};
use cardsweep::sweep::Progress;
use cardsweep::table::Row;

use super::fields::{CARDS, FEATURE, POSITION, POSITIONS, PUZZLES, SECONDS, TARGET, TIMES, WEIGHT, WEIGHTS};
use super::{Deferred, OrFile, dataset, marking, puzzles};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::input::{Input, ReadOptions, Schema, parse_real};
use crate::output::{Destination, grouped, percent};

/// How many positions of a file a thread takes at a time.
const POSITIONS_PER_JOB: usize = 16;

/// With so many cards, a job of hands to solve may take seconds.
const FEWEST_IN_A_SLOW_ROW: usize = 7;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 --out data/24.csv
  analyze 24 --cards 5 --target 100 --solvable-only
  analyze 24 --targets 1..100
  analyze 24 solve 3 3 8 8
  analyze 24 puzzles --count 12 --out sheet.pdf")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    sweep: Sweep,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// List a hand's solutions with their steps, or grade a file of hands
    #[command(after_help = "Examples:
  analyze 24 solve 3 3 8 8
  analyze 24 solve 'A 5 J J' --all
  analyze 24 solve K K K 6 --faces 10
  analyze 24 solve --input hands.csv --out graded.csv")]
    Solve(Deferred<OrFile<Solve>>),
    /// Draw a hand from a shuffled deck and solve it
    #[command(after_help = "Examples:\n  analyze 24 deal --seed 7\n  analyze 24 deal --level hard --whole")]
    Deal(Deferred<Deal>),
    /// List puzzles from easiest to hardest, or make a worksheet of them
    #[command(after_help = "Examples:
  analyze 24 puzzles --level easy,medium --count 20 --seed 1
  analyze 24 puzzles --count 12 --whole --values 1..10 --out sheet.pdf
  analyze 24 puzzles --cards 3 --values 1..9 --targets 10..20 --sheets 10 --count 12 --rising --out term.csv
  analyze 24 puzzles --sheets 12 --count 20 --hints --lang zh --out term.html
  analyze 24 puzzles --input mine.csv --no-levels --part puzzles --out sheet.pdf")]
    Puzzles(Deferred<PuzzlesArguments>),
    /// Draw different puzzles for training and testing a model
    #[command(after_help = "Examples:
  analyze 24 dataset --count 1000 --test 0.1 --seed 1
  analyze 24 dataset --cards 3..4 --values 1..100 --targets 1..100 --count 100000 --out set.jsonl
  analyze 24 dataset --count 1000 --test 0.1 --hold-out stable --prompt chat --out '{split}.jsonl'")]
    Dataset(Deferred<Dataset>),
    /// Mark an answer, or a file of them
    #[command(after_help = "Examples:
  analyze 24 check '3 3 8 8' '8/(3-8/3)'
  analyze 24 check '1 2 3 4' '1 + 2 = 3; 3 + 3 = 6; 6 * 4 = 24' --steps
  analyze 24 check --input answers.jsonl --countdown --out marked.csv
  analyze 24 check --input answers.jsonl --score --by level --pass-at 1,8")]
    Check(Deferred<OrFile<Check>>),
    /// Mark a class's answers to a sheet, of the 24 game or of Countdown
    #[command(after_help = "Examples:
  analyze 24 mark --key list.csv --input form.csv
  analyze 24 mark --key term.csv --sheet 3 --input form.csv --out marks.csv")]
    Mark(Deferred<marking::MarkArguments>),
    /// List the next steps from a half-solved position, and which of them can still win
    #[command(after_help = "Examples:
  analyze 24 moves 3 3 8 8
  analyze 24 moves 8/3 -3 0.5 --target 10
  analyze 24 moves --input positions.csv --out moves.csv")]
    Moves(Deferred<OrFile<Moves>>),
    /// Fit the difficulty model to your own players' times
    #[command(after_help = "Example:
  analyze 24 fit --input times.csv --out model.csv
  analyze 24 puzzles --model model.csv")]
    Fit(Deferred<FitArguments>),
}

#[derive(clap::Args)]
#[command(mut_arg("input", |input| input.conflicts_with_all(["cards", "one_solution"])))]
struct PuzzlesArguments {
    #[command(flatten)]
    shared: puzzles::Arguments<Puzzles>,
}

#[derive(clap::Args)]
struct FitArguments {
    /// Measured times, with the columns cards and seconds; of several for a hand, the median counts
    #[arg(long, short, value_name = "FILE")]
    input: PathBuf,

    #[command(flatten)]
    read: ReadOptions,

    #[command(flatten)]
    request: Fit,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match self.command {
            None => sweep(self.sweep, context),
            Some(Command::Solve(Deferred(arguments))) => solve(*arguments, context),
            Some(Command::Deal(Deferred(request))) => deal(*request, context),
            Some(Command::Puzzles(Deferred(mut arguments))) => {
                read_model(&mut arguments.shared.request.game)?;
                read_exclusions(&mut arguments.shared.request.hands.puzzles)?;
                arguments.shared.run(context)
            }
            Some(Command::Dataset(Deferred(mut request))) => {
                read_model(&mut request.game)?;
                read_exclusions(&mut request.set.puzzles)?;
                dataset::run(&*request, context)
            }
            Some(Command::Check(Deferred(arguments))) => marking::check(*arguments, context),
            Some(Command::Mark(Deferred(arguments))) => marking::mark(*arguments, context),
            Some(Command::Moves(Deferred(arguments))) => moves(&arguments, context),
            Some(Command::Fit(Deferred(arguments))) => fit(&arguments, context),
        }
    }
}

fn sweep(mut request: Sweep, context: &Context) -> Outcome {
    read_model(&mut request.game)?;
    read_exclusions(&mut request.hands.puzzles)?;
    if !context.is_interactive() || request.targets.is_some() {
        return context.run(&request);
    }
    Destination::print(&match context.with_progress(|progress| request.totals(&context.remarks, progress))? {
        SweepTotals::Graded(totals) => describe_graded(&totals, &request),
        SweepTotals::Solvable(totals) => describe_solvable(totals, &request),
    })
}

fn solve(OrFile { mut request, file }: OrFile<Solve>, context: &Context) -> Outcome {
    read_model(&mut request.game)?;
    let Some(path) = &file.input else { return list_solutions(&request.hand(&context.remarks)?, context) };
    let game = request.game.game();
    let faults = Input::open(path, &PUZZLES, &file.read)?.transform(context, Solve::ROWS_PER_JOB, |row| {
        let hand = request.game.hand(&row.text(&CARDS).parse()?, &context.remarks)?;
        // The bar moves on when this is dropped, and need not wait for the rest of the job.
        let _slow_row = (hand.numbers().len() >= FEWEST_IN_A_SLOW_ROW).then(|| row.progress());
        Ok([Solve::grade_row(&game, hand, row.parse(&TARGET)?)])
    })?;
    faults.outcome()
}

fn deal(mut request: Deal, context: &Context) -> Outcome {
    read_model(&mut request.game)?;
    read_exclusions(&mut request.hands.puzzles)?;
    list_solutions(&context.with_progress(|progress| request.hand(&context.remarks, progress))?, context)
}

fn list_solutions(hand: &ChosenHand, context: &Context) -> Outcome {
    context.run(hand)?;
    context.tell_reader(|| hand.explanation())
}

fn moves(OrFile { request, file }: &OrFile<Moves>, context: &Context) -> Outcome {
    let Some(path) = &file.input else { return context.run(request) };
    let faults = Input::open(path, &POSITIONS, &file.read)?.transform(context, POSITIONS_PER_JOB, |row| {
        let position = request.position(&row.text(&POSITION), &context.remarks)?;
        let moves = request.moves_row(&position, row.parse(&TARGET)?, &row.progress())?;
        // With no row of its own, the input's row would be lost.
        if moves.is_empty() { Err("the rules allow no move".into()) } else { Ok(moves) }
    })?;
    faults.outcome()
}

fn fit(FitArguments { input, read, request }: &FitArguments, context: &Context) -> Outcome {
    let input = Input::open(input, &TIMES, read)?;
    let solver = request.solver();
    let mut timings = Timings::new(&solver);
    context.write_rows(|output, progress| {
        output.begin(WeightRow::COLUMNS)?;
        let faults = input.for_each(progress, |row| {
            let (cards, target) = (row.text(&CARDS).parse()?, row.parse(&TARGET)?);
            let time = GivenTime::new(cards, parse_real(&row.text(&SECONDS))?, target);
            Ok(request.add_row(&mut timings, &time)?)
        })?;
        Fit::finish(timings, output, &context.remarks, progress)?;
        faults.outcome()
    })
}

// The files that options name.

pub fn read_model(options: &mut GameOptions) -> Outcome {
    let Some(path) = options.model_file.take() else { return Ok(()) };
    let mut weights = Vec::new();
    let faults = open(&path, &WEIGHTS)?.for_each(&Progress::new(), |row| {
        weights.push((row.text(&FEATURE).into_owned(), parse_real(&row.text(&WEIGHT))?));
        Ok(())
    })?;
    faults.outcome()?;
    options.set_model(&weights).map_err(|error| {
        Failure::File(format!("'{}' is not a model as `analyze 24 fit` writes one: {error}", path.display()))
    })
}

pub fn read_exclusions(options: &mut PuzzleOptions) -> Outcome {
    for path in &options.exclude_files {
        let before = options.exclude.len();
        let faults = open(path, &PUZZLES)?.for_each(&Progress::new(), |row| {
            let cards: WrittenCards = row.text(&CARDS).parse()?;
            // What is no hand is refused here, where its line is known.
            cards.hand(None)?;
            options.exclude.push(GivenHand::new(cards, row.parse(&TARGET)?));
            Ok(())
        })?;
        // A row that cannot be read might be the very puzzle that must not come again.
        faults.outcome()?;
        if options.exclude.len() == before {
            crate::console::say(format_args!("warning: '{}' has no puzzles to leave out", path.display()));
        }
    }
    Ok(())
}

fn open(path: &Path, schema: &'static Schema) -> Outcome<Input> {
    Input::open(path, schema, &ReadOptions::default())
}

// What a reader is told.

fn describe_graded(totals: &GradedTotals, request: &Sweep) -> String {
    let (target, size) = (request.game.rules.target, request.hands.cards);
    let mut text = format!("Making {target} from {size} cards\n\n");
    text += &share_line("solvable hands", totals.solvable.into(), totals.hands.into());
    text += &share_line("solvable deals", totals.solvable_deals, request.game.values.deal_count(size));
    text += &count_line("distinct solutions", totals.solutions.into(), "");
    text += &count_line("expressions", totals.expressions, "");
    text += &count_line("need fractions", totals.need_fractions.into(), "");
    text += "\n";
    for level in Level::ALL {
        text += &share_line(level.name(), totals.of_level(level).into(), totals.solvable.into());
    }
    text + HOW_TO_GET_ROWS
}

fn count_line(name: &str, count: u128, remark: &str) -> String {
    format!("  {name:<20}{:>13}{remark}\n", grouped(count))
}

fn share_line(name: &str, count: u128, whole: u128) -> String {
    if whole == 0 {
        return count_line(name, count, "");
    }
    count_line(name, count, &format!("  of {} ({})", grouped(whole), percent(count as f64 / whole as f64)))
}

fn describe_solvable(totals: SolvableTotals, request: &Sweep) -> String {
    let (target, size) = (request.game.rules.target, request.hands.cards);
    format!(
        "{} of {} hands of {size} cards make {target} ({}).\n{HOW_TO_GET_ROWS}",
        grouped(totals.solvable),
        grouped(totals.hands),
        percent(totals.solvable as f64 / totals.hands.max(1) as f64),
    )
}
