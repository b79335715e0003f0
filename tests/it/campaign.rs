//! Two tiny levels: the first hands its hero on to the second.

use gravefire_base::PlayerId;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_formats::FileSource;
use gravefire_formats::archive::ArchiveBuilder;
use gravefire_formats::map::{InfoFile, PlayerSlot};
use gravefire_net::Occupant;
use gravefire_protocol::Viewer;
use gravefire_server::campaign::{SavedCache, open_next_level, saved_caches};
use gravefire_server::files::*;
use gravefire_server::hosting::new_lobby;
use gravefire_server::{About, Match, PlayableMap, Replay, Verdict, open_data};
use gravefire_starter::Starter;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FIRST: &str = r#"
function main()
    InitBlizzard()
    local hero, cache = CreateUnit(Player(0), FourCC("Udea"), 0, 0, 0), InitGameCache("Story.w3v")
    SetHeroLevel(hero, 3, false)
    SelectHeroSkill(hero, FourCC("AUdc"))
    UnitAddItemById(hero, FourCC("phea"))
    StoreUnit(cache, "one", "hero", hero)
    StoreInteger(cache, "one", "graves", 7)
    SaveGameCache(cache)
    StoreInteger(cache, "one", "graves", 8)
    SetNextLevelBJ("Maps\\Story\\TWO.w3m")
    CustomVictoryBJ(Player(0), true, true)
end
"#;

/// It tells what it found in pink, and then names a level that is not there.
const SECOND: &str = r#"
function main()
    InitBlizzard()
    assert(ReloadGameCachesFromDisk())
    local cache = InitGameCache("story.w3v")
    local hero = RestoreUnit(cache, "one", "hero", Player(0), 0, 0, 0)
    if not hero then return print("nobody") end
    DisplayTimedTextToPlayer(Player(0), 0, 0, 1000, ("|cffff60ffLEVEL %d SKILL %d GRAVES %d POTION %s"):format(
        GetHeroLevel(hero), GetUnitAbilityLevel(hero, FourCC("AUdc")), GetStoredInteger(cache, "one", "graves"),
        GetItemTypeId(UnitItemInSlot(hero, 0)) == FourCC("phea")))
    TriggerSleepAction(0.5)
    SetNextLevelBJ("three.w3x")
    CustomVictoryBJ(Player(0), true, false)
end
"#;

const FOUND: &str = "|cffff60ffLEVEL 3 SKILL 1 GRAVES 7 POTION true";

fn write_level(path: &Path, script: &str, seats: u32) {
    let players = (0..seats).map(|number| PlayerSlot { number, ..PlayerSlot::default() }).collect();
    let name = path.file_stem().unwrap().to_string_lossy().into();
    let info = InfoFile { version: 31, name, tileset: b'V', players, ..InfoFile::default() };
    let ground = Starter.read(&r"Maps\Gravefire\Village.w3x\war3map.w3e".into()).unwrap().unwrap().bytes;
    let archive = ArchiveBuilder::default().with("war3map.w3i", info.to_bytes()).with("war3map.w3e", ground);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, archive.with("war3map.lua", script).build().unwrap()).unwrap();
}

/// Gives the first level's path.
pub fn write_campaign(home: &Path) -> PathBuf {
    write_level(&home.join("story/two.w3x"), SECOND, 1);
    write_level(&home.join("story/one.w3x"), FIRST, 1);
    home.join("story/one.w3x")
}

fn files() -> FileStack {
    open_data(&[]).unwrap()
}

fn open(path: &Path) -> (PlayableMap, About) {
    let playable = PlayableMap::open(path, &files(), FireMode::Standard).unwrap();
    let about = About::new("level", &playable.files, Some(PlayerId(0)));
    (playable, about)
}

/// The first seat has a person, and each other a computer.
fn start(playable: &PlayableMap, teams: &[u8], caches: Vec<SavedCache>) -> Match {
    let mut lobby = new_lobby(playable);
    lobby.arrange(&"Red".into(), gravefire_net::Request::Sit(PlayerId(0))).unwrap();
    lobby.slots[1..].iter_mut().for_each(|slot| slot.occupant = Occupant::Computer("easy".into()));
    lobby.slots.iter_mut().zip(teams).for_each(|(slot, &team)| slot.team = team);
    playable.custom.as_ref().unwrap().start(playable, &lobby.slots, 1, BTreeMap::new(), caches).unwrap()
}

fn shown(game: &Match) -> Vec<String> {
    game.world().view(Viewer::Player(PlayerId(0)), 0).screen.messages.iter().map(|it| it.text.to_string()).collect()
}

