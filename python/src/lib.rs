//! `cardsweep._native`. It only converts values: every result and its columns come from the library.
//!
//! The modules in `python/cardsweep/` give these functions their defaults and their documentation.

mod arithmetic;
mod arrays;
mod cards;
mod columns;
mod error;
mod options;
mod poker;
mod threads;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::arithmetic::{
        Checker, Game, HandChoice, countdown_solve, countdown_sweep, fit, is_correct, is_hand, moves,
    };
    #[pymodule_export]
    use crate::cards::card_numbers;
    #[pymodule_export]
    use crate::columns::column_of_counts;
    #[pymodule_export]
    use crate::poker::{
        Poker, TwoCardGame, holdem_evaluate, holdem_hits, holdem_strength, index_many, omaha_evaluate,
        omaha_evaluate_many, omaha_preflop, omaha_range, omaha_rank, omaha_sweep, short_deck_evaluate,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
