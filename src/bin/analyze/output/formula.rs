//! Keeping passed-on text from being run as a formula when a spreadsheet opens our output.

/// Whether `text` needs a `'` before it. Text that already has one gets another, so that
/// taking one off always gives back what was there.
pub(super) fn needs_guard(text: &str) -> bool {
    if text.as_bytes().first().is_none_or(u8::is_ascii_alphanumeric) {
        return false;
    }
    let bare = text.trim_start_matches('\'');
    let is_number = || {
        bare.trim().replacen(',', ".", 1).parse::<f64>().is_ok()
            && bare.contains(|c: char| c.is_ascii_digit())
    };
    (bare.starts_with(['\t', '\r'])
        || bare.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']))
        && !is_number()
}

/// `text` without the `'` that guards it, if it has one.
pub fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}
