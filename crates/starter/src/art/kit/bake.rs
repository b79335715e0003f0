//! A finished figure to an MDX model.

use std::collections::BTreeMap;

use glam::{Quat, Vec3};
use gravefire_formats::model::{
    Animated, Attachment, Extent, FilterMode, Geoset, GeosetAnimation, Layer, LayerFlags, Material, Model, Node,
    NodeFlags, ParticleEmitter, Sequence, Texture, Track,
};

use super::paint::{Finish, Pattern};
use super::{Clip, Figure, Joint, PartGroup, SPRITES, mesh};

/// Milliseconds left between sequences.
const GAP: i32 = 100;
/// What ends the names of the sequences of each look.
const LOOKS: [&str; 4] = ["", " Upgrade First", " Upgrade Second", " Upgrade Third"];

/// A clip and its stretch of the timeline.
struct TimelineSlot<'a> {
    clip: &'a Clip,
    look: usize,
    start: i32,
    end: i32,
}

impl TimelineSlot<'_> {
    fn at(&self, fraction: f32) -> i32 {
        self.start + ((self.end - self.start) as f32 * fraction).round() as i32
    }
}

impl Figure {
    pub fn bake(&self, name: &str) -> Model {
        let mut model = Model { name: name.to_owned(), ..Model::default() };
        let mut slots: Vec<TimelineSlot> = Vec::new();
        for (look, figure) in self.looks().enumerate() {
            let (minimum, maximum) = figure.bounds();
            model.extent.minimum = model.extent.minimum.min(minimum);
            model.extent.maximum = model.extent.maximum.max(maximum);
            for clip in &figure.clips {
                let start = slots.last().map_or(0, |slot| slot.end) + GAP;
                let end = start + (clip.seconds() * 1000.0).round() as i32;
                slots.push(TimelineSlot { clip, look, start, end });
                model.sequences.push(Sequence {
                    name: format!("{}{}", clip.name, figure.look_words(look)),
                    start,
                    end,
                    move_speed: clip.speed,
                    non_looping: !clip.looping,
                    rarity: 0.0,
                    extent: Extent { minimum, maximum },
                });
            }
        }
        self.looks().enumerate().for_each(|(look, figure)| figure.add_look(&mut model, &slots, look));
        self.add_points(&mut model, &slots);
        model
    }

