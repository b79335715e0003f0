//! Where each kind of ability starts from.

use crate::prelude::*;

pub const SECOND: Millis = Millis(1000);
/// How often an ability looks at something that no event tells it of.
pub const GLANCE: Millis = Millis(250);
/// The order string of an item's ability that the game has none for.
pub const ITEM_ORDER: &str = "itemuse";

pub fn passive() -> Ability {
    Ability::default()
}

/// Cast where the caster stands.
pub fn untargeted() -> Ability {
    Ability::default()
}

/// Cast in no time, while the caster goes on with what it was doing.
pub fn instant() -> Ability {
    Ability { is_instant: true, ..Ability::default() }
}

pub fn at_unit() -> Ability {
    Ability { aim: Aim::Unit, ..Ability::default() }
}

pub fn at_point() -> Ability {
    Ability { aim: Aim::Point, ..Ability::default() }
}

pub fn every(period: Millis) -> Ability {
    Ability { pulse: Some(period.max(STEP)), ..Ability::default() }
}

pub fn channel(length: Millis) -> Option<Channel> {
    Some(Channel { length, ..Channel::default() })
}

/// Makes a channel of an ability. `act` is called at the end of each period, with the target's place or the caster's.
pub fn channelled(
    ability: Ability,
    (period, length): (Millis, Millis),
    act: impl Fn(&mut Sim, &Casting<'_>, Vec2) + Send + Sync + 'static,
) -> Ability {
    let ability = Ability { channel: channel(length), ..ability };
    let ability = ability.on_effect(|sim, casting| {
        if let Some(centre) = centre_of(sim, casting) {
            sim.mark_ground(casting, centre, STEP);
        }
        Vec::new()
    });
    ability.on_channel(move |sim, casting, tick| {
        let centre = centre_of(sim, casting)?;
        (0..tick.periods(period.max(STEP))).for_each(|_| act(sim, casting, centre));
        None
    })
}

/// The effect of a spell that does one thing to its target, or else to its caster.
pub fn on_subject(
    act: impl Fn(&mut Sim, &Casting<'_>, UnitId) + Send + Sync + 'static,
) -> impl Fn(&mut Sim, &Casting<'_>) -> Vec<UnitId> + Send + Sync + 'static {
    move |sim, casting| {
        act(sim, casting, casting.subject());
        vec![casting.subject()]
    }
}

/// The effect of a spell that does one thing to each unit that `pick` finds within the row's `Area` of its centre.
pub fn on_each(
    pick: Picker,
    act: impl Fn(&mut Sim, &Casting<'_>, UnitId) + Send + Sync + 'static,
) -> impl Fn(&mut Sim, &Casting<'_>) -> Vec<UnitId> + Send + Sync + 'static {
    move |sim, casting| {
        let found = centre_of(sim, casting).map(|centre| pick(sim, casting, centre, area(casting))).unwrap_or_default();
        found.iter().for_each(|&id| act(sim, casting, id));
        let Some(Target::Point(centre)) = casting.target else { return found };
        // The effect art of a spell that is aimed at a point covers its area, so it is shown once.
        sim.show_art_at(casting.row(), ArtField::Effect, centre);
        for id in found {
            [ArtField::Target, ArtField::Special].into_iter().for_each(|field| sim.show_art(casting.row(), field, id));
        }
        Vec::new()
    }
}

pub fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub fn seconds(amount: f32) -> Millis {
    Millis::from_seconds(amount.into())
}

/// A duration of 0 never ends.
pub fn unless_endless(length: Millis) -> Option<Millis> {
    Some(length).filter(|&length| length > Millis::ZERO)
}

/// A limit of 0 is none.
pub fn limit(count: u32) -> usize {
    if count == 0 { usize::MAX } else { count as usize }
}

pub fn repeated(period: Millis, count: u32) -> Millis {
    Millis::from_seconds(period.seconds() * f64::from(count))
}

/// Orders a unit to cast one of its own abilities. False if it is refused.
pub fn cast_now(sim: &mut Sim, id: UnitId, row: ObjectId, target: Option<Target>) -> bool {
    let order = sim.living(id).and_then(|unit| sim.cast_order(unit, row)).map(|name| Order::new(name, target));
    order.is_some_and(|order| sim.issue_order(id, &Order { ability: Some(row), ..order }).is_ok())
}

/// The first of a unit's rows that has this code.
pub fn row_with_code(store: &Store, unit: &Unit, code: &[u8; 4]) -> Option<ObjectId> {
    let mut rows = unit.abilities.iter().map(|instance| instance.row);
    rows.find(|&row| store.rules().abilities.get(row).is_some_and(|row| &row.code.0 == code))
}
