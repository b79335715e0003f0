//! The starter set's rules as a whole: complete in themselves, and true to the stock tables and the ladder maps.

use crate::rules::real_tables;
use crate::starter;
use gravefire_base::ObjectId;
use gravefire_data::fire::FireMode;
use gravefire_data::map::Map;
use gravefire_data::rules::ItemType;
use gravefire_data::tables::Record;
use gravefire_data::{ObjectKind, Rules, Tables};
use std::collections::BTreeSet;
use std::path::Path;

const KINDS: [ObjectKind; 4] = [ObjectKind::Unit, ObjectKind::Ability, ObjectKind::Upgrade, ObjectKind::Item];
/// The fields that list what a type offers, with the table that their ids are in.
const OFFERS: [(&str, ObjectKind); 7] = [
    ("Builds", ObjectKind::Unit),
    ("Trains", ObjectKind::Unit),
    ("Upgrade", ObjectKind::Unit),
    ("Sellunits", ObjectKind::Unit),
    ("Researches", ObjectKind::Upgrade),
    ("Sellitems", ObjectKind::Item),
    ("Makeitems", ObjectKind::Item),
];

fn rules() -> Rules {
    gravefire_abilities::read_rules(Tables::load(&starter()).unwrap(), FireMode::Standard).unwrap()
}

/// Those types are outside melee, and are kept short.
fn wears_a_stand_in(row: &Record) -> bool {
    row.word("file").is_some_and(|file| file.starts_with(r"Gravefire\Generic"))
}

