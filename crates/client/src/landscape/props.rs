//! Trees and doodads. Those that look alike share one actor, until one of them falls.

use super::shading::{self, is_tree};
use super::stand_in_bridge::{is_stand_in_bridge, span};
use super::stand_ins::{StandIn, StandIns};
use super::{first_few, plane};
use crate::world::{Decks, Floor, World};
use glam::{Affine3A, Quat, Vec3};
use gravefire_animation::{Actor, Library, Playback, Rig, replaceable_path};
use gravefire_data::board::Prop;
use gravefire_data::{Board, ObjectKind, Tables};
use gravefire_formats::GamePath;
use gravefire_formats::model::Texture;
use gravefire_protocol::MapChanges;
use gravefire_render::{self as render, Props, Scene, View};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The most doodads that get particles of their own. The rest are drawn without.
const MAX_WITH_PARTICLES: usize = 2000;
/// Of a script's destructables. Later ones are not drawn.
const MAX_MADE: usize = 16_384;
/// Longer than any death, and than its dust takes to settle.
const LONG_AGO: f32 = 600.0;

/// A model, and the image for its replaceable texture.
type Look = (GamePath, Option<GamePath>);

#[derive(Default)]
pub struct Scenery {
    changes: Arc<MapChanges>,
    /// How many of a script's props have been added, and how many props there are in all.
    made: usize,
    count: Option<u32>,
    /// The props must be sorted again.
    is_stale: bool,
    pub seconds: f32,
    groups: Vec<Group>,
    pub decks: Arc<Decks>,
    /// Doodads that share no actor: those with particles, such as torches and waterfalls, and pieces of cliff.
    pub own_actors: Vec<Actor>,
    /// By their places in the board's props.
    falling: BTreeMap<u32, Actor>,
    /// What the groups were last sorted by.
    destroyed: Option<BTreeSet<u32>>,
}

struct Group {
    look: Look,
    members: Vec<Member>,
    standing: Copies,
    /// The trees that the map starts with, which the outskirts repeat and nobody fells.
    woods: Vec<render::Prop>,
    /// `None` if the model has no death, and so just goes.
    remains: Option<Copies>,
}

struct Member {
    index: u32,
    copy: render::Prop,
    starts_dead: bool,
}

struct Copies {
    actor: Actor,
    copies: Vec<render::Prop>,
}

impl Scenery {
    pub fn new(board: &Board, tables: &Tables, library: &Library, warnings: &mut Vec<String>) -> Self {
        let looks = group_by_look(board, (0..).zip(&board.props), library, warnings);
        let mut scenery = Self { decks: Arc::new(decks(board, &looks, tables, library)), ..Self::default() };
        scenery.add(board, looks, library);
        scenery
    }

    /// Keeps up with the destructables that a script makes and removes.
    pub fn follow(&mut self, world: &World, library: &Library) {
        let (board, changes) = (&*world.board, &world.view().map_changes);
        if Arc::ptr_eq(&self.changes, changes) {
            return;
        }
        let numbered = (board.props.len() as u32..).zip(&changes.made_props).take(MAX_MADE).skip(self.made);
        let made = numbered.filter_map(|(index, it)| {
            let place = (it.at, board.terrain.height_at(it.at));
            Some((index, Prop::posed(&world.rules.tables, it.kind, place, (it.facing, it.scale, it.variation))?.ok()?))
        });
        let made: Vec<_> = made.collect();
        if !made.is_empty() {
            let looks = group_by_look(board, made.iter().map(|(index, prop)| (*index, prop)), library, &mut Vec::new());
            self.add(board, looks, library);
        }
        self.made = self.made.max(changes.made_props.len());
        self.is_stale |= self.changes.removed_props != changes.removed_props
            || self.changes.made_props.len() != changes.made_props.len();
        (self.changes, self.count) = (changes.clone(), Some((board.props.len() + changes.made_props.len()) as u32));
    }

