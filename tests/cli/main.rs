//! The program, run as its users run it. One test program, so that it is linked once.

#[path = "../common/mod.rs"]
mod common;
mod endings;
mod equity;
mod family;
mod formats;
mod generated;
mod help;
mod published;
mod puzzles;
mod reader;
mod released;
mod showdowns;
mod support;

#[test]
fn the_examples_in_the_docs_hold() {
    trycmd::TestCases::new()
        .register_bin("analyze", std::path::Path::new(support::ANALYZE))
        .case("README.md")
        .case("docs/*.md");
}
