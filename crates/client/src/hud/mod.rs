//! What is drawn over the battle, and the parts of it that can be clicked.

mod command_card;
mod icons;
mod layout;
pub mod marks;
mod minimap;
mod notices;
pub mod overhead;
mod selection_panel;
mod tooltip;
mod top_bar;

use crate::controls::card::Action;
use crate::controls::{Controls, Sight};
use crate::pace::Pace;
use crate::theme;
use egui::{Painter, Pos2, Rect};
use gravefire_animation::Library;
use gravefire_formats::texture::RgbaImage;
use gravefire_protocol::UnitId;
use icons::Icons;
use layout::Layout;
use minimap::Minimap;
use notices::Notices;
use tooltip::Tooltip;

/// A part of the HUD that a click lands on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spot {
    /// Only keeps the click from the battle behind it.
    Panel,
    Button(Action),
    Member(UnitId),
    Portrait,
    Minimap(minimap::Frame),
    Pause,
    Slower,
    Faster,
    Help,
}

pub struct Hud {
    pub notices: Notices,
    pub help_open: bool,
    title: String,
    icons: Icons,
    minimap: Minimap,
    /// From the last frame, which is what the player was looking at when clicking. Later ones lie on top.
    spots: Vec<(Rect, Spot)>,
}

/// What each part of the HUD draws with.
struct Canvas<'a> {
    painter: &'a Painter,
    sight: Sight<'a>,
    controls: &'a Controls,
    pointer: Option<Pos2>,
    icons: &'a mut Icons,
    spots: &'a mut Vec<(Rect, Spot)>,
    tooltip: Option<Tooltip>,
}

impl Canvas<'_> {
    fn hovers(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer)) && self.controls.pressed_at.is_none()
    }

    /// Makes an area clickable, and returns whether the pointer is on it.
    fn spot(&mut self, area: Rect, spot: Spot) -> bool {
        self.spots.push((area, spot));
        self.hovers(area)
    }

    fn panel(&mut self, area: Rect) {
        theme::panel(self.painter, area);
        self.spot(area, Spot::Panel);
    }
}

impl Hud {
    pub fn new(title: &str, library: Library, ground: RgbaImage) -> Self {
        Self {
            notices: Notices::default(),
            help_open: false,
            title: title.to_owned(),
            icons: Icons::new(library),
            minimap: Minimap::new(ground),
            spots: Vec::new(),
        }
    }

    pub fn spot_at(&self, point: Pos2) -> Option<Spot> {
        self.spots.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, spot)| spot)
    }

    pub fn draw(&mut self, painter: &Painter, sight: Sight, controls: &Controls, pace: &Pace, pointer: Option<Pos2>) {
        let layout = Layout::new(sight.screen());
        self.spots.clear();
        let (icons, spots) = (&mut self.icons, &mut self.spots);
        let mut canvas = Canvas { painter, sight, controls, pointer, icons, spots, tooltip: None };
        top_bar::draw(&mut canvas, &layout, &self.title, pace);
        self.minimap.draw(&mut canvas, layout.minimap);
        selection_panel::draw(&mut canvas, layout.selection);
        command_card::draw(&mut canvas, &layout);
        self.notices.draw(&canvas, &layout, pace);
        if self.help_open {
            top_bar::draw_help(&mut canvas, &layout);
        }
        if let Some(tooltip) = canvas.tooltip {
            tooltip.draw(painter, layout.screen);
        }
    }
}
