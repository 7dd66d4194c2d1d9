//! `equity`: each player's share of the pot.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cardsweep::cards::CardSet;
use cardsweep::poker::{Count, Equity, EquityError, EquityRow, Hands, Matchup, Method, Pots, Variant};
use cardsweep::sweep::Progress;

use super::breakdown::{self, Grouping};
use super::brief_equity::{BriefLayout, BriefRow};
use super::chips::{ChipOptions, FileRow};
use super::game::Game;
use super::remarks::{clause, read_argument, warned};
use crate::arguments::{positive, seed};
use crate::commands::fields::{BOARD, DEAD, MATCHUPS, OMAHA_MATCHUPS, omaha_ranges, ranges};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, InputOptions, Record};
use crate::output::{grouped, percent};

const MOST_PLAYERS: usize = 10;

/// A river takes microseconds, and a slow deal shares its own work out among the threads.
const DEALS_PER_JOB: usize = 32;

#[derive(clap::Args)]
pub struct Arguments {
    /// 2 to 10 hands or ranges, one argument each; the help of `range` has the grammar
    #[arg(value_name = "RANGE", required_unless_present = "input", conflicts_with = "input")]
    ranges: Vec<String>,
    /// The 0 to 5 shared cards; with --input, for rows that have none
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Cards that nobody can be dealt; with --input, for rows that have none
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
    /// Break one player's exact equity down: for two players, or three once there is a flop
    #[arg(long, ignore_case = true, conflicts_with_all = ["input", "samples"])]
    by: Option<Grouping>,
    /// The player that --by is about [default: 1]
    #[arg(long, value_name = "N", requires = "by", value_parser = positive, allow_negative_numbers = true)]
    player: Option<usize>,
    /// Enumerate even if that takes more than ten seconds, up to a day
    #[arg(long, conflicts_with = "samples")]
    exact: bool,
    /// Sample this many deals, even where the exact result is within reach
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    samples: Option<usize>,
    /// The seed of a sample
    #[arg(long, default_value_t = 0, value_parser = seed, allow_negative_numbers = true)]
    seed: u64,
    #[command(flatten)]
    chips: ChipOptions,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, game: Game, context: &Context) -> Outcome {
        match &self.file.input {
            Some(path) => self.run_on_file(game, path, context),
            None => self.run_on_arguments(game, context),
        }
    }

    fn run_on_file(&self, game: Game, path: &Path, context: &Context) -> Outcome {
        let schema = if game.is_omaha() { &OMAHA_MATCHUPS } else { &MATCHUPS };
        let input = Input::open(path, schema, &self.file.read)?;
        let chips = self.chips.for_file(&input)?;
        let sampled_rows = AtomicU64::new(0);
        let settle = |row: &Record<'_>| -> Result<Vec<EquityRow>, BadRow> {
            let board = row.parse_or(&BOARD, self.board.unwrap_or_default())?;
            let dead = row.parse_or(&DEAD, self.dead.unwrap_or_default())?;
            let cell = row.text(schema.fields[0]);
            let texts = split_players(game, &cell);
            let variant = game.variant_for(&texts)?;
            let ranges = read_ranges(&texts, |text| Ok::<_, BadRow>(read_range(game, variant, text)?))?;
            // Listing the ranges is a small part of a slow row, so only the rest moves the bar.
            let matchup = matchup(variant, &ranges, board, dead, chips.pots_of(row)?, &Progress::new())?;
            let rows = EquityRow::all(variant, row.number, &texts, &self.settle(&matchup, &row.progress())?);
            if rows[0].result.margin.is_some() {
                sampled_rows.fetch_add(1, Relaxed);
            }
            Ok(rows)
        };
        // The size of the hands changes no column.
        let (variant, has_pots) = (game.variant(None).map_err(Failure::argument)?, chips.has_pots);
        let faults = if context.is_interactive() {
            let layout = BriefLayout { variant, is_file: true, has_pots };
            input.transform_into(&layout.columns(), context, DEALS_PER_JOB, |row| {
                Ok(settle(row)?.into_iter().map(|row| BriefRow { row, layout }))
            })?
        } else {
            input.transform_into(&EquityRow::columns(variant, has_pots), context, DEALS_PER_JOB, |row| {
                let rows = settle(row)?.into_iter();
                Ok(rows.map(|row| FileRow { lacks_payout: has_pots && row.result.payout.is_none(), row }))
            })?
        };
        let sampled_rows = sampled_rows.into_inner();
        if sampled_rows > 0 {
            context.note(format_args!("rows sampled with seed {}: {}", self.seed, grouped(sampled_rows)));
        }
        faults.outcome()
    }

    fn run_on_arguments(&self, game: Game, context: &Context) -> Outcome {
        let (board, dead) = (self.board.unwrap_or_default(), self.dead.unwrap_or_default());
        let cell = self.ranges.join("|");
        // The name of a file may hold anything.
        let names_files = self.ranges.iter().any(|range| range.starts_with('@'));
        let texts = if names_files {
            self.ranges.iter().map(String::as_str).collect()
        } else {
            split_players(game, &cell)
        };
        let (variant, pots) = (game.variant_for(&texts)?, self.chips.pots()?);
        let layout = BriefLayout { variant, is_file: false, has_pots: pots.is_some() };
        let ranges =
            read_ranges(&texts, |text| read_argument(text, &|text| read_range(game, variant, text)))?;
        let matchup = context
            .with_progress(|progress| matchup(variant, &ranges, board, dead, pots, progress))
            .map_err(Failure::argument)?;
        match (self.by, game) {
            (Some(by), Game::TwoCards(game)) => {
                return breakdown::run(game, &matchup, by, self.player.unwrap_or(1), context);
            }
            (Some(_), Game::Omaha { .. }) => return Err(Failure::argument(EquityError::NoBreakdown)),
            (None, _) => {}
        }
        let columns = if context.is_interactive() {
            layout.columns()
        } else {
            EquityRow::columns(variant, layout.has_pots)
        };
        let writer = context.writer(&columns)?;
        let results =
            context.with_progress(|progress| self.settle(&matchup, progress)).map_err(Failure::argument)?;
        let rows = EquityRow::all(variant, 1, &texts, &results);
        let margin = rows.iter().filter_map(|row| row.result.margin).reduce(f64::max);
        let deals = rows[0].result.deals();
        let noun = if deals == 1.0 { "deal" } else { "deals" };
        let deals =
            format!("{} {noun}", grouped(Count::Weighted(if deals < 100.0 { deals } else { deals.round() })));
        if !context.is_interactive() {
            if margin.is_some() {
                context.note(format_args!("sampled {deals} with seed {}", self.seed));
            }
            return writer.finish_with(rows);
        }
        writer.finish_with(rows.into_iter().map(|row| BriefRow { row, layout }))?;
        let known = clause("on", board) + &clause("without", dead);
        let method = match margin {
            None => format!("Exact, over {deals}{known}. --format table gives the counts."),
            Some(margin) => format!(
                "Sampled: {deals}{known}, seed {}. Each equity is within {}, 95 times in 100.",
                self.seed,
                percent(margin)
            ),
        };
        let is_one_line = game == Game::HOLDEM && !layout.has_pots;
        context.tell_reader(|| {
            if is_one_line { method } else { method.replacen(". ", ".\n", 1) + &layout.legend() }
        })
    }

    fn settle(&self, matchup: &Matchup, progress: &Progress) -> Result<Vec<Equity>, EquityError> {
        let method = match self.samples {
            Some(samples) => Method::Samples(samples as u64),
            None if self.exact => Method::Exact,
            None => Method::Automatic,
        };
        matchup.equity_by(method, self.seed, progress)
    }
}

