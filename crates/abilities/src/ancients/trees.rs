//! Tearing up a tree, to eat it or to fight with it.

use crate::prelude::*;

pub const EAT_TREE: Registration = Registration::spell("Aeat", "Eat Tree", "eattree", eat_tree)
    .does("Destroys a tree, and the caster gains `DataC` life over `Dur`.")
    .ours("The tree falls after `DataA`, and the caster is busy until `DataB`. It reaches 96 beyond `Rng`.");
pub const WAR_CLUB: Registration = Registration::spell("Agra", "War Club", "grabtree", war_club)
    .does("Destroys a tree, and the caster makes `DataE` attacks with another weapon.")
    .ours("The tree falls after `DataA`, and the caster is busy until `DataB`. With a `DataE` of 0 the club never breaks.");

/// `gain` is what the caster gets as the tree falls.
fn tearing(row: &mut Loader<'_>, gain: impl Fn(&mut Sim, &Casting<'_>) + Send + Sync + 'static) -> Loaded {
    let (grip, end) = (row.time("DataA")?, row.time("DataB")?);
    row.numbers.casting_time += grip;
    let spell = Ability { aim: Aim::Object, is_physical: true, ..Ability::default() };
    Ok(spell.check_target(|_, _, _| Err(Refusal::BadTarget)).on_effect(move |sim, casting| {
        let Some(Target::Prop(tree)) = casting.target else { return Vec::new() };
        sim.atomically(|sim| {
            sim.damage_prop(tree, sim.prop_life(tree));
            gain(sim, casting);
            // The row's own id may be that of the buff that it has just given.
            if end > grip {
                sim.add_buff(casting.caster, Buff::new(BUSY).with(Statuses::PAUSED), Some(end - grip));
            }
        });
        vec![casting.caster]
    }))
}

/// No row has this id, so the buff shows nothing.
const BUSY: ObjectId = ObjectId::new(b"busy");

const PLOT_MARGIN: f32 = 96.0;

fn eat_tree(row: &mut Loader<'_>) -> Loaded {
    // A rooted Ancient must reach past its own plot, which is wider than its circle.
    row.numbers.range += PLOT_MARGIN;
    let (life, length) = (row.amount("DataC")?, unless_endless(row.numbers.duration));
    let spell = tearing(row, move |sim, casting| match length {
        Some(_) => sim.add_buff(casting.caster, casting.buff(), length),
        None => sim.heal(casting.caster, life.max(0.0).into()),
    })?;
    Ok(spell.with_buff(innate([(Stat::LifePerSecond, length.map_or(0.0, |length| life / length.seconds_f32()))])))
}

fn war_club(row: &mut Loader<'_>) -> Loaded {
    let weapon = |column, statuses: [Statuses; 2]| {
        row.count(column).map(|index| statuses.get(index as usize).copied().unwrap_or_default())
    };
    let statuses = weapon("DataC", [Statuses::WEAPON_1_OFF, Statuses::WEAPON_2_OFF])?
        | weapon("DataD", [Statuses::WEAPON_1_ON, Statuses::WEAPON_2_ON])?;
    let most = limit(row.count("DataE")?) as f64;
    let spell = tearing(row, |sim, casting| sim.add_buff(casting.caster, casting.buff(), None))?;
    let spell = spell.with_buff(BuffRules { animation_word: Some("upgrade"), ..innate([]).with(statuses) });
    // The club breaks just after its last attack, which would be lost if the weapon changed in the middle of it.
    let spell = spell.on_attack(Holder::Bearer, move |sim, casting, _| {
        if add_to_borne(sim, casting, 1.0).is_some_and(|made| made >= most) {
            sim.schedule(casting.follow_up(Vec2::ZERO), STEP);
        }
    });
    Ok(spell.on_follow_up(|sim, casting, _| {
        remove_borne(sim, casting);
        None
    }))
}
