//! Ids that lead nowhere.

use super::{Finding, Gaps, Object, Subject, is_editor_id, stem};
use gravefire_base::ObjectId;
use gravefire_data::ObjectKind::{self, Ability, Buff, Item, Unit, Upgrade};
use std::collections::BTreeSet;

/// Requirements that stand for a class of units: any hero, any altar, or a town hall of some tier.
const CLASS_PREFIXES: [&str; 3] = ["HERO", "TALT", "TWN"];
const UNCHECKED: &str = "these ids may be the game's own; to check them, give --data an install of the map's own patch";

/// What a field's ids may name.
fn targets(kind: ObjectKind, field: &str) -> &'static [ObjectKind] {
    match (kind, stem(field)) {
        (Unit | Item, "abillist" | "heroabillist" | "auto") => &[Ability],
        (Unit, "upgrades" | "researches") => &[Upgrade],
        (Unit, "trains" | "builds" | "upgrade" | "sellunits" | "dependencyor" | "reviveat") => &[Unit],
        (Unit, "sellitems" | "makeitems") => &[Item],
        (_, "requires") => &[Unit, Upgrade],
        (Ability, "buffid" | "efctid") => &[Buff],
        (Ability, "unitid") => &[Unit, Item, Upgrade, Ability],
        _ => &[],
    }
}

pub fn check(subject: &Subject, findings: &mut Vec<Finding>, gaps: &mut Gaps) {
    let judge = IdJudge::new(subject);
    for object in ObjectKind::ALL.into_iter().flat_map(|kind| subject.objects(kind)) {
        // A fault that repeats at every level is reported at the first.
        let mut reported = BTreeSet::new();
        for (field, _) in object.record.fields() {
            let targets = targets(object.kind, field);
            if targets.is_empty() || !subject.changes(object, field) {
                continue;
            }
            for word in object.record.words(field).filter(|&word| word != "0") {
                let is_class =
                    stem(field) == "requires" && CLASS_PREFIXES.iter().any(|prefix| word.starts_with(prefix));
                let is_defined = |&kind| word.parse().is_ok_and(|id| subject.tables.get(kind, id).is_some());
                if !is_class
                    && !targets.iter().any(is_defined)
                    && reported.insert((stem(field), word))
                    && judge.is_maps_mistake(object, field, word, gaps)
                {
                    let finding = Finding::error("dangling-id", format!("there is no {} `{word}`", targets[0].word()));
                    findings.push(object.finding(field, finding.with_value(word)));
                }
            }
        }
    }
}

/// Decides whose fault it is that an id names nothing.
pub struct IdJudge<'a> {
    subject: &'a Subject<'a>,
    has_stock_tables: bool,
    stock_ids: BTreeSet<ObjectId>,
}

impl<'a> IdJudge<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let stock_ids =
            ObjectKind::ALL.into_iter().flat_map(|kind| subject.stock.all(kind)).map(|(id, _)| id).collect();
        Self { subject, has_stock_tables: subject.can_judge_by(r"Units\UnitData.slk"), stock_ids }
    }

    pub fn is_maps_mistake(&self, object: Object, field: &str, word: &str, gaps: &mut Gaps) -> bool {
        let Ok(id) = word.parse::<ObjectId>() else { return true };
        // An id of the game's is still a mistake where it names the wrong kind of object.
        let exists = self.stock_ids.contains(&id);
        if !exists && self.subject.is_named_by_stock(word) {
            false
        } else if exists
            || is_editor_id(word)
            || self.has_stock_tables && !self.subject.is_from_older_patch(object, field)
        {
            true
        } else {
            gaps.add("unchecked-id", UNCHECKED, word);
            false
        }
    }
}
