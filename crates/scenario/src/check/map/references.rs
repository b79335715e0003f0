//! Ids that lead nowhere.

use super::{Finding, Subject, stem, title};
use gravefire_data::ObjectKind::{self, Ability, Buff, Item, Unit, Upgrade};
use gravefire_data::map::some_of;
use std::collections::BTreeSet;

/// Requirements that stand for a class of units: any hero, any altar, or a town hall of some tier.
const CLASS_PREFIXES: [&str; 3] = ["HERO", "TALT", "TWN"];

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

pub fn check(subject: &Subject, findings: &mut Vec<Finding>) {
    let has_stock_tables = subject.game_has(r"Units\UnitData.slk");
    let mut unjudged = BTreeSet::new();
    for kind in ObjectKind::ALL {
        for (id, record) in subject.own(kind) {
            // A fault that repeats at every level is reported at the first.
            let mut reported = BTreeSet::new();
            for (field, _) in record.fields().filter(|(_, field)| subject.is_own(field)) {
                let targets = targets(kind, field);
                for word in record.words(field).filter(|&word| !targets.is_empty() && word != "0") {
                    let is_class =
                        stem(field) == "requires" && CLASS_PREFIXES.iter().any(|prefix| word.starts_with(prefix));
                    if is_class
                        || targets.iter().any(|&target| subject.defines(target, word))
                        || !reported.insert((stem(field), word))
                    {
                        continue;
                    }
                    if !has_stock_tables && looks_stock(word) {
                        unjudged.insert(word);
                    } else {
                        let (object, wanted) = (title(kind, id, record), targets[0].word());
                        findings.push(Finding::error(
                            "dangling-id",
                            format!("{object}, field {field}: there is no {wanted} `{word}`"),
                        ));
                    }
                }
            }
        }
    }
    if !unjudged.is_empty() {
        let message = format!(
            "these ids may be the stock game's; give your install with --data to be sure: {}",
            some_of(unjudged)
        );
        findings.push(Finding::warning("dangling-id", message));
    }
}

/// The editor numbers new objects from `h000`, and no stock unit or ability has a digit second.
fn looks_stock(id: &str) -> bool {
    matches!(id.as_bytes(), [_, second, _, _] if second.is_ascii_alphabetic())
}
