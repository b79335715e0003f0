//! Abilities that turn a unit into another type, for a while or for good.

use crate::prelude::*;
use gravefire_data::economy::Price;
use gravefire_data::rules::Movement;
use gravefire_data::terrain::Pathing;

pub const ALL: &[Registration] = &[
    Registration::spell("Abrf", "Bear Form", "bearform", |row| form(row, innate([]), true))
        .does("The caster becomes another type, until it turns back or `HeroDur` runs out.")
        .ours("The change takes `Cast` and `Dur`, either way. A landing holds the unit up for `DataD`. A unit also turns back when it loses a form that its normal type does not have, and when it is revived in a timed one."),
    Registration::spell("Arav", "Storm Crow Form", "ravenform", |row| form(row, innate([]), true))
        .does("The caster becomes another type."),
    Registration::spell("Acpf", "Corporeal Form", "corporealform", |row| {
        form_from(row, Statuses::ETHEREAL, innate([]), true)
    })
    .does("The caster, which is ethereal in its normal form, becomes another type that is not."),
    Registration::spell("Aetf", "Ethereal Form", "etherealform", |row| {
        form(row, innate([]).with(Statuses::ETHEREAL), true)
    })
    .does("The caster becomes another type, and is ethereal."),
    Registration::spell("Abur", "Burrow", "burrow", |row| form(row, innate([]).with(BURROWED), true))
        .does("The caster becomes another type, and is unseen."),
    Registration::spell("ANsu", "Submerge", "submerge", submerge)
        .does("In deep water the caster becomes another type, and is unseen."),
    Registration::spell("Astn", "Stone Form", "stoneform", stone_form)
        .does("The caster becomes another type.")
        .ours("`DataE` takes the place of the other type's regeneration."),
    Registration::spell("Aave", "Destroyer Form", "avengerform", |row| {
        form(row, innate([]), row.constant("CanDeactivateAvengerForm")? != 0.0)
    })
    .does("The caster becomes another type, for good and at a price.")
    .ours("`DataE` is left over from Stone Form.")
    .ignores("E"),
    Registration::spell("AEme", "Metamorphosis", "metamorphosis", metamorphosis)
        .does("The caster becomes another type, with more life."),
    Registration::spell("ANrg", "Robo-Goblin", "robogoblin", robo_goblin)
        .does("The caster becomes another type, with more strength and armour."),
    Registration::spell("ANcr", "Chemical Rage", "chemicalrage", |row| {
        form(row, innate([]), row.constant("CanDeactivateChemicalRage")? != 0.0)
    })
    .does("The caster becomes another type.")
    .ours("`DataE` and `DataF` are only for its tooltip, as their labels say.")
    .ignores("EF"),
    Registration::passive("Acha", "Chaos", chaos)
        .does("Its owner becomes another type for good, as soon as the row's requirements are met."),
    Registration::spell("Amil", "Call to Arms", "militia", militia)
        .does("A worker runs to its hall and becomes a fighter for a while, or turns back.")
        .turned_off_by("militiaoff"),
    Registration::spell("Amic", "Town Bell", "townbellon", bell)
        .does("Calls the workers round a hall to arms, or back to work.")
        .turned_off_by("townbelloff"),
    Registration::spell("Acoi", "Mount", "coupleinstant", couple_with_nearest)
        .does("The caster and the nearest partner meet, and become one unit.")
        .ours("It has the mean of their shares of life, and must wait for `Cool` before it can part."),
    Registration::spell("Acoa", "Mount Hippogryph", "mounthippogryph", couple)
        .does("The caster and a partner become one unit."),
    Registration::spell("Acoh", "Pick up Archer", "loadarcher", couple)
        .does("The caster and a partner become one unit."),
    Registration::spell("Adec", "Dismount", "decouple", dismount).does("The caster becomes two units."),
];

const BURROWED: Statuses = Statuses::INVISIBLE.union(Statuses::BURROWED);

// The bits of `DataB`.
const UNINTERRUPTIBLE: u32 = 1;
const LANDS_AT_ONCE: u32 = 1 << 1;
const TAKES_OFF_AT_ONCE: u32 = 1 << 2;
const PERMANENT: u32 = 1 << 3;
const IS_PAID_FOR: u32 = 1 << 4;

