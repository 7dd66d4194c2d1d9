//! Reading a list of amounts of chips, in which a comma may also be meant to mark thousands.

use std::str::FromStr;

use crate::input::excerpt;

/// Between these, a comma can only mark thousands.
const CLEAR_SEPARATORS: [char; 3] = ['|', '｜', ';'];

/// Such as `718,138`, `718 138`, `[718, 138]` or `1,500|138`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChipList {
    pub amounts: Vec<u64>,
    /// The least amount that two neighbours would make, if the comma between them marks thousands.
    pub least_joined: Option<u64>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChipError {
    #[error("'{0}' is not a whole number of chips; count in the smallest chip, as in 150,75")]
    NotWhole(String),
    #[error("'{0}' seems to mark thousands; write 1000,2500 or 1,000|2,500")]
    Thousands(String),
    #[error("an amount is missing from '{0}'")]
    Gap(String),
}

impl FromStr for ChipList {
    type Err = ChipError;

    fn from_str(text: &str) -> Result<Self, ChipError> {
        let text = text.trim();
        let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text).trim();
        let mut list = Self::default();
        if text.is_empty() {
            return Ok(list);
        }
        if text.contains(CLEAR_SEPARATORS) {
            for item in text.split(CLEAR_SEPARATORS).map(str::trim) {
                let digits = if is_grouped(item) { item.replace(',', "") } else { item.to_owned() };
                list.amounts.push(amount(&digits, text)?);
            }
            return Ok(list);
        }
        if text.split(',').any(|item| item.trim().is_empty()) {
            return Err(ChipError::Gap(excerpt(text)));
        }
        for word in text.split_whitespace() {
            let items = Vec::from_iter(word.split(',').filter(|item| !item.is_empty()));
            for item in &items {
                list.amounts.push(amount(item, text)?);
            }
            for pair in items.windows(2).filter(|pair| is_grouped(&pair.join(","))) {
                let joined = amount(&pair.concat(), text)?;
                list.least_joined = Some(list.least_joined.map_or(joined, |least| least.min(joined)));
            }
        }
        Ok(list)
    }
}

/// Whether `text` is a number with a comma before each three digits.
fn is_grouped(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(',') else { return false };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let starts_well = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    starts_well && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
}

/// One item of `list`.
fn amount(item: &str, list: &str) -> Result<u64, ChipError> {
    // pandas writes 718 as `718.0`, but `1.000` is a thousand in much of the world.
    let digits = item.strip_suffix(".0").or_else(|| item.strip_suffix(".00")).unwrap_or(item);
    if item.is_empty() {
        Err(ChipError::Gap(excerpt(list)))
    } else if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Err(ChipError::NotWhole(excerpt(item)))
    } else if digits.len() > 1 && digits.starts_with('0') {
        Err(ChipError::Thousands(excerpt(list)))
    } else {
        // Only too many digits can fail here, and the pots refuse that many chips by name.
        Ok(digits.parse().unwrap_or(u64::MAX))
    }
}
