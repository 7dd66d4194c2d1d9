//! Values that the options of several commands take.

pub use crate::table::excerpt;

/// A whole number from 1 up, as in `1000`, `1,000`, `1_000` or `1e3`.
pub fn positive(text: &str) -> Result<usize, &'static str> {
    match whole_number(&text.replace([',', '_'], "")) {
        Some(number @ 1..) => Ok(number),
        _ => Err("use a whole number from 1 up"),
    }
}

fn whole_number(text: &str) -> Option<usize> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let scale = 10usize.checked_pow(exponent.parse().ok()?)?;
    digits.parse::<usize>().ok()?.checked_mul(scale)
}

/// In a list of amounts with these between them, a comma can only mark thousands.
pub(super) const CLEAR_SEPARATORS: [char; 3] = ['|', '｜', ';'];

/// Whether `text` is a number with a comma before each three digits.
pub(super) fn is_grouped(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(',') else { return false };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let starts_well = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    starts_well && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
}

/// Any number of 64 bits.
pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

/// Lets clap and serde read an enum by the names of its variants. Names after the first are not shown.
macro_rules! choices {
    ($type:ident { $($variant:ident: $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        #[cfg(feature = "clap")]
        impl clap::ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
                Some(match self {
                    $(Self::$variant => clap::builder::PossibleValue::new($name)$(.alias($alias))*,)+
                })
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
                $crate::request::read::parsed(value, |text| match text.to_lowercase().as_str() {
                    $($name $(| $alias)* => Ok(Self::$variant),)+
                    _ => Err(format!("use one of {}, not {text:?}", [$($name),+].join(", "))),
                })
            }
        }
    };
}

pub(super) use choices;

/// Why a value from another language is no poker card.
pub fn not_a_card(value: impl std::fmt::Display) -> String {
    format!("{value} is not a card: use a whole number from 0 to 51, or text such as 'As'")
}
