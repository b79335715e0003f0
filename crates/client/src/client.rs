//! One player's seat at a match: the battlefield, the controls and the HUD.

use crate::controls::{Controls, Steering};
use crate::hud::marks::{self, Emphasis};
use crate::hud::{Hud, Spot, overhead};
use crate::pace::{LONGEST_FRAME, Pace};
use crate::world::flat;
use crate::{Battlefield, framing};
use egui::{CursorIcon, Event, InputState, Key, Modifiers, PointerButton, Pos2, Ui};
use glam::UVec2;
use gravefire_base::Vec2;
use gravefire_protocol::{Command, CueKind, DecodeError, Target, UnitId};
use gravefire_render::Scene;

/// Each frame: [`Self::read_input`], then [`Self::receive`] for each tick that is due, [`Self::present`], and
/// [`Self::scene`].
pub struct Client {
    pub pace: Pace,
    pub field: Battlefield,
    controls: Controls,
    steering: Steering,
    hud: Hud,
    /// The window, in egui's points.
    size: UVec2,
    hovered: Option<UnitId>,
    all_bars: bool,
    /// The camera has been put on the action, which the first view with units in it shows.
    opened: bool,
    /// The camera follows the front line for one who only watches, until the first click or move of it.
    following: bool,
    /// The minimap, while the left button drags the camera across it.
    sweeping: Option<Spot>,
}

impl Client {
    pub fn new(title: &str, mut field: Battlefield) -> Self {
        Self {
            opened: false,
            pace: Pace::default(),
            hud: Hud::new(title, field.library.clone(), std::mem::take(&mut field.land.minimap)),
            field,
            controls: Controls::default(),
            steering: Steering::default(),
            size: UVec2::ONE,
            hovered: None,
            all_bars: false,
            following: true,
            sweeping: None,
        }
    }

    /// Acts on the keys and clicks of a frame that took `seconds`, and returns the commands for the server.
    pub fn read_input(&mut self, ui: &Ui, seconds: f32) -> Vec<Command> {
        // Marks and messages last for frames that are seen, so a stall does not use up their time.
        let seconds = seconds.min(LONGEST_FRAME);
        self.controls.now += f64::from(seconds);
        let input = ui.input(InputState::clone);
        // Events are taken one by one, so that a click and a key within one slow frame keep their order.
        let typing = ui.text_edit_focused();
        let on_widget = |at| ui.ctx().layer_id_at(at).is_some_and(|layer| layer.order != egui::Order::Background);
        let is_ours = |event: &&Event| match **event {
            Event::Key { .. } => !typing,
            Event::PointerButton { pos, pressed: true, .. } => !on_widget(pos),
            _ => true,
        };
        for event in input.events.iter().filter(is_ours) {
            if !self.handle(event) {
                self.controls.handle(event, self.field.sight(self.size));
            }
        }
        self.all_bars = input.modifiers.alt;
        self.steer(&input, seconds);

        let window = input.viewport_rect().size();
        self.size = UVec2::new(window.x.round() as u32, window.y.round() as u32);
        self.controls.take_commands()
    }

    fn steer(&mut self, input: &InputState, seconds: f32) {
        /// The camera closes all but 1/e of its gap to the front line in this many game seconds.
        const LAG: f32 = 3.0;
        let (before, camera) = (self.field.camera, self.steering.steer(input, self.field.sight(self.size), seconds));
        self.field.camera = camera;
        let selecting = self.controls.pressed_at.is_some() || !self.controls.selection.units().is_empty();
        self.following &= !selecting && flat(before.target) == flat(camera.target);
        if self.following && !self.pace.paused {
            let front = self.field.world.ground(framing::front_line(&self.field.world)).with_z(camera.target.z);
            self.field.camera.target = front.lerp(camera.target, (-seconds * self.pace.speed() / LAG).exp());
        }
    }

