//! The chips of a deal, and reading a list of amounts, in which a comma or a space may also be meant to mark thousands.

use std::str::FromStr;

use super::game::GivenDeal;
use crate::poker::{PotError, Pots};
use crate::request::values::{CLEAR_SEPARATORS, excerpt, is_grouped};
use crate::request::{Error, Remarks};

/// The chips that a deal is played for.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct ChipOptions {
    /// Each player's chips, as in 718,138,400, for side pots; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, value_name = "CHIPS", allow_hyphen_values = true))]
    pub put_in: Option<ChipList>,

    /// The chips of each player who folded, as in 10,5
    #[cfg_attr(feature = "clap", arg(long, value_name = "CHIPS", allow_hyphen_values = true))]
    pub folded: Option<ChipList>,

    /// Chips in the main pot that nobody has to match, such as a big-blind ante; leave them out of --put-in
    #[cfg_attr(feature = "clap", arg(long, value_name = "CHIPS", allow_hyphen_values = true))]
    pub dead_money: Option<Chips>,
}

impl ChipOptions {
    /// `rows_have_put_in` says whether many deals follow that bring their own.
    #[doc(hidden)]
    pub fn check(&self, rows_have_put_in: bool, remarks: &Remarks<'_>) -> Result<(), Error> {
        if self.put_in.is_none() && !rows_have_put_in {
            if self.folded.as_ref().is_some_and(|folded| !folded.amounts.is_empty()) {
                return Err(Error::options("--folded needs --put-in, the chips of those who are still in"));
            } else if self.dead_money.is_some_and(|chips| chips.count > 0) {
                return Err(Error::options(
                    "--dead-money needs --put-in, the chips of those who are still in",
                ));
            }
        }
        if let (Some(put_in), Some(folded)) = (&self.put_in, &self.folded)
            && folded.may_mark_thousands(put_in)
        {
            remarks.warn_of_options(
                "each comma or space in --folded starts another player's chips; none marks thousands",
            );
        }
        Ok(())
    }

    /// The pots of the request's own deal, if it has any.
    pub(super) fn pots(&self, remarks: &Remarks<'_>) -> Result<Option<Pots>, Error> {
        self.check(false, remarks)?;
        self.put_in.as_ref().map(|put_in| pots(put_in, self.folded.as_ref(), self.dead_money)).transpose()
    }

    /// The pots of one of many deals.
    pub(super) fn pots_of(&self, deal: &GivenDeal<'_>, remarks: &Remarks<'_>) -> Result<Option<Pots>, Error> {
        let own_put_in = deal.put_in.as_ref().filter(|list| !list.amounts.is_empty());
        if own_put_in.is_some() && !deal.table_has_pots {
            return Err(Error::value(
                "the file's first rows lack put_in, so the result has no payout; give the first row that key, \
                 if only as null",
            ));
        }
        let own_folded = deal.folded.as_ref();
        let Some(put_in) = own_put_in.or(self.put_in.as_ref()) else {
            if own_folded.is_some_and(|folded| folded.amounts.iter().any(|&chips| chips > 0)) {
                return Err(Error::value("there are folded chips, but put_in is empty"));
            } else if deal.dead_money.is_some_and(|chips| chips.count > 0) {
                return Err(Error::value("there is dead money, but put_in is empty"));
            }
            return Ok(None);
        };
        if own_folded.is_some_and(|folded| folded.may_mark_thousands(put_in)) {
            return Err(Error::value(
                "folded: a comma or a space could mark thousands or another player; write 1500, or 1|500",
            ));
        }
        let may_have_decimals = own_folded.is_some_and(|folded| folded.may_have_decimals);
        if may_have_decimals && deal.delimiter == Some(b';') {
            return Err(Error::value(
                "folded: in a file with semicolons, a comma could be a decimal comma or start another player; \
                 count in the smallest chip, as in 1250, or write 12|50",
            ));
        }
        // Spreadsheets write semicolons, and may write tabs, where a comma marks decimals.
        let has_thousands = [own_put_in, own_folded].into_iter().flatten().any(|list| list.has_thousands)
            || deal.dead_money.is_some_and(|chips| chips.has_thousands);
        if may_have_decimals && deal.delimiter == Some(b'\t') || has_thousands && deal.delimiter == Some(b';')
        {
            remarks.warn_once("comma in chips", || {
                "chips are whole numbers, so no comma in them is read as a decimal comma; if one is, count in \
                 the smallest chip"
                    .to_owned()
            });
        }
        pots(put_in, own_folded.or(self.folded.as_ref()), deal.dead_money.or(self.dead_money)).map(Some)
    }
}

