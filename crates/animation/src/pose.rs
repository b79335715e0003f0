//! Where every node of a model is.

use crate::rig::NodeKeys;
use crate::sampler::Interpolate;
use crate::{Moment, Rig, Sampler};
use glam::{Affine3A, Mat3A, Quat, Vec3, Vec3A};
use gravefire_formats::model::{Geoset, Node, NodeFlags, SkinWeights};

/// For each node, the matrix that takes a point from where the file has it to where it is now, in model space.
#[derive(Debug, Clone, Default)]
pub struct Pose {
    matrices: Vec<Affine3A>,
}

/// A node's own movement.
#[derive(Clone, Copy)]
struct Local {
    translation: Vec3,
    rotation: Option<Quat>,
    scaling: Option<Vec3>,
}

impl Local {
    #[inline]
    fn sample(node: &Node, keys: &NodeKeys, sampler: &Sampler) -> Self {
        let range = |track: usize| keys[track].start as usize..keys[track].end as usize;
        Self {
            translation: sampler.within(&node.translation, range(0)).unwrap_or_default(),
            rotation: sampler.within(&node.rotation, range(1)),
            scaling: sampler.within(&node.scaling, range(2)),
        }
    }

    fn blend(self, to: Self, t: f32) -> Self {
        Self {
            translation: self.translation.lerp(to.translation, t),
            rotation: Some(Quat::linear(self.rotation.unwrap_or_default(), to.rotation.unwrap_or_default(), t)),
            scaling: Some(self.scaling.unwrap_or(Vec3::ONE).lerp(to.scaling.unwrap_or(Vec3::ONE), t)),
        }
    }

    #[inline]
    fn matrix(&self) -> Mat3A {
        let turn = self.rotation.map_or(Mat3A::IDENTITY, Mat3A::from_quat);
        self.scaling.map_or(turn, |scaling| scaled(turn, scaling))
    }
}

impl Pose {
    /// The pose at a moment, with no blending and no billboards.
    pub fn at(rig: &Rig, moment: Moment) -> Self {
        let mut pose = Self::default();
        pose.evaluate(rig, moment, None, None);
        pose
    }

    /// `fading` is a moment that is giving way, and the share that it still has. `eye` is the camera's orientation in
    /// model space, with +X toward the viewer and +Z up the screen.
    pub fn evaluate(&mut self, rig: &Rig, moment: Moment, fading: Option<(Moment, f32)>, eye: Option<Mat3A>) {
        let model = rig.model();
        let (sampler, keys) = (Sampler::new(model, moment), rig.node_keys(moment));
        let fading = fading.map(|(moment, share)| (Sampler::new(model, moment), rig.node_keys(moment), share));
        self.matrices.resize(model.nodes.len(), Affine3A::IDENTITY);
        for &index in &rig.order {
            let node = &model.nodes[index];
            let mut local = Local::sample(node, &keys[index], &sampler);
            if let Some((sampler, keys, share)) = &fading {
                local = local.blend(Local::sample(node, &keys[index], sampler), *share);
            }
            let parent = node.parent.map_or(&Affine3A::IDENTITY, |parent| &self.matrices[parent]);
            let pivot = Vec3A::from(node.pivot);
            let mut place = parent.transform_point3a(pivot + Vec3A::from(local.translation));
            let matrix3 = if node.flags.is_empty() {
                parent.matrix3 * local.matrix()
            } else {
                if node.flags.contains(NodeFlags::DONT_INHERIT_TRANSLATION) {
                    let parent_pivot = node.parent.map_or(Vec3::ZERO, |parent| model.nodes[parent].pivot);
                    place -= Vec3A::from(parent.transform_point3(parent_pivot) - parent_pivot);
                }
                flagged(node.flags, parent.matrix3, &local, eye)
            };
            self.matrices[index] = Affine3A { matrix3, translation: place - matrix3 * pivot };
        }
    }

    /// A node's axes, at its pivot.
    pub fn frame(&self, rig: &Rig, node: usize) -> Affine3A {
        let matrix = self.matrices[node];
        Affine3A {
            matrix3: matrix.matrix3,
            translation: matrix.transform_point3a(rig.model().nodes[node].pivot.into()),
        }
    }

