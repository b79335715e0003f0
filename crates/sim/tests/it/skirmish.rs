//! The melee set-up on whole maps, what fog hides, and how a match ends.

use crate::{everything, id, order, run, setup, spawn};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_data::economy::Survey;
use gravefire_data::fire::FireMode;
use gravefire_data::install::Install;
use gravefire_data::map::Map;
use gravefire_data::rules::Traits;
use gravefire_data::{Board, FileStack, Skirmish};
use gravefire_protocol::{Alert, Command, CueKind, Fate, Order, Outcome, Refusal, Stage, Target, UnitId, View, Viewer};
use gravefire_sim::{HostCommand, Setup, Spawn, World};
use gravefire_starter::{MELEE_MAPS, MeleeMap, Starter};
use std::path::Path;
use std::sync::Arc;

pub fn on_map(path: &Path, files: &FileStack) -> Setup {
    let map = Map::find(path, files).unwrap().load(files).unwrap();
    let rules = gravefire_abilities::read_rules(map.tables, FireMode::Standard).unwrap();
    Setup {
        spellbook: Arc::new(gravefire_abilities::spellbook(&rules)),
        rules: Arc::new(rules),
        board: Arc::new(map.board),
        mode: &gravefire_melee::Melee,
        seed: 1,
        fog: true,
    }
}

pub fn on_starter_map(map: MeleeMap) -> Setup {
    on_map(Path::new(map.path), &FileStack::default().with(Arc::new(Starter)))
}

pub fn seen_by(world: &World, player: u8) -> View {
    world.view(Viewer::Player(PlayerId(player)), 0)
}

fn own(world: &World, player: u8, kind: &str) -> Vec<UnitId> {
    let units = everything(world).units.into_iter();
    units.filter(|(_, unit)| unit.owner.0 == player && unit.kind == id(kind)).map(|(unit, _)| unit).collect()
}

/// Everyone works from each start for four minutes, by which each woodcutter has felled several trees.
fn work_every_start(setup: &Setup) {
    let board = &setup.board;
    for (race, miner, cutter, hall) in [("human", "hpea", "hpea", "htow"), ("undead", "uaco", "ugho", "unpl")] {
        let mut world =
            World::skirmish(setup.clone(), &Skirmish::free_for_all(vec![race; board.starts.len()])).unwrap();
        let view = everything(&world);
        for (player, &(_, start)) in (0..).zip(&board.starts) {
            let distance = |at: Vec2| at.distance(start) as u32;
            let creeps = view.units.values().filter(|unit| board.is_creep(unit.owner));
            assert!(creeps.map(|unit| distance(unit.motion.start)).min().unwrap() > 1500);

            // A lost hall can be built again where it stood.
            let others = view.standing().filter(|&(kind, _)| kind != id(hall));
            let survey = Survey::new(&setup.rules, board, (start, 0.0), others, |_| false, |_| true);
            survey.check(setup.rules.units.get(id(hall)).unwrap(), start).unwrap();

            let mines = view.units.iter().filter(|(_, unit)| unit.gold.is_some());
            let mine = *mines.min_by_key(|(_, unit)| distance(unit.motion.start)).unwrap().0;
            let props = board.props.iter().zip(0..);
            let trees =
                props.filter(|(prop, _)| prop.kind.destructable.as_ref().is_some_and(|it| it.class == Traits::TREE));
            let tree = trees.min_by_key(|(prop, _)| distance(prop.position)).unwrap().1;
            let miners = own(&world, player, miner);
            order(&mut world, &miners, Order::SMART, Some(Target::Unit(mine)));
            let cutters =
                [0.0, 50.0, 100.0].map(|x| world.spawn(&spawn(cutter, player, start.x + x, start.y - 300.0)).unwrap());
            order(&mut world, &cutters, Order::SMART, Some(Target::Prop(tree)));
        }
        for minute in 1..=4 {
            let players = || (0..board.starts.len() as u8).map(PlayerId);
            let before: Vec<_> = players().map(|player| world.statistics(player)).collect();
            run(&mut world, 60.0);
            for (player, before) in players().zip(before) {
                let now = world.statistics(player);
                let (gold, lumber) = (now.gold_mined - before.gold_mined, now.lumber_cut - before.lumber_cut);
                // A mine gives 600 a minute, and one more load may arrive just inside the minute.
                let is_enough = if race == "human" { (450..=610).contains(&gold) } else { (300..=360).contains(&gold) };
                assert!(is_enough && lumber >= 60, "{race} {player:?}, minute {minute}: {gold} gold, {lumber} lumber");
            }
        }
        assert!(everything(&world).destroyed_props.len() >= 3 * board.starts.len());
    }
}

