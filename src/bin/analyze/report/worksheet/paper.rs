//! The sizes of paper.

use super::shapes::Size;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) const fn size(self) -> Size {
        match self {
            Self::A4 => Size { width: 595.28, height: 841.89 },
            Self::Letter => Size { width: 612.0, height: 792.0 },
        }
    }
}
