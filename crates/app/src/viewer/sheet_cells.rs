//! Which moments a sheet shows, by the kind of model.

use super::{Activity, ShownModel};
use gravefire_scenario::check::Role;

/// A life in each tier of fire.
const LIVES: [f32; 4] = [100.0, 70.0, 45.0, 20.0];

/// A model that is shown in its plain form is followed by its alternate one, if it has one.
pub(super) fn rows(shown: &ShownModel) -> Vec<Vec<ShownModel>> {
    let mut forms = vec![ShownModel { life: 100.0, ..shown.clone() }];
    if !shown.alternate && shown.has_alternate_form() {
        let mut alternate = ShownModel { alternate: true, ..forms[0].clone() };
        alternate.set_construction(false);
        forms.push(alternate);
    }
    forms.iter().flat_map(rows_of_form).collect()
}

fn rows_of_form(shown: &ShownModel) -> Vec<Vec<ShownModel>> {
    if shown.role == Role::Effect {
        let cells = playing(shown, &[("birth", 0.5), ("stand", 0.3), ("stand", 0.8), ("death", 0.3)]);
        return vec![if cells.is_empty() { vec![shown.clone()] } else { cells }];
    }
    let alive = if shown.can_burn() {
        LIVES.map(|life| ShownModel { life, ..shown.clone() }).to_vec()
    } else {
        [vec![shown.clone()], playing(shown, &[("walk", 0.3), ("attack", 0.4), ("spell", 0.4)])].concat()
    };
    vec![alive, dead(shown)]
}

/// Each sequence that the model has, a share of the way through.
fn playing(shown: &ShownModel, moments: &[(&str, f32)]) -> Vec<ShownModel> {
    let cell = |&(words, share): &(&str, f32)| {
        let mut cell = ShownModel { activity: Activity::Sequence(shown.sequence_in_form(words)?), ..shown.clone() };
        cell.time = cell.length() * share;
        Some(cell)
    };
    moments.iter().filter_map(cell).collect()
}

fn dead(shown: &ShownModel) -> Vec<ShownModel> {
    // The last phase is the long one, and gets the cells that are left in the row.
    let last = shown.phases.len() - 1;
    let of_the_last: &[f32] = match shown.role {
        // A hero has floated out of sight by the end.
        Role::Hero => &[0.1, 0.3, 0.5],
        Role::Unit => &[0.1, 0.8],
        Role::Building | Role::Effect => &[0.1, 0.5, 0.9],
    };
    let moments = (0..last).map(|phase| (phase, 0.6)).chain(of_the_last.iter().map(|&share| (last, share)));
    let cell = |(phase, share): (usize, f32)| {
        let time = shown.phases[phase].start + shown.phases[phase].seconds * share;
        ShownModel { activity: Activity::Killed, time, ..shown.clone() }
    };
    moments.map(cell).collect()
}
