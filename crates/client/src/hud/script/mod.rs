//! The parts of the HUD that a map's script fills.

mod boards;
pub(super) mod cinematic;
mod dialog;
pub(super) mod frames;
mod markup;
mod messages;
mod quests;
#[cfg(test)]
pub(super) mod tests;
mod text_tags;

use super::Canvas;
use egui::Color32;
use gravefire_protocol::screen::Colour;

/// What the player has done to them.
#[derive(Default)]
pub struct ScriptPanels {
    pub frames: frames::FrameInput,
    pub quests_open: bool,
    chosen_quest: usize,
    /// The game time until which the button of the quests flashes.
    pub quests_flash_until: f64,
    /// What the script last said of folding the multiboard, and whether the player has since done the opposite.
    board_folding: (bool, bool),
}

impl ScriptPanels {
    pub fn fold_board(&mut self) {
        self.board_folding.1 ^= true;
    }

    /// Messages rise from the height `floor`.
    pub(super) fn draw_boards(&mut self, canvas: &mut Canvas, floor: f32) {
        messages::draw(canvas, floor);
        boards::draw(canvas, &mut self.board_folding);
    }

    /// What lies over the rest of the HUD.
    pub(super) fn draw_windows(&mut self, canvas: &mut Canvas) {
        let screen = canvas.viewport.world.screen();
        self.quests_open &= !screen.quests.is_empty() && screen.dialogs.is_empty();
        if self.quests_open {
            self.quests_open = quests::draw(canvas, &mut self.chosen_quest);
        }
        dialog::draw(canvas);
    }
}

/// What lies over the battle and under the rest of the HUD.
pub(super) fn draw_over_field(canvas: &mut Canvas) {
    text_tags::draw(canvas);
    cinematic::draw_filter(canvas);
}

pub(super) use messages::draw as draw_messages;

fn color_or(colour: Option<Colour>, usual: Color32) -> Color32 {
    colour.map_or(usual, |[red, green, blue, _]| Color32::from_rgb(red, green, blue))
}
