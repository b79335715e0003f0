//! Spells that call up units to fight for a while.

use crate::prelude::*;
use gravefire_data::rules::Traits;
use gravefire_sim::TIMED_LIFE;

pub const ALL: &[Registration] = &[
    Registration::spell("AHwe", "Water Elemental", "waterelemental", |row| call(row, "DataA", false))
        .does("Summons units ahead of the caster."),
    Registration::spell("ANwm", "Watery Minion", "wateryminion", |row| call(row, "DataA", false))
        .does("Summons units ahead of the caster."),
    Registration::spell("AEst", "Scout", "scout", |row| call(row, "DataA", false))
        .does("Summons units ahead of the caster."),
    Registration::spell("ANsq", "Summon Quilbeast", "summonquillbeast", |row| call(row, "DataA", false))
        .does("Summons units ahead of the caster."),
    Registration::spell("AHpx", "Phoenix", "summonphoenix", |row| call(row, "DataA", true))
        .does("Summons units in place of those that it last summoned."),
    Registration::spell("ANsg", "Summon Bear", "summongrizzly", |row| call(row, "DataA", false))
        .does("Summons units ahead of the caster."),
    Registration::spell("ANsw", "Summon Hawk", "summonwareagle", |row| call(row, "DataA", false))
        .does("Summons units ahead of the caster."),
    Registration::spell("AEsv", "Vengeance", "spiritofvengeance", |row| call(row, "DataA", true))
        .does("Summons units in place of those that it last summoned."),
    Registration::spell("AOsf", "Feral Spirit", "spiritwolf", |row| call(row, "DataB", true))
        .does("Summons units in place of those that it last summoned."),
    Registration::spell("AIsh", "Summon Headhunters", "spirittroll", |row| call(row, "DataB", true))
        .does("Summons units in place of those that it last summoned."),
    Registration::spell("AIfs", "Figurine", ITEM_ORDER, figurine).does("Summons units of one or two types."),
    Registration::spell("Amec", "Mechanical Critter", "mechanicalcritter", critter)
        .does("Makes a critter that serves the user's owner.")
        .ours("Its type is the constant `MechanicalCritterUnit`."),
    Registration::spell("AEfn", "Force of Nature", "forceofnature", force_of_nature)
        .does("Turns the trees nearest to a point into summons."),
    Registration::spell("AUin ANin", "Inferno", "inferno", inferno)
        .does("A summon falls from the sky, and hurts and stuns the enemies there."),
    Registration::spell("ANrc", "Rain of Chaos", "rainofchaos", rain_of_chaos)
        .does("Casts another ability at random points of an area, once every `Dur`."),
    Registration::spell("ANdp", "Dark Portal", "darkportal", dark_portal)
        .does("Calls a few units of random types to a point for good, one every `Dur`."),
    Registration::spell("ANlm", "Lava Spawn", "lavamonster", lava_spawn)
        .does("Summons a unit that splits in two after a number of attacks.")
        .ours("Both halves have at least the share `DataD` of their life, and `DataE` longer to live. There are at most 8 generations."),
];

fn call(row: &mut Loader<'_>, count: &str, replaces: bool) -> Loaded {
    let brood = Brood::read(row, Some(count), "UnitID")?;
    Ok(untargeted().on_effect(move |sim, casting| {
        if replaces {
            sim.enforce_caster_limit(casting.caster, casting.row(), 0);
        }
        ahead(sim, casting).map(|at| brood.summon(sim, casting, at, casting.numbers.duration)).unwrap_or_default()
    }))
}

fn figurine(row: &mut Loader<'_>) -> Loaded {
    let broods = [Brood::optional(row, Some("DataA"), "DataC")?, Brood::optional(row, Some("DataB"), "DataD")?];
    Ok(instant().on_effect(move |sim, casting| {
        let kinds = broods.into_iter().flat_map(Brood::kinds);
        ahead(sim, casting).map(|at| summon(sim, casting, kinds, at, casting.numbers.duration)).unwrap_or_default()
    }))
}

fn critter(row: &mut Loader<'_>) -> Loaded {
    let (count, kind) = (row.batch("DataA")? as usize, row.rules.tables.misc.id("MechanicalCritterUnit")?);
    Ok(instant().on_effect(move |sim, casting| {
        let kinds = kind.into_iter().cycle().take(count);
        ahead(sim, casting).map(|at| summon(sim, casting, kinds, at, casting.numbers.duration)).unwrap_or_default()
    }))
}

fn force_of_nature(row: &mut Loader<'_>) -> Loaded {
    let (brood, radius) = (Brood::read(row, Some("DataA"), "UnitID")?, row.numbers.area.unwrap_or(0.0));
    let spell = at_point().check_point(move |store, _, at| {
        require(!props_in(store, Traits::TREE, at, radius).is_empty(), Refusal::NoTargets)
    });
    Ok(spell.on_effect(move |sim, casting| {
        let trees = centre_of(sim, casting).map(|at| props_in(sim, Traits::TREE, at, radius)).unwrap_or_default();
        let wake = |((tree, at), kind)| {
            sim.set_prop_life(tree, 0.0);
            Brood::of(kind).summon(sim, casting, at, casting.numbers.duration)
        };
        trees.into_iter().zip(brood.kinds()).flat_map(wake).collect()
    }))
}

