//! `equity`: one deal or a file of them, and what a reader is shown. Counts have too many digits for a terminal.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cardsweep::columns;
use cardsweep::poker::{Count, EquityRow, Variant};
use cardsweep::request::poker::{Equity, PokerGame};
use cardsweep::table::Cell;

use super::range::read_file_of;
use super::{CHIPS_REMARK, FileOfDeals, breakdown, clause};
use crate::commands::OrFile;
use crate::commands::fields::{MATCHUPS, OMAHA_MATCHUPS};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, ReadOptions, Record};
use crate::output::{grouped, percent};

/// A river takes microseconds, and a slow deal shares its own work out among the threads.
const DEALS_PER_JOB: usize = 32;

pub fn run(OrFile { mut request, file }: OrFile<Equity>, context: &Context) -> Outcome {
    if let Some(path) = &file.input {
        return run_on_file(&request, path, &file.read, context);
    }
    request.ranges = request.ranges_apart();
    request.ranges.iter_mut().try_for_each(read_file_of)?;
    if context.is_interactive() { show(&request, context) } else { context.run(&request) }
}

fn run_on_file(request: &Equity, path: &Path, options: &ReadOptions, context: &Context) -> Outcome {
    let schema = if request.game.is_omaha() { &OMAHA_MATCHUPS } else { &MATCHUPS };
    let input = Input::open(path, schema, options)?;
    let deals @ FileOfDeals { has_pots, .. } = FileOfDeals::new(&request.chips, &input, context)?;
    let sampled_rows = AtomicU64::new(0);
    let settle = |row: &Record<'_>| -> Result<Vec<EquityRow>, BadRow> {
        let players = row.text(schema.fields[0]);
        let rows = request.settle_row(&deals.deal_in(row, &players)?, &context.remarks, &row.progress())?;
        if rows[0].result.margin.is_some() {
            sampled_rows.fetch_add(1, Relaxed);
        }
        Ok(rows)
    };

    // The size of the hands changes no column.
    let variant = request.game.variant(None).map_err(Failure::argument)?;
    let faults = if context.is_interactive() {
        let layout = BriefLayout { variant, is_file: true, has_pots };
        input.transform_into(&BriefRow::columns_of(layout), context, DEALS_PER_JOB, |row| {
            Ok(BriefRow::all(settle(row)?, layout))
        })?
    } else {
        input.transform_into(&EquityRow::columns(variant, has_pots), context, DEALS_PER_JOB, settle)?
    };
    let sampled_rows = sampled_rows.into_inner();
    if sampled_rows > 0 {
        context.note(format_args!("rows sampled with seed {}: {}", request.seed, grouped(sampled_rows)));
    }
    faults.outcome()
}

fn show(request: &Equity, context: &Context) -> Outcome {
    let players = context.with_progress(|progress| request.seat(&context.remarks, progress))?;
    if let Some(by) = request.by {
        // Omaha has hold'em's deck.
        let game = request.game.try_into().unwrap_or_default();
        return breakdown::show(game, &players.matchup, by, request.player(), context);
    }
    let rows = context.with_progress(|progress| request.settle(&players, 1, progress))?;
    let layout =
        BriefLayout { variant: players.variant, is_file: false, has_pots: request.chips.put_in.is_some() };
    let remark = remark(request, &rows, layout);
    context.writer(&BriefRow::columns_of(layout))?.finish_with(BriefRow::all(rows, layout))?;
    context.tell_reader(|| remark)
}

/// Those of all the pots, if the deal has any.
fn all_chips(rows: &[EquityRow]) -> Option<f64> {
    rows.iter().map(|row| row.result.payout).sum()
}

/// How the result was reached, and what the columns mean where their names do not say it.
fn remark(request: &Equity, rows: &[EquityRow], layout: BriefLayout) -> String {
    let deals =
        Equity::deals_in_words(rows) + &clause("on", request.board) + &clause("without", request.dead);
    let mut sentences = match rows.iter().filter_map(|row| row.result.margin).reduce(f64::max) {
        None => vec![format!("Exact, over {deals}."), "--format table gives the counts.".to_owned()],
        Some(margin) => vec![
            format!("Sampled: {deals}, seed {}.", request.seed),
            match all_chips(rows) {
                Some(chips) => format!("Each net is within {:.2} chips, 95 times in 100.", margin * chips),
                None => format!("Each equity is within {}, 95 times in 100.", percent(margin)),
            },
        ],
    };
    if layout.variant.is_hi_lo() {
        sentences
            .push("A scoop takes all; high and low are how often a hand wins or ties that half.".to_owned());
    }
    if layout.has_pots {
        sentences.push(CHIPS_REMARK.to_owned());
    }
    let fits_one_line = request.game == PokerGame::HOLDEM && !layout.has_pots;
    sentences.join(if fits_one_line { " " } else { "\n" })
}

