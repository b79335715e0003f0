//! Mistakes in the abilities that use or make corpses, and in the decay times.

use super::{Finding, Subject, title};
use gravefire_base::{ObjectId, did_you_mean};
use gravefire_data::ObjectKind;
use gravefire_data::tables::Record;
use std::collections::BTreeSet;

const SUMMONERS: [&str; 4] = ["Arai", "AIrd", "AUcb", "Avng"];
const OTHER_USERS: [&str; 3] = ["Acan", "AHre", "AUan"];
const GRAVEYARD: &str = "Agyd";
const EXHUME: &str = "Aexh";
const DECAY_TIMES: [&str; 4] = ["DecayTime", "BoneDecayTime", "StructureDecayTime", "DissipateTime"];
/// Later levels are taken on trust.
const MAX_LEVELS: u32 = 30;
/// A hint costs a look at every unit type, so only the first findings get one.
const MAX_HINTS: usize = 1000;

pub fn check(subject: &Subject, findings: &mut Vec<Finding>) {
    for (id, record) in subject.own(ObjectKind::Ability) {
        let mut row = Row { subject, id, record, findings, reported: BTreeSet::new() };
        (1..=record.count("levels").unwrap_or(1).clamp(1, MAX_LEVELS)).for_each(|level| row.check_level(level));
    }
    for (id, record) in subject.own(ObjectKind::Unit) {
        if record.field("deathType").is_some_and(|field| subject.is_own(field)) && record.count("deathType") == Ok(1) {
            let cause = "it may be raised but does not decay, so its corpse is gone as soon as it has fallen";
            findings.push(Finding::warning(
                "corpse",
                format!("{}, field deathType: {cause}", title(ObjectKind::Unit, id, record)),
            ));
        }
    }
    for name in DECAY_TIMES.into_iter().filter(|name| subject.tables.misc.amount(name).is_ok_and(|time| time < 0.0)) {
        findings.push(Finding::warning("corpse", format!("constant {name}: a negative time counts as none")));
    }
}

struct Row<'a> {
    subject: &'a Subject<'a>,
    id: ObjectId,
    record: &'a Record,
    findings: &'a mut Vec<Finding>,
    /// A fault that repeats at every level is reported at the first.
    reported: BTreeSet<String>,
}

impl<'a> Row<'a> {
    fn check_level(&mut self, level: u32) {
        let record = self.record;
        let code = record.word("code").unwrap_or_default();
        let column = |stem: &str| {
            let mut columns = (1..=level).rev().map(|level| format!("{stem}{level}"));
            columns.find(|column| record.field(column).is_some()).unwrap_or_else(|| format!("{stem}{level}"))
        };
        if SUMMONERS.contains(&code) {
            for (count, kind) in [("DataA", "DataC"), ("DataB", "DataD")] {
                if record.count(&column(count)).is_ok_and(|count| count > 0) {
                    self.unit_type(&column(kind), "summon");
                }
            }
        }
        if SUMMONERS.contains(&code) || OTHER_USERS.contains(&code) {
            let names = |word: &str| record.words(&column("targs")).any(|found| found.eq_ignore_ascii_case(word));
            if names("alive") && !names("dead") {
                self.report(
                    Finding::error,
                    &column("targs"),
                    "it allows only living targets, so no corpse is ever found".into(),
                );
            }
        }
        if [GRAVEYARD, EXHUME].contains(&code)
            && let Some(corpse) = self.unit_type(&column("UnitID"), "corpse")
            && corpse.count("deathType").is_ok_and(|bits| bits & 1 == 0)
        {
            self.report(
                Finding::warning,
                &column("UnitID"),
                "that type's deathType forbids raising, so its corpses are of no use".into(),
            );
        }
        if code == GRAVEYARD && record.amount(&column("Cool")).is_ok_and(|seconds| seconds <= 0.0) {
            self.report(Finding::warning, &column("Cool"), "with no time between corpses it makes none".into());
        }
    }

    fn unit_type(&mut self, field: &str, role: &str) -> Option<&'a Record> {
        let tables = self.subject.tables;
        let Some(word) = self.record.word(field).filter(|&word| word != "0") else {
            self.report(Finding::error, field, format!("it names no {role} type"));
            return None;
        };
        let found = word.parse().ok().and_then(|id| tables.get(ObjectKind::Unit, id));
        if found.is_none() {
            let candidates = tables.id_names(ObjectKind::Unit).take_while(|_| self.findings.len() < MAX_HINTS);
            let hint = did_you_mean(word, candidates);
            self.report(Finding::error, field, format!("the {role} type `{word}` does not exist{hint}"));
        }
        found.map(|record| record.as_ref())
    }

    fn report(&mut self, finding: fn(&'static str, String) -> Finding, field: &str, cause: String) {
        let message = format!("{}, field {field}: {cause}", title(ObjectKind::Ability, self.id, self.record));
        if self.reported.insert(cause) {
            self.findings.push(finding("corpse", message));
        }
    }
}
