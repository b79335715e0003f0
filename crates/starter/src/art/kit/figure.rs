//! A model while it is being put together.

use glam::{Affine3A, Quat, Vec3};

use super::{Clip, Emitter, Joint, Number, PartGroup, Pose, Shape, Side, point};

#[derive(Clone)]
pub(super) struct Bone {
    pub joint: Joint,
    /// An index of an earlier bone.
    pub parent: Option<usize>,
    pub pivot: Vec3,
}

/// Whatever goes on a joint is placed relative to that joint.
#[derive(Clone)]
pub struct Figure {
    pub(super) bones: Vec<Bone>,
    /// Shapes here are in model space.
    pub(super) parts: Vec<(PartGroup, usize, Shape)>,
    pub(super) points: Vec<(String, Joint, Vec3)>,
    pub(super) emitters: Vec<Emitter>,
    pub(super) clips: Vec<Clip>,
    pub(super) upgrades: Vec<Figure>,
    /// Whether this is the second form of another figure.
    pub(super) is_alternate: bool,
}

impl Default for Figure {
    fn default() -> Self {
        let bones = vec![Bone { joint: Joint::Origin, parent: None, pivot: Vec3::ZERO }];
        Self {
            bones,
            parts: Vec::new(),
            points: Vec::new(),
            emitters: Vec::new(),
            clips: Vec::new(),
            upgrades: Vec::new(),
            is_alternate: false,
        }
    }
}

impl Figure {
    pub fn joint(&mut self, joint: Joint, parent: Joint, offset: [impl Number; 3]) -> &mut Self {
        let parent = self.index(parent);
        self.bones.push(Bone { joint, parent: Some(parent), pivot: self.bones[parent].pivot + point(offset) });
        self
    }

    /// A joint on each side; `offset` is the left one's.
    pub fn joints(
        &mut self,
        joint: impl Fn(Side) -> Joint,
        parent: impl Fn(Side) -> Joint,
        offset: [impl Number; 3],
    ) -> &mut Self {
        let [x, y, z] = point(offset).to_array();
        self.joint(joint(Side::Left), parent(Side::Left), [x, y, z]);
        self.joint(joint(Side::Right), parent(Side::Right), [x, -y, z])
    }

    pub fn put(&mut self, joint: Joint, shape: Shape) -> &mut Self {
        self.put_in(PartGroup::Main, joint, shape)
    }

    /// Puts the shape on the left joint, and its mirror image on the right.
    pub fn pair(&mut self, joint: impl Fn(Side) -> Joint, shape: Shape) -> &mut Self {
        self.put(joint(Side::Right), shape.clone().flipped()).put(joint(Side::Left), shape)
    }

    pub fn put_in(&mut self, part_group: PartGroup, joint: Joint, shape: Shape) -> &mut Self {
        let bone = self.index(joint);
        self.parts.push((part_group, bone, shape.moved(self.bones[bone].pivot)));
        self
    }

    /// Takes away everything in a part group.
    pub fn clear(&mut self, part_group: PartGroup) -> &mut Self {
        self.parts.retain(|(own, ..)| *own != part_group);
        self
    }

    /// Adds the attachment point called `name` and `Ref`.
    pub fn point(&mut self, name: &str, joint: Joint, offset: [impl Number; 3]) -> &mut Self {
        self.points.push((format!("{name} Ref"), joint, point(offset)));
        self
    }

    pub fn emitter(&mut self, emitter: Emitter) -> &mut Self {
        self.emitters.push(emitter);
        self
    }

    pub fn clip(&mut self, clip: Clip) -> &mut Self {
        self.clips.push(clip);
        self
    }

    /// Adds to each pose of a clip. `pose` gets the fraction played.
    pub fn layer(&mut self, name: &str, pose: impl Fn(f32) -> Pose) -> &mut Self {
        let clip = self.clips.iter_mut().find(|clip| clip.name == name).unwrap_or_else(|| panic!("no clip {name}"));
        let seconds = clip.seconds();
        clip.poses.iter_mut().for_each(|(time, own)| *own = own.clone() + pose(*time / seconds));
        self
    }

    /// Adds a copy of a clip under another name, with the same emitters running.
    pub fn copy_clip(&mut self, name: &str, copy: &'static str) -> &mut Self {
        let clip = self.clips.iter().find(|clip| clip.name == name).unwrap_or_else(|| panic!("no clip {name}")).clone();
        for times in self.emitters.iter_mut().map(|emitter| &mut emitter.active_times) {
            let copies: Vec<_> = times.iter().filter(|it| it.0 == name).map(|it| (copy, it.1, it.2)).collect();
            times.extend(copies);
        }
        self.clip(Clip { name: copy, ..clip })
    }

