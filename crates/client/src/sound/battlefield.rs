//! What is heard from the battlefield: models' events, weapon hits, casts, and everything that loops.

use super::{Listener, Soundscape, table_word};
use crate::actors::WorldActors;
use crate::world::{Placement, World, flat};
use gravefire_base::Vec2;
use gravefire_data::ObjectKind;
use gravefire_data::rules::Delivery;
use gravefire_protocol::{ArtField, ArtRef, Playback, Stage, UnitFlags, UnitView};
use gravefire_render::Camera;

/// Of the weapon hits and of the events in one frame, only the nearest few could get a voice.
const MOST_AT_ONCE: usize = 6;
/// After a jump in time, nothing older than this many seconds is made up for.
const LATEST: f64 = 0.5;

type Nearby<'a> = (&'a UnitView, Placement);

impl Soundscape {
    /// Plays what has happened up to the world's moment. The actors must just have been advanced to it.
    pub(super) fn play_battlefield(&mut self, world: &World, camera: &Camera, actors: &WorldActors) {
        let (listener, now) = (Listener::of(camera), world.seconds());
        let since = self.heard_to.replace(now).unwrap_or(now).max(now - LATEST);
        let is_due = |time: f64| since < time && time <= now;
        let near = world.units_where(|track| {
            flat(track.ground).distance_squared(listener.place) < Listener::RANGE * Listener::RANGE
        });
        let near: Vec<Nearby> =
            near.filter(|(_, unit, _)| unit.stage == Stage::Alive).map(|(_, unit, place)| (unit, place)).collect();

        let mut events = Vec::new();
        actors.actors().for_each(|actor| actor.sounds(&mut |code, at| events.push((flat(at), code))));
        for (at, code) in nearest(events, &listener) {
            self.catalogue.of_event(code).and_then(|label| self.mixer.play(label, Some(listener.bearing(at))));
        }

        let casts = actors.started().iter().filter_map(|&(art, at)| Some((at, sound_with(art, world)?)));
        for (at, label) in nearest(casts.collect(), &listener) {
            self.mixer.play(label, Some(listener.bearing(at)));
        }

        let (mut hits, mut loops) = (Vec::new(), Vec::new());
        for &(unit, place) in &near {
            loops.extend(loops_of(unit, world).map(|label| (label, listener.bearing(place.position))));
            let Playback::Once { start } = unit.animation.playback else { continue };
            if damage_point(unit, world).is_some_and(|point| is_due(start.seconds() + point)) {
                hits.push((place.position, (unit, place)));
            }
        }
        for (at, attacker) in nearest(hits, &listener) {
            hit_label(attacker, &near, world).and_then(|label| self.mixer.play(&label, Some(listener.bearing(at))));
        }
        self.mixer.set_loops(loops);
    }
}

fn nearest<T>(mut things: Vec<(Vec2, T)>, listener: &Listener) -> Vec<(Vec2, T)> {
    things.sort_by(|a, b| a.0.distance_squared(listener.place).total_cmp(&b.0.distance_squared(listener.place)));
    things.truncate(MOST_AT_ONCE);
    things
}

/// An ability's sound goes with its caster art, and that of a buff or an effect with its effect art.
fn sound_with(art: ArtRef, world: &World) -> Option<&str> {
    let field = if world.rules.abilities.get(art.row).is_some() { ArtField::Caster } else { ArtField::Effect };
    world.rules.row_art(art.row).filter(|_| art.field == field)?.sound.as_deref()
}

fn loops_of<'a>(unit: &'a UnitView, world: &'a World) -> impl Iterator<Item = &'a str> {
    let rules = &world.rules;
    let fire = rules.fire.get(unit.effect).and_then(|fire| fire.looped_sound.as_deref());
    let is_repairing = unit.animation.words == "stand work";
    let repair = || Some(is_repairing.then(|| world.kind(unit))??.economy.repair.as_ref()?.row);
    let cast = unit.casting.or_else(repair).and_then(|row| rules.abilities.get(row)?.art.looped_sound.as_deref());
    let area = unit.casting.and_then(|row| rules.row_art(world.effect_row(row)?)?.looped_sound.as_deref());
    let buffs = unit.buffs.iter().filter_map(|buff| rules.buffs.get(buff.id)?.art.looped_sound.as_deref());
    let is_site = unit.flags.contains(UnitFlags::UNDER_CONSTRUCTION);
    let site = is_site.then(|| table_word(world, ObjectKind::Unit, unit.kind, "BuildingSoundLabel")).flatten();
    // A building that is only remembered under fog makes no sound.
    [fire, cast, area, site].into_iter().flatten().chain(buffs).filter(|_| !unit.flags.contains(UnitFlags::REMEMBERED))
}

fn is_chopping(unit: &UnitView) -> bool {
    unit.animation.words.contains("lumber")
}

/// How many seconds into its animation a unit strikes, if it is attacking with no missile. A worker chops with its last
/// weapon.
fn damage_point(unit: &UnitView, world: &World) -> Option<f64> {
    let weapons = &unit.animation.words.starts_with("attack").then(|| world.kind(unit))??.weapons;
    let weapon = if is_chopping(unit) { weapons.last() } else { weapons.first() }?;
    (weapon.delivery == Delivery::Instant).then(|| weapon.damage_point.seconds())
}

/// The label of a weapon hit. Views do not say who is struck, so it is taken to be whoever stands closest in front, and with
/// nobody there, a tree.
fn hit_label((attacker, place): Nearby, near: &[Nearby], world: &World) -> Option<String> {
    const SLACK: f32 = 120.0;
    let field = |unit: &UnitView, name| table_word(world, ObjectKind::Unit, unit.kind, name);
    if is_chopping(attacker) {
        return Some(format!("{}Wood", field(attacker, "weapType2").or(field(attacker, "weapType1"))?));
    }
    let (weapon, kind) = (field(attacker, "weapType1")?, world.kind(attacker)?);
    let tip = place.position + Vec2::from_angle(place.facing) * (kind.collision + kind.weapons.first()?.range / 2.0);
    let others = near.iter().filter(|(unit, _)| unit.owner != attacker.owner);
    let gaps = others.filter_map(|&(unit, at)| Some((at.position.distance(tip) - world.kind(unit)?.collision, unit)));
    let struck = gaps.filter(|(gap, _)| *gap < SLACK).min_by(|a, b| a.0.total_cmp(&b.0));
    Some(format!("{weapon}{}", struck.map_or(Some("Wood"), |(_, unit)| field(unit, "armor"))?))
}
