//! A save whose script has been tampered with is refused with the cause, or else plays on.

use super::damage::assert_refused;
use super::scripts::{SCRIPTS, chat, play};
use super::*;
use crate::Save;
use gravefire_base::Random;
use gravefire_natives::StoredScript;
use gravefire_protocol::{Decoder, Encoder, Viewer};
use std::collections::BTreeMap;

/// A save of each script.
static SAVES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    SCRIPTS.map(|script| play(script, &Scratch::new().path(), |_| {}).save(&about()).unwrap().to_bytes().unwrap())
});

#[test]
fn an_impossible_script_is_refused_with_the_cause() {
    let (far, nothing) = (Value::from(9_999_999), Value::Array(Vec::new()));
    let words = |words: &[u32]| Value::Bytes(words.iter().flat_map(|word| word.to_le_bytes()).collect());
    let cases = [
        (0, "runtime.lanes", nothing.clone(), "people of its own"),
        (0, "LANE.state.people", 2.into(), "people of its own"),
        (0, "LANE.state.fuel", (1u64 << 40).into(), "more fuel than a tick gives"),
        (0, "LANE.state.events.sleepers", Value::Map(Vec::new()), "not those that sleep"),
        (0, "LANE.state.handles.entries.free", words(&[0]), "lists of handles disagree"),
        (0, "LANE.state.players.seats.0.player", 200.into(), "`Seat.player` is past 27"),
        (0, "code.Jass.code.instructions", words(&[255, 0]), "an operation is unknown"),
        (0, "code.Jass.functions.0.0.start", far.clone(), "functions overlap"),
        (0, "code.Jass.functions.0.0.toll", 9.into(), "does not pay for its work"),
        (0, "code.Jass.natives", nothing.clone(), "names what is not there"),
        (0, "LANE.machine.Jass.globals", words(&[]), "not those of its code"),
        (0, "LANE.machine.Jass.collect_at", u64::MAX.into(), "count of its memory"),
        (0, "LANE.machine.Jass.threads.slots.0.0.next", far.clone(), "where no native is called"),
        (0, "LANE.machine.Jass.threads.slots.0.0.base", far.clone(), "lacks its registers"),
        (1, "code.Lua.chunks.0.functions.0.1.entry", far.clone(), "functions overlap"),
        (1, "code.Lua.natives", nothing.clone(), "lacks its code"),
        (1, "LANE.machine.Lua.heap.globals", far.clone(), "a table is missing"),
        (1, "LANE.machine.Lua.heap.cells.slots.0.0", (9_999_999 << 4 | 6).into(), "holds what is not there"),
        (1, "LANE.machine.Lua.heap.strings.0.1", Value::Bytes(b"__call".into()), "a string is stored twice"),
        (1, "LANE.machine.Lua.heap.tables.slots.0.1.1.0.0.0", 0.into(), "cannot be a key"),
        (1, "LANE.machine.Lua.tasks.slots", nothing, "free places"),
        (1, "LANE.state.display.text_tags.free.0", u32::MAX.into(), "`Pool.free` is past"),
    ];
    for (language, path, value, cause) in cases {
        let path = path.replace("LANE", "runtime.lanes.0");
        let file = forged_from(&SAVES[language], StoredKind::Save, Tag::SCRIPT, 0, |script| *at(script, &path) = value);
        assert_refused(&file, StoredKind::Save, cause);
    }
}

/// The ways down to each part of a value, by the names on the way. So a rare field is picked as often as a long list.
type Ways = BTreeMap<String, Vec<Vec<usize>>>;

/// A map's keys and values count alike.
fn child(value: &mut Value, place: usize) -> Option<(&mut Value, String)> {
    match value {
        Value::Array(items) => Some((items.get_mut(place)?, String::new())),
        Value::Map(fields) => {
            // No struct has so many fields, so these keys are data.
            let is_struct = fields.len() < 64;
            let (key, value) = fields.get_mut(place / 2)?;
            let name = key.as_text().filter(|_| is_struct).unwrap_or_default().to_owned();
            Some(if place.is_multiple_of(2) { (value, name) } else { (key, "(key)".into()) })
        }
        _ => None,
    }
}

fn find_ways(value: &mut Value, names: &str, way: &mut Vec<usize>, ways: &mut Ways) {
    ways.entry(names.into()).or_default().push(way.clone());
    for place in 0.. {
        let Some((child, name)) = child(value, place) else { break };
        if name != "(key)" || !child.is_text() {
            way.push(place);
            find_ways(child, &format!("{names}.{name}"), way, ways);
            way.pop();
        }
    }
}

