//! One value of a row.

use std::fmt::{self, Display};

/// One value of a row. It prints as a file holds it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Cell<'a> {
    /// The column does not apply to this row.
    Empty,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Integer(u128),
    /// A real number. It prints with the fewest digits that read back exactly.
    Real(f64),
    /// An estimate that has just two decimals, as a number of hundredths.
    Hundredths(u64),
    /// Text.
    Text(&'a str),
    /// Text that is written out only when it is needed, which saves a `String` for each cell.
    Formatted(&'a dyn Display),
    /// Poker cards, spelled as in `As Td`. A terminal may show their suits as symbols.
    Cards(&'a str),
    /// Some whole numbers. They print apart by spaces.
    List(&'a [u64]),
}

impl<'a> Cell<'a> {
    /// A whole number of any unsigned type.
    pub fn whole(number: impl Into<u128>) -> Self {
        Self::Integer(number.into())
    }

    /// A number of things.
    pub fn count(count: usize) -> Self {
        Self::Integer(count as u128)
    }

    /// The text, if there is any.
    pub fn text_or_empty(text: Option<&'a impl Display>) -> Self {
        match text {
            Some(text) => Self::Formatted(text),
            None => Self::Empty,
        }
    }

    /// `part` divided by `whole`, which does not apply if there is no whole.
    pub fn ratio(part: u64, whole: u64) -> Self {
        if whole == 0 { Self::Empty } else { Self::Real(part as f64 / whole as f64) }
    }
}

impl Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => Ok(()),
            Self::Bool(truth) => write!(f, "{truth}"),
            Self::Integer(number) => write!(f, "{number}"),
            Self::Real(number) => write!(f, "{number}"),
            Self::Hundredths(number) => write!(f, "{}.{:02}", number / 100, number % 100),
            Self::Text(text) | Self::Cards(text) => f.write_str(text),
            Self::Formatted(text) => write!(f, "{text}"),
            Self::List(numbers) => {
                for (index, number) in numbers.iter().enumerate() {
                    if index > 0 {
                        f.write_str(" ")?;
                    }
                    write!(f, "{number}")?;
                }
                Ok(())
            }
        }
    }
}

impl fmt::Debug for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}
