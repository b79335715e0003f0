//! What a model holds.

use super::Report;
use anyhow::{Result, anyhow, ensure};
use gravefire_animation::{FIRE_SLOTS, Moment, Pose, Rig, Sampler};
use gravefire_base::did_you_mean;
use gravefire_formats::model::{Model, Texture};
use gravefire_formats::{File, FileError};
use serde_json::{Map, json};

pub fn model(file: &File, sequence: Option<&str>, time: f32) -> Result<Report> {
    let (model, defects) = Model::read(&file.bytes).map_err(|error| FileError::new(&file.location, error))?;
    defects.iter().for_each(|defect| crate::warn(format_args!("{}: {}", file.location, defect.message)));
    let rig = Rig::new(model);
    let mut report = contents(&rig);
    if let Some(sequence) = sequence {
        let moment = moment(rig.model(), sequence, time).map_err(|error| FileError::new(&file.location, error))?;
        add_positions(&rig, moment, &mut report);
    }
    Ok(report)
}

fn contents(rig: &Rig) -> Report {
    let model = rig.model();
    let sequences: Vec<&str> = model.sequences.iter().map(|sequence| sequence.name.as_str()).collect();
    let attachments: Vec<&str> = (0..model.attachments.len()).map(|index| rig.attachment_name(index)).collect();
    let slots: Vec<&str> = FIRE_SLOTS.into_iter().filter(|slot| rig.fire_slot(slot, true).is_some()).collect();
    let textures: Vec<String> = model.textures.iter().map(texture_name).collect();
    let vertices: usize = model.geosets.iter().map(|geoset| geoset.positions.len()).sum();
    let triangles: usize = model.geosets.iter().map(|geoset| geoset.triangles.len()).sum();
    let (geosets, nodes, ribbons) = (model.geosets.len(), model.nodes.len(), model.ribbons.len());
    let mut lines = vec![
        format!("model \"{}\", version {}", model.name, model.version),
        format!(
            "geosets: {geosets}, with {vertices} vertices and {triangles} triangles; nodes: {nodes}; ribbons: {ribbons}"
        ),
        format!("sequences: {}", sequences.len()),
    ];
    for (number, sequence) in model.sequences.iter().enumerate() {
        let once = if sequence.non_looping { ", once" } else { "" };
        let rarity = if sequence.rarity > 0.0 { format!(", rarity {}", sequence.rarity) } else { String::new() };
        lines.push(format!("  {number:>3}  {:28} {:6.2} s{once}{rarity}", sequence.name, sequence.seconds()));
    }
    lines.push(format!("attachments: {}", attachments.len()));
    lines.extend(attachments.iter().map(|name| format!("  {name}")));
    lines.push(format!("fire slots: {}", if slots.is_empty() { "none".to_owned() } else { slots.join(", ") }));
    lines.push(format!("emitters: {}", model.emitters.len()));
    lines.extend(
        model.emitters.iter().map(|emitter| format!("  {:33} {:?}", model.nodes[emitter.node].name, emitter.filter)),
    );
    lines.push(format!("textures: {}", textures.len()));
    lines.extend(textures.iter().map(|name| format!("  {name}")));
    let json = json!({
        "kind": "model",
        "name": model.name,
        "version": model.version,
        "sequences": sequences,
        "sequence_seconds": model.sequences.iter().map(|sequence| rounded(sequence.seconds())).collect::<Vec<_>>(),
        "attachments": attachments,
        "fire_slots": slots,
        "emitter_filter_modes": model.emitters.iter().map(|emitter| emitter.filter as u8).collect::<Vec<_>>(),
        "textures": textures,
        "geosets": geosets,
        "vertices": vertices,
        "triangles": triangles,
        "nodes": nodes,
        "ribbons": ribbons,
    });
    Report { lines, json }
}

fn texture_name(texture: &Texture) -> String {
    match texture.replaceable {
        0 => texture.path.clone(),
        Texture::TEAM_COLOR => "(team colour)".to_owned(),
        Texture::TEAM_GLOW => "(team glow)".to_owned(),
        id => format!("(replaceable {id})"),
    }
}

/// Past its end, a sequence loops or holds as it would in a game.
fn moment(model: &Model, wanted: &str, seconds: f32) -> Result<Moment> {
    ensure!((0.0..=1e6).contains(&seconds), "--time must be from 0 to 1000000 seconds");
    let names = || model.sequences.iter().map(|sequence| sequence.name.trim());
    let index = match (wanted.parse::<usize>(), model.sequences.len()) {
        (Ok(number), count) if number < count => Ok(number),
        (Ok(number), count) => Err(anyhow!("there is no sequence {number}: it has {count}, numbered from 0")),
        _ => (names().position(|name| name.eq_ignore_ascii_case(wanted.trim())))
            .ok_or_else(|| anyhow!("there is no sequence `{wanted}`{}", did_you_mean(wanted, names()))),
    }?;
    let sequence = &model.sequences[index];
    let (time, length) = ((seconds * 1000.0).round() as u32, sequence.end.abs_diff(sequence.start));
    let elapsed = if time > length && !sequence.non_looping { time % length.max(1) } else { time };
    Ok(Moment { sequence: Some(index), elapsed, global: time })
}

fn add_positions(rig: &Rig, moment: Moment, report: &mut Report) {
    let (pose, sampler) = (Pose::at(rig, moment), Sampler::new(rig.model(), moment));
    let (mut positions, mut hidden) = (Map::new(), Vec::new());
    report.lines.push("positions:".to_owned());
    for (index, attachment) in rig.model().attachments.iter().enumerate() {
        let (name, shown) = (rig.attachment_name(index), sampler.visible(&attachment.visibility));
        let [x, y, z] = pose.frame(rig, attachment.node).translation.to_array().map(rounded);
        report.lines.push(format!("  {name:28} {x:9.2} {y:9.2} {z:9.2}{}", if shown { "" } else { "  hidden" }));
        // Of several with one name, the first is the one that is used.
        positions.entry(name).or_insert(json!([x, y, z]));
        hidden.extend((!shown).then_some(name));
    }
    report.json["positions"] = positions.into();
    report.json["hidden"] = hidden.into();
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}
