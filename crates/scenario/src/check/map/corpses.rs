//! Mistakes in the abilities that use or make corpses.

use super::references::IdJudge;
use super::{Finding, Gaps, Object, Subject, stem};
use gravefire_base::did_you_mean;
use gravefire_data::ObjectKind;
use gravefire_data::tables::Record;
use std::collections::BTreeSet;

const SUMMONERS: [&str; 4] = ["Arai", "AIrd", "AUcb", "Avng"];
const OTHER_USERS: [&str; 3] = ["Acan", "AHre", "AUan"];
const GRAVEYARD: &str = "Agyd";
const EXHUME: &str = "Aexh";
const INVULNERABLE: &str = "Avul";
/// Later levels are taken on trust.
const MAX_LEVELS: u32 = 30;
/// A hint costs a look at every unit type, so only the first findings get one.
const MAX_HINTS: usize = 1000;

pub fn check(subject: &Subject, findings: &mut Vec<Finding>, gaps: &mut Gaps) {
    let judge = IdJudge::new(subject);
    for ability in subject.objects(ObjectKind::Ability) {
        let mut row = Row { subject, judge: &judge, ability, findings, gaps, reported: BTreeSet::new() };
        (1..=ability.record.count("levels").unwrap_or(1).clamp(1, MAX_LEVELS)).for_each(|level| row.check_level(level));
    }
    for unit in subject.objects(ObjectKind::Unit).filter(can_leave_corpse) {
        if unit.record.count("deathType") == Ok(1) && subject.changes(unit, "deathType") {
            let cause = "it may be raised but does not decay, so its corpse is gone as soon as it has fallen";
            findings.push(unit.finding("deathType", Finding::warning("corpse", cause).with_value(1)));
        }
    }
}

/// Whatever its `deathType` says, a building, a hero or a unit that cannot be killed leaves none.
pub fn can_leave_corpse(unit: &Object) -> bool {
    let is_hero = unit.record.word("Primary").is_some();
    unit.record.flag("isbldg") != Ok(true) && !is_hero && !unit.is_dummy() && !unit.has_ability(INVULNERABLE)
}

struct Row<'a> {
    subject: &'a Subject<'a>,
    judge: &'a IdJudge<'a>,
    ability: Object<'a>,
    findings: &'a mut Vec<Finding>,
    gaps: &'a mut Gaps,
    /// A fault that repeats at every level is reported at the first.
    reported: BTreeSet<String>,
}

impl<'a> Row<'a> {
    fn check_level(&mut self, level: u32) {
        let (subject, ability, record) = (self.subject, self.ability, self.ability.record);
        let code = record.word("code").unwrap_or_default();
        let column = |stem: &str| {
            let mut columns = (1..=level).rev().map(|level| format!("{stem}{level}"));
            columns.find(|column| record.field(column).is_some()).unwrap_or_else(|| format!("{stem}{level}"))
        };
        let changes = |stem: &str| subject.changes(ability, &column(stem));
        if SUMMONERS.contains(&code) {
            for (count, kind) in [("DataA", "DataC"), ("DataB", "DataD")] {
                if record.count(&column(count)).is_ok_and(|count| count > 0) && (changes(count) || changes(kind)) {
                    self.unit_type(&column(kind), "summon");
                }
            }
        }
        if (SUMMONERS.contains(&code) || OTHER_USERS.contains(&code)) && changes("targs") {
            let names = |word: &str| record.words(&column("targs")).any(|found| found.eq_ignore_ascii_case(word));
            if names("alive") && !names("dead") {
                let cause = "it allows only living targets, so no corpse is ever found";
                self.report(&column("targs"), Finding::error("corpse", cause));
            }
        }
        if [GRAVEYARD, EXHUME].contains(&code)
            && changes("UnitID")
            && let Some(corpse) = self.unit_type(&column("UnitID"), "corpse")
            && corpse.count("deathType").is_ok_and(|bits| bits & 1 == 0)
        {
            let cause = "that type's deathType forbids raising, so its corpses are of no use";
            self.report(&column("UnitID"), Finding::warning("corpse", cause));
        }
        if code == GRAVEYARD && changes("Cool") && record.amount(&column("Cool")).is_ok_and(|seconds| seconds <= 0.0) {
            self.report(&column("Cool"), Finding::warning("corpse", "with no time between corpses it makes none"));
        }
    }

    fn unit_type(&mut self, field: &str, role: &str) -> Option<&'a Record> {
        let tables = self.subject.tables;
        let Some(word) = self.ability.record.word(field).filter(|&word| word != "0") else {
            self.report(field, Finding::error("corpse", format!("it names no {role} type")));
            return None;
        };
        let found = word.parse().ok().and_then(|id| tables.get(ObjectKind::Unit, id));
        if found.is_none() && self.judge.is_maps_mistake(self.ability, field, word, self.gaps) {
            let candidates = tables.id_names(ObjectKind::Unit).take_while(|_| self.findings.len() < MAX_HINTS);
            let cause = format!("the {role} type `{word}` does not exist{}", did_you_mean(word, candidates));
            self.report(field, Finding::error("corpse", cause).with_value(word));
        }
        found.map(|record| record.as_ref())
    }

    fn report(&mut self, field: &str, finding: Finding) {
        if self.reported.insert(format!("{}: {}", stem(field), finding.message)) {
            self.findings.push(self.ability.finding(field, finding));
        }
    }
}