/// The slot of an ability's state that says whether its owner is in a form that runs out. Death ends the buff that
/// times such a form, but not the form.
const IS_TIMED: usize = 0;

fn has_outlived_form(sim: &Sim, casting: &Casting<'_>) -> bool {
    sim.ability_state(casting.caster, casting.row(), IS_TIMED) > 0.0 && borne(sim, casting).is_none()
}

/// `buff` is what the caster has for as long as it is in the other form.
fn form(row: &mut Loader<'_>, buff: BuffRules, can_turn_back: bool) -> Loaded {
    form_from(row, Statuses::empty(), buff, can_turn_back)
}

/// The same for one that also gives `statuses` to the normal form.
fn form_from(row: &mut Loader<'_>, statuses: Statuses, buff: BuffRules, can_turn_back: bool) -> Loaded {
    const NORMAL_FORM: ObjectId = ObjectId::new(b"Aetl");
    let (Some(normal), Some(alternate)) = (row.required_unit_type("DataA"), row.required_unit_type("UnitID")) else {
        return Ok(untargeted());
    };
    let (flags, climb, landing) = (row.count("DataB")?, row.time("DataC")?, row.time("DataD")?);
    let price_of = |kind| {
        row.rules.units.get(kind).filter(|_| flags & IS_PAID_FOR != 0).map(|it| it.economy.price).unwrap_or_default()
    };
    let (old, new) = (price_of(normal), price_of(alternate));
    let price = Price {
        gold: new.gold.saturating_sub(old.gold),
        lumber: new.lumber.saturating_sub(old.lumber),
        food: new.food.saturating_sub(old.food),
    };
    row.numbers.casting_time += row.numbers.duration;
    row.numbers.area = None;
    // A form with nothing to show or to time needs no buff.
    let length = unless_endless(row.numbers.hero_duration).filter(|_| flags & PERMANENT == 0);
    let has_buff =
        length.is_some() || row.numbers.buff.is_some() || !buff.modifiers.is_empty() || !buff.statuses.is_empty();
    // A row that takes another's place, as with Engineering Upgrade, then takes over its buff.
    row.numbers.buff.get_or_insert(row.code);
    let (code, is_own) = (row.code, row.rules.units.get(normal).is_some_and(|kind| kind.abilities.contains(&row.row)));

    let change = move |sim: &mut Sim, casting: &Casting<'_>, kind: ObjectId| {
        let id = casting.subject();
        let flies = |sim: &Sim| sim.living(id).is_some_and(|unit| unit.unit_type().movement == Movement::Fly);
        let flew = flies(sim);
        if sim.morph(id, kind) && flew != flies(sim) {
            let is_at_once = flags & if flew { LANDS_AT_ONCE } else { TAKES_OFF_AT_ONCE } != 0;
            sim.show_climb(id, if is_at_once { STEP } else { climb });
            if let Some(at) = place_of(sim, id).filter(|_| flew) {
                sim.place_unit(id, at);
                pause(sim, casting, id, if is_at_once { Millis::ZERO } else { landing });
            }
        }
    };
    let wear = move |sim: &mut Sim, casting: &Casting<'_>| {
        let (id, kind) = (casting.caster, sim.living(casting.caster).map(Unit::kind));
        if has_buff && kind == Some(alternate) {
            sim.add_buff(id, casting.buff(), length.filter(|_| borne(sim, casting).is_none()));
        }
        sim.set_ability_state(id, casting.row(), IS_TIMED, (length.is_some() && kind == Some(alternate)).into());
        if !statuses.is_empty() {
            match kind == Some(normal) {
                true => sim.add_buff(id, Buff::new(NORMAL_FORM).with(statuses), None),
                false => sim.remove_buff(id, NORMAL_FORM),
            }
        }
    };
    let turn_back = move |sim: &mut Sim, casting: &Casting<'_>| {
        if sim.living(casting.subject()).is_some_and(|unit| unit.kind() == alternate) {
            sim.atomically(|sim| {
                remove_borne(sim, casting);
                change(sim, casting, normal);
                if normal != alternate {
                    wear(sim, casting);
                }
            });
        }
    };
    // Where the normal form is the strange one, the other looks plain.
    let roles =
        Roles { other_form: (normal != alternate && statuses.is_empty()).then_some(alternate), ..Roles::default() };
    let form = Ability { is_uninterruptible: flags & UNINTERRUPTIBLE != 0, roles, ..untargeted() }.with_buff(buff);
    let form = form.check(move |store, unit| {
        require(unit.kind() != alternate || normal == alternate, Refusal::BadTarget)?;
        if flags & IS_PAID_FOR == 0 { Ok(()) } else { store.check_price(unit.owner(), price) }
    });
    let form = form.on_start(move |sim, casting| match has_outlived_form(sim, casting) {
        true => turn_back(sim, casting),
        false => wear(sim, casting),
    });
    let form = form.on_stop(move |sim, casting| {
        let Some(unit) = sim.living(casting.caster).filter(|unit| unit.ability(casting.row()).is_none()) else {
            return;
        };
        let is_replaced = has_buff && row_with_code(sim, unit, &code.0).is_some();
        if !is_replaced && !is_own && flags & PERMANENT == 0 {
            turn_back(sim, casting);
        }
        if !statuses.is_empty() {
            sim.remove_buff(casting.caster, NORMAL_FORM);
        }
    });
    let form = form.on_buff_end(turn_back).on_effect(on_subject(move |sim, casting, _| {
        sim.pay(casting.player(), price);
        change(sim, casting, alternate);
        wear(sim, casting);
    }));
    let can_turn_back = can_turn_back && flags & PERMANENT == 0;
    Ok(if can_turn_back { form.toggles(move |unit| unit.kind() == alternate).on_turn_off(turn_back) } else { form })
}

