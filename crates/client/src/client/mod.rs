//! One player's seat at a match: the battlefield, the controls and the HUD.

mod input;
mod script;

pub use script::Departure;

use crate::controls::{CameraControl, Controls, Feedback, GroupMembers, ScriptCamera};
use crate::hud::marks::{self, Emphasis};
use crate::hud::{AimedArea, Hotspot, Hud, overhead, pings, waypoints};
use crate::pace::Pace;
use crate::{Battlefield, Meter, framing, theme};
use egui::{CursorIcon, Ui};
use glam::UVec2;
use gravefire_base::{Millis, Vec2};
use gravefire_formats::text::printable;
use gravefire_protocol::{CueKind, DecodeError, UnitId};
use gravefire_render::Scene;

/// Each frame: [`Self::read_input`], then [`Self::receive`] for each tick that is due, [`Self::present`], and
/// [`Self::scene`].
pub struct Client {
    pub pace: Pace,
    pub field: Battlefield,
    pub meter: Meter,
    /// The player has asked for the menu. Whoever shows it sets this back.
    pub wants_menu: bool,
    controls: Controls,
    camera_control: CameraControl,
    script_camera: ScriptCamera,
    /// The last of the script's requests that was acted on, and the last place that it gave the camera to go to.
    last_request: Option<u32>,
    quick_position: Option<Vec2>,
    departure: Option<Departure>,
    /// The script's faults that have been shown, and those of them that the window has not yet taken.
    shown_errors: Vec<String>,
    new_errors: Vec<String>,
    hud: Hud,
    aimed_area: AimedArea,
    /// The window, in egui's points.
    size: UVec2,
    hovered: Option<UnitId>,
    casters: Vec<UnitId>,
    all_bars: bool,
    /// The camera has been put on the action, which the first view with units in it shows.
    opened: bool,
    /// Outside a skirmish the camera follows the front line, until the first click or move of it.
    following: bool,
    /// Where that is, and when it was last looked for.
    front: Option<(Millis, Vec2)>,
    /// The minimap, while the left button drags the camera across it.
    dragged_minimap: Option<Hotspot>,
    feedback: Vec<Feedback>,
}

impl Client {
    pub fn new(title: &str, mut field: Battlefield) -> Self {
        Self {
            pace: Pace::default(),
            hud: Hud::new(title, field.library.clone(), std::mem::take(&mut field.land.minimap)),
            aimed_area: AimedArea::new(&field.library),
            field,
            meter: Meter::default(),
            wants_menu: false,
            controls: Controls::default(),
            camera_control: CameraControl::default(),
            script_camera: ScriptCamera::default(),
            last_request: None,
            quick_position: None,
            departure: None,
            shown_errors: Vec::new(),
            new_errors: Vec::new(),
            size: UVec2::ONE,
            hovered: None,
            casters: Vec::new(),
            all_bars: false,
            opened: false,
            following: false,
            front: None,
            dragged_minimap: None,
            feedback: Vec::new(),
        }
    }

    /// Puts the camera here, and not on the action that the first view shows.
    pub fn open_at(&mut self, place: gravefire_base::Vec2) {
        (self.opened, self.field.camera.target) = (true, self.field.world.ground(place));
        self.script_camera.keeps_place = true;
    }

    /// Hides the hint on how to start, for a match that is already under way.
    pub fn skip_opening_hint(&mut self) {
        self.hud.banners.has_begun = true;
    }

    /// From now on the player can look at anything, and orders are refused.
    pub fn only_watch(&mut self) {
        self.controls.watching = true;
    }

    /// The control groups, by digit.
    pub fn groups(&self) -> &GroupMembers {
        &self.controls.groups.members
    }

    pub fn restore_groups(&mut self, members: GroupMembers) {
        self.controls.groups.members = members;
    }

    /// Adds a line to the messages at the left.
    pub fn say(&mut self, text: &str) {
        self.hud.notices.say(printable(text), theme::TEXT, self.controls.now);
    }

    /// What the player should hear of this frame, once [`Self::present`] has run.
    pub(crate) fn feedback(&self) -> &[Feedback] {
        &self.feedback
    }