#[test]
fn every_row_has_a_name_and_every_tooltip_is_filled_in() {
    let (rules, mut faults) = (rules(), Vec::new());
    for kind in ObjectKind::ALL.into_iter().filter(|kind| KINDS.contains(kind) || *kind == ObjectKind::Buff) {
        for (id, row) in rules.tables.all(kind) {
            let texts = ["Name", "Ubertip", "Researchubertip", "Unubertip", "Buffubertip"];
            let texts = (1..=3).flat_map(|level| texts.map(|field| rules.tooltip(kind, id, field, level))).flatten();
            faults.extend(texts.filter(|text| text.contains(['<', '`'])).map(|text| format!("{id}: {text}")));
            faults.extend(row.word("Name").is_none().then(|| format!("{id} has no name")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn all_that_is_offered_or_required_has_a_name_and_what_is_offered_a_tooltip_and_an_icon() {
    let (rules, mut faults) = (rules(), Vec::new());
    for (id, row) in KINDS.into_iter().flat_map(|kind| rules.tables.all(kind)) {
        let listed = |field: &str| row.ids(field).unwrap();
        for (field, kind) in OFFERS {
            let is_whole = |&offer: &ObjectId| {
                rules.label_in(kind, offer, 1).is_some_and(|label| label.icon.is_some() && label.description.is_some())
            };
            faults.extend(listed(field).into_iter().filter(|it| !is_whole(it)).map(|it| format!("{id} offers {it}")));
        }
        let needs = ["Requires", "Requires1", "Requires2"].into_iter().flat_map(listed);
        let unnamed = needs.filter(|&need| rules.label(need, 0).name == need.to_string());
        faults.extend(unnamed.map(|need| format!("{id} requires {need}")));
        let abilities = ["abilList", "heroAbilList"].into_iter().flat_map(listed);
        faults.extend(abilities.filter(|&it| rules.abilities.get(it).is_none()).map(|it| format!("{id} has {it}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_race_can_reach_a_shop_a_flyer_and_four_heroes() {
    let rules = rules();
    assert_eq!(rules.constants.economy.races.len(), 4);
    for race in &rules.constants.economy.races {
        let (mut reached, mut waiting) = (BTreeSet::new(), race.units.clone());
        while let Some(unit) = waiting.pop() {
            if let Some(unit) = rules.units.get(unit).filter(|_| reached.insert(unit)) {
                waiting.extend(rules.offers(unit).map(|offer| offer.id));
            }
        }
        let rows = || reached.iter().filter_map(|&id| rules.tables.get(ObjectKind::Unit, id));
        let having = |field: &str| rows().filter(|row| row.word(field).is_some()).count();
        assert_eq!([having("heroAbilList"), having("Makeitems")], [4, 1], "{}", race.name);
        assert!(rows().any(|row| row.word("movetp") == Some("fly")), "{}", race.name);
    }
}

#[test]
fn the_random_drops_of_a_ladder_map_have_items_to_choose_from() {
    let rules = rules();
    for (class, levels) in [(b'i', b'1'..=b'6'), (b'j', b'2'..=b'6'), (b'k', b'1'..=b'2'), (b'l', b'7'..=b'8')] {
        for request in levels.map(|level| ObjectId([b'Y', class, b'I', level])) {
            assert!(rules.items.all().iter().filter(|item| item.answers(request)).count() >= 3, "{request}");
        }
    }
}

/// The fields that must be there wherever the stock row has them. A field that ends in `#` is one for each level.
fn needed_fields(kind: ObjectKind, row: &Record) -> Vec<String> {
    let (fields, numbers): (&str, Vec<u32>) = match kind {
        ObjectKind::Unit => (
            "level goldcost lumbercost fused fmade bldtm HP regenHP manaN mana0 regenMana STR AGI INT STRplus AGIplus \
             INTplus def defUp defType spd movetp turnRate collision sight nsight deathType death castpt castbsw \
             bountydice bountysides bountyplus abilList heroAbilList upgrades Builds Trains Researches Sellunits \
             Sellitems Makeitems targs# rangeN# atkType# weapTp# cool# dice# sides# dmgplus# dmgpt# backSw# Farea# \
             Harea# Qarea# Hfact# Qfact# damageLoss# spillDist#",
            [1, 2].into_iter().filter(|weapon| row.count("weapsOn").unwrap() & weapon != 0).collect(),
        ),
        ObjectKind::Ability => {
            ("code levels Cast# Dur# Cool# Cost# Rng# DataA# DataB#", (1..=row.count("levels").unwrap()).collect())
        }
        ObjectKind::Upgrade => (
            "maxlevel goldbase goldmod lumberbase lumbermod timebase timemod Requires effect# base# mod# code#",
            vec![1, 2, 3, 4],
        ),
        _ => ("class Level abilList uses perishable powerup pickRandom goldcost lumbercost stockMax", Vec::new()),
    };
    let each = |field: &str| match field.strip_suffix('#') {
        Some(stem) => numbers.iter().map(|number| format!("{stem}{number}")).collect(),
        None => vec![field.to_owned()],
    };
    fields.split_whitespace().flat_map(each).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn every_number_and_list_of_the_starter_set_is_the_stock_one() {
    let [ours, stock] = [starter(), real_tables("1.27.1")].map(|files| Tables::load(&files).unwrap());
    let (mut compared, mut newer, mut different) = (0, 0, BTreeSet::new());
    for kind in KINDS {
        for (id, row) in ours.all(kind) {
            let Some(theirs) = stock.get(kind, id) else {
                newer += 1;
                continue;
            };
            let numbers = row.fields().map(|(field, _)| field).filter(|field| matches!(row.number(field), Ok(Some(_))));
            let needed = if wears_a_stand_in(row) { Vec::new() } else { needed_fields(kind, row) };
            // How a type looks is our own, and so is where on its model a missile starts.
            let is_art = |field: &&str| ["modelscale", "scale", "red", "green", "blue", "launchz"].contains(field);
            for field in numbers.filter(|field| !is_art(field)).chain(needed.iter().map(String::as_str)) {
                compared += 1;
                let is_same = match (row.amount(field), theirs.amount(field)) {
                    (Ok(ours), Ok(theirs)) => (ours - theirs).abs() < 1e-4,
                    // The stock orc worker lists a building that no table has.
                    _ => row.words(field).eq(theirs.words(field).filter(|&word| word != "orbr")),
                };
                different.extend((!is_same).then(|| format!("{id} {field}")));
            }
        }
    }
    assert!(compared > 40_000 && newer < 30, "{compared} fields, and {newer} rows of later patches");
    assert_eq!(different, BTreeSet::new());
}

#[test]
#[ignore = "needs the corpus"]
fn the_ladder_maps_place_and_drop_nothing_that_the_starter_set_lacks() {
    let (corpus, files, rules) = (std::env::var_os("GRAVEFIRE_CORPUS").unwrap(), starter(), rules());
    for name in ["1v1_EchoIsles_v2.2@1051.w3x", "(2)Ponds_v1.4.w3x", "(4)Shattered Exile 2.0.w3x"] {
        let map = Map::find(&Path::new(&corpus).join("maps").join(name), &files).unwrap();
        let loaded = map.load(&files).unwrap();
        let gaps: Vec<_> = loaded.gaps.iter().filter(|gap| !gap.items.is_empty()).collect();
        assert!(gaps.is_empty(), "{name}: {gaps:?}");
        let mut types = loaded.tables.all(ObjectKind::Unit);
        assert!(types.all(|(id, row)| !wears_a_stand_in(row) || rules.units.get(id).is_some()), "{name}");
        for unit in map.units().unwrap().unwrap().units {
            assert!(
                !loaded.tables.get(ObjectKind::Unit, unit.id).is_some_and(|row| wears_a_stand_in(row)),
                "{}",
                unit.id
            );
            for (drop, _) in unit.drops.sets.concat().into_iter().filter(|(drop, _)| drop.0 != [0; 4]) {
                let is_known = loaded.tables.get(ObjectKind::Item, drop).is_some()
                    || rules.items.all().iter().any(|item| item.answers(ItemType::of_any_class(drop)));
                assert!(is_known, "{name}: {drop}");
            }
        }
    }
}

/// A field id that is missing here would lose a map's change of that field for anyone with no install.
#[test]
#[ignore = "needs the corpus"]
fn every_stock_field_id_is_known() {
    use gravefire_formats::{FileSource, GamePath, slk::Table};
    for name in ["Unit", "Ability", "AbilityBuff", "Upgrade"] {
        let [ours, stock] = [starter(), real_tables("2.0.3")].map(|files| {
            let file = files.read(&GamePath::new(&format!(r"Units\{name}MetaData.slk"))).unwrap().unwrap();
            let table = Table::read(&file.bytes).unwrap();
            let field = table.columns.iter().position(|column| column == "field").unwrap();
            let rows = table.rows.iter().filter(|row| !["", "Data"].contains(&row[field].as_str()));
            rows.map(|row| row[0].clone()).collect::<BTreeSet<_>>()
        });
        assert!(stock.len() > 20, "{name}");
        assert_eq!(stock.difference(&ours).collect::<Vec<_>>(), [""; 0], "{name}");
    }
}
