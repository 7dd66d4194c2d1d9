//! Finding a command's fields among a file's columns, however their names are spelled.

use super::error::FileError;
use super::options::ColumnChoice;
use super::schema::{Field, Schema, plain};

/// A column that holds a field, or a part of one.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) column: usize,
    /// The way to it within the column's JSON, as keys joined by dots.
    pub(super) keys: Option<String>,
}

impl Part {
    /// What `--column` calls it.
    pub(super) fn name(&self, columns: &[String]) -> String {
        match &self.keys {
            Some(keys) => format!("{}.{keys}", columns[self.column]),
            None => columns[self.column].clone(),
        }
    }
}

/// How a field's columns were found.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum FoundBy {
    #[default]
    Name,
    /// `--column`.
    Choice,
    /// They have no names that mean anything.
    Position,
}

/// Where a field is in a row. A field that the file lacks has no parts.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub(super) parts: Vec<Part>,
    /// See [`Field::additions`].
    pub(super) additions: Vec<Part>,
    pub(super) found_by: FoundBy,
}

impl Place {
    pub(super) fn new(columns: &[usize], found_by: FoundBy) -> Self {
        Self { parts: parts_in(columns), additions: Vec::new(), found_by }
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().chain(&self.additions).map(|part| part.column)
    }
}

fn parts_in(columns: &[usize]) -> Vec<Part> {
    columns.iter().map(|&column| Part { column, keys: None }).collect()
}

/// A schema together with the user's `--column` options.
#[derive(Clone)]
pub(super) struct ColumnFinder {
    pub(super) schema: &'static Schema,
    pub(super) choices: Vec<ColumnChoice>,
    /// Whether the file is JSON, where `metadata.numbers` may name a key within a column.
    pub(super) is_json: bool,
}

impl ColumnFinder {
    /// Whether a cell is a good value for the first field, and so no title or name.
    pub(super) fn is_data(&self, cell: &str) -> bool {
        (self.schema.is_data)(&plain(self.schema.fields[0], cell))
    }

    /// Whether one of a row's cells is data, or all of them together are.
    pub(super) fn has_data(&self, cells: &[String]) -> bool {
        self.is_data(&cells.join(" ")) || cells.iter().any(|cell| self.is_data(cell))
    }

    pub(super) fn chooses_by_number(&self) -> bool {
        self.choices.iter().any(|choice| choice.column.parse::<usize>().is_ok())
    }

    /// How many fields these names stand for.
    pub(super) fn count_named(&self, columns: &[String]) -> usize {
        self.schema.fields.iter().filter(|field| !self.candidates(field, columns).is_empty()).count()
    }

    /// The columns that seem to hold the first field.
    pub(super) fn first_field_columns(&self, columns: &[String]) -> Vec<usize> {
        match self.candidates(self.schema.fields[0], columns).first() {
            Some(place) => place.columns().collect(),
            None => Vec::new(),
        }
    }

    /// The place of each field of the schema.
    pub(super) fn places(&self, columns: &[String]) -> Result<Vec<Place>, FileError> {
        let mut places = Vec::new();
        for (index, field) in self.schema.fields.iter().enumerate() {
            let mut candidates = self.candidates(field, columns);
            if candidates.len() > 1 {
                return Err(FileError::SeveralColumns { field: field.name(), columns: columns.to_vec() });
            }
            let chosen = self.chosen_for(field);
            places.push(match candidates.pop() {
                Some(place) => place,
                None if !chosen.is_empty() => {
                    return Err(FileError::ChosenColumnMissing {
                        option: field.option.unwrap_or("column"),
                        chosen,
                        columns: columns.to_vec(),
                    });
                }
                None if field.required => {
                    self.automatic_place(index, columns).ok_or_else(|| FileError::NoColumn {
                        field: field.name(),
                        advice: field.advice,
                        columns: columns.to_vec(),
                    })?
                }
                None => Place::default(),
            });
        }
        Ok(places)
    }

