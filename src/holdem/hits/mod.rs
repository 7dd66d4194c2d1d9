//! How a range hits a board: the made hands and draws that its holdings have there.
//!
//! ```
//! use cardsweep::cards::CardSet;
//! use cardsweep::holdem::hits::{HandClass, Hits};
//! use cardsweep::sweep::Progress;
//!
//! let hits = Hits::new(&"QQ+, AK".parse()?, "Ks 7h 2d".parse()?, CardSet::EMPTY)?;
//! assert_eq!(hits.by_class(&Progress::new())?.combos(HandClass::TopPair), 12.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod class;
mod filter;
mod study;

pub use class::{ClassChoice, ClassError, ClassSet, HandClass};
pub use filter::{RangeFilter, RangeTextRow};
pub use study::{
    ClassCounts, ClassRow, FlopHits, Hits, HitsError, HoldingHit, StartingHandHits, by_starting_hand,
};
