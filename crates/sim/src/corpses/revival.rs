//! Bringing a corpse back to life.

use crate::World;
use crate::space::Spiral;
use crate::unit::Place;
use gravefire_base::PlayerId;
use gravefire_protocol::UnitId;

impl World {
    /// The same unit stands up again at full life, on the nearest free ground, with the mana that it died with (O1).
    pub(crate) fn revive(&mut self, corpse: UnitId, owner: PlayerId) {
        let unit = &self.state.units[corpse];
        let (mut spiral, kind, mana) = (Spiral::new(self.position(unit), unit.facing), unit.kind, self.mana(unit));
        let point = self.free_ground(&mut spiral, kind, &[]);
        self.lift(corpse);
        let unit = &mut self.state.units[corpse];
        (unit.place, unit.owner, unit.summon, unit.selectable) = (Place::Ground(point), owner, None, true);
        self.state.timers.cancel(unit.stage_timer.take());
        self.bring_to_life(corpse);
        self.set_mana(corpse, mana);
        self.show_rising(corpse);
    }
}
