//! What six real maps must do. Each fact was read from the map's script by a model, and was not seen in the game.

use crate::scripted_maps::{corpus, scenario};
use gravefire_base::{Millis, PlayerId, Vec2};
use gravefire_formats::text::without_markup;
use gravefire_protocol::screen::Screen;
use gravefire_protocol::{Alliance, Fate, UnitId, Viewer};
use gravefire_scenario::{Detail, Playthrough, TraceEvent};
use gravefire_sim::{Task, Unit, Victim, World};
use std::collections::{BTreeMap, BTreeSet};

const RED: PlayerId = PlayerId(0);
/// How far a crowd, or ground that is taken, moves a new unit from the point that was asked for.
const ASIDE: f32 = 200.0;

/// A unit as it was at the end of the tick that made it.
struct Made {
    id: UnitId,
    kind: String,
    owner: u8,
    time: f64,
    at: Vec2,
}

struct Run {
    playthrough: Playthrough,
    trace: Vec<TraceEvent>,
    made: Vec<Made>,
    items: BTreeMap<u32, (String, Vec2)>,
}

impl Run {
    fn new(name: &str, text: &str) -> Self {
        let playthrough =
            Playthrough::traced(&scenario(&corpus(&format!("scripted/{name}.w3x")), text), Detail::Events);
        let mut run = Self { playthrough, trace: Vec::new(), made: Vec::new(), items: BTreeMap::new() };
        run.take_notes();
        run
    }

    fn take_notes(&mut self) {
        let events = self.playthrough.game().take_events();
        let world = self.playthrough.game().world();
        for (time, event) in events {
            if let TraceEvent::Created { unit: id, kind, player } = event {
                let at = world.unit(id).map(|unit| world.position(unit)).unwrap_or_default();
                self.made.push(Made { id, kind: kind.to_string(), owner: player.0, time: time.seconds(), at });
            }
            self.trace.push(event);
        }
        for (id, item) in world.items() {
            let at = world.locate(gravefire_protocol::Target::Item(id)).unwrap().0;
            self.items.entry(id).or_insert((item.kind.to_string(), at));
        }
    }

    fn until(&mut self, seconds: f64) -> &mut Self {
        while self.playthrough.time() < Millis::from_seconds(seconds) {
            self.playthrough.step();
            self.take_notes();
        }
        self
    }

    fn world(&mut self) -> &World {
        self.playthrough.game().world()
    }

    fn screen(&mut self) -> Screen {
        (*self.world().view(Viewer::Player(RED), u64::MAX).screen).clone()
    }

    fn gold(&mut self, player: u8) -> u32 {
        self.world().spendable(PlayerId(player)).gold
    }

    fn texts(&self) -> Vec<&str> {
        let shown = self.trace.iter().filter_map(|event| match event {
            TraceEvent::Text { player: RED, text } => Some(&text[..]),
            _ => None,
        });
        shown.collect()
    }

    fn made(&self, kind: &str) -> Vec<&Made> {
        self.made.iter().filter(|made| made.kind == kind).collect()
    }

    fn living(&mut self, kind: &str) -> Vec<&Unit> {
        self.world().units().filter(|unit| unit.is_alive() && unit.kind().to_string() == kind).collect()
    }

    fn owned(&mut self, player: u8) -> Vec<String> {
        let own = self.world().units().filter(|unit| unit.is_alive() && unit.owner().0 == player);
        let mut kinds: Vec<String> = own.map(|unit| unit.kind().to_string()).collect();
        kinds.sort();
        kinds
    }

    /// All of the type so far were made for that player, equally many nearest to each point.
    #[track_caller]
    fn assert_made(&self, kind: &str, owner: u8, each: usize, points: &[(f32, f32)]) {
        let made: Vec<_> = self.made(kind).into_iter().filter(|made| made.owner == owner).collect();
        let mut counts = vec![0; points.len()];
        for unit in made {
            let distances = points.iter().map(|&(x, y)| unit.at.distance(Vec2::new(x, y))).enumerate();
            let (place, distance) = distances.min_by_key(|it| it.1.to_bits()).unwrap();
            assert!(distance <= ASIDE, "a {kind} was made at {:?}", unit.at);
            counts[place] += 1;
        }
        assert_eq!(counts, vec![each; points.len()], "{kind}");
    }

