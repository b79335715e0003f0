//! What a map or another archive holds.

use super::Report;
use super::table::value_json;
use anyhow::Result;
use gravefire_data::map::Map;
use gravefire_formats::archive::Archive;
use gravefire_formats::map::{ObjectFile, ObjectFileKind, START_LOCATION};
use gravefire_formats::profile::Profile;
use gravefire_formats::{FileError, FileSource, text};
use serde_json::{Value, json};
use std::path::Path;

/// A file that is no model, texture or table.
pub fn archive(path: &Path) -> Result<Report> {
    let archive = Archive::open(path)?;
    let opened = Map::open(path);
    let has_warned = opened.as_ref().is_ok_and(|map| map.broken_text_warning().is_some());
    let mut report = match opened {
        Ok(opened) if archive.contains(&"war3map.w3e".into()) => map(&opened)?,
        Err(error)
            if archive.is_cut_short()
                || ["war3map.w3e", "war3map.w3i"].iter().all(|&part| archive.contains(&part.into())) =>
        {
            return Err(error.into());
        }
        other => {
            let reason = other.and_then(|opened| opened.ground()).err().map(|error| error.cause).unwrap_or_default();
            Report {
                lines: vec![format!("archive; {reason}")],
                json: json!({ "kind": "archive", "not_a_map": reason }),
            }
        }
    };
    let members = archive.members();
    let unnamed = archive.entry_count().saturating_sub(members.len());
    report.lines.push(format!("members: {} with known names, {unnamed} without", members.len()));
    report.lines.extend(members.iter().map(|member| format!("  {:>10}  {}", member.size, member.path)));
    report.json["members"] =
        members.iter().map(|member| json!({ "name": member.path.as_str(), "size": member.size })).collect();
    report.json["unnamed_members"] = unnamed.into();
    report.json["truncated"] = archive.is_cut_short().into();
    if !has_warned && members.iter().any(|member| text::is_broken(member.path.as_str())) {
        crate::warn(format_args!("{}: its list of members: {}", path.display(), text::broken_text_advice()));
    }
    if archive.is_cut_short() {
        crate::warn(format_args!("{}: the file is truncated, so some of its members are lost", path.display()));
    }
    Ok(report)
}

pub fn map(map: &Map) -> Result<Report> {
    let (info, ground, doodads) = (&map.info, map.ground()?, map.doodads()?.doodads.len());
    map.broken_text_warning().into_iter().for_each(crate::warn);
    let units =
        map.units().ok().flatten().map(|file| file.units.iter().filter(|unit| unit.id != START_LOCATION).count());
    let (objects, constants) = (object_counts(map.files())?, constants(map.files())?);
    let is_table = |path: &String| {
        path.to_lowercase().starts_with(r"units\") && (path.ends_with(".slk") || path.ends_with(".txt"))
    };
    let own_tables: Vec<String> = map.files().list().iter().map(ToString::to_string).filter(is_table).collect();
    let ([width, height], tileset) = (ground.size, char::from(ground.tileset));
    let tables = if info.wants_custom_tables() { "custom" } else { "melee" };

    let mut lines = vec![
        format!("map: {}", info.name),
        format!("author: {}", info.author),
        format!("description: {}", info.description.replace('\n', " ")),
        format!(
            "info version {}; {}; {tables} balance",
            info.version,
            if info.is_melee() { "melee" } else { "not marked as melee" }
        ),
        format!("{width} x {height} tiles of tileset {tileset}"),
        format!("doodads and destructables: {doodads}"),
        format!(
            "placed units and items: {}",
            units.map_or("not stored, as in a protected map".into(), |count| count.to_string())
        ),
        format!("script: {}", map.script().unwrap_or("none")),
        format!("players: {}", info.players.len()),
    ];
    lines.extend(info.players.iter().map(|slot| {
        format!(
            "  {:2}  {:9}  at {}, {}  {}",
            slot.number,
            format!("{:?}", slot.controller),
            slot.start.x,
            slot.start.y,
            slot.name
        )
    }));
    lines.extend(objects.iter().map(|(kind, count)| format!("changed or new {kind}: {count}")));
    lines.push(format!("own tables and profiles: {}", own_tables.len()));
    lines.push(format!("own constants: {}", constants.len()));
    lines.extend(constants.iter().map(|(name, value)| format!("  {name} = {value}")));

    let player = |slot: &gravefire_data::map::PlayerSlot| {
        let controller = format!("{:?}", slot.controller).to_lowercase();
        json!({ "number": slot.number, "name": slot.name, "controller": controller, "start": [slot.start.x, slot.start.y] })
    };
    let json = json!({
        "kind": "map", "name": info.name, "author": info.author, "description": info.description,
        "info_version": info.version, "melee": info.is_melee(), "balance": tables,
        "tiles": ground.size, "tileset": tileset, "doodads": doodads, "units": units, "script": map.script(),
        "players": info.players.iter().map(player).collect::<Value>(),
        "objects": objects, "own_tables": own_tables, "misc": constants,
    });
    Ok(Report { lines, json })
}

fn object_counts(files: &dyn FileSource) -> Result<serde_json::Map<String, Value>, FileError> {
    let mut counts = serde_json::Map::new();
    for kind in ObjectFileKind::ALL {
        let mut ids = std::collections::BTreeSet::new();
        for name in kind.file_names() {
            if let Some(file) = files.read(&name.as_str().into())?.filter(|file| !file.bytes.is_empty()) {
                let parsed =
                    ObjectFile::parse(&file.bytes, kind).map_err(|error| FileError::new(&file.location, error))?;
                ids.extend(parsed.objects.iter().map(|object| object.id()));
            }
        }
        if !ids.is_empty() {
            counts.insert(format!("{kind:?}").to_lowercase(), ids.len().into());
        }
    }
    Ok(counts)
}

/// As in a match, the first of a repeated key counts, and of the files the last.
fn constants(files: &dyn FileSource) -> Result<serde_json::Map<String, Value>, FileError> {
    let mut constants = serde_json::Map::new();
    for path in gravefire_data::tables::MISC_FILES.into_iter().rev() {
        let profile = files.read(&path.into())?.map(|file| Profile::read(&file.bytes)).unwrap_or_default();
        for entry in profile.entries("Misc") {
            constants.entry(entry.key.to_lowercase()).or_insert_with(|| value_json(&entry.value));
        }
    }
    Ok(constants)
}