/// Often near the end, where the script's own code and its newest objects are.
fn place_among(count: usize, random: &mut Random) -> usize {
    let reach = [count, count.min(2), count.div_ceil(50)][random.below(3) as usize];
    count - 1 - random.below(reach as u32) as usize
}

fn spoil(value: &mut Value, random: &mut Random) {
    let how = random.below(12) as usize;
    match value {
        Value::Integer(number) => {
            let old = i64::try_from(*number).unwrap_or(0);
            // A Lua value has its type in its lowest four bits.
            let near = [old + 1, old - 1, old + 16, old - 16, old ^ i64::from(random.below(16))];
            let far = [0, 255, 65_535, i32::MAX.into(), i32::MIN.into(), u32::MAX.into(), i64::MAX];
            *number = [&near[..], &far].concat()[how].into();
        }
        Value::Bytes(bytes) if !bytes.is_empty() && how > 0 => {
            let place = place_among(bytes.len(), random);
            bytes[place] =
                [bytes[place].wrapping_add(1), bytes[place].wrapping_sub(1), 255, random.below(48) as u8][how % 4];
        }
        Value::Bytes(bytes) => bytes.resize(bytes.len().checked_sub(4).unwrap_or(4), how as u8),
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| place_among(items.len(), random));
            match how % 4 {
                0 => items.truncate(one),
                1 => items.push(items[one].clone()),
                2 => items[one] = items[other].clone(),
                _ => items.swap(one, other),
            }
        }
        Value::Map(fields) if !fields.is_empty() => drop(fields.remove(place_among(fields.len(), random))),
        Value::Float(number) => *number = [0.0, -1.0, 3e38, -3e38, f64::INFINITY, f64::NEG_INFINITY][how % 6],
        Value::Bool(flag) => *flag ^= true,
        Value::Text(text) => {
            *text = [
                "",
                "Lua",
                "Protected",
                "Handling",
                "Finalising",
                "Active",
                "Fresh",
                "Dead",
                "Yielded",
                "pcall",
                "KillUnit",
                "Destroyed",
            ][how]
                .into()
        }
        Value::Null => *value = (how as u8).into(),
        _ => *value = Value::Null,
    }
}

#[test]
fn fuzz_a_forged_script_is_refused_or_plays() {
    let seed = std::env::var("PROPTEST_RNG_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut random, cases) = (Random::new(seed), if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 4000 } else { 40 });
    for save in &*SAVES {
        let file = Scratch::holding(save);
        let game = Save::read(&file.path()).unwrap().resume().unwrap();
        let block = blocks(&file.path(), StoredKind::Save).into_iter().find(|block| block.head.tag == Tag::SCRIPT);
        let (mut script, mut ways, mut played): (Value, _, _) = (block.unwrap().unpack().unwrap(), Ways::new(), 0);
        find_ways(&mut script, "", &mut Vec::new(), &mut ways);
        let (machines, others): (Vec<_>, Vec<_>) =
            ways.iter().partition(|(names, _)| names.contains(".machine") || names.starts_with(".code"));
        let threads: Vec<_> =
            ways.iter().filter(|(names, _)| names.contains(".threads") || names.ends_with(".instructions")).collect();
        for case in 0..cases {
            let kinds = [&machines, &threads, &others, &others][case % 4];
            let (names, ways) = kinds[random.below(kinds.len() as u32) as usize];
            let way = &ways[place_among(ways.len(), &mut random)];
            let find = |script| way.iter().fold(script, |value, &place| child(value, place).unwrap().0);
            let mut forged = script.clone();
            spoil(find(&mut forged), &mut random);
            // It is shown only if the test fails.
            println!("seed {seed}, case {case}: {names} at {way:?}");
            let Ok(stored) = forged.deserialized::<StoredScript>() else { continue };
            let mut world = game.world().clone();
            gravefire_natives::attach(&mut world, stored);
            for line in ["-stage", "-last", "-report"] {
                (0..30).for_each(|_| world.step());
                world.host(&chat(line));
                for player in 0..3 {
                    Decoder::default()
                        .decode(&Encoder::default().encode(world.view(Viewer::Player(PlayerId(player)), 0)))
                        .ok();
                }
            }
            world.audit_structure().unwrap();
            played += 1;
        }
        assert!(played > cases / 10 && played < cases, "{played} of {cases} were loaded");
    }
}
