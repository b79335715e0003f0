//! A scenario's changes to the tables. They take the same path as a map's.

use super::node::Table;
use super::{Node, Result, names};
use crate::Scenario;
use gravefire_base::ObjectId;
use gravefire_data::tables::{FieldChange, ObjectChange};
use gravefire_data::{ObjectKind, Tables};
use std::collections::BTreeSet;
use std::sync::Arc;
use toml::de::DeValue;

const SECTIONS: [(&str, ObjectKind); 5] = [
    ("units", ObjectKind::Unit),
    ("abilities", ObjectKind::Ability),
    ("buffs", ObjectKind::Buff),
    ("upgrades", ObjectKind::Upgrade),
    ("items", ObjectKind::Item),
];

pub(super) fn apply(top: &Table<'_>, tables: &mut Tables) -> Result<()> {
    for node in top.optional("misc", distinct_entries)?.unwrap_or_default() {
        if tables.misc.field(node.key).is_none() {
            return Err(node.unknown("constant", node.key, &tables.constant_names));
        }
        tables.misc.set(node.key, &cell(node)?, Arc::new(node.origin()));
    }
    let mut changes = Vec::new();
    for (section, kind) in SECTIONS {
        let Some(objects) = top.optional(section, Node::entries)? else { continue };
        let columns = tables.column_names(kind);
        for object in objects {
            changes.push(change(object, kind, &columns)?);
        }
    }
    tables.apply(&changes).into_iter().next().map_or(Ok(()), |problem| Err(problem.into()))
}

/// A game file's bad row is set aside with a warning. The scenario's own is a mistake to be told of at once.
pub(super) fn check(top: &Table<'_>, scenario: &Scenario) -> Result<()> {
    let mut problems = scenario.rules.problems().chain(scenario.spellbook.errors());
    if let Some(problem) = problems.find(|problem| *problem.origin.file == scenario.source) {
        return Err(problem.clone().into());
    }
    for (section, _) in SECTIONS {
        for object in top.optional(section, Node::entries)?.unwrap_or_default() {
            for field in object.entries()? {
                check_references(field, scenario)?;
            }
        }
    }
    Ok(())
}

fn check_references(field: Node<'_>, scenario: &Scenario) -> Result<()> {
    for word in cell(field)?.split(',').map(str::trim).filter(|word| !gravefire_formats::text::is_blank(word)) {
        let is_unit = word.parse().is_ok_and(|id| scenario.rules.units.get(id).is_some());
        let kind = match field.key.to_ascii_lowercase().as_str() {
            "abillist" | "heroabillist" | "auto" => ObjectKind::Ability,
            "requires" if !is_unit => ObjectKind::Upgrade,
            _ => return Ok(()),
        };
        names::object_named(field, word, kind, scenario)?;
    }
    Ok(())
}

fn change(object: Node<'_>, kind: ObjectKind, columns: &[&str]) -> Result<ObjectChange> {
    let id = |node: Node<'_>, word: &str| word.parse::<ObjectId>().map_err(|error| node.error(error.to_string()));
    let mut change = ObjectChange {
        kind,
        id: id(object, object.key)?,
        base: None,
        origin: Arc::new(object.origin()),
        fields: Vec::new(),
    };
    for field in distinct_entries(object)? {
        if field.key.eq_ignore_ascii_case("base") {
            (change.base, change.origin) = (Some(id(field, field.text()?)?), Arc::new(field.origin()));
        } else {
            check_column(field, kind, columns)?;
            change.fields.push(FieldChange {
                name: field.key.to_owned(),
                value: cell(field)?,
                origin: Arc::new(field.origin()),
            });
        }
    }
    Ok(change)
}

/// An ability's column for level 1 stands for the same column of any level.
fn check_column(field: Node<'_>, kind: ObjectKind, columns: &[&str]) -> Result<()> {
    let level = &field.key[field.key.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..];
    let by_level = kind == ObjectKind::Ability && !level.is_empty() && !level.starts_with('0');
    let at_this_level =
        columns.iter().filter(|_| by_level).filter_map(|column| Some(format!("{}{level}", column.strip_suffix('1')?)));
    let known: Vec<String> =
        at_this_level.chain(columns.iter().map(|&column| column.to_owned())).chain(["base".into()]).collect();
    match known.iter().any(|column| column.eq_ignore_ascii_case(field.key)) {
        true => Ok(()),
        false => {
            // The stock spelling comes before the same name in lower case, and is the one to suggest.
            let mut seen = BTreeSet::new();
            Err(field.unknown("column", field.key, known.iter().filter(|column| seen.insert(column.to_lowercase()))))
        }
    }
}

/// Column names ignore letter case, which TOML's own check for repeated keys does not.
fn distinct_entries(table: Node<'_>) -> Result<Vec<Node<'_>>> {
    let (entries, mut seen) = (table.entries()?, BTreeSet::new());
    match entries.iter().find(|entry| !seen.insert(entry.key.to_lowercase())) {
        Some(entry) => Err(entry.error(format!("`{}` is set twice", entry.key))),
        None => Ok(entries),
    }
}

/// A value as a table would hold it.
fn cell(field: Node<'_>) -> Result<String> {
    let item = |node: Node<'_>| match node.value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Boolean(flag) => Ok(u8::from(*flag).to_string()),
        DeValue::Integer(_) | DeValue::Float(_) => node.number().map(|number| number.to_string()),
        _ => Err(node.wants("text, a number, or a list of those")),
    };
    Ok(field.items().into_iter().map(item).collect::<Result<Vec<_>>>()?.join(","))
}