    /// Returns whether the event was for the HUD or the game as a whole, and so is not for the units.
    fn handle(&mut self, event: &Event) -> bool {
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                let Some(spot) = self.hud.spot_at(pos) else { return false };
                self.press(spot, pos, button, modifiers);
            }
            Event::PointerButton { pressed: false, .. } => return self.sweeping.take().is_some(),
            Event::PointerMoved(to) if let Some(Spot::Minimap(frame)) = self.sweeping => {
                self.look_at(frame.place_at(to))
            }
            Event::Key { key, pressed: true, repeat: false, .. } => match key {
                Key::Space => self.activate(Spot::Pause),
                Key::Minus => self.activate(Spot::Slower),
                Key::Plus | Key::Equals => self.activate(Spot::Faster),
                Key::Home => self.activate(Spot::Portrait),
                Key::F1 => self.activate(Spot::Help),
                Key::Escape if self.hud.help_open => self.activate(Spot::Help),
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    fn press(&mut self, spot: Spot, at: Pos2, button: PointerButton, modifiers: Modifiers) {
        let (world, controls) = (&self.field.world, &mut self.controls);
        let aims = button == PointerButton::Secondary || controls.aiming.is_some();
        match (spot, button) {
            (Spot::Button(action), PointerButton::Primary) => controls.perform(world, action, modifiers.shift),
            (Spot::Button(action), PointerButton::Secondary) => controls.toggle_autocast(world, action),
            (Spot::Minimap(frame), PointerButton::Primary | PointerButton::Secondary) if aims => {
                controls.point(world, Target::Point(frame.place_at(at)), button, modifiers.shift);
            }
            (Spot::Minimap(frame), PointerButton::Primary) => {
                self.sweeping = Some(spot);
                self.look_at(frame.place_at(at));
            }
            (Spot::Member(id), PointerButton::Primary) => controls.selection.click_member(world, id, modifiers.shift),
            (_, PointerButton::Primary) => self.activate(spot),
            _ => {}
        }
    }

    /// What a key and a click on this spot have in common.
    fn activate(&mut self, spot: Spot) {
        match spot {
            Spot::Pause => self.pace.paused ^= true,
            Spot::Slower => self.pace.slower(),
            Spot::Faster => self.pace.faster(),
            Spot::Help => self.hud.help_open ^= true,
            Spot::Portrait => {
                let world = &self.field.world;
                let members = self.controls.selection.members(world);
                let places: Vec<Vec2> = members.map(|(id, unit)| world.placement(id, unit).position).collect();
                self.look_at(if places.is_empty() { framing::front_line(world) } else { framing::mean(&places) });
            }
            _ => {}
        }
    }

    fn look_at(&mut self, place: Vec2) {
        self.following = false;
        self.field.camera.target = self.field.world.ground(place);
    }

    /// Takes the server's update for one tick.
    pub fn receive(&mut self, update: &[u8]) -> Result<(), DecodeError> {
        self.field.receive(update)?;
        let world = &self.field.world;
        if !self.opened && !world.view().units.is_empty() {
            self.opened = true;
            self.field.camera.target = world.ground(framing::front_line(world));
        }
        for cue in &world.view().cues {
            // A scenario's own orders are refused too, which is no news for a player who is only watching.
            if let CueKind::Refused { unit, refusal } = cue.kind
                && self.controls.has_ordered(unit)
            {
                self.hud.notices.refuse(world.rules.refusal_text(refusal.key()), self.controls.now);
            }
        }
        self.controls.prune(world);
        Ok(())
    }

    /// Moves the battlefield on to the moment between ticks that the pace has reached, and draws the HUD.
    pub fn present(&mut self, ui: &Ui) {
        self.field.world.set_blend(self.pace.blend());
        self.field.advance(self.size);
        let (sight, painter, pointer) = (self.field.sight(self.size), ui.painter(), ui.pointer_hover_pos());
        let dragged = pointer.and_then(|pointer| self.controls.dragged_box(pointer));
        let on_field = pointer.filter(|&pointer| dragged.is_none() && self.hud.spot_at(pointer).is_none());
        self.hovered = on_field.and_then(|pointer| sight.unit_at(pointer));
        overhead::labels(painter, sight, self.hovered);
        if let Some(area) = dragged {
            overhead::selection_box(painter, area);
        }
        self.hud.draw(painter, sight, &self.controls, &self.pace, pointer);
        if self.controls.aiming.is_some() {
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
    }

    /// What to draw under the HUD, `size` pixels large.
    pub fn scene(&self, size: UVec2) -> Scene<'_> {
        let (sight, selected) = (self.field.sight(self.size), self.controls.selection.units());
        let emphasis = Emphasis { selected, hovered: self.hovered, all_bars: self.all_bars };
        let mut scene = self.field.scene(size);
        scene.circles = marks::circles(sight, &emphasis, &self.controls);
        scene.bars = marks::bars(sight, &emphasis, size.y as f32 / self.size.y.max(1) as f32);
        scene
    }
}
