use super::*;
use gravefire_formats::File;
use gravefire_formats::archive::Archive;
use proptest::prelude::*;

/// From `sox -n -r 8000 -b 16 --comment "" tone.flac synth 0.1 sine 400 vol 0.5`.
const FLAC: &[u8] = include_bytes!("tone.flac");
/// The same tone for 0.3 s, from sox: as Vorbis, as MP3 at 16 kHz, as `-e ima-adpcm`, and in stereo as `-e ms-adpcm`.
const COMPRESSED: [&[u8]; 4] = [
    include_bytes!("tone.ogg"),
    include_bytes!("tone.mp3"),
    include_bytes!("tone-ima.wav"),
    include_bytes!("tone-ms.wav"),
];

fn mixer_of(bytes: Vec<u8>) -> (Mixer, Capture) {
    mixer(layer([(ABILITY_SOUNDS, table(&["SoundName|FileNames", "It|it.wav"])), ("it.wav", bytes)]))
}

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
fn every_format_plays_its_tone_whatever_the_file_is_called() {
    let tagged = [b"ID3\x03\0\0\0\0\0\x20", &[0; 32][..], COMPRESSED[1], b"TAG", &[0; 125]].concat();
    let cut_short = [1, 2, 3].map(|kind| &COMPRESSED[kind][..COMPRESSED[kind].len() - 100]);
    for (number, bytes) in COMPRESSED.into_iter().chain([&tagged[..]]).chain(cut_short).enumerate() {
        let (mut mixer, mut capture) = mixer_of(bytes.into());
        let seconds = mixer.play("It", None);
        assert_eq!(mixer.take_warnings(), [""; 0], "{number}");
        assert!((0.25..0.45).contains(&seconds.unwrap()), "{number}: {seconds:?}");
        // An MP3 encoder puts silence in front.
        listen(&mut capture, 0.1);
        let heard = strength(&listen(&mut capture, 0.1), 400);
        assert!(heard.iter().all(|ear| (ear - 0.3).abs() < 0.03), "{number}: {heard:?}");
    }
    let (mut mixer, mut capture) = mixer_of(FLAC.into());
    assert_eq!(mixer.play("It", None), Some(0.1));
    assert!((strength(&listen(&mut capture, 0.1), 400)[0] - 0.3).abs() < 0.01);
}

#[test]
fn adpcm_whose_step_grows_without_end_plays_within_bounds() {
    let mut bytes = COMPRESSED[3].to_vec();
    bytes[150..250].fill(0x88);
    let (mut mixer, mut capture) = mixer_of(bytes);
    assert!(mixer.play("It", None).is_some() && peak(&listen(&mut capture, 0.1)) < 0.91);
}

#[test]
fn a_sound_that_unpacks_past_the_limit_is_refused() {
    let header = &COMPRESSED[2][..COMPRESSED[2].windows(4).position(|name| name == b"data").unwrap() + 4];
    let length = 5u32 << 20;
    let mut bytes = [header, &length.to_le_bytes(), &vec![0; length as usize]].concat();
    bytes[4..8].copy_from_slice(&(header.len() as u32 - 4 + length).to_le_bytes());
    let (mut mixer, _capture) = mixer_of(bytes);
    assert_eq!(mixer.play("It", None), None);
    assert_eq!(mixer.take_warnings(), ["test: it.wav: a sound may be at most 8 million samples long"]);
}

#[test]
fn a_file_name_may_be_a_label_of_which_the_classic_row_counts() {
    let sounds =
        ["SoundName|FileNames|DirectoryBase", "What|FootmanWhat1,NewLine|Ignored", "Hit|Slice1|", "New|NewLine|"];
    let dialogue = [
        "DialogueLabel|Filepath|Flags",
        "footmanwhat1|Units/What.flac|SD_ONLY",
        "FootmanWhat1|Units/Detailed.flac|HD_ONLY",
        "NewLine|Units/Detailed.flac|HD_ONLY",
    ];
    let (mut mixer, mut capture) = mixer(layer([
        (r"UI\SoundInfo\UnitAckSounds.slk", table(&sounds)),
        (r"UI\SoundInfo\DialogueHumanBase.slk", table(&dialogue)),
        (r"UI\SoundInfo\SoundAssetCombat.slk", table(&["Label|Filepath", "Slice1|Sound/Slice.flac"])),
        ("Units/What.flac", tone(200)),
        ("Units/Detailed.flac", tone(300)),
        ("Sound/Slice.flac", tone(400)),
    ]));
    for (label, hertz) in [("What", 200), ("What", 200), ("Hit", 400)] {
        mixer.play(label, None);
        assert!(strength(&listen(&mut capture, 0.1), hertz)[0] > 0.5, "{label}");
        listen(&mut capture, 1.0);
    }
    assert_eq!((mixer.play("New", None), mixer.take_warnings()), (None, Vec::new()));
}

