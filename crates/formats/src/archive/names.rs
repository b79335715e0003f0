//! An archive stores hashes, not names. These are the ways to learn the names.

use super::Archive;
use crate::map::parse_imports;
use crate::{FileSource, GamePath, text};
use std::collections::BTreeSet;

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
    let bytes_of = |name: &str| archive.read(&name.into()).ok().flatten().map(|file| file.bytes).unwrap_or_default();
    let listfile = bytes_of("(listfile)");
    let listed = listfile.split(|byte| b"\r\n;".contains(byte)).filter(|line| !line.is_empty());
    let mut names: BTreeSet<GamePath> =
        listed.take(MAX_LISTED_NAMES).map(|line| GamePath::new(&text::decode(line))).collect();
    let imports = parse_imports(&bytes_of("war3map.imp")).unwrap_or_default();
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

/// The bytes that a path may have been stored as: UTF-8, or the legacy bytes that text decoding reads as it.
pub fn spellings(path: &GamePath) -> Vec<Vec<u8>> {
    let mut spellings = vec![path.as_str().as_bytes().to_vec()];
    if !path.as_str().is_ascii()
        && let (legacy, _, false) = encoding_rs::WINDOWS_1252.encode(path.as_str())
    {
        spellings.push(legacy.into_owned());
    }
    spellings
}

/// Whether a file is parsed whole when a match loads, unlike art and sound.
pub fn is_rule_file(path: &GamePath) -> bool {
    let is_listed = |extension| ["slk", "txt", "wts", "doo", "wpm", "imp", "json"].contains(&extension);
    let is_map_part = |extension: &str| extension.starts_with("w3") && !["w3m", "w3x", "w3n"].contains(&extension);
    path.key() == "(listfile)"
        || path.extension().is_some_and(|extension| is_listed(extension) || is_map_part(extension))
}
