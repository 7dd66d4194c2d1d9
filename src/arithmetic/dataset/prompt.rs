//! What a trainer needs beside the puzzle: a prompt, and verl's columns.

use std::str::FromStr;

use super::draw::DatasetRow;
use crate::arithmetic::rules::Rules;
use crate::columns;
use crate::table::{Cell, json_string};

/// A prompt in which `{nums}` and `{target}` stand for those of each puzzle. Other braces stay as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(String);

/// A template without `{nums}` would give every puzzle the same prompt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a template needs {{nums}}, and may have {{target}}")]
#[non_exhaustive]
pub struct TemplateError;

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(text: &str) -> Result<Self, TemplateError> {
        if text.contains("{nums}") { Ok(Self(text.to_owned())) } else { Err(TemplateError) }
    }
}

impl Template {
    /// States the `rules`, and asks for the answer as a strict reward wants it.
    pub(crate) fn for_rules(rules: Rules, may_be_unsolvable: bool) -> Self {
        let operators = Vec::from_iter(rules.operators().to_string().chars().map(String::from)).join(" ");
        let times = if rules.uses_every_card { "exactly" } else { "at most" };
        let mut text = format!(
            "Make {{target}} from the numbers {{nums}}, with {operators} and brackets. Use each number {times} once."
        );
        if rules.positive {
            text += " Every step must give a whole number above 0.";
        } else if rules.whole {
            text += " Every step must give a whole number.";
        }
        text += " Give your final expression between <answer> and </answer>.";
        if may_be_unsolvable {
            text += " If there is none, answer: no solution.";
        }
        Self(text)
    }

    pub(crate) fn names_target(&self) -> bool {
        self.0.contains("{target}")
    }

    fn filled(&self, row: &DatasetRow) -> String {
        self.0.replace("{nums}", &listed(row, ", ")).replace("{target}", &row.target.to_string())
    }

    fn as_chat(&self, row: &DatasetRow) -> String {
        format!(r#"[{{"role":"user","content":{}}}]"#, json_string(&self.filled(row)))
    }
}

fn listed(row: &DatasetRow, separator: &str) -> String {
    Vec::from_iter(row.numbers().iter().map(ToString::to_string)).join(separator)
}

/// A puzzle's prompt as a string.
pub(crate) struct TextPrompt<'a>(pub(crate) &'a Template, pub(crate) &'a DatasetRow);

columns! {
    TextPrompt<'_> as prompt {
        "prompt": UserText => Cell::Text(&prompt.0.filled(prompt.1)),
    }
}

/// A puzzle's prompt as a list of one message.
pub(crate) struct ChatPrompt<'a>(pub(crate) &'a Template, pub(crate) &'a DatasetRow);

columns! {
    ChatPrompt<'_> as prompt {
        "prompt": Json => Cell::Text(&prompt.0.as_chat(prompt.1)),
    }
}

/// More members for a JSON object, if `rules` are narrower than those of their game.
fn narrowing(rules: Rules) -> String {
    if rules == Rules::CLASSIC || rules == Rules::COUNTDOWN {
        return String::new();
    }
    format!(r#","whole":{},"operators":"{}""#, rules.whole, rules.operators())
}

/// A puzzle as verl reads it.
pub(crate) struct VerlRow<'a> {
    /// The data source and the ground truth tell them to the reward.
    pub(crate) rules: Rules,
    pub(crate) template: &'a Template,
    pub(crate) row: &'a DatasetRow,
    /// Its place in the whole set, from 0.
    pub(crate) index: usize,
}

columns! {
    VerlRow<'_> as verl {
        let row = verl.row;
        let truth = format!(r#"{{"numbers":[{}],"target":{}{}}}"#, listed(row, ","), row.target, narrowing(verl.rules));
        "data_source": Text => Cell::Text(if verl.rules.uses_every_card { "cardsweep/24" } else { "cardsweep/countdown" }),
        "prompt": Json => Cell::Text(&verl.template.as_chat(row)),
        "ability": Text => Cell::Text("math"),
        "reward_model": Json => Cell::Text(&format!(r#"{{"style":"rule","ground_truth":{truth}}}"#)),
        "extra_info": Json => Cell::Text(&format!(r#"{{"split":"{}","index":{}}}"#, row.split, verl.index)),
    }
}