    /// Takes the server's update for one tick.
    pub fn receive(&mut self, update: &[u8]) -> Result<(), DecodeError> {
        self.meter.add_bytes(update.len());
        self.field.receive(update)?;
        let (world, notices, now) = (&self.field.world, &mut self.hud.notices, self.controls.now);
        let view = world.view();
        if !self.opened && (!view.units.is_empty() || world.is_scripted()) {
            (self.opened, self.following) = (true, view.sides.is_empty() && !world.is_scripted());
            self.field.camera.target = world.ground(framing::opening(world));
        }
        for cue in &view.cues {
            match cue.kind {
                // A scenario's own orders are refused too, which is no news for a player who is only watching.
                CueKind::Refused { unit, refusal } if self.controls.has_ordered(unit) => {
                    self.controls.feedback.push(Feedback::Refused(world.rules.refusal_text(refusal.key())));
                }
                // An all-seeing view, which has every player's holdings, also has all their alerts.
                CueKind::Alert { alert, subject, at, .. } if view.players.len() <= 1 => {
                    notices.alert(world, alert, subject, at, now);
                    self.controls.feedback.extend((!world.sees_everyone()).then_some(Feedback::Alert(alert, subject)));
                }
                CueKind::Ping { player, at } => {
                    notices.ping(world, player, at, now);
                    self.controls.feedback.push(Feedback::Pinged);
                }
                CueKind::Income { resource, amount, at, .. } => {
                    notices.income(resource, amount, at, view.time.seconds())
                }
                _ => {}
            }
        }
        notices.announce_changes(world, now);
        self.controls.prune(world);
        self.follow_requests();
        self.show_script_errors();
        Ok(())
    }

    /// Moves the battlefield on to the moment between ticks that the pace has reached, and draws the HUD.
    pub fn present(&mut self, ui: &Ui) {
        self.feedback = std::mem::take(&mut self.controls.feedback);
        if let Some(news) = self.controls.formation.take_news() {
            self.hud.notices.say(news.into(), theme::TEXT, self.controls.now);
        }
        for feedback in &self.feedback {
            if let Feedback::Refused(why) = feedback {
                self.hud.banners.refuse(why.clone(), self.controls.now);
            }
        }
        let (painter, pointer, shift) = (ui.painter(), ui.pointer_hover_pos(), ui.input(|input| input.modifiers.shift));
        let dragged = pointer.and_then(|pointer| self.controls.dragged_box(pointer));
        let on_field = pointer.filter(|&pointer| dragged.is_none() && self.hud.hotspot_at(pointer).is_none());
        let under =
            on_field.filter(|_| self.controls.aiming.is_some()).map(|at| self.field.viewport(self.size).ground_at(at));
        self.field.being_placed = under.and_then(|at| self.controls.site(&self.field.world, at, shift));
        let radius = self.controls.aimed_area(&self.field.world);
        self.aimed_area.place = under.map(|at| self.field.world.ground(at)).zip(radius);
        self.field.world.set_blend(self.pace.blend());
        if self.script_camera.apply(&mut self.field.camera, &self.field.world) {
            self.camera_control.hold_distance(self.field.camera.distance);
        }
        self.field.advance(self.size);

        let viewport = self.field.viewport(self.size);
        self.hovered =
            on_field.filter(|_| self.field.being_placed.is_none()).and_then(|pointer| viewport.unit_at(pointer));
        if !self.is_cinematic() {
            waypoints::draw(painter, viewport, &self.controls.selection);
            pings::draw_on_ground(painter, viewport, &self.hud.notices, self.controls.now);
            overhead::rally_flags(painter, viewport, &self.controls.selection, self.controls.now);
            overhead::patron(painter, viewport, &self.controls.selection, self.controls.now);
            overhead::item_names(painter, viewport);
            overhead::hero_levels(painter, viewport);
            overhead::labels(painter, viewport, self.hovered);
        }
        self.field.being_placed.iter().for_each(|site| overhead::plot(painter, viewport, site));
        dragged.into_iter().for_each(|area| overhead::selection_box(painter, area));
        self.hud.draw(painter, viewport, &self.controls, &self.pace, &self.field.fog_of_war);
        self.meter.draw(painter, viewport.world.view().units.len());
        if !self.pace.paused {
            self.camera_control.hold_pointer(ui);
        }
        if self.controls.aiming.is_some() {
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
    }

    /// The selected units whose choice of corpses the server is to show, if they are not those of the last call.
    pub fn take_changed_casters(&mut self) -> Option<&[UnitId]> {
        let casters = crate::hud::corpse_marks::casters(&self.field.world, &self.controls.selection);
        (std::mem::replace(&mut self.casters, casters) != self.casters).then_some(&self.casters)
    }

    /// The selected unit's model, for the window to draw.
    pub fn portrait(&mut self) -> &mut crate::hud::Portrait {
        &mut self.hud.portrait
    }

    /// What to draw under the HUD, `size` pixels large.
    pub fn scene(&self, size: UVec2) -> Scene<'_> {
        let (viewport, selected) = (self.field.viewport(self.size), self.controls.selection.units());
        let emphasis = Emphasis { selected, hovered: self.hovered, all_bars: self.all_bars };
        let mut scene = self.field.scene(size);
        scene.circles = marks::indicators(viewport).collect();
        if self.is_cinematic() {
            return scene;
        }
        scene.circles.extend(marks::circles(viewport, &emphasis, &self.controls));
        self.aimed_area.add_to(&mut scene);
        scene.bars = marks::bars(viewport, &emphasis, size.y as f32 / self.size.y.max(1) as f32);
        scene
    }
}
