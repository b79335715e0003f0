//! A model with everything worked out that its copies can share.

use crate::library::ModelSource;
use crate::pose::{BakedSequence, Joints};
use crate::words::best_sequences;
use crate::{Moment, Pose, Sampler, Words};
use glam::{Vec3, Vec4};
use gravefire_base::{ObjectId, Random};
use gravefire_formats::model::{Extent, FilterMode, Geoset, Model, Sequence, Track};
use std::sync::{Arc, OnceLock};

/// The second word of each `Sprite` point that fire can use.
pub const FIRE_SLOTS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// A model that an event sets off at its node, such as the blast when a building falls.
pub(crate) struct Spawn {
    pub node: usize,
    /// Has a key at each time that it is due.
    pub times: Track<()>,
    pub rig: Arc<Rig>,
}

/// An event that leaves an image on the ground: one named like `SPLxHBS0` or `UBRxDHSB`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SplatEvent {
    /// Its row in `UberSplatData.slk` if it is a `UBR` event, and otherwise in `SplatData.slk`.
    pub name: String,
    pub is_uber: bool,
    pub(crate) node: usize,
}

pub struct Rig {
    model: Model,
    pub(crate) source: ModelSource,
    /// Node indices, with every parent before its children.
    pub(crate) order: Vec<usize>,
    /// The nodes in that order, four at a time.
    pub(crate) joints: Vec<Joints>,
    /// Some node is a billboard, or does not simply follow its parent.
    pub(crate) has_flags: bool,
    /// The models that attachments carry, by attachment.
    pub(crate) attached: Vec<(usize, Arc<Rig>)>,
    /// The models that model emitters throw, by emitter.
    pub(crate) thrown: Vec<(usize, Arc<Rig>)>,
    pub(crate) spawns: Vec<Spawn>,
    /// For each sequence, how far through it each sound event is, from 0 to 1, and the event's code.
    pub(crate) sounds: Vec<Vec<(f32, ObjectId)>>,
    /// The same for splats.
    pub(crate) splats: Vec<Vec<(f32, SplatEvent)>>,
    sequence_words: Vec<Words>,
    attachment_words: Vec<Words>,
    /// Each geoset's entry in the model's geoset animations.
    geoset_animations: Vec<Option<usize>>,
    /// For each sequence and then for none, made on first use.
    baked_sequences: Vec<OnceLock<BakedSequence>>,
    reach: f32,
    body: OnceLock<Extent>,
}

