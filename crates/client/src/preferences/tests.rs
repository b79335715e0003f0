use super::*;
use egui::Key;
use gravefire_base::{ObjectId, Random};

const FIXTURE: &str = include_str!("version-1.toml");

fn fault(text: &str) -> String {
    Preferences::parse(text.as_bytes()).unwrap_err()
}

#[test]
fn a_file_of_version_1_still_opens() {
    let read = Preferences::parse(FIXTURE.as_bytes()).unwrap();
    assert_eq!((read.interface_scale, read.volume, read.scroll_speed), (1.25, 0.5, 2.0));
    assert_eq!((read.edge_scrolling, read.life_bars, read.keys.grid), (false, true, true));
    assert_eq!(read.keys.binding(Chord::plain(Key::Space)), Some(Binding::Pause));
    assert_eq!(read.keys.chord(Binding::Attack), Some(Chord { key: Key::T, ctrl: true, alt: false }));
    assert_eq!([Binding::GoToAlert, Binding::Help].map(|binding| read.keys.chord(binding)), [None; 2]);
    assert_eq!(read.keys.chord(Binding::Move), Some(Chord::plain(Key::M)));
    assert_eq!(read.keys.buttons[&ObjectId::new(b"Arai")], Chord::plain(Key::E));
    assert_eq!((read.video, read.volumes, read.confine_pointer), (Video::default(), Volumes::default(), true));
}

#[test]
fn video_settings_and_volumes_survive_the_file_and_are_checked() {
    let (window_size, multisampling, frame_limit) = (Some([1600, 900]), Some(false), Some(75));
    let chosen = Preferences {
        video: Video { full_screen: true, window_size, vertical_sync: false, multisampling, frame_limit },
        volumes: Volumes { music: 0.0, effects: 0.35, voices: 0.6, interface: 0.9 },
        confine_pointer: false,
        ..Preferences::default()
    };
    assert!(chosen.to_text().contains("effects = 0.35\n"), "{}", chosen.to_text());
    assert_eq!(Preferences::parse(chosen.to_text().as_bytes()), Ok(chosen));
    assert!(fault("version = 1\n[video]\nwindow_size = [0, 900]").contains("video.window_size is 0 x 900"));
    assert!(fault("version = 1\n[video]\nframe_limit = 0").contains("video.frame_limit is 0"));
    assert!(fault("version = 1\n[video]\nvsync = true").starts_with("line 3"));
    assert!(fault("version = 1\n[volumes]\nvoices = nan").contains("volumes.voices"));
}

#[test]
fn a_file_as_editors_save_it_reads_the_same() {
    let clean = Preferences::parse(FIXTURE.as_bytes());
    let typed = FIXTURE.replace("Ctrl+T", " control + t ").replace("pause = \"Space", "Pause\u{a0}= \"SPACE");
    let wide: Vec<u8> = format!("\u{feff}{FIXTURE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{}", typed.replace('\n', "\r\n")).into(), FIXTURE.replace('\n', "\r").into(), wide] {
        assert_eq!(Preferences::parse(&bytes), clean);
    }
}

#[test]
fn a_fault_is_named() {
    assert!(fault("version = 2\nnew = 1").contains("version 2"));
    assert!(fault("version = 1\nvolume = \"loud\"").starts_with("line 2"));
    assert!(fault("version = 1\nvolum = 1").contains("volum"));
    assert!(fault("version = 1\nvolume = nan").contains("from 0 to 1"));
    assert!(fault("version = 1\n[keys]\njump = \"J\"").contains("keys.jump"));
    assert!(fault("version = 1\n[keys]\nmove = \"Hyper+J\"").contains("keys.move"));
    assert!(fault("version = 1\n[keys]\nmove = \"J\"\nstop = \"j\"").contains("same key"));
    assert!(fault("version = 1\n[buttons]\nlong_name = \"J\"").contains("buttons.long_name"));
    assert!(fault("version = 1\n[keys]\nmove = \"J\"\nMove = \"K\"").contains("given twice"));
    assert!(fault("version = 1\n[keys]\nmenu = \"Esc\"").contains("keys.menu: Esc is kept"));
    assert!(fault("version = 1\n[buttons]\nArai = \"Ctrl+3\"").contains("control group"));
    assert!(fault("").contains("version"));
}

#[test]
fn every_binding_starts_with_a_key_of_its_own() {
    let keys = Keys::default();
    for &binding in Binding::ALL {
        assert_eq!(keys.binding(keys.chord(binding).unwrap()), Some(binding));
    }
}

#[test]
fn any_rebinding_survives_the_file() {
    let (mut random, mut preferences) = (Random::new(6), Preferences::default());
    let mut pick = |count: usize| random.next_u64() as usize % count;
    for &key in Key::ALL.iter().filter(|&&key| key != Key::Equals) {
        let chord = Chord { key, ctrl: pick(4) == 0, alt: pick(4) == 0 };
        preferences.keys.bind(Binding::ALL[pick(Binding::ALL.len())], chord.rebindable().ok());
        assert_eq!(Preferences::parse(preferences.to_text().as_bytes()).as_ref(), Ok(&preferences), "{chord}");
    }
}
