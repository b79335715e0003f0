//! Matches that are staged to pass through everything that can be stored. The fixtures are moments of them.

use super::*;
use gravefire_base::{Millis, ObjectId};
use gravefire_data::board::PlacedItem;
use gravefire_data::tables::{FieldChange, ObjectChange};
use gravefire_data::terrain::Pathing;
use gravefire_data::{Board, ObjectKind, Origin, Rules, Terrain};
use gravefire_protocol::{UnitId, Viewer};
use gravefire_sim::{HostCommand, Setup, Spellbook};

/// A match, and what is done to it after each tick.
pub struct Showcase {
    pub name: &'static str,
    pub game: Match,
    pub ticks: u32,
    /// Moments this many ticks apart are considered for saves.
    pub period: u32,
    pub script: Box<dyn FnMut(&mut Match, u32)>,
}

pub fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

/// `object`, the object that it is a copy of, and fields. The `A00x` rows have codes that release 1 lacks.
const CHANGES: [(ObjectKind, &str, Option<&str>, &str); 12] = [
    (ObjectKind::Ability, "A001", Some("Avul"), "code=AHbh DataA1=100 DataC1=25 Dur1=2 HeroDur1=1"),
    (ObjectKind::Ability, "A002", Some("Avul"), "code=AIfb DataA1=5"),
    (ObjectKind::Ability, "A003", Some("AHre"), "code=AHbz Order=blizzard reqLevel=1 Cast1=1 DataA1=6 DataB1=30"),
    (ObjectKind::Ability, "A004", Some("Avul"), "code=Anon"),
    (ObjectKind::Ability, "Arai", None, "Casterart=a.mdx Targetart=a.mdx Effectart=a.mdx Specialart=a.mdx"),
    (ObjectKind::Ability, "AUdc", None, "Missilespeed=100"),
    (ObjectKind::Item, "I000", Some("rat6"), "abilList=A002,A004"),
    (ObjectKind::Unit, "hkni", None, "abilList=A001,A004"),
    (ObjectKind::Unit, "Hpal", None, "heroAbilList=AHhb,AHds,AHad,AHre,A003"),
    (ObjectKind::Unit, "hmtm", None, "Missilespeed=200"),
    (ObjectKind::Unit, "hhou", None, "death=1"),
    (ObjectKind::Unit, "Ucrl", None, "death=1"),
];

fn setup(map: &str, fire: FireMode) -> Setup {
    let loaded = Venue::load(Some(Path::new(map)), &starter(), fire).unwrap();
    let (mut tables, origin) = (loaded.rules.tables.clone(), Arc::new(Origin::new("the showcase", None)));
    let change = |(kind, object, base, fields): (ObjectKind, &str, Option<&str>, &str)| {
        let field = |(name, value): (&str, &str)| FieldChange {
            name: name.into(),
            value: value.into(),
            origin: origin.clone(),
        };
        let fields = fields.split(' ').filter_map(|pair| pair.split_once('=')).map(field).collect();
        ObjectChange { kind, id: id(object), base: base.map(id), origin: origin.clone(), fields }
    };
    assert_eq!(tables.apply(&CHANGES.map(change)), []);
    // Night falls within the minute, so that creeps sleep.
    tables.misc.set("DayLength", "40", origin);
    let rules = Rules::new(tables, fire).unwrap();
    Setup {
        spellbook: Arc::new(Spellbook::new(&rules)),
        rules: Arc::new(rules),
        board: loaded.board,
        seed: 3,
        fog: true,
    }
}

fn order(game: &mut Match, unit: UnitId, order: Order) {
    if let Some(owner) = game.world().owner(unit) {
        game.command_for(owner, Command::Order { units: vec![unit], order });
    }
}

fn at_unit(name: &str, unit: UnitId) -> Order {
    Order::new(name, Some(Target::Unit(unit)))
}

fn at_point(name: &str, point: Vec2) -> Order {
    Order::new(name, Some(Target::Point(point)))
}

fn queued(order: Order) -> Order {
    Order { queued: true, ..order }
}

fn naming(row: &str, order: Order) -> Order {
    Order { ability: Some(id(row)), ..order }
}

