//! The viewer's window: its clock, its camera, and reloading.

use super::scene::ModelScene;
use super::{Activity, Message, ShownModel, ViewOptions, ViewerAssets, labels};
use crate::shell::{self, Graphics, Program};
use anyhow::Result;
use egui::PointerButton;
use glam::{UVec2, Vec3};
use gravefire_formats::GamePath;
use gravefire_formats::source::Folder;
use gravefire_render::Camera;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Seconds between looks at the files.
const WATCH_INTERVAL: f32 = 0.4;

/// Opens the window, and returns when it closes. Messages are shown there and also go to `log`.
pub fn show(assets: ViewerAssets, shown: ShownModel, view_options: ViewOptions, log: fn(&Message)) -> Result<()> {
    shell::run("Gravefire model viewer", |graphics| Ok(Viewer::new(graphics, assets, shown, view_options, log)))
}

pub(super) struct Viewer {
    pub assets: ViewerAssets,
    pub shown: ShownModel,
    pub view_options: ViewOptions,
    pub playing: bool,
    pub rate: f32,
    pub messages: Vec<Message>,
    scene: ModelScene,
    watched: WatchedFiles,
    pan: Vec3,
    camera: Camera,
    log: fn(&Message),
}

/// The model's file and its textures on disk, as they were when it was loaded.
struct WatchedFiles {
    files: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
    seconds_to_next_look: f32,
}

impl WatchedFiles {
    fn new(shown: &ShownModel) -> Self {
        let path = std::path::absolute(&shown.path).unwrap_or_default();
        let folder = path.parent().and_then(|parent| Folder::open(parent).ok());
        let names = shown.rig().model().textures.iter().map(|texture| GamePath::new(&texture.path));
        let textures = names.filter_map(|name| {
            let folder = folder.as_ref()?;
            folder.locate(&name).or_else(|| folder.locate(&name.file_name().into()))
        });
        let files = textures.chain([path.clone()]).map(|file| (file.clone(), modified_and_size(&file))).collect();
        Self { files, seconds_to_next_look: WATCH_INTERVAL }
    }

    fn changed(&mut self, seconds: f32) -> bool {
        self.seconds_to_next_look -= seconds;
        if self.seconds_to_next_look > 0.0 {
            return false;
        }
        self.seconds_to_next_look = WATCH_INTERVAL;
        let mut changed = false;
        for (file, seen) in &mut self.files {
            let now = modified_and_size(file);
            changed |= std::mem::replace(seen, now) != now && now.is_some();
        }
        changed
    }
}

