//! The geosets of some of a frame's actors, as instances sorted by what they are drawn with.

use super::{Batch, LayerState, Mesh, Phase};
use crate::{Prop, View};
use glam::Vec4;
use gravefire_animation::{Actor, Rows};
use gravefire_formats::model::LayerFlags;
use std::collections::BTreeMap;

/// With these, a frame's buffers stay within what every device can bind. What comes after is not drawn.
const MAX_INSTANCES: usize = 1 << 20;
const MAX_BONES: usize = 1 << 21;

/// `Instance` in `model.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Instance {
    pub rows: [Vec4; 3],
    pub color: Vec4,
    pub uv: [f32; 6],
    pub first_bone: u32,
    pub flags: u32,
}

#[derive(Default)]
pub struct GeosetQueue {
    /// Each batch's instances, with their depths. They count bones from this queue's first.
    pub(super) batches: BTreeMap<Batch, Vec<(f32, Instance)>>,
    pub(super) bones: Vec<[Vec4; 3]>,
    instances_left: usize,
    most_bones: usize,
}

impl GeosetQueue {
    /// Empties it, keeping its memory, and gives it one part in `parts` of what a frame may hold.
    pub fn restart(&mut self, parts: usize) {
        self.batches.retain(|_, members| members.drain(..).len() > 0);
        self.bones.clear();
        (self.instances_left, self.most_bones) = (MAX_INSTANCES / parts, MAX_BONES / parts);
    }

    /// Queues the actor's geosets once for each copy. Scenery `withers` on blight.
    pub fn add(&mut self, actor: &Actor, (number, mesh): (usize, &Mesh), copies: &[Prop], withers: bool, view: &View) {
        let Some(pose) = actor.pose().filter(|_| self.bones.len() + mesh.bones.len() <= self.most_bones) else {
            return;
        };
        let (rig, sampler, first_bone) = (actor.rig(), actor.sampler(), self.bones.len() as u32);
        self.bones.extend(mesh.bones.iter().map(|nodes| pose.average(nodes).0));
        for (index, geoset) in rig.model().geosets.iter().enumerate() {
            let color = rig.geoset_color(index, &sampler);
            if color.w == 0.0 || mesh.parts[index].indices.is_empty() {
                continue;
            }
            let material = &rig.model().materials[geoset.material];
            // Copies of one opacity share their style, and a forest has few opacities.
            for run in copies.chunk_by(|a, b| a.tint.w == b.tint.w) {
                let (mut under, color) = (None, color.with_w(color.w * run[0].tint.w));
                for (layer_index, layer) in material.layers.iter().enumerate() {
                    let Some(look) = LayerState::new(actor, mesh, &sampler, layer, color) else { continue };
                    let Some(left) = self.instances_left.checked_sub(run.len()) else { return };
                    self.instances_left = left;
                    let phase = look.phase(under);
                    let batch = Batch {
                        phase,
                        priority_plane: if phase == Phase::Translucent { material.priority_plane } else { 0 },
                        mesh: number,
                        geoset: index,
                        layer: layer_index,
                        texture: look.texture,
                        style: look.style,
                        casts_shadow: under.is_none() && look.style.depth_write && look.color.w > 0.5,
                    };
                    under = Some(phase);
                    let flags = u32::from(layer.flags.contains(LayerFlags::SPHERE_MAP))
                        | u32::from(layer.second_uvs) << 1
                        | u32::from(withers) << 2;
                    self.batches.entry(batch).or_default().extend(run.iter().map(|copy| {
                        let (color, uv) = (look.color * copy.tint.with_w(1.0), look.uv.to_cols_array());
                        let instance = Instance { rows: Rows::from(copy.transform).0, color, uv, first_bone, flags };
                        (view.depth(copy.transform.translation.into()), instance)
                    }));
                }
            }
        }
    }
}
