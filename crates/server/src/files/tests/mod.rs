//! Saves and replays of one short, crowded skirmish. They are inside the crate so that they can forge blocks.

mod claims;
mod damage;
mod directories;
mod fixtures;
mod forged_scripts;
mod lineup;
mod release_1;
mod replays;
mod saves;
mod scripts;
mod showcase;
mod threads;
mod variants;

use crate::files::*;
use crate::{About, StoredKind};
use crate::{Difficulty, Lineup, Match, PlayableMap};
use ciborium::Value;
use gravefire_base::{PlayerId, Vec2};
use gravefire_data::fire::FireMode;
use gravefire_data::{FileStack, Skirmish};
use gravefire_match::format::{Block, BlockReader, Tag};
use gravefire_protocol::{Command, Order, Target};
use gravefire_sim::Spawn;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

const PLAYERS: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];

fn starter() -> FileStack {
    FileStack::default().with(Arc::new(gravefire_starter::Starter))
}

/// Two computers at the start of a skirmish.
fn skirmish() -> Match {
    static START: LazyLock<PlayableMap> =
        LazyLock::new(|| PlayableMap::load(None, &starter(), FireMode::Standard).unwrap());
    let computers = PLAYERS.map(|player| (player, Difficulty::Hard)).to_vec();
    let skirmish = showcase::with_every_option(Skirmish::free_for_all(["human", "undead"]));
    Match::skirmish(&*START, &Lineup { skirmish, computers, seed: 7 }).unwrap()
}

/// The same with two armies about to meet, so that half a minute of it has fire, spells, missiles and corpses.
fn battle() -> Match {
    let mut game = skirmish();
    let starts = game.world().setup().board.starts.clone();
    let middle = (starts[0].1 + starts[1].1) * 0.5;
    let armies = ["Hpal hfoo hfoo hrif hkni hmpr hmtm hhou", "Udea ugho ugho ucry unec unec umtw uabo"];
    for ((player, army), side) in PLAYERS.into_iter().zip(armies).zip([-1.0, 1.0]) {
        let spawn = |(place, kind): (usize, &str)| {
            let at = middle + Vec2::new(side * 250.0, place as f32 * 90.0 - 300.0);
            let unit_type = game.world().setup().rules.units.get(kind.parse().unwrap()).unwrap();
            let (life, autocast) = (Some(f64::from(unit_type.max_life) * 0.4), unit_type.default_autocast);
            game.spawn(Spawn { life, autocast, ..Spawn::new(unit_type.id, player, at) }).unwrap()
        };
        let units = army.split(' ').enumerate().map(spawn).collect();
        game.command_for(
            player,
            Command::Order { units, order: Order::new(Order::ATTACK, Some(Target::Point(middle))) },
        );
    }
    game
}

fn run(game: &mut Match, ticks: u32) {
    (0..ticks).for_each(|_| game.step());
}

fn about() -> About {
    About { title: "A test".into(), map: None, player: Some(PLAYERS[0]) }
}

/// A path in a folder that goes when this does.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("file")
    }

    fn holding(bytes: &[u8]) -> Self {
        let scratch = Self::new();
        std::fs::write(scratch.path(), bytes).unwrap();
        scratch
    }
}

/// The bytes of a save ten seconds into the battle, and of a replay of the five seconds after it.
static SAMPLES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let (mut game, [save, replay]) = (battle(), [Scratch::new(), Scratch::new()]);
    run(&mut game, 200);
    game.save(&about()).unwrap().write(&save.path()).unwrap();
    game.record(&replay.path(), &about()).unwrap();
    run(&mut game, 100);
    game.finish_recording().unwrap();
    [save, replay].map(|file| std::fs::read(file.path()).unwrap())
});

fn sample(kind: StoredKind) -> &'static [u8] {
    &SAMPLES[kind as usize]
}

fn blocks(path: &Path, kind: StoredKind) -> Vec<Block> {
    let mut file = BlockReader::new(std::fs::File::open(path).unwrap(), kind).unwrap();
    file.entries.clone().into_iter().map(|entry| file.read(entry).unwrap()).collect()
}

/// A sample with the `nth` block of some tag changed, and every checksum made good.
fn forged(kind: StoredKind, tag: Tag, nth: usize, change: impl FnOnce(&mut Value)) -> Scratch {
    forged_from(sample(kind), kind, tag, nth, change)
}

fn forged_from(original: &[u8], kind: StoredKind, tag: Tag, nth: usize, change: impl FnOnce(&mut Value)) -> Scratch {
    let mut blocks = blocks(&Scratch::holding(original).path(), kind);
    let block = blocks.iter_mut().filter(|block| block.head.tag == tag).nth(nth).unwrap();
    let mut value = block.unpack().unwrap();
    change(&mut value);
    *block = Block::pack(tag, block.head.time, &value).unwrap();
    let mut bytes = original[..kind.opening().len()].to_vec();
    blocks.iter().for_each(|block| block.write_to(&mut bytes));
    Scratch::holding(&bytes)
}

/// The value at a path of field names and places in lists, such as `units.slots.0.kind`.
fn at<'a>(value: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.').fold(value, |value, step| match value {
        Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
        Value::Map(fields) => &mut fields.iter_mut().find(|(name, _)| name.as_text() == Some(step)).expect(step).1,
        other => panic!("{step} in {other:?}"),
    })
}
