//! `script` and `seats`, and the keys that a step can press.

use super::node::Table;
use super::{Node, Result};
use crate::script::{Script, read_file};
use gravefire_data::FileStack;
use gravefire_data::map::Map;
use gravefire_natives::{MapScript, Options, Seat};
use gravefire_sim::PlayerInput;
use std::path::Path;
use toml::de::DeValue;

const ESCAPE: u8 = 27;
const FIRST_FUNCTION_KEY: u8 = 112;
/// With their virtual key codes.
const NAMED_KEYS: [(&str, u8); 9] = [
    ("backspace", 8),
    ("tab", 9),
    ("enter", 13),
    ("escape", ESCAPE),
    ("space", 32),
    ("left", 37),
    ("up", 38),
    ("right", 39),
    ("down", 40),
];

pub(super) fn read(
    top: &Table<'_>,
    map: Option<&Map>,
    folder: Option<&Path>,
    files: &FileStack,
) -> Result<Option<Script>> {
    let Some(node) = top.get("script").filter(|node| !matches!(node.value, DeValue::Boolean(false))) else {
        return top.get("seats").map_or(Ok(None), |seats| Err(seats.error("`seats` needs a `script`")));
    };
    if let Some(other) = top.get("skirmish") {
        return Err(other.error("`skirmish` does not go with `script`, which sets the match up itself"));
    }
    let source = match (node.value, map) {
        (DeValue::String(path), _) => {
            let path = folder.unwrap_or(Path::new("")).join(path.replace('\\', "/"));
            let source = read_file(&path, files).map_err(|error| node.error(error.to_string()))?;
            MapScript { strings: map.map(|map| map.strings.clone()).unwrap_or_default(), ..source }
        }
        (DeValue::Boolean(_), _) if let Some(other) = top.get("map_units") => {
            return Err(other.error("`map_units` does not go with the map's script, which places them itself"));
        }
        (DeValue::Boolean(_), Some(map)) => {
            MapScript::of_map(map, files)?.ok_or_else(|| node.error("the map has no script"))?
        }
        (DeValue::Boolean(_), None) => return Err(node.error("`script = true` needs a `map`")),
        _ => return Err(node.wants("`true`, or the path of a `.j` or `.lua` file")),
    };
    let options = Options { seats: top.optional("seats", seats)?, ..Options::default() };
    Script::compile(source, options).map(Some).map_err(|error| node.error(error.to_string()))
}

fn seats(list: Node<'_>) -> Result<Vec<Seat>> {
    let mut seats: Vec<Seat> = Vec::new();
    for node in list.items() {
        let table = node.table(&["player", "name", "computer"])?;
        let player = table.required("player")?.player()?;
        if seats.iter().any(|seat| seat.player == player) {
            return Err(node.error(format!("player {} is seated twice", player.0)));
        }
        let name = table.optional("name", Node::text)?.map(str::to_owned);
        seats.push(Seat { player, name, is_computer: table.optional("computer", Node::flag)?.unwrap_or(false) });
    }
    Ok(seats)
}

/// Pressing it and letting it go.
pub(super) fn key(node: Node<'_>) -> Result<Vec<PlayerInput>> {
    let written = node.text()?;
    let named = NAMED_KEYS.into_iter().map(|(name, code)| (name.to_owned(), code));
    let printed =
        (b'0'..=b'9').chain(b'A'..=b'Z').map(|code| (char::from(code).to_ascii_lowercase().to_string(), code));
    let keys = named.chain(printed).chain((0..12).map(|place| (format!("f{}", place + 1), FIRST_FUNCTION_KEY + place)));
    let Some((_, code)) = keys.clone().find(|(name, _)| name.eq_ignore_ascii_case(written)) else {
        return Err(node.unknown("key", written, keys.map(|(name, _)| name)));
    };
    let strokes = [true, false].map(|is_down| PlayerInput::Key { code, modifiers: 0, is_down });
    Ok(strokes.into_iter().chain((code == ESCAPE).then_some(PlayerInput::EndCinematic)).collect())
}
