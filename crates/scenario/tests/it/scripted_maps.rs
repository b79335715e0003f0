//! Real maps, started by their own scripts. What each must do was read from its script by a model, and was not seen in
//! the game.

use crate::rules::{assert_holds, real_tables};
use crate::saves::assert_continues;
use crate::{starter, tell};
use gravefire_base::Random;
use gravefire_data::fire::FireMode;
use gravefire_scenario::{Detail, Format, Scenario};
use std::path::{Path, PathBuf};

fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("GRAVEFIRE_CORPUS").expect("GRAVEFIRE_CORPUS names the folder of real files"))
        .join(path)
}

fn scenario(map: &Path, text: &str) -> Scenario {
    let files = starter().with(real_tables("2.0.3").layers()[0].clone());
    let text = format!("map = '{}'\nscript = true\n{text}", map.display());
    Scenario::from_text(&map.display().to_string(), &text, &files, FireMode::Standard).unwrap()
}

fn check(name: &str, text: &str) {
    assert_holds(&scenario(&corpus(&format!("scripted/{name}.w3x")), text));
}

#[test]
#[ignore = "needs the corpus"]
fn tv_fight_pays_everyone_sends_waves_and_gives_a_hero() {
    check(
        "tv-fight",
        r#"seats = [{ player = 0 }, { player = 10, computer = true }, { player = 11, computer = true }]
        step = [{ time = 5, order = "move", matching = { type = "npig", player = 0 }, point = [5056, -960] }]
        expect = [
          { time = 0, players = { number = 0, gold = 500, lumber = 150 } },
          { time = 0, units = { player = 0 } },
          { time = 2, text = "Izaberite heroja", seen_by = 0 },
          { time = 20, units = { type = "Udre", player = 0, x = [3840, 4416], y = [-3424, -2784] } },
          { time = 20, text = "je poginuo", count = 0 },
          { time = 55, players = { number = 0, gold = 515 } },
          { time = 55, players = { number = 1, gold = 15 } },
          { time = 59.9, units = { type = "nrog" }, count = 0 },
          { time = 60, units = { type = "nrog", player = 10 }, count = 15 },
          { time = 60, units = { type = "nska", player = 11 }, count = 15 },
          { time = 80, units = { type = "uskm", player = 11 }, count = 6 },
        ]"#,
    );
}

#[test]
#[ignore = "needs the corpus"]
fn footmen_frenzy_spawns_for_the_seated_and_lets_a_lone_player_win() {
    check(
        "footmen-frenzy",
        r#"seats = [{ player = 0 }, { player = 3, computer = true }]
        step = [{ time = 61, grant = 3, gold = 7 }, { time = 62, chat = "-dorla" }]
        expect = [
          { time = 0, players = { gold = 2000 }, count = 2 },
          { time = 0, units = { type = "hbar", stage = "alive" }, count = 2 },
          { time = 7, units = { type = "hfoo" }, count = 0 },
          { time = 60, units = { type = "hfoo", player = 3 }, count = 7 },
          { time = 61, players = { number = 3, gold = 2007, fate = "playing" } },
          { time = 63, players = { number = 3, gold = 2000 } },
        ]"#,
    );
    check(
        "footmen-frenzy",
        r#"seats = [{ player = 0 }]
        expect = [{ time = 9, players = { fate = "won" }, count = 0 }, { time = 10.5, players = { number = 0, fate = "won" } }]"#,
    );
}

#[test]
#[ignore = "needs the corpus"]
fn warcraft_maul_takes_a_vote_and_sends_its_first_wave() {
    check(
        "warcraft-maul",
        r#"seats = [{ player = 0, name = "Red" }, { player = 13, computer = true }]
        step = [{ time = 2, click = "Medium" }, { time = 3, chat = "-air" }]
        expect = [
          { time = 0, players = { number = 0, gold = 100, lumber = 1 } },
          { time = 1.5, units = { type = "e00C", player = 0, x = -1920 }, count = 5 },
          { time = 2, text = "Red voted for: Medium" },
          { time = 3, text = "Air: 5 / 15 / 20 / 25 / 30" },
          { time = 11.5, text = "Difficulty was set to Medium (200%)." },
          { time = 89, units = { type = "u006" }, count = 0 },
          { time = 91, text = "Level 1 - Wisp" },
          { time = 100, units = { type = "u006", player = 13 }, count = 40 },
        ]"#,
    );
}