fn submerge(row: &mut Loader<'_>) -> Loaded {
    Ok(form(row, innate([]).with(BURROWED), true)?.check(|store, unit| {
        let is_deep = store
            .pathing_at(store.position(unit))
            .is_some_and(|it| it.contains(Pathing::NO_WALK) && !it.contains(Pathing::NO_FLOAT));
        require(is_deep && !unit.has(Statuses::BURROWED), Refusal::NotNow)
    }))
}

fn stone_form(row: &mut Loader<'_>) -> Loaded {
    form(row, innate([(Stat::LifePerSecond, row.amount("DataE")?), (Stat::LifeRegenerationShare, -1.0)]), true)
}

fn metamorphosis(row: &mut Loader<'_>) -> Loaded {
    form(row, innate([(Stat::Life, row.amount("DataE")?)]), row.constant("CanDeactivateMetamorphosis")? != 0.0)
}

fn robo_goblin(row: &mut Loader<'_>) -> Loaded {
    let [strength, armor] = row.data(b"EF")?;
    form(row, innate([(Stat::Strength, strength), (Stat::Armor, armor)]), true)
}

fn chaos(row: &mut Loader<'_>) -> Loaded {
    let kind = row.required_unit_type("UnitID");
    Ok(passive().on_start(move |sim, casting| {
        if let Some(kind) = kind.filter(|&kind| sim.living(casting.caster).is_some_and(|unit| unit.kind() != kind)) {
            sim.remove_ability(casting.caster, casting.row());
            sim.morph(casting.caster, kind);
        }
    }))
}

/// Its owner's buildings that have a bell.
fn armouries<'a>(store: &'a Store, unit: &'a Unit) -> impl Iterator<Item = &'a Unit> {
    store.buildings().filter(move |hall| {
        hall.owner() == unit.owner() && hall.is_working() && row_with_code(store, hall, b"Amic").is_some()
    })
}

/// The nearest of them.
fn armoury(store: &Store, unit: &Unit) -> Option<UnitId> {
    armouries(store, unit)
        .min_by_key(|hall| store.position(hall).distance(store.position(unit)).to_bits())
        .map(|it| it.id)
}

