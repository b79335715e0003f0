use super::*;
use egui::Key;
mod economy;
mod formation;
mod items;
mod layouts;
mod pings;
mod script;
mod spells;

use crate::fixture::Fixture;
use crate::viewport::Body;
use gravefire_base::{ObjectId, Vec2};
use gravefire_data::Board;
use gravefire_data::board::{Destructable, Prop, PropType};
use gravefire_data::rules::Traits;
use gravefire_protocol::{Button, Order, Stage, UnitFlags};
use std::sync::Arc;

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;

fn camera_view() -> gravefire_render::View {
    crate::framing::usual_camera().view(glam::UVec2::new(1280, 720))
}

/// A player at the controls, who points by places on the ground.
struct Player {
    fixture: Fixture,
    controls: Controls,
}

impl Player {
    fn new(fixture: Fixture) -> Self {
        Self { fixture, controls: Controls::default() }
    }

    fn send(&mut self, event: Event) {
        let world = &self.fixture.world;
        let body = |(&id, unit)| {
            (
                id,
                Body {
                    base: world.ground(world.placement(id, unit).position),
                    radius: 36.0,
                    height: 90.0,
                    generic: false,
                    has_model: true,
                },
            )
        };
        let bodies: Vec<_> = world.view().units.iter().map(body).collect();
        self.controls.prune(world);
        self.controls.handle(&event, Viewport { world, camera_view: camera_view(), bodies: &bodies });
    }

    fn drag(&mut self, button: PointerButton, from: [f32; 2], to: [f32; 2], modifiers: Modifiers) {
        for ([x, y], pressed) in [(from, true), (to, false)] {
            let pos = camera_view().project(glam::Vec3::new(x, y, 0.0)).unwrap().to_array().into();
            self.send(Event::PointerButton { pos, button, pressed, modifiers });
        }
    }

    fn click(&mut self, at: [f32; 2], modifiers: Modifiers) {
        self.controls.now += 1.0;
        self.drag(PointerButton::Primary, at, at, modifiers);
    }

    fn right_click(&mut self, at: [f32; 2], modifiers: Modifiers) {
        self.drag(PointerButton::Secondary, at, at, modifiers);
    }

    fn select_all(&mut self) {
        self.drag(PointerButton::Primary, [-700.0, 300.0], [700.0, -300.0], NONE);
    }

