//! A data set of the show's own games, in which tiles may stay unused.

use super::draw::{Dataset, DatasetRow, MOST_ROWS, hold_out, shuffled_row};
use super::options::{DatasetError, DatasetOptions};
use super::sample::Pair;
use crate::arithmetic::countdown::{GameChoice, best_solution, level_of};
use crate::arithmetic::puzzles::Game;
use crate::columns;
use crate::sweep::{Cancelled, Progress, Random, threads};
use crate::table::Cell;

const ROWS_PER_JOB: usize = 64;

impl Dataset {
    /// Draws among the games of `choice`. The sizes, targets and exclusions of `options` play no part.
    pub(crate) fn draw_countdown(
        choice: &GameChoice,
        options: &DatasetOptions,
        progress: &Progress,
    ) -> Result<Self, DatasetError> {
        if options.count > MOST_ROWS {
            return Err(DatasetError::TooManyGames {
                solvable: true,
                wanted: options.count,
                most: MOST_ROWS,
            });
        }
        let mut random = Random::new(options.seed);
        let unsolvable = options.unsolvable.of(options.count);
        let mut rows = Vec::new();
        for (solvable, wanted) in [(true, options.count - unsolvable), (false, unsolvable)] {
            if wanted == 0 {
                continue;
            }
            let games = if solvable {
                choice.needing(|tiles| options.wants(level_of(tiles)))
            } else {
                choice.unsolvable()
            };
            if wanted > games.count() {
                return Err(DatasetError::TooManyGames { solvable, wanted, most: games.count() });
            }
            for (hand, target) in games.shuffled(Random::new(random.seed())).take(wanted) {
                progress.check()?;
                rows.push(shuffled_row(&Pair { hand, target }, &mut random));
            }
        }
        hold_out(&mut rows, options.test, options.hold_out, Random::new(random.seed()))?;
        solve(&mut rows[..options.count - unsolvable], progress)?;
        random.choose(&mut rows, options.count);
        Ok(Self { rows })
    }
}

fn solve(rows: &mut [DatasetRow], progress: &Progress) -> Result<(), Cancelled> {
    let game = Game::countdown();
    progress.start(rows.len() as u64);
    threads::try_map(rows.chunks_mut(ROWS_PER_JOB), |job| -> Result<(), Cancelled> {
        progress.check()?;
        for row in job.iter_mut() {
            let solution = best_solution(game.solver(), &row.hand(), row.target);
            row.level = Some(level_of(solution.card_count()));
            row.solution = Some(solution);
        }
        progress.advance(job.len() as u64);
        Ok(())
    })?;
    Ok(())
}

/// A row of such a set, with its own columns.
pub(crate) struct CountdownRow<'a>(pub(crate) &'a DatasetRow);

columns! {
    CountdownRow<'_> as countdown {
        let row = countdown.0;
        "nums": List => Cell::List(&row.plain_numbers()),
        "target": Label => Cell::whole(row.target.get()),
        "split": Text => Cell::Text(row.split.name()),
        "solvable": Bool => Cell::Bool(row.solution.is_some()),
        "solution": Text => Cell::text_or_empty(row.solution.as_ref()),
        "tiles_needed": Count => row.solution.as_ref().map_or(Cell::Empty, |solution| Cell::count(solution.card_count())),
        "level": Text => Cell::text_or_empty(row.level.as_ref()),
    }
}
