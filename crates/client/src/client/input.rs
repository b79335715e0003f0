//! Sharing a frame's keys and clicks among the HUD, the camera and the units.

use super::{Client, script};
use crate::controls::card::Action;
use crate::controls::{Controls, Recall};
use crate::framing;
use crate::hud::Hotspot;
use crate::pace::LONGEST_FRAME;
use crate::preferences::{Binding, Chord, KeyboardLayout, Preferences, keypad_digit};
use crate::world::{World, flat};
use egui::{Event, InputState, Key, Modifiers, PointerButton, Pos2, Ui};
use glam::UVec2;
use gravefire_protocol::{Command, Target};

impl Client {
    /// Acts on the keys and clicks of a frame that took `seconds`, and returns the commands for the server. A button
    /// that the player gives a new key changes `preferences`.
    pub fn read_input(&mut self, ui: &Ui, preferences: &mut Preferences, seconds: f32) -> Vec<Command> {
        // Marks and messages last for frames that are seen, so a stall does not use up their time.
        let seconds = seconds.min(LONGEST_FRAME);
        self.controls.now += f64::from(seconds);
        let mut input = ui.input(InputState::clone);
        let (typing, pointer) = (ui.text_edit_focused(), input.pointer.hover_pos());
        let on_widget = |at| ui.ctx().layer_id_at(at).is_some_and(|layer| layer.order != egui::Order::Background);
        // A script can give its edit box the keyboard, and must not keep the menu's key from the player by that.
        let opens_menu = |event: &Event| {
            let types_nothing = |key: Key| key.name().len() > 1 && key != Key::Space && keypad_digit(key).is_none();
            let chord = Chord::pressed(event).filter(|chord| types_nothing(chord.key));
            chord.is_some_and(|chord| preferences.keys.binding(chord) == Some(Binding::Menu))
        };
        input.events.retain(|event| match *event {
            Event::Key { .. } => !typing || (self.hud.script.frames.is_typing() && opens_menu(event)),
            Event::PointerButton { pos, pressed: true, .. } => !on_widget(pos),
            Event::MouseWheel { .. } => !pointer.is_some_and(on_widget),
            _ => true,
        });
        input.keys_down.retain(|_| !typing);
        // Tab turns the card, and must not also put the keyboard on a widget that lies over the battle.
        if !typing {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        self.controls.keys.clone_from(&preferences.keys);
        self.controls.keys.layout = KeyboardLayout::load(ui.ctx());
        // Events are taken one by one, so that a click and a key within one slow frame keep their order.
        self.send_frame_reports();
        for event in &input.events {
            self.controls.formation.note(event);
            if !self.handle_window_key(event) {
                let viewport = self.field.viewport(self.size);
                self.controls.report_event(event, viewport, |at| self.hud.hotspot_at(at).is_none());
                if !self.handle_frame_event(event) && !self.handle(event) && !self.is_locked() {
                    self.controls.handle(event, self.field.viewport(self.size));
                }
            }
            // A script must hear of a selection before it hears of an order to it.
            self.controls.report_selection(&self.field.world);
            if let Some(place) = self.controls.look_at.take().filter(|_| !self.is_locked()) {
                self.following = false;
                self.script_camera.release(&mut self.field.camera);
                self.field.camera.target = self.field.world.ground(place);
            }
        }
        self.controls.report_selection(&self.field.world);
        if let Some(pointer) = pointer.filter(|&at| self.hud.hotspot_at(at).is_none()) {
            self.controls.report_mouse(pointer, self.field.viewport(self.size));
        }
        let under = pointer.and_then(|at| self.hud.hotspot_at(at));
        self.hud.script.frames.hover(&self.field.world.screen().frames, under);
        self.send_frame_reports();
        if let Some(Hotspot::Frame(_)) = under {
            input.events.retain(|event| !matches!(event, Event::MouseWheel { .. }));
        }
        if self.is_locked() {
            (self.controls.aiming, self.controls.pressed_at) = (None, None);
        }
        preferences.keys.clone_from(&self.controls.keys);
        self.field.world.set_palette(preferences.palette);
        // It must not count as a change of the settings.
        preferences.keys.layout = KeyboardLayout::default();
        self.all_bars = input.modifiers.alt != preferences.life_bars;
        self.move_camera(&input, preferences, seconds);
        let window = input.viewport_rect().size();
        self.size = UVec2::new(window.x.round() as u32, window.y.round() as u32);
        self.controls.take_commands()
    }

    fn move_camera(&mut self, input: &InputState, preferences: &Preferences, seconds: f32) {
        /// The camera closes all but 1/e of its gap to the front line in this many game seconds.
        const LAG: f32 = 3.0;
        self.script_camera.release(&mut self.field.camera);
        let (before, untouched) = (self.field.camera, self.is_locked().then(InputState::default));
        let input = untouched.as_ref().unwrap_or(input);
        let camera = self.camera_control.move_camera(input, preferences, self.field.viewport(self.size), seconds);
        self.field.camera = camera;
        let selecting = self.controls.pressed_at.is_some() || !self.controls.selection.units().is_empty();
        self.following &= !selecting && flat(before.target) == flat(camera.target);
        if self.following && !self.pace.paused {
            // Finding it takes a look at every unit, and the camera is too slow to need that often.
            let (world, now) = (&self.field.world, self.field.world.view().time);
            self.front.take_if(|(found, _)| found.0.abs_diff(now.0) >= 500);
            let (_, front) = *self.front.get_or_insert_with(|| (now, framing::front_line(world)));
            let front = world.ground(front).with_z(camera.target.z);
            self.field.camera.target = front.lerp(camera.target, (-seconds * self.pace.speed() / LAG).exp());
        }
    }

    /// Returns whether the event was a key of a script's dialog, or closed the quests.
    fn handle_window_key(&mut self, event: &Event) -> bool {
        if let Some(id) = self.dialog_button_for(event) {
            self.departure = script::answer(&mut self.controls, &self.field.world, id);
            return true;
        }
        Chord::pressed(event).is_some_and(|it| it.key == Key::Escape)
            && (std::mem::take(&mut self.hud.tech_tree.is_open) || std::mem::take(&mut self.hud.script.quests_open))
    }

    /// Returns whether the event was for the HUD or the game as a whole, and so is not for the units.
    fn handle(&mut self, event: &Event) -> bool {
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers } if button != PointerButton::Middle => {
                let Some(hotspot) = self.hud.hotspot_at(pos) else { return false };
                self.press(hotspot, pos, button, modifiers);
                true
            }
            Event::PointerButton { pressed: false, .. } => self.dragged_minimap.take().is_some(),
            Event::PointerMoved(to) if let Some(Hotspot::Minimap(projection)) = self.dragged_minimap => {
                self.controls.look_at = Some(projection.place_at(to));
                true
            }
            _ => match Chord::pressed(event).filter(|_| self.controls.rebinding.is_none()) {
                Some(chord) if chord.key == Key::Escape && self.hud.help_open => self.run_global_binding(Binding::Help),
                Some(chord) if self.is_quests_key(chord) => {
                    self.run_global_binding(Binding::Pause);
                    let is_open = &mut self.hud.script.quests_open;
                    *is_open = if self.pace.fixed { !*is_open } else { self.pace.paused };
                    true
                }
                chord => chord
                    .and_then(|it| self.controls.keys.binding(it))
                    .is_some_and(|binding| self.run_global_binding(binding)),
            },
        }
    }

    /// Maps tell their players to press F9 for the rules, so there it opens the quests as it pauses.
    fn is_quests_key(&self, chord: Chord) -> bool {
        chord == Chord::plain(Key::F9)
            && !self.field.world.screen().quests.is_empty()
            && self.controls.keys.binding(chord) == Some(Binding::Pause)
    }

    /// Returns whether the binding is one for the game as a whole.
    fn run_global_binding(&mut self, binding: Binding) -> bool {
        let (world, controls) = (&self.field.world, &mut self.controls);
        match binding {
            Binding::Pause | Binding::Slower | Binding::Faster if self.pace.fixed => {}
            Binding::Pause => self.pace.paused ^= true,
            Binding::Slower => self.pace.slower(),
            Binding::Faster => self.pace.faster(),
            Binding::Performance => self.meter.shown ^= true,
            Binding::Help => self.hud.help_open ^= true,
            Binding::Quests => self.hud.script.quests_open ^= true,
            Binding::TechTree => self.hud.tech_tree.is_open ^= true,
            Binding::Overview => self.hud.overview_folded ^= true,
            Binding::Menu => (self.wants_menu, controls.pressed_at) = (true, None),
            Binding::GoToAlert => controls.look_at = self.hud.notices.next_alert(),
            Binding::GoToSelection => {
                controls.look_at = Some(controls.selection.middle(world).unwrap_or_else(|| framing::front_line(world)));
            }
            _ => return false,
        }
        true
    }

    fn press(&mut self, hotspot: Hotspot, at: Pos2, button: PointerButton, modifiers: Modifiers) {
        if self.is_locked() && !matches!(hotspot, Hotspot::Key(_) | Hotspot::DialogButton(_) | Hotspot::FoldBoard) {
            return;
        }
        let (world, controls) = (&self.field.world, &mut self.controls);
        let target = match hotspot {
            Hotspot::Minimap(projection) => Some(Target::Point(projection.place_at(at))),
            Hotspot::Member(id) | Hotspot::Portrait(id) => Some(Target::Unit(id)),
            Hotspot::Recall(Recall::Hero(place)) => world.heroes().nth(place).map(|(id, _)| Target::Unit(id)),
            _ => None,
        };
        match hotspot {
            _ if let Some(target) =
                target.filter(|_| button == PointerButton::Secondary || controls.aiming.is_some()) =>
            {
                controls.point(world, target, button, modifiers.shift);
            }
            Hotspot::Button(action) => press_button(controls, world, action, button, modifiers),
            Hotspot::ItemSlot(unit, slot) => controls.click_slot(world, unit, slot, button, modifiers.shift),
            _ if button != PointerButton::Primary => {}
            Hotspot::Minimap(projection) if modifiers.alt => controls.ping(world, projection.place_at(at)),
            Hotspot::Ping => controls.aim_ping(),
            Hotspot::Minimap(projection) => {
                (self.dragged_minimap, controls.look_at) = (Some(hotspot), Some(projection.place_at(at)))
            }
            Hotspot::QueueItem(building, place) => controls.submit(Command::Cancel { building, place: Some(place) }),
            Hotspot::Member(id) => controls.select(|selection| selection.click_member(world, id, modifiers)),
            Hotspot::Portrait(_) => _ = self.run_global_binding(Binding::GoToSelection),
            Hotspot::Recall(recall) => controls.recall(world, recall, modifiers.shift),
            Hotspot::Key(binding) => _ = self.run_global_binding(binding),
            Hotspot::DialogButton(id) => self.departure = script::answer(controls, world, id),
            Hotspot::FoldBoard => self.hud.script.fold_board(),
            Hotspot::Panel | Hotspot::Frame(_) | Hotspot::MenuItem(..) => {}
        }
    }
}

fn press_button(controls: &mut Controls, world: &World, action: Action, button: PointerButton, modifiers: Modifiers) {
    let Some(slot) = controls.card(world).into_iter().flatten().find(|slot| slot.action == action) else { return };
    match button {
        PointerButton::Primary if modifiers.command && action.hotkey_owner().is_some() && !controls.keys.grid => {
            controls.rebinding = Some(action);
        }
        PointerButton::Primary => controls.press(world, &slot, modifiers.shift),
        _ => controls.toggle_autocast(world, action),
    }
}
