//! The order of events, as `docs/events.md` gives it, and their limits.

use crate::{id, order, run, setup, spawn};
use gravefire_base::{Nanos, PlayerId, Vec2};
use gravefire_data::Board;
use gravefire_protocol::{Command, Order, Stage, Target, UnitId};
use gravefire_sim::EventKind::*;
use gravefire_sim::*;
use std::sync::{Arc, Mutex};

struct Handler<F>(F);

impl<F: Fn(&mut Sim, u64, &Event) + Send + Sync> EventHandler for Handler<F> {
    fn handle(&self, sim: &mut Sim, token: u64, event: &Event) {
        self.0(sim, token, event);
    }
}

pub fn on(world: &mut World, kinds: &[EventKind], handle: impl Fn(&mut Sim, u64, &Event) + Send + Sync + 'static) {
    world.set_event_handler(Arc::new(Handler(handle)));
    for &kind in kinds {
        world.subscribe(kind, Scope::All, 0).unwrap();
    }
}

/// What a handler has noted.
pub struct Notes<T>(Arc<Mutex<Vec<T>>>);

impl<T> Notes<T> {
    pub fn take(&self) -> Vec<T> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

pub fn note<T: Send + 'static>(
    world: &mut World,
    kinds: &[EventKind],
    look: impl Fn(&mut Sim, u64, &Event) -> T + Send + Sync + 'static,
) -> Notes<T> {
    let notes = Arc::new(Mutex::new(Vec::new()));
    let shared = notes.clone();
    on(world, kinds, move |sim, token, event| {
        let seen = look(sim, token, event);
        shared.lock().unwrap().push(seen);
    });
    Notes(notes)
}

/// Every kind but those that come all the time.
fn listen(world: &mut World) -> Notes<EventKind> {
    let kinds: Vec<_> = EventKind::ALL.iter().copied().filter(|kind| ![Moved, LifeChanged].contains(kind)).collect();
    note(world, &kinds, |_, _, event| event.kind)
}

pub fn field(changes: &[(&str, &str, &str)]) -> World {
    World::new(setup(Board::open_field(), false, changes))
}

pub fn place(world: &mut World, kind: &str, player: u8, x: f32) -> UnitId {
    world.spawn(&spawn(kind, player, x, 0.0)).unwrap()
}

#[test]
fn an_attack_that_kills_is_announced_in_order() {
    let mut world = field(&[]);
    let (knight, sheep) = (place(&mut world, "hkni", 0, 0.0), place(&mut world, "nshe", 15, 80.0));
    let heard = listen(&mut world);
    order(&mut world, &[knight], Order::ATTACK, Some(Target::Unit(sheep)));
    run(&mut world, 1.0);
    assert_eq!(heard.take(), [OrderIssued, TargetInRange, Attacked, Damaging, Damaged, Death]);
}

#[test]
fn a_spell_is_announced_in_order_and_has_not_been_paid_for_at_its_effect() {
    let mut world = field(&[]);
    let necro = world.spawn(&Spawn { mana: Some(200.0), ..spawn("unec", 0, 0.0, 0.0) }).unwrap();
    world.spawn(&Spawn { dead: true, ..spawn("nshe", 15, 100.0, 0.0) }).unwrap();
    world.spawn(&Spawn { dead: true, ..spawn("hfoo", 0, 100.0, 0.0) }).unwrap();
    let kinds = [OrderIssued, SpellChannel, SpellCast, SpellEffect, Summoned, ManaChanged, SpellFinish, SpellEnd];
    let heard = note(&mut world, &kinds, move |sim, _, event| (event.kind, sim.mana(sim.unit(necro).unwrap()) < 200.0));
    order(&mut world, &[necro], "raisedead", None);
    run(&mut world, 2.0);
    let before = [OrderIssued, SpellChannel, SpellCast, SpellEffect].map(|kind| (kind, false));
    let after = [Summoned, Summoned, ManaChanged, SpellFinish, SpellEnd].map(|kind| (kind, true));
    assert_eq!(heard.take(), [&before[..], &after].concat());
}

#[test]
fn an_order_during_a_spells_effect_event_stops_the_spell_and_is_kept() {
    let mut world = field(&[]);
    let necro = world.spawn(&Spawn { mana: Some(200.0), ..spawn("unec", 0, 0.0, 0.0) }).unwrap();
    let body = world.spawn(&Spawn { dead: true, ..spawn("hfoo", 0, 100.0, 0.0) }).unwrap();
    let away = Order::new(Order::MOVE, Some(Target::Point(Vec2::new(-600.0, 0.0))));
    on(&mut world, &[SpellEffect], move |sim, _, _| sim.issue_order(necro, &away).unwrap());
    order(&mut world, &[necro], "raisedead", None);
    run(&mut world, 6.0);
    let unit = world.unit(necro).unwrap();
    assert_eq!(
        (world.position(unit), world.mana(unit), world.unit(body).is_some()),
        (Vec2::new(-600.0, 0.0), 200.0, true)
    );
}

