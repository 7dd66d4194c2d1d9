//! The four operators.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    /// The six steps on two values: an operator, and whether the second value goes on its left.
    pub(super) const ORDERED: [(Self, bool); 6] = [
        (Self::Add, false),
        (Self::Subtract, false),
        (Self::Subtract, true),
        (Self::Multiply, false),
        (Self::Divide, false),
        (Self::Divide, true),
    ];

    pub(super) const fn symbol(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    pub(super) const fn typeset_symbol(self) -> char {
        ['+', '–', '×', '÷'][self as usize]
    }

    /// The operator that `character` stands for, in any of the ways people write them.
    pub(super) fn of(character: char) -> Option<Self> {
        match crate::cards::symbols::plain(character) {
            '+' => Some(Self::Add),
            '-' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' => {
                Some(Self::Multiply)
            }
            '/' | ':' | '∶' | '÷' | '∕' | '⁄' | '➗' => Some(Self::Divide),
            _ => None,
        }
    }

    /// The caller knows that a divisor is not zero.
    pub(super) fn apply<T: num_traits::NumOps>(self, left: T, right: T) -> T {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
        }
    }

    pub(super) const fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub(super) const fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }
}
