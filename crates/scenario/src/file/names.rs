//! The words that a scenario may use: its units' names, the data's ids, and order strings.

use super::{Node, Result};
use crate::Scenario;
use gravefire_base::ObjectId;
use gravefire_data::ObjectKind;
use gravefire_protocol::Order;
use std::collections::BTreeMap;

/// The stock order string for what is, here, a command of its own.
pub(super) const REVIVE: &str = "revive";

/// Each name's place in the spawns.
#[derive(Default)]
pub(super) struct Names(BTreeMap<String, usize>);

impl Names {
    pub fn add(&mut self, node: Node<'_>, place: usize) -> Result<String> {
        let name = node.text()?;
        match self.0.insert(name.to_owned(), place) {
            Some(_) => Err(node.error(format!("two units are named `{name}`"))),
            None => Ok(name.to_owned()),
        }
    }

    pub fn unit(&self, node: Node<'_>) -> Result<usize> {
        let name = node.text()?;
        self.0.get(name).copied().ok_or_else(|| node.unknown("unit name", name, self.0.keys()))
    }

    pub fn units(&self, list: Node<'_>) -> Result<Vec<usize>> {
        let units: Vec<usize> = list.items().into_iter().map(|node| self.unit(node)).collect::<Result<_>>()?;
        if units.is_empty() { Err(list.wants("a list of at least one name")) } else { Ok(units) }
    }
}

/// The id of an object that exists and can be used.
pub(super) fn object(node: Node<'_>, kind: ObjectKind, scenario: &Scenario) -> Result<ObjectId> {
    object_named(node, node.text()?, kind, scenario)
}

pub(super) fn object_named(node: Node<'_>, word: &str, kind: ObjectKind, scenario: &Scenario) -> Result<ObjectId> {
    let rules = &scenario.rules;
    let Some(id) = word.parse().ok().filter(|&id| rules.tables.get(kind, id).is_some()) else {
        let kind_word = if kind == ObjectKind::Unit { "unit type" } else { kind.word() };
        return Err(node.unknown(kind_word, word, rules.tables.id_names(kind)));
    };
    let problem = match kind {
        ObjectKind::Unit => rules.units.problem(id),
        ObjectKind::Ability => rules.abilities.problem(id),
        ObjectKind::Upgrade => rules.upgrades.problem(id),
        ObjectKind::Item => rules.items.problem(id),
        _ => None,
    };
    problem.map_or(Ok(id), |problem| Err(node.error(format!("`{id}` cannot be used: {problem}"))))
}

/// An object of this kind, or failing that a unit type.
pub(super) fn either(node: Node<'_>, kind: ObjectKind, scenario: &Scenario) -> Result<ObjectId> {
    let is_of_kind = node.text()?.parse().is_ok_and(|id| scenario.rules.tables.get(kind, id).is_some());
    object(node, if is_of_kind { kind } else { ObjectKind::Unit }, scenario)
}

/// An order string, in lower case. With `row`, one that the row answers.
pub(super) fn order(node: Node<'_>, row: Option<ObjectId>, scenario: &Scenario) -> Result<String> {
    let mut known = scenario.spellbook.order_strings(row);
    known.extend(Order::BASIC.into_iter().filter(|_| row.is_none()));
    known.extend(
        [Order::ATTACK_GROUND, Order::USE_ITEM, Order::DROP_ITEM, Order::RETURN, Order::RALLY, Order::BUILD, REVIVE]
            .into_iter()
            .filter(|_| row.is_none()),
    );
    known.insert(Order::LEARN);
    known.extend(row.is_none().then_some(Order::BOARD));
    let written = node.text()?;
    let name = written.to_lowercase();
    let mut rows = scenario.rules.abilities.all().iter().filter(|it| row.is_none_or(|row| row == it.id));
    let is_missing = rows.any(|row| row.order.as_ref() == Some(&name) && !gravefire_abilities::implements(row.code));
    match row {
        _ if known.contains(name.as_str()) => Ok(name),
        _ if is_missing => {
            Err(node.error(format!("`{written}` is the order of an ability that Gravefire does not have yet")))
        }
        Some(row) => Err(node.unknown(&format!("order of ability {row},"), written, known)),
        None => Err(node.unknown("order", written, known)),
    }
}
