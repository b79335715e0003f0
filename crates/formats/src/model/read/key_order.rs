//! Finds tracks whose keys are out of order. The parser sorts them without a word, so this looks at the bytes.

use super::{Defect, DefectKind};

/// Each track's tag, its name in messages, and the 32-bit words in one value.
#[rustfmt::skip]
const TRACKS: [(&[u8; 4], &str, usize); 32] = [
    (b"KGTR", "translation", 3), (b"KGRT", "rotation", 4), (b"KGSC", "scaling", 3),
    (b"KTAT", "translation", 3), (b"KTAR", "rotation", 4), (b"KTAS", "scaling", 3),
    (b"KMTF", "texture", 1), (b"KMTA", "alpha", 1), (b"KGAO", "alpha", 1), (b"KGAC", "colour", 3),
    (b"KATV", "visibility", 1), (b"KLAV", "visibility", 1),
    (b"KPEV", "visibility", 1), (b"KPEE", "emission rate", 1), (b"KPES", "speed", 1), (b"KPLT", "latitude", 1),
    (b"KPEG", "gravity", 1), (b"KPEL", "life span", 1),
    (b"KP2V", "visibility", 1), (b"KP2E", "emission rate", 1), (b"KP2S", "speed", 1), (b"KP2R", "variation", 1),
    (b"KP2L", "latitude", 1), (b"KP2G", "gravity", 1), (b"KP2N", "length", 1), (b"KP2W", "width", 1),
    (b"KRVS", "visibility", 1), (b"KRHA", "height above", 1), (b"KRHB", "height below", 1), (b"KRAL", "alpha", 1),
    (b"KRCO", "colour", 3), (b"KRTX", "texture slot", 1),
];
const NAME_WORDS: usize = 20;
/// A track starts with its tag, its count of keys, its interpolation and its global sequence.
const HEADER_WORDS: usize = 4;

type Word = [u8; 4];

/// An exporter that spoils one track spoils many, so a model gets one defect, which names the first.
pub fn check(chunks: &[&[u8]]) -> Option<Defect> {
    let (mut first, mut count) = (None, 0);
    for chunk in chunks {
        let [tag, _, body @ ..] = chunk.as_chunks::<4>().0 else { continue };
        // A record starts with its size. A bone's leaves out the two words at its end.
        let (what, name_at, uncounted) = match tag {
            b"BONE" => ("node", Some(1), 2),
            b"HELP" => ("node", Some(1), 0),
            b"ATCH" | b"LITE" | b"PREM" | b"PRE2" | b"RIBB" => ("node", Some(2), 0),
            b"MTLS" => ("material", None, 0),
            b"TXAN" => ("texture animation", None, 0),
            b"GEOA" => ("geoset animation", None, 0),
            _ => continue,
        };
        let mut rest = body;
        let records = std::iter::from_fn(|| rest.split_off(..(number(rest.first()?) / 4).max(1) + uncounted));
        for (index, record) in records.enumerate() {
            let Some((head, tracks)) = record.split_at_checked(name_at.map_or(1, |at| at + NAME_WORDS)) else { break };
            for (track, [earlier, later]) in unordered_tracks(tracks) {
                count += 1;
                first.get_or_insert_with(|| {
                    let name = |at: usize| format!("\"{}\"", super::decoded_bytes(head[at..].as_flattened()));
                    let object = name_at.map_or(index.to_string(), name);
                    format!("{what} {object}: its {track} track has frame {earlier} after {later}")
                });
            }
        }
    }
    let others =
        if count > 1 { format!(", and {} more tracks are out of order too", count - 1) } else { String::new() };
    let message = format!("{}{others}; the keys are read sorted, which other programs may not do", first?);
    Some(Defect { kind: DefectKind::UnorderedKeys, message })
}

fn number(word: &Word) -> usize {
    u32::from_le_bytes(*word) as usize
}

/// Each with its first two frames that are out of order, the earlier first. Fields between the tracks are passed over.
fn unordered_tracks(mut words: &[Word]) -> Vec<(&'static str, [i32; 2])> {
    let mut found = Vec::new();
    while !words.is_empty() {
        let Some((name, key_words, keys)) = track_at(words) else {
            words = &words[1..];
            continue;
        };
        let frames = || keys.iter().step_by(key_words).map(|&frame| i32::from_le_bytes(frame));
        found.extend(
            frames().zip(frames().skip(1)).find(|(one, next)| next < one).map(|(one, next)| (name, [next, one])),
        );
        words = &words[HEADER_WORDS + keys.len()..];
    }
    found
}

/// Its name, the words in one key, and the keys.
fn track_at(words: &[Word]) -> Option<(&'static str, usize, &[Word])> {
    let ([tag @ [b'K', ..], count, interpolation, _], rest) = words.split_first_chunk::<HEADER_WORDS>()? else {
        return None;
    };
    let &(_, name, value_words) = TRACKS.iter().find(|(known, ..)| *known == tag)?;
    let key_words = match number(interpolation) {
        0 | 1 => 1 + value_words,
        // Hermite and Bezier keys have two tangents as well.
        2 | 3 => 1 + 3 * value_words,
        _ => return None,
    };
    Some((name, key_words, rest.get(..number(count).checked_mul(key_words)?)?))
}
