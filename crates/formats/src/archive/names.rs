//! An archive stores hashes, not names. These are the ways to learn the names.

use super::Archive;
use crate::map::parse_imports;
use crate::{GamePath, text};
use std::collections::{BTreeMap, BTreeSet};

/// More than the largest install lists.
const MAX_LISTED_NAMES: usize = 200_000;

const MAP_EXTENSIONS: &str = "w3i w3e wpm doo shd mmp wts imp j lua wtg wct w3r w3c w3s w3u w3t w3a w3b w3d w3h w3q \
                              w3l w3grp";
const SKIN_EXTENSIONS: &str = "txt w3u w3t w3a w3b w3d w3h w3q";
const TABLES: &str = "UnitData UnitBalance UnitUI UnitWeapons UnitAbilities AbilityData AbilityBuffData UpgradeData \
                      ItemData DestructableData";
const PROFILE_GROUPS: &str = "Campaign Common Human Item Neutral NightElf Orc Undead";
const OTHERS: &str = r"(listfile) (attributes) (signature) war3mapUnits.doo war3mapMisc.txt war3mapExtra.txt
                       war3mapMap.blp war3mapMap.tga war3mapPreview.tga Scripts\war3map.j Scripts\war3map.lua
                       war3campaign.w3f Units\ItemFunc.txt Units\ItemStrings.txt Units\MiscData.txt Units\MiscGame.txt
                       Units\CommandFunc.txt Units\CommandStrings.txt Doodads\Doodads.slk";

/// Names that the archive may hold. A damaged list only means fewer of them.
pub fn candidates(archive: &Archive) -> BTreeSet<GamePath> {
    let listfile = archive.read_list("(listfile)");
    let mut names: BTreeSet<GamePath> = listed(&listfile).map(|name| GamePath::new(&text::decode(name))).collect();
    let imports = parse_imports(&archive.read_list("war3map.imp")).unwrap_or_default();
    for name in imports.iter().flat_map(|import| import.possible_paths()).chain(conventional()) {
        names.insert(name);
    }
    names
}

fn conventional() -> impl Iterator<Item = GamePath> {
    let profiles = PROFILE_GROUPS.split(' ').flat_map(|group| {
        ["Unit", "Ability", "Upgrade"]
            .into_iter()
            .flat_map(move |kind| ["Func", "Strings"].map(|part| format!(r"Units\{group}{kind}{part}.txt")))
    });
    (MAP_EXTENSIONS.split(' ').map(|extension| format!("war3map.{extension}")))
        .chain(SKIN_EXTENSIONS.split(' ').map(|extension| format!("war3mapSkin.{extension}")))
        .chain(TABLES.split(' ').map(|table| format!(r"Units\{table}.slk")))
        .chain(OTHERS.split_whitespace().map(str::to_owned))
        .chain(profiles)
        .map(|name| GamePath::new(&name))
}

fn listed(listfile: &[u8]) -> impl Iterator<Item = &[u8]> {
    listfile.split(|byte| b"\r\n;".contains(byte)).filter(|line| !line.is_empty()).take(MAX_LISTED_NAMES)
}

/// The bytes that a path may have been stored as, the most literal first. Each tool hashes a name as it was given.
pub fn spellings(path: &GamePath) -> Vec<Vec<u8>> {
    let tidy = path.without_extra_slashes();
    let forms = [path.as_str(), &tidy, &tidy.replace('\\', "/")];
    let mut spellings = Vec::new();
    for spelling in forms.into_iter().flat_map(|form| [Some(form.into()), text::encode(form)]).flatten() {
        if !spellings.contains(&spelling) {
            spellings.push(spelling);
        }
    }
    spellings
}

/// The listed names that [`spellings`] may miss: those with odd slashes, outer spaces or letters beyond ASCII.
/// Two names that differ only in broken letters cannot be told apart, and so have `None`.
pub fn irregular(listfile: &[u8]) -> BTreeMap<GamePath, Option<Vec<u8>>> {
    let is_regular = |name: &[u8]| {
        let is_regular_part = |part: &[u8]| !part.is_empty() && !part.contains(&b'/');
        name.is_ascii() && name.trim_ascii() == name && name.split(|&byte| byte == b'\\').all(is_regular_part)
    };
    let mut names = BTreeMap::new();
    for name in listed(listfile).filter(|name| !is_regular(name)) {
        let decoded = text::decode(name);
        let known = names.entry(GamePath::new(&decoded)).or_insert_with(|| Some(name.to_vec()));
        known.take_if(|known| text::is_broken(&decoded) && !known.eq_ignore_ascii_case(name));
    }
    names
}

/// Whether a file is parsed whole when a match loads, unlike art and sound.
pub fn is_rule_file(path: &GamePath) -> bool {
    let is_listed = |extension| ["slk", "txt", "wts", "doo", "wpm", "imp", "json"].contains(&extension);
    let is_map_part = |extension: &str| extension.starts_with("w3") && !["w3m", "w3x", "w3n"].contains(&extension);
    path.key() == "(listfile)"
        || path.extension().is_some_and(|extension| is_listed(extension) || is_map_part(extension))
}
