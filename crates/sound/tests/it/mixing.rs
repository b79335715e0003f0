use super::*;
use gravefire_sound::{Channel, MAX_VOICES, Track};

/// Labels `200`, `300` and so on, each a tone of that pitch.
fn tones(count: u32) -> (Mixer, Capture) {
    let pitches = || (2..count + 2).map(|step| step * 100);
    let rows = pitches().map(|hertz| format!("{hertz}|{hertz}.wav|500|3000"));
    let rows: Vec<String> = ["SoundName|FileNames|MinDistance|DistanceCutoff".into()].into_iter().chain(rows).collect();
    let files = pitches().map(|hertz| (format!("{hertz}.wav"), tone(hertz)));
    mixer(layer(files.chain([(ABILITY_SOUNDS.into(), table(&rows))])))
}

fn heard(bearing: Bearing) -> [f32; 2] {
    let (mut mixer, mut capture) = tones(1);
    mixer.play("200", Some(bearing));
    strength(&listen(&mut capture, 0.1), 200)
}

#[track_caller]
fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 0.02, "{found} is not {wanted}");
}

#[test]
fn a_sound_is_louder_in_the_ear_on_its_side() {
    let ([left, right], middle) = (heard(at(0.0, -0.8)), heard(at(0.0, 0.0)));
    assert_near(right / left, 1.0 / 3.0);
    assert_near(heard(at(0.0, 0.8))[1], left);
    assert_near(middle[0], middle[1]);
    assert_near(left.hypot(right), middle[0].hypot(middle[1]));
}

#[test]
fn a_sound_falls_off_past_its_near_distance_and_ends_at_its_cutoff() {
    let full = heard(at(0.0, 0.0))[0];
    assert_near(full, 0.6);
    for (distance, share) in [(500.0, 1.0), (1000.0, 0.5), (2000.0, 0.25), (2500.0, 0.1), (3000.0, 0.0), (9e9, 0.0)] {
        assert_near(heard(at(distance, 0.0))[0] / full, share);
    }
}

#[test]
fn a_loop_fades_in_outlasts_its_file_follows_its_sources_and_fades_out() {
    let (mut mixer, mut capture) = tones(1);
    mixer.set_loops([("200", at(1000.0, -1.0))]);
    assert!(peak(&listen(&mut capture, 0.05)) < 0.01);
    listen(&mut capture, 1.5);
    let [left, right] = strength(&listen(&mut capture, 0.1), 200);
    assert!(left > 0.4 && right < 0.001, "{left} {right}");

    mixer.set_loops([("200", at(1000.0, -1.0)), ("200", at(1000.0, 1.0))]);
    listen(&mut capture, 0.2);
    strength(&listen(&mut capture, 0.1), 200).into_iter().for_each(|ear| assert_near(ear, left));

    mixer.set_loops([]);
    assert!(peak(&listen(&mut capture, 0.7)) > 0.3);
    assert_eq!(peak(&listen(&mut capture, 0.1)), 0.0);
}

#[test]
fn a_din_keeps_the_nearest_sounds_and_the_players_own_and_does_not_clip() {
    let (mut mixer, mut capture) = tones(41);
    assert!(mixer.play("4200", None).is_some());
    // The furthest come first, so each of the last must take another's voice.
    for step in 0..40 {
        mixer.play(&(4100 - step * 100).to_string(), Some(at(900.0 - step as f32 * 10.0, 0.0)));
    }
    assert!((0.8..=0.9001).contains(&peak(&listen(&mut capture, 0.1))));
    let frames = listen(&mut capture, 0.1);
    let sounding: Vec<u32> = (2..=42).filter(|step| strength(&frames, step * 100)[0] > 0.01).collect();
    assert_eq!(sounding, (2..).take(MAX_VOICES - 1).chain([42]).collect::<Vec<_>>());
    assert!(mixer.play("4000", Some(at(2000.0, 0.0))).is_none());
}

#[test]
fn a_hundred_blows_at_once_are_as_loud_as_one() {
    let (mut mixer, mut capture) = tones(1);
    assert_eq!((0..100).filter_map(|_| mixer.play("200", Some(at(1000.0, 0.0)))).collect::<Vec<_>>(), [1.0]);
    assert_near(peak(&listen(&mut capture, 0.1)), 0.3);
    assert!(mixer.play("200", Some(at(1000.0, 0.0))).is_some());
}

#[test]
fn the_volume_goes_down_to_silence() {
    let (mut mixer, mut capture) = tones(1);
    mixer.play("200", None);
    let mut peak_at = |volume| {
        mixer.set_volume(volume);
        listen(&mut capture, 0.05);
        peak(&listen(&mut capture, 0.05))
    };
    assert_near(peak_at(0.5), 0.15);
    assert_eq!(peak_at(0.0), 0.0);
}

#[test]
fn each_channel_has_a_volume_of_its_own() {
    let channels = [Channel::Effects, Channel::Voices, Channel::Interface, Channel::Music];
    for (place, channel) in channels.into_iter().enumerate() {
        let (mut mixer, mut capture) = tones(4);
        // Low enough that the limiter leaves the four alone.
        mixer.set_volume(0.5);
        let music = Track { file: "500.wav", channel: Channel::Music, ..Track::default() };
        while strength(&listen(&mut capture, 0.1), 500)[0] < 0.02 {
            mixer.set_tracks([music.clone()]);
        }
        mixer.play("200", Some(at(0.0, 0.0)));
        mixer.speak("300");
        mixer.play("400", None);
        mixer.set_channel_volume(channel, 0.0);
        listen(&mut capture, 0.1);
        let frames = listen(&mut capture, 0.1);
        let heard = [200, 300, 400, 500].map(|hertz| strength(&frames, hertz)[0] > 0.02);
        assert_eq!(heard, [0, 1, 2, 3].map(|it| it != place), "{channel:?}");
    }
}
