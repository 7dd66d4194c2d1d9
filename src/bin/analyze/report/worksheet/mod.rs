//! A sheet of puzzles to hand out. It is laid out once, as marks on pages, which
//! `pdf` and `html` then write in their own ways.

mod answer_pages;
mod drawing;
mod font;
mod frame;
mod helvetica;
mod html;
mod paper;
mod pdf;
mod playing_card;
mod puzzle_pages;
mod settings;
mod shapes;
mod sheet;
mod wording;

pub use settings::Settings;
pub use sheet::{Medium, Worksheet};