    #[track_caller]
    fn assert_shown(&self, text: &str) {
        assert!(self.texts().contains(&text), "no `{text}` in {:#?}", self.texts());
    }

    #[track_caller]
    fn assert_no_error(&self) {
        assert_eq!(self.trace.iter().find(|event| matches!(event, TraceEvent::ScriptError { .. })), None);
    }
}

const TV_SEATS: &str = "seats = [{ player = 0 }, { player = 10, computer = true }, { player = 11, computer = true }]";

#[test]
#[ignore = "needs the corpus"]
fn tv_fight_pays_everyone_and_sends_its_waves() {
    let mut run = Run::new("tv-fight", TV_SEATS);
    assert_eq!((run.gold(0), run.world().spendable(RED).lumber, run.owned(0)), (500, 150, vec!["npig".into()]));
    run.assert_made("npig", 0, 1, &[(4870.0, -328.0)]);
    assert!(!run.world().has_fog() && !run.world().has_mask());
    assert!(run.until(1.45).texts().is_empty());
    run.until(1.5).assert_shown("Izaberite heroja tako sto cete stati na krug ispred");
    let quests: Vec<String> = run.screen().quests.into_iter().map(|quest| quest.title).collect();
    assert_eq!(quests, ["Sta treba uraditi?", "UPOZORENJE"]);
    assert_eq!([0, 1, 7].map(|player| run.until(55.0).gold(player)), [515, 15, 15]);

    let wave = ["nrog", "nass", "nskg", "nska"];
    assert_eq!(wave.map(|kind| run.until(59.95).made(kind).len()), [0; 4]);
    run.until(60.0).assert_made("nrog", 10, 5, &[(3504.0, 624.0), (3424.0, -32.0), (3552.0, -1264.0)]);
    run.assert_made("nass", 10, 5, &[(4096.0, 624.0), (3424.0, -528.0), (4160.0, -1232.0)]);
    run.assert_made("nskg", 11, 5, &[(-3312.0, 544.0), (-3312.0, -96.0), (-3312.0, -1104.0)]);
    run.assert_made("nska", 11, 5, &[(-3936.0, 544.0), (-3312.0, -528.0), (-3936.0, -1104.0)]);
    for (kind, goal) in wave.into_iter().zip([(-4016.0, -288.0), (-4016.0, -288.0), (4064.0, -192.0), (4064.0, -192.0)])
    {
        let aim =
            |unit: &&Unit| if let Task::AttackMove { point, .. } = unit.task { Some((point.x, point.y)) } else { None };
        let aims: Vec<_> = run.until(60.1).living(kind).iter().filter_map(aim).collect();
        assert!(!aims.is_empty() && aims.iter().all(|&aim| aim == goal), "{kind}: {aims:?}");
    }
    let owners = |run: &Run, kind| run.made(kind).iter().map(|made| made.owner).collect::<Vec<_>>();
    assert_eq!(["hmpr", "uskm"].map(|kind| owners(run.until(80.0), kind)), [[10; 6], [11; 6]]);
    assert_eq!(wave.map(|kind| run.until(120.0).made(kind).len()), [30; 4]);
    assert_eq!(run.until(125.0).gold(0), 536);
    let late = ["nogm", "nrzg", "ndrv", "njgb"];
    assert_eq!(late.map(|kind| run.until(239.95).made(kind).len()), [0; 4]);
    assert_eq!(late.map(|kind| owners(run.until(240.0), kind)), [[10; 4], [10; 4], [11; 4], [11; 4]]);
    run.assert_no_error();
}

