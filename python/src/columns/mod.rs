//! The library's rows, as a `dict` of columns.

mod table;
mod values;

pub use table::Table;
pub use values::column_of_counts;
