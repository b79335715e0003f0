//! The real ALSA library, configured to play into a file or to have no device. ALSA takes its configuration from the
//! environment, so each test runs itself again in a process of its own.

use super::*;
use std::path::{Path, PathBuf};
use std::time::Duration;

const CONFIGURATION: &str = "ALSA_CONFIG_PATH";
const RECORDING: &str = "GRAVEFIRE_TEST_RECORDING";

/// In the first process, runs the test again and returns `None`. In the second, returns the file that is played into.
fn under(configuration: impl Fn(&Path) -> String) -> Option<PathBuf> {
    if let Some(recording) = std::env::var_os(RECORDING) {
        return Some(recording.into());
    }
    let folder = tempfile::tempdir().unwrap();
    let [file, recording] = ["asound.conf", "recording.raw"].map(|name| folder.path().join(name));
    std::fs::write(&file, configuration(&recording)).unwrap();
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    again.args(["--exact", std::thread::current().name().unwrap()]).env(CONFIGURATION, file).env(RECORDING, recording);
    let output = again.output().unwrap();
    let [out, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(out.contains("1 passed") && errors.is_empty(), "{out}\n{errors}");
    None
}

#[test]
fn the_mix_reaches_the_default_device() {
    let into_file =
        |file: &Path| format!("pcm.default {{ type file slave.pcm {{ type null }} file {file:?} format raw }}");
    let Some(recording) = under(into_file) else { return };
    let files = layer([(ABILITY_SOUNDS, table(&["SoundName|FileNames", "It|it.wav"])), ("it.wav", tone(400))]);
    let catalogue = Arc::new(Catalogue::load(std::slice::from_ref(&files)));
    let mut mixer = Mixer::new(catalogue, files, Output::speakers().unwrap());
    mixer.play("It", Some(at(0.0, -0.8)));
    let a_tenth_of_the_tone = |_| {
        std::thread::sleep(Duration::from_millis(50));
        let bytes = std::fs::read(&recording).ok()?;
        let samples: Vec<f32> =
            bytes.as_chunks().0.iter().map(|it| f32::from(i16::from_ne_bytes(*it)) / 32768.0).collect();
        let frames = samples.as_chunks::<2>().0;
        Some(frames[frames.iter().position(|frame| frame[0] != 0.0)?..].get(..4800)?.to_vec())
    };
    let [left, right] = strength(&(0..1200).find_map(a_tenth_of_the_tone).unwrap(), 400);
    assert!((left - 0.805).abs() < 0.02 && (right - 0.268).abs() < 0.02, "{left} {right}");
}

#[test]
fn no_device_is_one_line_and_no_chatter() {
    if under(|_| "pcm.default { slave.pcm absent type plug }".into()).is_some() {
        let error = Output::speakers().err().unwrap().to_string();
        assert!(error.starts_with("there will be no sound: ALSA has no default device"), "{error}");
    }
}
