//! The art as the engine meets it: through the ordinary readers, and against the rules that name it.

use gravefire_formats::model::{FilterMode, Model, ParticleFilter, Sequence, Texture};
use gravefire_formats::profile::{Profile, Section, items};
use gravefire_formats::stock_tables::ObjectKind;
use gravefire_formats::{FileSource, GamePath, texture};
use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use super::effects::{FIRES, MISSILES};
use crate::Starter;

const ORDINALS: [&str; 8] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

fn bytes(path: &GamePath) -> Vec<u8> {
    Starter.read(path).unwrap().unwrap_or_else(|| panic!("{path} is missing")).bytes
}

fn model(path: &str) -> Model {
    let (model, defects) = Model::read(&bytes(&GamePath::model(path))).unwrap();
    assert!(defects.is_empty(), "{path}: {defects:?}");
    model
}

fn field<'a>(row: &'a Section, key: &str) -> Option<&'a str> {
    row.entries.iter().find(|entry| entry.key.eq_ignore_ascii_case(key)).map(|entry| entry.value.as_str())
}

fn number(row: &Section, key: &str) -> Option<f32> {
    field(row, key).map(|value| value.parse().unwrap())
}

/// Each model that the unit rows name, with those rows in order. Another test lists the models that are missing.
static TYPES: LazyLock<Vec<(Vec<Section>, Model)>> = LazyLock::new(|| {
    let (known, mut users) = (super::paths(), BTreeMap::<GamePath, Vec<Section>>::new());
    for row in crate::rules::rows(ObjectKind::Unit) {
        users.entry(GamePath::model(field(&row, "file").unwrap())).or_default().push(row);
    }
    users.retain(|path, _| known.contains(path) && !path.key().starts_with(r"gravefire\generic"));
    users.into_iter().map(|(path, rows)| (rows, model(path.as_str()))).collect()
});

/// Checks each model of either the buildings or the units against its rows, and lists every one that fails.
fn check_models(buildings: bool, mut check: impl FnMut(&[Section], &Model)) {
    let types = TYPES.iter().filter(|(rows, _)| (field(&rows[0], "isbldg") == Some("1")) == buildings);
    assert!(types.clone().count() >= 10);
    let failing = types.filter(|(rows, model)| catch_unwind(AssertUnwindSafe(|| check(rows, model))).is_err());
    assert_eq!(failing.map(|(rows, _)| rows[0].name.as_str()).collect::<Vec<_>>(), [""; 0]);
}

fn sequence<'a>(model: &'a Model, name: &str) -> &'a Sequence {
    let found = model.sequences.iter().find(|sequence| sequence.name == name);
    found.unwrap_or_else(|| panic!("{} has no {name}", model.name))
}

fn assert_point(model: &Model, name: &str) {
    let names = model.attachments.iter().map(|attachment| &model.nodes[attachment.node].name);
    assert_eq!(names.filter(|known| **known == format!("{name} Ref")).count(), 1, "{}: {name}", model.name);
}

/// Which geosets are drawn as a sequence begins.
fn shown(model: &Model, name: &str) -> Vec<usize> {
    let start = sequence(model, name).start;
    let hidden = |geoset| {
        let animations = model.geoset_animations.iter().filter(|animation| animation.geoset == geoset);
        animations.flat_map(|animation| &animation.alpha.track.keys).any(|key| key.time == start && key.value == 0.0)
    };
    (0..model.geosets.len()).filter(|&geoset| !hidden(geoset)).collect()
}

fn assert_team_colour(model: &Model) {
    let mut worn = shown(model, "Stand").into_iter().map(|geoset| &model.materials[model.geosets[geoset].material]);
    let is_team = |index: u32| model.textures[index as usize].replaceable == Texture::TEAM_COLOR;
    let material = worn.find(|material| is_team(material.layers[0].texture.value));
    let layers = &material.unwrap_or_else(|| panic!("{} has no team colour", model.name)).layers;
    assert_eq!(layers.iter().map(|layer| layer.filter).collect::<Vec<_>>(), [FilterMode::Opaque, FilterMode::Blend]);
}

fn assert_replaced(model: &Model, whole: &str, remains: &str) {
    let (whole, remains) = (shown(model, whole), shown(model, remains));
    assert!(!remains.is_empty() && remains.iter().all(|geoset| !whole.contains(geoset)), "{}", model.name);
}

#[test]
fn every_file_loads_and_is_the_same_each_time() {
    let paths = super::paths();
    for path in &paths {
        assert_eq!(paths.iter().filter(|other| *other == path).count(), 1, "{path}");
        let first = bytes(path);
        assert!(first == bytes(path), "{path}");
        if path.extension() == Some("blp") {
            let image = texture::decode(&first).unwrap();
            assert!(image.width().is_power_of_two() && image.height().is_power_of_two(), "{path}");
            continue;
        }
        let model = model(path.as_str());
        for texture in model.textures.iter().filter(|texture| texture.replaceable == 0) {
            assert!(paths.contains(&GamePath::new(&texture.path)), "{path}: {}", texture.path);
        }
        for geoset in &model.geosets {
            assert!(geoset.normals.iter().all(|normal| normal.is_normalized()), "{path}");
            assert!(geoset.uvs.iter().all(|uv| uv.is_finite()), "{path}");
        }
    }
}

