//! The four operators.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    pub(super) const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub(super) const fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
        }
    }

    /// Its symbol in a school book.
    pub(super) const fn typeset_symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '–',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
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

    /// The operator that undoes it.
    pub(super) const fn inverse(self) -> Self {
        match self {
            Self::Add => Self::Subtract,
            Self::Subtract => Self::Add,
            Self::Multiply => Self::Divide,
            Self::Divide => Self::Multiply,
        }
    }

    #[inline]
    pub(super) const fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    #[inline]
    pub(super) const fn same_precedence(self, other: Self) -> bool {
        self.is_additive() == other.is_additive()
    }

    #[inline]
    pub(super) const fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }
}
