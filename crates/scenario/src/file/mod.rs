//! Reads a scenario file. Every mistake is reported with its line, before anything is run.

mod board;
mod expect;
mod names;
mod node;
mod overrides;
mod script;
mod spawn;
mod step;

use crate::{Scenario, ScenarioError};
use gravefire_base::Millis;
use gravefire_data::fire::FireMode;
use gravefire_data::map::{LoadedMap, Map};
use gravefire_data::{Board, FileStack, Tables};
use gravefire_formats::{FileError, text};
use gravefire_server::find_map;
use names::Names;
use node::{Node, Source};
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, ScenarioError>;

const MAX_BYTES: usize = 16 << 20;
const MAX_SCATTER: f64 = 65_536.0;
const KEYS: &[&str] = &[
    "title",
    "seed",
    "duration",
    "map",
    "map_units",
    "script",
    "seats",
    "player",
    "fog",
    "scatter",
    "destructables",
    "skirmish",
    "spawn",
    "step",
    "expect",
    "misc",
    "units",
    "abilities",
    "buffs",
    "upgrades",
    "items",
];

pub(crate) fn read(
    name: &str,
    bytes: &[u8],
    folder: Option<&Path>,
    files: &FileStack,
    fire: FireMode,
) -> Result<Scenario> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::new(name, format!("larger than a scenario's limit of {} MiB", MAX_BYTES >> 20)).into());
    }
    let text: String = text::lines(&text::decode(bytes)).flat_map(|line| [line, "\n"]).collect();
    if text.contains('\0') {
        return Err(
            FileError::new(name, "it has NUL bytes, as UTF-16 with no byte-order mark does; save it as UTF-8").into()
        );
    }
    let source = Source::new(name, &text);
    let document = source.parse()?;
    let top = Node::root(&source, &document).table(KEYS)?;
    if top.entries.is_empty() {
        return Err(FileError::new(name, "the scenario is empty").into());
    }

    let (archive, loaded) = top.optional("map", |node| open_map(node, folder, files))?.unzip();
    let mut map = match loaded {
        Some(map) => map,
        None => {
            let tables = Tables::load(files)?;
            LoadedMap {
                files: files.clone(),
                warnings: tables.warnings.clone(),
                tables,
                board: Board::open_field(),
                gaps: Vec::new(),
            }
        }
    };
    if top.get("script").is_some_and(|node| node.flag().unwrap_or(true)) {
        map.drop_script_warning();
    }
    overrides::apply(&top, &mut map.tables)?;
    map.tables.load_footprints(&map.files);
    let mut scenario =
        Scenario::bare(name, map.files, gravefire_abilities::read_rules(map.tables, fire)?, map.board, map.warnings);
    overrides::check(&top, &scenario)?;
    scenario.warnings.extend(text::is_broken(&text).then(|| format!("{name}: {}", text::broken_text_advice())));

    if let Some(title) = top.optional("title", Node::text)? {
        title.clone_into(&mut scenario.title);
    }
    scenario.seed = top.optional("seed", Node::whole)?.unwrap_or(scenario.seed);
    scenario.player = top.optional("player", Node::player)?.unwrap_or_default();
    scenario.script = script::read(&top, archive.as_ref(), folder, &scenario.files)?;
    scenario.fog = top.optional("fog", Node::flag)?.unwrap_or(scenario.script.is_some());
    scenario.scatter = top.optional("scatter", |node| node.number_in(0.0, MAX_SCATTER))?.unwrap_or(0.0) as f32;
    board::read(&top, &mut scenario)?;
    if top.optional("map_units", Node::flag)? == Some(true) {
        top.required("map")?;
        scenario.place_map_units();
    }
    let mut names = Names::default();
    for node in top.list("spawn") {
        spawn::read(node, &mut scenario, &mut names)?;
    }
    for node in top.list("step") {
        scenario.steps.extend(step::read(node, &scenario, &names)?);
    }
    scenario.steps.sort_by_key(|step| step.time);
    step::warn_of_spare_research(&mut scenario);

    let duration = top.optional("duration", Node::time)?;
    let read = |node| expect::read(node, &scenario, &names, duration);
    scenario.expectations = top.list("expect").into_iter().map(read).collect::<Result<_>>()?;
    scenario.expectations.sort_by_key(|expectation| expectation.time);
    let times = scenario
        .steps
        .iter()
        .map(|step| step.time)
        .chain(scenario.expectations.iter().map(|expectation| expectation.time));
    scenario.duration = duration.or(times.max()).unwrap_or(Millis::ZERO);
    if let Some(late) = scenario.steps.iter().find(|step| step.time > scenario.duration) {
        let (time, end) = (late.time.seconds(), scenario.duration.seconds());
        scenario.warnings.push(format!("{name}: the steps from {time} s on never run: the `duration` is {end} s"));
    }
    Ok(scenario)
}

/// Beside the scenario, or failing that in the game's data.
fn open_map(node: Node<'_>, folder: Option<&Path>, files: &FileStack) -> Result<(Map, LoadedMap)> {
    let written = node.text()?;
    let beside = folder.map(|folder| folder.join(written.replace('\\', "/"))).filter(|path| path.exists());
    let map = find_map(&beside.unwrap_or_else(|| PathBuf::from(written)), files)
        .and_then(|map| map.load(files).map(|loaded| (map, loaded)));
    map.map_err(|error| node.error(error.to_string()))
}
