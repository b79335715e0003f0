//! Auras, which keep a buff on everyone near their owner.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::passive("AHad", "Devotion Aura", |row| either(row, Stat::Armor, Stat::ArmorShare))
        .does("Adds armour."),
    Registration::passive("AHab", "Brilliance Aura", |row| {
        either(row, Stat::ManaPerSecond, Stat::ManaRegenerationShare)
    })
    .does("Restores mana."),
    Registration::passive("Aarm", "Mana Regeneration Aura", |row| {
        either(row, Stat::ManaPerSecond, Stat::ManaSharePerSecond)
    })
    .does("Restores mana, or a share of the most that each has."),
    Registration::passive("Aoar", "Healing Aura", |row| either(row, Stat::LifePerSecond, Stat::LifeSharePerSecond))
        .does("Restores life, or a share of the most that each has."),
    Registration::passive("Aabr", "Aura of Blight", blight)
        .does("Restores the life of the undead who are not on blight."),
    Registration::passive("AUau", "Unholy Aura", unholy)
        .does("Adds speed, and restores life.")
        .ours("With `DataC`, `DataB` is a share of the most life that each has."),
    Registration::passive("AOae", "Endurance Aura", endurance).does("Quickens walking and attacks."),
    Registration::passive("Aasl", "Slow Aura", endurance)
        .does("Slows walking and attacks.")
        .ours("An aura has no autocast, so `DataC` is unused.")
        .ignores("C"),
    Registration::passive("AEar AOac Aakb", "Trueshot, Command, War Drums", damage)
        .does("Adds to the damage of melee units, of ranged ones or of both."),
    Registration::passive("AUav", "Vampiric Aura", vampiric)
        .does("Melee units gain a share of the damage that they do."),
    Registration::passive("AEah", "Thorns Aura", thorns).does("Whoever hits them in melee is hurt."),
    Registration::passive("Atdg", "Building Damage Aura", wrecking)
        .does("Hurts the enemy buildings near its owner each second."),
    Registration::passive("Atsp", "Tornado Spin", spin)
        .does("Now and then tosses an enemy near its owner into the air.")
        .ours("It does so once in `DataB`, and to one unit once in `DataA`."),
];

const RENEWAL: Millis = Millis(500);
/// How long the buff outlasts the last renewal.
const LINGER: Millis = Millis(2000);
/// The upgrade effect that adds to the first number of the aura that it names.
const AURA_BONUS: ObjectId = ObjectId::new(b"raud");

/// It reaches those whom the row's mask allows and who pass `reaches`.
fn aura(
    row: &Loader<'_>,
    modifiers: Vec<Modifier>,
    reaches: impl Fn(&Store, &Unit) -> bool + Send + Sync + 'static,
) -> Loaded {
    let (radius, first) = (row.search_radius(), modifiers.first().map_or(0.0, |modifier| modifier.1));
    let mut mutes = Statuses::HIDDEN;
    for (constant, status) in
        [("InvisibleUnitsBestowAuras", Statuses::INVISIBLE), ("PolymorphedUnitsBestowAuras", Statuses::POLYMORPHED)]
    {
        mutes.set(status, row.constant(constant)? == 0.0);
    }
    let from_animated = row.constant("AnimatedUnitsBestowAuras")? != 0.0;
    let gives = move |owner: &&Unit| {
        owner.carrier().is_none() && !owner.has(mutes) && (from_animated || !owner.is_reanimated())
    };
    Ok(every(RENEWAL).with_buff(BuffRules { modifiers, tags: BuffTags::AURA, ..BuffRules::default() }).on_timer(
        move |sim, casting| {
            sim.stagger_pulse(casting.caster, casting.row(), RENEWAL);
            let Some(owner) = sim.living(casting.caster).filter(gives) else { return };
            let near = sim.living_within(sim.position(owner), radius).into_iter();
            let reached: Vec<UnitId> =
                near.filter(|unit| allows(sim, casting, unit) && reaches(sim, unit)).map(|unit| unit.id).collect();
            let mut buff = casting.buff();
            if first != 0.0 {
                buff.faded = (0.0 - sim.researched(casting.player(), AURA_BONUS, Some(casting.row())) / first)
                    .clamp(f32::MIN, f32::MAX);
            }
            // The row's own id marks the owner, who wears its target art.
            if buff.id != casting.row() {
                sim.add_buff(casting.caster, Buff::new(casting.row()).tagged(BuffTags::AURA), Some(LINGER));
            }
            reached.into_iter().for_each(|id| sim.add_buff(id, buff.clone(), Some(LINGER)));
        },
    ))
}

