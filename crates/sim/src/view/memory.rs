//! How a building is remembered.

use crate::store::{Store, Unit};
use gravefire_base::PlayerId;
use gravefire_protocol::{Animation, Playback, Span, UnitFlags, UnitView, Viewer};

impl Store {
    /// The building as it looks now, with all that would change by itself stopped. Its fire burns on.
    pub(crate) fn memory_of(&self, player: PlayerId, unit: &Unit) -> UnitView {
        let mut memory = self.unit_view(unit, Viewer::Player(player));
        memory.flags |= UnitFlags::REMEMBERED;
        (memory.life.rate, memory.mana.rate, memory.casting, memory.private) = (0.0, 0.0, None, None);
        memory.buffs.clear();
        (memory.shop, memory.motion.velocity) = (None, gravefire_base::Vec2::ZERO);
        match memory.animation.playback {
            Playback::Stretched(Span::Running { ends, length }) => {
                memory.animation.playback =
                    Playback::Stretched(Span::Paused { remaining: ends - self.state.time, length });
            }
            Playback::Stretched(Span::Paused { .. }) => {}
            Playback::Loop | Playback::Once { .. } => {
                memory.animation = Animation { words: "stand".into(), playback: Playback::Loop };
            }
        }
        memory
    }
}
