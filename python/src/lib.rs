//! `cardsweep._native`. It converts values: the library's requests decide everything else.
//!
//! The modules in `python/cardsweep/` give each command its signature and its documentation.

mod arrays;
mod commands;
mod evaluate;
mod memory;
mod reward;
mod strength;
mod table;
mod threads;
mod values;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::commands::{is_hand, run, run_for_one_row};
    #[pymodule_export]
    use crate::evaluate::{
        card_numbers, evaluate_many, holdem_evaluate, index_many, omaha_evaluate, omaha_evaluate_many,
        short_deck_evaluate,
    };
    #[pymodule_export]
    use crate::reward::{Marker, is_missing};
    #[pymodule_export]
    use crate::strength::holdem_strength;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::threads::prepare_for_fork(module.py())
    }
}
