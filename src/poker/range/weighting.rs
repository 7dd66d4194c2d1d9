//! Weights that are written once for several items: `[50]AKs,AQs[/50]` and `50: AKs, AQs`.

use std::ops::Range as Span;

use super::class::HandClass;
use super::error::Problem;
use super::list::Named;
use super::numbers::{self, checked_percent_weight, decimal, percent_weight, without_percent_sign};
use super::warning::Warnings;

/// A `[50]` whose `[/50]` has not come yet.
struct OpenTag {
    weight: f64,
    at: Span<usize>,
}

/// What is in force at one place in a list.
#[derive(Default)]
pub(super) struct Weighting {
    tag: Option<OpenTag>,
    heading: Option<f64>,
    /// Whether `Weights:` has come.
    pub(super) is_reweighing: bool,
}

impl Weighting {
    pub(super) fn apply(&self, named: &mut Named) -> Result<(), Problem> {
        if let Some(tag) = &self.tag {
            named.weigh(tag.weight)?;
        }
        self.heading.map_or(Ok(()), |weight| named.weigh(weight))
    }

    pub(super) fn unclosed_tag(&self) -> Option<Span<usize>> {
        self.tag.as_ref().map(|tag| tag.at.clone())
    }

    /// What stands in the brackets of `[50]` or `[/50]`.
    pub(super) fn read_tag(
        &mut self,
        text: &str,
        at: Span<usize>,
        warnings: &mut Warnings,
    ) -> Result<(), Problem> {
        self.tag = match (&self.tag, text.strip_prefix('/')) {
            (None, None) => Some(OpenTag { weight: checked_percent_weight(text, warnings)?, at }),
            (None, Some(_)) => return Err(Problem::NotOpen),
            (Some(tag), Some(closing)) if percent_weight(closing) == Ok(tag.weight) => None,
            (Some(_), _) => return Err(Problem::StillOpen),
        };
        Ok(())
    }

    /// Takes what stands `before` an item's first colon as a heading, if it is one.
    pub(super) fn read_heading(&mut self, before: &str, after: &str) -> Result<bool, Problem> {
        if before.eq_ignore_ascii_case("weights") || before.eq_ignore_ascii_case("weight") {
            (self.heading, self.is_reweighing) = (None, true);
            return Ok(true);
        }
        let Some(number) = decimal(without_percent_sign(before)) else { return Ok(false) };
        // `75`, `22.0` and `15%` are also hands, which a weight may follow.
        let is_percentage = before.ends_with('%');
        let is_hand = HandClass::parse(before.strip_suffix(".0").unwrap_or(before)).is_ok();
        if (is_hand || is_percentage) && numbers::weight(after).is_ok() {
            return Ok(false);
        }
        let has_heading = self.heading.is_some();
        if (is_hand || is_percentage) && !has_heading && decimal(without_percent_sign(after)).is_some() {
            return Err(Problem::HandOrHeading);
        }
        if !is_percentage && !has_heading && number > 0.0 && number <= 1.0 {
            return Err(Problem::FractionHeading);
        }
        self.heading = Some(percent_weight(before).map_err(|_| Problem::Heading)?);
        Ok(true)
    }
}
