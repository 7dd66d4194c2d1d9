//! The value of a field, gathered from the cells of one row.

use std::borrow::Cow;

use cardsweep::chat::reply_text;

use super::columns::{FoundBy, Part, Place};
use super::error::{RowError, excerpt};
use super::framing::Framing;
use super::json;
use super::schema::Field;
use super::spelling::{list_items, plain, without_exponents};

/// Reads one field, which the file has, from one row.
pub(super) struct ValueReader<'a> {
    pub(super) field: &'a Field,
    pub(super) place: &'a Place,
    pub(super) framing: Framing,
    pub(super) columns: &'a [String],
    pub(super) cells: &'a [Cow<'a, str>],
}

impl<'a> ValueReader<'a> {
    pub(super) fn read(&self) -> Result<Cow<'a, str>, RowError> {
        let own = match &self.place.parts[..] {
            [part] => self.text_of(part)?,
            parts => self.joined(parts)?.into(),
        };
        if self.place.additions.is_empty() {
            return Ok(own);
        }
        if own.trim().is_empty() {
            return Ok(self.joined(&self.place.additions)?.into());
        }
        let mut additions = Vec::new();
        for part in &self.place.additions {
            additions.push(self.text_of(part)?);
        }
        let value = (self.field.add)(&own, additions.join(" ").trim());
        // After an empty `turn`, the river would be taken for the turn.
        if value.trim() != own.trim()
            && let Some(empty) = additions.iter().position(|text| text.is_empty())
            && let Some(filled) = additions.iter().rposition(|text| !text.is_empty())
            && empty < filled
        {
            let name = |index: usize| self.place.additions[index].name(self.columns);
            return Err(RowError::Gap { empty: name(empty), filled: name(filled) });
        }
        Ok(value.into())
    }

    fn joined(&self, parts: &[Part]) -> Result<String, RowError> {
        let mut texts = Vec::with_capacity(parts.len());
        let mut last_empty = None;
        for part in parts {
            let text = self.text_of(part)?;
            let column = &self.columns[part.column];
            if text.is_empty() {
                last_empty = Some(column);
                continue;
            }
            // Closing up an empty `card_2` or `hand_2` would change the hand, or renumber the players.
            if let Some(empty) = last_empty
                && !self.field.allows_gaps
            {
                return Err(RowError::Gap { empty: empty.clone(), filled: column.clone() });
            }
            if self.place.found_by == FoundBy::Position && (self.field.is_whole)(&text) {
                return Err(RowError::WholeInOneColumn { field: self.field.name(), column: column.clone() });
            }
            texts.push(text);
        }
        Ok((self.field.join)(&texts))
    }

    fn text_of(&self, part: &Part) -> Result<Cow<'a, str>, RowError> {
        let cell: &'a str = &self.cells[part.column];
        if self.framing.is_json() {
            return self.json_text(cell, part);
        }
        if self.framing == Framing::BareLines && cell.contains(';') {
            return Ok(self.cell_text(&cell.replace(';', " "))?.into_owned().into());
        }
        self.cell_text(cell.trim())
    }

    fn json_text(&self, mut value: &'a str, part: &Part) -> Result<Cow<'a, str>, RowError> {
        if let Some(keys) = &part.keys {
            value = json::within(value, keys).unwrap_or("null");
        }
        if self.field.is_free_text
            && let Cow::Owned(reply) = reply_text(value)?
        {
            return Ok(reply.into());
        }
        if let Some(items) = json::items(value) {
            return Ok(self.list_text(&items)?.into());
        }
        match json::text(value) {
            Cow::Borrowed(text) => self.cell_text(text),
            Cow::Owned(text) => Ok(self.cell_text(&text)?.into_owned().into()),
        }
    }

    fn cell_text<'c>(&self, cell: &'c str) -> Result<Cow<'c, str>, RowError> {
        if self.field.is_free_text
            && let Cow::Owned(reply) = reply_text(cell)?
        {
            return Ok(reply.into());
        }
        match list_items(self.field, cell) {
            Some(items) => Ok(self.list_text(&items)?.into()),
            None => Ok(without_exponents(self.field, cell)),
        }
    }

    fn list_text(&self, items: &[Cow<'_, str>]) -> Result<String, RowError> {
        let items: Vec<Cow<'_, str>> = items.iter().map(|item| plain(self.field, item)).collect();
        // A list under `hand_1` is all one player's.
        if self.place.parts.len() > 1 && self.place.found_by != FoundBy::Choice {
            return Ok(items.join(" "));
        }
        let mut values = Vec::from_iter(items.iter().filter(|item| (self.field.is_whole)(item)));
        if !values.is_empty() && !self.field.has_whole_parts {
            values = items.iter().collect();
        }
        if let [first, second, ..] = values[..] {
            let field = self.field.name();
            return Err(RowError::SeveralValues { field, first: excerpt(first), second: excerpt(second) });
        }
        Ok((self.field.join)(&items))
    }
}
