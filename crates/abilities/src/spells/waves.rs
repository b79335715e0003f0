//! Spells that travel along the ground from the caster, and touch each unit on the way once.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AUcs", "Carrion Swarm", "carrionswarm", |row| cone(row, |_, _, _| {}))
        .does("Hurts the enemies in a widening line."),
    Registration::spell("AOsh", "Shockwave", "shockwave", |row| cone(row, |_, _, _| {}))
        .does("Hurts the enemies in a line."),
    Registration::spell("ANbf", "Breath of Fire", "breathoffire", breath_of_fire)
        .does("Hurts the enemies in a cone, and sets alight those who are drunk."),
    Registration::spell("ACbf", "Breath of Frost", "breathoffrost", breath_of_frost)
        .does("Hurts the enemies in a cone, at once and then for a while."),
    Registration::spell("AUim", "Impale", "impale", impale)
        .does("Hurts and stuns the enemies in a line.")
        .ours("`Area` is the whole width of the line. The time in the air is added to the stun."),
    Registration::spell("ANst", "Stampede", "stampede", stampede)
        .does("Beasts run past the caster while it channels, and each bursts on the first enemy in its way.")
        .ours("They run on a front as wide as `Area`, from `Area` behind the caster to as far ahead."),
];

/// The radius grows from the first of `radii` to the second over `distance`.
#[derive(Clone, Copy)]
struct Wave {
    speed: f32,
    distance: f32,
    radii: [f32; 2],
}

impl Wave {
    /// `touch` is given what the wave remembers, which starts at 0.
    fn cast(
        self,
        row: &mut Loader<'_>,
        touch: impl Fn(&mut Sim, &Casting<'_>, UnitId, &mut f64) + Send + Sync + 'static,
    ) -> Ability {
        // A circle under the cursor would mislead.
        row.numbers.area = None;
        let wave = Ability { aim: Aim::UnitOrPoint, missile: MissileUse::Own, ..untargeted() }.on_effect(
            move |sim, casting| {
                if let Some((from, heading)) = place_of(sim, casting.caster).zip(heading_of(sim, casting)) {
                    sim.launch_at_speed(
                        casting,
                        None,
                        (Victim::Ground(from + heading * self.distance), 0.0),
                        self.speed,
                    );
                    let mut wave = casting.follow_up(from);
                    wave.heading = heading;
                    sim.schedule(wave, STEP);
                }
                Vec::new()
            },
        );
        wave.on_follow_up(move |sim, casting, wave| {
            let stride = if self.speed > 0.0 { self.speed * STEP.seconds_f32() } else { self.distance };
            let [from, to] =
                [wave.step, wave.step.saturating_add(1)].map(|step| (stride * step as f32).min(self.distance));
            for id in self.reached(sim, casting, wave, (from, to)) {
                if let Err(place) = wave.units.binary_search(&id) {
                    wave.units.insert(place, id);
                    sim.show_art(casting.row(), ArtField::Special, id);
                    touch(sim, casting, id, &mut wave.amount);
                }
            }
            (to < self.distance).then_some(STEP)
        })
    }

    /// Those that it touches between two distances from its start, nearest first.
    fn reached(self, store: &Store, casting: &Casting<'_>, wave: &FollowUp, (from, to): (f32, f32)) -> Vec<UnitId> {
        let [first, last] = self.radii;
        let middle = wave.at + wave.heading * from.midpoint(to);
        let mut near = foes_in(store, casting, middle, (to - from) / 2.0 + first.max(last));
        near.retain(|&id| {
            let along = place_of(store, id).map_or(-1.0, |at| wave.heading.dot(at - wave.at));
            let front = along.max(from).min(to);
            let radius = first + (last - first) * front / self.distance.max(1.0);
            along >= 0.0 && gap_to(store, id, wave.at + wave.heading * front) <= radius
        });
        nearest(store, near, wave.at, usize::MAX)
    }
}

fn cone(row: &mut Loader<'_>, then: fn(&mut Sim, &Casting<'_>, UnitId)) -> Loaded {
    let [damage, total, distance, last] = row.data(b"ABCD")?;
    let wave =
        Wave { speed: row.missile_speed, distance: distance.max(0.0), radii: [row.numbers.area.unwrap_or(0.0), last] };
    Ok(wave.cast(row, move |sim, casting, id, dealt| {
        let damage = if total > 0.0 { f64::from(damage).min(f64::from(total) - *dealt) } else { damage.into() };
        *dealt += damage.max(0.0);
        hurt(sim, casting, id, damage);
        then(sim, casting, id);
    }))
}

fn breath_of_fire(row: &mut Loader<'_>) -> Loaded {
    let ignite = |sim: &mut Sim, casting: &Casting<'_>, id| {
        if has_buff_from(sim, id, b"ANdh") {
            give_buff(sim, casting, id);
        }
    };
    Ok(cone(row, ignite)?.with_buff(harmful([])).hurts_each(SECOND, row.amount("DataE")?))
}

fn breath_of_frost(row: &mut Loader<'_>) -> Loaded {
    Ok(cone(row, give_buff)?.with_buff(harmful([])).hurts_each(SECOND, row.amount("DataE")?))
}

fn impale(row: &mut Loader<'_>) -> Loaded {
    let ([distance, time, damage], air_time) = (row.data(b"ABC")?, row.time("DataD")?);
    let (distance, radius) = (distance.max(0.0), row.numbers.area.unwrap_or(0.0) / 2.0);
    let wave = Wave { speed: if time > 0.0 { distance / time } else { 0.0 }, distance, radii: [radius; 2] };
    Ok(wave.cast(row, move |sim, casting, id, _| {
        hurt(sim, casting, id, damage);
        sim.show_art(casting.row(), ArtField::Target, id);
        sim.stun_with(id, casting.buff(), Some(air_time + sim.duration_on(id, casting)));
    }))
}

/// The most beasts that set out in a second.
const MAX_BEASTS: f32 = 20.0;

fn stampede(row: &mut Loader<'_>) -> Loaded {
    let ([rate, girth, damage, radius], delay) = (row.data(b"ABCD")?, row.time("DataE")?);
    let (size, period) = (row.numbers.area.take().unwrap_or(0.0), seconds(1.0 / rate.clamp(0.001, MAX_BEASTS)));
    let herd = channelled(at_point(), (period, row.numbers.duration), move |sim, casting, _| {
        let Some((centre, heading)) = place_of(sim, casting.caster).zip(heading_of(sim, casting)) else { return };
        let start = centre - heading * size + heading.left() * sim.random().between(-size / 2.0, size / 2.0);
        let along = |id| {
            let along = heading.dot(place_of(sim, id)? - start);
            (along >= 0.0 && gap_to(sim, id, start + heading * along) <= girth).then_some(along)
        };
        let first = foes_in(sim, casting, centre, size).into_iter().filter_map(along).reduce(f32::min);
        // The amount says whether the beast bursts where it stops.
        let end = Victim::Ground(start + heading * first.unwrap_or(2.0 * size));
        sim.launch(casting, Some(start), end, first.map_or(0.0, |_| 1.0));
    });
    let herd = herd.on_missile(move |sim, casting, bursts| {
        if let Some(at) = centre_of(sim, casting).filter(|_| bursts > 0.0) {
            sim.show_art_at(casting.row(), ArtField::Special, at);
            sim.schedule(casting.follow_up(at), delay);
        }
    });
    Ok(herd.on_follow_up(move |sim, casting, burst| {
        hurt_all(sim, casting, &foes_in(sim, casting, burst.at, radius), (damage, 0.0), 1.0);
        None
    }))
}