fn place(game: &mut Match, kind: &str, player: u8, at: Vec2, change: impl FnOnce(&mut Spawn)) -> UnitId {
    let mut spawn = Spawn::new(id(kind), PlayerId(player), at);
    change(&mut spawn);
    game.spawn(spawn).unwrap()
}

fn units_of(game: &Match, kind: &str, player: u8) -> Vec<(UnitId, Vec2)> {
    let units = game.world().view(Viewer::AllSeeing, u64::MAX).units.into_iter();
    let wanted = units.filter(|(_, unit)| unit.kind == id(kind) && unit.owner.0 == player);
    wanted.map(|(id, unit)| (id, unit.motion.start)).collect()
}

/// Workers at every job, queues of every kind, and heroes on every errand. Gives the altar and its dead hero.
fn stage_the_towns(game: &mut Match) -> (UnitId, UnitId) {
    let (human, (hall, home)) = (PLAYERS[0], units_of(game, "htow", 0)[0]);
    let out = (game.world().setup().board.starts[1].1 - home).direction().unwrap();
    let near = |ahead: f32, left: f32| home + out * ahead + out.left() * left;
    let by_distance = |&(_, at): &(_, Vec2)| at.distance(home) as u32;
    let tree = game.world().setup().board.trees().min_by_key(by_distance).unwrap().0;
    let mut mines = [15, 27].map(|neutral| units_of(game, "ngol", neutral)).concat();
    mines.sort_by_key(|&(_, at)| at.distance(home) as u32);
    let peasants: Vec<UnitId> = units_of(game, "hpea", 0).into_iter().map(|(id, _)| id).collect();
    peasants[..3].iter().for_each(|&unit| order(game, unit, at_unit(Order::HARVEST, mines[0].0)));
    for &unit in &peasants[3..] {
        order(game, unit, Order::new(Order::HARVEST, Some(Target::Prop(tree))));
    }
    for (acolyte, _) in units_of(game, "uaco", 1) {
        order(game, acolyte, at_unit(Order::HARVEST, units_of(game, "ugol", 1)[0].0));
    }
    for (kind, ahead) in [("hhou", 600.0), ("hbar", 1500.0)] {
        let workers: Vec<UnitId> = [0.0, 60.0].map(|left| place(game, "hpea", 0, near(350.0, left), |_| {})).into();
        let mut sites = (0..40u8).map(|step| near(ahead, f32::from(step) * 32.0 - 300.0));
        let build = |at| Command::Build { workers: workers.clone(), kind: id(kind), at, queued: false };
        assert!(sites.any(|at| game.try_command(human, build(at)).is_ok()));
    }
    let [altar, second_altar, smith, burning] = [("halt", 500.0), ("halt", 850.0), ("hbla", -650.0), ("hbar", -1000.0)]
        .map(|(kind, left)| place(game, kind, 0, near(100.0, left), |spawn| spawn.life = Some(200.0)));
    for left in [-1300.0, -1150.0, -1000.0, -850.0, -700.0, -550.0] {
        place(game, "hhou", 0, near(-250.0, left), |_| {});
    }
    let mender = place(game, "hpea", 0, near(350.0, -900.0), |_| {});
    order(game, mender, at_unit("repair", burning));
    for (building, product) in [(hall, "hkee"), (second_altar, "Hpal"), (smith, "Rhme"), (burning, "hfoo")] {
        game.try_command(human, Command::Produce { buildings: vec![building], product: id(product) }).unwrap();
    }
    game.command_for(human, Command::Produce { buildings: vec![burning], product: id("hfoo") });
    game.command_for(human, Command::Cancel { building: burning, place: Some(1) });
    order(game, hall, Order::new(Order::RALLY, Some(Target::Prop(tree))));
    order(game, burning, at_point(Order::RALLY, near(900.0, 0.0)));
    order(game, altar, at_unit(Order::RALLY, mender));

    let hero = place(game, "Hpal", 0, near(500.0, 300.0), |spawn| {
        (spawn.level, spawn.items) = (3, ["I000", "rnec", "phea", "rde1"].map(id).into());
    });
    let friend = place(game, "Udea", 0, near(500.0, 400.0), |spawn| spawn.items = vec![id("bspd")]);
    order(game, friend, naming("bspd", Order::new(Order::DROP_ITEM, None)));
    order(game, hero, naming("AHad", Order::new(Order::LEARN, None)));
    order(game, hero, at_point(Order::PATROL, near(2500.0, 300.0)));
    for errand in [
        Order::new(Order::SMART, Some(Target::Item(1))),
        naming("phea", at_point(Order::DROP_ITEM, near(700.0, 0.0))),
        naming("rde1", at_unit(Order::DROP_ITEM, friend)),
        at_unit(Order::ATTACK, mines[1].0),
        at_unit(Order::MOVE, friend),
        Order::new(Order::HOLD, None),
    ] {
        order(game, hero, queued(errand));
    }
    let mortar = place(game, "hmtm", 0, near(600.0, 700.0), |_| {});
    order(game, mortar, Order::new(Order::ATTACK, Some(Target::Prop(tree + 9))));
    let dead = place(game, "Ucrl", 0, near(500.0, 500.0), |spawn| spawn.dead = true);
    for command in [
        HostCommand::Experience(hero, 50),
        HostCommand::Stun(friend, Millis(30_000)),
        HostCommand::SetLife(friend, 100.0),
        HostCommand::Revive(friend, home),
        HostCommand::Finish(smith),
        HostCommand::Fell(tree + 1),
        HostCommand::LayPlacedItems,
    ] {
        game.host(command);
    }
    (altar, dead)
}

