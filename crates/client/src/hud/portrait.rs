//! The selected unit's model, alive and in its owner's colour. This poses and frames it; the window draws it.

use crate::colors::team_color;
use crate::unit_models;
use crate::world::World;
use egui::epaint::PaintCallback;
use egui::{Color32, Mesh, Painter, Rect, Vec2};
use glam::{UVec2, Vec3};
use gravefire_animation::{Actor, Library, Playback};
use gravefire_base::ObjectId;
use gravefire_data::rules::{Traits, UnitType};
use gravefire_formats::GamePath;
use gravefire_protocol::{UnitFlags, UnitId, UnitView};
use gravefire_render::{Camera, Lighting, Scene};

pub struct Portrait {
    /// What puts the drawn [`Self::scene`] among the interface's shapes. With none, icons are shown.
    pub callback: Option<PaintCallback>,
    library: Library,
    /// The type and whether it is in its alternate form, and its model if it has one of its own.
    subject: Option<((ObjectId, bool), Option<Sitter>)>,
    /// In pixels, if it is in this frame's interface.
    size: Option<Vec2>,
    /// The real time that it is posed for.
    posed_at: f64,
}

struct Sitter {
    actor: Actor,
    camera: Camera,
}

impl Portrait {
    pub fn new(library: Library) -> Self {
        Self { callback: None, library, subject: None, size: None, posed_at: 0.0 }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub(super) fn hide(&mut self) {
        self.size = None;
    }

    /// Returns whether there is a model to show.
    pub(super) fn show(
        &mut self,
        painter: &Painter,
        area: Rect,
        world: &World,
        (id, unit): (UnitId, &UnitView),
        now: f64,
    ) -> bool {
        let look = world.look(id);
        let worn = world.disguise(unit).or_else(|| world.rules.units.get(look?.skin?)).or_else(|| world.kind(unit));
        let Some((kind, callback)) = worn.zip(self.callback.clone()) else { return false };
        let key = (kind.id, unit.flags.contains(UnitFlags::ALTERNATE));
        self.subject.take_if(|(shown, _)| *shown != key);
        let (_, sitter) = self.subject.get_or_insert_with(|| (key, Sitter::new(kind, key.1, &self.library)));
        let Some(Sitter { actor, camera }) = sitter else { return false };
        let given = look.and_then(|look| look.player_colour?.try_into().ok()).or(kind.art.team_color);
        actor.team_color = given.map_or_else(|| world.color_of(unit.owner), team_color);
        actor.tint = (Vec3::from_array(kind.art.tint.map(f32::from)) / 255.0).extend(1.0);
        actor.advance((now - std::mem::replace(&mut self.posed_at, now)).clamp(0.0, 0.2) as f32, camera.orientation());
        self.size = Some(area.size() * painter.pixels_per_point());
        painter.add(PaintCallback { rect: area, ..callback });
        vignette(painter, area);
        true
    }

    /// What to draw for this frame. It is twice as large as it is shown, which smooths its edges.
    pub fn scene(&self) -> Option<Scene<'_>> {
        /// A script can make the portrait any size.
        const LARGEST: f32 = 1024.0;
        let size = self.size? * (LARGEST / self.size?.max_elem()).min(2.0);
        Some(self.subject.as_ref()?.1.as_ref()?.scene(UVec2::new(size.x as u32, size.y as u32)))
    }
}

impl Sitter {
    /// A generic stand-in would say less than the type's icon.
    fn new(kind: &UnitType, is_alternate: bool, library: &Library) -> Option<Self> {
        let path = unit_models::model_of(kind, library).filter(|_| !unit_models::is_generic(kind, library))?;
        let close_up = GamePath::new(&format!("{}_Portrait.mdx", path.rsplit_once('.').map_or(path, |(stem, _)| stem)));
        let rig = library.model(if library.has_model(&close_up) { close_up.as_str() } else { path })?;
        let mut actor = Actor::new(rig, 0);
        actor.set_form(&format!("{} {}", kind.art.animation_words, if is_alternate { "alternate" } else { "" }));
        _ = actor.play("portrait", Playback::Loop, 0.0) || actor.play("stand", Playback::Loop, 0.0);
        // Long enough to have blended into the sequence.
        actor.advance(0.9, glam::Quat::IDENTITY);
        // The unarmed are mostly wisps, wards and critters, which are small or bob out of a close view.
        let has_face = !kind.building && !kind.traits.contains(Traits::MECHANICAL) && !kind.weapons.is_empty();
        let camera = own_camera(&actor).or_else(|| bust(&actor).filter(|_| has_face)).or_else(|| whole(&actor))?;
        Some(Self { actor, camera })
    }