/// `DataA` of one stat, or with `DataB` of the other.
fn flat_or_share(row: &Loader<'_>, flat: Stat, share: Stat) -> Result<Vec<Modifier>, Problem> {
    Ok(vec![(if row.flag("DataB")? { share } else { flat }, row.amount("DataA")?)])
}

fn either(row: &mut Loader<'_>, flat: Stat, share: Stat) -> Loaded {
    aura(row, flat_or_share(row, flat, share)?, |_, _| true)
}

fn blight(row: &mut Loader<'_>) -> Loaded {
    aura(row, flat_or_share(row, Stat::LifePerSecond, Stat::LifeSharePerSecond)?, |store, unit| {
        unit.unit_type().undead && !store.is_blighted(store.position(unit))
    })
}

fn unholy(row: &mut Loader<'_>) -> Loaded {
    let stat = if row.flag("DataC")? { Stat::LifeSharePerSecond } else { Stat::LifePerSecond };
    aura(row, vec![(Stat::SpeedShare, row.amount("DataA")?), (stat, row.amount("DataB")?)], |_, _| true)
}

fn endurance(row: &mut Loader<'_>) -> Loaded {
    let [speed, attack_speed] = row.data(b"AB")?;
    aura(row, vec![(Stat::SpeedShare, speed), (Stat::AttackSpeed, attack_speed)], |_, _| true)
}

fn damage(row: &mut Loader<'_>) -> Loaded {
    let (stat, [melee, ranged]) =
        (if row.flag("DataD")? { Stat::Damage } else { Stat::DamageShare }, [row.flag("DataB")?, row.flag("DataC")?]);
    aura(row, vec![(stat, row.amount("DataA")?)], move |_, unit| {
        unit.weapons().next().is_some_and(|(_, weapon)| if weapon.is_melee() { melee } else { ranged })
    })
}

fn vampiric(row: &mut Loader<'_>) -> Loaded {
    let share = f64::from(row.amount("DataA")?);
    let aura = aura(row, Vec::new(), |_, unit| unit.weapons().any(|(_, weapon)| weapon.is_melee()))?;
    Ok(aura.on_hit(move |sim, casting, hit| leech(sim, casting, hit.dealt * share)).on_attack(
        Holder::Bearer,
        |_, casting, attack| {
            if attack.damage.flags.contains(DamageFlags::MELEE) {
                attack.carry(casting);
            }
        },
    ))
}

fn thorns(row: &mut Loader<'_>) -> Loaded {
    let (amount, is_share) = (f64::from(row.amount("DataA")?), row.flag("DataB")?);
    Ok(aura(row, Vec::new(), |_, _| true)?.on_incoming_damage(Holder::Bearer, move |sim, casting, damage| {
        super::defence::prick(sim, casting, damage, if is_share { damage.amount * amount } else { amount });
    }))
}

fn wrecking(row: &mut Loader<'_>) -> Loaded {
    let [anywhere, medium_radius, medium, small_radius, small] = row.data(b"ABCDE")?;
    let rings = [(small_radius, small), (medium_radius, medium), (row.search_radius(), anywhere)];
    Ok(every(SECOND).on_timer(move |sim, casting| {
        if let Some(centre) = centre_of(sim, casting) {
            hurt_by_rings(sim, casting.damage(0.0), &foes_in(sim, casting, centre, widest(&rings)), centre, &rings);
        }
    }))
}

fn spin(row: &mut Loader<'_>) -> Loaded {
    let respite = row.time("DataA")?;
    Ok(every(row.period("DataB")?).with_buff(crate::spells::cyclone(true)).on_timer(move |sim, casting| {
        let mut foes = centre_of(sim, casting).map(|at| foes_in(sim, casting, at, area(casting))).unwrap_or_default();
        foes.retain(|&id| sim.unit(id).is_some_and(|unit| !unit.has_buff(casting.row())));
        if let Some(id) = one_of(sim, &foes) {
            give_buff(sim, casting, id);
            sim.add_buff(id, Buff::new(casting.row()).tagged(BuffTags::AURA), Some(respite));
        }
    }))
}