/// Everything that the Undead do with corpses, and a fight.
fn stage_the_dead(game: &mut Match, middle: Vec2) {
    let near = |x: f32, y: f32| middle + Vec2::new(x, y);
    let corpses: Vec<UnitId> =
        (0..14u8).map(|n| place(game, "hfoo", 0, near(f32::from(n) * 20.0, 0.0), |spawn| spawn.dead = true)).collect();
    let hurt = |spawn: &mut Spawn| (spawn.life, spawn.mana) = (Some(60.0), Some(200.0));
    let ghoul = place(game, "ugho", 1, near(0.0, 80.0), hurt);
    order(game, ghoul, Order::new("cannibalize", None));
    let raiser = place(game, "unec", 1, near(100.0, 200.0), hurt);
    order(game, raiser, at_unit("raisedead", corpses[5]));
    order(game, raiser, queued(at_unit("unholyfrenzy", ghoul)));
    for (kind, row) in [("unec", "Arai"), ("umtw", "Amel")] {
        place(game, kind, 1, near(300.0, 200.0), |spawn| spawn.autocast = Some(id(row)));
    }
    let knight = place(game, "Udea", 1, near(-200.0, 300.0), |spawn| {
        (spawn.abilities, spawn.mana, spawn.level) = (vec![id("AUan"), id("AUdc")], Some(500.0), 6);
    });
    order(game, knight, at_unit("deathcoil", raiser));
    for x in [-300.0, -250.0] {
        place(game, "hkni", 0, near(x, 350.0), |spawn| spawn.dead = true);
    }
    let farm = place(game, "hhou", 0, near(0.0, -400.0), |_| {});
    game.host(HostCommand::Kill(farm));
    let footman = place(game, "hfoo", 0, near(-900.0, -700.0), |_| {});
    order(game, footman, Order::new("defend", None));
    for (kind, player, x) in [("hkni", 0, -900.0), ("hmtm", 0, -1100.0), ("hrif", 0, -1000.0), ("uabo", 1, -500.0)] {
        let unit = place(game, kind, player, near(x, -800.0), |_| {});
        order(game, unit, at_point(Order::ATTACK, near(-700.0, -800.0)));
    }
}

