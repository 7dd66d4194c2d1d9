//! `analyze 24 puzzles`: solvable hands from easiest to hardest, as a list or a worksheet.

use cardsweep::arithmetic::{Hand, Level};
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::game::{Choice, Game, GameOptions, HandOptions};
use super::jobs::Pace;
use super::sweep::SMALLER_SWEEP;
use crate::arguments::{positive, seed, seed_or_new};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, grouped};
use crate::report::Puzzle;
use crate::report::worksheet::{Medium, Paper, Worksheet};

/// Puzzles are sorted in memory, at about 200 bytes each.
const MOST_HANDS: u128 = 4_000_000;

/// A draw looks at hands for about this long, or at so many for each puzzle, before it makes do.
const SEARCH_SECONDS: f64 = 60.0;
const HANDS_PER_PUZZLE: u128 = 50;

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

pub struct PuzzleRow<'a>(usize, &'a Puzzle);

impl PuzzleRow<'_> {
    pub fn all(puzzles: &[Puzzle]) -> impl Iterator<Item = PuzzleRow<'_>> {
        (1..).zip(puzzles).map(|(number, puzzle)| PuzzleRow(number, puzzle))
    }
}

impl Row for PuzzleRow<'_> {
    const COLUMNS: &'static [Column] = &[
        Column::new("number", ColumnType::Label),
        Column::new("cards", ColumnType::Text),
        Column::new("level", ColumnType::Text),
        Column::new("difficulty", ColumnType::Real),
        Column::new("solutions", ColumnType::Count),
        Column::new("hint", ColumnType::Text),
        Column::new("solution", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let Self(number, puzzle) = *self;
        sink.push_all([
            Cell::Integer(number as u128),
            Cell::Formatted(&puzzle.hand),
            Cell::Formatted(&puzzle.level()),
            Cell::Formatted(&puzzle.difficulty),
            Cell::Integer(puzzle.solutions.into()),
            Cell::Formatted(&puzzle.solution.hint()),
            Cell::Formatted(&puzzle.solution),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let choice = self.hands.choice(game.target)?;
        let find = || {
            let draw = self.count.map(|count| (count, seed_or_new(self.seed)));
            context.with_progress(|progress| find(&game, &choice, draw, progress))
        };
        let Some((path, medium)) = context.document_path().and_then(|path| Some((path, Medium::of(path)?)))
        else {
            if self.title.is_some() || self.paper.is_some() {
                return Err(Failure::argument(
                    "--title and --paper are for a worksheet; add --out sheet.pdf or --out sheet.html",
                ));
            }
            let writer = context.writer(PuzzleRow::COLUMNS)?;
            let puzzles = find()?;
            if puzzles.is_empty() {
                context.note("there are no such puzzles");
            }
            return match self.count {
                Some(_) => writer.finish_with(PuzzleRow::all(&puzzles)),
                None => context.write_or_preview(writer, PuzzleRow::all(&puzzles)),
            };
        };
        let sheet =
            Worksheet::new(self.title, self.paper.unwrap_or_default(), medium, game.target, game.rules)?;
        let mut destination = Destination::open(Some(path))?;
        let puzzles = find()?;
        if !(1..=MOST_ON_A_SHEET).contains(&puzzles.len()) {
            let (found, most) = (grouped(puzzles.len()), grouped(MOST_ON_A_SHEET));
            return Err(Failure::argument(format_args!(
                "there are {found} such puzzles, and a worksheet takes 1 to {most}"
            )));
        }
        destination.write(&sheet.render(&puzzles)?)?;
        destination.commit()?;
        let plural = if puzzles.len() == 1 { "" } else { "s" };
        context.note(format_args!(
            "wrote {} puzzle{plural} and the answers to {}",
            grouped(puzzles.len()),
            path.display()
        ));
        Ok(())
    }
}

/// All the puzzles that are wanted, or `draw`: so many of them by a seed. Easiest first.
pub fn find(
    game: &Game,
    choice: &Choice,
    draw: Option<(usize, u64)>,
    progress: &Progress,
) -> Outcome<Vec<Puzzle>> {
    let (pace, all) = (Pace::counting(choice.size), game.deck.hand_count(choice.size));
    let looked_at = draw.map_or(all, |(count, _)| {
        let enough = (HANDS_PER_PUZZLE * count as u128).max((SEARCH_SECONDS / pace.0) as u128);
        enough.min(MOST_HANDS).max(count as u128).min(all)
    });
    if looked_at > MOST_HANDS {
        let (hands, most) = (grouped(looked_at), grouped(MOST_HANDS));
        return Err(Failure::argument(format_args!(
            "that is {hands} hands, and puzzles are sorted in memory from at most {most}; ask for {SMALLER_SWEEP}, or a --count"
        )));
    }
    pace.admit(looked_at, SMALLER_SWEEP)?;
    progress.start(looked_at as u64);
    let hands: Box<dyn Iterator<Item = Hand>> = match draw {
        Some((_, seed)) => Box::new(game.deck.shuffled_hands(choice.size, seed).take(looked_at as usize)),
        None => Box::new(game.deck.hands(choice.size)),
    };
    let among =
        if looked_at < all { format!(" among {} hands drawn", grouped(looked_at)) } else { String::new() };
    let levels = if choice.levels.is_empty() { &Level::ALL[..] } else { &choice.levels };
    let wanted = draw.map_or(usize::MAX, |(count, _)| count);
    let mut by_level: [Vec<Puzzle>; 4] = Default::default();
    let solve =
        |hands: Vec<Hand>| Vec::from_iter(game.grade_chosen(choice, hands).filter_map(|row| row.puzzle()));
    // An error here only says that every level has its share.
    let _ = pace.visit(hands, progress, solve, |puzzles| {
        puzzles.into_iter().for_each(|puzzle| by_level[puzzle.level() as usize].push(puzzle));
        let share = |turn: usize| wanted.saturating_sub(turn).div_ceil(levels.len());
        let is_short =
            levels.iter().enumerate().any(|(turn, &level)| by_level[level as usize].len() < share(turn));
        if is_short { Ok(()) } else { Err(()) }
    });

    let found: usize = by_level.iter().map(Vec::len).sum();
    for level in levels
        .iter()
        .filter(|&&level| found >= wanted && by_level[level as usize].len() < wanted / levels.len())
    {
        console::say(format_args!(
            "warning: too few {level} puzzles{among} ({}); other levels make up the count",
            by_level[*level as usize].len()
        ));
    }
    // The levels take turns, easiest first, and one that runs out leaves its turns to the others.
    let turns = by_level.into_iter().flat_map(|puzzles| puzzles.into_iter().enumerate());
    let mut puzzles = Vec::from_iter(turns);
    if draw.is_some() && puzzles.len() < wanted {
        let (wanted, found) = (grouped(wanted), grouped(puzzles.len()));
        return Err(Failure::argument(format_args!(
            "--count asks for {wanted}, but there are only {found} such puzzles{among}"
        )));
    }
    puzzles.sort_unstable_by_key(|(turn, puzzle)| (*turn, puzzle.level()));
    let mut puzzles = Vec::from_iter(puzzles.into_iter().take(wanted).map(|(_, puzzle)| puzzle));
    puzzles.sort_unstable();
    Ok(puzzles)
}