    /// Adds the look that the next upgrade gives, whose clips get the words `Upgrade First` and so on. It must have
    /// the same points.
    pub fn upgrading_to(mut self, upgrade: Self) -> Self {
        self.upgrades.push(upgrade);
        self
    }

    /// Adds a second form, on any rig, whose clips and points get the word `Alternate`. It comes after any upgrades.
    pub fn alternating_with(self, form: Self) -> Self {
        self.upgrading_to(Self { is_alternate: true, ..form })
    }

    /// Its own look, and then those of its upgrades.
    pub fn looks(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.upgrades)
    }

    /// Moves everything but the origin backward, to put the middle of a long model over it.
    pub fn set_back(mut self, distance: f32) -> Self {
        self.bones[1..].iter_mut().for_each(|bone| bone.pivot.x -= distance);
        self.parts.iter_mut().for_each(|(.., shape)| *shape = std::mem::take(shape).at(-distance, 0, 0));
        self
    }

    /// The same model at another size. Particles keep theirs.
    pub fn scaled(mut self, factor: f32) -> Self {
        self.bones.iter_mut().for_each(|bone| bone.pivot *= factor);
        self.parts.iter_mut().for_each(|(.., shape)| *shape = std::mem::take(shape).scaled(factor));
        self.points.iter_mut().for_each(|(.., offset)| *offset *= factor);
        self.emitters.iter_mut().for_each(|emitter| emitter.offset *= factor);
        self.clips.iter_mut().flat_map(|clip| &mut clip.poses).for_each(|(_, pose)| pose.scale_shifts(factor));
        self
    }

    pub fn has(&self, joint: Joint) -> bool {
        self.bones.iter().any(|bone| bone.joint == joint)
    }

    pub fn plays(&self, name: &str) -> bool {
        self.clips.iter().any(|clip| clip.name == name)
    }

    /// Where a joint is in a pose, in model space.
    pub fn place(&self, joint: Joint, pose: &Pose) -> Vec3 {
        self.reach(joint, pose, Vec3::ZERO)
    }

    /// Where something at `offset` from a joint is in a pose, in model space.
    pub fn reach(&self, joint: Joint, pose: &Pose, offset: Vec3) -> Vec3 {
        let bone = self.index(joint);
        self.world(bone, pose).transform_point3(self.bones[bone].pivot + offset)
    }

    /// What is on the chosen joints, of the main part group, in a pose.
    pub fn posed(&self, pose: &Pose, chosen: impl Fn(Joint) -> bool) -> Shape {
        let parts = self
            .parts
            .iter()
            .filter(|&&(part_group, bone, _)| part_group == PartGroup::Main && chosen(self.bones[bone].joint));
        parts.map(|(_, bone, shape)| shape.clone().transformed(self.world(*bone, pose))).sum()
    }

    /// The pose that Stand begins with.
    pub fn standing(&self) -> &Pose {
        &self.clips.iter().find(|clip| clip.name == "Stand").expect("the model has Stand").poses[0].1
    }

    /// The lowest and highest corners of the box that holds the main part group at rest.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.posed(&Pose::default(), |_| true).bounds()
    }

    pub(super) fn index(&self, joint: Joint) -> usize {
        let index = self.bones.iter().position(|bone| bone.joint == joint);
        index.unwrap_or_else(|| panic!("{joint:?} is used before it is added"))
    }

    /// A bone's scale, rotation and translation relative to its parent.
    pub(super) fn local(&self, bone: usize, pose: &Pose) -> (Vec3, Quat, Vec3) {
        let (scale, mut rotation, shift) = pose.of(self.bones[bone].joint);
        if let Joint::Hand(_) = self.bones[bone].joint {
            let ancestors = std::iter::successors(self.bones[bone].parent, |&bone| self.bones[bone].parent);
            let arm = ancestors.map(|bone| self.bones[bone].joint).take_while(|&joint| joint != Joint::Body);
            rotation = arm.fold(Quat::IDENTITY, |below, joint| pose.of(joint).1 * below).inverse() * rotation;
        }
        (scale, rotation, shift)
    }

    fn world(&self, bone: usize, pose: &Pose) -> Affine3A {
        let Bone { parent, pivot, .. } = self.bones[bone];
        let (scale, rotation, shift) = self.local(bone, pose);
        let local = Affine3A::from_scale_rotation_translation(scale, rotation, pivot + shift)
            * Affine3A::from_translation(-pivot);
        parent.map_or(local, |parent| self.world(parent, pose) * local)
    }
}