#[test]
fn a_handler_may_change_damage_before_armour_and_after_it_and_may_heal_meanwhile() {
    let mut world = field(&[("hfoo", "def", "0"), ("Misc", "DamageBonusSpells", "0.5,0.5,0.5,0.5,0.5,0.5,0.5,0.5")]);
    let footman = world.spawn(&Spawn { life: Some(10.0), ..spawn("hfoo", 0, 0.0, 0.0) }).unwrap();
    let heard = note(&mut world, &[Damaging, Damaged], move |sim, _, _| {
        sim.set_life(footman, 400.0);
        let damage = sim.event_damage().unwrap();
        damage.amount += 20.0;
        damage.amount
    });
    world.deal_damage(footman, Damage::spell(footman, 100.0));
    assert_eq!((heard.take(), world.unit(footman).unwrap().life()), (vec![120.0, 80.0], 320.0));
}

#[test]
fn a_unit_is_dead_at_its_death_event_and_a_removed_one_keeps_its_slot_until_the_tick_ends() {
    let mut world = field(&[]);
    let farm = world.spawn(&Spawn { life: Some(50.0), ..spawn("hhou", 0, 0.0, 0.0) }).unwrap();
    let heard = note(&mut world, &[Death], move |sim, _, _| {
        let stage = sim.unit(farm).map(Unit::stage);
        sim.remove_unit(farm, Removal::Deleted);
        (stage, sim.just_removed(farm).map(Unit::kind))
    });
    world.subscribe(Death, Scope::Subject(Subject::Unit(farm)), 1).unwrap();
    world.kill(farm, DeathCause::Host);
    assert_eq!(heard.take(), [(Some(Stage::Dying), Some(id("hhou"))), (None, Some(id("hhou")))]);
    assert_ne!(place(&mut world, "hfoo", 0, 500.0).slot, farm.slot);
    world.step();
    assert_eq!((place(&mut world, "hfoo", 0, 900.0).slot, world.just_removed(farm).is_some()), (farm.slot, false));
}

#[test]
fn handlers_run_in_order_of_subscription_and_only_within_their_scope() {
    let mut world = field(&[]);
    let [ours, theirs] = [0, 1].map(|player| place(&mut world, "hpea", player, f32::from(player) * 2000.0));
    let heard = note(&mut world, &[], |_, token, _| token);
    let scopes = [Scope::Player(PlayerId(0)), Scope::Subject(Subject::Unit(ours)), Scope::All, Scope::All];
    let ids: Vec<_> = scopes.into_iter().zip(1..).map(|(scope, token)| world.subscribe(Death, scope, token)).collect();
    world.unsubscribe(ids[3].unwrap());
    [ours, theirs].into_iter().for_each(|unit| world.kill(unit, DeathCause::Host));
    assert_eq!(heard.take(), [1, 2, 3, 3]);
}

#[test]
fn training_is_announced_in_order() {
    let mut world = field(&[("hpea", "bldtm", "1")]);
    let hall = place(&mut world, "htow", 0, 0.0);
    world.grant(PlayerId(0), 500, 0);
    let heard = listen(&mut world);
    world.command(PlayerId(0), &Command::Produce { buildings: vec![hall], product: id("hpea") }).unwrap();
    run(&mut world, 1.0);
    assert_eq!(heard.take(), [OrderIssued, ResourcesChanged, TrainStart, ResourcesChanged, TrainFinish]);
}

#[test]
fn an_order_keeps_its_string_its_number_and_its_target() {
    let mut world = field(&[]);
    let (knight, foe) = (place(&mut world, "hkni", 0, 0.0), place(&mut world, "hpea", 1, 900.0));
    order(&mut world, &[knight], " Smart", Some(Target::Unit(foe)));
    let given = GivenOrder {
        name: "smart".into(),
        number: Some(851_971),
        target: Some(Target::Unit(foe)),
        formation: None,
        was_queued: false,
    };
    let unit = world.unit(knight).unwrap();
    assert_eq!((unit.order.as_deref(), unit.task), (Some(&given), Task::Attack(Victim::Unit(foe))));
}

