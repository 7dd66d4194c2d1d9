//! Each command as one struct: its options, their defaults and checks, and the rows that it gives.
//!
//! A front end fills a request in, and gives it an [`Output`] for its rows and [`Remarks`] for its warnings.
//! It decides nothing else, so all front ends agree. With the feature `serde`, `run` does so by name.
//!
//! ```
//! use cardsweep::request::{Remarks, Request, TextTable, poker};
//! use cardsweep::sweep::Progress;
//!
//! let mut request = poker::Equity::default();
//! request.ranges = vec!["AhKh".into(), "QQ".into()];
//! request.board = Some("Ks7h2d".parse()?);
//!
//! let mut table = TextTable::default();
//! request.run(&mut table, &Remarks::new(&|remark| eprintln!("{remark}")), &Progress::new())?;
//! assert_eq!(table.column("combos"), ["1", "6"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The doc comment of an option is also its `--help`, where brackets and tags are plain text.
#![allow(rustdoc::broken_intra_doc_links, rustdoc::invalid_html_tags)]

mod amounts;
pub mod countdown;
#[cfg(feature = "history")]
mod history;
mod message;
#[cfg(feature = "serde")]
mod named;
pub mod omaha;
mod output;
pub mod poker;
#[cfg(feature = "serde")]
mod read;
mod sheets;
pub mod tournament;
mod training;
pub mod twenty_four;
#[doc(hidden)]
pub mod values;

pub use amounts::{Amount, AmountError, Amounts};
#[cfg(feature = "history")]
pub use history::{History, HistoryGrouping};
pub use message::{Error, ErrorKind, Message, Part, Remark, Remarks};
#[cfg(feature = "serde")]
pub use named::{from_options, run};
pub use output::{Output, RowStream, TextTable};
pub use sheets::{SheetOptions, SheetRequest, write_sheets};
pub use training::{DatasetRequest, Layout, Prompt, RowForm, TrainingOptions};

use crate::sweep::Progress;

/// A command, with its options.
pub trait Request {
    /// Checks the options, does the work, and gives `output` its rows.
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error>;
}
