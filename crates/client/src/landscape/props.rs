//! Trees and doodads. Those that look alike share one actor, until one of them falls.

use super::shading::{self, is_tree};
use super::stand_ins::{StandIn, StandIns};
use super::{plane, some_of};
use glam::{Affine3A, Quat, Vec3};
use gravefire_animation::{Actor, Library, Playback, Rig, replaceable_path};
use gravefire_data::Board;
use gravefire_data::board::Prop;
use gravefire_formats::GamePath;
use gravefire_formats::model::Texture;
use gravefire_render::{self as render, Props, Scene, View};
use std::collections::{BTreeMap, BTreeSet};

/// The most doodads that get particles of their own. The rest are drawn without.
const MOST_SOLOISTS: usize = 2000;
/// Longer than any death, and than its dust takes to settle.
const LONG_AGO: f32 = 600.0;

/// A model, and the image for its replaceable texture.
type Look = (GamePath, Option<GamePath>);

#[derive(Default)]
pub struct Scenery {
    pub seconds: f32,
    groups: Vec<Group>,
    /// Doodads with particles, such as torches and waterfalls.
    soloists: Vec<Actor>,
    /// By their places in the board's props.
    falling: BTreeMap<u32, Actor>,
    /// What the groups were last sorted by.
    fallen: Option<BTreeSet<u32>>,
}

struct Group {
    members: Vec<Member>,
    standing: Troupe,
    /// `None` if the model has no death, and so just goes.
    remains: Option<Troupe>,
}

struct Member {
    index: u32,
    copy: render::Prop,
    starts_dead: bool,
}

struct Troupe {
    actor: Actor,
    copies: Vec<render::Prop>,
}

impl Scenery {
    pub fn new(board: &Board, library: &Library, warnings: &mut Vec<String>) -> Self {
        let mut scenery = Self::default();
        for ((model, replacement), props) in cast(board, library, warnings) {
            let Some(rig) = library.model(model.as_str()) else { continue };
            let mut actor = Actor::new(rig.clone(), 0);
            actor.replacement = replacement;
            let mut members = Vec::new();
            for (index, prop) in props {
                let copy = place(board, prop);
                let emits = !rig.model().emitters.is_empty() && prop.kind.destructable.is_none();
                if emits && scenery.soloists.len() < MOST_SOLOISTS {
                    let mut soloist = Actor::new(rig.clone(), index.into());
                    (soloist.transform, soloist.tint) = (copy.transform, copy.tint);
                    soloist.prewarm();
                    scenery.soloists.push(soloist);
                } else {
                    members.push(Member { index, copy, starts_dead: prop.life_fraction <= 0.0 });
                }
            }
            let mut dead = actor.clone();
            let remains = dead.play("death", Playback::Once, LONG_AGO).then(|| Troupe::new(dead));
            scenery.groups.push(Group { members, standing: Troupe::new(actor), remains });
        }
        scenery
    }

    pub fn update(&mut self, fallen: &BTreeSet<u32>, seconds: f32, view: &View) {
        self.seconds += seconds;
        let were_falling = self.falling.len();
        self.falling
            .retain(|index, actor| fallen.contains(index) && !(actor.has_finished() && actor.particle_count() == 0));
        if self.falling.len() != were_falling || self.fallen.as_ref() != Some(fallen) {
            self.sort(fallen);
        }
        let troupes = self.groups.iter_mut().flat_map(|group| group.remains.iter_mut().chain([&mut group.standing]));
        for troupe in troupes.filter(|troupe| !troupe.copies.is_empty()) {
            troupe.actor.advance(seconds, view.orientation);
        }
        self.soloists.iter_mut().chain(self.falling.values_mut()).for_each(|actor| view.animate(actor, seconds));
    }

    /// Whatever has fallen by the next update is shown as if it had long been so.
    pub fn jump(&mut self) {
        self.fallen = None;
        self.falling.clear();
    }

    /// Puts each prop among the standing, the falling or the remains.
    fn sort(&mut self, fallen: &BTreeSet<u32>) {
        let before = self.fallen.replace(fallen.clone());
        for Group { members, standing, remains } in &mut self.groups {
            remains.iter_mut().chain([&mut *standing]).for_each(|troupe| troupe.copies.clear());
            for &Member { index, copy, starts_dead } in &*members {
                let just_fell = !starts_dead && before.as_ref().is_some_and(|before| !before.contains(&index));
                match remains {
                    _ if !starts_dead && !fallen.contains(&index) => standing.copies.push(copy),
                    Some(_) if just_fell => {
                        let mut actor = standing.actor.clone();
                        (actor.transform, actor.tint) = (copy.transform, copy.tint);
                        actor.play("death", Playback::Once, 0.0);
                        self.falling.insert(index, actor);
                    }
                    Some(remains) if !self.falling.contains_key(&index) => remains.copies.push(copy),
                    _ => {}
                }
            }
        }
    }

