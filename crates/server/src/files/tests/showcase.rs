//! A match that is staged to hold whatever can be stored and is in no fixture of an earlier release.

use super::*;
use gravefire_base::{Nanos, ObjectId};
use gravefire_data::board::{Loadout, PlacedUnit, PlayerTech};
use gravefire_data::tables::{FieldChange, ObjectChange};
use gravefire_data::terrain::Pathing;
use gravefire_data::{Board, ObjectKind, Origin, Tables, Terrain};
use gravefire_protocol::{Alliance, Report, UnitId};
use gravefire_sim::*;

pub fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

/// `object`, the object that it is a copy of, and fields.
type Change = (ObjectKind, &'static str, Option<&'static str>, &'static str);

const CHANGES: [Change; 19] = [
    (ObjectKind::Ability, "A001", Some("Avul"), "code=AIfb DataA1=5"),
    (ObjectKind::Ability, "A002", Some("Avul"), "code=AHbz Rng1=900 Cast1=1 DataA1=60 DataB1=30"),
    (ObjectKind::Ability, "A003", Some("Avul"), "code=Abli Area1=900 Dur1=1 DataA1=64"),
    (ObjectKind::Unit, "hrif", None, "abilList=A001,A002,A003 weapTp1=missile Missilespeed=5"),
    (ObjectKind::Ability, "A004", Some("Aply"), "checkDep=0"),
    (ObjectKind::Ability, "A005", Some("Acyc"), "checkDep=0"),
    (ObjectKind::Ability, "A006", Some("Aspb"), "DataA1=AOfs"),
    (ObjectKind::Ability, "A007", Some("AUan"), "DataC1=1"),
    (ObjectKind::Ability, "A008", Some("ANeg"), "DataC1=AHhb,AUdc"),
    (ObjectKind::Ability, "A009", Some("Aesn"), "checkDep=0 Missilespeed=100"),
    (ObjectKind::Ability, "A010", Some("AOws"), "DataB1=50 DataC1=500"),
    (ObjectKind::Ability, "A011", Some("Arav"), "checkDep=0 Cast1=0 Dur1=0 DataA1=h000"),
    (ObjectKind::Unit, "h000", Some("hmpr"), "manaN=999 mana0=999 castpt=0 weapsOn=0 abilList="),
    (ObjectKind::Unit, "h001", Some("hrif"), "abilList=AIob weapTp1=mbounce targCount1=9 Farea1=900 Missilespeed=100"),
    (ObjectKind::Unit, "h002", Some("hhou"), "abilList=Ane2,Aawa,Andt Sellitems=phea,I000 Sellunits=hfoo"),
    (ObjectKind::Unit, "h003", Some("hhou"), "goldcost=0 lumbercost=0"),
    (ObjectKind::Unit, "h004", Some("hpea"), "abilList=AObu Builds=h003"),
    (ObjectKind::Unit, "h005", Some("hfoo"), "abilList=Sch3,Aloa"),
    (ObjectKind::Item, "I000", Some("phea"), "stockStart=900 stockMax=1"),
];

fn setup() -> Setup {
    let (mut tables, origin) = (Tables::load(&starter()).unwrap(), Arc::new(Origin::new("the showcase", None)));
    let change = |(kind, object, base, fields): Change| {
        let field = |(name, value): (&str, &str)| FieldChange {
            name: name.into(),
            value: value.into(),
            origin: origin.clone(),
        };
        let fields = fields.split(' ').filter_map(|pair| pair.split_once('=')).map(field).collect();
        ObjectChange { kind, id: id(object), base: base.map(id), origin: origin.clone(), fields }
    };
    assert_eq!(tables.apply(&CHANGES.map(change)), []);
    let hero = PlacedUnit {
        kind: id("Hpal"),
        owner: PLAYERS[0],
        position: Vec2::new(-900.0, 0.0),
        facing: 0.0,
        life_fraction: Some(0.5),
        mana: Some(10.0),
        gold: 0,
        hero_level: 2,
        acquisition_range: None,
        drops: Vec::new(),
    };
    // Neither is spawned, so both camps are empty. A player sees only the first.
    let creeps = [(-900.0, 0.0), (1900.0, -1900.0)].map(|(x, y)| PlacedUnit {
        kind: id("hfoo"),
        owner: PlayerId(12),
        position: Vec2::new(x, y),
        ..hero.clone()
    });
    let loadout = Loadout {
        items: [(1, id("phea"))].into(),
        skills: [(id("AHad"), 1)].into(),
        active: [(id("AHad"), true)].into(),
        attributes: [Some(30), None, None],
    };
    let (max_allowed, researched) = ([(id("hkni"), 0)].into(), [(id("Rhde"), 1)].into());
    let board = Board {
        terrain: Terrain::flat(32, 32),
        units: [hero].into_iter().chain(creeps).collect(),
        loadouts: [(0, loadout)].into(),
        tech: [(PLAYERS[0], PlayerTech { max_allowed, researched, disabled_abilities: vec![id("AHds")] })].into(),
        prop_drops: [(0, vec![vec![(id("phea"), 100)]])].into(),
        ..Board::open_field()
    };
    let rules = gravefire_abilities::read_rules(tables, FireMode::Standard).unwrap();
    Setup::from(&PlayableMap::new(starter(), rules, board, Vec::new()))
}

/// What only a script can do.
fn change_objects(sim: &mut Sim, unit: UnitId) {
    let at = Vec2::new(500.0, 500.0);
    let (item, timer) = (sim.create_item(id("phea"), Vec2::ZERO).unwrap(), sim.create_timer().unwrap());
    let [gate, gone] = [0.0, 700.0].map(|x| sim.create_prop(id("LTg1"), Vec2::new(x, 900.0), 0.0, 1.0, 0).unwrap());
    sim.start_timer(timer, Nanos::from_seconds(0.031_25), true);
    sim.remove_prop(gone);
    sim.set_pathing(at, Pathing::NO_WALK);
    sim.set_hour(20.0);
    sim.set_has_fog(true);
    sim.set_alliance(PLAYERS[0], PLAYERS[1], Alliance::CONTROL);
    sim.add_status(unit, Statuses::MAGIC_IMMUNE);
    sim.set_ability_field(unit, id("A001"), "DataA1", "7").unwrap();

    let areas = [Area::Circle { centre: at, radius: 200.0 }, Area::Rectangle { low: at, high: at * 2.0 }];
    sim.set_tile(areas[0], id("Lrok"), 1);
    for (state, area) in
        [FogState::Visible, FogState::Fogged, FogState::Masked].into_iter().zip(areas.into_iter().cycle())
    {
        sim.create_fog_modifier(FogModifier { player: PLAYERS[1], area, state }).unwrap();
    }
    for attachment in [Attachment::Ground(Vec2::ZERO), Attachment::Unit(unit, "head".into())] {
        sim.create_effect(Effect { model: "a.mdx".into(), attachment, scale: 1.0, facing: 0.0 }).unwrap();
    }

    use {UnitField::*, WeaponField::*};
    let fields = [MaxLife, LifeRegeneration, MaxMana, ManaRegeneration, Armor, Speed, TurnSpeed, Collision, DaySight];
    let more = [NightSight, AcquisitionRange, CastPoint, CastBackswing, DeathTime, Level];
    let weapon = [BaseDamage, Dice, Sides, Cooldown, Range].map(|field| Weapon(0, field));
    for field in fields.into_iter().chain(more).chain(weapon) {
        sim.set_unit_field(unit, field, Some(if matches!(field, Collision | Weapon(_, Dice)) { 9.0 } else { 500.0 }));
    }

    let yes = Some(true);
    sim.contest_mut().people.extend([PLAYERS[0]]);
    sim.edit_item_terms(item, |terms| (terms.droppable, terms.falls, terms.pawnable) = (yes, yes, yes));
    sim.edit_prop_terms(gate, |terms| terms.max_life = Some(900.0));
    sim.edit_player_terms(PLAYERS[1], |terms| (terms.food_ceiling, terms.gives_bounty) = (Some(50), yes));
    sim.edit_settings(unit, |settings| settings.rescue_range = Some(100.0));
    sim.stock_ware(unit, Ware { kind: id("phea"), is_item: true, count: 1, since: sim.time(), most: 2 }, 11);
    sim.set_has_mask(false);
    sim.change_type(unit, |it| {
        [it.undead, it.worker, it.mechanical, it.ancient, it.sapper, it.sleeps] = [Some(false); 6];
        (it.can_be_raised, it.decays, it.walk_half_angle, it.armor_type) = (yes, yes, Some(1.0), Some(1));
        (it.attack_types[0], it.bounty[0]) = (Some(1), Some(5));
    });

    let subjects = [
        Subject::Unit(unit),
        Subject::Item(item),
        Subject::Prop(gate),
        Subject::Player(PLAYERS[0]),
        Subject::Timer(timer),
    ];
    let scopes = subjects.map(Scope::Subject).into_iter().chain([Scope::All, Scope::Player(PLAYERS[0])]);
    for (&kind, scope) in EventKind::ALL.iter().zip(scopes.cycle()) {
        sim.subscribe(kind, scope, 1).unwrap();
    }
}

/// Casts that are still under way half a second later. `every_stored_variant_is_in_some_fixture` tells if one fails.
fn cast_spells(game: &mut Match) {
    let mut place = |kind, owner: usize, (x, y), rows: &[&str], dead| {
        let abilities = rows.iter().map(|row| id(row)).collect();
        game.spawn(Spawn { abilities, dead, ..Spawn::new(id(kind), PLAYERS[owner], Vec2::new(x, y)) }).unwrap()
    };
    let mut orders = Vec::new();
    let spells = [
        ("A004", "polymorph"),
        ("A005", "cyclone"),
        ("AOcl", "chainlightning"),
        ("AEer", "entanglingroots"),
        ("A010", "stomp"),
        ("A006", "farsight"),
        ("AHfs", "flamestrike"),
        ("AOeq", "earthquake"),
        ("A007", "animatedead"),
        ("A009", "sentinel"),
        ("A011", "ravenform"),
    ];
    for (column, (row, name)) in spells.into_iter().enumerate() {
        let x = -1800.0 + 300.0 * column as f32;
        let caster = place("h000", 0, (x, -1800.0), &[row], false);
        let victim = place("h000", 1, (x, -1700.0), &[], false);
        place("hfoo", 1, (x, -1900.0), &[], true);
        let aims = [Target::Unit(victim), Target::Point(Vec2::new(x, -1300.0)), Target::Prop(2)];
        orders.extend([None].into_iter().chain(aims.map(Some)).map(|aim| (caster, Order::new(name, aim))));
    }
    let (gun, builder) =
        (place("hmtm", 0, (1500.0, 1500.0), &[], false), place("h004", 0, (-1472.0, 1370.0), &[], false));
    let (rider, boat) = (place("hfoo", 0, (0.0, 1800.0), &[], false), place("h005", 0, (900.0, 1800.0), &[], false));
    orders.push((gun, Order::new(Order::ATTACK_GROUND, Some(Target::Point(Vec2::new(1500.0, 900.0))))));
    orders.push((rider, Order::new(Order::BOARD, Some(Target::Unit(boat)))));
    place("Hpal", 0, (-900.0, 600.0), &["A008"], false);
    place("hbar", 0, (-1500.0, 700.0), &["Aro1"], false);
    let doomed = place("h000", 0, (-900.0, 900.0), &["AOre"], false);
    let ranks = [-900.0, -800.0, -700.0, -600.0].map(|y| place("hfoo", 0, (-1800.0, y), &[], false));
    game.host(HostCommand::Kill(doomed));
    let march = Order { formation: true, ..Order::new(Order::MOVE, Some(Target::Point(Vec2::new(1800.0, -750.0)))) };
    game.command_for(PLAYERS[0], Command::Order { units: ranks.into(), order: march });
    for (unit, order) in orders {
        game.command_for(PLAYERS[0], Command::Order { units: vec![unit], order });
    }
    let at = Vec2::new(-1472.0, 1472.0);
    game.command_for(PLAYERS[0], Command::Build { workers: vec![builder], kind: id("h003"), at, queued: false });
}

/// What takes a while to come about: a bounce, and a hero that a tavern can bring back.
fn set_the_stage(world: &mut World) {
    world.create_prop(id("LTlt"), Vec2::new(900.0, -1300.0), 0.0, 1.0, 0).unwrap();
    let mut place = |kind, owner, x, y| world.spawn(&Spawn::new(id(kind), owner, Vec2::new(x, y))).unwrap();
    place("h001", PLAYERS[0], 1800.0, -600.0);
    for y in [-300.0, 400.0] {
        place("hhou", PLAYERS[1], 1800.0, y);
    }
    place("h002", PLAYERS[0], -900.0, 300.0);
    let hero = place("Udea", PLAYERS[0], -1800.0, 0.0);
    world.kill(hero, DeathCause::Host);
}

/// Those that the rules would give anyway.
pub fn with_every_option(mut skirmish: Skirmish) -> Skirmish {
    skirmish.resources = Some(gravefire_data::skirmish::Resources { gold: 500, lumber: 150 });
    (skirmish.players[0].colour, skirmish.players[0].handicap) = (Some(0), Some(100));
    skirmish
}

/// Plays it into a replay, and gives its last moment.
pub fn play(replay: &Path) -> Match {
    let (setup, player) = (setup(), PLAYERS[0]);
    let mut world = World::new(setup.clone());
    let mut place = |kind, owner, x| world.spawn(&Spawn::new(id(kind), owner, Vec2::new(x, 0.0))).unwrap();
    let [shooter, caster, footman] =
        [("hrif", 0.0), ("hrif", -200.0), ("hfoo", -1500.0)].map(|(kind, x)| place(kind, player, x));
    let [foe, doomed] = [400.0, 1500.0].map(|x| place("Hpal", PLAYERS[1], x));
    change_objects(&mut world, shooter);
    world.remove_unit(doomed, Removal::Deleted);
    set_the_stage(&mut world);

    let mut game = Match::from(world);
    game.record(replay, &about()).unwrap();
    game.spawn(Spawn::placed(&setup.board, &setup.rules).next().unwrap()).unwrap();
    let (there, defend) = (Some(Target::Point(Vec2::new(0.0, -600.0))), Order::new("defend", None));
    for (unit, order) in [
        (shooter, Order::new(Order::ATTACK, Some(Target::Unit(foe)))),
        (caster, Order::new("blizzard", there)),
        (caster, Order { queued: true, ..Order::new(Order::MOVE, there) }),
        (footman, defend),
    ] {
        game.try_command(player, Command::Order { units: vec![unit], order }).unwrap();
    }
    game.command_for(player, Command::Buy { shop: caster, product: id("phea") });
    game.command_for(player, Command::MoveItem { unit: caster, item: id("phea"), from: 0, to: 1 });
    game.command_for(player, Command::Ping { at: Vec2::ZERO });
    // It is logged, and does nothing on a board with no starts.
    game.host(HostCommand::Begin(with_every_option(Skirmish::free_for_all(["human", "undead"]))));
    for input in [
        PlayerInput::Select(caster),
        PlayerInput::Deselect(caster),
        PlayerInput::Chat("-air".into()),
        PlayerInput::Key { code: 27, modifiers: 1, is_down: true },
        PlayerInput::Mouse { at: Vec2::ZERO, button: Some(1), is_down: true },
        PlayerInput::EndCinematic,
        PlayerInput::SyncData { prefix: "code".into(), data: "1234".into() },
        PlayerInput::Interface { target: 7, action: 1, value: 0.5, text: "typed".into() },
        PlayerInput::Game(GameEvent::LevelEnded),
        PlayerInput::Game(GameEvent::SkillMenuOpened),
        PlayerInput::Game(GameEvent::BuildMenuOpened),
        PlayerInput::Game(GameEvent::Saved("a".into())),
        PlayerInput::Game(GameEvent::Loaded),
        PlayerInput::Game(GameEvent::FinishSoon(9.0)),
        PlayerInput::Game(GameEvent::FinishNow(1)),
        PlayerInput::Leave,
    ] {
        game.host(HostCommand::Input(player, input));
    }
    for report in [
        Report::Selection { dropped: vec![caster], taken: vec![footman] },
        Report::Chat("-air".into()),
        Report::Key { code: 27, modifiers: 1, is_down: true },
        Report::Mouse { at: Vec2::ZERO, button: Some(1), is_down: true },
        Report::EndCinematic,
        Report::Interface { target: 7, action: 1 },
        Report::FrameInput { target: 7, action: 9, value: 0.5, text: "typed".into() },
    ] {
        game.command_for(player, Command::Report(report));
    }
    // The second keyframe comes with a missile in the air and a cue to show.
    run(&mut game, 392);
    cast_spells(&mut game);
    run(&mut game, 7);
    game.command_for(player, Command::Buy { shop: caster, product: id("phea") });
    run(&mut game, 2);
    game.finish_recording().unwrap();
    game
}
