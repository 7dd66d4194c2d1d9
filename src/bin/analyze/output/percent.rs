//! One value of a row, and how people like to read numbers.

use std::fmt::{Display, Write};

/// A value with enough of its meaning that each format can show it well.
#[derive(Clone, Copy)]
pub enum Cell<'a> {
    /// It does not apply.
    Empty,
    Bool(bool),
    /// A number that names something, such as a rank or a place.
    Label(u64),
    Count(u128),
    /// A fraction of 1, which a table shows as a percentage.
    Share(f64),
    /// The same, and a table draws a bar beside it.
    Bar(f64),
    /// Files get every digit; a table gets this many decimals.
    Real(f64, usize),
    /// A number that prints itself.
    Number(&'a dyn Display),
    Text(&'a dyn Display),
    /// Text that needs no formatting, which is quicker.
    Name(&'a str),
    /// Text made of poker cards, whose suits a terminal shows as symbols.
    Cards(&'a str),
    /// The user's own text, which must stay text in a spreadsheet.
    Passed(&'a str),
    /// The same from a JSON file: the value as it was written, and as text.
    PassedJson {
        value: &'a str,
        text: &'a str,
    },
}

impl<'a> Cell<'a> {
    pub fn text_or_empty(text: Option<&'a impl Display>) -> Self {
        text.map_or(Self::Empty, |text| Self::Text(text))
    }

    /// `part` of `whole`, which does not apply if there is no whole.
    pub fn ratio(part: u64, whole: u64, kind: fn(f64) -> Self) -> Self {
        if whole == 0 { Self::Empty } else { kind(part as f64 / whole as f64) }
    }

    /// Appends the value as a file holds it. A float gets the shortest digits that read back exactly.
    #[inline(always)]
    pub(super) fn write_plain(&self, out: &mut String) {
        let _ = match *self {
            Self::Empty => Ok(()),
            Self::Bool(truth) => out.write_str(if truth { "true" } else { "false" }),
            Self::Label(number) => out.write_str(itoa::Buffer::new().format(number)),
            Self::Count(count) => out.write_str(itoa::Buffer::new().format(count)),
            Self::Share(real) | Self::Bar(real) | Self::Real(real, _) => write!(out, "{real}"),
            Self::Number(text) | Self::Text(text) => write!(out, "{text}"),
            Self::Name(text) | Self::Cards(text) | Self::Passed(text) | Self::PassedJson { text, .. } => {
                out.write_str(text)
            }
        };
    }

    pub(super) fn is_text(self) -> bool {
        matches!(
            self,
            Self::Text(_) | Self::Name(_) | Self::Cards(_) | Self::Passed(_) | Self::PassedJson { .. }
        )
    }
}

/// A number that is not negative, with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    let mut end = digits.find('.').unwrap_or(digits.len());
    while end > 3 {
        end -= 3;
        digits.insert(end, ',');
    }
    digits
}

/// A percentage with two decimals, or as many more as it takes to tell it from 0% and 100%.
pub fn percent(share: f64) -> String {
    let telling = if share < 0.5 { share } else { 10.0 * (1.0 - share) };
    let decimals =
        if telling > 0.0 { (-(100.0 * telling).log10().floor() + 1.0).clamp(2.0, 9.0) } else { 2.0 };
    format!("{:.*}%", decimals as usize, 100.0 * share)
}
