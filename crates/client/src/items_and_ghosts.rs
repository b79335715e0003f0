//! The models of items on the ground, and the translucent ghosts of planned buildings.

use crate::controls::Site;
use crate::world::World;
use glam::Vec4;
use gravefire_animation::{Actor, Library, Playback, placement};
use gravefire_base::{ObjectId, Vec2};
use gravefire_render::View;
use std::f32::consts::FRAC_PI_2;

const PLANNED: Vec4 = Vec4::new(0.8, 0.9, 1.0, 0.4);
const FITTING: Vec4 = Vec4::new(0.9, 1.0, 0.9, 0.7);
const BLOCKED: Vec4 = Vec4::new(1.0, 0.45, 0.4, 0.6);

struct Shown<'a> {
    kind: ObjectId,
    model: &'a str,
    form: &'a str,
    at: Vec2,
    facing: f32,
    scale: f32,
    tint: Vec4,
}

#[derive(Default)]
pub struct ItemsAndGhosts {
    actors: Vec<(ObjectId, Actor)>,
}

impl ItemsAndGhosts {
    /// `being_placed` is the building that the player is placing.
    pub fn advance(
        &mut self,
        world: &World,
        library: &Library,
        camera_view: &View,
        seconds: f32,
        being_placed: Option<&Site>,
    ) {
        let items = world.view().items.values().filter_map(|item| {
            let (kind, at) = (world.rules.items.get(item.kind)?, item.at);
            let model = kind.model.as_ref()?.as_str();
            Some(Shown { kind: kind.id, model, form: "", at, facing: -FRAC_PI_2, scale: kind.scale, tint: Vec4::ONE })
        });
        let plans = world.plans().map(|(_, plan)| (plan.kind, plan.at, PLANNED));
        let being_placed =
            being_placed.map(|site| (site.kind, site.at, if site.denial.is_some() { BLOCKED } else { FITTING }));
        let ghosts = plans.chain(being_placed).filter_map(|(kind, at, tint)| {
            let building = world.rules.units.get(kind)?;
            let (art, facing) = (&building.art, world.rules.constants.economy.building_facing);
            Some(Shown {
                kind,
                model: crate::unit_models::model_of(building, library)?,
                form: &art.animation_words,
                at,
                facing,
                scale: art.scale,
                tint,
            })
        });
        let mut spare = std::mem::take(&mut self.actors);
        for shown in items.chain(ghosts) {
            let kept = spare.iter().position(|(kind, _)| *kind == shown.kind).map(|place| spare.remove(place).1);
            let Some(mut actor) = kept.or_else(|| make(&shown, library)) else { continue };
            actor.transform = placement(world.ground(shown.at), shown.facing, shown.scale);
            (actor.tint, actor.team_color) = (shown.tint, world.color_of(world.player));
            camera_view.animate(&mut actor, seconds);
            self.actors.push((shown.kind, actor));
        }
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.actors.iter().map(|(_, actor)| actor)
    }
}

fn make(shown: &Shown, library: &Library) -> Option<Actor> {
    let mut actor = Actor::new(library.model(shown.model)?, 0);
    actor.set_form(shown.form);
    actor.play("stand", Playback::Loop, 0.0);
    Some(actor)
}
