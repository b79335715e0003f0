//! The findings as SARIF 2.1.0, which code hosts show beside the files.

use super::{CheckedFile, Outcome};
use gravefire_formats::source::Folder;
use gravefire_scenario::check::{Finding, Severity};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn document(outcome: &Outcome, with_notes: bool) -> Value {
    let findings = || outcome.findings().filter(|(_, finding)| with_notes || finding.severity != Severity::Note);
    let codes: BTreeSet<&str> = findings().map(|(_, finding)| finding.code).collect();
    let notification = |level: &str, text: String| json!({ "level": level, "message": { "text": text } });
    let errors = outcome.unusable.iter().map(|error| notification("error", error.clone()));
    let gaps = outcome.gaps.lines().map(|gap| notification("note", gap.message));
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "gravefire",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": codes.iter().map(|code| json!({ "id": code })).collect::<Value>(),
            } },
            "invocations": [{
                "executionSuccessful": outcome.unusable.is_empty(),
                "toolExecutionNotifications": errors.chain(gaps).collect::<Value>(),
            }],
            "results": findings().map(|(file, finding)| result(file, finding)).collect::<Value>(),
        }],
    })
}

fn result(file: &CheckedFile, finding: &Finding) -> Value {
    // In a map that is saved as a folder, a finding can point at its member and line.
    let member = finding.file.as_deref().filter(|_| file.path.is_dir());
    let member = member.and_then(|member| Folder::open(&file.path).ok()?.locate(&member.into()));
    let mut location =
        json!({ "physicalLocation": { "artifactLocation": { "uri": uri(member.as_ref().unwrap_or(&file.path)) } } });
    if let (Some(_), Some(line)) = (member, finding.line) {
        location["physicalLocation"]["region"] = json!({ "startLine": line });
    }
    let name: Vec<&str> =
        [finding.kind, finding.object.as_deref(), finding.field.as_deref()].into_iter().flatten().collect();
    if !name.is_empty() {
        location["logicalLocations"] = json!([{ "fullyQualifiedName": name.join("/") }]);
    }
    // SARIF reads square brackets as a link, and a map's text must stay text.
    let text = finding.message.replace('[', r"\[").replace(']', r"\]");
    let identity = format!("{}/{}/{}", finding.code, name.join("/"), finding.value.as_deref().unwrap_or_default());
    json!({
        "ruleId": finding.code,
        "level": finding.severity,
        "message": { "text": text },
        "locations": [location],
        "partialFingerprints": { "gravefire/v1": identity },
    })
}

/// Relative to the working folder where it can be, which in CI is the root of the repository.
fn uri(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).or_else(|_| path.strip_prefix(".")).unwrap_or(path);
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let encoded = utf8_percent_encode(text.trim_start_matches('/'), ESCAPED);
    format!("{}{encoded}", if path.is_absolute() { "file:///" } else { "" })
}