    fn look_words(&self, look: usize) -> &'static str {
        if self.is_alternate { " Alternate" } else { LOOKS[look] }
    }

    /// Whether a point hangs from this bone, or from one below it.
    fn carries_point(&self, bone: usize) -> bool {
        let chain = |joint| std::iter::successors(Some(self.index(joint)), |&bone| self.bones[bone].parent);
        self.points.iter().any(|&(_, joint, _)| chain(joint).any(|ancestor| ancestor == bone))
    }

    /// Each look has bones, meshes and emitters of its own, which show only in its own sequences.
    fn add_look(&self, model: &mut Model, slots: &[TimelineSlot], look: usize) {
        let first_bone = model.nodes.len();
        let in_model = |node: Node| Node {
            name: format!("{}{}", node.name, self.look_words(look)),
            parent: node.parent.map(|parent| first_bone + parent),
            ..node
        };
        let own: Vec<&TimelineSlot> = slots.iter().filter(|slot| slot.look == look).collect();
        // Upgrades use the first look's points, so the bones under those move in the upgrades' sequences too.
        let all: Vec<&TimelineSlot> = slots.iter().collect();
        let moved_in = |bone| if look == 0 && self.carries_point(bone) { &all } else { &own };
        model.nodes.extend((0..self.bones.len()).map(|bone| in_model(self.bone_node(bone, moved_in(bone)))));
        for (name, joint, offset) in self.points.iter().filter(|_| self.is_alternate) {
            let node = model.add_node(in_model(self.fixed_node(name, *joint, *offset)));
            model.attachments.push(Attachment { node, ..Attachment::default() });
        }
        self.add_meshes(model, first_bone, |part_group| showing(part_group, slots, look));
        for (number, emitter) in self.emitters.iter().enumerate() {
            let node =
                model.add_node(in_model(self.fixed_node(&format!("Spray {number}"), emitter.joint, emitter.offset)));
            let texture = index_of(&mut model.textures, Texture::file(SPRITES));
            let visibility = running(&emitter.active_times, slots, look);
            model.emitters.push(ParticleEmitter { node, texture, visibility, ..emitter.emitter.clone() });
        }
    }

    /// Upgrades share one set of points, which move to where each has them.
    fn add_points(&self, model: &mut Model, slots: &[TimelineSlot]) {
        for (index, (name, joint, offset)) in self.points.iter().enumerate() {
            let shift = |look: &Self| if look.is_alternate { Vec3::ZERO } else { look.points[index].2 - *offset };
            let shifts: Vec<Vec3> = self.looks().map(shift).collect();
            let held = |slot: &TimelineSlot| {
                thinned([slot.start, slot.end].into_iter().map(|at| (at, shifts[slot.look])), Vec3::ZERO)
            };
            let translation = Track::linear(slots.iter().flat_map(held).collect::<Vec<_>>());
            let node = model.add_node(Node { translation, ..self.fixed_node(name, *joint, *offset) });
            model.attachments.push(Attachment { node, ..Attachment::default() });
        }
    }

    fn fixed_node(&self, name: &str, joint: Joint, offset: Vec3) -> Node {
        let parent = self.index(joint);
        Node {
            name: name.to_owned(),
            parent: Some(parent),
            pivot: self.bones[parent].pivot + offset,
            ..Node::default()
        }
    }

    fn bone_node(&self, bone: usize, slots: &[&TimelineSlot]) -> Node {
        let (mut scaling, mut rotation, mut translation) = (Vec::new(), Vec::new(), Vec::new());
        for slot in slots {
            let key = |(seconds, pose): &(f32, _)| (slot.at(seconds / slot.clip.seconds()), self.local(bone, pose));
            let keys: Vec<_> = slot.clip.poses.iter().map(key).collect();
            scaling.extend(thinned(keys.iter().map(|&(time, (scale, ..))| (time, scale)), Vec3::ONE));
            rotation.extend(thinned(keys.iter().map(|&(time, (_, turn, _))| (time, turn)), Quat::IDENTITY));
            translation.extend(thinned(keys.iter().map(|&(time, (.., shift))| (time, shift)), Vec3::ZERO));
        }
        Node {
            name: format!("Bone {:?}", self.bones[bone].joint),
            parent: self.bones[bone].parent,
            pivot: self.bones[bone].pivot,
            flags: if self.bones[bone].joint == Joint::Sign { NodeFlags::BILLBOARD } else { NodeFlags::empty() },
            translation: Track::linear(translation),
            rotation: Track::linear(rotation),
            scaling: Track::linear(scaling),
        }
    }

    fn add_meshes(&self, model: &mut Model, first_bone: usize, showing: impl Fn(PartGroup) -> GeosetAnimation) {
        let mut geosets: BTreeMap<(PartGroup, Finish), Geoset> = BTreeMap::new();
        for (part_group, bone, shape) in &self.parts {
            for solid in &shape.0 {
                mesh::append(geosets.entry((*part_group, solid.paint.finish())).or_default(), solid, first_bone + bone);
            }
        }
        for ((part_group, finish), geoset) in geosets {
            let material = material(finish, &mut model.textures);
            let animation = GeosetAnimation { geoset: model.geosets.len(), ..showing(part_group) };
            if !animation.alpha.track.keys.is_empty() || !animation.color.track.keys.is_empty() {
                model.geoset_animations.push(animation);
            }
            model.geosets.push(Geoset { material: index_of(&mut model.materials, material), ..geoset });
        }
    }
}

