//! What is drawn over the battle, and the parts of it that can be clicked.

mod aimed_area;
mod banners;
mod button;
mod console;
pub mod corpse_marks;
mod glyphs;
mod help;
mod icon_prefetch;
mod icons;
mod item_slots;
mod layout;
pub mod marks;
mod minimap;
mod notices;
pub mod overhead;
mod overview;
pub mod pings;
mod portrait;
mod script;
mod shortcuts;
mod tech_tree;
mod tooltip;
mod top_bar;
pub mod waypoints;

pub use aimed_area::AimedArea;
pub use minimap::map_picture;
pub use portrait::Portrait;

use crate::controls::card::Action;
use crate::controls::{Controls, Recall};
use crate::fog_of_war::FogOfWar;
use crate::pace::Pace;
use crate::preferences::Binding;
use crate::theme;
use crate::viewport::Viewport;
use crate::world::World;
use banners::Banners;
use egui::{Event, Painter, Pos2, Rect};
use gravefire_animation::Library;
use gravefire_formats::texture::RgbaImage;
use gravefire_protocol::UnitId;
use icons::Icons;
use layout::{Layout, Part, Parts};
use minimap::Minimap;
use notices::Notices;
use script::frames::{self, Placer};
use script::{ScriptPanels, cinematic};
use tooltip::Tooltip;

/// A part of the HUD that a click lands on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hotspot {
    /// Only keeps the click from the battle behind it.
    Panel,
    Button(Action),
    /// An entry of a building's queue.
    QueueItem(UnitId, u8),
    ItemSlot(UnitId, u8),
    Ping,
    Member(UnitId),
    Portrait(UnitId),
    Recall(Recall),
    Minimap(minimap::Projection),
    /// Does what its key does.
    Key(Binding),
    /// By its id in the script's screen.
    DialogButton(u32),
    /// The multiboard's heading.
    FoldBoard,
    /// One of a script's own frames, by its id.
    Frame(u32),
    /// A place in the open list of such a frame.
    MenuItem(u32, u8),
}

pub struct Hud {
    pub notices: Notices,
    pub banners: Banners,
    pub help_open: bool,
    pub script: ScriptPanels,
    pub portrait: Portrait,
    pub tech_tree: tech_tree::TechTree,
    pub overview_folded: bool,
    title: String,
    /// That of the player's race, once it is known.
    skin: Option<&'static theme::Skin>,
    icons: Icons,
    minimap: Minimap,
    /// From the last frame, which is what the player was looking at when clicking. Later ones lie on top.
    hotspots: Vec<(Rect, Hotspot)>,
}

/// What each part of the HUD draws with.
struct Canvas<'a> {
    painter: &'a Painter,
    layout: &'a Layout,
    parts: Parts,
    skin: &'static theme::Skin,
    viewport: Viewport<'a>,
    controls: &'a Controls,
    pointer: Option<Pos2>,
    icons: &'a mut Icons,
    hotspots: &'a mut Vec<(Rect, Hotspot)>,
    tooltip: Option<Tooltip>,
}

impl Canvas<'_> {
    /// Where a part of the console is, unless a script has hidden it.
    fn part(&self, part: Part) -> Option<Rect> {
        self.parts.area(self.layout, part)
    }

    fn hovers(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer)) && self.controls.pressed_at.is_none()
    }

    /// Where lines of text begin. A script's may rise as far as the heroes' pictures, and must clear them.
    fn text_margin(&self) -> f32 {
        let world = self.viewport.world;
        if world.is_scripted() && world.heroes().next().is_some() { 76.0 } else { 14.0 }
    }

    /// Makes an area clickable, and returns whether the pointer is on it.
    fn hotspot(&mut self, area: Rect, hotspot: Hotspot) -> bool {
        self.hotspots.push((area, hotspot));
        self.hovers(area)
    }

    fn panel(&mut self, area: Rect) {
        self.skin.panel(self.painter, area);
        self.hotspot(area, Hotspot::Panel);
    }

    fn plaque(&mut self, area: Rect) {
        self.skin.plaque(self.painter, area);
        self.hotspot(area, Hotspot::Panel);
    }

    /// Gives an area a tooltip of plain words.
    fn explain(&mut self, area: Rect, title: &str, words: &str) {
        if self.hovers(area) {
            self.tooltip = Some(Tooltip::new(area, title).line(words, theme::TEXT));
        }
    }
}