#[test]
fn workers_keep_working_at_every_start_of_the_starter_maps() {
    MELEE_MAPS.iter().for_each(|&map| work_every_start(&on_starter_map(map)));
}

#[test]
fn orcs_and_night_elves_start_with_a_mine_to_work_and_the_elves_mine_dies_with_its_tree() {
    let setup = on_starter_map(MeleeMap::DEFAULT);
    let mut world = World::skirmish(setup.clone(), &Skirmish::free_for_all(["orc", "nightelf"])).unwrap();
    let mines = own(&world, 15, "ngol").into_iter().map(|id| (id, everything(&world).units[&id].motion.start));
    let open = mines.min_by_key(|(_, at)| at.distance(setup.board.starts[0].1) as u32).unwrap().0;
    for (player, worker, mine) in [(0, "opeo", open), (1, "ewsp", own(&world, 1, "egol")[0])] {
        let workers = own(&world, player, worker);
        assert_eq!(workers.len(), 5);
        order(&mut world, &workers, Order::SMART, Some(Target::Unit(mine)));
    }
    run(&mut world, 60.0);
    let mined = [0, 1].map(|player| world.statistics(PlayerId(player)).gold_mined);
    assert!(mined.iter().all(|gold| (450..=600).contains(gold)), "{mined:?}");
    let mine = own(&world, 1, "egol")[0];
    world.host(&HostCommand::Kill(own(&world, 1, "etol")[0]));
    assert!(everything(&world).units.get(&mine).is_none_or(|mine| mine.stage != Stage::Alive));
}

#[test]
#[ignore = "needs the corpus"]
fn workers_keep_working_on_echo_isles_with_the_real_tables() {
    let corpus = std::env::var_os("GRAVEFIRE_CORPUS").expect("GRAVEFIRE_CORPUS names the folder of real files");
    let tables = Install::open(&Path::new(&corpus).join("tables/1.27.1")).unwrap();
    let files = FileStack::default().with(Arc::new(Starter)).with(Arc::new(tables));
    work_every_start(&on_map(&Path::new(&corpus).join("maps/1v1_EchoIsles_v2.2@1051.w3x"), &files));
}

