//! What a save or a replay holds.

use super::Report;
use anyhow::Result;
use gravefire_base::Millis;
use gravefire_protocol::{Stage, View, Viewer};
use gravefire_server::files::*;
use gravefire_server::{Replay, Save, StoredKind, Summary};
use serde_json::json;
use std::path::Path;

pub fn stored(path: &Path, kind: StoredKind) -> Result<Report> {
    match kind {
        StoredKind::Save => save(&Save::read(path)?),
        StoredKind::Replay => replay(Replay::open(path)?),
    }
}

fn save(save: &Save) -> Result<Report> {
    let game = save.resume()?;
    let mut report = common(StoredKind::Save, &save.summary, &game.world().view(Viewer::AllSeeing, 0));
    let (hash, attachments) = (format!("{:016x}", game.world().hash()), save.attachment_names().collect::<Vec<_>>());
    report.lines.push(format!("hash: {hash}"));
    report.lines.extend(attachments.iter().map(|name| format!("it also holds its host's {name}")));
    report.json["hash"] = json!(hash);
    report.json["attachments"] = json!(attachments);
    Ok(report)
}

fn replay(mut replay: Replay) -> Result<Report> {
    replay.seek(Millis::NEVER)?;
    let mut report = common(StoredKind::Replay, &replay.summary, &replay.view(Viewer::AllSeeing));
    let ending = if replay.is_finished() { "was finished" } else { "was cut off or goes on" };
    report.lines.push(format!("the recording starts at {} s and {ending}", replay.start().seconds()));
    report.json["start"] = json!(replay.start().seconds());
    report.json["finished"] = json!(replay.is_finished());
    Ok(report)
}

/// `view` is of the last moment in the file.
fn common(kind: StoredKind, summary: &Summary, view: &View) -> Report {
    let Summary { about, map_name, release, rules_version, seed, format_version, .. } = summary;
    let living = view.units.values().filter(|unit| unit.stage == Stage::Alive).count();
    let dead = view.units.len() - living;
    let mut lines = vec![
        format!("{}: {}", kind.word(), about.title),
        format!("written by Gravefire {release}: format version {format_version}, rules version {rules_version}"),
        format!("map: {map_name}{}", about.map.as_ref().map(|place| format!(" ({place})")).unwrap_or_default()),
        format!("seed: {seed}"),
        format!("at {} s: {living} living units and {dead} dead", view.time.seconds()),
    ];
    lines.extend(view.sides.iter().map(|side| {
        let fate = format!("{:?}", side.fate).to_lowercase();
        format!("player {}: {}, {}, team {}, {fate}", side.player.0, side.name, side.race, side.team)
    }));
    let json = json!({
        "kind": kind.word(), "title": about.title, "release": release, "format_version": format_version,
        "rules_version": rules_version, "map": map_name, "map_file": about.map, "seed": seed,
        "time": view.time.seconds(), "living": living, "dead": dead, "players": *view.sides,
    });
    Report { lines, json }
}