/// One sequence's keys, without those that change nothing.
fn thinned<T: Copy + PartialEq>(keys: impl Iterator<Item = (i32, T)>, default: T) -> Vec<(i32, T)> {
    let keys: Vec<(i32, T)> = keys.collect();
    if keys.iter().all(|&(_, value)| value == default) {
        return Vec::new();
    }
    let matters = |&index: &usize| {
        index == 0
            || index + 1 == keys.len()
            || [index - 1, index + 1].iter().any(|&near| keys[near].1 != keys[index].1)
    };
    (0..keys.len()).filter(matters).map(|index| keys[index]).collect()
}

fn showing(part_group: PartGroup, slots: &[TimelineSlot], look: usize) -> GeosetAnimation {
    let (mut alpha, mut tint) = (Vec::new(), Vec::new());
    for slot in slots {
        let usual = vec![(0.0, if part_group == PartGroup::Main && slot.look == look { 1.0 } else { 0.0 })];
        let mut keys = slot.clip.fades.get(&part_group).filter(|_| slot.look == look).unwrap_or(&usual).clone();
        // Without a key at its end, a sequence would drift back to its first value.
        keys.extend(keys.last().filter(|(at, _)| *at < 1.0).map(|&(_, last)| (1.0, last)));
        alpha.extend(thinned(keys.into_iter().map(|(fraction, value)| (slot.at(fraction), value)), 1.0));
        if part_group == PartGroup::Main {
            tint.extend(thinned([slot.start, slot.end].into_iter().zip(slot.clip.tint), Vec3::ONE));
        }
    }
    let alpha = Animated { value: 1.0, track: Track::linear(alpha) };
    GeosetAnimation { geoset: 0, alpha, color: Animated { value: Vec3::ONE, track: Track::linear(tint) } }
}

fn running(active_times: &[(&str, f32, f32)], slots: &[TimelineSlot], look: usize) -> Track<f32> {
    let mut keys = BTreeMap::new();
    if !active_times.is_empty() {
        keys.extend(slots.iter().map(|slot| (slot.start, 0.0)));
    }
    for &(name, from, to) in active_times {
        let slot = slots
            .iter()
            .find(|slot| slot.look == look && slot.clip.name == name)
            .unwrap_or_else(|| panic!("no clip {name}"));
        keys.insert(slot.at(from), 1.0);
        if to < 1.0 || !slot.clip.looping {
            keys.insert(slot.at(to), 0.0);
        }
    }
    Track::step(keys)
}

fn material(finish: Finish, textures: &mut Vec<Texture>) -> Material {
    let image = match finish {
        Finish::Tiled(_) => Texture { wrap_width: true, wrap_height: true, ..Texture::file(finish.texture()) },
        Finish::Aura => Texture::replaceable(Texture::TEAM_GLOW),
        _ => Texture::file(finish.texture()),
    };
    let mut layer = |texture, filter, flags| {
        let texture = (index_of(textures, texture) as u32).into();
        Layer { texture, filter, flags, ..Layer::default() }
    };
    let layers = match finish {
        Finish::Team | Finish::Tiled(Pattern::Shingles) => vec![
            layer(Texture::replaceable(Texture::TEAM_COLOR), FilterMode::Opaque, LayerFlags::empty()),
            layer(image, FilterMode::Blend, LayerFlags::empty()),
        ],
        Finish::Plain | Finish::Tiled(_) => vec![layer(image, FilterMode::Opaque, LayerFlags::empty())],
        Finish::Bright => vec![layer(image, FilterMode::Opaque, LayerFlags::UNSHADED)],
        Finish::Beam | Finish::Aura => {
            vec![layer(image, FilterMode::AddAlpha, LayerFlags::UNSHADED | LayerFlags::TWO_SIDED)]
        }
    };
    Material { priority_plane: 0, layers }
}

/// Adds the item unless an equal one is there already.
fn index_of<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}