    fn scene(&self, size: UVec2) -> Scene<'_> {
        let mut scene = Scene::new(self.camera.view(size));
        scene.actors.push(&self.actor);
        scene.background = self.actor.team_color * 0.2 + Vec3::new(0.1, 0.1, 0.13);
        let toward_sun = self.camera.orientation() * Vec3::new(0.65, -0.55, 0.5);
        scene.lighting = Lighting { toward_sun, bounce: Vec3::new(0.36, 0.35, 0.4), ..Lighting::default() };
        scene
    }
}

/// From ahead, and a little to the model's right.
fn facing(target: Vec3, reach: f32, pitch: f32) -> Camera {
    let [yaw, pitch, field_of_view] = [155.0, pitch, 28.0].map(f32::to_radians);
    Camera { target, distance: reach / (field_of_view / 2.0).tan(), yaw, pitch, field_of_view }
}

fn own_camera(actor: &Actor) -> Option<Camera> {
    let camera = actor.rig().model().cameras.first()?;
    let (way, distance) = ((camera.target - camera.position).try_normalize()?, camera.target.distance(camera.position));
    // A model gives the angle across a screen of four by three.
    let field_of_view = (camera.field_of_view * 0.75).clamp(0.1, 2.0);
    Some(Camera { target: camera.target, distance, yaw: way.y.atan2(way.x), pitch: -way.z.asin(), field_of_view })
}

/// Head and shoulders, for a body that carries its head over its chest.
fn bust(actor: &Actor) -> Option<Camera> {
    let (head, chest) = (actor.attachment_position("head")?, actor.attachment_position("chest")?);
    let reach = (head.distance(chest) * 0.95).max(head.z * 0.24);
    (head.z - chest.z > (head - chest).truncate().length()).then(|| facing(head - Vec3::Z * reach * 0.2, reach, 8.0))
}

fn whole(actor: &Actor) -> Option<Camera> {
    let (points, mut camera) = (actor.rig().vertices_at(actor.moment(), true), facing(Vec3::ZERO, 1.0, 22.0));
    camera.frame(&points, UVec2::ONE);
    // Wing tips and flagpoles may run off the edges.
    (!points.is_empty()).then_some(Camera { distance: camera.distance * 0.92, ..camera })
}

/// Darkens the edges.
fn vignette(painter: &Painter, area: Rect) {
    let mut mesh = Mesh::default();
    for corner in crate::theme::corners(area) {
        let next = (mesh.vertices.len() as u32 + 2) % 8;
        let first = mesh.vertices.len() as u32;
        mesh.colored_vertex(corner, Color32::from_black_alpha(150));
        mesh.colored_vertex(corner.lerp(area.center(), 0.4), Color32::TRANSPARENT);
        mesh.indices.extend([first, first + 1, next, next, first + 1, next + 1]);
    }
    painter.add(mesh);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Fixture, files};
    use gravefire_render::{Gpu, Renderer};
    use std::sync::Arc;

    #[test]
    fn a_portrait_fills_its_frame_and_wears_its_owners_colour() {
        let (library, rules) = (Library::new(Arc::new(files())), Fixture::new().world.rules);
        let mut renderer = Renderer::for_pictures(&Gpu::headless().unwrap(), &library);
        for kind in ["hfoo", "Hpal", "unec", "umtw", "ufro", "htow", "ewsp"] {
            let mut sitter = Sitter::new(rules.units.get(kind.parse().unwrap()).unwrap(), false, &library).unwrap();
            let [red, blue] = [0, 1].map(|seat| {
                sitter.actor.team_color = team_color(seat);
                let scene = Scene { background: Vec3::ZERO, ..sitter.scene(UVec2::splat(64)) };
                renderer.picture(&scene).unwrap()
            });
            let filled = red.pixels().filter(|pixel| pixel.0[..3] != [0; 3]).count();
            let dyed = red.pixels().zip(blue.pixels()).filter(|(red, blue)| red != blue).count();
            assert!((300..3900).contains(&filled) && dyed > 15, "{kind}: {filled} filled, {dyed} dyed");
        }
    }
}
