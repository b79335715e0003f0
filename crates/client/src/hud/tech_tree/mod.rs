//! The window of the tech tree: a card for each building and worker, in the order in which they can be had.

#[cfg(test)]
mod tests;
mod tile;
mod tree;

use super::icons::Icons;
use super::{Canvas, Hotspot};
use crate::preferences::Binding;
use crate::theme;
use crate::world::World;
use egui::{Align2, Area, Color32, Id, LayerId, Order, Painter, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2, vec2};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_data::economy::{Means, OfferKind};
use gravefire_data::means;
use std::collections::BTreeSet;
use tile::{Look, Tile};
use tree::Branch;

const LARGEST: Vec2 = vec2(1180.0, 900.0);
/// The legend needs this much.
const NARROWEST: f32 = 900.0;
/// All that is not cards: the title, the legend, the frame and a scroll bar.
const MARGINS: Vec2 = vec2(48.0, 100.0);
const PORTRAIT: f32 = 52.0;
const TILE: f32 = 32.0;
const PADDING: f32 = 6.0;
const GAP: f32 = 6.0;
const CARD_HEIGHT: f32 = 76.0;
/// At the left of the cards, for the stage's number.
const GUTTER: f32 = 30.0;
const NAME_SIZE: f32 = 14.0;
const CAPTION_SIZE: f32 = 11.0;

#[derive(Default)]
pub struct TechTree {
    pub is_open: bool,
    /// Whose tree `cards` is, and what it grew from.
    made_for: Option<(PlayerId, BTreeSet<ObjectId>)>,
    cards: Vec<Card>,
    /// In the last frame. What it requires is picked out.
    pointed: Option<Tile>,
}

struct Card {
    stage: u32,
    name: String,
    own: Tile,
    /// Each with its caption.
    groups: Vec<(&'static str, Vec<Tile>)>,
}

impl Card {
    fn new(world: &World, branch: &Branch, all: &[Branch]) -> Self {
        let required = branch.requires.iter().map(|needed| {
            // A group has no picture, so its earliest member in this tree stands for it.
            let members: Vec<_> = world.rules.equivalents(needed.id).collect();
            let known = all.iter().find(|it| it.id == needed.id).or(all.iter().find(|it| members.contains(&it.id)));
            Tile {
                id: known.map_or(needed.id, |it| it.id),
                offer: known.and_then(|it| it.source),
                amount: needed.amount,
            }
        });
        let offered = |kind| branch.offers.iter().copied().filter(|it| it.kind == kind).map(Tile::of).collect();
        let former = branch.source.filter(|source| source.kind == OfferKind::Upgrade);
        let former = former.and_then(|source| all.iter().find(|it| it.id == source.maker));
        let mut groups: Vec<(_, Vec<Tile>)> = vec![
            ("From", former.map(|it| Tile { id: it.id, offer: it.source, amount: 1 }).into_iter().collect()),
            ("Requires", required.collect()),
            ("Builds", offered(OfferKind::Build)),
            ("Trains", offered(OfferKind::Train)),
            ("Research", offered(OfferKind::Research)),
            ("Becomes", offered(OfferKind::Upgrade)),
        ];
        groups.retain(|(_, tiles)| !tiles.is_empty());
        let name = world.rules.label(branch.id, 0).name.chars().take(40).collect();
        Self { stage: branch.stage, name, own: Tile { id: branch.id, offer: branch.source, amount: 1 }, groups }
    }

    fn width(&self, painter: &Painter) -> f32 {
        let groups: f32 = self.groups.iter().map(|group| group_width(painter, group) + GAP).sum();
        (PORTRAIT + GAP + groups - GAP).max(text_width(painter, &self.name, NAME_SIZE)) + 2.0 * PADDING
    }