fn militia(row: &mut Loader<'_>) -> Loaded {
    /// How near the hall's edge it must come, beyond the distance at which a follower stops.
    const SLACK: f32 = 32.0;
    let (Some(worker), Some(fighter)) = (row.required_unit_type("DataA"), row.required_unit_type("DataB")) else {
        return Ok(untargeted());
    };
    let run = |sim: &mut Sim, casting: &Casting<'_>| {
        if let Some(hall) = sim.living(casting.caster).and_then(|unit| armoury(sim, unit)) {
            sim.give_task(casting.caster, Task::Follow(hall), false);
            sim.set_ability_timer(casting.caster, casting.row(), STEP);
        }
    };
    let back_to_work = move |sim: &mut Sim, casting: &Casting<'_>| {
        let id = casting.subject();
        sim.set_ability_state(id, casting.row(), IS_TIMED, 0.0);
        if sim.living(id).is_some_and(|unit| unit.kind() == fighter) && sim.morph(id, worker) {
            let job = sim
                .worker(id)
                .and_then(|record| record.last_harvest)
                .filter(|_| sim.living(id).is_some_and(Unit::is_idle));
            job.into_iter().for_each(|job| sim.give_task(id, Task::Work(job), false));
        }
    };
    let call = instant().check(|store, unit| require(armouries(store, unit).next().is_some(), Refusal::NoTargets));
    let call = call
        .toggles(move |unit| unit.kind() == fighter)
        .on_turn_off(run)
        .on_effect(on_subject(move |sim, it, _| run(sim, it)));
    let call = call.on_start(move |sim, casting| {
        if has_outlived_form(sim, casting) {
            back_to_work(sim, casting);
        }
    });
    Ok(call.on_buff_end(back_to_work).on_timer(move |sim, casting| {
        let id = casting.caster;
        let Some((unit, hall)) = sim.living(id).and_then(|unit| Some((unit, sim.unit(armoury(sim, unit)?)?))) else {
            return;
        };
        if sim.gap(unit, hall) > sim.rules().constants.follow_range + SLACK {
            if matches!(unit.task, Task::Follow(_)) {
                sim.set_ability_timer(id, casting.row(), GLANCE);
            }
        } else if unit.kind() == fighter {
            sim.drop_orders(id, false);
            remove_borne(sim, casting);
            back_to_work(sim, casting);
        } else {
            sim.drop_orders(id, false);
            sim.morph(id, fighter);
            give_buff(sim, casting, id);
            sim.set_ability_state(id, casting.row(), IS_TIMED, 1.0);
        }
    }))
}

fn bell(row: &mut Loader<'_>) -> Loaded {
    let radius = row.search_radius();
    let ring = move |sim: &mut Sim, casting: &Casting<'_>, name: &str| {
        let near = centre_of(sim, casting).map(|at| sim.living_within(at, radius)).unwrap_or_default();
        let own = near.into_iter().filter(|unit| unit.owner() == casting.player());
        for (id, row) in own.filter_map(|unit| Some((unit.id, row_with_code(sim, unit, b"Amil")?))).collect::<Vec<_>>()
        {
            // One that is armed already must not be sent back by the call.
            if name == "militiaoff" || sim.unit(id).is_some_and(|unit| unit.unit_type().worker) {
                _ = sim.issue_order(id, &Order { ability: Some(row), ..Order::new(name, None) });
            }
        }
    };
    let has_militia = move |store: &Store, hall: &Unit| {
        let is_armed = |unit: &&Unit| !unit.unit_type().worker && row_with_code(store, unit, b"Amil").is_some();
        store.own_units_near(hall.owner(), store.position(hall), radius).iter().any(is_armed)
    };
    Ok(instant()
        .toggles_by_others(has_militia)
        .on_turn_off(move |sim, it| ring(sim, it, "militiaoff"))
        .on_effect(on_subject(move |sim, it, _| ring(sim, it, "militia"))))
}