fn modified_and_size(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = std::fs::metadata(file).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

impl Viewer {
    pub fn new(
        graphics: &Graphics,
        assets: ViewerAssets,
        mut shown: ShownModel,
        view_options: ViewOptions,
        log: fn(&Message),
    ) -> Self {
        shown.rebuild_actor(&assets);
        let renderer = graphics.renderer(&assets.library);
        Self {
            scene: ModelScene::new(renderer, &assets, &shown, &view_options),
            watched: WatchedFiles::new(&shown),
            assets,
            shown,
            view_options,
            playing: true,
            rate: 1.0,
            messages: Vec::new(),
            pan: Vec3::ZERO,
            camera: Camera::default(),
            log,
        }
    }

    pub fn show_message(&mut self, message: Message) {
        (self.log)(&message);
        self.messages.push(message);
    }

    /// Shows another file, or the same one afresh. If it cannot be read, the model on show stays.
    pub fn load(&mut self, path: &Path) {
        let same = path == self.shown.path;
        self.assets.library.forget_notices();
        let mut fresh = match ShownModel::open(&self.assets, path, same.then_some(self.shown.role)) {
            Ok(fresh) => fresh,
            Err(error) => return self.show_message(Message::Warning(format!("{error:#}"))),
        };
        let old = &self.shown;
        (fresh.life, fresh.race, fresh.team_color) = (old.life, old.race, old.team_color);
        if same {
            fresh.alternate = old.alternate;
            let activity = match old.activity {
                Activity::Sequence(index) => {
                    fresh.find_sequence(old.sequence_name(index)).map_or(fresh.activity, Activity::Sequence)
                }
                Activity::Killed => Activity::Killed,
                Activity::Still => fresh.activity,
            };
            fresh.begin(activity);
            (fresh.time, fresh.under_construction) = (old.time, old.under_construction);
        } else {
            (self.pan, self.view_options.zoom) = (Vec3::ZERO, 1.0);
            self.scene.fit(&self.assets, &fresh, &self.view_options);
        }
        fresh.rebuild_actor(&self.assets);
        self.watched = WatchedFiles::new(&fresh);
        self.shown = fresh;
        self.messages.clear();
        self.show_message(Message::Note(format!("{} {}", if same { "reloaded" } else { "opened" }, path.display())));
    }

    fn control_camera(&mut self, ui: &egui::Ui, area: &egui::Response) {
        let drag = area.drag_delta();
        if area.dragged_by(PointerButton::Primary) {
            self.view_options.angle -= drag.x * 0.4;
            self.view_options.pitch = (self.view_options.pitch + drag.y * 0.4).clamp(-89.0, 89.0);
        } else if area.dragged() {
            self.pan += self.camera.orientation() * Vec3::new(0.0, -drag.x, drag.y) * self.units_per_point(area.rect);
        }
        if area.hovered() {
            let closer = ui.input(|input| (input.smooth_scroll_delta.y / 300.0).exp() * input.zoom_delta());
            self.view_options.zoom = (self.view_options.zoom * closer).clamp(0.1, 20.0);
        }
        if area.double_clicked() {
            (self.pan, self.view_options.zoom) = (Vec3::ZERO, 1.0);
            self.scene.fit(&self.assets, &self.shown, &self.view_options);
        }
        // The scene fills the window, so the camera steps aside to centre the model in what the panels leave.
        let (window, free) = (ui.ctx().content_rect(), area.rect);
        self.camera = self.scene.camera(&self.view_options, UVec2::new(free.width() as u32, free.height() as u32));
        self.camera.distance *= window.height() / free.height().max(1.0);
        let shift = (window.center() - free.center()) * self.units_per_point(window);
        self.camera.target += self.pan + self.camera.orientation() * Vec3::new(0.0, shift.x, -shift.y);
    }

    fn units_per_point(&self, screen: egui::Rect) -> f32 {
        2.0 * self.camera.distance * (self.camera.field_of_view / 2.0).tan() / screen.height().max(1.0)
    }
}

impl Program for Viewer {
    fn update(&mut self, ui: &mut egui::Ui, seconds: f32) -> Result<()> {
        if let Some(dropped) = ui.input(|input| input.raw.dropped_files.last().map(|file| file.path().to_owned())) {
            self.load(&dropped);
        } else if self.watched.changed(seconds) {
            self.load(&self.shown.path.clone());
        }
        for message in self.assets.take_messages() {
            self.show_message(message);
        }
        self.panels(ui);
        let area = ui.allocate_rect(ui.available_rect_before_wrap(), egui::Sense::click_and_drag());
        self.control_camera(ui, &area);
        let seconds = if self.playing { seconds.min(0.25) * self.rate } else { 0.0 };
        self.shown.advance_clock(seconds);
        self.shown.actor.advance(seconds, self.camera.orientation());
        let pixels = ui.ctx().content_rect().size() * ui.pixels_per_point();
        let view = self.camera.view(UVec2::new(pixels.x as u32, pixels.y as u32));
        let painter = ui.painter_at(area.rect);
        labels::markers(&painter, &self.shown, &view, self.view_options.markers);
        let corner = area.rect.min + egui::vec2(10.0, 10.0);
        labels::caption(&painter, corner, area.rect.width() - 20.0, self.shown.caption(&self.assets));
        Ok(())
    }

    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]) {
        self.scene.draw(&self.shown, &self.view_options, self.camera.view(size.into()), target);
    }

    fn warn(&mut self, notice: String) {
        self.show_message(Message::Warning(notice));
    }
}
