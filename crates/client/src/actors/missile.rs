//! A missile in flight. The server moves it over the ground; its height and its arc are only shown.

use super::{FrameContext, appearance};
use crate::colors::player_color;
use crate::world::World;
use glam::{Affine3A, Quat, Vec3};
use gravefire_animation::{Actor, Playback};
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::ObjectKind;
use gravefire_data::rules::MissileArt;
use gravefire_protocol::MissileView;

pub struct Missile {
    actor: Option<Actor>,
    arc: f32,
    /// From the ground under the shooter to its hand or its catapult's arm.
    launch: Vec3,
    impact: Vec3,
    launched: bool,
}

impl Missile {
    pub fn new(id: u32, view: &MissileView, frame: &FrameContext) -> Self {
        let shooter = frame.world.rules.units.get(view.shooter);
        let art = shooter.and_then(|kind| kind.weapon(view.weapon)).map(|weapon| weapon.missile.clone());
        let art = view.spell.map_or(art, |row| spell_missile(frame.world, row));
        let rig = art.as_ref().and_then(|art| frame.library.model(art.model.as_ref()?.as_str()));
        let mut actor = rig.map(|rig| Actor::new(rig, id.into()));
        if let Some(actor) = &mut actor {
            actor.team_color = player_color(view.owner, &frame.world.board);
            if !actor.rig().sequences_for("stand").is_empty() && actor.play("birth", Playback::Once, 0.0) {
                actor.then_loop("stand");
            }
        }
        let ahead = (view.aim - view.launched_from).direction().unwrap_or_default();
        let launch = shooter.map_or(Vec3::ZERO, |kind| {
            let [right, forward, up] = kind.art.launch;
            let offset = ahead * forward - ahead.left() * right;
            Vec3::new(offset.x, offset.y, up + kind.art.fly_height)
        });
        Self { actor, arc: art.map_or(0.0, |art| art.arc), launch, impact: Vec3::ZERO, launched: false }
    }

    pub fn advance(&mut self, view: &MissileView, frame: &FrameContext) {
        let world = frame.world;
        let target = view.target.and_then(|id| world.unit(id)).and_then(|unit| Some((unit, world.kind(unit)?)));
        self.impact = target.map_or_else(
            || world.ground(view.aim),
            |(unit, kind)| {
                let height = kind.art.impact_height + appearance::height(unit, kind);
                world.surface_under(view.aim, kind.movement) + Vec3::Z * height
            },
        );
        let motion = &view.motion;
        let at = motion.start + motion.velocity * (world.seconds() - motion.since.seconds()) as f32;
        // The moment shown trails the view, and so may be from before the launch.
        let at = if (at - view.launched_from).dot(motion.velocity) < 0.0 { view.launched_from } else { at };
        let (flown, left) = (at.distance(view.launched_from), at.distance(view.aim));
        let length = (flown + left).max(1.0);
        let share = flown / length;
        let (start, peak) = (world.ground(view.launched_from).z + self.launch.z, self.arc * length);
        let height = start + (self.impact.z - start) * share + 4.0 * peak * share * (1.0 - share);
        let slope = (self.impact.z - start + 4.0 * peak * (1.0 - 2.0 * share)) / length;
        let at = at + Vec2::new(self.launch.x, self.launch.y) * (1.0 - share);
        if let Some(actor) = &mut self.actor {
            let attitude = Quat::from_rotation_z(motion.velocity.angle()) * Quat::from_rotation_y(-slope.atan());
            actor.transform = Affine3A::from_rotation_translation(attitude, Vec3::new(at.x, at.y, height));
            // The flight sequence loops, so its sound events are muted after the first frame.
            actor.silent = std::mem::replace(&mut self.launched, true);
            frame.advance(actor);
        }
    }

    /// The actor that plays its death sequence, upright at the point of impact.
    pub fn land(self) -> Option<Actor> {
        let mut actor = self.actor?;
        let ahead = actor.transform.matrix3.x_axis;
        actor.transform = gravefire_animation::placement(self.impact, ahead.y.atan2(ahead.x), 1.0);
        actor.silent = false;
        actor.retire(true);
        Some(actor)
    }

    pub fn actor(&self) -> Option<&Actor> {
        self.actor.as_ref()
    }
}

/// An ability's own, or with none that of its `EfctID`, where Volcano has its rocks.
fn spell_missile(world: &World, row: ObjectId) -> Option<MissileArt> {
    let own = &world.rules.abilities.get(row)?.missile;
    let of_effect = || {
        let record = world.rules.tables.get(ObjectKind::Buff, world.effect_row(row)?)?;
        let arc = record.numbers("Missilearc").ok()?.first().copied().unwrap_or(0.0);
        Some(MissileArt { model: record.model("Missileart"), arc })
    };
    if own.model.is_some() { Some(own.clone()) } else { of_effect() }
}
