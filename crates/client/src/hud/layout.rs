//! Where the HUD's parts are, in points.

use crate::controls::card::{COLUMNS, ROWS};
use egui::{Rect, Vec2, pos2, vec2};

const MARGIN: f32 = 8.0;
pub const PADDING: f32 = 8.0;
const BUTTON: f32 = 48.0;
const GAP: f32 = 4.0;
const WIDEST_PANEL: f32 = 540.0;
const PANEL_HEIGHT: f32 = 124.0;

pub struct Layout {
    pub screen: Rect,
    pub top_bar: Rect,
    pub minimap: Rect,
    pub selection: Rect,
    pub card: Rect,
}

impl Layout {
    pub fn new(screen: Rect) -> Self {
        let inside = screen.shrink(MARGIN);
        let card = vec2(COLUMNS as f32, ROWS as f32) * (BUTTON + GAP) + Vec2::splat(2.0 * PADDING - GAP);
        let card = Rect::from_min_max(inside.max - card, inside.max);
        let minimap = Rect::from_min_size(pos2(inside.left(), card.top()), Vec2::splat(card.height()));
        let (left, right) = (minimap.right() + MARGIN, card.left() - MARGIN);
        let panel = vec2((right - left).min(WIDEST_PANEL), PANEL_HEIGHT);
        let middle = inside.center().x.max(left + panel.x / 2.0).min(right - panel.x / 2.0);
        let selection = Rect::from_center_size(pos2(middle, inside.bottom() - panel.y / 2.0), panel);
        let top_bar = Rect::from_center_size(pos2(inside.center().x, MARGIN + 16.0), vec2(268.0, 32.0));
        Self { screen, top_bar, minimap, selection, card }
    }

    /// A place on the command card, counted row by row.
    pub fn button(&self, place: usize) -> Rect {
        let step = vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32) * (BUTTON + GAP);
        Rect::from_min_size(self.card.min + Vec2::splat(PADDING) + step, Vec2::splat(BUTTON))
    }
}
