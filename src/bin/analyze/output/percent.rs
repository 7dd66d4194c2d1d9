//! Shares as people like to read them.

/// A percentage with two decimals, or as many more as it takes to tell it from 0% and 100%.
pub fn percent(share: f64) -> String {
    // Near 0% two digits of the share must show; near 100%, one digit of what is missing.
    let must_show = if share < 0.5 { share } else { 10.0 * (1.0 - share) };
    let mut decimals = 2.0;
    if must_show > 0.0 {
        decimals = (1.0 - (100.0 * must_show).log10().floor()).clamp(2.0, 9.0);
    }
    format!("{:.*}%", decimals as usize, 100.0 * share)
}
