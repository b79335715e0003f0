//! Random groups, item tables, loadouts and tech limits.

use super::*;
use crate::board::{Loadout, PlayerTech};
use gravefire_base::PlayerId;

fn unit(kind: &str) -> UnitRecord {
    UnitRecord::new(id(kind), 12, Vec2::ZERO)
}

fn map_with(tech_and_tables: TechAndTables, units: Vec<UnitRecord>) -> MemoryFiles {
    blank_map()
        .with("war3map.w3i", InfoFile { version: 39, tech_and_tables, ..info() }.to_bytes())
        .with("war3mapUnits.doo", UnitFile { units }.to_bytes_in(PATCH_3_VERSION))
}

fn kinds(map: &LoadedMap) -> Vec<String> {
    map.board.units.iter().map(|unit| unit.kind.to_string()).collect()
}

#[test]
fn members_of_a_random_group_take_their_columns_of_its_likeliest_row() {
    let row = |chance, ids: [&str; 4]| (chance, ids.map(id).to_vec());
    let rows = vec![row(30, ["hfoo", "hfoo", "hfoo", "ratf"]), row(70, ["hpea", "hfoo", "\0\0\0\0", "ratf"])];
    let random_groups = vec![RandomGroup { number: 0, rows: Vec::new() }, RandomGroup { number: 5, rows }];
    let member = |(kind, group, column)| UnitRecord { group: Some(GroupColumn { group, column }), ..unit(kind) };
    let members = [
        ("uDNR", 5, 0),
        ("bDNR", 5, 1),
        ("uDNR", 5, 2),
        ("iDNR", 5, 3),
        ("uDNR", 0, 0),
        ("hfoo", 5, 0),
        ("uDNR", 1, 0),
    ];
    let map = load(map_with(TechAndTables { random_groups, ..Default::default() }, members.map(member).to_vec()));
    assert_eq!(kinds(&map), ["hpea", "hfoo", "hfoo", "uDNR"]);
    assert_eq!(map.board.items.iter().map(|item| item.choices.clone()).collect::<Vec<_>>(), [[(id("ratf"), 100)]]);
    assert!(map.warnings[0].ends_with("lacks these random groups, or a column of them: 1"), "{:?}", map.warnings);
}

#[test]
fn a_request_for_any_creep_or_building_goes_by_level_and_tileset() {
    let table = "id level tilesets hostilePal nbrandom isbldg
        nicy 1 N 1 0 0\n nlow 1 A,L 1 0 0\n ntop 9 * 1 0 0\n nsho 0 * 0 1 1\n nman 1 * 0 0 0";
    let any_of_level_9 = UnitRecord { choices: vec![(id("YYU9"), 100)], ..unit("uDNR") };
    let files = map_with(TechAndTables::default(), vec![unit("uDNR"), unit("uDNR"), any_of_level_9, unit("bDNR")]);
    assert_eq!(kinds(&load(files.with(r"Units\UnitBalance.slk", slk(table)))), ["nlow", "nlow", "ntop", "nsho"]);
}

#[test]
fn units_and_destructables_drop_from_item_tables() {
    let sets = vec![vec![(id("ratf"), 60)], vec![(id("YiI2"), 100)]];
    let item_tables = vec![ItemTable { number: 3, sets: sets.clone() }];
    let table = |number| Drops { table: Some(number), sets: Vec::new() };
    let units = [3, 0].map(|number| UnitRecord { drops: table(number), ..unit("hfoo") }).to_vec();
    let doodads =
        ["LRrk", "LTg1"].map(|kind| DoodadRecord { drops: table(3), ..DoodadRecord::new(id(kind), Vec2::ZERO) });
    let doodads = DoodadFile { doodads: doodads.to_vec(), cliff_doodads: Vec::new() }.to_bytes_in(PATCH_3_VERSION);
    let map = load(map_with(TechAndTables { item_tables, ..Default::default() }, units).with("war3map.doo", doodads));
    assert_eq!((&map.board.units[0].drops, map.board.units[1].drops.len()), (&sets, 0));
    assert_eq!(map.board.prop_drops, [(1, sets)].into());
    assert!(map.warnings[0].ends_with("so they drop nothing: 0"), "{:?}", map.warnings);
}

#[test]
fn a_large_item_table_with_many_users_is_refused() {
    let item_tables = vec![ItemTable { number: 0, sets: vec![vec![(id("ratf"), 1); 1000]; 100] }];
    let units = vec![UnitRecord { drops: Drops { table: Some(0), sets: Vec::new() }, ..unit("hfoo") }; 1000];
    let map = Map::from_files(map_with(TechAndTables { item_tables, ..Default::default() }, units)).unwrap();
    assert!(map.load(&game()).err().unwrap().cause.ends_with("pass the limit of 1000000 entries"));
}

#[test]
fn a_placed_hero_keeps_its_items_skills_and_attributes() {
    let ability = |(kind, active, level)| AbilitySetting { id: id(kind), active, level };
    let hero = UnitRecord {
        inventory: vec![(4, id("ratf")), (0, id("zzzz")), (6, id("ratf"))],
        abilities: [("Acan", false, 2), ("Arai", false, 0), ("AHzz", false, 1)].map(ability).to_vec(),
        hero_attributes: [0, 40, 0],
        ..unit("hpea")
    };
    let map = load(map_with(TechAndTables::default(), vec![unit("sloc"), unit("hfoo"), hero]));
    let loadout = Loadout {
        items: [(4, id("ratf"))].into(),
        skills: [(id("Acan"), 2)].into(),
        active: [(id("Arai"), false)].into(),
        attributes: [None, Some(40), None],
    };
    assert_eq!(map.board.loadouts, [(1, loadout)].into());
    assert!(matches!(&map.warnings[..], [item, skill] if item.ends_with("zzzz") && skill.ends_with("AHzz")));
}

#[test]
fn tech_settings_reach_the_players_that_they_name() {
    use Availability::{Available, Researched, Unavailable};
    let upgrade = |(level, availability)| UpgradeSetting { players: 0b110, id: id("Rusl"), level, availability };
    let tech_and_tables = TechAndTables {
        upgrades: [(4, Unavailable), (1, Researched), (0, Researched), (2, Available), (3, Unavailable)]
            .map(upgrade)
            .to_vec(),
        disabled_tech: ["hfoo", "Acan"].map(|kind| DisabledTech { players: 0b110, id: id(kind) }).to_vec(),
        ..Default::default()
    };
    let expected = PlayerTech {
        max_allowed: [(id("hfoo"), 0), (id("Rusl"), 3)].into(),
        researched: [(id("Rusl"), 2)].into(),
        disabled_abilities: vec![id("Acan")],
    };
    assert_eq!(load(map_with(tech_and_tables, Vec::new())).board.tech, [(PlayerId(1), expected)].into());
}