    /// Draws all but the pictures, and gives those with their places.
    fn draw_frame(&self, painter: &Painter, area: Rect) -> Vec<(Tile, Rect)> {
        painter.rect_filled(area, 3, theme::TILE);
        let inside = area.shrink2(vec2(PADDING, 4.0));
        theme::bold(painter, inside.min - vec2(0.0, 2.0), Align2::LEFT_TOP, &self.name, NAME_SIZE, theme::TEXT);
        let mut tiles = vec![(self.own, Align2::LEFT_BOTTOM.align_size_within_rect(Vec2::splat(PORTRAIT), inside))];
        let mut corner = inside.left_bottom() + vec2(PORTRAIT + GAP, -TILE);
        for group @ (caption, members) in &self.groups {
            theme::text(painter, corner - vec2(0.0, 2.0), Align2::LEFT_BOTTOM, caption, CAPTION_SIZE, theme::MUTED);
            let place =
                |place: usize| Rect::from_min_size(corner + vec2((TILE + 2.0) * place as f32, 0.0), Vec2::splat(TILE));
            tiles.extend(members.iter().enumerate().map(|(index, &tile)| (tile, place(index))));
            corner.x += group_width(painter, group) + GAP;
        }
        tiles
    }
}

fn extent(places: &[Rect]) -> Vec2 {
    places.iter().fold(Vec2::ZERO, |size, place| size.max(place.max.to_vec2()))
}

fn text_width(painter: &Painter, words: &str, size: f32) -> f32 {
    let mut hidden = painter.clone();
    hidden.set_invisible();
    theme::text(&hidden, egui::Pos2::ZERO, Align2::LEFT_TOP, words, size, Color32::TRANSPARENT).width()
}

fn group_width(painter: &Painter, (caption, tiles): &(&str, Vec<Tile>)) -> f32 {
    ((TILE + 2.0) * tiles.len() as f32).max(text_width(painter, caption, CAPTION_SIZE))
}

impl TechTree {
    pub(super) fn draw(&mut self, canvas: &mut Canvas) {
        let (world, layout) = (canvas.viewport.world, canvas.layout);
        self.is_open &= world.screen().dialogs.is_empty();
        if !self.is_open {
            return;
        }
        self.follow(world);
        let room = layout.screen.with_min_y(layout.top_bar.bottom()).shrink(8.0);
        let largest = LARGEST.min(room.size());
        let places = self.arrange(canvas.painter, largest.x - MARGINS.x);
        let size = (extent(&places) + MARGINS).max(vec2(NARROWEST, CARD_HEIGHT + MARGINS.y)).min(largest);
        let area = Align2::CENTER_TOP.align_size_within_rect(size, room);
        canvas.hotspot(area, Hotspot::Panel);
        canvas.tooltip.take_if(|_| canvas.pointer.is_some_and(|pointer| area.contains(pointer)));
        let (inside, context) = (area.shrink(16.0), canvas.painter.ctx().clone());
        let means = world.own_side().map(|own_side| means!(&world.rules, own_side));
        let window = Area::new(Id::unique("tech tree")).order(Order::Foreground).fixed_pos(area.min).fade_in(false);
        let pointed = window.show(&context, |ui| {
            ui.allocate_rect(area, Sense::hover());
            // A panel alone would let the HUD's words show through.
            ui.painter().rect_filled(area, 4, theme::WELL);
            theme::panel(ui.painter(), area);
            let title = match canvas.controls.watching {
                true => format!("Tech Tree: {}", gravefire_formats::text::printable(&world.player_name(world.player))),
                false => "Tech Tree".into(),
            };
            theme::bold(ui.painter(), inside.center_top(), Align2::CENTER_TOP, &title, 21.0, theme::GOLD);
            let close =
                ui.put(Align2::RIGHT_TOP.align_size_within_rect(vec2(70.0, 26.0), inside), egui::Button::new("Close"));
            self.is_open = !close.on_hover_text(canvas.controls.keys.caption("Close", Binding::TechTree)).clicked();
            draw_legend(ui.painter(), inside);
            let body = inside.with_min_y(inside.top() + 36.0).with_max_y(inside.bottom() - 26.0);
            let Some(means) = means.filter(|_| !self.cards.is_empty()) else {
                let words = "Nothing that you have can build, train or research.";
                theme::text(ui.painter(), body.center(), Align2::CENTER_CENTER, words, 16.0, theme::MUTED);
                return None;
            };
            let mut body = ui.new_child(UiBuilder::new().max_rect(body));
            ScrollArea::both()
                .auto_shrink(false)
                .show(&mut body, |ui| self.draw_cards(ui, canvas.icons, means, &places))
                .inner
        });
        self.pointed = pointed.inner.map(|(tile, _)| tile);
        if let Some(((tile, area), means)) = pointed.inner.zip(means) {
            // The HUD's own tooltip would lie under the window.
            let on_top = context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("tech tree's tooltip")));
            tile.describe(area, means).draw(&on_top, layout.screen);
        }
    }

    fn follow(&mut self, world: &World) {
        let wanted = (world.player, tree::roots(world));
        if self.made_for.as_ref() != Some(&wanted) {
            let branches = tree::branches(world, &wanted.1);
            self.cards = branches.iter().map(|branch| Card::new(world, branch, &branches)).collect();
            self.made_for = Some(wanted);
        }
    }

    /// Each card's place, from the top left of the page. A stage begins a new row.
    fn arrange(&self, painter: &Painter, width: f32) -> Vec<Rect> {
        let mut places: Vec<Rect> = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            let size = vec2(card.width(painter), CARD_HEIGHT);
            let corner = match places.last() {
                None => egui::pos2(GUTTER, 0.0),
                Some(last) if self.cards[index - 1].stage != card.stage => {
                    egui::pos2(GUTTER, last.bottom() + 2.0 * GAP)
                }
                Some(last) if last.right() + GAP + size.x > width => egui::pos2(GUTTER, last.bottom() + GAP),
                Some(last) => last.right_top() + vec2(GAP, 0.0),
            };
            places.push(Rect::from_min_size(corner, size));
        }
        places
    }

    /// Gives the picture under the pointer.
    fn draw_cards(&self, ui: &mut Ui, icons: &mut Icons, means: Means, places: &[Rect]) -> Option<(Tile, Rect)> {
        let (page, response) = ui.allocate_exact_size(extent(places), Sense::hover());
        let (painter, mut pointed) = (ui.painter(), None);
        let offer = self.pointed.and_then(|tile| tile.offer);
        let requires = offer.into_iter().flat_map(|offer| tree::requirements(means, offer)).map(|needed| needed.id);
        let needs: Vec<_> = requires.chain(offer.map(|offer| offer.maker)).collect();
        let (mut number, mut last_stage) = (0, None);
        for (card, place) in self.cards.iter().zip(places) {
            let area = place.translate(page.min.to_vec2());
            if last_stage.replace(card.stage) != Some(card.stage) {
                number += 1;
                let at = area.left_center() - vec2(GUTTER / 2.0 + 3.0, 0.0);
                theme::bold(painter, at, Align2::CENTER_CENTER, &number.to_string(), 21.0, theme::BRASS);
                if number > 1 {
                    painter.hline(ui.clip_rect().x_range(), area.top() - GAP, (1.0, theme::BRONZE));
                }
            }
            if !ui.is_rect_visible(area) {
                continue;
            }
            for (tile, picture) in card.draw_frame(painter, area) {
                tile.draw(painter, icons, picture, means);
                if self.pointed.is_some_and(|it| it.id == tile.id) {
                    theme::outline(painter, picture.expand(1.0), 2.5, theme::TEXT);
                }
                pointed = response.hover_pos().filter(|&at| picture.contains(at)).map(|_| (tile, picture)).or(pointed);
            }
            if needs.contains(&card.own.id) {
                theme::outline(
                    painter,
                    area,
                    2.0,
                    if means.count(card.own.id) > 0 { theme::GREEN } else { theme::REFUSAL },
                );
            }
        }
        pointed
    }
}

fn draw_legend(painter: &Painter, inside: Rect) {
    let mut at = inside.left_bottom() + vec2(GUTTER, -8.0);
    for (look, words) in Look::LEGEND {
        let swatch = Rect::from_center_size(at + vec2(8.0, 0.0), Vec2::splat(16.0));
        painter.rect_filled(swatch, 3, theme::BRONZE);
        look.lay_over(painter, swatch);
        at.x =
            theme::text(painter, at + vec2(22.0, 0.0), Align2::LEFT_CENTER, words, 13.0, theme::MUTED).right() + 18.0;
    }
    let hint = "Point at a picture for its cost and what it requires.";
    theme::text(painter, inside.right_bottom() - vec2(0.0, 8.0), Align2::RIGHT_CENTER, hint, 13.0, theme::MUTED);
}
