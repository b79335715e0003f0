//! The screens that lie over each other in the window, with the main menu at the bottom.

use crate::app::{App, Launch};
use crate::clipboard::Clipboard;
use crate::menu_keys::MenuKeys;
use crate::screens::{Loading, MainMenu, backdrop};
use crate::shell::{self, Program};
use crate::widgets;
use anyhow::Result;
use egui::{Color32, Ui, ViewportCommand, vec2};
use gravefire_client::preferences::{Binding, Video};
use gravefire_client::theme;

pub trait Screen {
    /// A frame of the top screen: reads input and lays out. An error is shown in a box, and the screen stays.
    fn update(&mut self, ui: &mut Ui, app: &mut App, seconds: f32) -> Result<Next>;

    /// A frame of a screen that lies under another or under a message, for one that must keep a connection alive.
    fn wait(&mut self, _app: &mut App, _seconds: f32) {}

    /// The quit key was pressed. A screen with something to lose says no, and asks the player itself.
    fn allows_quit(&mut self) -> bool {
        true
    }

    /// Whether it has a picture of its own, which then also lies behind the screens over it.
    fn has_scene(&self) -> bool {
        false
    }

    /// Fills `target`, which is `size` pixels, if it has a scene.
    fn draw(&mut self, _target: &wgpu::TextureView, _size: [u32; 2]) {}
}

/// Where a screen leads after this frame.
#[must_use]
pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    /// In place of this screen.
    Replace(Box<dyn Screen>),
    /// In place of every screen but the main menu.
    Enter(Box<dyn Screen>),
    Back,
    MainMenu,
    Quit,
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    /// Shows `title` while `work` makes a screen, and then enters that. If it fails, the player is told and is back here.
    pub fn load<S: Screen + 'static>(title: &str, work: impl FnOnce(&mut App) -> Result<S> + 'static) -> Self {
        Self::push(Loading::new(title, Box::new(|app| Ok(Box::new(work(app)?)))))
    }
}

/// Opens the window on the main menu, goes where `first` says, and returns when the window closes. If it cannot be
/// opened, the error is a [`shell::Unavailable`].
pub fn open(launch: Launch, first: impl FnOnce(&mut App) -> Result<Next>) -> Result<()> {
    shell::run("Gravefire", |graphics| {
        let app = App::new(graphics, launch);
        let mut stack = Stack {
            app,
            screens: vec![Box::new(MainMenu)],
            dressed: false,
            clipboard: Clipboard::default(),
            keys: MenuKeys::default(),
        };
        let next = first(&mut stack.app)?;
        stack.follow(next);
        Ok(stack)
    })
}

struct Stack {
    app: App,
    /// Empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    dressed: bool,
    clipboard: Clipboard,
    keys: MenuKeys,
}

impl Stack {
    fn follow(&mut self, next: Next) {
        let under = (self.screens.len() - 1).max(1);
        let (kept, added) = match next {
            Next::Stay => return,
            Next::Push(screen) => (self.screens.len(), Some(screen)),
            Next::Replace(screen) => (under, Some(screen)),
            Next::Enter(screen) => (1, Some(screen)),
            Next::Back => (under, None),
            Next::MainMenu => (1, None),
            Next::Quit => (0, None),
        };
        self.screens.truncate(kept);
        self.screens.extend(added);
    }

    fn fit_to_window(&mut self, ui: &mut Ui) {
        if !std::mem::replace(&mut self.dressed, true) {
            // egui's own keys would act whatever the player has bound, and quit without asking.
            ui.options_mut(|options| (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new()));
            ui.all_styles_mut(theme::apply_style);
            ui.reset_style();
        }
        let pixels = ui.viewport_rect().size() * ui.pixels_per_point();
        // A slider that changed its own size while it was held would run from under the pointer.
        if !ui.egui_is_using_pointer() {
            ui.set_pixels_per_point(theme::zoom_for(pixels.round(), self.app.preferences.interface_scale));
        }
    }

    fn draw_message(&mut self, ui: &mut Ui) {
        let Some(message) = self.app.messages.front() else { return };
        let read = widgets::page(ui, "Something went wrong", vec2(620.0, 300.0), |ui| {
            let read = widgets::footer(ui, &["Close"]).is_some() || widgets::escape_pressed(ui);
            egui::ScrollArea::vertical().show(ui, |ui| ui.label(message));
            read
        });
        if read {
            self.app.messages.pop_front();
        }
    }
}

impl Program for Stack {
    fn update(&mut self, ui: &mut Ui, seconds: f32) -> Result<()> {
        self.fit_to_window(ui);
        let is_menu = !ui.text_edit_focused() && self.screens.last().is_some_and(|screen| !screen.has_scene());
        ui.input_mut(|input| self.keys.pace(&mut input.events, is_menu));
        self.clipboard.read_keys(ui.ctx()).unwrap_or_else(|error| self.app.show_message(error));
        let waiting = self.screens.len().saturating_sub(usize::from(self.app.messages.is_empty()));
        self.screens[..waiting].iter_mut().for_each(|screen| screen.wait(&mut self.app, seconds));
        match self.screens.iter().rposition(|screen| screen.has_scene()) {
            Some(scene) if scene < waiting => {
                ui.painter().rect_filled(ui.viewport_rect(), 0, Color32::from_black_alpha(110));
            }
            Some(_) => {}
            None => backdrop::paint(ui),
        }
        let keys = self.app.preferences.keys.clone();
        match self.screens.get_mut(waiting).map(|screen| screen.update(ui, &mut self.app, seconds)) {
            Some(Ok(next)) => self.follow(next),
            Some(Err(error)) => self.app.show_message(error),
            None => self.draw_message(ui),
        }
        self.clipboard.write_copied(ui.ctx()).unwrap_or_else(|error| self.app.show_message(error));
        if !ui.egui_is_using_pointer()
            && let Err(error) = self.app.settings_file.write(&self.app.preferences)
        {
            self.app.show_message(error);
        }
        // A key that has just been bound to something else is not also obeyed.
        let pressed = |binding| keys == self.app.preferences.keys && keys.pressed(ui.ctx(), binding);
        let [switches, quits] = [Binding::FullScreen, Binding::Quit].map(pressed);
        self.app.preferences.video.full_screen ^= switches;
        if self.screens.is_empty() || (quits && self.allows_close()) {
            ui.send_viewport_cmd(ViewportCommand::Close);
        }
        Ok(())
    }

    fn draw(&mut self, target: &wgpu::TextureView, size: [u32; 2]) {
        if let Some(screen) = self.screens.iter_mut().rfind(|screen| screen.has_scene()) {
            screen.draw(target, size);
        }
    }

    fn warn(&mut self, notice: String) {
        (self.app.warn)(notice);
    }

    fn show_message(&mut self, message: String) {
        self.app.show_message(message);
    }

    fn video(&mut self) -> Option<&mut Video> {
        Some(&mut self.app.preferences.video)
    }

    /// A match asks its question even from under another screen, which then closes.
    fn allows_close(&mut self) -> bool {
        let asking = self.screens.iter_mut().rposition(|screen| !screen.allows_quit());
        asking.inspect(|&place| self.screens.truncate(place + 1)).is_none()
    }
}
