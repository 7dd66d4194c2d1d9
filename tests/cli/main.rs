//! The program, run as its users run it. One test program, so that it is linked once.

mod columns;
#[path = "../common/mod.rs"]
mod common;
mod dataset;
mod decisions;
mod decks;
mod encodings;
mod endings;
mod equity;
mod faces;
mod family;
mod formats;
mod generated;
mod help;
mod history;
mod hits;
mod kept_files;
mod line_buffered;
mod marking;
mod other_games;
mod pasted_ranges;
mod published;
mod published_games;
mod puzzles;
mod range_files;
mod reader;
mod released;
mod showdowns;
mod side_pots;
mod spellings;
mod study;
mod support;
mod training;
mod worksheets;

#[test]
fn the_examples_in_the_docs_hold() {
    trycmd::TestCases::new()
        .register_bin("analyze", std::path::Path::new(support::ANALYZE))
        .case("README.md")
        .case("docs/*.md");
}
