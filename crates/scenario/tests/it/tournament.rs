//! Whole matches between computers of every race.

use gravefire_base::{Millis, ObjectId};
use gravefire_data::fire::FireMode;
use gravefire_data::rules::UnitType;
use gravefire_protocol::Viewer;
use gravefire_scenario::contest::{PlayOptions, Report, play};
use gravefire_server::{Difficulty, Lineup, Match, PlayableMap, open_data};
use gravefire_sim::{Detail, TraceEvent};
use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex};

const RACES: [&str; 4] = ["human", "orc", "undead", "nightelf"];
/// An arrow that is listed with the abilities of death.
const BLACK_ARROW: ObjectId = ObjectId::new(b"ANba");
const MATCHES_OF_A_PAIRING: u64 = 24;

pub static MAP: LazyLock<PlayableMap> =
    LazyLock::new(|| PlayableMap::load(None, &open_data(&[]).unwrap(), FireMode::Standard).unwrap());

struct Played {
    seed: u64,
    report: Report,
    /// The unit types that the players made, and the codes of the abilities that their heroes cast. Engineering Upgrade
    /// swaps a skill for another row, so the row would not do.
    used: BTreeSet<ObjectId>,
}

/// On an odd seed the two change places.
fn lineup(mut players: [(&str, Difficulty); 2], seed: u64) -> Lineup {
    players.rotate_left(seed as usize % 2);
    Lineup::in_order(players.map(|(race, level)| (race, Some(level), None)), seed)
}

fn play_audited(lineup: &Lineup, minutes: u64) -> Played {
    let mut game = Match::skirmish(&*MAP, lineup).unwrap();
    game.set_trace_detail(Detail::Events);
    let report = play(&mut game, PlayOptions { time_limit: Millis(minutes * 60_000), audit: true }, drop);
    let mut heroes = BTreeSet::new();
    let events = game.take_events().into_iter().filter_map(|(_, event)| match event {
        TraceEvent::Created { unit, kind, player, .. } if MAP.board.is_seat(player) => {
            heroes.extend(MAP.rules.units.get(kind).unwrap().hero.then_some(unit));
            Some(kind)
        }
        TraceEvent::Cast { unit, ability, .. } if heroes.contains(&unit) => Some(code_of(ability)),
        _ => None,
    });
    // An arrow is no cast. It goes with each attack while its autocast is on.
    let arrows = gravefire_abilities::families().filter(|&(title, _)| title == "Arrows").flat_map(|(_, all)| all);
    let arrows: BTreeSet<_> = arrows.flat_map(|registration| registration.codes()).chain([BLACK_ARROW]).collect();
    let units = game.world().view(Viewer::AllSeeing, u64::MAX).units;
    let living_heroes = units.values().filter(|unit| unit.hero.is_some());
    let buttons = living_heroes.filter_map(|unit| unit.private.as_ref()).flat_map(|private| &private.buttons);
    let nocked = buttons.filter(|button| matches!(button.autocast, Some((true, _)))).map(|button| button.ability);
    let used = events.chain(nocked.map(code_of).filter(|code| arrows.contains(code))).collect();
    Played { seed: lineup.seed, report, used }
}

fn code_of(row: ObjectId) -> ObjectId {
    MAP.rules.abilities.get(row).unwrap().code
}

/// Gives what went wrong with each match that had a fault or no winner, too.
fn play_all(lineups: Vec<Lineup>) -> (Vec<Played>, Vec<String>) {
    let (unplayed, played) = (Mutex::new(lineups), Mutex::new(Vec::new()));
    let next = || unplayed.lock().unwrap().pop();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(lineup) = next() {
                    let result = play_audited(&lineup, 90);
                    played.lock().unwrap().push(result);
                }
            });
        }
    });
    let played = played.into_inner().unwrap();
    let failures = played.iter().filter(|it| it.report.winner().is_none() || it.report.fault.is_some()).map(|it| {
        let races: Vec<_> = it.report.players.iter().map(|player| (&player.side.race, player.difficulty)).collect();
        format!("seed {} of {races:?}: {}", it.seed, it.report.fault.as_deref().unwrap_or("nobody won"))
    });
    let failures = failures.collect();
    (played, failures)
}

