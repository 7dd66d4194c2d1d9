//! What `24 dataset` and `countdown dataset` share: the size and the splits of a set, and the form of its rows.

use super::output::followed;
#[cfg(feature = "serde")]
use super::read;
use super::twenty_four::PuzzleOptions;
use super::values::choices;
#[cfg(feature = "clap")]
use super::values::{positive, seed};
use super::{Error, Output, Remarks, Request};
use crate::arithmetic::Rules;
use crate::arithmetic::dataset::{
    ChatPrompt, CountdownRow, Dataset, DatasetOptions, DatasetRow, HoldOut, Share, Split, Template,
    TextPrompt, VerlRow,
};
use crate::sweep::{Cancelled, Progress};
use crate::table::{Column, Joined, Row};

/// What a data set of any game is to be like. It still needs a `count`.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct TrainingOptions {
    /// How many puzzles to draw, up to 10,000,000
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = positive))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive"))]
    pub count: usize,

    /// Hold out about this share for testing, such as 0.1; {split} in --out then makes a file for each split
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE", allow_negative_numbers = true))]
    pub test: Option<Share>,

    /// What the two splits never share: numbers, target, or stable for the same numbers in every set [default: numbers]
    #[cfg_attr(feature = "clap", arg(long, value_name = "WHAT", requires = "test"))]
    pub hold_out: Option<HoldOut>,

    /// Make this share of the puzzles ones that have no solution
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE", allow_negative_numbers = true))]
    pub unsolvable: Option<Share>,

    /// The same seed draws the same puzzles [default: a new one, which is named]
    #[cfg_attr(feature = "clap", arg(long, value_parser = seed, allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::seed_or_none"))]
    pub seed: Option<u64>,

    /// Add the column prompt: a string, or a list of one user message
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub prompt: Option<Prompt>,

    /// Your own prompt, with {nums} and {target} [default: one that states the rules]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub template: Option<Template>,

    /// Write the columns that a trainer wants, in place of the usual ones
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true))]
    pub layout: Option<Layout>,

    /// The levels to draw, and the sets of numbers not to.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub puzzles: PuzzleOptions,
}

/// The form of a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// A string.
    Text,
    /// A list of one user message.
    Chat,
}

choices!(Prompt { Text: "text", Chat: "chat" });

/// A trainer with columns of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// verl.
    Verl,
}

choices!(Layout { Verl: "verl" });

impl TrainingOptions {
    /// Checks the options, for puzzles of these `rules`.
    pub(super) fn form(&self, rules: Rules, has_several_targets: bool) -> Result<RowForm, Error> {
        if self.count == 0 {
            return Err(Error::options("--count is needed: how many puzzles to draw"));
        } else if self.test.is_none() && self.hold_out.is_some_and(|hold_out| hold_out != HoldOut::Numbers) {
            return Err(Error::options("--hold-out needs --test"));
        } else if self.layout.is_some() && self.prompt == Some(Prompt::Text) {
            return Err(Error::options("verl takes its prompts as chats; leave out --prompt"));
        } else if has_several_targets
            && self.template.as_ref().is_some_and(|template| !template.names_target())
        {
            return Err(Error::options("--template needs {target}, since the puzzles have different ones"));
        }
        let may_be_unsolvable = self.unsolvable.is_some_and(|share| share != Share::NONE);
        Ok(RowForm {
            rules,
            layout: self.layout,
            prompt: self.prompt.or(self.template.is_some().then_some(Prompt::Text)),
            template: self.template.clone().unwrap_or_else(|| Template::for_rules(rules, may_be_unsolvable)),
        })
    }

    pub(super) fn for_the_draw(&self, remarks: &Remarks<'_>) -> DatasetOptions {
        DatasetOptions::new(self.count, remarks.seed_or_new(self.seed))
            .with_test(self.test.unwrap_or(Share::NONE), self.hold_out.unwrap_or(HoldOut::Numbers))
            .with_unsolvable(self.unsolvable.unwrap_or(Share::NONE))
            .with_levels(&self.puzzles.level)
    }

    /// The splits that are asked for.
    #[doc(hidden)]
    pub fn splits(&self) -> Vec<Split> {
        let share = self.test.map_or(0.0, Share::get);
        let splits = [(Split::Train, share < 1.0), (Split::Test, share > 0.0)];
        splits.into_iter().filter_map(|(split, is_wanted)| is_wanted.then_some(split)).collect()
    }
}

/// The columns of a set, and how its rows fill them.
#[doc(hidden)]
pub struct RowForm {
    rules: Rules,
    layout: Option<Layout>,
    prompt: Option<Prompt>,
    template: Template,
}

impl RowForm {
    pub fn columns(&self) -> Vec<Column> {
        let own = if self.rules == Rules::COUNTDOWN { CountdownRow::COLUMNS } else { DatasetRow::COLUMNS };
        match (self.layout, self.prompt) {
            (Some(Layout::Verl), _) => VerlRow::COLUMNS.to_vec(),
            (None, Some(Prompt::Text)) => [own, TextPrompt::COLUMNS].concat(),
            (None, Some(Prompt::Chat)) => [own, ChatPrompt::COLUMNS].concat(),
            (None, None) => own.to_vec(),
        }
    }

    /// Gives `output` the rows of one `split`, or all.
    pub fn write(
        &self,
        set: &Dataset,
        split: Option<Split>,
        output: &mut impl Output,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let rows = followed(set.rows.iter().enumerate(), set.rows.len(), progress);
        let rows = rows.filter(|(_, row)| split.is_none_or(|split| row.split == split));
        if self.layout.is_some() {
            return output.rows(rows.map(|(index, row)| VerlRow {
                rules: self.rules,
                template: &self.template,
                row,
                index,
            }));
        }
        let rows = rows.map(|(_, row)| row);
        if self.rules == Rules::COUNTDOWN {
            return self.write_with_prompts(rows, CountdownRow, output);
        }
        self.write_with_prompts(rows, |row| row, output)
    }

    fn write_with_prompts<'a, R: Row>(
        &self,
        rows: impl Iterator<Item = &'a DatasetRow>,
        own: impl Fn(&'a DatasetRow) -> R,
        output: &mut impl Output,
    ) -> Result<(), Cancelled> {
        match self.prompt {
            None => output.rows(rows.map(own)),
            Some(Prompt::Text) => {
                output.rows(rows.map(|row| Joined(own(row), TextPrompt(&self.template, row))))
            }
            Some(Prompt::Chat) => {
                output.rows(rows.map(|row| Joined(own(row), ChatPrompt(&self.template, row))))
            }
        }
    }
}

/// A request for a data set, whose splits a front end may write apart.
#[doc(hidden)]
pub trait DatasetRequest {
    fn options(&self) -> &TrainingOptions;

    /// Checks the options.
    fn form(&self) -> Result<RowForm, Error>;

    fn draw(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<Dataset, Error>;

    /// The same, with a warning if a stable split has turned out empty.
    fn dataset(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<Dataset, Error> {
        let set = self.draw(remarks, progress)?;
        for split in self.options().splits() {
            if set.rows.iter().all(|row| row.split != split) {
                remarks.warn_of_options(&format!(
                    "no puzzle fell in the split {split}; raise --count, or change --test"
                ));
            }
        }
        Ok(set)
    }
}

impl<R: DatasetRequest> Request for R {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let form = self.form()?;
        output.expect(self.options().count as u64)?;
        output.begin(&form.columns())?;
        Ok(form.write(&self.dataset(remarks, progress)?, None, output, progress)?)
    }
}