/// Units that become others keep their owner, their place and the mean of their shares of life. The row's cooldown
/// passes to the abilities that would undo it.
fn exchange(
    sim: &mut Sim,
    casting: &Casting<'_>,
    old: &[UnitId],
    new: impl IntoIterator<Item = ObjectId>,
) -> Option<Vec<UnitId>> {
    let units: Vec<&Unit> = old.iter().map(|&id| sim.living(id)).collect::<Option<_>>()?;
    let share = units.iter().map(|unit| unit.life_fraction()).sum::<f64>() / units.len() as f64;
    let (owner, place) = units.first().map(|unit| (unit.owner(), (sim.position(unit), unit.facing)))?;
    sim.atomically(|sim| {
        old.iter().for_each(|&id| vanish(sim, id));
        let made: Vec<UnitId> = new.into_iter().filter_map(|kind| create_near(sim, kind, owner, place)).collect();
        for &id in &made {
            sim.set_life(id, sim.unit(id).map_or(0.0, Unit::life) * share);
            let rows = [b"Acoi", b"Adec"].map(|code| row_with_code(sim, sim.unit(id)?, code));
            rows.into_iter().flatten().for_each(|row| sim.set_cooldown(id, row, casting.numbers.cooldown));
        }
        Some(made)
    })
}

fn couple(row: &mut Loader<'_>) -> Loaded {
    let (partner, result) = (row.required_unit_type("DataA"), row.required_unit_type("UnitID"));
    let mount = at_unit().check_target(move |_, caster, target| {
        require(
            Some(target.kind()) == partner && target.owner() == caster.owner() && target.id != caster.id,
            Refusal::BadTarget,
        )
    });
    Ok(mount.on_effect(move |sim, casting| {
        exchange(sim, casting, &[casting.caster, casting.subject()], result).unwrap_or_default()
    }))
}

/// One of the two goes to the other, for as long as it gets no other order.
fn couple_with_nearest(row: &mut Loader<'_>) -> Loaded {
    /// The gap at which they meet.
    const REACH: f32 = 100.0;
    let (partner, result) = (row.required_unit_type("DataA"), row.required_unit_type("UnitID"));
    let (radius, goes_itself) = (row.search_radius(), row.flag("DataB")?);
    let find = move |store: &Store, caster: &Unit| {
        let near = store.own_units_near(caster.owner(), store.position(caster), radius);
        let fit = near
            .into_iter()
            .filter(|unit| Some(unit.kind()) == partner && unit.id != caster.id && store.gap(caster, unit) <= radius);
        fit.min_by_key(|unit| (store.position(unit).distance(store.position(caster)).to_bits(), unit.id))
            .map(|it| it.id)
    };
    let mount = instant().check(move |store, caster| require(find(store, caster).is_some(), Refusal::NoTargets));
    let mount = mount.on_effect(move |sim, casting| {
        if let Some(other) = sim.living(casting.caster).and_then(|caster| find(sim, caster)) {
            let mut meeting = casting.follow_up(Vec2::ZERO);
            meeting.units = if goes_itself { vec![other, casting.caster] } else { vec![casting.caster, other] };
            sim.schedule(meeting, STEP);
            sim.set_cooldown(casting.caster, casting.row(), Millis::ZERO);
        }
        Vec::new()
    });
    Ok(mount.on_follow_up(move |sim, casting, meeting| {
        let (host, guest) = (sim.living(*meeting.units.first()?)?, sim.living(*meeting.units.get(1)?)?);
        if host.owner() != guest.owner() || host.holder().or(guest.holder()).is_some() {
            return None;
        } else if sim.gap(host, guest) <= REACH {
            exchange(sim, casting, &meeting.units, result);
            return None;
        }
        let is_coming = matches!(guest.task, Task::Move { point, .. } if point == meeting.at);
        let (guest, point) = (guest.id, sim.position(host));
        if meeting.step == 0 || (is_coming && point != meeting.at) {
            meeting.at = point;
            sim.give_task(guest, Task::Move { point, crowd_radius: 0.0 }, false);
        }
        (meeting.step == 0 || is_coming).then_some(GLANCE)
    }))
}

fn dismount(row: &mut Loader<'_>) -> Loaded {
    let kinds = [row.required_unit_type("DataA"), row.required_unit_type("DataB")];
    Ok(untargeted().on_effect(move |sim, casting| {
        exchange(sim, casting, &[casting.caster], kinds.into_iter().flatten()).unwrap_or_default()
    }))
}
