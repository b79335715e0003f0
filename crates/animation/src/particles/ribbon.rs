//! The strip behind one ribbon emitter.

use super::{Atlas, Quad, Step, due};
use crate::Sampler;
use glam::{Vec2, Vec3A};
use gravefire_formats::model::Ribbon;

#[derive(Clone, Copy)]
struct Edge {
    above: Vec3A,
    below: Vec3A,
    age: f32,
    /// The ribbon was hidden before this edge, so it joins nothing older.
    starts_strip: bool,
}

#[derive(Clone, Default)]
pub struct Trail {
    /// Oldest first.
    edges: Vec<Edge>,
    /// Where the emitter is now, while it emits.
    tip: Option<Edge>,
    owed: f32,
}

impl Trail {
    #[inline]
    pub fn count(&self) -> usize {
        self.edges.len()
    }

    pub fn advance(&mut self, ribbon: &Ribbon, step: &Step, room: &mut usize) {
        self.edges.iter_mut().for_each(|edge| edge.age += step.seconds);
        // One edge past its life stays, so that the strip shortens smoothly.
        let expired = self.edges.partition_point(|edge| edge.age >= ribbon.life_span);
        let all_gone = expired == self.edges.len() && self.tip.is_none();
        self.edges.drain(..if all_gone { expired } else { expired.saturating_sub(1) });
        let sampler = &step.sampler;
        let starts_strip = self.tip.take().is_none();
        if !step.emitting || !sampler.visible(&ribbon.visibility) {
            return;
        }
        let frame = step.frame(ribbon.node);
        let above = frame.transform_point3a(Vec3A::Y * sampler.value(&ribbon.height_above));
        let below = frame.transform_point3a(-Vec3A::Y * sampler.value(&ribbon.height_below));
        let tip = Edge { above, below, age: 0.0, starts_strip: false };
        if (due(&mut self.owed, ribbon.emission_rate as f32, step.seconds) > 0 || starts_strip) && *room > 0 {
            *room -= 1;
            self.edges.push(Edge { starts_strip, ..tip });
        }
        self.tip = Some(tip);
    }

    pub fn quads(&self, ribbon: &Ribbon, sampler: &Sampler, mut show: impl FnMut(Quad)) {
        let color = sampler.value(&ribbon.color).extend(sampler.value(&ribbon.alpha));
        let (from, to) = Atlas::new(ribbon.rows, ribbon.columns).cell(sampler.value(&ribbon.cell));
        let edges = self.edges.iter().chain(&self.tip);
        for (older, newer) in edges.clone().zip(edges.skip(1)) {
            if newer.starts_strip || older.age <= newer.age || newer.age >= ribbon.life_span {
                continue;
            }
            let alive = ((ribbon.life_span - newer.age) / (older.age - newer.age)).min(1.0);
            let [(new_corners, new_uvs), (old_corners, old_uvs)] = [0.0, alive].map(|t| {
                let age = newer.age + (older.age - newer.age) * t;
                let fall = Vec3A::Z * (ribbon.gravity * age * age / 2.0);
                let u = from.x + (to.x - from.x) * age / ribbon.life_span;
                let corners = [newer.above.lerp(older.above, t) - fall, newer.below.lerp(older.below, t) - fall];
                (corners, [Vec2::new(u, from.y), Vec2::new(u, to.y)])
            });
            show(Quad {
                corners: [new_corners[0], new_corners[1], old_corners[1], old_corners[0]],
                uvs: [new_uvs[0], new_uvs[1], old_uvs[1], old_uvs[0]],
                color,
            });
        }
    }
}
