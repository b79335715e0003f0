//! Where the HUD's parts are, in points.

use crate::controls::card::{COLUMNS, ROWS};
use crate::preferences::Binding;
use egui::{Rect, Vec2, pos2, vec2};
use std::collections::BTreeMap;

pub const PADDING: f32 = 10.0;
const BUTTON: f32 = 50.0;
const ITEM: f32 = 36.0;
pub const PORTRAIT: f32 = CONSOLE - 2.0 * PADDING;
const HERO: f32 = 52.0;
/// From one hero's picture to the next, with its bars.
const HERO_STEP: f32 = HERO + 22.0;
const RESOURCES: f32 = 437.0;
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

/// What a map's script can hide or move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    TopBar,
    Resources,
    HeroBar,
    Hero(usize),
    Minimap,
    Portrait,
    InfoPanel,
    Inventory,
    Item(usize),
    Card,
    CommandButton(usize),
}

impl Part {
    /// The game has more buttons for heroes, and a script may name any number.
    pub fn exists(self) -> bool {
        match self {
            Self::Hero(place) => place < Binding::HEROES.len(),
            Self::Item(place) => place < Binding::ITEMS.len(),
            Self::CommandButton(place) => place < COLUMNS * ROWS,
            _ => true,
        }
    }

    /// What it hides and moves with.
    fn group(self) -> Option<Self> {
        match self {
            Self::Hero(_) => Some(Self::HeroBar),
            Self::Item(_) => Some(Self::Inventory),
            Self::CommandButton(_) => Some(Self::Card),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct PartChange {
    pub is_visible: Option<bool>,
    pub area: Option<Rect>,
}

pub struct Parts {
    /// As in the game, that leaves the command buttons. It also leaves whatever the script has shown or moved.
    pub hides_all: bool,
    pub changes: BTreeMap<Part, PartChange>,
}

impl Parts {
    /// `None` if it is hidden.
    pub fn area(&self, layout: &Layout, part: Part) -> Option<Rect> {
        let [own, group] =
            [Some(part), part.group()].map(|it| it.and_then(|it| self.changes.get(&it).copied()).unwrap_or_default());
        let is_wanted = [own, group].iter().any(|it| it.is_visible.is_some() || it.area.is_some());
        if [own.is_visible, group.is_visible].contains(&Some(false))
            || (self.hides_all && !is_wanted && !matches!(part, Part::CommandButton(_)))
        {
            return None;
        }
        let shift = group.area.zip(part.group()).map_or(Vec2::ZERO, |(area, group)| area.min - layout.usual(group).min);
        Some(own.area.unwrap_or_else(|| layout.usual(part).translate(shift)))
            .filter(|area| area.size().min_elem() >= 8.0)
    }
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

    pub fn usual(&self, part: Part) -> Rect {
        match part {
            Part::TopBar => self.top_bar,
            Part::Resources => self.top_bar.with_min_x(self.top_bar.right() - RESOURCES),
            Part::HeroBar => self.usual(Part::Hero(0)),
            Part::Hero(place) => Rect::from_min_size(
                pos2(8.0, self.top_bar.bottom() + 10.0 + HERO_STEP * place as f32),
                Vec2::splat(HERO),
            ),
            Part::Minimap => self.minimap,
            Part::Portrait => Rect::from_min_size(self.selection.min, Vec2::splat(PORTRAIT)),
            Part::InfoPanel => self.console,
            Part::Inventory => self.item(0).union(self.item(Binding::ITEMS.len() - 1)),
            Part::Item(place) => self.item(place),
            Part::Card => self.card,
            Part::CommandButton(place) => self.button(place),
        }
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
