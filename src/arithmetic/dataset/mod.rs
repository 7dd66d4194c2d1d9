//! Data sets of puzzles, for training and testing models. `docs/data-sets.md` describes the draw.
//!
//! ```
//! use cardsweep::arithmetic::dataset::{Dataset, DatasetOptions, HoldOut, Split};
//! use cardsweep::arithmetic::puzzles::Game;
//! use cardsweep::sweep::Progress;
//!
//! let options = DatasetOptions::new(200, 7)
//!     .with_sizes("3..4".parse()?)
//!     .with_targets("1..100".parse()?)
//!     .with_test("0.1".parse()?, HoldOut::Numbers);
//! let dataset = Dataset::draw(&Game::classic(), &options, &Progress::new())?;
//! assert_eq!(dataset.rows.iter().filter(|row| row.split == Split::Test).count(), 20);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod countdown;
mod draw;
mod options;
mod prompt;
mod sample;

pub(crate) use countdown::CountdownRow;
pub use draw::{Dataset, DatasetRow, Split};
pub use options::{DatasetError, DatasetOptions, HandSizes, HoldOut, Share};
pub(crate) use prompt::{ChatPrompt, TextPrompt, VerlRow};
pub use prompt::{Template, TemplateError};
