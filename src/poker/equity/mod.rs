//! The engines that work out equity. They know a game only through a [`Deal`] and a [`Judge`].

pub(super) mod boards;
pub(super) mod classes;
mod deal;
pub(super) mod dealable;
mod judge;
mod plain;
mod plan;
mod result;
mod sample;
mod scorer;

pub(crate) use boards::{LineUp, against_random};
pub(super) use classes::{Enumerator, Group, Runouts, Sums};
pub(crate) use deal::{Combo, Deal, MOST_PLAYERS, Player, Unlisted, WeightOf};
pub(crate) use dealable::ways_so_far;
pub(crate) use judge::{Judge, Standing};
pub(crate) use plain::plain_plan;
pub(crate) use plan::{Plan, Plans, two_card_plans};
pub use result::{Count, Equity, EquityError, HiLoCounts};
pub(super) use sample::Sampler;
pub(crate) use scorer::{Comparison, Scorer};