    /// The matrix of a vertex that follows these nodes equally.
    #[inline]
    pub fn average(&self, nodes: &[usize]) -> Affine3A {
        match nodes {
            &[node] => self.matrices[node],
            _ => self.weighted(nodes.iter().map(|&node| (node, 1.0))),
        }
    }

    /// Where a geoset's vertices are. Drawing does this on the GPU.
    pub(crate) fn skin(&self, geoset: &Geoset) -> impl Iterator<Item = Vec3> {
        let groups: Vec<Affine3A> = geoset.groups.iter().map(|nodes| self.average(nodes)).collect();
        geoset.positions.iter().enumerate().map(move |(vertex, &position)| match geoset.skin.get(vertex) {
            Some(SkinWeights { nodes, weights }) => {
                let used = (0..4).filter(|&slot| weights[slot] > 0);
                self.weighted(used.map(|slot| (nodes[slot], weights[slot].into()))).transform_point3(position)
            }
            None => groups[usize::from(geoset.vertex_groups[vertex])].transform_point3(position),
        })
    }

    fn weighted(&self, nodes: impl Iterator<Item = (usize, f32)>) -> Affine3A {
        let (mut sum, mut total) = (Affine3A::ZERO, 0.0);
        for (node, weight) in nodes {
            sum.matrix3 += self.matrices[node].matrix3 * weight;
            sum.translation += self.matrices[node].translation * weight;
            total += weight;
        }
        if total == 0.0 {
            return Affine3A::IDENTITY;
        }
        Affine3A { matrix3: sum.matrix3 / total, translation: sum.translation / total }
    }
}

/// The axes of a node that does not simply follow its parent.
#[cold]
fn flagged(flags: NodeFlags, parent: Mat3A, local: &Local, eye: Option<Mat3A>) -> Mat3A {
    let (mut turn, mut scale) = split(parent);
    if flags.contains(NodeFlags::DONT_INHERIT_ROTATION) {
        turn = Mat3A::IDENTITY;
    }
    if flags.contains(NodeFlags::DONT_INHERIT_SCALING) {
        scale = Vec3::ONE;
    }
    let Some(eye) = eye else { return scaled(turn, scale) * local.matrix() };
    if flags.contains(NodeFlags::BILLBOARD) {
        return scaled(eye, scale) * local.matrix();
    }
    let free = scaled(turn, scale) * local.matrix();
    let (turn, scale) = split(free);
    let (x, y, z) = (turn.x_axis, turn.y_axis, turn.z_axis);
    let toward = |axis: Vec3A, otherwise: Vec3A| eye.x_axis.reject_from_normalized(axis).normalize_or(otherwise);
    let turn = if flags.contains(NodeFlags::BILLBOARD_LOCK_X) {
        let z = toward(x, z);
        Mat3A::from_cols(x, z.cross(x), z)
    } else if flags.contains(NodeFlags::BILLBOARD_LOCK_Y) {
        let x = toward(y, x);
        Mat3A::from_cols(x, y, x.cross(y))
    } else if flags.contains(NodeFlags::BILLBOARD_LOCK_Z) {
        let x = toward(z, x);
        Mat3A::from_cols(x, z.cross(x), z)
    } else {
        return free;
    };
    scaled(turn, scale)
}

#[inline]
fn scaled(matrix: Mat3A, scale: Vec3) -> Mat3A {
    Mat3A::from_cols(matrix.x_axis * scale.x, matrix.y_axis * scale.y, matrix.z_axis * scale.z)
}

/// A matrix's axes as directions, and their lengths.
pub(crate) fn split(matrix: Mat3A) -> (Mat3A, Vec3) {
    let (x, y, z) = (matrix.x_axis, matrix.y_axis, matrix.z_axis);
    let turn = Mat3A::from_cols(x.normalize_or(Vec3A::X), y.normalize_or(Vec3A::Y), z.normalize_or(Vec3A::Z));
    (turn, Vec3::new(x.length(), y.length(), z.length()))
}