/// What the races' buildings train, and the heroes that the map's taverns offer.
fn trainable() -> Vec<&'static UnitType> {
    let kind = |&id: &ObjectId| MAP.rules.units.get(id);
    let mut types: Vec<_> =
        MAP.rules.constants.economy.races.iter().flat_map(|race| &race.units).filter_map(kind).collect();
    let mut next = 0;
    while let Some(&maker) = types.get(next) {
        let made = MAP.rules.offers(maker).filter_map(|offer| kind(&offer.id));
        let new: Vec<_> = made.filter(|new| types.iter().all(|known| known.id != new.id)).collect();
        types.extend(new);
        next += 1;
    }
    let wares = MAP.board.units.iter().filter_map(|unit| kind(&unit.kind)).flat_map(|shop| &shop.economy.sells);
    types.extend(wares.filter_map(|(_, id)| kind(id)).filter(|ware| ware.hero));
    types.retain(|kind| !kind.building);
    types
}

fn is_soak() -> bool {
    std::env::var_os("GRAVEFIRE_SOAK").is_some()
}

/// Whole matches take too long for `make test`, which plays the first minute.
fn assert_opens_well(players: [(&str, Difficulty); 2]) {
    let report = play_audited(&lineup(players, 0), 1).report;
    assert_eq!(report.fault, None, "{players:?}");
    assert!(report.players.iter().all(|player| player.statistics.gold_mined > 100), "{players:?}");
}

#[test]
fn orcs_and_night_elves_build_gather_and_fight() {
    let Played { report, used, .. } =
        play_audited(&lineup(["orc", "nightelf"].map(|race| (race, Difficulty::Hard)), 2), 5);
    assert_eq!(report.fault, None);
    for figures in report.players.iter().map(|player| player.statistics) {
        assert!(figures.gold_mined > 2500 && figures.lumber_cut > 400, "{figures:?}");
        assert!(figures.buildings_built >= 5 && figures.units_killed >= 2, "{figures:?}");
    }
    for kind in [b"otrb", b"ogru", b"eaom", b"emow", b"earc"].map(ObjectId::new) {
        assert!(used.contains(&kind), "no {kind}");
    }
}

#[test]
fn sweep_of_all_ten_pairings() {
    let pairings = (0..RACES.len()).flat_map(|one| (one..RACES.len()).map(move |other| [RACES[one], RACES[other]]));
    if !is_soak() {
        return pairings.for_each(|races| assert_opens_well(races.map(|race| (race, Difficulty::Normal))));
    }
    let lineups = pairings.zip(0..).flat_map(|(races, place)| {
        let players = races.map(|race| (race, Difficulty::Normal));
        (0..MATCHES_OF_A_PAIRING).map(move |round| lineup(players, place * 100 + round))
    });
    let (played, mut failures) = play_all(lineups.collect());

    for race in RACES {
        let seats = |it: &&Played| it.report.players.iter().filter(|player| player.side.race == race).count();
        let games = || played.iter().filter(|it| seats(it) == 1);
        let wins = games().filter(|it| it.report.winner().is_some_and(|winner| winner.side.race == race)).count();
        let record = format!("{race} won {wins} of {} against the others", games().count());
        println!("{record}");
        failures.extend((!(0.3..=0.7).contains(&(wins as f32 / games().count() as f32))).then_some(record));
    }
    let mut wanted = BTreeSet::new();
    for kind in trainable() {
        let is_cast = |code: &ObjectId| gravefire_abilities::registrations()[code].order.is_some();
        wanted.insert(kind.id);
        wanted.extend(kind.heroic.iter().flat_map(|hero| &hero.skills).copied().map(code_of).filter(is_cast));
    }
    assert!(wanted.len() > 100, "{wanted:?}");
    for id in wanted {
        match played.iter().filter(|it| it.used.contains(&id)).count() {
            0 => failures.push(format!("{id} was never trained or cast")),
            rare @ 1..=3 => println!("{id} was trained or cast in only {rare} matches"),
            _ => {}
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn sweep_of_hard_against_easy_with_each_race() {
    if !is_soak() {
        return RACES
            .into_iter()
            .for_each(|race| assert_opens_well([(race, Difficulty::Hard), (race, Difficulty::Easy)]));
    }
    let mut failures = Vec::new();
    for (race, place) in RACES.into_iter().zip(0..) {
        let against = |round: u64| (RACES[round as usize / 2 % RACES.len()], Difficulty::Easy);
        let lineups = (0..20).map(|round| lineup([(race, Difficulty::Hard), against(round)], place * 100 + round));
        let (played, faults) = play_all(lineups.collect());
        let winners = played.iter().filter_map(|it| it.report.winner());
        let wins = winners.filter(|winner| winner.difficulty == Some(Difficulty::Hard)).count();
        let record = format!("hard {race} won {wins} of 20");
        println!("{record}");
        failures.extend(faults.into_iter().chain((wins < 17).then_some(record)));
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
