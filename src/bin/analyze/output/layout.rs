//! How the rows of one result are to be written.

use std::sync::Arc;

use cardsweep::table::Column;

use super::format::Format;

#[derive(Clone)]
pub struct Layout {
    pub(super) format: Format,
    pub(super) columns: Arc<[Column]>,
    pub(super) terminal: bool,
    /// Whether formulas go unguarded.
    pub raw: bool,
}

impl Layout {
    pub fn new(format: Format, columns: &[Column], terminal: bool) -> Self {
        Self { format, columns: columns.into(), terminal, raw: false }
    }
}