#[test]
fn events_nested_past_the_limit_stop_with_one_message() {
    let mut world = field(&[("hfoo", "HP", "100000")]);
    let footman = place(&mut world, "hfoo", 0, 0.0);
    let heard = note(&mut world, &[Damaged], move |sim, _, _| sim.deal_damage(footman, Damage::spell(footman, 1.0)));
    for is_first in [true, false] {
        world.deal_damage(footman, Damage::spell(footman, 1.0));
        assert_eq!(heard.take().len(), MAX_EVENT_DEPTH as usize);
        let expected = "at 0 s events were nested more than 32 deep, at Damaged; events past a limit are dropped";
        assert_eq!(world.take_warning().as_deref(), is_first.then_some(expected));
    }
    world.audit().unwrap();
}

#[test]
fn events_that_multiply_stop_at_the_limit_of_work_and_are_heard_again_in_the_next_tick() {
    let mut world = field(&[]);
    let footman = place(&mut world, "hfoo", 0, 0.0);
    let hurt = move |sim: &mut Sim| sim.deal_damage(footman, Damage::spell(footman, 0.0));
    let heard = note(&mut world, &[Damaging], move |sim, _, _| (0..2).for_each(|_| hurt(sim)));
    for _ in 0..2 {
        hurt(&mut world);
        assert_eq!(heard.take().len(), MAX_EVENTS_PER_TICK as usize);
        world.step();
    }
}

#[test]
fn a_timer_keeps_its_own_time_between_ticks() {
    let mut world = field(&[]);
    let heard = note(&mut world, &[TimerExpired], |sim, _, _| sim.clock().seconds());
    let timer = world.create_timer().unwrap();
    world.start_timer(timer, Nanos::from_seconds(0.031_25), true);
    run(&mut world, 0.15);
    assert_eq!(heard.take(), [0.031_25, 0.0625, 0.093_75, 0.125]);
    world.pause_timer(timer);
    run(&mut world, 1.0);
    assert_eq!((heard.take(), world.timer_remaining(timer)), (vec![], Some(Nanos(6_250_000))));
    world.start_timer(timer, Nanos(0), true);
    run(&mut world, 0.05);
    assert_eq!(heard.take().len(), 500);
}

#[test]
fn a_stale_id_changes_nothing() {
    let mut world = field(&[]);
    let stale = place(&mut world, "Hpal", 0, 0.0);
    let item = world.create_item(id("phea"), Vec2::ZERO).unwrap();
    world.remove_unit(stale, Removal::Deleted);
    world.remove_item(item);
    world.step();
    let heir = place(&mut world, "Hpal", 0, 0.0);
    assert_eq!(heir.slot, stale.slot);
    let (before, row, player, at) = (world.hash(), id("AHhb"), PlayerId(1), Vec2::new(9.0, 9.0));
    for unit in [stale, UnitId { serial: 99, slot: u32::MAX }] {
        world.kill(unit, DeathCause::Host);
        world.remove_unit(unit, Removal::Deleted);
        world.set_life(unit, 1.0);
        world.set_mana(unit, 1.0);
        world.deal_damage(unit, Damage::spell(heir, 5.0));
        world.set_position(unit, at);
        world.set_facing(unit, 1.0);
        world.set_owner(unit, player);
        world.set_unit_field(unit, UnitField::Armor, Some(9.0));
        world.add_status(unit, Statuses::HIDDEN);
        world.stun(unit, gravefire_base::Millis(100));
        world.add_experience(unit, 500);
        world.pause_decay(unit, true);
        world.remove_ability(unit, row);
        world.set_ability_level(unit, row, 2);
        world.set_autocast(unit, Some(row));
        world.give_task(unit, Task::Hold, false);
        world.finish_construction(unit);
        let worked = [
            world.revive(unit, player),
            world.revive_hero(unit, at),
            world.morph(unit, id("hfoo")),
            world.add_ability(unit, row),
            world.load(unit, heir) || world.load(heir, unit),
            world.give_item(unit, item) || world.give_item(heir, item),
            world.learn(unit, row).is_ok(),
            world.issue_order(unit, &Order::new(Order::STOP, None)).is_ok(),
            world.issue_order(heir, &Order::new(Order::ATTACK, Some(Target::Unit(unit)))).is_ok(),
            world.buy(player, unit, id("phea")).is_ok(),
        ];
        assert_eq!(worked, [false; 10]);
    }
    world.drop_item(item, at);
    world.kill_item(item);
    world.set_item_charges(item, 3);
    world.set_prop_life(7, 1.0);
    world.remove_prop(7);
    world.start_timer(7, Nanos(1), true);
    world.remove_effect(7);
    world.remove_fog_modifier(7);
    assert_eq!(world.hash(), before);
}
