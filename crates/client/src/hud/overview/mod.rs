//! For someone who watches: every side's economy and production at once.

mod ledger;

use super::glyphs::{self, Glyph};
use super::{Canvas, Hotspot};
use crate::preferences::Binding;
use crate::theme;
use egui::{Align2, Rect, Vec2, pos2, vec2};
use gravefire_base::ObjectId;
use gravefire_formats::text::{printable, without_markup};
use gravefire_protocol::{Fate, PlayerView, Side};
use ledger::{Ledger, Output};

const CARD: Vec2 = vec2(330.0, 104.0);
/// With too many sides for the window, each has one line of figures and production.
const ROW: Vec2 = vec2(640.0, 30.0);
const TAB: Vec2 = vec2(96.0, 22.0);
const GAP: f32 = 4.0;

/// The tab that folds it away is always drawn. It stands at the right, unless a script's boards may be there.
pub fn draw(canvas: &mut Canvas, is_folded: bool) {
    let (world, layout) = (canvas.viewport.world, canvas.layout);
    let is_known = |side: &&Side| world.view().players.contains_key(&side.player);
    let mut sides: Vec<&Side> = world.view().sides.iter().filter(is_known).collect();
    if !canvas.controls.watching || sides.is_empty() {
        return;
    }
    sides.sort_by_key(|side| side.team);
    let corner = pos2(canvas.text_margin(), layout.top_bar.bottom() + 6.0);
    let mut room = Rect::from_min_max(corner, pos2(layout.screen.right() - 6.0, layout.card.top() - 6.0));
    let anchor = if world.is_scripted() { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
    let tab = anchor.align_size_within_rect(TAB, room);
    theme::plate(canvas.painter, tab, canvas.hotspot(tab, Hotspot::Key(Binding::Overview)));
    let face = if is_folded { "Show sides" } else { "Hide sides" };
    theme::bold(canvas.painter, tab.center(), Align2::CENTER_CENTER, face, 14.0, theme::TEXT);
    canvas.explain(tab, &canvas.controls.keys.caption(face, Binding::Overview), "Their economy and production.");
    if is_folded {
        return;
    }
    room.min.y = tab.bottom() + GAP;
    let (ledgers, each) = (ledger::ledgers(world), room.height() / sides.len() as f32);
    let rows = (each < CARD.y + GAP).then(|| {
        let height = each.min(ROW.y + 2.0) * sides.len() as f32;
        let area = anchor.align_size_within_rect(vec2(ROW.x, height), room);
        canvas.panel(area.expand2(vec2(0.0, 2.0)));
        area
    });
    for (place, side) in sides.iter().enumerate() {
        let (Some(has), Some(ledger)) = (world.view().players.get(&side.player), ledgers.get(&side.player)) else {
            continue;
        };
        let sheet = Sheet { side, has, ledger };
        if let Some(rows) = rows {
            let height = rows.height() / sides.len() as f32;
            sheet.draw_row(
                canvas,
                Rect::from_min_size(rows.min + vec2(0.0, height * place as f32), vec2(ROW.x, height)),
            );
        } else {
            let area = anchor.align_size_within_rect(CARD, room).translate(vec2(0.0, (CARD.y + GAP) * place as f32));
            sheet.draw_card(canvas, area);
        }
    }
}

struct Sheet<'a> {
    side: &'a Side,
    has: &'a PlayerView,
    ledger: &'a Ledger,
}

/// One line of an area, `height` tall, from `left` to `right` of its left edge.
fn cell(area: Rect, [left, right]: [f32; 2], top: f32, height: f32) -> Rect {
    Rect::from_min_size(area.min + vec2(left, top), vec2(right - left, height))
}