#[test]
#[ignore = "needs the corpus"]
fn zombie_kino_sends_fifty_zombies() {
    check(
        "zombie-kino",
        r#"expect = [
          { time = 0, units = { type = "H002" }, count = 4 },
          { time = 5.5, units = { player = 4 }, count = 0 },
          { time = 8, units = { type = "nzom", player = 4, armor = 41 }, count = 50 },
          { time = 8, units = { type = "o000" }, count = 0 },
        ]"#,
    );
}

#[test]
#[ignore = "needs the corpus"]
fn dotf_starts_from_its_hook_and_hears_chat() {
    check(
        "dotf",
        r#"seats = [{ player = 0 }, { player = 10, computer = true }]
        step = [{ time = 2, chat = "-swap" }, { time = 3, chat = "-cam 100" }]
        expect = [
          { time = 0.9, units = { type = "U000" }, count = 0 },
          { time = 1, units = { type = "U000", player = 0, x = 352, y = -5088, items = ["I000"] } },
          { time = 1, units = { type = "e001", player = 10 } },
          { time = 2, units = { type = "E002", player = 0 } },
          { time = 3, text = "Setting camera to 100.0% distance" },
        ]"#,
    );
}

#[test]
#[ignore = "needs the corpus"]
fn samuro_wars_chooses_its_mode_when_nobody_votes() {
    check(
        "samuro-wars",
        r#"seats = [{ player = 0 }]
        expect = [
          { time = 0, units = { type = "O000", player = 0, x = 10400, y = -15072, facing = 90 } },
          { time = 7.5, text = "was chosen", count = 0 },
          { time = 8.5, text = "Team vs Team mode was chosen by voting" },
        ]"#,
    );
}

#[test]
#[ignore = "needs the corpus"]
fn a_ladder_map_starts_by_its_script_and_the_computer_plays() {
    let text = r#"seats = [{ player = 0 }, { player = 1, computer = true }]
        expect = [
          { time = 0, players = { gold = 500, lumber = 150, food_used = 5 }, count = 2 },
          { time = 60, players = { number = 1, gold_mined = [100, 900], units_trained = [1, 9] } },
        ]"#;
    assert_holds(&scenario(&corpus("maps/1v1_EchoIsles_v2.2@1051.w3x"), text));
}

/// `make soak` plays each for longer.
#[test]
#[ignore = "needs the corpus"]
fn sweep_every_custom_map_goes_on_from_a_save_with_four_people() {
    let seconds = if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 120 } else { 3 };
    let text = format!(
        "duration = {seconds}\nseats = [{{ player = 0 }}, {{ player = 1 }}, {{ player = 2 }}, {{ player = 3 }}]"
    );
    let listed = corpus("scripted").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let others = ["maps/Forest_Defense_0.18w.w3x", "maps/Jurassic Park Survival EE v6.4.w3x"].map(corpus);
    let maps: Vec<PathBuf> =
        listed.filter(|path| path.extension().is_some_and(|ending| ending == "w3x")).chain(others).collect();
    assert_eq!(maps.len(), 17);
    for map in maps {
        let scenario = scenario(&map, &text);
        let (_, story) = tell(&scenario, Format::Text, Detail::Events);
        // That one defeats the local player alone, unless its author is playing.
        assert_eq!(
            story.contains("would drop that player"),
            map.ends_with("island-troll-tribes.w3x"),
            "{}",
            map.display()
        );
        assert_continues(&scenario, 1, &mut Random::new(1));
    }
}
