//! From a scene to what is to be drawn, spread over the processor's cores.

use crate::ground::Mirror;
use crate::models::{GeosetQueue, Models};
use crate::quads::QuadQueue;
use crate::{Prop, Props, Scene};
use glam::{Affine3A, Vec3A};
use gravefire_animation::Actor;
use rayon::prelude::*;

/// With fewer actors than this, waking another thread costs more than it saves.
const SMALLEST_SHARE: usize = 128;
const MOST_SHARES: usize = 8;

/// The geosets and quads of one thread's share of a scene. A scene is divided without regard to the number of cores, so that every machine
/// draws it in the same order.
#[derive(Default)]
pub struct DrawQueues {
    pub geosets: GeosetQueue,
    pub quads: QuadQueue,
}

/// Fills the first of the queues from the scene's props, and others from its actors. Returns the actors that were left out
/// because their meshes are not yet loaded.
pub fn gather<'a>(
    scene: &Scene<'a>,
    mirrors: &[Mirror],
    models: &Models,
    draw_queues: &mut Vec<DrawQueues>,
) -> Vec<&'a Actor> {
    let share = scene.actors.len().div_ceil(MOST_SHARES).max(SMALLEST_SHARE);
    let shares = scene.actors.len().div_ceil(share);
    draw_queues.resize_with(1 + shares, DrawQueues::default);
    let fill = |(index, queues): (usize, &mut DrawQueues)| {
        let mut filler = QueueFiller { queues, scene, models, unloaded: Vec::new() };
        // Props may have half of what a frame can hold, and actors the other half.
        filler.queues.geosets.restart(if index == 0 { 2 } else { 2 * shares });
        filler.queues.quads.restart();
        match index.checked_sub(1) {
            None => {
                scene.props.iter().for_each(|props| filler.add_props(props, props.copies.iter().copied()));
                let images = mirrors.iter().filter(|mirror| !mirror.is_map());
                for props in scene.outskirts.iter().flat_map(|outskirts| &outskirts.props) {
                    filler.add_props(props, images.clone().flat_map(|mirror| mirrored(props.copies, mirror)));
                }
            }
            Some(index) => {
                for actor in scene.actors.iter().skip(index * share).take(share) {
                    let (centre, radius) = actor.bounds();
                    if scene.view.sees(centre, radius) {
                        filler.add_actor(actor);
                    }
                }
            }
        }
        filler.unloaded
    };
    let least = if shares > 1 { 1 } else { draw_queues.len() };
    draw_queues.par_iter_mut().enumerate().with_min_len(least).flat_map_iter(fill).collect()
}

/// They are moved and not flipped, which would turn their faces inside out.
fn mirrored(copies: &[Prop], mirror: &Mirror) -> impl Iterator<Item = Prop> {
    copies.iter().filter_map(|copy| {
        let place = mirror.place(copy.transform.translation.into());
        let transform = Affine3A { translation: place.into(), ..copy.transform };
        mirror.shows(place, 0.0).then_some(Prop { transform, ..*copy })
    })
}

struct QueueFiller<'a, 'b> {
    queues: &'b mut DrawQueues,
    scene: &'b Scene<'a>,
    models: &'b Models,
    unloaded: Vec<&'a Actor>,
}

impl<'a> QueueFiller<'a, '_> {
    fn add_actor(&mut self, actor: &'a Actor) {
        if actor.pose().is_some() || actor.particle_count() > 0 {
            if let Some(mesh) = self.models.find(actor) {
                let copy = Prop { transform: actor.transform, tint: actor.color() };
                self.queues.geosets.add(actor, mesh, &[copy], false, &self.scene.view);
                self.queues.quads.add_effects(actor, mesh.1, self.scene);
            } else {
                self.unloaded.push(actor);
            }
        }
        actor.carried().for_each(|carried| self.add_actor(carried));
    }

    fn add_props(&mut self, props: &Props<'a>, copies: impl Iterator<Item = Prop>) {
        let (view, reach) = (&self.scene.view, props.actor.rig().reach());
        let seen = |copy: &Prop| {
            let scale = (copy.transform.matrix3.abs() * Vec3A::ONE).max_element();
            view.sees(copy.transform.translation.into(), reach * scale)
        };
        let copies: Vec<Prop> = copies.filter(seen).collect();
        match self.models.find(props.actor) {
            _ if copies.is_empty() => {}
            Some(mesh) => self.queues.geosets.add(props.actor, mesh, &copies, true, view),
            None => self.unloaded.push(props.actor),
        }
    }
}
