//! Finding a member by name in any locale, in a time that fake entries cannot stretch.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use wc3::mpq;

const NEUTRAL_LOCALE: u16 = 0;
const EMPTY_SLOT: u32 = u32::MAX;

#[derive(Debug, Clone, Copy)]
pub struct HashSlot {
    slot: usize,
    pub locale: u16,
    pub platform: u16,
    pub block: u32,
    pub size: u64,
}

pub struct Directory {
    slot_count: usize,
    /// In order. A search that starts at a name's own slot ends at the next of these.
    empty_slots: Vec<usize>,
    by_name_hashes: BTreeMap<[u32; 2], Vec<HashSlot>>,
}

impl Directory {
    pub fn new(index: &mpq::Index) -> Self {
        let mut directory =
            Self { slot_count: index.hashes.len(), empty_slots: Vec::new(), by_name_hashes: BTreeMap::new() };
        for (slot, hash) in index.hashes.iter().enumerate() {
            if hash.block_index == EMPTY_SLOT {
                directory.empty_slots.push(slot);
            } else if let Some(block) = index.blocks.get(hash.block_index as usize) {
                let (locale, platform, size) = (hash.locale, hash.platform, block.file_size.into());
                let entry = HashSlot { slot, locale, platform, block: hash.block_index, size };
                directory.by_name_hashes.entry([hash.name_hash_a, hash.name_hash_b]).or_default().push(entry);
            }
        }
        directory
    }

    pub fn len(&self) -> usize {
        self.by_name_hashes.len()
    }

    /// Best first: the neutral locale before others, and of equals the last that a search reaches, as in the game.
    pub fn find(&self, name: &[u8]) -> Vec<HashSlot> {
        let Some(entries) = self.by_name_hashes.get(&[hash(name, 1), hash(name, 2)]) else { return Vec::new() };
        let home = hash(name, 0) as usize % self.slot_count;
        let steps_to = |slot: usize| (slot + self.slot_count - home) % self.slot_count;
        let next_empty = self.empty_slots.get(self.empty_slots.partition_point(|&slot| slot < home));
        let reach = next_empty.or(self.empty_slots.first()).map_or(self.slot_count, |&slot| steps_to(slot));
        let mut found: Vec<HashSlot> = entries.iter().copied().filter(|entry| steps_to(entry.slot) < reach).collect();
        found.sort_by_key(|entry| (entry.locale != NEUTRAL_LOCALE, entry.platform != 0, reach - steps_to(entry.slot)));
        found
    }
}

/// The table of pseudo-random words that MPQ hashes and encrypts with.
pub(super) static CRYPT_TABLE: LazyLock<[[u32; 256]; 5]> = LazyLock::new(|| {
    let mut state = 0x0010_0001_u32;
    let mut half_word = || {
        state = (state * 125 + 3) % 0x002A_AAAB;
        state & 0xFFFF
    };
    let mut rows = [[0; 256]; 5];
    for column in 0..256 {
        for row in &mut rows {
            row[column] = half_word() << 16 | half_word();
        }
    }
    rows
});

/// Row 0 gives a name's slot, rows 1 and 2 identify it, and row 3 gives its key.
pub(super) fn hash(name: &[u8], row: usize) -> u32 {
    let step = |(hash, carry): (u32, u32), letter: u8| {
        let hash = CRYPT_TABLE[row][usize::from(letter)] ^ hash.wrapping_add(carry);
        (hash, carry.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(letter) + 3))
    };
    name.iter().map(u8::to_ascii_uppercase).fold((0x7FED_7FED, 0xEEEE_EEEE), step).0
}