#[test]
fn the_next_level_gets_the_saved_cache_and_its_saves_and_replays_need_no_file() {
    let home = tempfile::tempdir().unwrap();
    let (first, about) = open(&write_campaign(home.path()));
    let (game, folder) = (start(&first, &[], Vec::new()), CacheFolder::within(&home.path().join("caches"), &about));
    CacheWatcher::new(folder.clone(), Vec::new()).write_changed(&game).unwrap();
    let (kept, faults) = folder.read();
    assert!(faults.is_empty() && kept.len() == 1 && kept == saved_caches(game.world()));

    let second = open_next_level(r"Maps\Story\TWO.w3m", &about, &files(), FireMode::Standard).unwrap();
    assert_eq!(shown(&start(&second, &[], Vec::new())), ["nobody"]);
    let (mut game, replay) = (start(&second, &[], kept), home.path().join("two.gfreplay"));
    assert_eq!(shown(&game), [FOUND]);

    std::fs::remove_dir_all(home.path().join("caches")).unwrap();
    game.record(&replay, &about).unwrap();
    let mut resumed = game.save(&about).unwrap().resume().unwrap();
    for _ in 0..20 {
        game.step();
        resumed.step();
    }
    game.finish_recording().unwrap();
    assert_eq!(resumed.world().hash(), game.world().hash());
    assert_eq!(saved_caches(resumed.world()), saved_caches(game.world()));
    assert!(matches!(Replay::open(&replay).unwrap().verify(&mut |_| {}).unwrap(), Verdict::Same { .. }));
    // What a match only brought along is not written, or an old save would undo later levels.
    CacheWatcher::new(folder.clone(), saved_caches(resumed.world())).write_changed(&resumed).unwrap();
    assert_eq!(folder.read().0, []);
}

#[test]
fn a_levels_name_never_leads_out_of_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let ((_, about), outside) = (open(&write_campaign(home.path())), home.path().join("outside.w3x"));
    write_level(&outside, SECOND, 1);
    write_level(&home.path().join("story/broken.w3x"), "function main(", 1);
    let refusal = |name: &str| open_next_level(name, &about, &files(), FireMode::Standard).err().unwrap().to_string();
    for name in ["three.w3x", "../outside.w3x", r"..\outside.w3x", outside.to_str().unwrap(), "..", ""] {
        let refusal = refusal(name);
        assert!(refusal.contains(&format!("{name}, is not found")) && refusal.ends_with("story."), "{refusal}");
    }
    assert!(refusal("broken.w3x").contains("war3map.lua:1"), "{}", refusal("broken.w3x"));
    assert!(refusal(r"Maps\Gravefire\(2)BarrowFord.w3x").contains("has no script"));
}

#[test]
fn a_cache_stays_in_its_folder_and_one_that_is_too_large_or_damaged_is_reported() {
    let script = r#"function main()
        for name, size in pairs({ ["../../small"] = 10, large = 2000000 }) do
            local cache = InitGameCache(name)
            StoreString(cache, "m", "k", ("x"):rep(size))
            SaveGameCache(cache)
        end
    end"#;
    let home = tempfile::tempdir().unwrap();
    write_level(&home.path().join("My Story/one.w3x"), script, 1);
    let (level, about) = open(&home.path().join("My Story/one.w3x"));
    let (game, folder) = (start(&level, &[], Vec::new()), CacheFolder::within(&home.path().join("caches"), &about));
    let mut watcher = CacheWatcher::new(folder.clone(), Vec::new());
    assert!(watcher.write_changed(&game).unwrap_err().cause.contains("`large` is over 1 MiB"));
    watcher.write_changed(&game).unwrap();

    let file = home.path().join("caches/folder-mystory/file-..%2F..%2Fsmall.gfcache");
    let whole = std::fs::read(&file).unwrap();
    for length in 0..whole.len() {
        std::fs::write(&file, &whole[..length]).unwrap();
        let (caches, faults) = folder.read();
        assert!(caches.is_empty() && faults[0].cause.contains("`../../small` is damaged"), "{length}");
    }
}

#[test]
fn without_custom_forces_a_players_team_is_the_lobbys() {
    let script = "function config() for number = 0, 2 do SetPlayerTeam(Player(number), 9) end end
        function main() print(GetPlayerTeam(Player(0)), GetPlayerTeam(Player(1)), GetPlayerTeam(Player(2))) end";
    let home = tempfile::tempdir().unwrap();
    write_level(&home.path().join("teams.w3x"), script, 3);
    assert_eq!(shown(&start(&open(&home.path().join("teams.w3x")).0, &[2, 0, 2], Vec::new())), ["2 0 2"]);
}
