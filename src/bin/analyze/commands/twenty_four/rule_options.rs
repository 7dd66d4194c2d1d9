//! The options that say what to make, and by which steps.

use cardsweep::arithmetic::{Operators, Rules, Target};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// The number to make, from 1 to 1,000,000
    #[arg(long, value_name = "N", default_value_t = Target::CLASSIC, allow_negative_numbers = true)]
    pub target: Target,
    #[command(flatten)]
    steps: StepOptions,
}

impl RuleOptions {
    pub fn rules(&self) -> Rules {
        self.steps.restrict(Rules::CLASSIC)
    }
}

#[derive(clap::Args)]
pub struct StepOptions {
    /// Allow no step that gives a fraction
    #[arg(long)]
    whole: bool,
    /// The operators that may be used
    #[arg(long, default_value_t = Operators::ALL, allow_hyphen_values = true)]
    operators: Operators,
}

impl StepOptions {
    pub fn restrict(&self, rules: Rules) -> Rules {
        let rules = rules.with_operators(self.operators);
        if self.whole { rules.without_fractions() } else { rules }
    }
}