fn topmost(hotspots: &[(Rect, Hotspot)], point: Pos2) -> Option<Hotspot> {
    hotspots.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, hotspot)| hotspot)
}

impl Hud {
    pub fn new(title: &str, library: Library, ground: RgbaImage) -> Self {
        Self {
            notices: Notices::default(),
            banners: Banners::default(),
            help_open: false,
            script: ScriptPanels::default(),
            tech_tree: Default::default(),
            overview_folded: false,
            title: title.to_owned(),
            skin: None,
            portrait: Portrait::new(library.clone()),
            icons: Icons::new(library),
            minimap: Minimap::new(ground),
            hotspots: Vec::new(),
        }
    }

    pub fn hotspot_at(&self, point: Pos2) -> Option<Hotspot> {
        topmost(&self.hotspots, point)
    }

    /// Returns whether the event was for one of a script's frames.
    pub fn handle_frame_event(&mut self, event: &Event, world: &World, now: f64) -> bool {
        self.script.frames.handle(event, &world.screen().frames, |point| topmost(&self.hotspots, point), now)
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
        self.icons.prefetch(viewport.world);
        let (icons, hotspots) = (&mut self.icons, &mut self.hotspots);
        let mut placer = Placer::new(painter, layout, viewport.world.screen());
        let parts = placer.console_parts();
        self.skin = self.skin.or_else(|| console::frame::skin_for(viewport.world));
        let skin = self.skin.unwrap_or(&theme::MENU);
        self.portrait.hide();
        let mut canvas =
            Canvas { painter, layout, parts, skin, viewport, controls, pointer, icons, hotspots, tooltip: None };
        script::draw_over_field(&mut canvas);
        let letterbox = viewport.world.letterbox();
        if letterbox < 0.5 {
            corpse_marks::draw(&mut canvas);
            console::frame::draw_skyline(&canvas);
            let said = cinematic::draw_transmission(&mut canvas, false);
            let floor = self.notices.draw(&canvas, said.unwrap_or(f32::MAX).min(layout.minimap.top() - 56.0) - 6.0);
            self.script.draw_boards(&mut canvas, floor);
            self.banners.draw(&canvas, pace);
            top_bar::draw(&mut canvas, &self.title, pace, self.script.quests_flash_until);
            shortcuts::draw(&mut canvas);
            console::draw(&mut canvas, &mut self.portrait);
            self.minimap.draw(&mut canvas, fog_of_war, &self.notices);
            button::draw_card(&mut canvas);
            item_slots::draw(&mut canvas);
            frames::draw(&mut canvas, placer, &mut self.script.frames);
            overview::draw(&mut canvas, self.overview_folded);
            self.tech_tree.draw(&mut canvas);
        } else {
            let floor = cinematic::draw_letterbox(&mut canvas, letterbox);
            script::draw_messages(&canvas, floor - 12.0);
            cinematic::draw_transmission(&mut canvas, true);
        }
        let offers_to_resume = pace.paused && (letterbox >= 0.5 || canvas.part(Part::TopBar).is_none());
        top_bar::draw_menu_button(&mut canvas, offers_to_resume);
        self.script.draw_windows(&mut canvas);
        if self.help_open {
            help::draw(&mut canvas);
        }
        if let Some(tooltip) = canvas.tooltip {
            tooltip.draw(painter, layout.screen);
        }
    }
}