#[test]
fn blight_and_fallen_trees_are_known_only_once_seen_and_explored_ground_is_kept() {
    let setup = on_starter_map(MeleeMap::DEFAULT);
    let mut world = World::skirmish(setup.clone(), &Skirmish::free_for_all(["human", "undead"])).unwrap();
    let (terrain, enemy) = (&setup.board.terrain, setup.board.starts[1].1);
    let trees = setup.board.props.iter().zip(0..).filter(|(prop, _)| prop.kind.destructable.is_some());
    let (tree, place) = trees.min_by_key(|(prop, _)| prop.position.distance(enemy) as u32).unwrap();
    run(&mut world, 0.25);
    let before = seen_by(&world, 0);
    // Every mine is known from the start, the enemy's as an open one.
    let mines = |view: &View| view.units.values().filter(|unit| unit.kind == id("ngol")).count();
    assert_eq!(mines(&before), mines(&everything(&world)) + 1);

    world.host(&HostCommand::Fell(place));
    run(&mut world, 2.0);
    let after = seen_by(&world, 0);
    assert_eq!((&after.blight, &after.destroyed_props), (&before.blight, &before.destroyed_props));
    assert!(after.units.values().all(|unit| unit.owner != PlayerId(1)));
    assert_eq!((after.players.len(), after.history.len()), (1, 0));

    let scouts = [tree.position, enemy].map(|at| world.spawn(&spawn("hpea", 0, at.x, at.y)).unwrap());
    run(&mut world, 0.25);
    scouts.into_iter().for_each(|scout| world.host(&HostCommand::Kill(scout)));
    // A dying unit goes on seeing until its death time is over.
    run(&mut world, 4.0);
    let view = seen_by(&World::restore(setup.clone(), &world.snapshot()).unwrap(), 0);
    let (corner, fog) = (terrain.corner_index(enemy), view.fog.as_ref().unwrap());
    assert!(fog.explored.contains(corner) && !fog.visible.contains(corner) && view.blight.contains(corner));
    assert!(view.destroyed_props.contains(&place) && view.units.contains_key(&own(&world, 1, "unpl")[0]));
}

fn open_skirmish(skirmish: &Skirmish) -> Result<World, String> {
    let starts = [-6000.0, 0.0, 6000.0].into_iter().zip(0..).map(|(x, player)| (PlayerId(player), Vec2::new(x, 0.0)));
    let setup = setup(Board { starts: starts.collect(), ..Board::open_field() }, true, &[]);
    World::skirmish(setup, skirmish).map_err(|error| error.to_string())
}

#[test]
fn a_bad_line_up_is_refused_with_its_reason() {
    type Mistake = fn(&mut Skirmish);
    let mistakes: [(Mistake, &str); 8] = [
        (|it| it.players[1].team = 0, "a skirmish needs at least two teams"),
        (|it| it.players[1].player = PlayerId(0), "player 0 is listed twice"),
        (|it| it.players[1].player = PlayerId(200), "player 200 is not a seat on this map"),
        (|it| it.players[1].start = 0, "two players have start location 0"),
        (|it| it.players[1].start = 3, "player 1: the map has no start location 3"),
        (|it| it.players[1].name = "a\nb".into(), "player 1: a name has 1 to 32 characters"),
        (|it| it.players[1].race = "undaed".into(), "player 1: there is no race `undaed`; did you mean `undead`?"),
        (|it| *it = Skirmish::free_for_all(["human"; 4]), "the map has 3 start locations, too few for 4 players"),
    ];
    for (mistake, wanted) in mistakes {
        let mut skirmish = Skirmish::free_for_all(["human", "undead"]);
        mistake(&mut skirmish);
        let error = open_skirmish(&skirmish).err().unwrap();
        assert!(error.starts_with(wanted), "{error}");
    }
}

/// Steps for a while, and gives the alerts that a player gets.
fn alerts(world: &mut World, player: u8, ticks: u32) -> Vec<Alert> {
    let mut cues = std::collections::BTreeMap::new();
    for _ in 0..ticks {
        world.step();
        cues.extend(seen_by(world, player).cues.into_iter().map(|cue| (cue.sequence, cue.kind)));
    }
    cues.into_values()
        .filter_map(|cue| if let CueKind::Alert { alert, .. } = cue { Some(alert) } else { None })
        .collect()
}

#[test]
fn an_attack_raises_one_alert_in_thirty_seconds_for_the_owner_and_for_its_ally() {
    let mut skirmish = Skirmish::free_for_all(["human"; 3]);
    skirmish.players[2].team = 0;
    let mut world = open_skirmish(&skirmish).unwrap();
    world.spawn(&spawn("hbar", 0, 0.0, 4000.0)).unwrap();
    world.spawn(&spawn("hfoo", 1, 200.0, 4000.0)).unwrap();
    assert_eq!(alerts(&mut world.clone(), 0, 580), [Alert::TownAttacked]);
    assert_eq!(alerts(&mut world.clone(), 1, 100), []);
    assert_eq!(alerts(&mut world, 2, 700), [Alert::AllyAttacked; 2]);
}

