//! A sheet of puzzles to hand out. It is laid out once, as marks on pages, which
//! `pdf` and `html` then write in their own ways.

mod answer_pages;
mod drawing;
mod font;
mod frame;
mod html;
mod paper;
mod pdf;
mod playing_card;
mod puzzle_pages;
mod shapes;
mod sheet;

pub use paper::Paper;
pub use sheet::{Medium, Worksheet};