fn pots(put_in: &ChipList, folded: Option<&ChipList>, dead_money: Option<Chips>) -> Result<Pots, Error> {
    let folded = folded.map_or(&[][..], |folded| &folded.amounts);
    match Pots::with_dead_money(&put_in.amounts, folded, dead_money.unwrap_or_default().count) {
        Err(error @ PotError::FoldedAboveAll { .. }) => {
            Err(Error::options(&format!("{error}; an ante for the whole table is --dead-money")))
        }
        pots => Ok(pots?),
    }
}

/// One amount of chips. It is parsed from `1500` or `1,500`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chips {
    count: u64,
    /// Whether a comma in it was taken to mark thousands.
    has_thousands: bool,
}

impl From<u64> for Chips {
    fn from(count: u64) -> Self {
        Self { count, has_thousands: false }
    }
}

impl FromStr for Chips {
    type Err = ChipError;

    fn from_str(text: &str) -> Result<Self, ChipError> {
        let text = text.trim();
        let count = lone_amount(text, text).map_err(|_| ChipError::NotOneAmount(excerpt(text)))?;
        Ok(Self { count, has_thousands: text.contains(',') })
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Chips {
    fn deserialize<D: serde::Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        crate::request::read::parsed(value, str::parse)
    }
}

/// Some amounts of chips. They are parsed from `718,138`, `718 138`, `[718, 138]` or `1,500|138`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChipList {
    amounts: Vec<u64>,
    /// The least amount that two neighbours would make, if the comma or space between them marks thousands.
    least_joined: Option<u64>,
    /// Whether two of them stand as `12,50` does.
    may_have_decimals: bool,
    /// Whether a comma in it was taken to mark thousands.
    has_thousands: bool,
}

/// Why some text is no [`ChipList`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChipError {
    /// This amount is not a whole number.
    #[error("'{0}' is not a whole number of chips; count in the smallest chip, as in 150,75")]
    NotWhole(String),
    /// This should be a single amount.
    #[error("'{0}' is not one whole number of chips; count in the smallest chip, as in 1500")]
    NotOneAmount(String),
    /// In this list an amount starts with a zero.
    #[error("'{0}' seems to mark thousands; write 1000,2500 or 1,000|2,500")]
    Thousands(String),
    /// In this list two separators have nothing between them.
    #[error("an amount is missing from '{0}'")]
    Gap(String),
}

impl ChipList {
    /// A mark for thousands in `put_in` shows as an amount too many. In `folded` any number of amounts
    /// will do, so the only sign is that nobody can have folded with more than the most that was put in.
    fn may_mark_thousands(&self, put_in: &Self) -> bool {
        self.least_joined.is_some_and(|joined| put_in.amounts.iter().any(|&amount| amount >= joined))
    }
}

impl From<Vec<u64>> for ChipList {
    fn from(amounts: Vec<u64>) -> Self {
        Self { amounts, ..Self::default() }
    }
}

/// Text as it is typed, or a list of numbers.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for ChipList {
    fn deserialize<D: serde::Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        use serde::de::Error;

        let value = serde_json::Value::deserialize(value)?;
        if let Some(text) = value.as_str() {
            return text.parse().map_err(Error::custom);
        }
        let mut amounts = Vec::new();
        for item in crate::request::read::items(value).map_err(Error::custom)? {
            let refusal = || Error::custom(format_args!("use a whole number from 0 up, not {item}"));
            amounts.push(lone_amount(&item, &item).map_err(|_| refusal())?);
        }
        Ok(amounts.into())
    }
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
            list.has_thousands = text.contains(',');
            for item in text.split(CLEAR_SEPARATORS).map(str::trim) {
                list.amounts.push(lone_amount(item, text)?);
            }
            return Ok(list);
        }
        if text.split(',').any(|item| item.trim().is_empty()) {
            return Err(ChipError::Gap(excerpt(text)));
        }
        let mut before = None;
        for word in text.split_whitespace() {
            let items = Vec::from_iter(word.split(',').filter(|item| !item.is_empty()));
            list.may_have_decimals |= items.len() == 2;
            for item in items {
                list.amounts.push(amount(item, text)?);
                if let Some(before) = before.replace(item)
                    && is_grouped(&format!("{before},{item}"))
                {
                    let joined = amount(&format!("{before}{item}"), text)?;
                    list.least_joined = Some(list.least_joined.map_or(joined, |least| least.min(joined)));
                }
            }
            // Nobody marks thousands with both.
            if word.ends_with(',') {
                before = None;
            }
        }
        Ok(list)
    }
}

/// An item of `list` that stands clearly apart from the others, so that a comma in it marks thousands.
fn lone_amount(item: &str, list: &str) -> Result<u64, ChipError> {
    if is_grouped(item) { amount(&item.replace(',', ""), list) } else { amount(item, list) }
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
