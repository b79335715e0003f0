//! Files that are damaged, too new, too large or forged.

use super::*;
use crate::{FORMAT_VERSION, Replay, Save};
use gravefire_base::Millis;
use gravefire_match::format::{Head, checksum};
use gravefire_protocol::{Decoder, Encoder, Viewer};
use proptest::prelude::*;
use proptest::sample::Index;
use std::io::Write;

const KINDS: [StoredKind; 2] = [StoredKind::Save, StoredKind::Replay];

/// Uses a file as the game would, and gives the cause if it is refused.
fn refusal(file: &Scratch, kind: StoredKind) -> Option<String> {
    let (path, before) = (file.path(), std::fs::read(file.path()).unwrap());
    let show = |view| _ = Decoder::default().decode(&Encoder::default().encode(view));
    let outcome = match kind {
        StoredKind::Save => Save::read(&path).and_then(|save| save.resume()).map(|mut game| {
            run(&mut game, 100);
            show(game.world().view(Viewer::Player(PLAYERS[0]), 0));
        }),
        StoredKind::Replay => Replay::open(&path).and_then(|mut replay| {
            for time in [Millis::NEVER, Millis(12_000), Millis::ZERO] {
                replay.seek(time)?;
                show(replay.view(Viewer::Player(PLAYERS[0])));
            }
            replay.verify(&mut |_| {}).map(drop)
        }),
    };
    assert!(std::fs::read(&path).unwrap() == before, "the file is left untouched");
    outcome.err().inspect(|error| assert_eq!(error.location, path.display().to_string())).map(|error| error.cause)
}

#[track_caller]
pub fn assert_refused(file: &Scratch, kind: StoredKind, cause: &str) {
    let refusal = refusal(file, kind);
    assert!(refusal.as_ref().is_some_and(|refusal| refusal.contains(cause)), "{refusal:?} lacks {cause:?}");
}

#[test]
fn the_wrong_file_is_refused_with_the_cause() {
    for (kind, other) in KINDS.into_iter().zip(KINDS.into_iter().rev()) {
        let mut newer = sample(kind).to_vec();
        newer[8..12].copy_from_slice(&(FORMAT_VERSION + 1).to_le_bytes());
        let sum = checksum(&newer[..12]);
        newer[12..16].copy_from_slice(&sum.to_le_bytes());
        let longer = [sample(kind), b"x"].concat();
        let cases: [(&[u8], &str); 7] = [
            (b"", "is empty"),
            (b"some other file, of some length", "not a Gravefire"),
            (sample(other), &format!("it is a {}", other.word())),
            (&newer, "a newer Gravefire wrote"),
            (&sample(kind)[..10], "cut short"),
            (&sample(kind)[..2000], "cut short"),
            (&longer, "after its end"),
        ];
        cases.into_iter().for_each(|(bytes, cause)| assert_refused(&Scratch::holding(bytes), kind, cause));
    }
    assert!(Save::read(Scratch::new().0.path()).unwrap_err().cause.contains("not a plain file"));
}

#[test]
fn a_bomb_is_refused_before_it_is_unpacked() {
    let with_summary = |contents: &[u8], size: usize| {
        let mut packer = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(contents).unwrap();
        let packed = packer.finish().unwrap();
        let (size, packed_size, checksum) = (size as u32, packed.len() as u32, checksum(&packed));
        let head = Head { tag: Tag::SUMMARY, time: Millis::ZERO, size, packed_size, checksum };
        Scratch::holding(&[StoredKind::Replay.opening(), head.to_bytes(), packed].concat())
    };
    let mut nulls = vec![0xf6; 2 << 20];
    nulls[..5].copy_from_slice(&[0x9a, 0, 0x1f, 0xff, 0xfb]);
    assert_refused(&with_summary(&nulls, 1 << 30), StoredKind::Replay, "past the limit of 256 MiB");
    assert_refused(&with_summary(&nulls, 100), StoredKind::Replay, "not of the stated size");
    assert_refused(&with_summary(&nulls, nulls.len()), StoredKind::Replay, "lists are past the limit");
    assert_refused(&with_summary(&[0xf9, 0x7e, 0], 3), StoredKind::Replay, "NaN");
    let deep = [&[0xa1, 0x61, b'x'][..], &[0x81; 100_000], &[0]].concat();
    assert_refused(&with_summary(&deep, deep.len()), StoredKind::Replay, "nested too deeply");
}

