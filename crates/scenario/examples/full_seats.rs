//! Measures a custom map as a server plays it: an idle person in every seat, each sent an update in every tick, and a
//! replay recorded.
//!
//! `cargo run --release -p gravefire-scenario --example full_seats -- MAP SECONDS [DATA]...`

use cpu_time::ProcessTime;
use gravefire_base::Millis;
use gravefire_data::fire::FireMode;
use gravefire_net::Occupant;
use gravefire_protocol::Viewer;
use gravefire_server::files::RecordToFile;
use gravefire_server::{About, Match, PlayableMap, open_data};
use std::error::Error;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

fn start(path: &Path, data: &[PathBuf]) -> Result<Match, Box<dyn Error>> {
    let map = PlayableMap::open(path, &open_data(data)?, FireMode::Standard)?;
    let custom = map.custom.as_ref().ok_or("it is no custom map")?;
    let mut slots = custom.slots(&map.board, &["human".into()]);
    for slot in slots.iter_mut().filter(|slot| matches!(slot.occupant, Occupant::Open)) {
        slot.occupant = Occupant::Person { name: "Someone".into(), ready: true, present: true };
    }
    Ok(custom.start(&map, &slots, 1, Default::default(), Vec::new())?)
}

fn milliseconds(since: ProcessTime) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [map, seconds, data @ ..] = &arguments[..] else { return Err("give MAP SECONDS [DATA]...".into()) };
    let (length, folder) = (Millis::from_seconds(seconds.parse()?), tempfile::tempdir()?);

    let began = ProcessTime::now();
    let mut game = start(Path::new(map), &data.iter().map(PathBuf::from).collect::<Vec<_>>())?;
    game.record(&folder.path().join("match.gfreplay"), &About::default())?;
    let seats: Vec<_> = game.people().into_iter().map(|person| game.connect(Viewer::Player(person))).collect();
    let start_ms = milliseconds(began);

    // Two builds that send the same bytes have played the same match.
    let (mut ticks, mut sent) = (Vec::new(), DefaultHasher::new());
    while game.world().time() < length {
        let began = ProcessTime::now();
        game.step();
        seats.iter().for_each(|&seat| sent.write(&game.update(seat)));
        ticks.push(milliseconds(began));
    }
    game.finish_recording()?;
    ticks.sort_by(f64::total_cmp);
    let report = serde_json::json!({
        "people": seats.len(),
        "start_ms": start_ms.round(),
        "cpu_ms_per_game_second": (ticks.iter().sum::<f64>() / length.seconds() * 10.0).round() / 10.0,
        "p99_tick_ms": ticks.get(ticks.len() * 99 / 100).map(|tick| (tick * 10.0).round() / 10.0),
        "worst_tick_ms": ticks.last().map(|tick| tick.round()),
        "checksum_of_updates": format!("{:016x}", sent.finish()),
    });
    println!("{report}");
    Ok(())
}
