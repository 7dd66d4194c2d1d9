//! Division as Countdown allows it: without a remainder.

/// What a step gives when the rules forbid it. It is no tile and no target, so the inner loops
/// record it like any other result and need no branch.
pub(super) const NO_VALUE: u32 = 0;

/// The quotient if it is whole, and otherwise [`NO_VALUE`].
#[inline]
pub(super) fn divide(dividend: u32, divisor: u32) -> u32 {
    if dividend.is_multiple_of(divisor) { dividend / divisor } else { NO_VALUE }
}

/// A divisor for many dividends. It multiplies by its reciprocal, which is quicker than dividing.
#[derive(Clone, Copy)]
pub(super) struct Divisor {
    value: u32,
    /// 2^32 / value, rounded up. The error is too small to change a whole quotient.
    reciprocal: u64,
}

impl Divisor {
    #[inline]
    pub(super) fn new(value: u32) -> Self {
        Self { value, reciprocal: (1u64 << 32).div_ceil(value.into()) }
    }

    /// The quotient if it is whole, and otherwise [`NO_VALUE`].
    #[inline]
    pub(super) fn divide(self, dividend: u32) -> u32 {
        let quotient = ((u64::from(dividend) * self.reciprocal) >> 32) as u32;
        if quotient.wrapping_mul(self.value) == dividend { quotient } else { NO_VALUE }
    }
}
