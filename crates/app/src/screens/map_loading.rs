//! A custom map's own loading screen: its backdrop, and what its author wants read first.

use crate::game::Game;
use crate::{App, Next, Screen, widgets};
use anyhow::Result;
use egui::epaint::Vertex;
use egui::{Align2, Color32, Event, Mesh, Rect, RichText, ScrollArea, TextureHandle, Ui, pos2, vec2};
use gravefire_client::theme;
use gravefire_data::FileStack;
use gravefire_formats::map::LoadingScreen;
use gravefire_formats::model::{Model, Node};
use gravefire_formats::{FileSource, GamePath};
use gravefire_server::PlayableMap;

/// A backdrop is a few flat, textured panels.
const MAX_PANELS: usize = 16;

type LoadJob = Box<dyn FnOnce(&mut App) -> Result<Game>>;

pub struct MapLoading {
    words: LoadingScreen,
    files: FileStack,
    /// Each mesh lies in the unit square. `None` until the first frame.
    backdrop: Option<Vec<(Mesh, TextureHandle)>>,
    work: Option<LoadJob>,
    game: Option<Game>,
    waits_for_key: bool,
}

/// The model as it is seen from above, which is how the game shows it.
fn backdrop(context: &egui::Context, files: &FileStack, path: &str) -> Option<Vec<(Mesh, TextureHandle)>> {
    let (model, _) = Model::read(&files.read(&GamePath::model(path)).ok()??.bytes).ok()?;
    let mut panels = Vec::new();
    for geoset in model.geosets.iter().take(MAX_PANELS) {
        let layer = model.materials.get(geoset.material).and_then(|material| material.layers.first());
        let texture = layer.and_then(|layer| model.textures.get(layer.texture.value as usize));
        let Some(picture) = texture.and_then(|it| widgets::load_picture(context, files, &it.path)) else { continue };
        let mut mesh = Mesh::with_texture(picture.id());
        let corners = geoset.positions.iter().zip(&geoset.uvs);
        let bone = geoset.groups.first().and_then(|group| model.nodes.get(*group.first()?));
        let vertex = |(&at, uv): (&glam::Vec3, &glam::Vec2)| {
            let at = bone.map_or(at, |bone| turned(at, bone));
            Vertex { pos: pos2(at.x, -at.y), uv: pos2(uv.x, uv.y), color: Color32::WHITE }
        };
        mesh.vertices.extend(corners.map(vertex));
        mesh.indices.extend(geoset.triangles.iter().flatten().map(|&corner| u32::from(corner)));
        panels.extend(mesh.is_valid().then_some((mesh, picture)));
    }
    let bounds = panels.iter().map(|(mesh, _)| mesh.calc_bounds()).reduce(Rect::union)?;
    for vertex in panels.iter_mut().flat_map(|(mesh, _)| &mut mesh.vertices) {
        vertex.pos = ((vertex.pos - bounds.min) / bounds.size()).to_pos2();
    }
    (bounds.is_positive() && bounds.is_finite()).then_some(panels)
}

/// As a bone's first key turns it. A backdrop that spins may be modelled upside down.
fn turned(point: glam::Vec3, bone: &Node) -> glam::Vec3 {
    let turn = bone.rotation.keys.first().map(|key| key.value.normalize()).filter(|turn| turn.is_finite());
    turn.map_or(point, |turn| bone.pivot + turn * (point - bone.pivot))
}

impl MapLoading {
    /// Shows the map's screen, or the plain one if it has none, while `work` makes the match. One that `may_wait` then
    /// stays until a key is pressed.
    pub fn over(map: &PlayableMap, may_wait: bool, work: impl FnOnce(&mut App) -> Result<Game> + 'static) -> Next {
        let own = map.custom.as_ref().map(|custom| custom.loading_screen());
        let Some(mut words) = own.filter(|words| !words.text.is_empty() || !words.model.is_empty()) else {
            return Next::load(&map.board.name, work);
        };
        if words.title.is_empty() && words.model.is_empty() {
            words.title.clone_from(&map.board.name);
        }
        let (files, work) = (map.files.clone(), Some(Box::new(work) as LoadJob));
        Next::push(Self { words, files, backdrop: None, work, game: None, waits_for_key: may_wait })
    }

    fn paint(&mut self, ui: &mut Ui) {
        let screen = ui.viewport_rect();
        let load = || backdrop(ui.ctx(), &self.files, &self.words.model).unwrap_or_default();
        for (mesh, _) in self.backdrop.get_or_insert_with(load) {
            let mut mesh = mesh.clone();
            mesh.vertices.iter_mut().for_each(|vertex| vertex.pos = screen.lerp_inside(vertex.pos.to_vec2()));
            ui.painter().add(mesh);
        }
        let LoadingScreen { text, title, subtitle, .. } = &self.words;
        if !text.is_empty() {
            let area = Rect::from_min_max(screen.lerp_inside([0.5, 0.12]), screen.lerp_inside([0.95, 0.84]));
            let rows =
                ui.painter().layout(text.clone(), egui::FontId::proportional(16.0), theme::TEXT, area.width() - 50.0);
            let area = area.with_max_y(area.bottom().min(area.top() + rows.size().y + 120.0));
            theme::panel(ui.painter(), area);
            widgets::within(ui, area.shrink(20.0), |ui| {
                for (words, size) in [(title, 25.0), (subtitle, 17.0)].into_iter().filter(|it| !it.0.is_empty()) {
                    ui.add(egui::Label::new(RichText::new(words).size(size).color(theme::GOLD)).truncate());
                }
                ScrollArea::vertical().show(ui, |ui| ui.label(text));
            });
        }
        let plate = Rect::from_center_size(screen.lerp_inside([0.5, 0.92]), vec2(320.0, 40.0));
        theme::panel(ui.painter(), plate);
        let state = if self.game.is_some() { "Press any key to start" } else { "Loading…" };
        theme::bold(ui.painter(), plate.center(), Align2::CENTER_CENTER, state, 19.0, theme::GOLD);
    }
}

impl Screen for MapLoading {
    fn update(&mut self, ui: &mut Ui, app: &mut App, _: f32) -> Result<Next> {
        // The work blocks the window, so it starts only once the screen has been drawn.
        let was_shown = self.backdrop.is_some();
        self.paint(ui);
        let is_press = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
        let is_pressed = ui.input(|input| input.events.iter().any(is_press) || input.pointer.any_click());
        if let Some(game) = self.game.take_if(|_| is_pressed) {
            return Ok(Next::Enter(Box::new(game)));
        }
        match self.work.take_if(|_| was_shown).map(|work| work(app)) {
            Some(Ok(game)) if !self.waits_for_key => return Ok(Next::Enter(Box::new(game))),
            Some(Ok(game)) => self.game = Some(game),
            Some(Err(error)) => {
                app.show_message(error);
                return Ok(Next::Back);
            }
            None => {}
        }
        Ok(Next::Stay)
    }
}
