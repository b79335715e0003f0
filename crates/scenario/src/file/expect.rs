//! The `expect` list. A name or id in it must exist, so that a misspelling cannot make `count = 0` pass.

use super::{Names, Node, Result, names};
use crate::Scenario;
use crate::expectation::{Expectation, Subject, Wanted};
use crate::report::{FIELDS, FieldKind, PLAYER_FIELDS};
use gravefire_base::{FireSlot, Millis};
use gravefire_data::ObjectKind;
use gravefire_formats::GamePath;
use gravefire_protocol::{Refusal, Stage, Viewer};
use std::collections::BTreeSet;
use toml::de::DeValue;

pub(super) fn read(
    node: Node<'_>,
    scenario: &Scenario,
    names: &Names,
    duration: Option<Millis>,
) -> Result<Expectation> {
    let table = node.table(&["time", "count", "units", "players", "refused", "text", "seen_by"])?;
    let time = table.required("time")?.time()?;
    if let Some(duration) = duration.filter(|&duration| duration < time) {
        return Err(node.error(format!("this would never be checked: the `duration` is {} s", duration.seconds())));
    }
    let subject = table.one_of(&["units", "players", "refused", "text"])?;
    if let Some(node) = table.get("seen_by").filter(|_| !matches!(subject.key, "units" | "text")) {
        return Err(node.error(format!("`seen_by` does not go with `{}`", subject.key)));
    }
    let subject = if subject.key == "units" {
        Subject::Units(unit_fields(subject, scenario, names)?)
    } else if subject.key == "text" {
        scenario.script.as_ref().ok_or_else(|| subject.error("`text` needs a `script`"))?;
        Subject::Texts(subject.text()?.to_owned())
    } else if subject.key == "players" {
        let fields = subject.table(&PLAYER_FIELDS.map(|(name, ..)| name))?;
        let wanted = |(name, kind)| Some(wanted(fields.get(name)?, kind, scenario, names).map(|wanted| (name, wanted)));
        Subject::Players(PLAYER_FIELDS.into_iter().filter_map(wanted).collect::<Result<_>>()?)
    } else {
        let key = subject.text()?;
        if scenario.rules.tables.errors.field(key).is_none() {
            return Err(subject.unknown("refusal key", key, Refusal::ALL.iter().map(|refusal| refusal.key())));
        }
        Subject::Refusals(key.to_owned())
    };
    let viewer = table.optional("seen_by", Node::player)?.map_or(Viewer::AllSeeing, Viewer::Player);
    Ok(Expectation {
        time,
        viewer,
        line: node.line(),
        count: table.optional("count", Node::whole)?.unwrap_or(1),
        subject,
    })
}

pub(super) fn unit_fields(node: Node<'_>, scenario: &Scenario, names: &Names) -> Result<Vec<(&'static str, Wanted)>> {
    let fields = node.table(&FIELDS.map(|(name, ..)| name))?;
    let wanted = |(name, kind, _)| Some(wanted(fields.get(name)?, kind, scenario, names).map(|wanted| (name, wanted)));
    FIELDS.into_iter().filter_map(wanted).collect()
}

fn wanted(node: Node<'_>, kind: FieldKind, scenario: &Scenario, names: &Names) -> Result<Wanted> {
    let is_list = matches!(kind, FieldKind::Buffs | FieldKind::Products | FieldKind::Items | FieldKind::Slots);
    let word = |node| word(node, kind, scenario, names);
    match (kind, node.value) {
        (FieldKind::Flag, _) => node.flag().map(Wanted::Flag),
        (FieldKind::Number, DeValue::Array(_)) => match node.items()[..] {
            [low, high] if low.number()? <= high.number()? => Ok(Wanted::Range(low.number()?, high.number()?)),
            _ => Err(node.wants("a number, or a range of two with the lower first")),
        },
        (FieldKind::Number, _) | (FieldKind::UnitName, DeValue::Integer(_)) => {
            node.number().map(|number| Wanted::Range(number, number))
        }
        (_, DeValue::Boolean(present)) => Ok(Wanted::Flag(*present)),
        (_, DeValue::Array(_)) if is_list => node.items().into_iter().map(word).collect::<Result<_>>().map(Wanted::Set),
        (FieldKind::Path, _) => Ok(Wanted::Path(GamePath::from(node.text()?).to_string())),
        _ => word(node).map(Wanted::Word),
    }
}

fn word(node: Node<'_>, kind: FieldKind, scenario: &Scenario, names: &Names) -> Result<String> {
    let written = node.text()?;
    let among = |what: &str, known: &[&str]| {
        if known.contains(&written) { Ok(written.to_owned()) } else { Err(node.unknown(what, written, known)) }
    };
    match kind {
        FieldKind::UnitName => names.unit(node).map(|_| written.to_owned()),
        FieldKind::Id(kind) => names::object(node, kind, scenario).map(|id| id.to_string()),
        FieldKind::Items => names::object(node, ObjectKind::Item, scenario).map(|id| id.to_string()),
        FieldKind::Order => names::order(node, None, scenario),
        FieldKind::Products => names::either(node, ObjectKind::Upgrade, scenario).map(|id| id.to_string()),
        FieldKind::Fate => among("fate", &["playing", "won", "defeated", "surrendered"]),
        FieldKind::Stage => among("stage", &Stage::ALL.map(Stage::word)),
        FieldKind::Slots => among("fire slot", &FireSlot::ALL.map(FireSlot::word)),
        FieldKind::Buffs => among("buff", &buff_ids(scenario).iter().map(String::as_str).collect::<Vec<_>>()),
        FieldKind::Number | FieldKind::Flag | FieldKind::Path | FieldKind::Text => Ok(written.to_owned()),
    }
}

/// A unit may carry a buff row's id, the engine's own two, a `BuffID` that has no row, or an ability's id (K3).
fn buff_ids(scenario: &Scenario) -> BTreeSet<String> {
    let tables = &scenario.rules.tables;
    let named = tables.all(ObjectKind::Ability).flat_map(|(_, row)| {
        row.fields().filter(|(name, _)| name.starts_with("buffid")).flat_map(|(name, _)| row.words(name))
    });
    let rows = tables.id_names(ObjectKind::Buff).chain(tables.id_names(ObjectKind::Ability));
    named.chain(["BTLF", "BPSE"]).map(str::to_owned).chain(rows).collect()
}