#[test]
#[ignore = "needs GRAVEFIRE_CORPUS"]
fn every_sound_that_real_maps_import_plays_unless_it_is_too_long() {
    let corpus = std::path::PathBuf::from(std::env::var_os("GRAVEFIRE_CORPUS").unwrap());
    let maps = ["archives", "maps", "scripted"].map(|folder| std::fs::read_dir(corpus.join(folder)).unwrap());
    let (mut played, mut faults) = (std::collections::BTreeMap::<String, u32>::new(), Vec::new());
    for map in maps.into_iter().flatten().filter_map(|entry| Archive::open(&entry.unwrap().path()).ok()) {
        for path in map.list() {
            let Some(extension @ ("wav" | "mp3" | "ogg" | "flac")) = path.extension() else { continue };
            let Ok(Some(File { bytes, .. })) = map.read(&path).inspect_err(|error| println!("{error}")) else {
                continue;
            };
            // Maps silence a stock sound by putting next to nothing in its place.
            if bytes.len() > 1000 {
                let (mut mixer, _capture) = mixer_of(bytes);
                *played.entry(extension.into()).or_default() += u32::from(mixer.play("It", None).is_some());
                faults.extend(mixer.take_warnings().iter().map(|fault| format!("{}: {path}: {fault}", map.name())));
            }
        }
    }
    println!("played {played:?}; refused {faults:#?}");
    assert!(played["wav"] > 0 && played["mp3"] > 0 && faults.iter().all(|fault| fault.contains("at most")));
}

proptest! {
    #[test]
    fn fuzz_a_damaged_file_plays_within_bounds_or_is_named(
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0u8..4, any::<u8>()]), 1..5),
        kind in 0usize..6,
        reach in prop_oneof![Just(48), Just(64), Just(usize::MAX)],
        length in prop_oneof![0usize..100, 0usize..3000, Just(usize::MAX), Just(usize::MAX)],
    ) {
        let plain = gravefire_formats::wav::encode(8000, &[-20_000, 20_000].repeat(200));
        let mut bytes = [&COMPRESSED[..], &[FLAC, &plain]].concat()[kind].to_vec();
        let reach = bytes.len().min(reach);
        changes.into_iter().for_each(|(at, byte)| bytes[at.index(reach)] = byte);
        bytes.truncate(length);
        let (mut mixer, mut capture) = mixer_of(bytes);
        prop_assert_eq!(mixer.play("It", None).is_none(), mixer.take_warnings().len() == 1);
        prop_assert!(listen(&mut capture, 0.01).as_flattened().iter().all(|sample| sample.abs() < 0.91));
    }
}

#[test]
fn long_music_starts_once_it_is_decoded_and_only_the_piece_asked_for_last() {
    let piece = |hertz: u64| {
        let samples = (0..600_000).map(|at| (((at * hertz % 16_000) as f32 / 16_000.0 * TAU).sin() * 32767.0) as i16);
        gravefire_formats::wav::encode(16_000, &samples.collect::<Vec<_>>())
    };
    let (mut mixer, mut capture) = mixer(layer([("low.wav", piece(400)), ("high.wav", piece(1000))]));
    let channel = gravefire_sound::Channel::Music;
    let music = |key, file| [gravefire_sound::Track { key: (key, 0), file, channel, ..Default::default() }];
    mixer.set_tracks(music(1, "low.wav"));
    assert_eq!(peak(&listen(&mut capture, 0.1)), 0.0);
    while peak(&listen(&mut capture, 0.01)) == 0.0 {
        assert_eq!(mixer.how_track_ended((2, 0)), None);
        mixer.set_tracks(music(2, "high.wav"));
        std::thread::yield_now();
    }
    let heard = listen(&mut capture, 0.5);
    assert!(strength(&heard, 1000)[0] > 0.2 && strength(&heard, 400)[0] < 0.01);
}