    fn add(&mut self, board: &Board, looks: BTreeMap<Look, Vec<(u32, &Prop)>>, library: &Library) {
        for (look, props) in looks {
            let (model, replacement) = look.clone();
            let Some(rig) = library.model(model.as_str()) else { continue };
            let mut actor = Actor::new(rig.clone(), 0);
            actor.replacement = replacement;
            let (mut members, mut woods) = (Vec::new(), Vec::new());
            for (index, prop) in props {
                let copy = place(board, prop, &model, &rig);
                if is_tree(prop) && prop.life_fraction > 0.0 && (index as usize) < board.props.len() {
                    // The outskirts have their own dimness.
                    let light = shading::daylight(board.terrain.nearest_corner(prop.position));
                    woods.push(render::Prop { tint: (copy.tint / light).with_w(1.0), ..copy });
                }
                let emits = !rig.model().emitters.is_empty() && prop.kind.destructable.is_none();
                if emits && self.own_actors.len() < MAX_WITH_PARTICLES {
                    let mut own_actor = Actor::new(rig.clone(), index.into());
                    (own_actor.transform, own_actor.tint) = (copy.transform, copy.tint);
                    own_actor.prewarm();
                    self.own_actors.push(own_actor);
                } else {
                    members.push(Member { index, copy, starts_dead: prop.life_fraction <= 0.0 });
                }
            }
            if let Some(group) = self.groups.iter_mut().find(|group| group.look == look) {
                group.members.append(&mut members);
                continue;
            }
            let mut dead = actor.clone();
            let remains = dead.play("death", Playback::Once, LONG_AGO).then(|| Copies::new(dead));
            self.groups.push(Group { look, members, standing: Copies::new(actor), woods, remains });
        }
    }

    pub fn update(&mut self, destroyed: &BTreeSet<u32>, seconds: f32, view: &View) {
        self.seconds += seconds;
        let were_falling = self.falling.len();
        self.falling
            .retain(|index, actor| destroyed.contains(index) && !(actor.has_finished() && actor.particle_count() == 0));
        if std::mem::take(&mut self.is_stale)
            || self.falling.len() != were_falling
            || self.destroyed.as_ref() != Some(destroyed)
        {
            self.sort(destroyed);
        }
        let batches = self.groups.iter_mut().flat_map(|group| group.remains.iter_mut().chain([&mut group.standing]));
        for batch in batches.filter(|batch| !batch.copies.is_empty()) {
            batch.actor.advance(seconds, view.orientation);
        }
        self.own_actors.iter_mut().chain(self.falling.values_mut()).for_each(|actor| view.animate(actor, seconds));
    }

    /// Props that are destroyed by the next update show their remains at once, with no death animation.
    pub fn jump(&mut self) {
        self.destroyed = None;
        self.falling.clear();
    }

