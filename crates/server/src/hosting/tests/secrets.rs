//! All that one client receives in a match, against the truth. What it could see is worked out here from distances alone.

use super::*;
use gravefire_protocol::{CueKind, Stage as Life, UnitFlags, UnitView};
use std::collections::{BTreeSet, VecDeque};

/// Sight is counted in cells of 128, buildings are seen by their edge, and a walker may be shown a little off.
const MARGIN: f32 = 400.0;
/// A building stays in view until the next survey, and an attacker for three seconds after its missile lands.
const RECENT_TICKS: usize = 100;

/// The secrets that there were to keep. Without them the test would prove nothing.
#[derive(Debug, Default, PartialEq)]
struct Temptations {
    hidden_unit: bool,
    visible_wagons_cargo: bool,
    visible_units_order: bool,
    mine_drained_out_of_sight: bool,
}

fn staged_match() -> (Match, UnitId) {
    let skirmish = Skirmish::free_for_all(["human", "undead"]);
    let mut game = Match::skirmish(&*PLAYABLE, &Lineup { skirmish, computers: Vec::new(), seed: 1 }).unwrap();
    let (home, away) = (PLAYABLE.board.starts[0].1, PLAYABLE.board.starts[1].1);
    let towards = |reach: f32| home + (away - home).direction().unwrap() * reach;
    let mut add = |kind, owner, at: Vec2, dead| game.spawn(Spawn { dead, ..spawn(kind, owner, at.x, at.y) }).unwrap();
    let wagon = add(b"umtw", BLUE, towards(750.0), false);
    add(b"hfoo", BLUE, towards(800.0), true);
    let scout = add(b"hkni", RED, towards(-400.0), false);
    add(b"Udea", BLUE, towards(-500.0), false);
    (0..120).for_each(|_| game.step());
    game.command_for(BLUE, Command::Order { units: vec![wagon], order: Order::new("loadcorpse", None) });
    let view = game.world().view(Viewer::Player(BLUE), 0);
    let own = || view.units.iter().filter(|(_, unit)| unit.owner == BLUE);
    let mine = own().find(|(_, unit)| unit.gold.is_some()).map(|(&id, _)| Target::Unit(id));
    let units = own().filter(|(_, unit)| unit.kind == ObjectId::new(b"uaco")).map(|(&id, _)| id).collect();
    game.command_for(BLUE, Command::Order { units, order: Order::new(Order::HARVEST, mine) });
    (game, scout)
}

