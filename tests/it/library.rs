//! The library, as a bot's author uses it.

use gravefire::{
    Command, Difficulty, Event, Game, Map, ObjectId, Player, Scenario, Target, TargetKind, UnitId, Vec2, View,
};
use std::sync::LazyLock;

#[allow(dead_code, reason = "its `main` is not this program's")]
#[path = "../../examples/footman_rush.rs"]
mod footman_rush;

static MAP: LazyLock<Map> = LazyLock::new(|| Map::open("Barrow Ford").unwrap());

fn start(players: [Player; 2]) -> Game {
    Game::start(&MAP, &players, 7).unwrap()
}

fn advance(game: &mut Game, seconds: u32) {
    (0..seconds * 20).for_each(|_| game.step());
}

fn first(view: &View, kind: &[u8; 4]) -> (UnitId, Vec2) {
    let unit = view.units().find(|unit| unit.is_own() && unit.kind() == ObjectId::new(kind)).unwrap();
    (unit.id(), unit.position())
}

#[test]
fn a_view_holds_only_what_its_player_sees() {
    let game = start([Player::new("human"), Player::new("undead")]);
    let (view, other) = (game.view(0).unwrap(), game.view(1).unwrap());
    assert_eq!([view.gold(), view.lumber(), view.food_used(), view.food_made()], [500, 150, 5, 12]);
    assert_eq!(view.owned(ObjectId::new(b"hpea")), 5);
    assert!(!view.units().any(|unit| unit.is_enemy()));
    assert!(view.sees(first(&view, b"htow").1) && !view.sees(first(&other, b"unpl").1));
    assert_eq!(game.view(2).err().unwrap().to_string(), "this game has no player 2");
}

#[test]
fn a_refused_command_gives_its_reason_and_changes_nothing() {
    let mut game = start([Player::new("human"), Player::new("undead")]);
    let (view, other) = (game.view(0).unwrap(), game.view(1).unwrap());
    let ((hall, home), (peasant, _), (ghoul, _)) =
        (first(&view, b"htow"), first(&view, b"hpea"), first(&other, b"ugho"));
    let before = game.hash();
    for (command, key) in [
        (Command::order([ghoul], "stop", Target::Nothing), "Notyours"),
        (Command::order([peasant], "attack", Target::Unit(ghoul)), "Notthisunit"),
        (Command::order([peasant], "move", Target::Point(Vec2::new(f32::NAN, 0.0))), "Outofbounds"),
        (Command::build(peasant, ObjectId::new(b"hhou"), home), "Cantplace"),
        (Command::produce(hall, ObjectId::new(b"hkee")), "Nolumber"),
        (Command::cancel(hall), "Nothingtocancel"),
    ] {
        assert_eq!(game.submit(0, command).unwrap_err().refusal(), Some(key));
    }
    assert!(!view.is_site_for(ObjectId::new(b"hhou"), home));
    assert_eq!(game.hash(), before);

    game.submit(1, Command::surrender()).unwrap();
    advance(&mut game, 2);
    assert_eq!(game.outcome().unwrap().winners, [0]);
}

#[test]
fn a_clone_and_a_restored_save_go_on_as_the_game_does() {
    let mut game = start(["human", "undead"].map(|race| Player::new(race).computer(Difficulty::Hard)));
    advance(&mut game, 200);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    game.save(&path).unwrap();
    let (kept, then) = (game.clone(), game.hash());
    let hashes = [game, kept.clone(), Game::restore(&path).unwrap()].map(|mut game| {
        advance(&mut game, 60);
        game.hash()
    });
    assert_eq!(hashes, [hashes[0]; 3]);
    assert!(hashes[0] != then && kept.hash() == then);
}

#[test]
fn the_example_bot_raises_an_army_and_attacks_with_it() {
    let mut game = start([Player::new("human"), Player::new("undead")]);
    footman_rush::play(&mut game).unwrap();
    assert_eq!(game.outcome().unwrap().winners, [0]);
}

#[test]
fn a_legal_action_with_no_target_is_accepted_and_its_result_is_an_event() {
    let mut game = start([Player::new("human"), Player::new("undead")]);
    let legal = game.legal_actions(0).unwrap();
    for (unit, action) in legal.iter().filter(|(_, action)| action.target() == TargetKind::Nothing) {
        let command = action.command(&[*unit], Target::Nothing).unwrap();
        assert!(game.allows(0, &command) && game.clone().submit(0, command).is_ok(), "{action}");
    }
    let (hall, train) = legal.iter().find(|(_, action)| action.to_string() == "produce:hpea").unwrap();
    assert_eq!(
        train.command(&[*hall], Target::Tree(1)).unwrap_err().to_string(),
        "`produce:hpea` cannot be aimed at Tree(1)"
    );
    game.submit(0, train.command(&[*hall], Target::Nothing).unwrap()).unwrap();
    game.advance(400);
    assert!(matches!(game.take_events(0).unwrap()[..], [(_, Event::Created { owner: 0, .. })]));
    assert_eq!(game.take_events(1).unwrap(), []);
}

#[test]
fn a_scenario_goes_on_from_bytes_with_its_steps() {
    let mut game = Game::from_scenario(&Scenario::open("siege").unwrap(), 3);
    let mut restored = Game::from_bytes(&game.to_bytes().unwrap()).unwrap();
    game.advance(600);
    restored.advance(600);
    assert_eq!(game.hash(), restored.hash());
    assert!(game.statistics(0).unwrap().corpses_used > 0);
}