#[test]
#[ignore = "needs the corpus"]
fn tv_fight_trades_the_pig_for_a_hero() {
    let step =
        r#"step = [{ time = 5, order = "move", matching = { type = "npig", player = 0 }, point = [5056, -960] }]"#;
    let mut run = Run::new("tv-fight", &format!("{TV_SEATS}\n{step}"));
    assert_eq!(run.until(20.0).owned(0), ["Udre"]);
    let Made { id, at, .. } = *run.made("Udre").into_iter().find(|made| made.owner == 0).unwrap();
    assert!((3840.0..=4416.0).contains(&at.x) && (-3424.0..=-2784.0).contains(&at.y));
    assert_eq!(run.screen().controls.selection, [id]);
    assert!(!run.texts().iter().any(|text| text.contains("je poginuo")));
}

#[test]
#[ignore = "needs the corpus"]
fn footmen_frenzy_spawns_for_the_seated() {
    let text = r#"seats = [{ player = 0 }, { player = 3, computer = true }]
        step = [{ time = 61, grant = 3, gold = 7 }, { time = 62, chat = "-dorla" }]"#;
    let mut run = Run::new("footmen-frenzy", text);
    assert_eq!([run.gold(0), run.gold(3)], [2000; 2]);
    assert_eq!(run.owned(0), ["ewsp", "hbar", "hwtw", "hwtw"]);
    run.assert_made("hbar", 0, 1, &[(-2368.0, 2240.0)]);
    assert_eq!(run.living("hbar").len(), 2);
    assert!((0..12).filter(|player| ![0, 3].contains(player)).all(|player| run.owned(player).is_empty()));
    let before = run.made.len();
    assert_eq!([7.0, 60.0].map(|time| run.until(time).made("hfoo").len()), [0, 14]);
    assert_eq!([61.0, 62.0].map(|time| run.until(time).gold(3)), [2007, 2000]);
    assert!(run.until(124.0).made[before..].iter().all(|made| made.kind == "hfoo"));
    for (owner, barracks) in [(0, Vec2::new(-2368.0, 2240.0)), (3, Vec2::new(2432.0, 2240.0))] {
        // The barracks stands on the point that is asked for.
        let own = run.made("hfoo").into_iter().filter(|made| made.owner == owner);
        assert_eq!(own.filter(|made| made.at.distance(barracks) < 2.0 * ASIDE).count(), 15);
    }
    assert!(run.living("hfoo").iter().all(|footman| footman.unit_type().economy.price.food == 0));
    assert!(run.world().sides().iter().all(|side| side.fate == Fate::Playing));
    run.assert_no_error();
}

#[test]
#[ignore = "needs the corpus"]
fn footmen_frenzy_lets_a_lone_player_win() {
    let mut run = Run::new("footmen-frenzy", "seats = [{ player = 0 }]");
    assert_eq!([9.95, 10.0].map(|time| run.until(time).world().sides()[0].fate), [Fate::Playing, Fate::Won]);
    assert_eq!(run.owned(0).iter().filter(|kind| *kind == "hfoo").count(), 1);
}

const MAUL_SEATS: &str = r#"seats = [{ player = 0, name = "Red" }, { player = 13, computer = true }]"#;

