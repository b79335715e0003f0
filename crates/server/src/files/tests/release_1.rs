//! Release 1's saves under today's rules, against what that release itself showed of the same moments.

use super::replays::assert_shows;
use super::showcase::id;
use super::*;
use crate::{Replay, Save};
use gravefire_protocol::{View, Viewer};
use gravefire_sim::Unit;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1-rules-1").join(name)
}

fn load(path: &Path) -> Match {
    Save::read(path).unwrap().resume().unwrap()
}

/// Less what a newly implemented ability adds to a unit, what a save does not hold, and what release 1 did not tell.
fn comparable(mut view: View) -> View {
    for unit in view.units.values_mut() {
        (unit.stats.damage_bonus, unit.stats.weapon, unit.stats.armor_type) = (0.0, None, None);
        unit.buffs.retain(|buff| buff.id != id("A002"));
        unit.hero.iter_mut().for_each(|hero| hero.skills.retain(|skill| skill.ability != id("A003")));
    }
    // A replay of that release has no camps, and a loaded save finds them on its board.
    View { cues: Vec::new(), camps: Vec::new(), ..view }
}

#[test]
fn a_save_shows_what_its_replay_shows_at_that_tick() {
    for name in ["battle", "everything-0", "everything-100", "everything-110", "everything-230", "everything-390"] {
        let game = load(&fixture(&format!("{name}.gfsave")));
        let mut replay = Replay::open(&fixture(&format!("{}.gfreplay", name.split('-').next().unwrap()))).unwrap();
        replay.seek(game.world().time()).unwrap();
        let loaded = game.world().view(Viewer::AllSeeing, u64::MAX);
        assert_shows(&comparable(replay.all_seeing_view().clone()), &comparable(loaded));
    }
}

/// In the fixture `A001` is Bash, `A002` an orb, `A003` Blizzard and `A004` a code that no release has.
#[test]
fn saved_units_and_items_gain_the_abilities_that_now_exist() {
    let mut game = load(&fixture("everything-100.gfsave"));
    let unit_with = |game: &Match, row| -> Unit {
        game.world().units().find(|unit| unit.is_alive() && unit.ability(id(row)).is_some()).expect(row).clone()
    };
    let (knight, hero) = (unit_with(&game, "A001"), unit_with(&game, "A002"));
    assert_eq!(["A001", "A004"].map(|row| knight.ability(id(row)).unwrap().is_implemented()), [true, false]);
    assert_eq!(hero.stats().damage_bonus, 5.0);
    let learn = Order { ability: Some(id("A003")), ..Order::new(Order::LEARN, None) };
    game.try_command(hero.owner(), Command::Order { units: vec![hero.id], order: learn }).unwrap();

    game.set_trace_detail(gravefire_sim::Detail::Events);
    run(&mut game, 200);
    assert!(game.take_events().iter().any(|(_, event)| matches!(event, gravefire_sim::TraceEvent::Stunned { .. })));
}

#[test]
fn a_team_is_still_allied_and_each_of_its_players_knows_what_it_knew() {
    let game = load(&fixture("computers-5500.gfsave"));
    let world = game.world();
    assert_eq!([1, 2, 3].map(|other| world.are_allies(PlayerId(0), PlayerId(other))), [true, false, false]);
    let [first, second] = [0, 1].map(|player| world.view(Viewer::Player(PlayerId(player)), 0).fog.unwrap());
    assert!(first == second && first.explored.iter().count() > first.visible.iter().count());
}

#[test]
#[ignore = "needs the corpus"]
fn saves_on_the_real_tables_keep_their_units_items_and_purses_and_play_on() {
    let folder = PathBuf::from(std::env::var_os("GRAVEFIRE_CORPUS").unwrap()).join("../release-1");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let (mut opened, mut compared) = (0, 0);
    for path in paths.filter(|path| StoredKind::of(path) == Some(StoredKind::Save)) {
        let mut game = load(&path);
        let (world, listed) = (game.world(), path.with_added_extension("txt"));
        let line = |player: PlayerId| {
            let units = world.units().filter(|unit| unit.owner() == player && unit.is_alive());
            let with_items = |unit: &Unit| -> Vec<_> {
                unit.items().map(|(_, item)| world.item(item).unwrap().kind).chain([unit.kind()]).collect()
            };
            let mut words: Vec<String> = units.flat_map(with_items).map(|kind| kind.to_string()).collect();
            words.sort();
            let purse = world.player_view(player);
            format!("{} {} {}\n", purse.gold, purse.lumber, words.join(" "))
        };
        if listed.exists() {
            assert_eq!(PLAYERS.map(line).concat(), std::fs::read_to_string(listed).unwrap());
            compared += 1;
        }
        for _ in 0..60 {
            game.world().audit().unwrap();
            run(&mut game, 20);
        }
        opened += 1;
    }
    assert!(opened >= 4 && compared >= 1);
}
