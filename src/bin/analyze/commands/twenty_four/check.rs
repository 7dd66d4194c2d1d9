//! `analyze 24 check`: marking answers.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use cardsweep::arithmetic::{Dealt, Goal, Marking, Rules, Verdict, check};
use cardsweep::table::Row;

use super::game::StepOptions;
use crate::commands::fields::{ANSWER, ANSWERS, CARDS, TARGET};
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{Input, InputOptions};
use crate::output::{grouped, percent};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 check '3 3 8 8' '8/(3-8/3)'
  analyze 24 check --input answers.jsonl --countdown --out marked.csv")]
pub struct Arguments {
    /// Up to 16 numbers, as one argument
    #[arg(value_name = "CARDS", required_unless_present = "input", conflicts_with = "input")]
    dealt: Option<Dealt>,
    /// The answer, as one argument
    #[arg(required_unless_present = "input", conflicts_with = "input", allow_hyphen_values = true)]
    answer: Option<String>,
    /// The number to make; with --input, for rows that have none
    #[arg(long, value_name = "N", default_value = "24", allow_negative_numbers = true)]
    target: Goal,
    /// The show's rules: positive whole steps only, and numbers may stay unused
    #[arg(long)]
    countdown: bool,
    #[command(flatten)]
    steps: StepOptions,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let rules = self.steps.restrict(if self.countdown { Rules::COUNTDOWN } else { Rules::CLASSIC });
        let Some(path) = &self.file.input else {
            let marking =
                self.dealt.zip(self.answer).map(|(dealt, answer)| check(&answer, &dealt, self.target, rules));
            return context.writer(Marking::COLUMNS)?.finish_with(marking);
        };
        let verdicts = Mutex::new(BTreeMap::<Verdict, u64>::new());
        let faults = Input::open(path, &ANSWERS, &self.file.read)?.transform(context, usize::MAX, |row| {
            let marking = check(
                &row.text(&ANSWER),
                &row.text(&CARDS).parse()?,
                row.parse_or(&TARGET, self.target)?,
                rules,
            );
            *verdicts.lock().unwrap_or_else(PoisonError::into_inner).entry(marking.verdict).or_default() += 1;
            Ok([marking])
        })?;
        let verdicts = verdicts.into_inner().unwrap_or_else(PoisonError::into_inner);
        let total: u64 = verdicts.values().sum();
        context.note(format_args!("answers marked: {}", grouped(total)));
        for (verdict, &count) in verdicts.iter().rev() {
            context.note(format_args!(
                "  {verdict:<18}{:>11}{:>9}",
                grouped(count),
                percent(count as f64 / total as f64)
            ));
        }
        faults.outcome()
    }
}
