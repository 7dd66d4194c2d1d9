//! `icm` and `holdem push-fold`: the commands for a tournament.

use super::amounts::{Amount, Amounts, has_three_decimals};
use super::poker::{RangeText, TwoCardGame};
#[cfg(feature = "serde")]
use super::read;
use super::values::{choices, excerpt};
use super::{Error, Output, Remarks, Request};
use crate::poker::StartingHand;
use crate::sweep::Progress;
use crate::table::Row;
use crate::tournament::{Charts, Decision, HandRow, IcmRow, SeatRow, Table};

/// `icm`: what each stack is worth in prize money.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Icm {
    /// The chips of each player who is left, as in 5000,3000,2000
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    pub stacks: Option<Amounts>,

    /// The prizes that are still to be won, from the winner's down, as in 50,30,20
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    pub prizes: Amounts,
}

impl Icm {
    /// A row for each player.
    #[doc(hidden)]
    pub fn rows(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<Vec<IcmRow>, Error> {
        let prizes = self.prizes.values("prizes", remarks);
        let rows = IcmRow::all(&listed("stacks", &self.stacks, remarks), &prizes, progress)?;
        warn_of_rising(&prizes, remarks);
        Ok(rows)
    }

    /// The stack in a file's row, which has these `cells`. A spreadsheet puts semicolons between them where a comma
    /// marks decimals.
    #[doc(hidden)]
    pub fn stack_in(
        text: &str,
        cells: &[impl AsRef<str>],
        delimiter: Option<u8>,
        remarks: &Remarks<'_>,
    ) -> Result<f64, Error> {
        let text = text.trim();
        let is_total =
            |cell: &str| TOTALS.contains(&cell.trim().trim_end_matches(':').to_lowercase().as_str());
        if text.is_empty() {
            return Err(Error::value("the stack is missing"));
        } else if cells.iter().any(|cell| is_total(cell.as_ref())) {
            return Err(Error::value("this seems to be the total, and no player; take the row out"));
        }
        let has_decimal_comma = delimiter == Some(b';') || text.parse::<Amount>().is_err();
        let number = if has_decimal_comma { text.replace(',', ".") } else { text.to_owned() };
        if has_three_decimals(&number) && delimiter == Some(b';') {
            return Err(Error::value(
                "in a file with semicolons, the stack's mark could be for thousands or decimals; leave it out",
            ));
        } else if has_three_decimals(&number) {
            remarks
                .warn_once("points", || "a point in a stack marks decimals, and never thousands".to_owned());
        }
        match number.parse().map_err(Error::value)? {
            Amount(stack) if stack > 0.0 => Ok(stack),
            Amount(stack) => Err(Error::value(format_args!(
                "the stack is {stack}, but must be above 0; leave out those who are out"
            ))),
        }
    }
}

/// What a row that adds up the others may be called.
const TOTALS: [&str; 7] = ["total", "totals", "grand total", "sum", "summe", "gesamt", "合计"];

impl Request for Icm {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        output.begin(IcmRow::COLUMNS)?;
        Ok(output.rows(self.rows(remarks, progress)?)?)
    }
}

fn listed(option: &str, amounts: &Option<Amounts>, remarks: &Remarks<'_>) -> Vec<f64> {
    amounts.as_ref().map(|amounts| amounts.values(option, remarks)).unwrap_or_default()
}

fn warn_of_rising(prizes: &[f64], remarks: &Remarks<'_>) {
    if let Some(index) = prizes.windows(2).position(|pair| pair[0] < pair[1]) {
        remarks.warn_of_options(&format!(
            "place {} pays more than place {}; --prizes begins with the winner's, and each comma starts another",
            index + 2,
            index + 1
        ));
    }
}

