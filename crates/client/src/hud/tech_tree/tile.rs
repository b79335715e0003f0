//! One picture of the tech tree: how it is shaded for what the player has, and its tooltip.

use super::tree::{self, Standing};
use crate::hud::glyphs::Glyph;
use crate::hud::icons::Icons;
use crate::hud::tooltip::Tooltip;
use crate::theme;
use egui::{Align2, Color32, Painter, Rect};
use gravefire_base::ObjectId;
use gravefire_data::economy::{Label, Means, Offer, OfferKind};
use gravefire_data::rules::Requirement;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Owned,
    Ready,
    TooCostly,
    Lacking,
}

impl Look {
    pub const LEGEND: [(Self, &str); 4] = [
        (Self::Owned, "You have it"),
        (Self::Ready, "You can make it"),
        (Self::TooCostly, "You cannot pay for it"),
        (Self::Lacking, "You lack something"),
    ];

    /// Shades and frames a picture that has been drawn.
    pub fn lay_over(self, painter: &Painter, area: Rect) {
        let (shade, width, edge) = match self {
            Self::Owned => (Color32::TRANSPARENT, 2.0, theme::GREEN),
            Self::Ready => (Color32::TRANSPARENT, 1.5, theme::GOLD),
            Self::TooCostly => (theme::EMBER.gamma_multiply(0.45), 1.5, theme::REFUSAL),
            Self::Lacking => (theme::WELL.gamma_multiply(0.62), 1.0, theme::EDGE),
        };
        painter.rect_filled(area, 3, shade);
        theme::outline(painter, area, width, edge);
    }
}

/// A unit type, a research or a group of types, with the offer that makes it if there is one.
#[derive(Clone, Copy)]
pub struct Tile {
    pub id: ObjectId,
    pub offer: Option<Offer>,
    /// How many, or which level, counts as having it.
    pub amount: u32,
}

impl Tile {
    pub fn of(offer: Offer) -> Self {
        Self { id: offer.id, offer: Some(offer), amount: 1 }
    }

    /// Of research, the level that comes next.
    fn label(self, means: Means) -> Label {
        let last = means.rules.upgrades.get(self.id).map_or(0, |upgrade| upgrade.max_level.saturating_sub(1));
        let researched = if self.offer.is_some() { means.count(self.id) } else { self.amount.saturating_sub(1) };
        means.rules.label(self.id, researched.min(last))
    }

    pub fn draw(self, painter: &Painter, icons: &mut Icons, area: Rect, means: Means) {
        let label = self.label(means);
        icons.draw(painter, area.shrink(1.0), label.icon.as_ref(), &label.name);
        let standing = self.offer.map(|offer| tree::standing(means, offer));
        let is_research = self.offer.is_some_and(|offer| offer.kind == OfferKind::Research);
        let look = match standing {
            Some(Standing::Complete) => Look::Owned,
            _ if !is_research && means.count(self.id) >= self.amount => Look::Owned,
            Some(Standing::Ready | Standing::Underway) => Look::Ready,
            Some(Standing::TooCostly(_)) => Look::TooCostly,
            _ => Look::Lacking,
        };
        look.lay_over(painter, area);
        let count = means.owned.get(&self.id).copied().filter(|&count| count > 0);
        if matches!(standing, Some(Standing::Underway)) {
            theme::tag(painter, area, Align2::RIGHT_BOTTOM, "…", theme::GOLD);
        } else if let Some(count) = count.filter(|_| self.offer.is_some()) {
            theme::tag(painter, area, Align2::RIGHT_BOTTOM, &count.to_string(), theme::TEXT);
        }
    }

    pub fn describe(self, area: Rect, means: Means) -> Tooltip {
        let (label, rules) = (self.label(means), means.rules);
        let has = match (means.owned.get(&self.id), rules.upgrades.get(self.id)) {
            (Some(level @ 1..), Some(upgrade)) => format!("You have level {level} of {}.", upgrade.max_level),
            (Some(count @ 1..), None) => format!("You have {count}."),
            _ if means.count(self.id) > 0 => "You have something that counts as it.".into(),
            _ => String::new(),
        };
        let (mut tooltip, words) = (Tooltip::new(area, &label.name), label.description.unwrap_or_default());
        let Some(offer) = self.offer else { return tooltip.line(&has, theme::GREEN).line(&words, theme::TEXT) };
        let (standing, price) = (tree::standing(means, offer), means.price(offer));
        if !matches!(standing, Standing::Complete) {
            tooltip = tooltip
                .cost(Glyph::Gold, price.gold, means.gold >= price.gold)
                .cost(Glyph::Lumber, price.lumber, means.lumber >= price.lumber)
                .cost(Glyph::Food, price.food, means.food_made.saturating_sub(means.food_used) >= price.food)
                .cost(Glyph::Time, means.time(offer).seconds().ceil() as u32, true);
        }
        let verb = ["Built by", "Trained at", "Researched at", "Upgraded from"][offer.kind as usize];
        let mut origin = format!("{verb}: {}", rules.label(offer.maker, 0).name);
        let requires = tree::requirements(means, offer);
        if !requires.is_empty() {
            origin += &format!("\nRequires: {}", names(means, &requires));
        }
        let (verdict, color) = match standing {
            Standing::Ready => ("You can make it now.".into(), theme::GOLD),
            Standing::Underway => ("It is being researched.".into(), theme::GOLD),
            Standing::Complete => (String::new(), theme::TEXT),
            Standing::Lacks(missing) => (format!("You lack: {}", names(means, &missing)), theme::REFUSAL),
            Standing::TooCostly(why) | Standing::Withheld(why) => (rules.refusal_text(why.key()), theme::REFUSAL),
        };
        tooltip.line(&words, theme::TEXT).line(&origin, theme::MUTED).line(&has, theme::GREEN).line(&verdict, color)
    }
}

fn names(means: Means, all: &[Requirement]) -> String {
    let name = |needed: &Requirement| {
        let name = means.rules.label(needed.id, needed.amount.saturating_sub(1)).name;
        let is_counted = needed.amount > 1 && means.rules.units.get(needed.id).is_some();
        if is_counted { format!("{} × {name}", needed.amount) } else { name }
    };
    all.iter().map(name).collect::<Vec<_>>().join(", ")
}