impl Sheet<'_> {
    fn draw_card(&self, canvas: &mut Canvas, area: Rect) {
        canvas.panel(area);
        let inside = area.shrink2(vec2(12.0, 8.0));
        self.draw_name(canvas, cell(inside, [0.0, 150.0], 0.0, 20.0));
        self.draw_forces(canvas, cell(inside, [150.0, inside.width()], 0.0, 20.0), false);
        self.draw_resources(canvas, cell(inside, [0.0, inside.width()], 24.0, 20.0), true);
        self.draw_production(canvas, inside.with_min_y(inside.top() + 50.0));
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect) {
        let part = |span| cell(area, span, 1.0, area.height() - 2.0);
        self.draw_name(canvas, part([10.0, 124.0]));
        self.draw_resources(canvas, part([128.0, 344.0]), false);
        self.draw_forces(canvas, part([344.0, 424.0]), true);
        self.draw_production(canvas, part([434.0, area.width() - 8.0]));
    }

    fn draw_name(&self, canvas: &mut Canvas, area: Rect) {
        let world = canvas.viewport.world;
        let name: String = printable(&without_markup(&world.player_name(self.side.player))).chars().take(40).collect();
        let (color, fate) = match self.side.fate {
            Fate::Playing => (theme::legible(world.color_of(self.side.player)), ""),
            Fate::Won => (theme::GOLD, " Has won."),
            Fate::Defeated => (theme::MUTED, " Is defeated."),
            Fate::Surrendered => (theme::MUTED, " Has surrendered."),
        };
        theme::diamond(
            canvas.painter,
            area.left_center() + vec2(6.0, 0.0),
            6.0,
            theme::color(world.color_of(self.side.player)),
        );
        let clipped = canvas.painter.with_clip_rect(area);
        theme::bold(&clipped, area.left_center() + vec2(17.0, 0.0), Align2::LEFT_CENTER, &name, 15.0, color);
        canvas.explain(area, &name, &format!("Team {}.{fate}", u32::from(self.side.team) + 1));
    }

    fn draw_forces(&self, canvas: &mut Canvas, area: Rect, is_short: bool) {
        let Ledger { workers, fighters, army_value, .. } = self.ledger;
        let words =
            if is_short { format!("Army {army_value}") } else { format!("Workers {workers}   Army {army_value}") };
        theme::text(canvas.painter, area.right_center(), Align2::RIGHT_CENTER, &words, 14.0, theme::TEXT);
        let more = format!("Workers: {workers}\nFighters: {fighters}, which cost {army_value} gold and lumber");
        canvas.explain(area, "Forces", &more);
    }

    /// `with_harvesters` writes their number after gold and lumber.
    fn draw_resources(&self, canvas: &mut Canvas, area: Rect, with_harvesters: bool) {
        let (painter, has, width) = (canvas.painter, self.has, area.width() / 3.0);
        let tax = canvas.viewport.world.rules.constants.economy.upkeep_at(has.food_used);
        let fed = if has.food_used >= has.food_made.max(1) { theme::REFUSAL } else { theme::TEXT };
        let figures = [
            (Glyph::Gold, "Gold", has.gold.to_string(), theme::TEXT, Some(self.ledger.on_gold)),
            (Glyph::Lumber, "Lumber", has.lumber.to_string(), theme::TEXT, Some(self.ledger.on_lumber)),
            (Glyph::Food, "Food", format!("{}/{}", has.food_used, has.food_made), fed, None),
        ];
        for (place, (glyph, name, amount, color, harvesters)) in figures.into_iter().enumerate() {
            let part = cell(area, [width * place as f32, width * (place + 1) as f32], 0.0, area.height());
            glyphs::draw(painter, Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(16.0), part), glyph);
            let end =
                theme::bold(painter, part.left_center() + vec2(20.0, 0.0), Align2::LEFT_CENTER, &amount, 15.0, color);
            let (aside, words) = match harvesters {
                Some(count) => (format!("({count})"), format!("Gathering it: {count}")),
                None if tax > 0 => (format!("−{tax}%"), format!("Upkeep takes {tax}% of mined gold.")),
                None => (String::new(), "No upkeep.".into()),
            };
            if with_harvesters {
                theme::text(
                    painter,
                    end.right_center() + vec2(4.0, 0.0),
                    Align2::LEFT_CENTER,
                    &aside,
                    13.0,
                    theme::MUTED,
                );
            }
            canvas.explain(part, name, &words);
        }
    }

    fn draw_production(&self, canvas: &mut Canvas, area: Rect) {
        let (all, side) = (&self.ledger.production, area.height() - 4.0);
        if all.is_empty() {
            theme::text(canvas.painter, area.left_center(), Align2::LEFT_CENTER, "Making nothing", 13.0, theme::MUTED);
        }
        // They overlap rather than leave any out.
        let step = ((area.width() - side) / (all.len().max(2) - 1) as f32).min(side + 3.0);
        for (place, (&product, &output)) in all.iter().enumerate() {
            let picture = Rect::from_min_size(area.min + vec2(step * place as f32, 0.0), Vec2::splat(side));
            self.draw_product(canvas, picture, product, output);
        }
    }

    fn draw_product(&self, canvas: &mut Canvas, area: Rect, product: ObjectId, output: Output) {
        let (painter, rules) = (canvas.painter, &canvas.viewport.world.rules);
        let researched = self.has.owned.get(&product).filter(|_| rules.upgrades.get(product).is_some());
        let label = rules.label(product, researched.copied().unwrap_or(0));
        canvas.icons.draw(painter, area, label.icon.as_ref(), &label.name);
        if output.underway == 0 {
            painter.rect_filled(area, 0, theme::WELL.gamma_multiply(0.55));
        }
        theme::outline(painter, area, 1.0, theme::BRONZE);
        let strip = Rect::from_min_size(area.left_bottom() - vec2(0.0, 1.0), vec2(area.width(), 5.0));
        theme::bar(painter, strip, output.progress, theme::GOLD);
        let count = output.underway + output.waiting;
        if count > 1 {
            theme::tag(painter, area, Align2::RIGHT_BOTTOM, &count.to_string(), theme::TEXT);
        }
        if canvas.hovers(area) {
            let done = output.progress * 100.0;
            let words = format!("Under way: {}, {done:.0}% done\nWaiting: {}", output.underway, output.waiting);
            canvas.explain(area, &label.name, &words);
        }
    }
}
