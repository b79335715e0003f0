//! Spells that show what the fog or invisibility hides.

use crate::prelude::*;
use gravefire_data::rules::Traits;
use gravefire_sim::Detection;

pub const ALL: &[Registration] = &[
    Registration::spell("AOfs", "Far Sight", "farsight", |row| reveal(row, at_point(), Millis::ZERO))
        .does("Shows an area for a while, and what hides in it."),
    Registration::spell("AIta", "Crystal Ball", "detectaoe", |row| reveal(row, at_point(), Millis::ZERO))
        .does("Shows an area for a while, and what hides in it."),
    Registration::spell("AIfa", "Flare Gun", ITEM_ORDER, |row| reveal(row, at_point(), row.time("DataB")?))
        .does("After a delay, shows an area for a while, and what hides in it."),
    Registration::spell("Afla", "Flare", "flare", |row| {
        Ok(limited(row.row, row.count("DataC")?, reveal(row, at_point(), row.time("DataB")?)?))
    })
    .does("After a delay, shows an area for a while, and what hides in it.")
    .ours("`DataC` is how many flares a unit has. With 0 there is no end to them."),
    Registration::spell("AIrv", "Reveal Entire Map", ITEM_ORDER, whole_map).does("Shows the whole map for a while."),
    Registration::spell("AItb", "Dust of Appearance", ITEM_ORDER, dust)
        .does("The enemies round the user cannot hide from it for a while."),
    Registration::spell("Ashs", "Shadowsight", "shadowsight", |_| {
        Ok(at_unit().gives(harmful([]).with(Statuses::REVEALED)))
    })
    .does("The user's owner sees what a unit sees, until that is dispelled."),
    Registration::spell("Aesn", "Sentinel", "sentinel", sentinel)
        .does("An owl flies to a tree, and watches and detects from there until the tree is hurt.")
        .ours("`DataD` is how many owls a unit has. With 0 there is no end to them."),
];

pub(crate) fn detection(row: &Loader<'_>, column: &str) -> Result<Detection, Problem> {
    Ok(Detection::from_bits_truncate(row.count(column)? as u8))
}

fn reveal(row: &mut Loader<'_>, ability: Ability, delay: Millis) -> Loaded {
    let detection = detection(row, "DataA")?;
    let spell = ability.on_effect(move |sim, casting| {
        centre_of(sim, casting).into_iter().for_each(|at| sim.schedule(casting.follow_up(at), delay));
        Vec::new()
    });
    Ok(spell.on_follow_up(move |sim, casting, light| {
        sim.reveal_area(casting.player(), (light.at, area(casting)), detection, casting.numbers.duration);
        sim.mark_ground(casting, light.at, casting.numbers.duration);
        None
    }))
}

/// A spell that each unit can cast only so often.
fn limited(row: ObjectId, uses: u32, spell: Ability) -> Ability {
    const USED: usize = 0;
    let spell = spell.check(move |store, unit| {
        require((store.ability_state(unit.id, row, USED) as usize) < limit(uses), Refusal::OutOfStock)
    });
    spell.on_cast(Holder::Owner, move |sim, casting, _| {
        if sim.living(casting.caster).is_some_and(|unit| sim.is_ordered_to_cast(unit, row)) {
            sim.set_ability_state(casting.caster, row, USED, sim.ability_state(casting.caster, row, USED) + 1.0);
        }
    })
}

fn whole_map(row: &mut Loader<'_>) -> Loaded {
    /// Farther than any map is wide.
    const EVERYWHERE: f32 = 1e6;
    row.numbers.area = Some(EVERYWHERE);
    reveal(row, instant(), Millis::ZERO)
}

fn dust(row: &mut Loader<'_>) -> Loaded {
    let detection = detection(row, "DataA")?;
    Ok(instant().with_buff(physical([]).with(Statuses::DETECTED)).on_effect(on_each(
        targets_in,
        move |sim, casting, id| {
            let is_burrowed = sim.unit(id).is_some_and(|unit| unit.has(Statuses::BURROWED));
            if detection.contains(if is_burrowed { Detection::BURROWED } else { Detection::INVISIBLE }) {
                give_buff(sim, casting, id);
            }
        },
    )))
}

/// What the owl remembers is its tree's place, as its `heading`, and then its tree's life.
fn sentinel(row: &mut Loader<'_>) -> Loaded {
    const WATCH: Millis = Millis(1000);
    let ([flying_sight, sight, height], stride) = (row.data(b"ABC")?, row.missile_speed * GLANCE.seconds_f32());
    let lifetime = unless_endless(row.time("DataE")?);
    let tree_life =
        |store: &Store, at| props_in(store, Traits::TREE, at, 1.0).first().map(|&(tree, _)| store.prop_life(tree));
    let spell = Ability { aim: Aim::Object, missile: MissileUse::Own, ..untargeted() }.on_effect(|sim, casting| {
        if let Some((from, tree)) = place_of(sim, casting.caster).zip(centre_of(sim, casting)) {
            let mut owl = casting.follow_up(from);
            owl.heading = tree;
            sim.schedule(owl, STEP);
            sim.launch(casting, None, Victim::Ground(tree), 0.0);
        }
        Vec::new()
    });
    Ok(limited(row.row, row.count("DataD")?, spell).on_follow_up(move |sim, casting, owl| {
        let way = owl.heading - owl.at;
        if stride > 0.0 && way != Vec2::ZERO {
            sim.reveal_area(casting.player(), (owl.at, flying_sight), Detection::empty(), GLANCE);
            owl.at = if way.length() > stride { owl.at + way.direction()? * stride } else { owl.heading };
            return Some(GLANCE);
        } else if owl.height.is_none() {
            (owl.at, owl.height, owl.step) = (owl.heading, Some(height), 0);
            owl.amount = tree_life(sim, owl.at)?;
        }
        tree_life(sim, owl.at).filter(|&life| life >= owl.amount)?;
        if lifetime.is_some_and(|lifetime| repeated(WATCH, owl.step) >= lifetime) {
            return None;
        }
        sim.reveal_area(casting.player(), (owl.at, sight), Detection::all(), WATCH + STEP);
        Some(WATCH)
    }))
}
