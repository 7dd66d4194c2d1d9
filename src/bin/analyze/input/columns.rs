//! Finding a command's fields among a file's columns.

/// Something that a command reads from each row. It is a `static`, known by its address.
pub struct Field {
    /// Its name for `--column`, and then its other usual names.
    pub names: &'static [&'static str],
    /// Names that, with a number after them, each hold a piece of it: `card_1`, `card_2`.
    pub numbered: &'static [&'static str],
    /// Names that hold its pieces, in this order, if no other column holds it.
    pub pieces: &'static [&'static str],
    /// What goes between such pieces.
    pub joiner: &'static str,
    pub required: bool,
}

impl Field {
    pub const fn required(names: &'static [&'static str]) -> Self {
        Self { names, numbered: &[], pieces: &[], joiner: " ", required: true }
    }

    pub const fn optional(names: &'static [&'static str]) -> Self {
        Self { required: false, ..Self::required(names) }
    }
}

pub struct Schema {
    /// A file without a header holds the required ones, in this order.
    pub fields: &'static [&'static Field],
    /// Whether some text is a good value for the first field, and so no title or header.
    pub is_data: fn(&str) -> bool,
}

/// For each field, the columns that hold it.
pub(super) type Places = Vec<Vec<usize>>;

/// A name without its case, punctuation, or a unit in brackets.
fn simplified(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or_default();
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn listed(columns: &[String]) -> String {
    let shown = columns.iter().take(20).map(|name| format!("'{}'", String::from_iter(name.chars().take(40))));
    Vec::from_iter(shown).join(", ") + if columns.len() > 20 { ", ..." } else { "" }
}

/// A schema together with the user's `--column` options.
pub(super) struct Finder {
    pub(super) schema: &'static Schema,
    pub(super) chosen: Vec<(String, String)>,
    /// Whether the file is JSON, where `metadata.numbers` may name a key within a column.
    pub(super) is_nested: bool,
}

fn inner_keys<'a>(name: &'a str, column: &str) -> Option<&'a str> {
    name.strip_prefix(column)?.strip_prefix('.')
}

impl Finder {
    /// The readings of `field` that `columns` allow: each a list of columns.
    fn candidates(&self, field: &Field, columns: &[String]) -> Vec<Vec<usize>> {
        let chosen = || self.chosen.iter().filter(|(name, _)| field.names.contains(&name.as_str()));
        let place_of = |wanted: &str| {
            let by_number =
                || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < columns.len());
            let loosely = || columns.iter().position(|name| name.to_lowercase() == wanted.to_lowercase());
            let outer =
                || columns.iter().position(|name| self.is_nested && inner_keys(wanted, name).is_some());
            columns.iter().position(|name| name == wanted).or_else(loosely).or_else(by_number).or_else(outer)
        };
        if chosen().next().is_some() {
            return Vec::from_iter(chosen().map(|(_, name)| place_of(name)).collect::<Option<Vec<usize>>>());
        }
        let is_free = |place: &usize| !self.chosen.iter().any(|(_, name)| place_of(name) == Some(*place));
        let names = Vec::from_iter(columns.iter().map(|name| simplified(name)));
        let named =
            (0..names.len()).filter(is_free).filter(|&place| field.names.contains(&names[place].as_str()));
        let mut candidates = Vec::from_iter(named.map(|place| vec![place]));
        for prefix in field.numbered {
            let number = |place: usize| Some((names[place].strip_prefix(prefix)?.parse::<u8>().ok()?, place));
            let mut pieces = Vec::from_iter((0..names.len()).filter(is_free).filter_map(number));
            pieces.sort_unstable();
            candidates.extend((!pieces.is_empty()).then(|| pieces.iter().map(|piece| piece.1).collect()));
        }
        let place_of_piece =
            |piece: &&str| (0..names.len()).filter(is_free).find(|&place| names[place] == *piece);
        let pieces = Vec::from_iter(field.pieces.iter().filter_map(place_of_piece));
        candidates.extend((candidates.is_empty() && !pieces.is_empty()).then_some(pieces));
        // In our own output, the result's column stands before `error` and the one that it came from after.
        let error = names.iter().position(|name| name == "error");
        if candidates.first().is_some_and(|first| names[first[0]] == field.names[0] && Some(first[0]) < error)
        {
            candidates.truncate(1);
        }
        candidates
    }

    /// The keys within `column` that `--column` names for `field`.
    pub(super) fn keys_within(&self, field: &Field, column: &str) -> Option<&str> {
        let mut chosen = self.chosen.iter().filter(|(name, _)| field.names.contains(&name.as_str()));
        chosen.find_map(|(_, name)| inner_keys(name, column))
    }

    /// A column that holds the first field.
    pub(super) fn first_place(&self, columns: &[String]) -> Option<usize> {
        self.candidates(self.schema.fields[0], columns).first().map(|places| places[0])
    }

    pub(super) fn is_by_number(&self) -> bool {
        self.chosen.iter().any(|(_, name)| name.parse::<usize>().is_ok())
    }

    /// How many fields `columns` seem to hold.
    pub(super) fn recognised(&self, columns: &[String]) -> usize {
        self.schema.fields.iter().filter(|field| !self.candidates(field, columns).is_empty()).count()
    }

    pub(super) fn places(&self, columns: &[String]) -> Result<Places, String> {
        let place = |field: &Field| {
            let (name, mut candidates) = (field.names[0], self.candidates(field, columns));
            let chosen = self.chosen.iter().filter(|(chosen, _)| field.names.contains(&chosen.as_str()));
            let chosen = Vec::from_iter(chosen.map(|(_, column)| column.clone()));
            let problem = match candidates.len() {
                0 if !chosen.is_empty() => {
                    return Err(format!(
                        "--column names {}, but the columns are {}",
                        listed(&chosen),
                        listed(columns)
                    ));
                }
                0 if field.required => "no column",
                0 | 1 => return Ok(candidates.pop().unwrap_or_default()),
                _ => "more than one column",
            };
            Err(format!(
                "found {problem} for {name} among {}; call just one '{name}' or, for --input, give --column {name}=NAME once for each column that holds it",
                listed(columns)
            ))
        };
        self.schema.fields.iter().copied().map(place).collect()
    }
}
