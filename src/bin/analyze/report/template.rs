//! Filling in a page of `templates/`.

use crate::failure::{Failure, Outcome};

pub(super) fn render(page: &impl askama::Template) -> Outcome<Vec<u8>> {
    match page.render() {
        Ok(html) => Ok(html.into_bytes()),
        Err(error) => Err(Failure::File(format!("cannot make the page: {error}"))),
    }
}