/// `holdem push-fold`: which hands to push, and which to call with, when stacks are short.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct PushFold {
    /// 2 to 10 stacks before anything is posted, in the order of action: the last two are the blinds
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    pub stacks: Amounts,

    /// The prizes that are still to be won, from the winner's down [default: play for chips]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    pub prizes: Option<Amounts>,

    /// The small and the big blind, as in 400,800; all amounts are then chips [default: they are big blinds]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SMALL,BIG", allow_hyphen_values = true))]
    pub blinds: Option<Amounts>,

    /// The ante that every seat pays
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_hyphen_values = true))]
    pub ante: Option<Amount>,

    /// The ante that the big blind pays for the table
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_hyphen_values = true))]
    pub bb_ante: Option<Amount>,

    /// The stacks at other tables, for --prizes
    #[cfg_attr(feature = "clap", arg(long, value_name = "LIST", allow_hyphen_values = true))]
    pub others: Option<Amounts>,

    /// Keep the decisions of this seat: a number from 1, or a position such as BTN
    #[cfg_attr(feature = "clap", arg(long, value_name = "SEAT", allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::text_or_none"))]
    pub seat: Option<String>,

    /// Keep the calls of this seat's push
    #[cfg_attr(feature = "clap", arg(long, value_name = "SEAT", allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::text_or_none"))]
    pub against: Option<String>,

    /// Keep this hand, as in AJo, or those of a range
    #[cfg_attr(feature = "clap", arg(long, value_name = "HAND"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::cards_or_none"))]
    pub hand: Option<RangeText>,

    /// What gets a row: each hand of each decision, each decision's range, or each seat
    #[cfg_attr(feature = "clap", arg(long, default_value = "hand", ignore_case = true))]
    pub by: PushFoldGrouping,
}

/// What gets a row of [`PushFold`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PushFoldGrouping {
    /// Each starting hand in each decision.
    #[default]
    Hand,
    /// Each decision.
    Range,
    /// Each seat.
    Seat,
}

choices!(PushFoldGrouping { Hand: "hand", Range: "range", Seat: "seat" });

/// A solved table, with only the decisions and seats that were asked for.
#[doc(hidden)]
pub struct PushFoldAnswer {
    pub table: Table,
    pub charts: Charts,
    pub hands: Vec<StartingHand>,
}

impl PushFold {
    /// What a reader of its charts must be told.
    pub const LEFT_OUT: &str = "The model leaves out a second caller, smaller raises, and later hands.";

