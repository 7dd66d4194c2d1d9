//! The twenty classes of hand, and sets of them.

use std::fmt;
use std::str::FromStr;

/// What a holding is on a board, as players say it. A holding is exactly one made hand, and may be
/// some draws as well. The manual's page on hits has the definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum HandClass {
    StraightFlush,
    FourOfAKind,
    FullHouse,
    Flush,
    Straight,
    Set,
    Trips,
    TwoPair,
    Overpair,
    TopPair,
    PocketPairBelowTop,
    SecondPair,
    WeakPair,
    AceHigh,
    NoMadeHand,
    FlushDraw,
    OpenEnded,
    Gutshot,
    BackdoorFlushDraw,
    Overcards,
}

impl HandClass {
    pub(super) const COUNT: usize = 20;

    /// The made hands, best first, and then the draws.
    pub const ALL: [Self; Self::COUNT] = [
        Self::StraightFlush,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::Flush,
        Self::Straight,
        Self::Set,
        Self::Trips,
        Self::TwoPair,
        Self::Overpair,
        Self::TopPair,
        Self::PocketPairBelowTop,
        Self::SecondPair,
        Self::WeakPair,
        Self::AceHigh,
        Self::NoMadeHand,
        Self::FlushDraw,
        Self::OpenEnded,
        Self::Gutshot,
        Self::BackdoorFlushDraw,
        Self::Overcards,
    ];

    /// Whether it is a draw rather than a made hand.
    pub const fn is_draw(self) -> bool {
        self as usize > Self::NoMadeHand as usize
    }

    /// Its name in lower case, such as `top pair`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::StraightFlush => "straight flush",
            Self::FourOfAKind => "four of a kind",
            Self::FullHouse => "full house",
            Self::Flush => "flush",
            Self::Straight => "straight",
            Self::Set => "set",
            Self::Trips => "trips",
            Self::TwoPair => "two pair",
            Self::Overpair => "overpair",
            Self::TopPair => "top pair",
            Self::PocketPairBelowTop => "pocket pair below top",
            Self::SecondPair => "second pair",
            Self::WeakPair => "weak pair",
            Self::AceHigh => "ace high",
            Self::NoMadeHand => "no made hand",
            Self::FlushDraw => "flush draw",
            Self::OpenEnded => "open-ended",
            Self::Gutshot => "gutshot",
            Self::BackdoorFlushDraw => "backdoor flush draw",
            Self::Overcards => "overcards",
        }
    }

    /// This made hand and the better ones. Draws have no order, so a draw stands alone.
    pub(super) fn or_better(self) -> ClassSet {
        let best = if self.is_draw() { self as usize } else { 0 };
        Self::ALL[best..=self as usize].iter().copied().collect()
    }
}

impl fmt::Display for HandClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Some classes. They print and parse as a list, where `+` adds the better made hands.
///
/// ```
/// use cardsweep::holdem::hits::ClassSet;
///
/// let classes: ClassSet = "Open_Ended, full house+".parse()?;
/// assert_eq!(classes.to_string(), "straight flush, four of a kind, full house, open-ended");
/// # Ok::<(), cardsweep::holdem::hits::ClassError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ClassSet(u32);

impl ClassSet {
    /// Whether `class` is in the set.
    pub const fn contains(self, class: HandClass) -> bool {
        self.0 & 1 << class as u32 != 0
    }

    /// Whether the set holds no class.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The classes, in the order of [`HandClass::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = HandClass> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = *HandClass::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(first)
        })
    }

    #[inline]
    pub(super) fn insert(&mut self, class: HandClass) {
        self.0 |= 1 << class as u32;
    }
}

impl FromIterator<HandClass> for ClassSet {
    fn from_iter<I: IntoIterator<Item = HandClass>>(classes: I) -> Self {
        let mut set = Self::default();
        for class in classes {
            set.insert(class);
        }
        set
    }
}

impl fmt::Display for ClassSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(HandClass::name)).join(", "))
    }
}

impl fmt::Debug for ClassSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

/// Names stand apart by commas or semicolons. Letter case, spaces, underscores and hyphens do not count.
impl FromStr for ClassSet {
    type Err = ClassError;

    fn from_str(text: &str) -> Result<Self, ClassError> {
        let mut classes = Vec::new();
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            let name = plain_spelling(item.strip_suffix('+').unwrap_or(item));
            let mut names = HandClass::ALL.into_iter().map(|class| (class.name(), class)).chain(OTHER_NAMES);
            let Some((_, class)) = names.find(|(known, _)| plain_spelling(known) == name) else {
                return Err(ClassError::Unknown(item.to_owned()));
            };
            if !item.ends_with('+') {
                classes.push(class);
            } else if class.is_draw() {
                return Err(ClassError::BetterDraw(class));
            } else {
                classes.extend(class.or_better().iter());
            }
        }
        if classes.is_empty() { Err(ClassError::Empty) } else { Ok(Self::from_iter(classes)) }
    }
}

const OTHER_NAMES: [(&str, HandClass); 2] =
    [("middle pair", HandClass::SecondPair), ("oesd", HandClass::OpenEnded)];

fn plain_spelling(name: &str) -> String {
    name.to_lowercase().replace(|c: char| c.is_whitespace() || c == '_' || c == '-', "")
}

/// A list of classes in which `!` is "but not". As in a range, it binds tighter than a comma: `set,flush draw!top pair+`
/// is the sets, and the flush draws that have less than top pair. An item that starts with `!` applies to the whole
/// list, or to all holdings if there is no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassChoice {
    items: Vec<Item>,
    unwanted: ClassSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Item {
    wanted: ClassSet,
    unwanted: ClassSet,
}

impl ClassChoice {
    /// `is_in` tells whether the holding has any of some classes.
    pub(super) fn takes(&self, is_in: impl Fn(ClassSet) -> bool) -> bool {
        let is_wanted = self.items.iter().any(|item| is_in(item.wanted) && !is_in(item.unwanted));
        (is_wanted || self.items.is_empty()) && !is_in(self.unwanted)
    }
}

impl FromStr for ClassChoice {
    type Err = ClassError;

    fn from_str(text: &str) -> Result<Self, ClassError> {
        let mut choice = Self { items: Vec::new(), unwanted: ClassSet::default() };
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            let mut names = item.split('!');
            let wanted = names.next().unwrap_or_default();
            let mut unwanted = ClassSet::default();
            for name in names {
                unwanted.0 |= name.parse::<ClassSet>()?.0;
            }
            if wanted.is_empty() {
                choice.unwanted.0 |= unwanted.0;
            } else {
                choice.items.push(Item { wanted: wanted.parse()?, unwanted });
            }
        }
        if choice.items.is_empty() && choice.unwanted.is_empty() {
            Err(ClassError::Empty)
        } else {
            Ok(choice)
        }
    }
}

/// Why some text is not a list of classes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClassError {
    /// No class has this name.
    #[error("'{0}' is not a class; list some of these, with commas: {all}", all = ClassSet::from_iter(HandClass::ALL))]
    Unknown(String),
    /// A `+` follows this draw.
    #[error("+ adds the better made hands, but {0} is a draw; name each draw")]
    BetterDraw(HandClass),
    /// The list is empty.
    #[error("no class is named; try 'top pair+,flush draw'")]
    Empty,
}
