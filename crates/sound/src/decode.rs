//! A sound file's bytes to samples: WAV (plain or ADPCM), MP3, Ogg Vorbis and FLAC.

use gravefire_formats::wav;
use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use std::io::{Cursor, ErrorKind};
use symphonia::core::codecs::CodecParameters;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

/// Effects are decoded whole, and the longest stock ones are under a megabyte.
const MAX_FILE_BYTES: usize = 8 << 20;
/// Silence packs thousands to one, and the length in a header may be false, so samples are counted as they come.
pub const MAX_FRAMES: usize = 8_000_000;
/// Seven and a half minutes, at 44.1 kHz.
pub const MAX_MUSIC_FRAMES: usize = 20_000_000;

/// The kind is told from the bytes, since maps import sounds under whatever name the game will look for.
pub fn decode(bytes: Vec<u8>, max_frames: usize) -> Result<StaticSoundData, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("a sound may have at most {} MiB", MAX_FILE_BYTES >> 20));
    }
    let too_wide = |channels: usize| format!("it has {channels} channels, and only one or two can be played");
    // The WAV reader multiplies by this number before it has checked it.
    if let Some(channels @ (0 | 3..)) = wav::channels(&bytes) {
        return Err(too_wide(channels.into()));
    }
    let unplayable = |error: Error| format!("not a sound that can be played: {error}");
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = symphonia::default::get_probe()
        .probe(&Default::default(), stream, Default::default(), Default::default())
        .map_err(unplayable)?;
    let track = reader.default_track(TrackType::Audio).map(|track| (track.id, &track.codec_params));
    let Some((track, Some(CodecParameters::Audio(parameters)))) = track else {
        return Err("it holds no sound".into());
    };
    let sample_rate = match parameters.sample_rate.unwrap_or(0) {
        rate @ 1000..=192_000 => rate,
        rate => return Err(format!("{rate} samples a second is outside 1,000 to 192,000")),
    };
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default()).map_err(unplayable)?;

    let (mut frames, mut samples) = (Vec::new(), Vec::<f32>::new());
    loop {
        let decoded = match reader.next_packet() {
            Ok(Some(packet)) if packet.track_id == track => decoder.decode(&packet),
            Ok(Some(_)) => continue,
            Ok(None) => break,
            Err(error) => Err(error),
        };
        let buffer = match decoded {
            // Map makers cut files short to save room, and leave the header's length as it was.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            decoded => decoded.map_err(unplayable)?,
        };
        buffer.copy_to_vec_interleaved(&mut samples);
        match buffer.num_planes() {
            1 => frames.extend(samples.iter().map(|&sample| Frame::from_mono(sample))),
            2 => frames.extend(samples.as_chunks().0.iter().map(|&[left, right]| Frame::new(left, right))),
            channels => return Err(too_wide(channels)),
        }
        if frames.len() > max_frames {
            return Err(format!("a sound may be at most {} million samples long", max_frames / 1_000_000));
        }
    }
    if frames.is_empty() {
        return Err("the sound is empty".into());
    }
    Ok(StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None })
}
