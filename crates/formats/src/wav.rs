//! Writing WAV files. Reading them is the sound library's job.

/// One channel of 16-bit samples.
pub fn encode(sample_rate: u32, samples: &[i16]) -> Vec<u8> {
    let length = size_of_val(samples) as u32;
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    // Plain samples in one channel; then two bytes to a frame, and 16 bits to a sample.
    let format = words(&[16, 1 | 1 << 16, sample_rate, sample_rate * 2, 2 | 16 << 16]);
    let mut bytes = [b"RIFF", &words(&[36 + length])[..], b"WAVEfmt ", &format, b"data", &words(&[length])].concat();
    bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    bytes
}