    /// Columns called `0`, `1`, `2`… hold the required fields, as those of a file without a header do.
    fn automatic_place(&self, field_index: usize, columns: &[String]) -> Option<Place> {
        let automatic = automatic_columns(columns);
        let required = self.schema.required_count();
        if automatic.is_empty() || !self.choices.is_empty() {
            None
        } else if required == 1 {
            Some(Place::new(&automatic, FoundBy::Position))
        } else if required == automatic.len() {
            Some(Place::new(&[automatic[field_index]], FoundBy::Position))
        } else {
            None
        }
    }

    fn chosen_for(&self, field: &Field) -> Vec<String> {
        let choices = self.choices.iter().filter(|choice| field.is_called(&choice.field));
        choices.map(|choice| choice.column.clone()).collect()
    }

    /// What the NAME of a `--column` stands for.
    fn chosen_part(&self, wanted: &str, columns: &[String]) -> Option<Part> {
        let whole = |column: usize| Some(Part { column, keys: None });
        if let Some(column) = columns.iter().position(|name| name == wanted) {
            return whole(column);
        }
        let in_lower_case = wanted.to_lowercase();
        if let Some(column) = columns.iter().position(|name| name.to_lowercase() == in_lower_case) {
            return whole(column);
        }
        if let Ok(number) = wanted.parse::<usize>()
            && (1..=columns.len()).contains(&number)
        {
            return whole(number - 1);
        }
        if self.is_json {
            for (column, name) in columns.iter().enumerate() {
                if let Some(keys) = wanted.strip_prefix(name).and_then(|rest| rest.strip_prefix('.')) {
                    return Some(Part { column, keys: Some(keys.to_owned()) });
                }
            }
        }
        None
    }

    /// Each place where `field` could be.
    fn candidates(&self, field: &Field, columns: &[String]) -> Vec<Place> {
        let chosen = self.chosen_for(field);
        if !chosen.is_empty() {
            let parts: Option<Vec<Part>> =
                chosen.iter().map(|name| self.chosen_part(name, columns)).collect();
            let Some(parts) = parts else { return Vec::new() };
            return vec![Place { parts, additions: Vec::new(), found_by: FoundBy::Choice }];
        }
        let mut names: Vec<String> = columns.iter().map(|name| simplified(name)).collect();
        let has_own_option = |choice: &ColumnChoice| {
            self.schema.fields.iter().any(|field| field.option.is_some() && field.is_called(&choice.field))
        };
        for choice in self.choices.iter().filter(|choice| !has_own_option(choice)) {
            // A column that was chosen for one field holds no other, whatever it is called.
            if let Some(part) = self.chosen_part(&choice.column, columns) {
                names[part.column].clear();
            }
        }
        let candidates = candidates_by_name(self.schema, field, &names);
        if !candidates.is_empty() {
            return candidates;
        }
        let headed =
            Vec::from_iter((0..columns.len()).filter(|&column| (field.is_heading)(&columns[column])));
        let mut parts = parts_in(&headed);
        parts.extend((field.stand_in)(columns).map(|column| Part { column, keys: None }));
        parts.extend(field.within.and_then(|keys| self.chosen_part(keys, columns)));
        Vec::from_iter((!parts.is_empty()).then(|| Place { parts, ..Place::default() }))
    }
}

/// Each place where `field` could be, among columns with these simplified names.
fn candidates_by_name(schema: &Schema, field: &Field, names: &[String]) -> Vec<Place> {
    let short_names: Vec<String> = names.iter().map(|name| schema.shortened(name)).collect();
    let mut groups = groups_called(field.names, field.numbered, names);
    if let Some(first) = groups.first()
        && is_our_result(field, first[0], names)
    {
        groups.truncate(1);
    }
    if groups.is_empty() {
        groups = groups_with_rarer_names(field, &short_names);
    }

    let mut additions = Vec::new();
    for addition in field.additions {
        let exact = names.iter().position(|name| name == addition);
        additions.extend(exact.or_else(|| short_names.iter().position(|name| name == addition)));
    }
    if groups.is_empty() && !additions.is_empty() {
        return vec![Place::new(&additions, FoundBy::Name)];
    }
    let place =
        |group: &Vec<usize>| Place { additions: parts_in(&additions), ..Place::new(group, FoundBy::Name) };
    groups.iter().map(place).collect()
}

