//! Short scenes that the host has rigged, each for one thing that the computer player does.

use crate::tournament::MAP;
use gravefire_base::{Millis, ObjectId, PlayerId, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_protocol::{Command, Order, UnitId, Viewer};
use gravefire_server::{Difficulty, Lineup, Match, PlayableMap, open_data};
use gravefire_sim::{Detail, HostCommand, Spawn, TraceEvent};

const COMPUTER: PlayerId = PlayerId(0);
const ENEMY: PlayerId = PlayerId(1);

/// The enemy does only what the test has it do.
struct Scene {
    game: Match,
}

fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

impl Scene {
    fn new() -> Self {
        Self::on(&MAP, &[("human", Some(Difficulty::Hard), None), ("human", None, None)])
    }

    fn on(map: &PlayableMap, players: &[(&str, Option<Difficulty>, Option<u8>)]) -> Self {
        let mut game = Match::skirmish(map, &Lineup::in_order(players.iter().copied(), 1)).unwrap();
        game.set_trace_detail(Detail::Events);
        Self { game }
    }

    /// A place this far from a player's start, towards the middle of the map.
    fn near(&self, player: PlayerId, distance: f32) -> Vec2 {
        let board = self.game.world().board();
        let (start, middle) =
            (board.starts[player.index()].1, (board.terrain.origin + board.terrain.far_corner()) * 0.5);
        start + (middle - start).direction().unwrap() * distance
    }

    fn add(&mut self, count: usize, spawn: Spawn) -> UnitId {
        (0..count).map(|_| self.game.spawn(spawn.clone()).unwrap()).min().unwrap()
    }

    fn add_enemy_hero_that_casts(&mut self, kind: &str, skill: &str, order: &str) -> UnitId {
        let hero = Spawn::new(id(kind), ENEMY, self.near(COMPUTER, 900.0));
        let units = vec![self.add(1, Spawn { mana: Some(200.0), ..hero })];
        self.run(1);
        for name in [Order::LEARN, order] {
            let order = Order { ability: Some(id(skill)), ..Order::new(name, None) };
            self.game.try_command(ENEMY, Command::Order { units: units.clone(), order }).unwrap();
        }
        units[0]
    }

    /// Gives the abilities that were cast, and the types that the computer made.
    fn run(&mut self, seconds: u64) -> Vec<ObjectId> {
        (0..seconds * 20).for_each(|_| self.game.step());
        let used = self.game.take_events().into_iter().filter_map(|(_, event)| match event {
            TraceEvent::Cast { ability, .. } => Some(ability),
            TraceEvent::Created { kind, player: COMPUTER, .. } => Some(kind),
            _ => None,
        });
        used.collect()
    }

    fn count_near(&self, at: Vec2, radius: f32) -> usize {
        let view = self.game.world().view(Viewer::AllSeeing, u64::MAX);
        let own = view.units.values().filter(|unit| unit.owner == COMPUTER && unit.private.is_some());
        own.filter(|unit| unit.motion.at(view.time).distance(at) <= radius).count()
    }
}

#[test]
fn it_casts_another_row_of_a_known_code_whoever_has_it() {
    let mut scene = Scene::new();
    assert_eq!(MAP.rules.abilities.get(id("ACcl")).unwrap().code, id("AOcl"));
    let priest = Spawn::new(id("hmpr"), COMPUTER, scene.near(COMPUTER, 500.0));
    scene.add(1, Spawn { abilities: vec![id("ACcl")], mana: Some(200.0), ..priest });
    scene.add(1, Spawn::new(id("hfoo"), ENEMY, scene.near(COMPUTER, 900.0)));
    assert!(scene.run(4).contains(&id("ACcl")));
}

#[test]
fn it_dispels_a_summon() {
    let mut scene = Scene::new();
    scene.add(1, Spawn { mana: Some(200.0), ..Spawn::new(id("oshm"), COMPUTER, scene.near(COMPUTER, 500.0)) });
    scene.add_enemy_hero_that_casts("Hamg", "AHwe", "waterelemental");
    assert!(scene.run(5).contains(&id("Apg2")));
}

#[test]
fn it_throws_dust_when_an_enemy_vanishes_and_not_before() {
    let mut scene = Scene::new();
    scene.add(1, Spawn { items: vec![id("dust")], ..Spawn::new(id("Hpal"), COMPUTER, scene.near(COMPUTER, 700.0)) });
    scene.add(1, Spawn::new(id("hfoo"), ENEMY, scene.near(COMPUTER, 900.0)));
    assert!(!scene.run(3).contains(&id("AItb")));
    let hero = scene.add_enemy_hero_that_casts("Obla", "AOwk", "windwalk");
    scene.game.host(HostCommand::Stun(hero, Millis::NEVER));
    assert!(scene.run(3).contains(&id("AItb")));
}

#[test]
fn it_takes_its_army_home_by_portal_to_meet_a_raid() {
    // At the enemy's door it is already retreating, and farther off it turns to defend.
    for distance in [700.0, 1400.0] {
        let mut scene = Scene::new();
        let (home, afar) = (scene.near(COMPUTER, 0.0), scene.near(ENEMY, distance));
        scene.add(1, Spawn { items: vec![id("stwp")], ..Spawn::new(id("Hpal"), COMPUTER, afar) });
        scene.add(6, Spawn::new(id("hfoo"), COMPUTER, afar));
        scene.add(4, Spawn::new(id("hfoo"), ENEMY, scene.near(COMPUTER, 700.0)));
        assert!(scene.run(8).contains(&id("AItp")));
        assert_eq!(scene.count_near(afar, home.distance(afar) / 2.0), 0);
    }
}

#[test]
fn it_answers_fliers_with_its_own() {
    let mut scene = Scene::new();
    scene.game.host(HostCommand::Grant { player: COMPUTER, gold: 20_000, lumber: 20_000 });
    assert!(!scene.run(240).contains(&id("hgyr")));
    scene.add(2, Spawn::new(id("ehip"), ENEMY, scene.near(COMPUTER, 500.0)));
    scene.add(1, Spawn::new(id("owyv"), ENEMY, scene.near(COMPUTER, 500.0)));
    assert!(scene.run(180).contains(&id("hgyr")));
}

#[test]
fn it_joins_an_allys_attack_before_it_would_make_its_own() {
    let map = PlayableMap::load(Some("gallows-cross".as_ref()), &open_data(&[]).unwrap(), FireMode::Standard).unwrap();
    let players = [("orc", Some(Difficulty::Normal), Some(0)), ("human", None, Some(1)), ("human", None, Some(0))];
    let mut alone = Scene::on(&map, &players);
    alone.run(360);
    let mut allied = Scene { game: alone.game.clone() };
    let gate = alone.near(ENEMY, 1200.0);
    for _ in 0..5 {
        let knight = allied.add(1, Spawn::new(id("hkni"), PlayerId(2), gate));
        allied.game.host(HostCommand::Stun(knight, Millis::NEVER));
    }
    let arrivals = [alone, allied].map(|mut scene| {
        scene.run(70);
        scene.count_near(gate, 2500.0)
    });
    assert!(arrivals[0] == 0 && arrivals[1] >= 4, "{arrivals:?}");
}
