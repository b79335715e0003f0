use super::*;
use proptest::prelude::*;

/// From `sox -n -r 8000 -b 16 --comment "" tone.flac synth 0.1 sine 400 vol 0.5`.
const FLAC: &[u8] = include_bytes!("tone.flac");

#[test]
fn a_row_gives_its_folder_volume_and_pitch_and_takes_alternate() {
    let rows = ["soundname|filenames|directorybase|volume|pitch", r"Chime| a.wav , b.wav |Sound\Bells\|63.5|2"];
    let files = [(ABILITY_SOUNDS, table(&rows)), ("sound/bells/a.wav", tone(200)), ("sound/bells/b.wav", tone(300))];
    let (mut mixer, mut capture) = mixer(layer(files));
    for hertz in [400, 600, 400] {
        assert_eq!(mixer.play("CHIME", None), Some(0.5));
        assert!((strength(&listen(&mut capture, 0.1), hertz)[0] - 0.3).abs() < 0.01);
        listen(&mut capture, 0.5);
    }
}

#[test]
fn events_and_skins_come_from_every_layer_in_either_layout() {
    let old = layer([
        (r"UI\SoundInfo\AnimLookups.slk", table(&["AnimSoundEvent|SoundLabel", "DFOO|Thud", "DPES|Sigh"])),
        (r"UI\war3skins.txt", "\u{feff}[Default]\r\nJobDoneSound = Gong\r\n[Undead]\r\nJobDoneSound=Knell".into()),
    ]);
    let new =
        layer([(r"UI\SoundInfo\AnimSounds.slk", table(&["SoundName|AnimationEventCode|FileNames", "Cry|DFOO|x"]))]);
    let catalogue = Catalogue::load(&[old, new]);
    let events = ["DFOO", "DPES", "DXXX"].map(|code| catalogue.of_event(code.parse().unwrap()));
    assert_eq!(events, [Some("Cry"), Some("Sigh"), None]);
    assert_eq!(["undead", "human"].map(|race| catalogue.of_skin(race, "jobdonesound")), [Some("Knell"), Some("Gong")]);
    assert!(catalogue.has("cry") && !catalogue.has("DFOO"));
}

#[test]
fn what_cannot_be_played_is_named_once() {
    let rows = [
        "SoundName|FileNames|Volume",
        "Lost|lost.wav|",
        "Junk|junk.wav|",
        "Loud|a.wav|very",
        "Big|big.wav|",
        "Wide|wide.wav|",
    ];
    let (mut mixer, mut capture) = mixer(layer([
        (ABILITY_SOUNDS, table(&rows)),
        (r"UI\SoundInfo\UISounds.slk", b"hello".into()),
        ("junk.wav", b"RIFF and no more".into()),
        ("wide.wav", [&tone(200)[..22], &[0, 128], &tone(200)[24..]].concat()),
        ("big.wav", vec![0; 9 << 20]),
    ]));
    for label in ["Lost", "Junk", "Loud", "Big", "Wide", "Unknown"].repeat(2) {
        assert_eq!(mixer.play(label, None), None);
        mixer.set_loops([(label, at(0.0, 0.0))]);
    }
    let wanted = [
        "UISounds.slk: not an SLK table",
        "lost.wav: a sound table names this file, and it is missing",
        "junk.wav: not a sound that can be played",
        "AbilitySounds.slk: sound Loud, Volume: `very` is not a number",
        "big.wav: a sound may have at most 8 MiB",
        "wide.wav: it has 32768 channels",
    ];
    let warnings = mixer.take_warnings();
    assert!(warnings.len() == 6 && warnings.iter().zip(wanted).all(|(it, part)| it.contains(part)), "{warnings:#?}");
    assert_eq!(peak(&listen(&mut capture, 0.1)), 0.0);
}

#[test]
fn flac_plays_unless_it_could_unpack_past_the_limit() {
    let rows = table(&["SoundName|FileNames", "Short|short.flac", "Long|long.flac"]);
    let long = [FLAC, &[0xff, 0xf8].repeat(3000)].concat();
    let (mut mixer, mut capture) =
        mixer(layer([(ABILITY_SOUNDS, rows), ("short.flac", FLAC.into()), ("long.flac", long)]));
    assert_eq!([mixer.play("Short", None), mixer.play("Long", None)], [Some(0.1), None]);
    assert!((strength(&listen(&mut capture, 0.1), 400)[0] - 0.3).abs() < 0.01);
    assert_eq!(mixer.take_warnings(), ["test: long.flac: a sound may be at most 8 million samples long"]);
}

proptest! {
    #[test]
    fn fuzz_a_damaged_file_plays_within_bounds_or_is_named(
        changes in prop::collection::vec((0usize..48, prop_oneof![0u8..4, any::<u8>()]), 1..5),
        is_flac: bool,
        length in prop_oneof![0usize..100, Just(usize::MAX)],
    ) {
        let mut bytes = if is_flac { FLAC.into() } else { gravefire_formats::wav::encode(8000, &[-20_000, 20_000].repeat(200)) };
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes.truncate(length);
        let rows = table(&["SoundName|FileNames", "It|it.wav"]);
        let (mut mixer, mut capture) = mixer(layer([(ABILITY_SOUNDS, rows), ("it.wav", bytes)]));
        prop_assert_eq!(mixer.play("It", None).is_none(), mixer.take_warnings().len() == 1);
        prop_assert!(listen(&mut capture, 0.01).as_flattened().iter().all(|sample| sample.abs() < 0.91));
    }
}
