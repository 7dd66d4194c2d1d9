//! Documents for people: the overview of every game, and the worksheet as PDF or HTML.

mod faces;
pub mod overview;
mod template;
pub mod worksheet;
