//! `analyze 24 check`: marking answers.

use cardsweep::arithmetic::{Checker, Dealt, Goal, Rules, Verdict, VerdictTotals};
use cardsweep::table::Row;

use super::rule_options::StepOptions;
use crate::commands::fields::{ANSWER, ANSWERS, CARDS, TARGET};
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{Input, InputOptions};
use crate::output::{grouped, percent};

/// Marking is quick, so a thread takes as many rows of a file as the reader has at hand.
const ROWS_PER_JOB: usize = usize::MAX;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 check '3 3 8 8' '8/(3-8/3)'
  analyze 24 check '1 2 3 4' '1 + 2 = 3; 3 + 3 = 6; 6 * 4 = 24' --steps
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
    /// Take only a closed <answer> tag for the answer
    #[arg(long)]
    strict: bool,
    /// Mark working step by step, and name the first wrong step and the first dead end
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    rules: StepOptions,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let rules = self.rules.restrict(if self.countdown { Rules::COUNTDOWN } else { Rules::CLASSIC });
        let checker = Checker::new(rules).strict(self.strict);
        if self.steps {
            self.mark(
                context,
                |answer, dealt, goal| checker.check_steps(answer, dealt, goal),
                |row| row.marking.verdict,
            )
        } else {
            self.mark(context, |answer, dealt, goal| checker.check(answer, dealt, goal), |row| row.verdict)
        }
    }

    fn mark<R: Row>(
        &self,
        context: &Context,
        check: impl Fn(&str, &Dealt, Goal) -> R + Sync + Send,
        verdict_of: fn(&R) -> Verdict,
    ) -> Outcome {
        let Some(path) = &self.file.input else {
            let (Some(dealt), Some(answer)) = (&self.dealt, &self.answer) else {
                unreachable!("without --input, clap requires the cards and the answer");
            };
            return context.writer(R::COLUMNS)?.finish_with([check(answer, dealt, self.target)]);
        };
        let totals = VerdictTotals::default();
        let faults =
            Input::open(path, &ANSWERS, &self.file.read)?.transform(context, ROWS_PER_JOB, |row| {
                let dealt = row.text(&CARDS).parse()?;
                let target = row.parse_or(&TARGET, self.target)?;
                // Looking for dead ends may take a while. The bar moves on when this is dropped.
                let _slow_row = self.steps.then(|| row.progress());
                let marking = check(&row.text(&ANSWER), &dealt, target);
                totals.add(verdict_of(&marking));
                Ok([marking])
            })?;
        note_totals(&totals, context);
        faults.outcome()
    }
}

fn note_totals(totals: &VerdictTotals, context: &Context) {
    let answers = totals.answers();
    context.note(format_args!("answers marked: {}", grouped(answers)));
    for (verdict, count) in totals.given() {
        let share = percent(count as f64 / answers as f64);
        context.note(format_args!("  {verdict:<18}{:>11}{share:>9}", grouped(count)));
    }
}