#[test]
fn an_impossible_state_is_refused_with_the_cause() {
    let cases: [(Tag, &str, Value, &str); 7] = [
        (Tag::STATE, "units.slots.0.kind.id.0", 0.into(), "type does not exist"),
        (Tag::STATE, "units.slots.0.owner", 99.into(), "owner does not exist"),
        (Tag::STATE, "units.slots.0.id.slot", 1.into(), "ids and slots disagree"),
        (Tag::STATE, "units.slots.0.life", (-5.0).into(), "life and stage disagree"),
        (Tag::STATE, "time", "noon".into(), "in its STAT block"),
        (Tag::SETUP, "board.terrain.columns", 100_000.into(), "past the limit"),
        (Tag::SUMMARY, "about.player", 200.into(), "player does not exist"),
    ];
    for (tag, path, value, cause) in cases {
        assert_refused(&forged(StoredKind::Save, tag, 0, |block| *at(block, path) = value), StoredKind::Save, cause);
    }
}

#[test]
fn a_computer_whose_memory_cannot_be_read_is_seated_afresh() {
    let file = forged(StoredKind::Save, Tag::COMPUTERS, 0, |bots| *at(bots, "1.army") = "from another release".into());
    let mut game = Save::read(&file.path()).unwrap().resume().unwrap();
    assert_eq!(PLAYERS.map(|player| game.computer(player)), [Some(Difficulty::Hard); 2]);
    run(&mut game, 400);
    assert!(game.log().iter().any(|(_, input)| matches!(input, crate::Input::Player(PlayerId(1), _))));
}

/// Walks down by the picks, so that small parts of a value are reached as often as large ones, and spoils what it finds.
fn spoil(value: &mut Value, picks: &[Index], how: Index) {
    match (value, picks) {
        (Value::Array(items), [pick, rest @ ..]) if !items.is_empty() => {
            let place = pick.index(items.len());
            if rest.is_empty() { drop(items.remove(place)) } else { spoil(&mut items[place], rest, how) }
        }
        (Value::Map(fields), [pick, rest @ ..]) if !fields.is_empty() => {
            let place = pick.index(fields.len());
            let (key, value) = &mut fields[place];
            let is_for_key = !key.is_text() && how.index(1000).is_multiple_of(3);
            if rest.is_empty() {
                drop(fields.remove(place))
            } else {
                spoil(if is_for_key { key } else { value }, rest, how)
            }
        }
        (Value::Integer(number), _) => {
            let next = u64::try_from(*number).unwrap_or(0).wrapping_add(1);
            *number = (*how.get(&[0, 1, next, next, 27, 255, 65_535, u32::MAX.into(), u64::MAX])).into();
        }
        (Value::Float(number), _) => *number = *how.get(&[0.0, -1.0, 1e-30, 1e9, -1e30, f64::INFINITY, *number * 3.0]),
        (Value::Bool(flag), _) => *flag ^= true,
        (Value::Text(text), _) => *text = (*how.get(&["", "0", "-1", "1e30", "hfoo", "Idle", "alive"])).into(),
        (other, _) => *other = Value::Null,
    }
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 3..12)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn fuzz_any_changed_byte_is_refused(kind: Index, place: Index, near_start: bool, bits in 1u8..) {
        let kind = *kind.get(&KINDS);
        let mut bytes = sample(kind).to_vec();
        let place = place.index(if near_start { 64 } else { bytes.len() });
        bytes[place] ^= bits;
        prop_assert!(refusal(&Scratch::holding(&bytes), kind).is_some());
    }

    #[test]
    fn fuzz_a_save_cut_anywhere_is_refused(length: Index) {
        let bytes = sample(StoredKind::Save);
        prop_assert!(refusal(&Scratch::holding(&bytes[..length.index(bytes.len())]), StoredKind::Save).is_some());
    }

    #[test]
    fn fuzz_a_forged_save_is_refused_or_plays(tag: Index, picks in picks(), how: Index) {
        let tag = *tag.get(&[Tag::STATE, Tag::STATE, Tag::STATE, Tag::STATE, Tag::COMPUTERS, Tag::SETUP]);
        refusal(&forged(StoredKind::Save, tag, 0, |value| spoil(value, &picks, how)), StoredKind::Save);
    }

    #[test]
    fn fuzz_a_forged_save_of_release_1_is_refused_or_plays(picks in picks(), how: Index) {
        let bytes = include_bytes!("../../../fixtures/format-1-rules-1/everything-110.gfsave");
        let file = forged_from(bytes, StoredKind::Save, Tag::STATE, 0, |value| spoil(value, &picks, how));
        refusal(&file, StoredKind::Save);
    }

    #[test]
    fn fuzz_a_forged_replay_is_refused_or_plays(tag: Index, picks in picks(), how: Index) {
        let tag = *tag.get(&[Tag::SUMMARY, Tag::KEYFRAME, Tag::KEYFRAME, Tag::VIEWS, Tag::VIEWS, Tag::TICKS]);
        refusal(&forged(StoredKind::Replay, tag, 0, |value| spoil(value, &picks, how)), StoredKind::Replay);
    }
}
