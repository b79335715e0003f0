use gravefire_base::PlayerId;
use gravefire_sim::World;

/// How one player stands now, and its totals since the start.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Statistics {
    /// Those alive now, buildings apart.
    pub units: u32,
    /// Those that stand now, finished or not.
    pub buildings: u32,
    /// How many of those burn.
    pub fires: u32,
    /// The life of all its units and buildings now.
    pub life: f64,
    /// The gold and lumber that its living fighters cost.
    pub army_value: u32,
    /// Before upkeep.
    pub gold_mined: u32,
    /// What has been delivered.
    pub lumber_cut: u32,
    /// Summons are not counted.
    pub units_trained: u32,
    /// Enemies and creeps, summons apart.
    pub units_killed: u32,
    /// Its own that were killed, summons apart.
    pub units_lost: u32,
    /// Those that it has finished.
    pub buildings_built: u32,
    /// Those of its enemies.
    pub buildings_razed: u32,
    /// Its own that were razed.
    pub buildings_lost: u32,
    /// Raised, eaten or brought back.
    pub corpses_used: u32,
}

impl Statistics {
    pub(super) fn of(world: &World, player: PlayerId) -> Self {
        let totals = world.statistics(player);
        let mut statistics = Self {
            army_value: totals.army_value,
            gold_mined: totals.gold_mined,
            lumber_cut: totals.lumber_cut,
            units_trained: totals.units_trained,
            units_killed: totals.units_killed,
            units_lost: totals.units_lost,
            buildings_built: totals.buildings_built,
            buildings_razed: totals.buildings_razed,
            buildings_lost: totals.buildings_lost,
            corpses_used: totals.corpses_used,
            ..Self::default()
        };
        for unit in world.units().filter(|unit| unit.owner() == player && unit.is_alive()) {
            statistics.life += unit.life();
            statistics.fires += u32::from(unit.is_burning());
            *if unit.unit_type().building { &mut statistics.buildings } else { &mut statistics.units } += 1;
        }
        statistics
    }
}