    pub fn add_to<'a>(&'a self, scene: &mut Scene<'a>) {
        let troupes = self.groups.iter().flat_map(|group| group.remains.iter().chain([&group.standing]));
        let on_stage = troupes.filter(|troupe| !troupe.copies.is_empty());
        scene.props.extend(on_stage.map(|troupe| Props { actor: &troupe.actor, copies: &troupe.copies }));
        scene.actors.extend(self.soloists.iter().chain(self.falling.values()));
    }
}

impl Troupe {
    fn new(actor: Actor) -> Self {
        Self { actor, copies: Vec::new() }
    }
}

fn place(board: &Board, prop: &Prop) -> render::Prop {
    let at = plane(prop.position);
    let (scale, rotation) = (Vec3::from(prop.scale), Quat::from_rotation_z(prop.facing));
    // No two neighbours in a wood are quite the same green.
    let season = 0.6 * shading::waver(at / 700.0, 5) + 0.8 * shading::chance(at.as_ivec2(), 6) - 0.4;
    let tint = if is_tree(prop) { 1.0 + season * Vec3::new(0.24, 0.13, 0.0) } else { Vec3::ONE };
    render::Prop {
        transform: Affine3A::from_scale_rotation_translation(scale, rotation, at.extend(prop.height)),
        tint: (tint * shading::daylight(board.terrain.nearest_corner(prop.position))).extend(1.0),
    }
}

/// The props that are drawn, each with its place in the board's list, by their looks.
fn cast<'a>(board: &'a Board, library: &Library, warnings: &mut Vec<String>) -> BTreeMap<Look, Vec<(u32, &'a Prop)>> {
    let stand_ins = StandIns::load(library.files().as_ref(), warnings);
    let mut chosen = BTreeMap::new();
    let mut replaced = BTreeSet::new();
    let mut looks: BTreeMap<Look, Vec<_>> = BTreeMap::new();
    for (index, prop) in (0..).zip(&board.props).filter(|(_, prop)| !prop.kind.hidden) {
        let stand_in = *chosen.entry((prop.kind.id, &prop.model)).or_insert_with(|| {
            let stand_in = choose_stand_in(prop, board.terrain.tileset, library, &stand_ins);
            // Loading the map has already warned of a type that no data defines.
            replaced.extend(stand_in.and(prop.model.as_ref()).map(|_| prop.kind.id.to_string()));
            stand_in
        });
        let variation = (shading::chance(plane(prop.position).as_ivec2(), 7) * 60.0) as u32;
        let look = match (stand_in, &prop.model) {
            (Some(stand_in), _) => (stand_in.model(variation), None),
            (None, Some(model)) => (model.clone(), prop.kind.texture.as_ref().map(|(_, path)| path.clone())),
            (None, None) => continue,
        };
        looks.entry(look).or_default().push((index, prop));
    }
    if !replaced.is_empty() {
        let ids = some_of(&replaced);
        warnings
            .push(format!("the data lacks the art of these trees and doodads, so starter scenery stands in: {ids}"));
    }
    looks
}

fn choose_stand_in<'a>(prop: &Prop, tileset: char, library: &Library, stand_ins: &'a StandIns) -> Option<StandIn<'a>> {
    let exists = |path: &GamePath| !matches!(library.files().read(path), Ok(None));
    let own = prop.model.as_ref().filter(|model| exists(model) || exists(&model.with_extension("mdl")));
    match own.and_then(|model| library.model(model.as_str())) {
        Some(rig) if has_its_textures(&rig, prop, library) => None,
        // Its own shape in the wrong paint is still better than a guess.
        Some(_) => stand_ins.likeness(prop, tileset),
        None => stand_ins.likeness(prop, tileset).or_else(|| stand_ins.guess(prop)),
    }
}

fn has_its_textures(rig: &Rig, prop: &Prop, library: &Library) -> bool {
    let path = |texture: &Texture| match texture.replaceable {
        0 => (!texture.is_blank()).then(|| GamePath::new(&texture.path)),
        Texture::TEAM_COLOR | Texture::TEAM_GLOW => None,
        id => prop.kind.texture.as_ref().map(|(_, path)| path.clone()).or_else(|| replaceable_path(id)),
    };
    rig.model().textures.iter().filter_map(path).all(|path| !matches!(library.find_texture(rig, &path), Ok(None)))
}
