//! What is drawn over the battle, and the parts of it that can be clicked.

mod aimed_area;
mod banners;
mod button;
mod console;
mod glyphs;
mod help;
mod icons;
mod layout;
pub mod marks;
mod minimap;
mod notices;
pub mod overhead;
mod shortcuts;
mod tooltip;
mod top_bar;

pub use aimed_area::AimedArea;
pub use minimap::map_picture;

use crate::controls::card::Action;
use crate::controls::{Controls, Recall};
use crate::fog_of_war::FogOfWar;
use crate::pace::Pace;
use crate::preferences::Binding;
use crate::theme;
use crate::viewport::Viewport;
use banners::Banners;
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
pub enum Hotspot {
    /// Only keeps the click from the battle behind it.
    Panel,
    Button(Action),
    /// An entry of a building's queue.
    QueueItem(UnitId, u8),
    Member(UnitId),
    Portrait(UnitId),
    Recall(Recall),
    Minimap(minimap::Projection),
    /// Does what its key does.
    Key(Binding),
}

pub struct Hud {
    pub notices: Notices,
    pub banners: Banners,
    pub help_open: bool,
    title: String,
    icons: Icons,
    minimap: Minimap,
    /// From the last frame, which is what the player was looking at when clicking. Later ones lie on top.
    hotspots: Vec<(Rect, Hotspot)>,
}

/// What each part of the HUD draws with.
struct Canvas<'a> {
    painter: &'a Painter,
    layout: &'a Layout,
    viewport: Viewport<'a>,
    controls: &'a Controls,
    pointer: Option<Pos2>,
    icons: &'a mut Icons,
    hotspots: &'a mut Vec<(Rect, Hotspot)>,
    tooltip: Option<Tooltip>,
}

impl Canvas<'_> {
    fn hovers(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer)) && self.controls.pressed_at.is_none()
    }

    /// Makes an area clickable, and returns whether the pointer is on it.
    fn hotspot(&mut self, area: Rect, hotspot: Hotspot) -> bool {
        self.hotspots.push((area, hotspot));
        self.hovers(area)
    }

    fn panel(&mut self, area: Rect) {
        theme::panel(self.painter, area);
        self.hotspot(area, Hotspot::Panel);
    }

    /// Gives an area a tooltip of plain words.
    fn explain(&mut self, area: Rect, title: &str, words: &str) {
        if self.hovers(area) {
            self.tooltip = Some(Tooltip::new(area, title).line(words, theme::TEXT));
        }
    }
}

impl Hud {
    pub fn new(title: &str, library: Library, ground: RgbaImage) -> Self {
        Self {
            notices: Notices::default(),
            banners: Banners::default(),
            help_open: false,
            title: title.to_owned(),
            icons: Icons::new(library),
            minimap: Minimap::new(ground),
            hotspots: Vec::new(),
        }
    }

    pub fn hotspot_at(&self, point: Pos2) -> Option<Hotspot> {
        self.hotspots.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, hotspot)| hotspot)
    }

    pub fn draw(
        &mut self,
        painter: &Painter,
        viewport: Viewport,
        controls: &Controls,
        pace: &Pace,
        fog_of_war: &FogOfWar,
    ) {
        let (layout, pointer) = (&Layout::new(viewport.screen()), painter.ctx().pointer_hover_pos());
        self.hotspots.clear();
        let (icons, hotspots) = (&mut self.icons, &mut self.hotspots);
        let mut canvas = Canvas { painter, layout, viewport, controls, pointer, icons, hotspots, tooltip: None };
        self.notices.draw(&canvas);
        self.banners.draw(&canvas, pace);
        top_bar::draw(&mut canvas, &self.title, pace);
        shortcuts::draw(&mut canvas);
        console::draw(&mut canvas);
        self.minimap.draw(&mut canvas, fog_of_war, &self.notices);
        button::draw_card(&mut canvas);
        if self.help_open {
            help::draw(&mut canvas);
        }
        if let Some(tooltip) = canvas.tooltip {
            tooltip.draw(painter, layout.screen);
        }
    }
}