#[test]
fn every_path_that_a_row_names_exists() {
    let paths: BTreeSet<_> = Starter.list().into_iter().collect();
    let texts = crate::rules::texts().chain([include_str!("../../rules/destructables.txt")]);
    let rows: Vec<_> = texts.flat_map(|text| Profile::read(text.as_bytes()).sections).collect();
    let mut missing = Vec::new();
    let mut count = 0;
    for row in &rows {
        let first_variation = if number(row, "numVar").is_some_and(|count| count > 1.0) { "0" } else { "" };
        for item in row.entries.iter().flat_map(|entry| items(&entry.value)).filter(|item| item.contains('\\')) {
            let path = match GamePath::new(item) {
                path if matches!(path.extension(), Some("blp" | "tga")) => path,
                _ => GamePath::model(&format!("{item}{first_variation}")),
            };
            missing.extend((!paths.contains(&path)).then(|| format!("{}: {path}", row.name)));
            count += 1;
        }
    }
    assert!(count > 300 && missing.is_empty(), "{}", missing.join("\n"));
}

#[test]
fn every_building_has_a_look_of_its_own() {
    check_models(true, |rows, model| {
        let look = |row| match field(row, "Animprops").map(str::to_lowercase).as_deref() {
            None => "",
            Some("upgrade,first") => " Upgrade First",
            Some("upgrade,second") => " Upgrade Second",
            Some("upgrade,third") => " Upgrade Third",
            Some(other) => panic!("{}: {other}", model.name),
        };
        let mut seen = BTreeSet::new();
        for look in rows.iter().map(look).collect::<BTreeSet<_>>() {
            let [standing, working, rubble] =
                ["Stand", "Stand Work", "Decay"].map(|name| shown(model, &format!("{name}{look}")));
            assert!(standing == working && !standing.is_empty(), "{}{look}", model.name);
            assert!(standing.into_iter().chain(rubble).all(|geoset| seen.insert(geoset)), "{}{look}", model.name);
        }
    });
}

#[test]
fn workers_show_their_loads_and_soldiers_their_stances() {
    for (path, loads) in [(r"Human\Peasant\Peasant", &["Gold", "Lumber"][..]), (r"Undead\Ghoul\Ghoul", &["Lumber"])] {
        let worker = model(&format!(r"Units\{path}"));
        assert_eq!(shown(&worker, "Attack Lumber"), shown(&worker, "Stand"));
        for load in loads {
            let [standing, walking] = ["Stand", "Walk"].map(|gait| shown(&worker, &format!("{gait} {load}")));
            assert!(standing == walking && standing.len() > shown(&worker, "Stand").len(), "{path}: {load}");
        }
    }
    for (path, name) in [
        (r"Human\Peasant\Peasant", "Stand Work"),
        (r"Undead\Acolyte\Acolyte", "Stand Work"),
        (r"Undead\Acolyte\Acolyte", "Stand Work Gold"),
        (r"Human\Footman\Footman", "Stand Defend"),
        (r"Human\Footman\Footman", "Walk Defend"),
        (r"Creeps\Gnoll\Gnoll", "Sleep"),
    ] {
        assert!(!sequence(&model(&format!(r"Units\{path}")), name).non_looping, "{path}: {name}");
    }
}

#[test]
fn units_keep_the_times_of_their_rows() {
    check_models(false, |rows, model| {
        let row = &rows[0];
        let lasts = |name, seconds: f32| {
            assert!((sequence(model, name).seconds() - seconds).abs() < 0.002, "{}: {name}", row.name)
        };
        lasts("Death", number(row, "death").unwrap());
        if let [Some(_), Some(point), Some(backswing)] = ["weapsOn", "dmgpt1", "backSw1"].map(|key| number(row, key)) {
            lasts("Attack", point + backswing);
        }
        if field(row, "spd").is_some() {
            assert_eq!(Some(sequence(model, "Walk").move_speed), number(row, "walk"), "{}", row.name);
            assert!(sequence(model, "Spell").non_looping && !sequence(model, "Walk").non_looping, "{}", row.name);
        }
    });
}

#[test]
fn units_have_points_team_colour_and_a_small_mesh() {
    let check = |model: &Model| {
        ["Origin", "Chest", "Head", "Overhead"].into_iter().for_each(|name| assert_point(model, name));
        assert_team_colour(model);
        let drawn = shown(model, "Stand");
        let triangles: usize = drawn.iter().map(|&geoset| model.geosets[geoset].triangles.len()).sum();
        assert!(drawn.len() <= 4 && triangles < 1200, "{}: {triangles} triangles", model.name);
    };
    check(&model(r"Gravefire\GenericCreep"));
    check_models(false, |_, model| check(model));
}