#[test]
#[ignore = "needs the corpus"]
fn warcraft_maul_goes_from_no_vote_to_its_defeat() {
    let mut run = Run::new("warcraft-maul", MAUL_SEATS);
    assert_eq!((run.gold(0), run.world().spendable(RED).lumber), (100, 1));
    run.assert_made("n05G", 13, 1, &[(63.0, -5343.5)]);
    let dialog = run.until(1.0).screen().dialogs.remove(0);
    let buttons: Vec<String> = dialog.buttons.iter().map(|button| without_markup(&button.text)).collect();
    assert_eq!(dialog.title, "Difficulty vote:");
    assert_eq!(buttons, ["100% Easy", "200% Medium", "300% Hard", "400% Extreme"]);
    run.assert_made("e00C", 0, 1, &[3000.0, 2624.0, 2240.0, 1856.0, 1472.0].map(|y| (-1920.0, y)));

    let before = run.until(10.95).texts().len();
    assert!(run.until(11.0).screen().dialogs.is_empty());
    let verdict = [
        "|cFFFF0303Red|r did not vote, their vote will not be counted",
        "Nobody voted, difficulty will automaticall be set to Easy",
        "Difficulty was set to |cFF00A651Easy|r (100%).",
    ];
    assert_eq!(run.texts()[before..], verdict);
    let row = |run: &mut Run, row: usize| {
        run.screen().multiboard.unwrap().rows[row - 1].iter().map(|cell| cell.text.clone()).collect::<Vec<_>>()
    };
    let board = run.screen().multiboard.unwrap();
    assert_eq!((&board.title[..], board.rows.len()), ("Warcraft Maul BotMod", 8));
    assert_eq!([2, 4].map(|number| row(&mut run, number)), [["Level", "1"], ["Lives", "30"]]);
    assert_eq!(row(run.until(30.5), 1), ["Starting in", "|cFF99999960|r"]);

    assert!(run.until(89.95).made("u006").is_empty());
    run.until(90.0).assert_shown("Level 1 - Wisp");
    assert_eq!(row(&mut run, 1)[0], "Game Time");
    let is_sent = |unit: &&Unit| matches!(unit.task, Task::Move { point, .. } if point == Vec2::new(-2704.0, 4720.0));
    let first = run.until(90.6).living("u006");
    assert!(first.len() >= 2 && first[..2].iter().all(is_sent));
    run.until(100.0).assert_made("u006", 13, 20, &[(-1792.0, 4560.0), (-1792.0, 4880.0)]);
    let times: Vec<f64> = run.made("u006").iter().map(|made| made.time).collect();
    assert!(times.chunks(2).all(|pair| pair[0] == pair[1]));
    assert!(times.windows(3).all(|it| (it[2] - it[0] - 0.25).abs() < 0.051), "{times:?}");

    let mut time = 100.0;
    while time < 400.0 && !run.texts().contains(&"|cFFFF0000GAME OVER|r") {
        time += 1.0;
        run.until(time);
    }
    let boarded: Vec<_> = run.texts().into_iter().filter(|text| text.contains("boarded")).take(30).collect();
    let wanted =
        (0..30).rev().map(|left| format!("|c00ff0000A unit has boarded the ship! |r{left} |c00ff0000chances left|r"));
    assert_eq!(boarded, wanted.collect::<Vec<_>>());
    let fates = [time + 598.0, time + 600.0].map(|time| run.until(time).world().side(RED).unwrap().fate);
    assert_eq!(fates, [Fate::Playing, Fate::Defeated]);
    run.assert_no_error();
}

#[test]
#[ignore = "needs the corpus"]
fn warcraft_maul_takes_a_vote_and_answers_chat() {
    let steps = r#"step = [{ time = 2, click = "Medium" }, { time = 3, chat = "-air" }]"#;
    let mut run = Run::new("warcraft-maul", &format!("{MAUL_SEATS}\n{steps}"));
    run.until(2.0).assert_shown("|cFFFF0303Red|r voted for: |cFFFFCD00Medium|r");
    run.until(3.0).assert_shown("|cFF999999Air:|r 5 / 15 / 20 / 25 / 30");
    run.until(11.0).assert_shown("Difficulty was set to |cFFFFCD00Medium|r (200%).");
    assert_eq!(run.world().player_terms(PlayerId(13)).life, 2.0);
}

