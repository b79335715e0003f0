//! What an install, a data folder or an archive holds, and what it lacks.

use super::{Finding, Gaps, unimplemented};
use gravefire_data::fire::{FireMode, FireOverlays};
use gravefire_data::install::{Install, InstallKind};
use gravefire_data::map::{maps_in, some_of};
use gravefire_data::{FileStack, ObjectKind, Tables};
use gravefire_formats::stock_tables::STOCK_TABLES;
use gravefire_formats::{FileError, FileSource, GamePath};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Files that the engine can do without, and what is lost with them.
const OPTIONAL_FILES: [(&str, &str); 7] = [
    (r"Units\AbilityBuffData.slk", "buffs have no names or art"),
    (r"Units\ItemData.slk", "a map's items are unknown"),
    (r"Units\DestructableData.slk", "a map's trees and gates are generic"),
    (r"Doodads\Doodads.slk", "a map's doodads are generic"),
    (r"Units\UnitMetaData.slk", "a map's changes to units are left out"),
    (r"Units\AbilityMetaData.slk", "a map's changes to abilities are left out"),
    (r"TerrainArt\Terrain.slk", "the ground has the starter look"),
];

/// Examines the data on its own, as `--data` with no starter set would use it.
pub fn check_install(install: Install, gaps: &mut Gaps) -> Result<Vec<Finding>, FileError> {
    let found = |message: String| Finding::note("found", message);
    let mut findings =
        vec![found(format!("{}, read in this order: {}", install.kind(), some_of(install.part_names())))];
    if install.kind() == InstallKind::FrozenThrone {
        let lacks = |name: &&str| !install.part_names().any(|part| part.to_lowercase().ends_with(&name.to_lowercase()));
        let absent = ["War3.mpq", "War3xLocal.mpq"].into_iter().filter(lacks);
        findings.extend(absent.map(|name| {
            Finding::warning("missing-file", format!("{name} is missing, and every whole install has it"))
                .with_value(name)
        }));
    }
    let files = FileStack::default().with(Arc::new(install));
    let tables = Tables::load(&files)?;
    findings.extend(tables.mistakes.iter().map(Finding::of_mistake));
    let told: BTreeSet<String> = tables.mistakes.iter().map(ToString::to_string).collect();
    let warnings = tables.warnings.iter().filter(|&warning| !told.contains(warning));
    findings.extend(warnings.map(|warning| Finding::warning("load", warning).with_value(warning)));
    let counts = ObjectKind::ALL.map(|kind| format!("{} {}", tables.all(kind).count(), kind.word()));
    findings.push(found(format!("objects: {}; maps: {}", counts.join(", "), maps_in(&files).len())));

    let is_optional = |path: &&str| OPTIONAL_FILES.iter().any(|(optional, _)| optional == path);
    let required = STOCK_TABLES.iter().map(|table| table.path).filter(|path| !is_optional(path));
    let absent = missing(&files, required.chain([r"Units\MiscData.txt"]).map(GamePath::new))?;
    if !absent.is_empty() {
        let message = format!(
            "it is not a whole game, so it plays only over other data, as in `--data starter --data PATH`. It lacks {}",
            some_of(&absent)
        );
        findings.push(Finding::error("missing-file", message));
    }
    for (path, loss) in OPTIONAL_FILES {
        if files.read(&path.into())?.is_none() {
            findings.push(
                Finding::warning("missing-file", format!("{path} is missing; with no other data, {loss}"))
                    .with_value(path),
            );
        }
    }
    check_texts(&tables, &mut findings);
    check_art(&files, &tables, &mut findings)?;
    let users = tables.all(ObjectKind::Unit).chain(tables.all(ObjectKind::Item)).map(|(_, record)| record.as_ref());
    unimplemented::abilities(&tables, &tables, users, gaps);
    if absent.is_empty() {
        match gravefire_abilities::read_rules(tables, FireMode::Standard) {
            Ok(rules) => findings.extend(rules.problems().map(|problem| {
                let finding = Finding::of_problem(Finding::warning, "bad-value", problem);
                Finding { message: format!("{}; the object cannot be used", finding.message), ..finding }
            })),
            Err(problem) => findings.push(Finding::of_problem(Finding::error, "bad-value", &problem)),
        }
    }
    Ok(findings)
}

/// Texts may be in any profile, so they are judged by what was loaded.
fn check_texts(tables: &Tables, findings: &mut Vec<Finding>) {
    let units = || tables.all(ObjectKind::Unit);
    if units().filter(|(_, record)| record.sentence("Name").is_none()).count() * 2 > units().count() {
        let message = r"most units have no names, which the game keeps in files such as Units\HumanUnitStrings.txt";
        findings.push(Finding::warning("missing-file", message));
    }
    if tables.errors.fields().next().is_none() {
        let message = r"it has no Units\CommandStrings.txt, so refusals use the engine's own words";
        findings.push(Finding::note("missing-file", message));
    }
}

fn check_art(files: &FileStack, tables: &Tables, findings: &mut Vec<Finding>) -> Result<(), FileError> {
    let overlays = FireOverlays::standard();
    let fires = (1..=u8::MAX).map_while(|effect| overlays.get(effect)).flat_map(|overlay| &overlay.models);
    let units = || tables.all(ObjectKind::Unit).map(|(_, record)| record);
    let footprints = units().filter_map(|record| record.word("pathTex")).map(GamePath::new);
    let groups: [(&str, BTreeSet<GamePath>); 3] = [
        ("unit models", units().filter_map(|record| record.model("file")).collect()),
        ("building fires", fires.map(|(_, model)| model.clone()).collect()),
        ("pathing textures of buildings", footprints.collect()),
    ];
    for (what, paths) in groups.into_iter().filter(|(_, paths)| !paths.is_empty()) {
        let (count, absent) = (paths.len(), missing(files, paths)?);
        let finding = match absent.len() {
            0 => Finding::note("found", format!("all {count} {what}")),
            none if none == count => Finding::warning("missing-file", format!("none of the {count} {what} is here")),
            some => Finding::warning(
                "missing-file",
                format!("{some} of the {count} {what} are missing: {}", some_of(absent)),
            ),
        };
        findings.push(finding.with_value(what));
    }
    Ok(())
}

fn missing(files: &FileStack, paths: impl IntoIterator<Item = GamePath>) -> Result<Vec<GamePath>, FileError> {
    paths
        .into_iter()
        .filter_map(|path| files.read(&path).map(|file| file.is_none().then_some(path)).transpose())
        .collect()
}