fn everything() -> Showcase {
    let mut game = Match::new(setup("barrow-ford", FireMode::Standard));
    let starts = game.world().setup().board.starts.clone();
    let middle = (starts[0].1 + starts[1].1) * 0.5;
    let mut staged = None;
    let script = move |game: &mut Match, tick| match (tick, staged) {
        (0, _) => {
            game.host(HostCommand::Begin(Skirmish::free_for_all(["human", "undead"])));
            PLAYERS.into_iter().for_each(|player| game.host(HostCommand::Grant { player, gold: 5000, lumber: 5000 }));
            for (player, upgrade) in [(1, "Ruac"), (1, "Ruex"), (1, "Rune"), (0, "Rhde"), (0, "Rhar")] {
                game.host(HostCommand::Research(PlayerId(player), id(upgrade)));
            }
            place(game, "ugrv", 1, starts[1].1 + Vec2::new(0.0, 600.0), |_| {});
            place(game, "nogr", 12, middle + Vec2::new(900.0, 900.0), |spawn| {
                (spawn.drops, spawn.acquisition_range) = (vec![vec![(id("I000"), 100)]], Some(200.0));
                (spawn.gold, spawn.construction) = (Some(1), Some(1.0));
            });
            staged = Some(stage_the_towns(game));
        }
        (100, Some((altar, hero))) => {
            game.try_command(PLAYERS[0], Command::Revive { altar, hero }).unwrap();
            stage_the_dead(game, middle);
        }
        (200, _) => {
            order(game, units_of(game, "Udea", 1)[0].0, Order::new("animatedead", None));
            place(game, "Ucrl", 1, middle, |spawn| spawn.dead = true);
        }
        (230.., _) if tick % 10 == 0 && tick < 300 => {
            let (peasant, hall) = (units_of(game, "hpea", 0)[3].0, units_of(game, "htow", 0)[0].0);
            order(game, peasant, at_unit(Order::RETURN, hall));
        }
        (390, _) => game.command_for(PLAYERS[1], Command::Surrender),
        _ => {}
    };
    game.step();
    Showcase { name: "everything", game, ticks: 400, period: 5, script: Box::new(script) }
}

/// More searches than a tick can serve, on a field so long that a route ends before its goal.
fn long_march() -> Showcase {
    let mut terrain = Terrain::flat(400, 16);
    let width = terrain.pathing.len() / 64;
    (8..64).for_each(|row| terrain.pathing[row * width + 200] |= Pathing::NO_WALK);
    (20..40).for_each(|row| terrain.pathing[row * width + 400..][..20].fill(Pathing::NO_WALK));
    let items = vec![PlacedItem { position: Vec2::ZERO, choices: vec![(id("phea"), 100)] }];
    let board = Arc::new(Board { terrain, items, ..Board::open_field() });
    let game = Match::new(Setup { board, fog: false, ..setup("barrow-ford", FireMode::Authored) });
    let script = |game: &mut Match, tick| {
        if tick == 0 {
            // The creep kills it far enough from its post to be seen going home.
            place(game, "nogr", 12, Vec2::ZERO, |_| {});
            place(game, "hrif", 0, Vec2::new(450.0, 0.0), |spawn| spawn.life = Some(1.0));
        }
        for n in (0..24u8).filter(|_| tick == 0) {
            let unit = place(game, "hfoo", 0, Vec2::new(-25_000.0, f32::from(n) * 70.0 - 800.0), |_| {});
            let goal = if n % 2 == 0 { Vec2::new(25_000.0, f32::from(n) * 40.0) } else { Vec2::new(-12_500.0, 0.0) };
            order(game, unit, at_point(Order::MOVE, goal));
        }
    };
    Showcase { name: "march", game, ticks: 160, period: 2, script: Box::new(script) }
}

/// Computers of every level, to the end of their match.
fn computers() -> Showcase {
    let map = Venue::load(Some(Path::new("gallows-cross")), &starter(), FireMode::Standard).unwrap();
    let levels = [Difficulty::Hard, Difficulty::Hard, Difficulty::Normal, Difficulty::Easy];
    let players = ["human", "undead"].into_iter().cycle().zip(levels).zip([0, 0, 1, 1]);
    let lineup = Lineup::in_order(players.map(|((race, level), team)| (race, Some(level), Some(team))), 2);
    let game = Match::skirmish(&map, &lineup).unwrap();
    Showcase { name: "computers", game, ticks: 30_000, period: 250, script: Box::new(|_, _| {}) }
}

/// The first is also recorded.
pub fn all() -> [Showcase; 3] {
    [everything(), long_march(), computers()]
}
