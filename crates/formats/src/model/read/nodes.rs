//! The node hierarchy and everything that hangs on it.

use super::surfaces::{blank_texture, material_index, texture_index};
use super::{Checker, DefectKind, ModelError, decoded, limited};
use crate::model::*;
use std::collections::BTreeMap;
use wc3::model::ModelVersion;
use wc3::model::chunks::ModelChunk;
use wc3::model::emitters::{Particle2FilterMode, Particle2Frames, ParticleEmitter2, RibbonEmitter};

/// Each node's index, by the id that the file gives it.
pub type NodeIds = BTreeMap<u32, usize>;

pub fn read<V: ModelVersion>(
    parsed: &wc3::model::Model<V>,
    model: &mut Model,
    checker: &mut Checker,
) -> Result<NodeIds, ModelError> {
    let ids = read_hierarchy(parsed, model, checker)?;
    // Files repeat ids, so a record finds its node by its place: the parser lists nodes in the order of the records.
    let mut next = 0..;
    let mut own_node = |model: &Model, checker: &mut Checker| {
        let node = next.next().unwrap_or_default();
        checker.object = format!("node \"{}\"", model.nodes[node].name);
        node
    };
    for chunk in &parsed.chunks {
        let mut skipped = 0;
        match chunk {
            ModelChunk::Bones(chunk) => skipped = chunk.records.len(),
            ModelChunk::Helpers(chunk) => skipped = chunk.records.len(),
            ModelChunk::Lights(chunk) => skipped = chunk.records.len(),
            ModelChunk::CollisionShapes(chunk) => skipped = chunk.records.len(),
            ModelChunk::PopcornEmitters(chunk) => skipped = chunk.records.len(),
            ModelChunk::Attachments(chunk) => {
                for attachment in &chunk.records {
                    let node = own_node(model, checker);
                    let visibility = checker.track("visibility", attachment.visibility.as_ref());
                    model.attachments.push(Attachment { node, path: decoded(&attachment.path), visibility });
                }
            }
            ModelChunk::EventObjects(chunk) => {
                for event in &chunk.records {
                    let node = own_node(model, checker);
                    let global_sequence = checker.global_sequence(event.global_sequence_id);
                    model.events.push(Event { node, global_sequence, times: event.frames().to_vec() });
                }
            }
            ModelChunk::ParticleEmitters(chunk) => {
                for emitter in &chunk.records {
                    let node = own_node(model, checker);
                    model.model_emitters.push(read_model_emitter(node, emitter, checker));
                }
            }
            ModelChunk::ParticleEmitters2(chunk) => {
                for emitter in &chunk.records {
                    let emitter = read_emitter(own_node(model, checker), emitter, model, checker);
                    model.emitters.push(emitter);
                }
            }
            ModelChunk::RibbonEmitters(chunk) => {
                for ribbon in &chunk.records {
                    let ribbon = read_ribbon(own_node(model, checker), ribbon, model, checker);
                    model.ribbons.push(ribbon);
                }
            }
            _ => {}
        }
        for _ in 0..skipped {
            own_node(model, checker);
        }
    }
    for camera in limited(parsed.cameras(), 1024, "cameras")? {
        checker.object = format!("camera \"{}\"", decoded(&camera.name));
        model.cameras.push(Camera {
            name: decoded(&camera.name),
            position: checker.number("position", camera.position),
            target: checker.number("target", camera.target_position),
            field_of_view: checker.number("field of view", camera.field_of_view),
            near: checker.number("near plane", camera.near_clip),
            far: checker.number("far plane", camera.far_clip),
        });
    }
    Ok(ids)
}

fn read_hierarchy<V: ModelVersion>(
    parsed: &wc3::model::Model<V>,
    model: &mut Model,
    checker: &mut Checker,
) -> Result<NodeIds, ModelError> {
    let nodes = limited(parsed.nodes(), 4096, "nodes")?;
    let pivots = parsed.pivot_points();
    let ids: NodeIds = nodes.iter().enumerate().rev().map(|(index, node)| (node.object_id, index)).collect();
    for node in &nodes {
        checker.object = format!("node \"{}\"", decoded(&node.name));
        let parent = ids.get(&node.parent_id).copied().filter(|_| node.parent_id != u32::MAX);
        if parent.is_none() && node.parent_id != u32::MAX {
            let id = node.parent_id as i32;
            checker.report(DefectKind::BadIndex, format_args!("its parent, node {id}, does not exist"));
        }
        model.nodes.push(Node {
            name: decoded(&node.name),
            parent,
            pivot: checker.number("pivot", pivots.get(node.object_id as usize).copied().unwrap_or_default()),
            flags: NodeFlags::from_bits_truncate(node.flags.bits()),
            translation: checker.track("translation", node.translation.as_ref()),
            rotation: checker.track("rotation", node.rotation.as_ref()),
            scaling: checker.track("scaling", node.scaling.as_ref()),
        });
    }
    cut_cycles(&mut model.nodes, checker);
    Ok(ids)
}

