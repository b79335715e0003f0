//! Fuel is taken only at calls and at jumps back. So that long code between two of them is not free, each has a toll
//! for the longest way that the code can go from there to the next.

/// This many instructions cost as much as a turn of a loop.
pub(crate) const INSTRUCTIONS_PER_FUEL: u32 = 64;

/// Where an instruction can lead without a toll.
pub(crate) struct Flow {
    pub goes_on: bool,
    /// To a later instruction.
    pub jump: Option<u32>,
    /// The fuel that it takes itself.
    pub pays: u32,
}

impl Flow {
    pub const ENDS: Self = Self { goes_on: false, jump: None, pays: 0 };
    pub const GOES_ON: Self = Self { goes_on: true, ..Self::ENDS };
}

/// For each instruction, how many can run unpaid from it on.
pub(crate) struct Unpaid(Vec<u32>);

impl Unpaid {
    pub fn of<T>(code: &[T], flow: impl Fn(&T) -> Flow) -> Self {
        let mut unpaid = Self(vec![0; code.len()]);
        for (place, instruction) in code.iter().enumerate().rev() {
            let Flow { goes_on, jump, pays } = flow(instruction);
            let next = goes_on.then_some(place as u32 + 1).into_iter().chain(jump);
            let longest = next.map(|next| unpaid.at(next)).max().unwrap_or(0);
            unpaid.0[place] = (longest + 1).saturating_sub(pays * INSTRUCTIONS_PER_FUEL);
        }
        unpaid
    }

    fn at(&self, place: u32) -> u32 {
        self.0.get(place as usize).copied().unwrap_or(0)
    }

    /// For going on from each of these. It fits in 15 bits with 1 added.
    pub fn toll(&self, places: &[u32]) -> u16 {
        let unpaid: u64 = places.iter().map(|&place| u64::from(self.at(place))).sum();
        (unpaid / u64::from(INSTRUCTIONS_PER_FUEL)).min(i16::MAX as u64 - 1) as u16
    }
}
