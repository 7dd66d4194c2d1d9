//! What a column is called, and what it holds.

use std::borrow::Cow;

/// What the values of a column are. Any of them may also be [`Cell::Empty`](super::Cell::Empty).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColumnType {
    /// True or false.
    Bool,
    /// A whole number that names something, such as a place or a target.
    Label,
    /// How many there are: a whole number or, where things are counted by weight, a real one.
    Count,
    /// A fraction of 1, which people read as a percentage.
    Share,
    /// Any other real number.
    Real,
    /// Text that the library wrote.
    Text,
    /// Text that may come from the user, and must stay text in a spreadsheet.
    UserText,
    /// Some whole numbers, as a [`Cell::List`](super::Cell::List).
    List,
    /// Text that is JSON already. A file of JSON holds it as the value that it spells.
    Json,
}

impl ColumnType {
    /// Whether it is text of either kind.
    pub const fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::UserText)
    }
}

/// One column of a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    name: Cow<'static, str>,
    kind: ColumnType,
    is_charted: bool,
    decimals: usize,
}

impl Column {
    /// A column whose name is known in advance.
    pub const fn new(name: &'static str, kind: ColumnType) -> Self {
        Self { name: Cow::Borrowed(name), kind, is_charted: false, decimals: 2 }
    }

    /// A column whose name is made at run time.
    pub fn named(name: String, kind: ColumnType) -> Self {
        Self { name: Cow::Owned(name), kind, is_charted: false, decimals: 2 }
    }

    /// Marks a share as the one to draw as a bar.
    #[must_use]
    pub const fn charted(mut self) -> Self {
        self.is_charted = true;
        self
    }

    /// Sets how many decimals of a real number people need; without this, two.
    #[must_use]
    pub const fn with_decimals(mut self, decimals: usize) -> Self {
        self.decimals = decimals;
        self
    }

    /// Its name in a header.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it holds.
    pub const fn kind(&self) -> ColumnType {
        self.kind
    }

    /// Whether it is worth drawing as a bar.
    pub const fn is_charted(&self) -> bool {
        self.is_charted
    }

    /// How many decimals of a real number to show a person. A file gets them all.
    pub const fn decimals(&self) -> usize {
        self.decimals
    }
}
