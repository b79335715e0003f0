//! The findings on standard output, for people or as JSON.

use super::Outcome;
use gravefire_data::map::some_of;
use gravefire_formats::text::{printable, printable_json};
use gravefire_scenario::check::{Finding, Severity};
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::io::{self, Write};

pub fn json(outcome: &Outcome, with_notes: bool, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Located<'a> {
        path: String,
        #[serde(flatten)]
        finding: &'a Finding,
    }
    let shown = outcome.findings().filter(|(_, finding)| with_notes || finding.severity != Severity::Note);
    let findings: Vec<_> =
        shown.map(|(file, finding)| Located { path: file.path.display().to_string(), finding }).collect();
    let report = json!({
        "files": outcome.files.len(),
        "errors": outcome.count(Severity::Error),
        "warnings": outcome.count(Severity::Warning),
        "findings": findings,
        "gaps": outcome.gaps.lines().collect::<Vec<_>>(),
        "baseline": outcome.baseline,
    });
    writeln!(out, "{}", printable_json(report))
}

pub fn text(outcome: &Outcome, with_notes: bool, out: &mut dyn Write) -> io::Result<()> {
    for file in &outcome.files {
        for group in grouped(&file.findings).iter().filter(|group| with_notes || group[0].severity != Severity::Note) {
            write!(out, "{}: {}", printable(&file.path.to_string_lossy()), group[0])?;
            if group.len() > 1 {
                let others = some_of(group[1..].iter().filter_map(|finding| finding.object.as_deref()));
                write!(out, "; likewise {}", printable(&others))?;
            }
            writeln!(out)?;
        }
    }
    let mut gaps = outcome.gaps.lines().filter(|_| with_notes).peekable();
    if gaps.peek().is_some() {
        writeln!(out, "Gaps in Gravefire or in its --data, which fail no check:")?;
    }
    gaps.try_for_each(|gap| writeln!(out, "  {}", printable(&gap.message)))?;
    let (files, errors) = (counted(outcome.files.len(), "file"), counted(outcome.count(Severity::Error), "error"));
    write!(out, "{files} checked: {errors}, {}", counted(outcome.count(Severity::Warning), "warning"))?;
    if let Some(baseline) = &outcome.baseline {
        write!(out, ", and {} in the baseline", baseline.known)?;
        if baseline.fixed > 0 {
            write!(out, "; --write-baseline would drop {} from it", counted(baseline.fixed, "fixed finding"))?;
        }
    }
    writeln!(out)
}

/// One missing id may be named by hundreds of objects, and is still one thing to read about.
fn grouped(findings: &[Finding]) -> Vec<Vec<&Finding>> {
    let (mut groups, mut places) = (Vec::<Vec<&Finding>>::new(), BTreeMap::new());
    for finding in findings {
        let Finding { severity, code, kind, field, value, .. } = finding;
        let key = kind.and(value.as_ref()).map(|value| (severity, code, kind, field, value));
        let place = key.map_or(groups.len(), |key| *places.entry(key).or_insert(groups.len()));
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(finding);
    }
    groups
}

fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}
