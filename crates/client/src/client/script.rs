//! What a map's script asks of the player's seat.

use super::Client;
use crate::controls::{Controls, Feedback, virtual_key};
use crate::preferences::Chord;
use crate::theme;
use crate::world::World;
use egui::{Event, Key};
use gravefire_formats::text::printable;
use gravefire_protocol::Report;

/// Game seconds.
const QUEST_FLASH: f64 = 8.0;
/// A replay can be seen from each seat, with its own.
const MAX_ERRORS: usize = 100;

/// What a script has asked for that only the window round the match can do.
#[derive(Debug, Clone, PartialEq)]
pub enum Departure {
    End {
        shows_scores: bool,
    },
    Restart,
    /// To the map of this name, which is no safe path.
    NextLevel(String),
    Load,
}

impl Client {
    /// Each is given once.
    pub fn take_departure(&mut self) -> Option<Departure> {
        self.departure.take()
    }

    /// Tells the script, if there is one, what the player has typed.
    pub fn report_chat(&mut self, text: &str) {
        self.controls.report(&self.field.world, Report::Chat(text.chars().take(Report::MAX_LETTERS).collect()));
    }

    /// The script's faults that have been shown since the last call.
    pub fn take_script_errors(&mut self) -> Vec<String> {
        std::mem::take(&mut self.new_errors)
    }

    /// Each is shown once.
    pub(super) fn show_script_errors(&mut self) {
        for error in &self.field.world.screen().errors {
            if !self.shown_errors.contains(error) && self.shown_errors.len() < MAX_ERRORS {
                let line = format!("The map's script has an error: {}", printable(error));
                self.hud.notices.say(line.clone(), theme::REFUSAL, self.controls.now);
                self.shown_errors.push(error.clone());
                self.new_errors.push(line);
            }
        }
    }

    /// Returns whether the event was for one of the script's frames.
    pub(super) fn handle_frame_event(&mut self, event: &Event) -> bool {
        let is_taken =
            !self.controls.watching && self.hud.handle_frame_event(event, &self.field.world, self.controls.now);
        self.send_frame_reports();
        is_taken
    }

    pub(super) fn send_frame_reports(&mut self) {
        for report in self.hud.script.frames.take_reports(self.controls.now) {
            self.controls.report(&self.field.world, report);
        }
    }

    /// A script may stop the clock only while it asks something, since nothing else could start it again.
    pub fn is_held_by_script(&self) -> bool {
        let screen = self.field.world.screen();
        screen.session.is_paused && screen.dialogs.last().is_some_and(|dialog| !dialog.buttons.is_empty())
    }

    /// The player can neither select, give orders nor move the camera.
    pub(super) fn is_locked(&self) -> bool {
        self.field.world.screen().controls.is_locked && !self.controls.watching
    }

    pub(super) fn is_cinematic(&self) -> bool {
        self.field.world.letterbox() > 0.0
    }

    /// Acts on the requests that are new in the view. Those in the first are from before the player came.
    pub(super) fn follow_requests(&mut self) {
        let (world, controls) = (&self.field.world, &mut self.controls);
        let (requests, camera) = (&world.screen().controls.requests, &world.screen().camera);
        if let Some(place) = camera.quick_position.filter(|&it| self.quick_position.replace(it) != Some(it)) {
            self.hud.notices.remember(place);
        }
        let latest = requests.last().map_or(0, |request| request.id);
        let Some(done) = self.last_request.replace(latest).filter(|_| !controls.watching) else { return };
        for request in requests.iter().filter(|request| request.id > done) {
            let mut press = |key| controls.key(world, Chord::plain(key), false);
            match &*request.action {
                "key" => Key::from_name(&request.detail.to_uppercase()).into_iter().for_each(press),
                "cancel" => press(Key::Escape),
                "flash quests" => self.hud.script.quests_flash_until = world.seconds() + QUEST_FLASH,
                "end" | "campaign menu" => self.departure = Some(Departure::End { shows_scores: request.is_announced }),
                "restart" | "reload" => self.departure = Some(Departure::Restart),
                "change level" => self.departure = Some(Departure::NextLevel(request.detail.clone())),
                "load dialog" => self.departure = Some(Departure::Load),
                _ => {}
            }
        }
    }

    /// The button of the dialog on show that an event is the key of.
    pub(super) fn dialog_button_for(&self, event: &Event) -> Option<u32> {
        /// What scripts write for Escape.
        const ESCAPE: u32 = 512;
        let chord = Chord::pressed(event).filter(|chord| !chord.ctrl && !chord.alt)?;
        let code = u32::from(virtual_key(chord.key)?);
        let mut buttons = self.field.world.screen().dialogs.last()?.buttons.iter();
        Some(buttons.find(|it| it.hotkey == code || (it.hotkey == ESCAPE && chord.key == Key::Escape))?.id)
    }
}

/// Presses a button of the dialog on show.
pub(super) fn answer(controls: &mut Controls, world: &World, id: u32) -> Option<Departure> {
    let button = world.screen().dialogs.last()?.buttons.iter().find(|it| it.id == id && !controls.watching)?;
    controls.feedback.push(Feedback::Pressed);
    controls.report(world, Report::Interface { target: id, action: 0 });
    button.quits.then_some(Departure::End { shows_scores: button.shows_scores })
}