#[test]
fn nothing_that_a_client_receives_is_hidden_from_its_player() {
    let (game, scout) = staged_match();
    let mut table = Table::of_match(game, &[RED, BLUE], Conditions::default());
    table.join("red", visitor("Red"));
    table.get_ready(&["red"]);
    // The scout looks at the enemy's town and comes home.
    for (_, start) in PLAYABLE.board.starts.iter().rev() {
        let order = Order { queued: true, ..Order::new(Order::MOVE, Some(Target::Point(*start))) };
        table.session("red").command(Command::Order { units: vec![scout], order });
    }
    let (mut eyes, mut met, mut gold_seen, mut kept) =
        (VecDeque::new(), BTreeSet::new(), BTreeMap::new(), Temptations::default());
    for tick in 0..1800 {
        table.run(1);
        let (seen, truth) = (table.view("red"), table.game().world().view(Viewer::AllSeeing, 0));
        assert_eq!(seen.time, truth.time, "every tick is looked at");
        let reach =
            |unit: &UnitView| PLAYABLE.rules.units.get(unit.kind).map(|kind| kind.day_sight.max(kind.night_sight));
        let own = truth.units.values().filter(|unit| unit.owner == RED && unit.stage == Life::Alive);
        let is_near_own =
            |unit: &UnitView| own.clone().any(|own| own.motion.start.distance(unit.motion.start) < 1400.0);
        eyes.push_front(own.clone().map(|unit| (unit.motion.start, reach(unit).unwrap())).collect::<Vec<_>>());
        // Whatever strikes a player's unit is shown for a moment, wherever it stands.
        let strikes = |unit: &&UnitView| unit.animation.words.starts_with("attack") && is_near_own(unit);
        eyes[0].extend(truth.units.values().filter(strikes).map(|unit| (unit.motion.start, 0.0)));
        eyes.truncate(RECENT_TICKS);
        let in_sight = |at: Vec2| eyes.iter().flatten().any(|&(eye, reach)| eye.distance(at) <= reach + MARGIN);

        for (id, unit) in seen.units.iter().filter(|(_, unit)| unit.owner != RED) {
            assert!(
                unit.private.is_none() && unit.holder.is_none() && !unit.flags.contains(UnitFlags::INSIDE),
                "{unit:?}"
            );
            assert!(unit.hero.as_ref().is_none_or(|hero| hero.skills.is_empty() && hero.skill_points == 0), "{unit:?}");
            if in_sight(unit.motion.at(seen.time)) {
                met.insert(*id);
                gold_seen.insert(*id, unit.gold);
            } else {
                // Every mine and shop is known from the start.
                let is_shop = unit.flags.contains(UnitFlags::BUILDING) && !PLAYABLE.board.is_seat(unit.owner);
                assert!(
                    unit.flags.contains(UnitFlags::REMEMBERED) && (met.contains(id) || unit.gold.is_some() || is_shop),
                    "{unit:?}"
                );
                assert_eq!(*gold_seen.entry(*id).or_insert(unit.gold), unit.gold, "{unit:?}");
            }
        }
        for missile in seen.missiles.values().filter(|missile| missile.owner != RED) {
            assert!(
                [missile.motion.at(seen.time), missile.launched_from, missile.aim].into_iter().all(in_sight),
                "{missile:?}"
            );
            assert!(missile.target.is_none_or(|target| seen.units.contains_key(&target)));
        }
        assert!(seen.items.values().all(|item| in_sight(item.at)));
        assert!(seen.players.keys().eq([&RED]) && (seen.history.is_empty() || seen.outcome.is_some()));
        for cue in &seen.cues {
            match cue.kind {
                CueKind::Lightning { ends, .. } => assert!(ends.iter().any(|&(_, at)| in_sight(at))),
                CueKind::Climb { unit, .. } => assert!(seen.units.contains_key(&unit)),
                CueKind::Ping { player, .. } => assert_eq!(player, RED),
                CueKind::Refused { unit, .. } => assert_eq!(truth.units[&unit].owner, RED),
                CueKind::Art { at, .. }
                | CueKind::Income { at, .. }
                | CueKind::Alert { at, .. }
                | CueKind::Ripple { at, .. } => {
                    assert!(in_sight(at), "{cue:?} at tick {tick}");
                }
            }
        }

        for (id, unit) in truth.units.iter().filter(|(_, unit)| unit.owner != RED) {
            let (shown, private) = (seen.units.get(id), unit.private.as_ref());
            kept.hidden_unit |= shown.is_none();
            kept.visible_wagons_cargo |= unit.holder.is_some_and(|wagon| seen.units.contains_key(&wagon));
            kept.visible_units_order |= shown.is_some() && private.is_some_and(|private| private.order.is_some());
            kept.mine_drained_out_of_sight |= unit.owner == BLUE && shown.is_some_and(|shown| shown.gold > unit.gold);
        }
    }
    let all = Temptations {
        hidden_unit: true,
        visible_wagons_cargo: true,
        visible_units_order: true,
        mine_drained_out_of_sight: true,
    };
    assert_eq!(kept, all);
}

#[test]
fn a_missile_does_not_tell_where_an_unseen_shooter_stands() {
    let mut game = open_field();
    let units = [spawn(b"umtw", BLUE, 1150.0, 0.0), spawn(b"hhou", RED, 0.0, 0.0)];
    let [id, farm] = units.map(|unit| game.spawn(unit).unwrap());
    game.command_for(
        BLUE,
        Command::Order { units: vec![id], order: Order::new(Order::ATTACK, Some(Target::Unit(farm))) },
    );
    let mut table = Table::of_match(game, &[RED], Conditions::default());
    table.join("red", visitor("Red"));
    table.until(|table| !table.view("red").missiles.is_empty());
    let (seen, truth) = (table.view("red"), table.game().world().view(Viewer::AllSeeing, 0));
    assert!(!seen.units.contains_key(&id));
    assert!(
        seen.missiles.values().all(|missile| missile.launched_from.distance(truth.units[&id].motion.start) > 100.0)
    );
}
