//! Models that stand for what is no unit: items on the ground, and the ghosts of buildings to come.

use crate::colors::worn_by;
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

struct Token<'a> {
    kind: ObjectId,
    model: &'a str,
    form: &'a str,
    at: Vec2,
    facing: f32,
    scale: f32,
    tint: Vec4,
}

#[derive(Default)]
pub struct Tokens {
    actors: Vec<(ObjectId, Actor)>,
}

impl Tokens {
    /// `in_hand` is the building that the player is placing.
    pub fn advance(&mut self, world: &World, library: &Library, lens: &View, seconds: f32, in_hand: Option<&Site>) {
        let items = world.view().items.values().filter_map(|item| {
            let (kind, at) = (world.rules.items.get(item.kind)?, item.at);
            let model = kind.model.as_ref()?.as_str();
            Some(Token { kind: kind.id, model, form: "", at, facing: -FRAC_PI_2, scale: kind.scale, tint: Vec4::ONE })
        });
        let plans = world.plans().map(|(_, plan)| (plan.kind, plan.at, PLANNED));
        let in_hand = in_hand.map(|site| (site.kind, site.at, if site.denial.is_some() { BLOCKED } else { FITTING }));
        let ghosts = plans.chain(in_hand).filter_map(|(kind, at, tint)| {
            let building = world.rules.units.get(kind)?;
            let (art, facing) = (&building.art, world.rules.constants.economy.building_facing);
            Some(Token {
                kind,
                model: crate::likeness::model_of(building, library)?,
                form: &art.animation_words,
                at,
                facing,
                scale: art.scale,
                tint,
            })
        });
        let mut spare = std::mem::take(&mut self.actors);
        for token in items.chain(ghosts) {
            let kept = spare.iter().position(|(kind, _)| *kind == token.kind).map(|place| spare.remove(place).1);
            let Some(mut actor) = kept.or_else(|| make(&token, library)) else { continue };
            actor.transform = placement(world.ground(token.at), token.facing, token.scale);
            (actor.tint, actor.team_color) = (token.tint, worn_by(world.player, &world.board));
            lens.animate(&mut actor, seconds);
            self.actors.push((token.kind, actor));
        }
    }

    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.actors.iter().map(|(_, actor)| actor)
    }
}

fn make(token: &Token, library: &Library) -> Option<Actor> {
    let mut actor = Actor::new(library.model(token.model)?, 0);
    actor.set_form(token.form);
    actor.play("stand", Playback::Loop, 0.0);
    Some(actor)
}
