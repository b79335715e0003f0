//! The client's account of one table: the newest packet that spoke of each thing, so that older ones change nothing.

use super::DecodeError;
use super::bytes::{Reader, require};
use super::inbox::WINDOW;
use super::packet::END_OF_SECTION;
use super::wire::{Key, Optional, WHOLE, Wire};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// More than any match has of one kind of thing. It bounds what a false server can make a client hold.
const MOST_ENTRIES: usize = 1 << 18;

/// The table and number of each thing that an update has so far sent whole.
pub(super) type Introduced = BTreeSet<(u8, u32)>;

#[derive(Debug, Clone)]
pub(super) struct Received<K> {
    newest: BTreeMap<u32, (K, u64)>,
    /// The things that have gone, with the packets that said so. They are remembered while an older one may come.
    gone: VecDeque<(u32, u64)>,
}

impl<K> Default for Received<K> {
    fn default() -> Self {
        Self { newest: BTreeMap::new(), gone: VecDeque::new() }
    }
}

/// The next record's number and mask, or nothing at the end of the section.
fn next_record(previous: u32, input: &mut Reader) -> Result<Option<(u32, u64)>, DecodeError> {
    let gap: u64 = if input.bytes.is_empty() { END_OF_SECTION.into() } else { input.plain()? };
    gap.checked_sub(1).map(|gap| Ok((previous.wrapping_add(gap as u32), input.plain()?))).transpose()
}

impl<K: Key> Received<K> {
    /// Reads a section without changing anything.
    pub fn check<V: Clone, W: Wire<V>>(
        &self,
        table: u8,
        input: &mut Reader,
        introduced: &mut Introduced,
    ) -> Result<(), DecodeError> {
        let mut previous = 0;
        while let Some((number, mask)) = next_record(previous, input)? {
            if mask & WHOLE != 0 {
                input.plain::<K::Rest>()?;
                introduced.insert((table, number));
                require(self.newest.len() + introduced.len() < MOST_ENTRIES, "number of things")?;
            } else if !self.newest.contains_key(&number) && !introduced.contains(&(table, number)) {
                return Err(DecodeError::Unknown(number));
            }
            <Optional<W> as Wire<Option<V>>>::read_part(None, mask, input)?;
            previous = number;
        }
        Ok(())
    }

    pub fn apply<V: Clone, W: Wire<V>>(
        &mut self,
        store: &mut BTreeMap<K, V>,
        sequence: u64,
        input: &mut Reader,
    ) -> Result<(), DecodeError> {
        let mut previous = 0;
        while let Some((number, mask)) = next_record(previous, input)? {
            previous = number;
            let known = self.newest.get_mut(&number);
            let is_stale = known.as_ref().is_some_and(|(_, newest)| *newest >= sequence);
            if mask & WHOLE == 0 {
                let value = known.filter(|_| !is_stale).and_then(|(key, newest)| {
                    *newest = sequence;
                    store.get_mut(key)
                });
                W::read_part(value, mask >> 1, input)?;
                continue;
            }
            let (key, value) = (K::join(number, input.plain()?), Optional::<W>::read(input)?);
            if !is_stale {
                if let Some((old, _)) = self.newest.insert(number, (key, sequence)) {
                    store.remove(&old);
                }
                match value {
                    Some(value) => drop(store.insert(key, value)),
                    None => self.gone.push_back((number, sequence)),
                }
            }
        }
        Ok(())
    }

    pub fn forget_the_long_gone(&mut self, sequence: u64) {
        while let Some((number, gone_in)) = self.gone.pop_front_if(|(_, gone_in)| *gone_in + WINDOW < sequence) {
            if self.newest.get(&number).is_some_and(|&(_, newest)| newest == gone_in) {
                self.newest.remove(&number);
            }
        }
    }
}
