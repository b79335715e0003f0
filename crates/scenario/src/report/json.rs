//! Events as JSON objects.

use super::Roster;
use super::state::{fire_model, fire_slots, rounded};
use gravefire_base::Millis;
use gravefire_protocol::UnitId;
use gravefire_sim::TraceEvent;
use serde::Deserialize;
use serde_json::{Value, json};

pub(super) fn event(time: Millis, event: &TraceEvent, roster: &Roster<'_>) -> Value {
    let mut fields = json!(event);
    tidy(&mut fields, roster);
    let extra = match *event {
        TraceEvent::Created { unit, .. } => json!({ "id": unit.serial }),
        TraceEvent::Refused { refusal, .. } => {
            json!({ "key": refusal.key(), "text": roster.rules.refusal_text(refusal.key()) })
        }
        TraceEvent::Fire { effect, .. } => {
            let overlay = roster.rules.fire.get(effect);
            let slots = fire_slots(|slot| overlay.is_some_and(|overlay| overlay.slot_mask() & slot.bit() != 0));
            json!({ "tier": overlay.map(|overlay| overlay.tier.word()), "fire_model": fire_model(roster, effect), "fire_slots": slots })
        }
        _ => Value::Null,
    };
    let parts = [json!({ "event": null, "time": time.seconds() }), fields, extra];
    Value::Object(parts.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect())
}

/// Puts names in place of unit ids, and rounds numbers.
fn tidy(value: &mut Value, roster: &Roster<'_>) {
    match value {
        Value::Object(fields) if fields.contains_key("serial") => {
            *value = UnitId::deserialize(&*value).map_or(Value::Null, |id| roster.reference(id));
        }
        Value::Object(fields) => fields.values_mut().for_each(|field| tidy(field, roster)),
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, roster)),
        Value::Number(number) if number.is_f64() => *value = json!(number.as_f64().map(rounded)),
        _ => {}
    }
}