#[test]
fn a_team_with_no_hall_is_exposed_and_one_with_no_buildings_has_lost() {
    let mut world = open_skirmish(&Skirmish::free_for_all(["human"; 2])).unwrap();
    let farm = world.spawn(&Spawn { construction: Some(0.0), ..spawn("hhou", 1, 5000.0, 5000.0) }).unwrap();
    world.host(&HostCommand::Kill(own(&world, 1, "htow")[0]));
    assert_eq!(alerts(&mut world, 1, 800), [Alert::NeedsHall, Alert::Built]);
    run(&mut world, 80.0);
    assert!(!seen_by(&world, 0).units.contains_key(&farm));
    run(&mut world, 0.25);
    assert_eq!(seen_by(&world, 0).units[&farm].stage, Stage::Alive);

    world.host(&HostCommand::Kill(farm));
    run(&mut world, 1.0);
    let workers = own(&world, 1, "hpea");
    order(&mut world, &workers[..1], Order::STOP, None);
    let view = seen_by(&world, 1);
    assert_eq!(view.outcome, Some(Outcome { time: Millis(120_500), winning_team: Some(0) }));
    assert_eq!(view.sides.iter().map(|side| side.fate).collect::<Vec<_>>(), [Fate::Won, Fate::Defeated]);
    assert_eq!(view.cues[0].kind, CueKind::Refused { unit: workers[0], refusal: Refusal::OutOfMatch });
    let times: Vec<_> =
        view.history.keys().filter(|(player, _)| player.0 == 0).map(|(_, time)| time.seconds()).collect();
    assert_eq!(times, [0.0, 15.0, 30.0, 45.0, 60.0, 75.0, 90.0, 105.0, 120.0, 120.5]);
}

#[test]
fn one_who_surrenders_learns_nothing_of_its_allys_enemies_and_teams_that_fall_together_draw() {
    let mut skirmish = Skirmish::free_for_all(["human"; 3]);
    skirmish.players[2].team = 0;
    let mut world = open_skirmish(&skirmish).unwrap();
    _ = world.command(PlayerId(2), &Command::Surrender);
    let told = |world: &World| seen_by(world, 2).history.keys().map(|(player, _)| player.0).collect::<Vec<_>>();
    assert_eq!((told(&world), world.outcome()), (vec![0, 2], None));
    [0, 1].into_iter().for_each(|player| world.host(&HostCommand::Kill(own(&world, player, "htow")[0])));
    run(&mut world, 0.25);
    assert_eq!((told(&world).len(), world.outcome().unwrap().winning_team), (6, None));
}

#[test]
fn a_builder_who_closes_the_last_gap_comes_out_on_the_open_side() {
    let mut world = World::new(setup(Board::open_field(), false, &[]));
    let ring = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y))).filter(|&cell| cell != (0, 0) && cell != (1, 0));
    ring.for_each(|(x, y)| _ = world.spawn(&spawn("hhou", 0, x as f32 * 128.0, y as f32 * 128.0)));
    let builder = world.spawn(&spawn("hpea", 0, 0.0, 0.0)).unwrap();
    world.host(&HostCommand::Grant { player: PlayerId(0), gold: 80, lumber: 20 });
    _ = world.command(
        PlayerId(0),
        &Command::Build { workers: vec![builder], kind: id("hhou"), at: Vec2::new(128.0, 0.0), queued: false },
    );
    let leave = Order { queued: true, ..Order::new(Order::MOVE, crate::point(1000.0, 0.0)) };
    _ = world.command(PlayerId(0), &Command::Order { units: vec![builder], order: leave });
    run(&mut world, 45.0);
    let view = everything(&world);
    assert_eq!((view.units[&builder].motion.start, view.players[&PlayerId(0)].food_made), (Vec2::new(1000.0, 0.0), 48));
}
