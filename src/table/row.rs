//! Rows, and how their columns are declared.

use super::{Cell, Column};

/// One row of a result.
pub trait Row {
    /// The columns that every row of this type has. Where options add more, they come after these.
    const COLUMNS: &'static [Column];

    /// Hands `sink` one cell for each column, in order.
    fn write(&self, sink: &mut impl CellSink);
}

impl<R: Row> Row for &R {
    const COLUMNS: &'static [Column] = R::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        R::write(self, sink);
    }
}

/// A row, and then the cells of another.
pub(crate) struct Joined<First, Second>(pub(crate) First, pub(crate) Second);

impl<First: Row, Second: Row> Joined<First, Second> {
    pub(crate) fn columns() -> Vec<Column> {
        [First::COLUMNS, Second::COLUMNS].concat()
    }
}

impl<First: Row, Second: Row> Row for Joined<First, Second> {
    const COLUMNS: &'static [Column] = First::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        self.0.write(sink);
        self.1.write(sink);
    }
}

/// Takes the cells of rows, one after another.
pub trait CellSink {
    /// Takes the cell of the next column.
    fn push(&mut self, cell: Cell<'_>);

    /// Takes the cells of the next columns.
    #[inline]
    fn push_all<const N: usize>(&mut self, cells: [Cell<'_>; N]) {
        for cell in cells {
            self.push(cell);
        }
    }
}

/// Implements [`Row`], with each column's name, type and value on one line.
///
/// Optional columns follow in groups, each under an `if` or a `for` on the table's *shape*. The same
/// shape then gives both the header, as `columns_of(shape)`, and a row's cells, so the two cannot disagree.
///
/// ```
/// use cardsweep::columns;
/// use cardsweep::table::Cell;
///
/// struct Seat {
///     chips: u64,
///     share: f64,
///     bounty: Option<u64>,
///     has_bounties: bool,
/// }
///
/// columns! {
///     Seat as row {
///         "chips": Count => Cell::whole(row.chips),
///         "share": Share.charted() => Cell::Real(row.share),
///     }
///     optional(has_bounties: bool = row.has_bounties) {
///         [if has_bounties] {
///             "bounty": Count => row.bounty.map_or(Cell::Empty, Cell::whole),
///         }
///     }
/// }
///
/// assert_eq!((Seat::columns_of(false).len(), Seat::columns_of(true)[2].name()), (2, "bounty"));
/// ```
///
/// The first block may start with `let`s for its cells. Or it is `{ ..row.inner => Inner }`, for just the
/// columns of another row. A generic type starts with `impl[T: Bound]`.
#[doc(hidden)]
#[macro_export]
macro_rules! columns {
    (@optional $type:ty, $row:ident, ($shape:ident: $shape_type:ty = $row_shape:expr) {
        $([$($head:tt)*] { $($name:tt: $kind:ident $(.$look:ident($($how:expr)?))* => $cell:expr,)+ })+
    }) => {
        impl $type {
            /// The columns of a table of that shape.
            pub(crate) fn columns_of($shape: $shape_type) -> Vec<$crate::table::Column> {
                let mut columns = <Self as $crate::table::Row>::COLUMNS.to_vec();
                $($($head)* {$(
                    let column = $crate::table::Column::named($name.into(), $crate::table::ColumnType::$kind);
                    columns.push(column $(.$look($($how)?))*);
                )+})+
                columns
            }

            fn write_optional(&self, sink: &mut impl $crate::table::CellSink) {
                let $row = self;
                let $shape: $shape_type = $row_shape;
                $($($head)* { $(sink.push($cell);)+ })+
            }
        }
    };

    (@row [$($generics:tt)*] $type:ty, $row:ident, $($then:ident)? {
        $(let $binding:pat = $value:expr;)*
        $($name:literal: $kind:ident $(.$look:ident($($how:expr)?))* => $cell:expr,)*
    }) => {
        impl<$($generics)*> $crate::table::Row for $type {
            const COLUMNS: &'static [$crate::table::Column] = &[$(
                $crate::table::Column::new($name, $crate::table::ColumnType::$kind) $(.$look($($how)?))*
            ),*];

            fn write(&self, sink: &mut impl $crate::table::CellSink) {
                let $row = self;
                $(let $binding = $value;)*
                sink.push_all([$($cell),*]);
                $($row.$then(sink);)?
            }
        }
    };

    (@row [] $type:ty, $row:ident, $then:ident { ..$inner:expr => $inner_type:ty }) => {
        impl $crate::table::Row for $type {
            const COLUMNS: &'static [$crate::table::Column] = <$inner_type as $crate::table::Row>::COLUMNS;

            fn write(&self, sink: &mut impl $crate::table::CellSink) {
                let $row = self;
                $crate::table::Row::write(&$inner, sink);
                $row.$then(sink);
            }
        }
    };

    (impl[$($generics:tt)+] $type:ty as $row:ident $columns:tt) => {
        $crate::columns!(@row [$($generics)+] $type, $row, $columns);
    };

    ($type:ty as $row:ident $columns:tt) => {
        $crate::columns!(@row [] $type, $row, $columns);
    };

    ($type:ty as $row:ident $columns:tt optional $shape:tt $groups:tt) => {
        $crate::columns!(@row [] $type, $row, write_optional $columns);
        $crate::columns!(@optional $type, $row, $shape $groups);
    };
}
