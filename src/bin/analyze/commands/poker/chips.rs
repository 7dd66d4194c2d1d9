//! `--put-in` and `--folded`, and the columns of those names.

use cardsweep::poker::Pots;
use cardsweep::table::{Cell, CellSink, Column, Row};

use super::chip_list::ChipList;
use crate::commands::fields::{FOLDED, PUT_IN};
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, Record};

#[derive(clap::Args)]
pub struct ChipOptions {
    /// Each player's chips, as in 718,138,400, for side pots; with --input, for rows that have none
    #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
    put_in: Option<ChipList>,
    /// The chips of each player who folded, as in 10,5
    #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
    folded: Option<ChipList>,
}

impl ChipOptions {
    /// The pots of the deal on the command line, if it has any.
    pub fn pots(&self) -> Outcome<Option<Pots>> {
        self.check(false)?;
        let Some(put_in) = &self.put_in else { return Ok(None) };
        let folded = self.folded.clone().unwrap_or_default();
        Ok(Some(Pots::new(&put_in.amounts, &folded.amounts).map_err(Failure::argument)?))
    }

    pub fn for_file(&self, input: &Input) -> Outcome<FileChips<'_>> {
        self.check(input.has(&PUT_IN))?;
        Ok(FileChips { options: self, has_pots: self.put_in.is_some() || input.has(&PUT_IN) })
    }

    fn check(&self, has_column: bool) -> Outcome {
        match (&self.put_in, &self.folded) {
            (None, Some(_)) if !has_column => {
                return Err(Failure::argument(
                    "--folded needs --put-in, the chips of those who are still in",
                ));
            }
            (Some(put_in), Some(folded)) if may_mark_thousands(folded, put_in) => {
                console::say(
                    "warning: each comma in --folded starts another player's chips; none marks thousands",
                );
            }
            _ => {}
        }
        Ok(())
    }
}

/// A comma that marks thousands in `put_in` shows as an amount too many. In `folded` any number of amounts
/// will do, so the only sign is that nobody can have folded with more than the most that was put in.
fn may_mark_thousands(folded: &ChipList, put_in: &ChipList) -> bool {
    folded.least_joined.is_some_and(|joined| put_in.amounts.iter().any(|&amount| amount >= joined))
}

/// Where the rows of one file get their chips.
pub struct FileChips<'a> {
    options: &'a ChipOptions,
    /// Whether the result has the column `payout`.
    pub has_pots: bool,
}

impl FileChips<'_> {
    pub fn pots_of(&self, row: &Record<'_>) -> Result<Option<Pots>, BadRow> {
        let own_put_in = row.parse::<ChipList>(&PUT_IN)?.filter(|list| !list.amounts.is_empty());
        if !self.has_pots {
            // In a file without chips, `folded` means something else.
            return match own_put_in {
                Some(_) => Err("the file's first rows lack put_in, so the result has no payout; give \
                                the first row that key, if only as null"
                    .into()),
                None => Ok(None),
            };
        }
        let own_folded = row.parse::<ChipList>(&FOLDED)?;
        let Some(put_in) = own_put_in.as_ref().or(self.options.put_in.as_ref()) else {
            return match own_folded {
                Some(folded) if folded.amounts.iter().any(|&chips| chips > 0) => {
                    Err("there are folded chips, but put_in is empty".into())
                }
                _ => Ok(None),
            };
        };
        if own_folded.as_ref().is_some_and(|folded| may_mark_thousands(folded, put_in)) {
            return Err("folded: a comma could mark thousands or another player; write 1500, or 1|500".into());
        }
        let folded = own_folded.as_ref().or(self.options.folded.as_ref());
        Ok(Some(Pots::new(&put_in.amounts, folded.map_or(&[], |folded| &folded.amounts))?))
    }
}

/// A row of a file in which other rows may have a `payout`, as their last cell.
pub struct FileRow<R> {
    pub row: R,
    pub lacks_payout: bool,
}

impl<R: Row> Row for FileRow<R> {
    const COLUMNS: &'static [Column] = R::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        self.row.write(sink);
        if self.lacks_payout {
            sink.push(Cell::Empty);
        }
    }
}
