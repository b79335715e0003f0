//! The places on a building where fire can stand.

/// A `Sprite ...` attachment point of a model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FireSlot {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Large,
}

impl FireSlot {
    pub const ALL: [Self; 7] =
        [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Fifth, Self::Sixth, Self::Large];

    /// The word that follows `sprite` in the attachment's name.
    pub fn word(self) -> &'static str {
        ["first", "second", "third", "fourth", "fifth", "sixth", "large"][self as usize]
    }

    /// This slot's bit in a mask of slots.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}
