//! Where the HUD's parts are, in points.

use crate::controls::card::{COLUMNS, ROWS};
use egui::{Rect, Vec2, pos2, vec2};

pub const PADDING: f32 = 10.0;
const BUTTON: f32 = 50.0;
const ITEM: f32 = 36.0;
const GAP: f32 = 4.0;
const TOP_BAR: f32 = 30.0;
const CONSOLE: f32 = 136.0;
const WIDEST_SELECTION: f32 = 640.0;

pub struct Layout {
    pub screen: Rect,
    pub top_bar: Rect,
    pub minimap: Rect,
    /// The panel between the minimap and the card.
    pub console: Rect,
    pub selection: Rect,
    pub card: Rect,
}

impl Layout {
    pub fn new(screen: Rect) -> Self {
        let card = vec2(COLUMNS as f32, ROWS as f32) * (BUTTON + GAP) + Vec2::splat(2.0 * PADDING - GAP);
        let card = Rect::from_min_max(screen.max - card, screen.max);
        let minimap = Rect::from_min_size(pos2(screen.left(), card.top()), Vec2::splat(card.height()));
        let console = Rect::from_min_max(pos2(minimap.right() - 2.0, screen.bottom() - CONSOLE), card.left_bottom());
        let console = console.with_max_x(card.left() + 2.0);
        let room = console.shrink2(vec2(PADDING + 6.0, PADDING));
        let selection = Rect::from_center_size(room.center(), vec2(room.width().min(WIDEST_SELECTION), room.height()));
        Self { screen, top_bar: screen.with_max_y(screen.top() + TOP_BAR), minimap, console, selection, card }
    }

    /// A place on the command card, counted row by row.
    pub fn button(&self, place: usize) -> Rect {
        cell(self.card.min + Vec2::splat(PADDING), COLUMNS, BUTTON, place)
    }

    /// A place in the inventory, at the right of the selection.
    pub fn item(&self, place: usize) -> Rect {
        cell(self.selection.right_top() - vec2(2.0 * ITEM + GAP, 0.0), 2, ITEM, place)
    }
}

fn cell(corner: egui::Pos2, columns: usize, side: f32, place: usize) -> Rect {
    let step = vec2((place % columns) as f32, (place / columns) as f32) * (side + GAP);
    Rect::from_min_size(corner + step, Vec2::splat(side))
}