/// In our own output, a result's column stands before `error`, and the one that it came from after.
fn is_our_result(field: &Field, column: usize, names: &[String]) -> bool {
    names[column] == field.name() && names[column..].iter().any(|name| name == "error")
}

/// The groups of columns that hold `field` if none has a usual name. `short_names` lack filler words.
pub(super) fn groups_with_rarer_names(field: &Field, short_names: &[String]) -> Vec<Vec<usize>> {
    let whole_names = [field.names, field.rarer_names].concat();
    let prefixes = [field.numbered, field.rarer_names].concat();
    let mut groups = groups_called(&whole_names, &prefixes, short_names);
    for name in field.of_a_player {
        groups.extend(numbered_group(short_names, |short_name| player_beside(name, short_name)));
    }
    groups
}

/// The 2 of `player2putin` or `putinseat2`, if `name` is `putin`.
fn player_beside(name: &str, simplified: &str) -> Option<u8> {
    let player = simplified.strip_suffix(name).or_else(|| simplified.strip_prefix(name))?;
    ["player", "seat", "p"].iter().find_map(|word| number_after(word, player))
}

/// The columns whose names have a number, in its order; none if there is no such column.
fn numbered_group(names: &[String], number_in: impl Fn(&str) -> Option<u8>) -> Option<Vec<usize>> {
    let number_of = |column: &usize| number_in(&names[*column]);
    let mut group: Vec<usize> = (0..names.len()).filter(|column| number_of(column).is_some()).collect();
    group.sort_by_key(number_of);
    (!group.is_empty()).then_some(group)
}

/// Each column that has one of `whole_names`, and for each prefix the columns that have it and a number.
fn groups_called(whole_names: &[&str], prefixes: &[&str], names: &[String]) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    for (column, name) in names.iter().enumerate() {
        if whole_names.contains(&name.as_str()) {
            groups.push(vec![column]);
        }
    }
    for prefix in prefixes {
        groups.extend(numbered_group(names, |name| number_after(prefix, name)));
    }
    groups
}

/// A name without its case, punctuation, or a unit in brackets.
pub(super) fn simplified(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or_default();
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The 2 of `hand2`, if `prefix` is `hand`.
fn number_after(prefix: &str, simplified: &str) -> Option<u8> {
    simplified.strip_prefix(prefix)?.parse().ok()
}

/// What a column is called if the file gives it no name.
pub(super) fn stand_in(column: usize) -> String {
    format!("column_{}", column + 1)
}

/// Whether this is a usual name, in pandas or R, for the column that numbers the rows.
pub fn is_index(name: &str) -> bool {
    let name = simplified(name);
    matches!(name.as_str(), "" | "index" | "id" | "idx" | "level0" | "indexlevel0" | "x")
        || number_after("unnamed", &name).is_some()
}

/// The columns that pandas calls `0`, `1`, `2`… and R calls `V1`, `V2`… or `X1`, `X2`…, for want of names.
pub(super) fn automatic_columns(names: &[String]) -> Vec<usize> {
    for (prefix, first_number) in [("", 0), ("V", 1), ("X", 0), ("X", 1)] {
        let mut columns = Vec::new();
        for (column, name) in names.iter().enumerate() {
            if name
                .strip_prefix(prefix)
                .is_some_and(|rest| rest == (first_number + columns.len()).to_string())
            {
                columns.push(column);
            }
        }
        if !columns.is_empty() {
            return columns;
        }
    }
    Vec::new()
}
