//! What the features need to know about a value.
//!
//! Logarithms come from libm, whose results are the same on every platform.

use std::sync::LazyLock;

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Target;

/// The facts about a value, its sign aside.
#[derive(Clone, Copy, Default)]
pub(crate) struct ValueFacts {
    pub(crate) value: f32,
    /// About ln(1 + `value`).
    pub(super) size: f32,
    pub(super) last_digit: u8,
    pub(crate) is_whole: bool,
    pub(super) is_odd: bool,
    pub(super) is_factor: bool,
}

impl ValueFacts {
    #[inline(always)]
    pub(super) fn of(value: Fraction, target: Target) -> Self {
        let Some(whole) = value.abs().whole() else {
            let value = value.abs().to_f64() as f32;
            return Self { value, size: libm::logf(1.0 + value), ..Self::default() };
        };
        let number = whole as u64;
        let perceived = if target > Target::CLASSIC { discount_final_zeros(number) } else { number };
        Self {
            value: whole as f32,
            size: log_size(perceived) as f32,
            last_digit: (number % 10) as u8,
            is_whole: true,
            is_odd: number % 2 == 1,
            is_factor: is_factor(number, target),
        }
    }
}

/// ln(1 + `number`).
#[inline]
pub(super) fn log_size(number: u64) -> f64 {
    fn work_out(number: u64) -> f64 {
        libm::log(1.0 + number as f64)
    }
    // Every step asks for one, and nearly always of a small number.
    static SMALL: LazyLock<[f64; 256]> = LazyLock::new(|| std::array::from_fn(|n| work_out(n as u64)));
    match SMALL.get(number as usize) {
        Some(&size) => size,
        None => work_out(number),
    }
}

/// Whether `number` is above 1 and divides the target.
#[inline]
pub(super) fn is_factor(number: u64, target: Target) -> bool {
    (2..=u64::from(target.get())).contains(&number) && target.get().is_multiple_of(number as u32)
}

/// Beyond the classic target round numbers are common, and each final zero is guessed to feel like
/// a factor of 3 rather than 10.
fn discount_final_zeros(number: u64) -> u64 {
    if number > 0 && number.is_multiple_of(10) { 3 * discount_final_zeros(number / 10) } else { number }
}

/// A large target makes every solution's numbers large, which would make every puzzle expert. So
/// sizes are multiplied by this. It is a guess, which goes half way to giving the target the size of 24.
pub(super) fn size_scale(target: Target) -> f32 {
    let ratio = log_size(Target::CLASSIC.get().into()) / log_size(target.get().into());
    ratio.min(1.0).sqrt() as f32
}