fn cut_cycles(nodes: &mut [Node], checker: &mut Checker) {
    let mut reached_from = vec![None; nodes.len()];
    for start in 0..nodes.len() {
        let mut at = start;
        while reached_from[at].is_none() {
            reached_from[at] = Some(start);
            let Some(parent) = nodes[at].parent else { break };
            if reached_from[parent] == Some(start) {
                nodes[at].parent = None;
                checker.object = format!("node \"{}\"", nodes[at].name);
                checker.report(DefectKind::ParentCycle, format_args!("it is its own ancestor, and is read as a root"));
            }
            at = parent;
        }
    }
}

fn read_emitter(node: usize, source: &ParticleEmitter2, model: &mut Model, checker: &mut Checker) -> ParticleEmitter {
    let filter = match source.filter_mode {
        Particle2FilterMode::Blend => ParticleFilter::Blend,
        Particle2FilterMode::Additive => ParticleFilter::Additive,
        Particle2FilterMode::Modulate => ParticleFilter::Modulate,
        Particle2FilterMode::Modulate2x => ParticleFilter::Modulate2x,
        Particle2FilterMode::AlphaKey => ParticleFilter::AlphaKey,
        Particle2FilterMode::Unknown(mode) => {
            checker.report(DefectKind::BadValue, format_args!("there is no filter mode {mode}; it is drawn blended"));
            ParticleFilter::Blend
        }
    };
    let texture = match source.texture_id {
        u32::MAX => blank_texture(model, checker),
        index => texture_index(index, model, checker),
    };
    let frames = source.uv_animations.map(|[first, last, repeat]| ParticleFrames { first, last, repeat });
    ParticleEmitter {
        node,
        flags: ParticleFlags::from_bits_truncate(source.node.flags.bits()),
        filter,
        texture,
        replaceable: source.replaceable_id,
        priority_plane: source.priority_plane as i32,
        visibility: checker.track("visibility", source.visibility.as_ref()),
        emission_rate: checker.animated("emission rate", &source.emission_rate),
        squirt: source.squirt != 0,
        speed: checker.animated("speed", &source.speed),
        variation: checker.animated("variation", &source.variation),
        latitude: checker.animated("latitude", &source.latitude),
        gravity: checker.animated("gravity", &source.gravity),
        length: checker.animated("length", &source.length),
        width: checker.animated("width", &source.width),
        life_span: checker.number("life span", source.life_span),
        head: source.frames != Particle2Frames::Tail,
        tail: matches!(source.frames, Particle2Frames::Tail | Particle2Frames::Both),
        tail_length: checker.number("tail length", source.tail_length),
        middle: checker.number("middle time", source.time),
        colors: source.segment_colors.map(|color| checker.number("segment colour", color)),
        alphas: source.alpha,
        sizes: source.particle_scaling.map(|size| checker.number("segment size", size)),
        rows: source.rows.max(1),
        columns: source.columns.max(1),
        head_frames: [frames[0], frames[1]],
        tail_frames: [frames[2], frames[3]],
    }
}

fn read_model_emitter(
    node: usize,
    source: &wc3::model::emitters::ParticleEmitter,
    checker: &mut Checker,
) -> ModelEmitter {
    ModelEmitter {
        node,
        path: decoded(&source.path),
        visibility: checker.track("visibility", source.visibility.as_ref()),
        emission_rate: checker.animated("emission rate", &source.emission_rate),
        speed: checker.animated("speed", &source.initial_velocity),
        latitude: checker.animated("latitude", &source.latitude),
        gravity: checker.animated("gravity", &source.gravity),
        life_span: checker.animated("life span", &source.life_span),
    }
}

fn read_ribbon(node: usize, source: &RibbonEmitter, model: &mut Model, checker: &mut Checker) -> Ribbon {
    Ribbon {
        node,
        material: material_index(source.material_id, model, checker),
        visibility: checker.track("visibility", source.visibility.as_ref()),
        height_above: checker.animated("height above", &source.height_above),
        height_below: checker.animated("height below", &source.height_below),
        color: checker.color(&source.color),
        alpha: checker.alpha(&source.alpha),
        life_span: checker.number("life span", source.life_span),
        emission_rate: source.emission_rate,
        gravity: checker.number("gravity", source.gravity),
        rows: source.rows.max(1),
        columns: source.columns.max(1),
        cell: checker.animated("texture slot", &source.texture_slot),
    }
}