#[test]
#[ignore = "needs the corpus"]
fn zombie_kino_sends_fifty_zombies_at_the_nearest_hero() {
    let mut run = Run::new("zombie-kino", "");
    (0..4).for_each(|player| run.assert_made("H002", player, 1, &[(0.0, -384.0)]));
    run.assert_made("n001", 27, 1, &[(-32.0, 192.0)]);
    let board = run.until(1.0).screen().leaderboard.unwrap();
    assert_eq!((&board.title[..], board.rows.iter().map(|row| row.value).collect()), ("Ronda 41", vec![0; 4]));
    assert!(run.until(5.95).owned(4).is_empty());
    let zombies = run.until(8.0).made("nzom");
    assert!(zombies.len() == 50 && zombies.iter().all(|it| (it.owner, it.time) == (4, zombies[0].time)));
    assert!(run.made("o000").is_empty() && run.living("nzom").iter().all(|zombie| zombie.stats().armor == 41.0));

    let world = run.until(9.0).world();
    let of_kind = |kind: &'static str| world.units().filter(move |it| it.is_alive() && it.kind().to_string() == kind);
    for zombie in of_kind("nzom") {
        let distance = |hero: &Unit| world.position(hero).distance(world.position(zombie));
        let nearest = of_kind("H002").map(distance).fold(f32::MAX, f32::min);
        let Task::Attack(Victim::Unit(target)) = zombie.task else { panic!("a zombie's task is {:?}", zombie.task) };
        // Both have walked for a tick since the order.
        assert!(distance(world.unit(target).unwrap()) < nearest + 50.0);
    }
    run.assert_no_error();
}

const DOTF_SEATS: &str = "seats = [{ player = 0 }, { player = 10, computer = true }]";

fn camera_distance(run: &mut Run) -> f32 {
    run.screen().camera.fields[0].unwrap().to
}

#[test]
#[ignore = "needs the corpus"]
fn dotf_starts_from_its_hook_and_hears_chat() {
    let steps = r#"step = [{ time = 2, chat = "-swap" }, { time = 3, chat = "-cam 100" }]"#;
    let mut run = Run::new("dotf", &format!("{DOTF_SEATS}\n{steps}"));
    assert_eq!(["U000", "E002", "e001"].map(|kind| run.until(0.95).made(kind).len()), [0; 3]);
    run.until(1.0).assert_made("U000", 0, 1, &[(352.0, -5088.0)]);
    run.assert_made("E002", 1, 1, &[(544.0, -4736.0)]);
    run.assert_made("e001", 10, 1, &[(0.0, 0.0)]);
    let heroes = ["U000", "E002"].map(|kind| run.made(kind)[0].id);
    assert_eq!(run.screen().controls.selection, heroes[..1]);
    let world = run.world();
    let carried = |hero| world.unit(hero).unwrap().items().map(|(_, it)| world.item(it).unwrap().kind.to_string());
    assert_eq!(heroes.map(|hero| carried(hero).collect::<Vec<_>>()), [["I000"]; 2]);
    assert!((world.hour() - 6.0).abs() < 0.01 && world.alliance(PlayerId(1), RED).contains(Alliance::CONTROL));
    assert_eq!(camera_distance(run.until(1.1)), 2475.0);

    assert_eq!(heroes.map(|hero| run.until(2.0).world().owner(hero).unwrap().0), [1, 0]);
    run.until(3.0).assert_shown("Setting camera to 100.0% distance");
    assert_eq!(camera_distance(run.until(3.1)), 1650.0);
    run.assert_no_error();
}

