//! Every scenario goes on the same after a save, and can be verified from its replay.

use crate::rules::{real_tables, scenarios};
use crate::starter;
use gravefire_base::{Millis, Random, STEP};
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_protocol::Viewer;
use gravefire_scenario::{Playthrough, Scenario};
use gravefire_server::files::*;
use gravefire_server::{About, Replay, Save, Verdict};

/// Saves and loads at seeded ticks, while another run goes straight through.
pub fn assert_continues(scenario: &Scenario, saves: usize, random: &mut Random) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save");
    let (mut straight, mut loaded) = (Playthrough::new(scenario), Playthrough::new(scenario));
    let ticks = (scenario.duration().0 / STEP.0) as u32;
    let stops: Vec<Millis> = (0..saves).map(|_| Millis(STEP.0 * u64::from(random.below(ticks + 1)))).collect();
    // A few ticks past the end, so that even a scenario of one moment goes on from its save.
    while straight.time() < scenario.duration() + Millis(500) {
        if stops.contains(&loaded.time()) {
            loaded.save(&About::default()).unwrap().write(&path).unwrap();
            loaded = Playthrough::resume(&Save::read(&path).unwrap()).unwrap();
            for viewer in [Viewer::AllSeeing, Viewer::Player(scenario.player)] {
                let [seen, expected] =
                    [&mut loaded, &mut straight].map(|run| run.game().world().view(viewer, u64::MAX));
                assert!(seen == expected, "{}: the view differs on loading at {stops:?}", scenario.source);
            }
        }
        straight.step();
        loaded.step();
    }
    assert_eq!(loaded.game().world().hash(), straight.game().world().hash(), "{} saved at {stops:?}", scenario.source);
}

fn assert_every_scenario_continues(files: &FileStack, saves: usize) {
    let seed = std::env::var("PROPTEST_RNG_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut random = Random::new(seed);
    for scenario in scenarios(files).chain([Scenario::siege(files, FireMode::Standard).unwrap()]) {
        assert_continues(&scenario, saves, &mut random);
    }
}

#[test]
fn sweep_every_scenario_continues_from_saves_to_the_same_hash() {
    assert_every_scenario_continues(&starter(), if std::env::var_os("GRAVEFIRE_SOAK").is_some() { 12 } else { 1 });
}

#[test]
#[ignore = "needs the corpus"]
fn the_siege_continues_from_a_save_on_the_real_tables() {
    let files = starter().with(real_tables("1.27.1").layers()[0].clone());
    let siege = Scenario::siege(&files, FireMode::Standard).unwrap();
    assert_continues(&siege, 1, &mut Random::new(1));
}

#[test]
fn a_scenarios_own_rules_steps_and_fire_are_in_its_replay() {
    let text = r#"
        spawn = [{ name = "hut", type = "h000", at = [0, 0] }, { name = "man", type = "hfoo", at = [400, 0] }]
        step = [{ time = 1, set_life = "hut", value = 9 }, { time = 1.5, kill = "man" }]
        [units.h000]
        base = "hhou"
        HP = 77"#;
    let scenario = Scenario::from_text("test", text, &starter(), FireMode::Authored).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (path, mut run) = (folder.path().join("replay"), Playthrough::new(&scenario));
    run.game().record(&path, &About::default()).unwrap();
    (0..50).for_each(|_| run.step());
    let hash = run.game().world().hash();
    drop(run);
    let replay = Replay::open(&path).unwrap();
    assert_eq!(replay.setup.rules.units.get("h000".parse().unwrap()).unwrap().max_life, 77.0);
    assert_eq!(replay.setup.rules.fire.get(3), scenario.rules.fire.get(3));
    assert_eq!(replay.verify(&mut |_| {}).unwrap(), Verdict::Same { ticks: 50, hash });
}

#[test]
fn a_scripted_match_is_verified_from_its_replay() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios/script.toml");
    let mut run = Playthrough::new(&Scenario::load(path.as_ref(), &starter(), FireMode::Standard).unwrap());
    let folder = tempfile::tempdir().unwrap();
    run.game().record(&folder.path().join("replay"), &About::default()).unwrap();
    (0..80).for_each(|_| run.step());
    let hash = run.game().world().hash();
    drop(run);
    let verdict = Replay::open(&folder.path().join("replay")).unwrap().verify(&mut |_| {});
    assert_eq!(verdict.unwrap(), Verdict::Same { ticks: 80, hash });
}

/// Its steps still to come are one of each kind: the host's, a player's command, and an order.
#[test]
fn a_scenario_saved_by_release_1_goes_on_with_its_steps() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../server/fixtures/format-1-rules-1/scenario.gfsave");
    let mut run = Playthrough::resume(&Save::read(path.as_ref()).unwrap()).unwrap();
    (0..400).for_each(|_| run.step());
    let view = run.game().world().view(Viewer::AllSeeing, u64::MAX);
    let units: Vec<_> = view.units.values().map(|unit| unit.kind.to_string()).collect();
    assert_eq!(
        (units, view.players.values().next().unwrap().gold),
        (["htow", "hfoo", "hpea"].map(Into::into).into(), 25)
    );
    assert_eq!(view.units.values().nth(1).unwrap().motion.start.x, 900.0);
}
