use super::*;
use std::collections::BTreeSet;

fn samples(name: &str) -> Vec<f32> {
    let wave = synthesise(&GamePath::new(&format!(r"{FOLDER}\{name}"))).unwrap();
    wave.into_samples().into_iter().map(|sample| f32::from(sample) / 32768.0).collect()
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

#[test]
fn every_sound_is_its_own_and_neither_clips_nor_clicks() {
    let mut seen = BTreeSet::new();
    for name in SOUNDS.iter().flat_map(Sound::file_names) {
        let samples = samples(&name);
        let peak = samples.iter().fold(0.0, |most, sample| sample.abs().max(most));
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!((0.25..0.91).contains(&peak) && offset.abs() < 0.01, "{name}: peak {peak}, offset {offset}");
        assert!((0.03..4.5).contains(&(samples.len() as f32 / waveform::RATE)), "{name}");
        let ends = [samples[0], samples[samples.len() - 1]];
        if name.contains("Loop") || name.contains("Fire") {
            let largest_step = samples.windows(2).map(|pair| (pair[0] - pair[1]).abs()).fold(0.0, f32::max);
            assert!((ends[0] - ends[1]).abs() < largest_step * 0.6, "{name} has a seam");
        } else {
            assert!(ends.iter().all(|end| end.abs() < 0.03), "{name}: {ends:?}");
        }
        assert!(seen.insert(samples.iter().map(|sample| sample.to_bits()).collect::<Vec<_>>()), "{name} is a copy");
    }
}

#[test]
fn a_fire_never_drops_out_and_grows_with_its_tier() {
    let heard = ["Small", "Medium", "Large"].map(|size| {
        let (label, samples) = (format!("HumanFire{size}"), samples(&format!("HumanFire{size}1.wav")));
        assert!(samples.chunks_exact(2205).all(|tenth| loudness(tenth) > loudness(&samples) / 2.0), "{label}");
        loudness(&samples) * f32::from(SOUNDS.iter().find(|sound| sound.label == label).unwrap().volume)
    });
    assert!(heard.is_sorted_by(|a, b| a * 1.4 < *b), "{heard:?}");
}

#[test]
fn no_two_labels_share_an_event_code() {
    let rows = events::lookups();
    assert_eq!(rows.iter().map(|row| &row[0]).collect::<BTreeSet<_>>().len(), rows.len());
}

#[test]
fn every_type_has_the_sounds_that_its_row_names() {
    let labels: BTreeSet<_> = SOUNDS.iter().map(|sound| sound.label.to_lowercase()).collect();
    let mut missing = Vec::new();
    for row in crate::rules::rows(gravefire_formats::stock_tables::ObjectKind::Unit) {
        let field = |key| row.entries.iter().find(|entry| entry.key == key).map(|entry| entry.value.clone());
        let reply = if field("isbldg").is_some() { "What" } else { "Ready" };
        let wanted = [Some(field("unitSound").unwrap() + reply), field("BuildingSoundLabel")].into_iter().flatten();
        let lacking = wanted.filter(|label| !labels.contains(&label.to_lowercase()));
        missing.extend(lacking.map(|label| format!("{}: {label}", row.name)));
    }
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}
