//! Items that change the hour, or another item.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AIct", "Moonstone", ITEM_ORDER, moonstone)
        .does("Makes it another hour for a while. The day then goes on from where it was."),
    Registration::spell("AIri", "Random Item", ITEM_ORDER, reroll)
        .does("Turns an item on the ground into a random one of its level."),
];

fn moonstone(row: &mut Loader<'_>) -> Loaded {
    let ([hour, minute], code) = (row.data(b"AB")?.map(f64::from), row.code);
    let stone = instant().on_effect(on_subject(move |sim, casting, _| {
        let mut night = casting.follow_up(Vec2::ZERO);
        // One that is used during another's night takes over the hour to go back to.
        let earlier = sim.cancel_follow_ups(code).pop();
        night.amount = earlier.map_or(sim.hour(), |earlier| earlier.amount);
        sim.set_hour(hour + minute / 60.0);
        unless_endless(casting.numbers.duration).into_iter().for_each(|length| sim.schedule(night.clone(), length));
    }));
    Ok(stone.on_follow_up(|sim, _, night| {
        sim.set_hour(night.amount);
        None
    }))
}

fn reroll(_: &mut Loader<'_>) -> Loaded {
    let change = |sim: &mut Sim, casting: &Casting<'_>| {
        let Some(Target::Item(id)) = casting.target else { return None };
        let level = sim.rules().tables.get(ObjectKind::Item, sim.item(id)?.kind)?.count("Level").ok()?;
        let (at, request) = (
            centre_of(sim, casting)?,
            ObjectId([b'Y', b'Y', b'I', b'0'.saturating_add(level.min(u8::MAX.into()) as u8)]),
        );
        let kind = sim.roll_item(&[(request, 100)])?;
        sim.remove_item(id);
        sim.create_item(kind, at)
    };
    Ok(Ability { aim: Aim::Object, ..untargeted() }.on_effect(move |sim, casting| {
        change(sim, casting);
        Vec::new()
    }))
}
