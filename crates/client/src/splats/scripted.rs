//! The images and splats that a map's script lays on the ground.

use super::table::{SplatTable, SplatTypes};
use super::{MAX_LEFT_BEHIND, Placed};
use crate::world::World;
use glam::{Vec2, Vec4};
use gravefire_formats::model::ParticleFilter;
use gravefire_formats::{GamePath, texture};
use gravefire_protocol::screen::Colour;
use gravefire_render::Splat;
use std::collections::BTreeMap;

/// The most files that a script's images may name in a match.
const MAX_FILES: usize = 256;

#[derive(Default)]
pub struct Scripted {
    splats: Vec<(Placed, Vec4)>,
    /// `None` for one that is missing.
    files: BTreeMap<String, Option<GamePath>>,
}

impl Scripted {
    pub fn advance(&mut self, world: &World, types: &mut SplatTypes) {
        let (screen, now) = (world.screen(), world.seconds());
        let splats = screen.splats.iter().take(MAX_LEFT_BEHIND).filter_map(|splat| {
            let kind = types.get(SplatTable::Uber, &splat.kind)?;
            let lived =
                (now - splat.since.seconds()).max(0.0) as f32 + if splat.skips_birth { kind.birth } else { 0.0 };
            let age = match splat.finished {
                Some(finished) => kind.birth + kind.hold + (now - finished.seconds()).max(0.0) as f32,
                None if splat.is_paused => lived.min(kind.birth),
                None => lived,
            };
            let centre = Vec2::new(splat.at.x, splat.at.y);
            (age <= kind.lifetime()).then(|| (Placed { kind, centre, turn: 0.0, age }, tint(splat.colour)))
        });
        self.splats = splats.collect();
        for name in screen.images.iter().take(MAX_LEFT_BEHIND).map(|image| &image.texture) {
            if self.files.len() < MAX_FILES && !self.files.contains_key(name) {
                let path = GamePath::new(name);
                let is_there = matches!(texture::find(&types.files, &path), Ok(Some(_)));
                self.files.insert(name.clone(), is_there.then_some(path));
            }
        }
    }

    pub fn shown<'a>(&'a self, world: &World) -> Vec<Splat<'a>> {
        let splats = self.splats.iter().map(|(placed, tint)| {
            let splat = placed.kind.at(placed.age, placed.centre, placed.turn, 1);
            Splat { color: splat.color * *tint, ..splat }
        });
        let images = world.screen().images.iter().take(MAX_LEFT_BEHIND).filter_map(|image| {
            let (centre, side) = (image.at - image.origin + image.size * 0.5, image.size.x.max(image.size.y));
            (side >= 1.0).then_some(Splat {
                image: self.files.get(&image.texture)?.as_ref()?,
                part: [Vec2::ZERO, Vec2::ONE],
                filter: ParticleFilter::Blend,
                color: tint(image.colour),
                centre: Vec2::new(centre.x, centre.y),
                half_side: side.min(8192.0) / 2.0,
                turn: 0.0,
                layer: 2,
            })
        });
        splats.chain(images).collect()
    }
}

fn tint(colour: Colour) -> Vec4 {
    Vec4::from(colour.map(f32::from)) / 255.0
}