    #[doc(hidden)]
    pub fn solve(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<PushFoldAnswer, Error> {
        let table = self.table(remarks)?;
        let (seat, against) = self.chosen_seats(&table)?;
        let hands = self.hands(remarks)?;
        warn_of_rising(&table.prizes, remarks);
        let deep_stacks = table.stacks.iter().filter(|&&stack| stack > DEEP_STACK).count();
        if self.blinds.is_none() && 2 * deep_stacks >= table.stacks.len() {
            remarks.warn_of_options("the stacks are read as big blinds; if they are chips, add --blinds");
        }

        let mut charts = Charts::solve(&table, progress)?;
        if !charts.is_solved {
            let regret = charts.seats.iter().map(|row| row.regret).fold(0.0, f64::max);
            remarks.warn(format_args!(
                "no equilibrium was reached: a seat could add {regret:.2e} by playing otherwise, and the aim is {:.2e}",
                table.allowed_regret()
            ));
        }
        charts.seats.retain(|row| seat.is_none_or(|seat| row.seat.number == seat));
        charts.decisions.retain(|decision| {
            seat.is_none_or(|seat| decision.seat.number == seat)
                && against
                    .is_none_or(|against| decision.against.is_some_and(|pusher| pusher.number == against))
        });
        Ok(PushFoldAnswer { table, charts, hands })
    }

    /// The same, if the options leave whole charts.
    #[doc(hidden)]
    pub fn for_a_page(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<PushFoldAnswer, Error> {
        if self.hand.is_some() || self.by == PushFoldGrouping::Seat {
            return Err(Error::options(
                "a page has whole charts; leave out --hand and --by, or write to FILE.csv",
            ));
        }
        self.solve(remarks, progress)
    }

    fn table(&self, remarks: &Remarks<'_>) -> Result<Table, Error> {
        let mut table = Table::new(self.stacks.values("stacks", remarks));
        if let Some(blinds) = &self.blinds {
            let [small, big] = blinds.values("blinds", remarks)[..] else {
                return Err(Error::options("--blinds takes the small and the big blind, as in 400,800"));
            };
            (table.small_blind, table.big_blind) = (small, big);
        }
        table.ante = self.ante.unwrap_or_default().0;
        table.big_blind_ante = self.bb_ante.unwrap_or_default().0;
        table.prizes = listed("prizes", &self.prizes, remarks);
        table.others = listed("others", &self.others, remarks);
        if table.prizes.is_empty() && self.prizes.is_some() {
            return Err(Error::options("--prizes is empty; to play for chips, leave it out"));
        } else if table.prizes.is_empty() && !table.others.is_empty() {
            return Err(Error::options(
                "--others needs --prizes; stacks at other tables matter only to those",
            ));
        }
        table.check()?;
        Ok(table)
    }

    /// The numbers of `seat` and `against`.
    fn chosen_seats(&self, table: &Table) -> Result<(Option<usize>, Option<usize>), Error> {
        let find = |option: &str, name: &Option<String>| {
            name.as_deref()
                .map(|name| seat_called(name, table).map_err(|error| error.in_option(option)))
                .transpose()
        };
        let (seat, against) = (find("seat", &self.seat)?, find("against", &self.against)?);
        if against.is_some_and(|against| against >= seat.unwrap_or(table.stacks.len())) {
            return Err(Error::options(
                "--against names the pusher, who must act before the seat that calls",
            ));
        } else if against.is_some() && self.by == PushFoldGrouping::Seat {
            return Err(Error::options("--against chooses decisions, and --by seat lists none"));
        }
        Ok((seat, against))
    }

    fn hands(&self, remarks: &Remarks<'_>) -> Result<Vec<StartingHand>, Error> {
        let Some(hand) = &self.hand else { return Ok(StartingHand::all().collect()) };
        if self.by != PushFoldGrouping::Hand {
            return Err(Error::options("--hand chooses among the rows of --by hand"));
        }
        let range = hand.holdings(TwoCardGame::Holdem, remarks).map_err(|error| error.in_option("hand"))?;
        Ok(StartingHand::all().filter(|&hand| range.share_of(hand) > 0.0).collect())
    }
}

/// In big blinds. Nobody asks whether to push so many.
const DEEP_STACK: f64 = 200.0;

/// The number of a seat, from that or its position.
fn seat_called(name: &str, table: &Table) -> Result<usize, Error> {
    let positions = Vec::from_iter((0..table.stacks.len()).map(|index| table.position(index).to_string()));
    let spelled = name.trim().to_uppercase();
    let number = match spelled.as_str() {
        "UTG" => Some(1),
        // Heads-up, the small blind has the button.
        "BTN" | "BU" | "BUTTON" => Some((positions.len() - 2).max(1)),
        _ => positions.iter().position(|position| *position == spelled).map(|index| index + 1),
    };
    number.or(spelled.parse().ok()).filter(|number| (1..=positions.len()).contains(number)).ok_or_else(|| {
        Error::value(format_args!(
            "there is no seat '{}'; use 1 to {}, or one of {}",
            excerpt(name),
            positions.len(),
            positions.join(", ")
        ))
    })
}

impl Request for PushFold {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        output.begin(match self.by {
            PushFoldGrouping::Hand => HandRow::COLUMNS,
            PushFoldGrouping::Range => Decision::COLUMNS,
            PushFoldGrouping::Seat => SeatRow::COLUMNS,
        })?;
        let PushFoldAnswer { charts, hands, .. } = self.solve(remarks, progress)?;
        Ok(match self.by {
            PushFoldGrouping::Hand => output.rows(
                charts.decisions.iter().flat_map(|decision| hands.iter().map(|&hand| decision.row(hand))),
            ),
            PushFoldGrouping::Range => output.rows(charts.decisions),
            PushFoldGrouping::Seat => output.rows(charts.seats),
        }?)
    }
}
