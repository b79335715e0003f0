//! Bob Jenkins's lookup3 hash, which guards the index files.

/// Two 32-bit hashes from two seeds. The first, with a second seed of zero, is the usual one-word hash.
pub fn hash(bytes: &[u8], seeds: (u32, u32)) -> (u32, u32) {
    let start = 0xdead_beef_u32.wrapping_add(bytes.len() as u32).wrapping_add(seeds.0);
    let mut state = [start, start, start.wrapping_add(seeds.1)];
    let mut blocks = bytes.chunks(12).peekable();
    while let Some(block) = blocks.next() {
        let mut padded = [0; 12];
        padded[..block.len()].copy_from_slice(block);
        for (word, bytes) in state.iter_mut().zip(padded.as_chunks().0) {
            *word = word.wrapping_add(u32::from_le_bytes(*bytes));
        }
        if blocks.peek().is_some() {
            for (step, turn) in [4, 6, 8, 16, 19, 4].into_iter().enumerate() {
                let [this, next, last] = [step % 3, (step + 1) % 3, (step + 2) % 3];
                state[this] = state[this].wrapping_sub(state[last]) ^ state[last].rotate_left(turn);
                state[last] = state[last].wrapping_add(state[next]);
            }
        } else {
            for (step, turn) in [14, 11, 25, 16, 4, 14, 24].into_iter().enumerate() {
                let [this, last] = [(step + 2) % 3, (step + 1) % 3];
                state[this] = (state[this] ^ state[last]).wrapping_sub(state[last].rotate_left(turn));
            }
        }
    }
    (state[2], state[1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_its_authors_published_values() {
        let text = b"Four score and seven years ago";
        assert_eq!(hash(b"", (0, 0xdead_beef)), (0xbd5b_7dde, 0xdead_beef));
        assert_eq!(hash(text, (0, 0)), (0x1777_0551, 0xce72_26e6));
        assert_eq!(hash(text, (0, 1)), (0xe360_7cae, 0xbd37_1de4));
        assert_eq!(hash(text, (1, 0)), (0xcd62_8161, 0x6cbe_a4b3));
    }
}