/// Which columns a terminal's 80 have room for.
#[derive(Clone, Copy)]
struct BriefLayout {
    variant: Variant,
    /// The deals of a file are numbered, and some may be sampled.
    is_file: bool,
    has_pots: bool,
}

impl BriefLayout {
    fn has_spare_room(self) -> bool {
        !self.has_pots && !self.variant.is_hi_lo()
    }

    fn has_chart(self) -> bool {
        self.has_spare_room() && !self.is_file
    }

    /// What the other columns leave.
    fn widest_range(self) -> usize {
        if self.has_spare_room() && self.variant.hand_size() == 2 {
            30
        } else if self.is_file {
            14
        } else {
            22
        }
    }
}

struct BriefRow {
    row: EquityRow,
    layout: BriefLayout,
    all_chips: Option<f64>,
}

columns! {
    BriefRow as brief {}
    optional(layout: BriefLayout = brief.layout) {
        [if layout.is_file] {
            "deal": Label => Cell::whole(brief.row.deal),
        }
        [] {
            "range": UserText => brief.range_cell(&shortened(&brief.row.range, layout.widest_range())),
        }
        [if layout.has_spare_room()] {
            "combos": Count => Cell::count(brief.row.result.combos),
        }
        [if layout.has_chart()] {
            "equity": Share.charted() => Cell::Real(brief.row.result.equity),
        }
        // A share of all the chips would count a bet that merely comes back.
        [if !layout.has_chart() && !layout.has_pots] {
            "equity": Share => Cell::Real(brief.row.result.equity),
        }
        [if layout.variant.is_hi_lo()] {
            "scoops": Share => brief.share(&[brief.row.result.wins]),
        }
        [if !layout.variant.is_hi_lo()] {
            "wins": Share => brief.share(&[brief.row.result.wins]),
        }
        [if layout.has_pots] {
            "net": Real => brief.row.result.net.map_or(Cell::Empty, Cell::Real),
        }
        [if layout.variant.is_hi_lo()] {
            "high": Share => brief.row.result.hi_lo.map_or(Cell::Empty, |half| brief.share(&[half.high_wins, half.high_ties])),
            "low": Share => brief.row.result.hi_lo.map_or(Cell::Empty, |half| brief.share(&[half.low_wins, half.low_ties])),
        }
        [if !layout.variant.is_hi_lo()] {
            "ties": Share => brief.share(&[brief.row.result.ties]),
        }
        [if layout.has_pots] {
            "payout": Real => brief.row.result.payout.map_or(Cell::Empty, Cell::Real),
        }
        [if layout.is_file && !layout.has_pots] {
            "margin": Share => brief.row.result.margin.map_or(Cell::Empty, Cell::Real),
        }
        [if layout.is_file && layout.has_pots] {
            "margin": Real => brief.margin_in_chips().map_or(Cell::Empty, Cell::Real),
        }
    }
}

impl BriefRow {
    /// `rows` are those of one deal.
    fn all(rows: Vec<EquityRow>, layout: BriefLayout) -> impl Iterator<Item = Self> {
        let all_chips = all_chips(&rows);
        rows.into_iter().map(move |row| Self { row, layout, all_chips })
    }

    fn margin_in_chips(&self) -> Option<f64> {
        Some(self.row.result.margin? * self.all_chips?)
    }

    fn range_cell<'a>(&self, text: &'a str) -> Cell<'a> {
        if self.row.is_holding { Cell::Cards(text) } else { Cell::Text(text) }
    }

    /// The share of the deals that these counts make together.
    fn share(&self, counts: &[Count]) -> Cell<'static> {
        Cell::Real(counts.iter().map(|count| count.to_f64()).sum::<f64>() / self.row.result.deals())
    }
}

fn shortened(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        return text.to_owned();
    }
    String::from_iter(text.chars().take(width - 3)) + "..."
}
