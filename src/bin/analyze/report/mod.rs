//! Documents for people: the overview of every game, and the library's worksheet.

pub mod overview;

use cardsweep::worksheet::WorksheetError;

use crate::failure::{Failure, Outcome};

pub fn rendered(page: &impl askama::Template) -> Outcome<Vec<u8>> {
    page.render()
        .map(String::into_bytes)
        .map_err(|error| Failure::File(format!("cannot make the page: {error}")))
}

/// Adds the flags that would mend it.
impl From<WorksheetError> for Failure {
    fn from(error: WorksheetError) -> Self {
        Self::Argument(match error {
            WorksheetError::ChineseInPdf => {
                format!("{error}; use --lang zh with --out sheet.html, and print that from a browser")
            }
            WorksheetError::BadTitle => format!("--{error}"),
            WorksheetError::TitleOutsideFont(_) => {
                format!("{error}; --out sheet.html makes the same sheet in any script")
            }
            _ => error.to_string(),
        })
    }
}
