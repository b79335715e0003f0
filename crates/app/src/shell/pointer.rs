//! Keeping the pointer in the window, so that it scrolls at an edge and does not cross it.

use winit::window::{CursorGrabMode, Window};

#[derive(Default)]
pub(super) struct PointerHold {
    is_held: bool,
}

impl PointerHold {
    /// The pointer is taken only while it is inside, so that a click on the title bar does not pull it away.
    pub fn update(&mut self, window: &Window, is_wanted: bool, is_inside: bool) {
        let holds = is_wanted && window.has_focus() && (is_inside || self.is_held);
        if holds != self.is_held {
            // macOS cannot confine it, and X11 cannot while another program has it. The edges scroll all the same.
            let outcome = window.set_cursor_grab(if holds { CursorGrabMode::Confined } else { CursorGrabMode::None });
            self.is_held = holds && outcome.is_ok();
        }
    }
}
