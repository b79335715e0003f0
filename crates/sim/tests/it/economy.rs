//! Random commands, good and bad, in a skirmish that is audited after every tick.

use crate::changes::Audience;
use crate::chaos::pick;
use crate::skirmish::{on_starter_map, seen_by};
use crate::{everything, for_seeds, setup};
use gravefire_base::{Millis, PlayerId, Random, Vec2};
use gravefire_data::economy::{OfferKind, Survey};
use gravefire_data::{Board, Skirmish, means};
use gravefire_protocol::{Command, CueKind, Order, Stage, Target, UnitId, View, Viewer};
use gravefire_sim::{Detail, HostCommand, Setup, TraceEvent, World};
use gravefire_starter::MeleeMap;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Small mines and quick buildings, so that two minutes of play meet every rule.
pub fn quick_town(oddities: &[(&str, &str, &str)]) -> Setup {
    static BOARD: LazyLock<Board> = LazyLock::new(|| {
        let mut board = Board::clone(&on_starter_map(MeleeMap::DEFAULT).board);
        board.units.retain(|unit| board.passive_players.contains(&unit.owner));
        board.units.iter_mut().for_each(|unit| unit.gold = 45);
        board
    });
    let quick = "hpea uaco ugho hfoo Hpal Udea hkee unp1 uzg1 hgtw hhou hbar halt hlum hwtw uzig usep ugrv uaod ugol";
    let mut changes: Vec<_> = quick.split(' ').map(|kind| (kind, "bldtm", "4")).collect();
    changes.extend([("Misc", "MeleeGold", "9000"), ("Misc", "MeleeLumber", "3000"), ("Misc", "DayLength", "60")]);
    changes.extend(["Rhlh", "Ruac", "Rhde", "Rume"].map(|upgrade| (upgrade, "timebase", "3")));
    changes.extend(oddities);
    setup(BOARD.clone(), true, &changes)
}

/// Rows, and the numbers of theirs that the economy reads.
const NUMBERS: [(&str, &str); 4] = [
    ("hpea uaco htow hkee hhou uzig ugol", "goldcost lumbercost fused fmade bldtm reptm goldRep spd"),
    ("Ahar Ahrl Ahrp Arst Agld Abgm Abgs Abdl", "DataA1 DataB1 DataC1 DataD1 Dur1 Area1 Rng1"),
    ("Rhlh Ruac", "goldbase goldmod timebase base1"),
    ("Misc", "MeleeGold MeleeUndeadBlight MeleeHour FoodCeiling QueueLength MineClearance TrainRefundRate"),
];

const ORDERS: [&str; 10] =
    ["smart", "smart", "smart", "harvest", "returnresources", "repair", "restoration", "repairon", "setrally", "stop"];

/// A command that is usually sensible. Now and then it names something unseen, another's or dead.
pub fn invent(setup: &Setup, random: &mut Random, player: PlayerId, known: &View, truth: &View) -> Command {
    let (rules, board) = (&setup.rules, &setup.board);
    let view = if random.below(8) == 0 { truth } else { known };
    let home = board.starts[player.index()].1;
    let at = home + Vec2::new(random.between(-1100.0, 1100.0), random.between(-1100.0, 1100.0));
    let all: Vec<UnitId> = view.units.keys().copied().collect();
    let near = all
        .iter()
        .copied()
        .filter(|unit| std::ptr::eq(view, truth) || view.units[unit].motion.start.distance(home) < 2000.0);
    let near: Vec<UnitId> = near.chain([all[0]]).collect();
    let (unit, other) = (*pick(random, &near), *pick(random, &near));
    let units = if random.below(3) == 0 { vec![unit, *pick(random, &near)] } else { vec![unit] };
    let offers: Vec<_> = rules.offers(rules.units.get(view.units[&unit].kind).unwrap()).collect();
    let queued = random.below(4) == 0;
    match random.below(12) {
        0 => Command::Cancel { building: unit, place: [None, Some(0), Some(1)][random.below(3) as usize] },
        1..=5 if !offers.is_empty() => match *pick(random, &offers) {
            offer if offer.kind == OfferKind::Build => Command::Build { workers: units, kind: offer.id, at, queued },
            offer => Command::Produce { buildings: units, product: offer.id },
        },
        6 => {
            let waiting = all.iter().copied().find(|hero| view.units[hero].stage == Stage::Revivable);
            Command::Revive { altar: unit, hero: waiting.unwrap_or(other) }
        }
        _ => {
            let props = board.props.iter().zip(0..);
            let mine = near.iter().copied().find(|unit| view.units[unit].gold.is_some()).unwrap_or(other);
            let target = match random.below(7) {
                0 => None,
                1 => Some(Target::Point(at)),
                2 => props
                    .min_by_key(|(prop, _)| prop.position.distance(at) as u32)
                    .map(|(_, place)| Target::Prop(place)),
                3 | 4 => Some(Target::Unit(mine)),
                _ => Some(Target::Unit(other)),
            };
            Command::Order { units, order: Order { queued, ..Order::new(pick::<&str>(random, &ORDERS), target) } }
        }
    }
}

