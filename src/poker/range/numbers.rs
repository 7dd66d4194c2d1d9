//! The numbers in a range: weights and percentages.

use super::error::Problem;
use super::warning::{Doubt, Warnings};

/// Ten such weights multiplied are still far from underflow.
const SMALLEST_WEIGHT: f64 = 1e-12;

/// A number with no sign that is not infinite.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    (number.is_finite() && !text.starts_with(['+', '-'])).then_some(number)
}

/// The number in `75` or `75%`.
pub(super) fn without_percent_sign(text: &str) -> &str {
    text.trim().trim_end_matches('%').trim_end()
}

/// A weight written as `0.75` or `75%`.
pub(super) fn weight(text: &str) -> Result<f64, Problem> {
    if text.ends_with('%') {
        return percent_weight(text);
    }
    decimal(text.trim()).filter(|&weight| is_weight(weight)).ok_or(Problem::FractionWeight)
}

/// A weight written as `75` or `75%`.
pub(super) fn percent_weight(text: &str) -> Result<f64, Problem> {
    let digits = without_percent_sign(text);
    decimal(digits).ok_or(Problem::PercentWeight)?;
    // Moving the point in the text makes `@33.3` the very same number as `:0.333`.
    match format!("{digits}e-2").parse() {
        Ok(weight) if is_weight(weight) => Ok(weight),
        _ => Err(Problem::PercentWeight),
    }
}

/// The same, for a grammar with errors of its own.
pub(crate) fn weight_of_percentage(text: &str) -> Option<f64> {
    percent_weight(text).ok()
}

/// The same, with a warning if a fraction was probably meant.
pub(super) fn checked_percent_weight(text: &str, warnings: &mut Warnings) -> Result<f64, Problem> {
    let weight = percent_weight(text)?;
    if weight > 0.0 && weight < 0.01 && !text.ends_with('%') {
        warnings.add(Doubt::UnderOnePercent);
    }
    Ok(weight)
}

fn is_weight(weight: f64) -> bool {
    weight == 0.0 || (SMALLEST_WEIGHT..=1.0).contains(&weight)
}