impl Rig {
    /// The model's indices must be in range, as those of any model that was read are.
    pub fn new(model: Model) -> Self {
        let mut geoset_animations = vec![None; model.geosets.len()];
        for (index, animation) in model.geoset_animations.iter().enumerate() {
            geoset_animations[animation.geoset] = Some(index);
        }
        let mut order: Vec<usize> = (0..model.nodes.len()).collect();
        let ancestors = |node: usize| std::iter::successors(Some(node), |&node| model.nodes[node].parent);
        order.sort_by_cached_key(|&node| ancestors(node).take(model.nodes.len()).count());
        Self {
            source: ModelSource::Nowhere,
            joints: Joints::all(&model, &order),
            order,
            has_flags: model.nodes.iter().any(|node| !node.flags.is_empty()),
            attached: Vec::new(),
            thrown: Vec::new(),
            spawns: Vec::new(),
            sounds: timed_events(&model, |name, _| name.strip_prefix("SND")?.get(1..5)?.parse().ok()),
            splats: timed_events(&model, |name, node| {
                let is_uber = name.starts_with("UBR");
                let name = name.get(4..).filter(|_| is_uber || name.starts_with("SPL"))?;
                Some(SplatEvent { name: name.trim().to_owned(), is_uber, node })
            }),
            sequence_words: model.sequences.iter().map(|sequence| Words::new(&sequence.name)).collect(),
            attachment_words: model.attachments.iter().map(|point| Words::new(&model.nodes[point.node].name)).collect(),
            geoset_animations,
            baked_sequences: (0..=model.sequences.len()).map(|_| OnceLock::new()).collect(),
            reach: reach(&model),
            body: OnceLock::new(),
            model,
        }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The sequences that answer a request such as `decay bone` or `attack,slam` equally well (C6).
    pub fn sequences_for(&self, request: &str) -> Vec<usize> {
        best_sequences(&self.sequence_words, request)
    }

    /// The first of [`Self::sequences_for`] that is least rare.
    pub fn usual_sequence(&self, request: &str) -> Option<usize> {
        let rarity = |index: &usize| self.model.sequences[*index].rarity;
        self.sequences_for(request).into_iter().min_by(|a, b| rarity(a).total_cmp(&rarity(b)))
    }

    /// Draws one of `choices`. Rarity 4 comes up a fifth as often as rarity 0.
    pub(crate) fn pick_sequence(&self, choices: &[usize], random: &mut Random) -> Option<usize> {
        let weight = |index: usize| 1.0 / (1.0 + self.model.sequences[index].rarity.max(0.0));
        let mut left = random.fraction() * choices.iter().map(|&index| weight(index)).sum::<f32>();
        let drawn = choices.iter().find(|&&index| {
            left -= weight(index);
            left < 0.0
        });
        drawn.or(choices.last()).copied()
    }

    /// The attachments with exactly these words, of which the first that shows is used. In the alternate form the
    /// `Alternate` twin comes first (F9); the plain one follows, as the stock Ancient of War hides its twins for good.
    pub(crate) fn attachments(&self, point: &Words, alternate: bool) -> Vec<usize> {
        let named = |wanted: &Words| self.attachment_words.iter().position(|words| words == wanted);
        alternate.then(|| named(&point.with("alternate"))).flatten().into_iter().chain(named(point)).collect()
    }

    /// As [`Self::attachments`], or else the plainest with these words and more: `Weapon Left` for `weapon`.
    pub(crate) fn similar_attachments(&self, point: &Words, alternate: bool) -> Vec<usize> {
        let mut found = self.attachments(point, alternate);
        if found.is_empty() && point.len() > 0 {
            let wider =
                self.attachment_words.iter().enumerate().filter(|(_, words)| words.shared_with(point) == point.len());
            found.extend(wider.min_by_key(|(_, words)| words.len()).map(|(index, _)| index));
        }
        found
    }

    /// The attachments for one of [`FIRE_SLOTS`]. The first that shows is the one that burns.
    pub fn fire_points(&self, slot: &str, alternate: bool) -> Vec<usize> {
        self.attachments(&Words::new(slot).with("sprite"), alternate)
    }

    /// The first of [`Self::fire_points`].
    pub fn fire_slot(&self, slot: &str, alternate: bool) -> Option<usize> {
        self.fire_points(slot, alternate).first().copied()
    }

    pub fn attachment_name(&self, attachment: usize) -> &str {
        &self.model.nodes[self.model.attachments[attachment].node].name
    }

    /// A geoset's tint and opacity.
    pub fn geoset_color(&self, geoset: usize, sampler: &Sampler) -> Vec4 {
        self.geoset_animations[geoset].map_or(Vec4::ONE, |index| {
            let animation = &self.model.geoset_animations[index];
            sampler.value(&animation.color).extend(sampler.value(&animation.alpha)).clamp(Vec4::ZERO, Vec4::ONE)
        })
    }

    /// A generous guess at how far from its origin anything of this model gets, particles included.
    pub fn reach(&self) -> f32 {
        self.reach
    }

    /// The box round what is solid when the model stands: for picking, and for placing a life bar.
    pub fn body(&self) -> Extent {
        *self.body.get_or_init(|| {
            let sequence = self.usual_sequence("stand").or((!self.model.sequences.is_empty()).then_some(0));
            let moment = Moment { sequence, ..Moment::default() };
            self.extent_at(moment, true).or_else(|| self.extent_at(moment, false)).unwrap_or_default()
        })
    }

    /// The solid part of the model as it stands. A spell effect, which is all light or has no `Stand`, has none.
    pub fn standing_body(&self) -> Option<Extent> {
        let sequence = self.usual_sequence("stand");
        let stands = sequence.is_some() || self.model.sequences.is_empty();
        stands.then(|| self.extent_at(Moment { sequence, ..Moment::default() }, true))?
    }

    /// The triangles of the geosets that show as it stands. An invisible platform shows none, and gives them all.
    pub fn standing_triangles(&self) -> Vec<[Vec3; 3]> {
        let moment = Moment { sequence: self.usual_sequence("stand"), ..Moment::default() };
        let (sampler, pose) = (Sampler::new(&self.model, moment), Pose::at(self, moment));
        let shows = |index: usize| self.geoset_color(index, &sampler).w > 0.1;
        let is_invisible = !(0..self.model.geosets.len()).any(shows);
        let geosets = self.model.geosets.iter().enumerate().filter(|&(index, _)| is_invisible || shows(index));
        let triangles = geosets.flat_map(|(_, geoset)| {
            let vertices: Vec<Vec3> = pose.skin(geoset).collect();
            geoset.triangles.iter().map(move |triangle| triangle.map(|vertex| vertices[usize::from(vertex)]))
        });
        triangles.collect()
    }

    fn extent_at(&self, moment: Moment, solid: bool) -> Option<Extent> {
        Extent::around(self.vertices_at(moment, solid))
    }

    /// The vertices of the geosets that show at a moment; with `solid`, leaving out glows and other light.
    pub fn vertices_at(&self, moment: Moment, solid: bool) -> Vec<Vec3> {
        let sampler = Sampler::new(&self.model, moment);
        let pose = Pose::at(self, moment);
        let shows = |(index, geoset): &(usize, &Geoset)| {
            let mut layers = self.model.materials[geoset.material].layers.iter();
            self.geoset_color(*index, &sampler).w > 0.1
                && layers
                    .any(|layer| sampler.value(&layer.alpha) > 0.1 && (!solid || layer.filter <= FilterMode::Blend))
        };
        self.model.geosets.iter().enumerate().filter(shows).flat_map(|(_, geoset)| pose.skin(geoset)).collect()
    }

    pub(crate) fn baked(&self, sequence: Option<usize>) -> &BakedSequence {
        let sequence = sequence.filter(|&sequence| sequence < self.model.sequences.len());
        self.baked_sequences[sequence.unwrap_or(self.model.sequences.len())]
            .get_or_init(|| BakedSequence::of(self, sequence))
    }
}

/// For each sequence, the events that `read` accepts by their node's name and number, each with how far through it is.
fn timed_events<T: Clone>(model: &Model, read: impl Fn(&str, usize) -> Option<T>) -> Vec<Vec<(f32, T)>> {
    const MOST: usize = 64;
    let events = model.events.iter().filter(|event| event.global_sequence.is_none());
    let named = events.filter_map(|event| Some((event, read(&model.nodes[event.node].name, event.node)?)));
    let times = named.flat_map(|(event, what)| event.times.iter().map(move |&time| (time, what.clone())));
    let times: Vec<(i32, T)> = times.take(MOST * MOST).collect();
    let of_sequence = |&Sequence { start, end, .. }: &Sequence| {
        let share = |time: i32| time.abs_diff(start) as f32 / end.abs_diff(start).max(1) as f32;
        let within = times.iter().filter(|(time, _)| (start..=end).contains(time));
        within.take(MOST).map(|(time, what)| (share(*time), what.clone())).collect()
    };
    model.sequences.iter().map(of_sequence).collect()
}

fn reach(model: &Model) -> f32 {
    const FURTHEST_PARTICLE: f32 = 1500.0;
    let furthest = |points: &mut dyn Iterator<Item = Vec3>| points.map(Vec3::length).fold(0.0, f32::max);
    let mesh = furthest(&mut model.geosets.iter().flat_map(|geoset| geoset.positions.iter().copied()));
    let pivots = furthest(&mut model.nodes.iter().map(|node| node.pivot));
    let moves = furthest(&mut model.nodes.iter().flat_map(|node| node.translation.keys.iter().map(|key| key.value)));
    let flight = model.emitters.iter().map(|emitter| {
        let speed = emitter.speed.track.keys.iter().fold(emitter.speed.value.abs(), |most, key| most.max(key.value));
        speed * emitter.life_span + emitter.sizes.into_iter().fold(0.0, f32::max)
    });
    mesh.max(pivots) * 1.2 + moves + flight.fold(0.0, f32::max).min(FURTHEST_PARTICLE)
}
