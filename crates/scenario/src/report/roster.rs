//! What to call each unit, even after it has been removed.

use gravefire_base::ObjectId;
use gravefire_data::Rules;
use gravefire_data::rules::UnitType;
use gravefire_protocol::UnitId;
use gravefire_sim::TraceEvent;
use serde_json::Value;
use std::collections::BTreeMap;

pub(crate) struct Roster<'a> {
    pub rules: &'a Rules,
    names: BTreeMap<UnitId, String>,
    kinds: BTreeMap<UnitId, ObjectId>,
}

impl<'a> Roster<'a> {
    pub fn new(rules: &'a Rules, names: BTreeMap<UnitId, String>) -> Self {
        Self { rules, names, kinds: BTreeMap::new() }
    }

    pub fn note(&mut self, event: &TraceEvent) {
        if let TraceEvent::Created { unit, kind, .. } = *event {
            self.kinds.insert(unit, kind);
        }
    }

    pub fn unit_type(&self, id: UnitId) -> Option<&'a UnitType> {
        self.rules.units.get(*self.kinds.get(&id)?)
    }

    pub fn name(&self, id: UnitId) -> Option<&str> {
        self.names.get(&id).map(String::as_str)
    }

    /// For people: the scenario's name, or the type and the id.
    pub fn label(&self, id: UnitId) -> String {
        let by_type = || format!("{} #{}", self.unit_type(id).map_or("unit", |unit_type| &unit_type.name), id.serial);
        self.name(id).map_or_else(by_type, str::to_owned)
    }

    /// For JSON: the scenario's name, or the id.
    pub fn reference(&self, id: UnitId) -> Value {
        self.name(id).map_or(id.serial.into(), Value::from)
    }

    pub fn item(&self, kind: ObjectId) -> String {
        self.rules.items.get(kind).map_or_else(|| kind.to_string(), |item| item.name.clone())
    }

    pub fn ability(&self, row: ObjectId) -> String {
        self.rules.abilities.get(row).map_or_else(|| row.to_string(), |row| row.name.clone())
    }
}
