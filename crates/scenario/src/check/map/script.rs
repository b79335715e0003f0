//! Whether a map's script compiles, and which natives it reaches that do nothing here.

use crate::check::{Finding, Gaps};
use gravefire_data::FileStack;
use gravefire_data::map::Map;
use gravefire_formats::FileError;
use gravefire_natives::{MapScript, Status};

pub(super) fn check(
    map: &Map,
    files: &FileStack,
    findings: &mut Vec<Finding>,
    gaps: &mut Gaps,
) -> Result<(), FileError> {
    let Some(script) = MapScript::of_map(map, files)? else { return Ok(()) };
    match gravefire_natives::compile(&script, false) {
        Ok(machine) => {
            let known = gravefire_natives::coverage();
            let reached = match machine.program() {
                Some(program) => program.reached_natives(),
                None => gravefire_natives::natives_named_in(&script.text),
            };
            for name in
                reached.into_iter().filter(|name| known.get(name).is_none_or(|&status| status == Status::Missing))
            {
                gaps.add("unimplemented-native", "these natives are not implemented yet", name);
            }
        }
        Err(error) => {
            let (file, line) = error.stack.first().map(|place| (place.file.clone(), place.line)).unzip();
            findings.push(Finding { file, line, ..Finding::error("script", &error).with_value(&error.message) });
        }
    }
    Ok(())
}
