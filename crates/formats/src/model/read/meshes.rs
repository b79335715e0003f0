//! Geosets and their animations.

use super::nodes::NodeIds;
use super::surfaces::material_index;
use super::{Checker, DefectKind, ModelError, limited};
use crate::model::{Geoset, GeosetAnimation, Model, SkinWeights};
use glam::{Vec2, Vec3, Vec3Swizzles};
use wc3::model::{ModelVersion, geometry as parsed};

const MAX_GEOSETS: usize = 4096;

pub fn read<V: ModelVersion>(
    parsed: &wc3::model::Model<V>,
    node_ids: &NodeIds,
    model: &mut Model,
    checker: &mut Checker,
) -> Result<(), ModelError> {
    for (index, source) in limited(parsed.geosets(), MAX_GEOSETS, "geosets")?.iter().enumerate() {
        checker.object = format!("geoset {index}");
        let mut geoset = read_surface(source, checker);
        geoset.material = material_index(source.material_id, model, checker);
        read_skin(source, node_ids, &mut geoset, checker);
        model.geosets.push(geoset);
    }
    for (index, animation) in limited(parsed.geoset_animations(), MAX_GEOSETS, "geoset animations")?.iter().enumerate()
    {
        checker.object = format!("geoset animation {index}");
        let Some(geoset) = checker.optional_index("geoset", animation.geoset_id, model.geosets.len()) else { continue };
        let mut color = checker.color(&animation.color);
        // The parser swaps the fixed colour, though stock files store it red first.
        color.value = if animation.flags.color() { color.value.zyx() } else { Vec3::ONE };
        let alpha = checker.alpha(&animation.alpha);
        model.geoset_animations.push(GeosetAnimation { geoset, alpha, color });
    }
    Ok(())
}

fn read_surface<V: ModelVersion>(source: &parsed::Geoset<V>, checker: &mut Checker) -> Geoset {
    let positions = checker.points("vertices", source.vertices());
    let count = positions.len();
    // Stock models have normals that are not numbers, on faces with no area.
    let normals = match source.normals() {
        // Stock models leave them out where nothing is shaded.
        [] => vec![Vec3::Z; count],
        normals => normals.iter().map(|&normal| Vec3::from(normal).normalize_or(Vec3::Z)).collect(),
    };
    let uvs = source.uv_sets().first().map(|set| checker.uvs(set)).unwrap_or_default();
    let second_uvs = source.uv_sets().get(1).map(|set| checker.uvs(set));
    let (faces, _) = source.face_indices().as_chunks::<3>();
    let triangles: Vec<[u16; 3]> =
        faces.iter().copied().filter(|face| face.iter().all(|&corner| usize::from(corner) < count)).collect();
    let what = format!("triangles name a vertex past the {count} that it has, and are skipped");
    checker.report_count(DefectKind::BadIndex, faces.len() - triangles.len(), &what);
    Geoset {
        positions,
        normals: one_per_vertex(normals, count, Vec3::Z, "normals", checker),
        uvs: one_per_vertex(uvs, count, Vec2::ZERO, "texture coordinates", checker),
        second_uvs: second_uvs
            .map(|uvs| one_per_vertex(uvs, count, Vec2::ZERO, "second texture coordinates", checker))
            .unwrap_or_default(),
        triangles,
        level_of_detail: source.try_level_of_detail().ok().filter(|&level| level != u32::MAX).unwrap_or(0),
        ..Geoset::default()
    }
}

fn read_skin<V: ModelVersion>(source: &parsed::Geoset<V>, ids: &NodeIds, geoset: &mut Geoset, checker: &mut Checker) {
    let count = geoset.positions.len();
    let mut unknown = 0;
    let mut node = |id: u32| {
        unknown += usize::from(!ids.contains_key(&id));
        ids.get(&id).copied()
    };
    if let Some(skin) = source.try_skin_weights().ok().flatten().filter(|skin| !skin.is_empty()) {
        let weigh = |vertex: &parsed::SkinWeights| {
            let mut skin = SkinWeights::default();
            for slot in (0..4).filter(|&slot| vertex.weights[slot] > 0) {
                if let Some(node) = node(vertex.bone_indices[slot].into()) {
                    (skin.nodes[slot], skin.weights[slot]) = (node, vertex.weights[slot]);
                }
            }
            skin
        };
        let skin = skin.iter().map(weigh).collect();
        geoset.skin = one_per_vertex(skin, count, SkinWeights::default(), "skin weights", checker);
        geoset.groups = vec![Vec::new()];
        geoset.vertex_groups = vec![0; count];
    } else {
        let mut members = source.matrix_indices().iter();
        // A vertex names its group in one byte, so later groups cannot be reached.
        for &size in source.matrix_group_sizes().iter().take(256) {
            geoset.groups.push(members.by_ref().take(size as usize).filter_map(|&id| node(id)).collect());
        }
        geoset.vertex_groups = one_per_vertex(source.vertex_groups().to_vec(), count, 0, "vertex groups", checker);
        let groups = geoset.groups.len();
        let mut strays = 0;
        for group in geoset.vertex_groups.iter_mut().filter(|group| usize::from(**group) >= groups) {
            *group = groups as u8;
            strays += 1;
        }
        if strays > 0 {
            geoset.groups.push(Vec::new());
        }
        // Exporters mark a vertex that follows no bone with group 255.
        let unbound = source.vertex_groups().iter().take(count).filter(|&&group| group == 255 && groups < 256).count();
        let what = format!("vertices name a bone group past the {groups} that it has, and stay still");
        checker.report_count(DefectKind::BadIndex, strays - unbound, &what);
    }
    checker.report_count(DefectKind::BadIndex, unknown, "bone references name a node that the model lacks");
}

fn one_per_vertex<T: Clone>(mut list: Vec<T>, count: usize, filler: T, what: &str, checker: &mut Checker) -> Vec<T> {
    if list.len() != count {
        checker.report(DefectKind::BadValue, format_args!("it has {} {what} for {count} vertices", list.len()));
        list.resize(count, filler);
    }
    list
}