    /// Puts each prop among the standing, the falling or the remains.
    fn sort(&mut self, destroyed: &BTreeSet<u32>) {
        let before = self.destroyed.replace(destroyed.clone());
        for Group { members, standing, remains, .. } in &mut self.groups {
            remains.iter_mut().chain([&mut *standing]).for_each(|batch| batch.copies.clear());
            for &Member { index, copy, starts_dead } in &*members {
                let just_fell = !starts_dead && before.as_ref().is_some_and(|before| !before.contains(&index));
                match remains {
                    // A replay may have gone back to before it was made.
                    _ if self.changes.removed_props.contains(&index) || self.count.is_some_and(|it| index >= it) => {}
                    _ if !starts_dead && !destroyed.contains(&index) => standing.copies.push(copy),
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

    pub fn woods(&self) -> Vec<Props<'_>> {
        let groups = self.groups.iter().filter(|group| !group.woods.is_empty());
        groups.map(|group| Props { actor: &group.standing.actor, copies: &group.woods }).collect()
    }

    pub fn add_to<'a>(&'a self, scene: &mut Scene<'a>) {
        let batches = self.groups.iter().flat_map(|group| group.remains.iter().chain([&group.standing]));
        let shown = batches.filter(|batch| !batch.copies.is_empty());
        scene.props.extend(shown.map(|batch| Props { actor: &batch.actor, copies: &batch.copies }));
        scene.actors.extend(self.own_actors.iter().chain(self.falling.values()));
    }
}

impl Copies {
    fn new(actor: Actor) -> Self {
        Self { actor, copies: Vec::new() }
    }
}

fn place(board: &Board, prop: &Prop, model: &GamePath, rig: &Rig) -> render::Prop {
    let at = plane(prop.position);
    let (scale, rotation) = (Vec3::from(prop.scale), Quat::from_rotation_z(prop.facing));
    // Trees get slightly different tints, so that a forest does not look copied.
    let season = 0.6 * shading::smooth_noise(at / 700.0, 5) + 0.8 * shading::white_noise(at.as_ivec2(), 6) - 0.4;
    let tint = if is_tree(prop) { 1.0 + season * Vec3::new(0.24, 0.13, 0.0) } else { Vec3::ONE };
    let spanning = is_stand_in_bridge(model).then(|| span(&board.terrain, at, rig)).flatten();
    render::Prop {
        transform: spanning.unwrap_or(Affine3A::from_scale_rotation_translation(
            scale,
            rotation,
            at.extend(prop.height),
        )),
        tint: (tint * shading::daylight(board.terrain.nearest_corner(prop.position))).extend(1.0),
    }
}

/// Units stand on the model that is drawn, even if it is a stand-in. An invisible platform is not drawn, and still counts.
fn decks(board: &Board, looks: &BTreeMap<Look, Vec<(u32, &Prop)>>, tables: &Tables, library: &Library) -> Decks {
    let drawn =
        looks.iter().flat_map(|((model, _), props)| props.iter().map(move |&(index, prop)| (index, prop, model)));
    let hidden = (0..).zip(&board.props).filter(|(_, prop)| prop.kind.hidden);
    let hidden = hidden.filter_map(|(index, prop)| Some((index, prop, prop.model.as_ref()?)));
    let (mut decks, mut floors, mut walkable) = (Decks::default(), BTreeMap::new(), BTreeMap::new());
    for (index, prop, model) in drawn.chain(hidden).filter(|(_, prop, _)| prop.life_fraction > 0.0) {
        let is_walkable = *walkable.entry(prop.kind.id).or_insert_with(|| {
            let kind = if prop.kind.destructable.is_some() { ObjectKind::Destructable } else { ObjectKind::Doodad };
            let record = tables.get(kind, prop.kind.id);
            record.is_some_and(|it| it.flag("walkable") == Ok(true) || it.word("targType") == Some("bridge"))
        });
        let rig = (is_walkable && library.has_model(model)).then(|| library.model(model.as_str())).flatten();
        if let Some(rig) = rig
            && let Some(floor) = floors.entry(model).or_insert_with(|| Floor::of(&rig).map(Arc::new))
        {
            decks.add(index, floor.clone(), place(board, prop, model, &rig).transform);
        }
    }
    decks
}

/// The props that are drawn, each with its place in the board's list, by their looks.
fn group_by_look<'a>(
    board: &Board,
    props: impl Iterator<Item = (u32, &'a Prop)>,
    library: &Library,
    warnings: &mut Vec<String>,
) -> BTreeMap<Look, Vec<(u32, &'a Prop)>> {
    let stand_ins = StandIns::load(library.files().as_ref(), warnings);
    let mut chosen = BTreeMap::new();
    let mut replaced = BTreeSet::new();
    let mut looks: BTreeMap<Look, Vec<_>> = BTreeMap::new();
    for (index, prop) in props.filter(|(_, prop)| !prop.kind.hidden) {
        let stand_in = *chosen.entry((prop.kind.id, &prop.model)).or_insert_with(|| {
            let stand_in = choose_stand_in(prop, board.terrain.tileset, library, &stand_ins);
            // Loading the map has already warned of a type that no data defines.
            replaced.extend(stand_in.and(prop.model.as_ref()).map(|_| prop.kind.id.to_string()));
            stand_in
        });
        let variation = (shading::white_noise(plane(prop.position).as_ivec2(), 7) * 60.0) as u32;
        let look = match (stand_in, &prop.model) {
            (Some(stand_in), _) => (stand_in.model(variation), None),
            (None, Some(model)) => (model.clone(), prop.kind.texture.as_ref().map(|(_, path)| path.clone())),
            (None, None) => continue,
        };
        looks.entry(look).or_default().push((index, prop));
    }
    if !replaced.is_empty() {
        let ids = first_few(&replaced);
        warnings
            .push(format!("the data lacks the art of these trees and doodads, so starter scenery stands in: {ids}"));
    }
    looks
}

fn choose_stand_in<'a>(prop: &Prop, tileset: char, library: &Library, stand_ins: &'a StandIns) -> Option<StandIn<'a>> {
    let own = prop.model.as_ref().filter(|model| library.has_model(model));
    match own.and_then(|model| library.model(model.as_str())) {
        Some(rig) if has_its_textures(&rig, prop, library) => None,
        // Its own shape with the wrong texture is still better than a guess.
        Some(_) => stand_ins.by_name(prop, tileset),
        None => stand_ins.by_name(prop, tileset).or_else(|| stand_ins.guess(prop)),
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
