//! A world on the starter rules, fed by hand through the real codec.

use crate::world::{Placement, World};
use gravefire_base::{PlayerId, STEP, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_data::{Board, FileStack, Rules, Tables};
use gravefire_protocol::*;
use gravefire_starter::Starter;
use std::sync::{Arc, LazyLock};

pub fn files() -> FileStack {
    FileStack::default().with(Arc::new(Starter))
}

/// A table whose cells are parted by spaces.
pub fn slk(lines: &[&str]) -> String {
    let mut rows = lines.iter().map(|line| line.split(' ').map(str::to_owned).collect());
    gravefire_formats::slk::Table { columns: rows.next().unwrap(), rows: rows.collect() }.to_slk()
}

static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| {
    Arc::new(gravefire_abilities::read_rules(Tables::load(&files()).unwrap(), FireMode::Standard).unwrap())
});

pub struct Fixture {
    pub world: World,
    pub view: View,
    encoder: Encoder,
}

impl Fixture {
    pub fn new() -> Self {
        Self::on(Board::open_field())
    }

    pub fn on(board: Board) -> Self {
        let world = World::new(RULES.clone(), Arc::new(board), PlayerId(0));
        Self { world, view: View::default(), encoder: Encoder::default() }
    }

    pub fn tick(&mut self) {
        self.view.time += STEP;
        self.world.receive(&self.encoder.encode(self.view.clone())).unwrap();
        self.view.cues.clear();
    }

    /// Adds a unit, and ticks.
    pub fn spawn(&mut self, kind: &str, owner: u8, x: f32, y: f32) -> UnitId {
        let kind = self.world.rules.units.get(kind.parse().unwrap()).unwrap();
        let serial = self.view.units.keys().next_back().map_or(0, |last| last.serial + 1);
        let full = |max| Gauge { start: max, max, ..Gauge::default() };
        let unit = UnitView {
            kind: kind.id,
            owner: PlayerId(owner),
            flags: UnitFlags::SELECTABLE | if kind.building { UnitFlags::BUILDING } else { UnitFlags::empty() },
            stage: Stage::Alive,
            motion: Motion { start: Vec2::new(x, y), ..Motion::default() },
            facing: 0.0,
            animation: Animation { words: "stand".into(), playback: Playback::Loop },
            health: 255,
            life: full(kind.max_life),
            mana: full(kind.max_mana),
            effect: 0,
            effect_flags: EffectFlags::default(),
            second_model: None,
            casting: None,
            buffs: Vec::new(),
            stats: Default::default(),
            hero: None,
            inventory: Vec::new(),
            holder: None,
            gold: None,
            shop: None,
            private: (owner == 0).then(OwnerView::default),
        };
        let id = UnitId { serial, slot: serial };
        self.view.units.insert(id, unit);
        self.tick();
        id
    }

    /// Changes a unit, and ticks.
    pub fn change(&mut self, id: UnitId, change: impl FnOnce(&mut UnitView)) {
        change(self.view.units.get_mut(&id).unwrap());
        self.tick();
    }

    pub fn placement(&self, id: UnitId) -> Placement {
        self.world.placement(id, self.world.unit(id).unwrap())
    }
}
