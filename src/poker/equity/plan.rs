//! Choosing the quickest way to an exact result.

use super::result::Equity;
use crate::sweep::{Cancelled, Progress};

/// Gives `None` if it finds that rounding would show in the result.
type Run<'a> = Box<dyn Fn(&Progress) -> Result<Option<Vec<Equity>>, Cancelled> + 'a>;

/// One way to an exact result.
pub(crate) struct Plan<'a> {
    /// About how long it takes one core. The estimate uses no clock, so the same input always takes the same route.
    seconds: f64,
    run: Run<'a>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(
        seconds: f64,
        run: impl Fn(&Progress) -> Result<Option<Vec<Equity>>, Cancelled> + 'a,
    ) -> Self {
        Self { seconds, run: Box::new(run) }
    }
}

/// The ways to one deal's exact result, quickest first.
pub(crate) struct Plans<'a>(Vec<Plan<'a>>);

impl<'a> Plans<'a> {
    pub(crate) fn new(plans: impl IntoIterator<Item = Plan<'a>>) -> Self {
        let mut plans = Vec::from_iter(plans);
        plans.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Self(plans)
    }

    /// The result of the first way that takes at most `seconds` and does not give up.
    pub(crate) fn run_within(
        &self,
        seconds: f64,
        progress: &Progress,
    ) -> Result<Option<Vec<Equity>>, Cancelled> {
        for plan in self.0.iter().take_while(|plan| plan.seconds <= seconds) {
            if let Some(results) = (plan.run)(progress)? {
                return Ok(Some(results));
            }
        }
        Ok(None)
    }

    /// Of the quickest way that takes more than `seconds`.
    pub(crate) fn seconds_beyond(&self, seconds: f64) -> f64 {
        self.0.iter().map(|plan| plan.seconds).find(|&time| time > seconds).unwrap_or(f64::INFINITY)
    }
}
