//! What a client and a server must have the same. Words, art and sound are left out, so that each player may have their own.

use gravefire_data::tables::Record;
use gravefire_data::{Board, ObjectKind, Rules};
use gravefire_net::{Fingerprint, Text};
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

/// A field whose name has one of these in it is only shown or heard.
const SHOWN_WORDS: [&str; 9] =
    ["tip", "hotkey", "buttonpos", "sound", "attach", "editor", "comment", "shadow", "animnames"];
const SHOWN_FIELDS: [&str; 19] = [
    "name",
    "description",
    "propernames",
    "file",
    "modelscale",
    "scale",
    "red",
    "green",
    "blue",
    "ubersplat",
    "art",
    "unart",
    "researchart",
    "casterart",
    "targetart",
    "effectart",
    "specialart",
    "missileart",
    "scorescreenicon",
];

fn hash(value: &impl Serialize) -> u64 {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect("plain data always serialises");
    xxh3_64(&bytes)
}

fn hash_of_rules(record: &Record) -> u64 {
    let is_shown = |name: &str| SHOWN_FIELDS.contains(&name) || SHOWN_WORDS.iter().any(|word| name.contains(word));
    let fields = record.fields().filter(|(name, field)| !field.text.is_empty() && !is_shown(name));
    hash(&fields.map(|(name, field)| (name, &field.text)).collect::<Vec<_>>())
}

pub fn fingerprint(rules: &Rules, board: &Board) -> Fingerprint {
    let scenery: Vec<_> = board.props.iter().map(|prop| (prop.kind.id, prop.position, prop.life_fraction)).collect();
    let map = [
        ("terrain", hash(&board.terrain)),
        ("scenery", hash(&scenery)),
        ("placed units", hash(&board.units)),
        ("placed items", hash(&board.items)),
        ("start locations", hash(&board.starts)),
    ];
    let tables = &rules.tables;
    let rows = ObjectKind::ALL.into_iter().flat_map(|kind| {
        tables.all(kind).map(move |(id, record)| (Text::from(format!("{} {id}", kind.word())), hash_of_rules(record)))
    });
    let others = [("gameplay constants", hash_of_rules(&tables.misc)), ("--fire", hash(&rules.fire_mode))];
    let named = |(name, hash): (&str, u64)| (Text::from(name), hash);
    Fingerprint { map: map.map(named).into(), rules: rows.chain(others.map(named)).collect() }
}
