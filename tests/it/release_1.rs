//! A program written against release 1. It uses every public item of that library, with its exact type.
//!
//! Never change this file to suit the library: whatever breaks it breaks users' programs too.

// The types are spelled out, and the bounds listed, only so that the compiler checks them.
#![allow(clippy::type_complexity, clippy::unnecessary_operation)]

use gravefire::{Command, Difficulty, Error, Game, Map, ObjectId, Outcome, Player, Target, Unit, UnitId, Vec2, View};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::{Path, PathBuf};

fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

fn start() -> Game {
    let map: Map = Map::open_with_data(PathBuf::from("barrow-ford"), &["starter"]).unwrap();
    let warnings: &[String] = map.warnings();
    assert_eq!(warnings, [""; 0]);
    let players = [Player::new("human").team(3), Player::new("undead").computer(Difficulty::Easy)];
    Game::start(&map.clone(), &players, 1_u64).unwrap()
}

fn own<'a>(view: &'a View, kind: &str) -> Unit<'a> {
    view.units().find(|unit| unit.is_own() && unit.kind() == id(kind)).unwrap()
}

/// This one is checked by compiling.
const _: () = {
    const fn shared<T: Clone + Send + Sync + Unpin>() {}
    const fn comparable<T: Debug + PartialEq + Clone + Send + Sync>() {}
    const fn exact<T: Debug + Eq + Clone + Send + Sync>() {}
    const fn value<T: Debug + Copy + PartialEq + Serialize + DeserializeOwned + Send + Sync>() {}
    const fn key<T: Ord + Hash>() {}
    const fn word<T: Ord + Display + std::str::FromStr>() {}
    const fn copy<T: Copy>() {}
    const fn error<T: std::error::Error + 'static>() {}
    (shared::<Map>(), shared::<Game>(), shared::<View>(), shared::<Unit<'_>>());
    (comparable::<Command>(), comparable::<Target>(), exact::<Player>(), exact::<Outcome>(), exact::<Error>());
    (value::<ObjectId>(), value::<UnitId>(), value::<Vec2>(), value::<Difficulty>());
    (key::<ObjectId>(), key::<UnitId>(), word::<ObjectId>(), word::<Difficulty>());
    (copy::<Target>(), copy::<Unit<'_>>(), error::<Error>());
};

#[test]
fn the_small_types_keep_their_fields_and_methods() {
    const FOOTMAN: ObjectId = ObjectId::new(b"hfoo");
    let ObjectId(letters) = FOOTMAN;
    assert_eq!((letters, FOOTMAN.to_string(), id("hfoo")), (*b"hfoo", "hfoo".into(), FOOTMAN));
    assert_eq!("x".parse::<ObjectId>().unwrap_err().0, "x");
    assert_eq!(serde_json::to_string(&(FOOTMAN, Difficulty::Hard)).unwrap(), r#"["hfoo","hard"]"#);
    assert!(UnitId { serial: 1_u32, slot: 9_u32 } < UnitId { serial: 2, slot: 0 });

    let (mut east, north) = (Vec2 { x: 3.0_f32, y: 0.0_f32 }, Vec2::new(0.0, 4.0));
    assert_eq!([east.dot(north), east.cross(north), east.angle()], [0.0, 12.0, 0.0]);
    assert_eq!([east.distance(north), east.distance_squared(north)], [5.0, 25.0]);
    assert_eq!([north.length(), north.length_squared()], [4.0, 16.0]);
    assert_eq!([east.direction(), Vec2::ZERO.direction()], [Some(Vec2::from_angle(0.0)), None]);
    east += north;
    assert_eq!(-(east - north * 2.0 + Vec2::default()).left(), Vec2::new(-4.0, -3.0));
    assert!(east.is_finite());

    assert_eq!(Difficulty::ALL[..3], [Difficulty::Easy, Difficulty::default(), Difficulty::Hard]);
    assert_eq!((Difficulty::Normal.word(), "easy".parse().ok()), ("normal", Some(Difficulty::Easy)));
}

#[test]
fn a_view_and_its_units_answer_as_they_did() {
    let view: View = start().view(0_u8).unwrap();
    let means: [u32; 5] = [view.gold(), view.lumber(), view.food_used(), view.food_made(), view.owned(id("htow"))];
    assert_eq!(means, [500, 150, 5, 12, 1]);
    assert_eq!((view.corpses().count(), view.fallen_heroes().count()), (0, 0));
    let (trees, items): (Vec<(u32, Vec2)>, Vec<(u32, ObjectId, Vec2)>) =
        (view.trees().collect(), view.items().collect());
    let ((low, high), starts): ((Vec2, Vec2), Vec<Vec2>) = (view.bounds(), view.starts().collect());
    assert!(trees.len() > 100 && items.is_empty() && starts.len() == 2 && low.x < high.x);

    let hall: Unit<'_> = own(&view, "htow");
    let (kind, owner, at): (ObjectId, u8, Vec2) = (hall.kind(), hall.owner(), hall.position());
    assert!(kind == id("htow") && owner == 0 && view.sees(at) && !view.is_site_for(id("hhou"), at));
    assert!(hall.is_building() && hall.is_finished() && !hall.is_enemy() && !hall.is_creep());
    let gauges: [f32; 3] = [hall.life(), hall.max_life(), hall.mana()];
    assert_eq!(gauges, [1500.0, 1500.0, 0.0]);
    let (level, gold): (Option<u32>, Option<u32>) = (hall.hero_level(), hall.gold_left());
    assert_eq!((level, gold, hall.items().collect::<Vec<ObjectId>>()), (None, None, Vec::new()));
}

#[test]
fn every_command_and_target_is_taken_or_refused_as_it_was() {
    let mut game = start();
    let view = game.view(0).unwrap();
    let (hall, peasant, home) = (own(&view, "htow").id(), own(&view, "hpea").id(), own(&view, "htow").position());
    let mine =
        view.units().filter(|unit| unit.gold_left().is_some()).min_by_key(|it| it.position().distance(home) as u32);
    let (mine, tree) = (mine.unwrap().id(), view.trees().next().unwrap().0);
    let site = (0..40u8).map(|step| home + Vec2::from_angle(step.into()) * 500.0);
    let site = site.into_iter().find(|&at| view.is_site_for(id("hhou"), at)).unwrap();
    for (command, refusal) in [
        (Command::order([peasant], "stop", Target::Nothing), None),
        (Command::order(vec![peasant], "move", Target::Point(home)), None),
        (Command::order([peasant], "harvest", Target::Tree(tree)), None),
        (Command::order([peasant], "smart", Target::Item(7)), Some("Notthisunit")),
        (Command::order([peasant], "harvest", Target::Unit(mine)), None),
        (Command::build(peasant, id("hhou"), site).queued(), None),
        (Command::produce(hall, id("hpea")), None),
        (Command::produce(hall, id("hpea")), None),
        (Command::cancel(hall), None),
        (Command::revive(hall, peasant), Some("Notoffered")),
        (Command::learn(peasant, id("AHhb")), Some("Noability")),
        (Command::use_item(peasant, id("phea"), Target::Nothing), Some("Noitem")),
    ] {
        let outcome: Result<(), Error> = game.submit(0_u8, command.clone());
        assert_eq!(outcome.as_ref().err().and_then(Error::refusal), refusal, "{command:?}");
    }
    let view = game.view(0).unwrap();
    let (order, working): (Option<&str>, Option<UnitId>) =
        (own(&view, "hpea").order(), own(&view, "hpea").working_mine());
    assert_eq!((order, working), (Some("harvest"), Some(mine)));
    assert_eq!(own(&view, "htow").queue().collect::<Vec<ObjectId>>(), [id("hpea")]);

    game.step();
    let (folder, seconds, hash): (_, f64, u64) = (tempfile::tempdir().unwrap(), game.seconds(), game.hash());
    game.save(folder.path().join("game")).unwrap();
    assert_eq!((seconds, Game::restore(folder.path().join("game")).unwrap().hash()), (0.05, hash));
    assert_eq!(game.outcome(), None);
    game.submit(0, Command::surrender()).unwrap();
    let Outcome { winners, .. } = game.outcome().unwrap();
    assert_eq!(winners, vec![1_u8]);
    assert!(Map::open(Path::new("no such map")).err().unwrap().to_string().contains("no such map"));
}
