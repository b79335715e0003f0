//! Whether the groups that the player sends keep ranks.

use egui::Event;
use gravefire_protocol::Order;

#[derive(Default)]
pub struct FormationSwitch {
    is_off: bool,
    /// Alt was held at the last click, which leaves the ranks out of that one order.
    is_waived: bool,
    has_news: bool,
}

impl FormationSwitch {
    pub fn toggle(&mut self) {
        (self.is_off, self.has_news) = (!self.is_off, true);
    }

    /// It must see a click before the world or the minimap does.
    pub fn note(&mut self, event: &Event) {
        if let Event::PointerButton { modifiers, .. } = event {
            self.is_waived = modifiers.alt;
        }
    }

    /// What to tell the player, once after each toggle.
    pub fn take_news(&mut self) -> Option<&'static str> {
        let news = if self.is_off { "Groups no longer keep ranks." } else { "Groups keep ranks." };
        std::mem::take(&mut self.has_news).then_some(news)
    }

    pub(super) fn applies_to(&self, order: &Order) -> bool {
        !self.is_off && !self.is_waived && order.can_keep_ranks()
    }
}
