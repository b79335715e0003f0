//! The set's ground, cliffs, water, scenery and maps. What there is of each is listed in the files under `landscape/`.

mod first_game;
mod grave_harvest;
mod ground;
mod melee;
mod scenery;
mod scripted_map;
mod terrain_tools;
#[cfg(test)]
mod tests;
mod village;

pub use melee::{MELEE_MAPS, MeleeMap};

use gravefire_formats::GamePath;
use gravefire_formats::profile::Section;
use gravefire_formats::slk::Table;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Every file, and what makes it.
type Recipes = BTreeMap<GamePath, Box<dyn Fn() -> Vec<u8> + Send + Sync>>;

static RECIPES: LazyLock<Recipes> = LazyLock::new(|| {
    let mut recipes = Recipes::new();
    [ground::add_to, scenery::add_to, village::add_to, melee::add_to, scripted_map::add_to]
        .iter()
        .for_each(|add_to| add_to(&mut recipes));
    recipes
});

/// The path of the map, melee or scripted, that a user means by a name.
pub fn built_in_map(typed: &str) -> Option<&'static str> {
    let scripted =
        scripted_map::SCRIPTED_MAPS.into_iter().find(|map| is_same_name(map.name, typed)).map(|map| map.path);
    MeleeMap::named(typed).map(|map| map.path).or(scripted)
}

/// In any case, with or without the gap between its words.
fn is_same_name(name: &str, typed: &str) -> bool {
    let letters = |name: &str| name.trim().to_lowercase().replace([' ', '-', '_'], "");
    letters(name) == letters(typed)
}

pub fn paths() -> Vec<GamePath> {
    RECIPES.keys().cloned().collect()
}

pub fn make(path: &GamePath) -> Option<Vec<u8>> {
    RECIPES.get(path).map(|recipe| recipe())
}

fn add(recipes: &mut Recipes, path: &str, recipe: impl Fn() -> Vec<u8> + Send + Sync + 'static) {
    recipes.insert(GamePath::new(path), Box::new(recipe));
}

fn add_table(recipes: &mut Recipes, path: &str, columns: &str, rows: Vec<Vec<String>>) {
    let table = Table { columns: columns.split(' ').map(str::to_owned).collect(), rows };
    add(recipes, path, move || table.to_slk().into_bytes());
}

/// The words of each line with this key.
fn lines<'a>(section: &'a Section, key: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    section.entries.iter().filter(move |entry| entry.key == key).map(|entry| entry.value.split(' ').collect())
}