/// What the client's own checks say of a lone worker's plain order to build, if it is one.
fn foresee(setup: &Setup, command: &Command, player: PlayerId, view: &View) -> Option<Option<&'static str>> {
    let &Command::Build { ref workers, kind, at, queued: true } = command else { return None };
    let worker = view.units.get(&workers[0]).filter(|unit| workers.len() == 1 && unit.private.is_some())?;
    let (rules, blight) = (&setup.rules, |corner| view.blight.contains(corner));
    let survey = Survey::new(
        rules,
        &setup.board,
        (at, 0.0),
        view.standing(),
        |prop| view.destroyed_props.contains(&prop),
        blight,
    );
    let bought = means!(rules, &view.players[&player]).check(rules.offer(rules.units.get(worker.kind)?, kind)?);
    Some(bought.and_then(|_| survey.check(rules.units.get(kind).unwrap(), at)).err().map(|denial| denial.key()))
}

/// Gives the kinds of event and of refusal seen.
fn play(seed: u64, ticks: u32, oddities: &[(&str, &str, &str)]) -> BTreeSet<String> {
    let setup = Setup { seed, ..quick_town(oddities) };
    let mut world = World::skirmish(setup.clone(), &Skirmish::free_for_all(["human", "undead"])).unwrap();
    world.set_trace_detail(Detail::Events);
    let (mut twin, mut random, mut seen) = (world.clone(), Random::new(seed), BTreeSet::new());
    let in_the_ground = |view: &View| view.units.values().filter_map(|unit| unit.gold).sum::<u32>();
    let first_gold = in_the_ground(&everything(&world));
    // Watching costs more than playing.
    let mut audience = seed.is_multiple_of(3).then(|| Audience::new(seed));
    for tick in 0..ticks {
        let (player, truth) = (PlayerId(random.below(2) as u8), everything(&world));
        let mined: u32 = world.players().map(|player| world.statistics(player).gold_mined).sum();
        assert!(in_the_ground(&truth) + mined <= first_gold, "gold has come from nowhere");
        if random.below(2) == 0 {
            let known = seen_by(&world, player.0);
            let (command, before) = (invent(&setup, &mut random, player, &known, &truth), world.hash());
            _ = world.command(player, &command);
            _ = twin.command(player, &command);
            let cues = world.view(Viewer::Player(player), known.cues.last().map_or(0, |cue| cue.sequence)).cues;
            let refusal = cues
                .iter()
                .find_map(|cue| if let CueKind::Refused { refusal, .. } = cue.kind { Some(refusal) } else { None });
            assert!(refusal.is_none() || world.hash() == before, "{command:?} was refused, and changed something");
            if let Some(foreseen) = foresee(&setup, &command, player, &known).filter(|_| world.outcome().is_none()) {
                assert_eq!(refusal.map(|refusal| refusal.key()), foreseen, "{command:?}");
            }
        } else if random.below(12) == 0 {
            let units = truth.units.iter().filter(|(_, unit)| unit.owner == player && unit.life.max < 1400.0);
            let units: Vec<UnitId> = units.map(|(&unit, _)| unit).collect();
            let mishap = match (random.below(5), units.get(random.below(units.len() as u32 + 1) as usize)) {
                (0, Some(&unit)) => HostCommand::Kill(unit),
                (1, Some(&unit)) => HostCommand::Stun(unit, Millis(700)),
                (_, Some(&unit)) => HostCommand::SetLife(unit, 150.0),
                (_, None) => HostCommand::Grant { player, gold: 100, lumber: 100 },
            };
            [&mut world, &mut twin].into_iter().for_each(|world| world.host(&mishap));
        }
        world.audit().unwrap();
        world.step();
        twin.step();
        audience.iter_mut().for_each(|it| it.check(&mut world));
        world.audit().unwrap();
        if tick % 400 == 399 {
            assert_eq!(world.hash(), twin.hash(), "the copy differs at {:?}", world.time());
            twin = World::restore(setup.clone(), &twin.snapshot()).unwrap();
        }
        for (_, event) in
            world.take_events().into_iter().filter(|(_, event)| !matches!(event, TraceEvent::Created { .. }))
        {
            seen.extend(format!("{event:?}").split(|letter: char| !letter.is_alphabetic()).map(str::to_owned));
        }
    }
    seen
}

#[test]
fn the_random_town_meets_the_rules_of_the_economy() {
    let seen: BTreeSet<String> = (0..3).flat_map(|seed| play(seed, 2400, &[])).collect();
    let wanted = "Completed Upgraded Researched Repairing Cancelled Exhausted NotYours BadTarget Blocked NeedsBlight \
                  NoFood Requires Busy WrongMine NoLoad NothingToCancel";
    assert_eq!(wanted.split_whitespace().filter(|word| !seen.contains(*word)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn sweep_random_commands_keep_the_economy_sound() {
    for_seeds(128, |seed| _ = play(seed, 1600, &[]));
}

#[test]
fn fuzz_extreme_economy_numbers() {
    for_seeds(64, |seed| {
        let mut random = Random::new(seed);
        let mut oddity = || {
            let (rows, fields) = *pick(&mut random, &NUMBERS);
            let word = |words: &'static str| *pick(&mut random, &words.split(' ').collect::<Vec<_>>());
            [rows, fields, "0 -1 0.001 1e9 1e30"].map(word).into()
        };
        play(seed, 600, &[(); 10].map(|()| oddity()));
    });
}