#[test]
#[ignore = "needs the corpus"]
fn dotf_has_its_guardian_speak_once() {
    let step =
        |time, y| format!(r#"{{ time = {time}, order = "move", matching = {{ type = "U000" }}, point = [0, {y}] }}"#);
    let steps = [step(2, -1200), step(40, -2200), step(46, -1200)].join(", ");
    let mut run = Run::new("dotf", &format!("{DOTF_SEATS}\nstep = [{steps}]"));
    let (mut speeches, mut boxed_ticks) = (BTreeSet::new(), 0);
    for tick in 0..1100 {
        let cinematic = run.until(f64::from(tick) * 0.05).screen().cinematic;
        boxed_ticks += u32::from(cinematic.letterbox.to == 1.0);
        speeches.extend(cinematic.transmission.map(|it| (it.speaker, it.text, it.since)));
    }
    let said: Vec<_> = speeches.iter().map(|(speaker, text, _)| (&speaker[..], &text[..])).collect();
    assert_eq!(said, [("Forest Guardian", "Your destructive rampage through my forest ends here!")]);
    assert!((119..=122).contains(&boxed_ticks), "{boxed_ticks}");
}

fn is_paused(run: &mut Run) -> bool {
    run.living("O000")[0].has(gravefire_sim::Statuses::PAUSED)
}

fn countdowns(run: &mut Run) -> Vec<(String, u32)> {
    run.screen().timer_dialogs.into_iter().map(|it| (it.title, it.seconds)).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn samuro_wars_chooses_its_mode_when_nobody_votes() {
    let mut run = Run::new("samuro-wars", "seats = [{ player = 0 }]");
    run.assert_made("O000", 0, 1, &[(10400.0, -15072.0)]);
    let hero = run.made("O000")[0].id;
    assert_eq!(
        (run.living("O000")[0].facing.to_degrees().round(), run.screen().controls.selection),
        (90.0, vec![hero])
    );
    let dialog = run.until(1.0).screen().dialogs.remove(0);
    let buttons: Vec<_> = dialog.buttons.iter().map(|button| (&button.text[..], button.hotkey as u8)).collect();
    assert_eq!(buttons, [("Death Match [|Cfffed312D|r]", b'D'), ("Team vs Team [|Cfffed312T|r]", b'T')]);
    assert_eq!((&dialog.title[..], countdowns(&mut run)), ("Mode choose", vec![("Voting ends".into(), 7)]));

    assert_eq!([7.95, 8.0].map(|time| is_paused(run.until(time))), [true, false]);
    run.assert_shown("|c0000FFFFTeam vs Team|r mode was chosen by voting prepare to fight");
    let Screen { dialogs, leaderboard, .. } = run.screen();
    let board = leaderboard.filter(|_| dialogs.is_empty()).unwrap();
    assert_eq!(board.title, "Score Table |c00FFFC00|n7|r kills to win");
    assert_eq!(board.rows.iter().map(|row| row.value).collect::<Vec<_>>(), [0]);

    // One more item lies on the map from the start.
    assert_eq!([50.0, 125.0].map(|time| run.until(time).items.len() - 1), [3, 8]);
    let places = [(8688.0, -11568.0), (9264.0, -11536.0), (8976.0, -13520.0), (9584.0, -13328.0)];
    assert!(
        run.items
            .values()
            .skip(1)
            .all(|(kind, at)| ("I000"..="I005").contains(&&kind[..]) && places.contains(&(at.x, at.y)))
    );
    run.assert_no_error();
}

#[test]
#[ignore = "needs the corpus"]
fn samuro_wars_starts_a_death_match_on_a_click() {
    let mut run = Run::new("samuro-wars", "seats = [{ player = 0 }]\nstep = [{ time = 2, click = 'Death Match' }]");
    assert!(run.until(2.0).screen().leaderboard.unwrap().title.ends_with("|n4|r kills to win"));
    assert_eq!(countdowns(&mut run), [("Game Start".into(), 5)]);
    assert_eq!([6.95, 7.0].map(|time| is_paused(run.until(time))), [true, false]);
    run.assert_no_error();
}

#[test]
#[ignore = "needs the corpus"]
fn samuro_wars_gives_a_computer_a_hero_and_names_its_ai_script() {
    let mut run = Run::new("samuro-wars", "seats = [{ player = 0 }, { player = 11, computer = true }]");
    run.assert_made("O000", 11, 1, &[(9440.0, -10560.0)]);
    assert!(
        run.trace.iter().any(|it| matches!(it, TraceEvent::Unimplemented { name } if name.ends_with("SamuroWars.ai")))
    );
    assert!(run.until(8.0).screen().leaderboard.unwrap().title.ends_with("|n14|r kills to win"));
}