#[test]
fn bodies_turn_to_bones_and_heroes_dissipate() {
    check_models(false, |rows, model| {
        let row = &rows[0];
        if row.name.starts_with(char::is_uppercase) {
            sequence(model, "Dissipate");
            assert!(model.sequences.iter().all(|sequence| !sequence.name.starts_with("Decay")), "{}", row.name);
            return;
        }
        assert_replaced(model, "Stand", "Decay Bone");
        if number(row, "deathType").is_some_and(|kind| kind >= 2.0) {
            assert_eq!(shown(model, "Decay Flesh"), shown(model, "Stand"), "{}", row.name);
        }
    });
}

#[test]
fn eaters_summons_and_the_wagon_have_what_their_abilities_show() {
    for name in ["Ghoul", "Abomination"] {
        assert!(!sequence(&model(&format!(r"Units\Undead\{name}\{name}")), "Stand Channel").non_looping);
    }
    for path in [
        r"Undead\Skeleton\Skeleton",
        r"Undead\SkeletonMage\SkeletonMage",
        r"Undead\Scarab\Scarab",
        r"NightElf\Vengeance\Vengeance",
    ] {
        assert_eq!(sequence(&model(&format!(r"Units\{path}")), "Birth").seconds(), 1.0);
    }
    let wagon = model(r"Units\Undead\MeatWagon\MeatWagon");
    ORDINALS.into_iter().for_each(|place| assert_point(&wagon, &format!("Cargo {place}")));
}

#[test]
fn buildings_rise_burn_and_fall() {
    check_models(true, |rows, model| {
        let row = &rows[0];
        ORDINALS[..6].iter().for_each(|slot| assert_point(model, &format!("Sprite {slot}")));
        assert!(shown(model, "Birth").len() > shown(model, "Stand").len(), "{}", row.name);
        assert!((sequence(model, "Death").seconds() - number(row, "death").unwrap()).abs() < 0.002, "{}", row.name);
        assert_replaced(model, "Stand", "Decay");
        if !row.name.starts_with('n') {
            assert_team_colour(model);
        }
    });
}

#[test]
fn every_fire_has_added_flame_and_dark_blended_smoke() {
    assert_eq!(FIRES.len(), 18);
    for (path, _) in FIRES {
        let emitters = model(path).emitters;
        let has = |filter, bright| {
            emitters.iter().any(|it| it.filter == filter && (it.colors[1].max_element() > 0.3) == bright)
        };
        assert!(has(ParticleFilter::Additive, true) && has(ParticleFilter::Blend, false), "{path}");
    }
}

#[test]
fn fires_grow_by_tier_and_differ_by_family() {
    let families = [
        (r"SmallBuildingFire\Small", r"LargeBuildingFire\Large"),
        (r"UndeadBuildingFire\UndeadSmall", r"UndeadBuildingFire\UndeadLarge"),
        (r"NightElfBuildingFire\ElfSmall", r"NightElfBuildingFire\ElfLarge"),
    ];
    for (channel, (small, large)) in families.into_iter().enumerate() {
        let flames = [(small, 2), (large, 2), (large, 1)].map(|(stem, number)| {
            let emitters = model(&format!(r"Environment\{stem}BuildingFire{number}")).emitters;
            emitters.into_iter().find(|emitter| emitter.filter == ParticleFilter::Additive).unwrap()
        });
        assert!(flames.windows(2).all(|pair| pair[1].sizes[1] > 1.2 * pair[0].sizes[1]), "{small}");
        assert!(flames.iter().all(|flame| flame.colors[1].max_position() == channel), "{small}");
    }
}

#[test]
fn missiles_show_in_flight_and_not_as_they_burst() {
    for (path, _) in MISSILES {
        let missile = model(path);
        assert!(!shown(&missile, "Stand").is_empty() && shown(&missile, "Death").is_empty(), "{path}");
    }
}

#[test]
fn every_spell_has_an_icon_and_no_two_of_a_units_buttons_look_alike() {
    let rows: Vec<Section> = crate::rules::texts().flat_map(|text| Profile::read(text.as_bytes()).sections).collect();
    let icon = |id: &str| field(rows.iter().find(|row| row.name == id && field(row, "code").is_some())?, "Art");
    for row in &rows {
        assert!(field(row, "Order").is_none() || field(row, "Art").is_some(), "{}", row.name);
        let abilities = ["abilList", "heroAbilList"].into_iter().filter_map(|list| field(row, list)).flat_map(items);
        let icons: Vec<_> = abilities.filter_map(icon).collect();
        assert!(icons.iter().enumerate().all(|(place, it)| !icons[..place].contains(it)), "{}: {icons:?}", row.name);
    }
    let pictures: Vec<_> = super::icons::emblems::paths().map(|path| bytes(&path)).collect();
    assert!(pictures.len() > 200);
    assert_eq!(pictures.iter().collect::<BTreeSet<_>>().len(), pictures.len());
}