fn split_players(game: Game, cell: &str) -> Vec<&str> {
    if game.is_omaha() { omaha_ranges(cell) } else { ranges(cell) }
}

fn read_range(game: Game, variant: Variant, text: &str) -> Result<Hands, String> {
    variant.parse_range(text).map(warned).map_err(|error| game.refusal(error, text))
}

fn matchup(
    variant: Variant,
    ranges: &[Hands],
    board: CardSet,
    dead: CardSet,
    pots: Option<Pots>,
    progress: &Progress,
) -> Result<Matchup, EquityError> {
    let matchup = Matchup::in_game_with_progress(variant, ranges, board, dead, progress)?;
    match pots {
        Some(pots) => matchup.with_pots(pots),
        None => Ok(matchup),
    }
}

fn read_ranges<Error: From<BadRow>>(
    texts: &[&str],
    read: impl Fn(&str) -> Result<Hands, Error>,
) -> Result<Vec<Hands>, Error> {
    let mut ranges = Vec::new();
    for text in texts.iter().take(MOST_PLAYERS + 1) {
        ranges.push(read(text)?);
    }
    if !(2..=MOST_PLAYERS).contains(&texts.len()) {
        let found = texts.len();
        let reason = format!(
            "equity takes 2 to {MOST_PLAYERS} players, one argument each or separated by |, but found {found}"
        );
        return Err(BadRow::from(reason).into());
    }
    Ok(ranges)
}