fn inferno(row: &mut Loader<'_>) -> Loaded {
    let (damage, lifetime, delay) = (row.amount("DataA")?, row.time("DataB")?, row.time("DataC")?);
    let brood = Brood::optional(row, None, "UnitID")?;
    let spell = at_point().on_effect(move |sim, casting| {
        if let Some(at) = centre_of(sim, casting) {
            sim.show_art_at(casting.row(), ArtField::Effect, at);
            sim.schedule(casting.follow_up(at), delay);
        }
        Vec::new()
    });
    Ok(spell.on_follow_up(move |sim, casting, fall| {
        for id in foes_in(sim, casting, fall.at, area(casting)) {
            hurt(sim, casting, id, damage);
            if let Some(length) = unless_endless(sim.duration_on(id, casting)) {
                sim.stun(id, length);
            }
        }
        props_in(sim, Traits::TREE, fall.at, area(casting))
            .into_iter()
            .for_each(|(tree, _)| sim.set_prop_life(tree, 0.0));
        brood.summon(sim, casting, fall.at, lifetime);
        None
    }))
}

/// A spell that does something at its point once every `Dur`, between the least and the most of `times`.
fn again_and_again(times: [u32; 2], act: impl Fn(&mut Sim, &Casting<'_>, Vec2) + Send + Sync + 'static) -> Ability {
    let spell = at_point().on_effect(move |sim, casting| {
        let count = times[0] + sim.random().below(times[1].saturating_sub(times[0]) + 1);
        if let Some(at) = centre_of(sim, casting).filter(|_| count > 0) {
            let mut series = casting.follow_up(at);
            series.amount = count.into();
            sim.schedule(series, STEP);
        }
        Vec::new()
    });
    spell.on_follow_up(move |sim, casting, series| {
        act(sim, casting, series.at);
        (f64::from(series.step) + 1.0 < series.amount).then_some(casting.numbers.duration)
    })
}

fn rain_of_chaos(row: &mut Loader<'_>) -> Loaded {
    let (other, count) = (row.listed(ObjectKind::Ability, "DataA")?.first().copied(), row.batch("DataB")?);
    if other.and_then(|other| row.rules.abilities.get(other)).is_some_and(|other| other.code == row.code) {
        row.disable("DataA", "a rain of chaos that casts another would never end");
    }
    Ok(again_and_again([count; 2], move |sim, casting, centre| {
        let at = random_point(sim, centre, area(casting));
        other.into_iter().for_each(|other| sim.borrow_effect(casting, other, Target::Point(at)));
    }))
}

fn dark_portal(row: &mut Loader<'_>) -> Loaded {
    let kinds = row.listed(ObjectKind::Unit, "DataA")?;
    Ok(again_and_again([row.batch("DataB")?, row.batch("DataC")?], move |sim, casting, at| {
        if let Some(id) = one_of(sim, &kinds).and_then(|kind| create_near(sim, kind, casting.player(), (at, 0.0))) {
            sim.show_art(casting.row(), ArtField::Target, id);
        }
    }))
}

/// The buff of a spawn remembers its attacks, and its part is its generation, from 0.
fn lava_spawn(row: &mut Loader<'_>) -> Loaded {
    const MAX_GENERATIONS: u32 = 8;
    let (brood, delay, longer) = (Brood::read(row, Some("DataA"), "UnitID")?, row.time("DataB")?, row.time("DataE")?);
    let ([attacks, share], generations) = (row.data(b"CD")?.map(f64::from), row.count("DataF")?.min(MAX_GENERATIONS));
    let spell = untargeted().on_effect(move |sim, casting| {
        let made =
            ahead(sim, casting).map(|at| brood.summon(sim, casting, at, casting.numbers.duration)).unwrap_or_default();
        made.iter().for_each(|&id| sim.add_buff(id, casting.buff(), None));
        made
    });
    let spell = (1..generations).fold(spell, |spell, _| spell.and_buff(BuffRules::default()));
    let spell = spell.on_attack(Holder::Bearer, move |sim, casting, attack| {
        if u32::from(casting.part()) + 1 < generations
            && attack.target.and_then(|id| sim.unit(id)).is_some_and(|target| allows(sim, casting, target))
            && add_to_borne(sim, casting, 1.0) == Some(attacks.max(1.0).ceil())
        {
            let mut split = casting.follow_up(Vec2::ZERO);
            split.units.push(casting.subject());
            sim.schedule(split, delay);
        }
    });
    Ok(spell.on_follow_up(move |sim, casting, split| {
        let parent = sim.living(*split.units.first()?)?;
        let life = parent.life().max(f64::from(parent.stats().max_life) * share);
        let lifetime = parent.buff(TIMED_LIFE).and_then(|it| it.remaining(sim.time())).map(|left| left + longer);
        let (id, kind, at, generation) =
            (parent.id, parent.kind(), sim.position(parent), parent.buff(casting.buff_id())?.part);
        for half in [vec![id], Brood::of(kind).summon(sim, casting, at, Millis::ZERO)].concat() {
            sim.add_buff(half, casting.buff_part(casting.buff_id(), generation.saturating_add(1)), None);
            lifetime.into_iter().for_each(|lifetime| sim.add_timed_life(half, lifetime));
            sim.set_life(half, life);
        }
        None
    }))
}
