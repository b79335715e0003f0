//! Auras, which keep a buff on everyone near their owner: Devotion Aura and Unholy Aura.

use crate::World;
use crate::buffs::Buff;
use crate::space::Grid;
use crate::spells::{Ability, Loaded, Loader, Registration, Source};
use crate::stats::{Modifier, Stat};
use gravefire_base::{Millis, ObjectId};
use gravefire_data::rules::TargetMask;
use gravefire_protocol::UnitId;

pub(super) const DEVOTION_AURA: Registration =
    Registration { codes: &[ObjectId::new(b"AHad")], order: None, autocasts: false, load: load_devotion };
pub(super) const UNHOLY_AURA: Registration =
    Registration { codes: &[ObjectId::new(b"AUau")], order: None, autocasts: false, load: load_unholy };

const RENEWAL: Millis = Millis(500);
/// How long the buff outlasts the last renewal.
const AFTERGLOW: Millis = Millis(2000);

struct Aura {
    radius: f32,
    targets: TargetMask,
    buff: Option<ObjectId>,
    modifiers: Vec<Modifier>,
}

fn aura(row: &Loader<'_>, modifiers: Vec<Modifier>) -> Loaded {
    Ok(Box::new(Aura { radius: row.search_radius(), targets: row.numbers.targets, buff: row.numbers.buff, modifiers }))
}

fn load_devotion(row: &mut Loader<'_>) -> Loaded {
    let stat = if row.flag("DataB")? { Stat::ArmorShare } else { Stat::Armor };
    aura(row, vec![(stat, row.amount("DataA")?)])
}

fn load_unholy(row: &mut Loader<'_>) -> Loaded {
    let stat = if row.flag("DataC")? { Stat::LifeRegenerationShare } else { Stat::LifeDrift };
    aura(row, vec![(Stat::SpeedShare, row.amount("DataA")?), (stat, row.amount("DataB")?)])
}

impl Ability for Aura {
    fn pulse_interval(&self) -> Option<Millis> {
        Some(RENEWAL)
    }

    fn pulse(&self, world: &mut World, owner: UnitId, row: ObjectId) {
        let giver = &world.state.units[owner];
        let Some(spell) = world.setup.spellbook.get(row) else { return };
        let (centre, source) = (world.position(giver), Source { row, level: world.spell_level(giver, spell) });
        let mut reached = Vec::new();
        world.living.around(centre, self.radius, Grid::ANYONE, |body| {
            if body.position.distance(centre) <= self.radius
                && self.targets.allows(world.traits(giver, &world.state.units[body.id]))
            {
                reached.push(body.id);
            }
        });
        reached.sort_unstable();
        let buff = Buff { id: self.buff.unwrap_or(row), timer: None, source: Some(source), aura: true };
        // The row's own id marks the giver, who wears its target art.
        if buff.id != row {
            world.bestow(owner, Buff { id: row, source: None, ..buff }, Some(AFTERGLOW));
        }
        reached.into_iter().for_each(|id| world.bestow(id, buff, Some(AFTERGLOW)));
    }

    fn bestows(&self) -> &[Modifier] {
        &self.modifiers
    }
}