    fn key(&mut self, key: Key, modifiers: Modifiers) {
        self.send(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
    }

    fn selected(&self) -> &[UnitId] {
        self.controls.selection.units()
    }

    /// The one command sent since the last call.
    fn sent(&mut self) -> (Vec<UnitId>, Order) {
        let [Command::Order { units, order }] = &self.controls.take_commands()[..] else { panic!("not an order") };
        (units.clone(), order.clone())
    }
}

fn give_button(fixture: &mut Fixture, id: UnitId, autocast: bool) -> (ObjectId, String) {
    let rules = fixture.world.rules.clone();
    let kind = rules.units.get(fixture.view.units[&id].kind).unwrap();
    let rows = kind.abilities.iter().filter_map(|&id| rules.abilities.get(id)).filter(|row| row.order.is_some());
    let row = rows.min_by_key(|row| row.autocast_on.is_none()).unwrap();
    let switch = if autocast { &row.autocast_off } else { &row.autocast_on };
    let button = Button {
        ability: row.id,
        level: 1,
        order: row.order.clone(),
        autocast: switch.clone().map(|order| (autocast, order)),
        aim: Default::default(),
        active: false,
        mana_cost: 0.0,
        cooldown: None,
        blocked: None,
        area: 0.0,
        book: None,
    };
    fixture.change(id, |unit| unit.private.as_mut().unwrap().buttons = vec![button]);
    (row.id, row.order.clone().unwrap())
}

#[test]
fn clicks_select_and_shift_adds_and_removes_only_the_players_units() {
    let mut fixture = Fixture::new();
    let [first, second, enemy] =
        [(0, 0.0), (0, 200.0), (1, 400.0)].map(|(owner, x)| fixture.spawn("ugho", owner, x, 0.0));
    let mut player = Player::new(fixture);
    player.click([0.0, 0.0], NONE);
    player.click([200.0, 0.0], SHIFT);
    player.click([400.0, 0.0], SHIFT);
    player.click([-400.0, 0.0], NONE);
    assert_eq!(player.selected(), [first, second]);
    player.click([0.0, 0.0], SHIFT);
    assert_eq!(player.selected(), [second]);
    player.click([400.0, 0.0], NONE);
    assert_eq!(player.selected(), [enemy]);
    player.right_click([0.0, 200.0], NONE);
    assert_eq!(player.controls.take_commands(), []);
    player.click([0.0, 0.0], SHIFT);
    assert_eq!(player.selected(), [first]);
}

#[test]
fn a_box_takes_the_players_units_and_leaves_buildings_enemies_and_corpses() {
    let mut fixture = Fixture::new();
    let [_, ghoul, _, corpse, caster] =
        [("uzig", 0, -200.0), ("ugho", 0, 0.0), ("hfoo", 1, 100.0), ("ugho", 0, 200.0), ("unec", 0, 300.0)]
            .map(|(kind, owner, x)| fixture.spawn(kind, owner, x, 0.0));
    fixture.change(corpse, |unit| unit.stage = Stage::Bone);
    let mut player = Player::new(fixture);
    player.select_all();
    assert_eq!(player.selected(), [caster, ghoul]);
    player.fixture.change(caster, |unit| unit.stage = Stage::Dying);
    player.send(Event::PointerGone);
    assert_eq!(player.selected(), [ghoul]);
}

#[test]
fn a_double_click_takes_that_kind_on_screen() {
    let mut fixture = Fixture::new();
    let [first, second, ..] =
        [("ugho", 0, 0.0), ("ugho", 0, 300.0), ("ugho", 0, 5000.0), ("ugho", 1, -200.0), ("unec", 0, 150.0)]
            .map(|(kind, owner, x)| fixture.spawn(kind, owner, x, 0.0));
    let mut player = Player::new(fixture);
    player.click([0.0, 0.0], NONE);
    player.click([0.0, 0.0], NONE);
    assert_eq!(player.selected(), [first]);
    player.drag(PointerButton::Primary, [0.0, 0.0], [0.0, 0.0], NONE);
    assert_eq!(player.selected(), [first, second]);
}

#[test]
fn a_corpse_can_be_looked_at_unless_the_server_forbids_it() {
    let mut fixture = Fixture::new();
    let [corpse, grave] = [0.0, 200.0].map(|x| fixture.spawn("hfoo", 1, x, 0.0));
    fixture.change(corpse, |unit| unit.stage = Stage::Bone);
    fixture.change(grave, |unit| (unit.stage, unit.flags) = (Stage::Bone, UnitFlags::empty()));
    let mut player = Player::new(fixture);
    player.click([0.0, 0.0], NONE);
    player.click([200.0, 0.0], NONE);
    assert_eq!(player.selected(), [corpse]);
}

#[test]
fn a_right_click_aims_at_the_living_and_walks_over_the_dead() {
    let mut fixture = Fixture::new();
    let [ghoul, enemy, corpse] =
        [(0, 0.0), (1, 200.0), (1, 400.0)].map(|(owner, x)| fixture.spawn("ugho", owner, x, 0.0));
    fixture.change(corpse, |unit| unit.stage = Stage::Flesh);
    let mut player = Player::new(fixture);
    player.select_all();
    player.right_click([200.0, 0.0], NONE);
    assert_eq!(player.sent(), (vec![ghoul], Order::new(Order::SMART, Some(Target::Unit(enemy)))));
    assert!(player.controls.acknowledgement.unwrap().hostile);
    player.right_click([400.0, 0.0], SHIFT);
    let (_, order) = player.sent();
    assert!(
        order.queued && matches!(order.target, Some(Target::Point(at)) if at.distance(Vec2::new(400.0, 0.0)) < 1.0)
    );
    assert!(!player.controls.acknowledgement.unwrap().hostile);
}

#[test]
fn an_aimed_order_waits_for_a_click_and_only_an_attack_picks_a_tree() {
    let destructable = Some(Destructable { max_life: 50.0, class: Traits::empty(), blocks_sight: true });
    let tree = Prop {
        kind: Arc::new(PropType {
            id: ObjectId::new(b"LTlt"),
            name: "Tree".into(),
            destructable,
            texture: None,
            hidden: false,
        }),
        model: None,
        position: Vec2::new(300.0, 0.0),
        height: 0.0,
        facing: 0.0,
        scale: [1.0; 3],
        footprint: None,
        life_fraction: 1.0,
    };
    let mut fixture = Fixture::on(Board { props: vec![tree], ..Board::open_field() });
    let ghoul = fixture.spawn("ugho", 0, 0.0, 0.0);
    let mut player = Player::new(fixture);
    player.select_all();
    player.key(Key::A, NONE);
    player.right_click([300.0, 0.0], NONE);
    assert_eq!((player.controls.aiming, player.controls.take_commands()), (None, vec![]));
    player.key(Key::A, NONE);
    player.click([300.0, 0.0], NONE);
    assert_eq!(player.sent(), (vec![ghoul], Order::new(Order::ATTACK, Some(Target::Prop(0)))));
    for (key, name) in [(Key::M, Order::MOVE), (Key::P, Order::PATROL)] {
        player.key(key, NONE);
        player.click([300.0, 0.0], NONE);
        assert!(matches!(player.sent().1, Order { name: sent, target: Some(Target::Point(_)), .. } if sent == name));
    }
    for (key, name) in [(Key::S, Order::STOP), (Key::H, Order::HOLD)] {
        player.key(key, NONE);
        assert_eq!(player.sent(), (vec![ghoul], Order::new(name, None)));
    }
}

#[test]
fn a_hotkey_reaches_the_kind_that_has_it() {
    let mut fixture = Fixture::new();
    let [caster, ghoul] = [("unec", 0.0), ("ugho", 200.0)].map(|(kind, x)| fixture.spawn(kind, 0, x, 0.0));
    let buttons = [caster, ghoul].map(|id| give_button(&mut fixture, id, false));
    let mut player = Player::new(fixture);
    player.select_all();
    for ((key, id), (ability, name)) in [(Key::R, caster), (Key::C, ghoul)].into_iter().zip(buttons) {
        player.key(key, NONE);
        assert_eq!(player.sent(), (vec![id], Order { ability: Some(ability), ..Order::new(&name, None) }));
    }
    player.key(Key::Tab, NONE);
    assert_eq!(player.controls.selection.kinds(&player.fixture.world)[0], ObjectId::new(b"ugho"));
}

#[test]
fn autocast_goes_on_for_all_before_it_goes_off_for_any() {
    let mut fixture = Fixture::new();
    let [on, off] = [0.0, 200.0].map(|x| fixture.spawn("unec", 0, x, 0.0));
    give_button(&mut fixture, on, true);
    let (_, order) = give_button(&mut fixture, off, false);
    let mut player = Player::new(fixture);
    player.select_all();
    player.key(Key::R, Modifiers::ALT);
    let (units, sent) = player.sent();
    assert_eq!((units, sent.name), (vec![off], format!("{order}on")));
    give_button(&mut player.fixture, off, true);
    player.key(Key::R, Modifiers::ALT);
    let (units, sent) = player.sent();
    assert_eq!((units, sent.name), (vec![on, off], format!("{order}off")));
}
