//! Where every node of a model is.

mod baked;
mod lanes;
mod rows;

pub(crate) use baked::BakedSequence;
pub use rows::Rows;

use crate::{Moment, Rig};
use baked::Cursor;
use glam::{Affine3A, Mat3A, Vec3, Vec3A, Vec4};
use gravefire_formats::model::{Geoset, Model, NodeFlags, SkinWeights};
use lanes::LANES;

/// For each node, the matrix that takes a point from where the file has it to where it is now, in model space.
#[derive(Debug, Clone, Default)]
pub struct Pose {
    matrices: Vec<Rows>,
}

/// What posing needs of four nodes that follow each other in a rig's order.
pub(crate) struct Joints {
    pivots: [Vec4; 3],
    /// Each node's number, its parent's, and whether it simply follows that.
    links: Vec<(usize, Option<usize>, bool)>,
}

impl Joints {
    pub fn all(model: &Model, order: &[usize]) -> Vec<Self> {
        let group = |nodes: &[usize]| {
            let pivot = |lane: usize| nodes.get(lane).map_or(Vec3::ZERO, |&node| model.nodes[node].pivot);
            let link = |&node: &usize| (node, model.nodes[node].parent, model.nodes[node].flags.is_empty());
            Self {
                pivots: [0, 1, 2].map(|axis| Vec4::from_array(std::array::from_fn(|lane| pivot(lane)[axis]))),
                links: nodes.iter().map(link).collect(),
            }
        };
        order.chunks(LANES).map(group).collect()
    }
}

impl Pose {
    /// The pose at a moment, straight from the tracks, with no blending and no billboards.
    pub fn at(rig: &Rig, moment: Moment) -> Self {
        let mut pose = Self::default();
        pose.follow(rig, BakedSequence::blank(rig).at(rig, moment), None, None);
        pose
    }

    /// The pose to draw, in which each node is within 0.05 units and 0.004 radians or so of its tracks.
    ///
    /// `fading` is a moment that is giving way, and the share that it still has. `eye` is the camera's orientation in
    /// model space, with +X toward the viewer and +Z up the screen.
    pub fn evaluate(&mut self, rig: &Rig, moment: Moment, fading: Option<(Moment, f32)>, eye: Option<Mat3A>) {
        let cursor = |moment: Moment| rig.baked(moment.sequence).at(rig, moment);
        self.follow(rig, cursor(moment), fading.map(|(moment, share)| (cursor(moment), share)), eye);
    }

    fn follow(&mut self, rig: &Rig, mut now: Cursor, mut fading: Option<(Cursor, f32)>, eye: Option<Mat3A>) {
        self.matrices.resize(rig.order.len(), Rows::IDENTITY);
        for (group, joints) in rig.joints.iter().enumerate() {
            let mut lanes = now.group(group);
            if let Some((before, share)) = &mut fading {
                lanes = lanes.blend(&before.group(group).aligned_with(&lanes), *share);
            }
            for (own, &(node, parent, is_plain)) in lanes.matrices(&joints.pivots).iter().zip(&joints.links) {
                let parent = parent.map_or(&Rows::IDENTITY, |parent| &self.matrices[parent]);
                self.matrices[node] =
                    if is_plain { parent.carrying(own) } else { flagged(rig.model(), node, parent, own, eye) };
            }
        }
    }

    /// A node's axes, at its pivot.
    pub fn frame(&self, rig: &Rig, node: usize) -> Affine3A {
        let matrix = Affine3A::from(self.matrices[node]);
        Affine3A {
            matrix3: matrix.matrix3,
            translation: matrix.transform_point3a(rig.model().nodes[node].pivot.into()),
        }
    }

    /// The matrix of a vertex that follows these nodes equally.
    #[inline]
    pub fn average(&self, nodes: &[usize]) -> Rows {
        match nodes {
            &[node] => self.matrices[node],
            _ => self.weighted(nodes.iter().map(|&node| (node, 1.0))),
        }
    }

    /// Where a geoset's vertices are. Drawing does this on the GPU.
    pub(crate) fn skin(&self, geoset: &Geoset) -> impl Iterator<Item = Vec3> {
        let groups: Vec<Affine3A> = geoset.groups.iter().map(|nodes| self.average(nodes).into()).collect();
        geoset.positions.iter().enumerate().map(move |(vertex, &position)| match geoset.skin.get(vertex) {
            Some(SkinWeights { nodes, weights }) => {
                let used = (0..4).filter(|&slot| weights[slot] > 0);
                Affine3A::from(self.weighted(used.map(|slot| (nodes[slot], weights[slot].into()))))
                    .transform_point3(position)
            }
            None => groups[usize::from(geoset.vertex_groups[vertex])].transform_point3(position),
        })
    }

    fn weighted(&self, nodes: impl Iterator<Item = (usize, f32)>) -> Rows {
        let (mut sum, mut total) = ([Vec4::ZERO; 3], 0.0);
        for (node, weight) in nodes {
            sum.iter_mut().zip(self.matrices[node].0).for_each(|(sum, row)| *sum += row * weight);
            total += weight;
        }
        if total == 0.0 { Rows::IDENTITY } else { Rows(sum.map(|row| row / total)) }
    }
}

/// The matrix of a node that does not simply follow its parent.
#[cold]
fn flagged(model: &Model, node: usize, parent: &Rows, own: &Rows, eye: Option<Mat3A>) -> Rows {
    let (node, parent, own) = (&model.nodes[node], Affine3A::from(*parent), Affine3A::from(*own));
    let mut place = parent.transform_point3(own.transform_point3(node.pivot));
    if node.flags.contains(NodeFlags::DONT_INHERIT_TRANSLATION) {
        let parent_pivot = node.parent.map_or(Vec3::ZERO, |parent| model.nodes[parent].pivot);
        place -= parent.transform_point3(parent_pivot) - parent_pivot;
    }
    let matrix3 = flagged_axes(node.flags, parent.matrix3, own.matrix3, eye);
    Affine3A { matrix3, translation: (place - matrix3 * node.pivot).into() }.into()
}

fn flagged_axes(flags: NodeFlags, parent: Mat3A, own: Mat3A, eye: Option<Mat3A>) -> Mat3A {
    let (mut turn, mut scale) = split(parent);
    if flags.contains(NodeFlags::DONT_INHERIT_ROTATION) {
        turn = Mat3A::IDENTITY;
    }
    if flags.contains(NodeFlags::DONT_INHERIT_SCALING) {
        scale = Vec3::ONE;
    }
    let Some(eye) = eye else { return scaled(turn, scale) * own };
    if flags.contains(NodeFlags::BILLBOARD) {
        return scaled(eye, scale) * own;
    }
    let free = scaled(turn, scale) * own;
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
