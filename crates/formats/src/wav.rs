//! WAV files. Decoding them is the sound library's job.

/// How many channels a file says that it has, if it is a WAV file that says.
pub fn channels(bytes: &[u8]) -> Option<u16> {
    let format = bytes.strip_prefix(b"RIFF")?.windows(12).take(4096).find(|chunk| chunk.starts_with(b"fmt "))?;
    Some(u16::from_le_bytes([format[10], format[11]]))
}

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
