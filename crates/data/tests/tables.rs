//! Layers of tables, their origins, and the typed rules read from them.

use gravefire_base::{Millis, ObjectId};
use gravefire_data::fire::FireMode;
use gravefire_data::rules::{ArmorType, AttackType};
use gravefire_data::tables::{FieldChange, ObjectChange};
use gravefire_data::{FileStack, ObjectKind, Origin, Rules, Tables};
use gravefire_formats::slk::Table;
use gravefire_formats::source::MemoryFiles;
use std::sync::Arc;

const BALANCE: &str = r"Units\UnitBalance.slk";
const MISC: &str = "[Misc]\nDecayTime=2\nBoneDecayTime=88\nStructureDecayTime=30\nDissipateTime=3\n\
                    SpellCastRangeBuffer=300\nAttackHalfAngle=.5\nFollowRange=300\nDayLength=480\nDayHours=24\nDawn=6\nDusk=18\n";

fn id(text: &str) -> ObjectId {
    text.parse().unwrap()
}

/// Rows of cells separated by spaces, the first being the header.
fn slk(rows: &[&str]) -> String {
    let mut rows = rows.iter().map(|row| row.split(' ').map(str::to_owned).collect());
    Table { columns: rows.next().unwrap(), rows: rows.collect() }.to_slk()
}

fn load(layers: impl IntoIterator<Item = MemoryFiles>) -> Tables {
    let constants =
        FileStack::default().with(Arc::new(MemoryFiles::new("constants").with(r"Units\MiscData.txt", MISC)));
    Tables::load(&layers.into_iter().fold(constants, |stack, layer| stack.with(Arc::new(layer)))).unwrap()
}

fn field(tables: &Tables, kind: ObjectKind, object: &str, name: &str) -> (String, String) {
    let field = tables.get(kind, id(object)).unwrap().field(name).unwrap();
    (field.text.to_string(), field.origin.to_string())
}

#[test]
fn a_higher_layer_wins_field_by_field_and_its_blanks_count() {
    let low = MemoryFiles::new("low").with(BALANCE, slk(&["id HP def spd", "hfoo 1 2 3", "Hfoo 7 7 7", "total 9 9 9"]));
    let high = MemoryFiles::new("high").with(BALANCE, slk(&["whatever hp DEF", "hfoo 4 4", "hfoo 5 -"]));
    let tables = load([low, high]);
    let seen = ["HP", "def", "spd"].map(|name| field(&tables, ObjectKind::Unit, "hfoo", name));
    let from = |value: &str, layer: &str| (value.to_owned(), format!("{layer}: {BALANCE}"));
    assert_eq!(seen, [from("5", "high"), from("", "high"), from("3", "low")]);
    assert_eq!(tables.id_names(ObjectKind::Unit).collect::<Vec<_>>(), ["Hfoo", "hfoo"]);
}

#[test]
fn a_repeated_key_keeps_its_first_value_unless_it_is_a_list() {
    let profile = "[hfoo]\nArt=a\nRequires=hbar\nfile=plain\nfile:hd=new\nfile:sd=old\n[hfoo]\nART=b\nRequires=hbla\n";
    let files =
        MemoryFiles::new("game").with(BALANCE, slk(&["id HP", "hfoo 1"])).with("units/humanunitfunc.txt", profile);
    let tables = load([files.with(r"Units\MiscGame.txt", "[Misc]\nDecayTime=5\nDecayTime=6")]);
    assert_eq!(
        ["Art", "Requires", "file"].map(|name| field(&tables, ObjectKind::Unit, "hfoo", name).0),
        ["a", "hbar,hbla", "old"]
    );
    assert_eq!(tables.misc.time("DecayTime"), Ok(Millis(5000)));
    assert_eq!(tables.warnings, [r"game: Units\MiscGame.txt:3: `DecayTime` is set twice; the first value counts"]);
}

#[test]
fn reign_of_chaos_columns_get_their_later_names() {
    let table = slk(&["alias targs Data11 Data23", "Arai dead 2 uske"]);
    let tables = load([MemoryFiles::new("old").with(r"Units\AbilityData.slk", table)]);
    assert_eq!(
        ["targs2", "DataA1", "DataC2"].map(|name| field(&tables, ObjectKind::Ability, "Arai", name).0),
        ["dead", "2", "uske"]
    );
}

#[test]
fn a_copy_starts_from_its_base_as_it_was_or_from_another_copy() {
    let mut tables = load([MemoryFiles::new("game").with(BALANCE, slk(&["id HP def", "hfoo 1 1"]))]);
    let origin = Arc::new(Origin::new("map", None));
    let change = |object: &str, base: Option<&str>, name: &str| {
        let fields = vec![FieldChange { name: name.into(), value: "9".into(), origin: origin.clone() }];
        ObjectChange { kind: ObjectKind::Unit, id: id(object), base: base.map(id), origin: origin.clone(), fields }
    };
    let changes =
        [change("hfoo", None, "HP"), change("h000", Some("h001"), "spd"), change("h001", Some("hfoo"), "def")];
    assert_eq!(tables.apply(&changes), []);
    assert_eq!(["HP", "def", "spd"].map(|name| field(&tables, ObjectKind::Unit, "h000", name).0), ["1", "9", "9"]);
}

#[test]
fn a_hero_gains_from_its_attributes_and_a_bad_type_is_set_aside() {
    let table = slk(&["id HP def Primary STR AGI INT", "Hpal 100 2 STR 22 13 17", "hbad 10x 0 _ - - -"]);
    let rules =
        Rules::new(load([MemoryFiles::new("game").with(BALANCE, table)]), FireMode::Standard, |_, _, _, _| Ok(()))
            .unwrap();
    let hero = rules.units.get(id("Hpal")).unwrap();
    assert_eq!((hero.hero, hero.max_life, hero.max_mana, (hero.armor * 10.0).round()), (true, 650.0, 255.0, 39.0));
    let problems: Vec<String> = rules.problems().map(ToString::to_string).collect();
    assert_eq!(problems, [r"game: Units\UnitBalance.slk: unit hbad, field HP: `10x` is not a number"]);
    assert_eq!(rules.constants.damage_factor(AttackType::Pierce, ArmorType::Small, 0.0), 2.0);
}

#[test]
fn a_broken_table_or_a_missing_constant_is_named() {
    let broken = FileStack::default().with(Arc::new(MemoryFiles::new("game").with(BALANCE, "ID;P\nB;Y9\nC;X1;Y1;K1")));
    assert_eq!(
        Tables::load(&broken).unwrap_err().to_string(),
        r"game: Units\UnitBalance.slk: truncated: the closing `E` record is missing"
    );
    let empty = Rules::new(Tables::load(&FileStack::default()).unwrap(), FireMode::Standard, |_, _, _, _| Ok(()))
        .unwrap_err()
        .to_string();
    assert!(empty.contains("field DecayTime") && empty.contains("--data starter"), "{empty}");
}
