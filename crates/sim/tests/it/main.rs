//! The simulation through its public face. Single rules are shown by the files in `scenarios/`.

mod armies;
mod camps;
mod changes;
mod chaos;
mod corpse_preview;
mod crossing;
mod economy;
mod events;
mod every_ability;
mod heroes;
mod hostile;
mod item_slots;
mod objects;
mod skirmish;
mod threads;
mod views;
mod walking;
mod waypoints;

use gravefire_base::{ObjectId, PlayerId, STEP, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_data::tables::{FieldChange, ObjectChange};
use gravefire_data::{Board, FileStack, ObjectKind, Origin, Tables};
use gravefire_protocol::{Command, Order, Target, UnitId, View, Viewer};
use gravefire_sim::{Setup, Spawn, World};
use proptest::test_runner::{Config, TestRunner};
use std::sync::Arc;

fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

/// The starter set on this board, with `(object, field, value)` changes. `Misc` names the constants, and the field `base`
/// makes a copy.
fn setup(board: Board, fog: bool, changes: &[(&str, &str, &str)]) -> Setup {
    let mut tables = Tables::load(&FileStack::default().with(Arc::new(gravefire_starter::Starter))).unwrap();
    let origin = Arc::new(Origin::new("the test", None));
    for &(object, name, value) in changes {
        let base = (name == "base").then(|| id(value));
        let has_row = |&kind: &ObjectKind| tables.get(kind, base.unwrap_or(id(object))).is_some();
        let Some(kind) = ObjectKind::ALL.into_iter().find(has_row) else {
            assert_eq!(object, "Misc");
            tables.misc.set(name, value, origin.clone());
            continue;
        };
        let fields = vec![FieldChange { name: name.into(), value: value.into(), origin: origin.clone() }];
        assert_eq!(tables.apply(&[ObjectChange { kind, id: id(object), base, origin: origin.clone(), fields }]), []);
    }
    let rules = gravefire_abilities::read_rules(tables, FireMode::Standard).unwrap();
    Setup {
        spellbook: Arc::new(gravefire_abilities::spellbook(&rules)),
        rules: Arc::new(rules),
        board: Arc::new(board),
        mode: &gravefire_melee::Melee,
        seed: 1,
        fog,
    }
}

fn spawn(kind: &str, player: u8, x: f32, y: f32) -> Spawn {
    Spawn::new(id(kind), PlayerId(player), Vec2::new(x, y))
}

fn order(world: &mut World, units: &[UnitId], name: &str, target: Option<Target>) {
    let player = world.owner(units[0]).unwrap();
    _ = world.command(player, &Command::Order { units: units.to_vec(), order: Order::new(name, target) });
}

fn point(x: f32, y: f32) -> Option<Target> {
    Some(Target::Point(Vec2::new(x, y)))
}

fn run(world: &mut World, seconds: f64) {
    for _ in 0..(seconds / STEP.seconds()).round() as u32 {
        world.step();
    }
    world.audit().unwrap();
}

fn everything(world: &World) -> View {
    world.view(Viewer::AllSeeing, 0)
}

/// Runs a slow test on one random seed for each `thrift` cases that others get. The `proptest!` macro would put
/// `PROPTEST_CASES` back in place of that share.
fn for_seeds(thrift: u32, test: impl Fn(u64)) {
    let config = Config {
        cases: Config::default().cases.div_ceil(thrift),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&proptest::num::u64::ANY, |seed| {
        test(seed);
        Ok(())
    });
    outcome.unwrap();
}
