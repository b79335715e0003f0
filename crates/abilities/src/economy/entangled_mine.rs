//! The mine that a Tree of Life grows over an open one, and that Wisps work from inside.

use super::gold::with_research;
use super::{roles, with_roles};
use crate::prelude::*;
use gravefire_data::economy::Price;
use gravefire_protocol::Resource;

pub const ALL: &[Registration] = &[
    Registration::spell("Aent", "Entangle Gold Mine", "entangle", entangle)
        .also_answers(&[INSTANT, "autoentangle", "autoentangleinstant"])
        .does("Grows its own mine over an open mine within range. That dies when the caster dies or is uprooted.")
        .ours("`Rng` is between their plots. It keeps one mine at a time. With `instant` after it, the order gives a finished mine at once."),
    Registration::passive("Aegm", "Entangled Gold Mine", entangled_mine)
        .does("Every `DataB`, the next place of its hold gives `DataA` gold if a worker is in it."),
];

const INSTANT: &str = "entangleinstant";
/// The slots of Entangle's state that hold its mine's id. The serial is kept plus one, so that 0 is no mine.
const SERIAL: usize = 0;
const SLOT: usize = 1;

fn mine_of(store: &Store, tree: UnitId, row: ObjectId) -> Option<UnitId> {
    let [serial, slot] = [SERIAL, SLOT].map(|slot| store.ability_state(tree, row, slot));
    let id = UnitId { serial: (serial as u32).checked_sub(1)?, slot: slot as u32 };
    store.living(id).map(|mine| mine.id)
}

/// The mine that a tree has entangled dies, and leaves the open one.
pub(crate) fn release_mine(sim: &mut Sim, tree: UnitId) {
    let row = sim.unit(tree).and_then(|unit| row_with_code(sim, unit, b"Aent"));
    if let Some(mine) = row.and_then(|row| mine_of(sim, tree, row)) {
        sim.kill(mine, DeathCause::CasterDied);
    }
}

fn half_plot(unit: &Unit) -> f32 {
    let own_type = unit.unit_type();
    own_type.footprint.as_ref().map_or(0.0, |plot| plot.half_size().x).max(own_type.collision)
}

fn entangle(row: &mut Loader<'_>) -> Loaded {
    let (own_row, kind, range) = (row.row, row.required_unit_type("UnitID"), row.numbers.range);
    let is_free = move |store: &Store, tree: &Unit| {
        require(!tree.is_uprooted() && mine_of(store, tree.id, own_row).is_none(), Refusal::NotNow)
    };
    let is_open = |store: &Store, mine: &Unit| {
        require(mine.unit_type().economy.can_be_built_on && store.gold_in(mine.id).is_some(), Refusal::NeedsMine)
    };
    let in_reach = move |store: &Store, tree: &Unit, mine: &Unit| {
        is_open(store, mine)?;
        let gap = store.position(tree).distance(store.position(mine)) - half_plot(tree) - half_plot(mine);
        require(tree.stats().speed > 0.0 || gap <= range, Refusal::Unreachable)
    };
    // The range is between their plots, which lie beyond their circles, so `in_reach` judges it.
    row.numbers.range = range + PLOTS;
    let grow = move |sim: &mut Sim, casting: &Casting<'_>, open: UnitId| {
        let at = sim.living(open).map(|mine| sim.position(mine)).ok_or(Refusal::NeedsMine)?;
        sim.atomically(|sim| {
            let mine =
                sim.start_building(kind.ok_or(Refusal::BadData)?, casting.player(), at, Price::default(), false)?;
            sim.set_ability_state(casting.caster, own_row, SERIAL, f64::from(mine.serial) + 1.0);
            sim.set_ability_state(casting.caster, own_row, SLOT, mine.slot.into());
            Ok(mine)
        })
    };
    let spell = at_unit().check(is_free).check_target(in_reach).on_effect(move |sim, casting| {
        _ = grow(sim, casting, casting.subject());
        Vec::new()
    });
    let spell = spell.on_death(Holder::Owner, |sim, casting, _| release_mine(sim, casting.caster));
    Ok(spell.on_request(move |sim, casting, _, order| {
        let tree = sim.living(casting.caster).ok_or(Refusal::Dead)?;
        is_free(sim, tree)?;
        let mine = match order.target {
            Some(Target::Unit(id)) => sim.living(id),
            _ => {
                let near = sim.mines().filter(|mine| in_reach(sim, tree, mine).is_ok());
                near.min_by_key(|mine| sim.gap(tree, mine).max(0.0).to_bits())
            }
        };
        let mine = mine.ok_or(Refusal::NeedsMine)?;
        is_open(sim, mine)?;
        let open = mine.id;
        if order.name.ends_with("instant") {
            grow(sim, casting, open).map(|mine| sim.finish_construction(mine))
        } else {
            require(cast_now(sim, casting.caster, own_row, Some(Target::Unit(open))), Refusal::Unreachable)
        }
    }))
}

/// More than the plots of a tree and a mine together reach beyond their circles.
const PLOTS: f32 = 512.0;

fn entangled_mine(row: &mut Loader<'_>) -> Loaded {
    /// The slot of its state that holds the place whose turn it is.
    const TURN: usize = 0;
    let (gold, numbers) = (row.count("DataA")?, roles::read_mine(row.code, row.fields_for(b"B"))?);
    Ok(Ability { pulse: Some(numbers.load_time), ..with_roles(Roles::default()) }.on_timer(move |sim, casting| {
        let Some(mine) = sim.living(casting.caster) else { return };
        let (id, turn) = (mine.id, sim.ability_state(mine.id, casting.row(), TURN) as usize);
        let (worker, places) = (mine.cargo.get(turn).copied(), sim.capacity(mine, |it| it.passenger_capacity).max(1));
        sim.set_ability_state(id, casting.row(), TURN, ((turn + 1) % places as usize) as f64);
        if let Some(worker) = worker.filter(|&worker| sim.living(worker).is_some()) {
            let wanted = with_research(sim, id, b"rent", gold).max(with_research(sim, worker, b"rent", gold));
            let taken = sim.draw_gold(worker, id, wanted);
            sim.deposit(worker, Resource::Gold, taken);
        }
    }))
}

/// The task of a Wisp that is sent to its owner's entangled mine. `None` for any other order.
pub(super) fn way_in(store: &Store, unit: &Unit, order: &Order) -> Option<Result<Task, Refusal>> {
    let (Order::HARVEST | Order::SMART, Some(Target::Unit(id))) = (order.name.as_str(), order.target) else {
        return None;
    };
    let mine = store.living(id).filter(|mine| mine.owner() == unit.owner())?;
    mine.unit_type().economy.mine.filter(|numbers| numbers.is_entangled)?;
    store.harvest_of(unit).filter(|harvest| harvest.tends_trees)?;
    let verdict = if mine.is_working() { store.check_boarding(mine, unit).map(drop) } else { Ok(()) };
    Some(verdict.map(|()| Task::Board(id)))
}
