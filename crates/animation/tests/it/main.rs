//! Poses, actors and the library, on models that the tests build.

mod actors;
mod library;
mod particles;
mod poses;

use glam::{Quat, Vec3};
use gravefire_animation::{Actor, Quad, Rig};
use gravefire_formats::model::{Attachment, Model, Node, ParticleEmitter, Sequence, Texture};
use std::sync::Arc;

/// Each sequence lasts a second, and they start two seconds apart.
fn model(sequences: &[&str]) -> Model {
    let sequence = |(start, name): (i32, &&str)| Sequence {
        name: name.to_string(),
        start,
        end: start + 1000,
        ..Sequence::default()
    };
    Model {
        sequences: (0..).step_by(2000).zip(sequences).map(sequence).collect(),
        textures: vec![Texture::default()],
        ..Model::default()
    }
}

fn add_point(model: &mut Model, name: &str, pivot: Vec3) -> usize {
    let node = model.add_node(Node { name: name.into(), pivot, ..Node::default() });
    model.attachments.push(Attachment { node, ..Attachment::default() });
    node
}

fn emitting(sequences: &[&str], emitter: ParticleEmitter) -> Model {
    Model { nodes: vec![Node::default()], emitters: vec![emitter], ..model(sequences) }
}

fn rig(model: Model) -> Arc<Rig> {
    Arc::new(Rig::new(model))
}

/// Advances in frames of 50 ms.
fn run(actor: &mut Actor, seconds: f32) {
    (0..(seconds * 20.0).round() as u32).for_each(|_| actor.advance(0.05, Quat::IDENTITY));
}

/// The quads of an actor and of all that it carries.
fn quads(actor: &Actor) -> Vec<Quad> {
    let mut all: Vec<Quad> = actor.carried().flat_map(quads).collect();
    actor.quad_sources().for_each(|source| actor.quads(source, Quat::IDENTITY, |quad| all.push(quad)));
    all
}

fn centres(actor: &Actor) -> Vec<Vec3> {
    quads(actor).iter().map(|quad| quad.corners.map(Vec3::from).iter().sum::<Vec3>() / 4.0).collect()
}

#[track_caller]
fn assert_near(found: Vec3, wanted: Vec3) {
    assert!(found.distance(wanted) < 0.05, "{found} is not {wanted}");
}
